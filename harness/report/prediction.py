"""How well a plan's scores predict the success of the trial that was given that plan."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from harness.report.figures import TextTable, share, signed
from harness.report.standings import FEWEST
from harness.results import Case, Results
from harness.scoring.metrics.plan import PLAN
from harness.scoring.statistics import mean_interval
from harness.scoring.summary import groups_of
from harness.worlds.search import shortest_plan
from harness.worlds.simulator import simulator_for

_HEADINGS = ["backend", "metric", "plan passed", "plan failed", "gap", "95% interval", "AUC"]
_ABOUT = (
    "How many trials succeeded where their plan passed the metric, and where it failed. AUC is the "
    "chance that a successful trial's plan outscored a failed one's, so 0.50 predicts nothing. "
    "Where a world has no reference plan, likeness is to its shortest plan. An easy job helps "
    "both the plan and the trial, so a gap doesn't show that the plan was the cause."
)
_NOTHING = "–"


class PlannedTrial(NamedTuple):
    scenario: str
    plan_score: float
    succeeded: bool


def prediction_table(results: Results) -> TextTable:
    rows = []
    for backend in results.backends:
        pairs = list(_trials_with_plans(results, backend))
        for metric in ("plan_works", "plan"):
            trials = [
                PlannedTrial(trial.scenario, score, trial.scores["success"] == 1)
                for trial, planned in pairs
                if (score := _plan_score(results, planned, metric)) is not None
            ]
            if len(trials) >= FEWEST:
                rows.append([backend, metric, *_figures(results, metric, trials)])
    return TextTable("Do a plan's scores predict success?", _ABOUT, _HEADINGS, rows)


def _trials_with_plans(results: Results, backend: str) -> Iterator[tuple[Case, Case]]:
    """Each trial, and the case that scored its plan. A user's own agent plans for itself."""
    arm = results.backends[backend].agent
    planner = arm.planner if arm else backend
    trials = [
        case for case in results.cases if case.backend == backend and "success" in case.scores
    ]
    if not trials or not planner:
        return
    plans = {(e.scenario, e.repeat): e for e in results.cases if e.backend == planner}
    for trial in trials:
        planned = plans.get((trial.scenario, trial.repeat))
        if planned and _plan_replies(planned) == _plan_replies(trial):
            yield trial, planned


def _plan_replies(case: Case) -> list[str]:
    return [each.reply for each in case.exchanges if each.purpose == "plan"]


def _plan_score(results: Results, case: Case, metric: str) -> float | None:
    scenario = results.scenarios[case.scenario].scenario
    if metric != "plan" or scenario.expect.steps or not scenario.world or case.plan is None:
        return case.scores.get(metric)
    if not (steps := shortest_plan(simulator_for(scenario.world)).plan):
        return None
    from harness.scoring.plan.scorer import score_plan  # it loads numpy and word vectors

    return score_plan(scenario.request or "", case.plan, [step.text for step in steps]).score


def _figures(results: Results, metric: str, trials: Sequence[PlannedTrial]) -> list[str]:
    mark = results.metrics.get(metric, PLAN).pass_mark
    passed = [each for each in trials if each.plan_score >= mark]
    failed = [each for each in trials if each.plan_score < mark]
    counts = [f"{sum(e.succeeded for e in side):,} of {len(side):,}" for side in (passed, failed)]
    gap = _gap(results, passed, failed) if passed and failed else (_NOTHING, _NOTHING)
    return [*counts, *gap, _auc(trials)]


def _gap(
    results: Results, passed: Sequence[PlannedTrial], failed: Sequence[PlannedTrial]
) -> tuple[str, str]:
    """The difference of two rates of success, with Newcombe's interval."""
    one, other = (
        mean_interval([e.succeeded for e in side], groups_of(results, (e.scenario for e in side)))
        for side in (passed, failed)
    )
    gap = one.mean - other.mean
    low = gap - hypot(one.mean - one.low, other.high - other.mean)
    high = gap + hypot(one.high - one.mean, other.mean - other.low)
    return signed(gap), f"{signed(low)} to {signed(high)}"


def _auc(trials: Sequence[PlannedTrial]) -> str:
    """A tie counts as half."""
    won = [each.plan_score for each in trials if each.succeeded]
    lost = sorted(each.plan_score for each in trials if not each.succeeded)
    if not won or not lost:
        return _NOTHING
    ahead = sum(bisect_left(lost, score) + bisect_right(lost, score) for score in won) / 2
    return share(ahead / (len(won) * len(lost)))
