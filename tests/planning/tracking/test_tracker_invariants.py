import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from support.models import Scripted

from harness import ToolCall, ToolResult
from harness.planning.tracking.calls import finish, infer_reward
from harness.planning.tracking.policies import make_policy
from harness.planning.tracking.tracker import Decision, Tracker

TASKS = ["Find the bug", "Edit reader.py", "Run the tests", "Commit the change", "Report"]
CALLS = [
    ToolCall("Grep", {"pattern": "bug"}),
    ToolCall("Edit", {"file_path": "reader.py"}),
    ToolCall("shell", {"command": "pytest | tail"}),
    ToolCall("shell", "git commit"),
    ToolCall("never_seen"),
]
RESULTS = [ToolResult("ok")] * 3 + [
    ToolResult("", reward=0),
    ToolResult("no", error=True),
    ToolResult("KNOWN FIX: quote it"),
]


@pytest.mark.parametrize(
    ("result", "reward"),
    [
        (ToolResult("fine"), 1),
        (ToolResult("log line 1\nERROR: disk\nlog line 3"), 1),
        (ToolResult("the script ends with exit code 2 when it fails"), 1),
        (ToolResult("denied", error=True), -1),
        (ToolResult('{"success": false}'), -1),
        (ToolResult({"success": True, "error": None}), 1),
        (ToolResult({"exit_code": 1}), 0),
        (ToolResult({"output": "", "metadata": {"exit_code": 127}}), -1),
        (ToolResult("Exit code 1", error=True), 0),
        (ToolResult("boom\nexit status 2"), -1),
        (ToolResult("Process exited with code 0\nOutput: ok"), 1),
        (ToolResult("[" * 100_000), 1),
    ],
)
def test_rewards_are_inferred_from_flags_and_statuses_not_words(result, reward):
    assert infer_reward(result) == reward


def test_a_given_reward_wins_and_markers_are_configurable():
    event = finish(CALLS[0], ToolResult("SEEN BEFORE", error=True, reward=1), ["SEEN BEFORE"])
    assert (event.reward, event.mistake) == (1, True)
    assert not finish(CALLS[0], ToolResult("KNOWN FIX"), ["SEEN BEFORE"]).mistake


def test_the_last_64_events_are_kept_and_totals_cover_the_turn():
    tracker = Tracker(TASKS, make_policy("streak"))
    for _ in range(100):
        tracker.record(CALLS[:1], [ToolResult(error=True)])
    assert (len(tracker.events), tracker.calls_by_tool["Grep"]) == (64, 100)


class Reckless:
    def before(self, progress, calls, say):
        return Decision(True, "advance", "always")

    def after(self, progress, events):
        return Decision(True, "advance", "always")


class Tracking(RuleBasedStateMachine):
    @initialize(name=st.sampled_from(["evidence", "streak", "llm", None]), size=st.integers(1, 5))
    def create(self, name, size):
        policy = make_policy(name, Scripted(track="next")) if name else Reckless()
        self.tracker = Tracker(TASKS[:size], policy)
        self.last_failed = False

    @rule(
        batch=st.lists(
            st.tuples(st.sampled_from(CALLS), st.sampled_from(RESULTS)), min_size=1, max_size=4
        ),
        say=st.sampled_from(["", "Now the tests.", "Moving on to task 5."]),
    )
    def run_a_batch(self, batch, say):
        tracker, (calls, results) = self.tracker, zip(*batch, strict=True)
        start = tracker.position
        decisions = [tracker.announce(calls, say)]
        shown = tracker.position
        decisions.append(tracker.record(calls, results))
        failed = any(result.error or "KNOWN FIX" in result.text for result in results)

        assert start <= shown <= tracker.position <= min(start + 1, len(tracker.tasks))
        assert not (self.last_failed and shown > start)
        assert not (failed and tracker.position > shown)
        made = [decision for decision in decisions if decision]
        assert made and all(decision.reason for decision in made)
        assert sum(decision.move for decision in made) == tracker.position - start
        self.last_failed = failed

    @rule(size=st.integers(2, 5))
    def replace_the_plan(self, size):
        before = self.tracker.position
        self.tracker.replace_tasks(TASKS[-size:])
        assert self.tracker.position == min(before, size)


TestTracking = Tracking.TestCase
TestTracking.settings = settings(max_examples=60, stateful_step_count=15)
