"""Counts and figures, as every output of the gate writes them."""

from __future__ import annotations

from harness._util.wording import count
from harness.scoring.statistics import Conclusion, Difference

RELATIONS = {
    Conclusion.BETTER: "is better than",
    Conclusion.WORSE: "is worse than",
    Conclusion.CANT_TELL: "can't be told from",
}


def moved(old: float, new: float) -> str:
    digits = 3 if f"{old:.3f}" != f"{new:.3f}" else 6
    return f"{'rose' if new > old else 'fell'} from {old:.{digits}f} to {new:.{digits}f}"


def interval(difference: Difference) -> str:
    return f"{difference.low:+.3f} to {difference.high:+.3f}"


def sample(difference: Difference) -> str:
    groups = f" in {count(difference.groups, 'group')}" * (difference.groups < difference.n)
    return count(difference.n, "scenario") + groups


def verdict(difference: Difference) -> str:
    if not difference.low <= 0 <= difference.high:
        return difference.verdict
    if difference.detectable >= 1:
        return f"{difference.verdict} (too few)"
    return f"{difference.verdict} (needs ±{difference.detectable:.3f})"
