"""Upgrading servers. Hard: one live patch, which only a server that can't be drained needs."""

from __future__ import annotations

from random import Random

from harness.worlds.generating.parts import Field, Problem, action, claims, in_any_order, numbered

DRAIN = action(
    "Drain {server}", "{server} is in service", "{server} is drained", "{server} is in service"
)
UPGRADE = action("Upgrade {server}", "{server} is drained", "{server} is upgraded")
RETURN = action(
    "Return {server} to service",
    "{server} is drained",
    "{server} is in service",
    "{server} is drained",
)
_TICKET = "the change ticket is open"
_HARD = (
    action("Close the change ticket", _TICKET, ends=_TICKET),
    action(
        "Drain {server}",
        f"{_TICKET}; {{server}} is in service; not {{server}} is the primary; "
        "not {server} has a fixed address",
        "{server} is drained",
        "{server} is in service",
    ),
    action(
        "Live-patch {server}",
        "the patch licence is unused",
        "{server} is upgraded",
        "the patch licence is unused",
    ),
    action(
        "Move the primary role from {server} to {server2}",
        "{server} is the primary; {server2} is upgraded; {server2} is in service; "
        "the failover window is open",
        "{server2} is the primary",
        "{server} is the primary; the failover window is open",
    ),
)


def _names(chance: Random, count: int) -> list[str]:
    return numbered(chance, chance.choice(["web", "api", "app", "edge", "node"]), count)


def _puzzle(chance: Random, hard: bool) -> Problem:
    servers = _names(chance, chance.choice([3, 4] if hard else [2, 3]))
    problem = Problem(
        f"Get {in_any_order(chance, servers)} upgraded and in service. "
        "Two servers must never be drained at the same time.",
        {"server": servers},
        [f"{server} is in service" for server in servers],
        [UPGRADE, RETURN, *(_HARD if hard else [DRAIN])],
        claims("{every server} is upgraded; {every server} is in service"),
        [claims("{server} is drained; {server2} is drained")],
    )
    if hard:
        primary, fixed = servers[:2]
        barred = chance.choice(servers[1:])
        problem.facts += [f"{primary} is the primary", f"{fixed} has a fixed address"]
        problem.facts += ["the patch licence is unused", "the failover window is open", _TICKET]
        problem.goal += claims(f"not {_TICKET}")
        problem.request += f" {barred} must never be the primary. Close the change ticket too."
        problem.never.append([f"{barred} is the primary"])
    elif len(servers) == 3:
        problem.facts[:1] = [f"{servers[0]} is drained", f"{servers[0]} is upgraded"]
    return problem


FIELD = Field(
    name="deploys",
    sort="server",
    names=_names,
    request="Get {} upgraded and back in service.",
    start="{server} is in service",
    routine=(DRAIN, UPGRADE, RETURN),
    done="{server} is upgraded; {server} is in service",
    idle=(
        action("Rotate the logs on {server}", makes="{server} has fresh logs"),
        action("Renew the certificate of {server}", makes="{server} has a new certificate"),
    ),
    puzzle=_puzzle,
)
