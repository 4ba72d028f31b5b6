"""Find and load scenario files, and report all their problems at once."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from harness._util.reading import MIB, read_text
from harness._util.wording import quoted
from harness.errors import HarnessError
from harness.scenarios.loading.consistency import faults
from harness.scenarios.loading.problems import FileProblem
from harness.scenarios.loading.validation import described, line_of, validate
from harness.scenarios.loading.yaml_reader import Document, UnreadableYaml, parse
from harness.scenarios.places import locate
from harness.scenarios.schema import FORMAT_VERSION, FileHeader, Scenario
from harness.scenarios.written import NULLS, CutText, Unquoted, YamlDict, YamlList, is_null

MAX_FILE_BYTES = 32 * MIB
MAX_PROBLEMS_SHOWN = 1000

GIVEN = Path("<python>")
"""The place of a scenario that came as an object. Its line is its number."""
SUFFIXES = (".yaml", ".yml")
_LIST_THEM = 'Write "scenarios:" and, under it, "- id: NAME" for each one.'


@dataclass(frozen=True)
class Loaded:
    scenario: Scenario
    path: Path
    line: int


def load_suite(paths: Sequence[Path], objects: Sequence[Scenario] = ()) -> list[Loaded]:
    """The scenarios of these files and folders, in order, and then those given as `objects`.

    Raises one `HarnessError` that lists the problems of every file.
    """
    suite: list[Loaded] = []
    messages: list[str] = []
    first_uses: dict[str, str] = {}
    for path in _files([locate(path) for path in paths], messages):
        file = _File(path, first_uses)
        try:
            file.read(read_text(path, limit=MAX_FILE_BYTES))
        except HarnessError as error:
            messages.append(str(error))
        suite += file.loaded
        problems = sorted(dict.fromkeys(file.problems), key=lambda problem: problem.line)
        messages += [_message(path, problem) for problem in problems]
    for number, scenario in enumerate(objects, 1):
        found = [(fault.cause, fault.cure) for fault in faults(scenario)]
        if first_uses.setdefault(scenario.id, place := f"{GIVEN}:{number}") != place:
            found.append((f"the id is already used at {first_uses[scenario.id]}.", "Change one."))
        messages += [_message(GIVEN, FileProblem(number, *each, scenario.id)) for each in found]
        suite.append(Loaded(scenario, GIVEN, number))
    if len(messages) > 1:
        shown = f" The first {MAX_PROBLEMS_SHOWN:,} are shown."
        total = f"{len(messages):,} problems.{shown if len(messages) > MAX_PROBLEMS_SHOWN else ''}"
        messages[MAX_PROBLEMS_SHOWN:] = [total]
    if messages:
        raise HarnessError("\n\n".join(messages))
    return suite


def load_text(text: str, path: Path) -> list[Loaded] | None:
    """What a file would hold if this were its text. None if it would have a problem."""
    file = _File(path, {})
    file.read(text)
    return None if file.problems else file.loaded


def _message(path: Path, problem: FileProblem) -> str:
    scenario = f"scenario {quoted(problem.scenario)}: " if problem.scenario else ""
    return f"{path}:{problem.line}: {scenario}{problem.cause}\n{problem.cure}"


def _files(paths: Sequence[Path], messages: list[str]) -> Iterator[Path]:
    seen: set[str] = set()
    for given in paths:
        found = [given]
        if os.path.isdir(given):  # noqa: PTH112 (Path.is_dir raises where this is false)
            before = len(messages)
            found = _walk(given, messages)
            if not found and len(messages) == before:
                messages.append(
                    f"{given}: the folder holds no scenario files.\n"
                    "Add a .yaml or .yml file, or name another folder."
                )
        for path in found:
            if (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                yield path


def _walk(root: Path, messages: list[str]) -> list[Path]:
    def unreadable(error: OSError) -> None:
        messages.append(
            f"{error.filename}: can't be read: {error.strerror}.\nCheck its permissions."
        )

    found: list[Path] = []
    visited: set[str] = set()
    for folder, folders, names in os.walk(root, onerror=unreadable, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [
            Path(folder, name)
            for name in names
            if name.lower().endswith(SUFFIXES) and not name.startswith(".")
        ]
    return sorted(found, key=lambda path: path.parts)


class _Top(FileHeader):
    scenarios: list[Any] = Field(min_length=1)


class _File:
    """The reading of one file. `first_uses` holds the place of each id in the whole suite."""

    def __init__(self, path: Path, first_uses: dict[str, str]) -> None:
        self.loaded: list[Loaded] = []
        self.problems: list[FileProblem] = []
        self._path = path
        self._first_uses = first_uses
        self._labels = ""

    def read(self, text: str) -> None:
        try:
            documents = [each for each in parse(text) if not is_null(each.root)]
        except UnreadableYaml as error:
            self.problems.append(error.problem)
            return
        if not documents:
            self.problems.append(FileProblem(1, "the file is empty.", _LIST_THEM))
        for document in documents:
            self._document(document)

    def _document(self, document: Document) -> None:
        root = document.root
        if not isinstance(root, YamlDict) or ("id" in root and "scenarios" not in root):
            cause = 'the file has no "scenarios" at its top.'
            self.problems.append(FileProblem(document.line, cause, _LIST_THEM))
            return
        version = str(root.get("version"))
        if version.isdecimal() and float(version) > FORMAT_VERSION:  # Its keys would be unknown.
            cause = f"version {version} is newer than this program, which reads {FORMAT_VERSION}."
            self.problems.append(FileProblem(root.lines["version"], cause, "Upgrade plan-harness."))
            return
        header = copy(root)
        for key, value in root.items():
            if key not in _Top.model_fields and (
                key.startswith("x-") or _defines_anchors(value, document)
            ):
                del header[key]
            elif isinstance(value, CutText) and value.text in NULLS:
                header[key] = Unquoted()
        top = validate(_Top, header, "the file")
        self.problems += top.problems
        self.problems += [flaw._replace(scenario=_id(owner)) for flaw, owner in document.flaws]
        if top.value and "labels" in top.value.model_fields_set:
            self._labels = top.value.labels
        if isinstance(items := root.get("scenarios"), YamlList):
            for item, line in zip(items, items.lines, strict=True):
                self.problems += [
                    each._replace(scenario=_id(item)) for each in self._scenario(item, line)
                ]

    def _scenario(self, item: object, line: int) -> Iterator[FileProblem]:
        if not isinstance(item, YamlDict):
            yield FileProblem(
                line, f"a scenario is {described(item)}.", 'Start it with "- id: NAME".'
            )
            return
        if (name := _id(item)) in self._first_uses:
            cause = f"the id is already used at {self._first_uses[name]}."
            yield FileProblem(line, cause, "Give each scenario an id of its own.")
        elif name:
            self._first_uses[name] = f"{self._path}:{line}"
        read = validate(Scenario, item, "a scenario")
        yield from read.problems
        if (scenario := read.value) is None:
            return
        for fault in faults(scenario):
            if fault.rests_on not in read.damaged:
                yield FileProblem(line_of(item, fault.where), fault.cause, fault.cure)
        if self._labels and not scenario.labels:
            scenario = scenario.model_copy(update={"labels": self._labels})
        self.loaded.append(Loaded(scenario, self._path, line))


def _id(item: object) -> str:
    name = item.get("id") if isinstance(item, dict) else None
    return str(name) if isinstance(name, str) and name.strip() and not is_null(name) else ""


def _defines_anchors(value: object, document: Document) -> bool:
    children = list(value.values()) if isinstance(value, dict) else value
    return id(value) in document.anchored or (
        isinstance(children, list)
        and bool(children)
        and all(id(child) in document.anchored for child in children)
    )
