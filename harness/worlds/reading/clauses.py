"""A task's clauses, and whether each one does something, explains, or holds back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from harness.worlds.reading import grammar
from harness.worlds.reading.phrasebook import Phrasebook
from harness.worlds.reading.rewriting import IsVerb, in_plain_order
from harness.worlds.reading.sentence import is_compound_verb
from harness.worlds.reading.tokens import Token

_SENTENCE_ENDS = (".", ";", ":", "(", ")", "-")
_SOFT_BREAKS = (",", "and", "then", "but")
_TIME_WORDS = ("after", "having", "following")


class Mood(Enum):
    COMMAND = auto()
    FRAGMENT = auto()
    """It has no verb, and takes that of the clause before it: "and the hotel"."""
    PARTICIPLE = auto()
    """It may name an action, or only an effect: "draining it first", "freeing a slot"."""
    SEQUEL = auto()
    """ "Before loading it" is done next, unless a later task does it."""
    MEANS = auto()
    """It says how the clause before it is done: "by revoking the key"."""
    HEADING = auto()
    STATEMENT = auto()
    ASIDE = auto()
    WITHHELD = auto()
    """It is negated, pretended, or meant only for when something fails."""
    UNSURE = auto()


_ACTING = (Mood.COMMAND, Mood.FRAGMENT, Mood.PARTICIPLE, Mood.SEQUEL, Mood.MEANS)


@dataclass(frozen=True)
class Clause:
    tokens: tuple[Token, ...]
    mood: Mood
    link: str = ""
    """The word or mark that joins it to the clause before."""

    @property
    def words(self) -> set[str]:
        return {each.word for each in self.tokens if each.is_word}

    @property
    def is_dependent(self) -> bool:
        return self.mood in (Mood.PARTICIPLE, Mood.SEQUEL, Mood.MEANS)

    @property
    def body(self) -> Sequence[Token]:
        """Without a "by" or an "after" at its start."""
        has_opener = self.tokens[0].word in ("by", "before", *_TIME_WORDS) and len(self.tokens) > 1
        return self.tokens[has_opener:]


def clauses_of(tokens: Sequence[Token], book: Phrasebook) -> list[Clause]:
    """In the order in which they happen."""
    is_verb, own_words = book.is_verb, book.vocabulary
    found: list[Clause] = []
    governing: Mood | None = None  # set by "If it fails," or "Dry run:" for the sentence's rest
    in_brackets = False
    for link, part, mark in _parts(in_plain_order(tokens, is_verb), is_verb, own_words):
        if link in (".", ";"):
            governing = None
        before = found[-1] if found else None
        marked = {each.word for each in part if each.is_word and each.stem not in own_words}
        mood = _mood(part, link, mark, before, is_verb, marked)
        in_brackets = link == "(" or (in_brackets and link != ")")
        if in_brackets and mood in _ACTING and before and not _orders_plainly(part, book):
            mood = Mood.ASIDE
        clause = Clause(tuple(part), mood, link)
        if part[0].word in grammar.CONDITIONS:
            meant = _condition(clause.words)
            if before and link not in (".", ";", "then", "and", "but") and meant:
                found[-1] = _governed(before, meant)
            else:
                governing = meant
        elif mood in (Mood.WITHHELD, Mood.UNSURE) and not _has_object(part, is_verb):
            if before and mark != ":" and link in ("(", "-", ",", "but", ":", "."):
                found[-1] = _governed(before, mood if marked & grammar.PRETENCES else Mood.UNSURE)
            elif mark in (":", "and", ")"):
                governing = mood
        clause = _governed(clause, governing)
        comes_first = clause.words & grammar.EARLIER
        if mood is Mood.PARTICIPLE and comes_first and before and link not in (".", ";", "then"):
            found.insert(-1, clause)
        elif before and before.mood is Mood.SEQUEL and before.link in ("", ".") and link == ",":
            found.insert(-1, replace(clause, link=before.link))
        else:
            found.append(clause)
    return found


def _governed(clause: Clause, mood: Mood | None) -> Clause:
    return replace(clause, mood=mood) if mood and clause.mood in _ACTING else clause


def _orders_plainly(part: Sequence[Token], book: Phrasebook) -> bool:
    """What is in brackets is a remark, unless it starts with an action's verb and an object."""
    return book.is_own_verb(part[0]) and not _is_gerund(part[0]) and len(part) > 1


def _condition(words: set[str]) -> Mood | None:
    """Nothing fails in a world, so "if it fails" never applies and "if it passes" always does."""
    if words & {"unless", "not", "no"}:
        return Mood.UNSURE
    if words & {*grammar.TROUBLE, "otherwise", "else"}:
        return Mood.WITHHELD
    return None if words & grammar.SUCCESS else Mood.UNSURE


def _has_object(part: Sequence[Token], is_verb: IsVerb) -> bool:
    """False of "not really" and "dry run only", which must then be about another clause."""
    said = grammar.NEGATIONS | grammar.PRETENCES | grammar.DOUBTS
    rest = [each for each in part if each.things or (each.is_content and each.word not in said)]
    return (
        any(each.things for each in part)
        or len(rest) > 2
        or (part[0].word == "no" and any(each.word not in ("action", "op") for each in rest))
        or (any(each.word in grammar.PRONOUNS for each in part) and any(map(is_verb, rest)))
    )


def _mood(
    part: Sequence[Token],
    link: str,
    mark: str,
    before: Clause | None,
    is_verb: IsVerb,
    marked: set[str],
) -> Mood:
    first, words = part[0], {each.word for each in part}
    if first.word == "by":
        return Mood.MEANS if any(map(_is_gerund, part[1:2])) else Mood.FRAGMENT
    if first.word == "before" and any(map(_is_gerund, part[1:2])):
        return Mood.SEQUEL
    if first.word == "as" and link == ",":
        return Mood.ASIDE
    if first.word in _TIME_WORDS:
        return Mood.PARTICIPLE if any(map(is_verb, part[1:2])) else Mood.ASIDE
    if first.word in {"now", *grammar.ASIDES, *grammar.CONDITIONS} or (
        first.word == "to" and link == "~"
    ):
        return Mood.ASIDE
    starts_with_verb = (is_verb(first) or is_compound_verb(part[:2])) and not (
        part[1:] and part[1].word in grammar.COPULAS
    )
    is_negated = first.word in ("do", "never") and bool(words & {"not", "never"})
    if not starts_with_verb and not is_negated and words & grammar.COPULAS and len(part) > 2:
        return Mood.STATEMENT
    if marked & grammar.PRETENCES or is_negated or words & grammar.NEGATIONS:
        return Mood.WITHHELD
    if marked & grammar.DOUBTS or "?" in words:
        return Mood.UNSURE
    if mark == ":" and not starts_with_verb:
        return Mood.HEADING
    if _is_gerund(first) and before:
        return Mood.PARTICIPLE
    if before and before.mood in (Mood.STATEMENT, Mood.ASIDE) and link == "and" and len(part) == 1:
        return Mood.ASIDE  # "it is on the table and clear"
    if before is None and mark == "," and first.word in grammar.ROLES:
        return Mood.HEADING
    if starts_with_verb:
        return Mood.COMMAND
    if before is None:
        return Mood.HEADING if mark == "," and not first.is_content else Mood.COMMAND
    if link in _SOFT_BREAKS and before.mood in (Mood.ASIDE, Mood.STATEMENT, Mood.WITHHELD):
        if before.mood is Mood.ASIDE and first.things and words & grammar.ROLES.keys():
            return Mood.FRAGMENT  # "put a in x so that it keeps, and b in y"
        is_main = link == "," and first.is_content and len(part) > 1 and before.link in ("", ".")
        return Mood.COMMAND if is_main else Mood.ASIDE
    if link == ":" and first.things and not any(each.things for each in before.tokens):
        return Mood.FRAGMENT  # "pay the bills: a by card, b in cash"
    if link in ("(", "-", ":") and before.mood is not Mood.HEADING:
        return Mood.ASIDE
    has_own_object = first.is_content and any(
        each.things or each.word in grammar.DETERMINERS | grammar.PRONOUNS for each in part[1:2]
    )
    return Mood.COMMAND if has_own_object else Mood.FRAGMENT


def _is_gerund(token: Token) -> bool:
    return token.is_word and token.word.endswith("ing") and token.stem != token.word


def _parts(
    tokens: Sequence[Token], is_verb: IsVerb, own_words: set[str]
) -> Iterator[tuple[str, list[Token], str]]:
    """Each clause without its lead-in, between the link before it and the mark after it."""
    link, part, at = "", list[Token](), 0
    while at < len(tokens):
        token = tokens[at]
        if not part and (skipped := _lead_in(tokens[at : at + 5], is_verb)):
            link = "then" if token.word == "then" and link not in _SENTENCE_ENDS else link
            at += skipped
            continue
        if token.is_word == token.word.isalpha() and token.word in _SENTENCE_ENDS + _SOFT_BREAKS:
            if part:
                yield link, part, token.word
            if part or token.word in _SENTENCE_ENDS:
                link, part = token.word, []
        elif _opens_clause(token, tokens[at + 1 : at + 3], is_verb, own_words) and not (
            part and part[-1].word in grammar.ASIDES
        ):
            if part:
                yield link, part, "~"
            link, part = "~" if part or token.word == "to" else link, [token]
        else:
            part.append(token)
        at += 1
    if part:
        yield link, part, ""


def _lead_in(tokens: Sequence[Token], is_verb: IsVerb) -> int:
    """How many of these words only lead up to a clause, as "next" and "go ahead and" do."""
    words = tuple(each.word if each.is_word else "" for each in tokens)
    if words[:2] == ("now", "that"):
        return 0
    if words[:2] == ("after", "that"):
        return 2 * grammar.COPULAS.isdisjoint(words[2:3])
    if words[0] == "so" and tokens[1:] and is_verb(tokens[1]):
        return 1
    if words[0] == "step" and words[1:] and words[1].isdigit():
        return 2
    is_adverb = words[0].endswith("ly") and words[0] not in grammar.DOUBTS | grammar.PRETENCES
    if is_adverb and not words[0].endswith(("ply", "fly")):
        return 1
    return next((size for size in range(len(words), 0, -1) if words[:size] in grammar.LEAD_INS), 0)


def _opens_clause(
    token: Token, later: Sequence[Token], is_verb: IsVerb, own_words: set[str]
) -> bool:
    if not token.is_word or token.joined or not later:
        return False
    if token.word == "to":  # "to free a slot", and not "to service"
        has_object = any(each.things or each.word in grammar.FILLERS for each in later[1:])
        is_noun = later[0].stem in own_words and not has_object
        return is_verb(later[0]) and not is_noun and not later[0].word.endswith("ing")
    if token.word == "by":
        return _is_gerund(later[0])
    if token.word == "now":
        return later[0].word == "that"
    if token.word == "once":
        return later[0].word not in ("more", "again")
    return token.word in {*grammar.ASIDES, *grammar.CONDITIONS, *_TIME_WORDS[:2]} - {"e", "note"}
