import re
from pathlib import Path

import pytest
from support.command import harness
from support.gating import case, cases, enter_project, results
from support.git import commit, git

from harness.gate.baseline import Baseline
from harness.results import Checkout


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    enter_project(tmp_path, monkeypatch)


def run_with(right, reply, of=40):
    return results(cases([1] * right + [0] * (of - right), reply))


def history_of(*runs, options=()):
    for day, run in enumerate(runs, 1):
        run.run.started = f"2026-01-{day:02}T00:00:00+00:00"
        run.save(f"{day}.json")
    names = [f"{day}.json" for day in range(len(runs), 0, -1)]
    outcome = harness("history", *names, "--out", "history.html", *options)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def scores(text):
    return re.findall(r"(?:\d\.\d\d|incomplete)[▲▼]?(?=\s*$)", text, re.MULTILINE)


def test_runs_are_put_in_order_with_their_commits():
    first, second = run_with(20, "a"), run_with(30, "b")
    second.run.checkout = Checkout(commit="abcdef0123456", branch="trunk", dirty=True)
    text = history_of(first, second)
    assert scores(text) == ["0.50", "0.75▲"]
    assert re.search(r"2 +abcdef012 \(dirty\) +trunk +2026-01-02", text)


def test_a_small_step_is_real_only_if_no_new_reply_explains_it():
    text = history_of(run_with(20, "a"), run_with(22, "b"), run_with(20, "b"), run_with(8, "c"))
    assert scores(text) == ["0.50", "0.55", "0.50▼", "0.20▼"]


def test_a_mean_that_moves_with_the_suite_or_the_scorer_is_no_change():
    rescored = run_with(70, "a", of=80)
    rescored.run.scorer_version += 1
    text = history_of(run_with(20, "a"), run_with(20, "a", of=80), rescored)
    assert scores(text) == ["0.50", "0.25", "0.88"]
    assert "2: The suite: 40 new scenarios." in text and "3: The scorer: version" in text
    assert Path("history.html").read_text().count('<line class="step') == 1


def test_an_incomplete_run_has_no_score_and_the_next_is_held_to_the_one_before():
    lacking = run_with(40, "a")
    lacking.cases[0] = case("s0", missing={"plan": "No recording."})
    text = history_of(run_with(20, "a"), lacking, run_with(32, "b"))
    assert scores(text) == ["0.50", "incomplete", "0.80▲"]


def test_a_new_model_or_prompt_is_marked_and_stays_text():
    other = run_with(20, "b")
    other.backends["m"].model = "<b>big</b>\x1b[2J"
    other.backends["m"].own_prompts = ["plan"]
    other.run.checkout = Checkout(commit="abc", branch="<b>")
    text = history_of(run_with(20, "a"), other)
    assert "model, prompt" in text and "\x1b" not in text
    page = Path("history.html").read_text()
    assert ">model, prompt</text>" in page and "<b>" not in page


def test_with_no_arguments_the_baselines_versions_come_from_git():
    git("init", "--quiet")
    Baseline.of(run_with(10, "a")).save("früher.json")
    first = commit("Accept the first scores")
    git("mv", "früher.json", "baseline.json")
    commit("Rename the baseline")
    commit("Change something else")
    Path("baseline.json").write_text("<<<<<<< ours")
    broken = commit("Merge badly")
    Baseline.of(run_with(30, "b")).save("baseline.json")
    commit("Try a larger model")
    Baseline.of(run_with(29, "b", of=40)).save("baseline.json")
    outcome = harness("history")
    assert scores(outcome.stdout) == ["0.25", "0.25", "0.75▲", "0.73▼"]
    assert first[:9] in outcome.stdout and "not yet committed" in outcome.stdout
    assert f"Left out {broken[:9]}" in outcome.stderr
    assert len(scores(harness("history", "--last", 2).stdout)) == 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "git has no history"),
        (["nowhere"], "no such file"),
        (["r.json", "-b", "x"], "one of: m"),
        (["r.json", "--metric", "x"], "one of: plan"),
        (["r.json", "--out", "r.json"], "already exists"),
    ],
)
def test_bad_usage_is_explained(arguments, said):
    run_with(1, "a").save("r.json")
    outcome = harness("history", *arguments)
    assert (outcome.exit_code, said in outcome.stderr) == (2, True)
