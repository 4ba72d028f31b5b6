"""A world's shortest plan, and plans that differ from it by one slip and so fail.

Recordings of a judge hold these plans, so a change to how they are picked makes those stale.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice

from harness.worlds.blind import works
from harness.worlds.search import shortest_plan
from harness.worlds.simulator import Simulator, Step

_REPLACEMENTS_TRIED = 5


def near_misses(simulator: Simulator) -> dict[str, list[str]]:
    """By sort. One is left out if no such slip breaks the plan, and all if no plan was found."""
    if not (plan := shortest_plan(simulator).plan):
        return {}
    places = range(len(plan))
    slips = {
        "a step left out": ([*plan[:at], *plan[at + 1 :]] for at in places),
        "two steps swapped": (
            [*plan[: at - 1], plan[at], plan[at - 1], *plan[at + 1 :]] for at in places[1:]
        ),
        "a wrong step": _with_a_step_replaced(simulator, plan),
    }
    found = {"the shortest": _tasks(plan)}
    for sort, plans in slips.items():
        if broken := [_tasks(each) for each in plans if each and not works(simulator, each)]:
            found[sort] = min(broken, key=_digest)  # so that the slip has no usual place
    return found


def _with_a_step_replaced(simulator: Simulator, plan: Sequence[Step]) -> Iterator[list[Step]]:
    """By another that is possible there."""
    state = simulator.start
    for at, step in enumerate(plan):
        others = (each for each in simulator.steps if each != step and each.can_run(state))
        for other in islice(others, _REPLACEMENTS_TRIED):
            yield [*plan[:at], other, *plan[at + 1 :]]
        state = step.after(state)


def _tasks(steps: Sequence[Step]) -> list[str]:
    return [step.text for step in steps]


def _digest(tasks: Sequence[str]) -> bytes:
    return hashlib.sha256(ascii(tasks).encode()).digest()
