import json
from pathlib import Path

import pytest
from support.command import harness
from support.server import StubServer

SUITE = """\
scenarios:
- id: job
  request: The disk is full
  plan: [Look, Delete]
  goal: There is room
  trace:
  - {tool: du}
  - {stop: Looked., met: false}
  - {tool: rm}
  - {stop: Done.}
- {id: chat, request: Lovely weather}
- {id: known, request: "Why?", expect: {kind: question}}
"""


def answer(seen):
    kind = "statement" if "Lovely" in seen.user else "autonomous_goal"
    return {
        "kind": json.dumps({"kind": kind}),
        "plan": '{"tasks": ["Find the big files", "Delete them"]}',
        "goal": '{"met": true}',
    }.get(seen.purpose, "Hmm.")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scenarios").mkdir()
    Path("scenarios/mine.yaml").write_text(SUITE)


def test_a_correction_with_no_hash_goes_into_the_projects_scenarios():
    Path("c.json").write_text(
        '{"version": 1, "corrections": [{"scenario": "known", "kind": "autonomous_goal"}]}'
    )
    done = harness("label", "apply", "c.json")
    assert (done.exit_code, done.stdout) == (0, "scenarios/mine.yaml: corrected 1 scenario.\n")
    assert Path("scenarios/mine.yaml").read_text() == SUITE.replace("question", "autonomous_goal")


def test_a_draft_is_recorded_replayed_marked_and_applied():
    with StubServer(answer) as server:
        Path("harness.toml").write_text(
            f'[backends.m]\nprovider = "ollama"\nmodel = "m"\nurl = "{server.url}"\n'
        )
        unrecorded = harness("label", "draft", "-b", "m")
        assert (unrecorded.exit_code, "--record missing" in unrecorded.stderr) == (3, True)
        recorded = harness("label", "draft", "-b", "m", "--record", "missing")
    assert "1 answer could not be used" in recorded.stderr
    job, chat = json.loads(recorded.stdout)["corrections"]
    assert (job["kind"], job["steps"], job["met"]) == (
        "autonomous_goal",
        ["Find the big files", "Delete them"],
        [False, True],
    )
    assert job["by"] == dict.fromkeys(("kind", "steps", "met"), "model-labelled by m")
    assert (chat["kind"], "steps" in chat) == ("statement", False)

    assert harness("label", "draft", "-b", "m", "--out", "d.json").exit_code == 0
    assert Path("d.json").read_text() == recorded.stdout
    assert harness("label", "apply", "d.json").exit_code == 0
    ran = harness("run", "-b", "m", "--metric", "kind_model", "--metric", "plan", "--id", "job")
    assert ran.exit_code == 0
    assert "labels: model-labelled by m" in Path("reports/latest/index.html").read_text()


def test_with_nothing_to_draft_the_file_is_empty_and_says_so():
    done = harness("label", "draft", "-b", "offline", "-k", "known")
    assert (done.exit_code, json.loads(done.stdout)["corrections"]) == (0, [])
    assert "None lacks a label" in done.stderr
