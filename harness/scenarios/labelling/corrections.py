"""The corrections file, which the report's page and `harness label draft` write."""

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
from harness.scenarios.loading.consistency import faults
from harness.scenarios.masking import unmasked
from harness.scenarios.schema import IntentName, KindName, Scenario
from harness.scenarios.trace import acceptable_tasks, tasks_in

VERSION = 1
MAX_BYTES = 32 * MIB
_EXAMPLE = '{"version": 1, "corrections": [{"scenario": "ID", "kind": "question"}]}'
_UNDER_EXPECT = ("kind", "intent", "steps", "order")


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("true and false are not numbers")
    return value


_Number = Annotated[int, BeforeValidator(_no_truth_value)]
_Task = _Number | Annotated[list[_Number], Field(min_length=1)] | None
_Kinds = KindName | list[KindName] | None
_Intents = IntentName | list[IntentName] | None


class Correction(BaseModel):
    """New labels for one scenario. A key that is left out changes nothing, and null removes."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    scenario: Words = Field(description="the scenario's id")
    hash: str | None = Field(None, description="the hash that the page gave, or leave it out")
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
    labels: Words | None = Field(None, description="text that says who made these labels")

    @property
    def changes(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True, exclude={"scenario", "hash"})


class Misfit(Exception):
    """A correction doesn't suit its scenario. The message has the cause and the cure."""


def corrections_text(corrections: Iterable[Correction]) -> str:
    """Each correction gets a line, so that one is easy to delete."""
    lines = ",\n".join(each.model_dump_json(exclude_unset=True) for each in corrections)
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
        if not found[-1].changes:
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


def corrected(scenario: Scenario, correction: Correction) -> Scenario:
    """Raises `Misfit` if the result would be no valid scenario."""
    data, changes = (
        scenario.model_dump(mode="json", exclude_unset=True),
        unmasked(correction.changes, scenario),
    )
    expect = data.get("expect", {})
    if expect.get("order") and "steps" in changes and "order" not in changes:
        _check_order_holds(expect["steps"], changes["steps"] or [])
    for key in (*_UNDER_EXPECT, "plan", "goal"):
        if key in changes:
            value = changes[key] if changes[key] or key == "order" else None
            _put(expect if key in _UNDER_EXPECT else data, key, value)
    if expect != data.get("expect", {}) or changes.keys() & _UNDER_EXPECT:
        _put(data, "expect", expect or None)
    if "tasks" in changes:
        calls = len(acceptable_tasks(scenario))
        _put_tasks(data.get("trace", []), _one_each(changes["tasks"], "tasks", calls, "call"))
    if "stop" in changes:
        _put_closing_stop(data, changes["stop"])
    if "met" in changes:
        stops = [event for event in data.get("trace", []) if "stop" in event]
        verdicts = _one_each(changes["met"], "met", len(stops), "stop")
        for stop, verdict in zip(stops, verdicts, strict=True):
            _put(stop, "met", verdict)
    if correction.labels and correction.labels not in scenario.labels:
        data["labels"] = "; ".join(filter(None, (scenario.labels, correction.labels)))
    result = Scenario.model_validate(data)
    if fault := next(faults(result), None):
        raise Misfit(f"{fault.cause}\n{fault.cure}")
    return result


def _check_order_holds(old: list[Any], new: list[Any]) -> None:
    moved = any(step in old and old[place] != step for place, step in enumerate(new[: len(old)]))
    if moved or len(old) != len(new):
        raise Misfit(
            "steps are moved, added or removed, and expect.order names them by number.\n"
            'Give "order" too: null for the order as listed, [] for any, or new pairs.'
        )


def _one_each(labels: list[Any] | None, key: str, wanted: int, noun: str) -> list[Any]:
    if labels is not None and len(labels) != wanted:
        raise Misfit(
            f"{key} has {count(len(labels), 'label')}, and the trace has {count(wanted, noun)}.\n"
            f"Give one for each {noun}, with null where there is none."
        )
    return [None] * wanted if labels is None else labels


def _put(owner: dict[str, Any], key: str, value: object) -> None:
    if value is not None:
        owner[key] = value
    elif owner.get(key) is not None:
        del owner[key]


def _put_closing_stop(data: dict[str, Any], words: str | None) -> None:
    """An imported trace has no stop, so one is added before it can get a verdict."""
    trace = data.get("trace", [])
    old = trace.pop() if trace and "stop" in trace[-1] else {}
    _put(data, "trace", (trace if words is None else [*trace, old | {"stop": words}]) or None)


def _put_tasks(trace: list[dict[str, Any]], labels: list[Any]) -> None:
    """A batch keeps one label for all its calls where it can, as people write it."""
    remaining = iter(labels)
    for event in trace:
        calls = event.get("batch", [event] if "tool" in event else [])
        wanted = [next(remaining) for _ in calls]
        if "batch" in event:
            inherit = [
                label for call, label in zip(calls, wanted, strict=True) if not call.get("task")
            ]
            if None in wanted:
                _put(event, "task", None)
            elif len({tasks_in(label) for label in inherit}) == 1:
                _put_task(event, inherit[0], event.get("task"))
        for call, label in zip(calls, wanted, strict=True):
            _put_task(call, label, call.get("task") or event.get("task"))


def _put_task(owner: dict[str, Any], label: Any, in_force: Any) -> None:
    if tasks_in(label) != tasks_in(in_force):
        _put(owner, "task", label)
