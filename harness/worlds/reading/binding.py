"""Which of the things that a clause names fills which placeholder of a wording."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from harness.worlds.reading.sentence import Word

MOST_MENTIONS = 7


class Assignment(NamedTuple):
    score: float
    things: dict[str, tuple[str, ...]]
    """By placeholder. More than one thing means the action on each in turn."""
    spare: list[Word]
    """The mentions that fill no placeholder."""


def assign(
    mentions: Sequence[Word],
    roles: Mapping[str, str | None],
    choices: Mapping[str, Sequence[str]],
    *,
    one_way: bool,
) -> Assignment | None:
    """`roles` has each placeholder's role in the wording, in order. None if two ways tie.

    With `one_way`, "from" in the clause can't be the wording's "to".
    """
    names = list(roles)

    def fit(mention: Word, name: str) -> float | None:
        if not {*mention.token.things} <= {*choices[name]}:
            return None
        role, has_twin = roles[name], sum(choices[n] == choices[name] for n in names) > 1
        if role == mention.role:
            return 1.0
        opposed = {role, mention.role} == {"to", "from"} or "under" in (role, mention.role)
        if opposed and (has_twin or one_way):
            return None
        return 0.4 if role == "from" else 0.6

    def ways(
        at: int, taken: tuple[str | None, ...], score: float
    ) -> Iterator[tuple[float, tuple[str | None, ...]]]:
        if at == len(mentions):
            places = [names.index(name) for name in taken if name]
            yield score + 0.1 * all(a < b for a, b in pairwise(places)), taken
            return
        for name in names:
            if name not in taken and (gain := fit(mentions[at], name)) is not None:
                yield from ways(at + 1, (*taken, name), score + gain)
        yield from ways(at + 1, (*taken, None), score - 1)

    if len(mentions) > MOST_MENTIONS:
        return None
    found: dict[str, Assignment] = {}
    for score, taken in sorted(ways(0, (), 0.0), key=lambda way: -way[0]):
        pairs = list(zip(taken, mentions, strict=True))
        things = {name: each.token.things for name, each in pairs if name}
        spare = [each for name, each in pairs if not name]
        found.setdefault(repr(sorted(things.items())), Assignment(score, things, spare))
        if len(found) == 2:
            break
    best, *others = found.values()
    return None if others and best.score - others[0].score < 0.05 else best
