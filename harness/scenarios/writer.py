"""Writing scenario files, one scenario at a time."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import IO, Any

import yaml

from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.scenarios.loading.loader import MAX_FILE_BYTES
from harness.scenarios.schema import FORMAT_VERSION

_SURROGATE = re.compile("[\ud800-\udfff]")


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else None
    if text[:1].isdigit() or text[:1] in ("+", "-", "."):  # YAML 1.2 reads 1e3 and 0o7 as numbers
        style = style or "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", _SURROGATE.sub("\ufffd", text), style)


_Dumper.add_representer(str, _represent_text)


def write_scenarios(
    path: Path, scenarios: Iterable[dict[str, Any]], *, labels: str, overwrite: bool
) -> list[Path]:
    """Write `scenarios`, which are plain JSON values, and return the files that hold them.

    What is too much for one file to load goes on in NAME-2.yaml, NAME-3.yaml and so on. Nothing
    is written before the last scenario has arrived.
    """
    return write_entries(path, map(entry_of, scenarios), labels=labels, overwrite=overwrite)


def entry_of(scenario: dict[str, Any]) -> str:
    """A scenario as an item of a YAML list."""
    return _dump([scenario])


def write_entries(
    path: Path, entries: Iterable[str], *, labels: str = "", overwrite: bool, first: int = 1
) -> list[Path]:
    """The same for scenarios that `entry_of` has spelled, from the part numbered `first` on."""
    head = _dump({"version": FORMAT_VERSION} | ({"labels": labels} if labels else {}))
    head += "scenarios:\n"
    try:
        with tempfile.SpooledTemporaryFile(1 << 20) as spool:
            parts = _spool(entries, spool, MAX_FILE_BYTES - len(head.encode()))
            if not parts:
                raise HarnessError(f"{path}: there are no scenarios to write.\nAdd one first.")
            if path.exists() and not path.is_file():  # a pipe takes them all
                parts = [list(chain(*parts))]
            paths = [part_path(path, first + n) for n in range(len(parts))]
            taken = next((each for each in paths if each.is_file() and each.stat().st_size), None)
            if taken and not overwrite:
                raise HarnessError(f"{taken}: already exists.\nRemove it, or choose another name.")
            spool.seek(0)
            for target, sizes in zip(paths, parts, strict=True):
                texts = chain([head], (spool.read(n).decode() for n in sizes))
                write_atomically(target, texts, like=path)
    except OSError as error:
        raise HarnessError(
            f"{path}: cannot be written: {error.strerror or error}.\n"
            "Check the path, and that the temporary folder has free space."
        ) from error
    return paths


def part_path(path: Path, number: int) -> Path:
    return path if number == 1 else path.with_name(f"{path.stem}-{number}{path.suffix}")


def _spool(entries: Iterable[str], spool: IO[bytes], room: int) -> list[list[int]]:
    """Write the entries to `spool`. Returns their sizes, in groups that fit in `room`."""
    parts: list[list[int]] = []
    left = 0
    for entry in entries:
        size = spool.write(entry.encode())
        if size > room:
            name = entry[: entry.index("\n")].removeprefix("- id: ")
            raise HarnessError(
                f'Scenario "{name}" is too large for a scenario file.\n'
                "Clip its results and arguments shorter."
            )
        if size > left:
            parts.append([])
            left = room
        parts[-1].append(size)
        left -= size
    return parts


def _dump(value: object) -> str:
    text: str = yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    # A last text that ends in blank lines is followed by an end-of-document line.
    return text[: -len("...\n")] if text.endswith("\n...\n") else text
