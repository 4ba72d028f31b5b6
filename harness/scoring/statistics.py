"""Means over scenarios and paired differences, with their intervals.

Both are score intervals: Wilson's for a mean and Tango's for a difference. They assume scores of
0 or 1, the most that a score can vary, so for other scores the variance is scaled down to what
was seen. Scenarios of one group are one observation, weighted by their number.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05
_UNSEEN_SCORES = 0.5
"""A small sample may not have met the rare score at the far end, so half of one is counted in."""
_UNSEEN_FLIPS = 0.25
"""Likewise for a scenario that changes by the whole scale."""
_BISECTIONS = 50


class Interval(NamedTuple):
    mean: float
    low: float
    high: float


class Conclusion(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    CANT_TELL = "can't tell"


class Difference(NamedTuple):
    """New minus old, over `n` pairs."""

    n: int
    mean: float
    low: float
    high: float
    detectable: float
    """The smallest difference that these pairs could have shown. Over 1 if none could."""
    groups: int
    """How many independent groups the pairs form: `n`, unless scenarios share a `group`."""

    @property
    def verdict(self) -> Conclusion:
        if self.low > 0:
            return Conclusion.BETTER
        return Conclusion.WORSE if self.high < 0 else Conclusion.CANT_TELL


def mean_interval(values: Sequence[float], groups: Iterable[str] | None = None) -> Interval:
    """`values` are one score from 0 to 1 for each scenario, and `groups` name their groups."""
    mean = math.fsum(values) / len(values)
    k = _k(_by_group(values, groups), mean, ALPHA, _UNSEEN_SCORES * max(mean, 1 - mean) ** 2)
    centre = (mean + k / 2) / (1 + k)
    half = math.sqrt(k * mean * (1 - mean) + k * k / 4) / (1 + k)
    return Interval(mean, max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half)))


def paired(
    old: Sequence[float],
    new: Sequence[float],
    groups: Iterable[str] | None = None,
    *,
    alpha: float = ALPHA,
) -> Difference:
    """`old` and `new` score the same scenarios in the same order. `alpha` is two-sided."""
    n = len(old)
    changes = _by_group([after - before for before, after in zip(old, new, strict=True)], groups)
    gain = math.fsum(total for total, _ in changes if total > 0) / n
    loss = math.fsum(-total for total, _ in changes if total < 0) / n
    mean = gain - loss
    k = _k(changes, mean, alpha, _UNSEEN_FLIPS)

    def plausible(true: float) -> bool:
        return (mean - true) ** 2 <= k * _variance_if(true, gain, loss)

    low, high = _edge(mean, -1.0, plausible), _edge(mean, 1.0, plausible)
    return Difference(n, mean, low, high, math.sqrt(k * max(gain + loss, k)), len(changes))


def _by_group(values: Sequence[float], groups: Iterable[str] | None) -> list[tuple[float, int]]:
    """Each group's total and size."""
    if groups is None:
        return [(value, 1) for value in values]
    members = defaultdict(list)
    for group, value in zip(groups, values, strict=True):
        members[group].append(value)
    return [(math.fsum(each), len(each)) for each in members.values()]


def _k(groups: Sequence[tuple[float, int]], mean: float, alpha: float, unseen: float) -> float:
    """z² over the effective number of values, which is their own number if all are 0 or ±1.

    Groups of unequal size count as fewer equal ones (Kish's number), and their spread is the
    cluster-robust one. That exceeds the spread of 0s and 1s when the large groups stand out.
    """
    scenarios = sum(size for _, size in groups)
    n = scenarios**2 / sum(size * size for _, size in groups)
    seen = math.fsum((total - size * mean) ** 2 for total, size in groups) * (n / scenarios) ** 2
    most = math.fsum(abs(total) for total, _ in groups) * n / scenarios - n * mean * mean
    unbiased = seen * n / max(1, n - 1)
    dispersion = (min(unbiased, max(most, seen)) + unseen) / (most + unseen)
    return NormalDist().inv_cdf(alpha / 2) ** 2 * dispersion / n


def _variance_if(true: float, gain: float, loss: float) -> float:
    """The likeliest variance of one pair's change, given that the true difference is `true`."""
    b = (2 - gain + loss) * true - gain - loss
    likeliest_loss = (math.sqrt(max(0.0, b * b + 8 * loss * true * (1 - true))) - b) / 4
    return 2 * likeliest_loss + true * (1 - true)


def _edge(inside: float, outside: float, plausible: Callable[[float], bool]) -> float:
    for _ in range(_BISECTIONS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if plausible(middle) else (inside, middle)
    return inside
