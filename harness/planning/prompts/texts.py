"""The built-in prompts as single texts, to start one's own from."""

from __future__ import annotations

from harness.planning.prompts import NEWEST_EDITION, as_own_prompt, goal, kind, plan, track

_EDITIONS = {
    "kind": kind.EDITIONS,
    "plan": plan.EDITIONS,
    "track": track.EDITIONS,
    "goal": goal.EDITIONS,
}
PURPOSES = tuple(_EDITIONS)


def built_in_text(purpose: str, edition: int = NEWEST_EDITION) -> str:
    line = "" if edition == NEWEST_EDITION else f"# edition {edition}\n"
    return line + as_own_prompt(_EDITIONS[purpose][edition])
