"""Whether scores that fell on new replies fell by more than the luck of a new recording."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import NormalDist, fmean

from harness._util.wording import count, listed
from harness.gate.findings import MetricChange
from harness.gate.pairing import Pair
from harness.scoring.statistics import ALPHA, Conclusion, Difference, paired

Pairs = Mapping[tuple[str, str], Sequence[Pair]]
"""By backend and metric."""

FLOAT_ERROR = 1e-12
MODERATE_DROP = 0.2
_CHURN = 0.1
"""The share of scores that a harmless recording is taken to flip, when sizing a suite."""
_POWER = 0.8
_POOLED_ALPHA = 0.02
_COLLAPSED_SHARE = 1 / 3
_LEAST_TO_COLLAPSE = 0.2
"""A mean under this can vanish by luck."""
_FALLS_IN_A_COLLAPSE = 3


def difference(pairs: Sequence[Pair], alpha: float = ALPHA) -> Difference:
    old, new = [pair.old for pair in pairs], [pair.new for pair in pairs]
    return paired(old, new, [pair.group for pair in pairs], alpha=alpha)


def real_drops(
    changes: Sequence[MetricChange], pairs: Pairs, tolerance: float
) -> dict[tuple[str, str], str]:
    """Why each drop counts: it is significant, a collapse or a general fall."""
    fresh = [change for change in changes if change.new_replies]
    backends = dict.fromkeys(change.backend for change in fresh)
    drops = {}
    for backend in backends:
        own = {c.metric: pairs[backend, c.metric] for c in fresh if c.backend == backend}
        fallen = [
            change
            for change in fresh
            if change.backend == backend and -change.difference.mean > tolerance + FLOAT_ERROR
        ]
        collapsed = _collapsed(fallen, own)
        together = bool(fallen) and _fell_together(own, _POOLED_ALPHA / len(backends), tolerance)
        for change in fallen:
            if difference(own[change.metric], ALPHA / len(fresh)).verdict is Conclusion.WORSE:
                why = f"That is significant, and more than the tolerance of {tolerance:g}."
            elif change in collapsed:
                why = "That is a collapse: at most a third of the score is left."
            elif together:
                why = "Taken together, this backend's metrics fell significantly."
            else:
                continue
            drops[backend, change.metric] = why
    return drops


def scenarios_needed(tests: int) -> int:
    """How many show a moderate drop in one of `tests` metrics, four times out of five."""
    normal, flips = NormalDist(), MODERATE_DROP + _CHURN
    chance = normal.inv_cdf(1 - ALPHA / tests / 2) * math.sqrt(flips)
    power = normal.inv_cdf(_POWER) * math.sqrt(flips - MODERATE_DROP**2)
    return math.ceil(((chance + power) / MODERATE_DROP) ** 2)


def too_small(changes: Sequence[MetricChange], pairs: Pairs) -> Iterator[str]:
    """A warning about the metrics whose new replies could hide a moderate drop."""
    fresh = [change for change in changes if change.new_replies]
    asked = fresh or [c for c in changes if any(p.asks for p in pairs[c.backend, c.metric])]
    needed = scenarios_needed(len(asked) or 1)
    if small := {c.metric: c.difference.groups for c in asked if c.difference.groups < needed}:
        sizes = listed(f"{metric} has {size:,}" for metric, size in small.items())
        grouped = any(c.difference.groups < c.difference.n for c in asked)
        unit = "independent group" if grouped else "scenario"
        when = "on new replies" if fresh else "if the model is recorded again"
        yield (
            f"The suite is too small to be sure of showing a drop of {MODERATE_DROP:g} {when}. "
            f"That needs about {count(needed, unit)} for each metric, and {sizes}."
        )


def _collapsed(
    fallen: Sequence[MetricChange], pairs: Mapping[str, Sequence[Pair]]
) -> list[MetricChange]:
    lost = [
        change
        for change in fallen
        if change.old >= _LEAST_TO_COLLAPSE - FLOAT_ERROR
        and change.new <= change.old * _COLLAPSED_SHARE + FLOAT_ERROR
    ]
    falls = sum(pair.new < pair.old for change in lost for pair in pairs[change.metric])
    return lost if falls >= _FALLS_IN_A_COLLAPSE else []


def _fell_together(pairs: Mapping[str, Sequence[Pair]], alpha: float, tolerance: float) -> bool:
    """A scenario counts once, by its mean: its metrics may all rest on one reply."""
    if len(pairs) < 2:
        return False
    scenarios = defaultdict(list)
    for pair in (pair for each in pairs.values() for pair in each):
        scenarios[pair.scenario].append(pair)
    old = [fmean(pair.old for pair in each) for each in scenarios.values()]
    new = [fmean(pair.new for pair in each) for each in scenarios.values()]
    pooled = paired(old, new, [each[0].group for each in scenarios.values()], alpha=alpha)
    return pooled.verdict is Conclusion.WORSE and -pooled.mean > tolerance + FLOAT_ERROR
