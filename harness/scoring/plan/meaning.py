"""How near two texts are in meaning."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

import numpy as np

from harness.dictionary.relations import entry
from harness.dictionary.vectors import LENGTH, Vector, cosine, look_up, scaled
from harness.scoring.plan.vocabulary import FUNCTION_WORDS, GENERIC_WORDS, STOCK_WORDS
from harness.scoring.plan.words import words

# Only a text's start is read for meaning, which bounds the cost of a plan.
LOOK_AT = 2000
MOST_WORDS = 128
# Nearness is a cosine, unless the dictionary knows better.
SAME_WORD = 0.7
SYNONYM = 0.65
KIN = 0.5
RIVAL = 0.3
GENERIC_WEIGHT = 0.3
# The cosine from which a synonym of a class's example is of the class too.
OF_A_CLASS = 0.4
_PLAIN = FUNCTION_WORDS | STOCK_WORDS
_UNIT = LENGTH**2


@dataclass(frozen=True, eq=False)
class Meaning:
    """A text's distinct content words, with a vector and a weight for each, and their sum."""

    words: tuple[str, ...]
    vectors: Vector
    weights: list[int]
    whole: Vector
    places: dict[str, list[int]]
    """Where in `words` each dictionary form is."""

    def nearest(self, other: "Meaning") -> dict[str, float]:
        """For each word, how near the nearest word of `other` is."""
        return dict(zip(self.words, _best(self, other)[0], strict=True))

    def found_in(self, other: "Meaning") -> float:
        """The share of this text, by weight, whose words are also in `other`."""
        return self.mean([near >= SAME_WORD for near in _best(self, other)[0]])

    def mean(self, values: Sequence[float]) -> float:
        """The mean of a value for each word, by the words' weights."""
        return math.fsum(map(mul, self.weights, values)) / sum(self.weights)

    def beyond(self, other: "Meaning") -> list[str]:
        """The words that say something which `other` doesn't."""
        nearest = self.nearest(other).items()
        return [word for word, near in nearest if near < SAME_WORD and word not in GENERIC_WORDS]


def read(text: str) -> Meaning:
    """The meaning of any text, even one with no words."""
    said = words(text[:LOOK_AT])
    content = [word for word in said if word not in FUNCTION_WORDS]
    return of_words(content or said or [ascii(text[:LOOK_AT])])


def of_words(said: Iterable[str]) -> Meaning:
    """The meaning of one or more words."""
    return of_listed(tuple(dict.fromkeys(said))[:MOST_WORDS])


@lru_cache(maxsize=512)
def of_listed(said: tuple[str, ...]) -> Meaning:
    """The meaning of exactly these words, however many."""
    vectors = np.array([look_up(word)[0] for word in said])
    weights = [weight(word) for word in said]
    places: dict[str, list[int]] = {}
    for place, word in enumerate(said):
        for form in entry(word).forms:
            places.setdefault(form, []).append(place)
    return Meaning(said, vectors, weights, scaled(np.dot(weights, vectors)), places)


@lru_cache(maxsize=8192)
def weight(word: str) -> int:
    """How much a word says, from 1 to 100."""
    return math.ceil(look_up(word)[1] * (GENERIC_WEIGHT if word in GENERIC_WORDS else 1))


def nearness(a: Meaning, b: Meaning) -> Vector:
    """Each word of `a` against each of `b`, in whole numbers up to about `LENGTH` squared."""
    dots: Vector = a.vectors @ b.vectors.T
    places = b.places.keys()
    for row, word in enumerate(a.words):
        if word[0].isdigit():
            dots[row, [other != word and other[0].isdigit() for other in b.words]] = 0
        bounds = _bounds(word)
        if places.isdisjoint(bounds.keys()):
            continue
        # In order of the least, so that the outcome doesn't depend on the order of a set.
        for form in sorted(bounds.keys() & places, key=bounds.__getitem__):
            least, most = bounds[form]
            for column in b.places[form]:
                dots[row, column] = min(max(dots.item(row, column), least), most)
    return dots


def _best(a: Meaning, b: Meaning) -> tuple[list[float], list[float]]:
    """For each word of `a` its nearest in `b`, and the reverse. A pair is worked out only once."""
    if (len(a.words), a.words) <= (len(b.words), b.words):
        return _best_in_order(a, b)
    return _best_in_order(b, a)[::-1]


@lru_cache(maxsize=4096)
def _best_in_order(a: Meaning, b: Meaning) -> tuple[list[float], list[float]]:
    rows = (nearness(a, b) / _UNIT).tolist()
    return list(map(max, rows)), list(map(max, zip(*rows, strict=True)))


@lru_cache(maxsize=8192)
def _bounds(word: str) -> dict[str, tuple[int, int]]:
    """The least and most that each related word's nearness can be. Later relations prevail."""
    known = entry(word)
    return {
        form: (round(least * _UNIT), round(most * _UNIT))
        for forms, least, most in (
            (known.rivals, -1, RIVAL),
            (known.kin, KIN, 1),
            (known.synonyms, SYNONYM, 1),
            (known.opposites, -1, RIVAL),
            (known.forms, 1, 1),
        )
        for form in forms
    }


@lru_cache(maxsize=16384)
def is_a(word: str, examples: frozenset[str]) -> bool:
    """Whether a word is one of a class's examples, in any form, or a close synonym of one."""
    known = entry(word)
    if not known.forms.isdisjoint(examples):
        return True
    if not known.forms.isdisjoint(_PLAIN) and examples is not STOCK_WORDS:
        return False
    vector = look_up(word)[0]
    return any(
        cosine(vector, look_up(other)[0]) >= OF_A_CLASS for other in known.synonyms & examples
    )


def centre(meanings: Sequence[Meaning], shares: Sequence[float] | None = None) -> Vector:
    """What several texts are about together, each counting for its share."""
    counted = zip(meanings, shares or [1.0] * len(meanings), strict=True)
    sums = [round(100 * share) * np.dot(m.weights, m.vectors) for m, share in counted]
    return scaled(np.sum(sums, axis=0))


@lru_cache(maxsize=4096)
def similarity(a: Meaning, b: Meaning) -> float:
    """About 0 for unrelated texts and 1 for the same words.

    Half is the cosine of the two sums. Half is how near each word is to one on the other side.
    """
    forward, backward = _best(a, b)
    return cosine(a.whole, b.whole) / 2 + (a.mean(forward) + b.mean(backward)) / 4


def ramp(value: float, span: tuple[float, float]) -> float:
    """0 up to the span's start, 1 from its end, and a straight line between."""
    low, high = span
    return min(1.0, max(0.0, (value - low) / (high - low)))
