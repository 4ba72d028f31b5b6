"""LangChain's and LangGraph's messages, from Python and JavaScript.

A message is its fields (`model_dump`), `{"type", "data"}` (`messages_to_dict`, stored messages) or
`{"lc", "id", "kwargs"}` (`dumps`, `JSON.stringify`).
"""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import first_of, name_of, record_of, records_of
from harness.logs.events import LogEvent
from harness.logs.formats.base import Format
from harness.logs.formats.chat import message_events, role_of
from harness.logs.records import Record

_ROLES = {"human": "user", "ai": "assistant", "tool": "tool", "function": "tool"}


class LangChain(Format):
    name = "langchain"

    def recognises(self, record: Record) -> bool:
        kind, fields = _opened(record)
        return "content" in fields and (kind in _ROLES or "lc" in record or _has_own_keys(fields))

    def events(self, record: Record) -> Iterator[LogEvent]:
        kind, fields = _opened(record)
        # Before `tool_calls` was a field, the provider's own spelling was kept among these.
        older = record_of(fields.get("additional_kwargs"))
        calls = records_of(fields.get("tool_calls")) + records_of(fields.get("invalid_tool_calls"))
        if role := _ROLES.get(kind) or role_of(fields):
            calls = calls or records_of(first_of(older, "tool_calls", "function_call"))
            yield from message_events(role, {**fields, "tool_calls": calls})
        elif "system" not in (kind, fields.get("role")):
            self.remarks.add("messages of an unknown type were skipped")


def _has_own_keys(fields: Record) -> bool:
    return "additional_kwargs" in fields or "response_metadata" in fields


def _opened(record: Record) -> tuple[str, Record]:
    """A message's type and its fields."""
    if record.get("type") == "ChatGeneration" or "generation_info" in record:
        record = record_of(record.get("message"))
    kind, path = name_of(record.get("type")).strip(), record.get("id")
    if "lc" in record and path and isinstance(path, list):
        kind, fields = name_of(path[-1]), record_of(record.get("kwargs"))
        fields = {"content": "", **record_of(fields.get("lc_kwargs")), **fields}
    else:
        fields = record_of(record.get("data")) or record
    if not kind and "lc_kwargs" in record:  # a JavaScript object from before it had a `type`
        kind = "tool" if "tool_call_id" in record else "ai" if "tool_calls" in record else "human"
    return kind.removesuffix("Chunk").removesuffix("Message").lower(), fields
