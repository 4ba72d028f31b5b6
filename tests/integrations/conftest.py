import json

import pytest
from support.frameworks import LangChain, OpenaiAgents, PydanticAi
from support.server import Raw, StubServer, envelope, plain_answer


@pytest.fixture(autouse=True)
def no_telemetry(monkeypatch):
    for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LOGFIRE_SEND_TO_LOGFIRE"):
        monkeypatch.setenv(name, "false")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
    monkeypatch.setenv("OTEL_SDK_DISABLED", "true")


@pytest.fixture
def server(monkeypatch):
    """A model that plays `server.script`: for each request its words, then (tool, args) calls.

    A number in the script is an error status.
    """

    def answer(seen):
        if not seen.body.get("tools"):
            met = seen.purpose == "goal" and "Call: shell(command=pytest" in seen.user
            return '{"met": true}' if met else plain_answer(seen)
        if isinstance(step := stub.script.pop(0), int):
            return Raw({"error": {"message": "Refused"}}, status=step)
        words, *calls = step
        reply = envelope(seen, words or None, len(stub.requests))
        choice = reply["choices"][0]
        if calls:
            choice["finish_reason"] = "tool_calls"
            choice["message"]["tool_calls"] = [
                {
                    "index": index,
                    "id": f"call-{len(stub.requests)}-{index}",
                    "type": "function",
                    "function": {"name": tool, "arguments": json.dumps(args)},
                }
                for index, (tool, args) in enumerate(calls)
            ]
        if not seen.body.get("stream"):
            return Raw(reply)
        choice["delta"], reply["object"] = choice.pop("message"), "chat.completion.chunk"
        events = f"data: {json.dumps(reply)}\n\ndata: [DONE]\n\n"
        return Raw(events, headers={"content-type": "text/event-stream"})

    with StubServer(answer) as stub:
        monkeypatch.setenv("OPENAI_BASE_URL", stub.base_url())
        monkeypatch.setenv("OPENAI_API_BASE", stub.base_url())
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        yield stub


@pytest.fixture(params=[PydanticAi, OpenaiAgents, LangChain])
def framework(request, server):
    return request.param
