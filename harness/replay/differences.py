"""For each role, lines that set what a scenario expects beside what a case did."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence

from harness._util.wording import shorten
from harness.results import Case
from harness.scenarios.schema import Scenario, StopEvent
from harness.scenarios.trace import acceptable_tasks, batches, calls_of

_LINE_CHARS = 300
_CALL_CHARS = 70
_LONG_TRACE = 20
_OUTPUT_LINES = 12


def conversation(scenario: Scenario, case: Case) -> Iterator[str]:
    """The check comes first, since a long conversation is cut short."""
    if (attempt := case.attempt) is None:
        return
    if output := attempt.check_output.splitlines()[-_OUTPUT_LINES:]:
        yield "the check's output:"
        yield from (f"  {line[:_LINE_CHARS]}" for line in output)
    yield f"last words: {shorten(attempt.last_words, _LINE_CHARS) or 'none'}"
    for number, call in enumerate(attempt.calls, 1):
        args = json.dumps(call.args, ensure_ascii=False)
        result = "" if call.result is None else f" → {shorten(call.result, _CALL_CHARS)}"
        yield f"call {number}: {shorten(f'{call.tool} {args}', _LINE_CHARS)}{result}"


def route(scenario: Scenario, case: Case) -> Iterator[str]:
    yield from _label(scenario.expect.kind, case.kind)
    yield from _label(scenario.expect.intent, case.intent)


def model_kind(scenario: Scenario, case: Case) -> Iterator[str]:
    return _label(scenario.expect.kind, case.model_kind)


def plan(scenario: Scenario, case: Case) -> Iterator[str]:
    if steps := scenario.expect.steps:
        yield "expected:"
        yield from _numbered(step if isinstance(step, str) else step[0] for step in steps)
    yield "actual:" if case.plan else "actual: no plan"
    yield from _numbered(case.plan or ())


def criteria(scenario: Scenario, case: Case) -> Iterator[str]:
    for criterion, met in zip(scenario.expect.criteria, case.criteria_met or (), strict=False):
        yield f"{'met' if met else 'not met'}: {shorten(criterion, _LINE_CHARS)}"
    yield "actual:" if case.plan else "actual: no plan"
    yield from _numbered(case.plan or ())


def verdicts(scenario: Scenario, case: Case) -> Iterator[str]:
    words = {"waiting": "waiting", True: "met", False: "not met", None: "no answer"}
    stops = [e for e in scenario.trace if isinstance(e, StopEvent) and e.met is not None]
    for stop, verdict in zip(stops, case.verdicts or (), strict=False):
        said = shorten(stop.stop, _CALL_CHARS)
        yield f"expected: {words[stop.met]:7}  actual: {words[verdict]:9}  {said}"


def timeline(scenario: Scenario, case: Case) -> Iterator[str]:
    """A long one starts just before the first call that went wrong."""
    calls = [call for event in batches(scenario) for call in calls_of(event)]
    rows = list(zip(calls, acceptable_tasks(scenario), case.shown or (), strict=False))
    wrong = [bool(true) and shown not in true for _, true, shown in rows]
    first = max(wrong.index(True) - 3, 0) if any(wrong) and len(rows) > _LONG_TRACE else 0
    yield "plan:"
    yield from _numbered(scenario.plan)
    yield "timeline:"
    yield "  call  expected  actual"
    for index, (call, true, shown) in enumerate(rows[first:], first):
        text = (
            call.args if isinstance(call.args, str) else json.dumps(call.args, ensure_ascii=False)
        )
        what = shorten(f"{call.tool} {text}", _CALL_CHARS)
        label = "/".join(map(str, true)) or "-"
        yield f"  {index + 1:4}  {label:>8}  {shown:6} {'!' if wrong[index] else ' '} {what}"


def _label(wanted: Sequence[str], actual: str | None) -> Iterator[str]:
    if wanted:
        yield f"expected: {' or '.join(wanted)}"
        yield f"actual:   {actual or 'no answer'}"


def _numbered(tasks: Iterable[str]) -> Iterator[str]:
    return (f"  {number}. {shorten(task, _LINE_CHARS)}" for number, task in enumerate(tasks, 1))
