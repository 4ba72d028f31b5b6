"""`harness run --gate` and pytest hold a project to the same standard."""

from pathlib import Path

import pytest
from support.command import harness
from support.plugin import GATED, backend, question

RIGHT, WRONG = question("mutex"), question("monad", kind="statement")


def both(project, *options):
    run = harness("run", "--gate", *options)
    prefixed = [option.replace("--", "--harness-") for option in options]
    assert (project.pytest(*prefixed).ret == 0) == (run.exit_code == 0), run.output
    return run


@pytest.mark.parametrize(
    ("settings", "status", "said"),
    [
        ("version = 1", 1, "1 scenario under the pass mark"),
        ("thresholds = {kind = 0.5}", 0, "at or above the threshold"),
        ("thresholds = {kind = 0.6}", 1, "under the threshold of 0.6"),
        ("thresholds = {goal = 0.1}", 1, 'Nothing was scored for the threshold "goal"'),
        ("thresholds = {kind = 0.5}\nmin_pass_rate = 1", 1, '"monad": kind is 0.000'),
        ("min_pass_rate = {offline.kind = 0}", 0, "Gate passed"),
        ("min_pass_rate = {knid = 1}", 2, "harness.toml:1: min_pass_rate: there is no metric"),
        ("min_pass_rate = 80", 2, "Give a number from 0 to 1"),
        (GATED, 2, "the baseline doesn't exist"),
    ],
)
def test_the_two_agree(project, settings, status, said):
    project.configure(settings)
    project.scenarios(RIGHT, WRONG)
    run = both(project)
    assert run.exit_code == status
    assert said in run.output


def test_a_run_says_when_it_ignored_the_configured_gate(project):
    project.scenarios(RIGHT)
    project.configure()
    assert "not gated" not in harness("run").output
    project.configure(GATED)
    project.accept()
    project.scenarios(question("mutex", kind="statement"))
    plain, gated = harness("run"), both(project)
    assert (plain.exit_code, gated.exit_code) == (0, 1)
    assert "not gated" in plain.stderr and "--gate" in plain.stderr
    assert "not gated" not in gated.stderr


def test_a_changed_scorer_gives_the_command_that_accepts_it(project):
    project.scenarios(RIGHT)
    project.configure(GATED)
    project.accept()
    stored = Path("baseline.json")
    stored.write_text(stored.read_text().replace('"scorer_version": ', '"scorer_version": 9'))
    said = both(project).stdout
    assert "The scorer changed" in said and "`harness baseline reports/latest`" in said
    assert harness("baseline", "reports/latest").exit_code == 0
    assert both(project).exit_code == 0


@pytest.mark.parametrize(("right", "status"), [(5, 0), (4, 0), (3, 1), (0, 1)])
def test_each_scenario_must_pass_its_share_of_the_repeats(project, server, right, status):
    answers = iter(["question"] * right + ["goal"] * (5 - right))
    server.answer = lambda request: f'{{"kind": "{next(answers)}"}}'
    project.configure(f"min_pass_rate = 0.8\n{backend(server)}")
    project.scenarios(RIGHT)
    harness("run", "--repeat=5", "--metric=kind_model", "--record=missing")
    run = both(project, "--repeat=5", "--metric=kind_model")
    assert run.exit_code == status
    assert (f"in {right} of 5 repeats" in run.stdout) == bool(status)


def test_an_id_selects_one_scenario_where_a_keyword_selects_several(project):
    project.configure()
    project.scenarios(question("lock"), question("Lock"), question("deadlock"))
    assert harness("run", "--id", "lock", "--csv", "one.csv").exit_code == 0
    assert [line.split(",")[1] for line in Path("one.csv").read_text().splitlines()[1:]] == ["lock"]
    assert 'Did you mean "deadlock"?' in harness("run", "--id", "dedlock").stderr


def test_an_own_metric_is_explained_like_ours(project):
    Path("own_standard.py").write_text(
        "import harness\n"
        "NEVER = harness.Metric(key='never', role='route', applies=bool,\n"
        "    score=lambda scenario, case: harness.Score(0, 'No.'),\n"
        "    explain=lambda scenario, case: [f'it was a {case.kind}'])\n"
    )
    project.configure('metrics = "own_standard:NEVER"')
    project.scenarios(RIGHT)
    project.pytest().stdout.fnmatch_lines(["never 0.000: No.", "  it was a question"])
