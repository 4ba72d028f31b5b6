import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.planning.model import Unreadable
from harness.planning.parsing.replies import (
    read_choice,
    read_flag,
    read_kind,
    read_tasks,
    read_text,
)
from harness.planning.routing.kinds import Kind


def cases(table):
    return [(text, answer) for answer, texts in table.items() for text in texts]


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except Unreadable:
        return None


KINDS = {
    Kind.GOAL: [
        "autonomous_goal",
        '"GOAL".',
        "**Task**",
        "Label: action",
        '{"kind": "goal", "reason": "it is no question"}',
        "{'Kind': 'autonomous-goal'}",
        '{"label": "task"}',
        "<think>A question? A statement?</think>goal",
        "a question, I guess</think> goal",
    ],
    Kind.QUESTION: [
        "The request is a question.",
        '```json\n{"kind": "question"}\n```',
        '{"kind": "question", "reason": "it has no go',
        "Kind: question\nThere is no task in it, only a statement of doubt.",
        "{kind: question}",
    ],
    Kind.STATEMENT: ["statement", "Greeting", '["statement"]'],
    None: [
        "",
        "banana",
        "questionable goalie",
        "question or goal",
        "not a question",
        '{"kind": "statement|question|goal"}',
        '{"kind": "goal", "kind": "question"}',
        '{"kind": ["goal", "question"]}',
        '{"question": "What time is it?"}',
        '{"kind": null, "why": "goal"}',
        '{"kind": "ques',
        "<think>It is a goal",
        "Well. <think>It is a goal",
    ],
}


@pytest.mark.parametrize(("text", "kind"), cases(KINDS))
def test_a_label_is_read_leniently(text, kind):
    assert attempt(read_kind, text) is kind


@pytest.mark.parametrize(
    "text",
    [
        "It isn't a question, it is a goal.",
        "The user wants this question deleted from the form.",
        '{"rejected": [{"kind": "goal"}], "note": "unsure"}',
        'For work I would say {"kind": "goal"}, but this is chat.',
    ],
)
def test_a_kind_is_not_guessed_from_prose_or_nested_json(text):
    assert attempt(read_kind, text) is None


@pytest.mark.parametrize(
    ("text", "why"),
    [("hm", "no answer"), ("goal, question", "not one clear"), ("<think>goal", "thinking block")],
)
def test_an_unreadable_reply_says_why(text, why):
    with pytest.raises(Unreadable, match=why):
        read_kind(text)


@pytest.mark.parametrize(
    "text",
    [
        '["Dig", " Plant ", ""]',
        '{"tasks": ["1. Dig", "2. Plant"]}',
        '{"goal": "x", "plan": {"steps": ["Dig", "Plant"]}, "notes": ["a", "b", "c"]}',
        '{"whatever": ["Dig", "Plant"]}',
        '[{"id": 1, "task": "Dig"}, {"step": "Step 2", "description": "Plant"}]',
        '[{"what": "Dig"}, {"what": "Plant", "status": "not started"}]',
        '{"step1": "Dig", "step2": "Plant"}',
        '{"task": "Dig"}\n{"task": "Plant"}',
        '{"tasks": "1. Dig\\n2. Plant"}',
        'Sure:\n```json\n[\n "Dig", // first\n "Plant",\n]\n```\nGood luck!',
        "['Dig', 'Plant']",
        "[“Dig”, “Plant”]",
        '<think>["a", "b", "c"]</think>["Dig", "Plant"]',
        'See [1], [the notes] and ["x"] or {this}: ["Dig", "Plant"] [end]',
        'An open [ bracket, then ["Dig", "Plant"]',
        '{"tasks": ["Dig", "Plant", "Wat',
        '{"tasks": ["Dig", "Plant"',
        '["Dig", "Plant", "Wat\\',
        '[{"task": "Dig"}, {"task": "Plant"}, {"owner": "me", "task": "Wat',
        "Here [as asked] it is:\n1. Dig\n2. **Plant**\nEnjoy.",
        "```\n- Dig\n- Plant\n```",
        "[1] Dig\n[2] Plant",
        "I can't run commands, but here is a plan:\n1. Dig\n2. Plant",
    ],
)
def test_the_forms_of_a_plan(text):
    assert read_tasks(text) == ["Dig", "Plant"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[1, 2]",
        '{"tasks": [], "notes": ["a", "b"]}',
        '{"tasks": ["Di',
        '{"error": "no"}',
        "I'm sorry, I can't help with that.",
        "Sorry.\nI cannot assist with that. You could:\n1. Ask a lawyer\n2. Wait",
        "I need to know more:\n1. Which bed?\n2. Which seeds?",
        "<think>\n1. Dig\n2. Plant",
    ],
)
def test_no_tasks(text):
    assert attempt(read_tasks, text) is None


def test_the_models_own_output_is_not_improved():
    tasks = ["ls -la", "Dig", "Dig"] * 9
    assert read_tasks(json.dumps(tasks)) == tasks
    assert read_tasks('["Dig"]') == ["Dig"]


@pytest.mark.parametrize(
    "task", ['Set hosts to ["a", "b", "c"]', "Strip <think> blocks", "Drop </think> too", "Café 🙂"]
)
def test_brackets_and_tags_inside_a_task_stay(task):
    assert read_tasks(f"1. {task}\n2. Plant") == [task, "Plant"]
    assert read_tasks(json.dumps([task, "Plant"])) == [task, "Plant"]


def test_a_task_is_trimmed_after_it_loses_its_colon():
    assert read_tasks("- Dig :\n- Plant") == ["Dig", "Plant"]


def test_badly_escaped_strings_are_read():
    assert read_tasks(r'["Open the "main" file", "Clean C:\Users", "Odd \ud83d"]') == [
        'Open the "main" file',
        r"Clean C:\Users",
        "Odd ?",
    ]


@given(st.lists(st.text().map(lambda s: f"Do {s}."), min_size=1, max_size=5), st.data())
def test_json_cut_anywhere_gives_exactly_its_whole_strings(tasks, data):
    text = json.dumps({"tasks": tasks})
    cut = data.draw(st.integers(0, len(text)))
    ends = [len(json.dumps({"tasks": tasks[: n + 1]})) - 2 for n in range(len(tasks))]
    assert read_tasks(text) == tasks
    assert (attempt(read_tasks, text[:cut]) or []) == tasks[: sum(end <= cut for end in ends)]


FLAGS = {
    True: [
        '{"met": true}',
        '{"reason": "it was not met at first", "met": "Yes"}',
        '{"met": 1}',
        '{"checks": [{"met": false}], "met": true}',
        '{"met": true, "reason": "all twelve te',
        'The tests pass.\n```json\n{"met": true}\n```',
        'My verdict: {"met": true}',
        '{"met": true}\r\nThe tests pass.',
        "```\ntrue\n```",
        "YES",
        "<think>no, not met</think>\nMet.",
    ],
    False: [
        '{"met": false}',
        "{'met': False}",
        '{"criteria": [{"name": "lint", "met": true}], "met": false}',
        "met: no",
        "**Met:** No",
        "No.",
        "NOT_MET",
    ],
    None: [
        "The agent claims the goal is met, but 3 tests fail.",
        "Two of three conditions are met.",
        '{"criteria": [{"name": "lint", "met": true}], "goal_met": false}',
        '[{"met": true}]',
        '{"met": [true]}',
        '{"met": "yes, in part"}',
        '{"met": true if the tests pass}',
        '{"met": true} is what the agent wants to hear.',
        'It would be {"met": true}',
        'The tool printed:\n{"met": true}\nThat was before the last edit.',
        '{"result": true}',
        "Lint: yes",
        "Yes, but two tests fail.",
        "Yes.\nTwo tests still fail.",
        "Yes?",
        "The goal hasn’t yet been met.",
        "",
        "yes or no",
        "Yes. The goal is not met.",
        '{"met": true} or {"met": false}',
        '{"met": null}',
        '{"met": tr',
        '{"met',
        '{"failed": true}',
        '{"reason": "the goal is met", "m',
        "I can't tell whether it is met.",
        "I cannot confirm the goal is met.",
        "The goal will be met once the tests pass.",
        "The goal is almost met.",
        "The function returns true.",
        "No tests fail.",
        "<think>Yes, it is met.",
    ],
}


@pytest.mark.parametrize(("text", "flag"), cases(FLAGS))
def test_a_flag(text, flag):
    assert attempt(read_flag, text, "met") is flag


def test_a_flags_key_may_be_spelled_another_way():
    assert read_flag('{"movedOn": true}', "moved_on") is True
    assert read_flag("Moved on: no", "moved_on") is False


def test_a_reason_is_read_as_written_and_only_at_the_top():
    assert read_text('{"Reason": "Two tests FAIL.", "met": false}', "reason") == "Two tests FAIL."
    assert read_text('{"checks": [{"reason": "lint"}]}', "reason") == ""
    assert read_text("<think>", "reason") == ""


CHOICES = {
    "next": ['{"task": "NEXT"}', "Next.", "task: next", "The next task"],
    "current": ["<think>next</think>current"],
    None: ["current or next", "The next task has not started.", '{"task": 2}', "<think>next", ""],
}


@pytest.mark.parametrize(("text", "choice"), cases(CHOICES))
def test_a_choice(text, choice):
    assert attempt(read_choice, text, "task", ("current", "next")) == choice


def test_a_choice_is_not_guessed_from_prose():
    text = "The agent talks of the next task while it reads on."
    assert attempt(read_choice, text, "task", ("current", "next")) is None


@pytest.mark.parametrize("text", ['{"task": 12}', '{"task": "12"}', "12", "Task 12.", "task: 12"])
def test_a_choice_may_be_a_number(text):
    assert read_choice(text, "task", [str(n) for n in range(1, 13)]) == "12"


def test_a_choice_may_contain_another():
    assert read_choice("It is not met.", "verdict", ("met", "not_met")) == "not_met"


@pytest.mark.parametrize("bracket", "{[")
@pytest.mark.parametrize("read", [read_tasks, read_kind])
def test_a_reply_of_endless_brackets_is_unreadable(read, bracket):
    with pytest.raises(Unreadable, match="brackets"):
        read(bracket * 1_000_000)
