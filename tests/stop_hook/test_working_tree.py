"""`verified` in a real repository, where the files say what a command did."""

import subprocess
import time
from datetime import UTC, datetime

import pytest
from support.agent_logs import json_lines, tool, user
from support.goal_command import goal, reason, status, stop


def git(command):
    identity = ["-c", "user.name=dev", "-c", "user.email=dev@example.com"]
    subprocess.run(["git", *identity, *command.split()], check=True, capture_output=True)


class Agent:
    """Makes a change for real, and logs a call at the time of it."""

    def __init__(self, path):
        self.path, self.records = path, user("Go")

    def calls(self, command="", does=lambda: None, **args):
        call, result = tool(**args) if args else tool(command=command)
        for record, step in ((call, does), (result, lambda: None)):
            time.sleep(0.02)  # a file's clock is coarse
            self.records.append(record | {"timestamp": datetime.now(UTC).isoformat()})
            time.sleep(0.02)
            step()

    def stops(self):
        self.path.write_text(json_lines(self.records))
        return stop(transcript_path=self.path)


@pytest.fixture
def agent(project, tmp_path):
    (project / "src/app.py").write_text("one")
    (project / ".gitignore").write_text("*.tmp")
    for command in ("init", "add .", "commit -m Start"):
        git(command)
    goal("set", "Tested", "--rule", "verified")
    agent = Agent(tmp_path / "log.jsonl")
    agent.calls("./generate", lambda: (project / "src/app.py").write_text("two"))
    return agent


def test_a_command_that_changed_nothing_needs_no_new_check(agent, project):
    agent.calls("pytest")
    agent.calls("python report.py", lambda: (project / "out.tmp").write_text("ignored"))
    agent.calls("git commit -am Two", lambda: git("commit -am Two"))
    assert agent.stops() == {} and "State: met" in status()


@pytest.mark.parametrize(
    ("command", "change", "named"),
    [
        ("cat notes", lambda src: (src / "app.py").write_text("three"), "src/app.py"),
        ("./tool", lambda src: (src / "new.py").touch(), "src/new.py"),
        ("./tool", lambda src: (src / "app.py").unlink(), "src/app.py"),
        ("git stash", lambda src: git("stash"), "src/app.py"),
        ("git rm -f src/app.py", lambda src: git("rm -f src/app.py"), "git rm"),
    ],
)
def test_a_real_change_holds_the_agent_whatever_the_command_said(
    agent, project, command, change, named
):
    agent.calls("pytest")
    agent.calls(command, lambda: change(project / "src"))
    assert named in reason(agent.stops())


def test_a_change_in_the_same_call_after_the_check_is_seen(agent, project):
    agent.calls("pytest && ./generate", lambda: (project / "src/app.py").write_text("three"))
    assert "src/app.py" in reason(agent.stops())


def test_an_editing_tool_counts_where_git_does_not_look(agent):
    agent.calls("pytest")
    agent.calls(name="Edit", file_path="settings.tmp")
    assert "settings.tmp" in reason(agent.stops())


def test_a_chat_is_not_held_for_the_changes_of_others(agent, tmp_path):
    chat = Agent(tmp_path / "chat.jsonl")
    chat.calls("python -c 'print(1)'")
    assert chat.stops() == {} and "State: active" in status()
