import pytest

from harness import GoalHook, ToolCall, ToolResult, Turn
from harness.planning.goals.rules import Rule

EDIT = ToolCall("Edit", {"file_path": "app.py", "new_string": "x"}), ToolResult()
PATCH = "*** Begin Patch\n*** Update File: app.py\n+x\n*** End Patch"


def shell(command, result="", error=False):
    return ToolCall("Bash", {"command": command}), ToolResult(result, error)


def decision(rule, *calls):
    turn = Turn("Fix it", goal=GoalHook("Fixed", Rule(rule)))
    for call, result in calls:
        turn.before_batch([call])
        turn.after_batch([result])
    return turn.wants_to_stop("Done.")


def todos(*statuses, error=False):
    items = [{"content": f"Task {n}", "status": status} for n, status in enumerate(statuses, 1)]
    return ToolCall("TodoWrite", {"todos": items}), ToolResult(error=error)


def test_todos_names_the_open_items():
    found = decision("todos", todos("completed", "in_progress", "pending", "cancelled"))
    assert found.block and found.reason.endswith(":\n- Task 2\n- Task 3")


def test_todos_reads_the_latest_list_that_was_accepted():
    assert not decision("todos").block
    assert not decision("todos", todos("pending"), todos("completed")).block
    assert decision("todos", todos("pending"), todos("completed", error=True)).block


@pytest.mark.parametrize(
    "command",
    [
        "pytest -q",
        "cd api && CI=1 uv run python -m pytest 2>&1 | tail -5",
        "npm run build",
        "pnpm --filter web test:unit",
        "cargo +nightly clippy",
        "go vet ./... > out.txt",
        "make",
        "./gradlew check",
        "bash scripts/run_tests.sh",
        "python test_app.py",
        "python manage.py test",
        "node --test",
        "npx tsc --noEmit",
        "bash -lc 'ruff check .'",
        "sed -i s/a/b/ app.py && pytest",
    ],
)
def test_a_check_verifies_what_came_before(command):
    assert not decision("verified", EDIT, shell(command)).block
    assert "app.py" in decision("verified", shell(command), EDIT).reason


@pytest.mark.parametrize(
    "command",
    [
        "cat test_app.py",
        "grep -r pytest .",
        "git commit -m 'Tested; make test passes'",
        "echo 'pytest'",
        "test -f app.py",
        "pytest --version",
        "pip install pytest",
        "npm ci",
        "make clean",
        "ruff format .",
        "python -c 'import test_app'",
        "cat <<EOF\npytest\nEOF",
    ],
)
def test_naming_a_check_is_not_running_one(command):
    assert decision("verified", EDIT, shell(command)).block


@pytest.mark.parametrize(
    "change",
    [
        shell("echo x >> app.py"),
        shell("cat > app.py <<'EOF'\nx\nEOF"),
        shell("pytest && sed -i s/a/b/ app.py"),
        shell("rm app.py"),
        shell("git rm app.py"),
        shell(f"apply_patch <<'EOF'\n{PATCH}\nEOF"),
        (ToolCall("apply_patch", PATCH), ToolResult()),
        (ToolCall("write_file", {"path": "app.py", "content": ""}), ToolResult()),
        (ToolCall("shell", {"command": ["bash", "-lc", "tee app.py"]}), ToolResult()),
    ],
)
def test_a_change_after_the_last_check_blocks(change):
    assert "app.py" in decision("verified", shell("pytest"), change).reason


@pytest.mark.parametrize(
    "harmless",
    [
        shell("git add -A && git commit -m 'a > b' && git push 2>&1"),
        shell("ls > /tmp/list 2>/dev/null"),
        shell("sed -n 1,5p app.py"),
        (EDIT[0], ToolResult("not found", error=True)),
        (ToolCall("Write", {"file_path": "README.md"}), ToolResult()),
        (ToolCall("create_issue", {"title": "Later"}), ToolResult()),
        todos("completed"),
        shell("make e2e-test", "The user doesn't want to proceed with this tool use.", error=True),
    ],
)
def test_what_changes_no_code_needs_no_check(harmless):
    assert not decision("verified", EDIT, shell("pytest"), harmless).block


def test_the_last_check_must_have_passed():
    failed = shell("pytest", "1 failed", error=True)
    assert "failed: `pytest`" in decision("verified", shell("pytest"), failed).reason
    assert not decision("verified", failed, shell("pytest")).block


def test_after_a_pipe_the_output_tells_whether_it_passed():
    assert decision("verified", shell("pytest | tail -1", "2 failed, 9 passed")).block
    assert not decision("verified", shell("pytest | tail -1", "0 failed, 9 passed")).block
    assert not decision("verified", shell("pytest | grep FAIL", "", error=True)).block


def test_misuse_is_named():
    with pytest.raises(ValueError, match="todos or verified"):
        Rule("tidy")
    hook = GoalHook("Fixed", Rule("todos"))
    assert hook.on_stop("plain text").unjudged and "Turn" in hook.failure.detail
