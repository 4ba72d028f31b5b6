"""The `{server}`, `{server2}` and `{every server}` in a world's sentences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

Things = Mapping[str, Sequence[str]]
"""Their names, by sort."""
Binding = Mapping[str, str]
"""The thing that each placeholder stands for."""

PLACEHOLDER = re.compile(r"\{\s*([^{}]*?)\s*\}")
EVERY = "every "


def placeholders_in(*sentences: str) -> list[str]:
    found = (name for sentence in sentences for name in PLACEHOLDER.findall(sentence))
    return list(dict.fromkeys(found))


def sort_of(placeholder: str, things: Things) -> str | None:
    """A sort's own name may end in a digit, as `ec2` does."""
    name = placeholder.removeprefix(EVERY)
    return next((sort for sort in (name, name[:-1] * name[-1:].isdigit()) if sort in things), None)


def choices_for(placeholder: str, things: Things) -> Sequence[str]:
    return things[sort_of(placeholder, things) or ""]


def fill(sentence: str, binding: Binding) -> str:
    return PLACEHOLDER.sub(lambda match: binding[match[1]], sentence)


def bindings(names: Iterable[str], things: Things, given: Binding) -> Iterator[Binding]:
    """Every way to complete `given`. `{server}` and `{server2}` are never the same thing."""
    open_names = [name for name in names if name not in given]
    for chosen in product(*(choices_for(name, things) for name in open_names)):
        binding = {**given, **dict(zip(open_names, chosen, strict=True))}
        single = [
            (sort_of(name, things), thing)
            for name, thing in binding.items()
            if not name.startswith(EVERY)
        ]
        if len(set(single)) == len(single):
            yield binding


def expand(sentence: str, things: Things, given: Binding) -> list[str]:
    """The sentence once for each thing that its open placeholders could stand for."""
    names = placeholders_in(sentence)
    if all(name in given for name in names):
        return [fill(sentence, given)]
    return [fill(sentence, binding) for binding in bindings(names, things, given)]
