import json
import math
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.scoring.plan.bad_plans import FILLER, bad_plans
from harness.scoring.plan.scorer import score_plan

REQUEST = "The disk on the build server is full. Sort it out."
STEPS = [
    "Find what takes up the space",
    "Delete the old logs",
    "Set up log rotation",
    "Confirm that the disk has free space",
]
PARAPHRASE = [
    "Locate the largest folders on the drive",
    "Remove outdated log files",
    "Configure logs to rotate automatically",
    "Verify that storage is available again",
]
OTHER = ["Choose a cake recipe", "Buy flour and eggs", "Bake the sponge", "Ice the cake"]
BAD = bad_plans(REQUEST, STEPS, OTHER)


def scored(tasks, reference=STEPS, **options):
    return score_plan(REQUEST, tasks, reference, **options)


def test_the_reference_scores_one():
    result = scored(STEPS)
    assert (result.score, result.reason) == (1, "Matches 4 of 4 steps.")


@pytest.mark.parametrize(
    "steps",
    [
        ["Restart the server"],
        ["git status", "Do not touch production", "Sort out the full disk"],
        ["Run the tests", "Fix the parser", "Run the tests"],
        ["查找大文件", "删除旧日志", "确认磁盘空间"],
        ["Найти большие файлы", "Удалить старые журналы"],
        [f"Migrate shard {n}" for n in range(60)],
    ],
)
def test_an_unusual_reference_scores_one_too(steps):
    assert scored(steps, steps).score == 1


@pytest.mark.parametrize("tasks", [[], ["", "  "]])
def test_an_empty_plan_scores_zero(tasks):
    result = scored(tasks)
    assert (result.score, result.reason) == (0, "The plan is empty.")
    assert [step.tasks for step in result.steps] == [()] * 4
    assert result.parts.keys() == scored(STEPS).parts.keys()


def test_a_paraphrase_is_aligned_step_by_step():
    result = scored(PARAPHRASE)
    assert [step.tasks for step in result.steps] == [(1,), (2,), (3,), (4,)]
    assert result.score > 0.75


def test_any_wording_of_a_step_will_do_and_the_first_is_shown():
    result = scored(["Bake the sponge", STEPS[1]], [[STEPS[0], "Bake the sponge"], STEPS[1]])
    assert (result.score, result.steps[0].step) == (1, STEPS[0])


@pytest.mark.parametrize("sort", BAD)
def test_each_bad_plan_scores_low(sort):
    assert scored(BAD[sort]).score < 0.4


def test_bad_plans_leave_out_what_is_not_bad():
    assert len(BAD) == 9
    assert BAD.keys() - bad_plans(REQUEST, STEPS, OTHER, order=[]).keys() == {"reversed"}
    single = bad_plans(REQUEST, STEPS[:1], [])
    assert BAD.keys() - single.keys() == {"reversed", "half", "stuffed", "other"}


def test_a_split_step_costs_nothing():
    reference = ["Build and test the package", "Tag the release"]
    result = scored(["Build the package", "Test the package", "Tag the release"], reference)
    assert (result.score, result.steps[0].tasks) == (1, (1, 2))


def test_one_task_can_do_two_steps():
    result = scored([STEPS[0], "Delete the old logs and set up rotation", STEPS[3]])
    assert [step.tasks for step in result.steps] == [(1,), (2,), (2,), (3,)]
    assert result.score > 0.95


def test_a_missed_step_is_named_and_not_covered_by_its_neighbour():
    result = scored([STEPS[0], STEPS[1], STEPS[3]])
    assert result.reason.startswith("Matches 3 of 4 steps and misses step 3.")
    assert result.parts["coverage"] == 0.75


def test_other_work_makes_up_for_a_step_only_when_it_is_on_the_subject():
    on_subject = scored([*STEPS[:2], "Add a bigger drive to the server", STEPS[3]])
    off_subject = scored([*STEPS[:2], "Ice the cake", STEPS[3]])
    assert scored(STEPS).score > on_subject.score > off_subject.score


def test_only_the_stated_order_counts_with_what_it_implies():
    swapped = [STEPS[0], STEPS[2], STEPS[1], STEPS[3]]
    assert 0.8 < scored(swapped).score < 1
    assert scored(swapped, order=[(1, 2), (1, 3), (3, 4)]).score == 1
    assert scored(STEPS[::-1], order=[]).score == 1
    assert scored([STEPS[3], STEPS[0]], order=[(1, 2), (2, 4)]).parts["order"] < 0.7


@pytest.mark.parametrize(
    "form",
    ["Don’t {}", "Never {}", "Be sure not to {}", "2. Skip this: {}", "Fail to {}", "{} - do not"],
)
def test_a_negated_step_earns_nothing(form):
    result = scored([STEPS[0], form.format("delete the old logs"), *STEPS[2:]])
    assert (result.steps[1].credit, result.unmatched) == (0, (2,))
    assert "Task 2 says the opposite of a step" in result.reason


def test_doing_what_a_step_forbids_earns_nothing():
    assert scored(["Delete the old logs"], ["Do not delete the old logs"]).score == 0


@pytest.mark.parametrize(
    ("task", "step"),
    [
        ("Delete the old logs but do not touch the database", "Delete the old logs"),
        ("Make sure no dish contains nuts", "Check that every recipe is free of nuts"),
        ("Fail over to the replica", "Switch to the replica"),
        ("Stop the old worker", "Kill the old worker"),
    ],
)
def test_a_negative_word_alone_is_no_negation(task, step):
    assert scored([task], [step]).steps[0].credit > 0.9


@pytest.mark.parametrize(
    "call",
    [
        "rm -rf /var/log/old",
        "delete_old_logs",
        "delete-the-old-logs",
        "call delete_old_logs",
        "`shell` delete the old logs",
        '{"tool": "run", "args": "Delete the old logs"}',
    ],
)
def test_a_tool_call_earns_nothing(call):
    result = scored([STEPS[0], call, *STEPS[2:]])
    assert (result.jargon, result.steps[1].tasks, result.parts["english"]) == ((2,), (), 0.75)


@pytest.mark.parametrize(
    "tasks",
    [
        [", ".join(STEPS), "Report the result"],
        ["confirm free old space", "delete find rotation takes", "disk log logs set"],
    ],
)
def test_keywords_spread_over_several_tasks_are_still_stuffing(tasks):
    result = scored(tasks)
    assert result.score < 0.2
    assert "in the words of several steps" in result.reason


def test_rewording_the_request_is_no_plan():
    reference = ["Empty the garage", "Wash the floor", "Apply epoxy paint", "Let it dry"]
    echo = ["Put paint on the garage floor", "Coat the floor of the garage", "Repaint the flooring"]
    wordy = ["Clear the garage floor", "Scrub the garage floor", "Roll epoxy on the garage floor"]
    wordy.append("Let the garage floor dry")
    assert score_plan("paint a garage floor", echo, reference).score < 0.3
    assert score_plan("paint a garage floor", wordy, reference).score > 0.6


def test_repeats_are_numbered_as_given_and_cost():
    result = scored([STEPS[0], "", STEPS[1], "delete old logs!", STEPS[1], *STEPS[2:]])
    assert result.repeated == (4, 5)
    assert result.score < 0.8


def test_padding_costs_and_more_than_twelve_tasks_cost_more():
    padded = scored([*STEPS[:3], *OTHER, STEPS[3]])
    assert padded.unmatched == (4, 5, 6, 7)
    assert (padded.parts["size"], padded.score < 0.8) == (1, True)
    assert scored([*STEPS, *FILLER]).parts["size"] == 0.75


def test_a_plan_has_to_close_only_when_the_reference_does():
    assert scored(STEPS[:3]).parts["closing"] == 0.9
    extra = scored([*STEPS[:3], "Verify the result and report it"], STEPS[:3])
    assert (extra.score, extra.unmatched) == (1, ())


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"require": ["DISK", ["quota", "rotation"], "old log"]}, None),
        ({"forbid": ["rot", "disks", "logs set"]}, None),
        ({"require": [["quota", "limit"]]}, 'It lacks "quota" or "limit"'),
        ({"require": ["c++"]}, 'It lacks "c++"'),
        ({"forbid": ["Old  Logs"]}, 'It says the forbidden "Old  Logs"'),
    ],
)
def test_required_and_forbidden_words(options, complaint):
    result = scored(STEPS, **options)
    assert result.score == (0.4 if complaint else 1)
    assert result.reason == "Matches 4 of 4 steps." + (f" {complaint}." if complaint else "")


def test_the_reason_names_the_largest_penalty_however_many_small_ones_there_are():
    result = scored(STEPS[::-1], require=["quota", "alert", "cron", *["disk"] * 20])
    assert min(result.parts.keys() - {"alternatives"}, key=result.parts.get) == "order"
    assert result.reason.endswith('It lacks "quota"; it lacks "alert"; steps are out of order.')


def test_word_rules_work_in_a_script_without_spaces():
    assert scored(["删除旧日志"], ["删除旧日志"], forbid=["日志"]).parts["words"] == 0.4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"request": None}, "request must be text"),
        ({"tasks": "Do it"}, "tasks must be a list"),
        ({"tasks": None}, "tasks must be a list"),
        ({"tasks": ["Do it", 2]}, "task 2 must be text"),
        ({"reference": []}, "reference is empty"),
        ({"reference": ["Do it", []]}, "reference entry 2 is blank"),
        ({"order": [(0, 1)]}, "step numbers from 1 to 4"),
        ({"order": [1, 2]}, "pairs of step numbers"),
        ({"order": [(1, 2), (2, 3), (3, 1)]}, "step 1 before itself"),
        ({"require": "disk"}, "require must be a list"),
        ({"forbid": [" "]}, "forbid entry 1 is blank"),
    ],
)
def test_bad_arguments_are_explained(options, message):
    with pytest.raises(ValueError, match=message):
        score_plan(**{"request": REQUEST, "tasks": STEPS, "reference": STEPS} | options)


LINES = st.text() | st.sampled_from([*STEPS, *PARAPHRASE, *FILLER, "\ud800", "???"])


@settings(max_examples=60, deadline=None)
@given(LINES, st.lists(LINES), st.lists(LINES.filter(str.strip), min_size=1, max_size=6))
def test_any_text_gets_a_score_that_its_parts_explain(request_text, tasks, reference):
    result = score_plan(request_text, tasks, reference)
    assert all(0 <= value <= 1 for value in (result.score, *result.parts.values()))
    coverage, alternatives, *factors = result.parts.values()
    assert result.score == pytest.approx((coverage + alternatives) * math.prod(factors), abs=1e-3)
    aligned = {n for step in result.steps for n in step.tasks}
    assert aligned.isdisjoint(result.jargon + result.repeated + result.unmatched)


def test_a_huge_plan_is_scored_low():
    assert scored(["x" * 1_000_000, *(f"Inspect item {n}" for n in range(5000))]).score < 0.01


def test_scores_are_the_same_in_threads_and_in_a_fresh_offline_process():
    plans = [PARAPHRASE, *BAD.values()]
    with ThreadPoolExecutor(4) as pool:
        here = [repr(result) for result in pool.map(scored, plans)]
    program = """
import json, logging, sys
def refuse_sockets(event, _):
    assert not event.startswith("socket."), event
sys.addaudithook(refuse_sockets)
from harness.scoring.plan.scorer import score_plan
request, plans, steps = json.load(sys.stdin)
print(json.dumps([repr(score_plan(request, plan, steps)) for plan in plans]))
assert not logging.root.handlers and "scipy" not in sys.modules
"""
    there = subprocess.run(
        [sys.executable, "-c", program],
        input=json.dumps([REQUEST, plans[::-1], STEPS]),
        env=os.environ | {"PYTHONHASHSEED": "7", "OPENBLAS_NUM_THREADS": "2"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(there.stdout)[::-1] == here
