"""The verdict, its pictures and the breakdown's counts, in Chromium."""

import pytest
from support.command import harness
from support.pages import go
from support.verdicts import FAILED, MISSING, run_of

from harness.scoring.summary import summarise

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

JOBS = ("kind", "timing", "goal", "plan_works", "success")


def right(count):
    return [1.0] * count + [0.0] * (40 - count)


def three_models(**prices):
    scores = {"a-large-hosted-model": 38, "a-middling-model": 37, "a-small-local-model": 10}
    columns = {name: dict.fromkeys(JOBS, right(n)) for name, n in scores.items()}
    return run_of(columns, prices=dict(zip(scores, prices.values(), strict=True)))


def test_every_answer_is_on_a_phones_first_screen(visit):
    results = three_models(large=0.02, middling=0.001, small=0)
    results.run.problems = ["Shard 2/2 is absent."]
    page = visit(results=results, width=360)
    expect(page.locator(".jobs dt")).to_have_text(
        ["Acting", "Planning", "Routing", "Tracking", "Judging"]
    )
    last = page.locator(".jobs strong").last.bounding_box()
    assert last["y"] + last["height"] < 640
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator(".board h2")).to_have_text(["Trials", "Plans, carried out", "Leaderboard"])
    expect(page.locator(".setup")).to_be_hidden()


def test_the_picture_puts_dearer_to_the_right_and_leaves_out_an_unknown_cost(visit):
    plot = visit(results=three_models(large=0.02, middling=None, small=0)).locator("#costs figure")
    expect(plot).to_have_count(len(JOBS))
    expect(plot.first).to_contain_text("Not shown: B")
    large, small = (each.bounding_box() for each in plot.first.locator("circle").all())
    assert large["x"] > small["x"] and large["y"] < small["y"]
    expect(plot.first.locator("title").first).to_contain_text("$20.00")


@pytest.mark.parametrize("fault", [FAILED, MISSING])
def test_calls_are_not_said_to_lack_a_time_when_none_can_be_plotted(visit, fault):
    results = run_of({"x": {"kind": [fault] * 30 + [1.0] * 10}})
    for case in results.cases:
        for each in case.exchanges:
            each.latency_s = 0.5
    page = visit("#breakdown", results=summarise(results))
    expect(page.locator(".latency")).to_contain_text("There is nothing to plot.")


def test_a_trackers_moves_are_counted_on_every_trace_from_the_first_task(visit):
    results = run_of({"offline": {"timing": [1.0, 1.0]}})
    results.cases[0].shown, results.cases[1].shown = [2, 2, 4, 3], [1, 2]
    del results.cases[1].scores["timing"]
    page = visit(results=summarise(results))
    go(page, "#breakdown")
    moves = page.locator(".tally", has_text="How each tracker moved")
    expect(moves.locator("td")).to_have_text(["2", "6", "2", "1", "1"])


def test_the_history_page_draws_a_real_step_and_fits_a_phone(browser, tmp_path):
    for name, count in (("old", 10), ("new", 30)):
        run_of({"offline": {"kind": right(count)}}).save(tmp_path / name)
    harness("history", tmp_path / "old", tmp_path / "new", "--out", tmp_path / "h.html")
    page, noise = browser.new_page(viewport={"width": 360, "height": 640}), []
    page.on("console", lambda message: noise.append(message.text))
    page.goto((tmp_path / "h.html").as_uri())
    expect(page.locator(".mark")).to_have_text("▲")
    assert page.locator(".mark").bounding_box()["y"] < page.locator("circle").bounding_box()["y"]
    assert (noise, page.evaluate("document.documentElement.scrollWidth")) == ([], 360)
