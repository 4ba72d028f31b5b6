"""The `llm` policy: a model says, once per batch, which task the work belongs to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.planning.clipping import cut_middle, describe_call, one_line, room_in
from harness.planning.model import Failure, Model, Unreadable, ask
from harness.planning.parsing.replies import only, read_choice, read_field, spelled
from harness.planning.parsing.thinking import without_thinking
from harness.planning.prompts import BUILT_IN, Prompts, reply_schema
from harness.planning.prompts.track import CURRENT_OR_NEXT, WHICH_TASK
from harness.planning.tracking.calls import Event, ToolCall
from harness.planning.tracking.tracker import Decision, Progress

EARLIER_CALLS = 3
_LONG, _SAID, _SHORT = 400, 160, 120
_CALLS_SHOWN = 4
_NAME_WORDS, _NAME_BYTES = 6, 48
_STEPS = ("current", "next")
_NUMBERED = re.compile(r"(?:task |step )?(\d{1,4})(?: |$)")


@dataclass(frozen=True)
class LlmPolicy:
    model: Model
    prompts: Prompts = BUILT_IN

    def before(self, progress: Progress, calls: Sequence[ToolCall], say: str) -> Decision:
        if self.prompts.form_for("track", self.model) == 1:
            return self._ask_if_next(progress, calls, say)
        if progress.replaying or len(progress.tasks) == 1 or not calls:
            return Decision(False, "hold_unasked", "there is nothing to ask the model")
        return self._ask_which(progress, calls, say)

    def after(self, progress: Progress, events: Sequence[Event]) -> None:
        return None

    def _ask_which(self, progress: Progress, calls: Sequence[ToolCall], say: str) -> Decision:
        tasks, here = progress.tasks, progress.position
        message = cut_middle(_question(tasks, calls, say), room_in(self.model))
        prompt = self.prompts.fill(WHICH_TASK, message)
        # Small local models need the list. Hosted services limit how many schemas they compile.
        if getattr(self.model, "local", False) or self.prompts.edition_for(self.model) < 3:
            schema = reply_schema("task", {"type": "string", "enum": short_names(tasks)})
            prompt = replace(prompt, schema=schema)
        answer = ask(self.model, prompt, lambda text: read_task(text, tasks))
        if isinstance(answer, int):
            return Decision.naming(answer, here, f"the model says this is task {answer}")
        if isinstance(answer, Failure):
            return replace(_step(answer, here), to=here)
        return _step(answer, here)

    def _ask_if_next(self, progress: Progress, calls: Sequence[ToolCall], say: str) -> Decision:
        if not progress.may_move:
            return Decision(False, "hold", "the model was not asked, as no move is allowed")
        message = cut_middle(_situation(progress, calls, say), room_in(self.model))
        prompt = self.prompts.fill(CURRENT_OR_NEXT, message)
        answer = ask(self.model, prompt, _read_step)
        return _step(answer, progress.position)


def short_names(tasks: Sequence[str]) -> list[str]:
    """The answer that names each task: its first words, and its number if another shares them."""
    openings = [_opening(task) for task in tasks]
    keys = [spelled(opening) for opening in openings]
    return [
        opening if key and key not in _STEPS and keys.count(key) == 1 else f"{number}. {opening}"
        for number, (opening, key) in enumerate(zip(openings, keys, strict=True), 1)
    ]


def read_task(text: str, tasks: Sequence[str]) -> int | str:
    """The number of the task that a reply names by words or by number, or "current" or "next"."""
    try:
        said = spelled(str(read_field(text, "task")))
    except Unreadable:
        said = spelled(without_thinking(text))  # such as a whole task, with no JSON around it
    for names in (short_names(tasks), tasks):
        if found := {n for n, name in enumerate(names, 1) if spelled(name) == said}:
            return only(found, "one task")
    openers = {n for n, task in enumerate(tasks, 1) if f"{spelled(task)} ".startswith(f"{said} ")}
    numbered = _NUMBERED.match(said)
    if numbered and (numbered[0] == said or not openers) and 1 <= int(numbered[1]) <= len(tasks):
        return int(numbered[1])
    if openers and said not in _STEPS:
        return only(openers, "one task")
    try:
        return _read_step(text)
    except Unreadable:
        raise Unreadable("the reply names no task of the plan") from None


def _opening(task: str) -> str:
    """Short enough for a reply of a few tokens. Some services refuse an enum with these marks."""
    words = task[:_LONG].replace('"', "").replace("\\", " ").split()[:_NAME_WORDS]
    while len(words) > 1 and len(" ".join(words).encode(errors="ignore")) > _NAME_BYTES:
        words.pop()
    return " ".join(words).encode(errors="ignore")[:_NAME_BYTES].decode(errors="ignore")


def _question(tasks: Sequence[str], calls: Sequence[ToolCall], say: str) -> str:
    """The plan comes first, so that a server can reuse it from one batch to the next."""
    lines = ["Plan:", *(f"{n}. {one_line(task, _LONG)}" for n, task in enumerate(tasks, 1)), ""]
    if say.strip():
        lines.append(f"Agent says: {one_line(say, _SAID)}")
    lines += [f"Call: {describe_call(call, _SHORT)}" for call in calls[:_CALLS_SHOWN]]
    return "\n".join([*lines, "Which task is this call part of?"])


def _read_step(text: str) -> str:
    return read_choice(text, "task", _STEPS)


def _step(answer: str | Failure, here: int) -> Decision:
    if isinstance(answer, Failure):
        return Decision(False, "hold_unreadable", f"no usable answer ({answer})", answer)
    if answer == "next":
        return Decision(True, "advance", f"the model says task {here + 1} begins")
    return Decision(False, "hold", f"the model says task {here} goes on")


def _situation(progress: Progress, calls: Sequence[ToolCall], say: str) -> str:
    """What changes least comes first, so that a server can reuse the prefix."""
    lines = [f"Request: {one_line(progress.request, _LONG)}"] if progress.request else []
    lines.append("Plan: " + "; ".join(one_line(task, _LONG) for task in progress.tasks))
    lines.append(f"Current task: {one_line(progress.tasks[progress.position - 1], _LONG)}")
    lines.append(f"Next task: {one_line(progress.tasks[progress.position], _LONG)}")
    for event in list(progress.recent)[-EARLIER_CALLS:]:
        outcome = ("failed: " if event.reward < 0 else "") + one_line(event.result, _SHORT)
        lines.append(f"Earlier call: {describe_call(event.call, _SHORT)} -> {outcome}".rstrip())
    if say.strip():
        lines.append(f"Agent says: {one_line(say, _LONG)}")
    lines += [f"New call: {describe_call(call, _LONG)}" for call in calls]
    return "\n".join(lines)
