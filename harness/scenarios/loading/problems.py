"""A problem in a scenario file."""

from __future__ import annotations

from typing import NamedTuple

QUOTE_IT = "Put the whole text in quotes."

Location = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""


class FileProblem(NamedTuple):
    line: int
    cause: str
    cure: str
    scenario: str = ""
