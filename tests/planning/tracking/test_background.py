import pytest

from harness.planning.tracking.background import follow_background, notification
from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse


def use(tool, result, *, error=False, **args):
    return ToolUse(ToolCall(tool, args), ToolResult(result, error))


def codex(tool, header, output="", **args):
    return use(tool, f"{header}\nWall time: 1 seconds\nOutput:\n{output}", **args)


def note(status, summary):
    tags = f"<task-id>b1</task-id>\n<status>{status}</status>\n<summary>{summary}</summary>"
    return notification(f"<task-notification>\n{tags}\n</task-notification>")[0]


RUNS = "Process running with session ID 7"
SESSION = codex("exec_command", RUNS, "collecting", cmd="pytest")
CELL = codex("exec_command", "Script running with cell ID 3", cmd="pytest")
TASK = use("Bash", "Command running in background with ID: b1. Output is being written to: /t")
MOVED = use("Bash", "..\nCommand did not complete and was moved to the background (ID: b1).")
PROCESS = use("run_shell_command", "Command is running in background. PID: 5. Initial output:")
LISTED = "- [PID 4] RUNNING: `serve`\n- [PID 5] EXITED: `pytest` (Exit Code: {})"
STILL = codex("write_stdin", RUNS, "Process exited with code 0", session_id=7)
YIELDED = codex("wait", "Script completed", '{"session_id":7,"output":""}', cell_id="3")

ENDINGS = [
    ([SESSION], "running"),
    ([SESSION, STILL], "running"),
    ([SESSION, use("write_stdin", "Unknown process id 7", error=True, session_id=7)], "running"),
    ([SESSION, STILL, codex("write_stdin", "Process exited with code 0", session_id=7)], "passed"),
    ([SESSION, codex("write_stdin", "Process exited with code 1", session_id=7)], "failed"),
    ([CELL, codex("wait", "Script completed", '{"exit_code":0}', cell_id="3")], "passed"),
    ([CELL, codex("wait", "Script terminated", cell_id="3")], "failed"),
    ([CELL, YIELDED, codex("write_stdin", "Script completed", "..", session_id=7)], "running"),
    (
        [CELL, YIELDED, codex("write_stdin", "Script completed", '{"exit_code":2}', session_id=7)],
        "failed",
    ),
    (
        [TASK, use("TaskOutput", "<status>running</status><output><exit_code>0", task_id="b1")],
        "running",
    ),
    (
        [TASK, use("BashOutput", "<status>failed</status><exit_code>1</exit_code>", bash_id="b1")],
        "failed",
    ),
    ([TASK, use("KillShell", "Successfully killed", shell_id="b1")], "failed"),
    ([MOVED, note("completed", 'Background command "x" completed (exit code 0)')], "passed"),
    ([TASK, note("failed", 'Background command "x" failed with exit code 1')], "failed"),
    ([PROCESS, use("read_background_output", "5 passed", pid=5)], "running"),
    ([PROCESS, use("list_background_processes", LISTED.format(0))], "passed"),
    ([PROCESS, use("list_background_processes", LISTED.format(1))], "failed"),
    ([ToolUse(ToolCall("Shell", {"command": "pytest", "is_background": True}))], "running"),
    ([use("Bash", "Refused", error=True, run_in_background=True)], "failed"),
    ([codex("exec_command", "Process exited with code 0", RUNS)], "passed"),
]


@pytest.mark.parametrize(("uses", "ending"), ENDINGS)
def test_a_started_call_gets_the_ending_that_a_later_result_tells(uses, ending):
    [followed] = follow_background(uses)
    assert followed.call == uses[0].call
    assert ending == (
        "running" if followed.running else "failed" if followed.result.error else "passed"
    )
    assert follow_background([followed]) == [followed]


def test_a_call_stays_where_it_began_and_gathers_its_output():
    edit = use("apply_patch", "Success.")
    end = codex("write_stdin", "Process exited with code 0", "3 passed", session_id=7)
    end.ended_at = 9
    test, later = follow_background([SESSION, edit, end])
    assert (test.result.text, test.ended_at, later) == (
        "Exit code: 0\ncollecting\n3 passed",
        9,
        edit,
    )
    assert not SESSION.running and RUNS in SESSION.result.text


def test_an_id_that_is_used_again_names_the_later_call():
    end = codex("write_stdin", "Process exited with code 0", session_id=7)
    assert [each.running for each in follow_background([SESSION, SESSION, end])] == [True, False]
