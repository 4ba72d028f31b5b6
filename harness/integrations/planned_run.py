"""One run of an agent, in any framework.

Two rules keep the framework in charge. The turn is told only what the agent's model was sent,
after every filter and redaction. And only a stop that the model itself chose is held to the goal.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import TypeVar

from harness.integrations.base_planning import BasePlanning
from harness.integrations.items import Item, Words
from harness.integrations.steering import Notes, place_after
from harness.planning.approval import PlanRejected
from harness.planning.batches import FinishedBatch
from harness.planning.goals.hook import StopDecision
from harness.planning.goals.reminder import is_reminder
from harness.planning.questions import only_asks
from harness.planning.routing.kinds import Kind
from harness.planning.task_states import TurnEnding
from harness.planning.tracking.actions import Action, action_of
from harness.planning.tracking.calls import ToolCall, ToolResult, infer_reward
from harness.planning.turn import PLAN_REJECTED, Turn

Message = TypeVar("Message")

NOT_SHOWN = "(The agent's model was not shown this result.)"
EDITED = {"note": "A person replaced this call's arguments."}
_AGAIN = "#again-"
_LOOKS = (Action.SEARCH, Action.READ, Action.FETCH)


class PlannedRun:
    def __init__(self, planning: BasePlanning, turn: Turn | None = None) -> None:
        self.planning = planning
        self.turn = planning.turn = turn
        """None until the run reaches the agent's model."""
        self._notes: Notes = turn.metadata.setdefault("notes", {}) if turn else {}
        self._place = ""
        self.edited: set[str] = set()
        """The ids of calls that a person edited, which the conversation still shows unedited."""

    def new_turn(self, shown: Iterable[Item]) -> Turn:
        """A turn for this conversation, with its plan made but not yet approved."""
        notes = self._notes.values()
        said = (item for item in shown if isinstance(item, Words) and item.text not in notes)
        turn = self.planning.new_turn(item for item in said if not is_reminder(item.text))
        with self.planning.usage.counting():
            _ = turn.tasks
        return turn

    def open(self, turn: Turn) -> None:
        self.turn = self.planning.turn = turn
        turn.metadata["notes"] = self._notes
        if turn.open().reply == PLAN_REJECTED:
            turn.close()
            raise PlanRejected(PLAN_REJECTED)

    def read_request(self, shown: Sequence[Item], stored: Iterable[Item] = ()) -> None:
        """Take in what the model is sent. `stored` may have results that were kept from it."""
        if self.turn is None:
            self.open(self.new_turn(shown))
        else:
            self._catch_up(shown, stored)

    def steered(
        self,
        messages: Sequence[Message],
        read: Callable[[Message], Iterable[Item]],
        write: Callable[[str], Message],
        *,
        news: bool = True,
    ) -> list[Message]:
        """The messages with the notes so far and, with `news`, any new one at the end."""
        if not self.planning.steer or not messages:
            return list(messages)
        items = [list(read(message)) for message in messages]
        places = list(accumulate(items, place_after, initial=""))[1:]
        self._place, notes = places[-1], self._notes
        if not notes:
            notes.update(self.planning.earlier_notes.find(places))
        if news and self.turn and self._place not in notes:
            # A service that keeps the conversation itself is sent results with no calls.
            whole = any(isinstance(item, ToolCall) for each in items for item in each)
            self._add_note(self.turn, places if whole else None)
        steered, left = [], dict(notes)
        for message, place in zip(messages, places, strict=True):
            steered += [message, write(left.pop(place))] if place in left else [message]
        return steered

    def read_reply(self, reply: Sequence[Item]) -> None:
        """Take in the model's reply, so that the conversation's next run finds these notes."""
        if self._notes and self._place:
            self.planning.earlier_notes.keep(place_after(self._place, reply), self._notes)

    def announce(self, calls: Sequence[ToolCall], say: str) -> None:
        """Some servers give several calls one id, or none. Their results then come in order."""
        if self.turn and calls:
            with self.planning.usage.counting():
                self.turn.before_batch(_with_distinct_ids(calls), say)

    def wants_to_stop(self, words: str, stored: Iterable[Item] = ()) -> StopDecision:
        """Call only when the model has chosen to stop."""
        if self.turn is None:
            return StopDecision(block=False)
        self._catch_up((), stored)
        _release_unless_a_job(self.turn)
        with self.planning.usage.counting():
            return self.turn.wants_to_stop(words)

    def close(self, ending: TurnEnding | None = None, stored: Iterable[Item] = ()) -> None:
        if self.turn:
            self._catch_up((), stored)
            _release_unless_a_job(self.turn)
            self.planning.turn = self.turn
            self.turn.close(ending)

    def _add_note(self, turn: Turn, places: Sequence[str] | None) -> None:
        """The whole plan is given again if its note is gone, as when the history is summarised."""
        given = turn.metadata.get("plan_place")
        gone = places is not None and given not in places
        if note := turn.summarizer.focus_prompt(force=gone):
            self._notes[self._place] = note
            if gone or given is None:
                turn.metadata["plan_place"] = self._place

    def _catch_up(self, shown: Sequence[Item], stored: Iterable[Item]) -> None:
        if (turn := self.turn) is None or not turn.running:
            return
        calls, results = _latest(shown)
        calls |= {c.id: replace(c, args=EDITED) for c in turn.running if c.id in self.edited}
        now = [calls.get(call.id, call) for call in turn.running]
        if now != list(turn.running):  # a person or a filter has changed a call
            self.announce(now, "")
        kept = {name: _without_text(result) for name, result in _latest(stored)[1].items()}
        for call in turn.running:
            if result := results.get(call.id) or kept.get(call.id):
                turn.after_call(replace(result, id=call.id))


def _release_unless_a_job(turn: Turn) -> None:
    """A question or a remark is held to the agent's goal only if it led to work all the same."""
    request, route = turn.summarizer.request, turn.summarizer.route
    batches = (event for event in turn.events if isinstance(event, FinishedBatch))
    actions = {action_of(call) for batch in batches for call in batch.calls}
    if only_asks(request, route):
        held = Action.EDIT in actions
    elif request and route.kind is Kind.STATEMENT:
        held = bool(actions.difference(_LOOKS))
    else:
        held = not route.refused
    if not held:
        turn.goal = None


def _with_distinct_ids(calls: Sequence[ToolCall]) -> list[ToolCall]:
    seen: Counter[str | None] = Counter()
    distinct = []
    for call in calls:
        distinct.append(replace(call, id=_numbered(call.id, seen[call.id])))
        seen[call.id] += 1
    return distinct


def _numbered(call_id: str | None, earlier: int) -> str:
    return f"{call_id}{_AGAIN}{earlier}" if earlier else str(call_id)


def _latest(
    items: Iterable[Item],
) -> tuple[dict[str | None, ToolCall], dict[str | None, ToolResult]]:
    """The calls and results by their distinct ids. Of an id that is used again, the latest use."""
    calls: defaultdict[str | None, list[ToolCall]] = defaultdict(list)
    results: defaultdict[str | None, list[ToolResult]] = defaultdict(list)
    for item in items:
        if isinstance(item, ToolResult):
            results[item.id].append(item)
        elif isinstance(item, ToolCall):
            if results.pop(item.id, None):
                calls[item.id] = []
            calls[item.id].append(item)
    return (
        {call.id: call for same in calls.values() for call in _with_distinct_ids(same)},
        {_numbered(r.id, n): r for same in results.values() for n, r in enumerate(same)},
    )


def _without_text(result: ToolResult) -> ToolResult:
    return ToolResult(NOT_SHOWN, error=infer_reward(result) < 1)
