import asyncio

import pytest
from support.models import Scripted

from harness import AsyncTurn, ToolCall, Turn

JOB = "Fix the broken importer"
TASKS = ["Find the cause", "Edit the reader", "Run the tests"]


def test_a_plan_is_approved_once_and_before_it_is_announced():
    heard = []

    def approve(plan):
        heard.append(plan.tasks)
        return True

    turn = Turn(JOB, tasks=TASKS, approve=approve, on_tool=lambda *_: heard.append("announced"))
    assert turn.open().use_tools and next(turn.iterations()).use_tools
    Turn.from_json(turn.to_json(), approve=approve).open()
    assert heard == [tuple(TASKS), "announced"]


def test_an_edited_plan_is_followed_as_written_and_reaches_the_model():
    turn = Turn(JOB, tasks=TASKS, approve=lambda plan: [plan.tasks[0], " ", "Change  nothing"])
    focus = next(turn.iterations()).focus
    assert "task 2/2: Change nothing" in focus and "Edit the reader" not in focus
    turn.before_batch([ToolCall("TodoWrite", {"todos": ["Look", "Mend"]})])
    assert turn.summarizer.plan.source == "edited"


@pytest.mark.parametrize("answer", [False, []])
def test_a_rejected_plan_starts_no_work_even_after_a_resume(answer):
    turn = Turn(JOB, tasks=TASKS, approve=lambda plan: answer)
    assert "rejected" in turn.open().reply
    resumed = Turn.from_json(turn.to_json())
    assert not resumed.open().use_tools and list(resumed.iterations()) == []
    resumed.close()
    assert resumed.ending == "rejected"


@pytest.mark.parametrize("answer", [None, "no", 1, [2]])
def test_an_unclear_answer_is_no_approval(answer):
    with pytest.raises(TypeError, match="What approve returned"):
        Turn(JOB, approve=lambda plan: answer).open()


def test_a_saved_turn_keeps_the_plan_that_waits_for_approval():
    turn = Turn(JOB, model=Scripted(plan='["Look", "Verify it"]'), approve=pytest.fail)
    plan = turn.summarizer.plan
    with pytest.raises(ValueError, match="Pass approve= again"):
        Turn.from_json(turn.to_json())
    assert Turn.from_json(turn.to_json(), approve=lambda shown: shown == plan).open().use_tools


def test_a_message_with_no_plan_needs_no_approval():
    assert Turn("What port does Redis use?", approve=pytest.fail).open().reply is None


def test_an_async_callback_needs_an_async_turn():
    async def reject(plan):
        return False

    assert "rejected" in asyncio.run(AsyncTurn(JOB, approve=reject).open()).reply
    with pytest.raises(TypeError, match="approve is async"):
        Turn(JOB, approve=reject).open()
