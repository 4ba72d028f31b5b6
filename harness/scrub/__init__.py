"""Replacing secrets, e-mail addresses and home folders in text that will be shared.

A secret is known by its shape, by the name that it is given, or by its place in a command. Each
finder yields spans, and reads only a bounded stretch of text for a clue that leads nowhere, so
the time taken is linear.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from harness.scrub.clients import in_commands
from harness.scrub.key_shapes import by_shape
from harness.scrub.layouts import beside_names
from harness.scrub.logins import in_logins
from harness.scrub.names import SECRET as SECRET
from harness.scrub.names import Span, is_secret, looks_random, sensitivity
from harness.scrub.personal import without_personal_details

_COLOUR = re.compile(r"(?:\x1b|\\u001[bB]|\\x1[bB]|\\033|\\e|\^\[)\[[0-9;]{0,30}[mK]")
_NAME_FIELD = re.compile(r"(?:name|key|field|label|element|selector|id|var|variable)$", re.I)
_VALUE_FIELD = re.compile(r"(?:value|val|text|default|data)$", re.I)
_MAX_ARGUMENTS = 200


def scrub(value: Any, *, personal: bool = True) -> Any:
    """A copy of a text, or of any JSON value, with its secrets replaced.

    So are e-mail addresses and the names of home folders, unless `personal` is false.
    """
    if isinstance(value, str):
        return scrub_text(value, personal=personal)
    inner = partial(scrub, personal=personal)
    if isinstance(value, dict):
        return {inner(key): inner(item) for key, item in hide_named(value).items()}
    if isinstance(value, list | tuple):
        return list(map(inner, hide_named(list(value))))
    return value


def scrub_text(text: str, *, personal: bool = True) -> str:
    plain = _colourless(text)
    clean = _without(plain, sorted(_secrets(plain)))
    clean = without_personal_details(clean) if personal else clean
    return text if clean == plain else clean


def secrets_in(value: Any) -> set[str]:
    """The secrets that `scrub` would replace, so that they can be looked for in other texts."""
    if isinstance(value, str):
        plain = _colourless(value)
        return {plain[start:end] for start, end in _secrets(plain)}
    if isinstance(value, dict):
        return _hidden(value, hide_named(value)).union(*map(secrets_in, (*value, *value.values())))
    if isinstance(value, list | tuple):
        return _hidden(list(value), hide_named(list(value))).union(*map(secrets_in, value))
    return set()


def _hidden(value: Any, masked: Any) -> set[str]:
    """What `hide_named` took out of `value`."""
    if masked is value or masked == value:
        return set()
    if isinstance(value, dict):
        return set().union(*map(_hidden, value.values(), masked.values()))
    if isinstance(value, list):
        return set().union(*map(_hidden, value, masked))
    before, after = masked.partition(SECRET)[0], masked.rpartition(SECRET)[2]
    return {str(value).removeprefix(before).removesuffix(after)}


def _colourless(text: str) -> str:
    """A colour code can split a name from its value."""
    return _COLOUR.sub("", text) if "[" in text else text


def holds_secret(key: object, value: object) -> bool:
    """Whether a field's name says that its value is a secret."""
    if not isinstance(key, str) or isinstance(value, bool) or not isinstance(value, str | int):
        return False
    return is_secret(sensitivity(key[-80:]), str(value))


def hide_named(value: Any) -> Any:
    """A dict or a list, with each item replaced that its key or its neighbours give away.

    That covers `{"name": "DB_PASSWORD", "value": …}` and `["mysql", "-p…"]`. It looks no deeper.
    """
    if isinstance(value, list):
        return _hide_arguments(value)
    names = [v for k, v in value.items() if isinstance(v, str) and _NAME_FIELD.search(str(k)[-20:])]

    def hide(key: object, item: Any) -> Any:
        if isinstance(item, list) and len(item) <= _MAX_ARGUMENTS:
            return [SECRET if holds_secret(key, each) else each for each in item]
        if isinstance(item, dict) and holds_secret(key, item.get("value")):
            return item | {"value": SECRET}
        also = names if names and _VALUE_FIELD.search(str(key)[-20:]) else ()
        return SECRET if any(holds_secret(name, item) for name in (key, *also)) else item

    return {key: hide(key, item) for key, item in value.items()}


def _hide_arguments(items: list[Any]) -> list[Any]:
    if not 2 <= len(items) <= _MAX_ARGUMENTS or not all(isinstance(item, str) for item in items):
        return items
    if not any(item.startswith("-") for item in items):
        return [items[0], SECRET] if len(items) == 2 and _is_pair(*items) else items
    # What is long or has spaces is a script, which is scrubbed as text.
    words = [item if len(item) < 200 and " " not in item else "'some words'" for item in items]
    line = " ".join(words)
    spans, start, hidden = sorted(_secrets(line)), 0, []
    for item, word in zip(items, words, strict=True):
        inside = [(a - start, b - start) for a, b in spans if start <= a and b <= start + len(word)]
        hidden.append(item if not inside else _without(item, inside) if item == word else SECRET)
        start += len(word) + 1
    return hidden


def _is_pair(name: str, value: str) -> bool:
    """As in a list of headers, and unlike `["password", "email"]`."""
    return " " not in name and holds_secret(name, value) and (" " in value or looks_random(value))


def _secrets(text: str) -> Iterator[Span]:
    lower = text.encode("ascii", "replace").decode().lower()  # of the same length, unlike lower()
    for finder in (by_shape, beside_names, in_commands, in_logins):
        yield from finder(text, lower)


def _without(text: str, spans: list[Span]) -> str:
    pieces, done = [], 0
    for start, end in spans:
        if start >= done:
            pieces += [text[done:start], SECRET]
        done = max(done, end)
    return "".join(pieces) + text[done:]
