"""Finding a request, and what goes with it, among named fields: a table's columns or an input."""

from __future__ import annotations

import re
from collections.abc import Iterable

from harness.logs.content import unpacked
from harness.logs.records import parse_json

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
    "group": ("group", "conversationid", "sessionid", "threadid"),
    "note": ("note", "comment"),
    "context": ("context",),
    "history": ("history",),
}
_PREFIX = re.compile(
    rf"^(?:(?:expected|expect|scenario)(?=.)|(?:user|inputs?)(?={'|'.join(_COLUMNS['request'])})"
    r"|user(?=intent|context|history))"
)
_NOT_LETTERS = re.compile(r"\([^()]*+\)|[\W_]")
_MAX_WRAPPERS = 8
_SENTENCE_WORDS = 3


def column_of(name: str) -> str:
    """The column that a heading names, or nothing."""
    plain = plain_heading(name)
    return next((column for column, names in _COLUMNS.items() if plain in names), "")


def columns_in(headings: Iterable[str]) -> dict[str, str]:
    """The heading of each known column."""
    by_name = {plain_heading(heading): heading for heading in headings if len(heading) < 60}
    found = ((c, [by_name[n] for n in names if n in by_name]) for c, names in _COLUMNS.items())
    return {column: headings[0] for column, headings in found if headings}


def plain_heading(heading: str) -> str:
    return _PREFIX.sub("", _NOT_LETTERS.sub("", heading.lower())).removesuffix("s")


def wrapped_request(value: object) -> str:
    """The text in an input such as `{"question": …}`, or in a function's arguments, or nothing."""
    for _ in range(_MAX_WRAPPERS):
        match unpacked(value):
            case {"args": list(unnamed), "kwargs": dict(named)}:
                value = named if "request" in columns_in(named) else unnamed or named
            case dict(fields) if name := _request_field(fields):
                value = fields[name]
            case dict(fields):
                value = list(filter(_may_be_request, fields.values()))
            case [only] if _may_be_request(only):
                value = only
            case str(text):
                twice_encoded = parse_json(text) if text.startswith(('"{', '"[')) else None
                if not isinstance(value := twice_encoded, str):
                    return text.strip()
            case _:
                break
    return ""


def _may_be_request(value: object) -> bool:
    """Where no name says so, a request is the one value that reads as a sentence."""
    if isinstance(value, dict):
        return any(isinstance(each, str) and _may_be_request(each) for each in value.values())
    return isinstance(value, str) and len(value.split()) >= _SENTENCE_WORDS


def _request_field(fields: dict[str, object]) -> str:
    given = [name for name, value in fields.items() if value and isinstance(name, str)]
    return "task" if "task" in given else columns_in(given).get("request", "")
