"""Codex's rollouts: Responses items, each in a `payload` or, in early versions, bare."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from harness.logs.content import record_of, tool_use
from harness.logs.events import HostWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.codex_scripts import calls_in, without
from harness.logs.formats.responses import ResponsesItems
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse

_EARLY_HEADER = {"id", "timestamp", "instructions"}
_SCRIPT_FAILED = ("Script failed", "Script terminated")
_EXIT_CODE = re.compile(r'"exit_code": ?-?[1-9]')


class Codex(Format):
    name = "codex"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._items = ResponsesItems(path)
        self._bare = False
        self._sub_agent: bool | None = None  # a fork goes on with its parent's header
        self._marks: dict[str | None, list[ToolUse]] = {}  # made if their script ends well

    def recognises(self, record: Record) -> bool:
        if "payload" in record:
            return record.get("type") in ("response_item", "session_meta", "event_msg")
        self._bare = self._bare or "record_type" in record or record.keys() >= _EARLY_HEADER
        return self._bare

    def events(self, record: Record) -> Iterator[LogEvent]:
        item = record_of(record.get("payload", record))
        if record.get("type") == "session_meta" and self._sub_agent is None:
            source = record_of(item.get("source"))
            self._sub_agent = "subagent" in source or item.get("thread_source") == "subagent"
        if "payload" in record and record["type"] != "response_item":
            return
        for event in self._items.events(item):
            match event:
                case UserWords() if self._sub_agent:
                    self.remarks.add("it is a sub-agent's, so its prompts are not requests")
                    yield HostWords(event.text)
                case ToolUse(call=ToolCall(tool="exec", args=str(script))):
                    yield from self._script(event, script)
                case ToolResult() if event.text.startswith("Script "):
                    yield from self._script_result(event)
                case ToolResult():
                    yield from (event, *self._marks.pop(event.id, ()))
                case _:
                    yield event

    def _script(self, use: ToolUse, script: str) -> Iterator[LogEvent]:
        """In code mode, the model calls its tools from JavaScript, `update_plan` among them."""
        found = calls_in(script)
        plans = [each for each in found if each.tool == "update_plan"]
        work = [each for each in found if each.tool != "update_plan"]
        for plan in plans:
            mark = tool_use("", plan.tool, plan.args, result=ToolResult())
            if work and plan.start < work[0].start:
                yield mark
            else:
                self._marks.setdefault(use.call.id, []).append(mark)
        if len(work) == 1 and work[0].args is not None:
            yield tool_use(use.call.id, work[0].tool, work[0].args, use.batch)
        elif work or not plans:
            yield replace(use, call=replace(use.call, args=without(script, plans)))

    def _script_result(self, result: ToolResult) -> Iterator[LogEvent]:
        marks = self._marks.pop(result.id, ())
        stopped = result.text.startswith(_SCRIPT_FAILED)
        yield replace(result, error=stopped or _EXIT_CODE.search(result.text) is not None)
        yield from () if stopped else marks
