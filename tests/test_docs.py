"""The docs' Python examples run, and their links lead somewhere."""

import re
from pathlib import Path

import pytest
from support.command import harness as command
from support.suite import write_suite

import harness

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_examples(page):
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL):
        exec(code, names)
    return names


def test_the_library_page_ends_on_a_scenario_that_scores(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples("docs/library.md")
    assert "timing" in harness.run("scenarios").cases[0].scores


def test_the_results_and_metrics_pages_work_on_a_suite(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_suite(tmp_path / "scenarios/suite.yaml")
    assert run_examples("docs/results.md")["results"].summary
    metric = run_examples("docs/metrics.md")["BRIEF"]
    assert harness.run("scenarios", own_metrics=[metric], metrics="brief").summary[0].mean == 1


def test_every_public_name_exists_and_is_documented():
    text = "".join(page.read_text() for page in PAGES if page.name != "CHANGELOG.md")
    assert all(getattr(harness, name) and name in text for name in harness.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, link


def test_the_readme_has_the_scores_that_the_shipped_recordings_give():
    results = harness.run(config=ROOT / "harness.toml")
    assert results.complete
    section = (ROOT / "README.md").read_text().split("## Leaderboard")[1].split("\n\n")[1]
    head, _, *lines = [
        re.split(r" ?\| ?", line.replace("`", ""))[1:-1] for line in section.split("\n")
    ]
    printed = {
        (line[0], metric): figure
        for line in lines
        for metric, figure in zip(head[1:], line[1:], strict=True)
        if figure and line[0] in results.backends
    }
    shown = [row for row in results.summary if row.metric in head]
    assert printed == {(row.backend, row.metric): f"{row.mean:.2f}" for row in shown}


def test_the_training_page_has_the_scores_that_the_shipped_recordings_give():
    page = (ROOT / "docs/training.md").read_text()
    printed = dict(re.findall(r"^\| `(smollm[^`]+)`[^|]*\| \**([\d.]+)", page, re.MULTILINE))
    results = harness.run(
        config=ROOT / "harness.toml", backends=list(printed), metrics="kind_model", shard="1/5"
    )
    assert results.complete and "smollm2-360m-tuned" in printed
    assert printed == {row.backend: f"{row.mean:.2f}" for row in results.summary}


def test_the_sdk_control_still_replays_and_agrees():
    results = harness.run(config=ROOT / "benchmarks/sdk_control.toml", tags="smoke")
    replies = {
        tuple(e.reply for case in results.cases if case.backend == name for e in case.exchanges)
        for name in results.backends
    }
    assert results.complete and len(results.backends) == 3
    assert [len(each) for each in replies] == [43]


def test_the_tutorial_goes_from_a_world_to_a_red_build(pytester, monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    page = (ROOT / "docs/tutorial.md").read_text()
    Path("scenarios").mkdir()
    for _, block in re.findall(r"```(\w*)\n(.*?)```", page, re.DOTALL):
        if block.startswith("# "):
            with Path(block.split()[1]).open("a") as file:
                file.write(block)
        elif block.startswith("harness "):
            assert command(*block.split()[1:]).exit_code == 0, block
        elif block == "pytest\n":
            pytester.runpytest_subprocess().assert_outcomes(passed=2)
    old, new = re.search(r"replace `(.+?)` with `(.+?)`", page).groups()
    Path("mine.py").write_text(Path("mine.py").read_text().replace(old, new))
    red = pytester.runpytest_subprocess()
    red.assert_outcomes(passed=1, failed=1)
    assert block.strip() in red.outlines
