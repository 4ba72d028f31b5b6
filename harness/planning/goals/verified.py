"""The `verified` rule: a check has passed since the last change, and no failure stands."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from harness._util.wording import listed
from harness.planning.clipping import one_line
from harness.planning.goals.changes import Cause, Change, changes_by_step, changes_by_tool
from harness.planning.goals.checks import Check, Status, check_by_step, check_by_tool, read_later
from harness.planning.goals.judgement import Judgement
from harness.planning.lexicon import verifying as words
from harness.planning.model import Failure, Outcome
from harness.planning.shell.programs import steps_in
from harness.planning.shell.table import CHECKS, Purpose
from harness.planning.tracking.actions import Action, action_of, command_of
from harness.planning.tracking.background import follow_background
from harness.planning.tracking.calls import ToolUse, as_text, infer_reward

_NAMED = 5
_NAME_CHARS = 160
_COMMAND_CHARS = 100_000
_STEPS_READ = 300


class TreeChanges(NamedTuple):
    files: Sequence[str]
    """Those that were written or deleted."""
    folders: bool
    """Whether a folder gained or lost an entry, perhaps one that is ignored."""


class WorkingTree(Protocol):
    """The project's files, for a caller that can see them."""

    def holds(self, path: str) -> bool: ...

    def changed_since(self, moment: float) -> TreeChanges | None: ...


class _Effect(NamedTuple):
    what: Change | Check
    started_at: float | None
    ended_at: float | None


@dataclass
class _Record:
    """What stands after the calls so far."""

    changes: list[tuple[Change, float | None]] = field(default_factory=list)
    """Since the last pass, each with when its call began."""
    passes: list[Check] = field(default_factory=list)
    """Since the last change."""
    unmet: dict[str, Check] = field(default_factory=dict)
    passed_at: float | None = None

    def add(self, effect: _Effect) -> None:
        what = effect.what
        if isinstance(what, Change):
            self.changes.append((what, effect.started_at))
            self.passes.clear()
        elif what.status is Status.PASSED:
            self.unmet = {key: each for key, each in self.unmet.items() if not _settles(what, each)}
            self.changes.clear()
            self.passes.append(what)
            self.passed_at = effect.ended_at
        elif what.status is Status.FAILED:
            self.unmet[repr((what.name, what.scope))] = what
        elif not any(each.covers(what) or not what.is_test for each in self.passes):
            self.unmet.setdefault(repr((what.name, what.scope)), what)


def _settles(passed: Check, earlier: Check) -> bool:
    """Only the same check makes up for a failure. Any test does for a test that didn't tell."""
    if earlier.status is Status.FAILED:
        return passed.covers(earlier)
    return passed.is_test or not earlier.is_test


def verified(uses: Sequence[ToolUse], tree: WorkingTree | None = None) -> Judgement | Failure:
    record = _Record()
    for effect in _effects(uses, tree):
        record.add(effect)
    unmet = sorted(record.unmet.values(), key=lambda check: check.status is not Status.FAILED)
    if unmet and all(use.result is None for use in uses):
        return _without_results(uses, tree)
    if unmet:
        lines = (f"`{one_line(check.text, _NAME_CHARS)}` {check.status.value}" for check in unmet)
        return Judgement(False, "\n".join(list(lines)[:_NAMED]))
    return _judge_changes(_believed(record.changes, tree, record.passed_at))


def changed_files(uses: Sequence[ToolUse], tree: WorkingTree | None = None) -> bool:
    """Whether these calls changed the project at all."""
    return bool(_believed(_changes_in(_effects(uses, tree)), tree))


def _without_results(uses: Sequence[ToolUse], tree: WorkingTree | None) -> Judgement | Failure:
    """Cursor's logs show that a check was run, and never how it went."""
    effects = list(_effects(uses, tree))
    last = max(at for at, effect in enumerate(effects) if isinstance(effect.what, Check))
    found = _judge_changes(_believed(_changes_in(effects[last:]), tree))
    unknown = "the log holds no results, so the verified rule can't tell whether the check passed"
    return Failure(Outcome.ERROR, unknown) if found else found


def _changes_in(effects: Iterable[_Effect]) -> list[tuple[Change, float | None]]:
    return [(each.what, each.started_at) for each in effects if isinstance(each.what, Change)]


def _believed(
    changes: Sequence[tuple[Change, float | None]],
    tree: WorkingTree | None,
    passed_at: float | None = None,
) -> list[Change]:
    """The tree outranks a command's text. An editing tool may have written where it can't see."""
    claimed = [change for change, _ in changes]
    known = [at for at in (passed_at, *(at for _, at in changes)) if at is not None]
    seen = tree.changed_since(min(known)) if tree and known else None
    if seen is None:
        return claimed
    if seen.files:
        by_tools = [change for change in claimed if change.cause is Cause.EDITING_TOOL]
        return by_tools or [Change(Cause.EDITING_COMMAND, path) for path in seen.files]
    causes = (Cause.EDITING_TOOL, Cause.EDITING_COMMAND) if seen.folders else (Cause.EDITING_TOOL,)
    return [change for change, at in changes if change.cause in causes or at is None]


def _judge_changes(changes: Sequence[Change]) -> Judgement:
    if not changes:
        return Judgement(True)
    paths = ["/".join(change.path.split("/")[-3:]) for change in reversed(changes) if change.path]
    if names := [one_line(path, _NAME_CHARS) for path in dict.fromkeys(paths)]:
        since = f"{listed(names[:_NAMED] + ['others'] * (len(names) > _NAMED))} changed"
    else:
        since = f"`{one_line(changes[-1].by, _NAME_CHARS)}`, which may have changed files"
    return Judgement(False, f"No test, build or check has passed since {since}. Run one.")


def _effects(uses: Sequence[ToolUse], tree: WorkingTree | None) -> Iterator[_Effect]:
    followed = follow_background(uses)
    previous_end = None
    for at, use in enumerate(followed):
        for what in _effects_of(followed, at):
            if isinstance(what, Check) or not _is_scratch(what, tree):
                yield _Effect(what, use.started_at or previous_end, use.ended_at)
        previous_end = use.ended_at


def _is_scratch(change: Change, tree: WorkingTree | None) -> bool:
    """A project may itself be in /tmp, so with no tree to ask, an editing tool's file counts."""
    if not change.path.startswith(words.SCRATCH):
        return False
    return not tree.holds(change.path) if tree else change.cause is not Cause.EDITING_TOOL


def _effects_of(uses: Sequence[ToolUse], at: int) -> Iterator[Change | Check]:
    use = uses[at]
    failed = use.result is not None and infer_reward(use.result) < 1
    if use.result and failed and re.search(words.REFUSAL, use.result.text[:80]):
        return
    if not (line := command_of(use.call)):
        is_check = action_of(use.call) is Action.TEST and re.search(
            words.CHECKING_TOOL, use.call.tool
        )
        yield from [check_by_tool(use)] if is_check else changes_by_tool(use)
        return
    steps = steps_in(line[:_COMMAND_CHARS])
    for index, step in enumerate(steps[:_STEPS_READ]):
        yield from changes_by_step(step)
        if step.purpose in CHECKS:
            check = check_by_step(steps[:_STEPS_READ], index, use)
            if check.status in (Status.RUNNING, Status.UNCLEAR) and step.command.writes:
                check = _with_saved_output(check, step.command.writes[0], uses[at + 1 : at + 20])
            yield check
    if len(line) > _COMMAND_CHARS or len(steps) > _STEPS_READ:
        yield Change(Cause.UNKNOWN, by=line[:_NAME_CHARS])


def _with_saved_output(check: Check, path: str, later: Sequence[ToolUse]) -> Check:
    """As after `pytest > out.log &` and, some calls later, `tail out.log`."""
    for use in (use for use in later if path in as_text(use.call.args)):
        steps = steps_in(command_of(use.call)[:_COMMAND_CHARS])
        if any(path in step.command.writes for step in steps):
            break
        if not any(
            step.purpose in (Purpose.SEARCH, *CHECKS) or step.name == "head" for step in steps
        ):
            check = read_later(check, use)
    return check
