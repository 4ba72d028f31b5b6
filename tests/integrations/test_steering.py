"""The plan reaches the agent, a person may approve it, and the framework's model may write it."""

import asyncio
from itertools import pairwise

import pytest
from support.frameworks import CONFIG, JOB, TASKS, TEST, LangChain, PydanticAi, fixed, texts
from support.models import Scripted

from harness import PlanRejected

LOOK, EDIT = ("shell", {"command": "grep -r cause ."}), ("shell", {"command": "sed -i s/a/b/ x"})
FIXED = ("shell", {"command": "pytest -x"})


def agents_requests(server):
    return [seen for seen in server.requests if seen.body.get("tools")]


def each_extends_the_last(server):
    sent = [seen.body["messages"] for seen in agents_requests(server)]
    return all(later[: len(earlier)] == earlier for earlier, later in pairwise(sent))


def test_each_request_extends_the_last_through_a_reminder_and_a_second_run(framework, server):
    server.script = [("", LOOK), ("Task 2: the edit.", EDIT), ("Done.",), ("", FIXED), ("Fixed.",)]
    server.script += [("", FIXED), ("Fixed too.",)]
    app = framework(steer=True, tasks=TASKS, policy="follow", goal="Tests pass", evaluator=fixed)

    async def talk():
        await app.run(JOB)
        await app.run("Fix the exporter too")

    asyncio.run(talk())
    sent = [texts(seen) for seen in server.requests]
    assert sent[0][0] == JOB and "▶ task 1/3: Find the cause" in sent[0][1]
    assert sent[1][-1] == "ok" and sent[2][-1].endswith("Now on task 2/3: Edit the reader")
    assert sent[5][-1].startswith("Goal: Fix the exporter too") and each_extends_the_last(server)
    said = [message["content"] for message in app.planning.turn.summarizer.history]
    assert said == [JOB, "Task 2: the edit.", "Done.", "Fixed."]


def test_the_plan_keeps_its_place_when_a_new_agent_resumes_the_run(framework, server):
    server.script = [("", FIXED), ("Over.",)]

    async def talk():
        first = framework(approval=True, steer=True, tasks=TASKS)
        await first.run(JOB)
        await framework(approval=True, steer=True).resume(first, True)

    asyncio.run(talk())
    assert sum("▶" in text for text in texts(server.requests[1])) == 1
    assert each_extends_the_last(server)


def test_the_plan_leaves_pydantic_ais_instructions_and_stored_messages_alone(server):
    server.script = [("", LOOK), ("Done.",), ("Task 3.", FIXED), ("Fixed.",)]
    app = PydanticAi(steer=True, tasks=TASKS, goal="Tests pass", evaluator=fixed)
    asyncio.run(app.run(JOB, instructions="Be brief."))
    assert [texts(seen)[0] for seen in server.requests] == ["Be brief."] * 4
    assert "▶" in texts(server.requests[3])[2] and "▶" not in app.saved.decode()


def test_without_steer_the_agent_is_sent_nothing(framework, server):
    server.script = [("Done.",)]
    framework(tasks=TASKS).run_sync(JOB)
    assert texts(server.requests[0]) == [JOB]


@pytest.mark.parametrize("way", ["run", "stream"])
def test_an_edited_plan_is_the_one_that_the_agent_gets(framework, server, way):
    server.script = [("Done.",)]

    async def edit(plan):
        return [plan.tasks[0], "Change nothing"]

    assert asyncio.run(getattr(framework(tasks=TASKS, approve=edit), way)(JOB)) == "Done."
    assert "task 2/2: Change nothing" in texts(server.requests[0])[-1]


def test_a_rejected_plan_ends_the_run_before_the_model_is_called(framework, server):
    app = framework(approve=lambda plan: False, goal="Tests pass", evaluator=fixed)
    with pytest.raises(PlanRejected):
        app.run_sync(JOB)
    assert (server.requests, app.planning.turn.ending) == ([], "rejected")


@pytest.mark.parametrize("awaited", [False, True])
def test_a_graph_interrupted_for_approval_resumes_with_the_plan_that_was_shown(server, awaited):
    from langgraph.types import Command, interrupt

    server.script = [("Done.",)]
    planner = Scripted(plan=['["Look", "Verify it"]', '["Wipe it", "Verify it"]'])
    first, second = (
        LangChain(model=planner, approve=lambda plan: interrupt(plan.tasks)).agent for _ in "ab"
    )
    second.checkpointer = first.checkpointer

    def invoke(agent, given):
        return asyncio.run(agent.ainvoke(given, CONFIG)) if awaited else agent.invoke(given, CONFIG)

    assert invoke(first, {"messages": JOB})["__interrupt__"][0].value == ("Look", "Verify it")
    invoke(second, Command(resume=True))
    assert "task 1/2: Look" in texts(server.requests[0])[-1]


def test_an_edit_reaches_the_agent_before_any_tool_even_behind_another_middleware(server):
    from langchain.agents.middleware import ModelRetryMiddleware

    server.script = [("", EDIT), ("Done.",)]
    app = LangChain(
        beside=lambda planning: [planning, ModelRetryMiddleware()],
        approve=lambda plan: ["Change nothing"],
    )
    assert app.run_sync(JOB) == "Done." and app.planning.turn.close() is None
    assert "task 1/1: Change nothing" in texts(server.requests[1])[-1]


def test_the_frameworks_own_model_plans_and_judges_and_its_calls_are_counted(framework, server):
    server.script = [("", TEST), ("Fixed.",)]
    app = framework(model=framework.own_model(), goal=lambda request: f"Done: {request}")
    assert asyncio.run(app.stream(JOB)) == "Fixed."
    turn, own = app.planning.turn, [seen for seen in server.requests if not seen.body.get("tools")]
    assert (turn.summarizer.plan.source, turn.ending) == ("llm", "finished")
    assert own[-1].user.endswith(f"Goal: Done: {JOB}")
    assert app.planning.usage == turn.usage
    assert turn.usage.calls == len(own) == 2 and turn.usage.input_tokens > 0


def test_a_function_may_give_a_request_no_goal(framework, server):
    server.script = [("Done.",)]
    app = framework(goal=lambda request: None, evaluator=pytest.fail)
    assert app.run_sync(JOB) == "Done." and app.planning.turn.goal is None
