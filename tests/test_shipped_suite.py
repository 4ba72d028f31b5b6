"""The make-up of the shipped benchmark, and its separation from the prompts' examples."""

import json
import re
from pathlib import Path

import pytest

from harness.planning.model import Prompt
from harness.planning.prompts import goal, kind, plan, track
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.schema import BatchEvent, CallEvent, OutlineEvent, StopEvent

SCENARIOS = Path(__file__).parents[1] / "scenarios"
PROMPTS = [
    value
    for module in (kind, plan, track, goal)
    for value in vars(module).values()
    if isinstance(value, Prompt)
]
INTENTS = {
    "greeting",
    "statement",
    "howto",
    "question",
    "recall",
    "host_evidence",
    "live_recon",
    "act",
}
MINIMUM = {"requests": 300, "lines": 150, "outlines": 30, "plans": 60, "traces": 40, "goals": 30}
# Shorter phrases, such as "Order it", turn up anywhere by chance.
SHORTEST_PHRASE = 3


@pytest.fixture(scope="module")
def suite():
    return [loaded.scenario for loaded in load_suite([SCENARIOS])]


def labelled(scenario, events, label):
    return sum(isinstance(e, events) and getattr(e, label) is not None for e in scenario.trace)


def items(scenario):
    """How many items of each sort the scenario adds to the benchmark."""
    expect = scenario.expect
    return {
        "requests": bool(expect.kind),
        "lines": len(expect.jargon) + len(expect.english),
        "outlines": labelled(scenario, OutlineEvent, "accept"),
        "plans": bool(expect.steps),
        "traces": bool(labelled(scenario, (CallEvent, BatchEvent), "task")),
        "goals": bool(labelled(scenario, StopEvent, "met")),
    }


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def words(text):
    """The text without case or punctuation, padded so that `in` matches whole words."""
    return " " + " ".join(re.findall(r"\w+", text.casefold())) + " "


def example_phrases(prompt):
    """Each line of the examples without its "Label: ", and each text of their replies."""
    texts = []
    for asked, reply in prompt.examples:
        texts += [line.split(": ", 1)[-1] for line in asked.splitlines()]
        texts += strings(json.loads(reply))
    return {words(text) for text in texts if len(words(text).split()) >= SHORTEST_PHRASE}


def leaks(prompt, scenarios):
    phrases = example_phrases(prompt)
    return [
        (scenario.id, phrase.strip())
        for scenario in scenarios
        for text in map(words, strings(scenario.model_dump(mode="json")))
        for phrase in phrases
        if phrase in text
    ]


@pytest.mark.parametrize("sort", MINIMUM)
def test_each_sort_has_its_minimum_size(suite, sort):
    assert sum(items(scenario)[sort] for scenario in suite) >= MINIMUM[sort]


@pytest.mark.parametrize("sort", MINIMUM)
def test_each_sort_has_a_smoke_scenario(suite, sort):
    assert any(items(scenario)[sort] for scenario in suite if "smoke" in scenario.tags)


def test_each_intent_is_the_only_answer_to_some_request(suite):
    assert {s.expect.intent[0].value for s in suite if len(s.expect.intent) == 1} == INTENTS


def test_every_scenario_says_who_labelled_it(suite):
    assert {scenario.labels for scenario in suite} == {
        "model-labelled",
        "a check run on what the commands did",
        "generated, and checked by a simulator",
    }


def test_every_prompt_is_checked_for_leaks():
    assert {prompt.purpose for prompt in PROMPTS} >= {"kind", "plan", "track", "goal"}


@pytest.mark.parametrize(
    "prompt", [each for each in PROMPTS if each.examples], ids=lambda prompt: prompt.purpose
)
def test_no_example_of_a_prompt_is_in_the_suite(suite, prompt):
    assert example_phrases(prompt)
    assert leaks(prompt, suite) == []


def test_a_copied_example_is_found_whatever_its_case_and_punctuation(suite):
    example = kind.KIND.examples[0][0].removeprefix("Message: ")
    copy = suite[0].model_copy(update={"request": f"Hi! {example.upper().rstrip('.')}, thanks"})
    assert leaks(kind.KIND, [copy]) == [(copy.id, words(example).strip())]
