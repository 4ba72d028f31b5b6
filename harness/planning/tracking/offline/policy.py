"""The offline tracker, which is the policies `follow` and `evidence`."""

from __future__ import annotations

from collections.abc import Sequence

from harness.planning.tracking.calls import Event, ToolCall
from harness.planning.tracking.offline.filter import Belief, certain, likeliest, update
from harness.planning.tracking.offline.history import TurnHistory
from harness.planning.tracking.offline.reading import BatchTerms, read_batch, read_plan
from harness.planning.tracking.offline.reasons import evidence_for
from harness.planning.tracking.offline.weights import Weights, shipped
from harness.planning.tracking.tracker import Decision, Progress

# How many times likelier than the shown task another must be to replace it.
_ODDS_TO_JUMP = 4.0
_ODDS_TO_ADVANCE_ON_CODE = 1.3  # its tasks are long, so a call's wait costs little


class OfflinePolicy:
    """Shows the likeliest task, but goes back or skips only on strong odds, so as not to flicker.

    With `forward_only` it never goes back, and catches up by one task for each batch.
    """

    def __init__(self, weights: Weights | None = None, *, forward_only: bool = False) -> None:
        self._weights = weights or shipped()
        self._forward_only = forward_only
        self._history = TurnHistory()
        self._tasks: tuple[str, ...] = ()
        self._belief: Belief = {}
        self._announced = False

    def before(self, progress: Progress, calls: Sequence[ToolCall], say: str) -> Decision:
        if not calls:
            return Decision(False, "hold", "the batch has no calls")
        self._announced = True
        return self._weigh(progress, read_batch(calls, say))

    def after(self, progress: Progress, events: Sequence[Event]) -> Decision | None:
        """Take note of the results. A batch that was never announced is weighed now."""
        decision = None
        if events and not self._announced:
            decision = self._weigh(progress, read_batch([event.call for event in events], ""))
        self._announced = False
        self._history.add_results(events)
        return decision

    def _weigh(self, progress: Progress, batch: BatchTerms) -> Decision:
        here = progress.position
        if progress.tasks is not self._tasks and progress.tasks != self._tasks:
            self._history.follow(read_plan(progress.tasks))
            self._belief = certain(here - 1, progress.calls_on_task)
        self._tasks = progress.tasks
        self._belief = update(self._belief, batch, self._history, self._weights)
        self._history.add(batch)
        task = self._choose(here, batch)
        if not self._forward_only:
            return Decision.naming(task, here, self._reason(task, here, batch))
        if task <= here:
            return Decision(False, "hold", self._reason(here, here, batch))
        code = "advance" if task == here + 1 else "advance_catch_up"
        return Decision(True, code, self._reason(task, here, batch))

    def _choose(self, here: int, batch: BatchTerms) -> int:
        best = likeliest(self._belief) + 1
        if self._history.named(batch).begun == best - 1 or self._is_worth(best, here, batch):
            return best
        return here + 1 if best > here + 1 and self._is_worth(here + 1, here, batch) else here

    def _is_worth(self, task: int, here: int, batch: BatchTerms) -> bool:
        odds = _ODDS_TO_JUMP
        if task == here + 1:
            odds = _ODDS_TO_ADVANCE_ON_CODE if self._history.works_on_code(batch) else 1.0
        return sum(self._belief.get(task - 1, ())) > odds * sum(self._belief.get(here - 1, ()))

    def _reason(self, task: int, here: int, batch: BatchTerms) -> str:
        if self._history.named(batch).begun == task - 1:
            return f"the agent says that it is on task {task}"
        plan = self._history.plan
        rival = here if task != here else here + 1 if here < len(plan) else max(here - 1, 1)
        if reason := evidence_for(batch, plan[task - 1], task, plan[rival - 1]):
            return reason
        if task == here:
            return f"too little points away from task {here}"
        if task == here + 1:
            return f"task {here} is likely done"
        return f"the recent calls fit task {task} best"
