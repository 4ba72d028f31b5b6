"""A model that gives no usable answer fails every gate, whatever its fallback scores."""

from pathlib import Path

import pytest
from support.command import harness
from support.gating import enter_project
from support.server import StubServer, plain_answer
from support.suite import scenarios, write_suite

ONE_OF_EACH = {
    "kind": {"id": "one", "request": "Fix the build.", "expect": {"kind": "autonomous_goal"}},
    "plan": {"id": "one", "request": "Fix the build.", "expect": {"steps": ["Bake a cake"]}},
    "track": {
        "id": "one",
        "plan": ["Look", "Mend"],
        "trace": [{"tool": "ls", "task": 1}, {"tool": "edit", "task": 2}],
    },
    "goal": {"id": "one", "goal": "It builds", "trace": [{"stop": "Done.", "met": False}]},
}


@pytest.fixture
def server(tmp_path, monkeypatch):
    enter_project(tmp_path, monkeypatch)
    with StubServer() as server:
        configure(server, 'baseline = "baseline.json"')
        yield server


def configure(server, gate):
    Path("harness.toml").write_text(
        f'{gate}\n[backends.m]\nprovider = "ollama"\nmodel = "stub"\nurl = "{server.url}"\n'
        'policy = "llm"\n'
    )


def silence(server, purpose, reply=""):
    server.answer = lambda seen: reply if seen.purpose == purpose else plain_answer(seen)


def accept():
    assert harness("run", "--record", "all", "--out", "old").exit_code == 0
    assert harness("baseline", "old").exit_code == 0


def fails_as_unanswered(*arguments):
    outcome = harness(*arguments)
    return outcome.exit_code == 1 and "m gave no usable answer" in outcome.stdout


@pytest.mark.parametrize("purpose", ONE_OF_EACH)
def test_one_scenario_is_enough_under_every_gate(server, purpose):
    write_suite(Path("scenarios/suite.yaml"), {"one": ONE_OF_EACH[purpose]})
    accept()
    silence(server, purpose)
    assert fails_as_unanswered("run", "--record", "all", "--gate", "--out", "new")
    assert fails_as_unanswered("compare", "old", "new", "--within", 1)
    assert "the gate will still fail" in harness("baseline", "new").stdout
    assert fails_as_unanswered("run", "--gate")
    configure(server, "min_pass_rate = 0.0001")
    assert fails_as_unanswered("run", "--gate")


def test_one_silent_job_among_others_fails_until_it_is_accepted(server):
    write_suite(Path("scenarios/suite.yaml"), scenarios())
    accept()
    silence(server, "track", "Hmm.")
    assert fails_as_unanswered("run", "--record", "all", "--gate", "--out", "new")
    assert "m gave no usable answer" in harness("baseline", "new").stdout
    assert harness("run", "--gate", "--metric", "timing").exit_code == 0
    silence(server, "track", "Well.")
    assert harness("run", "--gate", "--record", "all").exit_code == 0


def test_one_unusable_reply_among_usable_ones_is_left_to_the_scores(server):
    write_suite(Path("scenarios/suite.yaml"), {"one": ONE_OF_EACH["track"]})
    accept()
    replies = iter(["Hmm."])
    server.answer = lambda seen: next(replies, None) or plain_answer(seen)
    outcome = harness("run", "--record", "all", "--gate")
    assert outcome.exit_code == 0
