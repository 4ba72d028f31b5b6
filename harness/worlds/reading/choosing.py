"""Chooses the action that one clause names, and the things that it is done to."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from harness.scenarios.placeholders import choices_for, sort_of
from harness.scenarios.world import World
from harness.worlds.reading import grammar
from harness.worlds.reading.binding import Assignment, assign
from harness.worlds.reading.features import Features, add_leads, features
from harness.worlds.reading.matching import Wording, is_ruled_out
from harness.worlds.reading.model import chance
from harness.worlds.reading.orders import Order
from harness.worlds.reading.phrasebook import Phrasebook
from harness.worlds.reading.references import References, UnreadableTask
from harness.worlds.reading.sentence import Sentence, Word
from harness.worlds.reading.tokens import Token, as_text

_PLACES = ("from", "at", "with")
"""The roles that may go unsaid, since the state tells where something is."""
_NEARNESS = ("verb", "deed", "all words", "fit")
SURE = 0.6
"""The chance that an action needs to be taken as meant."""
_CLEAR_LEAD = 2.0
"""How many times better its odds must be than the next action's."""


class Candidate(NamedTuple):
    wording: Wording
    assignment: Assignment
    features: Features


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

    def candidates(self, sentence: Sentence) -> list[Candidate]:
        """For each action that the clause's things could fit, its nearest wording."""
        fitting = filter(None, (self._candidate(sentence, each) for each in self._book.wordings))
        in_order = sorted(fitting, key=lambda each: sum(each.features[k] for k in _NEARNESS))
        found = {self._book.twins(each.wording)[0]: each for each in in_order}
        add_leads([each.features for each in found.values()])
        return list(found.values())

    def ranked(self, sentence: Sentence) -> list[tuple[float, Candidate]]:
        found = [(chance(each.features), each) for each in self.candidates(sentence)]
        return sorted(found, key=lambda each: -each[0])

    def _best(self, sentence: Sentence) -> Candidate:
        ranked = self.ranked(sentence)
        if not ranked or ranked[0][0] < SURE:
            raise UnreadableTask(f'"{as_text(sentence.tokens)}" is no action of this world')
        best, rival = ranked[0][0], ranked[1][0] if ranked[1:] else 0
        if best * (1 - rival) <= _CLEAR_LEAD * rival * (1 - best):
            one, other = (self._world.actions[each.wording.action] for _, each in ranked[:2])
            raise UnreadableTask(f'it could be "{one.do[0]}" or "{other.do[0]}"')
        return ranked[0][1]

    def _candidate(self, sentence: Sentence, wording: Wording) -> Candidate | None:
        said, roles = wording.sentence, self._book.roles(wording)
        if sentence.verb == "make" != said.verb and wording.subject in roles:
            roles = dict.fromkeys(roles) | {wording.subject: ""}  # "make it the primary"
        if is_ruled_out(sentence, wording) or not (fit := self._assignment(sentence, said, roles)):
            return None
        unfilled = {role for name, role in roles.items() if name not in fit.things}
        others = fit.spare if sentence.verb == said.verb else sentence.rest
        if "" in unfilled and any(each.token.things and not each.role for each in others):
            return None  # "send the van to Dover" delivers no parcel
        of_things = {
            "fit": fit.score,
            "spare things": len(fit.spare),
            "lacks object": "" in unfilled,
            "lacks place": any(unfilled),
        }
        return Candidate(wording, fit, features(sentence, wording) | of_things)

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

    def _completed(self, match: Candidate, sentence: Sentence) -> dict[str, tuple[str, ...]]:
        """Adds the things that go without saying."""
        things, roles = dict(match.assignment.things), self._book.roles(match.wording)
        unsaid = {name: sort_of(name, self._world.things) for name in roles if name not in things}
        self._references.refuse_strangers(sentence, set(unsaid.values()))
        is_everywhere = len(roles) == 1 and not sentence.later.isdisjoint(grammar.EVERY)
        for name, sort in unsaid.items():
            role, choices = roles[name], self._choices(name)
            if role is None or (role in _PLACES and not is_everywhere):
                continue
            meant = (
                choices
                if len(choices) == 1
                else self._references.understood(sentence, match.wording.sentence, choices)
            )
            if not meant or any(set(meant) & set(each) for each in things.values()):
                raise UnreadableTask(f"it doesn't say which {sort}")
            things[name] = tuple(meant)
        return things

    def _choices(self, placeholder: str) -> Sequence[str]:
        return choices_for(placeholder, self._world.things)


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
