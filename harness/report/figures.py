"""Figures as the page and the verdict write them."""

from __future__ import annotations

from typing import NamedTuple

_HALF_UP = 1e-9


class TextTable(NamedTuple):
    """A table that the page, the terminal and Markdown show alike. Two columns name each row."""

    title: str
    about: str
    headings: list[str]
    rows: list[list[str]]


def share(value: float) -> str:
    """Two places, and only a true 0 or 1 is written as one. `share` in dom.js does the same."""
    if 0 < value < 0.005:
        return "<0.01"
    if 0.995 <= value < 1:
        return ">0.99"
    return f"{value + _HALF_UP:.2f}"


def signed(value: float) -> str:
    """With a third place near 0, where the sign decides a verdict."""
    return f"{value:+.{3 if 0 < abs(value) < 0.01 else 2}f}".replace("-", "−")


def seconds(value: float) -> str:
    return f"{value:.{3 if value < 0.1 else 2 if value < 10 else 1}f} s"
