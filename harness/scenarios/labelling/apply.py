"""Writing corrections into scenario files: all of them, or none."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from harness._util.wording import closest, count, quoted
from harness._util.writing import write_atomically, write_together
from harness.errors import HarnessError
from harness.scenarios.identity import scenario_hash
from harness.scenarios.labelling.corrections import Correction, Misfit, corrected
from harness.scenarios.labelling.yaml_edit import YamlText
from harness.scenarios.loading.loader import Loaded, load_suite, load_text
from harness.scenarios.schema import Scenario

_MOST_PROBLEMS = 20
_UNTOUCHED = "No file was changed."


class Applied(NamedTuple):
    changed: dict[Path, list[str]]
    """By file, the ids of the scenarios that were corrected."""
    already: list[str]
    """The scenarios that had these labels already."""


def apply_corrections(corrections: Sequence[Correction], paths: Sequence[Path]) -> Applied:
    suite = load_suite(paths)
    by_id = {each.scenario.id: each for each in suite}
    corrections = _with_ids_of(by_id, corrections)
    wanted = _wanted(corrections, by_id)
    by_file = defaultdict(list)
    for each in suite:
        by_file[each.path].append(each)
    changed = {
        path: ids
        for path, members in by_file.items()
        if (ids := [each.scenario.id for each in members if each.scenario.id in wanted])
    }
    before = {path: _read(path) for path in changed}
    _write({path: _edited(data, by_file[path], wanted) for path, data in before.items()}, before)
    named = dict.fromkeys(each.scenario for each in corrections)
    return Applied(changed, [name for name in named if name not in wanted])


def _with_ids_of(
    suite: Mapping[str, Loaded], corrections: Sequence[Correction]
) -> list[Correction]:
    """An accented letter has two spellings in Unicode, which look the same."""
    spelt = {normalize("NFC", name): name for name in suite}
    return [
        each.model_copy(update={"scenario": spelt[key]})
        if each.scenario not in suite and (key := normalize("NFC", each.scenario)) in spelt
        else each
        for each in corrections
    ]


def _wanted(corrections: Sequence[Correction], suite: Mapping[str, Loaded]) -> dict[str, Scenario]:
    """By id, each scenario that is to change, as it should then be."""
    groups = defaultdict(list)
    for correction in corrections:
        groups[correction.scenario].append(correction)
    wanted: dict[str, Scenario] = {}
    problems: list[str] = []
    for name, group in groups.items():
        if (loaded := suite.get(name)) is None:
            meant = closest(name, tuple(suite)) if len(problems) < _MOST_PROBLEMS else None
            cure = f"Did you mean {quoted(meant)}?" if meant else "Give the PATH that holds it."
            problems.append(f"There is no scenario {quoted(name)}.\n{cure}")
            continue
        try:
            if scenario := _corrected(loaded.scenario, group):
                wanted[name] = scenario
        except Misfit as error:
            problems.append(f"{loaded.path}:{loaded.line}: scenario {quoted(name)}: {error}")
    if problems:
        total = f"{count(len(problems), 'correction')} refused. {_UNTOUCHED}"
        raise HarnessError("\n\n".join([*problems[:_MOST_PROBLEMS], total]))
    return wanted


def _corrected(scenario: Scenario, group: Sequence[Correction]) -> Scenario | None:
    """None if it is so already, as when a file is applied again with more corrections in it."""
    changes: dict[str, Any] = {}
    for key, value in (pair for correction in group for pair in correction.changes.items()):
        if changes.setdefault(key, value) != value:
            raise Misfit(f"two corrections give it different values for {key}.\nKeep one.")
    stale = any(each.hash not in (None, scenario_hash(scenario)) for each in group)
    try:
        result = corrected(scenario, Correction(scenario=scenario.id, **changes))
        if scenario_hash(result) == scenario_hash(scenario):
            return None
    except Misfit:
        if not stale:
            raise
    if stale:
        raise Misfit(
            "it has changed since this correction was made.\n"
            "Write the page again and check the correction there, or remove it from the file."
        )
    return result


def _read(path: Path) -> bytes:
    if not path.is_file() or not os.access(path, os.R_OK | os.W_OK):
        raise HarnessError(
            f"{path}: cannot be written: it is read-only, or is not a file.\n"
            f"Check its permissions. {_UNTOUCHED}"
        )
    return path.read_bytes()


def _edited(data: bytes, members: Sequence[Loaded], wanted: Mapping[str, Scenario]) -> bytes:
    """The corrected file, shown to load as it should."""
    path = members[0].path
    encoding = json.detect_encoding(data)
    if (text := data.decode(encoding)).encode(encoding) != data:
        raise HarnessError(f"{path}: its encoding can't be kept.\nSave it as UTF-8. {_UNTOUCHED}")
    document = YamlText(text)
    tops = [root.pairs or {} for root in document.documents]
    lists = [top["scenarios"][1] for top in tops if "scenarios" in top]
    places = [place for each in lists for place in each.items or ()]
    if len(places) != len(members):
        raise _shared(members[0])
    for place, each in zip(places, members, strict=True):
        if new := wanted.get(each.scenario.id):
            document.change(place, _as_written(each.scenario), _as_written(new))
    _check(text := str(document), members, wanted)
    return text.encode(encoding)


def _as_written(scenario: Scenario) -> dict[str, Any]:
    data = scenario.model_dump(mode="json", exclude_unset=True)
    for key in ("kind", "intent"):
        if len(choices := data.get("expect", {}).get(key, ())) == 1:
            data["expect"][key] = choices[0]
    return data


def _check(text: str, members: Sequence[Loaded], wanted: Mapping[str, Scenario]) -> None:
    if (loaded := load_text(text, members[0].path)) is None:
        raise _shared(next(each for each in members if each.scenario.id in wanted))
    read = {each.scenario.id: each.scenario.model_dump() for each in loaded}
    for each in members:
        if read.get(each.scenario.id) != wanted.get(each.scenario.id, each.scenario).model_dump():
            raise _shared(each)


def _shared(loaded: Loaded) -> HarnessError:
    return HarnessError(
        f"{loaded.path}:{loaded.line}: scenario {quoted(loaded.scenario.id)} would not come out "
        "right, most likely because it shares a value with another through a YAML anchor (&, * "
        f"or <<).\nWrite the shared value out in each, or correct it by hand. {_UNTOUCHED}"
    )


def _write(after: Mapping[Path, bytes], before: Mapping[Path, bytes]) -> None:
    try:
        write_together(after)
    except HarnessError as error:
        for path, data in before.items():
            if path.read_bytes() != data:
                write_atomically(path, data)
        raise HarnessError(f"{error} {_UNTOUCHED}") from error
