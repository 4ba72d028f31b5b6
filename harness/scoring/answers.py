"""How many of a backend's answers could be used. One case may ask for many, or for none."""

from __future__ import annotations

from typing import NamedTuple

from harness.planning.routing.kinds import Stage
from harness.results import Case, Results

_BY_RULES = frozenset(Stage) - {Stage.MODEL}
_UNUSABLE = "no usable answer"
"""How a tracker's reason starts when it could not use its model's reply."""


class AnswerCount(NamedTuple):
    usable: int
    asked: int


def count_answers(results: Results, case: Case, metric: str) -> AnswerCount:
    """The answers behind the case's score on `metric`."""
    info, failed = results.metrics[metric], metric in case.failed
    calls = sum(each.purpose in info.calls for each in case.exchanges)
    if info.role == "goal" and case.verdicts and (None in case.verdicts) == failed:
        return AnswerCount(len(case.verdicts) - case.verdicts.count(None), len(case.verdicts))
    if info.role == "track" and calls:
        lost = {each.batch for each in case.calls or () if _UNUSABLE in (each.before or "")}
        if lost or not failed:
            return AnswerCount(max(0, calls - len(lost)), calls)
    if failed:
        return AnswerCount(0, 1)
    by_rules = info.role == "route" and case.stage in _BY_RULES
    if results.backends[case.backend].sdk and (by_rules or not calls):
        return AnswerCount(0, 0)
    return AnswerCount(1, 1)
