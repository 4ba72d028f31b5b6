"""What a dictionary knows of a word, from the table drawn from WordNet (see NOTICE beside it).

Word vectors put "enable" beside "disable" and "Monday" beside "Thursday". This tells them apart.
"""

import gzip
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from harness.planning.lexicon.tools import word_set

_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")),
    *(("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")),
)
_DEGREES = (("est", "e"), ("est", ""), ("iest", "y"), ("er", "e"), ("er", ""), ("ier", "y"))
_REVERSING = ("un", "dis", "non", "de")
_SHORTEST_STEM = 3
# Opposites that WordNet lacks. Each word is opposed to every word on the other side.
_OPPOSED = [
    (word_set(one), word_set(other))
    for one, other in (
        ("add create install insert attach", "remove delete drop uninstall detach destroy"),
        ("keep preserve retain save restore archive", "delete discard erase drop destroy purge"),
        ("allow permit grant approve accept authorize", "deny block forbid revoke reject refuse"),
        ("enable activate start resume launch", "disable deactivate stop pause suspend halt kill"),
        ("increase raise extend grow expand", "decrease reduce lower shorten shrink"),
        ("renew book schedule confirm", "cancel"),
        ("new fresh latest newest", "old oldest previous"),
        ("high top large big maximum max most best", "low bottom small minimum min least worst"),
        ("merge combine join", "split separate"),
        ("show reveal", "hide"),
        ("upgrade", "downgrade"),
        ("upload", "download"),
        ("encrypt", "decrypt"),
        ("inbound", "outbound"),
        ("before", "after"),
    )
]


@dataclass(frozen=True)
class Entry:
    """A word's dictionary forms, and the dictionary forms of the words related to it."""

    forms: frozenset[str]
    part: str
    """What it most often is: "n", "v", "a" (adjective) or "r" (adverb). Empty if it is unknown."""
    can_be_verb: bool
    is_thing: bool
    """It can name an object, a place, a person or a time."""
    synonyms: frozenset[str]
    kin: frozenset[str]
    """Broader and narrower words."""
    opposites: frozenset[str]
    rivals: frozenset[str]
    """Others of its sort, as Thursday is to Monday."""


@cache
def _table() -> dict[str, str]:
    text = gzip.decompress((files(__package__) / "relations.tsv.gz").read_bytes()).decode()
    return {word: rest for word, _, rest in (line.partition("\t") for line in text.split("\n"))}


@lru_cache(maxsize=8192)
def entry(word: str) -> Entry:
    table = _table()
    forms = _forms(word)
    rows = [table[form].split("\t") for form in forms if form in table]
    marks = [row[0] for row in rows] or [""]
    synonyms, kin, opposites, rivals = (
        frozenset(other for row in rows for other in row[column].split()) for column in (1, 2, 3, 4)
    )
    for one, other in _OPPOSED:
        opposites |= (other if one & {*forms} else set()) | (one if other & {*forms} else set())
    opposites |= {prefix + form for prefix in _REVERSING for form in forms if len(form) > 3}
    return Entry(
        forms=frozenset(forms),
        part=marks[0][:1],
        can_be_verb=any("d" in each for each in marks),
        is_thing="t" in marks[0],
        synonyms=synonyms - opposites,
        kin=kin - opposites,
        opposites=opposites,
        rivals=rivals - synonyms - kin,
    )


def are_opposite(a: str, b: str) -> bool:
    one, other = entry(a), entry(b)
    return bool(one.opposites & other.forms or other.opposites & one.forms)


def _forms(word: str) -> list[str]:
    """The word, and what it may be an inflection of, in American spelling too."""
    table = _table()
    american = word.replace("isa", "iza").replace("ise", "ize").replace("our", "or")
    forms = [word]
    for spelling in dict.fromkeys((word, american)):
        forms += [spelling] * (spelling in table)
        forms += _stems(spelling, _ENDINGS)[:1]
        if not table.get(spelling, "").startswith("n"):  # a "counter" is not more "count"
            forms += [stem for stem in _stems(spelling, _DEGREES) if table[stem][0] == "a"][:1]
    return list(dict.fromkeys(forms))


def _stems(word: str, endings: tuple[tuple[str, str], ...]) -> list[str]:
    stems = []
    for ending, added in endings:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + added) >= _SHORTEST_STEM:
            stems += [stem + added, *[stem[:-1]] * (not added and stem[-1] == stem[-2])]
    return [stem for stem in stems if stem in _table()]
