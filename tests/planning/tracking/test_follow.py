import pickle
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import ToolCall, ToolResult, Turn
from harness.planning.tracking.offline import filter as offline_filter
from harness.planning.tracking.offline.naming import NamedTasks, TaskNames
from harness.planning.tracking.offline.policy import OfflinePolicy
from harness.planning.tracking.tracker import Tracker

PLAN = [
    "Add the flag to options.go",
    "Wire the flag into root.go",
    "Handle timeouts in client.go",
    "Describe the change in manual.md",
    "Run the tests",
]


def edit(path):
    return ToolCall("Edit", {"file_path": f"/srv/app/{path}", "new_string": "x"})


def step(tracker, *calls, say="", error=False):
    decision = tracker.announce(calls, say)
    tracker.record(calls, [ToolResult(error=error)] * len(calls))
    return decision


def after(*paths, plan=PLAN):
    tracker = Tracker(plan, OfflinePolicy())
    for path in paths:
        step(tracker, edit(path))
    return tracker


def shown(tracker, paths):
    return [step(tracker, edit(path)).to for path in paths]


@pytest.mark.parametrize(
    ("say", "task", "code"),
    [
        ("Task 5: the last one.", 5, "skip"),
        ("Back to task 1.", 1, "back"),
        ("Task 3 is done. Now step 4.", 4, "advance"),
        ("## Task 1: once more\n" + "There is much to say. " * 60, 1, "back"),
    ],
    ids=["ahead", "back", "next", "heading of a long message"],
)
def test_it_goes_to_the_task_that_the_agent_names(say, task, code):
    tracker = after("options.go", "root.go", "client.go")
    decision = step(tracker, ToolCall("Read", {"file_path": "notes.txt"}), say=say)
    assert (tracker.position, decision.code) == (task, code)
    assert decision.reason == f"the agent says that it is on task {task}"


def test_a_named_task_is_reached_from_far_away_and_kept():
    tracker = after("a.go", plan=[f"Change file{n}.go" for n in range(100, 160)])
    step(tracker, edit("a.go"), say="Moving on to task 50.")
    assert shown(tracker, ["a.go"]) == [50]


@pytest.mark.parametrize(
    "say", ["I'll leave task 4 for later.", "This also matters for the work in task 4, I think."]
)
def test_a_task_that_is_only_mentioned_is_not_shown(say):
    assert step(after("options.go"), edit("options.go"), say=say).to == 1


@pytest.mark.parametrize(
    ("plan", "say", "named"),
    [
        (["A", "B", "C"], "Task 2 is done. Now task 3.", NamedTasks(begun=2, ended=1)),
        (["A", "B", "C"], "Task 2 is not done yet.", NamedTasks(begun=1)),
        (["A", "B", "C"], "Task 2 completed. Let me verify.", NamedTasks(mentioned=1)),
        (["A", "B", "C"], "Task 9: tidy up.", NamedTasks()),
        (["A", "B", "C"], "Now step-02.md and line 3.", NamedTasks()),
        (["Phase 0: A", "Phase 1: B", "C"], "Now phase 1.", NamedTasks(begun=1)),
        (["Phase 0: A", "Phase 1: B", "C"], "Now phase 3.", NamedTasks()),
        (["Phase 1: A", "Phase 2: B", "C"], "Now phase 3.", NamedTasks(begun=2)),
        (["Fix issue #41", "Fix issue #17"], "Starting with #17.", NamedTasks(begun=1)),
        (["Fix issue #41", "Fix issue #17"], "Done with #17.", NamedTasks(ended=1)),
        (["Fix issue #41", "Fix issue #17"], "See #17.", NamedTasks(mentioned=1)),
    ],
)
def test_which_task_is_named(plan, say, named):
    assert TaskNames(plan).read(say) == named


def test_a_word_that_counts_past_the_plan_counts_something_else():
    names = TaskNames(["A", "B", "C"])
    assert names.read("Fix 2: the loop.").begun == 1
    names.read("Fix 8: the bounds.")
    assert names.read("Fix 2: the loop.") == NamedTasks()
    assert names.read("Step 2: the loop.").begun == 1


def test_a_number_that_titles_another_task_counts_something_else():
    names = TaskNames(PLAN)
    assert names.read("Step 3: handle timeouts.").begun == 2
    assert names.read("Step 2: handle timeouts.") == NamedTasks()
    assert names.read("Step 3: go on.") == NamedTasks()
    assert names.read("Task 2: handle timeouts.").begun == 1


def test_a_sub_agents_description_names_its_task():
    tracker = Tracker(["Write the parser", "Write the printer", "Commit"], OfflinePolicy())
    calls = [ToolCall("Agent", {"description": f"Implement task {n}"}) for n in (1, 1, 2)]
    assert [step(tracker, call).to for call in calls] == [1, 1, 2]


def test_it_goes_back_when_the_work_does_and_says_why():
    tracker = after("options.go", "root.go", "client.go", "manual.md")
    decisions = [step(tracker, edit("root.go")) for _ in range(5)]
    assert [(each.code, each.reason) for each in decisions if each.move] == [
        ("back", "the call edits root.go, which task 2 names")
    ]


def test_it_skips_tasks_that_the_agent_passes_over():
    assert shown(after("options.go"), ["manual.md"] * 3)[-1] == 4


def test_it_stays_through_a_long_task():
    paths = [f"helper{n % 7}.go" if n % 3 else "root.go" for n in range(60)]
    assert set(shown(after("options.go", "root.go"), paths)) == {2}


def test_calls_that_alternate_between_two_tasks_do_not_make_it_flicker():
    positions = shown(after("options.go"), ["root.go", "options.go"] * 15)
    assert sum(now < then for then, now in pairwise(positions)) <= 1


def test_a_glance_at_an_earlier_tasks_file_does_not_take_it_back():
    tracker = after("options.go", "root.go", "client.go")
    assert step(tracker, ToolCall("Read", {"file_path": "options.go"})).to == 3


@pytest.mark.parametrize(("keywords", "task"), [({}, 1), ({"policy": "evidence"}, 2)])
def test_the_default_policy_goes_back_and_evidence_does_not(keywords, task):
    turn = Turn("Add a flag", tasks=PLAN, label="act", **keywords)
    turn.open()
    for path, say in [("options.go", ""), ("root.go", ""), ("options.go", "Back to task 1.")]:
        turn.before_batch([edit(path)], say)
        turn.after_batch([ToolResult()])
    assert [each.state for each in turn.tasks].index("active") + 1 == task


def test_the_work_for_a_batch_does_not_grow_with_the_plan(monkeypatch):
    weighed, fit = [], offline_filter.fit_of
    monkeypatch.setattr(offline_filter, "fit_of", lambda *given: weighed.append(1) or fit(*given))
    after(*["part.go"] * 20, plan=[f"Change part {n}" for n in range(500)])
    assert 20 <= len(weighed) <= 20 * 12


def test_its_memory_does_not_grow_with_the_turn():
    tracker, sizes = after(), []
    for number in range(1000, 1600):
        call = ToolCall(f"tool{number}", {"path": f"d{number}/file{number}.go"})
        step(tracker, call, say=f"Now word{number} {number}.")
        if number in (1299, 1599):
            sizes.append(len(pickle.dumps(tracker._policy)))
    assert sizes[1] < sizes[0] * 1.02


SAID = ["Task 2 done", "Now task 5", "Step 0:", "#1.5", "task ٣:", "root.go", "Phase 1: x"]
TEXT = st.text(max_size=20) | st.sampled_from([*PLAN, *SAID])
KEYS = st.sampled_from(["path", "command", "description", "content"])
CALLS = st.builds(ToolCall, TEXT, TEXT | st.dictionaries(KEYS, TEXT | st.none(), max_size=3))
PLANS = st.lists(TEXT, min_size=1, max_size=5)


@settings(max_examples=50)
@given(PLANS, PLANS, st.lists(st.tuples(st.lists(CALLS, max_size=2), TEXT), max_size=6))
def test_every_batch_gets_a_task_of_the_plan_with_a_reason(plan, replacement, batches):
    tracker = Tracker(plan, OfflinePolicy())
    for number, (calls, say) in enumerate(batches):
        if number == 3:
            tracker.replace_tasks(replacement)
        before = tracker.position
        decision = step(tracker, *calls, say=say, error=number == 1)
        assert decision.reason and 1 <= tracker.position <= len(tracker.tasks)
        assert decision.move == (tracker.position != before)


def test_a_turn_gives_the_code_and_the_reason_of_each_decision():
    plan = ["Add the flag", "Wire it in", "Handle timeouts", "Update the manual"]
    turn = Turn("Add a timeout flag", tasks=plan, label="act")
    turn.open()
    for say, path, code, reason in [
        ("", "flags.go", "hold", 'the call refers to "flag", which task 1 names'),
        ("Task 4: the docs.", "manual.md", "skip", "the agent says that it is on task 4"),
        ("Back to task 2.", "a.go", "back", "the agent says that it is on task 2"),
    ]:
        turn.before_batch([ToolCall("Edit", {"path": path})], say)
        assert (turn.summarizer.decision.code, turn.summarizer.decision.reason) == (code, reason)
        turn.after_batch([ToolResult("ok")])
