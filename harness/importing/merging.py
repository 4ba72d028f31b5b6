"""Adding imported scenarios to a file that its owner may have corrected since the last import.

The file is changed as text, so its comments and layout stay. A ledger beside it records what each
import wrote. An entry that still reads the same is the importer's to update, and one that has been
edited or removed is left so.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, count
from pathlib import Path

from harness._util.reading import read_text
from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.importing.drafts import Draft
from harness.importing.file_parts import FilePart, entry_digest
from harness.logs.records import parse_json
from harness.scenarios.loading.loader import MAX_FILE_BYTES
from harness.scenarios.writer import entry_of, part_path, write_entries


class MergeResult(Enum):
    ADDED = "added"
    UPDATED = "updated"
    KNOWN = "already there"
    CORRECTED = "kept as you edited"
    REMOVED = "left out, as you removed"


@dataclass
class MergeReport:
    files: list[Path] = field(default_factory=list)
    counts: Counter[MergeResult] = field(default_factory=Counter)


def ledger_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.imported")


def write_new(path: Path, drafts: Iterable[Draft], *, overwrite: bool) -> MergeReport:
    ledger = _Ledger()
    entries = (ledger.record(draft, entry_of(draft.scenario)) for draft in drafts)
    files = write_entries(path, entries, overwrite=overwrite)
    if path.is_file() and not path.is_symlink():  # it may be standard output
        ledger.save(path)
    return MergeReport(files, Counter({MergeResult.ADDED: len(ledger.entries)}))


def merge(path: Path, drafts: Iterable[Draft]) -> MergeReport:
    parts = [FilePart(path)]
    for number in count(2):  # a small file has not overflowed, so its neighbour is another's
        if parts[-1].size < MAX_FILE_BYTES / 2 or not part_path(path, number).is_file():
            break
        parts.append(FilePart(part_path(path, number)))
    ledger, merged = _Ledger.load(path), MergeReport([part.path for part in parts])
    holders = {name: part for part in parts for name in part.entries}

    def overflow() -> Iterator[str]:
        for draft in drafts:
            entry = entry_of(draft.scenario)
            name = ledger.earlier_name(draft) or draft.scenario["id"]
            result = _result(entry_digest(entry), ledger.digest_of(name), holders.get(name), name)
            merged.counts[result] += 1
            if result is MergeResult.UPDATED:
                ledger.forget(name)
                holders[name].replace(name, ledger.record(draft, entry))
            elif result is MergeResult.ADDED and not parts[-1].append(ledger.record(draft, entry)):
                yield entry
            elif result is not MergeResult.ADDED and name not in ledger.entries:
                ledger.record(draft, entry)

    rest = overflow()
    if (first := next(rest, None)) is not None:
        more = chain([first], rest)
        merged.files += write_entries(path, more, overwrite=False, first=len(parts) + 1)
    for part in parts:
        part.save()
    ledger.save(path)
    return merged


def _result(new: str, written: str | None, part: FilePart | None, name: str) -> MergeResult:
    if part is None:
        return MergeResult.REMOVED if written else MergeResult.ADDED
    if (found := part.entries[name].digest) == new:
        return MergeResult.KNOWN
    if found == written:
        return MergeResult.UPDATED
    return MergeResult.CORRECTED if written else MergeResult.KNOWN


class _Ledger:
    def __init__(self) -> None:
        self.entries: dict[str, str] = {}  # id → the digests of its entry and of its origin
        self._names: dict[str, str] = {}  # origin → id, of the entries from earlier imports

    @classmethod
    def load(cls, path: Path) -> _Ledger:
        ledger, file = cls(), ledger_path(path)
        entries = parse_json(read_text(file)) if file.is_file() else {}
        if not isinstance(entries, dict) or not all(isinstance(e, str) for e in entries.values()):
            raise HarnessError(
                f"{file}: this record of earlier imports is damaged.\n"
                f"Remove it. Every scenario in {path.name} will then be kept as it is."
            )
        ledger.entries = entries
        ledger._names = {entry.partition(" ")[2]: name for name, entry in entries.items()}
        return ledger

    def digest_of(self, name: str) -> str | None:
        return self.entries[name].partition(" ")[0] if name in self.entries else None

    def earlier_name(self, draft: Draft) -> str | None:
        """The id that the scenario was imported under, which was another if its log has grown."""
        if (name := draft.scenario["id"]) in self.entries:
            self._names.pop(self.entries[name].partition(" ")[2], None)
            return str(name)
        origins = (origin for origin in reversed(draft.stages()) if origin in self._names)
        return next(map(self._names.pop, origins), None)

    def record(self, draft: Draft, entry: str) -> str:
        self.entries[draft.scenario["id"]] = " ".join([entry_digest(entry), *draft.stages()[-1:]])
        return entry

    def forget(self, name: str) -> None:
        del self.entries[name]

    def save(self, path: Path) -> None:
        lines = json.JSONEncoder(indent=0).iterencode(self.entries)
        write_atomically(ledger_path(path), chain(lines, "\n"))
