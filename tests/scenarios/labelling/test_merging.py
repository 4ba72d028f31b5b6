"""Applying a correction to a scenario that someone else has changed since."""

import json
from pathlib import Path

import pytest
from support.command import harness

from harness.scenarios.labelling.labels import labels_of
from harness.scenarios.loading.loader import load_suite

SUITE = """\
scenarios:
- id: a
  request: Free some space
  expect: {kind: question}
  plan: [Look around, Delete the logs, Check the disk]
  goal: There is room
  trace:
  - {tool: du, task: 1}
  - {tool: ls, task: 1}
  - {stop: Shall I?}
  - {task: 3, batch: [{tool: rm, task: 2}, {tool: rm, task: 2}]}
  - {tool: df, task: 3}
  - {stop: Done.}
"""
PLAN = ["Look around", "Delete the logs", "Check the disk"]
WAS = {
    "kind": "question",
    "intent": None,
    "steps": [],
    "plan": PLAN,
    "tasks": [1, 1, 2, 2, 3],
    "goal": "There is room",
    "met": [None, None],
}
FILE = Path("s.yaml")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FILE.write_text(SUITE)


def apply(*flags, **correction):
    Path("c.json").write_text(json.dumps({"corrections": [{"scenario": "a", **correction}]}))
    return harness("label", "apply", "c.json", str(FILE), *flags)


def now():
    labels = labels_of(load_suite([FILE])[0].scenario)
    return {field: value for label in labels.values() for field, value in label.items()}


@pytest.mark.parametrize(
    ("theirs", "mine", "merged"),
    [
        ({"intent": "act"}, {"steps": ["Look"]}, {"intent": "act", "steps": ["Look"]}),
        ({"kind": "statement"}, {"kind": "statement"}, {"kind": "statement"}),
        ({"tasks": [1, 2, 2, 2, 3]}, {"tasks": [1, 1, 2, 3, 3]}, {"tasks": [1, 2, 2, 3, 3]}),
        ({"met": [False, None]}, {"met": [None, True]}, {"met": [False, True]}),
        ({"plan": ["Ask", *PLAN]}, {"tasks": [1, 2, 2, 2, 3]}, {"tasks": [2, 3, 3, 3, 4]}),
        ({"tasks": [1, 2, 2, 2, 3]}, {"plan": PLAN[::-1]}, {"tasks": [3, 2, 2, 2, 1]}),
    ],
)
def test_changes_to_different_labels_or_calls_are_both_kept(theirs, mine, merged):
    assert apply(**theirs).exit_code == 0
    assert apply(**mine, was=WAS).exit_code == 0
    assert now().items() >= merged.items()


@pytest.mark.parametrize(
    ("theirs", "mine", "words"),
    [
        ({"kind": "statement"}, {"kind": None}, 'mine:   kind null\n  theirs: kind "statement"'),
        ({"tasks": [1, 2, 2, 2, 3]}, {"tasks": [1, 3, 2, 2, 3]}, "the task of call 2"),
        ({"goal": "It is tidy"}, {"met": [False, True]}, "changed the goal"),
        ({"met": [False, True]}, {"goal": "It is tidy"}, "changed the goal"),
    ],
)
def test_a_clash_shows_both_and_holds_nothing_else_back(theirs, mine, words):
    apply(**theirs)
    done = apply(**mine, intent="act", was=WAS)
    assert (done.exit_code, words in done.stderr) == (2, True)
    assert now().items() >= (theirs | {"intent": "act"}).items()
    assert apply("--keep", "theirs", **mine, was=WAS).exit_code == 0
    assert now().items() >= theirs.items()
    assert apply("--keep", "mine", **mine, was=WAS).exit_code == 0
    assert now().items() >= mine.items()


def test_a_task_that_one_removes_and_the_other_uses_is_a_clash():
    apply(plan=PLAN[:2], tasks=[1, 1, 2, 2, 2])
    assert "removed a task" in apply(tasks=[1, 1, 2, 3, 3], was=WAS).stderr
    apply("--keep", "mine", tasks=[1, 1, 2, 3, 3], was=WAS)
    assert (now()["plan"], now()["tasks"]) == (PLAN, [1, 1, 2, 3, 2])


def test_keeping_mine_at_one_call_leaves_their_other_boundary():
    apply(tasks=[1, 2, 2, 3, 3])
    apply("--keep", "mine", tasks=[1, 3, 2, 2, 3], was=WAS)
    assert now()["tasks"] == [1, 3, 2, 3, 3]


@pytest.mark.parametrize(
    ("plan", "tasks"),
    [
        (["Ask first", *PLAN], [2, 2, 3, 3, 4]),
        ([PLAN[0], "Ask first", "Delete the old logs", PLAN[2]], [1, 1, 3, 3, 4]),
        (["One", "Two", "Three"], [1, 1, 2, 2, 3]),
    ],
)
def test_a_call_keeps_its_task_when_the_plan_changes(plan, tasks):
    assert apply(plan=plan).exit_code == 0
    assert now()["tasks"] == tasks


def test_a_shorter_plan_needs_tasks_only_for_the_calls_that_lose_theirs():
    assert 'call 5 belongs to "Check the disk"' in apply(plan=PLAN[:2]).stderr
    assert apply(plan=PLAN[:2], tasks=[1, 1, 2, 2, 2]).exit_code == 0
    assert "task: 3" not in FILE.read_text()


@pytest.mark.parametrize("was", [{}, {"was": {"kind": None, "intent": None}}])
def test_a_draft_never_replaces_a_label(was):
    done = apply(kind="statement", intent="act", labels="model-labelled by m", **was)
    assert (done.exit_code, "Left out 1 drafted label" in done.stdout) == (0, True)
    scenario = load_suite([FILE])[0].scenario
    assert (now()["kind"], scenario.labelled_by) == ("question", {"intent": "model-labelled by m"})


def test_a_masked_secret_is_neither_written_nor_a_clash():
    keys = [f"ghp_{letter * 4}81vTn4Lw09Zq81vTn4Lw09Zq81vTn4Lw" for letter in "AB"]
    steps = [f"Revoke {key}" for key in keys]
    apply(steps=steps)
    shown = ["Revoke [secret]"] * 2
    done = apply(steps=["Ask", shown[0], "Revoke [secret] today"], was={"steps": shown})
    assert done.exit_code == 0
    assert now()["steps"] == ["Ask", steps[0], f"{steps[1]} today"]
    clash = apply(steps=["Wait"], was={"steps": shown})
    assert (clash.exit_code, "ghp_" in clash.stderr) == (2, False)
