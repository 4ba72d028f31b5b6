"""How well a plan's scores predict the success of its trial."""

import pytest
from support.verdicts import NOT_RUN, run_of
from support.worlds import SOUND, write_world

import harness
from harness.report.html import render
from harness.report.markdown import markdown_summary
from harness.report.prediction import prediction_table
from harness.report.terminal import run_summary
from harness.results import AgentInfo, Exchange

WORKS = [1] * 10 + [0] * 10
SUCCESS = [1] * 9 + [0] + [1] * 3 + [0] * 7


def planned_trials(success=SUCCESS, **planner):
    results = run_of({"m": planner, "arm": {"success": success}, "bare": {"success": success}})
    results.backends["arm"].agent = AgentInfo(actor="m", planner="m")
    results.backends["bare"].agent = AgentInfo(actor="m")
    plan = Exchange(purpose="plan", backend="m", user="", reply="", outcome="done")
    for case in results.cases:
        if case.backend == "arm":
            case.exchanges.insert(0, plan.model_copy())
    return results


def test_each_metric_is_set_against_the_trials_that_had_its_plans():
    results = planned_trials(plan_works=WORKS, plan=[0.9] * 20)
    results.metrics["plan"].pass_mark = 0.5
    assert prediction_table(results).rows == [
        ["arm", "plan_works", "9 of 10", "3 of 10", "+0.60", "+0.17 to +0.81", "0.81"],
        ["arm", "plan", "12 of 20", "0 of 0", "–", "–", "0.50"],
    ]
    for text in (run_summary(results, None), markdown_summary(results), render(results)):
        assert "+0.17 to +0.81" in text


def test_a_trial_that_was_given_another_plan_is_left_out():
    results = planned_trials(plan_works=WORKS)
    first = next(case for case in results.cases if case.backend == "arm")
    first.exchanges[0].reply = "another plan"
    assert prediction_table(results).rows[0][2] == "8 of 9"


def test_nothing_is_said_on_a_few_trials():
    results = planned_trials(SUCCESS[:4] + [NOT_RUN] * 16, plan_works=WORKS)
    assert prediction_table(results).rows == []


@pytest.mark.parametrize(("success", "auc"), [(WORKS, "1.00"), (WORKS[::-1], "0.00")])
def test_likeness_in_a_world_with_no_reference_is_to_its_shortest_plan(tmp_path, success, auc):
    write_world(tmp_path / "world.yaml")
    (scenario,) = harness.load_scenarios(tmp_path / "world.yaml")
    results = planned_trials(success, plan_works=[0] * 20)
    for name, each in results.scenarios.items():
        each.scenario = scenario.model_copy(update={"id": name})
    for case in results.cases:
        case.plan = SOUND if WORKS[int(case.scenario[1:])] else ["Bake a cake"]
    _, likeness = prediction_table(results).rows
    assert (likeness[1], likeness[-1]) == ("plan", auc)
