"""`plan_works`: whether the plan reaches the goal when it is carried out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pydantic import JsonValue

from harness.results import Case
from harness.scenarios.schema import Scenario
from harness.scoring.metric import Metric, Score
from harness.worlds.blind import BLIND_PLANNERS, works
from harness.worlds.running import run_plan
from harness.worlds.search import shortest_plan
from harness.worlds.simulator import Fact, Simulator, Step, simulator_for


def _simulator(scenario: Scenario) -> Simulator:
    assert scenario.world is not None
    return simulator_for(scenario.world)


def _score(scenario: Scenario, case: Case) -> Score:
    simulator = _simulator(scenario)
    run = run_plan(simulator, case.plan or [])
    reason, shortest = run.reason, None
    if run.outcome == "works" and (plan := shortest_plan(simulator).plan) is not None:
        shortest = len(plan)
        reason += f" The shortest has {shortest}." if run.steps > shortest else " None is shorter."
    spellings: dict[Fact, str] = {}

    def spelt(fact: Fact) -> str:
        """A world may spell one fact in several ways, and the report compares texts."""
        return spellings.setdefault(fact, fact.text)

    def changes(step: Step) -> JsonValue:
        return {
            "do": step.text,
            "makes": [spelt(fact) for fact in step.makes],
            "ends": [spelt(fact) for fact in step.ends],
        }

    details: JsonValue = {
        "outcome": run.outcome,
        "failed_task": run.failed_task,
        "extra_steps": None if shortest is None else run.steps - shortest,
        "facts": [spelt(each) for each in dict.fromkeys(simulator.facts)],
        "goal": [[spelt(each.fact), each.wanted] for each in simulator.goal],
        "tasks": [[changes(step) for step in steps] for steps in run.tasks],
    }
    return Score(float(run.outcome == "works"), reason, details)


def _blindly(planner: Callable[[Simulator], Sequence[Step]], scenario: Scenario) -> float:
    simulator = _simulator(scenario)
    return float(works(simulator, planner(simulator)))


PLAN_WORKS = Metric(
    key="plan_works",
    role="plan",
    label="Plans that work",
    about="The share of plans that reach the goal and break nothing when run in their world.",
    applies=lambda scenario: scenario.world,
    score=_score,
    best_of={name: partial(_blindly, planner) for name, planner in BLIND_PLANNERS.items()},
)
