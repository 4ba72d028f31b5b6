"""A test, build or lint that an agent ran, and what shows how it ended."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise, takewhile
from typing import NamedTuple

from harness.planning.lexicon import verifying as words
from harness.planning.shell.programs import Step
from harness.planning.shell.table import CHECKS, Purpose
from harness.planning.tracking.calls import ToolUse, infer_reward

_EDGE_CHARS = 6_000
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")


class Status(Enum):
    """Each value is what the agent is told, after the command."""

    PASSED = "passed."
    FAILED = "failed, and has not been seen to pass since. Fix that, and run it with no pipe."
    RUNNING = "has not been seen to finish. Wait for its result."
    NEVER_RAN = "did not run any check. Run one that does."
    UNCLEAR = "did not show that it passed. Run it by itself, with no pipe after it."
    NO_RESULT = "has no result. Run it again."


class Scope(NamedTuple):
    """How much of the project a check was asked to look at. Empty is all of it."""

    folder: str = ""
    paths: frozenset[str] = frozenset()
    filters: frozenset[str] = frozenset()

    def covers(self, other: Scope) -> bool:
        elsewhere = self.folder and other.folder and self.folder != other.folder
        above = (*(f"{path}/" for path in self.paths), *(f"{path}::" for path in self.paths))
        inside = all(path in self.paths or path.startswith(above) for path in other.paths)
        wide_enough = not self.paths or (bool(other.paths) and inside)
        # `-run TestParse` selects all that `-run TestParseEmpty` does.
        patterns = (re.compile(rf"{re.escape(each)}\w*") for each in self.filters)
        selects_more = all(any(map(each.fullmatch, other.filters)) for each in patterns)
        return not elsewhere and wide_enough and selects_more


class Check(NamedTuple):
    text: str
    name: str
    is_test: bool
    status: Status
    scope: Scope = Scope()

    def covers(self, other: Check) -> bool:
        """Whether this is the same check, on at least the same files."""
        return self.name == other.name and self.scope.covers(other.scope)


def check_by_tool(use: ToolUse) -> Check:
    """For a tool that is a check in itself, such as `run_tests`."""
    output = _output(use)
    failed = not _succeeded(use) or _reports(f"{words.TESTS_FAILED}|{words.CHECK_FAILED}", output)
    status = _unfinished(use) or (Status.FAILED if failed else Status.PASSED)
    args = use.call.args
    given = [args] if isinstance(args, str) else [each for each in args.values() if each]
    scope = Scope(paths=_paths([each for each in given if isinstance(each, str)]))
    return Check(use.call.tool, use.call.tool, "test" in use.call.tool.lower(), status, scope)


def check_by_step(steps: Sequence[Step], at: int, use: ToolUse) -> Check:
    step = steps[at]
    status = _unfinished(use) or _status(_Place(steps, at), use)
    return Check(step.text, step.name, step.purpose is Purpose.TEST, status, _scope(steps, at))


def read_later(check: Check, reading: ToolUse) -> Check:
    """The check, once the agent has read the file that its output went to."""
    failure, success = _REPORTS[check.is_test]
    if _reports(f"{failure}|{words.RUNNER_FAILED}", _output(reading)):
        return check._replace(status=Status.FAILED)
    return check._replace(status=Status.PASSED) if _reports(success, _output(reading)) else check


_REPORTS = {
    True: (words.TESTS_FAILED, words.TESTS_PASSED),
    False: (words.CHECK_FAILED, words.CHECK_PASSED),
}
"""The patterns of failure and of success, for a test and for any other check."""


class _Place:
    """Where a check stands in its command line."""

    def __init__(self, steps: Sequence[Step], at: int) -> None:
        self.step, self.before = steps[at], steps[:at]
        self.checks = [step for step in steps if step.purpose in CHECKS]
        self.alone = all(step is self.step or step.purpose is Purpose.NOTHING for step in steps)
        chain = [self.step]
        for step in steps[at + 1 :]:
            chain += [step] if step.command.depth <= chain[-1].command.depth else []
        self.after = [(_operator(one, other), other) for one, other in pairwise(chain)]
        """What follows it, each with the operator before it. A subshell's end is ")"."""
        self.detached = "&" in (chain[-1].command.end, *(joint for joint, _ in self.after))
        self.pipe = [step for _, step in takewhile(lambda each: each[0] in "|)", self.after)]

    def _is_set(self, option: str) -> bool:
        shells = (step for step in self.before if step.name == "set")
        return any(re.search(option, " ".join(step.operands)) for step in shells)

    @property
    def sure_to_run(self) -> bool:
        skippable = bool(self.before) and self.before[-1].command.end == "||"
        return not (skippable or {"then", "else", "do"} & set(self.step.invocation.wrappers))

    @property
    def keeps_status(self) -> bool:
        """Whether its pipeline's status is its own."""
        piped = any(step.command.piped for step in self.pipe)
        lost = self.step.command.captured or "!" in self.step.invocation.wrappers
        return not lost and (not piped or self._is_set(r"-\w*o pipefail"))

    @property
    def decides(self) -> bool:
        """Whether the line can succeed only if the check ran and succeeded."""
        joints = [joint for joint, _ in self.after[len(self.pipe) :]]
        tested = {"if", "while", "until"} & set(self.step.invocation.wrappers)
        stops_there = joints[:1] == [";"] and self._is_set(r"(?:^| )-[a-z]*e") and not tested
        carried = stops_there or {"&&", "|", ")"}.issuperset(joints)
        return self.sure_to_run and self.keeps_status and carried and not self.detached

    @property
    def dependants(self) -> list[Step]:
        """What runs only if it succeeded."""
        rest = self.after[len(self.pipe) :] if self.keeps_status and self.sure_to_run else []
        return [step for _, step in takewhile(lambda each: each[0] in ("&&", "|"), rest)]


def _operator(step: Step, following: Step) -> str:
    closes = following.command.depth < step.command.depth and step.command.end != "&"
    return ")" if closes else step.command.end


def _status(place: _Place, use: ToolUse) -> Status:
    """A report of failure outranks an exit status, which a script may have swallowed."""
    output, succeeded = _output(use), _succeeded(use)
    is_test = place.step.purpose is Purpose.TEST
    alike = [step for step in place.checks if (step.purpose is Purpose.TEST) is is_test]
    failure, success = _REPORTS[is_test]
    if len(alike) == len(place.checks):  # every report is of one of these, as from `make check`
        failure += f"|{words.TESTS_FAILED}|{words.RUNNER_FAILED}"
        success += f"|{words.TESTS_PASSED}"
    successes = len(re.findall(success, output, re.MULTILINE))
    echoed = _echoed_status(place, output)
    if (
        _reports(words.NEVER_RAN, output)
        and not successes
        and not _reports(words.TESTS_FAILED, output)
    ):
        return Status.NEVER_RAN
    if _reports(f"{failure}|{words.CUT_SHORT}", output) or echoed:
        return Status.FAILED
    if (succeeded and place.decides) or echoed == 0 or _dependant_ran(place, output):
        return Status.PASSED
    if succeeded is False and place.decides and (place.alone or not successes):
        anothers = len(alike) < len(place.checks) and _reports(_REPORTS[not is_test][0], output)
        return Status.UNCLEAR if anothers else Status.FAILED
    if not all(_shows_the_end(step, output) for step in place.pipe):
        return Status.UNCLEAR
    if successes >= len(alike) or (succeeded and not is_test and _is_silent(place, output)):
        return Status.PASSED
    return Status.RUNNING if place.detached else Status.UNCLEAR


def _unfinished(use: ToolUse) -> Status | None:
    return Status.NO_RESULT if use.result is None else Status.RUNNING if use.running else None


def _succeeded(use: ToolUse) -> bool | None:
    """None for a Codex script that doesn't print the status of its command."""
    if use.result is None or infer_reward(use.result) < 1:
        return False
    in_script = use.result.text.startswith("Script ")
    return None if in_script and not re.search(r'"exit_code": ?0', use.result.text) else True


def _output(use: ToolUse) -> str:
    text = use.result.text if use.result else ""
    if len(text) > 2 * _EDGE_CHARS:
        text = f"{text[:_EDGE_CHARS]}\n…\n{text[-_EDGE_CHARS:]}"
    if '"' in text and text.startswith(("{", "Script ")):  # the output is a string in JSON
        text = re.sub(r'": ?"', "\n", text).replace("\\n", "\n").replace("\\t", "\t")
    return _COLOUR.sub("", text).replace("\r\n", "\n")


def _reports(pattern: str, output: str) -> bool:
    return re.search(pattern, output, re.MULTILINE) is not None


def _echoed_status(place: _Place, output: str) -> int | None:
    """As from `pytest; echo "exit=$?"`."""
    for joint, step in place.after[len(place.pipe) :][:1]:
        own = "$?" if place.keeps_status else "${PIPESTATUS[0]}"
        before, found, after = " ".join(step.operands).partition(own)
        if step.name == "echo" and found and joint == ";" and place.sure_to_run:
            pattern = rf"^{re.escape(before)}(\d{{1,3}}){re.escape(after)}$"
            return max(map(int, re.findall(pattern, output, re.MULTILINE)), default=None)
    return None


def _dependant_ran(place: _Place, output: str) -> bool:
    """As in `tsc && echo OK; git status`, or `go vet && go test | tail`."""
    tests = [step for step in place.checks if step.purpose is Purpose.TEST]
    tested = _reports(f"{words.TESTS_FAILED}|{words.TESTS_PASSED}", output)
    lines = set(filter(None, output.splitlines()))
    return any(
        (tests == [step] and tested) or (step.name == "echo" and " ".join(step.operands) in lines)
        for step in place.dependants
    )


def _shows_the_end(step: Step, output: str) -> bool:
    """Whether a filter would have let a late failure through."""
    if step.name == "head":
        limit = re.search(r"\d{1,9}", " ".join(step.operands))
        return len(output.strip().splitlines()) < int(limit[0] if limit else 10)
    if step.purpose is Purpose.SEARCH:
        keeps_failures = re.search(r"(?i)fail|error", " ".join(step.operands)) is not None
        return keeps_failures != ("-v" in step.operands)
    return True


def _is_silent(place: _Place, output: str) -> bool:
    """A compiler or a linter says nothing when all is well."""
    command, wrappers = place.step.command, place.step.invocation.wrappers
    hidden = command.writes or command.captured or place.detached or "timeout" in wrappers
    filtered = any(step.name not in ("head", "tail", "cat", "tee", "") for step in place.pipe)
    said = re.sub(words.HOST_LINES, "", output, flags=re.MULTILINE).strip()
    return place.sure_to_run and not (hidden or filtered or said)


def _scope(steps: Sequence[Step], at: int) -> Scope:
    moves = [step.operands[-1] for step in steps[:at] if step.name == "cd" and step.operands]
    filters, plain = set(), []
    for option, value in _options(steps[at].operands):
        if option in words.NARROWING_FLAGS:
            filters.add(f"{option} {value}")
        elif value and (len(option) <= 2 or re.search("[./]", value)):
            plain.append(value)
    folder = moves[-1].rstrip("/").rpartition("/")[2] if moves else ""
    return Scope(folder, _paths(plain), frozenset(filters))


def _options(args: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each word with the option before it, which may or may not take it as its value."""
    for before, word, after in zip(("", *args), args, (*args[1:], "-"), strict=False):
        option, equals, value = word.partition("=")
        if not word.startswith("-"):
            yield before if before.startswith("-") and "=" not in before else "", word
        elif option in words.NARROWING_FLAGS and (equals or after.startswith("-")):
            yield option, value


def _paths(operands: Sequence[str]) -> frozenset[str]:
    names = {each.removesuffix("...").removeprefix("./").rstrip("/") or "." for each in operands}
    names = {name for name in names if not re.fullmatch(r"\d+[smh]?|auto|run", name)}
    return frozenset() if names & words.WHOLE_PROJECT else frozenset(names)
