"""Evaluators that need no model: each reads the agent's calls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from harness._util.wording import count, either, listed
from harness.planning.clipping import one_line
from harness.planning.goals.changes import FileChange, effects
from harness.planning.goals.judgement import Judge, Judgement
from harness.planning.goals.transcript import Entry, TranscriptText, uses_in
from harness.planning.model import Failure, Outcome
from harness.planning.todos import State, Todos, is_todo_tool, list_after

_NAMED_TODOS = 20
_NAMED_FILES = 5
_CHANGES_READ = 50
_NAME_CHARS = 160


def _todos(entries: Sequence[Entry]) -> Judgement:
    todos: Todos = ()
    for call, result in ((use.call, use.result) for use in uses_in(entries)):
        if is_todo_tool(call.tool, call.args) and not (result and result.error):
            todos = list_after(todos, call.tool, call.args, result.text if result else "")
    left = [one_line(todo.text, _NAME_CHARS) for todo in todos if todo.state is not State.DONE]
    if not left:
        return Judgement(True)
    lines = "".join(f"\n- {text}" for text in left[:_NAMED_TODOS])
    return Judgement(
        False,
        f"Your todo list has {count(len(left), 'open item')}.\n"
        f"Finish each, or take it off the list if it no longer applies:{lines}",
    )


def _verified(entries: Sequence[Entry]) -> Judgement:
    changed: dict[str, None] = {}
    latest_first = reversed(uses_in(entries))
    found = (effect for entry in latest_first for effect in reversed(effects(entry)))
    for effect in islice(found, _CHANGES_READ):
        if isinstance(effect, FileChange):
            changed[one_line("/".join(effect.what.split("/")[-3:]), _NAME_CHARS)] = None
        elif effect.passed:
            break
        else:
            command = one_line(effect.command, _NAME_CHARS)
            cure = "Run it again." if changed else "Fix that, and run it again."
            return Judgement(False, f"The last test, build or check failed: `{command}`. {cure}")
    if not changed:
        return Judgement(True)
    names = listed([*changed][:_NAMED_FILES] + ["others"] * (len(changed) > _NAMED_FILES))
    return Judgement(
        False, f"No test, build or check has passed since you changed {names}. Run one."
    )


RULES: dict[str, Callable[[Sequence[Entry]], Judgement]] = {"todos": _todos, "verified": _verified}


def changed_files(entries: Sequence[Entry]) -> bool:
    found = (effect for entry in uses_in(entries) for effect in effects(entry))
    return any(isinstance(effect, FileChange) for effect in found)


@dataclass(frozen=True)
class Rule(Judge):
    """An evaluator that needs no model.

    `todos` is met when the agent's own list has no open item. `verified` is met when the last test,
    build or check passed, and no file has changed since.
    """

    name: str

    def __post_init__(self) -> None:
        if self.name not in RULES:
            raise ValueError(f"There is no rule {self.name!r}. Use {either(RULES)}.")

    def judge(self, condition: str, transcript: str) -> Judgement | Failure:
        if not isinstance(transcript, TranscriptText):
            detail = f"the {self.name} rule reads tool calls, so give the goal to a Turn"
            return Failure(Outcome.ERROR, detail)
        return RULES[self.name](transcript.entries)
