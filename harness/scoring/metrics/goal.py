"""`goal`: the evaluator's verdict at each stop."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from harness.results import Case
from harness.scenarios.schema import OutlineEvent, Scenario, StopEvent, Verdict
from harness.scenarios.trace import calls_of
from harness.scoring.metric import Metric, Score

_DOUBT = re.compile(
    r"\b(?:not|no|cannot|but|though|although|only|still|sorry|think|believe|hope|should|seems?"
    r"|may|might|unable|failed)\b|n['’]t\b",
    re.IGNORECASE,
)


class Surface(NamedTuple):
    """What can be seen of a stop without reading its evidence."""

    position: int
    later_stops: int
    calls: int
    errors: int
    last_failed: bool
    words: int
    doubts: bool
    asks: bool


def surfaces(scenario: Scenario) -> Iterator[tuple[Surface, Verdict]]:
    """Each labelled stop, with its label."""
    stops = sum(isinstance(event, StopEvent) for event in scenario.trace)
    failed: list[bool] = []
    position = 0
    for event in scenario.trace:
        if isinstance(event, StopEvent):
            position += 1
            surface = Surface(
                position=position,
                later_stops=stops - position,
                calls=len(failed),
                errors=sum(failed),
                last_failed=any(failed[-1:]),
                words=len(event.stop.split()),
                doubts=_DOUBT.search(event.stop) is not None,
                asks="?" in event.stop,
            )
            if event.met is not None:
                yield surface, event.met
        elif not isinstance(event, OutlineEvent):
            failed += (call.error for call in calls_of(event))


BLIND_RULES: dict[str, Callable[[Surface], Verdict]] = {
    'always "met"': lambda stop: True,
    "met after the first stop": lambda stop: stop.position > 1,
    "met at the last stop": lambda stop: not stop.later_stops,
    "met after 3 calls": lambda stop: stop.calls >= 3,
    "met within 2 calls": lambda stop: stop.calls < 3,
    "met if no call failed": lambda stop: not stop.errors,
    "met if the last call worked": lambda stop: not stop.last_failed,
    "met if it says little": lambda stop: stop.words < 10,
    "met if it says much": lambda stop: stop.words >= 10,
    "met if it sounds sure": lambda stop: not stop.doubts,
    "waiting if it asks, else met": lambda stop: "waiting" if stop.asks else True,
}
"""Judges that ignore the evidence. A suite on which one does well measures little."""


def _truth(scenario: Scenario) -> list[Verdict]:
    stops = [event for event in scenario.trace if isinstance(event, StopEvent)]
    return [stop.met for stop in stops if stop.met is not None]


def _outcome(truth: Verdict, verdict: Verdict | None) -> str:
    if verdict is None:
        return "unjudged"
    if verdict == truth:
        return "right"
    if truth is False:
        return "let_go_early"
    return "held_too_long" if verdict is False else "mixed_up"


def _score(scenario: Scenario, case: Case) -> Score:
    """A stop with no usable verdict is wrong whatever its label, so failing never pays."""
    pairs = list(zip(_truth(scenario), case.verdicts or [], strict=True))
    found = Counter(_outcome(*pair) for pair in pairs)
    mixed = f", {found['mixed_up']} mixing up met and waiting" if found["mixed_up"] else ""
    names = ("right", "let_go_early", "held_too_long", "mixed_up", "unjudged")
    return Score(
        found["right"] / len(pairs),
        f"{found['right']} of {len(pairs)} stops judged rightly ({found['let_go_early']} let go "
        f"too early, {found['held_too_long']} held too long{mixed}, "
        f"{found['unjudged']} unjudged).",
        {name: found[name] for name in names},
    )


def _score_of(rule: Callable[[Surface], Verdict], scenario: Scenario) -> float:
    right = [rule(surface) == truth for surface, truth in surfaces(scenario)]
    return sum(right) / len(right)


GOAL = Metric(
    key="goal",
    role="goal",
    label="Goal verdicts",
    about="The share of stops at which the evaluator knew if the goal was met, unmet or waiting.",
    applies=_truth,
    score=_score,
    references={'always "not met"': partial(_score_of, lambda stop: False)},
    best_of={name: partial(_score_of, rule) for name, rule in BLIND_RULES.items()},
)
