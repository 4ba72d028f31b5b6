"""Which scenarios may be learnt from, so that the held-out ones stay a fair test."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from harness.dictionary.vectors import LENGTH
from harness.scenarios.schema import Scenario, StopEvent
from harness.scenarios.trace import batches, unlabelled
from harness.scoring.plan import meaning

MAX_SIMILARITY = 0.65
# Chinese and Japanese are written without spaces, so each character counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")


def near_duplicates(
    scenarios: Sequence[Scenario], tests: Sequence[Scenario], max_similarity: float = MAX_SIMILARITY
) -> set[str]:
    """The ids of those `scenarios` that would give away part of one of the `tests`."""
    taken = {mark for each in tests for mark in _marks(each)}
    found = {each.id for each in scenarios if not taken.isdisjoint(_marks(each))}
    texts = [text for each in tests for text in _texts(each)]
    if texts and max_similarity < 1:
        index = _TextIndex(texts)
        found |= {
            each.id
            for each in scenarios
            if any(index.has_near(text, max_similarity) for text in _texts(each))
        }
    return found


def plain(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".!?")


def _texts(scenario: Scenario) -> list[str]:
    return [text for text in (scenario.request, scenario.goal) if text and text.strip()]


def _marks(scenario: Scenario) -> Iterator[tuple[str, ...]]:
    """What two scenarios have word for word in common only if one was made from the other."""
    for text in _texts(scenario):
        yield "text", plain(text)
    if scenario.history:
        yield "history", *(plain(turn.content) for turn in scenario.history[-2:])
    if scenario.plan:
        yield "plan", *map(plain, scenario.plan)
    if first := next(batches(scenario), None):
        yield "start", repr(unlabelled(first))
    elif scenario.trace and isinstance(stop := scenario.trace[0], StopEvent):
        yield "start", plain(stop.stop)


class _TextIndex:
    """Compares one text with many at once: by its words, and by what they mean."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._meanings = np.array([meaning.read(text).whole for text in texts]) / LENGTH**2
        words = [_words(text) for text in texts]
        self._sizes = np.array([len(each) for each in words])
        rows = defaultdict(list)
        for row, each in enumerate(words):
            for word in each:
                rows[word].append(row)
        self._rows = {word: np.array(found) for word, found in rows.items()}

    def has_near(self, text: str, limit: float) -> bool:
        words = _words(text)
        shared = np.zeros_like(self._sizes)
        for word in words & self._rows.keys():
            shared[self._rows[word]] += 1
        one_word_apart = (shared > 0) & (np.maximum(self._sizes, len(words)) - shared <= 1)
        same_words = 2 * shared > limit * (self._sizes + len(words))
        same_meaning = self._meanings @ meaning.read(text).whole > limit
        return bool((one_word_apart | same_words | same_meaning).any())


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text[: meaning.LOOK_AT].casefold()))
