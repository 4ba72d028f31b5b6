"""Which words can mean the same, from `thesaurus.txt`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import snowballstemmer

from harness.worlds.reading.grammar import IRREGULAR, PARTICLES

Senses = frozenset[str]
"""Lines of the thesaurus, by their number, or by their name if they have one."""
CLASSES = frozenset({"look", "report", "refrain", "light", "undo", "repeat", "prepare"})
_ROOT_LETTERS = 5
_BRITISH_ENDING = re.compile(r"(?<=...)([iy])s(e|ed|es|ing|ation)$")


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    spelt = _BRITISH_ENDING.sub(r"\1z\2", IRREGULAR.get(word, word))
    found: str = snowballstemmer.stemmer("english").stemWord(spelt)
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
            (table.nouns if verbs else table.synonyms)[stem(noun)].add(name or str(number))
    return table


def is_verb(word_stem: str) -> bool:
    return word_stem in _table().verbs


def particles_of(verb: str, later: Collection[str]) -> set[str]:
    """The later words that make another verb of this one, as "up" does of "back"."""
    return {each for each in _table().verbs.get(verb, ()) if each in later}


@lru_cache(maxsize=8192)
def verb_senses(verb: str, particle: str = "") -> Senses:
    """ "Refit" is not listed, and means what "fit" and "put back" do."""
    verbs = _table().verbs
    if verb not in verbs and verb.startswith("re") and verb[2:] in verbs and not particle:
        return (verb_senses(verb[2:]) | verb_senses("put", "back")) - CLASSES
    return frozenset(verbs.get(verb, {}).get(particle, ()))


def senses_of_noun(noun: str, particles: Collection[str] = ()) -> Senses:
    """Those of the verb that it is made from, as "clearance" and "signoff" are."""
    phrasal = (verb_senses(noun, each) for each in particles)
    return frozenset().union(*phrasal) or _senses_of_root(noun)


@lru_cache(maxsize=8192)
def _senses_of_root(noun: str) -> Senses:
    joined = (verb_senses(noun.removesuffix(p), p) for p in PARTICLES if noun.endswith(p))
    roots = (verb_senses(noun[:size]) for size in range(_ROOT_LETTERS, len(noun)))
    return verb_senses(noun) or frozenset().union(*joined) or frozenset().union(*roots)


def noun_senses(noun: str) -> Senses:
    """The lines of the verbs that it goes with."""
    return frozenset(_table().nouns.get(noun, ()))


def same_root(one: str, other: str) -> bool:
    """True of the stems of "reconcile" and "reconciliation"."""
    short, long = sorted((one, other), key=len)
    return long in (short, f"{short}ment") or (
        len(short) >= _ROOT_LETTERS and long.startswith(short)
    )


def are_synonyms(one: str, other: str) -> bool:
    lines = _table().synonyms
    return one == other or not lines.get(one, set()).isdisjoint(lines.get(other, ()))


@lru_cache(maxsize=1 << 16)
def are_related(one: str, other: str) -> bool:
    """Whether they are synonyms as nouns, or are made from verbs that are."""
    ours, theirs = senses_of_noun(one), senses_of_noun(other)
    as_verbs = "light" not in ours | theirs and not ours & theirs <= CLASSES
    return as_verbs or same_root(one, other) or are_synonyms(one, other)
