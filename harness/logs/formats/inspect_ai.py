"""Inspect's evaluation logs, as `.json` or `.eval`: each sample's messages and scores."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import name_of, record_of, result_text, text_of
from harness.logs.events import HostWords, LogEvent
from harness.logs.formats.base import Format
from harness.logs.formats.chat import message_events, role_of
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult

_VALUES = {"c": 1, "i": 0, "n": 0, "yes": 1, "no": 0, "true": 1, "false": 0, "1": 1, "0": 0}
# Inspect's own agents say these in the user's role. The second tells an earlier attempt's score.
_HOST_OPENINGS = ("Please proceed to the next step", "Your submission was incorrect")


class Inspect(Format):
    name = "inspect"

    def recognises(self, record: Record) -> bool:
        if record.get("role") == "tool":
            return isinstance(record.get("function"), str)
        if record.get("source") in ("input", "generate", "operator"):
            return "role" in record
        return record.get("role") == "user" and _is_hosts(record)

    def envelope(self, record: Record) -> Iterator[LogEvent]:
        if "epoch" in record and "messages" in record and not record.get("error"):
            scores = record_of(record.get("scores")) or {"score": record.get("score")}
            values = {
                name: record_of(score).get("value") for name, score in scores.items() if score
            }
            rewards = {name: _VALUES.get(name_of(v).lower(), v) for name, v in values.items()}
            yield from self.graded(rewards, f"Inspect's score ({', '.join(rewards)[:100]})")

    def events(self, record: Record) -> Iterator[LogEvent]:
        role, error = role_of(record), record.get("error")
        if role == "tool":
            content = record_of(error).get("message", error) if error else record.get("content")
            call_id = name_of(record.get("tool_call_id"))
            yield ToolResult(result_text(content), bool(error), id=call_id)
        elif role == "user" and _is_hosts(record):
            yield HostWords(text_of(record.get("content")))
        elif role == "user" or (role and record["source"] != "input"):  # that is a worked example
            yield from message_events(role, record)


def _is_hosts(message: Record) -> bool:
    return text_of(message.get("content")).startswith(_HOST_OPENINGS)
