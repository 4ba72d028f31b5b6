import string

import numpy as np
import pytest

from harness import score_plan
from harness.dictionary.vectors import LENGTH, look_up
from harness.scoring.plan.meaning import read, similarity
from harness.scoring.plan.words import words


def test_identifiers_accents_and_contractions_are_split_into_plain_words():
    said = words("Don't call parseHTMLFile() in café_menu2.py")
    assert said == ["not", "call", "parse", "html", "file", "in", "cafe", "menu", "2", "py"]


@pytest.mark.parametrize(
    "word", ["disk", "kubectl", "48213", "журнал", "日", string.ascii_lowercase]
)
def test_every_word_has_a_vector_of_whole_numbers(word):
    vector, weight = look_up(word)
    assert np.array_equal(vector, np.rint(vector))
    assert np.linalg.norm(vector) == pytest.approx(LENGTH, rel=0.01)
    assert 1 <= weight <= 100


@pytest.mark.parametrize(
    ("text", "near", "far"),
    [
        ("Purchase timber", "Buy wood", "Book a flight"),
        ("Repair the defect", "Fix the bug", "Water the plants"),
        ("Top 5", "Top five", "Top 500"),
        ("Удалить журналы", "Удалить журнал", "Купить хлеб"),
    ],
)
def test_similarity_follows_meaning(text, near, far):
    assert similarity(read(text), read(near)) > similarity(read(text), read(far)) + 0.2


@pytest.mark.parametrize("word", ["CVEs", "ves", "dies", "ed", "ing"])
def test_a_word_that_is_little_more_than_an_ending_can_be_scored(word):
    tasks = [f"List the open {word}", f"Patch the {word}"]
    assert score_plan(f"Deal with the {word}.", tasks, tasks).score > 0.9
