"""Evaluators that need no model: each reads the agent's calls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harness._util.wording import count, either
from harness.planning.clipping import one_line
from harness.planning.goals.judgement import Blocked, Judge, Judgement
from harness.planning.goals.transcript import TranscriptText, uses_in
from harness.planning.goals.verified import WorkingTree, verified
from harness.planning.model import Failure, Outcome
from harness.planning.todos import State, Todo, Todos, is_todo_tool, list_after
from harness.planning.tracking.calls import ToolUse

_NAMED_TODOS = 20
_NAME_CHARS = 160


def todo_list(uses: Sequence[ToolUse]) -> Todos:
    todos: Todos = ()
    for call, result in ((use.call, use.result) for use in uses):
        if is_todo_tool(call.tool, call.args) and not (result and result.error):
            todos = list_after(todos, call.tool, call.args, result.text if result else "")
    return todos


def _todos(uses: Sequence[ToolUse], tree: WorkingTree | None) -> Judgement:
    left = [todo for todo in todo_list(uses) if todo.state is not State.DONE]
    if not left:
        return Judgement(True)
    if doable := [todo for todo in left if not todo.blocked]:
        return Judgement(
            False,
            f"Your todo list has {count(len(doable), 'open item')}.\n"
            f"Finish each, or take it off the list if it no longer applies:{_lines(doable)}",
        )
    return Blocked(reason=f"The agent's list has only blocked items left:{_lines(left)}")


def _lines(todos: Sequence[Todo]) -> str:
    return "".join(f"\n- {one_line(todo.text, _NAME_CHARS)}" for todo in todos[:_NAMED_TODOS])


RULES: dict[str, Callable[[Sequence[ToolUse], WorkingTree | None], Judgement | Failure]] = {
    "todos": _todos,
    "verified": verified,
}


@dataclass(frozen=True)
class Rule(Judge):
    """An evaluator that needs no model.

    `todos` is met when the agent's own list has no open item. `verified` is met when a test, build
    or check has passed since the last change, and every one that failed has passed since.
    """

    name: str

    def __post_init__(self) -> None:
        if self.name not in RULES:
            raise ValueError(f"There is no rule {self.name!r}. Use {either(RULES)}.")

    def judge(self, condition: str, transcript: str) -> Judgement | Failure:
        if not isinstance(transcript, TranscriptText):
            detail = f"the {self.name} rule reads tool calls, so give the goal to a Turn"
            return Failure(Outcome.ERROR, detail)
        return RULES[self.name](uses_in(transcript.entries), None)
