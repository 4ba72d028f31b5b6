"""A turn as JSON. It holds what the turn was told and what models decided, and no live object."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from typing import Any

from harness.planning.journal import (
    Announced,
    Answered,
    Closed,
    JournalEntry,
    Outline,
    Planned,
    Stop,
)
from harness.planning.model import Failure, Outcome
from harness.planning.plans import Plan, Source
from harness.planning.routing.kinds import Intent, Route, Stage
from harness.planning.settings import Settings
from harness.planning.tracking.calls import ToolCall, ToolResult, as_text
from harness.planning.tracking.tracker import Decision

VERSION = 1
_FORMAT = "plan-harness turn"
_NEEDED_FIRST = ("request", "history", "notes", "label", "tasks", "context", "goal", "policy")


def dump(turn: Mapping[str, object]) -> str:
    return json.dumps({"format": _FORMAT, "version": VERSION, **turn}, default=_plain)


def load(text: str | bytes) -> dict[str, Any]:
    """What `dump` was given, with the library's own types rebuilt."""
    with reading():
        saved = json.loads(text)
    if not isinstance(saved, dict) or saved.get("format") != _FORMAT:
        raise not_a_turn(f'it has no "format": "{_FORMAT}"')
    if saved.get("version") != VERSION:
        raise ValueError(
            f"The saved turn has version {saved.get('version')!r}, and this plan-harness reads "
            f"version {VERSION}. Upgrade plan-harness."
        )
    if missing := [key for key in _NEEDED_FIRST if key not in saved]:
        raise not_a_turn(KeyError(missing[0]))
    with reading():
        route, decision = saved["route"], saved["decision"]
        return saved | {
            "settings": Settings(**saved["settings"]),
            "route": route and _route(route),
            "journal": [_entry(entry) for entry in saved["journal"]],
            "decision": decision and Decision(**_with_failure(decision)),
        }


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise not_a_turn(error) from error


def not_a_turn(cause: object) -> ValueError:
    cause = f"it has no {cause}" if isinstance(cause, KeyError) else cause
    return ValueError(f"This is not a saved turn ({cause}). Pass the text that to_json() gave.")


def _route(saved: Mapping[str, Any]) -> Route:
    known = {each.name: saved[each.name] for each in fields(Route) if each.name in saved}
    enums = {"intent": Intent(saved["intent"]), "stage": Stage(saved["stage"])}
    return Route(**_with_failure(known | enums))


def _with_failure(saved: Mapping[str, Any]) -> dict[str, Any]:
    return {**saved, "failure": _failure(saved["failure"])}


def _entry(saved: Mapping[str, Any]) -> JournalEntry:
    ((name, body),) = saved.items()
    if name == "planned":
        plan = body["plan"]
        failures = tuple(filter(None, map(_failure, plan["failures"])))
        return Planned(Plan(tuple(plan["tasks"]), Source(plan["source"]), failures), body["pinned"])
    if name == "announced":
        return Announced(tuple(ToolCall(**call) for call in body["calls"]), body["say"])
    if name == "answered":
        return Answered(tuple(ToolResult(**result) for result in body["results"]))
    simple: dict[str, type[Outline | Stop | Closed]]
    simple = {"outline": Outline, "stop": Stop, "closed": Closed}
    return simple[name](**body)


def _failure(saved: Mapping[str, str] | None) -> Failure | None:
    return Failure(Outcome(saved["cause"]), saved["detail"]) if saved else None


def _plain(value: object) -> object:
    if isinstance(value, ToolCall):
        return {"tool": value.tool, "args": _as_json(value.args), "id": value.id}
    if isinstance(value, ToolResult):
        return vars(value) | {"result": _as_json(value.result), "error": bool(value.error)}
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return str(value)


def _as_json(value: object) -> object:
    """A tool's arguments or output, which may be any object."""
    if isinstance(value, str):
        return value
    try:
        whole = dict(value) if isinstance(value, Mapping) else value
        return json.loads(json.dumps(whole, default=str), parse_constant=str)
    except (TypeError, ValueError):  # keys that JSON lacks, or a cycle
        return as_text(value)
