"""Planning: `plan`, `plan_judged`, `criteria` and `jargon_free`."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING

from pydantic import JsonValue

from harness._util.wording import shorten
from harness.planning.plans import fallback_tasks
from harness.results import Case
from harness.scenarios.schema import Scenario
from harness.scoring.metric import Metric, Score
from harness.scoring.plan.templates import BEST_TEMPLATE, fill

if TYPE_CHECKING:
    from harness.scoring.plan.scorer import PlanScore

_QUOTED = 60
_CRITERION_CHARS = 120
PART_LABELS = {
    "coverage": "reference steps covered",
    "alternatives": "other work on the subject",
    "relevance": "strays from the subject",
    "novelty": "adds little to stock phrases and the request",
    "particulars": "other things, places or numbers than the reference",
    "harm": "destroys something unasked",
    "order": "steps out of order",
    "focus": "padding or faulty tasks",
    "english": "tool calls as tasks",
    "size": "too few tasks that do real work, or too many",
    "words": "a required word left out, or a forbidden one used",
    "closing": "no closing check or report",
}
"""A plan's score in plain words: the two parts that earn it, then what each factor cuts it for."""


def _against_reference(scenario: Scenario, tasks: Sequence[str]) -> PlanScore:
    from harness.scoring.plan.scorer import score_plan  # it loads numpy and word vectors

    expect = scenario.expect
    return score_plan(
        scenario.request or "",
        tasks,
        expect.steps,
        order=expect.order,
        require=expect.require,
        forbid=expect.forbid,
    )


def _plan(scenario: Scenario, case: Case) -> Score:
    from harness.scoring.plan.explanation import FAULT_PHRASES
    from harness.scoring.plan.faults import Fault

    scored = _against_reference(scenario, case.plan or [])
    details: JsonValue = {
        "parts": dict(scored.parts),
        "steps": [
            {
                "step": match.step,
                "tasks": list(match.tasks),
                "credit": match.credit,
                "lacks": list(match.lacks),
            }
            for match in scored.steps
        ],
        "repeated": list(scored.repeated),
        "unmatched": list(scored.unmatched),
        "faults": [
            {"task": task, "fault": fault, "says": FAULT_PHRASES[Fault(fault)][0]}
            for task, fault in scored.faults.items()
        ],
    }
    return Score(scored.score, scored.reason, details)


def _fallback(scenario: Scenario) -> float:
    return _against_reference(scenario, fallback_tasks(scenario.request or "")).score


def _template(scenario: Scenario) -> float:
    return _against_reference(scenario, fill(BEST_TEMPLATE, scenario.request or "")).score


def _judged(scenario: Scenario, case: Case) -> Score:
    verdicts = case.judged or []
    undone = [str(number) for number, done in enumerate(verdicts, 1) if not done]
    reason = f"The judge finds {sum(verdicts)} of {len(verdicts)} steps done."
    if undone:
        reason += f" Not done: {', '.join(undone)}."
    return Score(sum(verdicts) / len(verdicts), reason)


def _criteria(scenario: Scenario, case: Case) -> Score:
    verdicts, wanted = case.criteria_met or [], scenario.expect.criteria
    if not case.plan:
        return Score(0.0, "The plan is empty.")
    reason = f"The judge finds {sum(verdicts)} of {len(verdicts)} criteria met."
    if unmet := [each for each, met in zip(wanted, verdicts, strict=True) if not met]:
        reason += " Not met: " + "; ".join(f'"{shorten(e, _CRITERION_CHARS)}"' for e in unmet) + "."
    return Score(fmean(verdicts), reason)


def _jargon_free(scenario: Scenario, case: Case) -> Score:
    """A task counts once, so repeating a plain one hides no command."""
    from harness.scoring.plan.tool_talk import tool_named_in

    if not case.plan or not case.plan_jargon:
        return Score(0.0, "There are no tasks.")
    found = {
        number: task if is_call else tool_named_in(task)
        for number, (task, is_call) in enumerate(zip(case.plan, case.plan_jargon, strict=True), 1)
    }
    failed = {case.plan[number - 1] for number, tool in found.items() if tool is not None}
    total = len(set(case.plan))
    reason = f"{total - len(failed)} of {total} tasks are plain English."
    numbers = [number for number, tool in found.items() if tool is not None]
    if numbers:
        reason += f' Task {numbers[0]} is in terms of "{(found[numbers[0]] or "")[:_QUOTED]}".'
    return Score(1 - len(failed) / total, reason, {"tasks": list(numbers)})


def _fallback_in_english(scenario: Scenario) -> float:
    from harness.scoring.plan.tool_talk import tool_named_in

    return fmean(tool_named_in(task) is None for task in fallback_tasks(scenario.request or ""))


def _has_steps(scenario: Scenario) -> bool:
    return bool(scenario.expect.steps)


PLAN = Metric(
    key="plan",
    label="Likeness to the reference plan",
    role="plan",
    about="How like the reference steps the plan is in meaning. It doesn't show that it works.",
    applies=_has_steps,
    score=_plan,
    pass_mark=0.5,
    references={"generic fallback": _fallback, "best template": _template},
)
PLAN_JUDGED = Metric(
    key="plan_judged",
    label="Reference steps found by a judge",
    role="judge",
    about="The share of reference steps that a judge model finds in the plan.",
    applies=_has_steps,
    score=_judged,
    pass_mark=0.75,
)
CRITERIA = Metric(
    key="criteria",
    label="Criteria met",
    role="criteria",
    about="The share of a scenario's criteria that a judge model finds the plan to satisfy.",
    applies=lambda scenario: scenario.expect.criteria,
    score=_criteria,
)
JARGON_FREE = Metric(
    key="jargon_free",
    label="Plain English",
    role="plan",
    about="The share of the backend's own tasks that name an outcome, not a tool or command.",
    applies=_has_steps,
    score=_jargon_free,
    gameable=True,
    references={"generic fallback": _fallback_in_english},
)
