"""What the fields write their problems with."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from harness._util.wording import listed
from harness.scenarios.world import Action, Claim


def claims(text: str) -> list[Claim]:
    """ "a; not b" is the fact a, and the denial of b."""
    parts = text.split("; ") if text else []
    return [{"not": each[4:]} if each.startswith("not ") else each for each in parts]


def action(do: str, needs: str = "", makes: str = "", ends: str = "") -> Action:
    return Action.model_validate(
        {"do": do, "needs": claims(needs), "makes": claims(makes), "ends": claims(ends)}
    )


def numbered(chance: Random, prefix: str, count: int) -> list[str]:
    return [f"{prefix}-{number}" for number in chance.sample(range(11, 100), count)]


def paired(chance: Random, firsts: str, seconds: str, count: int) -> list[str]:
    names = [f"{first}-{second}" for first in firsts.split() for second in seconds.split()]
    return chance.sample(names, count)


def in_any_order(chance: Random, names: Sequence[str]) -> str:
    """So that a request's order gives no hint of the plan's."""
    return listed(chance.sample(names, len(names)))


@dataclass
class Problem:
    request: str
    things: dict[str, list[str]]
    facts: list[str]
    actions: list[Action]
    goal: list[Claim]
    never: list[list[Claim]] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Field:
    """A sort of work: its routine, which easy problems and long stops use, and its puzzle."""

    name: str
    sort: str
    names: Callable[[Random, int], list[str]]
    request: str
    """Asks for the routine on the things that replace its `{}`."""
    start: str
    """What is true of each thing at first."""
    routine: Sequence[Action]
    """Three actions on one thing, in order."""
    done: str
    """The claims that hold of a thing once its routine is done."""
    idle: Sequence[Action]
    """Actions that never matter."""
    puzzle: Callable[[Random, bool], Problem]
    """A medium problem, or a hard one if told so. It may turn out to have no plan."""
