"""Checks the particulars: the action, the object, the place, the number and the direction.

A sound plan in other words differs from its reference everywhere, and a near miss in one spot. So
a changed word counts for more the more alike the rest is, and if the request has that word too.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from typing import NamedTuple

from harness.dictionary.relations import are_opposite, entry
from harness.scoring.plan.lines import Job, Line
from harness.scoring.plan.meaning import KIN, SYNONYM, of_words, ramp, weight
from harness.scoring.plan.vocabulary import (
    DETERMINERS,
    FUNCTION_WORDS,
    POSITIONS,
    STOCK_WORDS,
)

# The share of two lines' other words that agree: from unrelated to the same sentence.
CONFLICT_CONTEXT = (0.1, 0.4)
SWAP_CONTEXT = (0.4, 0.9)
# The share of a plan's words that are the job's: from a new text to a copy of the reference.
COPIED = (0.6, 0.85)
# A swapped word may be a synonym that we don't know. What it counts for in a new text, when the
# request doesn't have the word, when it is the verb, and when the two words are kin.
IN_A_NEW_TEXT = 0.2
UNASKED = 0.7
SWAPPED_VERB = 0.65
SWAPPED_KIN = 0.8
# What a conflict counts for when the two words stand in different places.
ELSEWHERE = 0.6
ABBREVIATION = 2
# How sure a clash is: from probably a synonym to surely wrong.
DOUBTFUL = (0.2, 0.9)
_ROLES = {
    **dict.fromkeys(("to", "into", "onto", "on"), "to"),
    **{word: word for word in ("from", "before", "after", "than", "over", "under", "with")},
}
_REPLACING = frozenset(("replace", "overwrite", "swap"))


@dataclass(frozen=True, order=True)
class Clash:
    """A task says `given` where its step says `wanted`."""

    wanted: str
    given: str
    sure: float
    """From 0 to 1."""

    @property
    def weight(self) -> float:
        """What it counts for. A doubtful clash is usually a synonym, and counts for nothing."""
        return ramp(self.sure, DOUBTFUL)


@dataclass(frozen=True)
class Draft:
    """A whole plan, as far as it bears on how sure a clash in one of its tasks is."""

    job: Job
    copied: float
    """How far it is written in the very words of the reference and request, from 0 to 1."""
    dropped: frozenset[str]
    """The request's words that it has nothing near to."""

    @classmethod
    def of(cls, tasks: Iterable[Line], job: Job) -> "Draft":
        said = [word for task in tasks for word in task.meaning.words]
        if not said:
            return cls(job, 0.0, frozenset())
        nearest = job.request.meaning.nearest(of_words(said))
        dropped = (entry(word).forms for word, near in nearest.items() if near < KIN)
        copied = ramp(sum(map(job.says, said)) / len(said), COPIED)
        return cls(job, copied, frozenset().union(*dropped))


def clash(task: Line, step: Line, wordings: Sequence[Line], draft: Draft) -> Clash | None:
    """The surest way in which a task contradicts `step`, which is one of a step's `wordings`."""
    wanted, given = step.meaning.nearest(task.meaning), task.meaning.nearest(step.meaning)
    missing = [word for word, near in wanted.items() if near < SYNONYM]
    extra = [
        word
        for word, near in given.items()
        if near < SYNONYM
        and (len(word) > ABBREVIATION or word.isdigit())
        and not any(line.says(word) for line in wordings)
    ]
    changes = (_Change(old, step, new, task) for old, new in product(missing, extra))
    found = [Clash(each.old, each.new, _sureness(each, draft)) for each in changes]
    found += _reversed(task, step)
    return max((each for each in found if each.sure), key=lambda each: each.sure, default=None)


class _Change(NamedTuple):
    """A step's word that a task lacks, and one of the task's that the step lacks."""

    old: str
    step: Line
    new: str
    task: Line


def _sureness(change: _Change, draft: Draft) -> float:
    old, step, new, task = change
    request = draft.job.request
    asked, same_place = request.says(old), _stand_alike(*change)
    dropped = not draft.dropped.isdisjoint(entry(old).forms)
    if {old, new} & POSITIONS:
        return float(asked and same_place and are_opposite(old, new))
    if _conflict(*change) and (same_place or not request.says(new)):
        if (asked and same_place) or (dropped and (old[0].isdigit() or old in step.names)):
            return 1.0
        if asked or are_opposite(old, new):
            return ramp(_context(change), CONFLICT_CONTEXT) * (1.0 if same_place else ELSEWHERE)
        doubt = 1.0
    elif same_place and _could_replace(old, new):
        doubt = (1.0 if asked else UNASKED) * (SWAPPED_VERB if old == step.verb else 1.0)
        doubt *= SWAPPED_KIN if step.meaning.nearest(task.meaning)[old] >= KIN else 1.0
    else:
        return 0.0
    in_this_text = IN_A_NEW_TEXT + (1 - IN_A_NEW_TEXT) * draft.copied
    return ramp(_context(change), SWAP_CONTEXT) * in_this_text * doubt


def _could_replace(old: str, new: str) -> bool:
    plain = not STOCK_WORDS.isdisjoint(entry(old).forms | entry(new).forms)
    return not plain and (entry(old).can_be_verb or entry(new).part != "v")


def _context(change: _Change) -> float:
    """The share of the two lines' other words that agree."""
    ours, theirs = change.task.meaning, change.step.meaning
    both = (*theirs.nearest(ours).items(), *ours.nearest(theirs).items())
    rest = [(weight(word), near) for word, near in both if word not in (change.old, change.new)]
    return sum(each for each, near in rest if near >= KIN) / max(1, sum(each for each, _ in rest))


def _conflict(old: str, step: Line, new: str, task: Line) -> bool:
    """They are opposites, or two different numbers, names or members of one set."""
    return (
        are_opposite(old, new)
        or (old[0].isdigit() and new[0].isdigit())
        or (old in step.names and new in task.names)
        or bool(entry(old).rivals & entry(new).forms)
    )


def _stand_alike(old: str, step: Line, new: str, task: Line) -> bool:
    """Both are their line's verb, or they have the same word before or after them."""
    if old == step.verb or new == task.verb:
        return (old, new) == (step.verb, task.verb)
    return not _neighbours(old, step).isdisjoint(_neighbours(new, task))


def _neighbours(word: str, line: Line) -> set[tuple[bool, str]]:
    said = [each for each in line.words if each not in DETERMINERS]
    found = set()
    for before, after in pairwise(said):
        if word in (before, after):
            other = after if before == word else before
            found |= {(before == word, form) for form in entry(other).forms}
    return found


def _reversed(task: Line, step: Line) -> Iterator[Clash]:
    """Two things have changed places, as in "from A to B" and "from B to A"."""
    ours, theirs = _roles(task), _roles(step)
    moved = [word for word in theirs if ours.get(word, theirs[word]) != theirs[word]]
    for a, b in combinations(moved, 2):
        if (ours[a], ours[b]) == (theirs[b], theirs[a]):
            yield Clash(f"{a} {theirs[b] or 'and'} {b}", f"{b} {theirs[b] or 'and'} {a}", 1.0)


def _roles(line: Line) -> dict[str, str]:
    """The preposition that governs each word which the line has once. An object has none."""
    role, roles, counts = "", {}, Counter(line.words)
    for word in line.words:
        if word in _ROLES and (role != "from" or word != "on"):
            role = _ROLES[word] if word != "with" or line.verb in _REPLACING else "?"
        elif (
            word not in FUNCTION_WORDS
            and word != line.verb
            and counts[word] == 1
            and role != "?"
            and word not in POSITIONS
        ):
            roles[word] = role
    return roles
