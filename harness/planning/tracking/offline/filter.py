"""A forward filter: the chance of each task being active, and of each age that it may have.

Before a batch, the active task is left with a logistic chance, mostly for the next task and rarely
for the one after. The work may also jump to any other. Each possibility is then weighed by
how well the batch fits its task.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from itertools import accumulate

from harness.planning.tracking.offline.features import Sign, fit_of, task_signs, turn_signs
from harness.planning.tracking.offline.history import AGES, JUMP, TurnHistory
from harness.planning.tracking.offline.reading import BatchTerms
from harness.planning.tracking.offline.weights import Table, Weights

SKIP = 0.02
"""The share of moves that pass over a task."""

_FOLLOWED_TASKS = 4
_NEGLIGIBLE = JUMP
"""A task is dropped under this share of the likeliest one's chance. A jump can bring it back."""
LARGEST_SCORE = 30.0

Belief = dict[int, list[float]]
"""For the index of each task that may be active, the chance of each age from 1 up."""


def certain(index: int, age: int) -> Belief:
    ages = [0.0] * AGES
    ages[max(1, min(age, AGES)) - 1] = 1.0
    return {index: ages}


def likeliest(belief: Belief) -> int:
    return max(belief, key=lambda index: sum(belief[index]))


def update(belief: Belief, batch: BatchTerms, history: TurnHistory, weights: Weights) -> Belief:
    """The belief once this batch is known."""
    column, size = history.works_on_code(batch), len(history.plan)
    ahead = (
        _step(belief, batch, history, weights.leave, size)
        if history.batches
        else _open(belief, size)
    )
    rivals = history.rivals(batch, likeliest(belief))
    for index in rivals:
        ahead.setdefault(index, [0.0] * AGES)
    weighed = {}
    for index, ages in ahead.items():
        jump = history.jump(batch, index)
        if sum(ages) < jump and index not in rivals:
            continue  # no likelier than any task at all
        ages[0] += jump
        features = fit_of(history, batch, index)
        fit = _exp(_score(features, weights.fit, column))
        weighed[index] = [chance * fit for chance in ages]
        if history.batches:
            weighed[index][0] *= _exp(_score(features, weights.start, column))
    return _pruned(weighed)


def _open(belief: Belief, size: int) -> Belief:
    """The first batch belongs to the active task, unless that one is passed over."""
    index = min(belief)
    ahead = certain(index, 1)
    if index + 1 < size:
        ahead[index + 1] = [SKIP] + [0.0] * (AGES - 1)
    return ahead


def _step(
    belief: Belief, batch: BatchTerms, history: TurnHistory, leave: Table, size: int
) -> Belief:
    column = history.works_on_code(batch)
    common = _add_signs([0.0] * AGES, turn_signs(history, batch), leave, column)
    ahead: Belief = {}
    arrivals: list[tuple[int, float]] = []
    for index, ages in belief.items():
        stay = ages
        if index + 1 < size:
            odds = accumulate(_add_signs(common, task_signs(history, batch, index), leave, column))
            stay = [chance / (1 + _exp(z)) for chance, z in zip(ages, odds, strict=True)]
            left = sum(ages) - sum(stay)
            skipped = left * SKIP if index + 2 < size else 0.0
            arrivals += [(index + 1, left - skipped), (index + 2, skipped)]
        ahead[index] = [0.0, *stay[:-2], stay[-2] + stay[-1]]
    for index, chance in arrivals:
        if chance > 0:
            ahead.setdefault(index, [0.0] * AGES)[0] += chance
    return ahead


def _add_signs(odds: list[float], signs: Iterable[Sign], table: Table, column: int) -> list[float]:
    odds = odds.copy()
    for name, size, since in signs:
        if name in table:
            odds[since] += size * table[name][column]
    return odds


def _score(features: Mapping[str, float], table: Table, column: int) -> float:
    return sum([size * table[name][column] for name, size in features.items() if name in table])


def _exp(score: float) -> float:
    return math.exp(score if abs(score) < LARGEST_SCORE else math.copysign(LARGEST_SCORE, score))


def _pruned(belief: Belief) -> Belief:
    """Keep the few likeliest tasks, so that a long plan costs no more than a short one."""
    mass = {index: sum(ages) for index, ages in belief.items()}
    ranked = sorted(mass, key=mass.__getitem__, reverse=True)[:_FOLLOWED_TASKS]
    kept = sorted(index for index in ranked if mass[index] >= _NEGLIGIBLE * mass[ranked[0]])
    total = sum(mass[index] for index in kept)
    return {index: [chance / total for chance in belief[index]] for index in kept}
