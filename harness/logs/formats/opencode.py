"""OpenCode's sessions, from `opencode export` or `opencode run --format json`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import (
    first_of,
    is_failure,
    name_of,
    new_batch,
    record_of,
    records_of,
    result_text,
    text_of,
    tool_use,
)
from harness.logs.events import AgentWords, HostWords, LogEvent
from harness.logs.formats.base import Format
from harness.logs.hosts import user_message
from harness.logs.records import Record
from harness.logs.rewinds import Turns
from harness.planning.tracking.calls import ToolResult


class OpenCode(Format):
    name = "opencode"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._reply = new_batch()
        self._sub_agent = False
        self._turns = Turns()
        self._messages: set[str] = set()
        self._undone = ""  # the first message that /undo took back. It stays until the next prompt.

    def recognises(self, record: Record) -> bool:
        return ("parts" in record and "info" in record) or (
            "part" in record and "sessionID" in record
        )

    def envelope(self, record: Record) -> tuple[()]:
        if "messages" in record:
            info = record_of(record.get("info"))
            self._sub_agent = bool(info.get("parentID"))
            self._undone = name_of(record_of(info.get("revert")).get("messageID"))
        return ()

    def finish(self) -> Iterator[LogEvent]:
        if self._undone in self._messages:
            yield self._turns.undo_from(self._undone)

    def events(self, record: Record) -> Iterator[LogEvent]:
        info = record_of(record.get("info"))
        parts = records_of(first_of(record, "parts", "part"))
        if name := name_of(info.get("id")):
            self._messages.add(name)
            yield self._turns.begin(name)
        if info.get("role") == "user":
            texts = [part for part in parts if part.get("type") == "text"]
            typed = [part for part in texts if not (part.get("synthetic") or part.get("ignored"))]
            by_person = typed and not self._sub_agent
            yield from user_message(typed) if by_person else [HostWords(text_of(texts))]
            return
        if info:
            self._reply = new_batch()
        for part in parts:
            if part.get("type") == "step-start":
                self._reply = new_batch()
            elif part.get("type") == "text" and info.get("summary") is not True:
                yield AgentWords(text_of(part))
            elif part.get("type") == "tool":
                state = record_of(part.get("state"))
                call_id = name_of(part.get("callID"))
                yield tool_use(call_id, part.get("tool"), state.get("input"), self._reply)
                if state.get("status") in ("completed", "error"):
                    code = record_of(state.get("metadata")).get("exit")
                    text = result_text(first_of(state, "output", "error"))
                    yield ToolResult(
                        text, state["status"] == "error" or is_failure(code), id=call_id
                    )
