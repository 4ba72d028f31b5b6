"""Which words can mean the same, from `thesaurus.txt`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import snowballstemmer

from harness.worlds.reading.grammar import IRREGULAR

Senses = frozenset[str]
"""Lines of the thesaurus, by their number, or by their name if they have one."""
CLASSES = frozenset({"look", "report", "refrain", "light", "undo", "repeat"})


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    found: str = snowballstemmer.stemmer("english").stemWord(IRREGULAR.get(word, word))
    return found


@dataclass(frozen=True)
class _Table:
    verbs: dict[str, dict[str, set[str]]]
    """By the verb, then by its particle, which is "" for the verb alone."""
    nouns: dict[str, set[str]]
    synonyms: dict[str, set[str]]
    """The lines that hold only nouns."""


@cache
def _table() -> _Table:
    table = _Table(defaultdict(lambda: defaultdict(set)), defaultdict(set), defaultdict(set))
    text = (files(__package__) / "thesaurus.txt").read_text("utf-8")
    for number, line in enumerate(text.splitlines()):
        if line.startswith("#"):
            continue
        name, _, words = line.rpartition(":")
        verbs, _, nouns = words.partition("|")
        for verb, _, particle in (each.partition("_") for each in verbs.split()):
            table.verbs[stem(verb)][stem(particle)].add(name or str(number))
        for noun in nouns.split():
            (table.nouns if verbs else table.synonyms)[stem(noun)].add(str(number))
    return table


def is_verb(word_stem: str) -> bool:
    return word_stem in _table().verbs


def particles_of(verb: str, later: Collection[str]) -> list[str]:
    """The later words that make another verb of this one, as "up" does of "back"."""
    return [each for each in _table().verbs.get(verb, ()) if each in later]


def verb_senses(verb: str, particle: str = "") -> Senses:
    return frozenset(_table().verbs.get(verb, {}).get(particle, ()))


def noun_senses(noun: str) -> Senses:
    """The lines of the verbs that it goes with."""
    return frozenset(_table().nouns.get(noun, ()))


def are_synonyms(one: str, other: str) -> bool:
    lines = _table().synonyms
    return one == other or not lines.get(one, set()).isdisjoint(lines.get(other, ()))
