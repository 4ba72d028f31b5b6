import json
import re
import subprocess
import sys
import zlib
from base64 import b64decode
from pathlib import Path

import pytest

from harness.backends.prices import dollars
from harness.errors import HarnessError
from harness.report.figures import share
from harness.report.html import board, facts, render
from harness.report.output import write_report
from harness.report.standings import standings
from harness.results import JudgeCheck, Results, Run

SCREENSHOTS = Path(__file__).parents[3] / "scripts" / "screenshot_report.py"


def test_the_folder_gets_the_results_and_a_page_that_they_reproduce(recorded, tmp_path):
    write_report(recorded, tmp_path / "new")
    assert sorted(path.name for path in (tmp_path / "new").iterdir()) == [
        "index.html",
        "results.json",
    ]
    page = (tmp_path / "new" / "index.html").read_text("utf-8")
    assert page == render(Results.load(tmp_path / "new"))
    embedded = re.search(r'<script id="data"[^>]*>([^<]*)</script>', page)
    _, *scenarios = map(json.loads, zlib.decompress(b64decode(embedded[1])).splitlines())
    assert sum(len(each["records"]) for each in scenarios) == len(recorded.cases)


def test_a_folder_that_cannot_be_written_is_an_error_with_a_cure(recorded, tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(HarnessError, match="cannot be written"):
        write_report(recorded, tmp_path / "file")
    assert (tmp_path / "file").read_text() == "mine"


def test_a_run_with_no_cases_still_has_a_page():
    assert "Nothing was scored." in render(Results(run=Run(), summary=[], cases=[]))


def test_use_is_totalled_and_cost_needs_a_price(recorded):
    calls = sum(len(case.exchanges) for case in recorded.cases if case.backend == "eager")
    eager = facts.setup(recorded, "eager")
    assert eager[:5] == ("eager", "q4", "ollama", "on", "temperature 0")
    assert (eager.calls, eager.tokens) == (str(calls), f"{20 * calls} / {5 * calls}")
    assert (eager.cost, eager.concurrency) == (dollars(calls * 0.003), "1")
    assert facts.setup(recorded, "mute").cost == "unknown"
    assert facts.setup(recorded, "offline").model == "no model"


def test_every_built_in_reference_is_explained(recorded):
    table = standings(recorded)
    named = " ".join(names for names, _ in board.explained(table))
    references = [each for standing in table for each in (*standing.trivial, *standing.trackers)]
    assert "“best template”" in named
    assert [each.name for each in references if each.quoted not in named] == []


def test_the_judges_check_is_shown_and_its_gaps_make_the_run_incomplete(recorded):
    check = JudgeCheck(sort="reversed", wins=3, n=7, missing=1)
    page = render(recorded.model_copy(update={"judge_check": [check]}))
    assert "<td>3 of 7</td>" in page
    assert "This run is incomplete." in page
    assert "This run is incomplete." not in render(recorded)


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0.00"), (0.001, "<0.01"), (0.625, "0.63"), (0.996, ">0.99"), (1, "1.00")],
)
def test_only_a_true_zero_or_one_is_written_as_one(value, text):
    assert share(value) == text


def test_writing_a_report_loads_nothing_heavy(recorded, tmp_path):
    recorded.save(tmp_path / "results.json")
    code = (
        "import sys, pathlib, harness; from harness.report.output import write_report;"
        "out = pathlib.Path(sys.argv[1]); write_report(harness.Results.load(out), out);"
        "print([name for name in ('numpy', 'pandas', 'httpx') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True) == "[]\n"


def test_the_screenshot_script_writes_two_pictures(recorded, chromium, tmp_path):
    pytest.importorskip("playwright")
    write_report(recorded, tmp_path)
    subprocess.run([sys.executable, SCREENSHOTS, tmp_path, "--out", tmp_path], check=True)
    for name in ("report.png", "timeline.png"):
        assert (tmp_path / name).read_bytes().startswith(b"\x89PNG")
