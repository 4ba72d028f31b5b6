"""Following a trace with a planner's `track` question."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from harness.external import contract
from harness.external.contract import EARLIER_CALLS
from harness.planning.model import Failure
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.replay.call_log import CallLog
from harness.replay.subject import CaseInput, TrackerAnswer

AskPosition = Callable[[Mapping[str, object], Callable[[object], int]], int | Failure]
"""Takes the question's fields, and what reads its answer."""


class ExternalFollower:
    """One question for each batch, before it runs. The first failure ends the questions."""

    def __init__(self, ask: AskPosition, log: CallLog, given: CaseInput, tasks: Sequence[str]):
        self._ask = ask
        self._log = log
        self._fixed = {"request": given.request, "context": given.context, "tasks": list(tasks)}
        self._read = partial(contract.read_position, tasks=len(tasks))
        self._step = TrackerAnswer(1)
        self._batch = 0
        self._calls: list[dict[str, object]] = []
        self._earlier: list[dict[str, object]] = []

    def before(self, calls: Sequence[ToolCall], say: str) -> TrackerAnswer:
        self._batch += 1
        self._calls = [{"tool": call.tool, "args": call.args} for call in calls]
        if self._step.failure and not self._log.lost:
            return self._step
        fields = {
            **self._fixed,
            "position": self._step.position,
            "batch": self._batch,
            "say": say,
            "calls": self._calls,
            "earlier": self._earlier,
        }
        answer = self._ask(fields, self._read)
        if isinstance(answer, Failure):
            reason = f"failed: no usable answer from batch {self._batch} on ({answer})"
            self._step = TrackerAnswer(self._step.position, reason, answer)
        else:
            self._step = TrackerAnswer(answer)
        return self._step

    def after(self, results: Sequence[ToolResult]) -> TrackerAnswer:
        finished = [
            call | {"batch": self._batch, "result": r.text, "error": r.error, "reward": r.reward}
            for call, r in zip(self._calls, results, strict=True)
        ]
        self._earlier = [*self._earlier, *finished][-max(EARLIER_CALLS, len(finished)) :]
        return TrackerAnswer(self._step.position)

    def outline(self, text: str) -> None:
        return None

    def close(self) -> list[str]:
        return []
