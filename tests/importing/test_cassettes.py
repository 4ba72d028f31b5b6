"""Cassettes that vcrpy records from the real SDKs, and the calls in them."""

import gzip
import json
from pathlib import Path

import anthropic
import httpx
import ollama
import openai
import pytest
import vcr
import yaml
from click.testing import CliRunner
from support.agent_logs import calls_of
from support.server import Raw, StubServer, envelope, stream

from harness.backends.conversations import conversation_events
from harness.backends.http import Response
from harness.cli import cli
from harness.logs.events import Start, UserWords
from harness.planning.tracking.calls import ToolUse

KEY = "key-that-must-not-be-imported"
ASKED = {"role": "user", "content": "Find order 4"}
TOOL = {"name": "find", "description": "", "parameters": {"type": "object"}}
TOOLS = [{"type": "function", "function": TOOL}]
FOUND = [{"tool": "find", "args": {"id": 4}, "result": "shipped"}]


def call(id="c"):
    return {"id": id, "type": "function", "function": {"name": "find", "arguments": '{"id": 4}'}}


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(path):
    result = CliRunner().invoke(cli, ["import", path, "--out", "out.yaml"])
    assert result.exit_code == 0, result.output
    assert KEY not in Path("out.yaml").read_text()
    return yaml.safe_load(Path("out.yaml").read_text())["scenarios"]


def model(seen):
    """Calls the tool, and answers once it has seen the result."""
    if "shipped" in json.dumps(seen.body) or "tools" not in seen.body:
        return "It is on its way."
    whole = envelope(seen, "")
    if seen.target.endswith("/responses"):
        whole["output"] = [{"type": "function_call", "call_id": "c", **call()["function"]}]
        events = [{"type": "response.completed", "response": whole}]
    elif seen.sdk == "openai":
        whole["choices"][0]["message"]["tool_calls"] = [call()]
        pieces = [call() | {"function": {"name": "find", "arguments": '{"id"'}}]
        pieces.append({"function": {"arguments": ": 4}"}})
        deltas = [{"delta": {"tool_calls": [piece | {"index": 0}]}} for piece in pieces]
        events = [*({"choices": [delta]} for delta in deltas), "[DONE]"]
    elif seen.sdk == "anthropic":
        use = {"type": "tool_use", "id": "c", "name": "find", "input": {}}
        whole["content"] = [use | {"input": {"id": 4}}]
        delta = {"type": "input_json_delta", "partial_json": '{"id": 4}'}
        events = [
            {"type": "content_block_start", "index": 0, "content_block": use},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "message_stop"},
        ]
    else:
        whole["message"]["tool_calls"] = [{"function": {"name": "find", "arguments": {"id": 4}}}]
        events = [whole | {"done": False}, envelope(seen, "")]
    return stream(seen, events) if seen.body.get("stream") else Raw(whole)


def chat_agent(url, streamed):
    create = openai.OpenAI(api_key=KEY, base_url=f"{url}/v1").chat.completions.create
    later = [{"role": "assistant", "tool_calls": [call()]}]
    later.append({"role": "tool", "tool_call_id": "c", "content": "shipped"})
    for messages in ([ASKED], [ASKED, *later]):
        list(create(model="m", messages=messages, tools=TOOLS, stream=streamed))


def responses_agent(url, streamed):
    create = openai.OpenAI(api_key=KEY, base_url=f"{url}/v1").responses.create
    options = {"model": "m", "tools": [TOOL], "stream": streamed}
    list(create(input=ASKED["content"], **options))
    output = {"type": "function_call_output", "call_id": "c", "output": "shipped"}
    list(create(input=[output], previous_response_id="resp_0", **options))


def anthropic_agent(url, streamed):
    create = anthropic.Anthropic(api_key=KEY, base_url=url).messages.create
    use = {"type": "tool_use", "id": "c", "name": "find", "input": {"id": 4}}
    result = {"type": "tool_result", "tool_use_id": "c", "content": "shipped"}
    later = [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]
    for messages in ([ASKED], [ASKED, *later]):
        list(create(model="m", max_tokens=9, messages=messages, tools=[TOOL], stream=streamed))


def ollama_agent(url, streamed):
    asks = {"function": {"name": "find", "arguments": {"id": 4}}}
    later = [{"role": "assistant", "tool_calls": [asks]}, {"role": "tool", "content": "shipped"}]
    for messages in ([ASKED], [ASKED, *later]):
        list(ollama.Client(url).chat("m", messages, tools=TOOLS, stream=streamed))


@pytest.mark.parametrize(("serializer", "streamed"), [("yaml", True), ("json", False)])
@pytest.mark.parametrize("agent", [chat_agent, responses_agent, anthropic_agent, ollama_agent])
def test_an_agents_cassette_gives_its_request_and_calls(agent, serializer, streamed):
    with StubServer(model) as server, vcr.use_cassette(f"in/c.{serializer}", serializer=serializer):
        agent(server.url, streamed)
    [scenario] = imported("in")
    assert (scenario["request"], calls_of(scenario)) == ("Find order 4", FOUND)
    assert scenario["expect"] == {"kind": "autonomous_goal"}


def test_an_answer_shows_the_kind_only_if_the_model_had_tools():
    def compressed(seen):
        body = gzip.compress(json.dumps(envelope(seen, "Hello.")).encode())
        return Raw(body, headers={"content-encoding": "gzip"})

    with StubServer(compressed) as server, vcr.use_cassette("c.yaml"):
        for text, more in (("Hi there", {"tools": TOOLS}), ("Fix the disk", {})):
            body = {"messages": [{"role": "user", "content": text}], **more}
            httpx.post(f"{server.url}/v1/chat/completions", json=body)
        httpx.post(f"{server.url}/v1/embeddings", json={"texts": ["Not a request"]})
    found = {each["request"]: each.get("expect") for each in imported("c.yaml")}
    assert found == {"Hi there": {"kind": ["statement", "question"]}, "Fix the disk": None}


def test_a_python_tag_is_never_run_and_damage_is_named():
    Path("c.yaml").write_text(
        "interactions:\n- request:\n    body: !!python/object/apply:os.mkdir [ran]\n"
        "    headers: {}\n    method: GET\n    uri: http://localhost/\n"
        "  response: {body: {string: hi}, headers: {}, status: {code: 200}}\n"
    )
    result = CliRunner().invoke(cli, ["import", "c.yaml", "--out", "out.yaml"])
    assert "no call to a model" in result.stderr and not Path("ran").exists()
    Path("c.yaml").write_text("interactions:\n- request:\n    body: 'cut")
    result = CliRunner().invoke(cli, ["import", "c.yaml", "--out", "out.yaml"])
    assert result.exit_code == 2 and "c.yaml:" in result.stderr and "cut short" in result.stderr


def test_calls_are_read_once_through_steering_trimming_retries_and_side_calls():
    def exchange(messages, **reply):
        answer = json.dumps({"choices": [{"message": reply}]})
        return "/v1/chat/completions", json.dumps({"messages": messages}), Response(answer)

    def step(id):
        result = {"role": "tool", "tool_call_id": id, "content": f"result {id}"}
        return [{"role": "assistant", "tool_calls": [call(id)]}, result]

    steer = {"role": "user", "content": "You are on task 1."}
    events = conversation_events(
        [
            exchange([ASKED], tool_calls=[call("a")]),
            exchange([{"role": "user", "content": "Judge this"}], content="Fine."),
            exchange([ASKED, *step("a"), steer], tool_calls=[call("b")]),
            exchange(step("b"), tool_calls=[call("lost")]),
            exchange(step("b"), tool_calls=[call("c")]),
            exchange([*step("b"), *step("c")], tool_calls=[call("d")]),
        ]
    )
    told = [
        (each.call.id, each.result and each.result.text) if isinstance(each, ToolUse) else each
        for each in events
        if isinstance(each, ToolUse | UserWords)
    ]
    assert told == [
        UserWords("Find order 4"),
        *[("a", "result a"), ("b", "result b"), ("lost", None), ("c", "result c"), ("d", None)],
        UserWords("Judge this"),
    ]


def test_geminis_own_stream_is_put_together():
    parts = [{"text": "Look"}, {"text": "ing."}, {"functionCall": {"name": "find", "args": {}}}]
    chunks = [{"candidates": [{"content": {"role": "model", "parts": [p]}}]} for p in parts]
    request = {"contents": [{"role": "user", "parts": [{"text": "Find it"}]}], "tools": [{}]}
    exchange = ("/m:streamGenerateContent", json.dumps(request), Response(json.dumps(chunks)))
    start, asked, said, use = conversation_events([exchange])
    assert (start, asked.text, said.text) == (Start(has_tools=True), "Find it", "Looking.")
    assert use.call.tool == "find"
