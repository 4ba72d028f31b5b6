"""Requests with their labels: the rows of a table, or JSON objects with the same keys."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import record_of, unpacked_literal
from harness.logs.events import AgentWords, LogEvent, RequestRow, UserWords
from harness.logs.fields import columns_in, plain_heading, wrapped_request
from harness.logs.formats.base import Format
from harness.logs.formats.messages import events_in
from harness.logs.records import Record

_LABELS = ("kind", "intent")
_CHAT = ("role", "messages")
_SIGNS_OF_A_LOG = (*_CHAT, "type", "timestamp", "ts", "level", "model", "event")


class Requests(Format):
    name = "requests"
    generic = True

    def recognises(self, record: Record) -> bool:
        columns = columns_in(record)
        request = columns.get("request")
        if request is None:  # a row that lacks its request is for the importer to report
            return bool(columns.keys() & _LABELS) and len(columns) == len(record) > 1
        if isinstance(value := record[request], dict | list):
            labelled = columns.keys() & {*_LABELS, "steps"}
            if not labelled and (events_in(value) or not wrapped_request(value)):
                return False
        # Many logs have a "message" or a "text", and those are seldom requests.
        plain = plain_heading(request) in ("request", "prompt") and not record.keys() & _CHAT
        return plain or not any(sign in record for sign in _SIGNS_OF_A_LOG)

    def events(self, record: Record) -> Iterator[LogEvent]:
        columns = columns_in(record)
        for name in record.keys() - columns.values():
            if name.strip() and len(self.remarks) < 20:
                self.remarks.add(f'the column "{name.strip()[:40]}" was ignored')
        cells = {column: record[name] for column, name in columns.items()}
        yield RequestRow(cells | self._unwrapped(cells))

    def _unwrapped(self, cells: Record) -> Record:
        """A table from a tracing tool spells each input as JSON: messages, or named fields."""
        given = unpacked_literal(cells.get("request"))
        if isinstance(given, str) and given.startswith("{"):  # a spreadsheet's no-break spaces
            given = record_of(unpacked_literal(given.replace("\xa0", " "))) or given
        if found := _last_request(events_in(given)):
            return found | ({"history": cells["history"]} if cells.get("history") else {})
        if request := wrapped_request(given):
            inner = columns_in(fields := record_of(given))
            if len(fields) > max(1, len(inner.keys() & {"request", "context", "history"})):
                self.remarks.add("the other fields of a request that is a JSON object were ignored")
            beside = (key for key in ("context", "history") if key in inner and not cells.get(key))
            return {"request": request} | {key: fields[inner[key]] for key in beside}
        if isinstance(given, dict | list):
            self.remarks.add("a request was kept as JSON, as none of its fields names a request")
        return {}


def _last_request(events: list[LogEvent]) -> Record:
    """With the messages before it, on which the meaning of "yes, do that" depends."""
    messages = [
        {"role": "user" if isinstance(each, UserWords) else "assistant", "content": each.text}
        for each in events
        if isinstance(each, UserWords | AgentWords)
    ]
    while messages:
        if (last := messages.pop())["role"] == "user":
            return {"request": last["content"], "history": messages}
    return {}
