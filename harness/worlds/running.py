"""Carrying a plan out in a world."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from harness._util.wording import count, listed, shorten
from harness.worlds.reading.reader import Reader
from harness.worlds.reading.references import UnreadableTask
from harness.worlds.simulator import Condition, Simulator, State, Step, unmet

_QUOTED_CHARS = 120
_FACTS_NAMED = 3


@dataclass
class PlanRun:
    outcome: Literal["works", "wrong", "unreadable"] = "works"
    reason: str = ""
    tasks: list[list[Step]] = field(default_factory=list)
    """The steps that each task took, up to and with the task that ended the run."""
    failed_task: int | None = None

    @property
    def steps(self) -> int:
        return sum(map(len, self.tasks))


def run_plan(simulator: Simulator, tasks: Sequence[str]) -> PlanRun:
    run, reader, state = PlanRun(), Reader(simulator), simulator.start
    for number, task in enumerate(tasks, 1):
        run.tasks.append(taken := [])
        opening = f'Task {number}, "{shorten(task, _QUOTED_CHARS)}",'
        try:
            for order in reader.orders(task, tasks[number:]):
                if (step := order.step(simulator, state)) is None:
                    continue
                if not step.can_run(state):
                    needs = lacking(step.needs, state)
                    reason = f"{opening} can't be done{_as(step, task)}: it needs {needs}."
                    return PlanRun("wrong", reason, run.tasks, number)
                taken.append(step)
                if broken := simulator.violation(state := step.after(state)):
                    reason = f"{opening} leads to what must never happen: {said(broken)}."
                    return PlanRun("wrong", reason, run.tasks, number)
        except UnreadableTask as error:
            return PlanRun("unreadable", f"{opening} can't be read: {error}.", run.tasks, number)
    if unmet(simulator.goal, state):
        reason = f"The plan ends short of the goal, which needs {lacking(simulator.goal, state)}."
        return PlanRun("wrong", reason, run.tasks)
    run.reason = f"The plan reaches the goal in {count(run.steps, 'step')}."
    return run


def lacking(conditions: Sequence[Condition], state: State) -> str:
    """Those that don't hold, to follow the word "needs"."""
    missing = unmet(conditions, state)
    return _few([f'"{each.fact}"{"" if each.wanted else " to be false"}' for each in missing])


def said(conditions: Sequence[Condition]) -> str:
    return _few([str(each) for each in conditions])


def _few(texts: Sequence[str]) -> str:
    more = len(texts) - _FACTS_NAMED
    return listed([*texts[:_FACTS_NAMED], f"{more} more"] if more > 0 else texts)


def _as(step: Step, task: str) -> str:
    return "" if step.text.casefold() == task.rstrip(". ").casefold() else f' as "{step.text}"'
