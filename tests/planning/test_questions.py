import pytest

from harness import Summarizer
from harness.planning.questions import only_asks


def asks(request, **options):
    return only_asks(request, Summarizer(request, **options).route)


@pytest.mark.parametrize(
    "request_",
    [
        "What is a mutex?",
        "Has the deploy finished?",
        "Could that break anything?",
        "Whose commit broke it?",
        "Can you tell me which orders are overdue?",
        "Could you explain the importer?",
        "Show me the overdue orders",
    ],
)
def test_a_question_only_asks_even_if_it_takes_tools(request_):
    assert asks(request_)


@pytest.mark.parametrize(
    "request_",
    [
        "Can you fix the importer?",
        "Could we get the tests green?",
        "Please explain the bug and fix it",
        "Tell me what broke. Then get the tests green.",
        "The site has been down since noon",
        "",
    ],
)
def test_a_job_does_not_even_if_it_is_worded_as_a_question(request_):
    assert not asks(request_)


def test_the_callers_label_outranks_the_wording():
    assert not asks("Has the deploy finished?", label="act")
