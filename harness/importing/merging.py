"""Adding imported scenarios to a file that its owner may have corrected since the last import.

The file is changed as text, so its comments and layout stay. An entry that still reads as the
ledger recorded it is the importer's to update, under the same id and with no label less. One that
has been edited or removed is left so.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from enum import Enum
from itertools import chain, count
from pathlib import Path
from typing import Any

from harness.importing.drafts import Draft, longer_id, row_key
from harness.importing.file_parts import FilePart, entry_digest
from harness.importing.ledger import Ledger
from harness.importing.updating import diverge, updated
from harness.scenarios.loading.loader import MAX_FILE_BYTES
from harness.scenarios.writer import entry_of, part_path, write_entries

_SAME_REQUEST = 0.8  # how alike a row's request must be to its earlier wording
_COMPARED_CHARS = 1000


class MergeResult(Enum):
    ADDED = "added"
    RENAMED = "added under a longer id, as another request has theirs"
    UPDATED = "updated"
    KNOWN = "already there"
    FULLER = "kept, as an update would lose calls or labels"
    CORRECTED = "kept as you edited"
    REMOVED = "left out, as you removed"


@dataclass
class MergeReport:
    files: list[Path] = field(default_factory=list)
    counts: Counter[MergeResult] = field(default_factory=Counter)


def write_new(path: Path, drafts: Iterable[Draft], *, overwrite: bool) -> MergeReport:
    ledger = Ledger(path)
    entries = (_recorded(ledger, draft, draft.scenario) for draft in drafts)
    files = write_entries(path, entries, overwrite=overwrite)
    if path.is_file() and not path.absolute().is_relative_to("/dev"):
        ledger.save()
    return MergeReport(files, Counter({MergeResult.ADDED: len(ledger)}))


def merge(path: Path, drafts: Iterable[Draft]) -> MergeReport:
    parts = [FilePart(path)]
    for number in count(2):  # a small file has not overflowed, so its neighbour is another's
        if parts[-1].size < MAX_FILE_BYTES / 2 or not part_path(path, number).is_file():
            break
        parts.append(FilePart(part_path(path, number)))
    merger = _Merger(parts, Ledger.load(path))
    files = [part.path for part in parts]
    overflow = merger.take(drafts)
    if (first := next(overflow, None)) is not None:
        more = chain([first], overflow)
        files += write_entries(path, more, overwrite=False, first=len(parts) + 1)
    for part in parts:
        part.save()
    merger.ledger.save()
    return MergeReport(files, merger.counts)


def _recorded(ledger: Ledger, draft: Draft, scenario: dict[str, Any]) -> str:
    entry = entry_of(scenario)
    ledger.record(scenario["id"], entry_digest(entry), draft.keys())
    return entry


class _Merger:
    def __init__(self, parts: list[FilePart], ledger: Ledger) -> None:
        self.ledger = ledger
        self.counts: Counter[MergeResult] = Counter()
        self._last = parts[-1]
        self._holders = {name: part for part in parts for name in part.entries}
        self._matched: set[str] = set()

    def take(self, drafts: Iterable[Draft]) -> Iterator[str]:
        """Yields the entries that the files have no room for."""
        for draft in drafts:
            name = self._row_id(draft) if draft.table else self._episode_id(draft)
            self._matched.add(name)
            if name in self._holders:
                self.counts[self._update(name, draft)] += 1
            elif name in self.ledger:
                self.counts[MergeResult.REMOVED] += 1
            else:
                renamed = name != draft.scenario["id"]
                self.counts[MergeResult.RENAMED if renamed else MergeResult.ADDED] += 1
                entry = _recorded(self.ledger, draft, draft.scenario | {"id": name})
                if not self._last.append(entry):
                    yield entry

    def _episode_id(self, draft: Draft) -> str:
        """The id that it was first imported under, when its log may have been shorter."""
        own: str = draft.scenario["id"]
        if own in self.ledger or own in self._holders:
            return own
        # Several runs may begin alike, and only one can have grown from a given entry.
        grown = (n for n in map(self.ledger.id_for, draft.earlier_keys()) if n not in self._matched)
        same_place = self.ledger.id_for(draft.place)
        part = self._holders.get(same_place or "")
        if same_place and part and diverge(part.scenario(same_place), draft.scenario):
            same_place = None  # the request was made again, after a rewind or in a fork
        return self.ledger.id_for(own) or next(filter(None, grown), None) or same_place or own

    def _row_id(self, draft: Draft) -> str:
        """Tables number their rows alike, so an id alone doesn't show that a row is the same."""
        own: str = draft.scenario["id"]
        longer = longer_id(draft.scenario)
        if longer in self.ledger or longer in self._holders:
            return longer
        return own if self._may_take(own, draft) else longer

    def _may_take(self, name: str, row: Draft) -> bool:
        keys, part = self.ledger.keys_of(name), self._holders.get(name)
        if name in self._matched:
            return False
        if row_key(row.scenario) in keys or (part is None and name not in self.ledger):
            return True
        if self.ledger.digest_of(name) == entry_digest(entry_of(row.scenario)):
            return True
        there = part.scenario(name) if part else {}
        was, now = (str(each.get("request"))[:_COMPARED_CHARS] for each in (there, row.scenario))
        alike = SequenceMatcher(None, was, now, autojunk=False).ratio() >= _SAME_REQUEST
        return row_key(there) == row_key(row.scenario) or (row.table in keys and alike)

    def _update(self, name: str, draft: Draft) -> MergeResult:
        part, new = self._holders[name], draft.scenario | {"id": name}
        found, written = part.digest(name), self.ledger.digest_of(name)
        if found == entry_digest(entry_of(new)) or not written:
            _recorded(self.ledger, draft, new)
            return MergeResult.KNOWN
        if found != written:
            # So that it is still known when its log grows further, or is copied.
            keys = dict.fromkeys([*self.ledger.keys_of(name)[:1], *draft.keys()])
            self.ledger.record(name, written, keys)
            return MergeResult.CORRECTED
        if (scenario := updated(part.scenario(name), new)) is None:
            return MergeResult.FULLER
        if entry_digest(entry := _recorded(self.ledger, draft, scenario)) == found:
            return MergeResult.KNOWN
        part.replace(name, entry)
        return MergeResult.UPDATED
