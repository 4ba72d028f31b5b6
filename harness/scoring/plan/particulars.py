"""What wrong particulars cost a plan: a clash with a step, or a whole plan about other things."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from harness.dictionary.relations import entry
from harness.scoring.plan.alignment import Alignment
from harness.scoring.plan.clashes import Clash, Draft
from harness.scoring.plan.lines import Job, Line, is_stock
from harness.scoring.plan.meaning import Meaning, of_words, ramp, similarity, weight
from harness.scoring.plan.vocabulary import POSITIONS

# What a sure clash costs a plan of up to this many steps. In a longer plan it costs less.
CLASH_COST = 0.6
SHORT_PLAN = 6
LOOSE_DETAIL = 0.7
WORTH_SAYING = 0.4
# A word's nearness to the other text: from absent to there.
THERE = (0.3, 0.65)
# What each sign of being about other things counts for, and how much of their sum is harmless:
# the request's words that it lacks, nouns of its own, its distance from the last step and from all.
LOST, FOREIGN, OUTCOME, DISTANCE = 1.5, 1.0, 0.6, 0.6
HARMLESS = 0.18
# A reference is literal when its steps name many things and are alike in all else. Then the things
# are what it says. Otherwise a missing word is more often a rewording, and counts this much.
THINGS_IN_A_STEP = (1.8, 2.8)
SHARE_OF_THINGS = (0.42, 0.55)
ALIKE_STEPS = (0.4, 0.55)
LEAST_LITERAL = 0.01


@dataclass(frozen=True)
class Particulars:
    """The share of the score that wrong particulars take, and what they are."""

    cost: float = 0.0
    clashes: tuple[tuple[int, Clash], ...] = ()
    """Each with its task's number."""
    lost: tuple[str, ...] = ()
    """What the request and the reference both name, and the plan doesn't."""


def check_particulars(
    tasks: dict[int, Line], draft: Draft, found: Alignment, *, ordered: bool
) -> Particulars:
    if not tasks:
        return Particulars()
    job = draft.job
    asked = [w for w in job.request.meaning.words if not is_stock(w) and w not in POSITIONS]
    reference = [line.meaning for line in job.wordings]
    plan = [task.meaning for task in tasks.values()]
    # What the request names counts as far as the reference, in any of its wordings, must name it.
    expected = dict.fromkeys(asked, 0.0)
    for step in job.steps:
        absent = [_absence(asked, [wording.meaning]) for wording in step]
        expected = {w: max(expected[w], 1 - max(each[w] for each in absent)) for w in absent[0]}
    missing = _absence(asked, plan)
    lost = {word: max(0.0, missing[word] - (1 - due)) for word, due in expected.items()}
    serving = [task for number, task in tasks.items() if found.earned_by(number)]
    nouns = [word for task in serving for word in task.meaning.words if _is_noun(word)]
    foreign = _absence(nouns, [job.request.meaning, *reference])
    distances = [1 - min(1.0, max(fit.similarity for fit in fits.values())) for fits in found.fits]
    signs = (
        LOST * _weighed(lost, lost) / max(1.0, _weighed(expected, expected))
        + FOREIGN * _weighed(nouns, foreign) / max(1, sum(map(weight, nouns)))
        + OUTCOME * distances[-1] * ordered
        + DISTANCE * fmean(distances)
    )
    literal = _literal(job)
    astray = literal * (1 - 1 / (1 + max(0.0, signs - HARMLESS) ** 2))

    # Two people who describe many things differ on some detail, and more so in a long plan.
    clashes = found.clashes()
    cost = CLASH_COST * (1 - LOOSE_DETAIL * literal * (1 - draft.copied))
    thinned = min(1.0, SHORT_PLAN / len(job.steps))
    costs = [
        cost * each.weight * (thinned if lost.get(each.wanted) else thinned**2)
        for each in clashes.values()
    ]
    return Particulars(
        cost=max([astray, *costs]),
        clashes=tuple(
            (n, each) for n, each in sorted(clashes.items()) if each.sure >= WORTH_SAYING
        ),
        lost=tuple(w for w in lost if min(lost[w], 2 * astray) >= WORTH_SAYING),
    )


def _is_noun(word: str) -> bool:
    known = entry(word)
    named = known.part in ("n", "") or (known.is_thing and known.part != "r")
    return named and not is_stock(word) and word not in POSITIONS


def _absence(said: Sequence[str], texts: Sequence[Meaning]) -> dict[str, float]:
    """For each word, from 0 if one of the texts has it to 1 if none has anything like it."""
    if not said:
        return {}
    meaning = of_words(said)
    nearest = [meaning.nearest(text) for text in texts]
    return {word: 1 - ramp(max(near[word] for near in nearest), THERE) for word in meaning.words}


def _weighed(said: Iterable[str], shares: dict[str, float]) -> float:
    return math.fsum(weight(word) * shares.get(word, 1.0) for word in said)


def _literal(job: Job) -> float:
    firsts = [step[0].meaning for step in job.steps]
    things = fmean(sum(entry(word).is_thing for word in step.words) for step in firsts)
    share = things / fmean(len(step.words) for step in firsts)
    concrete = min(ramp(things, THINGS_IN_A_STEP), ramp(share, SHARE_OF_THINGS))
    if not concrete:
        return LEAST_LITERAL
    alike = fmean(
        max((similarity(a, b) for j, b in enumerate(firsts) if i != j), default=0.0)
        for i, a in enumerate(firsts)
    )
    return max(LEAST_LITERAL, concrete * ramp(alike, ALIKE_STEPS))
