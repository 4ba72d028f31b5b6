"""A world's states, and the steps that lead from one to another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from harness.scenarios.placeholders import EVERY, Binding, bindings, expand, fill, placeholders_in
from harness.scenarios.world import Claim, World, sentence_of


@dataclass(frozen=True, order=True)
class Fact:
    """Two sentences are the same fact if they differ only in case, spacing, "the" or a stop."""

    key: str
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text


@lru_cache(maxsize=1 << 16)
def fact(sentence: str) -> Fact:
    words = sentence.strip().removesuffix(".").split()
    key = " ".join(word for word in map(str.casefold, words) if word != "the")
    return Fact(key, " ".join(words))


State = frozenset[Fact]


class Condition(NamedTuple):
    fact: Fact
    wanted: bool

    def holds(self, state: State) -> bool:
        return (self.fact in state) == self.wanted

    def __str__(self) -> str:
        return self.fact.text if self.wanted else f"it is not true that {self.fact}"


def unmet(conditions: Iterable[Condition], state: State) -> list[Condition]:
    return [condition for condition in conditions if not condition.holds(state)]


@dataclass(frozen=True)
class Step:
    """An action on particular things."""

    action: int
    things: tuple[str, ...]
    """One for each of the action's parameters."""
    text: str = field(compare=False)
    needs: tuple[Condition, ...] = field(compare=False)
    makes: tuple[Fact, ...] = field(compare=False)
    ends: tuple[Fact, ...] = field(compare=False)

    @property
    def effects(self) -> list[Condition]:
        made = [Condition(each, True) for each in self.makes]
        return made + [Condition(each, False) for each in self.ends]

    def can_run(self, state: State) -> bool:
        return all(need.holds(state) for need in self.needs)

    def after(self, state: State) -> State:
        return state.difference(self.ends).union(self.makes)


class Simulator:
    def __init__(self, world: World) -> None:
        self.world = world
        self.parameters = [action.parameters for action in world.actions]
        self.facts = self._facts(world.facts, {})
        """The starting facts, in the file's order."""
        self.start: State = frozenset(self.facts)
        self.goal = self._conditions(world.goal, {})

    def step(self, action: int, binding: Binding) -> Step:
        declared = self.world.actions[action]
        return Step(
            action,
            tuple(binding[name] for name in self.parameters[action]),
            fill(declared.do[0], binding),
            self._conditions(declared.needs, binding),
            self._facts(declared.makes, binding),
            self._facts(declared.ends, binding),
        )

    def steps_of(self, action: int, given: Binding) -> Iterator[Step]:
        """The action on every choice of the things that `given` leaves open."""
        for binding in bindings(self.parameters[action], self.world.things, given):
            yield self.step(action, binding)

    @cached_property
    def steps(self) -> list[Step]:
        actions = range(len(self.world.actions))
        return [step for action in actions for step in self.steps_of(action, {})]

    @cached_property
    def forbidden(self) -> list[tuple[Condition, ...]]:
        """The states that must never occur, each as conditions that hold together."""
        found = []
        for claims in self.world.never:
            names = placeholders_in(*map(sentence_of, claims))
            single = [name for name in names if not name.startswith(EVERY)]
            choices = bindings(single, self.world.things, {})
            found += [self._conditions(claims, binding) for binding in choices]
        return found

    def violation(self, state: State) -> tuple[Condition, ...] | None:
        return next((each for each in self.forbidden if not unmet(each, state)), None)

    def _facts(self, sentences: Sequence[str], binding: Binding) -> tuple[Fact, ...]:
        things = self.world.things
        return tuple(fact(text) for each in sentences for text in expand(each, things, binding))

    def _conditions(self, claims: Sequence[Claim], binding: Binding) -> tuple[Condition, ...]:
        return tuple(
            Condition(each, isinstance(claim, str))
            for claim in claims
            for each in self._facts([sentence_of(claim)], binding)
        )


def simulator_for(world: World) -> Simulator:
    """Every backend's case on a scenario shares one."""
    return _shared(world.model_dump_json())


@lru_cache(maxsize=512)
def _shared(world_json: str) -> Simulator:
    return Simulator(World.model_validate_json(world_json))
