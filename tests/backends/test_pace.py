"""Recording under a rate limit."""

import logging
import threading
import time
from types import SimpleNamespace

import pytest
from support.recording import error
from support.server import plain_answer

from harness.backends import connection
from harness.backends.pace import Pace
from harness.cli.progress import Status


def one_call_every(seconds, refusal):
    lock, free_at = threading.Lock(), [0.0]

    def answer(seen):
        with lock:
            if time.monotonic() < free_at[0]:
                return refusal
            free_at[0] = time.monotonic() + seconds
        return plain_answer(seen)

    return answer


@pytest.mark.parametrize(
    "refusal",
    [
        error(429, "Slow down", retry_after_ms=50),
        error(429, "Too many requests"),
        error(400, "Grammar compilation rate limit reached"),
    ],
    ids=["with a wait", "without one", "under another status"],
)
def test_a_steady_limit_loses_no_call(bench, server, refusal):
    bench.scenarios(16)
    server.answer = one_call_every(0.05, refusal)
    bench.backend(server, "ollama", "concurrency = 8")
    run = bench.record()
    assert (run.exit_code, len(bench.recorded)) == (0, 16)
    assert "for a rate limit" in run.stderr


def test_a_limit_that_no_wait_gets_past_stops_the_backend(bench, server, monkeypatch):
    monkeypatch.setattr(connection, "RATE_WINDOW_S", 0.1)
    bench.scenarios(16)
    server.answer = lambda seen: error(429, "Too many requests")
    bench.backend(server, "ollama", "concurrency = 8")
    run = bench.record()
    assert (run.exit_code, run.stderr.count("no call got through")) == (3, 1)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.mark.parametrize("burst", [1, 50])
def test_calls_settle_near_the_services_rate_and_few_are_refused(burst):
    """Against a bucket that gains 50 calls a minute, and names its wait in whole seconds."""
    pace, tokens, answered, refused = Pace(clock := Clock()), burst, 0, 0
    while answered < 1000:
        passed = max(pace.delay_s(), 0) + 0.001
        clock.now += passed
        tokens = min(burst, tokens + passed / 1.2)
        turn = pace.start()
        if tokens >= 1:
            tokens, answered = tokens - 1, answered + 1
            pace.answered(turn)
        else:
            refused += 1
            pace.refused(turn, -((tokens - 1) * 1.2 // 1))
    assert clock.now < 1.3 * 1200 and refused < 350


def test_calls_that_were_in_flight_together_share_one_wait():
    pace = Pace(Clock())
    turns = [pace.start() for _ in range(3)]
    assert [pace.refused(turn, 20) for turn in turns] == [True, False, False]
    assert (pace.delay_s(), pace.waits) == (20, 1)


def test_the_status_shows_the_wait_and_the_time_left():
    status = Status(1000, clock := Clock())
    for clock.now in range(0, 200, 2):
        status.add(SimpleNamespace(backend="m"))
    assert str(status) == "100/1000 cases (m), about 30 min left"
    status.emit(logging.makeLogRecord({"args": ("m", 20.0)}))
    clock.now += 5
    assert "(m), waiting 15 s for a rate limit, about" in str(status)
