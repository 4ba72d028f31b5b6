"""The kind of a message, by a logistic regression over its words and pairs of words."""

from __future__ import annotations

import json
import math
from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from harness.planning.routing.kinds import Kind
from harness.planning.routing.message import Message

Weights = Mapping[str, Sequence[float]]
"""For each n-gram, its rarity and what it adds to a statement, a question and a goal."""
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
"""Written by scripts/fit_router.py."""
BIAS = "(bias)"
"""The row that every message gets."""
_OPENING = 2.0
"""How a clause opens says more than any other of its words."""
_RARE, _SIGN_OF_A_JOB = 5.0, 1.0


@cache
def shipped_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def probabilities(message: Message, weights: Weights) -> dict[Kind, float]:
    found = ngrams(message, weights)
    values = tf_idf(found, {ngram: weights[ngram][0] for ngram in found if ngram in weights})
    odds = {
        kind: math.exp(sum(weights[ngram][column] * value for ngram, value in values.items()))
        for column, kind in enumerate(Kind, 1)
    }
    return {kind: each / sum(odds.values()) for kind, each in odds.items()}


def suits_a_remark(message: Message, weights: Weights) -> bool:
    """Every word is known, and no rare one is a sign of a job, as "down" and "expired" are."""
    for before, word in pairwise(["", *message.words]):
        if word not in weights:
            return False
        rarity, statement, _, goal = weights[word]
        names_the_subject = before in ("the", "our", "my")
        if rarity >= _RARE and goal - statement >= _SIGN_OF_A_JOB and not names_the_subject:
            return False
    return True


def tf_idf(found: Mapping[str, float], rarity: Mapping[str, float]) -> dict[str, float]:
    """The known n-grams, weighted by their rarity and scaled to length 1."""
    values = {ngram: weight * rarity[ngram] for ngram, weight in found.items() if ngram in rarity}
    length = math.hypot(*values.values())
    return {BIAS: 1.0} | {ngram: value / length for ngram, value in values.items()}


def ngrams(message: Message, vocabulary: Container[str]) -> dict[str, float]:
    """Each clause's words, pairs and opening. An unknown word stands as its shape."""
    found: dict[str, float] = {}
    for place, clause in enumerate(message.clauses, 1):
        words = [word if word in vocabulary else _shape(word) for word in clause.split()]
        found |= dict.fromkeys([*words, *map(" ".join, pairwise([*words, "$"]))], 1.0)
        mark = "?" if clause.endswith("?") else "."
        openings = [f"^ {' '.join(words[:length])}" for length in (1, 2, 3)]
        openings += [f"{openings[0]} … {mark}", f"^ … {' '.join(words[1:2])} {mark}"]
        if place == 1:
            openings.append(f"first {openings[0]}")
        if place == len(message.clauses):
            openings += [f"last {openings[0]}", f"last {mark}"]
        found |= dict.fromkeys(openings, _OPENING)
    return found


def _shape(word: str) -> str:
    if word[0].isdigit():
        return "<number>"
    return f"<word>{next(filter(word.endswith, ('ed', 'ing', 'ly', 's')), '')}"
