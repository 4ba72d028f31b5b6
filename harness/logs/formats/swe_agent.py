"""SWE-agent's `.traj` files. Their `history` gives a command's output in the user's role."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import name_of, result_of, text_of, tool_use
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.chat import message_events
from harness.logs.records import Record


class SweAgent(Format):
    name = "swe-agent"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._acting = False

    def recognises(self, record: Record) -> bool:
        named = record.get("agent") in ("main", "primary")
        return "role" in record and "agent" in record and (named or "message_type" in record)

    def events(self, record: Record) -> Iterator[LogEvent]:
        role, content = record["role"], record.get("content")
        if role == "system":
            self._acting = False
        elif record.get("is_demo"):
            return
        elif role != "assistant":
            yield result_of("", content) if self._acting else UserWords(text_of(content))
        elif record.get("tool_calls"):
            self._acting = True
            yield from message_events("assistant", record)
        else:
            self._acting = True
            yield AgentWords(text_of(record.get("thought", content)))
            if command := name_of(record.get("action")).strip():
                yield tool_use("", command.split()[0], {"command": command})
