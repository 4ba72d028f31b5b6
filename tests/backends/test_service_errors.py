"""Errors as services word them: retried, this prompt's outcome, or the end of the backend."""

import json
import time

import pytest
from support.recording import error
from support.server import Raw, envelope, plain_answer

from harness.backends.http import Request, Response
from harness.backends.service_errors import Remedy, holds_a_reply, read_error
from harness.backends.waits import asked_wait
from harness.planning.model import Outcome

RETRY, WAIT, SKIP, STOP = Remedy.RETRY, Remedy.WAIT, Remedy.SKIP, Remedy.STOP
CHAT = "http://host/v1/chat/completions"
BODY = '{"model": "m", "messages": [], "temperature": 0, "max_tokens": 4096}'


def read(status, body, **headers):
    text = body if isinstance(body, str) else json.dumps(body)
    return read_error(Request("POST", CHAT, {}, BODY), Response(text, status), headers, "MY_KEY")


def said(message, **fields):
    return {"error": {"message": message, **fields}}


def quota(name):
    details = [{"violations": [{"quotaId": name}]}, {"retryDelay": "36s"}]
    return [said("You exceeded your current quota, check your billing", details=details)]


def context(size, rest):
    return said(f"This model's maximum context length is {size} tokens. However, {rest}")


@pytest.mark.parametrize(
    ("status", "body", "remedy", "words"),
    [
        (429, quota("RequestsPerMinutePerProject"), WAIT, "current quota"),
        (429, quota("RequestsPerDayPerProject"), STOP, "quota is used up"),
        (429, said("Rate limit exceeded: free-models-per-day"), STOP, "quota is used up"),
        (429, said("Limit on requests per day. Try again in 8.6s"), WAIT, "per day"),
        (429, said("Rate limit for this API key"), WAIT, "API key"),
        (429, said("Request too large for m on tokens per min (TPM)"), SKIP, "account's rate"),
        (429, {"error": {"code": "insufficient_quota"}}, STOP, "no credit"),
        (400, said("You have reached your specified API usage limits."), STOP, "raise its limit"),
        (400, said("Overloaded", type="overloaded_error"), RETRY, "Overloaded"),
        (403, said("Rate limit exceeded"), WAIT, "Rate limit"),
        (403, said("Country, region, or territory not supported"), STOP, "isn't offered"),
        (403, "<html>Flagged by our firewall</html>", STOP, "HTTP 403"),
        (500, {"error": "model requires more system memory (5 GiB)"}, STOP, "can't load"),
        (500, said("Not filtered", code="content_filter_error"), RETRY, "Not filtered"),
        (500, said("The moderation service is unavailable"), RETRY, "moderation"),
        (403, said("Your account has been flagged under our usage policy"), STOP, "flagged"),
        (502, said("The provider refused our API key"), RETRY, "HTTP 502"),
        (200, {"message": "Rate limit exceeded", "code": 429}, WAIT, "Rate limit"),
        (200, {"detail": "upstream timed out"}, RETRY, "upstream"),
        (200, said("No auth", code=401), STOP, "Check MY_KEY"),
        (200, said("Top up", code=402), STOP, "no credit"),
        (200, {}, RETRY, "not a finished one"),
        (400, {"error": "Incorrect API key provided"}, STOP, "Check MY_KEY"),
        (400, said("The model x does not exist"), STOP, "no such model"),
        (400, said("No", param="temperature"), STOP, "Set temperature"),
        (422, {"detail": [{"loc": ["temperature"], "msg": "No"}]}, STOP, "Set temperature"),
        (400, said("No", input={"temperature": 0, "text": "rate limit"}), SKIP, "(No)"),
        (400, said("Bad seed"), SKIP, "refused the request"),
        (400, context(4096, "you requested 4096 output tokens"), STOP, "max_tokens = 1024"),
        (400, context(2048, "you want 4300 (4096 in the completion)"), STOP, "max_tokens = 512"),
        (400, said("max_tokens=4096 cannot be greater than max_model_len=2048"), STOP, "= 512"),
        (422, {"error": "`inputs` tokens + `max_new_tokens` must be <= 4096"}, STOP, "= 1024"),
        (407, "", STOP, "proxy"),
        (204, "", Remedy.GIVE_UP, "not JSON (no text)"),
        (200, "[" * 100_000, Remedy.GIVE_UP, "not JSON"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_is_read(status, body, remedy, words):
    found = read(status, body)
    assert found.remedy is remedy and words in found.message


@pytest.mark.parametrize(
    ("status", "body", "outcome"),
    [
        (400, said("Stopped", code="content_filter"), "filtered"),
        (400, said("No", innererror={"code": "ResponsibleAIPolicyViolation"}), "filtered"),
        (400, said("Your prompt was flagged as violating our usage policy"), "filtered"),
        (400, said("Output blocked by content filtering policy"), "filtered"),
        (403, said("No", metadata={"flagged_input": "my rate limit API key"}), "filtered"),
        (200, {"choices": [said("PROHIBITED_CONTENT", code=502)]}, "filtered"),
        (400, said("max_tokens or model output limit was reached"), "cut_off"),
        (500, {"error": "prediction aborted, token repeat limit reached"}, "cut_off"),
        (400, said("Failed", code="json_validate_failed"), "schema_failed"),
        (400, said("prompt is too long: 210000 tokens > 200000 maximum"), "context_full"),
        (400, context(32768, "you requested 4096 output tokens and 30000 input"), "context_full"),
        (400, context(4096, "your request has 5000 input tokens"), "context_full"),
        (400, said("Provider error", metadata={"raw": "context_length_exceeded"}), "context_full"),
        (400, [said("The input token count exceeds the maximum number of tokens")], "context_full"),
        (500, said("the request exceeds the available context size"), "context_full"),
        (413, "", "context_full"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_that_is_this_prompts_outcome(status, body, outcome):
    assert read(status, body) is Outcome(outcome)


def choice(content, ending):
    return {"choices": [{"message": {"content": content}, "finish_reason": ending}]}


@pytest.mark.parametrize(
    ("path", "body", "finished"),
    [
        ("/chat/completions", choice("", "stop") | {"error": None}, True),
        ("/chat/completions", choice("Hi", None), True),
        ("/chat/completions", choice("", None), False),
        ("/chat/completions", choice("Half a", "error"), False),
        ("/chat/completions", choice("Half a", "abort"), False),
        ("/chat/completions", {"choices": []}, False),
        ("/responses", {"status": "incomplete", "output": []}, True),
        ("/responses", {"status": "failed", "output": []}, False),
        ("/responses", {"status": "queued", "output": []}, False),
        ("/v1/messages", {"content": [], "stop_reason": "end_turn"}, True),
        ("/v1/messages", {"content": [{"text": "Half a"}], "stop_reason": None}, False),
        ("/v1/messages", choice("Another API's", "stop"), False),
        ("/api/chat", {"message": {"content": "Half a"}, "done": False}, False),
        ("/api/chat", {"message": {"content": "Stuck" + " on" * 31}, "done": False}, True),
        ("/embeddings", {"data": []}, True),
        ("/embeddings", {"message": "Busy", "code": 429}, False),
    ],
)
def test_what_is_a_finished_reply(path, body, finished):
    assert holds_a_reply(f"http://host{path}", Response(json.dumps(body))) is finished


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"retry-after": "1.5"}, "", 1.5),
        ({"retry-after": "-3"}, "", 0),
        ({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, "", 0),
        ({"retry-after": "soon"}, "", None),
        ({"retry-after": "Wed, 21 Oct 99999999999999999999 07:28:00 GMT"}, "", None),
        ({"retry-after-ms": "2500"}, "", 2.5),
        ({"x-ratelimit-reset-tokens": "1m6s"}, "", 66),
        ({"x-ratelimit-reset-tokens": "6m", "x-ratelimit-remaining-tokens": "9"}, "", None),
        ({"x-ratelimit-reset-tokens": "6m", "retry-after": "2"}, "", 2),
        ({}, json.dumps(quota("")), 36),
        ({}, json.dumps(said(json.dumps(quota("")))), 36),
        ({}, "Please retry after 45 seconds.", 45),
        ({}, "Please try again in 1m20.5s. Visit", 80.5),
        ({}, "Please try again in 120ms.", 0.12),
        ({}, '{"retry_after": 7}', 7),
    ],
)
def test_a_wait_is_found_wherever_it_is_put(headers, body, seconds):
    assert asked_wait(headers, body) == seconds


def test_a_wait_may_be_a_time_to_come():
    assert asked_wait({"retry-after": "Fri, 01 Jan 2999 00:00:00 GMT"}, "") > 3600
    assert asked_wait({"anthropic-ratelimit-tokens-reset": "2999-01-01T00:00:00Z"}, "") > 3600
    quoted = json.dumps({"X-RateLimit-Reset": str(int(time.time() + 50) * 1000)})
    assert 20 < asked_wait({}, quoted) <= 50


def test_a_models_own_words_are_not_read_as_an_error():
    found = read(200, choice("Your credit balance is low, so wait 10 minutes and", "abort"))
    assert (found.remedy, found.wait_s) == (RETRY, None)


def test_an_error_status_has_a_short_message():
    for status in {*range(300, 600)} - {413}:
        assert len(read(status, {"choices": [], "message": "word " * 1000}).message) < 500


def test_a_filtered_prompt_is_recorded_as_failed_and_the_rest_go_on(bench, server, sdk):
    blocked = error(400, "Stopped by the content filter")
    server.answer = lambda seen: blocked if seen.user.endswith("0") else plain_answer(seen)
    bench.scenarios(2)
    bench.backend(server, sdk)
    assert bench.record().exit_code == 0
    cases = bench.results["cases"]
    assert [case["scores"]["kind_model"] for case in cases] == [0, 1]
    assert cases[0]["failed"]["kind_model"].startswith("filtered: ")
    assert bench.record().exit_code == bench.replay().exit_code == 0
    assert (bench.results["cases"], len(server.requests)) == (cases, 2)


def test_a_small_context_gets_one_message(bench, server):
    bench.scenarios(5)
    server.answer = lambda seen: Raw(context(4096, "4096 are for the completion"), 400)
    bench.backend(server)
    assert bench.record().stderr.count("Set max_tokens = 1024 and context_tokens = 4096") == 1
    assert len(server.requests) == 1
    assert not (bench.root / "cassettes").exists()


def test_an_error_that_was_once_recorded_is_missing_and_is_replaced(bench, server, sdk):
    bench.backend(server, sdk)
    bench.record()
    file = bench.folder / "kind.json"
    cassette = json.loads(file.read_text())
    cassette["interactions"][0]["response"]["body"]["string"] = '{"detail": "upstream timed out"}'
    file.write_text(json.dumps(cassette))
    run = bench.replay()
    assert run.exit_code == 3 and "the service's error, and not a reply" in run.stderr
    assert bench.record().exit_code == bench.replay().exit_code == 0
    assert bench.results["summary"][0]["mean"] == 1 and "upstream" not in file.read_text()


def test_an_error_in_a_choice_is_retried(bench, server):
    def answer(seen):
        reply = envelope(seen, plain_answer(seen))
        if len(server.requests) == 1:
            reply["choices"][0]["error"] = {"code": 502, "message": "Gone"}
        return Raw(reply)

    server.answer = answer
    bench.backend(server)
    assert (bench.record().exit_code, len(server.requests)) == (0, 2)
