"""Where the agent is in the plan: by its own todo list if it keeps one, or else by the tracker."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from harness.planning.batches import FinishedBatch
from harness.planning.journal import Journal
from harness.planning.plans import Plan, Source
from harness.planning.settings import Settings
from harness.planning.task_states import TaskBoard, is_failure
from harness.planning.todos import Todos, adds_item, is_todo_tool, list_after
from harness.planning.tracking.calls import ToolCall, finish
from harness.planning.tracking.tracker import Decision, Tracker


@dataclass(frozen=True)
class Move:
    left: int
    """The task that was active until now."""
    new_plan: bool = False


class PlanKeeper:
    def __init__(self, tracker: Tracker, settings: Settings, tell: Callable[[Move], None]) -> None:
        self.tracker = tracker
        self.board = TaskBoard()
        self.plan: Plan | None = None
        self.pinned = False
        """The plan is the caller's, and no todo list replaces it or moves its position."""
        self.decision: Decision | None = None
        self.failures = 0
        self.journal: Journal | None = None
        self._settings = settings
        self._tell = tell
        self._todos: Todos = ()

    def adopt(self, plan: Plan, *, pinned: bool) -> None:
        self.plan, self.pinned, self.board.own_list = plan, pinned, ()
        if plan.tasks != self.tracker.tasks:
            self.tracker.replace_tasks(plan.tasks)
            self.board.replace(plan.tasks)
            self.board.position = self.tracker.position

    def announce(self, calls: Sequence[ToolCall], say: str) -> Sequence[ToolCall]:
        """Take note of a batch that is about to run. Returns those of its calls that do work."""
        self.board.ending = None
        self.board.hear(say)
        work = [call for call in calls if not self._keeps_list(call)]
        if work and len(work) < len(calls):
            # "Start task 2" and its first call often come together, and the brief must name task 2.
            expected = self._todos
            for call in takewhile(self._keeps_list, calls):
                if not adds_item(call.tool):
                    expected = list_after(expected, call.tool, call.args)
            if self.board.own_list:
                self._follow(expected)
        if work:
            self._consult(partial(self.tracker.announce, work, say))
        return work

    def record(self, batch: FinishedBatch) -> None:
        position, listed = batch.shown or self.board.position, False
        for call, result in zip(batch.calls, batch.results, strict=True):
            event = finish(call, result, self._settings.mistake_markers)
            self.failures += is_failure(event)
            if not self._keeps_list(call):
                self.board.record(event, position)
            elif event.reward >= 0:
                self._todos, listed = (
                    list_after(self._todos, call.tool, call.args, event.result),
                    True,
                )
        if listed or self.board.own_list:
            self._follow(self._todos)
        self._consult(partial(self.tracker.record, batch.calls, batch.results))

    def _keeps_list(self, call: ToolCall) -> bool:
        follows = self._settings.task_summary and not self.pinned
        return follows and is_todo_tool(call.tool, call.args)

    def _consult(self, step: Callable[..., Decision | None]) -> None:
        journal = self.journal
        decision = step(known=journal.known.popleft() if journal and journal.known else None)
        if journal:
            journal.positions.append(self.tracker.position)
        if not self.board.own_list:
            self.decision = decision
            left, self.board.position = self.board.position, self.tracker.position
            if left != self.board.position:
                self._tell(Move(left))

    def _follow(self, todos: Todos) -> None:
        board = self.board
        if not todos or todos == board.own_list:
            return
        left, before, earlier = board.position, board.tasks(), self.plan
        board.follow(todos)
        self.tracker.replace_tasks(())  # it goes on counting calls, and guesses no more
        self.plan = Plan(board.texts, Source.TODO_LIST)
        self.decision = Decision.naming(board.position, left, "the agent's todo list says so")
        if earlier is None or earlier.tasks != board.texts:
            self._tell(Move(left, new_plan=True))
        elif board.position != left or board.tasks()[left - 1] != before[left - 1]:
            self._tell(Move(left))
