import json
import os
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from harness.errors import HarnessError
from harness.scenarios.identity import scenario_hash
from harness.scenarios.labelling.apply import apply_corrections
from harness.scenarios.labelling.corrections import Correction, read_corrections
from harness.scenarios.labelling.labels import makers
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.trace import acceptable_tasks, tasks_in

SUITE = """\
# Our suite, café 🎉
labels: ours
scenarios:
- id: a   # the first
  request: "Free some space #now"
  expect:
    kind: question   # really?
    steps:
      # look first
      - Find the logs  # big ones
      - Delete them

- {id: b, request: 🎉 Thanks, expect: {kind: statement, intent: greeting}}  # short
- id: c
  request: |
    Fix it.

  plan: [Look, Fix]
  trace:
  - tool: read
    result: |
      # not a comment
  - task: 1  # both
    batch: [{tool: a}, {tool: b}]
  - stop: Done.
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def applied(text, *corrections):
    Path("s.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    apply_corrections([Correction(**each) for each in corrections], [Path("s.yaml")])
    data = Path("s.yaml").read_bytes()
    return data if isinstance(text, bytes) else data.decode()


@pytest.mark.parametrize(
    ("correction", "old", "new"),
    [
        ({"scenario": "a", "kind": "autonomous_goal"}, "kind: question", "kind: autonomous_goal"),
        ({"scenario": "a", "kind": "Autonomous Goal"}, "kind: question", "kind: autonomous_goal"),
        ({"scenario": "c", "tasks": [None, "2", 2.0]}, "task: 1", "task: 2"),
        ({"scenario": "a", "intent": "act"}, "really?\n", "really?\n    intent: act\n"),
        ({"scenario": "a", "kind": None}, "kind: question   # really?", "# really?"),
        (
            {"scenario": "a", "steps": ["Find the logs", "Ask: may I?", "Delete them"]},
            "big ones\n",
            "big ones\n      - 'Ask: may I?'\n",
        ),
        ({"scenario": "a", "steps": ["Delete them"]}, "- Find the logs  # big", "# big"),
        (
            {"scenario": "b", "kind": ["statement", "question"]},
            "statement",
            "[statement, question]",
        ),
        ({"scenario": "b", "intent": None}, ", intent: greeting", ""),
        ({"scenario": "b", "kind": None}, "kind: statement, ", ""),
        (
            {"scenario": "c", "kind": "question", "steps": ["Look"]},
            "it.\n\n",
            "it.\n\n  expect:\n    kind: question\n    steps:\n      - Look\n",
        ),
        ({"scenario": "c", "tasks": [None, 2, 2]}, "task: 1", "task: 2"),
        ({"scenario": "c", "tasks": [None, 1, [1, 2]]}, "{tool: b}", "{tool: b, task: [1, 2]}"),
        ({"scenario": "c", "tasks": [1, 1, 1]}, "a comment\n", "a comment\n    task: 1\n"),
        (
            {"scenario": "c", "goal": "It works", "met": ["waiting"]},
            "Fix]\n  trace:",
            "Fix]\n  goal: It works\n  trace:",
        ),
    ],
)
def test_only_the_label_changes(correction, old, new):
    wanted = SUITE.replace(old, new) + "    met: waiting\n" * ("met" in correction)
    assert applied(SUITE, correction) == wanted


def test_an_id_matches_however_its_accents_are_composed():
    text = "scenarios:\n- {id: caf\xe9, request: Hi, expect: {kind: question}}\n"
    correction = {"scenario": "cafe\u0301", "kind": "statement"}
    assert applied(text, correction) == text.replace("question", "statement")


def test_a_trace_with_no_stop_gets_one_at_its_end_once():
    text = (
        "scenarios:\n- id: a\n  goal: Up\n  trace:\n  - tool: ls  # look\n- {id: b, request: Hi}\n"
    )
    correction = {"scenario": "a", "stop": "Done.", "met": [False]}
    wanted = text.replace("look\n", "look\n  - {stop: Done., met: false}\n")
    assert applied(text, correction) == applied(wanted, correction) == wanted
    assert applied(wanted, {"scenario": "a", "stop": None}) == text


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n")])
def test_the_encoding_the_line_ends_and_the_mode_are_kept(encoding, newline):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    Path("s.yaml").touch(0o640)
    wanted = SUITE.replace("really?\n", "really?\n    intent: act\n")
    assert applied(saved(SUITE), {"scenario": "a", "intent": "act"}) == saved(wanted)
    assert Path("s.yaml").stat().st_mode & 0o777 == 0o640


def test_json_stays_json():
    text = json.dumps({"scenarios": [{"id": "a", "request": "Hi"}]}, indent=2)
    (scenario,) = json.loads(applied(text, {"scenario": "a", "kind": "statement"}))["scenarios"]
    assert scenario["expect"] == {"kind": "statement"}


def test_who_made_a_label_is_kept_with_it_and_changes_no_hash():
    text = applied(SUITE, {"scenario": "c", "kind": "question", "labels": "model-labelled by m"})
    assert "- id: c\n  labelled_by:\n    kind: model-labelled by m\n" in text
    drafted = load_suite([Path("s.yaml")])[2].scenario
    assert makers(drafted) == {"kind": "model-labelled by m", "tasks": "ours"}
    applied(SUITE, {"scenario": "c", "kind": "question"})
    assert scenario_hash(load_suite([Path("s.yaml")])[2].scenario) == scenario_hash(drafted)


ANCHORED = """\
scenarios:
- {id: a, request: Why, expect: &asks {kind: question}}
- {id: b, request: How, expect: *asks}
"""


def test_an_alias_gets_a_value_of_its_own_and_a_shared_value_is_refused():
    wanted = ANCHORED.replace("*asks", "{kind: statement}")
    assert applied(ANCHORED, {"scenario": "b", "kind": "statement"}) == wanted
    with pytest.raises(HarnessError, match=r'"b" would not come out right.*anchor'):
        applied(ANCHORED, {"scenario": "a", "kind": "statement"})
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("s.yaml", ANCHORED)]


@pytest.mark.parametrize(
    ("correction", "words"),
    [
        ({"scenario": "nobody", "kind": "question"}, 'no scenario "nobody"'),
        ({"scenario": "a", "hash": "0", "kind": "statement"}, "s.yaml:4:.*has changed since"),
        ({"scenario": "c", "tasks": [1, 2]}, "2 labels, and the trace has 3 calls"),
        ({"scenario": "c", "tasks": [1, 2, 3]}, "task 3 is outside the plan"),
        ({"scenario": "c", "met": [True]}, 'without "goal"'),
        ({"scenario": "z", "kind": "statement"}, "different values for kind"),
    ],
)
def test_one_refusal_leaves_every_file_as_it_was(correction, words):
    files = {"r.yaml": "scenarios: [{id: z, request: Hi}]\n", "s.yaml": SUITE}
    for name, text in files.items():
        Path(name).write_text(text)
    both = [Correction(scenario="z", kind="question"), Correction(**correction)]
    with pytest.raises(HarnessError, match=f"(?s){words}.*No file was changed"):
        apply_corrections(both, [Path()])
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_a_file_can_be_applied_again_with_more_in_it():
    Path("s.yaml").write_text(SUITE)
    hashes = {each.scenario.id: scenario_hash(each.scenario) for each in load_suite([Path()])}
    first, second = (Correction(scenario=n, hash=hashes[n], intent="howto") for n in "ab")
    apply_corrections([first], [Path()])
    again = apply_corrections([first, second], [Path()])
    assert (again.changed, again.already) == ({Path("s.yaml"): ["b"]}, ["a"])


def test_steps_that_an_order_names_by_number_cannot_move_silently():
    text = "scenarios: [{id: a, request: Go, expect: {steps: [A, B, C], order: [[1, 3]]}}]\n"
    with pytest.raises(HarnessError, match='Give "order" too'):
        applied(text, {"scenario": "a", "steps": ["B", "A", "C"]})
    assert applied(text, {"scenario": "a", "steps": ["A", "Be", "C"]}) == text.replace("B", "Be")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "c.json:1: not valid JSON"),
        ("[]", 'no list of "corrections"'),
        ('{"version": 2, "corrections": []}', "Upgrade"),
        ('{"corrections": [{"scenario": "a", "kind": "goal"}]}', 'kind is "goal".\nUse statement'),
        ('{"corrections": [{"scenario": "a", "knid": "question"}]}', 'Did you mean "kind"'),
        ('{"corrections": [{"kind": "question"}]}', "correction 1: scenario is missing"),
        ('{"corrections": [{"scenario": "a", "tasks": [true]}]}', r"tasks is \[true\]"),
        ('{"corrections": [{"scenario": "a"}]}', "sets no label"),
        ('{"corrections": [{"scenario": "a", "scenario": "b"}]}', '"scenario" twice'),
        ('{"corrections": [{"scenario": "a", "goal": "\\ud800"}]}', "goal is"),
        ("[" * 100_000, "too deep"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_file_is_named_with_its_cure(text, words):
    Path("c.json").write_text(text)
    with pytest.raises(HarnessError, match=words):
        read_corrections(Path("c.json"))


TEXT = st.sampled_from(["Go", "no", "a: b", "- x", "two\nlines\n", "it's, [so]", "🎉", "1.10", "*"])
TASK = st.sampled_from([None, 1, 2, [1, 2]])
KIND = st.sampled_from([None, "question", ["statement", "question"]])
LABELS = st.fixed_dictionaries(
    {},
    optional={
        "kind": KIND,
        "intent": st.sampled_from([None, "act"]),
        "steps": st.lists(TEXT | st.lists(TEXT, min_size=1, max_size=2), max_size=4),
        "plan": st.lists(TEXT, min_size=2, max_size=4),
        "goal": TEXT,
        "tasks": st.lists(TASK, min_size=4, max_size=4),
        "met": st.lists(st.sampled_from([None, True, False, "waiting"]), min_size=1, max_size=1),
    },
)
BARE = {
    "id": "a",
    "request": "Go",
    "plan": ["One", "Two"],
    "goal": "Done",
    "trace": [
        {"tool": "t"},
        {"stop": "Bye"},
        {"batch": [{"tool": "u"}, {"tool": "v"}]},
        {"tool": "w", "result": "two\nlines"},
    ],
}


@settings(
    max_examples=150,
    phases=[Phase.generate],
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    before=LABELS,
    after=LABELS,
    flow=st.sampled_from([False, None, True]),
    style=st.sampled_from([None, '"', "|"]),
    sort_keys=st.booleans(),
    ending=st.sampled_from(["", "\n"]),
)
def test_any_labels_in_any_layout_load_as_asked_and_keep_every_comment(
    before, after, flow, style, sort_keys, ending
):
    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data):
            return True

    Dumper.add_representer(
        str,
        lambda dumper, text: dumper.represent_scalar(
            "tag:yaml.org,2002:str", text, (style or '"') if "\n" in text or text == "Go" else None
        ),
    )
    applied(json.dumps({"scenarios": [BARE]}), {"scenario": "a", **before})
    (start,) = (each.scenario for each in load_suite([Path("s.yaml")]))
    data = {"scenarios": [start.model_dump(mode="json", exclude_unset=True)]}
    text = yaml.dump(data, Dumper=Dumper, default_flow_style=flow, sort_keys=sort_keys, width=60)
    if style != "|" and flow is False:
        text = "\n".join(f"{line}  # note {n}" for n, line in enumerate(text.splitlines()))
    text = text.removesuffix("\n") + ending
    Path("s.yaml").write_text(text)
    (start,) = (each.scenario for each in load_suite([Path("s.yaml")]))

    if "plan" in after:
        after.setdefault("tasks", [None] * 4)
    result = applied(text, {"scenario": "a", **after})
    (now,) = (each.scenario for each in load_suite([Path("s.yaml")]))
    assert sorted(re.findall("# note.*", result)) == sorted(re.findall("# note.*", text))
    assert now.expect.steps == after.get("steps", start.expect.steps)
    assert now.plan == after.get("plan", start.plan)
    assert now.trace[1].met == after.get("met", [start.trace[1].met])[0]
    if "tasks" in after:
        assert acceptable_tasks(now) == list(map(tasks_in, after["tasks"]))


@pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="elsewhere a draft has a name")
def test_a_kill_while_writing_would_leave_no_other_file(monkeypatch):
    for name in "ab":
        Path(f"{name}.yaml").write_text(f"scenarios: [{{id: {name}, request: Hi}}]\n")
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda _: seen.append({each.name for each in Path().iterdir()})
    )
    apply_corrections([Correction(scenario=name, kind="question") for name in "ab"], [Path()])
    assert seen == [{"a.yaml", "b.yaml"}] * 2
