"""Requests with their labels: the rows of a table, or JSON objects with the same keys."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from harness.logs.events import LogEvent, RequestRow, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.messages import events_in
from harness.logs.records import Record

# Each column's names. Where a table has two of them, the earlier one counts.
_COLUMNS = {
    "request": (
        *("request", "prompt", "message", "query", "question"),
        *("input", "instruction", "utterance", "text"),
    ),
    "kind": ("kind",),
    "intent": ("intent",),
    "steps": ("step", "plan", "referenceplan"),
    "tags": ("tag",),
    "id": ("id",),
    "note": ("note", "comment"),
    "context": ("context",),
    "history": ("history",),
}
_PREFIX = re.compile(r"^(?:expected|expect|user|scenario)(?=.)")
_NOT_LETTERS = re.compile(r"\([^()]*+\)|[\W_]")
_LABELS = ("kind", "intent")
_CHAT = ("role", "messages")
_SIGNS_OF_A_LOG = (*_CHAT, "type", "timestamp", "ts", "level", "model", "event")


class Requests(Format):
    name = "requests"
    generic = True

    def recognises(self, record: Record) -> bool:
        columns = columns_in(record)
        request = columns.get("request")
        if request is None and columns.keys() & _LABELS and len(columns) == len(record) > 1:
            return True  # a row that lacks its request, which the importer reports
        if request is None or isinstance(record[request], dict | list):
            return False
        # Many logs have a "message" or a "text", and those are seldom requests.
        plain = _plain(request) in ("request", "prompt") and not record.keys() & _CHAT
        return plain or not any(sign in record for sign in _SIGNS_OF_A_LOG)

    def events(self, record: Record) -> Iterator[LogEvent]:
        columns = columns_in(record)
        for name in record.keys() - columns.values():
            if name.strip() and len(self.remarks) < 20:
                self.remarks.add(f'the column "{name.strip()[:40]}" was ignored')
        cells = {column: record[name] for column, name in columns.items()}
        # A table from a tracing tool spells each input as JSON messages.
        if asked := [e for e in events_in(cells.get("request")) if isinstance(e, UserWords)]:
            cells["request"] = asked[-1].text
        yield RequestRow(cells)


def column_of(name: str) -> str:
    """The column that a heading names, or nothing."""
    return next((column for column, names in _COLUMNS.items() if _plain(name) in names), "")


def columns_in(headings: Iterable[str]) -> dict[str, str]:
    """The heading of each known column."""
    by_name = {_plain(heading): heading for heading in headings if len(heading) < 60}
    found = ((c, [by_name[n] for n in names if n in by_name]) for c, names in _COLUMNS.items())
    return {column: headings[0] for column, headings in found if headings}


def _plain(heading: str) -> str:
    return _PREFIX.sub("", _NOT_LETTERS.sub("", heading.lower())).removesuffix("s")
