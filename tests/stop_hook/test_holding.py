"""Which agent is held, where, and when it is let go."""

import subprocess

import pytest
from support.agent_logs import json_lines, says, tool, user
from support.goal_command import goal, notice, reason, send, status, stop

from harness.planning.goals.rules import RULES
from harness.stop_hook.state import RULE_NAMES


def log(folder, *parts, name="log.jsonl"):
    (folder / name).write_text(json_lines([line for part in (user("Go"), *parts) for line in part]))
    return folder / name


@pytest.mark.parametrize(
    "fields",
    [
        {"permission_mode": "plan"},
        {"background_tasks": [{"type": "shell", "status": "running", "command": "make"}]},
        {"background_tasks": [{"status": "completed"}, {"type": "subagent"}]},
        {"background_tasks": [{"type": "shell", "command": "sleep 60 && gh pr checks --watch"}]},
        {"background_tasks": [{"type": "shell", "command": "./deploy.sh staging"}]},
        {"session_crons": [{"recurring": False, "prompt": "Look at the deploy"}]},
        {"last_assistant_message": "This drops a table.\n**NEEDS USER:** May I?"},
    ],
)
def test_waiting_costs_no_attempt_and_keeps_the_goal(project, fields):
    goal("set", "Never", "--check", "touch ran; false", "--max-attempts", "2")
    assert all("waiting" in notice(stop(**fields)) for _ in range(3))
    assert not (project / "ran").exists()
    assert "attempt 1 of 2" in reason(stop())


@pytest.mark.parametrize(
    "fields",
    [
        {"permission_mode": "acceptEdits", "background_tasks": [{"status": "completed"}]},
        {"last_assistant_message": "Shall I continue?"},
        {"session_crons": [{"recurring": True, "prompt": "Look at the queue"}]},
        {"background_tasks": [{"type": "monitor", "description": "Errors in the log"}]},
        *(
            {"background_tasks": [{"type": "shell", "status": "running", "command": command}]}
            for command in (
                "npm run dev",
                "cd api && python app.py",
                "cargo run --release",
                "docker compose up",
                "make serve",
                "npx tsc -w",
                "jest --watchAll",
                "tail -f app.log",
                "kubectl logs -f web",
                "while true; do make; sleep 5; done",
            )
        ),
        {"last_assistant_message": 'I could write "NEEDS USER:" but there is no need.'},
    ],
)
def test_other_stops_are_not_waiting(fields):
    goal("set", "Never", "--check", "false")
    assert "NEEDS USER:" in reason(stop(**fields))


def test_only_the_last_message_of_a_log_can_ask_for_the_user(tmp_path):
    goal("set", "Never", "--check", "false")
    asked = says("NEEDS USER: Which one?")
    assert "Which one?" in notice(stop(transcript_path=log(tmp_path, asked)))
    assert reason(stop(transcript_path=log(tmp_path, asked, user("Both"), says("Done."))))


@pytest.mark.parametrize(("modes", "waits"), [("default plan", True), ("plan default", False)])
def test_codex_s_plan_mode_is_read_from_the_latest_turn_of_its_log(tmp_path, modes, waits):
    goal("set", "Never", "--check", "false")
    turns = [{"turn_id": mode, "collaboration_mode": {"mode": mode}} for mode in modes.split()]
    path = tmp_path / "rollout.jsonl"
    path.write_text(json_lines([{"type": "turn_context", "payload": each} for each in turns]))
    answer = stop(transcript_path=path, turn_id=turns[-1]["turn_id"], last_assistant_message="Ok")
    assert ("decision" not in answer) == waits


def test_gemini_cli_waits_in_the_turn_in_which_it_entered_plan_mode(tmp_path):
    goal("set", "Never", "--check", "false")
    entered = tool("enter_plan_mode")
    event = {"hook_event_name": "AfterAgent", "prompt_response": "Here is a plan."}
    assert "plan mode" in notice(stop(transcript_path=log(tmp_path, entered), **event))
    assert stop(transcript_path=log(tmp_path, entered, tool("exit_plan_mode")), **event)["reason"]


def test_a_standing_goal_outlives_every_conversation_that_it_gives_up_on():
    goal("set", "Never", "--check", "false", "--standing", "--max-attempts", "2")
    for number in range(7):
        assert reason(stop(session_id=f"day-{number}"))
        assert "Gave up" in notice(stop(session_id=f"day-{number}"))
    assert "State: active" in status()


@pytest.mark.parametrize(
    "options", ["--rule todos", "--rule verified --session next", "--check true"]
)
def test_a_conversation_that_only_looked_does_not_end_the_goal(tmp_path, options):
    goal("set", "Done", *options.split())
    chat = log(tmp_path, tool("Read", file_path="app.py"), tool(command="ls"), says("It sorts."))
    assert stop(session_id="chat", transcript_path=chat) == {} and "State: active" in status()
    work = log(tmp_path, tool("Edit", file_path="app.py"), tool(command="pytest"))
    assert stop(session_id="worker", transcript_path=work) == {} and "State: met" in status()


@pytest.mark.parametrize("options", [(), ("--standing",)])
def test_one_conversation_s_success_leaves_another_held_with_its_count(tmp_path, options):
    goal("set", "Done", "--rule", "verified", *options)
    edit = tool("Edit", file_path="app.py")
    assert reason(stop(session_id="one", transcript_path=log(tmp_path, edit)))
    assert stop(session_id="two", transcript_path=log(tmp_path, edit, tool(command="make"))) == {}
    again = stop(session_id="one", transcript_path=log(tmp_path, edit, says("Done.")))
    assert "attempt 2 of" in reason(again)


def test_a_log_with_no_results_leaves_a_check_unjudged(tmp_path):
    goal("set", "Done", "--rule", "verified")
    edit, test = tool("Edit", file_path="app.py")[:1], tool(command="pytest")[:1]
    assert "app.py" in reason(stop(transcript_path=log(tmp_path, test, edit)))
    assert "unjudged" in notice(stop(transcript_path=log(tmp_path, edit, test)))
    assert "State: active" in status()


def test_a_background_test_counts_once_its_notification_says_that_it_passed(tmp_path):
    goal("set", "Done", "--rule", "verified")
    started = tool(result="Command running in background with ID: b1", command="pytest")
    work = (tool("Edit", file_path="app.py"), started)
    assert "not been seen to finish" in reason(stop(transcript_path=log(tmp_path, *work)))
    note = user(
        "<task-notification><task-id>b1</task-id><status>completed</status>"
        "<summary>Command completed (exit code 0)</summary></task-notification>"
    )
    assert stop(transcript_path=log(tmp_path, *work, note)) == {} and "State: met" in status()


def test_a_paused_goal_holds_nobody_and_keeps_its_count():
    goal("set", "Never", "--check", "false")
    stop()
    goal("pause")
    assert stop() == {} and "State: paused" in status()
    goal("resume")
    assert "attempt 2 of" in reason(stop())


def test_a_standing_goal_holds_at_every_stop(project):
    goal("set", "Built", "--check", "test -f built", "--standing", "--max-attempts", "2")
    for _ in range(3):
        assert "attempt 1 of 2" in reason(stop())
        (project / "built").touch()
        assert stop() == {}
        (project / "built").unlink()


def test_patience_runs_out_only_with_no_new_work(tmp_path):
    goal("set", "Never", "--check", "false", "--patience", "2")
    work = []
    for number in range(4):
        work.append(tool(command=f"make part{number}"))
        assert reason(stop(transcript_path=log(tmp_path, *work)))
    assert reason(stop(transcript_path=log(tmp_path, *work, says("Hm."))))
    answer = stop(transcript_path=log(tmp_path, *work, tool(command="make part1")))
    assert "2 stops in a row with no new work" in notice(answer)


def test_the_rules_and_the_check_must_all_agree(project, tmp_path):
    assert tuple(RULES) == RULE_NAMES
    goal("set", "Done", "--rule", "todos", "--rule", "verified", "--check", "test -f built")
    listed = tool("TodoWrite", todos=[{"content": "Add the flag", "status": "pending"}])
    edit = tool("Edit", file_path="app.py")
    text = reason(stop(transcript_path=log(tmp_path, listed, edit)))
    assert all(part in text for part in ("Add the flag", "app.py", "status 1"))
    (project / "built").touch()
    assert reason(stop(transcript_path=log(tmp_path, edit)))
    assert stop(transcript_path=log(tmp_path, edit, tool(command="pytest"))) == {}
    assert "State: met" in status()


def test_an_onlooker_does_not_meet_the_worker_s_rules(tmp_path):
    goal("set", "Done", "--rule", "verified")
    work = log(tmp_path, tool("Edit", file_path="app.py"))
    assert reason(stop(session_id="worker", transcript_path=work))
    assert stop(session_id="chat", transcript_path=log(tmp_path, says("Hi"), name="chat")) == {}
    assert reason(stop(session_id="worker", transcript_path=work))


def test_each_conversation_has_its_own_attempts():
    goal("set", "Never", "--check", "false", "--max-attempts", "3")
    stop(session_id="worker")
    others = [stop(session_id="other") for _ in range(4)]
    assert "Gave up" in notice(others[2]) and others[3] == {}
    assert "attempt 2 of 3" in reason(stop(session_id="worker"))
    assert "Gave up" in notice(stop(session_id="worker")) and "abandoned" in status()


def test_a_script_s_conversations_are_held_in_turn_and_its_loop_ends():
    goal("set", "Never", "--check", "false", "--max-attempts", "2")
    answers = [stop(session_id=f"run-{number}") for number in range(10)]
    assert all(map(reason, answers[:-1]))
    assert "10 conversations" in notice(answers[-1]) and "abandoned" in status()


@pytest.mark.parametrize("session", ["worker", "next"])
def test_a_bound_goal_holds_one_conversation(session):
    goal("set", "Never", "--check", "false", "--session", session)
    assert reason(stop(session_id="worker"))
    assert stop(session_id="other") == {}
    assert "Session: worker" in status()


def test_set_says_when_it_replaces_an_active_goal():
    assert "Replaced" not in goal("set", "First", "--check", "true").stdout
    assert "Replaced the active goal: First" in goal("set", "Second", "--check", "true").stdout
    stop()
    assert "Replaced" not in goal("set", "Third").stdout


@pytest.mark.parametrize("place", [".claude/worktrees/side", "../side"])
@pytest.mark.parametrize("host_names_the_project", [True, False])
def test_the_check_runs_in_the_agent_s_worktree(
    project, monkeypatch, place, host_names_the_project
):
    (project / "src/lamp").write_text("on")
    for command in ("init", "add .", "commit -m Start", f"worktree add {place}"):
        git = ["git", "-c", "user.name=dev", "-c", "user.email=dev@example.com"]
        subprocess.run([*git, *command.split()], check=True, capture_output=True)
    monkeypatch.chdir(project / "src")
    goal("set", "Lit", "--check", "grep -q on lamp")
    if host_names_the_project:
        monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(project))
    (project / place / "src/lamp").write_text("broken")
    assert reason(stop(cwd=project / place))
    (project / place / "src/lamp").write_text("on")
    (project / "src/lamp").write_text("broken")
    assert stop(cwd=project / place) == {} and "State: met" in status()


def test_a_folder_cannot_make_itself_a_worktree(project, tmp_path):
    goal("set", "Never", "--check", "false")
    (tmp_path / "download").mkdir()
    (tmp_path / "download/.git").write_text(f"gitdir: {project}/.git\n")
    assert stop(cwd=tmp_path / "download") == {}


def test_gemini_cli_is_answered_in_its_own_terms():
    goal("set", "Never", "--check", "false")
    answer = stop(hook_event_name="AfterAgent", prompt_response="Done")
    assert answer["decision"] == "deny" and "Never" in answer["reason"]
    assert "Which?" in notice(
        stop(hook_event_name="AfterAgent", prompt_response="NEEDS USER: Which?")
    )


def test_cursor_is_answered_in_its_own_terms(project, tmp_path, monkeypatch):
    goal("set", "Never", "--check", "false")
    monkeypatch.chdir(tmp_path)
    event = {"hook_event_name": "stop", "conversation_id": "c", "transcript_path": None}
    event["workspace_roots"] = [tmp_path, project]
    assert send(event | {"status": "aborted"}) == {}
    answer = send(event | {"status": "completed"})
    assert answer.keys() == {"followup_message"} and "attempt 1" in answer["followup_message"]
