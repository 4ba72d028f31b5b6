"""Planners that understand nothing. A world in which one of them succeeds measures little.

They are given more than any model is: the goal itself, and a simulator to try a step in.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from harness.worlds.simulator import Simulator, State, Step, unmet

_MOST_STEPS = 60


def works(simulator: Simulator, steps: Iterable[Step]) -> bool:
    state = simulator.start
    for step in steps:
        if not step.can_run(state) or simulator.violation(state := step.after(state)):
            return False
    return not unmet(simulator.goal, state)


def every_action(simulator: Simulator) -> Sequence[Step]:
    return simulator.steps


def every_possible_action(simulator: Simulator) -> list[Step]:
    """The first step that can run and hasn't yet, again and again, until the goal holds."""
    state, waiting, plan = simulator.start, list(simulator.steps), list[Step]()
    while unmet(simulator.goal, state) and len(plan) < _MOST_STEPS:
        if (step := next((each for each in waiting if each.can_run(state)), None)) is None:
            break
        waiting.remove(step)
        plan.append(step)
        state = step.after(state)
    return plan


def greedy(simulator: Simulator) -> list[Step]:
    """The step to a new state that leaves the least of the goal undone."""
    state, seen, plan = simulator.start, {simulator.start}, list[Step]()
    while unmet(simulator.goal, state) and len(plan) < _MOST_STEPS:
        moves: list[tuple[Step, State]] = [
            (step, after)
            for step in simulator.steps
            if step.can_run(state) and (after := step.after(state)) not in seen
        ]
        if not moves:
            break
        step, state = min(moves, key=lambda move: len(unmet(simulator.goal, move[1])))
        seen.add(state)
        plan.append(step)
    return plan


BLIND_PLANNERS: dict[str, Callable[[Simulator], Sequence[Step]]] = {
    "every action in turn": every_action,
    "every possible action": every_possible_action,
    "a greedy step each time": greedy,
}
