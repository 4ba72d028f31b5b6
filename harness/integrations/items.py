"""A conversation in no framework's terms: words, calls and results, in their order."""

from __future__ import annotations

import json
from typing import NamedTuple

from harness.planning.tracking.calls import ToolCall, ToolResult


class Words(NamedTuple):
    role: str
    text: str


Item = Words | ToolCall | ToolResult


def call_of(tool: str, args: object, call_id: str | None) -> ToolCall:
    """A model's arguments may be JSON, broken JSON or plain text."""
    try:
        parsed = json.loads(args) if isinstance(args, str) else args
    except (ValueError, RecursionError):
        parsed = None
    return ToolCall(tool, parsed if isinstance(parsed, dict) else str(args or ""), call_id)
