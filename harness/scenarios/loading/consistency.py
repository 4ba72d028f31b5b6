"""Rules across a scenario's fields. They catch expectations that could never be scored."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from harness._util.wording import either, quoted
from harness.scenarios.loading.problems import Location
from harness.scenarios.schema import ROLES, BatchEvent, Expect, Scenario, StopEvent, TraceCall
from harness.scenarios.trace import tasks_in

_CYCLE_SHOWN = 12


@dataclass(frozen=True)
class Inconsistency:
    where: Location
    cause: str
    cure: str
    rests_on: str
    """The fault is not reported while this key has a problem of its own."""


def faults(scenario: Scenario) -> Iterator[Inconsistency]:
    expect = scenario.expect
    if scenario.request is None:
        for key in ("kind", "intent", "steps", "criteria"):
            if getattr(expect, key):
                yield _unscored(("expect", key), "request")
        for key in ("trial", "world"):
            if getattr(scenario, key):
                yield _unscored((key,), "request")
    if expect.calls and not (scenario.trial or scenario.world):
        yield _unscored(("expect", "calls"), "trial")
    if not expect.steps:
        for key in ("order", "require", "forbid"):
            if getattr(expect, key):
                yield _unscored(("expect", key), "steps")
    elif expect.order:
        yield from _order_faults(expect)
    for index, message in enumerate(scenario.history):
        if message.role not in ROLES:
            cause = f"role is {quoted(message.role)}."
            yield Inconsistency(("history", index, "role"), cause, f"Use {either(ROLES)}.", "role")
    if scenario.trace:
        yield from _trace_faults(scenario)


def _unscored(where: Location, needed: str) -> Inconsistency:
    key = where[-1]
    name = f"expect.{key}" if where[0] == "expect" else key
    cause = f'{name} can\'t be scored without "{needed}".'
    return Inconsistency(where, cause, f'Add "{needed}", or remove "{key}".', needed)


def _order_faults(expect: Expect) -> Iterator[Inconsistency]:
    count = len(expect.steps)
    graph: TopologicalSorter[int] = TopologicalSorter()
    for earlier, later in expect.order or []:
        graph.add(later, earlier)
        for step in (earlier, later):
            if not 1 <= step <= count:
                cause = f"expect.order names step {step}, which is outside the steps."
                yield Inconsistency(("expect", "order"), cause, _counting(count), "steps")
    try:
        graph.prepare()
    except CycleError as error:
        cycle = " before ".join(map(str, error.args[1][:_CYCLE_SHOWN]))
        cause = f"expect.order goes in a circle: {cycle}."
        yield Inconsistency(
            ("expect", "order"), cause, "Remove or reverse one of these pairs.", "order"
        )


def _trace_faults(scenario: Scenario) -> Iterator[Inconsistency]:
    tasks: list[tuple[Location, int]] = []
    verdicts: list[Location] = []
    for index, event in enumerate(scenario.trace):
        if isinstance(event, TraceCall | BatchEvent):
            tasks += [(("trace", index, "task"), task) for task in tasks_in(event.task)]
        if isinstance(event, BatchEvent):
            where = ("trace", index, "batch")
            if not event.batch:
                yield Inconsistency(where, "batch is empty.", "Add a call, or remove it.", "batch")
            for number, call in enumerate(event.batch):
                tasks += [((*where, number, "task"), task) for task in tasks_in(call.task)]
        elif isinstance(event, StopEvent) and event.met is not None:
            verdicts.append(("trace", index, "met"))
    if scenario.plan:
        for place, task in tasks:
            if not 1 <= task <= len(scenario.plan):
                cause = f"task {task} is outside the plan."
                yield Inconsistency(place, cause, _counting(len(scenario.plan)), "plan")
    elif tasks:
        yield _unscored(tasks[0][0], "plan")
    if verdicts and not (scenario.goal or "").strip():
        yield _unscored(verdicts[0], "goal")


def _counting(count: int) -> str:
    return f"Use a number from 1 to {count}."
