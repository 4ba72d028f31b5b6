"""The rows of a CSV or TSV file of requests, as spreadsheets save them."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING

from harness._util.wording import listed
from harness.errors import HarnessError
from harness.logs.fields import column_of, columns_in
from harness.logs.records import MAX_RECORD, Record

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = ("\t", ";", ",", "|")
_TITLE_ROWS = 30  # rows that may stand above the header
_MAX_HEADER = 1 << 20
_TABLE_SUFFIXES = {".csv", ".tsv"}
_BARE_HEADING = re.compile(r"\s*\w[\w ]*\s*")
_JSON = re.compile(r'" ?:')


def table_rows(path: Path, file: IO[str]) -> Iterator[tuple[int, Record]] | None:
    """Each row under the header, with its line. None if no row is a header with a request."""
    is_table = not _TABLE_SUFFIXES.isdisjoint(map(str.lower, path.suffixes))
    found = [(*at, mark) for mark in _SEPARATORS if (at := _header(file, mark, is_table))]
    if not found:
        return None
    # The separator that shows the most known columns, and then the most columns, is the right one.
    *_, line, separator = max(found, key=lambda each: (each[0], each[1], -each[2]))
    return _under_header(path, file, separator, line)


def _header(file: IO[str], separator: str, is_table: bool) -> tuple[int, int, int] | None:
    """The number of known columns, the number of all, and the line of the best header.

    Unless its name says that the file `is_table`, prose, code or YAML with the word "request" on a
    line must not pass for one. So the header has to open the file, or have two known columns.
    """
    file.seek(0)
    headers, opens_file = [], True
    for number in range(1, _TITLE_ROWS + 1):
        line = file.readline(_MAX_HEADER)
        try:
            names = [] if _JSON.search(line) else next(_reader([line], separator), [])
        except csv.Error:
            break
        columns = columns_in(names)
        bare = all(_BARE_HEADING.fullmatch(name) for name in columns.values())
        if not (is_table or (bare and (opens_file or len(columns) > 1))):
            columns = {}
        opens_file &= not line.strip() or line.startswith("```")
        # "question" may head the requests, but alone in a later cell it is some row's kind.
        if "request" in columns and (len(columns) > 1 or not _has_kind(names[1:])):
            headers.append((len(columns), len(names), -number))
    return (best[0], best[1], -best[2]) if (best := max(headers, default=None)) else None


def _has_kind(cells: list[str]) -> bool:
    return any(cell.strip().lower() == "question" for cell in cells)


def _reader(lines: list[str] | Iterator[str], separator: str) -> Reader:
    cleaned = (line.lstrip("\ufeff") for line in lines)
    return csv.reader(cleaned, delimiter=separator, skipinitialspace=True)


def _under_header(
    path: Path, file: IO[str], separator: str, header_line: int
) -> Iterator[tuple[int, Record]]:
    file.seek(0)
    raw: list[str] = []  # the lines of the row being read

    def lines() -> Iterator[str]:
        while text := file.readline(MAX_RECORD):
            if len(text) == MAX_RECORD:
                raise csv.Error(f"the line is over the limit of {MAX_RECORD:,} characters")
            raw.append(text)
            yield text

    for _ in range(header_line - 1):
        file.readline(_MAX_HEADER)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD))
    reader = _reader(lines(), separator)
    header, line = next(reader), header_line + 1
    _check_header(f"{path}:{header_line}", header)
    raw.clear()
    empty = True
    try:
        for cells in reader:
            if len(header) == 1 and (len(cells) > 1 or not _closes(raw[0])) and len(raw) == 1:
                cells = raw[:1]  # a plain list, whose punctuation is part of the text
            _check_row(f"{path}:{line}", cells, len(header), raw)
            if any(map(str.strip, cells)) and cells != header and raw[0].strip() != "```":
                empty = False
                yield line, dict(zip(header, cells + [""] * len(header), strict=False))
            line = header_line + reader.line_num
            raw.clear()
    except csv.Error as error:
        raise HarnessError(
            f"{path}:{line}: {error}.\nShorten the cell, or close its quotation mark."
        ) from None
    if empty:
        raise HarnessError(f"{path}: has a header and no rows.\nAdd a request under it.")


def _closes(line: str) -> bool:
    return not line.startswith('"') or line.rstrip().endswith('"')


def _check_header(place: str, header: list[str]) -> None:
    for name in header:
        if column_of(name) and header.count(name) > 1:
            raise HarnessError(f'{place}: two columns are named "{name}".\nRename or remove one.')


def _check_row(place: str, cells: list[str], width: int, raw: list[str]) -> None:
    if len(raw) > 1 and "".join(raw).count('"') % 2:
        raise HarnessError(
            f"{place}: a quotation mark opens a cell and is never closed.\n"
            'Close it, and write a quotation mark inside a cell as "".'
        )
    if extra := [cell for cell in cells[width:] if cell.strip()]:
        raise HarnessError(
            f"{place}: the row has more cells than the header, with "
            f"{listed(repr(cell[:40]) for cell in extra[:3])} left over.\n"
            "Put quotation marks around a cell that holds the separator, or name the column."
        )
