import os
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.planning.tracking.offline.reading import read_batch
from harness.planning.tracking.offline.terms import terms_of
from harness.planning.tracking.policies import make_policy
from harness.planning.tracking.tracker import Tracker

CODE_PLAN = ["Add the flag to options.go", "Wire the flag into root.go", "Run the tests"]

# Model-written, and not among the traces that the weights are fitted to.
FIELDS = {
    "operations": (
        [
            "Find what fills the disk",
            "Purge old archives",
            "Restart the indexer",
            "Notify the team",
        ],
        [
            (1, "host.disk_usage", {"mount": "/var"}),
            (1, "host.disk_usage", {"mount": "/var/spool"}),
            (2, "blob.purge", {"prefix": "archives/2021"}),
            (2, "blob.purge", {"prefix": "archives/2022"}),
            (3, "svc.bounce", {"unit": "indexer"}),
            (4, "pager.post", {"to": "storage team", "text": "Space is back."}),
        ],
    ),
    "research": (
        ["Gather studies on bee decline", "Look up pesticide rules", "Write the briefing"],
        [
            (1, "papers.find", {"q": "bee decline studies"}),
            (1, "papers.open", {"id": "bee-decline-2019"}),
            (1, "papers.open", {"id": "wild-bee-survey"}),
            (2, "lawbase", {"q": "pesticide rules"}),
            (2, "lawbase", {"q": "pesticide ban exemptions"}),
            (3, "pad.compose", {"title": "Briefing"}),
        ],
    ),
    "data": (
        ["Load the orders", "Remove duplicate rows", "Chart revenue by month", "Email the chart"],
        [
            (1, "frame", {"do": "load orders.parquet"}),
            (2, "frame", {"do": "count duplicated rows"}),
            (2, "frame", {"do": "drop_duplicates"}),
            (3, "frame", {"do": "sum revenue by month"}),
            (3, "viz", {"plot": "bar", "y": "revenue"}),
            (4, "outbox.send", {"to": "sales@example.com"}),
        ],
    ),
}


def edit(path, text="x"):
    return ToolCall("Edit", {"file_path": f"/srv/app/{path}", "new_string": text})


def step(tracker, *calls, say="", error=False):
    decision = tracker.announce(calls, say)
    assert tracker.record(calls, [ToolResult(error=error)] * len(calls)) is None
    return decision


def started(plan=CODE_PLAN):
    tracker = Tracker(plan, make_policy("evidence"))
    step(tracker, edit("options.go"))
    return tracker


@pytest.mark.parametrize("field", FIELDS)
def test_it_follows_other_fields_and_unknown_tools(field):
    plan, trace = FIELDS[field]
    tracker = Tracker(plan, make_policy("evidence"))
    shown = []
    for _, tool, args in trace:
        step(tracker, ToolCall(tool, args))
        shown.append(tracker.position)
    wrong = sum(seen != task for seen, (task, _, _) in zip(shown, trace, strict=True))
    assert wrong <= 1
    assert shown[-1] == len(plan)


def test_it_moves_before_the_first_call_of_a_task_and_says_why():
    tracker = started()
    decision = tracker.announce([edit("root.go")])
    assert tracker.position == 2
    assert decision.reason == "the call edits root.go, which task 2 names"


def test_it_stays_while_the_work_is_on_the_same_file():
    tracker = started()
    reasons = {step(tracker, edit("options.go")).reason for _ in range(40)}
    assert tracker.position == 1
    assert reasons == {"the call edits options.go, which task 1 names"}


def test_it_finds_the_file_in_a_shell_command():
    decision = step(started(), ToolCall("shell", "sed -n 1,40p cmd/root.go"))
    assert decision.move
    assert decision.reason == "the call reads root.go, which task 2 names"


@pytest.mark.parametrize(
    ("say", "position"),
    [("", 1), ("Task 1 is done.", 2), ("On to step 2.", 2), ("Next, the retry delay.", 2)],
)
def test_the_agents_words_can_move_it(say, position):
    tracker = started(["Add a timeout", "Add a retry delay", "Run the tests"])
    step(tracker, edit("options.go"), say=say)
    assert tracker.position == position


def test_it_catches_up_one_task_per_batch():
    tracker = started(["Change options.go", "Tidy up", "Add tests to root_test.go", "Commit"])
    first = step(tracker, edit("root_test.go"), say="Now task 3.")
    assert (first.code, tracker.position) == ("advance_catch_up", 2)
    step(tracker, edit("root_test.go"))
    assert tracker.position == 3


def test_it_holds_after_a_failure_and_moves_once_a_call_succeeds():
    tracker = started()
    step(tracker, edit("options.go"), error=True)
    assert step(tracker, edit("root.go")).code == "hold_regress"
    assert step(tracker, edit("root.go")).move


def test_a_parallel_batch_is_weighed_as_a_whole():
    batch = [ToolCall("Read", {"file_path": name}) for name in ("go.mod", "root.go")]
    assert step(started(), *batch).move


def test_a_replaced_plan_is_followed_from_the_position():
    tracker = started()
    step(tracker, edit("root.go"))
    tracker.replace_tasks(["Start", "Finish root.go", "Describe it in manual.md", "Commit"])
    assert not step(tracker, edit("root.go")).move
    assert step(tracker, edit("manual.md")).reason == "the call edits manual.md, which task 3 names"
    tracker.replace_tasks(["Only this"])
    assert step(tracker, edit("root.go")).code == "hold_last"


def test_batches_that_were_never_announced_still_move_it():
    tracker = Tracker(CODE_PLAN, make_policy("evidence"))
    for path in ("options.go", "root.go"):
        tracker.record([edit(path)], [ToolResult()])
    assert tracker.position == 2


def test_a_reason_quotes_the_plan_and_never_the_arguments():
    tracker = started(["Change options.go", "Rotate the token", "Report"])
    decision = step(tracker, ToolCall("vault", {"token_hunter2": "rotating token_hunter2"}))
    assert "task 2 names" in decision.reason
    assert "hunter2" not in decision.reason


def test_terms_match_across_spellings():
    assert terms_of("parseHTTPHeaders") == terms_of("parsing the http_header")
    assert terms_of("delete the folders") == terms_of("remove dir")
    assert terms_of("重启服务器") & terms_of("现在重启")


def test_what_is_read_of_a_batch_does_not_grow_with_it():
    def read(size):
        args = {"content": "word " * size, "rows": [list(map(str, range(size)))] * size}
        return read_batch([ToolCall("Write", args)] * size, "talk " * size)

    assert read(200) == read(20_000)


def test_its_memory_does_not_grow_with_the_turn():
    policy = make_policy("evidence")
    tracker = Tracker(CODE_PLAN, policy)
    sizes = []
    for number in range(1000, 2200):
        step(tracker, ToolCall(f"tool{number}", {"path": f"file{number}.go"}))
        if number in (1599, 2199):
            sizes.append(len(pickle.dumps(policy)))
    assert sizes[1] < sizes[0] * 1.02


TEXT = st.text(max_size=20) | st.sampled_from([*CODE_PLAN, "root.go", "task 2 done", "pytest"])
VALUES = st.recursive(TEXT | st.none() | st.integers(), st.lists, max_leaves=3)
KEYS = st.sampled_from(["path", "command", "content", "url", "query", "other"])
CALLS = st.builds(ToolCall, TEXT, TEXT | st.dictionaries(KEYS, VALUES, max_size=3))
PLANS = st.lists(TEXT, min_size=1, max_size=5)


@settings(max_examples=50, deadline=None)
@given(PLANS, PLANS, st.lists(st.tuples(st.lists(CALLS, max_size=2), TEXT), max_size=6))
def test_every_batch_gets_a_decision_with_a_reason(plan, replacement, batches):
    tracker = Tracker(plan, make_policy("evidence"))
    for number, (calls, say) in enumerate(batches):
        if number == 3:
            tracker.replace_tasks(replacement)
        assert step(tracker, *calls, say=say).reason


PROGRAM = """
import sys
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.planning.tracking.policies import make_policy
from harness.planning.tracking.tracker import Tracker

policy = make_policy("evidence")
tracker = Tracker(["Edit aa.py, bb.py, cc.py", "Sort red tan sky fig", "Ship red elm oak"], policy)
for text in ("aa.py bb.py cc.py", "fig sky tan red", "oak elm red"):
    calls = [ToolCall("edit", text)]
    print(tracker.announce(calls, text), policy._belief)
    tracker.record(calls, [ToolResult()])
print("heavy:", sorted({"numpy", "scipy", "pydantic", "yaml"} & set(sys.modules)))
"""


def test_it_is_the_same_in_every_process_and_imports_nothing_heavy():
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", PROGRAM], env={**os.environ, "PYTHONHASHSEED": seed}, text=True
        )
        for seed in "123"
    }
    assert len(outputs) == 1
    assert outputs.pop().endswith("heavy: []\n")
