import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness import GoalHook, ToolCall, ToolResult, Turn
from harness.planning.goals.rules import Rule

EDIT = ToolCall("Edit", {"file_path": "app.py", "new_string": "x"}), ToolResult()
PATCH = "*** Begin Patch\n*** Update File: app.py\n+x\n*** End Patch"
PIECES = ["pytest", "make", "npm run", "python", "bash -c", "find -exec", "git", "cd", "echo $?"]
PIECES += ["uv run", "head", "sed -i", "-k", "-m", "&&", "||", "$(", "<<", "''", *"|&;()>'\n"]


def shell(command, result="", error=False):
    return ToolCall("Bash", {"command": command}), ToolResult(result, error)


def decision(rules, *calls):
    turn = Turn("Fix it", goal=GoalHook("Fixed", [Rule(name) for name in rules.split()]))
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


def test_only_blocked_items_are_waiting_unless_other_work_is_left():
    assert decision("todos", todos("completed", "blocked")).waiting
    assert decision("todos", todos("pending", "blocked")).reason.endswith(":\n- Task 1")
    assert decision("todos verified", todos("blocked"), EDIT).block


def test_task_ids_that_start_again_begin_a_new_list():
    def created(subject):
        return ToolCall("TaskCreate", {"subject": subject}), ToolResult("Task #1 created")

    done = ToolCall("TaskUpdate", {"taskId": "1", "status": "completed"}), ToolResult()
    assert not decision("todos", created("Old"), created("New"), done).block
    assert decision("todos", created("Old"), done, created("New")).reason.endswith("- New")


def test_todos_reads_the_latest_list_that_was_accepted():
    assert not decision("todos").block
    assert not decision("todos", todos("pending"), todos("completed")).block
    assert decision("todos", todos("pending"), todos("completed", error=True)).block


@pytest.mark.parametrize(
    "command",
    [
        "pytest -q",
        "cd api && CI=1 uv run python -m pytest",
        "uv run --extra dev --with pytest-cov pytest -q",
        "docker compose -f dev.yml exec -T web pytest",
        "docker run --rm -v .:/app -w /app node:22 npm test",
        "conda run -n dev python -W error -m pytest",
        "poetry run coverage run -m pytest",
        "timeout 600 .venv/bin/python3.12 -m unittest",
        "yarn workspace web jest",
        "npx playwright test",
        "make -C api -j4 clean test",
        "mvn -q clean verify",
        "(cd api && go test ./...)",
        "set -euo pipefail\npytest | tee out.log\ngit status",
        "black --check .",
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
        "uv run --with pytest python app.py",
        "npx playwright install",
        "pre-commit install",
        "coverage report",
        "docker compose logs test",
        "make install-test-deps",
        "python generate_test_data.py",
        "ruff check --fix",
        "true || pytest",
        "echo $(pytest)",
        "! pytest",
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
        shell("sed -i s/a/b/ README.md && git checkout -b fix && gh pr create"),
        shell("find . -name '*.py' -exec grep -l x {} + | xargs wc -l"),
        shell("curl -s https://example.com | jq ."),
        (ToolCall("Task", {"subagent_type": "Explore"}), ToolResult()),
        (EDIT[0], ToolResult("not found", error=True)),
        (ToolCall("Write", {"file_path": "README.md"}), ToolResult()),
        (ToolCall("create_issue", {"title": "Later"}), ToolResult()),
        todos("completed"),
        shell("make e2e-test", "The user doesn't want to proceed with this tool use.", error=True),
    ],
)
def test_what_changes_no_code_needs_no_check(harmless):
    assert not decision("verified", EDIT, shell("pytest"), harmless).block


@pytest.mark.parametrize(
    "change",
    [
        shell("sed -i s/a/b/ app.py README.md"),
        shell("find src -exec sed -i s/a/b/ {} +"),
        shell("grep -rl old | xargs perl -pi -e s/old/new/"),
        shell('for f in *.py; do sed -i s/a/b/ "$f"; done'),
        shell("python3 - <<'EOF'\nopen('app.py', 'w')\nEOF"),
        shell("git stash"),
        shell("git -C api reset --hard"),
        shell("git checkout main"),
        shell("npx eslint --fix ."),
        shell("npm install left-pad"),
        shell("curl -so app.py https://example.com"),
        shell("./codemod", "Exit code 2", error=True),
        (ToolCall("Task", {"subagent_type": "general-purpose"}), ToolResult()),
        (ToolCall("python", {"code": "rewrite()"}), ToolResult()),
        (ToolCall("mcp__ide__replace_symbol", {"relative_path": "app.py"}), ToolResult()),
    ],
)
def test_what_is_not_known_to_be_harmless_may_have_changed_files(change):
    assert (
        "No test, build or check has passed" in decision("verified", shell("make"), change).reason
    )


@pytest.mark.parametrize(
    ("failed", "passed", "settled"),
    [
        ("pytest", "uv run python -m pytest -q --tb short -n 4", True),
        ("pytest", "pytest tests/", True),
        ("pytest tests/test_a.py::test_b -k slow", "pytest tests/test_a.py", True),
        ("go test ./api/auth -run TestLogin", "go test ./api/... -run TestLog", True),
        ("npm test", "npm run test", True),
        ("pytest", "ruff check .", False),
        ("ruff check .", "pytest", False),
        ("pytest", "pytest tests/test_a.py", False),
        ("pytest a.py b.py", "pytest a.py", False),
        ("pytest", "pytest -k 'not broken'", False),
        ("pytest", "pytest --deselect=a.py::broken", False),
        ("cargo test", "cargo test parser", False),
        ("npm run test:e2e", "npm run test:unit", False),
        ("cd api && npm test", "cd web && npm test", False),
    ],
)
def test_a_failure_stands_until_that_check_passes(failed, passed, settled):
    found = decision("verified", EDIT, shell(failed, "Exit code 1", error=True), shell(passed))
    assert found.block is not settled and (settled or "failed" in found.reason)


@pytest.mark.parametrize(
    ("command", "output", "passed"),
    [
        ("pytest 2>&1 | tail -1", "0 failed, 9 passed", True),
        ("go vet ./... && go test ./... | tail", "ok  \tapp\t0.1s", True),
        ("node --test | tail -8", "# pass 3\n# fail 0", True),
        ("npm run typecheck 2>&1 | head", "\n> app typecheck\n> tsc\n", True),
        ('pytest > out.log; echo "exit=$?"', "exit=0", True),
        ('pytest | tail -0; echo "${PIPESTATUS[0]}"', "0", True),
        ("tsc && echo fine; git status", "fine\nOn branch main", True),
        ("pytest; ruff check .", "9 passed\nAll checks passed!", True),
        ("pytest | tail -1", "2 failed, 9 passed", False),
        ("pytest | tail", "", False),
        ("pytest | tail", "bash: pytest: command not found", False),
        ("pytest | tail", "no tests ran in 0.01s", False),
        ("pytest || true", "ImportError while loading conftest", False),
        ('pytest > out.log; echo "exit=$?"', "exit=1", False),
        ('pytest | tail -0; echo "exit=$?"', "exit=0", False),
        ("pytest | tail -0 && echo fine", "fine", False),
        ("(cd api && pytest) | tail -0", "", False),
        ("bash -c 'pytest; echo done'", "done", False),
        ("./run_tests.sh", "1 failed, 9 passed", False),
        ("pytest | tail -1; ruff check .", "E   ImportError\nAll checks passed!", False),
        ("pytest a | tail -1; pytest b | tail -1", "9 passed\nE   ImportError", False),
        ("go test ./... | head -1", "ok  \tapp\t0.1s", False),
        ("go test ./... | grep ok", "ok  \tapp\t0.1s", False),
        ("timeout 5 tsc | tail", "", False),
        ("pytest", "Command was automatically cancelled because it exceeded the timeout", False),
        ("pytest", "Script completed\nOutput:\n", False),
        ("pytest", 'Script completed\nOutput:\n{"exit_code":0,"output":""}', True),
        ("pytest", "Process running with session ID 7\nOutput:\n", False),
        ("nohup pytest &", "", False),
    ],
)
def test_a_pass_needs_evidence_of_its_own(command, output, passed):
    assert decision("verified", EDIT, shell(command, output)).block is not passed


def test_a_test_with_no_clear_result_is_not_made_good_by_a_linter():
    unclear = shell("pytest | tail", "bash: pytest: command not found")
    assert decision("verified", EDIT, unclear, shell("ruff check")).block
    assert not decision("verified", EDIT, unclear, shell("make test")).block


def test_only_the_check_that_broke_a_chain_must_pass_again():
    chain = shell("ruff check && pytest", "All checks passed!\n1 failed", error=True)
    assert not decision("verified", chain, shell("pytest")).block
    pushed = shell("pytest && git push", "9 passed\nrejected", error=True)
    assert not decision("verified", EDIT, pushed).block


@pytest.mark.parametrize("code", [0, 1])
def test_a_started_test_is_followed_to_its_end(code):
    started = shell("pytest", "Process running with session ID 7\nOutput:\n")
    end = ToolResult(f"Process exited with code {code}\nOutput:\n")
    polled = ToolCall("write_stdin", {"session_id": 7}), end
    assert decision("verified", EDIT, started, polled).block == bool(code)
    assert decision("verified", started, EDIT, polled).block
    read = shell("tail out.log", "1 failed" if code else "9 passed")
    assert decision("verified", EDIT, shell("pytest > out.log &"), read).block == bool(code)


@given(st.lists(st.sampled_from(PIECES), max_size=10).map(" ".join))
def test_no_command_line_makes_a_failed_test_pass_or_breaks_the_rule(line):
    found = decision("verified", shell("tox", error=True), shell(line, "9 passed"))
    assert "`tox` failed" in found.reason


def test_misuse_is_named():
    with pytest.raises(ValueError, match="todos or verified"):
        Rule("tidy")
    hook = GoalHook("Fixed", Rule("todos"))
    assert hook.on_stop("plain text").unjudged and "Turn" in hook.failure.detail
