"""How well one clause says one wording of an action."""
# ruff: noqa: E501

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from harness.worlds.reading import grammar, thesaurus
from harness.worlds.reading.thesaurus import CLASSES, Senses, are_synonyms, stem
from harness.worlds.reading.tokens import Token

SAME_VERB, LIKE_VERB, SAME_EFFECT = 3.0, 2.0, 1.75
"""What the verb is worth. Each other word in common adds up to 1."""


class Word(NamedTuple):
    """A token, and the phrase that it stands in."""

    token: Token
    role: str
    phrase: int


class Sentence:
    """A clause or a wording: a verb, and the phrases after it."""

    def __init__(self, tokens: Sequence[Token], ignored: Collection[str]) -> None:
        """`ignored` are the stems that name a sort of thing."""
        self.tokens = tokens
        at = next((at for at, each in enumerate(tokens) if each.is_word), 0)
        self.verb = tokens[at].stem
        self.rest = list(_in_phrases([*tokens[:at], *tokens[at + 1 :]]))
        later = {each.token.stem for each in self.rest if each.token.is_word}
        self.particles = thesaurus.particles_of(self.verb, later)
        self.directions = later & grammar.PARTICLES
        self.words = [
            each for each in self.rest if each.token.is_content and each.token.stem not in ignored
        ]
        self.stems = {each.token.stem for each in self.words}
        self.later = later

    @cached_property
    def phrasal_senses(self) -> Senses:
        return frozenset().union(*(thesaurus.verb_senses(self.verb, p) for p in self.particles))

    @cached_property
    def senses(self) -> Senses:
        """With "back" or "off", a verb no longer means what it does alone."""
        if {"back", "off", "out", "away"} & {*self.particles}:
            return self.phrasal_senses
        return thesaurus.verb_senses(self.verb) | self.phrasal_senses

    @property
    def is_light(self) -> bool:
        """Its verb says little, as in "take a backup" and "run the migration"."""
        return "light" in thesaurus.verb_senses(self.verb)

    @property
    def only_looks(self) -> bool:
        senses = self.phrasal_senses or self.senses
        return not senses.isdisjoint({"look", "report"})


def _in_phrases(tokens: Iterable[Token]) -> Iterator[Word]:
    role, phrase, in_preposition = "", 0, False
    for token in tokens:
        if token.is_word and token.word in grammar.ROLES and not token.joined:
            if not in_preposition or token.word in ("to", "into", "onto", "from", "for"):
                role, phrase = grammar.ROLES[token.word], phrase + (not in_preposition)
            in_preposition = True
        else:
            in_preposition = in_preposition and token.word == "top"
        yield Word(token, role, phrase)


@dataclass(frozen=True)
class Wording:
    action: int
    sentence: Sentence
    made: Sequence[frozenset[str]]
    """The stems of each fact that the action makes."""
    ended: Sequence[frozenset[str]]
    related: frozenset[str]
    """The stems of all the action's sentences."""


def likeness(clause: Sentence, wording: Wording) -> float:
    """0 if the clause can't mean this wording. The things that it names are not looked at."""
    said = wording.sentence
    verb = _verb_likeness(clause, said)
    effect = _has_effect(clause, wording)
    if not (verb or effect) or _goes_the_other_way(clause, said, same_verb=verb == SAME_VERB):
        return 0.0
    senses = _meanings(said)
    heard = {clause.verb, *clause.later}
    unsaid = [each for each in said.words if not _among(each.token.stem, heard, clause)]
    strange = [
        each
        for each in clause.words
        if not _among(each.token.stem, wording.related, said)
        and each.token.stem not in clause.particles
        and senses.isdisjoint(thesaurus.noun_senses(each.token.stem))
    ]
    if _contradicts(clause, said, unsaid) or _replaces(clause, said, strange, unsaid, effect):
        return 0.0
    if verb < SAME_VERB and not effect:
        is_about_another_object = any(not each.role for each in strange)
        covers_nothing = said.words and len(unsaid) == len(said.words)
        names_nothing = not any(each.things for each in clause.tokens)
        if (is_about_another_object and not said.words) or (covers_nothing and names_nothing):
            return 0.0
    exact = sum(each.token.stem in heard for each in said.words)
    shared = (exact + len(said.words) - len(unsaid)) / 2
    extra = len(clause.stems & wording.related - said.stems)
    score = max(verb, SAME_EFFECT * effect) + (effect and bool(verb)) / 2 + shared + extra / 4
    return score - len(unsaid) / 2 - len(strange) / 4


def _meanings(sentence: Sentence) -> Senses:
    """Those of its verb, and of the noun that carries the meaning when the verb is light."""
    senses = sentence.senses
    if sentence.is_light:
        for word in sentence.words:
            if not word.role:
                senses |= thesaurus.verb_senses(word.token.stem)
    return senses - CLASSES


def _verb_likeness(clause: Sentence, said: Sentence) -> float:
    if clause.verb in (said.verb, f"re{said.verb}"):
        one, other = {*clause.particles} - {"to", "on"}, {*said.particles} - {"to", "on"}
        if one == other or not (clause.senses & said.senses) <= CLASSES:
            if clause.is_light and said.words and not _shares_a_word(clause, said):
                return LIKE_VERB
            return SAME_VERB
    if (
        clause.is_light
        and said.verb in clause.later
        and {*said.particles} & grammar.PARTICLES <= (clause.later | {"to", "from", "on", "into"})
    ):
        return SAME_VERB - 0.25  # "do an upgrade", "get it signed"
    if said.is_light and any(clause.verb == w.token.stem for w in said.words if not w.role):
        return SAME_VERB - 0.25
    if not _meanings(clause).isdisjoint(_meanings(said)):
        return LIKE_VERB
    if clause.is_light and said.is_light and _shares_a_word(clause, said):
        return LIKE_VERB - 0.5
    return 0.0


def _shares_a_word(clause: Sentence, said: Sentence) -> bool:
    return any(_among(each, clause.stems, clause) for each in said.stems)


def _among(word: str, others: Collection[str], sentence: Sentence) -> bool:
    """Whether a word, or one that means the same, is among those of a sentence."""
    if word in others or any(are_synonyms(word, each) for each in others):
        return True
    return not (thesaurus.verb_senses(word) - CLASSES).isdisjoint(sentence.senses) and (
        not sentence.is_light or bool(sentence.particles)
    )


def _has_effect(clause: Sentence, wording: Wording) -> bool:
    """ "Put it back in service" names what an action makes, "take it out of service" what it ends."""
    away = {each.token.stem for each in clause.words if each.role == "from"}
    undoes = "undo" in thesaurus.verb_senses(clause.verb)
    for fact in wording.ended:
        if fact and undoes and all(any(are_synonyms(w, each) for each in away) for w in fact):
            return True
        if fact == {clause.verb.removeprefix("un")} != {clause.verb}:
            return True
    toward = {clause.verb} | clause.stems - away
    return any(
        (clause.is_light or clause.verb in fact)
        and all(any(are_synonyms(word, each) for each in toward) for word in fact)
        for fact in wording.made
        if fact and not {"off", "out", "away"} & clause.directions - {*clause.particles}
    )


def _goes_the_other_way(clause: Sentence, said: Sentence, *, same_verb: bool) -> bool:
    """ "Turn it off" is not "turn it on", and nor is "copy from the disk" "copy to the disk"."""
    if not (same_verb or clause.is_light):
        return False
    ours, theirs = clause.directions - said.directions, said.directions - clause.directions
    if same_verb and any(
        pair & ours and pair & theirs and pair & {*clause.particles, *said.particles}
        for pair in grammar.OPPOSITE_PARTICLES
    ):
        return True
    roles = {each.token.stem: each.role for each in said.words}
    ways = [
        {each.role, roles[each.token.stem]} == {"to", "from"}
        for each in clause.words
        if each.token.stem in roles
    ]
    agreed = sum(not way for way in ways)
    return sum(ways) > agreed


def _contradicts(clause: Sentence, said: Sentence, unsaid: Sequence[Word]) -> bool:
    """It says "the new key" where the wording says "the old key"."""
    for contrast in grammar.CONTRASTS:
        stems = {stem(word) for word in contrast}
        wanted = stems & {each.token.stem for each in said.rest if each.token.is_word}
        given = stems & clause.later
        is_said = any(are_synonyms(one, other) for one in wanted for other in clause.later)
        if wanted and given and not is_said and clause.verb not in wanted:
            return True
    return False


def _replaces(
    clause: Sentence, said: Sentence, strange: Sequence[Word], unsaid: Sequence[Word], effect: bool
) -> bool:
    """It puts other words where the wording's are: "close the account" for "close the ticket"."""
    for missing in [] if effect else unsaid:
        phrase = {each.token.stem for each in said.words if each.phrase == missing.phrase}
        for word in strange:
            beside = {each.token.stem for each in clause.words if each.phrase == word.phrase}
            if word.role == missing.role or phrase & beside:
                return True
    return False
