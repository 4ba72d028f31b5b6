"""Writing corrections into scenario files: all of them, or none."""

from __future__ import annotations

import json
import os
import shutil
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from harness._util.wording import closest, count, quoted
from harness.errors import HarnessError
from harness.scenarios.identity import scenario_hash
from harness.scenarios.labelling.corrections import Correction, Misfit, corrected
from harness.scenarios.labelling.yaml_edit import YamlText
from harness.scenarios.loading.loader import Loaded, load_suite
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
    try:
        with ExitStack() as cleanup:
            drafts = {path.resolve(): _draft(by_file[path], wanted, cleanup) for path in changed}
            _put_in_place(drafts, cleanup)
    except OSError as error:
        raise HarnessError(
            f"{error.filename or next(iter(changed))}: cannot be written: {error.strerror}.\n"
            f"Check its permissions and its folder's, and the free space. {_UNTOUCHED}"
        ) from error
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


def _draft(members: Sequence[Loaded], wanted: Mapping[str, Scenario], cleanup: ExitStack) -> Path:
    """The corrected file, beside the real one and shown to load as it should."""
    path = members[0].path
    if not path.is_file() or not os.access(path, os.W_OK):
        raise PermissionError(0, "it is read-only, or is not a file", str(path))
    data = path.read_bytes()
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
    draft = _beside(path.resolve(), "new", cleanup)
    with draft.open("wb") as file:
        file.write(str(document).encode(encoding))
        file.flush()
        os.fsync(file.fileno())
    shutil.copymode(path, draft)
    _check(draft, members, wanted)
    return draft


def _as_written(scenario: Scenario) -> dict[str, Any]:
    data = scenario.model_dump(mode="json", exclude_unset=True)
    for key in ("kind", "intent"):
        if len(choices := data.get("expect", {}).get(key, ())) == 1:
            data["expect"][key] = choices[0]
    return data


def _check(draft: Path, members: Sequence[Loaded], wanted: Mapping[str, Scenario]) -> None:
    try:
        read = {each.scenario.id: each.scenario.model_dump() for each in load_suite([draft])}
    except HarnessError:
        raise _shared(next(each for each in members if each.scenario.id in wanted)) from None
    for each in members:
        if read.get(each.scenario.id) != wanted.get(each.scenario.id, each.scenario).model_dump():
            raise _shared(each)


def _shared(loaded: Loaded) -> HarnessError:
    return HarnessError(
        f"{loaded.path}:{loaded.line}: scenario {quoted(loaded.scenario.id)} would not come out "
        "right, most likely because it shares a value with another through a YAML anchor (&, * "
        f"or <<).\nWrite the shared value out in each, or correct it by hand. {_UNTOUCHED}"
    )


def _beside(path: Path, role: str, cleanup: ExitStack) -> Path:
    """A hidden name, which the loader passes over if a crash leaves it behind."""
    spare = path.with_name(f".{path.name}.{os.getpid()}.{role}")
    cleanup.callback(spare.unlink, missing_ok=True)
    return spare


def _put_in_place(drafts: Mapping[Path, Path], cleanup: ExitStack) -> None:
    backups = {path: Path(shutil.copy2(path, _beside(path, "old", cleanup))) for path in drafts}
    with ExitStack() as undo:
        for path, draft in drafts.items():
            draft.replace(path)
            undo.callback(backups[path].replace, path)
        undo.pop_all()
