"""Rotating keys. Hard: one slot in the vault, and a service is stranded if its key goes first."""

from __future__ import annotations

from random import Random

from harness.worlds.generating.parts import (
    Field,
    Problem,
    action,
    claims,
    in_any_order,
    numbered,
    paired,
)

_ACTIVE, _SLOT = "{key} is active", "the vault has a free slot"
_OLD = "the old key of {service} works"
_ACTIONS = (
    action("Create {key}", f"{_SLOT}; not {_ACTIVE}; not {{key}} is revoked", _ACTIVE, _SLOT),
    action(
        "Switch {service} from {key} to {key2}",
        f"{{service}} uses {{key}}; {_ACTIVE}; {{key2}} is active; {{service}} accepts {{key2}}",
        "{service} uses {key2}; {service} is safe",
        "{service} uses {key}",
    ),
    action("Revoke {key}", _ACTIVE, f"{{key}} is revoked; {_SLOT}", _ACTIVE),
)


def _names(chance: Random, count: int) -> list[str]:
    areas = "billing search mail login report upload chat export"
    return paired(chance, areas, "api worker proxy cron bot", count)


def _puzzle(chance: Random, hard: bool) -> Problem:
    services = _names(chance, 4 if hard else chance.choice([2, 3]))
    keys = numbered(chance, "key", 5 if hard else 4)
    old, new = keys[:2], keys[2:]
    problem = Problem(
        f"{in_any_order(chance, old)} have leaked. Revoke them, and make every service safe. "
        "Never revoke a key that is in use.",
        {"service": services, "key": keys},
        [_SLOT, *(f"{key} is active" for key in old)]
        + [f"{service} uses {old[at % 2]}" for at, service in enumerate(services)]
        + [
            f"{service} accepts {key}"
            for service in services
            for key in chance.sample(new, chance.choice([1, 2]) if hard else 1)
        ],
        list(_ACTIONS),
        [*(f"{key} is revoked" for key in old), "{every service} is safe"],
    )
    problem.never.append(claims("{service} uses {key}; {key} is revoked"))
    if hard:
        one, other = services[:2]
        problem.request += f" {one} and {other} must never use the same key."
        problem.never.append(claims(f"{one} uses {{key}}; {other} uses {{key}}"))
    return problem


FIELD = Field(
    name="keys",
    sort="service",
    names=_names,
    request="Get {} onto a new key, so that the old one no longer works.",
    start=_OLD,
    routine=(
        action("Issue a new key for {service}", makes="{service} has a new key"),
        action(
            "Switch {service} to its new key",
            f"{{service}} has a new key; {_OLD}",
            "{service} uses its new key",
        ),
        action("Revoke the old key of {service}", "{service} uses its new key", ends=_OLD),
    ),
    done=f"{{service}} uses its new key; not {_OLD}",
    idle=(
        action("Restart {service}", makes="{service} was restarted"),
        action("Export the audit log", makes="the audit log is exported"),
    ),
    puzzle=_puzzle,
)
