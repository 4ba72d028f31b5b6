"""Saying what has changed between a request and the nearest recorded one."""

from __future__ import annotations

import json
from typing import Any
from urllib.parse import urlsplit

from harness.backends.cassettes.cassette import Cassette
from harness.backends.cassettes.differences import first_difference, nearest
from harness.backends.cassettes.interaction import Interaction, masked
from harness.backends.http import parse


def explain_miss(cassette: Cassette, call: Interaction) -> str:
    label = call.label
    if any(cassette.matches(call)):
        return "what was recorded is the service's error, and not a reply"
    if not len(cassette):
        return "nothing is recorded for this backend"
    recorded = cassette.recorded_for(label.scenario, label.purpose)
    if not recorded:
        return "this call was never recorded"
    if all(each.label.repeat != label.repeat for each in recorded):
        return f"repeat {label.repeat} was never recorded"
    if difference := _in_a_conversation(cassette, recorded, call):
        return difference
    wanted = _parts(call, cassette)
    changed = min((_changes(_parts(each, cassette), wanted) for each in recorded), key=len)
    if not changed and label.occurrence != 1:
        return f"the request is sent {label.occurrence} times, and fewer replies were recorded"
    if not changed:
        return f"repeat {label.repeat} of this call was never recorded"
    return f"{' and '.join(changed)} {'has' if len(changed) == 1 else 'have'} changed"


def _in_a_conversation(cassette: Cassette, recorded: list[Interaction], call: Interaction) -> str:
    """An agent's requests are long, so it takes a quotation to find what has changed."""
    body = parse(call.request)
    if not isinstance(body, dict) or not (call.label.purpose == "act" or body.get("tools")):
        return ""
    bodies = [parse(each.request) for each in recorded if each.label.repeat == call.label.repeat]
    if not (others := [each for each in bodies if isinstance(each, dict)]):
        return ""
    return first_difference(nearest(others, body, cassette.ignored), body, cassette.ignored)


def _changes(old: dict[str, object], new: dict[str, object]) -> list[str]:
    return [part for part in old | new if old.get(part) != new.get(part)]


def _parts(call: Interaction, cassette: Cassette) -> dict[str, object]:
    parts: dict[str, object] = {"the URL's path": urlsplit(call.uri).path}
    try:
        request: dict[str, Any] = dict(masked(json.loads(call.request), cassette.ignored))
        given = request.pop("messages", None) or request.pop("input", [])
        messages = [{"content": given}] if isinstance(given, str) else list(map(dict, given))
    except (ValueError, TypeError, RecursionError):
        return parts | {"the request": call.request}
    request.pop("store", None)
    system = [each for each in messages if each.get("role") in ("system", "developer")]
    turns = [each for each in messages if each not in system]
    parts["the system prompt"] = (system, request.pop("system", request.pop("instructions", None)))
    parts["the list of examples"] = turns[:-1]
    parts["the message"] = turns[-1:]
    if isinstance(request.get("options"), dict):
        request |= request.pop("options")
    return parts | {f"the setting {name}": value for name, value in request.items()}
