"""An accent stored apart from its letter, as macOS stores it, reads as the one character does."""

from unicodedata import normalize

import pytest

from harness.planning.routing.kinds import Kind, Stage
from harness.planning.routing.router import route
from harness.planning.tracking.offline.terms import terms_of, tokens_of
from harness.scoring.plan.scorer import score_plan


def apart(text):
    return normalize("NFD", text)


@pytest.mark.parametrize(
    "text",
    ["Réparer the backup and tell Zoë", "Olá", "¿Qué hora es?", "Send the résumé to José", "안녕"],
)
def test_the_route_is_the_same(text):
    assert route(apart(text)) == route(text)


def test_a_model_is_asked_about_the_text_as_it_came():
    text, asked = apart("what port does the café use by default?"), []
    found = route(text, ask_kind=lambda text: asked.append(text) or Kind.STATEMENT)
    assert (asked, found.kind, found.stage) == ([text], Kind.STATEMENT, Stage.MODEL)


def test_a_file_name_matches_the_task_that_names_it():
    assert terms_of(apart("résumé_final.pdf")) == terms_of("résumé_final.pdf")
    assert tokens_of(apart("open résumé.pdf")) == ["open", "résumé.pdf"]


@pytest.mark.parametrize(("task", "word"), [(apart("Zoë"), "Zoë"), ("Zoë", apart("Zoë"))])
def test_a_required_or_forbidden_word_is_found(task, word):
    tasks = ["Draft the note", f"Send it to {task}"]
    assert score_plan("Write a note", tasks, tasks, require=[word]).parts["words"] == 1
    assert score_plan("Write a note", tasks, tasks, forbid=[word]).parts["words"] < 1
