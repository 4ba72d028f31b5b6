"""One backend's recordings: a folder with a vcrpy JSON file for each sort of call.

A new call is appended to a journal under a lock, so that a killed run loses nothing and
several processes can record at once. `fold` moves the journal into the sorted files.
"""

from __future__ import annotations

import hashlib
import os
import re
import threading
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from harness._util.reading import read_text
from harness._util.writing import write_atomically
from harness.backends.cassettes import storage
from harness.backends.cassettes.interaction import Interaction, request_key
from harness.errors import HarnessError
from harness.planning.prompts import NEWEST_EDITION

JOURNAL = "recording.journal"
LOCK = "recording.lock"
EDITION = "edition"
"""The file that names the edition of our prompts that the folder was recorded in."""


def folder_name(name: str) -> str:
    """A name that is safe on every system. One that had to change gets a hash, to stay unique."""
    safe = re.sub(r"[^A-Za-z0-9._-]+", "-", name).strip(".-")[:80]
    if name and safe == name:
        return name
    return f"{safe}-{hashlib.sha256(ascii(name).encode()).hexdigest()[:6]}"


class Cassette:
    def __init__(self, folder: Path, ignore_patterns: Sequence[str] = ()) -> None:
        self.folder = folder
        self.ignored = [re.compile(pattern) for pattern in ignore_patterns]
        self._journal = folder / JOURNAL
        self._threads = threading.RLock()
        self._claims: dict[str, threading.Lock] = {}
        self._made_folders: list[Path] = []
        self._by_label: dict[tuple[str, str], list[Interaction]] | None = None
        self._journal_end = 0
        self._read()
        if (folder / EDITION).exists():
            self.edition = storage.parse_edition(read_text(folder / EDITION), folder / EDITION)
        else:
            self.edition = 1 if self._interactions else NEWEST_EDITION

    def __iter__(self) -> Iterator[Interaction]:
        return iter(list(self._interactions.values()))

    def __len__(self) -> int:
        return len(self._interactions)

    def matches(self, wanted: Interaction, also: Sequence[str] = ()) -> Iterator[Interaction]:
        """The recordings of a request, or of the other bodies in `also`. The best comes first."""
        if exact := self._interactions.get(wanted.key):
            yield exact
        for body in also:
            key = request_key(wanted.method, wanted.uri, body, wanted.label)
            if other := self._interactions.get(key):
                yield other
        if self.ignored:
            with self._threads:
                alike = list(self._alike.get(self.loose_key(wanted), {}).values())
            yield from sorted(alike, key=lambda each: (each.label != wanted.label, each.key))

    def recorded_for(self, scenario: str, purpose: str) -> list[Interaction]:
        if self._by_label is None:
            by_label = defaultdict(list)
            for each in self:
                by_label[each.label.scenario, each.label.purpose].append(each)
            self._by_label = by_label
        return self._by_label.get((scenario, purpose), [])

    def check_writable(self) -> None:
        """Find out before a call is paid for."""
        with suppress(OSError):
            self._made_folders = [p for p in (self.folder, *self.folder.parents) if not p.exists()]
        with self._locked():
            pass

    @contextmanager
    def claim(self, wanted: Interaction) -> Iterator[None]:
        """Wait for any thread or process that is making this call, and read what it recorded."""
        key = self.loose_key(wanted)
        with self._claims.setdefault(key, threading.Lock()), self._file_lock(f"{key}.lock", 0.05):
            if self._has_changed():
                with self._locked():
                    self._catch_up()
            yield

    def add(self, interaction: Interaction) -> None:
        line = storage.journal_line(interaction)
        with self._disk_errors(), ExitStack() as opened:
            with self._locked():
                if self.edition > 1 and not (self.folder / EDITION).exists():
                    write_atomically(self.folder / EDITION, f"{self.edition}\n")
                journal = opened.enter_context(self._journal.open("ab"))
                is_read = journal.tell() == self._journal_end
                journal.write(line)
                journal.flush()
                self._journal_end += len(line) if is_read else 0
                self._keep([interaction])
            # Outside the lock, so that threads wait for the disk together.
            os.fsync(journal.fileno())

    def fold(self, without: Collection[str] = ()) -> None:
        """End a recording. One that came to nothing leaves no folder."""
        if without or self._journal.exists():
            self.remove(without)
        with suppress(OSError, HarnessError):
            for key, claim in list(self._claims.items()):
                if claim.locked():  # after Ctrl-C, by a thread that won't finish
                    (self.folder / f"{key}.lock").unlink(missing_ok=True)
            for left in self.folder.glob("*.lock"):  # by a run that was killed, unless it is held
                with suppress(HarnessError), self._file_lock(left.name, wait=False):
                    pass
            for folder in self._made_folders:
                folder.rmdir()

    def remove(self, keys: Collection[str]) -> None:
        with self._locked():
            self._read()
            kept = [each for each in self if each.key not in keys]
            self._write(kept)
            self._journal.unlink(missing_ok=True)
            for draft in self.folder.glob(".*.json.*.tmp"):  # from a fold that was killed
                draft.unlink()
            if not kept:  # what is recorded here next is in the newest edition
                (self.folder / EDITION).unlink(missing_ok=True)
            self._hold(kept, self._file_stamps())

    def upgrade(self) -> None:
        """From now on, ask with the newest prompts. Every recording stays."""
        with self._locked():
            write_atomically(self.folder / EDITION, f"{NEWEST_EDITION}\n")
        self.edition = NEWEST_EDITION

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._threads, self._file_lock(LOCK):
            yield

    @contextmanager
    def _file_lock(self, name: str, poll_s: float = 0.005, wait: bool = True) -> Iterator[None]:
        from filelock import FileLock

        with self._disk_errors():
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / name).acquire(-1 if wait else 0, poll_s):
                try:
                    yield
                finally:
                    # Safe while it is held: filelock starts again if the file it won is gone.
                    with suppress(OSError):  # Windows refuses, and filelock sees to it there
                        (self.folder / name).unlink()

    @contextmanager
    def _disk_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise HarnessError(
                f"{self.folder}: cannot record here: {error.strerror or error}.\n"
                "Free some space or choose another folder with --cassettes, then carry on with "
                "--record missing."
            ) from error

    def _has_changed(self) -> bool:
        """Whether another process has written. The journal comes first, since a fold empties it."""
        with self._threads:
            try:
                size = self._journal.stat().st_size
            except OSError:
                size = 0
            return size != self._journal_end or self._stamps != self._file_stamps()

    def _catch_up(self) -> None:
        if self._stamps == self._file_stamps():
            newer, self._journal_end = storage.read_journal(self._journal, self._journal_end)
            self._keep(newer)
        else:  # another process has folded the journal
            self._read()

    def _files(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*.json") if path.name[0] != ".")

    def _file_stamps(self) -> list[tuple[int, ...]] | None:
        try:
            return [(s.st_ino, s.st_size, s.st_mtime_ns) for s in map(os.stat, self._files())]
        except OSError:
            return None

    def _read(self) -> None:
        # The journal is read first: a fold by another process then hides nothing from us.
        stamps = self._file_stamps()
        newer, _ = storage.read_journal(self._journal)
        older = [each for path in self._files() for each in storage.read_cassette(path)]
        self._hold([*older, *newer], stamps)

    def _hold(self, calls: list[Interaction], stamps: list[tuple[int, ...]] | None) -> None:
        self._interactions = {each.key: each for each in calls}
        self._alike: dict[str, dict[str, Interaction]] = {}
        self._stamps, self._journal_end, self._by_label = stamps, 0, None
        self._keep(calls if self.ignored else [])

    def _keep(self, calls: Iterable[Interaction]) -> None:
        for each in calls:
            self._interactions[each.key] = each
            if self.ignored:
                self._alike.setdefault(self.loose_key(each), {})[each.key] = each

    def loose_key(self, call: Interaction) -> str:
        """The same for requests that differ only in ignored text."""
        if not self.ignored:
            return call.key
        return request_key(call.method, call.uri, call.request, call.label, self.ignored)

    def _write(self, interactions: Iterable[Interaction]) -> None:
        by_file = defaultdict(list)
        for each in interactions:
            by_file[self.folder / f"{folder_name(each.label.purpose)}.json"].append(each)
        for path, calls in by_file.items():
            write_atomically(path, storage.cassette_text(calls))
        for path in self._files():
            if path not in by_file:
                path.unlink()
