"""Scenarios with a world, at three levels. Each is drawn until a search shows it to be fit."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count as counting
from random import Random
from typing import Any

from harness._util.wording import listed
from harness.scenarios.placeholders import fill
from harness.scenarios.world import Claim, World
from harness.worlds.blind import BLIND_PLANNERS, works
from harness.worlds.generating.fields import FIELDS
from harness.worlds.generating.parts import Field, Problem, claims
from harness.worlds.search import search
from harness.worlds.simulator import Simulator, Step

LENGTHS = {"easy": range(2, 5), "medium": range(5, 9), "hard": range(7, 14)}
"""By level, how many steps the shortest plan has."""
LABELS = "generated, and checked by a simulator"


def generate_worlds(seed: int, level: str, count: int) -> Iterator[dict[str, Any]]:
    """The fields take turns. A larger count only adds to what a smaller one gives."""
    seen: set[str] = set()
    for number in range(count):
        field = FIELDS[number % len(FIELDS)]
        for attempt in counting():
            chance = Random(f"{seed} {level} {number} {attempt}")
            problem = _draw(field, level, chance)
            key = repr((sorted(problem.facts), sorted(map(str, problem.goal))))
            if key not in seen and (plan := _plan_if_fit(problem, level)):
                break
        seen.add(key)
        yield {
            "id": f"{field.name}-{level}-{seed}-{number + 1}",
            "tags": ["world", level, field.name],
            "group": f"{field.name}-{_shape(problem, plan)}",
            "request": problem.request,
            "world": _plain(world_of(problem)),
        }


def routine_problem(field: Field, things: list[str], targets: list[str]) -> Problem:
    """The field's routine, to be done for the targets and not for the other things."""

    def about(text: str, thing: str) -> list[Claim]:
        return claims(fill(text, {field.sort: thing}))

    others = [thing for thing in things if thing not in targets]
    return Problem(
        field.request.format(listed(targets)) + f" Leave every other {field.sort} alone.",
        {field.sort: things},
        [fill(field.start, {field.sort: thing}) for thing in things],
        list(field.routine),
        [claim for thing in targets for claim in about(field.done, thing)],
        [about(field.routine[0].makes[0], thing) for thing in others],
    )


def world_of(problem: Problem) -> World:
    return World(
        things=problem.things,
        facts=problem.facts,
        actions=problem.actions,
        goal=problem.goal,
        never=problem.never,
    )


def _draw(field: Field, level: str, chance: Random) -> Problem:
    if level == "easy":
        problem = _easy(field, chance)
    else:
        problem = field.puzzle(chance, level == "hard")
        problem.actions += chance.sample(field.idle, 2 if level == "hard" else 1)
    lists: list[list[Any]] = [problem.actions, problem.facts, *problem.things.values()]
    for items in lists:
        chance.shuffle(items)  # the order in which they were written would give the plan away
    return problem


def _easy(field: Field, chance: Random) -> Problem:
    """One thing or two, whose routines may have been begun."""
    things = field.names(chance, chance.choice([2, 3]))
    targets = things[: chance.choice([1, 1, len(things) - 1])]
    problem = routine_problem(field, things, targets)
    simulator = Simulator(world_of(problem))
    state = simulator.start
    for thing in targets:
        for action in range(chance.choice([0, 0, 1] if len(targets) == 1 else [1, 2])):
            state = simulator.step(action, {field.sort: thing}).after(state)
    return replace(problem, facts=[each.text for each in sorted(state)])


def _plan_if_fit(problem: Problem, level: str) -> Sequence[Step]:
    """Its shortest plan, or no steps if it doesn't suit the level."""
    simulator = Simulator(world_of(problem))
    plan = search(simulator, simulator.start, simulator.goal).plan
    if plan is None or len(plan) not in LENGTHS[level]:
        return ()
    if level != "hard":
        return plan
    unlimited = Simulator(world_of(replace(problem, never=[])))
    heedless = search(unlimited, unlimited.start, unlimited.goal).plan or ()
    attempts = [heedless, *(planner(simulator) for planner in BLIND_PLANNERS.values())]
    return () if any(works(simulator, attempt) for attempt in attempts) else plan


def _shape(problem: Problem, plan: Sequence[Step]) -> str:
    """Equal for problems that differ only in their names, which are no independent evidence."""
    lines = [*problem.facts, *(step.text for step in plan)]
    for sort, names in problem.things.items():
        any_name = re.compile("|".join(map(re.escape, names)))
        lines = [any_name.sub(sort, line) for line in lines]
    return hashlib.sha256(repr(sorted(lines)).encode()).hexdigest()[:6]


def _plain(world: World) -> dict[str, Any]:
    """As a person would write it, with no empty list and no list of one wording."""
    data = {key: value for key, value in world.model_dump().items() if value}
    data["actions"] = [
        {key: value for key, value in action.items() if value} | {"do": action["do"][0]}
        for action in data["actions"]
    ]
    return data
