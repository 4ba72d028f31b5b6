"""Importing into a file that an earlier import wrote."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.agent_logs import json_lines, says, session, todo, tool, user

from harness.cli import cli
from harness.importing.file_parts import FilePart
from harness.scenarios.loading.loader import load_suite

OUT = Path("out.yaml")
JANUARY = "id,request,kind\n1,Fix the disk,goal\n2,What is an inode?,question\n"
FEBRUARY = "id,request,kind\n1,Renew the certificate,goal\n2,Thanks a lot,statement\n"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(name, log, *args):
    Path(name).write_text(log if isinstance(log, str) else json_lines(log))
    return CliRunner().invoke(
        cli, ["import", name, "--out", str(OUT), *args], catch_exceptions=False
    )


def scenarios():
    return [each.scenario for each in load_suite([OUT])]


def in_session(log, name="s"):
    return [line | {"sessionId": name} for line in log]


@pytest.mark.parametrize("second", ["february.csv", "january.csv"])
def test_rows_with_the_same_numbers_replace_no_other_request(second):
    run("january.csv", JANUARY)
    before = OUT.read_text()
    assert "2 added under a longer id" in run(second, FEBRUARY).stdout
    assert OUT.read_text().startswith(before)
    for name, table in (("january.csv", JANUARY), (second, FEBRUARY)):
        assert "2 already there" in run(name, table).stdout
    assert len(scenarios()) == 4


def test_two_such_tables_can_be_imported_together_and_then_apart():
    Path("january.csv").write_text(JANUARY)
    run("february.csv", FEBRUARY, "january.csv")
    assert "2 already there" in run("january.csv", JANUARY).stdout
    assert len(scenarios()) == 4


def test_a_row_is_added_though_its_number_is_on_a_scenario_written_or_removed_by_hand():
    run("january.csv", JANUARY)
    OUT.write_text("scenarios:\n- {id: '2', request: Mine}\n")
    run("february.csv", FEBRUARY)
    assert [s.request for s in scenarios()] == ["Mine", "Renew the certificate", "Thanks a lot"]


def test_a_corrected_row_is_updated_and_a_dropped_column_takes_nothing_away():
    run("a.csv", "id,request,kind,steps\n1,Fix the dsik,question,Look; Free\n")
    run("a.csv", "id,request,kind\n1,Fix the disk,goal\n")
    [scenario] = scenarios()
    assert (scenario.id, scenario.request) == ("1", "Fix the disk")
    assert (scenario.expect.kind, scenario.expect.steps) == (["autonomous_goal"], ["Look", "Free"])


def test_a_reference_plan_outlasts_an_import_without_the_flag():
    log = session(">. c x>")
    run("a.jsonl", log, "--reference-plans")
    for _ in range(2):
        run("a.jsonl", log + tool() + todo("xx"))
        [scenario] = scenarios()
        assert (len(scenario.trace), len(scenario.expect.steps)) == (2, 2)
        assert scenario.labels.count("steps: ") == 1


def test_a_task_label_or_an_outcome_is_never_taken_away():
    log = session(">. c x> c")
    run("a.jsonl", log)
    assert "1 kept" in run("a.jsonl", log + todo(">.") + todo(">", ["Patch the pool"])).stdout
    assert scenarios()[0].trace[0].task == 1

    asks = {"role": "assistant", "tool_calls": [{"function": {"name": "ls"}}]}
    messages = [{"role": "user", "content": "List it"}, asks]
    run("b.json", json.dumps({"messages": messages, "reward": 1}), "--force")
    run("b.json", json.dumps({"messages": messages}))
    assert [s.trace[-1].met for s in scenarios()] == [True]


@pytest.mark.parametrize("named", [False, True])
def test_a_scenario_keeps_its_id_and_group_as_its_log_grows_line_by_line(named):
    log = user("Fix the leak") + says("I'll plan it.") + session(">. c x> c xx c")[1:]
    log = in_session(log) if named else log
    log_with_tools = (in_session if named else list)(user("Look") + tool()) + log
    seen = set()
    for end in range(5, len(log_with_tools) + 1):
        run(f"{end if named else 'a'}.jsonl", log_with_tools[:end])
        _, scenario = scenarios()
        seen.add((scenario.id, scenario.group))
    assert (len(seen), [event.task for event in scenario.trace]) == (1, [1, 2, None])
    before = OUT.read_text()
    run("copy.jsonl", log_with_tools)
    run("older.jsonl", log_with_tools[: -6 if named else 5])
    assert OUT.read_text() == before


def test_a_conversations_scenarios_and_a_tasks_runs_share_a_group():
    talk = user("Go") + tool() + user("And again") + tool()
    Path("b.jsonl").write_text(json_lines(user("Go") + tool("Read")))
    runs = [
        {
            "messages": [
                {"role": "user", "content": "Add"},
                {"role": "assistant", "content": said},
            ],
            "reward": 1,
        }
        for said in ("Two", "Three")
    ]
    Path("c.jsonl").write_text(json_lines(runs))
    Path("d.csv").write_text("request,conversation_id\nHi,c7\nBye,c7\nAlone,\n")
    run("a.jsonl", talk, "b.jsonl", "c.jsonl", "d.csv")
    groups = [s.group for s in scenarios()]
    assert [groups.index(group) for group in groups] == [0, 0, 2, 3, 3, 5, 5, 7]


def test_the_ledger_is_as_private_as_its_file():
    OUT.touch(0o600)
    run("january.csv", JANUARY)
    assert {path.stat().st_mode & 0o777 for path in (OUT, Path(".out.yaml.imported"))} == {0o600}


def test_an_edit_made_during_an_import_is_not_overwritten(monkeypatch):
    run("january.csv", JANUARY)
    edited, append = OUT.read_text() + "# Mine.\n", FilePart.append
    monkeypatch.setattr(FilePart, "append", lambda *args: OUT.write_text(edited) and append(*args))
    assert "changed during the import" in run("february.csv", FEBRUARY).stderr
    assert OUT.read_text() == edited
