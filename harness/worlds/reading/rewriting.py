"""Turns of phrase, put into the plain order of a verb and then its phrases."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from harness.worlds.reading import grammar
from harness.worlds.reading.tokens import Token

IsVerb = Callable[[Token], bool]
_BREAKS = (".", ";", ":", "(", ")", "-", ",", "so")


def in_plain_order(tokens: Sequence[Token], is_verb: IsVerb) -> Sequence[Token]:
    for rewrite in (_instrument_last, _with_have, _doer_second, _steps_repeated):
        tokens = rewrite(tokens, is_verb)
    return _by_stages(_from_and_to(tokens))


def _instrument_last(tokens: Sequence[Token], is_verb: IsVerb) -> Sequence[Token]:
    """ "Use the card to pay it" is "pay it with the card"."""
    words = [each.word for each in tokens]
    if words[:1] != ["use"] or "to" not in words[:-1]:
        return tokens
    to = words.index("to")
    if not is_verb(tokens[to + 1]):
        return tokens
    end = next((at for at in range(to, len(words)) if words[at] in _BREAKS), len(words))
    return [*tokens[to + 1 : end], Token("with"), *tokens[1:to], *tokens[end:]]


def _with_have(tokens: Sequence[Token], is_verb: IsVerb) -> Sequence[Token]:
    """ "Get the lawyer to sign it" is "have the lawyer sign it"."""
    words = [each.word for each in tokens[:5]]
    if words[:1] in (["get"], ["allow"]) and "to" in words[2 : len(tokens) - 1]:
        to = words.index("to", 2)
        has_doer = tokens[1].things or words[1] in grammar.DETERMINERS
        if has_doer and is_verb(tokens[to + 1]) and any(t.word != "." for t in tokens[to + 2 :]):
            return [Token("have"), *tokens[1:to], *tokens[to + 1 :]]
    return tokens


def _steps_repeated(tokens: Sequence[Token], is_verb: IsVerb) -> Sequence[Token]:
    """ "Repeat the drain and patch for web-2" is "drain and patch for web-2"."""
    words = [each.word for each in tokens[:4]]
    is_a_list = words[:2] == ["repeat", "the"] and words[3:] in ([","], ["and"])
    return tokens[2:] if is_a_list and is_verb(tokens[2]) else tokens


def _doer_second(tokens: Sequence[Token], is_verb: IsVerb) -> Sequence[Token]:
    """ "Have db-1 step down" is "step db-1 down"."""
    if tokens[2:] and tokens[0].word in ("have", "let") and tokens[1].things and is_verb(tokens[2]):
        return [tokens[2], tokens[1], *tokens[3:]]
    return tokens


def _from_and_to(tokens: Sequence[Token]) -> Sequence[Token]:
    """ "Move it off a and onto b" is one move."""
    roles = [grammar.ROLES.get(each.word) for each in tokens]
    for at in range(2, len(tokens) - 1):
        if tokens[at].word == "and" and (roles[at - 2], roles[at + 1]) == ("from", "to"):
            return [*tokens[:at], *tokens[at + 1 :]]
    return tokens


def _by_stages(tokens: Sequence[Token]) -> Sequence[Token]:
    """ "Fly to a via b" is "fly to b, then fly to a"."""
    for at in range(3, len(tokens) - 1):
        to, last, via, stop = tokens[at - 2 : at + 2]
        if (to.word, via.word) == ("to", "via") and last.things and stop.things:
            again = [Token("then"), tokens[0], to, last]
            return [*tokens[: at - 1], stop, *again, *tokens[at + 2 :]]
    return tokens
