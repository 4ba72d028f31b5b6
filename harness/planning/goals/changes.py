"""Which of an agent's calls change files, and which test, build or check them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from harness.planning.lexicon import verifying as words
from harness.planning.shell.programs import steps_in
from harness.planning.shell.table import Purpose
from harness.planning.tracking.actions import command_of
from harness.planning.tracking.calls import ToolCall, ToolUse, infer_reward

_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PATCHED_FILE = re.compile(r"^\*\*\* (?:Add|Update|Delete) File: (.+)", re.MULTILINE)
_FAILURE_REPORT = re.compile(words.FAILURE_REPORT, re.MULTILINE)
_REFUSAL = re.compile(words.REFUSAL)
_NOT_THE_WORK = re.compile(words.NOT_THE_WORK)
_COMMAND_CHARS = 100_000
_OUTPUT_CHARS = 4_000


class FileChange(NamedTuple):
    what: str
    """The file, or the command that changed it."""


class Check(NamedTuple):
    command: str
    passed: bool


def effects(use: ToolUse) -> list[FileChange | Check]:
    """In their order. A check whose result a log doesn't hold is taken to have passed."""
    call, result = use.call, use.result
    name = _name_words(call.tool)
    command = command_of(call)
    paths = _paths(call) if name & words.EDITORS else []
    checks = name & words.CHECKING_TOOLS and not name & words.ONLY_LOOKING
    if not (command or paths or checks):
        return []
    failed = result is not None and infer_reward(result) < 1
    output = result.text if result else ""
    if failed and _REFUSAL.search(output, 0, 80):
        return []
    if command:
        return list(_shell_effects(command, failed, output[-_OUTPUT_CHARS:]))
    if paths:
        return [] if failed else _changes(paths)
    return [Check(call.tool, not failed)]


@lru_cache(maxsize=256)
def _name_words(tool: str) -> frozenset[str]:
    return frozenset(part.lower() for part in _NAME_WORD.findall(tool.rpartition("__")[2]))


def _changes(paths: list[str]) -> list[FileChange | Check]:
    return [FileChange(path) for path in paths if not _NOT_THE_WORK.search(path)]


def _paths(call: ToolCall) -> list[str]:
    args = call.args if isinstance(call.args, Mapping) else {"input": call.args}
    if args.get("command") == "view":
        return []
    texts = {key: value for key, value in args.items() if isinstance(value, str)}
    named = [texts[key] for key in words.PATH_KEYS if key in texts]
    if isinstance(call.args, str) and "\n" not in call.args:
        named = [call.args]
    return named or [path for text in texts.values() for path in _PATCHED_FILE.findall(text)]


def _shell_effects(command: str, failed: bool, output: str) -> Iterator[FileChange | Check]:
    command = command[:_COMMAND_CHARS]
    if "apply_patch" in command and not failed:
        yield from _changes(_PATCHED_FILE.findall(command))
    steps = steps_in(command)
    for index, step in enumerate(steps):
        if step.purpose in (Purpose.TEST, Purpose.LINT, Purpose.BUILD):
            # After a pipe or a semicolon the status is another's, and only the output tells.
            own_status = all(each.command.end in ("&&", "") for each in steps[index:-1])
            broke = failed if own_status else _FAILURE_REPORT.search(output) is not None
            yield Check(" ".join((step.name, *step.operands)), not broke)
        elif not (failed and len(steps) == 1):
            edits = step.purpose is Purpose.EDIT or step.name == "git"
            paths = [*step.command.writes, *(step.operands[-1:] if edits else ())]
            yield from _changes([path for path in paths if not path.startswith(words.SCRATCH)])
