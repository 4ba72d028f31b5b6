"""Writing corrections into scenario files."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from unicodedata import normalize

from harness._util.wording import closest, count, quoted, shorten
from harness._util.writing import write_atomically, write_together
from harness.errors import HarnessError
from harness.scenarios.identity import scenario_hash
from harness.scenarios.labelling.corrections import Correction, combined
from harness.scenarios.labelling.labels import (
    FIELDS,
    Label,
    LabelError,
    fingerprints,
    labels_of,
    with_label,
)
from harness.scenarios.labelling.merging import LabelChange, LabelClash, Side, merge
from harness.scenarios.labelling.unmasking import unmasked
from harness.scenarios.labelling.yaml_edit import YamlText
from harness.scenarios.loading.loader import Loaded, load_suite, load_text
from harness.scenarios.masking import masked_scenario
from harness.scenarios.schema import Scenario

MAX_PROBLEMS = 20
_SHOWN_CHARS = 600
_UNTOUCHED = "No file was changed."


@dataclass
class Applied:
    changed: dict[Path, list[str]] = field(default_factory=dict)
    """By file, the ids of the scenarios that were corrected."""
    already: list[str] = field(default_factory=list)
    """The scenarios that needed no change."""
    drafts_skipped: int = 0
    """Drafted labels that were left out, as the scenario has a label there or has changed."""
    left_out: list[str] = field(default_factory=list)
    """For each label that clashes or no longer fits, the place, the cause and the cure."""


def apply_corrections(
    corrections: Sequence[Correction], paths: Sequence[Path], keep: Side | None = None
) -> Applied:
    """A correction that says what it changes is merged, and only its clashes are left out.

    Any other that doesn't fit raises a `HarnessError`, and nothing is written.
    """
    suite = load_suite(paths)
    merger = _SuiteMerger({each.scenario.id: each for each in suite}, keep)
    wanted = merger.wanted(corrections)
    by_file = defaultdict(list)
    for each in suite:
        by_file[each.path].append(each)
        if each.scenario.id in wanted:
            merger.applied.changed.setdefault(each.path, []).append(each.scenario.id)
    before = {path: _read(path) for path in merger.applied.changed}
    _write({path: _edited(data, by_file[path], wanted) for path, data in before.items()}, before)
    return merger.applied


class _SuiteMerger:
    def __init__(self, suite: Mapping[str, Loaded], keep: Side | None) -> None:
        self.applied = Applied()
        self._suite = suite
        self._keep = keep
        self._refusals: list[str] = []

    def wanted(self, corrections: Sequence[Correction]) -> dict[str, Scenario]:
        """By id, each scenario that is to change, as it should then be."""
        groups = defaultdict(list)
        for correction in combined(_with_ids_of(self._suite, corrections)):
            groups[correction.scenario].append(correction)
        wanted = {}
        for name, group in groups.items():
            left_out = (len(self.applied.left_out), self.applied.drafts_skipped)
            if name not in self._suite:
                self._report(group[0], self._no_such_scenario(name))
            elif (new := self._corrected(self._suite[name], group)) != self._suite[name].scenario:
                wanted[name] = new
            elif left_out == (len(self.applied.left_out), self.applied.drafts_skipped):
                self.applied.already.append(name)
        if self._refusals:
            total = f"{count(len(self._refusals), 'correction')} refused. {_UNTOUCHED}"
            raise HarnessError("\n\n".join([*self._refusals[:MAX_PROBLEMS], total]))
        return wanted

    def _report(self, correction: Correction, problem: str) -> None:
        (self.applied.left_out if correction.was else self._refusals).append(problem)

    def _no_such_scenario(self, name: str) -> str:
        shown = len(self._refusals) + len(self.applied.left_out) < MAX_PROBLEMS
        meant = closest(name, tuple(self._suite)) if shown else None
        cure = f"Did you mean {quoted(meant)}?" if meant else "Give the PATH that holds it."
        return f"There is no scenario {quoted(name)}.\n{cure}"

    def _corrected(self, loaded: Loaded, group: Sequence[Correction]) -> Scenario:
        scenario = original = loaded.scenario
        masked, first = masked_scenario(original), labels_of(original)
        # A page made from old results holds the scenario with no masks.
        seen = [fingerprints(each) for each in (original, masked)]
        place = f"{loaded.path}:{loaded.line}: scenario {quoted(original.id)}"
        for correction in group:
            for name in correction.names:
                now = labels_of(scenario)[name]
                try:
                    change = correction.change(name, first[name], scenario_hash(original))
                    new, *was = (unmasked(v, original, masked) for v in (change.new, *change.was))
                    change = replace(change, new=new, was=was)
                    label = merge(change, now, [*seen[0][name], *seen[1][name]], self._keep)
                    scenario = with_label(scenario, name, label)
                    skipped = change.is_draft and label == now and new[name] != now[name]
                    self.applied.drafts_skipped += skipped
                except LabelError as error:
                    self._report(correction, f"{place}: {error}")
                except LabelClash as clash:
                    theirs = labels_of(masked_scenario(scenario))[name]
                    mine = correction.change(name, labels_of(masked)[name], scenario_hash(original))
                    self._report(correction, f"{place}: {_both_sides(clash, mine, theirs)}")
        return scenario


def _both_sides(clash: LabelClash, change: LabelChange, theirs: Label) -> str:
    def shown(label: Label) -> str:
        fields = (key for key in FIELDS[change.name] if change.new[key] != theirs[key])
        values = (f"{key} {json.dumps(label[key], ensure_ascii=False)}" for key in fields)
        return shorten(", ".join(values), _SHOWN_CHARS) + (label["by"] and f" ({label['by']})")

    return (
        f"{change.name}: {clash}.\n  mine:   {shown(change.new)}\n  theirs: {shown(theirs)}\n"
        "Choose in a new page, or add --keep mine or --keep theirs."
    )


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
