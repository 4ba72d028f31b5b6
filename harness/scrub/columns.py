"""The cells under a sensitive name that heads a column, in a table or in SQL's INSERT."""

from __future__ import annotations

import re
from collections.abc import Iterator

from harness.scrub.names import Sensitivity, Span, is_secret

_BREAKS = "|│\t,;"
_ROW_CHARS = 400
_HEADING = re.compile(r'\s*"?[A-Za-z_ -]{0,30}"?\s*')
_ALIGNED_HEADINGS = re.compile(r"[A-Za-z_ \r-]+")
_ROW = re.compile(r"\n([^\n]*)")
_RULE = "-+=:|─┼├┤ \r"
_REST_OF_COLUMNS = re.compile(r"""[\w\s,"`]{0,400}+\)\s{0,20}values""", re.IGNORECASE)
_SQL_ROW = re.compile(r"[\s,]{0,40}\(((?>(?:'[^']{0,400}'|\([^()]{0,80}\)|[^'()]){1,2000}))\)")
_SQL_CELL = re.compile(r"(?>(?:'[^']*'|\([^()]*\)|[^,])+)")


def under_heading(text: str, start: int, end: int, strength: Sensitivity) -> Iterator[Span]:
    columns = _REST_OF_COLUMNS.match(text, end)
    cells = _inserted(text, start, columns.end()) if columns else _column(text, start, end)
    for at, cell in cells:
        value = cell.strip().strip("\"'`")
        if is_secret(strength, value) and not (columns and cell.strip()[0] != "'"):
            yield at + cell.index(value), at + cell.index(value) + len(value)


def _inserted(text: str, start: int, at: int) -> Iterator[tuple[int, str]]:
    index = text[max(start - _ROW_CHARS, 0) : start].rpartition("(")[2].count(",")
    while row := _SQL_ROW.match(text, at):
        for cell in list(_SQL_CELL.finditer(text, *row.span(1)))[index : index + 1]:
            yield cell.start(), cell[0]
        at = row.end()


def _column(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    before, after = text[max(start - _ROW_CHARS, 0) : start], text[end : end + _ROW_CHARS]
    before, (after, newline, _) = before.rpartition("\n")[2], after.partition("\n")
    around = before.rstrip(' "')[-1:] + after.lstrip(' "')[:1]
    mark = next((each for each in _BREAKS if each in around), None)
    if not newline:
        return
    if mark is None:
        yield from _aligned(text, before, end + len(after), before + text[start:end] + after)
        return
    heads, index = (before + text[start:end] + after).split(mark), before.count(mark)
    if heads[index].strip(' "\r') != text[start:end] or not all(map(_HEADING.fullmatch, heads)):
        return
    if sum(bool(head.strip()) for head in heads) < 2 or (mark in ",;" and not heads[-1].strip()):
        return  # a list of names in code
    for row in _ROW.finditer(text, end + len(after)):
        cells = row[1].split(mark)
        if row[1].strip() and not row[1].strip(_RULE):
            continue
        if len(cells) != len(heads):
            return
        yield row.start(1) + sum(len(cell) + 1 for cell in cells[:index]), cells[index]


def _aligned(text: str, before: str, at: int, line: str) -> Iterator[tuple[int, str]]:
    """The words that start right under a heading, where spaces set the columns apart."""
    if not before.endswith("  ") or not before.strip() or not _ALIGNED_HEADINGS.fullmatch(line):
        return
    for row in _ROW.finditer(text, at):
        left, cell = row[1][: len(before)], row[1][len(before) :].partition(" ")[0]
        if not left.endswith(" ") or not cell:
            return
        if cell.strip(_RULE):
            yield row.start(1) + len(before), cell
