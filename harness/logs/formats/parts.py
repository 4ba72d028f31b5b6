"""Messages with a role and `parts`: OpenTelemetry's GenAI conventions, and Google's Gemini API."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import (
    first_of,
    new_batch,
    record_of,
    records_of,
    result_of,
    text_of,
    tool_use,
)
from harness.logs.events import AgentWords, HostWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.chat import role_of
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult, ToolUse

# Google's ADK shows an agent the work of the others in the user's role.
_OTHER_AGENTS = ("For context:\n[", "For context: below is a transcript of what another agent")


class PartsMessages(Format):
    name = "genai-messages"

    def recognises(self, record: Record) -> bool:
        message = record_of(record.get("content")) or record  # a candidate, or an ADK event
        return isinstance(message.get("parts"), list) and bool(role_of(message))

    def events(self, record: Record) -> Iterator[LogEvent]:
        message = record_of(record.get("content")) or record
        parts, role = records_of(message["parts"]), role_of(message)
        text = text_of([p.get("content", p) if p.get("type") == "text" else p for p in parts])
        results = [result for part in parts if (result := part_result(part))]
        if role == "assistant":
            yield AgentWords(text)
            reply = new_batch()
            yield from (call for part in parts if (call := _call(part, reply)))
        yield from results
        if role == "user":
            yield HostWords(text) if text.startswith(_OTHER_AGENTS) else UserWords(text)
        elif role == "tool" and not results:
            yield result_of(message.get("tool_call_id"), text)


def _call(part: Record, reply: object) -> ToolUse | None:
    call = record_of(first_of(part, "functionCall", "function_call"))
    if not (call := part if part.get("type") == "tool_call" else call):
        return None
    return tool_use(call.get("id"), call.get("name"), first_of(call, "arguments", "args"), reply)


def part_result(part: Record) -> ToolResult | None:
    if part.get("type") == "tool_call_response":
        return result_of(part.get("id"), first_of(part, "response", "result"))
    if not (answer := record_of(first_of(part, "functionResponse", "function_response"))):
        return None
    response = record_of(answer.get("response"))
    content = first_of(response, "output", "error", "result") if len(response) == 1 else None
    return result_of(
        answer.get("id"), response if content is None else content, "error" in response
    )
