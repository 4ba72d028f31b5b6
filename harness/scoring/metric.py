"""The interface of a metric, ours and yours alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import JsonValue

from harness.replay.roles import ROLES
from harness.results import Case, MetricInfo
from harness.scenarios.schema import Scenario


@dataclass(frozen=True)
class Score:
    """What a metric gives one case: a value, and the reason that people will read."""

    value: float
    """From 0 to 1."""
    reason: str
    details: JsonValue = None


@dataclass(frozen=True, kw_only=True)
class Metric:
    """A score, with all that the gate, pytest and the report need to know about it."""

    key: str
    role: str
    """The replay that it reads: act, route, classify, plan, filter, track or goal."""
    applies: Callable[[Scenario], object]
    score: Callable[[Scenario, Case], Score]
    label: str = ""
    """Its name in plain words. Default: the key."""
    about: str = ""
    pass_mark: float = 1.0
    references: Mapping[str, Callable[[Scenario], float]] = field(default_factory=dict)
    """What doing nothing clever scores, by name. "NAME policy" is one of our own trackers."""
    best_of: Mapping[str, Callable[[Scenario], float]] = field(default_factory=dict)
    """More references, of which only the best over the run's scenarios is shown."""
    observed_references: Mapping[str, Callable[[Case], float | None]] = field(default_factory=dict)
    """References that take a run to find out, so they are read from a case."""
    gameable: bool = False
    """Useless answers can win it, so `harness optimize` needs another metric beside it."""
    calls: Sequence[str] | None = None
    """The purposes of the model calls that can change it. Default: those of its role."""
    explain: Callable[[Scenario, Case], Iterable[str]] | None = None
    """Lines that show what went wrong. Default: what its role expected, and what it saw."""

    @property
    def info(self) -> MetricInfo:
        return MetricInfo(
            role=self.role,
            calls=list(ROLES[self.role].calls if self.calls is None else self.calls),
            label=self.label or self.key,
            about=self.about,
            pass_mark=self.pass_mark,
            best_of=list(self.best_of),
            policies={
                name: name.removesuffix(" policy")
                for name in self.references
                if self.role == "track" and name.endswith(" policy")
            },
        )
