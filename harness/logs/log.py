"""One log file, as events."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from harness._util.reading import undecodable
from harness.errors import HarnessError
from harness.logs.events import AgentWords, HostWords, LogEvent, RequestRow, UserWords
from harness.logs.files import texts_in
from harness.logs.formats import HOOK_FORMATS, other_formats
from harness.logs.formats.base import RecordWalker
from harness.logs.frameworks import request_within
from harness.logs.records import Damage, read_records
from harness.logs.rewinds import without_undone
from harness.planning.goals.reminder import is_reminder

OwnReader = Callable[[Path], Iterable[Any] | None]
"""A user's function. It gives a file's records in a known format, or None to decline the file."""

_Reading = tuple[Iterator[tuple[int, Any]], Callable[[Any], Iterable[LogEvent]]]
_WORDS = (UserWords, HostWords, AgentWords)
_PIECE = 1 << 16


class Log:
    """Iterate over it for the events. Its attributes then say what it was and what was lost.

    A byte that is not valid text is replaced, unless `strict` is set. That is for an import,
    which also keeps memory small however long the log is.
    """

    def __init__(
        self,
        path: Path,
        *,
        strict: bool = False,
        encoding: str | None = None,
        reader: OwnReader | None = None,
    ) -> None:
        self.path = path
        self.damage = Damage()
        self.line = 0  # of the latest event, where the layout tells
        self.walk = RecordWalker(path, HOOK_FORMATS, other_formats)
        self._strict, self._encoding, self._reader = strict, encoding, reader

    def __iter__(self) -> Iterator[LogEvent]:
        for event in without_undone(chain.from_iterable(self._records()), on_disk=self._strict):
            if isinstance(event, _WORDS) and not event.text:
                continue
            if isinstance(event, UserWords) and is_reminder(event.text):
                yield HostWords(event.text)  # some hosts pass ours on as a person's message
            elif isinstance(event, UserWords):
                yield replace(event, text=request_within(event.text))
            # A log of another format may hold a stray record that looks like a row.
            elif not isinstance(event, RequestRow) or self.walk.name == "requests":
                yield event

    def _records(self) -> Iterator[Iterable[LogEvent]]:
        """The events of each record."""
        declined = True
        for record in self._own_records(self._reader) if self._reader else ():
            declined = False
            yield self.walk.events(record)
        for file in texts_in(self.path, self._encoding) if declined else ():
            if self._strict:
                self._check_text(file)
            file.reconfigure(errors="replace")
            records, read = self._table(file) or (read_records(file, self.damage), self.walk.events)
            for line, record in records:
                self.line = line
                yield read(record)
        yield self.walk.finish()

    def _own_records(self, reader: OwnReader) -> Iterator[Any]:
        try:
            for record in reader(self.path) or ():
                if not isinstance(record, dict | list):
                    raise TypeError(f"it gave {type(record).__name__}, not a dict or a list")
                yield json.loads(json.dumps(record, default=str))
        except HarnessError:
            raise
        except Exception as error:  # the user's code
            raise HarnessError(
                f"{self.path}: your reader failed: {type(error).__name__}: {error}.\n"
                "Have it yield chat messages, or nothing for a file that is not its own."
            ) from error

    def _table(self, file: io.TextIOWrapper) -> _Reading | None:
        is_json = file.read(_PIECE).lstrip("\ufeff \t\n").startswith(("{", "["))
        file.seek(0)
        if is_json:
            return None
        # These are imported here because the Stop hook never needs them.
        from harness.logs.formats.langfuse import Langfuse
        from harness.logs.formats.requests import Requests
        from harness.logs.tables import table_rows

        if not (rows := table_rows(self.path, file)):
            file.seek(0)
            return None
        first = next(rows)
        rows = chain([first], rows)
        if Langfuse(self.path).recognises(first[1]):  # its exports are CSV unless you ask for JSON
            return rows, self.walk.events
        self.walk.adopt(requests := Requests(self.path))
        return rows, requests.events

    def _check_text(self, file: io.TextIOWrapper) -> None:
        """Before anything is read, so that a file in another encoding gives nothing garbled."""
        lines = 0
        try:
            while piece := file.readline(_PIECE):
                lines += piece.endswith("\n")
        except UnicodeDecodeError as error:
            # JSON that is still being written may end in half a character.
            cut_short = error.reason in ("unexpected end of data", "truncated data")
            if not cut_short or self.path.suffix.lower() in (".csv", ".tsv", ".txt"):
                cure = (
                    "Save it as UTF-8, or name its encoding. "
                    "For a file saved on Windows, try --encoding cp1252."
                )
                raise undecodable(self.path, error, lines, cure) from None
        file.seek(0)
