"""Finding a world's shortest plan, by breadth-first search."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from harness.worlds.simulator import Condition, Fact, Simulator, State, Step

MAX_TRIES = 3_000_000
"""How many times a search may try a step, or a forbidden state, on a state."""


@dataclass(frozen=True)
class Search:
    plan: tuple[Step, ...] | None
    """A shortest plan, if one was found."""
    finished: bool = True
    """False if the search reached its limit, so that a plan may still exist."""


@lru_cache(maxsize=512)
def shortest_plan(simulator: Simulator) -> Search:
    return search(simulator, simulator.start, simulator.goal)


def possible_steps(simulator: Simulator, start: State) -> tuple[list[Step], set[Condition]]:
    """The steps that could ever run and the conditions that could ever hold, or a few more.

    It assumes that nothing once gained is lost, so what it rules out is surely out of reach.
    """
    can_hold = {Condition(each, True) for each in start}
    mentioned = [*simulator.goal, *(need for step in simulator.steps for need in step.needs)]
    mentioned += [condition for each in simulator.forbidden for condition in each]
    can_hold.update(each for each in mentioned if each.holds(start))
    waiting = simulator.steps
    while ready := {step for step in waiting if can_hold.issuperset(step.needs)}:
        can_hold.update(effect for step in ready for effect in step.effects)
        waiting = [step for step in waiting if step not in ready]
    impossible = set(waiting)
    return [step for step in simulator.steps if step not in impossible], can_hold


def search(simulator: Simulator, start: State, goal: Sequence[Condition]) -> Search:
    steps, can_hold = possible_steps(simulator, start)
    if not can_hold.issuperset(goal):
        return Search(None)
    forbidden = [each for each in simulator.forbidden if can_hold.issuperset(each)]
    avoided = [Condition(each.fact, not each.wanted) for state in forbidden for each in state]
    steps = _useful(steps, [*goal, *avoided])

    # A state is a whole number with a bit for each fact, which is many times faster than a set.
    bits: dict[Fact, int] = {}

    def mask(facts: Iterable[Fact]) -> int:
        return sum({bits.setdefault(each, 1 << len(bits)) for each in facts})

    def test(conditions: Sequence[Condition]) -> tuple[int, int]:
        """The bits to look at, and the value that they must have."""
        true = mask(each.fact for each in conditions if each.wanted)
        false = mask(each.fact for each in conditions if not each.wanted)
        return (0, 1) if true & false else (true | false, true)

    moves = [(*test(step.needs), ~mask(step.ends), mask(step.makes), step) for step in steps]
    bans, (goal_bits, goal_value) = [test(each) for each in forbidden], test(goal)
    first = mask(sorted(start))
    came_from: dict[int, tuple[int, Step] | None] = {first: None}
    queue, tries = deque([first]), 0
    while queue and tries < MAX_TRIES:
        state = queue.popleft()
        tries += len(bans)
        if any(state & looked_at == value for looked_at, value in bans):
            continue
        if state & goal_bits == goal_value:
            return Search(_path(came_from, state))
        tries += len(moves)
        for looked_at, value, kept, made, step in moves:
            if state & looked_at == value and (after := state & kept | made) not in came_from:
                came_from[after] = (state, step)
                queue.append(after)
    return Search(None, finished=not queue)


def _useful(steps: Sequence[Step], goal: Iterable[Condition]) -> list[Step]:
    """The steps that serve the goal or another such step. No shortest plan has any other."""
    wanted, waiting = set(goal), {step: step.effects for step in steps}
    while found := [step for step, effects in waiting.items() if not wanted.isdisjoint(effects)]:
        for step in found:
            wanted.update(step.needs)
            del waiting[step]
    return [step for step in steps if step not in waiting]


def _path(came_from: dict[int, tuple[int, Step] | None], state: int) -> tuple[Step, ...]:
    steps = []
    while link := came_from[state]:
        state, step = link
        steps.append(step)
    return tuple(reversed(steps))
