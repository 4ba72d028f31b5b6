"""What makes a scenario the same one from run to run."""

from __future__ import annotations

import hashlib
import json

from harness.scenarios.schema import Scenario

SMOKE = "smoke"
"""The tag of scenarios that may never get worse."""


def scenario_hash(scenario: Scenario) -> str:
    """Defaults are left out, so that a new optional field changes no stored hash."""
    unscored = {"id", "tags", "group", "labels", "labelled_by", "note"}
    content = scenario.model_dump(exclude_defaults=True, exclude=unscored)
    text = json.dumps([content, SMOKE in scenario.tags], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def group_of(scenario: Scenario) -> str:
    """A scenario with no `group` is a group of its own."""
    return scenario.group or scenario.id


def in_shard(group: str, shard: tuple[int, int] | None) -> bool:
    if shard is None:
        return True
    digest = hashlib.sha256(group.encode(errors="replace")).digest()
    return int.from_bytes(digest[:8]) % shard[1] + 1 == shard[0]
