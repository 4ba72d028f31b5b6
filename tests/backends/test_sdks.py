"""What each SDK sends, and what it makes of odd replies."""

import json

import httpx
import pytest
from support.recording import error
from support.server import SDKS, Raw, Seen, envelope

from harness import Prompt, connect

GOOD = '{"kind": "goal"}'
GONE = "<gone>"  # not an object(), whose address would give each xdist worker other test ids
CHOICE = ("choices", 0)
TEXT = {
    "openai": (*CHOICE, "message", "content"),
    "anthropic": ("content", 0, "text"),
    "ollama": ("message", "content"),
}
STOP = {
    "openai": (*CHOICE, "finish_reason"),
    "anthropic": ("stop_reason",),
    "ollama": ("done_reason",),
}
LENGTH = {"openai": "length", "anthropic": "max_tokens", "ollama": "length"}


def altered(text, path, value):
    def answer(seen):
        holder = reply = envelope(seen, text)
        for step in path[:-1]:
            holder = holder[step]
        holder[path[-1]] = value
        if value is GONE:
            del holder[path[-1]]
        return Raw(reply)

    return answer


@pytest.mark.parametrize(
    ("sdk", "path", "value", "outcome"),
    [
        *((sdk, STOP[sdk], LENGTH[sdk], "cut_off") for sdk in SDKS),
        *((sdk, TEXT[sdk], None, "empty") for sdk in SDKS),
        *((sdk, TEXT[sdk], "Lovely \ud83d weather", "unreadable") for sdk in SDKS),
        ("openai", (*CHOICE, "message", "refusal"), "I can't.", "refused"),
        ("openai", STOP["openai"], "content_filter", "filtered"),
        ("openai", STOP["openai"], "content_filter: RECITATION", "filtered"),
        ("openai", ("choices",), [], "no_choices"),
        ("openai", ("choices",), None, "no_choices"),
        ("openai", ("choices",), [7], "no_choices"),
        ("anthropic", ("stop_reason",), "model_context_window_exceeded", "context_full"),
        ("anthropic", ("stop_reason",), "refusal", "refused"),
        ("anthropic", ("stop_reason",), "schema_enforcement_failed", "schema_failed"),
        ("anthropic", ("content",), [], "empty"),
        ("anthropic", ("content",), None, "no_choices"),
        ("ollama", ("message",), GONE, "no_choices"),
    ],
    ids=ascii,
)
def test_an_odd_reply_fails_by_name_and_replays_alike(bench, server, sdk, path, value, outcome):
    server.answer = altered('{"ki', path, value)
    bench.backend(server, sdk)
    assert bench.record().exit_code == 0
    (case,) = bench.results["cases"]
    assert case["scores"] == {"kind_model": 0.0}
    assert case["failed"]["kind_model"].startswith(f"{outcome}: ")
    assert bench.replay().exit_code == 0
    assert bench.results["cases"] == [case]


THOUGHT = {"type": "thinking", "thinking": '{"kind": "question"}', "signature": "s"}
SPLIT = [{"type": "text", "text": GOOD[:5]}, {"type": "text", "text": GOOD[5:]}]


@pytest.mark.parametrize(
    ("sdk", "path", "value", "tokens"),
    [
        *((sdk, STOP[sdk], LENGTH[sdk], (20, 5)) for sdk in SDKS),
        ("openai", ("usage",), GONE, (None, None)),
        ("openai", ("usage",), {"prompt_tokens": -1, "completion_tokens": 10**400}, (None, None)),
        ("openai", ("usage", "total_tokens"), 125, (20, 105)),
        ("openai", TEXT["openai"], [THOUGHT, *SPLIT], (20, 5)),
        ("anthropic", ("usage",), GONE, (None, None)),
        ("anthropic", ("content",), [THOUGHT, *SPLIT], (20, 5)),
        ("ollama", ("prompt_eval_count",), GONE, (None, 5)),
        ("ollama", ("message", "thinking"), '{"kind": "question"}', (20, 5)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_usable_reply_is_scored_and_priced(bench, server, sdk, path, value, tokens):
    server.answer = altered(GOOD, path, value)
    bench.backend(server, sdk, "input_price = 1000\noutput_price = 10000")
    assert bench.record().exit_code == 0
    (case,) = bench.results["cases"]
    (call,) = case["exchanges"]
    assert (case["scores"], call["reply"]) == ({"kind_model": 1.0}, GOOD)
    assert (call.get("input_tokens"), call.get("output_tokens")) == tokens
    assert call.get("cost") == {(20, 5): 0.07, (20, 105): 1.07}.get(tokens)


def test_a_web_page_is_missing_rather_than_the_models_failure(bench, server, sdk):
    server.answer = lambda seen: Raw("<html>Sign in</html>", 200, {"content-type": "text/html"})
    bench.backend(server, sdk)
    run = bench.record()
    assert run.exit_code == 3
    assert "the reply is not JSON (<html>Sign in</html>). Check the backend's url" in run.stderr
    assert "failed" not in bench.results["cases"][0]
    assert bench.recorded == []


SCHEMA = {"type": "object"}
PROMPT = Prompt("Hi", "Be brief.", (("Q", "A"),), SCHEMA, "kind")
SAMPLING = {"temperature": 0.0, "top_p": 0.5, "top_k": 3}
BODIES = {
    "openai": {
        "messages": PROMPT.messages(),
        "max_tokens": 24,
        "store": False,
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "kind", "strict": True, "schema": SCHEMA},
        },
        **SAMPLING,
    },
    "anthropic": {
        "system": "Be brief.",
        "messages": PROMPT.messages()[1:],
        "max_tokens": 24,
        "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}},
        **SAMPLING,
    },
    "ollama": {
        "messages": PROMPT.messages(),
        "format": SCHEMA,
        "options": {"num_predict": 24, "num_ctx": 8192, **SAMPLING},
        "stream": False,
        "tools": [],
    },
}


def test_the_request_that_recordings_match_on(bench, server, sdk):
    bench.backend(server, sdk, "max_tokens = {kind = 24}\ntop_p = 0.5\nextra_body = {top_k = 3}")
    with connect("m") as model:
        model.complete(PROMPT)
    assert server.requests[0].body == {"model": "stub", **BODIES[sdk]}


def test_extra_body_merges_into_nested_fields(bench, server):
    bench.backend(server, "anthropic", 'extra_body = { output_config = { effort = "low" } }')
    with connect("m") as model:
        model.complete(PROMPT)
    bench.backend(server, "openai", 'extra_body.response_format = { type = "json_object" }')
    with connect("m") as model:
        model.complete(PROMPT)
    nested, reshaped = (seen.body for seen in server.requests)
    assert nested["output_config"] == BODIES["anthropic"]["output_config"] | {"effort": "low"}
    assert reshaped["response_format"] == {"type": "json_object"}


def test_the_responses_api_is_named_and_then_runs(bench, server):
    refusal = error(404, "This model is only supported in v1/responses.")
    server.answer = lambda seen: GOOD if seen.target == "/v1/responses" else refusal
    bench.backend(server)
    assert 'Set api = "responses"' in bench.record().stderr
    bench.backend(server, settings='api = "responses"\nextra_body.text.verbosity = "low"')
    assert bench.record().exit_code == bench.replay().exit_code == 0
    (case,) = bench.results["cases"]
    assert (case["scores"]["kind_model"], case["exchanges"][0]["input_tokens"]) == (1, 20)
    body = server.requests[-1].body
    assert (body["max_output_tokens"], body["store"]) == (4096, False)
    assert (body["text"]["verbosity"], body["text"]["format"]["type"]) == ("low", "json_schema")


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({"status": "incomplete", "incomplete_details": {"reason": "content_filter"}}, "filtered"),
        ({"status": "incomplete", "output": [{"type": "reasoning", "summary": []}]}, "cut_off"),
        ({"output": [{"type": "message", "content": [{"refusal": "No"}]}]}, "refused"),
    ],
)
def test_how_a_response_ends(bench, server, change, outcome):
    server.answer = lambda seen: Raw(envelope(seen, "") | change)
    bench.backend(server, settings='api = "responses"')
    assert bench.record().exit_code == 0
    assert bench.results["cases"][0]["failed"]["kind_model"].startswith(outcome)


@pytest.fixture
def built(monkeypatch):
    """Requests as they would leave, caught and answered before any connection."""
    requests = []

    def catch(transport, request):
        requests.append(request)
        seen = Seen(str(request.url), {}, json.loads(request.content))
        return httpx.Response(200, json=envelope(seen, GOOD))

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", catch)
    return requests


GEMINI = "generativelanguage.googleapis.com/v1beta/openai"
HOSTED = [
    ("grok", "XAI_API_KEY", "api.x.ai/v1/chat/completions", "max_tokens"),
    ("gemini", "GEMINI_API_KEY", f"{GEMINI}/chat/completions", "max_tokens"),
    ("openai", "OPENAI_API_KEY", "api.openai.com/v1/chat/completions", "max_completion_tokens"),
    ("anthropic", "ANTHROPIC_API_KEY", "api.anthropic.com/v1/messages", "max_tokens"),
]


@pytest.mark.parametrize(("provider", "variable", "url", "limit"), HOSTED)
def test_a_hosted_model_takes_one_command(
    bench, built, monkeypatch, provider, variable, url, limit
):
    command = ("scenarios", "-b", f"{provider}:some-model")
    for _, name, _, _ in HOSTED:
        if name != variable:
            monkeypatch.setenv(name, "another-services-key")
    run = bench.record(*command)
    assert (run.exit_code, built) == (3, [])
    assert f"{variable} is not set" in run.stderr

    monkeypatch.setenv(variable, "its-own-key")
    assert bench.record(*command).exit_code == 0
    (request,) = built
    body = json.loads(request.content)
    assert str(request.url) == f"https://{url}"
    keys = {name: value for name, value in request.headers.items() if "key" in value}
    bearer = {"authorization": "Bearer its-own-key"}
    assert keys == ({"x-api-key": "its-own-key"} if provider == "anthropic" else bearer)
    assert body[limit] == 4096 and "temperature" not in body

    monkeypatch.delenv(variable)
    assert (bench.replay(*command).exit_code, len(built)) == (0, 1)


def test_sdk_variables_do_not_change_the_request(bench, server, sdk, monkeypatch):
    bench.backend(server, sdk)
    bench.record()
    for name in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "OLLAMA_HOST"):
        monkeypatch.setenv(name, f"{server.url}/moved")
    for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, "X-Team: ours\nanthropic-beta: trial")
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "ANTHROPIC_AUTH_TOKEN", "OLLAMA_API_KEY"):
        monkeypatch.setenv(name, "from-the-environment")
    assert bench.record(mode="all").exit_code == 0
    plain, later = server.requests
    assert later == plain
