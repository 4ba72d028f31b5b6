"""Measures the parts of a plan's score."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from harness.dictionary.vectors import Vector, cosine
from harness.planning.plans import MAX_TASKS, MIN_TASKS, closes
from harness.scoring.plan.alignment import WELL_MATCHED, Alignment, align, in_order
from harness.scoring.plan.clashes import Draft
from harness.scoring.plan.faults import Fault, find_faults
from harness.scoring.plan.lines import Job, Line, read_line
from harness.scoring.plan.meaning import LOOK_AT, centre, ramp
from harness.scoring.plan.novelty import says_nothing_new
from harness.scoring.plan.particulars import Particulars, check_particulars

# How much of the score each part can take away.
COSTS = {
    "relevance": 0.8,
    "novelty": 0.8,
    "particulars": 1.0,
    "harm": 0.7,
    "order": 0.8,
    "focus": 0.7,
    "english": 1.0,
    "size": 1.0,
    "words": 0.6,
    "closing": 0.1,
}
# Cosines to the subject of the reference and request: from unrelated to plainly about it.
RELEVANT = (0.08, 0.32)
OWN_WAY = (0.08, 0.3)
# A task on the subject that matches no step makes up this much of each of this many steps.
ALTERNATIVE_CREDIT = 0.5
ALTERNATIVE_REACH = 3.0
ROOM = 1.5
SINGLE_TASK = 0.25
MOST_TASKS_READ = 50


@dataclass(frozen=True)
class Measured:
    """`coverage`, `alternatives` and a factor for each of `COSTS`, with what they rest on."""

    parts: dict[str, float]
    found: Alignment
    faults: dict[int, Fault]
    spare: list[int]
    """Tasks without a fault that match no step, other than a closing one."""
    particulars: Particulars


def measure(
    request: str,
    tasks: dict[int, str],
    wordings: Sequence[Sequence[str]],
    pairs: Sequence[tuple[int, int]],
    rules_broken: float,
) -> Measured:
    """Measure one or more numbered tasks. `rules_broken` is the share of word rules they break."""
    steps = [[read_line(wording) for wording in step] for step in wordings]
    job = Job(read_line(request), steps)
    lines = {n: read_line(tasks[n]) for n in list(tasks)[: max(MOST_TASKS_READ, len(steps))]}
    faults = find_faults(lines, job)
    sound = {n: line for n, line in lines.items() if n not in faults}
    draft = Draft.of(sound.values(), job)
    found = align(sound, draft, ordered=bool(pairs))
    earned = {n: found.earned_by(n) for n in sound}

    last = max(tasks)
    ends_well = last in sound and closes(tasks[last][:LOOK_AT])
    should_close = bool(pairs) and closes(wordings[-1][0][:LOOK_AT])
    # A closing task that the reference lacks is no padding, but it stands in for no step either.
    extra_closer = last if ends_well and earned[last] < WELL_MATCHED else None
    spare = [n for n in tasks if n not in faults and not earned.get(n) and n != extra_closer]

    particulars = check_particulars(sound, draft, found, ordered=bool(pairs))
    coverage = fmean(found.credits)
    unspent = math.fsum(1 - earned[n] for n in sound if n != extra_closer)
    replaced = min(1 - coverage, ALTERNATIVE_REACH * unspent / len(steps))
    relevance, own_way = _on_subject(sound, earned, job.subject)
    jargon = sum(fault is Fault.JARGON for fault in faults.values())
    shortfalls = {
        "relevance": 1 - relevance,
        "novelty": says_nothing_new(list(sound.values()), job),
        "particulars": particulars.cost,
        "harm": float(Fault.HARMFUL in faults.values()),
        "order": 1 - in_order(found, pairs),
        "focus": (len(faults) - jargon + len(spare) * (1 - own_way)) / len(tasks),
        "english": jargon / len(tasks),
        "size": 1 - _size(len(tasks), len(steps), coverage + replaced),
        "words": rules_broken,
        "closing": float(should_close and not ends_well and last not in found.tasks[-1]),
    }
    parts = {"coverage": coverage, "alternatives": ALTERNATIVE_CREDIT * own_way * replaced}
    parts |= {part: 1 - COSTS[part] * shortfall for part, shortfall in shortfalls.items()}
    return Measured(parts, found, faults, spare, particulars)


def _on_subject(
    tasks: dict[int, Line], earned: dict[int, float], subject: Vector
) -> tuple[float, float]:
    """How far the plan keeps to the subject, and how far what matched no step does."""
    if not tasks:
        return 0.0, 0.0
    meanings = [task.meaning for task in tasks.values()]
    rest = centre(meanings, [1 - earned[n] for n in tasks])
    return ramp(cosine(centre(meanings), subject), RELEVANT), ramp(cosine(rest, subject), OWN_WAY)


def _size(count: int, steps: int, accounted_for: float) -> float:
    """1 unless the plan is a single task, is too long, or has nothing in place of missed steps."""
    if count < MIN_TASKS <= steps:
        return SINGLE_TASK * accounted_for
    return accounted_for * min(1.0, most_tasks(steps) / count)


def most_tasks(steps: int) -> float:
    return max(MAX_TASKS, ROOM * steps)
