"""pydantic-ai's messages, as `all_messages_json()` writes them."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import name_of, new_batch, records_of, result_text, text_of, tool_use
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult


class PydanticAi(Format):
    name = "pydantic-ai"

    def recognises(self, record: Record) -> bool:
        return record.get("kind") in ("request", "response") and "parts" in record

    def events(self, record: Record) -> Iterator[LogEvent]:
        reply = new_batch()
        for part in records_of(record["parts"]):
            kind = name_of(part.get("part_kind")).removeprefix("builtin-")
            call_id, content = name_of(part.get("tool_call_id")), part.get("content")
            if kind == "user-prompt":
                yield UserWords(text_of(content))
            elif kind == "text":
                yield AgentWords(text_of(content))
            elif kind == "tool-call":
                yield tool_use(call_id, part.get("tool_name"), part.get("args"), reply)
            elif kind in ("tool-return", "retry-prompt") and part.get("tool_name"):
                failed = kind == "retry-prompt" or part.get("outcome") not in (None, "success")
                yield ToolResult(result_text(content), failed, id=call_id)
