"""A world in ordinary sentences, for a planner or an agent. The goal and `never` stay out.

Recordings hold this text, so a change to it makes them stale.
"""

from __future__ import annotations

from collections.abc import Iterable

from harness._util.wording import listed
from harness.scenarios.placeholders import Binding, bindings, sort_of
from harness.worlds.simulator import Simulator, Step

_HOW_TO_PLAN = (
    "Plan with these actions alone. Make each task one action, name the things that it is done "
    "to, and use as many tasks as it takes."
)


def describe(simulator: Simulator) -> str:
    """An action is shown on real things, since small models copy a placeholder into a plan."""
    lines = [describe_start(simulator), "These actions can be taken:"]
    for action, names in enumerate(simulator.parameters):
        things = simulator.world.things
        if (example := next(bindings(names, things, {}), None)) is not None:
            step = simulator.step(action, example)
            lines.append(f"- {step.text.rstrip('.')}{_others(simulator, example)}.{rules(step)}")
    return "\n".join([*lines, _HOW_TO_PLAN])


def describe_start(simulator: Simulator) -> str:
    things = simulator.world.things
    lines = [f"Each {sort}: {', '.join(names)}." for sort, names in things.items()]
    facts = "; ".join(map(str, simulator.facts))
    lines.append(f"So far, only this is true: {facts}." if facts else "Nothing has been done yet.")
    return "\n".join(lines)


def rules(step: Step) -> str:
    """What a step needs and does, as sentences that each start with a space."""
    said = (
        ("It can be done only when", _all(need.fact for need in step.needs if need.wanted)),
        ("It can't be done when", " or ".join(str(n.fact) for n in step.needs if not n.wanted)),
        ("Afterwards,", _all(step.makes)),
        ("It is then no longer true that", _all(f for f in step.ends if f not in step.makes)),
    )
    return "".join(f" {opening} {facts}." for opening, facts in said if facts)


def _others(simulator: Simulator, example: Binding) -> str:
    things = simulator.world.things
    sorts = dict.fromkeys(sort_of(name, things) or "" for name in example)
    several = [sort for sort in sorts if len(things[sort]) > 1]
    return f" (likewise for any other {' or '.join(several)})" if several else ""


def _all(facts: Iterable[object]) -> str:
    texts = [str(each) for each in facts]
    return listed(texts) if texts else ""
