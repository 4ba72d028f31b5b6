"""Making a log's text fit to keep: secrets replaced first, and then clipped."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, replace
from typing import Any

from harness.logs.events import AgentWords, Grade, HostWords, LogEvent, UserWords
from harness.planning.todos import is_todo_tool
from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse
from harness.scrub import hide_named, scrub_text

DEFAULT_CLIP = 1000
_REQUEST_CLIPS = 8  # a request may be this many times as long as a result
_ARGUMENT_CLIPS = 4  # and so may a call's arguments, all together
_GOAL_CLIPS = 16  # and a benchmark's goal, which may hold a policy
_MAX_DEPTH = 8
_NAME_LENGTH = 200
_ITEM_COST = 10
_SPACE = re.compile(r"\s")


@dataclass(frozen=True)
class LogRedactor:
    clip: int = DEFAULT_CLIP
    scrub: bool = True

    def event(self, event: LogEvent) -> LogEvent:
        match event:
            case UserWords():
                return replace(event, text=self.request(event.text))
            case HostWords():
                return HostWords(event.text[:_NAME_LENGTH])  # it is never written
            case Grade():
                return replace(event, goal=self.text(event.goal, self.clip * _GOAL_CLIPS))
            case AgentWords():
                return AgentWords(self.text(event.text, self.clip))
            case ToolResult():
                return replace(event, result=self.text(event.text, self.clip))
            case ToolUse(call=call) if not is_todo_tool(call.tool, call.args):
                args = self._value(call.args, [self.clip * _ARGUMENT_CLIPS], 0)
                tool = self.text(call.tool.strip(), _NAME_LENGTH) or "unknown"
                return replace(event, call=ToolCall(tool, args, call.id))
        return event

    def request(self, text: str) -> str:
        return self.text(text, self.clip * _REQUEST_CLIPS)

    def text(self, text: str, limit: int) -> str:
        # Scrubbing stops at a space past the limit, so no secret is cut before it is recognised.
        space = _SPACE.search(text, limit + _NAME_LENGTH)
        head = text[: space.start()] if space else text
        head = scrub_text(head) if self.scrub else head
        return head[:limit] + "…" if space or len(head) > limit else head

    def _value(self, value: Any, room: list[int], depth: int) -> Any:
        """`room` holds the characters that are left for the whole call."""
        room[0] -= _ITEM_COST
        if isinstance(value, str):
            text = self.text(value, min(self.clip, max(room[0], _NAME_LENGTH)))
            room[0] -= len(text)
            return text
        if isinstance(value, float) and not math.isfinite(value):
            return str(value)
        if not isinstance(value, dict | list):
            return value
        if depth == _MAX_DEPTH:
            return "…"
        value = hide_named(value) if self.scrub else value
        kept: dict[str, Any] = {}
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            # A call's first few arguments stay, however long the ones before them are.
            if room[0] <= 0 and (depth or len(kept) >= _MAX_DEPTH):
                kept["…"] = "…"
                break
            name = self.text(_well_formed(str(key)), _NAME_LENGTH)
            room[0] -= len(name)
            kept[name] = self._value(item, room, depth + 1)
        return kept if isinstance(value, dict) else list(kept.values())


def _well_formed(text: str) -> str:
    """Without lone surrogates, which could make two keys the same once they are written."""
    return text.encode(errors="replace").decode()
