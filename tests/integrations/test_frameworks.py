"""The same conversations through each real framework, with a loopback model."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.frameworks import (
    JOB,
    LINT,
    TASKS,
    TEST,
    LangChain,
    OpenaiAgents,
    PydanticAi,
    Report,
    Tool,
    fixed,
    texts,
)

import harness


@pytest.mark.parametrize("way", ["run", "run_sync", "stream"])
def test_progress_is_shown_and_the_goal_sends_the_agent_back(framework, server, way):
    server.script = [
        ("Checking.", LINT, TEST),
        ("All good.",),
        ("", ("shell", {"command": "pytest -x"})),
        ("Fixed.",),
    ]
    shown, judged = [], []

    def evaluator(goal, transcript):
        judged.append(transcript)
        return fixed(goal, transcript)

    app = framework(progress=shown.append, goal="Tests pass", evaluator=evaluator, tasks=TASKS)
    output = getattr(app, way)(JOB)
    assert (output if way == "run_sync" else asyncio.run(output)) == "Fixed."
    assert "Agent: Checking.\nCall: shell(command=ruff check)\nResult: All checks" in judged[0]
    assert "Call: shell(command=pytest)\nResult: 1 failed" in judged[0] and len(judged) == 2
    sent = texts(server.requests[2])
    assert "Tests pass" in sent[-1] and sent.count(JOB) == 1
    assert "task 3/3: Run the tests" in shown[0] and shown[1].startswith("task 1/3")
    assert shown[-1].startswith("Finished: 3 calls (shell×3), 1 failure")


def test_async_callbacks_are_awaited_and_each_run_has_its_own_attempts(framework, server):
    server.script = [("", TEST), ("No.",), ("No.",)] * 2 + [("You're welcome.",)]
    shown = []

    async def show(text):
        shown.append(text)

    async def never(*_):
        return False

    async def talk():
        app = framework(progress=show, goal="Tests pass", evaluator=never, max_attempts=2)
        await app.run(JOB)
        await app.run("Fix the exporter too")
        history = app.planning.turn.summarizer.history
        assert (history[0]["content"], history[-1]["content"]) == (JOB, "No.")
        await app.run("Thanks, that's all!")

    asyncio.run(talk())
    assert sum(text.startswith("Gave up: 1 call") for text in shown) == 2 and not server.script


@pytest.mark.parametrize("approve", [True, False])
def test_a_run_that_waits_for_approval_resumes_in_a_new_agent(framework, server, approve):
    server.script = [("", ("shell", {"command": "pytest -x"})), ("Over.",)]
    shown = []

    async def talk(model):
        options = {"approval": True, "model": model, "goal": "Tests pass", "evaluator": fixed}
        first = framework(progress=shown.append, **options)
        await first.run(JOB)
        asked = len(server.requests)
        assert await framework(progress=shown.append, **options).resume(first, approve) == "Over."
        assert len(server.requests) == asked + 1

    with harness.connect(server.spec()) as model:
        asyncio.run(talk(model))
    assert [text.split(":")[0] for text in shown] == ["Goal", "task 1/3", "Finished"]
    assert ("0 failures" if approve else "1 failure") in shown[-1]


def test_a_structured_answer_is_a_stop_and_no_tool_call(framework, server):
    def report(summary):
        name = {PydanticAi: "final_result", LangChain: "Report"}.get(framework)
        return ("", (name, {"summary": summary})) if name else (f'{{"summary": "{summary}"}}',)

    server.script = [report("early"), ("", ("shell", {"command": "pytest -x"})), report("late")]
    app = framework(output=Report, goal="Tests pass", evaluator=fixed)
    assert asyncio.run(app.run(JOB)) == Report(summary="late")
    assert app.planning.turn.close().startswith("Finished: 1 call (shell×1)")
    assert "late" in app.planning.turn.events[-1].text


@pytest.mark.parametrize("framework", [PydanticAi, OpenaiAgents], indirect=True)
def test_a_tool_that_raises_is_no_finish(framework, server):
    server.script = [("", ("shell", {"command": "ls"})), ("", ("shell", {"command": "crash"}))]
    server.script.append(("Sorry.",))
    shown = []
    app = framework(progress=shown.append)
    if framework is PydanticAi:
        with pytest.raises(RuntimeError, match="boom"):
            asyncio.run(app.run(JOB))
    else:
        asyncio.run(app.run(JOB))
    assert shown[-1].startswith(("Stopped: 1 call", "Incomplete: 2 calls (shell×2), 1 failure"))


def test_a_streamed_answer_cannot_be_sent_back_and_is_not_called_finished(server):
    server.script = [("", TEST), ("All good.",)]
    shown = []
    app = PydanticAi(progress=shown.append, goal="Tests pass", evaluator=fixed)

    async def stream():
        async with app.agent.run_stream(JOB) as result:
            return await result.get_output()

    assert asyncio.run(stream()) == "All good." and shown[-1].startswith("Stopped: 1 call")


def test_the_users_own_run_hooks_still_hear_everything(server):
    from agents import MaxTurnsExceeded, RunHooks

    heard = []

    class Own(RunHooks):
        async def on_tool_start(self, *_):
            heard.append("start")

        async def on_tool_end(self, *_):
            heard.append("end")

    server.script = [("", TEST)] * 2
    app = OpenaiAgents(progress=heard.append)
    with pytest.raises(MaxTurnsExceeded):
        app.planning.run_sync(app.agent, JOB, hooks=Own(), max_turns=2)
    assert heard[2:4] == ["start", "end"] and heard[-1].startswith("Out of iterations: 2 calls")


def test_langchains_todo_list_is_followed(server):
    from langchain.agents import create_agent
    from langchain.agents.middleware import TodoListMiddleware

    from harness.integrations.langchain import Planning

    todos = [{"content": "Look", "status": "completed"}, {"content": "Mend", "status": "pending"}]
    server.script = [("", ("write_todos", {"todos": todos})), ("", TEST), ("Stuck.",)]
    shown = []
    middleware = [TodoListMiddleware(), Planning(progress=shown.append)]
    create_agent("openai:stub", [Tool().shell], middleware=middleware).invoke({"messages": JOB})
    assert shown[-2].startswith("task 2/2: Mend") and "failed task 2/2: Mend" in shown[-1]


@pytest.mark.parametrize("awaited", [False, True])
def test_a_graph_built_by_hand_wraps_its_model_node(server, awaited):
    from langchain_openai import ChatOpenAI
    from langgraph.graph import MessagesState, StateGraph
    from langgraph.prebuilt import ToolNode, tools_condition

    from harness.integrations.langchain import Planning, PlanningState

    tools, shown = [Tool().shell], []
    model = ChatOpenAI(model="stub").bind_tools(tools)

    def call(state: MessagesState, config):
        return {"messages": [model.invoke(state["messages"], config)]}

    async def acall(state):
        return {"messages": await model.ainvoke(state["messages"])}

    async def run(state):
        planning = Planning(progress=shown.append, goal="Tests pass", evaluator=fixed)
        graph = StateGraph(state).add_node("model", planning.node(acall if awaited else call))
        graph.add_node("tools", ToolNode(tools)).add_conditional_edges("model", tools_condition)
        app = graph.add_edge("tools", "model").set_entry_point("model").compile()
        server.script = [("Done.",), ("", ("shell", {"command": "pytest -x"})), ("Fixed.",)]
        return [each.type for each in (await app.ainvoke({"messages": JOB}))["messages"]]

    async def both():
        assert await run(PlanningState) == ["human", "ai"] * 2 + ["tool", "ai"]
        assert [text.split(":")[0] for text in shown] == ["Goal", "task 1/3", "Finished"]
        with pytest.raises(TypeError, match="extend PlanningState"):
            await run(MessagesState)

    asyncio.run(both())


def test_the_docs_examples_run(server, capsys):
    page = (Path(__file__).parents[2] / "docs/integrations.md").read_text()
    shared, *examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(examples) == 4
    for example in examples:
        server.script = [("Done.",), ("", TEST), ("Fixed.",)]
        code = (shared + example).replace("subprocess.run", "pretend")
        exec(code, {"pretend": lambda *_, **__: subprocess.CompletedProcess("", 0, "1 passed", "")})
        assert "Finished: 1 call" in capsys.readouterr().out and not server.script


def test_bad_options_fail_before_any_run(framework):
    with pytest.raises(ValueError, match="evaluator= or model="):
        framework(goal="Tests pass")
    with pytest.raises(ValueError, match="The policy is"):
        framework(policy="best")


def test_no_framework_is_imported_until_it_is_used():
    code = "import sys, harness.integrations.base_planning; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pydantic_ai", "agents", "langchain", "pydantic"} & set(modules)
