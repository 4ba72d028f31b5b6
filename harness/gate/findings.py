"""What a gate found."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from harness.scoring.statistics import Difference


class Category(StrEnum):
    """In the order in which findings are listed."""

    SCORER_CHANGED = "scorer_changed"
    NOTHING_COMPARED = "nothing_compared"
    INCOMPLETE = "incomplete"
    UNANSWERED = "unanswered"
    """A backend gave no usable answer for a whole job."""
    METRIC = "metric"
    """A whole metric missed what the gate asks of it."""
    WORSE = "worse"
    UNDER = "under"
    """A scenario reached its pass mark too seldom."""
    EDITED = "edited"
    REMOVED = "removed"
    MISSING = "missing"
    FLIP = "flip"
    """Up or down on new replies, so it may be chance."""
    BETTER = "better"
    NEW = "new"


@dataclass(frozen=True, kw_only=True)
class Finding:
    category: Category
    fails: bool
    message: str
    """What happened. It repeats neither the backend nor the scenario."""
    backend: str | None = None
    scenario: str | None = None
    metric: str | None = None
    old: float | None = None
    new: float | None = None

    def __str__(self) -> str:
        scenario = None if self.scenario is None else f'"{self.scenario}"'
        place = " on ".join(filter(None, (self.backend, scenario)))
        return f"{place}: {self.message}" if place else self.message


@dataclass(frozen=True, kw_only=True)
class MetricChange:
    """One backend's metric, on the scenarios that both sides have."""

    backend: str
    old_backend: str
    metric: str
    old: float
    new: float
    difference: Difference
    """With its 95% interval, uncorrected."""
    changed: int
    """How many scenarios have another score."""
    new_replies: bool


@dataclass(frozen=True, kw_only=True)
class Gate:
    """What a comparison found: whether it `passed`, each metric's change, and every finding."""

    headline: str
    differences: tuple[MetricChange, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Those that fail come first."""
    notes: tuple[str, ...] = ()
    accept: str = "harness baseline RESULTS"
    """The command that makes the new run the baseline."""

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fails]

    @property
    def passed(self) -> bool:
        return not self.failures
