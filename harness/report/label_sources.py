"""Who made the labels that a run's scores rest on."""

from __future__ import annotations

from collections import defaultdict

from harness._util.wording import count, listed
from harness.results import Case, Results
from harness.scenarios.labelling.labels import made_by, makers
from harness.scenarios.schema import LabelName, Scenario

_LABEL_READ_BY: dict[str, LabelName] = {
    "kind": "kind",
    "kind_model": "kind",
    "intent": "intent",
    "plan": "steps",
    "plan_judged": "steps",
    "timing": "tasks",
    "on_time": "tasks",
    "goal": "met",
}


def sources_of(scenario: Scenario) -> set[str]:
    """Every maker of one of its labels. An empty text stands for one that is not stated."""
    return set(makers(scenario).values()) if scenario.labelled_by else {scenario.labels}


def self_scored(scenario: Scenario, case: Case) -> list[str]:
    """The metrics on which the case's backend was scored against a label that it made itself."""
    stated = [scenario.labels, *scenario.labelled_by.values()]
    if not any(made_by(case.backend, maker) for maker in stated):
        return []
    own = {name for name, maker in makers(scenario).items() if made_by(case.backend, maker)}
    return [metric for metric in case.scores if _LABEL_READ_BY.get(metric) in own]


def self_scoring_warnings(results: Results) -> list[str]:
    scenarios: dict[str, set[str]] = defaultdict(set)
    metrics: dict[str, set[str]] = defaultdict(set)
    for case in results.cases:
        if found := self_scored(results.scenarios[case.scenario].scenario, case):
            scenarios[case.backend].add(case.scenario)
            metrics[case.backend].update(found)
    return [
        f"{backend} is scored against its own labels in {count(len(names), 'scenario')}, "
        f"which flatters it on {listed(sorted(metrics[backend]))}."
        for backend, names in scenarios.items()
    ]
