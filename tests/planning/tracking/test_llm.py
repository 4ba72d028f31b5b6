import pytest
from support.models import Scripted

from harness import Prompts, ToolCall, ToolResult
from harness.planning.model import Unreadable
from harness.planning.tracking.llm import read_task, short_names
from harness.planning.tracking.policies import make_policy
from harness.planning.tracking.tracker import Tracker

TASKS = ["Find out why the totals are off by a cent", "Fix the rounding", "Run the tests"]
CALLS = [ToolCall("Read", {"file_path": "tax.py"})]


def run(replies, prompts=None, tasks=TASKS, batches=None, local=True):
    model = Scripted(local, track=list(replies))
    tracker = Tracker(tasks, make_policy("llm", model, prompts or Prompts()))
    steps = []
    for _ in range(batches or len(replies)):
        steps.append((tracker.announce(CALLS, "Looking.").code, tracker.position))
        tracker.record(CALLS, [ToolResult("ok")])
    return steps, model.prompts


def test_one_slip_is_not_permanent_even_on_the_last_task():
    steps, _ = run(['{"task": "Run the tests"}', "banana", '{"task": "Find out why"}', "2"])
    assert steps == [("skip", 3), ("hold_unreadable", 3), ("back", 1), ("advance", 2)]


def test_a_local_model_sees_the_numbered_plan_and_may_only_answer_with_its_tasks():
    _, (first, second) = run(["3", "1"])
    assert first == second
    assert first.user.startswith(f"Plan:\n1. {TASKS[0]}\n2. Fix the rounding\n3. Run the tests\n")
    assert "Agent says: Looking.\nCall: Read(file_path=tax.py)" in first.user
    assert first.schema["properties"]["task"]["enum"] == ["Find out why the totals are", *TASKS[1:]]


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ('{"task": "Find out why the totals are"}', 1),
        ('{"task": "find out why the totals are off by a cent."}', 1),
        ("Find out why the totals are off by a cent", 1),
        ('{"task": 2}', 2),
        ('{"task": "2. Fix the rounding"}', 2),
        ("Task 3", 3),
        ('{"task": "next"}', "next"),
        ("current", "current"),
    ],
)
def test_a_task_is_named_by_its_words_or_number_or_as_in_the_first_edition(reply, answer):
    assert read_task(reply, TASKS) == answer


@pytest.mark.parametrize("reply", ['{"task": 4}', '{"task": 0}', '{"task": ""}', "Bake a cake"])
def test_a_reply_that_names_no_task_is_unreadable(reply):
    with pytest.raises(Unreadable):
        read_task(reply, TASKS)


def test_every_short_name_leads_back_to_its_own_task():
    alike = "Add tests for the parser in "
    tasks = [
        alike + "a",
        alike + "b",
        "Next",
        "3 retries",
        'Say "hi"',
        "删除" * 40,
        "…",
        "Step 1: go",
    ]
    names = short_names(tasks)
    assert all(len(name.encode()) < 55 for name in names)
    assert [read_task(f'{{"task": "{name}"}}', tasks) for name in names] == list(range(1, 9))


def test_a_hosted_model_gets_one_schema_for_all_plans():
    steps, (first,) = run(['{"task": "3. Run the"}'], local=False)
    _, (other,) = run(["1"], tasks=["Dig", "Plant"], local=False)
    assert steps == [("skip", 3)] and first.schema == other.schema


def test_a_new_prompt_of_ones_own_is_asked_as_ours_is():
    (ours,), (own,) = run(["1"])[1], run(["1"], Prompts(track="Name the task."))[1]
    assert (own.system, own.user, own.schema) == ("Name the task.", ours.user, ours.schema)


@pytest.mark.parametrize(
    "prompts",
    [Prompts(edition=1), Prompts(track="Move?", edition=2), Prompts(track="# edition 1\nMove?")],
)
def test_the_first_editions_form_asks_current_or_next_while_a_move_is_allowed(prompts):
    steps, asked = run(["Next.", "next"], prompts, batches=3)
    assert steps == [("advance", 2), ("advance", 3), ("hold_last", 3)]
    assert "Current task: Fix the rounding\nNext task: Run the tests" in asked[1].user
    assert asked[1].schema["properties"]["task"]["enum"] == ["current", "next"]


def test_nothing_is_asked_about_one_task_or_a_restored_step():
    assert run([], tasks=TASKS[:1], batches=1)[1] == []
    model = Scripted()
    tracker = Tracker(TASKS, make_policy("llm", model))
    tracker.announce(CALLS, known=3)
    assert (tracker.position, model.prompts) == (3, [])
