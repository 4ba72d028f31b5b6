"""Word vectors, from the table that ships in the package (see NOTICE beside it).

Every vector holds whole numbers, small enough that sums and dot products of them are exact in
floating point. So a score doesn't depend on the processor or on how many threads add it up.
"""

import hashlib
import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Vector: TypeAlias = NDArray[np.float64]

LENGTH = 4096
RARE_WORD_WEIGHT = 100
NUMBER_WEIGHT = 50
_LONGEST_PIECE = 20
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("d", ""), ("ing", ""), ("ing", "e"))
_NUMERALS = "zero one two three four five six seven eight nine ten eleven twelve"
_SPELLED = {str(number): name for number, name in enumerate(_NUMERALS.split())}


@dataclass(frozen=True)
class _Table:
    rows: dict[str, int]
    vectors: NDArray[np.int8]
    weights: NDArray[np.uint8]


@cache
def _table() -> _Table:
    with (files(__package__) / "vectors.npz").open("rb") as file, np.load(file) as stored:
        words = stored["words"].tobytes().decode().split("\n")
        rows = {word: row for row, word in enumerate(words)}
        return _Table(rows, stored["vectors"], stored["weights"])


def known_words() -> Collection[str]:
    """The words that have a vector of their own."""
    return _table().rows.keys()


def is_known(word: str) -> bool:
    """Whether some form of a word has a vector of its own."""
    return any(form in _table().rows for form in _forms(word))


@lru_cache(maxsize=8192)
def look_up(word: str) -> tuple[Vector, int]:
    """A word's vector, and its weight from 1 for the commonest words to 100 for rare ones."""
    table = _table()
    for form in _forms(word):
        if (row := table.rows.get(form)) is not None:
            return scaled(table.vectors[row].astype(np.float64)), int(table.weights[row])
    if word.isascii() and word.isalpha():
        return scaled(_from_pieces(word)), RARE_WORD_WEIGHT
    return scaled(_from_spelling(word)), NUMBER_WEIGHT if word.isdigit() else RARE_WORD_WEIGHT


@lru_cache(maxsize=4096)
def summed(*words: str) -> Vector:
    """The `scaled` sum of some words' vectors, all weighted alike."""
    return scaled(np.sum([look_up(word)[0] for word in words], axis=0))


def scaled(vector: Vector) -> Vector:
    """The same direction in whole numbers, about `LENGTH` long."""
    length = math.sqrt(math.fsum((vector * vector).tolist()))
    return np.rint(vector * (LENGTH / length)) if length else vector


def cosine(a: Vector, b: Vector) -> float:
    """The cosine of two `scaled` vectors."""
    return float(a @ b) / LENGTH**2


def _forms(word: str) -> list[str]:
    british = word.replace("isa", "iza").replace("ise", "ize").replace("our", "or")
    spellings = [_SPELLED.get(word, word), british]
    stems = [
        spelling.removesuffix(ending) + added
        for spelling in spellings
        for ending, added in _ENDINGS
        if spelling.endswith(ending) and len(spelling) - len(ending) > 3
    ]
    return spellings + stems


def _from_pieces(word: str) -> Vector:
    """The sum of the longest known pieces, from left to right. Every letter is a piece."""
    table = _table()
    total = np.zeros(table.vectors.shape[1])
    start = 0
    while start < len(word):
        mark = "##" if start else ""
        end = min(len(word), start + _LONGEST_PIECE)
        while mark + word[start:end] not in table.rows:
            end -= 1
        total += table.vectors[table.rows[mark + word[start:end]]] * float(end - start)
        start = end
    return total


def _from_spelling(word: str) -> Vector:
    """A vector that is near only to words spelled alike, for numbers and other scripts."""
    size = _table().vectors.shape[1]
    padded = f"<{word}>"
    total = np.zeros(size)
    for start in range(len(padded) - 2):
        noise = hashlib.shake_128(padded[start : start + 3].encode()).digest(size)
        total += np.frombuffer(noise, np.uint8) % 2 * 2.0 - 1
    return total
