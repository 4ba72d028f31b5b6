"""The JSON values in a log, whatever its layout, read in bounded memory."""

from __future__ import annotations

import json
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

MAX_RECORD = 16_000_000  # characters in a line, or in one message of a document
_WHOLE = 1_000_000  # a longer list or object is read piece by piece
_CHUNK = 1 << 16
_MAX_DEPTH = 12
_DECODER = json.JSONDecoder(strict=False)
_NOT_SPACE = re.compile(r"[^\s\ufeff]")

# The keys under which a document keeps its records.
LISTS = (
    *("steps", "messages", "traj", "items", "history", "samples", "simulations"),
    *("resourceSpans", "resource_spans", "batches", "scopeSpans", "scope_spans"),
    *("instrumentationLibrarySpans", "spans", "resourceLogs", "scopeLogs", "logRecords"),
    *("observations", "runs", "traces", "trace", "data", "cases"),
)

STREAMED: list[Any] = []
"""Stands in an object for a list that was too long to hold, and whose items have gone before."""

Record = dict[str, Any]


@dataclass
class Damage:
    """What could not be read."""

    lines: int = 0
    first_line: int = 0
    long_lists: int = 0
    broken_document: bool = False


def read_records(file: IO[str], damage: Damage) -> Iterator[tuple[int, Any]]:
    """Each list or object, with its line where it has one to itself, and else with 0.

    One that is too long to hold comes in pieces: an empty list, then each item, and for an object
    lastly its other members.
    """
    read = _from_lines if _is_json_lines(file) else _from_document
    file.seek(0)
    return read(file, damage)


def parse_json(text: str) -> Any:
    """The value that `text` spells, or None."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return None


def _lines(file: IO[str]) -> Iterator[str]:
    """Each line. One that is too long comes as a stand-in that doesn't parse."""
    while line := file.readline(MAX_RECORD):
        if len(line) == MAX_RECORD and not line.endswith("\n"):
            while line and not line.endswith("\n"):
                line = file.readline(_CHUNK)
            line = "?"
        yield line.lstrip("\ufeff\0")


def _is_json_lines(file: IO[str]) -> bool:
    """Whether a line holds a whole value where a document would need a bracket or a comma."""
    outside_a_document = True
    for line in islice(filter(None, map(str.strip, _lines(file))), 50):
        if outside_a_document and len(line) < _WHOLE and isinstance(parse_json(line), dict | list):
            return True
        outside_a_document = not line.endswith(("[", "{", ",", ":"))
    return False


def _from_lines(file: IO[str], damage: Damage) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(_lines(file), 1):
        if isinstance(value := parse_json(line), (dict, list)):
            yield number, value
        elif line.strip():
            damage.lines += 1
            damage.first_line = damage.first_line or number


def _from_document(file: IO[str], damage: Damage) -> Iterator[tuple[int, Any]]:
    document = _Document(file, damage)
    try:
        while mark := document.peek():
            if mark in "`/#":  # a Markdown fence or a comment around the document
                document.skip_line()
            elif mark in "[{":
                yield from ((0, value) for value in document.pieces(0))
            else:
                raise ValueError("expected a list or an object")
    except (ValueError, RecursionError):
        damage.broken_document = True


class _Document:
    """Steps through a document's outer brackets, and leaves each item to the `json` module."""

    def __init__(self, file: IO[str], damage: Damage) -> None:
        self._file = file
        self._damage = damage
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read_more(_CHUNK):
                return ""
        self._at = found.start()
        return found[0]

    def skip_line(self) -> None:
        while (end := self._text.find("\n", self._at)) < 0:
            self._at = len(self._text)
            if not self._read_more(_CHUNK):
                return
        self._at = end

    def pieces(self, depth: int) -> Iterator[Any]:
        """The next value: whole if it is short and sound, and else as much as can be read."""
        mark = self.peek()
        if mark not in ("[", "{") or depth > _MAX_DEPTH:
            yield self._value(MAX_RECORD)
            return
        try:
            whole = self._value(_WHOLE)
        except ValueError:
            yield from self._items(depth) if mark == "[" else self._members(depth)
        else:
            yield whole

    def _items(self, depth: int) -> Iterator[Any]:
        yield []
        for _ in self._entries("[", "]"):
            yield from self.pieces(depth + 1)

    def _members(self, depth: int) -> Iterator[Any]:
        record: Record = {}
        streamed = False
        for _ in self._entries("{", "}"):
            key = str(self._value(MAX_RECORD))
            self._expect(":")
            nested = self.peek() == "[" or (key == "trace" and self.peek() == "{")
            if key in LISTS and nested and not streamed and "role" not in record:
                # A Langfuse trace only outlines its observations, which follow it in full.
                streamed, record[key] = key != "trace", STREAMED
                yield from self.pieces(depth + 1)
                continue
            try:
                record[key] = self._value(MAX_RECORD)
            except ValueError:
                if self.peek() != "[":
                    raise
                deque(self._items(depth + 1), maxlen=0)
                self._damage.long_lists += 1
        yield record

    def _entries(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._expect(",")
        self._expect(closing)

    def _expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise ValueError(f"expected {mark}")
        self._at += 1

    def _value(self, limit: int) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except ValueError:
                if not self._read_more(limit):
                    raise
                continue
            # A number near the end of what has been read may go on, as in "1e" and "+5".
            if end + 2 < len(self._text) or not self._read_more(limit):
                self._at = end
                return value

    def _read_more(self, limit: int) -> bool:
        held = len(self._text) - self._at
        more = self._file.read(max(0, min(max(_CHUNK, held), limit - held)))
        if more:
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
