"""Chooses the action that one clause names, and the things that it is done to."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from harness.scenarios.placeholders import choices_for, sort_of
from harness.scenarios.world import World
from harness.worlds.reading import grammar, thesaurus
from harness.worlds.reading.binding import Assignment, assign
from harness.worlds.reading.matching import NAMED, SYNONYM, Likeness, Wording, likeness
from harness.worlds.reading.orders import Order
from harness.worlds.reading.phrasebook import Phrasebook
from harness.worlds.reading.references import References, UnreadableTask
from harness.worlds.reading.sentence import Sentence, Word
from harness.worlds.reading.tokens import Token, as_text

_PLACES = ("from", "at", "with")
"""The roles that may go unsaid, since the state tells where something is."""
_CLEAR_LEAD = 0.3
"""By how much the best action must beat the next."""


class Match(NamedTuple):
    score: float
    wording: Wording
    assignment: Assignment
    likeness: Likeness


class Chooser:
    def __init__(self, world: World, book: Phrasebook, references: References) -> None:
        self._world = world
        self._book = book
        self._references = references

    def orders(self, tokens: Sequence[Token]) -> list[Order]:
        """One for each thing, if the clause lists several."""
        references = self._references
        sentence = self._book.sentence(references.resolved(tokens), references.topic)
        best = self._best(sentence)
        things = self._completed(best, sentence)
        references.remember([things[name] for name in best.assignment.things or things])
        references.topic = best.wording.sentence.stems or references.topic
        spare = [thing for each in best.assignment.spare for thing in each.token.things]
        likely = {
            name: recent[0]
            for name, role in self._book.roles(best.wording).items()
            if role in _PLACES and (recent := references.recent(self._choices(name)))
        }
        actions, in_pairs = self._book.twins(best.wording), "respect" in sentence.later
        found = [
            Order(actions, dict(zip(things, chosen, strict=True)), spare, likely)
            for chosen in _combinations(list(things.values()), in_pairs)
        ]
        return found[::-1] if {"revers", "order"} <= sentence.later else found

    def matches(self, sentence: Sentence) -> list[Match]:
        found = (self._match(sentence, each) for each in self._book.candidates(sentence))
        return sorted(filter(None, found), key=lambda match: -match.score)

    def _best(self, sentence: Sentence) -> Match:
        if not (matches := self.matches(sentence)):
            raise UnreadableTask(f'"{as_text(sentence.tokens)}" is no action of this world')
        best, twins = matches[0], self._book.twins(matches[0].wording)
        rival = next((each for each in matches if each.wording.action not in twins), None)
        if rival and best.score - rival.score < _CLEAR_LEAD:
            one, other = (self._world.actions[each.wording.action] for each in (best, rival))
            raise UnreadableTask(f'it could be "{one.do[0]}" or "{other.do[0]}"')
        return best

    def _match(self, sentence: Sentence, wording: Wording) -> Match | None:
        said, alike = wording.sentence, likeness(sentence, wording)
        if not alike or (sentence.only_looks and not _is_the_action(sentence, said, alike)):
            return None
        roles = self._book.roles(wording)
        if sentence.verb == "make" and alike.evidence < NAMED and wording.subject in roles:
            roles = dict.fromkeys(roles) | {wording.subject: ""}  # "make it the primary"
        if not (found := self._assignment(sentence, said, roles)):
            return None
        lacks_object = any(role == "" and name not in found.things for name, role in roles.items())
        if lacks_object and self._book.is_about_another_action(sentence, wording):
            return None
        if not said.things <= sentence.things and (alike.evidence < NAMED or found.spare):
            return None
        score = alike.score + found.score / 2 + len(said.things & sentence.things)
        return Match(score, wording, found, alike)

    def _assignment(
        self, sentence: Sentence, said: Sentence, roles: Mapping[str, str | None]
    ) -> Assignment | None:
        choices = {name: self._choices(name) for name in roles}
        # In "unload it", for "unload the pallet at {place}", "it" is no place.
        says_where = any(each.role in ("at", "to") for each in sentence.rest)
        objects = [choices[name] for name, role in roles.items() if says_where or role != "at"]
        mentions = self._references.mentions(sentence, objects, said.things)
        one_way = sentence.verb == said.verb and not said.undoes
        found = assign(mentions, roles, choices, one_way=one_way)
        return None if found and any(_is_a_target(w, choices) for w in found.spare) else found

    def _completed(self, match: Match, sentence: Sentence) -> dict[str, tuple[str, ...]]:
        """Adds the things that go without saying."""
        things, roles = dict(match.assignment.things), self._book.roles(match.wording)
        unsaid = {name: sort_of(name, self._world.things) for name in roles if name not in things}
        self._references.refuse_strangers(sentence, set(unsaid.values()))
        is_everywhere = len(roles) == 1 and not sentence.later.isdisjoint(grammar.EVERY)
        for name, sort in unsaid.items():
            role, choices = roles[name], self._choices(name)
            if role is None or (role in _PLACES and not is_everywhere):
                continue
            # "both documents" stands for two things just named, whatever their sort is called
            counts = sentence.later & grammar.NUMBERS.keys() and self._references.recent(choices)
            for word in () if counts else match.likeness.strange:
                if word.role == role and not word.token.word.endswith("ed"):
                    raise UnreadableTask(f'"{word.token.word}" is no {sort} of this world')
            meant = choices if len(choices) == 1 else self._references.understood(sentence, choices)
            if not meant or any(set(meant) & set(each) for each in things.values()):
                raise UnreadableTask(f"it doesn't say which {sort}")
            things[name] = tuple(meant)
        return things

    def _choices(self, placeholder: str) -> Sequence[str]:
        return choices_for(placeholder, self._world.things)


def _is_the_action(look: Sentence, said: Sentence, alike: Likeness) -> bool:
    """A check or a report is an action only if the world has one, with that object."""
    same_verb = look.verb in (said.verb, said.deed)
    reports = "report" in look.senses
    heard = {look.verb, *look.stems, *look.implied}
    covered = any(thesaurus.are_synonyms(a, b) for a in said.stems for b in heard)
    if look.is_a_claim:
        return covered and (same_verb or (reports and said.may_be_idle))
    is_of_it = "it" in look.later  # "evaluate its accuracy"
    has_its_object = (is_of_it or all(each.role for each in alike.strange)) and (
        same_verb or not said.stems
    )
    is_alike = same_verb or reports or said.may_be_idle or alike.evidence >= SYNONYM
    return is_alike and (covered or has_its_object)


def _is_a_target(spare: Word, choices: Mapping[str, Sequence[str]]) -> bool:
    """A thing that the action would have to be done to, and not only where it happens."""
    if not choices:
        return not spare.role
    is_of_its_sort = any(spare.token.things[0] in each for each in choices.values())
    return is_of_its_sort and spare.role in ("", "to", "under")


def _combinations(lists: Sequence[Sequence[str]], in_pairs: bool) -> Iterator[Sequence[str]]:
    if in_pairs and len({len(each) for each in lists} - {1}) == 1:
        longest = max(map(len, lists))
        return ([each[at % len(each)] for each in lists] for at in range(longest))
    return product(*lists)
