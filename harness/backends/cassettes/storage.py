"""The files of a cassette folder: vcrpy JSON cassettes, the journal and the edition."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness._util.reading import MIB, read_text
from harness.backends.cassettes.interaction import Interaction
from harness.errors import HarnessError
from harness.planning.prompts import NEWEST_EDITION

MAX_BYTES = 1024 * MIB
CONFLICT = re.compile(r"^(?:<{7}|>{7})", re.MULTILINE)
_CURE = "Restore it from version control, or delete it and record again. It has not been changed."
_MERGE = "Keep the replies of both sides: harness cassettes merge"
_BAD_SHAPE = (LookupError, TypeError, AttributeError, ValueError, RecursionError)
_LINE_START = '{"request": '


def read_cassette(path: Path) -> list[Interaction]:
    return parse_cassette(read_text(path, limit=MAX_BYTES), path)


def parse_cassette(text: str, path: Path) -> list[Interaction]:
    if not text.strip():
        raise HarnessError(f"{path}: the cassette is empty.\n{_CURE}")
    try:
        document = json.loads(text)
        if document["version"] != 1 or not isinstance(document["interactions"], list):
            raise ValueError("its version or its list of interactions is unknown")
        return [Interaction.from_vcr(entry) for entry in document["interactions"]]
    except json.JSONDecodeError as error:
        line, cause, cure = error.lineno, "is cut short or is not valid JSON", _CURE
        if conflict := CONFLICT.search(text):
            line = text.count("\n", 0, conflict.start()) + 1
            cause, cure = "has a merge conflict", _MERGE
        raise HarnessError(f"{path}:{line}: the cassette {cause}.\n{cure}") from error
    except _BAD_SHAPE as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise HarnessError(f"{path}: not a readable vcrpy cassette: {cause}.\n{_CURE}") from error


def cassette_text(interactions: Iterable[Interaction]) -> str:
    from vcr.request import Request
    from vcr.serialize import serialize
    from vcr.serializers import jsonserializer

    ordered = sorted(interactions, key=lambda e: (e.label.scenario, e.label.repeat, e.key))
    entries = [each.to_vcr() for each in ordered]
    cassette = {
        "requests": [Request(**entry["request"]) for entry in entries],
        "responses": [entry["response"] for entry in entries],
    }
    return str(serialize(cassette, jsonserializer))


def parse_edition(text: str, path: Path) -> int:
    if CONFLICT.search(text):
        raise HarnessError(f"{path}: the file has a merge conflict.\n{_MERGE}")
    if text.strip() not in map(str, range(1, NEWEST_EDITION + 1)):
        raise HarnessError(
            f"{path}: this release has editions 1 to {NEWEST_EDITION} of the prompts, and the "
            "file names none of them.\nUpgrade plan-harness, or restore the file."
        )
    return int(text)


def journal_line(interaction: Interaction) -> bytes:
    """The leading newline closes any line that a killed process left half written."""
    return f"\n{json.dumps(interaction.to_vcr())}\n".encode()


def is_journal(text: str) -> bool:
    return text.lstrip().startswith(_LINE_START)


def read_journal(path: Path, start: int = 0) -> tuple[list[Interaction], int]:
    """The calls from byte `start` on, and the byte that follows the last whole line."""
    try:
        with path.open("rb") as file:
            file.seek(start)
            data = file.read()
    except FileNotFoundError:
        return [], 0
    except OSError as error:
        raise HarnessError(
            f"{path}: cannot be read: {error.strerror}.\nCheck the cassettes folder."
        ) from error
    lines = data.decode("utf-8-sig", errors="replace").split("\n")
    return list(_journal_calls(lines, path)), start + data.rfind(b"\n") + 1


def _journal_calls(lines: Iterable[str], path: Path) -> Iterator[Interaction]:
    for number, line in enumerate(lines, 1):
        try:
            yield Interaction.from_vcr(json.loads(line))
        except _BAD_SHAPE as error:
            if not (isinstance(error, json.JSONDecodeError) and _is_torn(line)):
                raise HarnessError(
                    f"{path}:{number}: this line is not a recorded call.\n"
                    "Delete the line to keep the others. The file has not been changed."
                ) from error


def _is_torn(line: str) -> bool:
    """A killed run leaves the start of a line, and a power cut may leave zeros."""
    return _LINE_START.startswith(line.partition("\0")[0].strip()[: len(_LINE_START)])
