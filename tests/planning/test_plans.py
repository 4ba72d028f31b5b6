import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.planning.jargon import is_jargon
from harness.planning.model import Failure, Outcome
from harness.planning.plans import (
    CLOSING_TASK,
    Plan,
    Source,
    capped_and_closed,
    closes,
    fallback_tasks,
    make_plan,
)
from harness.planning.settings import Settings

GOOD = ["Find the leak", "Seal it", "Report what was done"]
DOWN = Failure(Outcome.ERROR, "no route")


def never(request):
    pytest.fail("this planner must not be asked")


@given(st.text(), st.lists(st.text(), max_size=20), st.lists(st.text(), max_size=20))
def test_every_plan_has_2_to_12_tasks_and_closes(message, injected, reply):
    tasks = make_plan(message, tasks=injected, planners=[lambda _: reply]).tasks
    assert 2 <= len(set(tasks)) == len(tasks) <= 12
    assert closes(tasks[-1])
    assert capped_and_closed(tasks) == tasks


def test_no_field_has_a_ready_made_plan():
    assert make_plan("scan my subnet") == make_plan("bake a cake") == make_plan("fix the parser")


def test_the_first_source_with_two_tasks_wins():
    listed = make_plan("1. Dig\n2. Plant", tasks=GOOD, planners=[never])
    assert listed == Plan(("Dig", "Plant", CLOSING_TASK), Source.ENUMERATED)
    assert make_plan("- Dig", tasks=GOOD, planners=[never]) == Plan(tuple(GOOD), Source.INJECTED)
    assert make_plan("x", tasks=["Dig"], planners=[lambda _: GOOD]) == Plan(tuple(GOOD), Source.LLM)
    assert make_plan("- Dig\n- dig.", tasks=["Dig", " dig ", ""]).source is Source.FALLBACK


def test_a_string_is_one_task_and_not_one_per_letter():
    assert make_plan("x", tasks="Dig a hole").source is Source.FALLBACK


def test_the_active_model_is_asked_only_when_the_teacher_fails():
    assert make_plan("x", planners=[lambda _: GOOD, never]).failures == ()
    plan = make_plan("x", planners=[lambda _: DOWN, lambda request: [request, *GOOD]])
    assert plan == Plan(("x", *GOOD), Source.LLM, (DOWN,))


def test_no_model_is_asked_when_the_settings_say_so():
    plan = make_plan("x", planners=[never], settings=Settings(task_summary_llm=False))
    assert plan.source is Source.FALLBACK


@pytest.mark.parametrize(
    ("message", "extra"),
    [
        ("fix the latest contest page", []),
        ("repair package.json", []),
        ("list the users as JSON", ["Present the result as JSON"]),
        ("turn the CSV into a table", ["Present the result as a table"]),
        ("disk usage, YAML please", ["Present the result"]),
        ("show the totals", ["Present the result"]),
        ("fix the lint errors", ["Run the checks"]),
        ("export to TSV and run rspec tests", ["Present the result as TSV", "Run the checks"]),
    ],
)
def test_the_fallback_presents_and_checks_only_when_the_request_asks(message, extra):
    assert fallback_tasks(message) == ["Understand the request", "Carry out the core work", *extra]
    assert not any(map(is_jargon, make_plan(message).tasks))


def test_tasks_are_trimmed_and_distinct():
    assert capped_and_closed(["  Dig\n a hole ", "dig a hole.", "", "Plant"]) == (
        "Dig a hole",
        "Plant",
        CLOSING_TASK,
    )
    assert capped_and_closed([" "]) == ()


@pytest.mark.parametrize(
    ("task", "closing"),
    [
        ("Verify the backup", True),
        ("Finally, briefly summarise the findings", True),
        ("Deploy and confirm that it serves", True),
        ("Restart it to confirm the fix", True),
        ("Run the full test suite", True),
        ("Write a short report", True),
        ("Reply to the customer", True),
        ("Run the migration", False),
        ("Fix the failing test", False),
        ("Write tests for the report", False),
        ("Check out the release branch", False),
        ("Apply check digits", False),
        ("", False),
    ],
)
def test_only_a_check_or_a_handover_closes_a_plan(task, closing):
    assert closes(task) is closing


@pytest.mark.parametrize("count", [11, 12, 30])
def test_the_cap_never_cuts_the_closing_task(count):
    work = [f"Paint wall {n}" for n in range(count)]
    assert capped_and_closed(work) == (*work[:11], CLOSING_TASK)
    assert capped_and_closed([*work, "Report the cost"]) == (*work[:11], "Report the cost")


def test_the_closing_task_is_moved_and_not_repeated():
    assert capped_and_closed([CLOSING_TASK, "Dig"]) == ("Dig", CLOSING_TASK)


def test_a_minority_of_jargon_is_dropped_from_a_models_plan():
    assert make_plan("x", planners=[lambda _: ["ls -la", *GOOD]]).tasks == tuple(GOOD)


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        (["shell", "shell", "Dig", "Plant"], "2 of its 4 tasks are tool calls"),
        (["Dig", "dig"], "fewer than two"),
        ([], "fewer than two"),
    ],
)
def test_every_failure_is_kept_and_a_refused_plan_is_logged(reply, why, caplog):
    plan = make_plan("x", planners=[lambda _: DOWN, lambda _: reply])
    assert plan.source is Source.FALLBACK
    assert [failure.cause for failure in plan.failures] == [Outcome.ERROR, Outcome.UNREADABLE]
    assert why in plan.failures[1].detail
    assert why in caplog.text
