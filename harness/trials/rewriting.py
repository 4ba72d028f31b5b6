"""Replacing text in plain text, in JSON, and in a stream whose chunks may split it."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from harness.backends.http import parse

_EVENT = re.compile(r"^((?:data: ?)?)(\{.*\})(?=\r?$)", re.MULTILINE)
"""A line of server-sent events or of JSON Lines."""
_STREAM_STARTS = ("data:", "event:", "id:", "retry:", ":", "{")


class Replacements(NamedTuple):
    pattern: re.Pattern[str]
    new: Mapping[str, str]
    """By the text that the pattern matches."""

    def apply(self, text: str) -> str:
        return self.pattern.sub(lambda found: self.new[found[0]], text)


def rewrite(text: str, replacements: Replacements) -> str:
    """JSON is searched as decoded, and stays valid. With nothing to replace, no byte changes."""
    if isinstance(document := parse(text), dict | list):
        changed = _in_json(document, replacements)
        return text if changed == document else json.dumps(changed)
    if text.lstrip().startswith(_STREAM_STARTS):
        text = _across_events(text, replacements)
    return replacements.apply(text)


def _in_json(value: Any, replacements: Replacements) -> Any:
    if isinstance(value, dict):
        return {replacements.apply(k): _in_json(v, replacements) for k, v in value.items()}
    if isinstance(value, list):
        return [_in_json(each, replacements) for each in value]
    if type(value) is int and replacements.new.get(str(value), "").isdigit():  # a port
        return int(replacements.new[str(value)])
    return replacements.apply(value) if isinstance(value, str) else value


def _across_events(stream: str, replacements: Replacements) -> str:
    events = {found.start(): parse(found[2]) for found in _EVENT.finditer(stream)}
    fields = defaultdict(list)
    for start, event in events.items():
        for field, owner, key in _texts(event, ()):
            fields[field].append((start, owner, key))
    changed = set()
    for pieces in fields.values():
        new = _in_pieces([owner[key] for _, owner, key in pieces], replacements)
        for (start, owner, key), piece in zip(pieces, new, strict=True):
            if owner[key] != piece:
                owner[key] = piece
                changed.add(start)
    return _EVENT.sub(
        lambda line: (
            line[1] + json.dumps(events[line.start()]) if line.start() in changed else line[0]
        ),
        stream,
    )


def _texts(value: object, field: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any, str]]:
    """Each text with the field that it continues. Every API tells parallel parts by an index."""
    if isinstance(value, list):
        for each in value:
            yield from _texts(each, field)
    elif isinstance(value, dict):
        field += tuple(str(value[key]) for key in sorted(value) if key.endswith("index"))
        for key, member in value.items():
            if isinstance(member, str):
                yield (*field, key), value, key
            else:
                yield from _texts(member, (*field, key))


def _in_pieces(pieces: Sequence[str], replacements: Replacements) -> Iterator[str]:
    """A piece that ends inside a match takes the rest of that match from those that follow."""
    whole = "".join(pieces)
    matches = list(replacements.pattern.finditer(whole))[::-1]
    done = end = 0
    for piece in pieces:
        end += len(piece)
        parts = []
        while matches and matches[-1].start() < end:
            found = matches.pop()
            parts += [whole[done : found.start()], replacements.new[found[0]]]
            done = found.end()
        yield "".join(parts) + whole[done:end]
        done = max(done, end)
