"""How much a plan says beyond stock phrases and the request's own words."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from statistics import fmean

import numpy as np

from harness.dictionary.vectors import Vector, cosine, look_up, scaled
from harness.scoring.plan.lines import Job, Line, is_stock
from harness.scoring.plan.meaning import Meaning, is_a, of_words, ramp, similarity
from harness.scoring.plan.vocabulary import COMMONPLACE, GENERIC_WORDS, STOCK_WORDS

# How near what a plan adds to the request is to what the reference adds, less the share of the plan
# that is pasted from the request: from a template to a plan.
AGREEMENT = (0.05, 0.23)
# A plan that lists what most jobs involve agrees a little with any, so it has to agree this much.
AGREEMENT_OF_A_LIST = (0.25, 0.45)
# Such a plan's own words are near work in general, and few of its tasks name anything of the job's.
GENERAL = (0.25, 0.45)
NAMING = (0.4, 0.85)
ON_SUBJECT = 0.25
# The share of the reference that is its own: from a copy of steps that the request lists to a plan.
EXPECTED = (0.03, 0.2)
# A rewording is similar to the request, and so is even the most distant of its words.
LIKE_THE_REQUEST = (0.3, 0.5)
NO_NEW_WORD = (0.1, 0.3)
# The share of rewordings of the request, above the reference's own: from harmless to an echo.
RESTATING = (0.12, 0.5)


def says_nothing_new(tasks: Sequence[Line], job: Job) -> float:
    """From 0 for a plan that adds what the reference adds, to 1 for a template or an echo."""
    return max(_lack_of_substance(tasks, job), _restating(tasks, job)) if tasks else 0.0


def _lack_of_substance(tasks: Sequence[Line], job: Job) -> float:
    """A template adds the same to any request, so it agrees with no reference in particular."""
    request = job.request
    added = _added(tasks, request)
    agreement = (cosine(added, _added(job.wordings, request)) + cosine(added, job.subject)) / 2
    usual = fmean(max(_pasted(line, request) for line in step) for step in job.steps)
    pasted = max(0.0, fmean(_pasted(task, request) for task in tasks) - usual)
    expected = fmean(min(_own_share(line, request) for line in step) for step in job.steps)
    lack = 1 - ramp(agreement - pasted, AGREEMENT)
    if unproven := 1 - ramp(agreement - pasted, AGREEMENT_OF_A_LIST):
        lack = max(lack, unproven * _suits_any_job(tasks, job))
    return lack * ramp(expected, EXPECTED)


def _suits_any_job(tasks: Sequence[Line], job: Job) -> float:
    general = cosine(_own_words(tasks, job.request), _work_in_general())
    naming = fmean(any(_is_particular(word, job) for word in task.meaning.words) for task in tasks)
    return ramp(general, GENERAL) * (1 - ramp(naming, NAMING))


def _is_particular(word: str, job: Job) -> bool:
    if is_stock(word) or is_a(word, COMMONPLACE):
        return False
    return job.says(word) or cosine(look_up(word)[0], job.subject) >= ON_SUBJECT


def _own_share(line: Line, request: Line) -> float:
    """The share of a line's words that are neither stock words nor the request's."""
    return fmean(not (request.says(word) or is_stock(word)) for word in line.meaning.words)


def _added(lines: Sequence[Line], request: Line) -> Vector:
    """What the words that the request lacks are about, apart from work in general."""
    general, own = _work_in_general(), _own_words(lines, request)
    return scaled(own - np.rint(cosine(own, general) * general))


def _own_words(lines: Sequence[Line], request: Line) -> Vector:
    own = [word for line in lines for word in line.meaning.words if not request.says(word)]
    return of_words(own).whole if own else 0 * request.meaning.whole


@cache
def _work_in_general() -> Vector:
    sums = [np.sum([look_up(w)[0] for w in each], axis=0) for each in (STOCK_WORDS, COMMONPLACE)]
    return scaled(scaled(sums[0]) + scaled(sums[1]))


def _pasted(line: Line, request: Line) -> float:
    """The share of a line's words, and of its pairs of words, that are the request's."""
    theirs = {*pairwise(request.content), *pairwise(request.meaning.words)}
    pairs = [pair in theirs for pair in pairwise(line.content)]
    return (fmean(map(request.says, line.meaning.words)) + fmean(pairs or [False])) / 2


def _restating(tasks: Sequence[Line], job: Job) -> float:
    """How much more of the plan than of the reference only rewords the request."""
    request = job.request.meaning
    usual = fmean(max(_restates(line.meaning, request) for line in step) for step in job.steps)
    own = fmean(
        0.0 if job.plainly_does(task) else _restates(task.meaning, request) for task in tasks
    )
    return ramp(own - usual, RESTATING)


def _restates(line: Meaning, request: Meaning) -> float:
    """How far a line is the request in other words: like it, with no word that is far from it."""
    nearness = line.nearest(request).items()
    farthest = min((near for word, near in nearness if word not in GENERIC_WORDS), default=1)
    return ramp(similarity(line, request), LIKE_THE_REQUEST) * ramp(farthest, NO_NEW_WORD)
