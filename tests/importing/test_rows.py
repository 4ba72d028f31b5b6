import csv
import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.agent_logs import imported

from harness.cli import cli
from harness.scenarios.loading.loader import load_suite

CLEAN = (
    "id,request,kind,steps,tags\n"
    '007,"Free the disk, now",autonomous_goal,"Find big files\nRemove them","ops, disk"\n'
    '2,"Is ""é"" a letter?",question or statement,,\n'
)
ROWS = [
    {
        "id": "007",
        "request": "Free the disk, now",
        "kind": "goal",
        "steps": ["Find big files", "Remove them"],
        "tags": ["ops", "disk"],
    },
    {"id": 2, "prompt": 'Is "é" a letter?', "kind": ["question", "statement"], "steps": None},
]
SAVED = {
    "clean": CLEAN,
    "excel": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "europe": (
        "sep=;\nOur requests;;;;;\n;;;;;\n ID ;User Request;Expected kind;Steps;Tags;\n"
        "007;Free the disk, now; Goal ;1. Find big files 2. Remove them;ops|disk;\n;;;;;\n"
        '2;"Is ""é"" a letter?";Question/Statement;N/A\n'
    ),
    "unicode text": (
        "Request\tId\tKind\tSteps\tTags\tOwner\n"
        "Free the disk, now\t007\tAutonomous goal\tFind big files; Remove them\tops,disk\tme\n"
        'Is "é" a letter?\t2\tquestion, statement\t\t\t\n'
    ).encode("utf-16"),
    "pandas": (
        ",id,request,kind,steps,tags\n"
        '0,007,"Free the disk, now",goal,'
        "\"['Find big files', 'Remove them']\",\"['ops', 'disk']\"\n"
        '1,2,"Is ""é"" a letter?","[\'question\', \'statement\']",[],[]\n'
    ),
    "json lines": "\n".join(map(json.dumps, ROWS)),
    "json": json.dumps(ROWS, indent=1),
}


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(table):
    Path("requests.csv").write_bytes(table.encode() if isinstance(table, str) else table)
    return CliRunner().invoke(cli, ["import", "requests.csv"])


def scenarios():
    return [each.scenario for each in load_suite([Path("requests.yaml")])]


@pytest.mark.parametrize("saved", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(saved):
    assert run(SAVED[saved]).stdout.endswith("Next: harness run requests.yaml\n")
    assert [(s.id, s.request, s.expect.kind, s.expect.steps, s.tags) for s in scenarios()] == [
        (
            "007",
            "Free the disk, now",
            ["autonomous_goal"],
            ["Find big files", "Remove them"],
            ["ops", "disk"],
        ),
        ("2", 'Is "é" a letter?', ["question", "statement"], [], []),
    ]


def test_a_plain_list_keeps_its_punctuation():
    result = run('request\nHi, there; you\n"Stop" means what?\n"Quoted, by Excel"\nnone\n')
    assert [s.request for s in scenarios()] == [
        "Hi, there; you",
        '"Stop" means what?',
        "Quoted, by Excel",
        "none",
    ]
    assert "4 because the row has no kind, intent or steps" in result.stdout


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('request,kind\n"A\nB",goal\nC,chore\n', 'requests.csv:4: kind is "chore"'),
        ("request,kind\n,goal\n", "requests.csv:2: the request is empty"),
        ("request,kind\nHi, there,goal\n", "requests.csv:2: the row has more cells"),
        ('request,kind\n"Hi,goal\nBye,goal\n', "requests.csv:2: a quotation mark"),
        ("id,request\n1,A\n1,B\n", 'requests.csv:3: an earlier row has the id "1"'),
        ("request,kind\nA,goal\nA,question\n", "an earlier row has this request"),
        ("request,kind,kind\nA,goal,question\n", 'two columns are named "kind"'),
        ("Job,Sort\nIs it up?,question\nHi,statement\n", 'a column named "request"'),
        ("request,kind\n", "a header and no rows"),
        ('{"request": "A"}\n{"id": "b", "kind": "goal"}', "requests.csv:2: the request is empty"),
        ("Free the disk,goal\n", 'a column named "request"'),
        ("request\nRéparer\n".encode("cp1252"), "--encoding cp1252"),
    ],
)
def test_a_faulty_table_names_the_place_and_writes_nothing(table, message):
    result = run(table)
    assert (result.exit_code, Path("requests.yaml").exists()) == (2, False)
    assert message in result.stderr


def test_a_changed_cell_reaches_the_scenario():
    run("request,kind\nHi,question\n")
    assert "1 updated" in run("request,kind\nHi,statement\n").stdout
    assert [s.expect.kind for s in scenarios()] == [["statement"]]


def test_ids_and_tags_are_scrubbed_and_the_rows_stay_apart():
    done = run(
        "id,request,kind,tags\n"
        'one@corp.test,Fix the build,goal,"lead@corp.test, ci"\n'
        "two@corp.test,Fix the build,goal,password=k9Xq2vTz7\n"
    )
    assert done.exit_code == 0
    written = Path("requests.yaml").read_text()
    assert "corp.test" not in written and "k9Xq2vTz7" not in written
    assert [s.tags for s in scenarios()] == [["user@example.com", "ci"], ["password=[secret]"]]


def table_of(*rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "cell",
    [
        '{"question": "Fix the disk"}',
        "{'userQuery': 'Fix the disk', 'limit': 3}",
        '{"inputs": {"input": "Fix the disk"}}',
        '{"ticket": "Fix the disk", "user": "u1"}',
        '{"args": ["Fix the disk"], "kwargs": {}}',
        '["Fix the disk"]',
        '{"question":\xa0"Fix the disk"}',
        json.dumps('{"text": "Fix the disk"}'),
    ],
)
def test_a_request_is_taken_out_of_its_json(tmp_path, cell):
    [scenario], _ = imported(tmp_path, table_of(("input", "kind"), (cell, "goal")), "a.csv")
    assert scenario["request"] == "Fix the disk"


def test_a_wrapped_request_in_json_lines_keeps_its_label_and_context(tmp_path):
    row = {"input": {"question": "Why?", "context": "It is full."}, "kind": "question"}
    [scenario], _ = imported(tmp_path, [row])
    assert (scenario["request"], scenario["context"]) == ("Why?", "It is full.")
    assert scenario["expect"] == {"kind": "question"}


def test_a_cell_of_messages_keeps_the_earlier_ones_as_history(tmp_path):
    earlier = [
        {"role": "user", "content": "Disk full?"},
        {"role": "assistant", "content": "Clean?"},
    ]
    cell = json.dumps({"messages": [*earlier, {"role": "user", "content": "Yes"}]})
    [scenario], _ = imported(tmp_path, table_of(("input", "kind"), (cell, "goal")), "a.csv")
    assert (scenario["request"], scenario["history"]) == ("Yes", earlier)


def test_a_very_long_cell_is_one_cell(tmp_path):
    rows = ("request", "kind"), ("Read this, " * 120_000, "goal"), ("Thanks", "statement")
    long, short = imported(tmp_path, table_of(*rows), "a.csv")[0]
    assert (long["expect"], short["request"]) == ({"kind": "autonomous_goal"}, "Thanks")


@pytest.mark.parametrize(
    "text",
    [
        "calls:\n- request:\n    uri: /a\n",
        "request:\n  method: GET\n",
        "# Notes\n\n## Question\nWhy?\n",
        "Dear team,\nmessage\nBye\n",
        "def view(\n    request,\n    pk,\n):\n",
    ],
)
def test_a_text_that_only_mentions_a_request_is_no_table(tmp_path, text):
    assert imported(tmp_path, text, "a.txt")[0] == []
    assert imported(tmp_path, "request\nFix the disk\n", "a.txt")[0][0]["request"] == "Fix the disk"
