"""`Turn` for an async agent."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Sequence
from typing import ParamSpec, Self, TypeVar, Unpack

from harness.planning.awaiting import in_thread
from harness.planning.goals.hook import GoalHook, StopDecision
from harness.planning.inputs import Content
from harness.planning.options import ResumeOptions, TurnOptions
from harness.planning.outline import Unified
from harness.planning.plans import Source
from harness.planning.pressure import Budget
from harness.planning.summarizer import Summarizer
from harness.planning.task_states import TrackedTask, TurnEnding
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.planning.turn import Iteration, Opening, Turn
from harness.planning.usage import ModelUsage

P = ParamSpec("P")
T = TypeVar("T")


class AsyncTurn:
    """A `Turn` whose steps are awaited. Make it as you would a `Turn`, or wrap one.

    An async model, evaluator or `on_tool` is awaited on your event loop. A synchronous one runs on
    a worker thread. Steps that are awaited together take effect one after another.
    """

    def __init__(self, request: Content | Turn, **options: Unpack[TurnOptions]) -> None:
        import asyncio  # slow to import

        if isinstance(request, Turn) and options:
            raise TypeError(f"Pass {next(iter(options))}= to the Turn that this AsyncTurn wraps.")
        self.turn = request if isinstance(request, Turn) else Turn(request, **options)
        self._lock = asyncio.Lock()

    @classmethod
    def from_json(cls, text: str | bytes, **live: Unpack[ResumeOptions]) -> Self:
        """Resume a saved turn. The keywords are those of `Turn.from_json`."""
        return cls(Turn.from_json(text, **live))

    def to_json(self) -> str:
        return self.turn.to_json()

    @property
    def summarizer(self) -> Summarizer:
        return self.turn.summarizer

    @property
    def history(self) -> tuple[object, ...]:
        return self.turn.history

    @property
    def goal(self) -> GoalHook | None:
        return self.turn.goal

    @property
    def budget(self) -> Budget:
        return self.turn.budget

    @property
    def ran_out(self) -> bool:
        return self.turn.ran_out

    @property
    def tasks(self) -> tuple[TrackedTask, ...]:
        return self.turn.tasks

    @property
    def ending(self) -> TurnEnding | None:
        return self.turn.ending

    @property
    def running(self) -> tuple[ToolCall, ...]:
        return self.turn.running

    @property
    def usage(self) -> ModelUsage:
        return self.turn.usage

    async def open(self) -> Opening:
        return await self._step(self.turn.open)

    async def iterations(self) -> AsyncIterator[Iteration]:
        steps = self.turn.iterations()
        while step := await self._step(lambda: next(steps, None)):
            yield step

    def guard(self, command: str) -> str | None:
        return self.turn.guard(command)

    async def before_batch(
        self, calls: Sequence[ToolCall], say: Content = "", *, reason: str = ""
    ) -> str | None:
        return await self._step(self.turn.before_batch, calls, say, reason=reason)

    async def after_batch(self, results: Sequence[ToolResult]) -> None:
        await self._step(self.turn.after_batch, results)

    async def after_call(self, result: ToolResult) -> None:
        await self._step(self.turn.after_call, result)

    async def outline(self, text: Content, source: Source | str = Source.MERGED) -> Unified | None:
        return await self._step(self.turn.outline, text, source)

    async def wants_to_stop(self, words: Content = "") -> StopDecision:
        return await self._step(self.turn.wants_to_stop, words)

    async def close(self, ending: TurnEnding | str | None = None) -> str | None:
        return await self._step(self.turn.close, ending)

    async def _step(self, step: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._lock:
            return await in_thread(step, *args, **kwargs)
