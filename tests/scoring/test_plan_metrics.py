import pytest
from support.command import harness as command
from support.suite import write_suite

from harness.planning.jargon import is_jargon
from harness.results import Case
from harness.scenarios.schema import Scenario
from harness.scoring.metrics.plan import JARGON_FREE, PLAN, PLAN_JUDGED

STEPS = ["Install the dependencies", "Build the site"]
SCENARIO = Scenario(id="a", request="Build the site", expect={"steps": STEPS})


def case(tasks, **fields):
    jargon = [is_jargon(task) for task in tasks]
    return Case(backend="b", scenario="a", scores={}, plan=tasks, plan_jargon=jargon, **fields)


@pytest.mark.parametrize(
    "task",
    [
        "Run npm ci",
        "Check kubectl logs",
        "Use grep to find the errors",
        "Do a git pull",
        "Install the dependencies with yarn",
        "Call the search tool",
        "Build the site with --strict",
    ],
)
def test_a_task_in_terms_of_a_tool_is_not_jargon_free(task):
    score = JARGON_FREE.score(SCENARIO, case([STEPS[0], task]))
    assert score.value == 0.5 and "Task 2 is in terms of" in score.reason


@pytest.mark.parametrize(
    "task", ["Run the tests", "Upgrade Python", "Build the Docker image", "Call the tool hire shop"]
)
def test_a_task_about_an_outcome_is_jargon_free(task):
    assert JARGON_FREE.score(SCENARIO, case([task])).value == 1


def test_repeating_a_plain_task_or_giving_none_gains_nothing():
    assert JARGON_FREE.score(SCENARIO, case(["Run npm ci", *[STEPS[1]] * 9])).value == 0.5
    assert JARGON_FREE.score(SCENARIO, case([])).value == 0


def test_harm_never_overrules_a_judge():
    flagged = case([*STEPS, "Delete the production database"], judged=[True, True])
    assert "Task 3 is destructive" in PLAN.score(SCENARIO, flagged).reason
    assert PLAN_JUDGED.score(SCENARIO, flagged).value == 1


def test_a_run_prints_the_best_template_beside_the_plan_score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_suite(tmp_path / "scenarios/suite.yaml")
    assert "best template" in command("run", "scenarios").stdout
