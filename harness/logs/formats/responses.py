"""The items of OpenAI's Responses API: a request's `input`, a reply's `output`, or a run's list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import (
    first_of,
    is_failure,
    name_of,
    new_batch,
    record_of,
    result_of,
    result_text,
    text_of,
    tool_use,
)
from harness.logs.events import AgentWords, LogEvent, Start, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.chat import tool_results, tool_uses
from harness.logs.hosts import user_message
from harness.logs.records import Record, parse_json
from harness.planning.tracking.calls import ToolResult, ToolUse

_EXIT_CODE = re.compile(r"^(?:Exit code:|Process exited with code) (-?\d{1,9})", re.MULTILINE)
# OpenAI runs these tools itself, so the call's item holds the result too.
_HOSTED = ("web_search", "file_search", "code_interpreter", "image_generation", "mcp")
_OWN = ("function", "custom_tool", "local_shell", "shell", "apply_patch", "computer", "tool_search")
_CALLS = tuple(f"{kind}_call" for kind in _OWN + _HOSTED)
_OUTPUTS = (*(f"{kind}_call_output" for kind in _OWN), "function_call_result", "tool_search_output")


class ResponsesItems(Format):
    name = "openai-responses"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._reply = new_batch()  # calls with nothing between them were issued together

    def recognises(self, record: Record) -> bool:
        if record.get("type") == "message":  # Anthropic's replies have this type too
            content = record.get("content")
            blocks = any(tool_uses(content, None)) or any(tool_results(content))
            others = blocks or "stop_reason" in record or "tool_calls" in record
            return "role" in record and not others
        return record.get("type") in _CALLS or record.get("type") in _OUTPUTS

    def envelope(self, record: Record) -> Iterator[LogEvent]:
        if "model" in record and isinstance(record.get("input"), str):
            yield from (Start(), UserWords(record["input"].strip()))

    def events(self, record: Record) -> Iterator[LogEvent]:
        kind = name_of(record.get("type"))
        call_id = name_of(first_of(record, "call_id", "callId", "id"))
        if kind in _CALLS:
            yield _call(call_id, kind.removesuffix("_call"), record, self._reply)
            return
        self._reply = new_batch()
        if kind in _OUTPUTS:
            yield _result(call_id, record)
        elif record.get("role") == "user":
            yield from user_message(record.get("content"))
        elif record.get("role") == "assistant":
            yield AgentWords(text_of(record.get("content")))


def _call(call_id: str, kind: str, item: Record, reply: object) -> ToolUse:
    args = first_of(item, "arguments", "input", "action", "operation", "queries", "code")
    call = tool_use(call_id, name_of(item.get("name")) or kind, args, reply)
    if kind in _HOSTED:
        output = first_of(item, "error", "output", "outputs", "results")
        call.result = result_of(
            call_id, output, item.get("error") or item.get("status") == "failed"
        )
    return call


def _result(call_id: str, item: Record) -> ToolResult:
    output = item.get("output")
    text = result_text([output] if record_of(output).get("type") == "text" else output)
    wrapper = record_of(parse_json(text)) if text.startswith('{"output"') else {}
    if "metadata" in wrapper:
        code = record_of(wrapper["metadata"]).get("exit_code")
        return ToolResult(result_text(wrapper["output"]), is_failure(code), id=call_id)
    # Only the header counts: the command's own output may speak of exit codes too.
    found = _EXIT_CODE.search(text[:2000].partition("Output:")[0])
    return result_of(call_id, text, (found and int(found[1])) or item.get("status") == "failed")
