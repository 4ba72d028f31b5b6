"""Reviewing a change and finding things, in Chromium."""

import json
import re
import shlex
from pathlib import Path

import pytest
from support.command import harness as command
from support.pages import go, listed, open_everything, press, reload

import harness
from harness.gate.baseline import Baseline
from harness.planning.routing.kinds import Stage
from harness.report.terminal import run_summary
from harness.results import Results
from harness.scoring.metrics.plan import PART_LABELS
from harness.scoring.metrics.timing import ON_TIME
from harness.scoring.summary import summarise

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TRACE = "#case?id=disk-trace"
PLAN = "#case?id=disk+plan%27s"


def case_of(results, backend, scenario):
    return next(c for c in results.cases if (c.backend, c.scenario) == (backend, scenario))


@pytest.fixture
def earlier(recorded):
    """`eager` tracked and planned better, under another policy, and routed one request worse."""
    old = recorded.model_copy(deep=True)
    old.backends["eager"].policy, old.backends["eager"].model = "streak", "keen"
    trace, plan = (case_of(old, "eager", name) for name in ("disk-trace", "disk plan's"))
    trace.shown, trace.verdicts = [1, 2, 2, 2, 3], [False, "waiting"]
    trace.scores["timing"] = 1.0
    plan.plan[0], plan.scores["plan"] = "Look for big folders", plan.scores["plan"] + 0.001
    case_of(old, "eager", "capital").scores["kind_model"] = 0.0
    return summarise(old)


def test_a_model_with_no_recordings_has_no_score_anywhere(visit, recorded):
    results = recorded.model_copy(deep=True)
    for case in (c for c in results.cases if c.backend == "mute"):
        case.exchanges, case.failed = [], {}
        lost = [key for key in case.scores if (key, case.scenario) != ("kind", "thanks")]
        case.missing = dict.fromkeys(lost, "No recording.")
        case.scores = {key: 1.0 for key in case.scores if key not in lost}
    page = visit(results=summarise(results))
    expect(page.locator(".board tr", has_text="mute")).not_to_contain_text(re.compile(r"\d\.\d"))
    go(page, "#breakdown")
    expect(page.locator(".confusion figure", has_text="mute")).to_have_text("Cmute? incomplete")
    expect(page.locator(".tags tbody td:last-child")).to_have_text(["? incomplete"] * 2)
    expect(page.locator(".plots .point", has_text="mute")).to_have_count(0)


def test_every_count_opens_exactly_what_it_counts(visit, recorded, earlier):
    results = recorded.model_copy(deep=True)
    lost = case_of(results, "mute", "capital")
    del lost.scores["kind_model"], lost.failed["kind_model"]
    lost.missing["kind_model"] = "No recording."
    page = visit(results=summarise(results), before=earlier)
    counts = {
        "#overview": [
            (".board td a:not(.trouble)", r"n=(\d+)", "{} scenarios?,"),
            (".trouble", r"(\d+)", ", {} cases?$"),
            (".notice a", r"(\d+) of", ", {} cases?$"),
            (".changes a[href^='#cases']", r"(\d+)", "^{} scenarios?,"),
        ],
        "#breakdown": [
            (".measure", r"n=(\d+)", "^{} scenarios?,"),
            (".tally a[href*=tally]", r"(\d+)", "hold the {} counted"),
            (".tally a[href*=cause]", r"(\d+)", ", {} cases? with"),
        ],
        "#labels": [(".to-do a", r"(\d+)", "^{} scenarios?,")],
    }
    for view, sorts in counts.items():
        for selector, figure, status in sorts:
            go(page, view)
            links = page.locator(selector).evaluate_all(
                "all => all.map(a => [a.hash, a.innerText])"
            )
            assert links, selector
            for fragment, text in links:
                go(page, fragment)
                shown = page.get_by_role("status").text_content()
                assert re.search(status.format(re.search(figure, text)[1]), shown), fragment


def test_search_keeps_to_the_chosen_backend_and_finds_phrases(visit):
    page = visit("#cases?q=*.gz&backend=mute")
    listed(page, [])
    page.get_by_label("Backend", exact=True).select_option("eager")
    listed(page, ["disk plan's"])
    for text, found in [('"capital  OF peru"', 1), ("“capital of”", 1), ('"peru capital"', 0)]:
        page.get_by_label("Search").fill(text)
        listed(page, ["capital"] * found)


def test_search_finds_reasons_and_faults_but_not_what_did_not_happen(visit, recorded):
    results = recorded.model_copy(deep=True)
    faults = case_of(results, "eager", "disk plan's").details["plan"]["faults"]
    faults.append({"task": 1, "fault": "vague", "says": "mumbles"})
    page = visit("#cases", results=results)
    for text, ids in [
        ('"the last batch failed"', ["disk-trace"]),
        ("mumbles", ["disk plan's"]),
        ('"held too long"', []),
        ('"let go too early"', ["disk-trace"]),
        ('"0 held too long"', ["disk-trace"]),
    ]:
        page.get_by_label("Search").fill(text)
        listed(page, ids)


def test_passes_lists_no_row_with_a_failure(visit):
    page = visit("#cases?state=pass&backend=eager")
    listed(page, ["capital", "weather"])
    page.get_by_label("Backend", exact=True).select_option("")
    listed(page, [])


def test_hiding_a_backend_ends_the_sort_by_it(visit):
    page = visit("#cases?metric=kind_model&sort=score:mute&desc=1")
    page.get_by_label("Backend", exact=True).select_option("eager")
    expect(page.get_by_label("Sort by")).to_have_value("score:eager")
    listed(page, ["thanks", "capital", "weather"])


def test_a_score_that_went_missing_or_came_back_has_changed(visit, recorded):
    gap = recorded.model_copy(deep=True)
    lost = case_of(gap, "eager", "weather")
    del lost.scores["kind_model"]
    lost.missing["kind_model"] = "No recording."
    gap = summarise(gap)
    for results, before in [(gap, recorded), (recorded, gap)]:
        page = visit("#cases?change=any", results=results, before=before)
        listed(page, ["weather"])
        go(page, "#cases?change=worse")
        listed(page, [])


def test_a_change_opens_the_repeat_that_changed(visit, recorded):
    old = recorded.model_copy(deep=True)
    old.cases += [c.model_copy(deep=True, update={"repeat": n}) for n in (2, 3) for c in old.cases]
    new = old.model_copy(deep=True)
    for case in new.cases:
        if (case.scenario, case.repeat) in [("capital", 2), ("weather", 3)]:
            case.scores["kind"] = 0.0
    page = visit("#cases?change=worse", results=summarise(new), before=summarise(old))
    page.locator("a.open").first.click()
    shown = page.locator(".repeats [aria-current]")
    expect(shown).to_have_text("repeat 2")
    press(page, "j")
    expect(shown).to_have_text("repeat 3")
    page.get_by_role("link", name="repeat 1").click()
    expect(shown).to_have_text("repeat 1")
    go(page, "#case?id=capital")
    expect(shown).to_have_text("repeat 2")


def test_running_a_case_again_leaves_the_report_alone(visit, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path_factory.mktemp("rerun"))
    two = [{"id": name, "request": "Why?", "expect": {"kind": "question"}} for name in "ab"]
    Path("two.yaml").write_text(json.dumps({"scenarios": two}))
    assert command("run", "two.yaml", "-b", "offline").exit_code == 0
    report = Path("reports/latest/results.json")
    before = report.read_bytes()
    line = visit("#case?id=a", Results.load(report)).locator(".command code").inner_text()
    assert command(*shlex.split(line)[1:]).exit_code == 0
    assert report.read_bytes() == before
    assert len(Results.load("reports/latest/one-case").cases) == 1


def test_a_backend_that_is_scored_against_its_own_label_is_marked(visit, recorded):
    results = recorded.model_copy(deep=True)
    asked = results.scenarios["disk plan's"]
    by = {"steps": "model-labelled by eager, reviewed; hand-labelled"}
    asked.scenario = asked.scenario.model_copy(update={"labelled_by": by})
    page = visit(results=results)
    warning = "eager is scored against its own labels in 1 scenario, which flatters it on plan."
    expect(page.locator(".notice")).to_have_text([warning])
    assert warning in run_summary(results)
    go(page, PLAN)
    marked = page.locator(".scores td", has_text="against its own label")
    expect(marked).to_have_attribute("data-label", "eager")


def test_a_score_just_under_the_pass_mark_is_not_written_as_the_mark(visit, recorded):
    results = recorded.model_copy(deep=True)
    results.metrics["plan"].pass_mark = 0.5
    case_of(results, "eager", "disk plan's").scores["plan"] = 0.4996
    page = visit(PLAN, results=results)
    expect(page.locator(".scores tr", has_text="Passes at 0.50.")).to_contain_text("✕ 0.4996")
    expect(page.locator(".sum").first).to_contain_text("reference steps covered coverage")
    go(page, "#case?id=thanks")
    expect(page.locator(".scores")).to_contain_text(re.compile(r"Decided by the \w+ \w+"))


def test_every_stage_and_every_part_of_a_plans_score_has_plain_words(visit, recorded):
    results = recorded.model_copy(deep=True)
    results.diagnostics["offline"]["kind"]["stages"] = dict.fromkeys(map(str, Stage), 0.1)
    case = case_of(results, "eager", "disk plan's")
    parts = case.details["plan"]["parts"] = dict.fromkeys(case.details["plan"]["parts"], 0.5)
    case.details["jargon_free"] = {"tasks": [1, 2]}
    page = visit("#breakdown", results=results)
    figure = page.locator(".confusion figure").first
    expect(figure.get_by_text("10% were decided by")).to_have_count(len(Stage))
    expect(figure).not_to_contain_text("its stage")
    go(page, PLAN + "&backend=eager")
    expect(page.locator(".sum").first.locator("span:has(.key)")).to_have_text(
        [f"{PART_LABELS[key]} {key}" for key in parts]
    )
    expect(page.locator(".task", has_text="! names a tool").first).to_contain_text("largest")


def test_the_old_run_stands_beside_the_new(visit, earlier):
    page = visit(before=earlier, width=360)
    expect(page.locator(".differs")).to_contain_text(
        "eager: model keen → eager; tracking policy streak → llm."
    )
    assert page.locator(".changes .scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
    page.get_by_role("link", name="2 scenarios got worse").click()
    listed(page, ["disk-trace", "disk plan's"])
    page.locator("a.open").first.click()
    expect(page.locator("#view .changes")).to_contain_text("failed the gate▼ worse: 1.00 → 0.")
    expect(page.locator(".lane.before .band b")).to_have_text(["1", "2", "3"])
    stop = page.locator(".trace tr", has_text="48 GB is free.")
    expect(stop.locator("td.before")).to_contain_text(
        "✕ said waitingMet and waiting were mixed up."
    )
    press(page, "j")
    expect(page.locator(".plan td.before").first).to_contain_text("Look for big folders")
    expect(page.locator(".scores .move")).to_have_text(re.compile(r"worse: (\S+) → (?!\1$)"))
    go(page, "#cases?change=better")
    listed(page, ["capital"])


def test_a_baseline_gives_old_scores_and_another_scorer_gives_no_verdict(visit, earlier):
    baseline = Baseline.of(earlier)
    page = visit(TRACE, before=baseline)
    expect(page.locator(".scores .move")).to_contain_text("worse: 1.00 →")
    expect(page.locator(".before")).to_have_count(0)
    baseline.scorer_version -= 1
    page = visit(TRACE, before=baseline)
    expect(page.locator(".scores")).to_contain_text("was 1.00, by another scorer")
    expect(page.locator("#view .move.chip")).to_have_count(0)


def test_the_list_sorts_by_any_column_and_starts_with_the_worst(visit):
    page = visit()
    page.locator(".board tr", has_text="eager").locator("[data-metric=kind_model] a").click()
    listed(page, ["thanks", "capital", "weather"])
    page.locator("thead").get_by_role("button", name="eager").click()
    listed(page, ["capital", "weather", "thanks"])
    go(page, "#cases")
    page.get_by_role("button", name="Calls").click()
    expect(page.locator(".list tbody tr").first.locator(".length")).to_have_text("5")
    press(page, "ArrowDown", "ArrowDown", "ArrowUp", "Enter")
    expect(page.locator("#view h1")).to_have_text("disk-trace")


def test_back_undoes_a_filter_and_restores_the_scroll_and_open_sections(visit):
    page = visit("#cases")
    page.locator(".list").get_by_role("link", name="ops").first.click()
    page.get_by_label("Search").press_sequentially("owner")
    listed(page, ["disk plan's"])
    page.go_back()
    listed(page, ["disk plan's", "disk-trace"])
    page.go_back()
    expect(page.locator("a.open")).to_have_count(6)
    go(page, PLAN + "&of=eager")
    open_everything(page)
    page.evaluate("scrollTo(0, 700)")
    press(page, "3")
    page.go_back()
    for _ in range(2):
        expect(page.locator(".exchange details[open]")).to_contain_text("System")
        assert page.evaluate("scrollY") == 700
        reload(page)


def test_the_theme_is_remembered(visit):
    page = visit()
    press(page, "t")
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_long_trace_has_an_overview_and_only_the_scorers_account_of_each_change(visit, tmp_path):
    labels = [1] * 100 + [[1, 2]] * 4 + [2] * 72 + [3] * 50
    trace = [{"tool": "shell", "task": task} for task in labels]
    scenario = {"id": "long", "request": "Do it", "plan": ["One", "Two", "Three"], "trace": trace}
    (tmp_path / "long.yaml").write_text(json.dumps({"scenarios": [scenario]}))
    results = harness.run(tmp_path / "long.yaml", backends="offline")
    (case,) = results.cases
    case.shown = [1] * 90 + [2] * 90 + [3] * 30 + [2] * 6 + [3] * 10
    case.details["on_time"] = ON_TIME.score(results.scenarios["long"].scenario, case).details
    page = visit("#case?id=long&call=1", results=results)
    expect(page.locator(".whole i")).to_have_count(3)
    expect(page.locator(".pin.when")).to_have_text(["early", "late"])
    press(page, "n")
    account = page.locator(".inspector .timing")
    expect(account).to_have_text(
        "Task 2 may start at call 101. The move that counts is at call 91: early, by 10 calls."
    )
    late = "Task 3 starts at call 177. The move that counts is at call 217: late, by 40 calls."
    press(page, "n")
    expect(account).to_have_text(late)
    press(page, *["ArrowRight"] * 4)  # a move to task 3 that doesn't last
    expect(account).to_have_text(late)
    expect(page.locator(".tick[aria-pressed=true]")).to_be_in_viewport()
    page.locator(".strip").first.click(position={"x": 1, "y": 3})
    expect(page.locator(".inspector")).to_contain_text("Call 1:")


def test_results_of_the_first_release_show_every_view(visit):
    file = Path(__file__).parents[2] / "released" / "project" / "results.json"
    page = visit("#cases", results=Results.load(file))
    cases = page.locator("a.open").evaluate_all("all => all.map(a => a.hash)")
    assert cases
    for fragment in ["#breakdown", "#labels", *cases]:
        go(page, fragment)
        open_everything(page)
        expect(page.locator("#view")).not_to_contain_text(re.compile("undefined|NaN|object Obj"))
