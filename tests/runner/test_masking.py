"""A secret in a scenario or a reply reaches nothing that a run or an export writes."""

import base64
import json
import re
import zlib
from pathlib import Path

import pytest
from support.command import harness
from support.server import StubServer, plain_answer
from support.suite import scenarios, write_suite

from harness.gate.baseline import Baseline
from harness.results import Results
from harness.scenarios.loading.loader import load_suite

SECRET = "Zq8vK2mX" + "w9Lp4Rt7"
FROM_THE_MODEL = "ghp_" + "Zq7" * 12
STEP = f"Try {SECRET} on the server"


def echoing(seen):
    tasks = json.dumps({"tasks": ["Find the cause", STEP, f"Push with {FROM_THE_MODEL}"]})
    return tasks if seen.purpose == "plan" else plain_answer(seen)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chosen = scenarios()
    chosen["leak"]["request"] += f" Use DB_PASSWORD={SECRET}"
    chosen["leak"]["expect"]["steps"][1] = STEP
    chosen["trace"]["trace"][0] |= {"args": {"api_key": SECRET}, "result": f"Sent {SECRET}"}
    write_suite(Path("scenarios/all.yaml"), chosen)
    with StubServer(echoing) as server:
        yield lambda *more: harness(
            "run", "scenarios", "-b", server.spec(), "--record", "missing", *more
        )


def leaks(folder):
    """The files that hold a part of either secret, also within a page's packed data."""

    def text(path):
        packed = re.findall(r">\s*(eF?[A-Za-z0-9+/=]{200,})\s*<", plain := path.read_text())
        assert packed or path.suffix != ".html"
        return plain + "".join(zlib.decompress(base64.b64decode(each)).decode() for each in packed)

    parts = (SECRET[:8].lower(), SECRET[8:].lower(), FROM_THE_MODEL[:13].lower())
    files = sorted(Path(folder).rglob("*.*"))
    assert files
    return [path.name for path in files if any(part in text(path).lower() for part in parts)]


def test_nothing_that_is_written_holds_the_secret(run):
    done = run("--out", "out", "--junit", "out/j.xml", "--csv", "out/s.csv")
    assert done.exit_code == 0 and "masks secrets in 2 scenarios" in done.stderr
    harness("label", "page", "scenarios", "--out", "out/labels")
    export = ("export", "sft", "out", "--labels", "scenarios", "--held-out", "99/99")
    assert harness(*export, "--out", "out/sft.jsonl").exit_code == 0
    assert "DB_PASSWORD=[secret]" in Path("out/sft.jsonl").read_text()
    assert leaks("out") == []


def test_scores_hashes_and_fingerprints_are_those_of_the_unmasked_run(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("harness.runner.session.masked", lambda results, known: results)
        run("--out", "plain")
    assert leaks("plain") == ["index.html", "results.json"]
    run("--out", "masked")
    plain, masked = Results.load("plain"), Results.load("masked")
    assert (masked.summary, Baseline.of(masked)) == (plain.summary, Baseline.of(plain))

    harness("report", "plain", "--out", "again")
    harness("compare", "plain", "plain", "--out", "again/compared.html")
    assert leaks("again") == []


def test_a_correction_from_the_page_keeps_the_text_behind_the_mask(run):
    run("--out", "out")
    shown = Results.load("out").scenarios["leak"]
    steps = [*shown.scenario.expect.steps[:2], "Check it"]
    assert "[secret]" in steps[1]
    correction = {"scenario": "leak", "hash": shown.hash, "steps": steps}
    Path("c.json").write_text(json.dumps({"corrections": [correction]}))
    assert harness("label", "apply", "c.json", "scenarios").exit_code == 0
    [leak] = [
        each.scenario for each in load_suite([Path("scenarios")]) if each.scenario.id == "leak"
    ]
    assert leak.expect.steps == ["Find the cause", STEP, "Check it"]
