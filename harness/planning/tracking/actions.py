"""What a tool call does, read from the tool's name and its arguments."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache

from harness.planning.lexicon import actions as words
from harness.planning.shell.programs import steps_in
from harness.planning.shell.table import Purpose
from harness.planning.tracking.calls import ToolCall


class Action(StrEnum):
    SEARCH = "search"
    READ = "read"
    EDIT = "edit"
    TEST = "test"
    VCS = "vcs"
    FETCH = "fetch"
    SCRIPT = "script"
    RUN = "run"
    # Tool families. Each covers the tool of that name and every `name_anything`.
    MEMORY = "memory"
    SESSIONS = "sessions"
    MISTAKES = "mistakes"
    LEARNING = "learning"
    SKILL = "skill"
    AGENT = "agent"
    CRON = "cron"
    REWARD = "reward"
    METRICS = "metrics"


_FAMILIES = {action.value: action for action in list(Action)[list(Action).index(Action.MEMORY) :]}
# Of the commands on one line, the one that comes first here names the whole.
_PRECEDENCE = (
    Action.TEST,
    Action.EDIT,
    Action.VCS,
    Action.FETCH,
    Action.SCRIPT,
    Action.RUN,
    Action.SEARCH,
    Action.READ,
)
_NAME_CHARS = 120
_COMMAND_CHARS = 1_000
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SQL_CHANGE = re.compile(words.SQL_CHANGES, re.IGNORECASE)
_VCS_COMMAND = re.compile(r"\b(git|gh) ([a-z]{2,12})\b")
_BY_PURPOSE = {
    Purpose.LINT: Action.TEST,
    Purpose.CHECKOUT: Action.VCS,
    Purpose.BUILD: Action.RUN,
    Purpose.UNKNOWN: Action.RUN,
}
"""Any other purpose is the action of the same name."""


def action_of(call: ToolCall) -> Action:
    """The call's action. A tool whose name and arguments say nothing is a `run`."""
    named, is_shell = _read_name(call.tool[:_NAME_CHARS])
    if named.value in _FAMILIES:
        return named
    if operation := _operation(call.args, is_shell):
        return operation
    if command := command_of(call)[:_COMMAND_CHARS]:
        found = set(_command_actions(command))
        return next((action for action in _PRECEDENCE if action in found), Action.RUN)
    return _shape_action(call.args) if named is Action.RUN and not is_shell else named


def operation_of(call: ToolCall) -> str:
    """The tool's name. A shell does all sorts of things, so it is named by what it does here."""
    tool = call.tool[:_NAME_CHARS]
    if not _read_name(tool)[1]:
        return tool
    action = action_of(call)
    if action is Action.VCS and (found := _VCS_COMMAND.findall(command_of(call)[:_COMMAND_CHARS])):
        return f"shell: {' '.join(found[-1])}"
    return f"shell: {action}"


def command_of(call: ToolCall) -> str:
    """The command line that the call gives to a shell, if it gives one."""
    named, is_shell = _read_name(call.tool[:_NAME_CHARS])
    if isinstance(call.args, str):
        return call.args if is_shell else ""
    for key in words.COMMAND_KEYS if named is Action.RUN else ():
        value = call.args.get(key)
        if isinstance(value, list | tuple):
            parts = [part for part in value if isinstance(part, str)]
            return "\n".join(parts) if key == "commands" or len(parts) == 1 else shlex.join(parts)
        if isinstance(value, str):
            return value
    return ""


@lru_cache(maxsize=512)
def _read_name(tool: str) -> tuple[Action, bool]:
    """The action that the name suggests, and whether it is a shell's."""
    parts = [part.lower() for part in _NAME_WORD.findall(tool.rpartition("__")[2])]
    if parts == ["task"]:
        return Action.AGENT, False
    if parts and parts[0] in _FAMILIES:
        return _FAMILIES[parts[0]], False
    found = [Action(words.TOOL_WORDS[part]) for part in parts if part in words.TOOL_WORDS]
    if found:
        return found[0], False
    return Action.RUN, not words.SHELL_WORDS.isdisjoint(parts)


def _operation(args: Mapping[str, object] | str, is_shell: bool) -> Action | None:
    """What a tool of many uses is asked to do this time."""
    if is_shell or isinstance(args, str):
        return None
    for key in words.SQL_KEYS:
        if isinstance(value := args.get(key), str) and _SQL_CHANGE.match(value, 0, _COMMAND_CHARS):
            return Action.EDIT
    for key in words.OPERATION_KEYS:
        value = args.get(key)
        if isinstance(value, str) and value in words.TOOL_WORDS:
            return Action(words.TOOL_WORDS[value])
    return None


def _shape_action(args: Mapping[str, object] | str) -> Action:
    """What the names of the arguments say about a tool that isn't known."""
    if isinstance(args, str):
        return Action.RUN

    def has(keys: frozenset[str]) -> bool:
        return any(key in args for key in keys)

    if has(words.PATH_KEYS) and has(words.NEW_TEXT_KEYS):
        return Action.EDIT
    if has(words.PATTERN_KEYS):
        return Action.SEARCH
    if has(words.URL_KEYS):
        return Action.FETCH
    return Action.READ if has(words.PATH_KEYS) else Action.RUN


def _command_actions(line: str) -> Iterator[Action]:
    """What filters the output of real work doesn't count, and nor does saving that output."""
    only_reads = True
    for command, _, purpose, _, _ in steps_in(line):
        if command.captured:
            continue
        if not command.piped:
            only_reads = purpose in (Purpose.NOTHING, Purpose.READ)
        if only_reads and any(not path.startswith("/dev/") for path in command.writes):
            yield Action.EDIT
        if purpose is not Purpose.NOTHING and (only_reads or not command.piped):
            yield _BY_PURPOSE.get(purpose) or Action(purpose.value)
