import gzip
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.agent_logs import json_lines, says, session, todo, tool, user

from harness.cli import cli
from harness.scenarios.loading.loader import load_suite

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

OUT = Path("out.yaml")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(log, *args):
    if log is not None:
        Path("log.jsonl").write_text(log if isinstance(log, str) else json_lines(log))
    return CliRunner().invoke(cli, ["import", "log.jsonl", "--out", str(OUT), *args])


def scenarios():
    return [each.scenario for each in load_suite([OUT])]


def test_a_log_that_is_still_being_written():
    result = run(json_lines(session(">. c x> c xx")) + '{"type": "assis')
    assert result.stdout.splitlines() == [
        "Wrote 1 scenario to out.yaml, 1 with task labels.",
        "Can be scored:",
        "  1 with a kind, to score routing",
        "  1 with task labels, to score timing",
        "Next: harness run out.yaml",
    ]
    assert "1 unreadable line skipped, starting at line 12" in result.stderr
    [scenario] = scenarios()
    assert "agent's own" in scenario.labels
    assert [event.task for event in scenario.trace] == [1, 2]


def test_ids_survive_growth_and_copies_are_dropped():
    log = session(">. c x> c xx")
    run(log)
    [before] = scenarios()
    Path("logs/deep").mkdir(parents=True)
    Path("logs/deep/resumed.jsonl").write_text(json_lines(log + session("> c x")))
    Path("logs/settings.json").write_text('{"theme": "dark"}')
    result = run(None, "logs", "--force")
    assert [s.id == before.id for s in scenarios()] == [True, False]
    assert "1 left out: the same as" in result.stderr
    assert "settings.json: skipped" in result.stderr


def test_files_are_overwritten_only_on_request_and_logs_never():
    OUT.write_text("mine")
    refused = run(session("c"))
    assert (refused.exit_code, OUT.read_text()) == (2, "mine")
    assert "--force" in refused.stderr
    assert "is one of the logs" in run(None, "--force", "--out", "log.jsonl").stderr
    assert run(None, "--force").exit_code == 0


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (None, "cannot be read"),
        ("", "is empty"),
        ("plain words", "not valid JSON"),
        ('{"a": 1}', "no messages in a known format"),
        (json_lines(user("Hello")), "called no tool"),
    ],
)
def test_bad_input_names_its_cause_and_loses_nothing(log, cause):
    OUT.write_text("mine")
    result = run(log, "--force")
    assert (result.exit_code, OUT.read_text()) == (2, "mine")
    assert cause in result.stderr


def test_secrets_go_from_every_field_unless_asked():
    text = "ghp_" + "Zq7" * 12 + " zoe@corp.io /home/zoe/x"
    log = user(text) + says(text) + user(text) + todo(">", [text]) + says(text)
    log += tool(result=text, env={text: [text], "password": "Zq7"}) + todo("x", [text])
    run(log)
    assert not any(word in OUT.read_text() for word in ("Zq7", "zoe"))
    run(None, "--force", "--no-scrub")
    assert scenarios()[-1].plan == [text]


def test_a_secret_across_the_cut_is_replaced_whole():
    run(user("Go") + tool(result="x" * 89 + " ghp_" + "Zq7" * 12 + " y" * 900), "--clip", "100")
    assert scenarios()[0].trace[0].result == "x" * 89 + " [secret] y…"


def test_odd_values_still_load():
    deep = "end"
    for _ in range(200):
        deep = [deep]
    odd = {chr(0xD800): float("nan"), chr(0xD801): 1e300, "": None, "<<": {"a": 1}}
    run(tool(" ", "\0\ud800\x1b", deep=deep, odd=odd, many=list(range(50_000))))
    assert scenarios()[0].trace[0].result == "\0\ufffd\x1b"
    assert OUT.stat().st_size < 10_000


def test_importing_again_adds_new_work_and_keeps_corrections():
    log = user("One") + tool() + user("Two") + tool() + user("Three") + tool()
    run(log)
    one, _, three = OUT.read_text().split("- id: ")[1:]
    one = one.replace("kind: autonomous_goal", "kind: question  # I checked")
    mine = "version: 1\n# Ours.\nscenarios:\n- id: " + one + "\n# About three.\n- id: " + three
    OUT.write_text(mine + "x-owner: me\n")
    result = run(log + user("Four") + tool())
    assert "1 added, 1 already there, 1 kept as you edited and 1 left out" in result.stdout
    assert OUT.read_text().startswith(mine)
    assert OUT.read_text().endswith("x-owner: me\n")
    assert [s.request for s in scenarios()] == ["One", "Three", "Four"]
    before = OUT.read_text()
    assert "0 added" in run(None).stdout
    assert OUT.read_text() == before


@pytest.mark.parametrize("edited", [False, True])
def test_work_that_has_gone_on_since_is_updated_unless_it_was_corrected(edited):
    log = session(">. c x>")
    run(log)
    if edited:
        OUT.write_text(OUT.read_text().replace("task: 1", "task: 2"))
    for _ in range(2):
        run(log + tool() + todo("xx"))
        [scenario] = scenarios()
        assert [event.task for event in scenario.trace] == ([2] if edited else [1, 2])


def test_another_run_saved_under_the_same_name_is_added():
    run(user("Go") + tool("Read"))
    run(user("Go") + tool("Write"))
    assert [s.trace[0].tool for s in scenarios()] == ["Read", "Write"]


@pytest.mark.parametrize("ending", ["", "\n", "\n# The end.\n"])
def test_a_file_written_by_hand_is_added_to_in_its_own_indent(ending):
    OUT.write_text(f"scenarios:\n    - request: Hi\n      id: mine{ending}")
    run(user("Two\n\nlines\u2028here") + tool(result="# not a comment\n\n"))
    assert "1 updated" in run(user("Two\n\nlines\u2028here") + tool() + tool()).stdout
    assert [s.request for s in scenarios()] == ["Hi", "Two\n\nlines\u2028here"]


def test_a_full_file_goes_on_in_the_next(monkeypatch):
    for module in ("scenarios.writer", "importing.merging", "importing.file_parts"):
        monkeypatch.setattr(f"harness.{module}.MAX_FILE_BYTES", 2000)
    log = []
    for size in (6, 6):
        for _ in range(size):
            log += user(f"Request {len(log)}") + tool()
        assert run(log).exit_code == 0
    files = sorted(Path().glob("out*.yaml"))
    assert (len(load_suite(files)), len(files) > 2) == (12, True)
    assert "0 added and 12 already there" in run(None).stdout


def test_a_reference_plan_is_made_on_request():
    run(session(">. c x> c xx"))
    assert not scenarios()[0].expect.steps
    run(None, "--reference-plans")
    assert scenarios()[0].expect.steps == ["Find the leak", "Patch the pool"]
    assert "steps: the agent's own todo list" in scenarios()[0].labels


def test_every_file_in_a_folder_gets_a_word():
    Path("logs").mkdir()
    log = json_lines(user("Réparer") + tool()).replace("\\u00e9", "é")
    files = {
        "a.jsonl.zst": zstd.compress(json_lines(user("Zstd") + tool()).encode()),
        "b.jsonl.gz": gzip.compress(json_lines(user("Gzip") + tool()).encode()),
        "cut.jsonl.zst": zstd.compress(log.encode())[:-9],
        "notes.md": b"# Notes",
        "talk.jsonl": json_lines(user("Hi") + says("Hello")).encode(),
        "windows.jsonl": log.encode("cp1252"),
    }
    for name, content in files.items():
        Path("logs", name).write_bytes(content)
    result = run(user("Plain") + tool(), "logs")
    assert [s.request for s in scenarios()] == ["Plain", "Zstd", "Gzip"]
    assert all(name in result.stderr for name in files)
    assert "cut.jsonl.zst: cannot be unpacked" in result.stderr


def test_a_log_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("harness.logs.files.MAX_UNPACKED", 2**20)
    Path("log.jsonl").write_bytes(zstd.compress(b"\n" * 2**21))
    assert "unpacks to more than 1 MiB" in run(None).stderr


def test_a_windows_log_is_refused_until_its_encoding_is_named():
    log = json_lines(says("Hi") + user("Réparer") + tool()).replace("\\u00e9", "é")
    Path("log.jsonl").write_bytes(log.encode("cp1252"))
    refused = run(None)
    assert (refused.exit_code, OUT.exists()) == (2, False)
    assert "log.jsonl:2: byte 0xE9" in refused.stderr
    assert "--encoding cp1252" in refused.stderr
    run(None, "--encoding", "cp1252")
    assert scenarios()[0].request == "Réparer"


def test_a_log_may_end_in_half_a_character():
    Path("log.jsonl").write_bytes(json_lines(user("Go") + tool()).encode() + b'{"a": "\xc3')
    assert "1 unreadable line" in run(None).stderr


READER = """
def read(path):
    if path.suffix == ".log":
        for line in path.read_text().splitlines():
            who, _, text = line.partition(": ")
            call = {"function": {"name": "shell", "arguments": {"command": text}}}
            yield {
                "ASK": {"role": "user", "content": text},
                "RUN": {"role": "assistant", "tool_calls": [call]},
                "OUT": {"role": "tool", "content": text},
            }[who]
"""


def test_a_reader_of_ones_own(monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    Path("own_reader.py").write_text(READER)
    Path("a.log").write_text("ASK: Free some space\nRUN: df\nOUT: 99%")
    run(user("Built in") + tool(), "a.log", "--reader", "own_reader:read")
    assert [(s.request, s.trace[0].result) for s in scenarios()] == [
        ("Built in", "ok"),
        ("Free some space", "99%"),
    ]
    Path("a.log").write_text("HUH: what")
    failed = run(None, "a.log", "--reader", "own_reader:read")
    assert "a.log: your reader failed: KeyError" in failed.stderr
