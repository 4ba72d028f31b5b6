"""What a turn takes from earlier ones: the transcript, and remembered notes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from harness.planning.lexicon.tools import word_set
from harness.planning.routing.kinds import History, Intent
from harness.planning.routing.message import parse
from harness.planning.routing.rules import is_recall

_HYGIENE_TOPICS = {
    "lint": r"lint\w*|rubocop|ruff|eslint|flake8|pylint|clippy|prettier|gofmt|formatter|mypy"
    r"|type ?check\w*|pre-commit",
    "test": r"tests|(?:make|npm|go|cargo|yarn|unit|run (?:a|the|one)) test|test (?:suite|run\w*"
    r"|command)"
    r"|test (?:my|the|this|our) (?:code|repo|project|changes?)|specs|rspec|pytest|jest|vitest|tox"
    r"|coverage",
    "build": r"(?:the|make|run|go|cargo|docker|release) builds?|build (?:with|it|the|this|before"
    r"|step)"
    r"|rebuild|compil(?:e|es|ing)|rake|makefile|gradle|maven|ci",
}
_ABOUT_THE_ASSISTANT = (
    r"\byour\b|(?<!can )(?<!could )(?<!would )(?<!will )\byou (?:just |last |already )?"
    r"(?:say|said|tell|told|respon|repl|answer|wr[io]te|g[ai]ve|suggest|recommend|mention|ask)"
)
_ABOUT_THE_USER = r"\b(?:i|my)\b"
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5}
_ORDINALS = {"first": 0, "second": 1, "third": 2}
_NOT_A_TOPIC = word_set("""
    a about again an and are at before but can could did do first for had have hey how i in is it
    just me more my now of ok on one or second so sorry that the this time to was we were what which
    will would you your
    say said tell told ask asked give gave write wrote type typed mention mentioned last previous
    earlier already remind remember repeat message messages question answer reply response respond
    request prompt thing please back ago minute moment word words quote exact exactly very third
    two three four five turns questions original originally start beginning recent come yourself
""")


def recall(request: str, history: History) -> str | None:
    """Answer a request such as "what did I just say?" by quoting an earlier turn.

    None when the request names something that no turn mentions: a model has to answer that.
    """
    asked = request[-2000:].lower()
    mine = re.search(_ABOUT_THE_USER, asked) and not re.search(_ABOUT_THE_ASSISTANT, asked)
    role, speaker = ("user", "You") if mine else ("assistant", "I")
    turns = [turn.get("content") or "" for turn in history if turn.get("role") == role]
    turns = [turn for turn in turns if turn.strip() and not (mine and turn == request)]
    place = _place(asked)
    if mine and place is None:
        turns = [turn for turn in turns if len(turn) > 200 or not is_recall(parse(turn))] or turns
    if topic := _stems(word for word in parse(asked).words if _is_a_topic(word)):
        turns = [turn for turn in turns if topic <= _stems(re.findall(r"\w+", turn.lower()))]
        if len(turns) != 1:  # of several, a later one may correct the first or only allude to it
            return None
        return f"{speaker} said: {turns[0]}" if place in (None, 0) else None
    if not turns:
        return f"{speaker} haven't said anything earlier in this conversation."
    if place is not None and not -len(turns) <= place < len(turns):
        return f"This conversation doesn't go back that far. {speaker} first said: {turns[0]}"
    return f"{speaker} said: {turns[-1 if place is None else place]}"


def relevant_notes(request: str, intent: Intent, notes: Sequence[str]) -> list[str]:
    """The notes for this turn's prompt. A how-to gets only the hygiene notes it is about."""
    if intent != Intent.HOWTO:
        return list(notes)
    asked = _hygiene_topics(request)
    return [note for note in notes if not (topics := _hygiene_topics(note)) or topics & asked]


def _hygiene_topics(text: str) -> set[str]:
    return {
        topic
        for topic, names in _HYGIENE_TOPICS.items()
        if re.search(rf"\b(?:{names})\b", text, re.IGNORECASE)
    }


def _place(asked: str) -> int | None:
    """The index of the turn, when the request counts its way to one."""
    if ago := re.search(r"\b(two|three|four|five|[1-9]\d?) (?:message|turn|question)s ago", asked):
        return -(_COUNTS.get(ago[1]) or int(ago[1]))
    if re.search(r"\bbefore (?:that|last)\b|\bsecond[ -](?:to[ -])?last\b", asked):
        return -2
    if ordinal := re.search(r"\b(?:my|your|the|very|i|you) (first|second|third)\b", asked):
        return _ORDINALS[ordinal[1]]
    return (
        0 if re.search(r"\bfirst\W*$|\b(?:original\w*|at the (?:start|beginning))", asked) else None
    )


def _is_a_topic(word: str) -> bool:
    return word not in _NOT_A_TOPIC and not (word.isdigit() and len(word) < 3)


def _stems(found: Iterable[str]) -> set[str]:
    return {word.removesuffix("s")[:6] for word in found}
