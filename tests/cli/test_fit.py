import random
import re
from pathlib import Path

import pytest
from support.command import harness as command
from support.suite import write_suite

import harness
from harness.cli import fit

TOOL_OF_VERB = {"Knead": "k7", "Glaze": "z2", "Proof": "m9", "Slice": "q4", "Dust": "w1"}


def bakery(path, count, seed=0):
    """Calls share no word with their tasks, and a task takes one to five."""
    chance, scenarios = random.Random(seed), {}
    for number in range(count):
        verbs = chance.sample(sorted(TOOL_OF_VERB), 4)
        trace = [
            {"tool": TOOL_OF_VERB[verb], "task": task}
            for task, verb in enumerate(verbs, 1)
            for _ in range(chance.randint(1, 5))
        ]
        plan = [f"{verb} batch {seed}{number}" for verb in verbs]
        scenarios[number] = {"id": f"bake-{number}", "plan": plan, "trace": trace}
    return write_suite(Path(path), scenarios)


def held_out_timing(output):
    return tuple(map(float, re.search(r"timing +\d+ +(\S+) +(\S+)", output).groups()))


def timing(path, **keywords):
    return harness.run(path, metrics="timing", **keywords).summary[0].mean


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_learns_which_tools_go_with_which_words_and_a_backend_uses_that():
    result = command("fit", bakery("mine.yaml", 20), "--out", "fitted/mine.json")
    before, after = held_out_timing(result.stdout)
    assert before == pytest.approx(timing("mine.yaml", policy="follow"), abs=0.0006)
    assert before < 0.8 and after > 0.9
    assert "better than the shipped ones" in result.stdout

    others = bakery("others.yaml", 10, seed=1)
    Path("harness.toml").write_text(
        '[backends.mine]\nprovider = "offline"\nweights = "fitted/mine.json"\n'
    )
    assert timing(others, backends="mine") > 0.9 > timing(others, backends="offline")


def test_traces_joined_by_a_group_or_a_plan_are_held_out_together():
    trace = [{"tool": "a", "task": 1}, {"tool": "b", "task": 2}]
    scenarios = {
        n: {"id": f"run-{n}", "group": group, "plan": [plan, "Report"], "trace": trace}
        for n, (group, plan) in enumerate(["xA", "yC", "xB", "yB"])
    }
    result = command("fit", write_suite(Path("talks.yaml"), scenarios), "--out", "w.json")
    assert (result.exit_code, "only one plan or group" in result.stderr) == (2, True)


def test_what_can_only_be_memorised_does_not_show_in_the_held_out_score():
    chance, scenarios = random.Random(0), {}
    for number in range(36):
        # A tool needs two plans to get a weight. Each has just two, and each plan has three runs.
        group, tools = number // 3, number // 6
        chance.seed(tools)
        tasks = sorted([1, 2, 3, *chance.choices([1, 2, 3], k=5)])
        trace = [{"tool": f"t{tools}x{n}", "task": task} for n, task in enumerate(tasks)]
        plan = [f"{word} {group}" for word in ("Alpha", "Beta", "Gamma")]
        scenarios[number] = {"id": f"run-{number}", "plan": plan, "trace": trace}
    result = command("fit", write_suite(Path("noise.yaml"), scenarios), "--out", "w.json")
    Path("harness.toml").write_text('[backends.mine]\nprovider = "offline"\nweights = "w.json"\n')
    assert held_out_timing(result.stdout)[1] < timing("noise.yaml", backends="mine") - 0.05


def test_it_says_so_when_there_is_no_gain():
    scenarios = {
        n: {
            "id": f"easy-{n}",
            "plan": [f"Change first{n}.py", f"Change second{n}.py"],
            "trace": [
                {"tool": "Edit", "args": {"path": f"{name}{n}.py"}, "task": task}
                for task, name in enumerate(("first", "second"), 1)
            ],
        }
        for n in range(10)
    }
    result = command("fit", write_suite(Path("easy.yaml"), scenarios), "--out", "w.json")
    assert "A gain is not shown" in result.stdout


def test_few_plans_are_called_too_little_and_the_same_traces_give_the_same_file():
    outputs = [command("fit", bakery("few.yaml", 3), "--out", name).stdout for name in "ab"]
    assert "Too little data: with 3 different plans" in outputs[0]
    assert Path("a").read_text() == Path("b").read_text()


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        ({"request": "hi", "expect": {"kind": "statement"}}, "no scenario has a plan"),
        ({"plan": ["Mix", "Bake"], "trace": [{"tool": "x", "task": 1}]}, "only one plan"),
    ],
)
def test_traces_that_cannot_be_fitted_are_refused(scenario, cause):
    path = write_suite(Path("bad.yaml"), {0: {"id": "only", **scenario}})
    result = command("fit", path, "--out", "w.json")
    assert result.exit_code == 2 and cause in result.stderr
    assert not Path("w.json").exists()


def test_it_overwrites_weights_but_no_other_file_unless_forced():
    path = bakery("few.yaml", 2)
    text = path.read_text()
    assert "add --force" in command("fit", path, "--out", path).stderr
    assert path.read_text() == text
    Path("w.json").write_text("notes")
    assert command("fit", path, "--out", "w.json", "--force").exit_code == 0
    assert command("fit", path, "--out", "w.json").exit_code == 0


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(fit, "find_spec", lambda name: None)
    assert "pip install '.[fit]'" in command("fit", "x.yaml", "--out", "w.json").stderr


def test_a_backends_missing_weights_stop_the_run():
    Path("harness.toml").write_text('[backends.mine]\nprovider = "offline"\nweights = "w.json"\n')
    result = command("run", bakery("few.yaml", 2), "-b", "mine")
    assert result.exit_code == 2 and "w.json: no such file" in result.stderr
    assert (
        "w.json: no such file"
        in command("run", "few.yaml", "-b", "mine", "--policy", "streak").stderr
    )


@pytest.mark.parametrize(
    "backend",
    [
        'provider = "offline"\npolicy = "streak"',
        'provider = "ollama"\nmodel = "m"\npolicy = "llm"',
        'provider = "command"\ncommand = ["planner"]',
    ],
)
def test_weights_that_nothing_would_read_are_refused(backend):
    Path("harness.toml").write_text(f'[backends.mine]\n{backend}\nweights = "w.json"\n')
    result = command("run", bakery("few.yaml", 2), "-b", "mine")
    assert result.exit_code == 2 and "reads no weights" in result.stderr
