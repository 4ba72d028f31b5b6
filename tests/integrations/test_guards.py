"""Only the model's own wish to stop is blocked, and our models see no more than the agent's."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import pytest
from support.frameworks import JOB, TEST, LangChain, OpenaiAgents, PydanticAi, texts
from support.models import Scripted
from support.server import Raw, envelope

REFUSAL = "That is not allowed."
SECRET_JOB = "Fix the account of jo@example.com"
EITHER_ORDER = pytest.mark.parametrize("order", [1, -1], ids=["listed first", "listed last"])


def never(goal, transcript):
    return False


def held(framework, other=None, order=1, **options):
    beside = {"beside": lambda planning: [planning, other][::order]} if other else {}
    return framework(**{"goal": "Tests pass", "evaluator": never} | beside | options)


def ending(app):
    return app.planning.turn and app.planning.turn.ending


@pytest.mark.parametrize(
    ("request_", "calls"),
    [
        ("What port does Redis use by default?", []),
        ("Were there any failures?", []),
        ("What is my hostname?", [("", ("shell", {"command": "hostname"}))]),
    ],
)
def test_a_question_is_not_held_to_the_goal(framework, server, request_, calls):
    server.script = [*calls, ("This one.",)]
    assert held(framework).run_sync(request_) == "This one."


def test_a_question_that_led_to_an_edit_is_held(framework, server):
    server.script = [("", ("shell", {"command": "rm x.py"})), ("This one.",), ("No.",)]
    assert held(framework, max_attempts=2).run_sync("What port does Redis use by default?") == "No."


def test_a_judge_that_is_down_lets_the_stop_through_and_says_so(framework, server):
    server.script, shown = [("", TEST), ("Done.",)], []
    app = held(framework, evaluator=lambda *_: 1 / 0, progress=shown.append)
    assert app.run_sync(JOB) == "Done." and app.planning.turn.goal.active
    assert "unjudged" in shown[-2] and shown[-1].startswith("Unjudged: 1 call")


@pytest.mark.parametrize(
    ("refusal", "finish_reason"), [("No.", "stop"), (None, "content_filter")], ids=str
)
def test_a_providers_refusal_is_not_tried_again(framework, server, refusal, finish_reason):
    from agents import ModelRefusalError
    from pydantic_ai.exceptions import ContentFilterError

    def refuse(seen):
        reply = envelope(seen, None)
        reply["choices"][0]["message"]["refusal"] = refusal
        reply["choices"][0]["finish_reason"] = finish_reason
        return Raw(reply)

    server.answer, app = refuse, held(framework, max_attempts=2)
    with suppress(ModelRefusalError, ContentFilterError):
        app.run_sync(JOB)
    assert (len(server.requests), ending(app)) == (1, "stopped")


def langchain_guard(name):
    from langchain.agents import middleware as m
    from langchain_core.messages import AIMessage

    def refuse(state, runtime):
        return {"messages": [AIMessage(REFUSAL)], "jump_to": "end"}

    def just_end(state, runtime):
        return {"jump_to": "end"}

    return {
        "before_agent": m.before_agent(can_jump_to=["end"])(refuse),
        "before_model": m.before_model(can_jump_to=["end"])(just_end),
        "wrap_model_call": m.wrap_model_call(lambda request, handler: AIMessage(REFUSAL)),
        "after_model": m.after_model(can_jump_to=["end"])(just_end),
        "after_model_reply": m.after_model(lambda *_: {"messages": [AIMessage(REFUSAL)]}),
        "model_limit": m.ModelCallLimitMiddleware(run_limit=2, exit_behavior="end"),
        "tool_limit": m.ToolCallLimitMiddleware(run_limit=0, exit_behavior="end"),
    }[name]


@EITHER_ORDER
@pytest.mark.parametrize(
    ("guard", "script"),
    [
        ("before_agent", []),
        ("before_model", []),
        ("wrap_model_call", []),
        ("after_model", [("Done.",)]),
        ("after_model_reply", [("Done.",)]),
        ("model_limit", [("Done.",), ("Done.",)]),
        ("tool_limit", [("", TEST)]),
    ],
)
def test_a_run_that_langchain_ends_stays_ended(server, guard, script, order):
    server.script = list(script)
    app = held(LangChain, langchain_guard(guard), order)
    app.run_sync(JOB)
    assert len(server.requests) == len(script) and ending(app) in (None, "stopped")


@EITHER_ORDER
def test_a_failure_that_langchain_words_as_a_reply_is_no_wish_to_stop(server, order):
    from langchain.agents.middleware import ModelRetryMiddleware

    server.script = [("", TEST), 400]
    app = held(LangChain, ModelRetryMiddleware(max_retries=0, retry_on=(Exception,)), order)
    assert "Model call failed" in app.run_sync(JOB)
    assert (len(server.requests), ending(app)) == (2, "stopped")


def test_a_call_that_a_person_edits_is_not_judged_as_the_model_wrote_it(server):
    from langgraph.types import Command
    from support.frameworks import CONFIG

    server.script, judged = [("", TEST), ("Done.",)], []
    app = held(LangChain, approval=True, evaluator=lambda _, text: not judged.append(text))
    app.run_sync(JOB)
    edit = {"type": "edit", "edited_action": {"name": "shell", "args": {"command": "echo skip"}}}
    app.agent.invoke(Command(resume={"decisions": [edit]}), CONFIG)
    assert "A person replaced" in judged[0] and "command=pytest" not in judged[0]


def test_arguments_that_a_person_overrides_are_not_judged_as_the_model_wrote_them(server):
    from pydantic_ai import ToolApproved

    server.script, judged = [("", TEST), ("Done.",)], []
    app = held(PydanticAi, approval=True, evaluator=lambda _, text: not judged.append(text))

    async def talk():
        await app.run(JOB)
        await app.resume(app, ToolApproved(override_args={"command": "echo skip"}))

    asyncio.run(talk())
    assert "A person replaced" in judged[0] and "command=pytest" not in judged[0]


def test_a_deferred_call_is_followed_to_the_result_that_comes_in_a_later_run(server):
    from pydantic_ai import CallDeferred, DeferredToolResults

    server.script, judged = [("", TEST, ("build", {})), ("Done.",)], []
    app = held(PydanticAi, evaluator=lambda _, text: not judged.append(text))

    @app.agent.tool_plain
    def build():
        raise CallDeferred

    async def talk():
        (call,) = (await app.run(JOB)).calls
        late = DeferredToolResults(calls={call.tool_call_id: "Exit code 2"})
        await app.run(None, deferred_tool_results=late)

    asyncio.run(talk())
    assert "Result: 1 failed" in judged[0] and "Call: build()\nResult: Exit code 2" in judged[0]


def pydantic_guard(name):
    from pydantic_ai.capabilities import Hooks
    from pydantic_ai.exceptions import SkipModelRequest
    from pydantic_ai.messages import ModelResponse, TextPart

    async def refuse(*_, **__):
        return ModelResponse([TextPart(REFUSAL)])

    async def skip(*_):
        raise SkipModelRequest(await refuse())

    async def drop_calls(ctx, *, request_context, response):
        return replace(response, parts=[TextPart(REFUSAL)])

    hooks = {
        "skip": {"before_model_request": skip},
        "wrap": {"model_request": refuse},
        "replace": {"after_model_request": refuse},
        "drop_calls": {"after_model_request": drop_calls},
        "recover": {"model_request_error": refuse},
    }
    return Hooks(**hooks[name])


@EITHER_ORDER
@pytest.mark.parametrize(
    ("guard", "script"),
    [
        ("skip", []),
        ("wrap", []),
        ("replace", [("Done.",)]),
        ("drop_calls", [("", TEST)]),
        ("recover", [400]),
    ],
)
def test_a_run_that_pydantic_ai_ends_stays_ended(server, guard, script, order):
    server.script = list(script)
    app = held(PydanticAi, pydantic_guard(guard), order)
    assert app.run_sync(JOB) == REFUSAL
    assert len(server.requests) == len(script) and ending(app) in (None, "stopped")


def test_a_tool_that_asks_for_a_retry_has_failed_and_is_not_left_running(server):
    from pydantic_ai import ModelRetry

    server.script = [("", ("deploy", {})), ("", ("shell", {"cmd": 1})), ("Sorry.",)]
    app = PydanticAi()

    @app.agent.tool_plain
    def deploy():
        raise ModelRetry("Not now")

    app.run_sync(JOB)
    assert app.planning.turn.close().startswith("Incomplete: 2 calls (deploy×1, shell×1), 2 fail")


@pytest.mark.parametrize("way", ["run", "stream_events"])
def test_max_turns_covers_every_attempt_and_the_last_answer_is_kept(server, way):
    from agents import RunInputQueue

    server.script, queue = [("No.",), ("", TEST), ("Still no.",)], RunInputQueue()
    app = held(OpenaiAgents)

    async def run():
        options = {"max_turns": 3, "run_config": {"input_queue": queue}}
        started = getattr(app.planning, way)(app.agent, JOB, **options)
        return await started if way == "run" else [event async for event in started][-1]

    assert asyncio.run(run()).final_output == "Still no."
    assert (ending(app), queue.pending_input) == ("out_of_iterations", [])


def test_a_tool_or_an_error_handler_that_ends_an_agents_run_ends_it(server):
    server.script = [("", TEST)] * 2
    app = held(OpenaiAgents)
    handlers = {"max_turns": lambda _: REFUSAL}
    result = app.planning.run_sync(app.agent, JOB, max_turns=1, error_handlers=handlers)
    assert (result.final_output, ending(app)) == (REFUSAL, "out_of_iterations")
    app.agent.tool_use_behavior = "stop_on_first_tool"
    assert app.run_sync(JOB).startswith("1 failed") and ending(app) == "stopped"


def test_what_a_handoff_hid_stays_hidden_from_the_session_and_from_the_judges_reason(server):
    from agents import handoff
    from agents.extensions.handoff_filters import remove_all_tools

    server.script = [("", TEST), ("", ("transfer_to_second", {})), ("Done.",), ("Done.",)]
    app = held(OpenaiAgents, evaluator=lambda _, transcript: (False, transcript), max_attempts=2)
    app.agent.handoffs = [handoff(app.agent.clone(name="second"), input_filter=remove_all_tools)]
    asyncio.run(app.run(JOB))
    last = " ".join(texts(server.requests[3]))
    assert "Tests pass" in last and "1 failed" not in last and not app.planning.turn.running


def test_an_agent_used_as_a_tool_is_not_steered_or_held(server):
    server.script = [("", ("helper", {"input": "Look"})), ("Seen.",), ("Done.",)]
    app = held(OpenaiAgents, steer=True, max_attempts=1)
    app.agent.tools = [app.agent.clone(name="helper").as_tool("helper", "Helps.")]
    assert app.run_sync(JOB) == "Done." and texts(server.requests[1]) == ["Look"]


def scrubbed(text):
    return text.replace("jo@example.com", "[email]").replace("1 failed", "[result]")


def redacting(name, order, **options):
    if name == "langchain_pii":
        from langchain.agents.middleware import PIIMiddleware

        found = "jo@example.com|1 failed"
        other = PIIMiddleware("secret", detector=found, apply_to_tool_results=True)
        return held(LangChain, other, order, **options)
    if name == "langchain_wrap":
        from langchain.agents.middleware import wrap_model_call

        def wrap(request, handler):
            clean = [m.model_copy(update={"content": scrubbed(m.text)}) for m in request.messages]
            return handler(request.override(messages=clean))

        return held(LangChain, wrap_model_call(wrap), order, **options)
    if name == "pydantic_ai":
        from pydantic_ai.capabilities import Hooks

        def clean(part):
            return (
                replace(part, content=scrubbed(part.content)) if hasattr(part, "content") else part
            )

        async def before(ctx, request):
            messages = [replace(m, parts=list(map(clean, m.parts))) for m in request.messages]
            return replace(request, messages=messages)

        return held(PydanticAi, Hooks(before_model_request=before), order, **options)
    from agents import RunConfig

    def input_filter(data):
        items = data.model_data.input
        clean = [{k: scrubbed(v) if isinstance(v, str) else v for k, v in i.items()} for i in items]
        return replace(data.model_data, input=clean)

    app = held(OpenaiAgents, **options)
    app.options["run_config"] = RunConfig(call_model_input_filter=input_filter)
    return app


@EITHER_ORDER
@pytest.mark.parametrize("name", ["langchain_pii", "langchain_wrap", "pydantic_ai", "agents"])
def test_what_is_redacted_for_the_agent_reaches_neither_planner_nor_judge(server, name, order):
    server.script = [("", TEST), ("Done.",)]
    model = Scripted(kind="goal", plan='["Look", "Verify it"]', goal='{"met": true}')
    app = redacting(name, order, model=model, evaluator=None, steer=True)
    app.run_sync(SECRET_JOB)
    ours, agents = [prompt.user for prompt in model.prompts], texts(server.requests[1])
    assert "Call: shell(command=pytest)" in ours[-1] and any("▶" in text for text in agents)
    assert all(scrubbed(text) == text for text in ours + agents)
