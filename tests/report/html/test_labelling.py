"""Labelling in Chromium, through to the scenario file."""

import json
import re
from pathlib import Path

import pytest
from support.command import harness as command
from support.labelling import FILE, Labeller
from support.pages import go, press, reload

from harness.scenarios.identity import scenario_hash
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.trace import acceptable_tasks, true_tasks

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

IMPORTED = """\
scenarios:
- id: a  # imported
  request: Free some space
  plan: [Look, Delete, Check]
  trace:
  - {tool: du}
  - {tool: ls}
  - batch: [{tool: rm}, {tool: rm}]
  - {tool: df}
  - {stop: Shall I go on?}
  - {stop: Done.}
- id: b
  request: Thanks
"""


@pytest.fixture
def ann(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FILE.write_text(IMPORTED)
    with Labeller(browser, "ann") as labeller:
        yield labeller


def stored(place=0):
    return load_suite([FILE])[place].scenario


def correct_by_hand(**labels):
    Path("other.json").write_text(json.dumps({"corrections": [{"scenario": "a", **labels}]}))
    assert command("label", "apply", "other.json", str(FILE)).exit_code == 0


def test_labels_made_by_keyboard_survive_a_reload_and_reach_the_file(ann):
    page = ann.rerun("#case?id=a")
    press(page, "e", "g", "i", "i", "i", "a", "r")
    page.keyboard.press("Control+End")
    page.keyboard.type("\nor: Verify it")
    press(page, "Escape", "1", "ArrowRight", "2", "Shift+ArrowRight", "End", "+", "w", "m")
    press(page, "j", "s", "Q")
    reload(page)
    assert ann.apply().exit_code == 0
    a = stored()
    assert stored(1).expect.kind == ["statement", "question"]
    assert (a.expect.kind, a.expect.intent) == (["autonomous_goal"], ["act"])
    assert a.expect.steps == ["Look", "Delete", ["Check", "Verify it"]]
    assert acceptable_tasks(a) == [(1,), (1,), (2,), (2,), (3,)]
    assert (a.goal, a.trace[-2].met, a.trace[-1].met) == ("Free some space", "waiting", True)
    page = ann.rerun("#labels")
    expect(page.get_by_role("button", name="Download 0 corrections")).to_be_disabled()


def test_an_imported_trace_with_no_stop_can_be_given_a_verdict(ann):
    FILE.write_text(re.sub(r".*stop.*\n", "", IMPORTED))
    page = ann.rerun("#case?id=a")
    press(page, "e", "u")
    page.get_by_label("The agent's last words").fill("All done.")
    assert ann.apply().exit_code == 0
    a = stored()
    assert (a.goal, a.trace[-1].stop, a.trace[-1].met) == ("Free some space", "All done.", False)
    expect(ann.rerun("#labels").get_by_role("button", name="Download 0")).to_be_disabled()


def test_a_plan_typed_in_the_page_can_be_adopted_and_downloaded_by_keyboard(ann):
    text = re.sub(r".*plan:.*\n", "", IMPORTED)
    FILE.write_text(text.replace("du}", "du, args: {all: false, path: /var}}"))
    page = ann.rerun("#case?id=a")
    press(page, "e", "a", "o")
    expect(page.get_by_role("button", name="Adopt")).to_have_count(0)
    page.keyboard.type("Look\nDelete")
    expect(page.get_by_role("button", name="Adopt")).to_have_count(1)
    expect(page.locator(".tick .hint").first).to_have_text("/var")
    press(page, "Escape", "a", "e", "4")
    with page.expect_download() as download:
        press(page, "d")
    (saved,) = json.loads(download.value.path().read_text())["corrections"]
    assert saved["steps"] == saved["plan"] == ["Look", "Delete"]


def test_a_boundary_can_be_dragged(ann):
    page = ann.rerun("#case?id=a")
    press(page, "e", "1", "End", "2")
    second = page.locator(".tick").nth(1).bounding_box()
    page.locator(".handle").hover()
    page.mouse.down()
    page.mouse.move(second["x"] + 3, second["y"])
    page.mouse.up()
    assert ann.download()[0]["tasks"] == [1, 2, 2, 2, 2]


def test_a_typed_plan_outlasts_anothers_change_to_the_same_scenario(ann):
    page = ann.rerun("#case?id=a")
    press(page, "e")
    page.get_by_label("Reference plan").fill("Look\nTidy up")
    correct_by_hand(intent="act")
    page = ann.rerun("#case?id=a")
    expect(page.get_by_label("Reference plan")).to_have_value("Look\nTidy up")
    press(page, "g")
    ann.open_draft()
    assert ann.apply().exit_code == 0
    found = stored().expect
    assert (found.steps, found.intent, found.kind) == (
        ["Look", "Tidy up"],
        ["act"],
        ["autonomous_goal"],
    )
    assert stored().labelled_by == {
        "kind": "hand-labelled by ann",
        "steps": "hand-labelled by ann",
        "tasks": "model-labelled by offline",
    }


@pytest.mark.parametrize(("choice", "second"), [("Keep mine", 3), ("Keep theirs", 2)])
def test_a_clash_shows_both_and_decides_only_the_call_that_clashes(ann, choice, second):
    correct_by_hand(tasks=[1, 1, 2, 2, 3])
    press(ann.rerun("#case?id=a&call=2"), "e", "3")
    correct_by_hand(tasks=[1, 2, 2, 3, 3])
    page = ann.rerun("#case?id=a")
    expect(page.locator(".side.mine")).to_contain_text("call 2: task 3")
    expect(page.locator(".side.theirs")).to_contain_text("calls 2 to 3: task 2")
    press(page, "g")
    page.get_by_role("button", name=choice).click()
    assert ann.apply().exit_code == 0
    assert (true_tasks(stored()), stored().expect.kind) == (
        [1, second, 2, 3, 3],
        ["autonomous_goal"],
    )


def test_a_label_for_a_request_that_has_changed_is_asked_about(ann):
    press(ann.rerun("#case?id=b"), "e", "s")
    FILE.write_text(IMPORTED.replace("Thanks", "Why?"))
    assert "has changed since" in ann.apply().stderr
    ann.rerun("#labels").get_by_role("button", name="Keep mine").click()
    assert (ann.apply().exit_code, stored(1).expect.kind) == (0, ["statement"])


def test_after_an_apply_the_same_page_can_accept_discard_and_change(ann):
    page = ann.rerun("#labels")
    ann.open_draft()
    ann.apply()
    assert stored(1).labelled_by == {"kind": "model-labelled by offline"}
    go(page, "#case?id=a")
    press(page, "e", "q", "y", "x")
    assert ann.apply().exit_code == 0
    assert stored().expect.kind == ["question"]
    assert stored().labelled_by["tasks"] == "model-labelled by offline, reviewed"
    assert FILE.read_text().endswith("- id: b\n  request: Thanks\n")


def test_a_review_can_be_finished_in_a_later_sitting(ann, browser):
    ann.rerun("#labels")
    ann.open_draft()
    ann.apply()
    before = scenario_hash(stored())
    with Labeller(browser, "bob") as bob:
        page = bob.rerun("#labels")
        page.locator("tr", has_text="drafts to go through").get_by_role("button").click()
        press(page, "y", "x")
        assert bob.apply().exit_code == 0
    assert set(stored().labelled_by.values()) == {"model-labelled by offline, reviewed"}
    assert (scenario_hash(stored()), stored(1).expect.kind) == (before, [])


def test_a_draft_is_reviewed_only_once_it_has_been_seen(ann):
    page = ann.rerun("#case?id=b")
    ann.open({"scenario": "b", "kind": "statement", "labels": "model-labelled by m"})
    go(page, "#case?id=b")
    press(page, "e", "y")
    second = {"scenario": "b", "kind": "question", "steps": ["Rest"]}
    assert "1 drafted label left out" in ann.open(second | {"labels": "model-labelled by n"})
    go(page, "#case?id=b")
    press(page, "i")
    ann.apply()
    assert stored(1).expect.kind == ["statement"]
    assert stored(1).labelled_by == {
        "kind": "model-labelled by m, reviewed",
        "intent": "hand-labelled by ann",
        "steps": "model-labelled by n",
    }


def test_what_is_discarded_or_adopted_over_can_be_restored(ann):
    page = ann.rerun("#case?id=a")
    press(page, "e")
    box = page.get_by_label("Reference plan")
    box.fill("My own step")
    for key, shown in (("x", ""), ("a", "Look\nDelete\nCheck")):
        press(page, "Escape" if key == "x" else "Shift", key)
        expect(box).to_have_value(shown)
        reload(page)
        press(page, "z")
        expect(box).to_have_value("My own step")
    go(page, "#labels")
    page.get_by_role("button", name="Discard all").click()
    page.locator(".discarded tr", has_text="My own step").get_by_role("button").click()
    ann.apply()
    assert stored().expect.steps == ["My own step"]


def test_an_adopted_plan_stays_the_models_even_when_edited(visit):
    page = visit("#case?id=disk+plan%27s")
    press(page, "e", "a")
    expect(page.locator(".pending")).to_contain_text("(model-labelled by eager, reviewed)")
    press(page, "r", "Control+End", "s")
    expect(page.locator(".pending")).to_contain_text("by eager, reviewed; hand-labelled by")


def test_a_click_on_one_of_two_accepted_kinds_chooses_it(ann):
    correct_by_hand(kind=["statement", "question"])
    page = ann.rerun("#case?id=a")
    press(page, "e")
    page.get_by_label("kind").get_by_role("button", name="question").click()
    ann.apply()
    assert stored().expect.kind == ["question"]


def test_calls_keep_their_tasks_while_the_agents_plan_is_retyped(ann):
    correct_by_hand(tasks=[1, 1, 2, 2, 3])
    page = ann.rerun("#case?id=a")
    press(page, "e", "o", "Control+Home")
    page.keyboard.type("Ask first\n")
    press(page, "Control+End", "Shift+Home", "Delete")
    expect(page.locator(".editors")).to_contain_text("1 call lost the label")
    page.keyboard.type("Check again")
    assert ann.apply().exit_code == 0
    assert true_tasks(stored()) == [2, 2, 3, 3, 4]


def test_edits_that_an_earlier_release_left_in_the_browser_are_kept(ann):
    old = [
        {"scenario": "a", "hash": "outdated", "steps": ["Typed"], "tasks": [1]},
        {"scenario": "b", "hash": scenario_hash(stored(1)), "kind": "statement"},
    ]
    page = ann.rerun("#labels")
    page.evaluate(
        "old => localStorage.setItem(`plan-harness.corrections:${location.pathname}`, old)",
        json.dumps(old),
    )
    reload(page)
    expect(page.locator(".side.mine").first).to_contain_text("Typed")
    assert (ann.apply().exit_code, stored(1).expect.kind) == (2, ["statement"])


def test_a_secret_stays_out_of_the_page_and_in_the_file(ann):
    key = "ghp_Zq81vTn4Lw09Zq81vTn4Lw09Zq81vTn4Lw09"
    FILE.write_text(
        IMPORTED.replace("Delete", f"Revoke {key}").replace("du}", f"du, args: {key}}}")
    )
    page = ann.rerun("#case?id=a")
    press(page, "e", "1", "a")
    page.get_by_label("The agent's plan").fill("Look\nRevoke [secret] now\nCheck")
    assert key not in json.dumps(ann.download())
    assert ann.apply().exit_code == 0
    assert (stored().plan[1], stored().expect.steps[1]) == (f"Revoke {key} now", f"Revoke {key}")


def one(**correction):
    return json.dumps({"corrections": [{"scenario": "a", **correction}]})


GOOD = [
    one(kind="Autonomous Goal", intent=["How-To"]),
    one(tasks=[None, "2", 2.0, [1, 2], None]),
    one(steps=None, plan=None, tasks=None, met=None, kind=[], hash=None),
    one(steps=[1, ["a", "b"]], order=[[2, 1]]),
    one(kind="question", was={"kind": None}),
    one(goal="Room", stop=None, met=[True]),
    one(goal="Room")[:-2] + ', {"scenario": "a", "met": [true, "waiting"]}], "version": "1"}',
    one(kind="question").encode("utf-16"),
    one(kind="question").encode("utf-8-sig"),
]
BAD = [
    "[]",
    one(),
    one(kind="goal"),
    one(knid="question"),
    one(tasks=[1]),
    one(tasks=[1, 1, 1, 1, 4]),
    one(tasks=[1, 1, 1, 1, 0]),
    one(tasks=[1, 1, 1, 1, []]),
    one(tasks=[1, 1, 1, 1, True]),
    one(met=[True, None]),
    one(met=["yes", None], goal="Room"),
    one(steps=[" "]),
    one(steps=[[]]),
    one(steps=["a", "b"], order=[[1, 2], [2, 1]]),
    one(steps=["a"], order=[[1, 2]]),
    one(order=[[1, 2, 3]]),
    one(goal="\ud800"),
    one(kind="question", by={"knid": "me"}),
    one(kind="question").replace('"kind"', '"kind": "statement", "kind"'),
    one(kind="question")[:-2] + ', {"scenario": "a", "kind": "statement"}]}',
    one(kind="question")[:-1] + ', "version": 2}',
    one(steps=["café"]).replace("\\u00e9", "é").encode("latin-1"),
]


def test_the_page_and_apply_accept_the_same_files_and_make_the_same_of_them(ann):
    page = ann.rerun("#labels")
    for data in GOOD + BAD:
        FILE.write_text(IMPORTED)
        read = ann.open_file(data if isinstance(data, bytes) else data.encode())
        applied = command("label", "apply", "opened.json", str(FILE)).exit_code == 0
        assert (read.startswith("Read"), applied) == (data in GOOD,) * 2, data
        if applied and FILE.read_text() != IMPORTED:
            directly = stored()
            FILE.write_text(IMPORTED)
            assert (ann.apply().exit_code, stored()) == (0, directly), data
            page.evaluate("localStorage.clear()")
            reload(page)
