"""Changing one place in a JSON file, and leaving its layout and comments as they are."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

KeyPath = Sequence[str | int]
"""The keys and indexes that lead to a value."""

_STRING_OR_COMMENT = re.compile(r'("(?>(?:[^"\\\n]|\\.)*)")|//[^\r\n]*|/\*.*?\*/|\A\ufeff', re.S)
_BETWEEN = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    key: str | int
    start: int
    value_start: int
    end: int


def parse(text: str) -> Any:
    return json.loads(_without_comments(text))


def add(text: str, keys: KeyPath, key: str | None, value: object) -> str:
    """Put `value` last in the object at `keys` or, with no key, in the list there."""
    plain = _without_comments(text)
    opening = _start_of(plain, keys)
    members = list(_members(plain, opening))
    newline = _newline(text)
    found = re.search(r"^[ \t]+(?=\")", plain, re.MULTILINE)
    step = found[0] if found else "  "
    margin = newline + step * (len(keys) + 1)
    written = json.dumps(value, indent=step, ensure_ascii=False).replace("\n", margin)
    entry = margin + (written if key is None else f"{json.dumps(key)}: {written}")
    if members:
        return f"{text[: members[-1].end]},{entry}{text[members[-1].end :]}"
    if keys:  # against the bracket, which is how `is_added` tells that the container was there
        return text[: opening + 1] + entry.lstrip() + text[opening + 1 :]
    closing = newline if plain[opening + 1] in "]}" else ""
    return text[: opening + 1] + entry + closing + text[opening + 1 :]


def replace(text: str, keys: KeyPath, value: object) -> str:
    plain = _without_comments(text)
    start = _start_of(plain, keys)
    _, end = _DECODER.raw_decode(plain, start)
    return text[:start] + json.dumps(value, ensure_ascii=False) + text[end:]


def is_added(text: str, keys: KeyPath) -> bool:
    """Whether the container at `keys` is as `add` makes one: a member on its own line, alone."""
    plain = _without_comments(text)
    start = _start_of(plain, keys)
    value, end = _DECODER.raw_decode(plain, start)
    return len(value) == 1 and text[start + 1] in "\r\n" and text[start:end] == plain[start:end]


def remove(text: str, keys: KeyPath) -> str:
    """Any comments inside what is removed stay in its place."""
    plain = _without_comments(text)
    opening = _start_of(plain, keys[:-1])
    members = list(_members(plain, opening))
    index = max(index for index, member in enumerate(members) if member.key == keys[-1])
    start, end = members[index].start, members[index].end
    inner = _STRING_OR_COMMENT.finditer(text, start, end)
    before = text[:start] + "".join(found[0] + _newline(text) for found in inner if not found[1])
    after = text[end:]
    if len(members) == 1:
        spaces = before[opening + 1 :]
        if not spaces or spaces.strip():
            return before + after
        closes_at_once = after.startswith(_newline(text) + "}")
        return before.rstrip() + (after.lstrip() if closes_at_once else after)
    if index == 0:
        comma = plain.index(",", end) - end
        return before + (after[:comma] + after[comma + 1 :]).lstrip()
    comma = plain.index(",", members[index - 1].end)
    between = before[comma + 1 :]  # its line break may be what ends a comment
    return before[:comma] + (between if between.strip() else "") + after


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _without_comments(text: str) -> str:
    """Everything else keeps its line and column."""
    return _STRING_OR_COMMENT.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text)


def _start_of(plain: str, keys: KeyPath) -> int:
    position = len(plain) - len(plain.lstrip())
    for key in keys:
        position = {member.key: member.value_start for member in _members(plain, position)}[key]
    return position


def _members(plain: str, opening: int) -> Iterator[_Member]:
    def skip(position: int) -> int:
        found = _BETWEEN.match(plain, position)
        return found.end() if found else position

    start, index = skip(opening + 1), 0
    while plain[start] not in "]}":
        key, value_start = index, start
        if plain[opening] == "{":
            key, key_end = _DECODER.raw_decode(plain, start)
            value_start = skip(key_end)
        _, end = _DECODER.raw_decode(plain, value_start)
        yield _Member(key, start, value_start, end)
        start, index = skip(end), index + 1
