import pytest

from harness.planning.model import Failure, Outcome
from harness.planning.outline import parse_outline, unify
from harness.planning.plans import CLOSING_TASK, Plan, Source
from harness.planning.settings import Settings

PLAN = Plan(("Look", "Report"), Source.FALLBACK, (Failure(Outcome.EMPTY, "no text"),))


@pytest.mark.parametrize(
    "text",
    [
        "PLAN:\n1. Dig\n2. Plant\nconfidence=0.8",
        "**PLAN:** two steps\n- Dig\n- Plant\n- p(success)=0.7",
        "1. Dig\n2. Plant\n3. confidence = 0.9",
        "1. Dig\n2. Plant\n   Confidence: 80%",
        "PLAN: 1) Dig 2) Plant confidence=0.8",
        "PLAN: 1. shell 2. shell\n1. Dig\n2. Plant",
        "```\n1. Dig\n2. Plant\n```",
    ],
)
def test_headings_and_scores_are_skipped(text):
    assert parse_outline(text) == ["Dig", "Plant"]


@pytest.mark.parametrize(
    "tail",
    ['{"depth": 2}', "depth=2", "rg foo", "-sn 10.0.0.0/24", "src/a.py", "`ls -l`", 'query: "a b"'],
)
def test_trailing_arguments_are_cut(tail):
    assert parse_outline(f"- Look — with care — {tail}") == ["Look — with care"]


@pytest.mark.parametrize(
    "tail",
    ["then tell the team", "carefully", "3.11 only", "config.yml first", "find the cause", "test"],
)
def test_trailing_english_stays(tail):
    assert parse_outline(f"- Look — {tail}") == [f"Look — {tail}"]


@pytest.mark.parametrize("text", ["", "Just prose.", "1. shell", "1. Dig", "1. Dig\n2. dig"])
def test_fewer_than_two_tasks_changes_nothing(text):
    unified = unify(PLAN, text)
    assert (unified.plan, unified.accepted) == (PLAN, False)


def test_half_jargon_is_refused():
    unified = unify(PLAN, "1. shell — ls\n2. shell — pwd\n3. Dig\n4. Plant")
    assert unified.plan == Plan(PLAN.tasks, Source.KEPT_ENGLISH, PLAN.failures)
    assert not unified.accepted
    assert "2 of its 4" in unified.reason


@pytest.mark.parametrize("source", [Source.PLAN_FIRST, Source.RED_TEAM, Source.MERGED])
def test_the_english_lines_become_the_plan(source):
    unified = unify(PLAN, "1. Dig\n2. Bash(ls)\n3. Plant", source=source)
    assert unified.accepted
    assert unified.plan == Plan(("Dig", "Plant", CLOSING_TASK), source, PLAN.failures)


def test_a_long_outline_is_capped():
    tasks = unify(PLAN, "\n".join(f"- Paint wall {n}" for n in range(20))).plan.tasks
    assert (len(tasks), tasks[-1]) == (12, CLOSING_TASK)


def test_the_settings_give_the_vocabulary():
    outline = "1. ledger_post: rent\n2. ledger_close: May"
    assert unify(PLAN, outline).accepted
    assert not unify(PLAN, outline, settings=Settings(extra_tools=("ledger",))).accepted
