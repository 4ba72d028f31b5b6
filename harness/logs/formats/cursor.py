"""Cursor's agent transcripts, which hold no results, and the calls in its CLI's stream-json."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import name_of, record_of, result_text, text_of, tool_use
from harness.logs.events import HostWords, LogEvent
from harness.logs.formats.base import Format
from harness.logs.formats.chat import message_events, role_of, tool_results
from harness.logs.hosts import inside, user_message
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult, ToolUse


class Cursor(Format):
    name = "cursor"

    def recognises(self, record: Record) -> bool:
        if record.get("type") == "tool_call":
            return "tool_call" in record and "subtype" in record
        return "role" in record and "content" in record_of(record.get("message"))

    def events(self, record: Record) -> Iterator[LogEvent]:
        message = record_of(record.get("message"))
        content = message.get("content")
        if "tool_call" in record:
            yield from _streamed_call(record) if record.get("subtype") == "completed" else ()
        elif role_of(record) != "user" or any(tool_results(content)):
            yield from message_events(role_of(record), message) if role_of(record) else ()
        elif self.path.parent.name == "subagents":
            yield HostWords(text_of(content))
        else:
            yield from user_message(inside("user_query", text_of(content)) or content)


def _streamed_call(record: Record) -> Iterator[ToolUse]:
    for kind, value in record_of(record["tool_call"]).items():
        if call := record_of(value):
            outcome = record_of(call.get("result"))
            text = result_text(outcome.get("success", outcome or None))
            result = ToolResult(text, bool(outcome) and "success" not in outcome)
            tool = name_of(call.get("name")) or kind.removesuffix("ToolCall")
            args = call.get("args", call.get("arguments"))
            yield tool_use("", tool, args, result=result)
