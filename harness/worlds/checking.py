"""What would make a world's scores mean nothing, though its file is well formed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from harness._util.wording import quoted
from harness.scenarios.placeholders import expand
from harness.scenarios.world import sentence_of
from harness.worlds.running import said
from harness.worlds.search import possible_steps, shortest_plan
from harness.worlds.simulator import Condition, Fact, Simulator, fact, unmet

_MOST_COMPARED = 5000


def faults(simulator: Simulator) -> Iterator[str]:
    """Each is a cause, and on the next line its cure."""
    known = {*simulator.start, *(each for step in simulator.steps for each in step.makes)}
    yield from _misspelt(simulator, known)
    if broken := simulator.violation(simulator.start):
        yield f"the start is a forbidden state: {said(broken)}.\nChange the facts or the rule."
    elif not unmet(simulator.goal, simulator.start):
        yield "the goal already holds, so any plan works.\nChange the facts or the goal."
    elif (found := shortest_plan(simulator)).plan is None and found.finished:
        yield f"the goal can't be reached{_obstacle(simulator, known)}"


def is_too_large_to_search(simulator: Simulator) -> bool:
    return not shortest_plan(simulator).finished


def _obstacle(simulator: Simulator, known: set[Fact]) -> str:
    """Follows the needs back from the goal, to a condition that no action brings about."""
    _, can_hold = possible_steps(simulator, simulator.start)
    waiting = [each for each in simulator.goal if each not in can_hold]
    for wanted in waiting:
        makers = [step for step in simulator.steps if wanted in step.effects]
        if not makers:
            return f": nothing brings about that {wanted}.\n{_cure(wanted, known)}"
        waiting += [n for n in makers[0].needs if n not in can_hold and n not in waiting]
    return ' by any order of the actions.\nCheck what they need and end, and "never".'


def _cure(wanted: Condition, known: Iterable[Fact]) -> str:
    if not wanted.wanted:
        return "Add it to what an action ends."
    if {"not", "no"} & {*wanted.fact.key.split()}:
        return 'To say that a fact is false, write "not: " before that fact.'
    near = _near(wanted.fact, known)
    meant = f", or spell it {quoted(near)}" if near else ""
    return f"Add it to the facts or to what an action makes{meant}."


def _misspelt(simulator: Simulator, known: set[Fact]) -> Iterator[str]:
    """A slip in a fact that is forbidden, denied or ended would let broken plans through."""
    world = simulator.world
    forbidden = [claim for claims in world.never for claim in claims]
    needs = [*world.goal, *(need for action in world.actions for need in action.needs)]
    denied = [sentence_of(claim) for claim in needs if not isinstance(claim, str)]
    ended = [sentence for action in world.actions for sentence in action.ends]
    for sentence in dict.fromkeys([*map(sentence_of, forbidden), *denied, *ended]):
        meanings = [fact(text) for text in expand(sentence, world.things, {})]
        if meanings and known.isdisjoint(meanings):
            near = _near(meanings[0], known)
            if near or sentence in forbidden:
                cure = f"Did you mean {quoted(near)}?" if near else "Let an action make it."
                yield f"{quoted(sentence)} is never true, so it has no effect.\n{cure}"


def _near(wanted: Fact, known: Iterable[Fact]) -> str | None:
    texts = {each.key: each.text for each in sorted(known)[:_MOST_COMPARED]}
    return next((texts[key] for key in get_close_matches(wanted.key, texts, 1, 0.88)), None)
