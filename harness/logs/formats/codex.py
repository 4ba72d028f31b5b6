"""Codex's rollouts: Responses items, each in a `payload` or, in early versions, bare."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from harness.logs.content import clock_in, name_of, record_of, records_of, tool_use
from harness.logs.events import HostWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.codex_scripts import calls_in, without
from harness.logs.formats.responses import ResponsesItems
from harness.logs.records import Record
from harness.logs.rewinds import Turns
from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse

_EARLY_HEADER = {"id", "timestamp", "instructions"}
_TASK_STARTS = ("task_started", "turn_started")
_TASK_ENDS = ("task_complete", "turn_complete", "turn_aborted", "thread_rolled_back")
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
        self._calls: dict[str | None, int] = {}  # how many each script makes
        self._turns = Turns()
        self._in_task = self._working = False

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
            self.session = name_of(item.get("forked_from_id") or item.get("id"))
        if "payload" in record and record["type"] != "response_item":
            yield from self._notice(item)
            return
        yield from clock_in(record)
        for event in self._items.events(item):
            if isinstance(event, UserWords) or (isinstance(event, HostWords) and _has_image(item)):
                yield self._turns.begin()
            self._working |= self._in_task and isinstance(event, ToolUse)
            match event:
                case UserWords() if self._sub_agent:
                    self.remarks.add("it is a sub-agent's, so its prompts are not requests")
                    yield HostWords(event.text)
                case UserWords():
                    yield replace(event, midway=self._working)
                case ToolUse(call=ToolCall(tool="exec", args=str(script))):
                    yield from self._script(event, script)
                case ToolResult():
                    yield from self._result(event)
                case _:
                    yield event

    def _notice(self, item: Record) -> Iterator[LogEvent]:
        kind = item.get("type")
        if kind == "thread_rolled_back" and isinstance(turns := item.get("num_turns"), int):
            yield self._turns.undo(turns)
        if kind in (*_TASK_STARTS, *_TASK_ENDS):
            self._in_task, self._working = kind in _TASK_STARTS, False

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
        if work and all(each.args is not None for each in work):
            self._calls[use.call.id] = len(work)
            yield from (tool_use(use.call.id, each.tool, each.args, use.batch) for each in work)
        elif work or not plans:
            yield replace(use, call=replace(use.call, args=without(script, plans)))

    def _result(self, result: ToolResult) -> Iterator[LogEvent]:
        """The calls of one script share its result."""
        marks = self._marks.pop(result.id, ())
        stopped = result.text.startswith(_SCRIPT_FAILED)
        if result.text.startswith("Script "):
            result = replace(result, error=stopped or _EXIT_CODE.search(result.text) is not None)
        yield from [result] * self._calls.pop(result.id, 1)
        yield from () if stopped else marks


def _has_image(message: Record) -> bool:
    return any(part.get("type") == "input_image" for part in records_of(message.get("content")))
