"""What "it", "both servers" and "the other one" stand for, at a point in a plan."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from harness.scenarios.placeholders import Things
from harness.worlds.reading import grammar
from harness.worlds.reading.sentence import Sentence, Word
from harness.worlds.reading.thesaurus import stem
from harness.worlds.reading.tokens import Names, Token, split

_QUANTIFIERS = grammar.EVERY | grammar.OTHER
_BETWEEN = _QUANTIFIERS | {"the", "of", "these", "those", *grammar.NUMBERS}


def _is_plural(token: Token) -> bool:
    has_an_s = token.word.endswith("s") and not token.word.endswith("ss")
    return token.is_content and (has_an_s or token.word in ("children", "people"))


class UnreadableTask(Exception):
    """Its message ends the sentence "The task can't be read: …"."""


class References:
    def __init__(self, things: Things, names: Names, vocabulary: Collection[str]) -> None:
        self._vocabulary = vocabulary
        self._things = things
        self._names = names
        self._history: list[Sequence[tuple[str, ...]]] = []
        """The mentions of each clause so far, the latest first."""
        self.topic: Collection[str] = ()
        """The stems of the latest object that was no thing, as in "write the note and send it"."""

    def remember(self, mentions: Sequence[tuple[str, ...]]) -> None:
        if mentions:
            self._history.insert(0, mentions)

    def recent(self, choices: Collection[str]) -> tuple[str, ...] | None:
        found = (each for clause in self._history for each in clause if each[0] in choices)
        return next(found, None)

    def understood(
        self, sentence: Sentence, wording: Sentence, choices: Sequence[str]
    ) -> tuple[str, ...] | None:
        """The things that go without saying, as the orders do in "close all three tickets"."""
        said = {a.word for a, b in pairwise([*sentence.tokens, Token("")]) if not b.joined}
        groups = self._groups(choices)
        if counts := {grammar.NUMBERS[word] for word in said & grammar.NUMBERS.keys()}:
            return next((each for each in groups if len(each) in counts), None)
        if said & {"all", "everything", "everyone"}:
            return next((each for each in groups[1:] if len(each) > 1), groups[0] or None)
        plurals = {each.token.word for each in sentence.words if _is_plural(each.token)}
        singulars = {stem(each) for each in wording.objects if each not in plurals}
        if "them" in said or any("their" in said or stem(each) in singulars for each in plurals):
            return next((each for each in groups[:2] if len(each) > 1), groups[0] or groups[2])
        if said & grammar.EVERY:
            return next((each for each in groups if len(each) > 1), groups[0] or None)
        return self.recent(choices)

    def last_like(self, thing: str, among: Collection[str]) -> str | None:
        choices = self._things[min(self._names.sorts[thing])]
        recent = self.recent([each for each in choices if each != thing and each in among])
        return recent[0] if recent and len(recent) == 1 else None

    def resolved(self, tokens: Sequence[Token]) -> list[Token]:
        """With a mention in place of "all the servers except web-1" and the like."""
        found: list[Token] = []
        named = {sort for t in tokens for thing in t.things for sort in self._names.sorts[thing]}
        for token, before in zip(tokens, [Token(""), *tokens], strict=False):
            sort = self._sort_named(token)
            if (
                sort in named
                and before.word == "the"
                and not grammar.EXCEPT & {t.word for t in tokens}
            ):
                sort = None  # "the changes in PR 88"
            start = len(found) - self._adjectives(found)
            while start > 1 and found[start - 1].is_word and found[start - 1].word in _BETWEEN:
                start -= 1
            said = {each.word for each in found[start:]}
            if found[1:] and sort and (things := self._named_like(found[-1], sort)):
                found[-1] = replace(token, things=things)  # "the log buckets"
                found[:] = [each for each in found if each.word not in _BETWEEN - {"of"}]
            elif found and sort and (things := self._meant(sort, token, said)):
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
        pairs = {(a.word, b.word) for a, b in pairwise(sentence.tokens)}
        of_all = not pairs.isdisjoint({("them", "all"), ("it", "all"), ("of", "them")})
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
                things = self._antecedent(token.word, allowed)
                if things and of_all and len(things) == 1:
                    things = self._mentioned(allowed)
                if things:
                    allowed -= {t for each in choices if things[0] in each for t in each}
                    found.append(word._replace(token=replace(token, things=things)))
        return found

    def refuse_strangers(self, sentence: Sentence, missing: Collection[str | None]) -> None:
        """ "web-9" and "the green block" must not be taken for a thing of a `missing` sort."""
        for before, token in pairwise(sentence.tokens[1:]):
            if not (token.is_word and before.is_word):
                continue
            is_a_code = token.joined and bool(missing) and self._is_unknown(before)
            is_numbered = token.word.isdigit() and (
                is_a_code or before.stem in self._names.prefixes
            )
            sort = self._sort_named(token) or self._names.prefixes.get(token.stem)
            if is_numbered or (sort and sort in missing and self._is_unknown(before)):
                raise UnreadableTask(f'this world has no "{before.word} {token.word}"')

    def _is_unknown(self, token: Token) -> bool:
        return token.is_content and token.stem not in self._vocabulary

    def _says_what_was_done(self, token: Token) -> bool:
        return token.word.endswith("ed") and token.stem in self._vocabulary

    def _adjectives(self, tokens: Sequence[Token]) -> int:
        """How many of the last words narrow nothing down, as "new" in "both new hires"."""
        for size in (1, 2):
            first, *words = tokens[-size - 1 :] or [Token("")]
            if first.word in ("both", "two") and all(each.is_content for each in words):
                return len(words)
            if first.word in ("each", "every") and all(map(self._is_unknown, words)):
                return len(words)
            if first.word == "the" and all(map(self._says_what_was_done, words)):
                return len(words)
        return 0

    def _sort_named(self, token: Token) -> str | None:
        sorts, forms = self._names.sort_words.items(), (token.stem, token.word.removesuffix("s"))
        return next((s for s, word in sorts if token.is_word and word in forms), None)

    def _named_like(self, word: Token, sort: str) -> tuple[str, ...]:
        names = self._things[sort] if word.is_content else ()
        return tuple(each for each in names if word.stem in {t.stem for t in split(each)})

    def _meant(self, sort: str, noun: Token, said: set[str]) -> tuple[str, ...]:
        every = tuple(self._things[sort])
        is_plural = _is_plural(noun) and not sort.lower().endswith(noun.word)
        if said & grammar.OTHER:
            rest = tuple(each for each in every if each not in self._mentioned(every))
            return rest if is_plural or len(rest) == 1 else ()
        if said & {"both", "two", "these", "those"}:
            return self._antecedent("both", every) or ()
        if said & grammar.EVERY:
            return every
        if not (is_plural and "the" in said):
            return ()
        return next((each for each in self._groups(every) if len(each) > 1), every)

    def _antecedent(self, pronoun: str, allowed: Collection[str]) -> tuple[str, ...] | None:
        recent = self.recent(allowed)
        if pronoun in grammar.PRONOUNS or (recent and len(recent) > 1):
            return recent
        earlier = self._mentioned(allowed)
        if pronoun == "both":
            listed = [each for each in self._names.sorts if each in allowed]
            pair = earlier if len(earlier) == 2 else tuple(dict.fromkeys([*earlier, *listed]))
            return pair if len(pair) == 2 else None
        is_one = len(earlier) == 1 or (recent and recent[0].endswith("s"))  # "the whites"
        return recent if pronoun == "them" and is_one else None

    def _groups(self, choices: Sequence[str]) -> tuple[tuple[str, ...], ...]:
        """What a plural may stand for: the latest things, all those mentioned, or all there are."""
        return self.recent(choices) or (), self._mentioned(choices), tuple(choices)

    def _mentioned(self, choices: Collection[str]) -> tuple[str, ...]:
        things = (thing for clause in reversed(self._history) for each in clause for thing in each)
        return tuple(dict.fromkeys(thing for thing in things if thing in choices))
