"""A scenario file as text, to which entries are added and in which they are replaced."""

from __future__ import annotations

import hashlib
import re
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from harness._util.reading import read_text
from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.logs.content import record_of
from harness.scenarios.loading.loader import MAX_FILE_BYTES

_LINE = re.compile(r"[^\n\x85\u2028\u2029]*+[\n\x85\u2028\u2029]")  # as YAML counts lines
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FULL = 0.9  # of a file's limit. The rest is for entries that grow, and for the owner's comments.


def entry_digest(entry: str) -> str:
    return hashlib.sha256(entry.strip().encode()).hexdigest()[:12]


class FilePart:
    """A scenario file's text, and the lines that each of its scenarios takes."""

    def __init__(self, path: Path) -> None:
        self.path, self.size = path, path.stat().st_size
        self.entries: dict[str, range] = {}
        self._replaced: dict[str, str] = {}
        self._added: list[str] = []
        self._stamp = _stamp(path)
        text = read_text(path, limit=MAX_FILE_BYTES).removesuffix("\n") + "\n"
        self._lines = lines = _LINE.findall(text)
        try:
            self._indent, starts, self._end = _outline(text)
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            cause = (
                "is not valid YAML" if mark else "is not a list of scenarios that can be added to"
            )
            raise HarnessError(
                f"{path}{f':{mark.line + 1}' if mark else ''}: already exists, and {cause}.\n"
                "Give --out another file, or add --force to overwrite it."
            ) from None
        for (start, name), (end, _) in pairwise([*starts, (self._end, "")]):
            while not lines[start].lstrip().startswith("-") and start:
                start -= 1
            # A comment at the margin after a scenario is about what follows, and must stay.
            while end > start + 1 and self._is_between(lines[end - 1]):
                end -= 1
            self.entries[name] = range(start, end)

    def digest(self, name: str) -> str:
        return entry_digest(self._entry(name))

    def scenario(self, name: str) -> dict[str, Any]:
        """Empty if it can't be read apart from the others, as when it uses an anchor of theirs."""
        try:
            return record_of(yaml.load(self._entry(name), _LOADER)[0])
        except (yaml.YAMLError, LookupError, TypeError, ValueError):
            return {}

    def _entry(self, name: str) -> str:
        lines = (self._lines[number].removeprefix(self._indent) for number in self.entries[name])
        return self._replaced.get(name) or "".join(lines)

    def _is_between(self, line: str) -> bool:
        return line.startswith(("#", f"{self._indent}#")) or line.strip() in ("-", "")

    def replace(self, name: str, entry: str) -> None:
        self._replaced[name] = entry

    def append(self, entry: str) -> bool:
        """False if there is no room for it."""
        size = len(entry.encode()) + len(self._indent) * entry.count("\n")
        if fits := self.size + size <= MAX_FILE_BYTES * _FULL:
            self._added.append(entry)
            self.size += size
        return fits

    def save(self) -> None:
        if not self._replaced and not self._added:
            return
        if _stamp(self.path) != self._stamp:
            raise HarnessError(
                f"{self.path}: it was changed during the import, and is left as it now is.\n"
                "Import again."
            )
        lines = list(self._lines)
        lines.insert(self._end, "".join(map(self._indented, self._added)))
        for name, entry in self._replaced.items():
            place = self.entries[name]
            lines[place.start : place.stop] = [self._indented(entry), *[""] * (len(place) - 1)]
        write_atomically(self.path, lines)

    def _indented(self, entry: str) -> str:
        return "".join(
            line if line == "\n" else self._indent + line for line in _LINE.findall(entry)
        )


def _stamp(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


def _outline(text: str) -> tuple[str, list[tuple[int, str]], int]:
    """The list's indent, each scenario's first line and id, and the line after the list."""
    starts: list[tuple[int, str]] = []
    path: list[list[Any]] = []  # for each open list or mapping, its last scalar and its size
    indent, depth = "", 0
    for event in yaml.parse(text, _LOADER):
        mark: Any = event.start_mark
        if isinstance(event, yaml.CollectionEndEvent):
            path.pop()
            if len(path) + 1 == depth:
                return indent, starts, mark.line
        elif isinstance(event, yaml.NodeEvent):
            key = path[-1][0] if path and path[-1][1] % 2 else None
            value = event.value if isinstance(event, yaml.ScalarEvent) else None
            if path:
                path[-1][:] = value, path[-1][1] + 1
            if depth and len(path) == depth:
                starts.append((mark.line, ""))
            elif depth and len(path) == depth + 1 and key == "id":
                starts[-1] = (starts[-1][0], str(value))
            if isinstance(event, yaml.CollectionStartEvent):
                listing = isinstance(event, yaml.SequenceStartEvent) and not event.flow_style
                if listing and not depth and len(path) == 1 and key == "scenarios":
                    indent, depth = " " * mark.column, len(path) + 1
                path.append([None, 0])
    raise ValueError("no list of scenarios")
