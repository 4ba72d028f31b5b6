"""Rules across a scenario's fields. They catch expectations that could never be scored."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from harness._util.wording import either
from harness.scenarios.loading.problems import quoted
from harness.scenarios.schema import ROLES, BatchEvent, Call, Expect, Scenario, StopEvent, Strict
from harness.scenarios.trace import tasks_in

_CYCLE_SHOWN = 12


@dataclass(frozen=True)
class Fault:
    owner: Strict
    key: str
    cause: str
    cure: str
    rests_on: str
    """The key whose value this conclusion needs to be right."""


def faults(scenario: Scenario) -> Iterator[Fault]:
    expect = scenario.expect
    if scenario.request is None:
        for key in ("kind", "intent", "steps"):
            if getattr(expect, key):
                yield _unscored(expect, key, f"expect.{key}", "request")
        if scenario.trial:
            yield _unscored(scenario, "trial", "trial", "request")
    if expect.calls and not scenario.trial:
        yield _unscored(expect, "calls", "expect.calls", "trial")
    if not expect.steps:
        for key in ("order", "require", "forbid"):
            if getattr(expect, key):
                yield _unscored(expect, key, f"expect.{key}", "steps")
    elif expect.order:
        yield from _order_faults(expect)
    for message in scenario.history:
        if message.role not in ROLES:
            cause = f"role is {quoted(message.role)}."
            yield Fault(message, "role", cause, f"Use {either(ROLES)}.", "role")
    if scenario.trace:
        yield from _trace_faults(scenario)


def _unscored(owner: Strict, key: str, name: str, needed: str) -> Fault:
    cause = f'{name} can\'t be scored without "{needed}".'
    return Fault(owner, key, cause, f'Add "{needed}", or remove "{key}".', needed)


def _order_faults(expect: Expect) -> Iterator[Fault]:
    count = len(expect.steps)
    graph: TopologicalSorter[int] = TopologicalSorter()
    for earlier, later in expect.order or []:
        graph.add(later, earlier)
        for step in (earlier, later):
            if not 1 <= step <= count:
                cause = f"expect.order names step {step}, which is outside the steps."
                yield Fault(expect, "order", cause, _counting(count), "steps")
    try:
        graph.prepare()
    except CycleError as error:
        cycle = " before ".join(map(str, error.args[1][:_CYCLE_SHOWN]))
        cause = f"expect.order goes in a circle: {cycle}."
        yield Fault(expect, "order", cause, "Remove or reverse one of these pairs.", "order")


def _trace_faults(scenario: Scenario) -> Iterator[Fault]:
    labelled: list[Call | BatchEvent] = []
    for event in scenario.trace:
        if isinstance(event, BatchEvent):
            if not event.batch:
                yield Fault(event, "batch", "batch is empty.", "Add a call, or remove it.", "batch")
            labelled += [event, *event.batch]
        elif isinstance(event, Call):
            labelled.append(event)
    tasks = [(owner, task) for owner in labelled for task in tasks_in(owner.task)]
    if scenario.plan:
        for owner, task in tasks:
            if not 1 <= task <= len(scenario.plan):
                cause = f"task {task} is outside the plan."
                yield Fault(owner, "task", cause, _counting(len(scenario.plan)), "plan")
    elif tasks:
        yield _unscored(tasks[0][0], "task", "task", "plan")
    verdicts = [e for e in scenario.trace if isinstance(e, StopEvent) and e.met is not None]
    if verdicts and not (scenario.goal or "").strip():
        yield _unscored(verdicts[0], "met", "met", "goal")


def _counting(count: int) -> str:
    return f"Use a number from 1 to {count}."
