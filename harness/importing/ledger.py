"""The hidden file that records what each import wrote, and how to know each scenario again."""

from __future__ import annotations

import json
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from harness._util.reading import read_text
from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.logs.records import parse_json


class Ledger:
    """For each id, the digest of the entry as it was written, and then its keys, in one line."""

    def __init__(self, scenario_file: Path) -> None:
        self._scenario_file = scenario_file
        self._path = scenario_file.with_name(f".{scenario_file.name}.imported")
        self._lines: dict[str, str] = {}
        self._ids: dict[str, str] = {}  # by key, for the entries of earlier imports

    @classmethod
    def load(cls, scenario_file: Path) -> Ledger:
        ledger = cls(scenario_file)
        lines = parse_json(read_text(ledger._path)) if ledger._path.is_file() else {}
        if not isinstance(lines, dict) or not all(isinstance(e, str) for e in lines.values()):
            raise HarnessError(
                f"{ledger._path}: this record of earlier imports is damaged.\n"
                f"Remove it. Every scenario in {scenario_file.name} will then be kept as it is."
            )
        ledger._lines = lines
        ledger._ids = {key: name for name in lines for key in ledger.keys_of(name)}
        return ledger

    def __contains__(self, name: str) -> bool:
        return name in self._lines

    def __len__(self) -> int:
        return len(self._lines)

    def digest_of(self, name: str) -> str:
        return self._lines.get(name, "").partition(" ")[0]

    def keys_of(self, name: str) -> list[str]:
        return self._lines.get(name, "").split()[1:]

    def id_for(self, key: str) -> str | None:
        return self._ids.get(key)

    def record(self, name: str, digest: str, keys: Iterable[str]) -> None:
        self._lines[name] = " ".join([digest, *keys])

    def save(self) -> None:
        lines = json.JSONEncoder(indent=0).iterencode(self._lines)
        write_atomically(self._path, chain(lines, "\n"), like=self._scenario_file)
