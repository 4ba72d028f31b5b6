"""Two people label one imported file in Chromium, among drafts, imports and reruns."""

import json
import shutil
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test
from support.agent_logs import json_lines, session, tool, user
from support.command import harness
from support.labelling import FILE, Labeller
from support.pages import go, press

from harness.report import html
from harness.scenarios.labelling.labels import FIELDS, labels_of
from harness.scenarios.labelling.merging import LabelChange, LabelClash, merge
from harness.scenarios.loading.loader import load_suite

QUICK = {
    "derandomize": True,
    "deadline": None,
    "database": None,
    "phases": [Phase.generate],
    "suppress_health_check": list(HealthCheck),
}
PEOPLE = st.sampled_from(["ann", "bob"])
KINDS = {"s": "statement", "q": "question", "g": "autonomous_goal"}


def in_file():
    """The first scenario's kind, its reference plan and the task of each call."""
    labels = labels_of(load_suite([FILE])[0].scenario)
    tasks = dict(enumerate(labels["tasks"]["tasks"]))
    return {"kind": labels["kind"]["kind"], "steps": labels["steps"]["steps"], **tasks}


class Person:
    def __init__(self, labeller):
        self.labeller, self.page = labeller, labeller.page
        self.typed = {}
        """What they have set, and not yet seen reach the file."""
        self.touched = set()
        """What they have set at any time."""
        self.known = {}
        """Each value that their page has shown or that they have set."""

    def learn(self, values):
        for key, value in values.items():
            self.known.setdefault(key, []).append(value)


class TwoPeople(RuleBasedStateMachine):
    def __init__(self, browser):
        super().__init__()
        for name in Path().iterdir():
            shutil.rmtree(name) if name.is_dir() else name.unlink()
        self.log = session(">.. c c x>. c xx> c")
        self.import_again()
        self.id = load_suite([FILE])[0].scenario.id
        self.stack = ExitStack()
        self.people = {
            name: Person(self.stack.enter_context(Labeller(browser, name)))
            for name in ("ann", "bob")
        }
        for name, person in self.people.items():
            self.rerun(name)
            press(person.page, "e")

    def teardown(self):
        try:
            for name in getattr(self, "people", ()):
                self.apply(name)
        finally:
            self.stack.close()

    def import_again(self):
        Path("log.jsonl").write_text(json_lines(self.log))
        assert harness("import", "log.jsonl", "--out", str(FILE)).exit_code == 0

    def at_case(self, name, call=0):
        person = self.people[name]
        go(person.page, f"#case?id={self.id}&call={call + 1}")
        person.page.locator("section.labels").wait_for()
        return person

    def shown(self, person):
        """What the editors hold. A label that clashes has none."""
        return person.page.evaluate(
            """() => {
                const kind = document.querySelector("[aria-label=kind]");
                const steps = document.querySelector("[aria-label='Reference plan']");
                const pressed = kind?.querySelector("[aria-pressed=true]");
                const bands = [...document.querySelectorAll(".lane.mine .band")];
                const calls = document.querySelectorAll(".tick").length;
                const tasks = bands.flatMap(band =>
                    Array(Math.round(parseFloat(band.style.width) * calls / 100))
                        .fill(Number(band.querySelector("b")?.textContent) || null));
                return [
                    ...kind ? [["kind", pressed?.firstChild.data.replace(" ", "_") ?? null]] : [],
                    ...steps ? [["steps", steps.value.split("\\n").filter(Boolean)]] : [],
                    ...tasks.entries(),
                ];
            }"""
        )

    def act(self, name, action, call=0):
        person = self.at_case(name, call)
        before = dict(self.shown(person))
        action(person.page)
        after = dict(self.shown(person))
        changed = {key: after[key] for key in after.keys() & before if after[key] != before[key]}
        person.touched |= changed.keys()
        person.learn(changed)
        return person, changed

    def set(self, name, action, call=0):
        person, changed = self.act(name, action, call)
        was = person.loaded
        person.typed = {k: v for k, v in (person.typed | changed).items() if v != was.get(k)}

    @rule(name=PEOPLE, key=st.sampled_from(sorted(KINDS)))
    def set_kind(self, name, key):
        self.set(name, lambda page: press(page, key))

    @rule(name=PEOPLE, text=st.sampled_from(["Look\nMend", "Ask"]))
    def type_steps(self, name, text):
        def fill(page):
            for box in page.get_by_label("Reference plan").all():
                box.fill(text)
                press(page, "Escape")

        self.set(name, fill)

    @rule(name=PEOPLE, call=st.integers(0, 3), task=st.sampled_from("123"))
    def start_task(self, name, call, task):
        self.set(name, lambda page: page.locator(".task-tools").count() and press(page, task), call)

    @rule(name=PEOPLE)
    def discard_and_restore(self, name):
        person = self.at_case(name)
        if person.page.locator(".pending").count():
            before = self.shown(person)
            press(person.page, "x", "z")
            assert self.shown(person) == before

    @rule(name=PEOPLE)
    def discard(self, name):
        person, _ = self.act(name, lambda page: press(page, "x"))
        person.typed = {}

    @rule(name=PEOPLE)
    def open_a_draft(self, name):
        person = self.at_case(name)
        before = dict(self.shown(person))
        draft = {"kind": "question", "steps": ["Guess"], "labels": "model-labelled by m"}
        person.labeller.open({"scenario": self.id, **draft})
        after = dict(self.shown(self.at_case(name)))
        filled = {key: after[key] for key in before if after[key] != before[key]}
        assert not any(before[key] for key in filled)
        person.touched |= filled.keys()
        person.learn(filled)

    @rule(more=st.sampled_from([tool(command="once more"), user("And another thing")]))
    def the_log_grows(self, more):
        before = in_file()
        self.log = self.log + json.loads(json.dumps(more).replace('"u', f'"{len(self.log)}u', 1))
        self.import_again()
        assert {key: in_file()[key] for key in before} == before

    @rule(name=PEOPLE)
    def rerun(self, name):
        person = self.people[name]
        person.labeller.rerun(f"#case?id={self.id}")
        person.loaded = in_file()
        person.learn(person.loaded)
        shown = dict(self.shown(person))
        for key, value in person.typed.items():
            if key in shown:
                assert shown[key] == value
            elif key == "steps":
                assert "".join(value) in "".join(
                    person.page.locator(".side.mine").all_text_contents()
                )
            else:
                assert person.page.locator(".clash").count()
        person.typed = {k: v for k, v in person.typed.items() if v != person.loaded.get(k)}

    @rule(name=PEOPLE, mine=st.booleans())
    def decide(self, name, mine):
        self.rerun(name)
        person = self.people[name]
        buttons = person.page.get_by_role("button", name="Keep mine" if mine else "Keep theirs")
        while buttons.count():
            buttons.first.click()
        shown = dict(self.shown(person))
        kept = {key: value for key, value in person.typed.items() if shown[key] == value}
        assert not mine or kept == person.typed
        assert all(shown[key] == person.loaded[key] for key in shown.keys() - person.touched)
        person.typed = kept

    @rule(name=PEOPLE)
    def apply(self, name):
        person, before = self.people[name], in_file()
        go(person.page, "#labels")
        if person.page.get_by_role("button", name="Download").is_disabled():
            assert person.typed == {}
            return
        done, after = person.labeller.apply(), in_file()
        for key in (key for key in before if before[key] != after[key]):
            assert key in person.touched and before[key] in person.known[key]
        if done.exit_code == 0:
            assert {key: after[key] for key in person.typed} == person.typed
        else:
            other = self.people["bob" if name == "ann" else "ann"]
            assert person.touched & other.touched, done.stderr
        person.typed = {key: value for key, value in person.typed.items() if after[key] != value}


def test_nothing_typed_is_lost_and_nothing_unseen_is_overwritten(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chosen = settings(max_examples=5, stateful_step_count=16, **QUICK)
    run_state_machine_as_test(lambda: TwoPeople(browser), settings=chosen)


@st.composite
def versions(draw, name):
    plan = draw(st.permutations(["Look", "Look again", "Mend it", "Test"]))[
        : draw(st.integers(2, 4))
    ]
    stop = draw(st.sampled_from([None, ""]))
    stops = 1 + (stop is not None)
    values = {
        "kind": st.sampled_from([None, "question", "statement"]),
        "plan": st.sampled_from([plan, ["Look", "Mend it"], ["Look", "Mend it"]]),
        "tasks": st.lists(st.sampled_from([None, 1, 2, [1, 2]]), min_size=2, max_size=2),
        "goal": st.sampled_from([None, "Up", "Down"]),
        "stop": st.just(stop),
        "met": st.lists(st.sampled_from([None, True, False]), min_size=stops, max_size=stops),
        "by": st.sampled_from(["", "ann", "ann; bob", "model-labelled by m"]),
    }
    return {field: draw(values[field]) for field in (*FIELDS[name], "by")}


@st.composite
def merges(draw):
    name = draw(st.sampled_from(["kind", "tasks", "met"]))
    new, *was = draw(st.lists(versions(name), min_size=2, max_size=4))
    change = LabelChange(name, new, was, draw(st.sampled_from([None, "now", "now", "then"])))
    now = draw(st.sampled_from(was) | versions(name))
    return change, now, draw(st.sampled_from([None, None, "mine", "theirs"]))


def test_the_page_and_apply_merge_alike(browser):
    cases, wanted = [], []

    @settings(max_examples=400, **QUICK)
    @given(merges())
    def collect(case):
        change, now, keep = case
        cases.append([asdict(change), now, ["now"], keep])
        try:
            wanted.append(merge(change, now, ["now"], keep))
        except LabelClash as clash:
            wanted.append(str(clash))

    collect()
    scripts = Path(html.__file__).parent / "scripts"
    source = "".join((scripts / f"{name}.js").read_text() for name in ("dom", "labels", "merging"))
    page = browser.new_page()
    page.add_script_tag(content=source)
    run = "each => { try { return merge(...each) } catch (error) { return error.message } }"
    assert page.evaluate(f"text => JSON.parse(text).map({run})", json.dumps(cases)) == wanted
    page.close()
