"""Which program a simple command runs, behind any wrappers, and what for."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from harness.planning.shell import table
from harness.planning.shell.syntax import Command, simple_commands
from harness.planning.shell.table import Purpose

MAX_DEPTH = 6
"""How many shells within shells are read."""
_LONGEST_NAME = 3
_OPTION_WORDS = 24
_FROM_A_SCRIPT = (*table.CHECKS, Purpose.EDIT)


class Invocation(NamedTuple):
    """A simple command with its wrappers taken off: `sudo uv run pytest -q` runs pytest."""

    wrappers: tuple[str, ...]
    """With any keywords, such as `if`."""
    program: str
    args: tuple[str, ...]
    script: str | None = None
    """The command line that it hands to a shell, as `bash -c` does."""


class Step(NamedTuple):
    """One command of a line, and what it is for."""

    command: Command
    invocation: Invocation
    purpose: Purpose
    name: str
    """The program with its subcommand or task, such as `go test`."""
    operands: tuple[str, ...]
    """The arguments that are not part of the name."""

    @property
    def text(self) -> str:
        return " ".join(word for word in self.command.words if word not in table.KEYWORDS)


@lru_cache(maxsize=256)
def steps_in(line: str) -> tuple[Step, ...]:
    """Those of an inner shell come before it, one level deeper, as those of a subshell do."""
    return tuple(_steps(line, 0))


def _steps(line: str, depth: int) -> Iterator[Step]:
    for command in simple_commands(line):
        command.depth += depth
        run = invocation(command.words, command.stdin)
        if run.script and command.depth < MAX_DEPTH:
            yield from _steps(run.script, command.depth + 1)
            yield Step(command, run._replace(program="", args=()), Purpose.NOTHING, "", ())
        else:
            yield Step(command, run, *_purpose(run.program, run.args))


def invocation(words: Sequence[str], stdin: str = "") -> Invocation:
    wrappers: list[str] = []
    at = 0
    while at < len(words):
        if words[at] in table.KEYWORDS or _assigns(words[at]):
            wrappers += [] if _assigns(words[at]) else [words[at]]
            at += 1
            continue
        name = program_name(words[at])
        key, length = _longest(name, words[at + 1 : at + _OPTION_WORDS], table.WRAPPERS)
        if not key:
            args = tuple(words[at + 1 :])
            script = _script(args, stdin) if name in table.SHELLS else None
            return Invocation(tuple(wrappers), name, args, script)
        wrappers.append(name)
        if name == "command" and words[at + 1 : at + 2] in (["-v"], ["-V"]):
            break
        at = _after_options(words, at + 1 + length, table.WRAPPERS[key].split())
        if name in table.TAKES_A_PLACE:
            at = _after_options(words, at + 1, table.WRAPPERS[key].split())
        first = "".join(words[at : at + 1])
        if name in table.TAKES_A_LINE and " " in first and not _assigns(first):
            return Invocation(tuple(wrappers), name, (), " ".join(words[at:]))
    return Invocation(tuple(wrappers), "", ())


def program_name(word: str) -> str:
    name = word.replace("\\", "/").rpartition("/")[2].lower().removesuffix(".exe")
    return "python" if re.fullmatch(r"python[\d.]*|py", name) else name.partition("@")[0]


def _assigns(word: str) -> bool:
    return re.match(r"\w+=", word) is not None


def _script(args: Sequence[str], stdin: str) -> str | None:
    for at, arg in enumerate(args):
        if re.fullmatch(r"-[a-z]{0,4}c[a-z]?|/c|-Command", arg):
            return " ".join(each for each in args[at + 1 :] if each != "--")
    return stdin or None


def _after_options(words: Sequence[str], at: int, with_value: Container[str]) -> int:
    """The place of the first word that is no option, option's value or duration."""
    while at < len(words) and (
        words[at] in with_value or re.match(r"[-+]|\d+(?:\.\d+)?[smhd]?$", words[at])
    ):
        at += 2 if words[at] in with_value else 1
    return at


def _longest(program: str, args: Sequence[str], known: Container[str]) -> tuple[str, int]:
    """The longest known name that the command starts with, and how many arguments it takes up."""
    found, name, at = (program if program in known else "", 0), program, 0
    for _ in range(_LONGEST_NAME - 1):
        at = _after_options(args, at, table.TAKES_A_VALUE) + 1
        if at > len(args):
            break
        name += f"+{args[at - 1]}"
        found = (name, at) if name in known else found
    return found


def _purpose(program: str, args: tuple[str, ...]) -> tuple[Purpose, str, tuple[str, ...]]:
    """With the command's name and its operands."""
    purpose, name, operands = _by_name(program, args)
    if flagged := next((table.FLAGS[arg] for arg in args if arg in table.FLAGS), None):
        purpose = purpose if purpose in (Purpose.NOTHING, Purpose.SEARCH, Purpose.VCS) else flagged
    elif purpose is Purpose.EDIT and "--check" in args:
        purpose = Purpose.LINT
    elif _told_to_edit(program, args):
        purpose = Purpose.EDIT
    return purpose, name, operands


def _by_name(program: str, args: tuple[str, ...]) -> tuple[Purpose, str, tuple[str, ...]]:
    key, length = _longest(program, args, table.PROGRAMS)
    if not program:
        return Purpose.NOTHING, "", ()
    if program in table.SHELLS or table.PROGRAMS.get(key) is Purpose.SCRIPT:
        return _interpreted(program, args)
    if key:
        return table.PROGRAMS[key], key.replace("+", " "), args[length:]
    if program in table.RUNNERS:
        return _task(program, args)
    first = next((arg for arg in args if not arg.startswith("-")), "")
    if first in table.SUBCOMMANDS:
        return table.SUBCOMMANDS[first], f"{program} {first}", args
    return (
        _named(program) if "." in program or "test" in program else Purpose.UNKNOWN,
        program,
        args,
    )


def _interpreted(program: str, args: tuple[str, ...]) -> tuple[Purpose, str, tuple[str, ...]]:
    """`python -m pytest` is pytest, and `bash run_tests.sh` is a test."""
    at = _after_options(args, 0, ("-W", "-X", "-o", "-r", "--import", "--require"))
    if "--test" in args[:at]:
        return Purpose.TEST, f"{program} --test", args[at:]
    if at < len(args) and {"-c", "-e", "-"}.isdisjoint(args[:at]):
        run = invocation(args[at:][:_OPTION_WORDS])
        known = run.program not in table.SHELLS and run.program != program
        if known and (found := _by_name(run.program, run.args))[0] in _FROM_A_SCRIPT:
            return found
    return Purpose.UNKNOWN if program in table.SHELLS else Purpose.SCRIPT, program, args


def _task(program: str, args: tuple[str, ...]) -> tuple[Purpose, str, tuple[str, ...]]:
    at = _after_options(args, 0, table.TAKES_A_VALUE)
    if program in table.SCRIPT_RUNNERS and args[at : at + 1] in (("run",), ("task",), ("exec",)):
        at = _after_options(args, at + 1, table.TAKES_A_VALUE)
    if at >= len(args):
        return Purpose.BUILD if program in table.BUILDERS else Purpose.UNKNOWN, program, ()
    if program in table.SCRIPT_RUNNERS:  # `yarn jest`
        key, _ = _longest(args[at], args[at + 1 :], table.PROGRAMS)
        if table.PROGRAMS.get(key) in _FROM_A_SCRIPT:
            return _by_name(args[at], args[at + 1 :])
    tasks = [arg for arg in args[at:] if arg[:1] != "-" and "=" not in arg] or [args[at]]
    task = tasks[0]
    if program in table.BUILDERS:
        task = min(tasks, key=lambda each: (*_FROM_A_SCRIPT, Purpose.UNKNOWN).index(_named(each)))
    purpose = table.SUBCOMMANDS.get(task, _named(task)) if task != "get" else Purpose.UNKNOWN
    others = tasks if program in table.BUILDERS else (task, "run", "task")
    return purpose, f"{program} {task}", tuple(arg for arg in args if arg not in others)


def _named(name: str) -> Purpose:
    words = re.findall(r"e2e|[A-Z]?[a-z]+", name)
    found = {word.lower() for word in words}
    purpose = next((v for k, v in table.TASK_WORDS.items() if k in found), Purpose.UNKNOWN)
    return Purpose.LINT if purpose is Purpose.EDIT and "check" in found else purpose


def _told_to_edit(program: str, args: tuple[str, ...]) -> bool:
    """Whether the arguments make a program that reads change files."""
    if flag := table.IN_PLACE.get(program):
        return any(re.match(flag, arg) for arg in args)
    if program not in ("find", "fd"):
        return False
    starts = [at + 1 for at, arg in enumerate(args) if arg in ("-exec", "-execdir", "--exec", "-x")]
    runs = (invocation(args[at : at + _OPTION_WORDS]) for at in starts)
    return "-delete" in args or any(
        run.program in ("find", "fd")
        or _purpose(run.program, run.args)[0] not in (Purpose.READ, Purpose.SEARCH, Purpose.NOTHING)
        for run in runs
    )
