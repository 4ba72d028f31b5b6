"""The gate from end to end: real runs, with a real SDK and a loopback server for the model."""

import json
from pathlib import Path

import pytest
from support.command import harness
from support.gating import case, cases, enter_project, results
from support.server import StubServer, plain_answer
from support.suite import scenarios, write_suite
from support.verdicts import run_of

from harness import HarnessError, compare

SUITE = Path("scenarios/suite.yaml")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    return enter_project(tmp_path, monkeypatch)


def accept(*arguments):
    assert harness("run", "--out", "old", *arguments).exit_code == 0
    assert harness("baseline", "old").exit_code == 0


def gated(*arguments):
    """`run --baseline` and `compare` must agree, whether OLD is results or a baseline."""
    ran = harness("run", "--out", "new", "--baseline", "baseline.json", "-v", *arguments)
    for old in ("old", "baseline.json"):
        compared = harness("compare", old, "new/results.json")
        assert compared.exit_code == ran.exit_code
        assert compared.stdout.partition("`harness baseline")[0] in ran.stdout
    return compared


def configure_model(server, prompt):
    Path("kind.txt").write_text(prompt)
    Path("harness.toml").write_text(
        'baseline = "baseline.json"\n[backends.m]\nprovider = "ollama"\nmodel = "stub"\n'
        f'url = "{server.url}"\nprompts = {{kind = "kind.txt"}}\n'
    )


def test_a_worse_tracker_fails_until_it_is_accepted():
    accept()
    assert gated().exit_code == 0
    worse = gated("--policy", "streak")
    assert worse.exit_code == 1
    assert 'offline on "trace": timing fell' in worse.stdout
    assert "Accepted: 1 scenario worse." in harness("baseline", "new").stdout
    assert harness("compare", "baseline.json", "new").exit_code == 0


def test_an_edited_label_fails():
    accept()
    edited = scenarios()
    edited["doubtful"]["expect"]["kind"] = ["autonomous_goal", "statement", "question"]
    write_suite(SUITE, edited)
    outcome = gated()
    assert outcome.exit_code == 1
    assert '"doubtful": the scenario was edited' in outcome.stdout


def test_a_deleted_file_fails_and_a_file_left_off_the_command_line_does_not():
    other = write_suite(Path("scenarios/more.yaml"), {"x": scenarios()["greeting"] | {"id": "x"}})
    accept()
    assert gated(SUITE).exit_code == 0
    assert gated("--tag", "ops", "--metric", "timing").exit_code == 0
    other.unlink()
    assert '"x": the scenario was removed' in gated().stdout
    assert gated("--tag", "ops").exit_code == 1


def test_a_changed_prompt_is_incomplete_until_it_is_recorded():
    with StubServer() as server:
        configure_model(server, "Sort the message.")
        accept("--record", "missing")
        configure_model(server, "Sort the message with care.")
        lost = gated()
        assert lost.exit_code == 3
        assert 'm on "greeting": kind_model has no score' in lost.stdout
        assert harness("baseline", "new").exit_code == 3
        assert gated("--record", "missing").exit_code == 0


@pytest.mark.parametrize(("tags", "status"), [(["smoke"], 1), ([], 0)])
def test_one_smoke_regression_is_not_hidden_by_a_better_mean(tags, status):
    suite = {"hi": {"id": "hi", "tags": tags, "request": "hi", "expect": {"kind": "statement"}}}
    for n in range(6):
        suite[n] = {"id": f"q{n}", "request": f"Is {n} odd?", "expect": {"kind": "question"}}
    write_suite(SUITE, suite)
    with StubServer(lambda seen: '{"kind": "statement"}') as server:
        configure_model(server, "Sort the message.")
        accept("--record", "missing")
        server.answer = lambda seen: '{"kind": "question"}'
        configure_model(server, "Sort the message. Most are questions.")
        outcome = gated("--record", "missing")
    assert outcome.exit_code == status
    assert "0.143  0.857" in outcome.stdout
    assert 'm on "hi": kind_model fell' in outcome.stdout


def test_a_worse_tracker_is_not_hidden_by_a_new_recording_of_the_other_roles():
    with StubServer() as server:
        configure_model(server, "Sort the message.")
        accept("--record", "missing", "--policy", "evidence")
        server.answer = lambda seen: plain_answer(seen) + "\n"
        outcome = gated("--record", "all", "--policy", "streak")
    assert outcome.exit_code == 1
    assert "with no new reply" in outcome.stdout


def test_two_backends_of_one_run_meet_all_three_gates():
    big, small = (
        cases([1] * 60, "a", backend="big"),
        cases([0] * 6 + [1] * 54, "b", backend="small"),
    )
    results([*big, *small, case("own", backend="big", goal=1)]).save("r.json")

    def compare(old, new, *more):
        return harness("compare", "r.json", "--old-backend", old, "--new-backend", new, *more)

    worse = compare("big", "small")
    assert worse.exit_code == 1
    assert "big (old) and small (new)" in worse.stdout
    assert "On one side only: goal of big on 1 scenario." in worse.stdout
    assert compare("big", "small", "--tolerance", 0.2).exit_code == 0
    assert compare("big", "small", "--within", 0.25).exit_code == 0
    assert compare("big", "small", "--within", 0.15).exit_code == 1
    assert compare("small", "big", "--promote", "plan").exit_code == 0
    assert compare("small", "big", "--promote", "plan", "--margin", 0.2).exit_code == 1


def test_lone_backends_are_paired_and_it_is_said():
    results(cases([1, 1], backend="a")).save("a.json")
    results(cases([1, 0], backend="b")).save("b.json")
    outcome = harness("compare", "a.json", "b.json")
    assert "pairs a with b" in outcome.stdout
    assert "Compared: b can't be told from a on plan." in outcome.stdout


@pytest.mark.parametrize("reply", [None, "the same"])
def test_another_backend_that_is_better_passes_although_it_loses_some_scenarios(reply):
    old = cases([1] + [0] * 20, reply, backend="a")
    results([*old, *cases([0] + [1] * 20, reply, backend="b")], smoke=["s0"]).save("r.json")
    outcome = harness("compare", "r.json", "--old-backend", "a", "--new-backend", "b")
    assert outcome.exit_code == 0
    assert "Compared: b is better than a on plan." in outcome.stdout


def test_a_trade_off_is_a_comparison_in_one_run_and_a_regression_between_two():
    high, low = [1] * 30, [1] * 10 + [0] * 20
    run = run_of({"a": {"plan": low, "goal": high}, "b": {"plan": high, "goal": low}})
    gate = compare(run, old_backend="a", new_backend="b")
    assert gate.passed and not gate.notes
    assert gate.headline == "Compared: b is better than a on plan; is worse than it on goal."
    assert not compare(run, old_backend="a", new_backend="b", within=0.05).passed
    assert not compare(run, run.model_copy(), old_backend="a", new_backend="b").passed


def test_python_compares_results_or_paths_with_the_commands_options():
    old, new = results(cases([0] * 12 + [1] * 48, "a")), results(cases([1] * 60, "b"))
    old.save("old/results.json")
    assert compare(old, new, promote="plan").passed
    assert not compare("old", new, promote="plan", margin=0.3).passed
    worse = compare(new, Path("old"), metrics="plan", out="page.html")
    assert (worse.passed, worse.differences[0].new, len(worse.failures)) == (False, 0.8, 13)
    assert "12 scenarios got worse" in Path("page.html").read_text()
    with pytest.raises(HarnessError, match="is not a report"):
        Path("mine.html").write_text("<p>Mine</p>")
        compare(old, new, out="mine.html")


def test_two_baselines_compare():
    accept()
    outcome = harness("compare", "baseline.json", "baseline.json", "--markdown", "m.md")
    assert outcome.exit_code == 0
    assert "Gate passed" in Path("m.md").read_text()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "only one side"),
        (["nowhere.json"], "no such file"),
        (["harness.toml"], "not valid JSON"),
        (["r.json", "--new-backend", "x"], "one of: m"),
        (["r.json", "--metric", "x"], "one of: plan"),
        (["r.json", "--margin", "0.1"], "belongs to --promote"),
        (["r.json", "--promote", "plan", "--within", "0"], "Choose one"),
        (["r.json", "--within", "nan"], "from 0 to 1"),
        (["r.json", "--within", "5"], "from 0 to 1"),
    ],
)
def test_bad_usage_is_explained(arguments, said):
    results(cases([1])).save("r.json")
    outcome = harness("compare", "r.json", *arguments)
    assert outcome.exit_code == 2
    assert said in outcome.stderr


def test_updating_from_a_filtered_run_keeps_the_rest():
    accept()
    before = Path("baseline.json").read_text()
    for part in (["-k", "trace"], ["--metric", "timing"], ["--shard", "1/2"]):
        harness("run", "--out", "part", *part)
        assert "Kept" in harness("baseline", "part").stdout
        assert json.loads(Path("baseline.json").read_text()) == json.loads(before)


def test_a_first_baseline_from_a_filtered_run_says_what_is_not_gated():
    harness("run", "--out", "part", "-k", "trace")
    assert "left them out: 4 scenarios" in harness("baseline", "part").stdout


def test_an_update_overwrites_only_a_baseline():
    results(cases([1])).save("r.json")
    for target in (Path("r.json"), SUITE):
        before = target.read_text()
        assert harness("baseline", "r.json", "--out", target).exit_code == 2
        assert target.read_text() == before


def test_compare_writes_the_page_and_leaves_both_runs_alone():
    accept()
    stored = Path("old/results.json").read_bytes()
    assert harness("run", "--out", "new", "--policy", "streak").exit_code == 0
    for earlier, out, page in [("old", "old", "old/index.html"), ("baseline.json", "a.html", "")]:
        harness("compare", earlier, "new", "--out", out)
        assert "→ streak" in Path(page or out).read_text()
    assert Path("old/results.json").read_bytes() == stored
    refused = harness("compare", "old", "baseline.json", "--out", "page")
    assert (refused.exit_code, "too little for a page" in refused.stderr) == (2, True)
