"""Reading a scenario's trace in the library's own terms."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.scenarios.schema import BatchEvent, CallEvent, Scenario, TraceCall


def calls_of(event: CallEvent | BatchEvent) -> list[TraceCall]:
    return event.batch if isinstance(event, BatchEvent) else [event]


def batches(scenario: Scenario) -> Iterator[CallEvent | BatchEvent]:
    return (event for event in scenario.trace if isinstance(event, CallEvent | BatchEvent))


def unlabelled(event: CallEvent | BatchEvent) -> tuple[list[ToolCall], list[ToolResult]]:
    calls = calls_of(event)
    return (
        [ToolCall(call.tool, call.args) for call in calls],
        [ToolResult(call.result, call.error, call.reward) for call in calls],
    )


def tasks_in(label: int | Iterable[int] | None) -> tuple[int, ...]:
    if label is None:
        return ()
    return (label,) if isinstance(label, int) else tuple(sorted(set(label)))


def acceptable_tasks(scenario: Scenario) -> list[tuple[int, ...]]:
    """For each tool call in order, the tasks that its label allows. Empty where it has none."""
    events = batches(scenario)
    return [tasks_in(call.task or event.task) for event in events for call in calls_of(event)]


def true_tasks(scenario: Scenario) -> list[int | None]:
    """The task of each tool call, where its label allows only one."""
    return [tasks[0] if len(tasks) == 1 else None for tasks in acceptable_tasks(scenario)]
