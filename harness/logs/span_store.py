"""Spans come in any order, so they wait in a temporary database until their file ends."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from harness.logs.events import AgentWords, LogEvent, Start, UserWords
from harness.logs.spans import Span, SpanKind, SpanThread, after_last_reply


class SpanStore:
    """Takes spans in any order, and gives the conversations in them."""

    def __init__(self) -> None:
        # These are imported here because the Stop hook's logs have no spans.
        import pickle
        import sqlite3

        self._pickle = pickle
        self._db = sqlite3.connect("")  # on disk, and deleted when it is closed
        self._db.executescript(
            "CREATE TABLE spans (trace, id, parent, start, kind, filled, body);"
            "CREATE INDEX place ON spans (trace, id);"
            "CREATE TABLE threads (trace, thread, ending, last_call, has_tools);"
            "CREATE INDEX ending ON threads (ending);"
            "CREATE INDEX last_call ON threads (last_call);"
        )

    def add(self, span: Span) -> None:
        keys = (key.encode(errors="replace") for key in (span.trace, span.id, span.parent))
        filled = bool(span.inputs or span.outputs)
        row = (*keys, span.start, span.kind.value, filled, self._pickle.dumps(span))
        self._db.execute("INSERT INTO spans VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def events(self) -> Iterator[LogEvent]:
        try:
            traces = "SELECT trace FROM spans GROUP BY trace ORDER BY min(start), min(rowid)"
            for number, (trace,) in enumerate(self._db.execute(traces)):
                self._thread(number, trace)
            rows = self._db.execute(
                "SELECT thread, max(has_tools) OVER (PARTITION BY thread), trace FROM threads "
                "ORDER BY thread, rowid"
            )
            for (_, has_tools), thread in groupby(rows, key=lambda row: row[:2]):
                yield Start(has_tools=None if has_tools is None else bool(has_tools))
                conversation = SpanThread()
                for *_, trace in thread:
                    yield from conversation.trace(self._spans(trace))
                yield from conversation.release()
        finally:
            self._db.close()

    def _thread(self, number: int, trace: bytes) -> None:
        """A trace goes on from an earlier one if its first input holds that one's last reply."""
        opening = ending = has_tools = None
        for span in self._spans(trace):
            if span.kind is SpanKind.MODEL:
                opening = opening or _last_reply(span.inputs)
                ending, has_tools = _last_reply(span.inputs + span.outputs), span.has_tools
        for column, digest in zip(("ending", "last_call"), opening or (), strict=False):
            earlier = f"SELECT rowid, thread FROM threads WHERE {column} = ? ORDER BY rowid DESC"
            if found := self._db.execute(earlier, [digest]).fetchone():
                taken = "UPDATE threads SET ending = NULL, last_call = NULL WHERE rowid = ?"
                self._db.execute(taken, found[:1])
                number = found[1]
                break
        row = (trace, number, *(ending or (None, None)), has_tools)
        self._db.execute("INSERT INTO threads VALUES (?, ?, ?, ?, ?)", row)

    def _spans(self, trace: bytes) -> Iterator[Span]:
        """A trace's spans root first and then by time, less those that others repeat."""
        rows = self._db.execute(
            "SELECT id, max(parent), min(kind), max(filled) FROM spans WHERE trace = ? "
            "GROUP BY id ORDER BY length(max(parent)) > 0, min(start), min(rowid)",
            [trace],
        ).fetchall()
        parents = {span_id: parent for span_id, parent, _, _ in rows}
        tools = {row[0] for row in rows if row[2] == SpanKind.TOOL.value}
        models = {row[0] for row in rows if row[2] == SpanKind.MODEL.value and row[3]}
        # Where two libraries both record a model call, one's span is around the other's.
        wrappers = models & {above for each in models for above in _above(each, parents)}
        for span_id, *_ in rows:
            # What happens within a tool, such as a sub-agent's work, is the tool's own.
            if span_id not in wrappers and tools.isdisjoint(_above(span_id, parents)):
                yield self._joined(trace, span_id)

    def _joined(self, trace: bytes, span_id: bytes) -> Span:
        query = "SELECT body FROM spans WHERE trace = ? AND id = ? ORDER BY rowid"
        bodies = dict.fromkeys(body for (body,) in self._db.execute(query, (trace, span_id)))
        pieces: list[Span] = [self._pickle.loads(body) for body in bodies]
        span, *parts = pieces
        for part in parts:
            if span.kind is SpanKind.OTHER and part.kind is SpanKind.MODEL:
                span.kind, span.inputs, span.outputs = part.kind, [], []
            span.use = part.use or span.use
            span.incomplete |= part.incomplete
            span.inputs += part.inputs
            span.outputs += part.outputs
        return span


def _above(span_id: bytes, parents: dict[bytes, bytes]) -> Iterator[bytes]:
    start = span_id
    for _ in range(100):  # a damaged file may make a span its own ancestor
        if (span_id := parents.get(span_id, b"")) in (b"", start):
            return
        yield span_id


def _last_reply(events: list[LogEvent]) -> tuple[bytes | None, bytes | None]:
    """Digests of the agent's last words or call: with the request that led to it, and without.

    Only a call has the second, by which it is still known once the history has been trimmed.
    """
    if not (end := after_last_reply(events)):
        return None, None
    asked = [event.text for event in events[:end] if isinstance(event, UserWords)][-1:]
    last: Any = events[end - 1]
    if isinstance(last, AgentWords):
        return _digest(asked, last.text), None
    return _digest(asked, last.call.id, last.call.tool), _digest(last.call)


def _digest(*values: object) -> bytes:
    return hashlib.sha256(ascii(values).encode()).digest()
