"""A clause or a wording, as a verb and the phrases after it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from harness.worlds.reading import grammar, thesaurus
from harness.worlds.reading.thesaurus import CLASSES, Senses
from harness.worlds.reading.tokens import Token

_AWAY = frozenset({"off", "out", "away"})


class Word(NamedTuple):
    """A token, and the phrase that it stands in."""

    token: Token
    role: str
    phrase: int


class Sentence:
    def __init__(
        self, tokens: Sequence[Token], ignored: Collection[str], implied: Collection[str] = ()
    ) -> None:
        """`ignored` are the stems that name a sort of thing. An "it" may stand for `implied`."""
        self.tokens = tokens
        at = next((at for at, each in enumerate(tokens) if each.is_word), 0)
        if is_compound_verb(tokens[at : at + 2]):
            at += 1
        self.verb = tokens[at].stem
        self.rest = list(_in_phrases([*tokens[:at], *tokens[at + 1 :]]))
        self.later = {each.token.stem for each in self.rest if each.token.is_word}
        self.is_a_claim = not self.later.isdisjoint({"whether", *grammar.COPULAS}) or (
            bool(self.rest) and self.rest[0].token.word == "that"
        )
        near = self._near_the_verb()
        if {"from", "to"} <= {each.role for each in self.rest if each.token.things}:
            near -= _AWAY  # "move it off a onto b"
        self.particles = thesaurus.particles_of(self.verb, near) | (
            near & {"back"} if self.is_light else set()
        )
        self.things = {thing for each in tokens for thing in each.things}
        self.directions = self.later & grammar.PARTICLES
        self.words = [
            each for each in self.rest if each.token.is_content and each.token.stem not in ignored
        ]
        self.stems = {each.token.stem for each in self.words}
        self.objects = [each.token.word for each in self.words if not each.role]
        self.others = [each.token.word for each in self.words if each.role]
        has_pronoun = any(each.token.word in ("it", "them") for each in self.rest)
        self.implied = set(implied) if has_pronoun else set()

    def word_for(self, stem: str) -> str:
        return next((each.word for each in self.tokens if each.stem == stem), stem)

    def _near_the_verb(self) -> set[str]:
        """ "Check it in" has a particle, but "check that it is in place" has none."""
        near = [each for each in self.rest if each.phrase < 2]
        if thesaurus.verb_senses(self.verb) & {"look", "report"}:
            near = near[:1] if self.is_a_claim else [*near[:1], *self.rest[-1:]]
        words = [each.token for each in near if each.token.is_word]
        return {each.stem for each in words if not each.joined or each is self.rest[0].token}

    @property
    def _is_another_verb(self) -> bool:
        """With "back" or "off", a verb no longer means what it does alone."""
        changes = self.particles & {*_AWAY, "back", "together", "apart"}
        return bool(changes) and "light" not in self.phrasal_senses

    @cached_property
    def phrasal_senses(self) -> Senses:
        found = frozenset().union(*(thesaurus.verb_senses(self.verb, p) for p in self.particles))
        return thesaurus.verb_senses("put", "back") if not found and self.particles else found

    @cached_property
    def senses(self) -> Senses:
        if self._is_another_verb:
            return self.phrasal_senses
        return thesaurus.verb_senses(self.verb) | self.phrasal_senses

    @cached_property
    def is_light(self) -> bool:
        """Its verb says little, as in "take a backup" and "run the migration"."""
        return "light" in thesaurus.verb_senses(self.verb)

    @cached_property
    def deed(self) -> str:
        """The word that says what is done: "run the migration", "mark it as rejected"."""
        if not self.is_light or self._is_another_verb:
            return self.verb
        tokens = [each.token for each in self.rest]
        after_as = [b for a, b in pairwise(tokens) if a.word == "as"]
        direct = [each.token for each in self.words if not each.role]
        heads = [each for each in direct + after_as if each.is_content]
        if self.verb in ("have", "let"):  # "have the director sign it"
            objects = grammar.DETERMINERS | grammar.PRONOUNS | grammar.PLURAL_PRONOUNS
            pairs = pairwise(tokens)
            heads += [
                a for a, b in pairs if a in direct and (b.things or b.slot or b.word in objects)
            ]
        return heads[-1].stem if heads else self.verb

    @cached_property
    def meaning(self) -> Senses:
        """The senses of its deed. Those of a light verb alone are too many to mean anything."""
        if self.deed != self.verb:
            found = thesaurus.senses_of_noun(self.deed, self.directions) | self.phrasal_senses
        else:
            found = self.phrasal_senses if self.is_light else self.senses
        return found - CLASSES

    @cached_property
    def undoes(self) -> bool:
        """Whether it takes something away, and doesn't add or move it."""
        if (
            self.is_light
            and not self.phrasal_senses
            and self.directions & _AWAY
            and way_of(self) < 0
        ):
            return True
        return "undo" in self.senses or self.verb.startswith("un")

    @cached_property
    def only_looks(self) -> bool:
        return not (self.phrasal_senses or self.senses).isdisjoint({"look", "report"})

    @cached_property
    def may_be_idle(self) -> bool:
        """If the world has no such action, it changes nothing: "run a check", "draft a reply"."""
        senses = self.phrasal_senses or self.senses
        if self.deed != self.verb:
            senses |= thesaurus.verb_senses(self.deed) & {"look"} | thesaurus.noun_senses(self.deed)
        return not senses.isdisjoint({"look", "report", "refrain", "prepare"})


def way_of(sentence: Sentence) -> int:
    """1 if it only goes to somewhere, -1 if it only comes from somewhere, or else 0."""
    roles = {each.role for each in sentence.rest}
    return ("to" in roles or "in" in sentence.directions) - ("from" in roles)


def is_compound_verb(tokens: Sequence[Token]) -> bool:
    """The second word is the verb in "shrink-wrap" and "double-check", but not in "sign-off"."""
    return (
        len(tokens) == 2
        and tokens[1].joined
        and all(t.is_content and t.word.isalpha() for t in tokens)
    )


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
