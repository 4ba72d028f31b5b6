"""What `codex exec --json` prints. It leaves out the prompt."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import (
    first_of,
    is_failure,
    name_of,
    record_of,
    result_text,
    text_of,
    tool_use,
)
from harness.logs.events import AgentWords, LogEvent, Start
from harness.logs.formats.base import Format
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult

# For each type of item that is a call, the fields that are its arguments.
_CALLS = {
    "command_execution": ("command",),
    "file_change": ("changes",),
    "web_search": ("query",),
    "collab_tool_call": ("prompt",),
    "mcp_tool_call": (),
}


class CodexExec(Format):
    name = "codex-exec"

    def recognises(self, record: Record) -> bool:
        kinds = ("item.started", "item.updated", "item.completed")
        return record.get("type") == "thread.started" or record.get("type") in kinds

    def events(self, record: Record) -> Iterator[LogEvent]:
        item = record_of(record.get("item"))
        kind = name_of(first_of(item, "type", "item_type"))
        if record["type"] == "thread.started":
            yield Start()
        elif kind == "todo_list":
            plan = {"plan": item.get("items")}
            yield tool_use("", "update_plan", plan, result=ToolResult())
        elif record["type"] != "item.completed":
            return
        elif kind in ("agent_message", "assistant_message"):
            yield AgentWords(text_of(item))
        elif kind in _CALLS:
            args = item.get("arguments") or {key: item[key] for key in _CALLS[kind] if key in item}
            tool = name_of(item.get("tool")) or kind
            yield tool_use("", tool, args, result=_result(item))


def _result(item: Record) -> ToolResult:
    answer = record_of(first_of(item, "error", "result"))
    output = item.get("aggregated_output") or first_of(answer, "message", "content")
    failed = item.get("status") in ("failed", "declined") or is_failure(item.get("exit_code"))
    return ToolResult(result_text(output), failed)
