"""Which files an agent's call changed, or may have."""

from __future__ import annotations

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from harness.planning.lexicon import verifying as words
from harness.planning.shell.programs import Step
from harness.planning.shell.table import CHECKS, Purpose
from harness.planning.todos import is_todo_tool
from harness.planning.tracking.actions import Action, action_of
from harness.planning.tracking.calls import ToolUse, infer_reward

_PATCHED_FILE = re.compile(r"^\*\*\* (?:Add|Update|Delete) File: (.+)", re.MULTILINE)
_PATH_KEY = re.compile(r"(?i)(?:path|file|filename|source|destination)$")
_HARMLESS = (Purpose.NOTHING, Purpose.SEARCH, Purpose.READ, Purpose.VCS, *CHECKS)


class Cause(Enum):
    EDITING_TOOL = auto()
    EDITING_COMMAND = auto()
    UNKNOWN = auto()
    """A call that isn't known to be harmless."""


class Change(NamedTuple):
    cause: Cause
    path: str = ""
    """Empty where the call doesn't say which files."""
    by: str = ""
    """The command or the tool, where there is no path."""


def is_work(path: str) -> bool:
    return re.search(words.NOT_THE_WORK, path) is None


def changes_by_tool(use: ToolUse) -> list[Change]:
    """For a call that gives no command to a shell."""
    call, action = use.call, action_of(use.call)
    args = call.args if isinstance(call.args, Mapping) else {"input": call.args}
    if is_todo_tool(call.tool, args) or str(args.get("subagent_type")) in words.READ_ONLY_AGENTS:
        return []
    texts = {str(key): value for key, value in args.items() if isinstance(value, str)}
    paths = [text for key, text in texts.items() if _PATH_KEY.search(key)]
    paths = paths or [path for text in texts.values() for path in _PATCHED_FILE.findall(text)]
    if action is Action.EDIT and isinstance(call.args, str) and "\n" not in call.args:
        paths = [call.args]
    if paths and action in (Action.EDIT, Action.SCRIPT):
        # The calls of one Codex script share its result, so the failure may be another's.
        failed = use.result and infer_reward(use.result) < 1 and use.result.text[:7] != "Script "
        return [] if failed else [Change(Cause.EDITING_TOOL, p) for p in paths if is_work(p)]
    types_into_a_process = "chars" in args
    if action in (Action.SCRIPT, Action.AGENT) or types_into_a_process:
        return [Change(Cause.UNKNOWN, by=call.tool)]
    unknown_tool = action is Action.RUN and any(map(is_work, paths))
    unnamed_edit = action is Action.EDIT and re.search(r"(?i)edit|patch|diff|file", call.tool)
    return [Change(Cause.UNKNOWN, by=call.tool)] if unknown_tool or unnamed_edit else []


def changes_by_step(step: Step) -> list[Change]:
    """A check's saved output is no change."""
    paths = [] if step.purpose in CHECKS else list(step.command.writes)
    unnamed = []
    if step.purpose is Purpose.EDIT and (edited := _edited_by(step)):
        paths += edited
    elif not _is_harmless(step):
        edits = step.purpose in (Purpose.EDIT, Purpose.CHECKOUT)
        unnamed = [Change(Cause.EDITING_COMMAND if edits else Cause.UNKNOWN, by=step.text)]
    return [Change(Cause.EDITING_COMMAND, path) for path in paths if is_work(path)] + unnamed


def _edited_by(step: Step) -> list[str]:
    """Empty unless the command names every file."""
    program = step.invocation.program
    names = [word for word in step.operands if word and not word.startswith("-")]
    if program == "apply_patch":
        return _PATCHED_FILE.findall("\n".join((step.command.stdin, *names)))
    if "xargs" in step.invocation.wrappers:
        return []
    if program in ("sed", "perl", "chmod"):
        return names[1:]
    if program == "cp":
        return names[-1:]
    return names if program in ("rm", "mv", "tee", "touch", "prettier") else []


def _is_harmless(step: Step) -> bool:
    match step.name, step.operands:
        case "curl", args:
            return not any(re.match(r"-[a-zA-Z]*[oO]$|--output", arg) for arg in args) or (
                "/dev/null" in args
            )
        case "git", ("checkout", "-b", _) | ("switch", "-c", _):
            return True
        case "git", ("reset", *args):
            return {"--hard", "--merge", "--keep"}.isdisjoint(args)
    return step.purpose in _HARMLESS or step.name in ("mkdir", "rmdir")
