"""Whether a message only wants an answer, although finding that answer may take tools."""

from __future__ import annotations

import re

from harness.planning.routing.kinds import Intent, Kind, Route, Stage
from harness.planning.routing.message import parse
from harness.planning.tracking.phases import Phase, phases_of

_ASKS = re.compile(
    r"(?:what|which|who|whose|where|when|why|how)\b(?! about)"
    r"|(?:is|are|was|were|does|did|has|have (?:i|we|you|the))\b"
    r"|(?:can|could|will|would) (?!you|we|u\b|someone|somebody)"
    r"|(?:(?:can|could|will|would) you |please )*(?:explain|describe|(?:tell|show|remind) me)\b"
)


def only_asks(request: str, route: Route) -> bool:
    """In doubt the router calls a question a job, so its wording is looked at too."""
    if route.kind is Kind.QUESTION or route.intent is Intent.HOST_EVIDENCE:
        return True
    if route.stage is Stage.CALLER or route.intent is Intent.LIVE_RECON:
        return False
    clauses = parse(request).clauses
    orders_a_change = Phase.CHANGE in phases_of(request)  # as in "explain the bug and fix it"
    return bool(clauses) and all(map(_ASKS.match, clauses)) and not orders_a_change
