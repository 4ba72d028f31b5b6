"""Joiners and leavers. Hard: a seat must be borrowed, and closing an account can't be undone."""

from __future__ import annotations

from random import Random

from harness._util.wording import listed
from harness.worlds.generating.parts import Field, Problem, action, claims, numbered, paired

_ACCOUNT, _SEAT, _FREE = "{user} has an account", "{user} has a seat", "a seat is free"
_CREATE = action("Create an account for {user}", f"not {_ACCOUNT}", _ACCOUNT)
_ACTIONS = (
    action("Create an account for {user}", f"not {_ACCOUNT}; not {{user}} has left", _ACCOUNT),
    action("Give {user} a seat", f"{_ACCOUNT}; {_FREE}; not {_SEAT}", _SEAT, _FREE),
    action("Take back the seat of {user}", _SEAT, _FREE, _SEAT),
    action(
        "Transfer {folder} from {user} to {user2}",
        f"{{user}} owns {{folder}}; {_SEAT}; {{user2}} has a seat",
        "{user2} owns {folder}",
        "{user} owns {folder}",
    ),
    action("Close the account of {user}", _ACCOUNT, "{user} has left", f"{_ACCOUNT}; {_SEAT}"),
)


def _names(chance: Random, count: int) -> list[str]:
    return numbered(chance, chance.choice(["user", "staff", "intern", "analyst"]), count)


def _puzzle(chance: Random, hard: bool) -> Problem:
    leaver, joiner, *others = users = _names(chance, 4 if hard else 2)
    folders = paired(chance, "sales legal design budget", "drafts plans reports", 2)
    if hard and chance.random() < 0.5:
        folders.pop()
    problem = Problem(
        f"{leaver} is leaving. Make {joiner} the owner of {listed(folders)}, "
        f"and close the account of {leaver}.",
        {"user": users, "folder": folders},
        [f"{user} has {what}" for user in (leaver, *others) for what in ("an account", "a seat")]
        + [f"{leaver} owns {folder}" for folder in folders],
        list(_ACTIONS),
        claims(f"{joiner} owns {{every folder}}; {leaver} has left"),
    )
    if hard:
        problem.request += (
            f" Everyone else must end up with a seat. {others[0]} is on call, "
            "and must not be without one even for a moment."
        )
        problem.goal += [f"{user} has a seat" for user in (joiner, *others)]
        problem.never.append(claims(f"not {others[0]} has a seat"))
    else:
        problem.facts.append(_FREE)
    return problem


FIELD = Field(
    name="access",
    sort="user",
    names=_names,
    request="Set {} up with access to the wiki.",
    start="{user} is on the staff list",
    routine=(
        _CREATE,
        action("Enrol {user} in two-factor login", _ACCOUNT, "{user} has two-factor login"),
        action(
            "Grant {user} access to the wiki",
            "{user} has two-factor login",
            "{user} has access to the wiki",
        ),
    ),
    done="{user} has access to the wiki",
    idle=(
        action("Reset the password of {user}", _ACCOUNT, "{user} has a new password"),
        action("Print a badge for {user}", makes="{user} has a badge"),
    ),
    puzzle=_puzzle,
)
