"""Fingerprints of model replies, which tell a change of code from the luck of a new recording."""

from __future__ import annotations

from collections.abc import Mapping

from harness.planning.routing.kinds import Stage
from harness.replay.roles import PURPOSES
from harness.results import Case, Reads

_BEFORE_THE_MODEL = (Stage.CALLER, Stage.CONVERSATION, Stage.CHEAP, Stage.STRONG)

Replies = Mapping[str, str]
"""By purpose, a `question:reply` pair of digests for each call, with spaces between."""


def fingerprints(case: Case) -> dict[str, str]:
    calls: dict[str, list[str]] = {}
    for each in case.exchanges:
        calls.setdefault(each.purpose, []).append(each.digests())
    return {purpose: " ".join(calls[purpose]) for purpose in sorted(calls)}


def routed_by_rules(case: Case) -> bool:
    """The model was asked for `kind_model`, but the routing itself never read the answer."""
    return case.stage in _BEFORE_THE_MODEL and any(e.purpose == "kind" for e in case.exchanges)


def are_new(metric: Reads, old: Replies, new: Replies, *, by_rules: bool) -> bool:
    """Whether the score rests on a reply that the baseline didn't have.

    A call of unknown purpose may serve any metric.
    """
    unread = PURPOSES if by_rules and metric.role == "route" else PURPOSES - set(metric.calls)
    return any(
        _differ(old.get(purpose, ""), calls)
        for purpose, calls in new.items()
        if purpose not in unread
    )


def reads_a_reply(metric: Reads, replies: Replies, *, by_rules: bool) -> bool:
    return are_new(metric, {}, replies, by_rules=by_rules)


def _differ(old: str, new: str) -> bool:
    """Whether a reply is new. Making fewer calls, or getting the same answers, is not."""
    before, after = old.split(), new.split()
    return not set(after) <= set(before) and _answers(after) != _answers(before)


def _answers(calls: list[str]) -> list[str]:
    return [call.partition(":")[2] for call in calls]
