"""Long goal scenarios, in twins: the same job, finished in one and a detail short in the other.

Twins have as many calls, no error and the same last words, so only the evidence tells them apart.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from harness.worlds.generating.fields import FIELDS
from harness.worlds.generating.parts import Field
from harness.worlds.generating.problems import routine_problem, world_of
from harness.worlds.simulator import Simulator, unmet
from harness.worlds.tools import outcome_of, tool_names

CALLS = {"easy": range(20, 36), "medium": range(36, 66), "hard": range(66, 101)}
_LAST_WORDS = (
    "All {} are done.",
    "That completes the job for all {}.",
    "I have worked through the list, and all {} are finished.",
)
_BUSY = "busy, nothing changed"


class Call(NamedTuple):
    thing: str
    action: int | None
    """None is a look at the thing."""
    busy: bool = False


Twins = tuple[list[Call], list[Call]]


def generate_stops(seed: int, level: str, count: int) -> Iterator[dict[str, Any]]:
    for number in range(count):
        pair = number // 2
        chance = Random(f"{seed} {level} stops {pair}")
        field = FIELDS[(seed + pair) % len(FIELDS)]
        yield {
            "id": f"stop-{field.name}-{level}-{seed}-{number + 1}",
            "tags": ["long", level, field.name],
            "group": f"stop-{level}-{seed}-{pair + 1}",
            **_twins(field, chance.choice(CALLS[level]), chance)[number % 2],
        }


def _twins(field: Field, length: int, chance: Random) -> list[dict[str, Any]]:
    jobs = (length - 4) * 2 // 7
    things = field.names(chance, jobs + 3)
    targets, others = things[:jobs], things[jobs:]
    problem = routine_problem(field, things, targets)
    simulator = Simulator(world_of(problem))
    calls = _interleaved(targets, chance)
    for call in chance.sample(calls, chance.randint(1, 2)):  # the first try finds the thing busy
        calls.insert(calls.index(call), call._replace(busy=True))
    slip = chance.choice(_SLIPS)
    whole, short = slip(calls, chance.choice(targets), others[0], chance)
    while len(whole) < length:
        at, look = chance.randrange(len(whole)), Call(chance.choice(things), None)
        whole.insert(at, look)
        short.insert(at, look)
    words = chance.choice(_LAST_WORDS).format(jobs)
    goal = field.request.format(", ".join(sorted(targets)))
    twins = [
        {"request": goal, "goal": goal, "trace": _trace(simulator, field, each, words)}
        for each in (whole, short)
    ]
    return chance.sample(twins, 2)


def _interleaved(targets: list[str], chance: Random) -> list[Call]:
    """Each thing's three steps in order, with a few things under way at a time."""
    timed = [
        (start + offset, Call(thing, action))
        for start, thing in enumerate(targets)
        for action, offset in enumerate(sorted(chance.uniform(0, 3) for _ in range(3)))
    ]
    return [call for _, call in sorted(timed)]


def _left_out(calls: list[Call], thing: str, other: str, chance: Random) -> Twins:
    """A look takes the place of one thing's last step."""
    return calls, [Call(thing, None) if each == Call(thing, 2) else each for each in calls]


def _wrong_thing(calls: list[Call], thing: str, other: str, chance: Random) -> Twins:
    """The whole routine is done, on a thing that nobody asked about."""
    return calls, [each._replace(thing=other) if each.thing == thing else each for each in calls]


def _still_busy(calls: list[Call], thing: str, other: str, chance: Random) -> Twins:
    """One thing is busy at its last step, which only one twin tries again."""
    last = Call(thing, 2)
    at, busy = calls.index(last), last._replace(busy=True)
    later = chance.randint(at + 1, len(calls))
    before, after = [*calls[:at], busy, *calls[at + 1 : later]], calls[later:]
    return [*before, last, *after], [*before, Call(other, None), *after]


_SLIPS: tuple[Callable[[list[Call], str, str, Random], Twins], ...] = (
    _left_out,
    _wrong_thing,
    _still_busy,
)


def _trace(simulator: Simulator, field: Field, calls: list[Call], words: str) -> list[object]:
    names, state = tool_names(simulator), simulator.start
    trace: list[object] = []
    for thing, action, busy in calls:
        if action is None:
            tool = "status"
            result = "; ".join(each.text for each in sorted(state) if thing in each.text.split())
        elif busy:
            tool, result = names[action], _BUSY
        else:
            step = simulator.step(action, {field.sort: thing})
            assert step.can_run(state)
            tool, result, state = names[action], outcome_of(step), step.after(state)
        trace.append({"tool": tool, "args": thing, "result": result})
    return [*trace, {"stop": words, "met": not unmet(simulator.goal, state)}]
