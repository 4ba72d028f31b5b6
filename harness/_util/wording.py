"""Counts, lists, suggestions and tables, as every message writes them."""

from __future__ import annotations

import json
from collections.abc import Container, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from harness._util.printable import printable

_COMPARED_CHARS = 80
_QUOTED_CHARS = 80


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def either(choices: Iterable[str]) -> str:
    return listed(choices, "or")


def quoted(text: str) -> str:
    """A user's text, on one line and short enough for a message."""
    short = text if len(text) <= _QUOTED_CHARS else f"{text[:_QUOTED_CHARS]}…"
    return json.dumps(short, ensure_ascii=False)


@lru_cache(maxsize=256)
def closest(word: str, choices: tuple[str, ...]) -> str | None:
    """The choice that `word` may be a slip for."""
    matches = get_close_matches(word[:_COMPARED_CHARS].lower(), choices, n=1, cutoff=0.7)
    return matches[0] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown name."""
    names = tuple(name for name in islice(known, 100) if len(name) <= 200)
    close = closest(word, names)
    return f"Did you mean {close}?" if close else f"Use one of: {', '.join(names)}."


def table(rows: Sequence[Sequence[str]], *, figures: Container[int] = ()) -> str:
    """Plain columns, in which those numbered in `figures` are set to the right."""
    cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            cell.rjust(widths[index]) if index in figures else cell.ljust(widths[index])
            for index, cell in enumerate(row)
        ).rstrip()
        for row in cells
    )


def shorten(text: str, limit: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"
