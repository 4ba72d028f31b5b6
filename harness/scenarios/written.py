"""YAML values as they were written: dicts, lists and text that remember their spelling and line."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

NULLS = frozenset({"", "~", "null", "Null", "NULL"})


class Unquoted(str):
    """Text with no quotes, which a field may read as a number, a boolean or null."""

    __slots__ = ()


@dataclass(frozen=True)
class CutText:
    """Unquoted text followed by something like ` #12`, which YAML drops as a comment.

    It is not a `str`, so that validation shows whether its field takes text.
    """

    text: str
    line: int


class YamlList(list[Any]):
    __slots__ = ("lines",)

    lines: list[int]
    """The line of each item."""


class YamlDict(dict[str, Any]):
    __slots__ = ("in_braces", "known_keys", "line", "lines")

    line: int
    lines: dict[str, int]
    """The line of each key."""
    in_braces: bool
    known_keys: Collection[str]
    """The fields of the model that it was validated as, for suggestions."""


def is_null(value: object) -> bool:
    return type(value) is Unquoted and value in NULLS


def is_blank(value: object) -> bool:
    return type(value) is Unquoted and not value
