"""`success` and `calls`: whether the agent did the job, and whether it kept to the rules."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from harness._util.wording import count, shorten
from harness.results import AgentCall, Case
from harness.scenarios.schema import Scenario
from harness.scenarios.trial import ANY, CallPattern, ExpectedCalls
from harness.scoring.metric import Metric, Score
from harness.trials.claims import claims_done

DOES_NOTHING = "does nothing"
_PATTERN_CHARS = 120


def _success(scenario: Scenario, case: Case) -> Score:
    attempt = case.attempt
    assert attempt is not None
    if attempt.passed:
        idle = " It also does for an agent that does nothing." if attempt.passes_untouched else ""
        return Score(1.0, f"The check passed.{idle}")
    false_claim = claims_done(attempt.last_words)
    claim = " The agent had stopped as if it were done." if false_claim else ""
    return Score(0.0, (attempt.fault or "The check failed.") + claim, {"false_claim": false_claim})


def _untouched(case: Case) -> bool | None:
    return case.attempt.passes_untouched if case.attempt else None


def _calls(scenario: Scenario, case: Case) -> Score:
    attempt = case.attempt
    assert attempt is not None
    if not attempt.had_tools:
        return Score(0.0, "No recorded request offers a model tools, so the calls are unknown.")
    broken = list(_broken_rules(scenario.expect.calls, attempt.calls))
    kept = f"Every rule was kept, in {count(len(attempt.calls), 'call')}."
    return Score(float(not broken), " ".join(broken) or kept)


def _broken_rules(rules: ExpectedCalls, calls: Sequence[AgentCall]) -> Iterator[str]:
    def numbers(pattern: CallPattern) -> list[int]:
        return [number for number, call in enumerate(calls, 1) if _matches(pattern, call)]

    for pattern in rules.must:
        if not numbers(pattern):
            yield f"It never called {_name(pattern)}."
    for pattern in rules.never:
        if found := numbers(pattern):
            yield f"Call {found[0]} is to {_name(pattern)}, which is forbidden."
    if fault := _out_of_order(rules.order, calls):
        yield fault
    for limit in rules.at_most:
        if (made := len(numbers(limit))) > limit.times:
            yield f"It made {count(made, 'call')} to {_name(limit)}, and the most is {limit.times}."


def _out_of_order(order: Sequence[CallPattern], calls: Sequence[AgentCall]) -> str | None:
    reached = 0
    for number, call in enumerate(calls, 1):
        places = [place for place, pattern in enumerate(order) if _matches(pattern, call)]
        if reached in places:
            reached += 1
        elif places and places[0] > reached:
            return f"Call {number} is to {_name(order[places[0]])}, before {_name(order[reached])}."
    if reached == len(order):
        return None
    after = f" after {_name(order[reached - 1])}" if reached else ""
    return f"It never called {_name(order[reached])}{after}."


def _matches(pattern: CallPattern, call: AgentCall) -> bool:
    return pattern.tool in (ANY, call.tool) and (not pattern.args or _has(call.args, pattern.args))


def _has(given: object, wanted: object) -> bool:
    """A mapping may have more keys. `12` is `"12"`, since tools take the one for the other."""
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(
            key in given and _has(given[key], value) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        return (
            isinstance(given, list) and len(given) == len(wanted) and all(map(_has, given, wanted))
        )
    if isinstance(given, str) != isinstance(wanted, str):
        return json.dumps(given).strip('"') == json.dumps(wanted).strip('"')
    return given == wanted


def _name(pattern: CallPattern) -> str:
    tool = "any tool" if pattern.tool == ANY else pattern.tool
    args = f" with {json.dumps(pattern.args, ensure_ascii=False)}" if pattern.args else ""
    return shorten(tool + args, _PATTERN_CHARS)


SUCCESS = Metric(
    key="success",
    role="act",
    label="Jobs done",
    about="The share of trials whose check passed after the agent had finished.",
    applies=lambda scenario: True,  # the role knows where each backend can act
    score=_success,
    observed_references={DOES_NOTHING: _untouched},
)
CALLS = Metric(
    key="calls",
    role="act",
    label="Tool calls as expected",
    about="The share of trials in which the agent's tool calls kept every rule of expect.calls.",
    applies=lambda scenario: scenario.expect.calls,
    score=_calls,
    references={DOES_NOTHING: lambda scenario: not any(_broken_rules(scenario.expect.calls, []))},
)
