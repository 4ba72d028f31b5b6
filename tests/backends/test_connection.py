"""A server that misbehaves: what is retried, what stops a backend, and the cap on calls."""

import gzip
import json
import threading
from types import SimpleNamespace

import pytest
from support.recording import dead_url, error
from support.server import SDKS, Raw, StubServer, envelope, plain_answer

from harness.backends import connection, network


def failing_first(*faults):
    waiting = list(faults)
    return lambda seen: waiting.pop(0) if waiting else plain_answer(seen)


@pytest.fixture
def waits(monkeypatch):
    """The back-off that was asked for, which then takes no time."""
    asked = []

    class Hurried(threading.Event):
        def wait(self, timeout):
            asked.append(timeout)

    monkeypatch.setattr(
        connection, "threading", SimpleNamespace(Event=Hurried, Lock=threading.Lock)
    )
    monkeypatch.setattr(connection, "FIRST_WAIT_S", 1.0)
    monkeypatch.setattr(connection.Pace, "hold", lambda pace, wait_s: None)
    return asked


def test_passing_faults_are_retried_and_only_the_reply_is_recorded(bench, server, sdk):
    cut_short = Raw('{"id"', headers={"content-length": 99, "connection": "close"})
    faults = [error(429, "Slow"), error(500, "Oops"), error(529, "Busy"), error(200, "Upstream")]
    server.answer = failing_first(*faults, Raw("<h1>Bad gateway</h1>", 502), Raw(None), cut_short)
    bench.backend(server, sdk, "retries = 7")
    assert bench.record().exit_code == 0
    assert len(server.requests) == 8
    assert bench.results["cases"][0]["scores"] == {"kind_model": 1.0}
    assert bench.recorded == ["s0"]
    assert b"error" not in bench.files("cassettes")["kind.json"]


def test_back_off_doubles_up_to_a_bound(bench, server, sdk, waits):
    server.answer = lambda seen: error(503, "Overloaded")
    bench.backend(server, sdk, "retries = 8")
    run = bench.record()
    assert run.exit_code == 3
    assert "m: no reply after 9 attempts: HTTP 503 (Overloaded)." in run.stderr
    for wait, most in zip(waits, [1, 2, 4, 8, 16, 32, 60, 60], strict=True):
        assert 0.75 * most <= wait <= most
    assert len(server.requests) == 9
    assert bench.files("cassettes") == {}
    row = bench.results["summary"][0]
    assert (row["mean"], row["failed"], row["missing"]) == (None, 0, 1)


def test_retry_after_is_obeyed_and_never_shortens_the_back_off(bench, server, sdk, waits):
    server.answer = failing_first(*(error(503, "Busy", retry_after=s) for s in (17, 0)))
    bench.backend(server, sdk)
    assert bench.record().exit_code == 0
    assert waits[0] == 17 and 1.5 <= waits[1] <= 2


def test_a_hang_is_retried_and_then_names_the_setting(bench, server, sdk):
    release = threading.Event()
    server.answer = lambda seen: release.wait(30) and Raw(None)
    bench.backend(server, sdk, "timeout_s = 0.1\nretries = 1")
    run = bench.record()
    release.set()
    assert run.exit_code == 3
    assert "no reply after 2 attempts: timed out at 0.1 s. Raise timeout_s." in run.stderr
    assert bench.recorded == []


@pytest.mark.parametrize(
    ("fault", "words", "calls"),
    [
        (error(401, "Incorrect key"), "the service refused the key", 1),
        (Raw({"error": "model 'stub' not found"}, 404), "Check model and url", 1),
        (error(400, "Your credit balance is too low"), "the account has no credit", 1),
        (error(429, "Daily limit", retry_after=3600), "asked to wait 3600 s", 1),
        (Raw("", 308, {"location": "/elsewhere"}), "the service redirects", 1),
        (error(500, "Broken"), "3 calls in a row were lost", 15),
    ],
    ids=["key", "model", "credit", "long wait", "redirect", "broken"],
)
def test_a_lasting_fault_stops_that_backend_alone(bench, server, sdk, fault, words, calls):
    bench.scenarios(6)
    with StubServer(lambda seen: fault) as bad:
        bench.backend(bad, sdk)
        run = bench.record("-b", "m", "-b", server.spec(sdk))
    assert run.exit_code == 3
    assert run.stderr.count(words) == 1
    assert (len(bad.requests), len(server.requests)) == (calls, 6)
    rows = {row["backend"]: (row["mean"], row["missing"]) for row in bench.results["summary"]}
    assert rows == {"m": (None, 6), server.spec(sdk): (1.0, 0)}
    assert bench.recorded == []


def test_a_server_that_is_down_stops_at_once(bench, server, sdk, waits):
    bench.scenarios(4)
    with dead_url() as url:
        bench.backend(None, sdk, url=url)
        run = bench.record("-b", "m", "-b", server.spec(sdk))
    assert run.exit_code == 3
    assert run.stderr.count(f"m: cannot reach {url}") == 1
    assert (waits, len(server.requests)) == ([], 4)


def test_many_threads_give_one_message(bench, server, sdk):
    bench.scenarios(40)
    server.answer = lambda seen: error(401, f"Bad key for {seen.user}")
    bench.backend(server, sdk, "concurrency = 8")
    assert bench.record().stderr.count("refused the key") == 1
    assert len(server.requests) <= 8


def test_refused_requests_do_not_keep_the_rest_from_being_recorded(bench, server, sdk):
    bench.scenarios(6)
    refusals = dict.fromkeys("02", "Malformed") | dict.fromkeys("13", "Not on a Sunday")
    server.answer = lambda seen: (
        error(400, why) if (why := refusals.get(seen.user[-1])) else plain_answer(seen)
    )
    bench.backend(server, sdk)
    run = bench.record()
    assert run.exit_code == 3
    assert "refused the request" in run.stderr and "Not on a Sunday" in run.stderr
    assert bench.recorded == ["s4", "s5"]


@pytest.mark.parametrize(
    ("sdk", "settings", "complaint", "cure"),
    [
        *((s, "", "'temperature' is not supported", 'temperature = "default"') for s in SDKS),
        *((s, "seed = 1", "seed: Extra inputs are not permitted", "Remove seed") for s in SDKS),
        ("openai", "", "'response_format' is unavailable", "structured_output = false"),
        ("anthropic", "", "output_config.format: not supported", "structured_output = false"),
        ("ollama", "", "invalid format", "structured_output = false"),
        ("ollama", "think = true", '"stub" does not support thinking', "Remove think"),
        ("openai", "", "max_tokens is too large: 4096", "Lower max_tokens"),
        (
            "openai",
            'max_tokens_field = "max_tokens"',
            "'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
            'max_tokens_field = "max_completion_tokens"',
        ),
        ("openai", "extra_body = {top_k = 3}", "Unknown: top_k", "Remove top_k from extra_body"),
    ],
)
def test_a_refused_parameter_names_the_setting(bench, server, sdk, settings, complaint, cure):
    bench.scenarios(3)
    server.answer = lambda seen: error(400, complaint)
    bench.backend(server, sdk, settings)
    run = bench.record()
    assert (run.exit_code, len(server.requests)) == (3, 1)
    assert cure in run.stderr


def test_the_named_settings_take_the_parameters_out(bench, server, sdk):
    bench.backend(server, sdk, 'temperature = "default"\nstructured_output = false')
    assert bench.record().exit_code == 0
    body = server.requests[0].body
    sent = {*body, *body.get("options", ())}
    assert not sent & {"temperature", "response_format", "output_config", "format"}
    assert bench.results["backends"]["m"]["structured_output"] is False


def test_max_calls_caps_the_whole_run_and_the_next_one_carries_on(bench, server, sdk):
    bench.scenarios(10)
    bench.backend(server, sdk, "concurrency = 4")
    both = ("-b", "m", "-b", server.spec(sdk))
    run = bench.record(*both, "--max-calls", 7)
    assert (run.exit_code, len(server.requests), len(bench.recorded)) == (3, 7, 7)
    assert "--max-calls 7 is used up" in run.stderr
    assert bench.record(*both, "--max-calls", 13).exit_code == 0
    assert bench.record(*both, "--max-calls", 0).exit_code == 0
    assert len(server.requests) == 20


def test_proxy_variables_are_honoured(bench, server, sdk, monkeypatch):
    bench.backend(server, sdk)
    with StubServer() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url.replace("//", "//me:proxy-password@"))
        assert bench.record().exit_code == 0
        assert (len(proxy.requests), len(server.requests)) == (1, 0)
        assert proxy.requests[0].target.startswith(server.url)
        assert proxy.requests[0].headers["proxy-authorization"].startswith("Basic ")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        assert bench.record(mode="all").exit_code == 0
        assert (len(proxy.requests), len(server.requests)) == (1, 1)


def test_an_unusable_proxy_is_named_without_its_password(bench, server, monkeypatch):
    bench.backend(server)
    monkeypatch.setenv("ALL_PROXY", server.url.replace("http://", "odd://me:proxy-password@"))
    run = bench.record()
    assert run.exit_code == 3
    assert "Check the proxy" in run.stderr and "proxy-password" not in run.stderr


def test_a_compressed_reply_is_stored_decoded(bench, server, sdk):
    def compressed(seen):
        text = json.dumps(envelope(seen, plain_answer(seen)))
        return Raw(gzip.compress(text.encode()), headers={"content-encoding": "gzip"})

    server.answer = compressed
    bench.backend(server, sdk)
    assert bench.record().exit_code == bench.replay().exit_code == 0
    assert bench.results["summary"][0]["mean"] == 1.0


def test_an_endless_reply_is_refused(bench, server, monkeypatch):
    monkeypatch.setattr(network, "MAX_REPLY_BYTES", 2**20)
    server.answer = lambda seen: "x" * 2**20
    bench.backend(server)
    assert "the reply is over 1 MiB" in bench.record().stderr
    assert bench.recorded == []
