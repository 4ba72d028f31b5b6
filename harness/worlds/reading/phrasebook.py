"""A world's own words, prepared for reading."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from harness.scenarios.placeholders import (
    PLACEHOLDER,
    Binding,
    choices_for,
    placeholders_in,
    sort_of,
)
from harness.worlds.reading import grammar, thesaurus
from harness.worlds.reading.matching import Wording
from harness.worlds.reading.sentence import Sentence, is_compound_verb
from harness.worlds.reading.tokens import Names, Token, split
from harness.worlds.simulator import Simulator, State, Step


class Phrasebook:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        world = simulator.world
        sentences = [each for action in world.actions for each in action.sentences]
        self.vocabulary = set(map(thesaurus.stem, _words(sentences)))
        unnamed = Names(world.things, self.vocabulary).in_wording
        self.names = Names(
            world.things, {t.stem for s in sentences for t in unnamed(s) if t.is_word}
        )
        self._sort_words = set(self.names.sort_words.values())
        self.wordings = [
            Wording(
                number,
                self.sentence(self.names.in_wording(wording)),
                subject=next(iter(placeholders_in(*action.makes[:1])), ""),
                made=_words(action.makes),
                ended=_words(action.ends),
                related=_words(action.sentences),
                sorts=_words(self._sorts_and_names(simulator.parameters[number])),
            )
            for number, action in enumerate(world.actions)
            for wording in action.do
        ]
        starts = (each.sentence.tokens[:2] for each in self.wordings)
        self._compounds = {
            (each[0].stem, each[1].stem) for each in starts if is_compound_verb(each)
        }
        self._verbs = {each.sentence.verb for each in self.wordings}
        self._twins: dict[tuple[Token, ...], dict[int, None]] = {}
        for each in self.wordings:
            self._twins.setdefault(tuple(each.sentence.tokens), {})[each.action] = None

    def sentence(self, tokens: Sequence[Token], implied: Collection[str] = ()) -> Sentence:
        return Sentence(tokens, self._sort_words, implied)

    def tokens(self, task: str) -> list[Token]:
        """A thing named "test" is still a verb at the start of "Test web-1"."""
        tokens = self.names.in_task(task)
        if tokens and tokens[0].things and tokens[0].stem in self._verbs:
            tokens[0] = replace(tokens[0], things=())
        return [
            replace(token, joined=True) if (before.stem, token.stem) in self._compounds else token
            for before, token in pairwise([Token(""), *tokens])
        ]

    def is_verb(self, token: Token) -> bool:
        known = {token.stem, token.stem.removeprefix("un"), token.stem.removeprefix("re")}
        own = self._verbs | {first for first, _ in self._compounds}
        return token.is_word and (any(map(thesaurus.is_verb, known)) or bool(own & known))

    def is_own_verb(self, token: Token) -> bool:
        return token.is_word and token.stem in self._verbs

    def is_own_word(self, token: Token) -> bool:
        return bool(token.things) or (token.is_content and token.stem in self.vocabulary)

    def roles(self, wording: Wording) -> dict[str, str | None]:
        """Each placeholder's role in the wording, in order, then None for those that it omits."""
        roles: dict[str, str | None] = {
            each.token.slot: each.role for each in wording.sentence.rest if each.token.slot
        }
        omitted = (name for name in self._simulator.parameters[wording.action] if name not in roles)
        return roles | dict.fromkeys(omitted)

    def twins(self, wording: Wording) -> list[int]:
        """The actions that have this very wording. Which is meant depends on their needs."""
        return list(self._twins[tuple(wording.sentence.tokens)])

    def exact(self, tokens: Sequence[Token]) -> tuple[list[int], Binding] | None:
        """The action that a task says word for word, even if it has a "not" or an "and"."""
        said, things = self._bare(tokens), self._simulator.world.things
        for wording in self.wordings:
            wanted, binding = self._bare(wording.sentence.tokens), dict[str, str]()
            if len(wanted) == len(said) and all(
                word.things
                and word.things[0] in choices_for(slot.slot, things)
                and binding.setdefault(slot.slot, word.things[0]) == word.things[0]
                if slot.slot
                else (word.things or word.word) == (slot.things or slot.word)
                for word, slot in zip(said, wanted, strict=True)
            ):
                return self.twins(wording), binding
        return None

    def are_linked(self, thing: str, step: Step, state: State) -> bool:
        """Whether some fact has this thing together with one that the step is about."""
        own = [*step.makes, *step.ends, *(need.fact for need in step.needs)]
        about = {*step.things, *(name for fact in own for name in self._things_in(fact.text))}
        facts = (self._things_in(fact.text) for fact in state)
        return thing in about or any(
            thing in named and (named & about or not about) for named in facts
        )

    def _sorts_and_names(self, placeholders: Iterable[str]) -> Iterator[str]:
        things = self._simulator.world.things
        for name in placeholders:
            yield from (sort_of(name, things) or name, *choices_for(name, things)[:3])

    def _things_in(self, text: str) -> set[str]:
        return {name for each in self.names.in_task(text) for name in each.things}

    def _bare(self, tokens: Iterable[Token]) -> list[Token]:
        return [
            each
            for at, each in enumerate(tokens)
            if each.things
            or each.slot
            or each.word == "?"
            or (
                each.is_word
                and each.word not in grammar.DETERMINERS
                and (at == 0 or each.stem not in self._sort_words)
            )
        ]


def _words(sentences: Iterable[str]) -> list[str]:
    tokens = (each for text in sentences for each in split(PLACEHOLDER.sub(" ", text)))
    return sorted({t.word for t in tokens if t.is_content and t.word not in grammar.COPULAS})


@lru_cache(maxsize=512)
def phrasebook_of(simulator: Simulator) -> Phrasebook:
    return Phrasebook(simulator)
