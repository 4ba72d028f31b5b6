"""Stops at which the host shows that the agent is only pausing, or may not do the work."""

from __future__ import annotations

import json
import mmap
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.planning.clipping import one_line
from harness.planning.goals.transcript import Entry, Message
from harness.planning.tracking.calls import ToolUse
from harness.stop_hook.event import HostEvent

PLAN_MODE = "The agent is in plan mode."
_FINISHED = ("completed", "done", "failed", "killed", "stopped", "cancelled", "canceled", "error")
_COMMANDS = ("shell", "monitor", "local_bash")
"""Claude Code's types of task that may never end. The others are agents and workflows."""
_ENDLESS = re.compile(r"--watch|--looponfail|--continuous|--ui$|--follow|infinity$")
_FOLLOWS = re.compile(r"-[a-zA-Z]*[fFw]$")
_FOLLOWERS = ("tail", "journalctl", "tsc", "logs", "get")
_JOB = re.compile(r"(?i)deploy|migrat|install|train|download|backup|bench|^(?:ci|sync)$")
"""In the name of a program that is otherwise unknown, or in its first arguments."""


def why_waiting(event: HostEvent) -> str:
    """Empty if the agent isn't."""
    if event.fields.get("permission_mode") == "plan" or _codex_mode(event) == "plan":
        return PLAN_MODE
    for task in event.records("background_tasks"):
        if task.get("status") not in _FINISHED and _will_end(task):
            what = task.get("description") or task.get("command") or task.get("type")
            return f"Work is running in the background: {one_line(str(what), 120)}"
    for wakeup in event.records("session_crons"):
        if wakeup.get("recurring") is False:  # one that recurs would excuse every stop
            return f"A wake-up is scheduled: {one_line(str(wakeup.get('prompt', '')), 120)}"
    return ""


def entered_plan_mode(entries: Sequence[Entry]) -> bool:
    """Gemini CLI's event doesn't give the mode, but the calls of this turn may."""
    for entry in reversed(entries):
        if isinstance(entry, Message) and entry.speaker == "User":
            break
        if isinstance(entry, ToolUse) and entry.call.tool.endswith("_plan_mode"):
            refused = entry.result is None or entry.result.error
            return (entry.call.tool == "enter_plan_mode") != refused
    return False


def _will_end(task: Mapping[str, Any]) -> bool:
    """Only work that is known to end wakes the agent again. A server or a watcher doesn't."""
    if not (line := str(task.get("command") or "")):
        return bool(task.get("type")) and task["type"] not in _COMMANDS
    from harness.planning.shell.programs import steps_in  # seldom needed
    from harness.planning.shell.table import Purpose

    for step in steps_in(line):
        run = step.invocation
        flags = [_ENDLESS, _FOLLOWS] if step.name.endswith(_FOLLOWERS) else [_ENDLESS]
        watches = any(flag.match(arg) for flag in flags for arg in run.args)
        loops = "watch" in run.wrappers or ("while" in run.wrappers and step.name in ("true", ":"))
        is_job = any(map(_JOB.search, (run.program, *run.args[:2])))
        unknown = step.purpose in (Purpose.UNKNOWN, Purpose.SCRIPT) and not is_job
        if loops or unknown or (watches and step.name != "gh"):  # gh watches until CI has ended
            return False
    return True


def _codex_mode(event: HostEvent) -> object:
    """Codex says "default" in the event even in plan mode. Its log has each turn's real mode."""
    path = Path(event.transcript_path)
    if "turn_id" not in event.fields or not path.is_file():
        return None
    with (
        suppress(OSError, ValueError, LookupError, TypeError, AttributeError),
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as log,
    ):
        at = max(log.rfind(b'"collaboration_mode"'), log.rfind(b'"collaboration_mode_kind"'))
        log.seek(log.rfind(b"\n", 0, at) + 1)
        turn = json.loads(log.readline())["payload"]
        if turn.get("turn_id", event.fields["turn_id"]) == event.fields["turn_id"]:
            return turn.get("collaboration_mode_kind") or turn["collaboration_mode"]["mode"]
    return None
