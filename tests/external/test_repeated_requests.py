"""A planner that sends one request several times, to retry or to vote."""

import itertools
import json

import pytest
from support.planners import case

PLANNER = """
import time
from harness import Prompt
class Planner:
    def classify(self, request, client):
        return [client.complete(Prompt(request + STAMP)).text for _ in range(3)][-1]
"""


@pytest.fixture
def voter(shop, server):
    kinds = itertools.cycle(["question", "autonomous_goal", "statement"])
    server.answer = lambda seen: next(kinds)
    shop.python(PLANNER.replace("STAMP", '""'), calls=server.spec("ollama"))
    return shop


def replies(shop, **options):
    thanks = case(shop.run(keyword="thanks", **options), "thanks")
    return thanks.missing.get("kind") or [each.reply for each in thanks.exchanges]


def test_each_sending_has_its_own_reply_and_one_more_is_a_miss(voter, server):
    recorded = replies(voter, record="missing")
    assert recorded == replies(voter) == ["question", "autonomous_goal", "statement"]
    voter.edit("range(3)", "range(4)")
    assert "the request is sent 4 times, and fewer replies were recorded" in replies(voter)
    assert len(server.requests) == 3


def test_requests_that_differ_only_in_ignored_text_are_counted_together(voter, server):
    source = PLANNER.replace("STAMP", 'f" at {time.time_ns()}"')
    voter.python(source, calls=server.spec("ollama"), ignore_patterns=[r"at \d+"])
    assert replies(voter, record="missing")[-1] and len(server.requests) == 3
    assert voter.run(keyword="thanks").cases[0].scores == {"kind": 1}


def test_an_older_recording_answers_every_sending_until_the_rest_is_recorded(voter, server):
    replies(voter, record="missing")
    file = voter.folder / "cassettes/mine/kind.json"
    cassette = json.loads(file.read_text())
    del (
        cassette["interactions"][1:],
        cassette["interactions"][0]["response"]["harness"]["occurrence"],
    )
    file.write_text(json.dumps(cassette))
    assert replies(voter) == ["question"]
    assert len(replies(voter, record="missing")) == len(replies(voter)) == 3
    assert len(server.requests) == 5
