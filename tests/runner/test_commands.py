import json
import shlex
from pathlib import Path

from support.command import harness
from support.server import plain_answer
from support.suite import scenarios, write_suite


def test_run_prints_a_leaderboard_and_writes_the_report(suite):
    result = harness("run", suite, "--out", "out")
    assert result.exit_code == 0 and "(every 2 calls)" in result.stdout
    written = json.loads(Path("out/results.json").read_text())
    assert set(written["summary"][0]) == {
        *("backend", "metric", "mean", "low", "high", "n", "failed", "missing")
    }
    assert Path("out/index.html").exists()


def test_a_bad_file_stops_the_run_before_any_call(suite, server):
    Path("scenarios/z.yaml").write_text("scenarios:\n  - id: x\n    requets: hi\n")
    result = harness("run", "scenarios", "-b", server.spec(), "--record", "all")
    assert (result.exit_code, server.requests) == (2, [])
    assert "scenarios/z.yaml:3" in result.stderr


def test_an_unwritable_output_stops_the_run_before_any_call(suite, server):
    result = harness("run", suite, "-b", server.spec(), "--record", "all", "--out", suite / "x")
    assert (result.exit_code, server.requests) == (2, [])


def test_the_command_that_a_miss_suggests_records_it(suite, server):
    missed = harness("run", "scenarios", "-b", server.spec(), "-k", "leak")
    assert missed.exit_code == 3 and missed.stdout.startswith("INCOMPLETE")
    command = next(line for line in missed.stderr.splitlines() if line.startswith("Record it: "))
    assert harness(*shlex.split(command)[3:]).exit_code == 0
    assert harness("run", "scenarios", "-b", server.spec(), "-k", "leak").exit_code == 0
    assert len(server.requests) == 1


def test_control_characters_in_an_id_never_reach_the_terminal(suite):
    write_suite(suite, {"x": scenarios()["leak"] | {"id": "a\x1b]0;b\x07"}})
    result = harness("run", suite, "-b", "ollama:absent")
    assert "\x1b" not in result.output and "\x07" not in result.output


def test_a_judge_that_approves_everything_shows_itself(suite, server):
    flags = ["--judge", server.spec(), "--check-judge", "--record", "missing", "--out", "out"]
    assert "0 of 1" in harness("run", suite, *flags).stdout
    checks = json.loads(Path("out/results.json").read_text())["judge_check"]
    assert len(checks) >= 8 and not any(check["wins"] for check in checks)

    def strict(seen):
        fair = "1. Find the cause\n2. Fix the cause\n3. Confirm that it works\n"
        return str(fair in seen.user) if seen.purpose == "judge" else plain_answer(seen)

    server.answer = strict
    assert "0 of 1" not in harness("run", suite, *flags, "--record", "all").stdout


def test_plan_shows_the_route_and_the_plan(suite, server):
    assert "kind: question" in harness("plan", "what is a monad?").stdout
    shown = harness("plan", "Fix the call_log", "-b", server.spec()).stdout
    assert "plan from: llm" in shown and "task 1/3: Find the cause" in shown


def test_plan_never_passes_the_fallback_off_as_the_model(suite, server):
    server.answer = lambda seen: ""
    result = harness("plan", "Fix the call_log", "-b", server.spec())
    assert "plan from: fallback" in result.stdout and "empty" in result.stderr


def configure(server):
    Path("harness.toml").write_text(
        f'[backends.stub]\nprovider = "ollama"\nmodel = "m"\nurl = "{server.url}"\n'
    )


def test_status_counts_the_calls_that_a_recording_makes(suite, server):
    configure(server)
    before = harness("cassettes", "status")
    harness("run", "--record", "missing")
    assert before.exit_code == 3 and f"about {len(server.requests)} calls" in before.stdout
    after = harness("cassettes", "status")
    assert after.exit_code == 0 and f"{len(server.requests)} used, 0 stale" in after.stdout


def test_prune_removes_only_what_the_whole_suite_has_outgrown(suite, server):
    configure(server)
    harness("run", "--record", "missing", "--repeat", 2)
    changed = scenarios()
    changed["leak"]["request"] = "The roof drips. Sort it out."
    write_suite(suite, changed)
    assert harness("cassettes", "prune").exit_code == 3
    harness("run", "--record", "missing")
    assert harness("cassettes", "prune", suite).exit_code == 2
    assert "would remove 1," in harness("cassettes", "prune", "--dry-run").stdout
    assert "removed 1," in harness("cassettes", "prune").stdout
    assert "removed 0," in harness("cassettes", "prune").stdout
    assert harness("run").exit_code == harness("run", "--repeat", 2, "-k", "trace").exit_code == 0


def test_the_note_goes_with_the_configured_suite_alone(suite):
    Path("harness.toml").write_text('note = "Labels <b>unchecked</b>."')
    assert "Labels <b>unchecked</b>." in harness("run").stdout
    assert "Labels &lt;b&gt;unchecked" in Path("reports/latest/index.html").read_text()
    assert "unchecked" not in harness("run", write_suite(Path("elsewhere.yaml"))).stdout


def test_a_recording_is_estimated_capped_and_priced_in_the_terminal(suite, server):
    Path("harness.toml").write_text(
        f'[backends.m]\nprovider = "openai"\nmodel = "m"\nurl = "{server.base_url()}"\n'
        "input_price = 1000\noutput_price = 1000\n"
    )
    capped = harness("run", "--record", "missing", "--max-cost", "0")
    assert (capped.exit_code, server.requests) == (3, [])
    assert "$" in capped.stderr.splitlines()[0] and "--max-cost" in capped.stderr
    paid = harness("run", "--record", "missing", "--max-cost", "1000")
    total = json.loads(Path("reports/latest/results.json").read_text())["run"]["live_cost"]
    assert paid.exit_code == 0 and f"recording cost ${total:.2f}" in paid.stdout
    replayed = harness("run", "-b", "m", "-b", "offline").stdout
    assert f"${total:.2f}" in replayed and "recording cost" not in replayed
    assert replayed.startswith("What to use")
    assert harness("run", "--max-cost", "nan").exit_code == 2
