"""Tasks, steps and the request, read once for all that the scorer asks of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from harness.dictionary.relations import entry
from harness.dictionary.vectors import Vector, scaled
from harness.scoring.plan.meaning import LOOK_AT, Meaning, centre, is_a, read, similarity
from harness.scoring.plan.vocabulary import (
    DETERMINERS,
    FUNCTION_WORDS,
    LEAD_INS,
    STOCK_WORDS,
    UNREAL,
)
from harness.scoring.plan.words import clauses, words

PLAINLY_A_STEP = 0.6
_NAME = re.compile(r"(?<=[\w,] )[^\W\d_]*[A-Z][^\W\d_]*")


@dataclass(frozen=True, eq=False)
class Line:
    """A task, one wording of a step, or the request."""

    text: str
    words: list[str]
    clauses: list[list[str]]
    meaning: Meaning

    @cached_property
    def content(self) -> list[str]:
        """The words that aren't only grammar, in order and with repeats."""
        return [word for word in self.words if word not in FUNCTION_WORDS]

    @cached_property
    def verb(self) -> str:
        """The word that it opens with, past any lead-in."""
        return next(iter(without_lead_ins(self.words) or self.words), "")

    @cached_property
    def orders(self) -> list[list[str]]:
        """The clauses, with each list of things put back beside its verb."""
        orders: list[list[str]] = []
        for clause in self.clauses:
            if orders and is_another_object(clause):
                orders[-1] += clause
            else:
                orders.append([*clause])
        return orders

    @cached_property
    def names(self) -> frozenset[str]:
        """The words with a capital that no sentence's start or headline explains."""
        found = _NAME.findall(self.text)
        if 2 * len(found) > len(self.text.split()):
            return frozenset()
        return frozenset(word for name in found for word in words(name))

    def says(self, word: str) -> bool:
        """It has this word, in any form."""
        return not entry(word).forms.isdisjoint(self.meaning.places)


@lru_cache(maxsize=512)
def _read_line(text: str) -> Line:
    said = [clause for clause in clauses(text) if without_lead_ins(clause)]
    return Line(text, words(text), said, read(text))


def read_line(text: str) -> Line:
    return _read_line(text[:LOOK_AT])


def is_stock(word: str) -> bool:
    return is_a(word, STOCK_WORDS)


@lru_cache(maxsize=8192)
def leads_in(word: str) -> bool:
    """It can come before a task's verb and change nothing, as "next" or "carefully" can."""
    manner = word.endswith("ly") and entry(word).part in ("r", "") and not is_a(word, UNREAL)
    return word in LEAD_INS or word[0].isdigit() or manner


def without_lead_ins(said: Sequence[str]) -> list[str]:
    return [word for word in said if not leads_in(word)]


def is_another_object(clause: Sequence[str]) -> bool:
    """It goes on with a list, as "tickets" and "and the logs" do, and has no verb of its own."""
    first = next((word for word in clause if word != "and"), "the")
    plural = first.endswith("s") and not first.endswith(("ss", "us"))
    return first in DETERMINERS or not (
        (entry(first).can_be_verb and not plural) or leads_in(first)
    )


@dataclass(frozen=True, eq=False)
class Job:
    """What a plan is measured against: the request, and the wordings of each reference step."""

    request: Line
    steps: list[list[Line]]

    @cached_property
    def wordings(self) -> list[Line]:
        return [wording for step in self.steps for wording in step]

    @cached_property
    def subject(self) -> Vector:
        """What the reference and the request are about."""
        reference = centre([wording.meaning for wording in self.wordings])
        return scaled(2 * reference + self.request.meaning.whole)

    @cached_property
    def _forms(self) -> frozenset[str]:
        return frozenset(f for line in (self.request, *self.wordings) for f in line.meaning.places)

    def says(self, word: str) -> bool:
        """The request or the reference has this word, in any form."""
        return not entry(word).forms.isdisjoint(self._forms)

    def plainly_does(self, task: Line) -> int:
        """How many of the steps a task is all but a wording of."""
        return sum(
            any(similarity(task.meaning, wording.meaning) >= PLAINLY_A_STEP for wording in step)
            for step in self.steps
        )

    def nearest(self, task: Line) -> Line:
        return max(self.wordings, key=lambda wording: similarity(task.meaning, wording.meaning))
