"""A scenario's labels as plain values: reading them, writing them, and who made them.

The report's `labels.js` holds the same rules for the page.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from harness.planning.routing.kinds import Intent, Kind
from harness.scenarios.loading.consistency import faults
from harness.scenarios.schema import BatchEvent, CallEvent, LabelName, Scenario, StopEvent
from harness.scenarios.trace import acceptable_tasks, calls_of, tasks_in

FIELDS: dict[LabelName, tuple[str, ...]] = {
    "kind": ("kind",),
    "intent": ("intent",),
    "steps": ("steps", "order"),
    "tasks": ("plan", "tasks"),
    "met": ("goal", "stop", "met"),
}
"""Each label, with the fields that only make sense together."""

Label = dict[str, Any]
"""A label's fields, spelt as in a correction, and under "by" who made it."""

_DRAFT = re.compile(r"model-labelled by [^;]*(?<!, reviewed)$")


class LabelError(Exception):
    """Labels that don't suit their scenario. The message has the cause and the cure."""


def labels_of(scenario: Scenario) -> dict[LabelName, Label]:
    dumped = scenario.expect.model_dump(mode="json", include={"kind", "intent", "steps", "order"})
    last = scenario.trace[-1] if scenario.trace else None
    values = dumped | {
        "plan": scenario.plan,
        "tasks": acceptable_tasks(scenario),
        "goal": scenario.goal,
        "stop": last.stop if isinstance(last, StopEvent) else None,
        "met": [event.met for event in scenario.trace if isinstance(event, StopEvent)],
    }
    return {
        name: {field: canonical(field, values[field]) for field in fields}
        | {"by": scenario.labelled_by.get(name, "")}
        for name, fields in FIELDS.items()
    }


def canonical(field: str, value: Any) -> Any:
    """The one spelling of a field's value, so that equal labels compare equal."""
    if field in ("kind", "intent"):
        names: Iterable[str] = Kind if field == "kind" else Intent
        given = value if isinstance(value, list) else [value]
        return one_or_more([str(name) for name in names if name in given])
    if field == "tasks" and value is not None:
        return [one_or_more(tasks_in(label)) for label in value]
    return value or [] if field in ("steps", "plan") else value


def one_or_more(values: Iterable[Any]) -> Any:
    items = list(values)
    return items if len(items) > 1 else next(iter(items), None)


def is_set(value: object) -> bool:
    """Whether a field says anything. A trace's list of nulls doesn't."""
    return any(each is not None for each in (value if isinstance(value, list) else [value]))


def is_draft(by: str) -> bool:
    """A model proposed the label, and nobody has looked at it."""
    return bool(_DRAFT.search(by))


def joined(*makers: str) -> str:
    """The makers of a label that several have had a hand in."""
    return "; ".join(dict.fromkeys(filter(None, "; ".join(makers).split("; "))))


def makers(scenario: Scenario) -> dict[LabelName, str]:
    """Who made each label that the scenario has. It is empty where that is not stated."""
    return {
        name: label["by"] or scenario.labels
        for name, label in labels_of(scenario).items()
        if is_set(label[name])
    }


def made_by(backend: str, maker: str) -> bool:
    return f"model-labelled by {backend}" in maker.replace(", reviewed", "").split("; ")


def fingerprints(scenario: Scenario) -> dict[LabelName, list[str]]:
    """For each label, digests of what it is about. The last is of the scenario as it is.

    Tasks have one for each length of the trace, since they still hold when it has grown.
    """
    asked = _digest(scenario.request, [(turn.role, turn.content) for turn in scenario.history])
    calls, stops = [_digest()], []
    for place, event in enumerate(scenario.trace, 1):
        if isinstance(event, CallEvent | BatchEvent):
            for call in calls_of(event):
                calls.append(_digest(calls[-1], call.tool, call.args))
        elif isinstance(event, StopEvent) and place < len(scenario.trace):
            stops.append((len(calls), event.stop))
    met = _digest(calls[-1], stops)
    return {"kind": [asked], "intent": [asked], "steps": [asked], "tasks": calls, "met": [met]}


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:8]


def with_label(scenario: Scenario, name: LabelName, label: Label) -> Scenario:
    """Raises `LabelError` if the result would be no valid scenario."""
    old = labels_of(scenario)[name]
    changes = {field: label[field] for field in FIELDS[name] if label[field] != old[field]}
    data = scenario.model_dump(mode="json", exclude_unset=True)
    expect, by = data.get("expect", {}), data.get("labelled_by", {})
    for field in changes.keys() & {"kind", "intent", "steps", "order"}:
        _put(expect, field, changes[field] if field == "order" else changes[field] or None)
        _put(data, "expect", expect or None)
    for field in changes.keys() & {"plan", "goal"}:
        _put(data, field, changes[field] or None)
    if "tasks" in changes:
        _put_tasks(data["trace"], label["tasks"], len(label["plan"]))
    elif "plan" in changes and "trace" in data:
        _put_tasks(data["trace"], old["tasks"], len(label["plan"]))
    if changes.keys() & {"stop", "met"}:
        _put_stops(data, label)
    if label["by"] != old["by"]:
        _put(by, name, label["by"] or None)
        _put(data, "labelled_by", by or None)
    result = Scenario.model_validate(data)
    if fault := next(faults(result), None):
        raise LabelError(f"{fault.cause}\n{fault.cure}")
    return result


def _put(owner: dict[str, Any], key: str, value: object) -> None:
    if value is not None:
        owner[key] = value
    elif owner.get(key) is not None:
        del owner[key]


def _put_stops(data: dict[str, Any], label: Mapping[str, Any]) -> None:
    """An imported trace has no stop, so one is added at its end to take a verdict."""
    trace = data.get("trace", [])
    closing = trace.pop() if trace and "stop" in trace[-1] else {}
    if label["stop"] is not None:
        trace.append(closing | {"stop": label["stop"]})
    stops = (event for event in trace if "stop" in event)
    for stop, verdict in zip(stops, label["met"], strict=True):
        _put(stop, "met", verdict)
    _put(data, "trace", trace or None)


def _put_tasks(trace: list[dict[str, Any]], labels: list[Any], plan_length: int) -> None:
    """A batch keeps one label for all its calls where it can, as people write it."""
    remaining = iter(labels)
    for event in trace:
        calls = event.get("batch", [event] if "tool" in event else [])
        wanted = [next(remaining) for _ in calls]
        if "batch" in event:
            shared = {
                tasks_in(label)
                for call, label in zip(calls, wanted, strict=True)
                if not call.get("task")
            }
            if None not in wanted and len(shared) == 1:
                _put_task(event, one_or_more(shared.pop()), event.get("task"))
            elif None in wanted or max(tasks_in(event.get("task")), default=0) > plan_length:
                _put(event, "task", None)
        for call, label in zip(calls, wanted, strict=True):
            _put_task(call, label, call.get("task") or event.get("task"))


def _put_task(owner: dict[str, Any], label: Any, in_force: Any) -> None:
    if tasks_in(label) != tasks_in(in_force):
        _put(owner, "task", label)
