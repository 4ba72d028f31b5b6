"""Conversations with tools, through each SDK."""

import json

import pytest
from support.server import Raw, envelope

from harness import Prompt
from harness.backends.cassettes.interaction import Label
from harness.backends.config import BackendConfig
from harness.backends.conversation import ChatMessage, Tool
from harness.backends.record import Record, Recorder
from harness.backends.service import Service

APIS = ("chat", "responses", "anthropic", "ollama")
SCHEMA = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}
STOP = Tool("stop", "Stop a server.", SCHEMA)
ACT = Label("s", "act")
SIGNED = {"google": {"thought_signature": "signed"}}
THINKING = {"type": "thinking", "thinking": "Hmm.", "signature": "signed"}
REASONING = {"type": "reasoning", "id": "rs", "summary": [], "encrypted_content": "signed"}


def service(server, api, folder, record=Record.MISSING):
    sdk = api if api in ("anthropic", "ollama") else "openai"
    settings = {"api": api} if sdk == "openai" else {}
    config = BackendConfig(
        name="m",
        provider=sdk,
        model="stub",
        url=server.base_url(sdk),
        max_tokens={"act": 77},
        **settings,
    )
    return Service(Recorder(config, folder, record))


def calling(seen, api, arguments):
    """A reply that thinks, and then calls `stop` once with each of the arguments."""
    body = envelope(seen, "")
    calls = [(f"c{n}", each) for n, each in enumerate(arguments)]
    if api == "chat":
        body["choices"][0]["message"] |= {
            "content": None,
            "reasoning_content": "Hmm.",
            "tool_calls": [
                {"id": n, "function": {"name": "stop", "arguments": a}, "extra_content": SIGNED}
                for n, a in calls
            ],
        }
    elif api == "responses":
        call = {"type": "function_call", "name": "stop"}
        body["output"] = [REASONING, *(call | {"call_id": n, "arguments": a} for n, a in calls)]
    elif api == "anthropic":
        call = {"type": "tool_use", "name": "stop"}
        body["content"] = [THINKING, *(call | {"id": n, "input": json.loads(a)} for n, a in calls)]
    else:
        made = [{"function": {"name": "stop", "arguments": json.loads(a)}} for _, a in calls]
        body["message"] |= {"thinking": "Hmm.", "tool_calls": made}
    return Raw(body)


def talk(model):
    messages = [ChatMessage("system", "Be brief."), ChatMessage("user", "Stop a and b.")]
    first, _ = model.converse(messages, [STOP], ACT)
    messages += [first, *(ChatMessage("tool", "Stopped.", answers=r) for r in first.tool_requests)]
    return first, model.converse(messages, [STOP], ACT)[0]


def converse(server, api, folder, *arguments):
    server.answer = lambda seen: "Done." if server.requests[1:] else calling(seen, api, arguments)
    with service(server, api, folder) as model:
        return talk(model)


@pytest.mark.parametrize("api", APIS)
def test_tool_calls_are_read_and_the_conversation_replays(bench, server, api):
    first, last = converse(server, api, bench.root, '{"name": "a"}', '{"name": "b"}')
    asked = [(each.name, each.arguments) for each in first.tool_requests]
    assert asked == [("stop", {"name": "a"}), ("stop", {"name": "b"})]
    assert len({each.id for each in first.tool_requests}) == 2
    assert (first.text, last.text, last.tool_requests) == ("", "Done.", ())
    sent = json.dumps(server.requests[0].body)
    assert all(part in sent for part in ("Be brief.", "Stop a server.", '["name"]', ": 77"))
    with service(server, api, bench.root, Record.NONE) as model:
        assert talk(model) == (first, last)
    assert len(server.requests) == 2


def test_each_service_gets_back_its_reasoning_and_the_results_in_its_own_form(bench, server):
    def second_request(api):
        server.requests.clear()
        converse(server, api, bench.root / api, "{}", "{}")
        body = server.requests[1].body
        return body.get("messages") or body["input"]

    *_, said, _, result = second_request("chat")
    assert (said["reasoning_content"], said["tool_calls"][0]["extra_content"]) == ("Hmm.", SIGNED)
    assert result == {"role": "tool", "content": "Stopped.", "tool_call_id": "c1"}

    _, _, reasoning, *_, result = second_request("responses")
    assert reasoning == REASONING
    assert result == {"type": "function_call_output", "call_id": "c1", "output": "Stopped."}

    _, said, results = second_request("anthropic")
    assert said["content"][0] == THINKING
    assert [block["tool_use_id"] for block in results["content"]] == ["c0", "c1"]

    *_, said, _, result = second_request("ollama")
    assert (said["thinking"], len(said["tool_calls"])) == ("Hmm.", 2)
    assert result == {"role": "tool", "content": "Stopped.", "tool_name": "stop"}


def test_unreadable_arguments_are_marked_and_not_sent_back(bench, server):
    first, _ = converse(server, "chat", bench.root, '{"name": "a', "[1]", "")
    assert [each.arguments for each in first.tool_requests] == [None, None, {}]
    calls = server.requests[1].body["messages"][2]["tool_calls"]
    assert [each["function"]["arguments"] for each in calls] == ["{}"] * 3


def only_thinking(seen, api, text):
    body = envelope(seen, "")
    if api == "chat":
        body["choices"][0]["message"]["reasoning_content"] = text
    elif api == "responses":
        body["output"] = [REASONING | {"content": [{"type": "reasoning_text", "text": text}]}]
    elif api == "anthropic":
        body["content"] = [THINKING | {"thinking": text}]
    else:
        body["message"]["thinking"] = text
    return Raw(body)


@pytest.mark.parametrize("api", APIS)
def test_an_answer_that_was_filed_as_reasoning_is_read_and_a_draft_is_not(bench, server, api):
    server.answer = lambda seen: only_thinking(seen, api, seen.user)
    with service(server, api, bench.root) as model:
        assert model.complete(Prompt('{"kind": "goal"}\n')).text == '{"kind": "goal"}'
        assert model.complete(Prompt('Perhaps {"kind": "goal"}, or not.')).text == ""
