"""`harness optimize`, with the real gepa and a scripted model."""

import json
from pathlib import Path

import pytest
import yaml
from support.command import harness
from support.server import StubServer

BETTER = "A message that starts with Do is a goal."
PLANNER = """
class Planner:
    def classify(self, request, prompt=""):
        return "autonomous_goal" if "starts with Do" in prompt else "question"
"""


def model(proposal=BETTER, helps=lambda message: True):
    def answer(seen):
        if "response_format" not in seen.body:
            return f"<think>Hmm.</think>Try this:\n```\n{proposal}\n```"
        is_told = BETTER in seen.body["messages"][0]["content"]
        return json.dumps({"kind": "goal" if is_told and helps(seen.user) else "question"})

    return answer


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    expect = {"kind": "autonomous_goal"}
    jobs = [
        {"id": f"s{n}", "group": f"g{n // 2}", "request": f"Do job {n}.", "expect": expect}
        for n in range(60)
    ]
    Path("jobs.yaml").write_text(yaml.safe_dump({"scenarios": jobs}))
    with StubServer(model()) as server:
        yield server


def optimize(server, *more, backend=None, metric="kind_model", prompt="kind"):
    return harness(
        *("optimize", "jobs.yaml", "-b", backend or server.spec(), "--prompt", prompt),
        *("--metric", metric, "--reflect", server.spec(model="wise"), "--out", "kind.txt"),
        *("--budget", 60, *more),
    )


def numbers(requests):
    return {int(each.user.split()[-1].rstrip(".")) for each in requests}


def test_a_prompt_that_wins_held_out_is_written_and_the_search_replays(server):
    done = optimize(server, "--record", "missing")
    assert done.exit_code == 0, done.output
    assert Path("kind.txt").read_text() == BETTER + "\n"
    assert "was 0.00 before and 1.00 after" in done.stdout and f"+{BETTER}" in done.stdout
    assert f"took {len(server.requests)} model calls" in done.stdout
    paid = len(server.requests)
    again = optimize(server)
    assert again.exit_code == 0 and "None was live" in again.stdout
    assert len(server.requests) == paid


def test_the_test_part_is_whole_groups_that_the_search_never_saw(server):
    optimize(server, "--record", "missing")
    search, test = server.requests[:-48], server.requests[-48:]
    tested = numbers(test)
    assert len(tested) == 24 and tested == {n ^ 1 for n in tested}
    assert not any(f"job {n}." in json.dumps(each.body) for n in tested for each in search)
    reflection = next(each for each in search if each.body["model"] == "wise")
    assert "Expected autonomous_goal, got question" in reflection.user


def test_a_prompt_that_helps_only_where_it_was_chosen_is_not_written(server):
    optimize(server, "--record", "missing")
    tested = numbers(server.requests[-48:])
    Path("kind.txt").unlink()
    server.answer = model(helps=lambda message: int(message.split()[-1][:-1]) not in tested)
    done = optimize(server, "--record", "missing", "--cassettes", "other")
    assert done.exit_code == 1 and "No gain was shown" in done.stdout
    assert f"+{BETTER}" in done.stdout and not Path("kind.txt").exists()


def test_a_search_that_finds_nothing_says_so(server):
    server.answer = model("Be nice.")
    done = optimize(server, "--record", "missing")
    assert done.exit_code == 1 and "the prompt is unchanged" in done.stdout


@pytest.mark.parametrize("limit", [5, 19, 40])
def test_a_search_that_is_cut_short_resumes_without_paying_twice(server, limit):
    stopped = optimize(server, "--record", "missing", "--max-calls", limit)
    assert stopped.exit_code == 3 and len(server.requests) == limit
    assert not Path("kind.txt").exists()
    assert optimize(server, "--record", "missing").exit_code == 0
    bodies = [json.dumps(each.body) for each in server.requests]
    assert len(bodies) == len(set(bodies))


def test_with_no_recordings_it_is_incomplete_and_calls_nothing(server):
    done = optimize(server)
    assert done.exit_code == 3 and "--record missing" in done.stderr and not server.requests


def test_someones_prompt_is_not_overwritten_unasked(server):
    Path("kind.txt").write_text("Mine.")
    assert optimize(server, "--record", "missing").exit_code == 2
    assert Path("kind.txt").read_text() == "Mine."
    assert optimize(server, "--force").exit_code == 0


def test_a_python_backend_gets_each_prompt(server):
    Path("mine.py").write_text(PLANNER)
    done = optimize(server, "--record", "missing", backend="python:mine:Planner", metric="kind")
    assert done.exit_code == 0 and Path("kind.txt").read_text() == BETTER + "\n"


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"prompt": "plan", "metric": "jargon_free"}, "Hold another beside it"),
        ({"prompt": "plan"}, "no bearing"),
        ({"prompt": "plan", "metric": "plan"}, "too few"),
        ({"backend": "offline", "metric": "kind"}, "no prompt of its own"),
    ],
)
def test_a_search_that_could_show_nothing_is_refused_before_any_call(server, options, says):
    done = optimize(server, "--record", "missing", **options)
    assert done.exit_code == 2 and says in done.stderr and not server.requests
