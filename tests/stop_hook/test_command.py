import json
import os
import shlex
import subprocess
import sys
import threading

import pytest
from support.agent_logs import json_lines, tool, user
from support.goal_command import goal, notice, reason, status, stop
from support.server import Raw, StubServer

from harness.stop_hook.state import find_goal_file

HARNESS = [sys.executable, "-m", "harness"]


def test_blocks_until_the_check_passes(project):
    assert stop() == {}
    goal("set", "It is built", "--check", "seq 5000; echo missing >&2; test -f built")
    text = reason(stop())
    assert "It is built" in text
    assert "5000\nmissing\n" in text
    assert len(text) < 1000
    (project / "built").touch()
    assert stop(cwd=project / "src") == {}
    assert "State:     met" in goal("status").stdout
    assert sorted(path.name for path in project.rglob("*")) == [".git", "built", "src"]


def test_only_our_own_count_ends_the_loop():
    goal("set", "Never", "--check", "false")
    results = [stop(stop_hook_active=n % 2 == 0) for n in range(13)]
    assert ["decision" in result for result in results] == [True] * 11 + [False] * 2
    assert "Gave up" in notice(results[11])
    assert "abandoned" in goal("status").stdout


def test_a_goal_belongs_to_one_repository(project, tmp_path, monkeypatch):
    monkeypatch.chdir(project / "src")
    goal("set", "Never", "--check", "false")
    (project / "vendor/.git").mkdir(parents=True)
    assert stop(cwd=project)
    assert not stop(cwd=project / "vendor")
    assert not stop(cwd=tmp_path)
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(project))
    assert stop(cwd=tmp_path)


def test_clearing_during_a_check_holds():
    goal("set", "Never", "--check", shlex.join([*HARNESS, "goal", "clear"]) + "; false")
    assert stop() == {}
    assert "cleared" in goal("status").stdout


def test_concurrent_hooks_each_count():
    goal("set", "Never", "--check", "false")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    hooks = [subprocess.Popen([*HARNESS, "goal", "hook"], **pipes) for _ in range(4)]
    for hook in hooks:
        hook.stdin.write(b"{}")
        hook.stdin.close()
    assert [hook.wait() for hook in hooks] == [0] * 4
    assert "4 of 12" in goal("status").stdout


def test_a_hung_check_is_stopped_and_counts_as_failed(project):
    goal("set", "Quick", "--check", "echo $$ > pid; echo began; sleep 600", "--timeout", "1")
    assert "stopped after 1 seconds.\nIts output ends:\nbegan" in reason(stop())
    with pytest.raises(ProcessLookupError):
        os.kill(int((project / "pid").read_text()), 0)


@pytest.mark.parametrize(
    ("args", "stdin"),
    [
        (["hook", "--nope"], "{}"),
        (["--nope", "hook"], "{}"),
        (["hook", "extra"], "{}"),
        (["hook"], ""),
        (["hook"], "[]"),
        (["hook"], b"\xff\xfe\x00"),
        (["hook"], '{"cwd": 4}'),
        (["hook"], '{"cwd": "\\u0000"}'),
        (["hook"], '{"hook_event_name": "SubagentStop"}'),
    ],
)
def test_misuse_lets_the_agent_stop(args, stdin):
    goal("set", "Never", "--check", "false")
    result = goal(*args, stdin=stdin)
    assert result.exit_code == 0
    assert "letting the agent stop" in notice(json.loads(result.stdout))


@pytest.mark.parametrize(
    "change",
    [
        "",
        "{",
        "[]",
        {"version": 2},
        {"attempts": "3"},
        {"ending": "x"},
        {"check": ""},
        {"rules": [[]]},
        {"conversations": {"s": [1]}},
    ],
)
def test_a_corrupt_state_is_named_and_can_be_cleared(project, change):
    goal("set", "Never", "--check", "false")
    path = find_goal_file(project).path
    state = json.loads(path.read_text())
    path.write_text(change if isinstance(change, str) else json.dumps(state | change))
    assert str(path) in notice(stop())
    assert goal("status").exit_code == 2
    assert goal("clear").exit_code == 0
    assert "No goal" in goal("status").stdout


def test_status_tells_of_a_failed_hook(project, monkeypatch):
    monkeypatch.chdir(project / "src")
    goal("set", "Never", "--check", "false")
    monkeypatch.chdir(project)
    (project / "src").rmdir()
    assert "the check cannot start" in notice(stop())
    assert "the check cannot start" in goal("status").stdout


def test_state_is_never_kept_in_the_repository(project, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(project / "state"))
    assert goal("set", "Never", "--check", "false").exit_code == 2
    assert "not kept in a project" in notice(stop())


@pytest.mark.parametrize(
    "args",
    [
        [" "],
        ["x", "--check", ""],
        ["x", "--max-attempts", "0"],
        ["x", "-b", "offline"],
        ["x", "--rule", "tidy"],
        ["x", "--session", ""],
    ],
)
def test_a_senseless_goal_is_refused(args):
    assert goal("set", *args).exit_code == 2
    assert "No goal" in goal("status").stdout


def test_the_hook_imports_nothing_heavy():
    goal("set", "Never", "--check", "false")
    command = [sys.executable, "-X", "importtime", *HARNESS[1:], "goal", "hook"]
    done = subprocess.run(command, input="{}", capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in modules
    assert not modules & {"pydantic", "yaml", "httpx", "asyncio", "rich", "numpy"}


@pytest.fixture
def transcript(tmp_path):
    path = tmp_path / "log.jsonl"
    path.write_text(json_lines(user("Build it") + tool(result="3 passed")))
    return path


def test_a_model_judges_at_the_address_that_was_set(project, transcript):
    answers = iter(['{"met": false}', "Hmm.", Raw({"error": "wrong key"}, 401), '{"met": true}'])
    config = '[backends.mine]\nprovider = "openai"\nmodel = "m"\nurl = "{}"\n'
    with StubServer(lambda _: next(answers)) as server, StubServer() as other:
        (project / "harness.toml").write_text(config.format(server.base_url()))
        assert "mine (at 127.0.0.1)" in goal("set", "It is built", "-b", "mine").stdout
        (project / "harness.toml").write_text(config.format(other.base_url()))
        results = [stop(transcript_path=transcript) for _ in range(4)]
    assert "not met" in reason(results[0])
    assert all("no verdict" in notice(each) and "unjudged" in notice(each) for each in results[1:3])
    assert results[3] == {}
    assert "Result: 3 passed" in server.requests[0].user
    assert other.requests == []


def test_a_check_and_a_model_must_both_agree(project, transcript):
    answers = iter(['{"met": true}', '{"met": false}', '{"met": true}'])
    with StubServer(lambda _: next(answers)) as server:
        goal("set", "It is built", "-b", server.spec(), "--check", "test -f built")
        assert "status 1" in reason(stop(transcript_path=transcript, last_assistant_message="Ok"))
        (project / "built").touch()
        assert "The judge" in reason(stop(transcript_path=transcript))
        assert stop(transcript_path=transcript) == {}
    assert "State: met" in status()


def test_the_agent_hears_what_the_judge_found_missing(transcript):
    reply = {"evidence": "3 of 4 built", "remains": "build the docs", "verdict": "not met"}
    with StubServer(lambda _: json.dumps(reply)) as server:
        goal("set", "It is built", "-b", server.spec())
        text = reason(stop(transcript_path=transcript, last_assistant_message="Done."))
    assert "3 of 4 built. What remains: build the docs" in text
    assert server.requests[0].user.count("Agent: Done.") == 1


def test_the_judge_can_let_a_question_through_although_the_check_fails(transcript):
    reply = {"evidence": "It asks", "remains": "consent to drop a table", "verdict": "waiting"}
    with StubServer(lambda _: json.dumps(reply)) as server:
        goal("set", "Migrated", "-b", server.spec(), "--check", "false")
        answer = stop(transcript_path=transcript, last_assistant_message="May I drop the table?")
    assert "consent to drop a table" in notice(answer)
    assert "State: active Attempts: 0 of" in status()


def test_the_timeout_bounds_a_silent_judge():
    released = threading.Event()
    with StubServer(lambda _: released.wait(60) and "yes") as server:
        goal("set", "It is built", "-b", server.spec(), "--timeout", "1")
        answer = stop(last_assistant_message="Done.")
        released.set()
    assert "no verdict" in notice(answer) and "State: active Attempts: 0 of" in status()


def test_with_the_log_lost_the_judge_reads_the_last_message(project):
    with StubServer(lambda _: "no") as server:
        goal("set", "It is built", "-b", server.spec())
        answer = stop(transcript_path=project / "absent", last_assistant_message="Done.")
        assert "nothing to read" in notice(stop(transcript_path=project / "absent"))
    assert reason(answer) and "absent" in answer["systemMessage"]


def test_a_fault_in_one_part_leaves_the_others_to_judge(project):
    goal("set", "Built", "--rule", "todos", "--check", "test -f built")
    answer = stop(transcript_path=4, last_assistant_message={"text": "Done"})
    assert "status 1" in reason(answer) and "nothing to read" in answer["systemMessage"]
    (project / "built").touch()
    assert "the goal is kept" in notice(stop())
    assert "State: active" in status()


def test_with_no_way_to_count_the_agent_is_sent_back_once(project):
    goal("set", "Never", "--check", "false")
    lock = find_goal_file(project).path.with_suffix(".lock")
    lock.unlink()
    lock.mkdir()
    assert "cannot be written" in stop()["systemMessage"] and reason(stop())
    assert "cannot be written" in notice(stop(stop_hook_active=True))


def test_a_check_can_read_the_event_and_the_transcript(transcript):
    check = 'grep -q Finished "$HARNESS_EVENT" && grep -q passed "$HARNESS_TRANSCRIPT"'
    goal("set", "Said", "--check", check + ' && test "$HARNESS_SESSION" = s')
    assert reason(stop(transcript_path=transcript, last_assistant_message="Soon"))
    assert stop(transcript_path=transcript, last_assistant_message="Finished") == {}


@pytest.mark.parametrize(
    "url", ["me:{}@127.0.0.1:9/v1", "{}@127.0.0.1:9/v1", "127.0.0.1:9/v1?v=2&api-key={}"]
)
def test_a_judge_s_url_with_a_secret_is_refused(project, url):
    result = goal("set", "Built", "-b", f"openai:m@http://{url.format('hunter22')}")
    assert result.exit_code == 2 and "OPENAI_BASE_URL" in result.stderr
    assert "hunter22" not in result.output and find_goal_file(project) is None


def test_the_state_is_private_and_quotes_no_url_s_secret(project):
    goal("set", "Built", "-b", "openai:m@http://127.0.0.1:9/v1?api-version=2")
    stop(last_assistant_message="NEEDS USER: https://me:hunter22@db.example.com is down")
    path = find_goal_file(project).path
    assert "is down" in path.read_text() and "hunter22" not in path.read_text()
    assert path.stat().st_mode & 0o077 == 0


def test_a_hook_that_is_registered_twice_counts_a_stop_once(transcript):
    goal("set", "Never", "--check", "false")
    for attempt in (1, 2):
        answers = [stop(transcript_path=transcript) for _ in range(2)]
        assert all(f"attempt {attempt} of" in reason(each) for each in answers)
        transcript.write_text(transcript.read_text() + json_lines(tool()))


def test_hooks_that_overlap_count_once_although_their_events_differ(project):
    twin = shlex.join([*HARNESS, "goal", "hook"])
    check = f'test -f ran || {{ touch ran; echo \'{{"session_id": "s"}}\' | {twin}; }}; false'
    goal("set", "Never", "--check", check)
    assert "attempt 1 of" in reason(stop()) and "Attempts: 1 of 12 in conversation s" in status()


def test_a_judge_that_is_down_leaves_the_stop_unjudged(transcript):
    with StubServer(lambda _: Raw({"error": "busy"}, 503)) as server:
        goal("set", "Built", "-b", server.spec())
        answer = stop(transcript_path=transcript)
    assert "503" in notice(answer) and "unjudged" in notice(answer)
    assert "State: active Attempts: 0 of" in status()


def test_a_check_that_fails_holds_the_agent_when_the_judge_is_down(transcript):
    with StubServer(lambda _: Raw({"error": "no"}, 401)) as server:
        goal("set", "Built", "-b", server.spec(), "--check", "false")
        answer = stop(transcript_path=transcript, last_assistant_message="Done.")
    assert "status 1" in reason(answer) and "no verdict" in answer["systemMessage"]


def test_the_first_release_s_state_goes_on_from_its_count(project):
    goal("set", "Placeholder")
    saved = {"version": 1, "project": str(project), "id": "5f", "condition": "Never"}
    saved |= {"folder": str(project), "check": "false", "backend": None, "timeout_s": 300}
    saved |= {"max_attempts": 12, "attempts": 10, "ending": None, "last_stop": ""}
    find_goal_file(project).path.write_text(json.dumps(saved))
    assert "10 of 12" in status()
    assert "attempt 11 of 12" in reason(stop())
    assert "Gave up" in notice(stop())
