"""Scores a plan against reference steps, by meaning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.scoring.plan.explanation import explain
from harness.scoring.plan.faults import Fault
from harness.scoring.plan.parts import COSTS, measure
from harness.scoring.plan.reference import (
    Order,
    Wordings,
    read_order,
    read_steps,
    read_tasks,
    read_wordings,
)
from harness.scoring.plan.word_rules import broken_rules

DIGITS = 4


@dataclass(frozen=True)
class StepMatch:
    """A reference step, the tasks aligned with it (from 1; none if missed) and what they earn."""

    step: str
    tasks: tuple[int, ...]
    credit: float
    lacks: tuple[str, ...] = ()
    """The step's words that none of its tasks has anything near to."""


@dataclass(frozen=True)
class PlanScore:
    """A plan's score from 0 to 1, and how it came about. Tasks count from 1.

    The score is `coverage` plus `alternatives`, times each of the other `parts`.
    """

    score: float
    parts: dict[str, float]
    reason: str
    steps: tuple[StepMatch, ...]
    jargon: tuple[int, ...] = ()
    repeated: tuple[int, ...] = ()
    unmatched: tuple[int, ...] = ()
    """Tasks aligned with no step, other than jargon, repeats and a closing task."""
    faults: dict[int, str] = field(default_factory=dict)
    """By task, why it earns nothing: "harmful", "jargon", "stuffed", "negated", "evasive",
    "wrapped", "undone", "echo" or "repeated"."""


def score_plan(
    request: str,
    tasks: Sequence[str],
    reference: Sequence[Wordings],
    *,
    order: Order | None = None,
    require: Sequence[Wordings] = (),
    forbid: Sequence[str] = (),
) -> PlanScore:
    """How like the `reference` steps `tasks` are, from 0 to 1. The plan is not run.

    A step is a text or a list of wordings. `order` holds (earlier, later) pairs of step numbers,
    counting from 1: the default is as listed, and `[]` is any order. A good plan has each entry of
    `require` (a word, or any of a list) and no word of `forbid`. Bad arguments raise `ValueError`.
    """
    if not isinstance(request, str):
        raise ValueError(f"request must be text, not {type(request).__name__}.")
    numbered = {n: task for n, task in enumerate(read_tasks(tasks), 1) if task}
    steps = read_steps(reference)
    pairs = read_order(order, len(steps))
    required, forbidden = read_wordings(require, "require"), read_wordings(forbid, "forbid")
    if not numbered:
        nothing = dict.fromkeys(("coverage", "alternatives", *COSTS), 0.0)
        missed = tuple(StepMatch(step[0], (), 0.0) for step in steps)
        return PlanScore(0.0, nothing, "The plan is empty.", missed)

    broken = broken_rules(list(numbered.values()), required, forbidden)
    share_broken = len(broken) / max(1, len(required) + len(forbidden))
    measured = measure(request, numbered, steps, pairs, share_broken)
    parts, found, faults = measured.parts, measured.found, measured.faults
    score = (parts["coverage"] + parts["alternatives"]) * math.prod(parts[part] for part in COSTS)
    jargon = tuple(n for n in faults if faults[n] is Fault.JARGON)
    repeated = tuple(n for n in faults if faults[n] is Fault.REPEATED)
    return PlanScore(
        score=round(score, DIGITS),
        parts={part: round(value, DIGITS) for part, value in parts.items()},
        reason=explain(measured, len(numbered), broken),
        steps=tuple(
            StepMatch(step[0], tuple(sorted(numbers)), round(credit, DIGITS), found.lacks(index))
            for index, (step, numbers, credit) in enumerate(
                zip(steps, found.tasks, found.credits, strict=True)
            )
        ),
        jargon=jargon,
        repeated=repeated,
        unmatched=tuple(sorted({*measured.spare, *faults} - {*jargon, *repeated})),
        faults={number: fault.value for number, fault in faults.items()},
    )
