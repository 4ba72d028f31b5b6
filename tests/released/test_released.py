"""What was written against a release, or stored with one, keeps working.

`project/` and `goal.json` were made with 0.1.0 (commit 2e78bf9), which recorded SmolLM2-135M.
`project-0.2/` and `goal-0.2.json` were made with 0.2.0 (commit 4987af9), which recorded the tests'
stub server. They are never made again: a change that needs them edited has broken a user.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.command import harness as command

import harness
from harness import GoalHook, ToolResult, Turn
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.trace import acceptable_tasks

HERE = Path(__file__).parent
SUFFIXES = {"0.1": "", "0.2": "-0.2"}
EDITIONS = {"0.1": 1, "0.2": 2}

every_release = pytest.mark.parametrize("release", SUFFIXES)
since_0_2 = pytest.mark.parametrize("release", ["0.2"])


@pytest.fixture(autouse=True)
def project(release, tmp_path, monkeypatch):
    folder = shutil.copytree(HERE / f"project{SUFFIXES[release]}", tmp_path / "project").resolve()
    (folder / ".git").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    monkeypatch.delitem(sys.modules, "own", raising=False)
    monkeypatch.syspath_prepend(folder)
    return folder


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def calls(results):
    return {
        (case.backend, case.scenario, re.sub(r"^Run \d+", "", call.user), call.reply)
        for case in results.cases
        for call in case.exchanges
    }


@every_release
def test_the_program_runs():
    assert "The program ran" in python("program.py")


@every_release
def test_the_cassettes_replay_with_no_miss(release):
    old, new = harness.Results.load("results.json"), harness.run()
    assert [case.missing for case in new.cases if case.missing] == []
    assert calls(new) == calls(old)
    assert {name: each.hash for name, each in new.scenarios.items()} == {
        name: each.hash for name, each in old.scenarios.items()
    }
    editions = {each.edition for each in new.backends.values()}
    assert editions - {None} == {EDITIONS[release]}


@every_release
def test_a_turn_on_a_recorded_model_replays():
    assert "3 passed" in python("-m", "pytest", "-q", "replayed_turn.py")


@every_release
def test_the_results_render_again_with_the_same_figures():
    assert command("report", "results.json", "--out", "again").exit_code == 0
    stored, again = json.loads(Path("results.json").read_text()), harness.Results.load("again")
    for part in ("summary", "references", "cases"):
        assert again.to_json()[part] == stored[part]
    assert again.metrics["timing"].calls == ["track"]


@every_release
def test_the_baseline_gates_its_own_run():
    assert command("compare", "baseline.json", "results.json").exit_code == 0


@pytest.mark.parametrize("release", ["0.1"])
def test_a_baseline_of_an_older_scorer_says_how_to_accept_the_new_one():
    now = command("run", "--gate")
    assert now.exit_code == 1 and "The scorer changed from version 1" in now.stdout
    accept = now.stdout.split("Accept the new scores with `harness ")[1].split("`")[0]
    assert command(*accept.split()).exit_code == 0
    assert command("run", "--gate").exit_code == 0


@every_release
def test_the_goal_is_still_held(release, project, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    name = hashlib.sha256(os.fsencode(project)).hexdigest()[:32]
    state = tmp_path / "state/plan-harness/goals" / f"{name}.json"
    state.parent.mkdir(parents=True)
    stored = (HERE / f"goal{SUFFIXES[release]}.json").read_text()
    state.write_text(stored.replace("PROJECT", project.as_posix()))
    assert "The flag exists" in command("goal", "status").stdout
    stop = json.loads(command("goal", "hook", input='{"session_id": "first"}').stdout)
    assert stop["decision"] == "block" and "2 of 4" in stop["reason"]


@since_0_2
def test_the_check_of_the_judge_replays():
    done = command("run", "-b", "via-openai", "--metric", "plan_judged", "--check-judge")
    assert done.exit_code == 0, done.stderr
    stored, again = harness.Results.load("results.json"), harness.Results.load("reports/latest")
    assert again.judge_check == stored.judge_check


@since_0_2
def test_the_saved_turn_resumes_between_two_results():
    shown = []
    goal = GoalHook("10 GB is free", lambda condition, transcript: "41G /var/log" in transcript, 5)
    turn = Turn.from_json(
        Path("turn.json").read_text(), goal=goal, on_tool=lambda _, text, __: shown.append(text)
    )
    assert [task.state for task in turn.tasks] == ["done", "active", "pending"]
    assert [call.id for call in turn.running] == ["a"]
    assert (turn.summarizer.route.intent, turn.summarizer.route.stage) == ("act", "conversation")
    assert (goal.attempts, turn.budget.max_iters, shown) == (1, 9, [])
    assert "Logs are under /var/log" in turn.open().instructions
    assert next(turn.iterations()).number == 4
    turn.after_call(ToolResult("", id="a"))
    assert not turn.wants_to_stop("Done.").block
    assert "3 calls" in turn.close()


@since_0_2
def test_the_fitted_weights_follow_the_tools_that_only_they_know():
    results = harness.run(backends=["offline", "fitted"], ids=["kiln"], metrics=["timing"])
    shown = {case.backend: case.shown for case in results.cases}
    assert shown["fitted"] == [1, 2, 2, 2, 2, 3] != shown["offline"]


@since_0_2
def test_the_corrections_apply():
    done = command("label", "apply", "corrections.json")
    assert done.exit_code == 0, done.stderr
    found = {each.scenario.id: each.scenario for each in load_suite([Path("scenarios")])}
    assert list(found["unclear"].expect.kind) == ["question", "autonomous_goal"]
    assert not found["hello"].expect.intent
    plan, reader, kiln = found["plan-alone"].expect, found["reader"], found["kiln"]
    assert (list(plan.steps[1]), list(plan.order)) == (["Fix the cause", "Repair it"], [(1, 2)])
    assert [list(tasks) for tasks in acceptable_tasks(reader)] == [[1], [1], [2], [2, 3], []]
    assert [event.met for event in reader.trace if hasattr(event, "stop")] == [False, None, True]
    assert (kiln.goal, kiln.trace[-1].met) == ("The vase is fired", True)
    assert "model-labelled by via-openai, reviewed" in Path("scenarios/suite.yaml").read_text()
