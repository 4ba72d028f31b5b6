"""A model from `harness.connect`, which someone is waiting for."""

import threading

import pytest
from support.recording import error
from support.server import Raw, plain_answer

from harness import Prompt, connect
from harness.backends import connection
from harness.backends.config import BackendConfig
from harness.backends.errors import Unavailable

HI = Prompt("Hi")


@pytest.fixture
def hang():
    release = threading.Event()
    yield lambda seen: release.wait(30) and Raw(None)
    release.set()


def lose(model, words):
    with pytest.raises(Unavailable, match=words):
        model.complete(HI)


def test_a_dead_service_is_retried_for_one_call_and_used_again_when_it_is_back(bench, server, sdk):
    server.answer = lambda seen: error(503, "Down")
    with connect(server.spec(sdk)) as model:
        lose(model, "after 5 attempts")
        lose(model, "after 1 attempt")
        server.answer = plain_answer
        assert model.complete(HI).text == "Hello."
    assert bench.files("cassettes") == {}


def test_a_long_wait_is_neither_sat_out_nor_ignored(bench, server):
    server.answer = lambda seen: error(429, "Slow", retry_after=30)
    with connect(server.spec("ollama")) as model:
        lose(model, "after 1 attempt")
        lose(model, "not asked for another")
    assert len(server.requests) == 1


@pytest.mark.parametrize("local", [True, False])
def test_a_hung_service_costs_one_timeout(bench, server, monkeypatch, hang, local):
    for name in ("AGENT_TIMEOUT_S", "AGENT_LOCAL_SILENCE_S", "AGENT_RETRY_WINDOW_S"):
        monkeypatch.setattr(connection, name, 0.2)
    server.answer = hang
    config = BackendConfig(name="m", provider="ollama", model="m", url=server.url, local=local)
    with connect(config) as model:
        lose(model, "after 1 attempt: timed out at 0.2 s")
        lose(model, "not asked for another")


def test_a_slow_local_server_that_shows_life_is_waited_for(bench, server, monkeypatch):
    monkeypatch.setattr(connection, "AGENT_LOCAL_SILENCE_S", 0.05)
    server.delay_s, server.lists_models = 0.5, True
    with connect(server.spec("ollama")) as model:
        assert model.complete(HI).text == "Hello."


def test_a_callers_deadline_cuts_a_call_short(bench, server, hang):
    server.answer = hang
    with connect(server.spec("ollama")) as model:
        model.finish_within(0.2)
        lose(model, "timed out at 0.[12] s")
