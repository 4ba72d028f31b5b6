"""Each model family's thinking is taken off, and only its answer is read."""

import pytest

from harness.planning.goals.evaluator import read_judgement
from harness.planning.model import Unreadable
from harness.planning.parsing.replies import read_kind, read_tasks
from harness.planning.tracking.llm import read_task

TASKS = ["Sand the fence", "Paint it green"]
THOUGHT = 'To weigh:\n1. Colour\n2. Rain\n3. Length\n{"kind": "question", "met": false}\n'
ANALYSIS = "<|channel|>analysis<|message|>"
FINAL = "<|end|><|start|>assistant<|channel|>final"
FORMS = [
    ("<think>", "</think>", ""),
    ("<think>", "</think>\n<answer>", "</answer>"),
    ("<seed:think>", "</seed:think>", ""),
    ("[THINK]", "[/THINK]", ""),
    ("◁think▷", "◁/think▷", "<|im_end|>"),
    ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>", "<|END_RESPONSE|>"),
    ("<|channel>thought\n", "<channel|>", "<turn|>"),
    (ANALYSIS, f"{FINAL}<|message|>", "<|return|>"),
    (f"<|start|>assistant{ANALYSIS}", f"{FINAL} <|constrain|>json<|message|>", "<|end|>"),
    (ANALYSIS, f"<|end|><|channel|>commentary<|message|>1. a\n2. b{FINAL}<|message|>", ""),
    (ANALYSIS, "<|end|>", ""),
    ("analysis", "assistantfinal", ""),
]


@pytest.mark.parametrize(("opens", "closes", "ends"), FORMS)
@pytest.mark.parametrize("opened_by_the_prompt", [False, True])
def test_only_the_answer_is_read(opens, closes, ends, opened_by_the_prompt):
    def reply(answer):
        return f"{'' if opened_by_the_prompt else opens}{THOUGHT}{closes}{answer}{ends}"

    assert read_tasks(reply("1. Sand the fence\n2. Paint it green")) == TASKS
    assert read_kind(reply("goal")) == "autonomous_goal"
    assert read_judgement(reply('{"met": true}')).met is True
    assert read_task(reply("Paint it green"), TASKS) == 2


@pytest.mark.parametrize("opens", sorted({form[0] for form in FORMS}))
def test_a_reply_that_is_cut_off_while_thinking_is_no_plan(opens):
    with pytest.raises(Unreadable, match="inside its thinking"):
        read_tasks(opens + THOUGHT)


@pytest.mark.parametrize("form", ["<|channel|>final<|message|>{}<|end|>", "{}<|end|><|endoftext|>"])
def test_an_answer_with_no_thinking_loses_only_its_markers(form):
    assert read_tasks(form.format("1. Sand the fence\n2. Paint it green")) == TASKS


def test_a_task_may_mention_a_marker():
    tasks = ["Strip <|channel|>analysis from the log", "Split at <channel|> too"]
    assert read_tasks(f"1. {tasks[0]}\n2. {tasks[1]}") == tasks
