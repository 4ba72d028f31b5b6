"""Asking a backend for the labels that scenarios lack.

The questions are metrics that score nothing, so the calls are those of a run: they are recorded
and replayed alike, and a later run on the labelled scenarios finds them in the cassette.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from harness.planning.routing.kinds import Kind
from harness.replay.roles import ROLES
from harness.results import Case
from harness.runner.pool import unordered_map
from harness.runner.session import Job, Session
from harness.scenarios.labelling.corrections import Correction, correction_of
from harness.scenarios.labelling.labels import FIELDS, fingerprints, is_set, joined, labels_of
from harness.scenarios.labelling.merging import LabelChange
from harness.scenarios.masking import masked_scenario, scenario_secrets, with_texts
from harness.scenarios.schema import OutlineEvent, Scenario, StopEvent
from harness.scenarios.trace import acceptable_tasks
from harness.scoring.metric import Metric, Score
from harness.scrub.mask import Mask


def _stops(scenario: Scenario) -> list[StopEvent]:
    return [event for event in scenario.trace if isinstance(event, StopEvent)]


def _goal(scenario: Scenario) -> str:
    """An imported turn has no goal but its request."""
    return next((text for text in (scenario.goal, scenario.request) if text and text.strip()), "")


def _has_request(scenario: Scenario) -> bool:
    return bool((scenario.request or "").strip())


def _lacks_kind(scenario: Scenario) -> bool:
    return _has_request(scenario) and not scenario.expect.kind


def _lacks_steps(scenario: Scenario) -> bool:
    may_be_a_job = not scenario.expect.kind or Kind.GOAL in scenario.expect.kind
    can_be_scored = scenario.expect.steps or scenario.world
    return _has_request(scenario) and may_be_a_job and not can_be_scored


def _lacks_tasks(scenario: Scenario) -> bool:
    """Calls that a labelled trace leaves out are left out on purpose."""
    labels = acceptable_tasks(scenario)
    return bool(scenario.plan and labels) and not any(labels)


def _lacks_verdicts(scenario: Scenario) -> bool:
    return bool(_goal(scenario)) and any(stop.met is None for stop in _stops(scenario))


_LACKS: dict[str, Callable[[Scenario], bool]] = {
    "route": _lacks_kind,
    "classify": _lacks_kind,
    "plan": _lacks_steps,
    "track": _lacks_tasks,
    "goal": _lacks_verdicts,
}
QUESTIONS = [
    Metric(key=f"draft_{role}", role=role, applies=lacks, score=lambda *_: Score(0, ""))
    for role, lacks in _LACKS.items()
]


@dataclass
class Drafts:
    corrections: list[Correction] = field(default_factory=list)
    unusable: int = 0
    """Questions to which the backend gave no usable answer. Nothing is proposed for those."""
    missing: list[str] = field(default_factory=list)
    """For each question that got no reply, why."""


def draft_labels(session: Session, on_case: Callable[[Case], object]) -> Drafts:
    """`session` has one backend, and `QUESTIONS` as its metrics."""
    (backend,) = session.backends
    drafts, found = Drafts(), {}
    work = unordered_map(lambda job: _draft(session, job), session.jobs, session.workers(backend))
    for scenario, labels, cases in work:
        on_case(cases[0])
        drafts.unusable += sum(len(case.failed) for case in cases)
        drafts.missing += [why for case in cases for why in case.missing.values()]
        if labels:
            found[scenario.id] = _correction(scenario, labels, f"model-labelled by {backend}")
    in_order = (each.scenario.id for each in session.selected)
    drafts.corrections = [found[name] for name in in_order if name in found]
    return drafts


def _correction(scenario: Scenario, values: dict[str, Any], maker: str) -> Correction:
    """It holds the scenario as a page shows it, with no secrets."""
    secrets = scenario_secrets(scenario)
    values = with_texts(values, Mask(secrets), ()) if secrets else values
    shown = masked_scenario(scenario, secrets)
    seen, changes = fingerprints(shown), []
    for name, old in labels_of(shown).items():
        if name in values:
            others = (old["by"] or scenario.labels) if is_set(old[name]) else ""
            new = old | {field: values[field] for field in FIELDS[name] if field in values}
            new["by"] = joined(others, maker)
            changes.append(LabelChange(name, new, [old], seen[name][-1]))
    return correction_of(scenario.id, changes)


def _draft(session: Session, job: Job) -> tuple[Scenario, dict[str, Any], list[Case]]:
    scenario = job.loaded.scenario
    job = replace(job, loaded=replace(job.loaded, scenario=_with_open_stops_asked(scenario)))
    roles = {metric.role for metric in job.metrics}
    if "classify" in roles:  # the model's own answer, and not that of the rules under test
        roles.discard("route")
    cases = [case := _ask(session, job, roles - {"plan"})]
    answered = _answered(case)
    labels: dict[str, Any] = {}
    if answered & {"route", "classify"} and (kind := case.model_kind or case.kind):
        labels["kind"] = kind
    if "track" in answered and case.shown and max(case.shown) <= len(scenario.plan):
        labels["tasks"] = case.shown
    if "goal" in answered and case.verdicts:
        verdicts = iter(case.verdicts)
        labels["met"] = [next(verdicts) if s.met is None else s.met for s in _stops(scenario)]
        if _goal(scenario) != scenario.goal:
            labels["goal"] = _goal(scenario)

    info = session.subjects[job.backend].info
    has_only_the_fallback = info.provider == "offline" and not info.teacher
    is_a_job = labels.get("kind", Kind.GOAL if scenario.expect.kind else None) == Kind.GOAL
    if "plan" in roles and is_a_job and not has_only_the_fallback:
        cases.append(case := _ask(session, job, {"plan"}))
        if _answered(case) and (steps := [task for task in case.plan or () if task.strip()]):
            labels["steps"] = steps
    return scenario, labels, cases


def _with_open_stops_asked(scenario: Scenario) -> Scenario:
    """A replay asks at the stops that have a label, and never shows the label to the backend.

    An outline is left out, since it could replace the plan that the tasks are to be numbered by.
    """
    trace = [
        event.model_copy(update={"met": False if event.met is None else None})
        if isinstance(event, StopEvent)
        else event
        for event in scenario.trace
        if not isinstance(event, OutlineEvent)
    ]
    return scenario.model_copy(update={"trace": trace, "goal": _goal(scenario)})


def _ask(session: Session, job: Job, roles: set[str]) -> Case:
    metrics = tuple(metric for metric in job.metrics if metric.role in roles)
    return session.run(replace(job, roles=tuple(r for r in ROLES if r in roles), metrics=metrics))


def _answered(case: Case) -> set[str]:
    good = case.scores.keys() - case.failed.keys()
    return {metric.role for metric in QUESTIONS if metric.key in good}
