"""The offline tracker's weights, and the JSON file that holds them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from harness._util.printable import printable
from harness._util.reading import MIB, read_text
from harness.errors import HarnessError

FORMAT = "plan-harness tracker weights"
VERSION = 1
TABLES = ("fit", "start", "leave")
LARGEST = 50
"""No weight in a file may be larger than this."""

SHIPPED_PATH = Path(__file__).with_name("weights.json")
_FILE_LIMIT = 64 * MIB
_CURE = "Make the file with: harness fit PATH --out FILE"

Table = Mapping[str, tuple[float, float]]
"""Each feature's weight in general work, and in work on code."""


@dataclass(frozen=True)
class Weights:
    fit: Table
    """For a batch that belongs to the task."""
    start: Table
    """Added to those, for the first batch of the task."""
    leave: Table
    """For leaving the task, in log odds."""

    def to_json(self) -> str:
        """One weight to a line, so that a refit shows well in a diff."""
        parts = [f' "format": "{FORMAT}"', f' "version": {VERSION}']
        for table in TABLES:
            rows = sorted(getattr(self, table).items())
            lines = ",".join(f"\n  {json.dumps(name)}: {json.dumps(pair)}" for name, pair in rows)
            parts.append(f' "{table}": {{{lines}\n }}')
        return "{\n" + ",\n".join(parts) + "\n}\n"


@cache
def shipped() -> Weights:
    return read_weights(SHIPPED_PATH)


def read_weights(path: Path) -> Weights:
    """A file that can't be used is a `HarnessError`."""
    return _parse(path, read_text(path, limit=_FILE_LIMIT))


@lru_cache(maxsize=4)
def _parse(path: Path, text: str) -> Weights:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise HarnessError(f"{path}:{error.lineno}: not JSON: {error.msg}.\n{_CURE}") from None
    except (ValueError, RecursionError):  # a number or a nesting too large for the parser
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise HarnessError(f"{path}: this is not a file of tracker weights.\n{_CURE}")
    if (version := data.get("version")) != VERSION:
        raise HarnessError(
            f"{path}: the weights are of version {json.dumps(version)[:20]}, and this plan-harness "
            f"reads version {VERSION}.\nUpgrade plan-harness, or run harness fit again."
        )
    return Weights(*(_table(path, name, data.get(name)) for name in TABLES))


def _table(path: Path, name: str, table: object) -> Table:
    if not isinstance(table, dict):
        raise HarnessError(f'{path}: the table "{name}" is missing or is not an object.\n{_CURE}')
    for feature, pair in table.items():
        if not (isinstance(pair, list) and len(pair) == 2 and all(map(_is_weight, pair))):
            raise HarnessError(
                f'{path}: "{printable(feature[:80])}" in "{name}" is not two numbers from '
                f"-{LARGEST} to {LARGEST}.\n{_CURE}"
            )
    return {feature: (general, code) for feature, (general, code) in table.items()}


def _is_weight(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= LARGEST
