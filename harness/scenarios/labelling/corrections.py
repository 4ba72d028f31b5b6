"""The corrections file, which the report's page and `harness label draft` write.

The report's `corrections.js` accepts the same files, and a test holds the two together.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, ValidationError

from harness._util.reading import MIB, read_text
from harness._util.wording import closest, count, either, quoted
from harness.errors import HarnessError
from harness.planning.routing.kinds import Intent, Kind
from harness.scenarios.fields import Wordings, Words
from harness.scenarios.labelling.labels import FIELDS, Label, LabelError, canonical, is_set, joined
from harness.scenarios.labelling.merging import LabelChange, renumbered, stop_count
from harness.scenarios.schema import IntentName, KindName, LabelName

VERSION = 1
MAX_BYTES = 32 * MIB
_EXAMPLE = '{"version": 1, "corrections": [{"scenario": "ID", "kind": "question"}]}'
_LISTS = ("steps", "tasks", "met")


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("true and false are not numbers")
    return value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, dict) else value


_Number = Annotated[int, BeforeValidator(_not_boolean)]
_Task = _Number | Annotated[list[_Number], Field(min_length=1)] | None
_Kinds = KindName | list[KindName] | None
_Intents = IntentName | list[IntentName] | None


class Values(BaseModel):
    """A key that is left out changes nothing, and null removes."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    kind: _Kinds = Field(None, description=f"{either(Kind)}, or a list of them")
    intent: _Intents = Field(None, description=f"{either(Intent)}, or a list of them")
    steps: list[Words | Wordings] | None = Field(
        None, description="a list of steps, each a text or a list of its wordings"
    )
    order: list[tuple[_Number, _Number]] | None = Field(
        None, description="pairs of step numbers, such as [[1, 2]]"
    )
    plan: list[Words] | None = Field(None, description="a list of texts")
    tasks: list[_Task] | None = Field(
        None, description="a list with a task's number, a list of them or null for each call"
    )
    goal: Words | None = Field(None, description="text")
    stop: str | None = Field(None, description="the agent's last words, which may be empty")
    met: list[StrictBool | Literal["waiting"] | None] | None = Field(
        None, description='a list with true, false, "waiting" or null for each stop'
    )
    by: dict[LabelName, str] = Field(
        default_factory=dict, description='who made each label, such as {"kind": "hand-labelled"}'
    )

    def of(self, name: LabelName) -> Label:
        """The fields of this label that are given."""
        given = self.model_dump(mode="json", include=self.model_fields_set & {*FIELDS[name]})
        return {field: canonical(field, value) for field, value in given.items()}


class Correction(Values):
    """New labels for one scenario."""

    scenario: Words = Field(description="the scenario's id")
    labels: Words | None = Field(None, description="text that says who made these labels")
    was: Annotated[list[Values], BeforeValidator(_as_list)] = Field(
        default_factory=list, description='the labels before the change, such as {"kind": null}'
    )
    seen: dict[LabelName, str] = Field(
        default_factory=dict, description="what the page gave, or leave it out"
    )
    hash: str | None = Field(None, description="the hash that the page gave, or leave it out")

    @property
    def names(self) -> list[LabelName]:
        return [name for name in FIELDS if self.of(name)]

    def change(self, name: LabelName, now: Label, scenario_hash: str) -> LabelChange:
        """Raises `LabelError` if the fields don't fit together."""
        was: list[Label] = []
        for old in (each for each in self.was if each.of(name)):
            by = old.by.get(name, "") if "by" in old.model_fields_set else now["by"]
            given = old.of(name) | {"by": by}
            was.append(_completed(given, was[0] if was else now, checked=bool(was)))
        is_stale = not was and self.hash not in (None, scenario_hash)
        base = was[0] if was else now
        new = _completed(self.of(name) | {"by": ""}, base, checked=not is_stale)
        new["by"] = self._maker(name, new, base)
        other_trace = (name == "tasks" and len(base[name]) != len(now[name])) or (
            name == "met" and stop_count(base, None) != stop_count(now, None)
        )
        seen = self.seen.get(name, "" if is_stale or other_trace else None)
        return LabelChange(name, new, was or [now], seen)

    def _maker(self, name: LabelName, new: Label, base: Label) -> str:
        old, stated = str(base["by"]), self.labels or ""
        if name in self.by:
            return self.by[name]
        if name not in self.model_fields_set or new[name] == base[name]:
            return stated if stated == f"{old}, reviewed" else old
        if not is_set(new[name]):
            return ""
        return joined(old, "edited") if old and not stated and name in _LISTS else stated


def _completed(given: Label, base: Label, *, checked: bool) -> Label:
    """The whole label, where `given` has only some of its fields."""
    label = base | given
    if "steps" in given and "order" not in given and base["order"] and checked:
        _check_order_holds(base["steps"], given["steps"])
    if "plan" in given and "tasks" not in given:
        tasks = renumbered(base["tasks"], base["plan"], given["plan"])
        if (gone := next((task for task in tasks if isinstance(task, str)), None)) and checked:
            raise LabelError(
                f"call {tasks.index(gone) + 1} belongs to {quoted(gone)}, which the new plan lacks."
                '\nGive "tasks" too, or keep that task.'
            )
        label["tasks"] = [None if isinstance(task, str) else task for task in tasks]
    if "tasks" in label:
        label["tasks"] = _one_each(label["tasks"], "tasks", len(base["tasks"]), "call", checked)
    if "met" in label:
        stops = stop_count(base, label["stop"])
        met = given.get("met", [*base["met"], None][:stops])
        label["met"] = _one_each(met, "met", stops, "stop", checked)
    return label


def combined(corrections: Iterable[Correction]) -> list[Correction]:
    """A scenario's plain corrections as one, since one may give the plan and another its tasks."""
    found: dict[object, Correction] = {}
    for number, each in enumerate(corrections):
        key = number if each.was else (each.scenario, each.hash)
        if (earlier := found.setdefault(key, each)) is each:
            continue
        old, new = (one.model_dump(exclude_unset=True) for one in (earlier, each))
        if differing := next((k for k in new if old.get(k, new[k]) != new[k]), None):
            raise HarnessError(
                f"Two corrections give {quoted(each.scenario)} different values for {differing}."
                "\nKeep one. No file was changed."
            )
        found[key] = Correction.model_validate(old | new)
    return list(found.values())


def correction_of(scenario: str, changes: Iterable[LabelChange]) -> Correction:
    data: dict[str, Any] = {"scenario": scenario, "by": {}, "seen": {}, "was": [{"by": {}}]}
    for change in changes:
        for values, label in ((data, change.new), (data["was"][0], change.was[0])):
            values.update({field: label[field] for field in FIELDS[change.name]})
            values["by"] |= {change.name: label["by"]} if label["by"] else {}
        data["seen"][change.name] = change.seen
    return Correction.model_validate(data)


def corrections_text(corrections: Iterable[Correction]) -> str:
    """Each correction gets a line, so that one is easy to delete."""
    dumps = (each.model_dump(mode="json", exclude_unset=True) for each in corrections)
    lines = ",\n".join(json.dumps({"scenario": None} | each, ensure_ascii=False) for each in dumps)
    return f'{{"version": {VERSION}, "corrections": [\n{lines}\n]}}\n'


def read_corrections(path: Path) -> list[Correction]:
    data = _json(path)
    if not isinstance(data, dict) or not isinstance(data.get("corrections"), list):
        raise HarnessError(
            f'{path}: there is no list of "corrections" at its top.\nWrite {_EXAMPLE}'
        )
    version = data.get("version", VERSION)
    if version not in (VERSION, str(VERSION)):
        newer = isinstance(version, int) and version > VERSION
        raise HarnessError(
            f"{path}: version is {json.dumps(version)[:40]}, and this release reads {VERSION}.\n"
            + ("Upgrade plan-harness." if newer else f'Write "version": {VERSION}.')
        )
    found = []
    for number, item in enumerate(data["corrections"], 1):
        place = f"{path}: correction {number}"
        try:
            found.append(Correction.model_validate(item))
        except ValidationError as error:
            raise HarnessError(f"{place}: {_fault(item, error)}") from None
        if not found[-1].names:
            raise HarnessError(f'{place} sets no label.\nAdd one, such as "kind", or remove it.')
    return found


def _json(path: Path) -> object:
    def each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if found.setdefault(key, value) != value:
                raise HarnessError(f"{path}: one object has {quoted(key)} twice.\nKeep one.")
        return found

    try:
        return json.loads(read_text(path, limit=MAX_BYTES), object_pairs_hook=each_key_once)
    except json.JSONDecodeError as error:
        raise HarnessError(
            f"{path}:{error.lineno}: not valid JSON: {error.msg}.\n"
            f"Write plain JSON, with no comment, code fence or comma at a list's end: {_EXAMPLE}"
        ) from None
    except (RecursionError, ValueError):
        raise HarnessError(f"{path}: too deep or too large to read.\nWrite {_EXAMPLE}") from None


def _fault(item: object, error: ValidationError) -> str:
    if not isinstance(item, dict):
        return f"it is not an object.\nWrite {_EXAMPLE}"
    known = Correction.model_fields
    if unknown := next((key for key in item if key not in known), None):
        meant = closest(unknown, tuple(known))
        cure = f'Did you mean "{meant}"?' if meant else f"Use {either(known)}."
        return f"unknown key {quoted(unknown)}.\n{cure}"
    key = str(next(iter(error.errors()[0]["loc"]), "scenario"))
    given = json.dumps(item[key])[:80] if key in item else "missing"
    return f"{key} is {given}.\nUse {known[key].description}."


def _check_order_holds(old: list[Any], new: list[Any]) -> None:
    moved = any(step in old and old[place] != step for place, step in enumerate(new[: len(old)]))
    if moved or len(old) != len(new):
        raise LabelError(
            "steps are moved, added or removed, and expect.order names them by number.\n"
            'Give "order" too: null for the order as listed, [] for any, or new pairs.'
        )


def _one_each(labels: Any, key: str, wanted: int, noun: str, checked: bool) -> list[Any]:
    if labels is not None and len(labels) != wanted and checked:
        raise LabelError(
            f"{key} has {count(len(labels), 'label')}, and the trace has {count(wanted, noun)}.\n"
            f"Give one for each {noun}, with null where there is none."
        )
    return [None] * wanted if labels is None else list(labels)
