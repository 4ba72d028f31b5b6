"""What happens in a log, in terms common to every format."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from harness.planning.tracking.calls import ToolResult, ToolUse

_MAX_WAITING = 500  # events held back for a result that may never come


@dataclass(slots=True)
class Start:
    """A new conversation."""

    id: str = ""  # shared by conversations that are not independent, where the log tells
    has_tools: bool | None = None  # whether the model was offered any, where the log tells


@dataclass(slots=True)
class UserWords:
    """What a person typed."""

    text: str
    midway: bool = False  # typed while the agent was at work on something else


@dataclass(slots=True)
class HostWords:
    """What the agent's host wrote in the person's place: a notification, a reminder, context."""

    text: str
    at: float | None = field(default=None, compare=False)


@dataclass(slots=True)
class AgentWords:
    """What the agent said."""

    text: str


@dataclass(slots=True)
class Gap:
    """The log says that it has lost something here, which may have been a call."""


@dataclass(slots=True)
class Grade:
    """A benchmark's verdict on the conversation that it comes in."""

    met: bool
    source: str
    goal: str = ""  # when it is not simply the request
    task: str = ""  # the benchmark's name for the task, where runs of it may begin differently


@dataclass(slots=True)
class RequestRow:
    """A request from a table, with whatever its other columns say of it."""

    cells: dict[str, Any]


@dataclass(slots=True)
class Clock:
    """The time of the events that follow, in seconds since the epoch."""

    at: float


@dataclass(slots=True)
class Branch:
    """A turn begins. It follows the turn `parent`, which is 0 at the conversation's start."""

    id: int
    parent: int


PairedEvent = Start | UserWords | HostWords | AgentWords | ToolUse | Gap | Grade | RequestRow
LogEvent = PairedEvent | ToolResult | Clock | Branch


def with_results(events: Iterable[LogEvent]) -> Iterator[PairedEvent]:
    """The events in order, with each result moved into its call."""
    held: deque[PairedEvent] = deque()
    now: float | None = None
    for event in events:
        if isinstance(event, Clock):
            now = event.at
        elif isinstance(event, ToolResult):
            if use := _answered_call(held, event):
                use.result, use.ended_at = event, now
        elif not isinstance(event, Branch):
            if isinstance(event, ToolUse):
                event.started_at = now
            elif isinstance(event, HostWords):
                event.at = now
            held.append(event)
        while held and (isinstance(event, Start) or len(held) > _MAX_WAITING or _ready(held[0])):
            yield held.popleft()
    yield from held


def _ready(event: LogEvent) -> bool:
    return not isinstance(event, ToolUse) or event.result is not None


def _answered_call(held: Iterable[LogEvent], result: ToolResult) -> ToolUse | None:
    """The first open call that fits, in the latest reply that has one: some logs reuse ids."""
    calls = [c for c in held if isinstance(c, ToolUse) and result.id in (None, c.call.id)]
    return next((c for c in calls if c.batch == calls[-1].batch and c.result is None), None)
