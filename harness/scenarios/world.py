"""The `world` of a scenario file."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from harness._util.wording import either
from harness.scenarios.fields import OneOrMore, Strict
from harness.scenarios.placeholders import (
    EVERY,
    PLACEHOLDER,
    choices_for,
    placeholders_in,
    sort_of,
)

MAX_THINGS = 500
MAX_ACTIONS = 100
MAX_SENTENCE_CHARS = 500
MAX_SENTENCES = 500_000
"""Of facts, needs and effects, once every placeholder is filled in every way."""

Sentence = Annotated[str, StringConstraints(pattern=r"\w", max_length=MAX_SENTENCE_CHARS)]
Denial = Annotated[dict[Literal["not"], Sentence], Field(min_length=1)]
Claim = Sentence | Denial
"""A fact that is true, or `not:` and a fact that is false."""
_LONE_DENIAL = BeforeValidator(lambda value: [value] if isinstance(value, dict) else value)
Claims = Annotated[OneOrMore[Claim], _LONE_DENIAL]


def sentence_of(claim: Claim) -> str:
    return claim if isinstance(claim, str) else claim["not"]


class Action(Strict):
    """Something that can be done in a world."""

    do: OneOrMore[Sentence] = Field(min_length=1, description="Its wording, or several wordings.")
    needs: Claims = Field(default_factory=list, description="What must be so beforehand.")
    makes: OneOrMore[Sentence] = Field(default_factory=list, description="Facts that become true.")
    ends: OneOrMore[Sentence] = Field(default_factory=list, description="Facts that become false.")

    @property
    def sentences(self) -> list[str]:
        return [*self.do, *map(sentence_of, self.needs), *self.makes, *self.ends]

    @property
    def parameters(self) -> list[str]:
        """The placeholders that each stand for one thing, those of the first wording first."""
        return [name for name in placeholders_in(*self.sentences) if not name.startswith(EVERY)]

    @model_validator(mode="after")
    def _names_its_things(self) -> Self:
        named = set(placeholders_in(*self.do))
        if every := sorted(name for name in named if name.startswith(EVERY)):
            raise ValueError(f'"do" holds {{{every[0]}}}. Write it without the braces.')
        linked = [placeholders_in(need) for need in self.needs if isinstance(need, str)]
        for name in self.parameters:
            if name not in named and not any(name in each and named & {*each} for each in linked):
                raise ValueError(
                    f'"{self.do[0]}" doesn\'t say which {{{name}}} it means. '
                    f'Add {{{name}}} to "do", or write {{{EVERY}{name}}}.'
                )
        return self


class World(Strict):
    """Things, facts and actions, in which a plan can be run."""

    things: dict[Sentence, Annotated[OneOrMore[Sentence], Field(min_length=1)]] = Field(
        default_factory=dict, description="Names, by sort. {sort} in a sentence is any of them."
    )
    facts: OneOrMore[Sentence] = Field(
        default_factory=list, description="What is true at the start. All else is false."
    )
    actions: list[Action] = Field(
        min_length=1, max_length=MAX_ACTIONS, description="What can be done."
    )
    goal: Claims = Field(min_length=1, description="What must be so at the end.")
    never: Annotated[OneOrMore[Annotated[Claims, Field(min_length=1)]], _LONE_DENIAL] = Field(
        default_factory=list, description="A state that must not occur. A list is all at once."
    )

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        self._check_things()
        size = 0
        for shared, sentences in self._passages():
            for sentence in sentences:
                self._check_placeholders(sentence)
            size += sum(self._ways({*shared, *placeholders_in(each)}) for each in sentences)
        if size > MAX_SENTENCES:
            raise ValueError(
                f"the world has {size:,} sentences once its placeholders are filled in, and the "
                f"limit is {MAX_SENTENCES:,}. Use fewer things, or fewer placeholders in an action."
            )
        return self

    def _passages(self) -> Iterator[tuple[list[str], list[str]]]:
        """Sentences that belong together, after the placeholders that they share."""
        yield [], [*self.facts, *map(sentence_of, self.goal)]
        for action in self.actions:
            yield action.parameters, action.sentences
        for claims in self.never:
            sentences = [sentence_of(claim) for claim in claims]
            yield placeholders_in(*sentences), sentences

    def _ways(self, names: Iterable[str]) -> int:
        known = (name for name in names if sort_of(name, self.things))
        return math.prod(len(choices_for(name, self.things)) for name in known)

    def _check_things(self) -> None:
        if (total := sum(map(len, self.things.values()))) > MAX_THINGS:
            raise ValueError(
                f"the world has {total:,} things, and the limit is {MAX_THINGS}. Use fewer."
            )
        for sort, names in self.things.items():
            name, times = Counter(name.casefold() for name in names).most_common(1)[0]
            if times > 1:
                raise ValueError(f'things.{sort} has "{name}" twice. Remove one.')

    def _check_placeholders(self, sentence: str) -> None:
        if {*"{}"} & {*PLACEHOLDER.sub("", sentence)}:
            raise ValueError(f'"{sentence}" has a brace with no partner. Add it, or remove this.')
        for name in placeholders_in(sentence):
            if sort_of(name, self.things) is None:
                known = [f"{{{sort}}}" for sort in self.things]
                cure = f"Use {either(known)}, or add it" if known else "Add it"
                raise ValueError(
                    f'"{sentence}" has {{{name}}}, which is no sort of thing. {cure} to "things".'
                )
