"""How near a clause is to a wording, as figures for the fitted model to weigh."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from statistics import fmean

from harness.dictionary.relations import are_opposite, entry
from harness.dictionary.vectors import cosine, look_up, summed
from harness.worlds.reading import thesaurus
from harness.worlds.reading.matching import Wording
from harness.worlds.reading.sentence import Sentence, way_of
from harness.worlds.reading.thesaurus import CLASSES, stem

Features = dict[str, float]
"""A name with "=" in it is about one word, or one pair of words."""

_COMPARED = ("verb", "deed", "all words", "with effect", "wording mean", "wording max", "made max")
_SYNONYM, _RELATED = 0.55, 0.35
"""How much of the way to 1 a dictionary's word takes the likeness of two vectors."""


def features(clause: Sentence, wording: Wording) -> Features:
    return _verbs(clause, wording) | _nouns(clause, wording) | _form(clause, wording)


def add_leads(rivals: Sequence[Features]) -> None:
    """Adds how far each action is ahead of the world's others."""
    for name in _COMPARED:
        first, second, *_ = sorted((0, 0, *(each.get(name, 0) for each in rivals)), reverse=True)
        for each in rivals:
            own = each.get(name, 0)
            each[f"lead in {name}"] = own - (second if own == first else first)


def _verbs(clause: Sentence, wording: Wording) -> Features:
    said = wording.sentence
    verb, deed = clause.word_for(clause.verb), clause.word_for(clause.deed)
    own_verb, own_deed = said.word_for(said.verb), said.word_for(said.deed)
    found: Features = {
        "verb": _nearness(verb, own_verb),
        "verb vector": cosine(look_up(verb)[0], look_up(own_verb)[0]),
        "same verb": clause.verb == said.verb,
        "same verb and particles": (clause.verb, clause.particles) == (said.verb, said.particles),
        "opposite verb": are_opposite(verb, own_verb),
        "deed": _nearness(deed, own_deed),
        "deed vector": cosine(look_up(deed)[0], look_up(own_deed)[0]),
        "same meaning": bool(clause.meaning & said.meaning),
        "same sense": not clause.senses & said.senses <= CLASSES,
        "deed as object": _nearest(own_deed, clause.objects),
        "deed elsewhere": _nearest(own_deed, clause.others),
        "verb as noun": _nearest(verb, said.objects + said.others),
        "verb as made": _nearest(verb, wording.made),
        "verb as ended": _nearest(verb, wording.ended),
        "both undo": clause.undoes and said.undoes,
        "one undoes": clause.undoes != said.undoes,
    }
    found |= {f"clause {name}": 1 for name in CLASSES & clause.senses}
    found |= {f"wording {name}": 1 for name in CLASSES & said.senses}
    if clause.verb != said.verb:
        pair = " ".join(sorted((clause.verb, said.verb)))
        found |= {f"verb={clause.verb}": 1, f"verbs={pair}": 1}
    return found


def _nouns(clause: Sentence, wording: Wording) -> Features:
    said = wording.sentence
    own = said.objects + said.others
    nouns = clause.objects + clause.others + [each for each in own if stem(each) in clause.implied]
    heard, wanted = [clause.word_for(clause.verb), *nouns], [said.word_for(said.verb), *own]
    made = [each for each in wording.made if stem(each) not in {said.verb, *said.stems}]
    known = {*map(stem, wording.related)}
    return {
        "all words": cosine(summed(*heard), summed(*wanted)),
        "with effect": cosine(summed(*heard), summed(*wanted, *wording.made)),
        "with ended": cosine(summed(*heard), summed(*wording.ended)) if wording.ended else 0,
        "opposite word": any(are_opposite(a, b) for a in heard for b in wanted),
        **_covered("wording", own, heard),
        **_covered("wording's object", said.objects, heard),
        **_covered("wording's place", said.others, heard),
        **_covered("made", made, heard),
        **_covered("ended", wording.ended, nouns),
        **_covered("object", clause.objects, wording.related),
        **_covered("object in wording", clause.objects, wanted),
        **_covered("object as thing", clause.objects, wording.sorts),
        **_covered("place", clause.others, wording.related),
        **{f"word={each}": 1 for each in sorted(clause.stems - known)},
    }


def _form(clause: Sentence, wording: Wording) -> Features:
    said = wording.sentence
    roles = {each.role for each in clause.rest} - {each.role for each in said.rest}
    return {
        "other particles": clause.particles != said.particles,
        "same direction": bool(clause.directions & said.directions),
        "same way": way_of(clause) * way_of(said),
        "claim": clause.is_a_claim,
        "pronoun": bool(clause.later & {"it", "them"}),
        "names a thing": bool(clause.things),
        "names its sort": not clause.later.isdisjoint(map(stem, wording.sorts)),
        "only describes it": all(each.endswith("ed") for each in clause.objects),
        "names its thing": bool(said.things & clause.things),
        "lacks its thing": not said.things <= clause.things,
        "length": min(len(clause.words), 5) / 3,
        **{f"direction={each}": 1 for each in sorted(clause.directions - said.directions)},
        **{f"role={each}": 1 for each in sorted(roles)},
    }


def _covered(name: str, words: Sequence[str], by: Sequence[str]) -> Features:
    if not (found := [_nearest(each, by) for each in words]):
        return {f"no {name}": 1}
    missed = min(3, sum(each < 0.5 for each in found)) / 2
    figures = {"mean": fmean(found), "min": min(found), "max": max(found), "missed": missed}
    return {f"{name} {sort}": figure for sort, figure in figures.items()}


def _nearest(word: str, others: Iterable[str]) -> float:
    return max((_nearness(word, each) for each in others), default=0.0)


@lru_cache(maxsize=1 << 16)
def _nearness(a: str, b: str) -> float:
    """1 for forms of one word, and 0 for opposites, which vectors would put side by side."""
    if thesaurus.same_root(stem(a), stem(b)):
        return 1.0
    if are_opposite(a, b):
        return 0.0
    one, other, found = entry(a), entry(b), cosine(look_up(a)[0], look_up(b)[0])
    if (
        one.synonyms & other.forms
        or other.synonyms & one.forms
        or thesaurus.are_synonyms(stem(a), stem(b))
    ):
        return found + (1 - found) * _SYNONYM
    if one.kin & other.forms or other.kin & one.forms or thesaurus.are_related(stem(a), stem(b)):
        return found + (1 - found) * _RELATED
    return found
