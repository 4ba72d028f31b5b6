"""Where a conversation with tools first departs from the one that was recorded."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from harness.backends.cassettes.interaction import masked
from harness.backends.http import at, items

Body = Mapping[str, Any]
Ignored = Sequence[re.Pattern[str]]
_CONVERSATIONS = ("messages", "input", "contents")
_BEFORE_CHARS, _AFTER_CHARS = 30, 90


def nearest(recorded: Iterable[Body], wanted: Body, ignored: Ignored) -> Body:
    """The request that agrees with `wanted` for longest, and then is most like it in length."""
    messages = _messages(masked(wanted, ignored))

    def likeness(body: Body) -> tuple[int, bool, int]:
        others = _messages(masked(body, ignored))
        shared = _shared(others, messages)
        same_tools = bool(body.get("tools")) == bool(wanted.get("tools"))
        return shared, same_tools, -abs(len(others) - len(messages))

    return max(recorded, key=likeness)


def first_difference(old: Body, new: Body, ignored: Ignored) -> str:
    """As a clause. Empty if there is none."""
    old, new = masked(dict(old), ignored), masked(dict(new), ignored)
    before, now = _messages(old), _messages(new)
    place = _shared(before, now)
    if place < min(len(before), len(now)):
        name = f"message {place + 1}{_describe(now, place)}"
        return f"the conversation first differs at {name}. {_contrast(before[place], now[place])}"
    for tool, other in zip_longest(items(old, "tools"), items(new, "tools")):
        if tool != other:
            return f"the tool {_tool_name(other or tool)} has changed. {_contrast(tool, other)}"
    for name in {**old, **new}:
        if old.get(name) != new.get(name) and not (name in _CONVERSATIONS and before != now):
            return f"{name} has changed. {_contrast(old.get(name), new.get(name))}"
    if len(now) > place:
        return f"the recorded conversation ends before message {place + 1}{_describe(now, place)}"
    return f"the conversation now ends at message {place}, and went on" if before != now else ""


def _messages(body: Body) -> list[Any]:
    given: object = next((body[name] for name in _CONVERSATIONS if body.get(name)), [])
    return given if isinstance(given, list) else [{"role": "user", "content": given}]


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def _describe(messages: Sequence[object], place: int) -> str:
    message = messages[place]
    for part in (message, *items(message, "content")):
        if call_id := at(part, "tool_call_id") or at(part, "tool_use_id") or at(part, "call_id"):
            if at(part, "name") and at(part, "type"):  # the call itself
                break
            return f", the result of {_called(messages[:place], call_id)}"
    role = at(message, "role")
    return ", a tool's result" if role == "tool" else f", from the {role}" if role else ""


def _called(messages: Sequence[object], call_id: object) -> str:
    for message in reversed(messages):
        for part in (message, *items(message, "tool_calls"), *items(message, "content")):
            if call_id in (at(part, "id"), at(part, "call_id")):
                return _tool_name(part)
    return "a tool"


def _tool_name(tool: object) -> str:
    return str(at(tool, "function", "name") or at(tool, "name") or at(tool, "type"))


def _contrast(old: Any, new: Any) -> str:
    """The innermost values that differ, around the first character at which they do."""
    if isinstance(old, dict) and isinstance(new, dict):
        name = next((name for name in {**old, **new} if old.get(name) != new.get(name)), None)
        if name in old and name in new:
            return _contrast(old[name], new[name])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return _contrast(old[place := _shared(old, new)], new[place])
    texts = [
        (each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)).replace("\0", "…")
        for each in (old, new)
    ]
    start = max(_shared(*texts) - _BEFORE_CHARS, 0)
    end = start + _BEFORE_CHARS + _AFTER_CHARS
    shown = [f"{'…' * bool(start)}{text[start:end]}{'…' * (len(text) > end)}" for text in texts]
    return "Recorded: {!r}. Now: {!r}".format(*shown)
