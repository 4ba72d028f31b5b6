"""What "it", "both servers" and "the other one" stand for, at a point in a plan."""
# ruff: noqa: SIM102, RUF007

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from harness.scenarios.placeholders import Things
from harness.worlds.reading import grammar
from harness.worlds.reading.matching import Sentence, Word
from harness.worlds.reading.tokens import Names, Token

_QUANTIFIERS = grammar.EVERY | grammar.OTHER
_BETWEEN = _QUANTIFIERS | {"the", "of", "two", "three", "four", "five", "six", "these", "those"}


class UnreadableTask(Exception):
    """Its message ends the sentence "The task can't be read: …"."""


class References:
    def __init__(self, things: Things, names: Names) -> None:
        self._things = things
        self._names = names
        self._history: list[Sequence[tuple[str, ...]]] = []
        """The mentions of each clause so far, the latest first."""

    def remember(self, mentions: Sequence[tuple[str, ...]]) -> None:
        if mentions:
            self._history.insert(0, mentions)

    def recent(self, choices: Collection[str]) -> tuple[str, ...] | None:
        found = (each for clause in self._history for each in clause if each[0] in choices)
        return next(found, None)

    def last_like(self, thing: str) -> str | None:
        choices = self._things[min(self._names.sorts[thing])]
        recent = self.recent([each for each in choices if each != thing])
        return recent[0] if recent and len(recent) == 1 else None

    def resolved(self, tokens: Sequence[Token]) -> list[Token]:
        """With a mention in place of "all the servers except web-1" and the like."""
        found: list[Token] = []
        for token in tokens:
            sort = self._sort_named(token)
            start = len(found)
            while start > 1 and found[start - 1].is_word and found[start - 1].word in _BETWEEN:
                start -= 1
            said = {each.word for each in found[start:]}
            if found and sort and (things := self._meant(sort, token, said)):
                kept = [each for each in found[start:][:1] if each.word == "of"]
                found[start:] = [*kept, replace(token, things=things)]
            elif token.things and len(found) > 2 and found[-1].word in grammar.EXCEPT:
                if found[-2].things:
                    rest = tuple(each for each in found[-2].things if each not in token.things)
                    found[-2:] = [replace(found[-2], things=rest)]
                else:
                    raise UnreadableTask("it makes an exception to nothing that it names")
            else:
                found.append(token)
        return found

    def mentions(
        self, sentence: Sentence, choices: Sequence[Sequence[str]], fixed: Collection[str]
    ) -> list[Word]:
        """A clause's things, with each pronoun as the latest that an action's `choices` allow."""
        named = [each.token.things[0] for each in sentence.rest if each.token.things]
        open_choices = list(choices)
        for thing in named:
            if taken := next((each for each in open_choices if thing in each), None):
                open_choices.remove(taken)
        allowed = {thing for each in open_choices for thing in each} - {*named}
        found = []
        for word in sentence.rest:
            token = word.token
            if token.things:
                found += [word] * (not {*token.things} <= {*fixed})
            elif token.word in grammar.PRONOUNS | grammar.PLURAL_PRONOUNS:
                if things := self._antecedent(token.word, allowed):
                    allowed -= {t for each in choices if things[0] in each for t in each}
                    found.append(word._replace(token=replace(token, things=things)))
        return found

    def refuse_strangers(self, sentence: Sentence, vocabulary: Collection[str]) -> None:
        """ "web-9" and "the green block" must not be taken for a thing that the world does have."""
        tokens = sentence.tokens
        for before, token in zip(tokens, tokens[1:], strict=False):
            if not (token.is_word and before.is_word) or before is tokens[0]:
                continue
            is_numbered = token.word.isdigit() and self._names.is_prefix(before)
            is_described = (
                self._sort_named(token) and before.is_content and before.stem not in vocabulary
            )
            if is_numbered or is_described:
                raise UnreadableTask(f'this world has no "{before.word} {token.word}"')

    def _sort_named(self, token: Token) -> str | None:
        sorts = self._names.sort_words.items()
        return next((s for s, word in sorts if token.is_word and token.stem == word), None)

    def _meant(self, sort: str, noun: Token, said: set[str]) -> tuple[str, ...]:
        every = tuple(self._things[sort])
        is_plural = noun.word.endswith("s") and not sort.lower().endswith(noun.word)
        if said & grammar.OTHER:
            rest = tuple(each for each in every if each not in self._mentioned(every))
            return rest if is_plural or len(rest) == 1 else ()
        if said & {"both", "two", "these", "those"}:
            return self._antecedent("both", every) or ()
        if said & grammar.EVERY:
            return every
        return (self._antecedent("them", every) or every) if is_plural and "the" in said else ()

    def _antecedent(self, pronoun: str, allowed: Collection[str]) -> tuple[str, ...] | None:
        recent = self.recent(allowed)
        if pronoun in grammar.PRONOUNS or (recent and len(recent) > 1):
            return recent
        earlier = self._mentioned(allowed)
        if pronoun == "both":
            pair = earlier if len(earlier) == 2 else tuple(allowed)
            return (
                tuple(sorted(pair, key=[*earlier, *sorted(allowed)].index))
                if len(pair) == 2
                else None
            )
        return recent if pronoun == "them" and len(earlier) == 1 else None

    def _mentioned(self, choices: Collection[str]) -> tuple[str, ...]:
        things = (thing for clause in reversed(self._history) for each in clause for thing in each)
        return tuple(dict.fromkeys(thing for thing in things if thing in choices))
