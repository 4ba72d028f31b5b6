"""Gemini CLI's sessions, as JSON or JSON Lines, and its `--output-format stream-json`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import (
    clock_in,
    name_of,
    record_of,
    records_of,
    result_text,
    text_of,
    tool_use,
)
from harness.logs.events import AgentWords, HostWords, LogEvent
from harness.logs.formats.base import Format
from harness.logs.formats.parts import part_result
from harness.logs.hosts import user_message
from harness.logs.records import Record
from harness.logs.rewinds import Turns
from harness.planning.goals.reminder import is_reminder
from harness.planning.tracking.calls import ToolResult

_ATTACHED_FILES = "--- Content from referenced files ---"
_HOST_OPENINGS = ("System: ", "This is the Gemini CLI. We are setting up", "Please continue.")
_EXIT_CODE = re.compile(r"^Exit Code: -?[1-9]", re.MULTILINE)


class GeminiCli(Format):
    name = "gemini-cli"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._seen: set[int] = set()  # a message is written again whenever it changes
        self._sub_agent = False
        self._turns = Turns()
        self._streamed: list[str] | None = None  # the answer so far, in stream-json

    def recognises(self, record: Record) -> bool:
        kind = record.get("type")
        if kind == "init" and "session_id" in record:
            self._streamed = []
        return (
            kind == "gemini"
            or (kind == "user" and "timestamp" in record and "content" in record)
            or ("projectHash" in record and "messages" not in record)
            or not record.keys().isdisjoint(("$set", "$patch", "$rewindTo"))
            or self._streamed is not None
        )

    def envelope(self, record: Record) -> tuple[()]:
        if "projectHash" in record:
            self._sub_agent = record.get("kind") == "subagent"
            self.session = name_of(record.get("sessionId"))
        return ()

    def events(self, record: Record) -> Iterator[LogEvent]:
        if self._streamed is not None:
            yield from _stream_events(record, self._streamed)
            return
        self.envelope(record)  # in JSON Lines, the header is a record like any other
        if "$rewindTo" in record:
            yield self._turns.undo_from(name_of(record["$rewindTo"]))
        patch = record_of(record.get("$patch"))
        restated = records_of(record_of(record.get("$set")).get("messages"))
        for message in (record, *restated, patch, *records_of(patch.get("updates"))):
            yield from self._message(message)

    def _message(self, message: Record) -> Iterator[LogEvent]:
        kind, key = message.get("type"), name_of(message.get("id"))
        if kind and key and self._is_new("message", key):
            yield self._turns.begin(key)
        sent = text_of(message.get("content")).partition(_ATTACHED_FILES)[0].strip()
        # A hook's reminder is logged with the display text of the request that it follows.
        text = sent if is_reminder(sent) else text_of(message.get("displayContent")) or sent
        if kind == "gemini" and text and self._is_new("words", key):
            yield AgentWords(text)
        elif kind == "user" and text and self._is_new("words", key):
            hosts = self._sub_agent or text.startswith(_HOST_OPENINGS)
            yield from [HostWords(text)] if hosts else user_message(text)
        for call in records_of(message.get("toolCalls")):
            call_id = name_of(call.get("id"))
            if self._is_new("call", call_id and key + call_id) and "name" in call:
                yield from clock_in(message)
                yield tool_use(call_id, call["name"], call.get("args"), key)
            ended = call.get("result") or call.get("status") in ("error", "cancelled")
            if ended and self._is_new("result", call_id and key + call_id):
                yield from clock_in(call)  # a call is stamped when it ends
                yield _result(call_id, call)
        yield from filter(None, map(part_result, records_of(message.get("content"))))

    def _is_new(self, what: str, key: str) -> bool:
        known = len(self._seen)
        self._seen.add(hash((what, key)))
        return not key or len(self._seen) > known


def _result(call_id: str, call: Record) -> ToolResult:
    parts = [part for part in map(part_result, records_of(call.get("result"))) if part]
    text = "\n".join(part.text for part in parts) or text_of(call.get("result"))
    failed = call.get("status") in ("error", "cancelled") or any(part.error for part in parts)
    shell = call.get("name") == "run_shell_command"
    return ToolResult(text, failed or bool(shell and _EXIT_CODE.search(text[-500:])), id=call_id)


def _stream_events(record: Record, said: list[str]) -> Iterator[LogEvent]:
    kind, call_id = record.get("type"), name_of(record.get("tool_id"))
    if record.get("role") == "assistant":
        said.append(name_of(record.get("content")))
        return
    yield AgentWords("".join(said).strip())
    said.clear()
    if record.get("role") == "user":
        yield from user_message(record.get("content"))
    elif kind == "tool_use":
        yield tool_use(call_id, record.get("tool_name"), record.get("parameters"))
    elif kind == "tool_result":
        output = record.get("output") or record_of(record.get("error")).get("message")
        yield ToolResult(result_text(output), record.get("status") == "error", id=call_id)
