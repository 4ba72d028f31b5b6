import json
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.errors import HarnessError
from harness.planning.settings import Settings
from harness.scenarios.loading.loader import MAX_FILE_BYTES, MAX_PROBLEMS_SHOWN, load_suite
from harness.scenarios.loading.yaml_reader import MAX_DEPTH

FILE = Path("s.yaml")
rewrites_file = settings(suppress_health_check=list(HealthCheck))


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(text):
    FILE.write_text(text, encoding="utf-8")
    return [loaded.scenario for loaded in load_suite([FILE])]


def wrap(body):
    """A file with the scenario "a", whose body starts on line 3."""
    return "scenarios:\n- id: a\n" + "".join(f"  {line}\n" for line in body.split("\n"))


def one(body):
    (scenario,) = load(wrap(body))
    return scenario


def refusal(text):
    with pytest.raises(HarnessError) as caught:
        load(text)
    return str(caught.value)


def write(name, scenario_id):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(f"# a comment\nscenarios:\n- id: {scenario_id}\n")


def test_folders_are_walked_in_order_and_each_file_is_read_once():
    for n, name in enumerate(["z.yml", "b/c.YAML", "a.yaml", ".git/x.yaml", "._a.yaml", "n.txt"]):
        write(f"suite/{name}", n)
    Path("suite/b/loop").symlink_to("..")
    suite = load_suite([Path("suite"), Path("suite/b/../a.yaml")])
    assert [(each.path.as_posix(), each.line) for each in suite] == [
        ("suite/a.yaml", 3),
        ("suite/b/c.YAML", 3),
        ("suite/z.yml", 3),
    ]


def test_a_file_saved_on_windows():
    FILE.write_bytes(wrap("request: |\n  é\n  b").replace("\n", "\r\n").encode("utf-16"))
    assert load_suite([FILE])[0].scenario.request == "é\nb\n"


def test_documents_and_labels():
    suite = load(
        "---\nlabels: first\nscenarios: [{id: a}, {id: b, labels: own}]\n"
        "---\nscenarios: [{id: c}]\n---\nlabels: last\nscenarios: [{id: d}]\n---\n"
    )
    assert [scenario.labels for scenario in suite] == ["first", "own", "first", "last"]


@pytest.mark.parametrize("text", ["no", "1.10", "007", "2024-13-45", "12:30", "0x1F", "True", "="])
def test_text_keeps_its_spelling(text):
    (scenario,) = load(f"scenarios:\n- id: {text}\n  request: {text}\n  plan:\n  - {text}\n")
    assert (scenario.id, scenario.request, scenario.plan) == (text, text, [text])


@pytest.mark.parametrize(
    "kind", ["Autonomous Goal", "autonomous-goal", "[AUTONOMOUS_GOAL]", "autonomous goal."]
)
def test_names_are_read_leniently(kind):
    expect = one(f"request: x\nexpect: {{kind: {kind}, intent: How-To}}").expect
    assert (expect.kind, expect.intent) == (["autonomous_goal"], ["howto"])


def test_numbers_truths_and_lone_items():
    scenario = one(
        "tags: smoke\nplan: [a, b]\nhistory: [{role: User, content: null}]\ngoal: ~\n"
        "trace: [{tool: t, task: '02', reward: +1, error: Yes}, {stop: , met: null}]"
    )
    call, stop = scenario.trace
    assert (scenario.tags, scenario.goal) == (["smoke"], None)
    assert scenario.history[0].model_dump() == {"role": "user", "content": ""}
    assert (call.task, call.reward, call.error, stop.stop, stop.met) == (2, 1, True, "", None)


@pytest.mark.parametrize(
    ("spelling", "as_json"),
    [
        (
            "{exit_code: 1, success: false, e: null}",
            '{"exit_code": 1, "success": false, "e": null}',
        ),
        (
            "[2024-01-02, 007, 1.10, no, .nan, 1e5]",
            '["2024-01-02", "007", "1.10", "no", ".nan", "1e5"]',
        ),
        ("{1: 2.5, null: '3', true: !!str 4}", '{"1": 2.5, "null": "3", "true": "4"}'),
        ("1.0e+999", '"1.0e+999"'),
        pytest.param("9" * 5000, f'"{"9" * 5000}"', id="huge number"),
        ("null", "null"),
        ("", '""'),
    ],
)
def test_results_are_json(spelling, as_json):
    assert json.dumps(one(f"trace:\n- tool: t\n  result: {spelling}").trace[0].result) == as_json


def test_anchors_and_merge_keys():
    (scenario,) = load(
        "base: &base {request: old, context: first}\n"
        "x-more: [plain, &more {context: second, tags: [t]}]\n"
        "scenarios:\n- request: new\n  <<: [*base, *more]\n  id: a\n"
    )
    assert (scenario.request, scenario.context, scenario.tags) == ("new", "first", ["t"])


def test_settings_make_a_settings():
    scenario = one("settings: {max_iters: '3', task_summary: no, tools: a, request_kind_llm: ~}")
    assert Settings(**scenario.settings) == Settings(max_iters=3, task_summary=False, tools=("a",))


def test_comments_are_not_mistaken_for_cut_text():
    scenario = one("request: é C# and a#b # note\ncontext: 'see #1' #note\nnote: x   #note")
    assert (scenario.request, scenario.context, scenario.note) == ("é C# and a#b", "see #1", "x")


def test_a_comment_may_touch_its_hash_after_a_value_that_is_no_text():
    scenario = one(
        "request: x\nplan: [a]\nexpect:\n  kind: question #sure\n  steps: [a, b]\n"
        "  order:\n  - - 2 #first\n    - 1\ntrace:\n- tool: t\n  task: 1 #only"
    )
    assert (scenario.expect.kind, scenario.expect.order) == (["question"], [(2, 1)])
    assert scenario.trace[0].task == 1


STEPS = "request: x\nexpect:\n  steps: [a, b]\n  "


@pytest.mark.parametrize(
    ("body", "line", "cause", "cure"),
    [
        ("reqest: x\nexpect: {kind: question}", 3, 'unknown key "reqest"', 'mean "request"?'),
        ("kind: question", 3, 'unknown key "kind"', 'under "expect"'),
        ("zzz: 1", 3, 'unknown key "zzz"', "Use id, tags"),
        ("request: x\nrequest: y", 4, "given twice, first on line 3", "Keep one"),
        ("request: x\nexpect: {kind: goal}", 4, 'expect.kind is "goal"', "or autonomous_goal"),
        ("request: x\nexpect:\n  kind:", 5, "expect.kind is empty", "Fill it in"),
        ("request: Fix bug #12 today", 3, "request is cut short", "quotes"),
        ("plan:\n- Note: this\ntrace: [{tool: t, task: 1}]", 4, "plan[1] is a mapping", "quotes"),
        ("plan: [a, ' ']", 3, "plan[2] is empty", "Fill it in"),
        ("tags: ops #smoke", 3, "tags is cut short", "quotes"),
        ("trace:\n- tool: t\n  args:\n    n: 4 #2", 6, "args.n is cut short", "quotes"),
        ("plan: [a]\ntrace:\n- tool: t\n  task: #1", 6, "task is empty", "Fill it in"),
        ("plan: a", 3, 'plan is "a"', "Use a list"),
        ("tags: ops, smoke", 3, 'tags is "ops, smoke"', "[a, b]"),
        ("expect: {kind: question}", 3, 'kind can\'t be scored without "request"', "Add"),
        ("expect: {intent: act}", 3, 'intent can\'t be scored without "request"', "Add"),
        ("expect: {steps: [a]}", 3, 'steps can\'t be scored without "request"', "Add"),
        ("expect: {require: [a]}", 3, 'require can\'t be scored without "steps"', "Add"),
        ("expect: {forbid: [a]}", 3, 'forbid can\'t be scored without "steps"', "Add"),
        ("expect: {order: [[1, 2]]}", 3, 'order can\'t be scored without "steps"', "Add"),
        (STEPS + "require: [[]]", 6, "require[1] is an empty list", "Fill it in"),
        (STEPS + "order: [[1, 3]]", 6, "step 3, which is outside", "1 to 2"),
        (STEPS + "order: [[1, 2], [2, 1]]", 6, "circle: 2 before 1 before 2", "reverse"),
        (STEPS + "order: [[1, 1]]", 6, "circle", "Remove"),
        (STEPS + "order: [[1, 2, 3]]", 6, "order[1] is a list", "pairs"),
        ("trace:\n- {tool: t, task: 1}\n- {tool: t, task: 2}", 4, 'without "plan"', "Add"),
        ("plan: [a]\ntrace:\n- tool: t\n  task: 2", 6, "task 2 is outside", "1 to 1"),
        ("plan: [a]\ntrace:\n- batch:\n  - {tool: t, task: 0}", 6, "task 0 is outside", "1 to 1"),
        ("plan: [a]\ntrace: [{batch: [{tool: t}], task: 2}]", 4, "task 2 is outside", "1 to 1"),
        ("plan: [a]\ntrace: [{tool: t, task: true}]", 4, 'task is "true"', "whole number"),
        ("trace: [{stop: x, met: false}]", 3, 'without "goal"', "Add"),
        ("goal: g\ntrace: [{stop: x, met: maybe}]", 4, 'met is "maybe"', "true, false or waiting"),
        ("trace: [{batch: []}]", 3, "batch is empty", "Add a call"),
        ("trace: [{batch: [{result: x}]}]", 3, "trace[1].batch[1] has no tool", "Add"),
        ("trace: [{tool: t, stop: x}]", 3, "has both tool and stop", '"- "'),
        ("trace: [{say: x}]", 3, "no known event", "tool, batch, outline or stop"),
        ("trace: [{tol: t}]", 3, 'unknown key "tol" in trace[1]', 'mean "tool"?'),
        ("trace: [{tool: t, reward: 2}]", 3, 'reward is "2"', "-1, 0 or 1"),
        ("trace: [{tool: t, args: [a]}]", 3, "args is a list", "mapping"),
        ("trace: [{tool: t, args: {cmd: echo a, b}}]", 3, "key with no value", "comma"),
        ("trace: [{tool: t, result: a, b}]", 3, 'unknown key "b"', "comma"),
        ("trace: [{tool: t, result: {a: 1, a: 2}}]", 3, "given twice", "Keep one"),
        ("history: [{role: human, content: x}]", 3, 'role is "human"', "user, assistant"),
        ("settings: {max_iter: 3}", 3, 'unknown key "max_iter"', 'mean "max_iters"?'),
        ("settings:\n  max_iters: 0", 4, 'settings.max_iters is "0"', "1 or more"),
        ("settings: {task_summary_interval_s: .nan}", 3, 'is ".nan"', "number"),
        ("<<: text", 3, "merges only mappings", "*anchor"),
        ("[a]: b", 3, "a key is a list", "quotes"),
    ],
)
def test_one_mistake_gives_one_problem(body, line, cause, cure):
    first, second = refusal(wrap(body)).split("\n")
    assert first.startswith(f's.yaml:{line}: scenario "a": ')
    assert cause in first
    assert cure in second


@pytest.mark.parametrize(
    ("text", "line", "phrase"),
    [
        ("", 1, "the file is empty"),
        ("# nothing\n---\n", 1, "the file is empty"),
        ("- id: a\n", 1, 'no "scenarios"'),
        ("id: a\nrequest: x\n", 1, 'no "scenarios"'),
        ("version: 1\n", 1, "has no scenarios"),
        ("scenarios: []\n", 1, "an empty list"),
        ("scenario:\n- id: a\n", 1, 'mean "scenarios"?'),
        ("scenarios:\n- text\n", 2, 'a scenario is "text"'),
        ("scenarios:\n- request: x\n", 2, "has no id"),
        ("version: 2\nnew: 1\nscenarios: [{new: 1}]\n", 1, "Upgrade"),
        ("version: one\nscenarios: [{id: a}]\n", 1, "Use 1."),
        ("scenarios:\n- id: a\n- id: a\n", 3, "already used at s.yaml:2"),
        ("scenarios:\n\t- id: a\n", 2, "tab"),
        ("```yaml\nscenarios:\n```\n", 1, "Markdown"),
        ("scenarios:\n<<<<<<< HEAD\n- id: a\n=======\n>>>>>>> b\n", 2, "merge conflict"),
        ("\n%TAG ! x\n---\na: b", 2, "%TAG"),
        (wrap("request:\xa0x\ngoal: y"), 3, "no-break space"),
        (wrap("request: FYI: done"), 3, 'holds ": " in quotes'),
        (wrap('request: "C:\\Users"'), 3, "single quotes"),
        (wrap('request: "\\ud83d\\ude42"'), 3, "character itself"),
        (wrap("request: 'open"), 3, "Close the quotes"),
        (wrap("request: é\x1b[0m"), 3, "U+001B"),
        (wrap("request: !!python/name:os.getcwd x"), 3, "not supported"),
        (wrap("request: !%C0%80 x"), 1, "not UTF-8"),
        (wrap("request: *bold"), 3, "names no finished anchor"),
        (wrap("plan: &loop [*loop]"), 3, "names no finished anchor"),
    ],
)
def test_a_bad_file_gives_one_problem(text, line, phrase):
    message = refusal(text)
    assert message.startswith(f"s.yaml:{line}: ")
    assert phrase in message
    assert message.count("\n") == 1


def test_all_problems_of_all_files_come_in_one_pass():
    Path("empty").mkdir()
    write("other.yaml", "a")
    FILE.write_text(wrap("plan: [a]\ntrace: [{tool: t, task: 5, eror: true}]\nplan: [b]\ngol: x"))
    with pytest.raises(HarnessError) as caught:
        load_suite([Path("empty"), Path("gone.yaml"), Path("other.yaml"), FILE])
    assert [part.split(": ")[0] for part in str(caught.value).split("\n\n")] == [
        "empty",
        "gone.yaml",
        *(f"s.yaml:{line}" for line in (2, 4, 4, 5, 6)),
        "7 problems.",
    ]


def test_a_flood_of_problems_is_counted_and_cut():
    message = refusal("scenarios:\n" + "- id: a\n" * 1201)
    assert message.count("already used") == MAX_PROBLEMS_SHOWN
    assert message.endswith("1,200 problems. The first 1,000 are shown.")


def nested(levels):
    """A file that nests this deep: five levels lead to a result."""
    return wrap(f"trace: [{{tool: t, result: {'[' * (levels - 5)}{']' * (levels - 5)}}}]")


def test_nesting_is_limited():
    assert load(nested(MAX_DEPTH))[0].model_dump_json().count("[[") == (MAX_DEPTH - 5) // 2
    chain = "x-0: &a0 []\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
    for text in (nested(MAX_DEPTH + 1), nested(500_000), "- " * 500_000, chain):
        assert "nest past the limit" in refusal(text)


@pytest.mark.parametrize(
    ("seed", "step", "levels"),
    [("a", "[{}]", 30), ("{k: v}", "{{<<: {{k: [{}]}}}}", 30), ("a" * 100_000, "[{}]", 3)],
    ids=["lists", "merges", "long text"],
)
def test_alias_expansion_is_limited(seed, step, levels):
    lines = [f"x-{n + 1}: &a{n + 1} " + step.format(f"*a{n}, " * 10) for n in range(levels)]
    assert "aliases expand past the limit" in refusal("\n".join([f"x-0: &a0 {seed}", *lines]))


def test_size_is_limited():
    assert len(one("request: " + "word " * 200_000 + "x").request) == 1_000_001
    with FILE.open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(HarnessError, match="over the limit of 32 MiB"):
        load_suite([FILE])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text()
    | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)  # fmt: skip


@rewrites_file
@given(request=st.text(), result=JSON)
def test_what_pyyaml_writes_is_read_back(request, result):
    raw = {"id": "a", "request": request, "trace": [{"tool": "t", "result": result}]}
    (scenario,) = load(yaml.safe_dump({"scenarios": [raw]}))
    assert (scenario.request, scenario.trace[0].result) == (request, result)


KEYS = st.sampled_from(
    ["id", "request", "expect", "kind", "steps", "order", "trace", "tool", "batch", "stop", "task",
     "met", "args", "plan", "history", "role", "settings", "tools", "max_iters", "labels", "<<"]
)  # fmt: skip
SHAPES = st.recursive(
    st.sampled_from([None, "", " ", "x", "question", 0, 1, 2.5, True]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


@rewrites_file
@given(st.dictionaries(KEYS, SHAPES, max_size=3))
def test_any_shape_loads_or_is_refused_with_a_place(raw):
    try:
        (scenario,) = load(yaml.safe_dump({"scenarios": [{"id": "a", **raw}]}))
    except HarnessError as error:
        assert str(error).startswith("s.yaml:")
    else:
        assert type(scenario).model_validate_json(scenario.model_dump_json()) == scenario
