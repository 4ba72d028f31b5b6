"""Reading the page in Chromium."""

import json
import re
import shlex

import pytest
from support.pages import go, listed, open_everything

import harness
from harness.gate.baseline import Baseline
from harness.results import BackendInfo, JudgeCheck, MetricInfo, Results
from harness.scoring.summary import summarise

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TRACE = "#case?id=disk-trace"
PLAN = "#case?id=disk+plan%27s"
VIEWS = [
    "#overview",
    "#breakdown",
    "#cases",
    "#labels",
    TRACE,
    PLAN,
    "#case?id=lines",
    "#case?id=capital",
]
MARKUP = "</script><!--<b class=injected>&amp;\"'{{7*7}}</b>\u2028"


def test_the_first_screen_reads_without_javascript(visit):
    page = visit(scripts=False)
    expect(page.locator(".jobs dt")).to_have_text(["Planning", "Routing", "Tracking", "Judging"])
    expect(page.locator(".jobs strong").first).to_have_text("Too few scenarios to choose.")
    expect(page.locator(".verdict .scope")).to_contain_text(
        '6 scenarios from "suite.yaml" · 16 cases · labels: model-labelled'
    )
    cell = page.locator(".board tr", has_text="eager").locator("[data-metric=kind_model]")
    expect(cell).to_contain_text("0.67 n=3")
    expect(cell.locator("svg")).to_be_visible()
    expect(page.locator(".board .references").first).to_contain_text("always question")
    expect(page.locator(".tabs")).to_be_hidden()


def test_a_case_shows_each_criterion_with_the_judges_verdict(visit, recorded):
    results = recorded.model_copy(deep=True)
    results.scenarios["disk plan's"].scenario.expect.criteria.extend(["Logs go.", MARKUP])
    next(
        c for c in results.cases if (c.backend, c.scenario) == ("eager", "disk plan's")
    ).criteria_met = [True, False]
    table = visit(PLAN, results).get_by_role("group", name="Criteria")
    expect(table.locator("tbody th").nth(1)).to_contain_text("<b class=injected>")
    expect(table.locator("td[data-label*=eager]")).to_contain_text(
        ["met", "not met", "Find the largest folders"]
    )
    expect(table.locator("td[data-label*=offline]").first).to_have_text("not judged")


def test_a_count_of_failures_opens_those_cases(visit):
    page = visit()
    page.locator(".board tr", has_text="mute").locator("[data-metric=kind_model] .trouble").click()
    listed(page, ["capital", "thanks", "weather"])
    expect(page.get_by_label("Outcome")).to_have_value("failed")
    page.locator("a.open").first.click()
    expect(page.locator(".workings .pair")).to_contain_text("Hmm.")


def test_filters_combine_and_survive_a_reload(visit):
    page = visit("#cases")
    expect(page.get_by_role("status")).to_have_text("6 scenarios, 16 cases")
    page.get_by_label("Tag").select_option("ops")
    listed(page, ["disk plan's", "disk-trace"])
    page.get_by_role("link", name="Clear filters").click()
    expect(page.locator("a.open")).to_have_count(6)
    page.get_by_label("Metric").select_option("kind_model")
    page.get_by_label("Backends disagree").check()
    listed(page, ["capital", "weather"])
    page.get_by_label("Backends disagree").uncheck()
    page.get_by_label("Backend", exact=True).select_option("eager")
    page.get_by_label("Failures only").check()
    listed(page, ["thanks"])
    page.reload()
    listed(page, ["thanks"])


def test_search_needs_every_word_and_reads_replies(visit):
    page = visit("#cases")
    page.get_by_label("Search").fill("PERU capital")
    listed(page, ["capital"])
    page.get_by_label("Search").fill("*.gz")
    listed(page, ["disk plan's"])
    page.get_by_label("Search").fill("peru *.gz")
    expect(page.locator(".empty")).to_contain_text("Nothing matches")


def test_every_confusion_cell_opens_as_many_cases_as_it_counts(visit):
    page = visit("#breakdown?confusion=kind_model")
    cells = page.locator(".matrix a").evaluate_all("all => all.map(a => [a.hash, a.textContent])")
    assert sorted(n for _, n in cells) == ["1", "1", "2", "2"]
    for fragment, n in cells:
        go(page, fragment)
        expect(page.locator("a.open")).to_have_count(int(n))


def test_the_breakdown_plots_latency_and_scores_tags(visit):
    page = visit("#breakdown")
    plan = page.locator(".latency figure", has_text=re.compile(r"plan\b")).first
    expect(plan.locator(".point text")).to_have_text(["A", "B"])  # C's plans were all unusable
    page.locator(".tags").get_by_label("Metric").select_option("kind_model")
    expect(page.locator(".tags tbody tr")).to_have_text(
        ["quiz1.00n=20.00n=2", "chat0.00n=10.00n=1"]
    )
    page.locator(".tags .measure").first.click()
    listed(page, ["capital", "weather"])


def test_a_plan_is_aligned_with_misses_and_jargon_marked(visit):
    page = visit(PLAN + "&of=eager")
    cells = page.locator(".plan td[data-label=eager]")
    expect(cells).to_contain_text(
        ["1.Find the largest folders", "3.Delete the old logs", "missed", "2.rm -rf"]
    )
    expect(cells.nth(3)).to_contain_text("is a tool call or a command")
    expect(page.locator(".plan td[data-label=mute]").nth(3)).to_contain_text("empty")
    command = page.locator(".command code").text_content()
    assert shlex.split(command) == [
        "harness",
        "run",
        "suite.yaml",
        "-b",
        "eager",
        "--id",
        "disk plan's",
        "--out",
        "reports/latest/one-case",
    ]
    expect(page.locator(".briefs")).to_contain_text("task 1/")
    open_everything(page)
    expect(page.locator(".exchange")).to_contain_text("System")
    page.locator(".choices").get_by_role("button", name="offline").click()
    expect(page.locator(".command code")).to_contain_text("-b offline")


def test_the_timeline_draws_each_band_over_its_calls(visit):
    page = visit(TRACE)
    columns = """parts => parts.map(part => {
        const box = part.getBoundingClientRect();
        const under = [...document.querySelectorAll(".tick")].flatMap((tick, index) => {
            const {left, width} = tick.getBoundingClientRect();
            return left + width / 2 > box.left && left + width / 2 < box.right ? index + 1 : [];
        });
        return [part.textContent.trim().split(" ")[0], under];
    })"""
    assert page.locator(".truth .band").evaluate_all(columns) == [
        ["1", [1]],
        ["2", [2, 3, 4]],
        ["3", [5]],
    ]
    eager, mute = (page.locator(".lane", has_text=name) for name in ("eager", "mute"))
    assert eager.locator(".band").evaluate_all(columns)[-1][0] == "3"
    assert mute.locator(".band").evaluate_all(columns) == [["1", [1, 2, 3, 4, 5]]]
    assert mute.locator(".slip.behind").evaluate_all(columns) == [["◂", [2, 3, 4, 5]]]
    assert page.locator(".together").evaluate_all(columns) == [["together", [3, 4]]]
    expect(page.locator(".tick .reward")).to_have_text(["+1", "−1", "+1", "0", "+1"])


def test_the_timeline_gives_reasons_by_mouse_and_keyboard(visit):
    page = visit(TRACE)
    page.locator(".tick").nth(1).click()
    expect(page.locator(".inspector")).to_contain_text("Clearing them.")
    expect(page.locator(".opinion", has_text="mute")).to_contain_text(
        "the model says task 1 goes on"
    )
    page.keyboard.press("ArrowRight")
    expect(page.locator(".opinion", has_text="mute")).to_contain_text("Held: the last batch failed")
    page.keyboard.press("End")
    page.reload()
    expect(page.locator(".inspector")).to_contain_text("48G available")
    page.locator(".truth .band").first.click()
    expect(page.locator(".inspector")).to_contain_text("Call 1: shell")


def test_a_long_trace_opens_scrolled_to_the_linked_call(visit, tmp_path):
    trace = [{"tool": "shell", "args": f"step {n}", "task": 1 + n // 60} for n in range(120)]
    scenario = {"id": "long", "request": "Do it", "plan": ["Begin it", "End it"], "trace": trace}
    (tmp_path / "long.yaml").write_text(json.dumps({"scenarios": [scenario]}))
    results = harness.run(tmp_path / "long.yaml", backends="offline", policy="streak")
    page = visit("#case?id=long&call=100", results=results)
    expect(page.locator(".tick[aria-pressed=true]")).to_be_in_viewport()
    expect(page.locator(".inspector")).to_contain_text("step 99")
    expect(page.locator(".inspector")).to_contain_text("Held after the result")


def test_stops_lines_and_outlines_show_their_verdicts(visit):
    page = visit(TRACE)
    stop = page.locator(".trace tr", has_text="All done.")
    expect(stop.locator("td")).to_have_text(
        ["–", "✕ said metLet go too early.Its reason: it sounds sure", "! no usable answer"]
    )
    go(page, "#case?id=lines")
    expect(page.locator(".lines td")).to_have_text(
        ["✓ read as jargon", "✕ read as English", "✓ read as English"]
    )
    expect(page.locator(".trace td")).to_have_text("✓ rightly refused")


def test_the_keyboard_alone_reaches_a_case_and_comes_back(visit):
    page = visit()
    page.keyboard.press("/")
    page.keyboard.type("quiz")
    for key in ("Enter", "j", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#view h1")).to_have_text("weather")
    page.keyboard.press("k")
    expect(page.locator("#view h1")).to_have_text("capital")
    page.keyboard.press("Escape")
    listed(page, ["capital", "weather"])
    expect(page.locator("a.open").first).to_be_focused()
    page.go_back()
    expect(page.locator("#view h1")).to_have_text("capital")
    page.keyboard.press("1")
    expect(page.locator(".board")).to_be_visible()


def test_the_theme_follows_the_system_and_can_be_switched(visit):
    page = visit(scheme="dark")
    red = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])"
    assert page.evaluate(red) < 50
    page.get_by_role("button", name="Theme").click()
    assert page.evaluate(red) > 200


def test_no_view_is_wider_than_a_phone(visit):
    page = visit(width=360)
    for fragment in VIEWS:
        go(page, fragment)
        open_everything(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, fragment


def test_a_broken_link_says_so(visit):
    page = visit("#case?id=__proto__%E0")
    expect(page.locator("#view h1")).to_have_text("No such case")
    go(page, "#cases?metric=constructor&expected=x&backend=gone")
    expect(page.locator(".empty")).to_be_visible()
    go(page, TRACE + "&call=99&repeat=x&of=gone")
    expect(page.locator(".tick[aria-pressed=true]")).to_have_count(1)


def test_repeats_own_metrics_and_missing_scores(visit, recorded):
    results = recorded.model_copy(deep=True)
    results.run.selection.repeat = 2
    results.metrics["constructor"] = MetricInfo(about="Ours.", pass_mark=0.5)
    results.cases += [case.model_copy(update={"repeat": 2}, deep=True) for case in results.cases]
    first, second = (c for c in results.cases if (c.backend, c.scenario) == ("eager", "capital"))
    first.scores["constructor"], second.scores["constructor"] = 0.9, 0.3
    second.details["constructor"] = {"words": 7}
    del second.scores["kind_model"]
    second.missing["kind_model"] = "No recording."
    page = visit(results=summarise(results))
    expect(page.locator(".notice")).to_contain_text("eager lacks a score in 1 of 10 cases")
    cell = page.locator(".board tr", has_text="eager").locator("[data-metric=constructor]")
    expect(cell).to_contain_text("0.60 n=1")
    expect(cell).to_contain_text("always 0.00")
    go(page, "#cases?metric=constructor&failures=1")
    page.locator("a.open").click()
    expect(page.locator(".repeats [aria-current]")).to_have_text("repeat 2")
    expect(page.locator(".scores")).to_contain_text("No recording.")
    expect(page.locator(".workings")).to_contain_text('"words": 7')


def test_a_long_list_comes_in_pages(visit, recorded):
    case = next(case for case in recorded.cases if case.scenario == "capital")
    names = [f"copy-{number:03}" for number in range(130)]
    update = {
        "scenarios": dict.fromkeys(names, recorded.scenarios["capital"]),
        "cases": [case.model_copy(update={"scenario": name}) for name in names],
    }
    page = visit("#cases", results=summarise(recorded.model_copy(update=update)))
    expect(page.locator("a.open")).to_have_count(100)
    page.get_by_role("button", name="Show more (30 left)").click()
    listed(page, names)


def test_a_baseline_leads_and_links_to_what_fell(visit, recorded):
    results = recorded.model_copy(deep=True)
    case = next(c for c in results.cases if (c.backend, c.scenario) == ("offline", "capital"))
    case.scores["kind"] = 0.0
    page = visit(results=summarise(results), before=Baseline.of(recorded))
    lead = page.locator("#overview > section").first
    expect(lead).to_contain_text("Gate failed")
    expect(lead).to_contain_text("1.00 → 0.67")
    lead.get_by_role("link", name="capital").click()
    expect(page.locator(".command code")).to_contain_text("-b offline --id capital")


def with_markup(results):
    """Markup after every text and name that the format leaves free."""
    free = {*results.backends, *results.scenarios, *results.prompts, "command"}
    closed = {"kind", "intent", "model_kind", "provider", "verdict", "metric", "purpose"}
    closed |= {"role", "calls", "met", "verdicts"}

    def spoil(value, key=None):
        if isinstance(value, dict):
            return {k + MARKUP * (k in free): spoil(v, k) for k, v in value.items()}
        if isinstance(value, list | tuple):
            return [spoil(each, key) for each in value]
        return value + MARKUP if isinstance(value, str) and key not in closed else value

    results = results.model_copy(deep=True)
    results.run.problems, results.run.judge = ["A problem"], "judge"
    results.run.selection.tags, results.run.selection.keyword = ["tag"], "word"
    results.judge_check = [JudgeCheck(sort="reversed", wins=1, n=2)]
    data = results.to_json()
    for asked in data["scenarios"].values():
        history = [{"role": "user", "content": "Earlier"}]
        asked["scenario"] |= {"note": "Note", "context": "Context", "history": history}
        asked["scenario"]["expect"] = asked["scenario"].get("expect", {}) | {"forbid": ["word"]}
    spoilt = Results.model_validate(spoil(data))
    spoilt.backends["__proto__"] = BackendInfo(
        provider=MARKUP, teacher=MARKUP, own_prompts=[MARKUP]
    )
    return summarise(spoilt)


def test_markup_in_every_field_stays_text(visit, recorded):
    results = with_markup(recorded)
    changed = results.model_copy(deep=True)
    for case in changed.cases:
        case.scores = dict.fromkeys(case.scores, 0.5)
    page = visit(results=results, before=changed)
    go(page, "#cases")
    cases = page.locator("a.open").evaluate_all("all => all.map(a => a.hash)")
    assert len(cases) == 6
    for fragment in ["#overview", "#breakdown", "#cases", *cases]:
        go(page, fragment)
        if fragment == cases[0]:
            page.keyboard.press("e")
        open_everything(page)
        assert MARKUP in page.locator("main:visible").text_content(), fragment
        expect(page.locator(".injected")).to_have_count(0)
    expect(page.locator("#view h1")).to_have_js_property("textContent", "weather" + MARKUP)
    expect(page.locator("script")).to_have_count(2)


def test_a_lone_surrogate_in_a_reply_does_not_break_the_page(visit, recorded):
    results = recorded.model_copy(deep=True)
    case = next(c for c in results.cases if (c.backend, c.scenario) == ("eager", "capital"))
    case.exchanges[0].reply = "half \ud83d of an emoji"
    page = visit("#cases?q=emoji", results=results)
    listed(page, ["capital"])
