"""A world's actions as an agent's tools."""

from __future__ import annotations

import re

from harness.scenarios.placeholders import PLACEHOLDER
from harness.worlds.simulator import Simulator, Step

_DANGLING = re.compile(r"(?:_(?:of|for|to|from|on|onto|in|into|with|at|about))+$")
_ARTICLE = re.compile(r"\b(?:a|an|the|its)\b")
_NAME_CHARS = 56
"""Services allow 64, and a number may be added."""


def tool_names(simulator: Simulator) -> list[str]:
    """One for each action: `return_to_service` for "Return {server} to service"."""
    names: list[str] = []
    for number, action in enumerate(simulator.world.actions, 1):
        name = _DANGLING.sub("", identifier(PLACEHOLDER.sub(" ", action.do[0]))) or "action"
        names.append(f"{name}_{number}" if name in names else name)
    return names


def identifier(text: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", _ARTICLE.sub(" ", text.lower())))[:_NAME_CHARS]


def outcome_of(step: Step) -> str:
    """What a tool says once its step is done."""
    return "; ".join(map(str, step.makes)) or "done"
