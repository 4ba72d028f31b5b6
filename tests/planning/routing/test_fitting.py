import importlib
import json
import sys
from pathlib import Path

import pytest
import yaml

from harness.planning.routing.kinds import Kind
from harness.planning.routing.router import route

pytest.importorskip("sklearn")
ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def benchmark_module(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    module = importlib.import_module("quality_routing")
    few = module.fit_router.written_examples()[::8]
    monkeypatch.setattr(module.fit_router, "written_examples", lambda *path: few)
    return module


@pytest.fixture
def data(tmp_path):
    """Nine orders, one of them labelled as a question, and three questions."""
    cases = [(f"delete the {n} quokkas", "autonomous_goal") for n in range(8)]
    cases += [("delete the rest", "question")]
    cases += [(f"who won the cup in 197{n}", "question") for n in range(3)]
    scenarios = [
        {"id": f"case-{n}", "request": text, "expect": {"kind": kind}}
        for n, (text, kind) in enumerate(cases)
    ]
    for name in ("kinds-chat.yaml", "kinds-public.yaml"):
        (tmp_path / name).write_text(yaml.safe_dump({"version": 1, "scenarios": scenarios}))
    return tmp_path


def test_the_benchmark_counts_what_the_router_gets_wrong(benchmark_module, data):
    table = {row[:2]: row[2:] for row in benchmark_module.rows(data)}
    whole = "kinds-chat.yaml, cross-validated"
    assert table["kind", whole] == ("0.917 (11/12)", "0.917 (11/12)", "0.667 (8/12)", "", "0.87")


def test_the_script_writes_usable_weights_and_no_text(benchmark_module, data, monkeypatch):
    out = data / "weights.json"
    monkeypatch.setattr(sys, "argv", ["fit_router.py", str(data), "--out", str(out)])
    importlib.import_module("fit_router").main()
    assert route("who sang it", weights=json.loads(out.read_text())).kind is Kind.QUESTION
    assert "quokkas" not in out.read_text()


def test_the_benchmark_counts_withheld_tools_on_other_repositories(benchmark_module, tmp_path):
    done = [{"role": "assistant", "content": "The fix is in."}]
    cases = [
        ("agent-swarm", "tools", "thanks"),
        ("other", "tools", "thanks"),
        ("other", "tools", "now deploy it"),
        ("other", "no-tools", "bye"),
    ]
    scenarios = [
        {"id": f"case-{n}", "tags": tags, "history": done, "request": text}
        | {"expect": {"kind": "statement"}}
        for n, (*tags, text) in enumerate(cases)
    ]
    path = tmp_path / "follow-ups.yaml"
    path.write_text(yaml.safe_dump({"version": 1, "scenarios": scenarios}))
    table = {row[0]: row[2:5] for row in benchmark_module.follow_up_rows(path)}
    assert table["tools withheld, needed"] == ("0.500 (1/2)", "0.667 (2/3)", "0.000 (0/2)")
    assert table["tools withheld, unused"][0] == "1.000 (1/1)"
    assert table["kind"] == ("0.667 (2/3)", "0.500 (2/4)", "0.667 (2/3)")
