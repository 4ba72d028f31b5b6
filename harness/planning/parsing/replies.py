"""Readers for `model.ask`. Each returns a value or raises `Unreadable`, and nothing else.

An answer is the JSON that was asked for, or the bare answer alone. Prose is never searched for
one: "the agent claims that the goal is met" holds the word and means the opposite.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TypeVar

from harness.planning.lexicon.tools import word_set
from harness.planning.model import Unreadable
from harness.planning.parsing.loose_json import Node, Value, find_json, plain_key
from harness.planning.parsing.tasks import listed_tasks
from harness.planning.parsing.thinking import without_thinking
from harness.planning.routing.kinds import Kind

T = TypeVar("T")

KIND_NAMES = {
    Kind.STATEMENT: ("statement",),
    Kind.QUESTION: ("question",),
    Kind.GOAL: ("goal", "autonomous goal", "autonomousgoal", "task"),
}
KIND_SYNONYMS = {
    Kind.STATEMENT: word_set("statements greeting remark comment chat smalltalk fyi observation"),
    Kind.QUESTION: word_set("questions query inquiry enquiry ask howto"),
    Kind.GOAL: word_set("goals tasks autonomous action act command instruction request work job"),
}
ANSWER_KEYS = word_set(
    "answer result verdict response output label category classification class type intent choice"
)
"""What a model may call a label in place of the key that it was given."""
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$|```(?:json)?", re.MULTILINE)
_BARE_ANSWER = re.compile(r"(?:([\w -]{1,30})[:=])?\s*([\w -]{1,40})[.!]?")
_DECORATION = str.maketrans("", "", "\"'“”‘’*`#{}[]")
_LEAD_IN = re.compile(r"^(?:(?:its|(?:it|this|that|the \w+) is) )?(?:an? |the )?")


def read_field(text: str, key: str, other_keys: Collection[str] = ()) -> str | bool | None:
    """The value of `key` at the top of the reply's JSON, or else the reply if it is a bare answer.

    A whole number comes as its digits, and a bare answer such as "Met: No." in lower case.
    `other_keys` count only when `key` is absent.
    """
    text = _unwrapped(text)
    roots = find_json(text)
    for keys in ({plain_key(key)}, other_keys):
        held = [(root, value) for root in roots for name, value in root.entries if name in keys]
        if any(_is_the_reply(root, text) for root, _ in held):
            return only({_scalar(value) for _, value in held}, f'one "{key}"')
    bare = _BARE_ANSWER.fullmatch(text.translate(_DECORATION).strip())
    flat = text.count("{") == text.count("}") and text.count("{") + text.count("[") <= 1
    if bare and flat and plain_key(bare[1] or key) in (plain_key(key), "answer", *other_keys):
        return bare[2].strip().lower()
    raise Unreadable(
        f'the reply is not one clear answer; expected JSON with "{key}", or a bare one'
    )


def read_text(text: str, key: str) -> str:
    """The string under `key` at the top of the reply's JSON, such as a reason. Empty if none."""
    try:
        roots = find_json(_unwrapped(text))
    except Unreadable:
        return ""
    values = (value for root in roots for name, value in root.entries if name == plain_key(key))
    return next((value for value in values if isinstance(value, str)), "")


def read_flag(text: str, key: str) -> bool:
    """A verdict: true or false under `key`, or a bare yes or no."""
    flags = _FLAGS | {spelled(key): True, f"not {spelled(key)}": False}
    answer = spelled(str(read_field(text, key)))
    return only({flags[answer]} if answer in flags else set(), "yes or no")


def read_choice(text: str, key: str, choices: Sequence[str]) -> str:
    """The one of `choices` that the reply gives. With the key "task", "task 3" gives "3"."""
    said = _label(text, key)
    forms = (said, said.removeprefix(f"{spelled(key)} "), said.removesuffix(f" {spelled(key)}"))
    return only({choice for choice in choices if spelled(choice) in forms}, " or ".join(choices))


@lru_cache(maxsize=64)  # models give the same few replies over and over
def read_kind(text: str) -> Kind:
    """The kind of message that the reply gives, by its name or a near-synonym."""
    said = plain_key(_label(text, "kind"))
    found = {kind for kind in Kind if said in (*KIND_NAMES[kind], *KIND_SYNONYMS[kind])}
    return only(found, "statement, question or goal")


def read_tasks(text: str) -> list[str]:
    """The model's own tasks, trimmed. Repeats, jargon and any excess are left in."""
    tasks = listed_tasks(text)
    if all(task.endswith(("?", "？")) for task in tasks):
        raise Unreadable("the reply lists questions, not tasks")
    return tasks


def only(found: set[T], wanted: str) -> T:
    if not found:
        raise Unreadable(f"the reply names no answer; expected {wanted}")
    if len(found) > 1:
        raise Unreadable(f"the reply names more than one answer; expected {wanted}")
    return next(iter(found))


def spelled(text: str) -> str:
    """Lower-case words with one space between them."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _label(text: str, key: str) -> str:
    """The answer, `spelled`, without a lead-in such as "this is a"."""
    lines = without_thinking(text).splitlines()
    labelled = [line for line in lines if spelled(line.partition(":")[0]) == spelled(key)]
    explained = labelled and labelled == lines[:1] and "{" not in text  # "Kind: goal", then why
    answer = read_field(lines[0] if explained else text, key, ANSWER_KEYS)
    return _LEAD_IN.sub("", spelled(answer)) if isinstance(answer, str) else ""


def _unwrapped(text: str) -> str:
    return _FENCE.sub("", without_thinking(text)).strip()


def _is_the_reply(root: Node, text: str) -> bool:
    """Whether JSON opens or closes the reply and stands apart. Within a sentence it is a quote."""
    before, after = text[: root.start].rstrip(" \t*`"), text[root.end :].lstrip(" \t\r*`.")
    if not before:
        return not after or (root.closed and after[0] == "\n")
    return not after and before[-1] in ":\n"


def _scalar(value: Value) -> str | bool | None:
    if isinstance(value, Node):
        raise Unreadable("the answer is a list or an object, not one value")
    return f"{value:g}" if isinstance(value, float) else value
