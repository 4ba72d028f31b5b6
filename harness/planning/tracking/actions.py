"""What a tool call does, read from the tool's name and its arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import dropwhile

from harness.planning.lexicon import actions as words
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
_COMMAND_CHARS = 500
_COMMAND_PARTS = 20
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SHELL_CALL = re.compile(r"(?:\S*/)?(?:ba|z)?sh -l?c ['\"]?")
_QUOTED = re.compile(r"'[^']*'?|\"[^\"]*\"?")
_SQL_CHANGE = re.compile(words.SQL_CHANGES, re.IGNORECASE)
_CHAIN = re.compile(r"&&|\|\||[;\n]")
_VCS_COMMAND = re.compile(r"\b(git|gh) ([a-z]{2,12})\b")
_REDIRECT = re.compile(r"(?<![0-9&>])>>? ?(?!/dev/)[\w./~$]")


def action_of(call: ToolCall) -> Action:
    """The call's action. A tool whose name and arguments say nothing is a `run`."""
    named, is_shell = _read_name(call.tool[:_NAME_CHARS])
    if named.value in _FAMILIES:
        return named
    if operation := _operation(call.args, is_shell):
        return operation
    if (is_shell or named is Action.RUN) and (command := _command(call.args, is_shell)):
        return _command_action(command)
    return _shape_action(call.args) if named is Action.RUN and not is_shell else named


def operation_of(call: ToolCall) -> str:
    """The tool's name. A shell does all sorts of things, so it is named by what it does here."""
    tool = call.tool[:_NAME_CHARS]
    if not _read_name(tool)[1]:
        return tool
    action = action_of(call)
    if action is Action.VCS and (found := _VCS_COMMAND.findall(_command(call.args, True))):
        return f"shell: {' '.join(found[-1])}"
    return f"shell: {action}"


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


def _command(args: Mapping[str, object] | str, is_shell: bool) -> str:
    if isinstance(args, str):
        return args[:_COMMAND_CHARS] if is_shell else ""
    for key in words.COMMAND_KEYS:
        value = args.get(key)
        if isinstance(value, list | tuple):
            parts = (part for part in value[:_COMMAND_PARTS] if isinstance(part, str))
            value = " ".join(part[:_COMMAND_CHARS] for part in parts)
        if isinstance(value, str):
            return value[:_COMMAND_CHARS]
    return ""


def _command_action(command: str) -> Action:
    if shell := _SHELL_CALL.match(command):
        command = command[shell.end() :]
    head, heredoc, rest = _QUOTED.sub("quoted", command).partition("<<")
    found = set(_chain_actions(head + heredoc + rest.partition("\n")[0]))
    return next((action for action in _PRECEDENCE if action in found), Action.RUN)


def _chain_actions(line: str) -> Iterator[Action]:
    """One action per pipeline. What reads or filters another's output doesn't count."""
    for pipeline in _CHAIN.split(line)[:_COMMAND_PARTS]:
        first, *rest = (_program_action(stage) for stage in pipeline.split("|", 4))
        if first in (None, Action.READ):
            if _REDIRECT.search(pipeline):
                yield Action.EDIT
            yield from (action for action in rest if action)
        if first:
            yield first


def _program_action(stage: str) -> Action | None:
    tokens = list(dropwhile(_is_preamble, stage.strip(" \t(){}").split()))
    if not tokens or tokens[0] in words.NO_WORK or tokens[0].startswith("#"):
        return None
    program, arguments = tokens[0].rpartition("/")[2].lower().rstrip("0123456789."), tokens[1:]
    if program == "python" and arguments[:1] == ["-m"] and len(arguments) > 1:
        return Action(words.PROGRAMS.get(arguments[1], Action.SCRIPT))
    if program in ("sed", "perl") and any(a.startswith(("-i", "-pi", "--in-p")) for a in arguments):
        return Action.EDIT
    if program in words.PROGRAMS:
        return Action(words.PROGRAMS[program])
    depth = 3 if program in words.RUNNERS else 1
    for argument in [a for a in arguments if not a.startswith("-")][:depth]:
        name = argument.partition(":")[0]
        if name in words.SUBCOMMANDS:
            return Action(words.SUBCOMMANDS[name])
        if words.PROGRAMS.get(name) == Action.TEST:
            return Action.TEST
    return Action.RUN


def _is_preamble(token: str) -> bool:
    return token in words.WRAPPERS or "=" in token or token[0] in "-0123456789"
