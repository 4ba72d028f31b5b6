"""The position in a plan. A policy proposes moves; the tracker keeps the invariants.

A policy that only says "move on" is held to four rules: the position never moves back, never
passes the last task, moves at most once per batch, and stays put from a batch that failed until
the results of the next one. A policy that names a task can correct itself, so it is taken at its
word.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from harness.planning.model import Failure
from harness.planning.settings import MISTAKE_MARKERS
from harness.planning.tracking.calls import Event, ToolCall, ToolResult, finish

KEPT_EVENTS = 64


@dataclass(frozen=True)
class Decision:
    """A policy's answer for one batch: whether the position moves, and why."""

    move: bool
    code: str
    """A short name, such as `advance` or `hold_regress`."""
    reason: str
    """The reason in words. It may name a file or a word from the call."""
    failure: Failure | None = None
    to: int | None = None
    """The task to show, counted from 1, which may be any task. None makes a move one step on."""

    @classmethod
    def naming(cls, task: int, position: int, reason: str) -> Decision:
        """The decision to show `task`, when `position` is shown now."""
        codes = {position: "hold", position + 1: "advance"}
        code = codes.get(task, "back" if task < position else "skip")
        return cls(task != position, code, reason, to=task)


@dataclass(frozen=True)
class Progress:
    """All that a policy knows of the turn so far."""

    request: str
    tasks: tuple[str, ...]
    position: int
    """The active task, counted from 1."""
    calls_on_task: int
    recent: Sequence[Event]
    may_move: bool
    """False when the tracker will refuse a move that names no task."""
    replaying: bool = False
    """True while a saved turn is restored. The decision is already known, so ask no model."""


class Policy(Protocol):
    """One instance follows one turn. It hears of every batch; None is no opinion."""

    def before(self, progress: Progress, calls: Sequence[ToolCall], say: str) -> Decision | None:
        """The batch is about to run. `say` holds the agent's words before it."""

    def after(self, progress: Progress, events: Sequence[Event]) -> Decision | None:
        """The batch has finished. `events` are already the tail of `progress.recent`."""


_HOLD_LAST = Decision(False, "hold_last", "this is the last task")
_HOLD_REGRESS = Decision(False, "hold_regress", "the last batch failed or repeated a known mistake")
_HOLD_MOVED = Decision(False, "hold_moved", "the position has already moved for this batch")


class Tracker:
    def __init__(
        self,
        tasks: Sequence[str],
        policy: Policy,
        *,
        request: str = "",
        mistake_markers: Sequence[str] = MISTAKE_MARKERS,
    ) -> None:
        self.tasks = tuple(tasks)
        self.position = 1
        self.events: deque[Event] = deque(maxlen=KEPT_EVENTS)
        self.calls_by_tool: Counter[str] = Counter()
        self._policy = policy
        self._request = request
        self._markers = mistake_markers
        self._calls_on_task = 0
        self._regressed = False
        self._moved = False

    def announce(
        self, calls: Sequence[ToolCall], say: str = "", *, known: int | None = None
    ) -> Decision | None:
        """Take note of a batch that is about to run.

        To restore a saved turn, give as `known` the position that this step led to.
        """
        if not self.tasks:
            return None
        return self._apply(self._policy.before(self._progress(known), calls, say), known)

    def record(
        self, calls: Sequence[ToolCall], results: Sequence[ToolResult], *, known: int | None = None
    ) -> Decision | None:
        """Take note of a finished batch, with one result for each call."""
        if len(calls) != len(results):
            raise ValueError(f"{len(results)} results for {len(calls)} calls. Give one for each.")
        if not calls:
            return None
        events = [finish(*pair, self._markers) for pair in zip(calls, results, strict=True)]
        self.events.extend(events)
        self.calls_by_tool.update(call.tool for call in calls)
        self._calls_on_task += len(events)
        self._regressed = any(event.regressed for event in events)
        decision = None
        if self.tasks:
            decision = self._apply(self._policy.after(self._progress(known), events), known)
        self._moved = False
        return decision

    def replace_tasks(self, tasks: Sequence[str]) -> None:
        """Follow a new plan, with the position clamped into it."""
        self.tasks = tuple(tasks)
        self.position = max(1, min(self.position, len(self.tasks)))

    def _bar(self) -> Decision | None:
        if self.position >= len(self.tasks):
            return _HOLD_LAST
        if self._regressed:
            return _HOLD_REGRESS
        return _HOLD_MOVED if self._moved else None

    def _progress(self, known: int | None) -> Progress:
        return Progress(
            self._request,
            self.tasks,
            self.position,
            self._calls_on_task,
            self.events,
            may_move=known is None and self._bar() is None,
            replaying=known is not None,
        )

    def _apply(self, decision: Decision | None, known: int | None) -> Decision | None:
        if known is not None:
            decision = Decision.naming(known, self.position, "as in the saved turn")
        if decision is None:
            return None
        if decision.to is not None:
            moved = self._go(decision.to)
            self._moved |= moved
            return decision if decision.move == moved else replace(decision, move=moved)
        if bar := self._bar():
            return replace(bar, failure=decision.failure)
        if decision.move:
            self._moved = self._go(self.position + 1)
        return decision

    def _go(self, task: int) -> bool:
        if not 1 <= task <= len(self.tasks):
            raise ValueError(f"There is no task {task!r}. Use 1 to {len(self.tasks)}.")
        if task == self.position:
            return False
        self.position, self._calls_on_task = task, 0
        return True
