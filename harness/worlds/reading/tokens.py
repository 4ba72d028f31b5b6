"""A text as words, punctuation and mentions of a world's things."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from harness.scenarios.placeholders import PLACEHOLDER, Things
from harness.worlds.reading.grammar import FILLERS, PARTICLES, ROLES
from harness.worlds.reading.thesaurus import stem

_TOKEN = re.compile(
    r"(?P<word>[^\W\d_]+[+#]*|\d+)|[,;:.!?](?!\w)|[,;()\[\]—–→]|(?<!\S)-+>?(?!\S)|&"
)
_MARKS = {
    "!": ".",
    "[": "(",
    "]": ")",
    "—": "-",
    "–": "-",
    "->": "→",
    "--": "-",
    "&": "and",
}
_CALL = re.compile(r"(?<=\w)\(([\w\s,'\"=-]*)\)")
_NOT = re.compile(r"n't\b|(?<=\bcan)not\b")
_POSSESSIVE = re.compile(r"(?<!\blet)(?<!\bit)'s\b")
_PREFIX = re.compile(r"\b(re|un|de|pre)-(?=[a-z]{3})")
_AND = re.compile(r"\b(together|along) with\b")
_JOINERS = ("", "-", "_", ".")


@dataclass(frozen=True)
class Token:
    word: str
    joined: bool = False
    """No space comes before it, as with the 1 of "web-1"."""
    things: tuple[str, ...] = ()
    """What it names: one thing, or those of a list such as "web-1 and web-2"."""
    slot: str = ""
    """In a wording, the placeholder that it is."""

    @property
    def stem(self) -> str:
        return stem(self.word)

    @property
    def is_word(self) -> bool:
        return not (self.things or self.slot) and self.word[0].isalnum()

    @property
    def is_content(self) -> bool:
        return self.is_word and self.word not in FILLERS


def split(text: str) -> list[Token]:
    """`stack(a, b)` is read as "stack a b"."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("‐", "-").casefold()
    text = _AND.sub("and", _PREFIX.sub(r"\1", _POSSESSIVE.sub("", text))).replace("it's", "it is")
    text = _CALL.sub(lambda call: " " + call[1].replace(",", " "), _NOT.sub(" not", text))
    tokens, end = [], -1
    for match in _TOKEN.finditer(text):
        joined = bool(match["word"]) and end >= 0 and text[end : match.start()] in _JOINERS
        tokens.append(Token(_MARKS.get(match[0], match[0]), joined))
        end = match.end() if match["word"] else -1
    return tokens


def as_text(tokens: Sequence[Token]) -> str:
    return " ".join(" and ".join(each.things) or each.word for each in tokens)


class Names:
    """Finds a world's things in a text, however their names are spaced or shortened."""

    def __init__(self, things: Things, vocabulary: Collection[str]) -> None:
        """A name is never shortened to a word of the `vocabulary`, which the actions use."""
        self._vocabulary = vocabulary
        self.sorts: dict[str, set[str]] = defaultdict(set)
        self.sort_words = {sort: split(sort)[-1].stem for sort in things}
        whole: dict[tuple[str, ...], set[str]] = defaultdict(set)
        short: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for sort, names in things.items():
            for name in names:
                self.sorts[name].add(sort)
                words = _key(split(re.sub(r"(?i)^the\s+", "", name)))
                whole[words].add(name)
                for alias in _aliases(name, words, self.sort_words[sort]):
                    if alias and not (len(alias) == 1 and alias[0] in vocabulary):
                        short[alias].add(name)
        self._known = {key: min(names) for key, names in (short | whole).items() if len(names) == 1}
        self._longest = max(map(len, self._known), default=0)
        self.prefixes = {
            key[0]: min(self.sorts[name])
            for key, name in self._known.items()
            if key[1:] and key[-1].isdigit()
        }
        """The words that start numbered names, as "web" does, each with its sort."""

    def in_wording(self, wording: str) -> list[Token]:
        tokens: list[Token] = []
        for number, part in enumerate(PLACEHOLDER.split(wording)):
            tokens += [Token(part, slot=part)] if number % 2 else self._mentions(split(part))
        return tokens

    def in_task(self, task: str) -> list[Token]:
        tokens = _arrows_read(self._compounds_joined(self._mentions(split(task))))
        return self._without_sort_words(_appositions_joined(tokens))

    def lists_joined(self, tokens: Sequence[Token]) -> list[Token]:
        """ "a, b and c" is one mention, but "a to x and b to y" has no list of x and b."""
        tokens = [each for at, each in enumerate(tokens) if not _is_article(tokens, at)]
        found: list[Token] = []
        at = 0
        while at < len(tokens):
            token, at = tokens[at], at + 1
            is_object = bool(found) and found[-1].word in ROLES
            follows_thing = is_object and any(each.things for each in found[-5:])
            while token.things and (after := self._next_item(tokens, at, token)):
                if follows_thing and any(each.word in ROLES for each in tokens[after : after + 1]):
                    break
                token, at = replace(token, things=token.things + tokens[after - 1].things), after
            found.append(token)
        return found

    def _compounds_joined(self, tokens: Sequence[Token]) -> list[Token]:
        """ "copy-edit" is one word in a world that has "copyedit"."""
        found: list[Token] = []
        for token in tokens:
            both = found[-1].word + token.word if found and found[-1].is_word else ""
            if token.is_word and token.word not in PARTICLES and stem(both) in self._vocabulary:
                found[-1] = replace(found[-1], word=both)
            else:
                found.append(token)
        return found

    def _next_item(self, tokens: Sequence[Token], at: int, first: Token) -> int:
        """Where the list's next item ends, or 0."""
        end = at
        while end < len(tokens) and tokens[end].word in (",", "and"):
            end += 1
        if end == at or end == len(tokens) or not tokens[end].things:
            return 0
        alike = self.sorts[first.things[0]] & self.sorts[tokens[end].things[0]]
        return end + 1 if alike else 0

    def _mentions(self, tokens: Sequence[Token]) -> list[Token]:
        found: list[Token] = []
        at = 0
        while at < len(tokens):
            ends = range(min(len(tokens), at + self._longest), at, -1)
            end = next((end for end in ends if self._is_name(tokens, at, end)), None)
            if end is None:
                found.append(self._next_number(found, tokens[at]))
            else:
                name = self._known[_key(tokens[at:end])]
                found.append(Token(" ".join(t.word for t in tokens[at:end]), things=(name,)))
            at = end or at + 1
        return found

    def _next_number(self, before: Sequence[Token], token: Token) -> Token:
        """The 2 of "samples 1 and 2" is a name too."""
        earlier = [*dropwhile(lambda each: each.word in (",", "and"), reversed(before))]
        if token.word.isdigit() and 0 < len(earlier) < len(before) and earlier[0].things:
            name = self._known.get(_key([*split(earlier[0].things[0])[:-1], token]))
            return replace(token, things=(name,)) if name else token
        return token

    def _is_name(self, tokens: Sequence[Token], at: int, end: int) -> bool:
        said, after = tokens[at:end], tokens[end : end + 1]
        if _key(said) not in self._known or not (said[0].is_word and said[-1].is_word):
            return False
        if said[0].joined or any(each.joined for each in after):  # part of a longer name
            return False
        if len(said) == 1 and said[0].word in FILLERS:  # block a, and not "a block"
            return not any(each.is_content and each.word not in ("and", "is") for each in after)
        return not (said[0].word.isdigit() and (at == 0 or tokens[at - 1].word == "step"))

    def _without_sort_words(self, tokens: Sequence[Token]) -> list[Token]:
        """ "the red block" and "server web-1" are each one mention."""

        def is_sort_of(word: Token, neighbours: Sequence[Token]) -> bool:
            sorts = (
                sort for each in neighbours for name in each.things for sort in self.sorts[name]
            )
            return word.is_word and any(word.stem == self.sort_words[sort] for sort in sorts)

        return [
            token
            for at, token in enumerate(tokens)
            if at == 0 or not is_sort_of(token, tokens[at - 1 : at + 2])
        ]


def _key(tokens: Sequence[Token]) -> tuple[str, ...]:
    """A plural counts only before a number, as in "orders 16 and 29"."""
    words = [each for each in tokens if each.is_word]
    numbered = bool(words) and words[-1].word.isdigit()
    return tuple(each.stem if numbered else each.word for each in words)


def _aliases(name: str, words: tuple[str, ...], sort: str) -> Iterator[tuple[str, ...]]:
    if words and words[-1].isdigit():
        if len(words) == 2:
            yield (sort, words[1])
            yield words[1:] if len(words[1]) > 1 else ()
        else:
            yield words[-2:]  # "C41" for container C41
    else:
        yield (short := tuple(word for word in words if stem(word) != sort))
        if len(short) == 1 < len(words):  # "partners" for the partner list
            yield (f"{short[0]}s",)
        if len(words) == 1 and len(words[0]) > 7:  # "prod"
            yield (words[0][:4],)
        if " " in name:
            yield from ((word,) for word in words if word not in FILLERS and stem(word) != sort)


def _appositions_joined(tokens: Sequence[Token]) -> list[Token]:
    """Drops the punctuation of "the primary, db-1", "the primary (db-1)" and "drain: db-1"."""
    dropped: set[int] = set()
    for at in range(1, len(tokens) - 1):
        if tokens[at].word not in (",", "(", ":") or not tokens[at - 1].is_content:
            continue
        run = takewhile(lambda t: t.things or t.word in (",", "and", "the"), tokens[at + 1 :])
        end = max((at + size + 1 for size, each in enumerate(run, 1) if each.things), default=0)
        mark, following = [*(each.word for each in tokens[end : end + 2]), ".", "."][:2]
        is_described = any(each.word in ("the", "both") for each in tokens[:at][-5:])
        if end and mark in (",", ")", ".") and (is_described or tokens[at].word != ","):
            dropped |= {at, end} if mark == ")" or following in ROLES else {at}
    return [each for at, each in enumerate(tokens) if at not in dropped]


def _arrows_read(tokens: Sequence[Token]) -> list[Token]:
    """An arrow means "to" between two things, and "then" between two steps."""
    return [
        Token("to" if before.things and after.things else ";") if token.word == "→" else token
        for before, token, after in zip(
            [Token(""), *tokens], tokens, [*tokens[1:], Token("")], strict=False
        )
    ]


def _is_article(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at].word == "the" and any(each.things for each in tokens[at + 1 : at + 2])
