"""The code under test, one role at a time. It is never shown an expectation or a later event."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from harness.planning.goals.judgement import Judgement
from harness.planning.model import Failure
from harness.planning.routing.kinds import Intent, Kind
from harness.planning.settings import Settings
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.replay.call_log import CallLog
from harness.results import Attempt, BackendInfo
from harness.scenarios.schema import Scenario


@dataclass(frozen=True)
class CaseInput:
    """The part of a scenario that the code under test may see."""

    request: str
    history: Sequence[Mapping[str, str]]
    context: str
    settings: Settings
    whole_context: bool = False
    """A planner must see all of it, since it holds the rules that the plan is run by."""


@dataclass(frozen=True)
class Routed:
    kind: Kind | None
    intent: Intent | None
    stage: str | None
    failure: Failure | None = None


@dataclass(frozen=True)
class TrackerAnswer:
    position: int
    reason: str | None = None
    failure: Failure | None = None


class Follower(Protocol):
    """Follows one trace."""

    def before(self, calls: Sequence[ToolCall], say: str) -> TrackerAnswer: ...

    def after(self, results: Sequence[ToolResult]) -> TrackerAnswer: ...

    def outline(self, text: str) -> None: ...

    def close(self) -> list[str]:
        """The briefs that an operator would have seen."""


class Subject(Protocol):
    """Threads share one. Only the methods of its `roles` are called."""

    info: BackendInfo
    roles: frozenset[str]
    absent: frozenset[str]
    """Metrics that don't apply although their role does."""
    tracks_for_free: bool
    """Tracking makes no model call, so a trace with no labels is followed too."""
    falls_back: bool
    """It carries on after a failure, and what it then does is scored. Otherwise the score is 0."""

    def route(self, call_log: CallLog, given: CaseInput) -> Routed: ...

    def classify(self, call_log: CallLog, given: CaseInput) -> Kind | Failure: ...

    def plan(self, call_log: CallLog, given: CaseInput) -> list[str] | Failure: ...

    def follow(self, call_log: CallLog, given: CaseInput, tasks: Sequence[str]) -> Follower: ...

    def judge_goal(
        self, call_log: CallLog, condition: str, transcript: str
    ) -> Judgement | Failure: ...

    def close(self) -> None: ...


@runtime_checkable
class Actor(Protocol):
    """What a subject has besides, if its roles include `act`."""

    acts_in: Literal["trial", "world"]
    """The field that a scenario must have for it to act."""

    def act(
        self, call_log: CallLog, given: CaseInput, scenario: Scenario
    ) -> tuple[Attempt, Failure | None]:
        """Let the agent work, and then judge its work. The agent itself sees only `given`.

        A failure is the agent's own, such as an exception, and scores 0. If there can be no
        verdict, `call_log.lost` says why, and the scores are missing.
        """
