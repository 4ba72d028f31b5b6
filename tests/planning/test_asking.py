"""What the kind and plan requests hold in each edition, and when they are made at all."""

import pytest
from support.models import Scripted

from harness import ModelEvaluator, Prompts, Reply, Turn
from harness.planning.asking import ModelClassifier, ModelPlanner
from harness.planning.model import Outcome
from harness.planning.routing.kinds import Kind

OFFER = [
    {"role": "user", "content": "Why is the disk full?"},
    {"role": "assistant", "content": "Old logs.\nShall I delete them?"},
]
SHOWN = "User said: Why is the disk full?\nAssistant said: Old logs. Shall I delete them?\n"


def model(edition, kind="statement"):
    scripted = Scripted(kind=kind, plan='["Delete the logs", "Check the disk"]', track="current")
    scripted.prompt_edition = edition
    return scripted


def requests(edition, history):
    asked = model(edition)
    ModelClassifier(asked, history=history)("ok")
    ModelPlanner(asked, history=history)("ok")
    return asked.prompts


def test_edition_2_shows_the_last_exchange():
    kind, plan = requests(2, OFFER)
    assert (kind.user, plan.user) == (f"{SHOWN}Message: ok", f"{SHOWN}Request: ok")


def test_without_history_or_in_edition_1_the_requests_are_the_first_editions():
    assert requests(1, OFFER) == requests(2, []) == requests(1, [])


def test_a_long_exchange_keeps_its_end_and_fits_the_models_room():
    asked = model(2)
    asked.max_prompt_chars = 900
    history = [turn | {"content": "blah " * 9000 + turn["content"]} for turn in OFFER]
    ModelPlanner(asked, context="c" * 9000, history=history)("ok " * 9000)
    assert "Shall I delete them?" in asked.prompts[0].user
    assert len(asked.prompts[0].user) < 950


@pytest.mark.parametrize(("edition", "allowed"), [(1, False), (2, True), (3, True)])
def test_a_prompt_of_ones_own_may_name_a_job_as_the_docs_do(edition, allowed):
    asked = model(edition, '{"kind": "autonomous_goal"}')
    assert ModelClassifier(asked, Prompts(kind="Sort it."))("ok") is Kind.GOAL
    names = asked.prompts[0].schema["properties"]["kind"]["enum"]
    assert ("goal" in names, "autonomous_goal" in names) == (True, allowed)


def test_edition_3_asks_for_kinds_and_plans_as_edition_2_did():
    assert requests(3, OFFER) == requests(2, OFFER)
    assert requests(3, []) == requests(2, [])


def test_an_own_goal_prompt_is_asked_for_evidence_and_if_cut_off_for_a_verdict_alone():
    asked = Scripted(goal=[Reply('{"evidence": "all', Outcome.CUT_OFF), '{"met": true}'])
    assert ModelEvaluator(asked, Prompts(goal="Judge it."))("Done", "Agent: done") is True
    keys = [prompt.schema["required"] for prompt in asked.prompts]
    assert keys == [["evidence", "remains", "verdict"], ["met"]]


@pytest.mark.parametrize(
    ("text", "history", "purposes"),
    [
        ("ok", OFFER, ["plan"]),
        ("ok", [], ["kind"]),
        ("你好", [], []),
        ("Delete the old logs", [], ["plan"]),
    ],
)
def test_a_turn_asks_only_what_the_rules_leave_open(text, history, purposes):
    asked = model(3)
    Turn(text, history=history, model=asked).open()
    assert [prompt.purpose for prompt in asked.prompts] == purposes


def test_edition_1_is_not_asked_to_plan_a_yes_whose_offer_it_cannot_see():
    asked = model(1)
    assert Turn("ok", history=OFFER, model=asked).open().use_tools and asked.prompts == []
