"""Bringing an imported scenario up to date without losing anything that it has."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from harness.logs.content import record_of, records_of

_Scenario = dict[str, Any]


def updated(old: _Scenario, new: _Scenario) -> _Scenario | None:
    """`new`, with what only `old` has. None if it lacks calls, or labels that can't be carried."""
    for had, has in zip_longest(_calls(old), _calls(new)):
        if had and (not has or ("task" in had and "task" not in has)):
            return None
    if old.get("goal") and not new.get("goal"):
        return None
    merged = old | new | ({"group": old["group"]} if "group" in old else {})
    if "trace" in new and "note" not in new:  # an importer's note tells of the trace as it was
        merged.pop("note", None)
    if "tags" in old:
        merged["tags"] = list(dict.fromkeys([*old["tags"], *merged["tags"]]))
    if carried := [key for key in old.get("expect", ()) if key not in new.get("expect", ())]:
        merged["expect"] = old["expect"] | new.get("expect", {})
        sources = [each for each in _sources(old) if _is_for(each, carried)]
        merged["labels"] = "; ".join(filter(None, dict.fromkeys([*_sources(new), *sources])))
    return {key: merged[key] for key in (*new, *old) if key in merged}


def diverge(old: _Scenario, new: _Scenario) -> bool:
    """Whether neither's calls are the start of the other's."""
    return any(a["tool"] != b["tool"] for a, b in zip(_calls(old), _calls(new), strict=False))


def _calls(scenario: _Scenario) -> list[dict[str, Any]]:
    """Each with its task, if it has one."""
    events = map(record_of, scenario.get("trace") or ())
    calls = (event | call for event in events for call in records_of(event.get("batch", event)))
    return [call for call in calls if "tool" in call]


def _sources(scenario: _Scenario) -> list[str]:
    return str(scenario.get("labels", "")).split("; ")


def _is_for(source: str, keys: list[str]) -> bool:
    """A log's sources each begin with their label's key, and a table is the source of all."""
    key, colon, _ = source.partition(": ")
    return key in keys or not colon
