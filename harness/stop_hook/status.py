"""What the user is told of a goal."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from harness._util.wording import count
from harness.stop_hook.state import Goal

HOST_TIMEOUT_S = 600
"""How long `install` has a host wait for the hook."""


def warnings(goal: Goal) -> Iterator[str]:
    if goal.check is None and goal.backend is None and not goal.rules:
        yield "With no --check, --rule or -b it is never met, and only reminds."
    if goal.timeout_s >= HOST_TIMEOUT_S:
        yield (
            f"A host may wait only {HOST_TIMEOUT_S} seconds for the hook. Give it longer: "
            f"harness goal install HOST --timeout {goal.timeout_s + 60:g}"
        )


def status_lines(goal: Goal, project: Path) -> Iterator[str]:
    state = "paused" if goal.paused else "active, standing" if goal.standing else "active"
    attempts = [
        f"{each.attempts} of {goal.max_attempts}"
        + (f" in conversation {name}" if name else "")
        + (", given up" if each.gave_up and not goal.ending else "")
        for name, each in reversed(goal.conversations.items())
    ]
    rows = {
        "Goal": goal.condition,
        "State": goal.ending or state,
        "Attempts": "\n".join(attempts) or f"{goal.attempts} of {goal.max_attempts}",
        "Patience": goal.patience and f"{count(goal.patience, 'stop')} with no new work",
        "Project": project,
        "Session": goal.session,
        "Rules": ", ".join(goal.rules),
        "Check": goal.check and f"{goal.check} (in {goal.folder}, up to {goal.timeout_s:g} s)",
        "Backend": goal.backend and _backend_name(goal.backend),
        "Last stop": goal.last_stop,
    }
    for name, value in rows.items():
        if value:
            yield f"{name + ':':<11}{value}".replace("\n", "\n" + " " * 11)


def _backend_name(backend: dict[str, object]) -> str:
    """With its host, since a project's configuration decides where a name sends the transcript."""
    host = urlsplit(str(backend.get("url") or "")).hostname
    return f"{backend.get('name')}" + (f" (at {host})" if host else "")
