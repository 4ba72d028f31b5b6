"""A stop hook that keeps an agent working until its goal is met."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from harness._util.wording import count
from harness.planning.awaiting import in_thread, settled
from harness.planning.goals.judgement import WAITING, Blocked, Judge, Judgement
from harness.planning.goals.reminder import needs_user, reminder
from harness.planning.goals.transcript import entries_of, work_in
from harness.planning.model import Failure, Outcome, Unreadable, log

Answer = bool | str | tuple[bool | str, str] | Judgement | Failure
Evaluator = Callable[[str, str], Answer | Awaitable[Answer]]
"""Takes the condition and the transcript, and says whether the condition is met."""

_SAVED = ("attempts", "paused", "waiting", "met", "idle_stops", "work")


class Ending(StrEnum):
    """How a goal ended."""

    MET = "met"
    ABANDONED = "abandoned"
    CLEARED = "cleared"


@dataclass(frozen=True)
class StopDecision:
    """Whether an agent that wants to stop must go on."""

    block: bool
    message: str = ""
    """With `block`, the reminder to add to the conversation. Otherwise, a warning for the user."""
    waiting: bool = False
    """The agent may stop although the goal is not met, and the goal is kept."""
    reason: str = ""
    """What remains to be done, what the agent waits for, or why there is no verdict."""
    unjudged: bool = False
    """An evaluator gave no verdict and none found the goal unmet, so the goal is kept."""


class GoalHook:
    """Blocks an agent's stops until every evaluator finds `condition` met.

    It gives up at the `max_attempts`th stop that doesn't meet it, or once `patience` stops in a
    row show no new work. A `standing` goal stays in force after it is met. A stop that can't be
    judged goes through, costs no attempt and keeps the goal. An `unattended` agent has no user to
    ask, so its reminders offer no way out.
    """

    def __init__(
        self,
        condition: str,
        evaluator: Evaluator | Sequence[Evaluator] | None = None,
        max_attempts: int = 12,
        *,
        attempts: int = 0,
        patience: int | None = None,
        standing: bool = False,
        unattended: bool = False,
    ) -> None:
        if not condition.strip():
            raise ValueError("The condition is empty. Say what must be true before stopping.")
        for name, value in (("max_attempts", max_attempts), ("patience", patience)):
            if value is not None and value < 1:
                raise ValueError(f"{name} is {value}. Use 1 or more.")
        self.condition = condition
        self.max_attempts = max_attempts
        self.patience = patience
        self.standing = standing
        self.unattended = unattended
        self.attempts = attempts
        self.ending: Ending | None = None
        self.paused = False
        self.waiting = self.met = self.unjudged = False
        """What the latest stop found."""
        self.failure: Failure | None = None
        """Why an evaluator gave no verdict at the latest stop."""
        self.idle_stops = 0
        """How many stops in a row have shown no new work."""
        self.work = ""
        """A digest of the work seen so far."""
        several = isinstance(evaluator, list | tuple)
        given: Any = evaluator if several else [] if evaluator is None else [evaluator]
        self.evaluators: list[Evaluator] = list(given)

    @property
    def active(self) -> bool:
        return self.ending is None

    def clear(self) -> None:
        if self.active:
            self.ending = Ending.CLEARED

    def pause(self) -> None:
        """Let every stop through, and keep the goal and its count."""
        self.paused = True

    def resume(self) -> None:
        self.paused = False

    def on_stop(self, transcript: str = "", *, waiting: str = "") -> StopDecision:
        """`waiting` is for a caller who knows why the agent must wait, such as a running job."""
        if not self.active:
            return StopDecision(block=False)
        if self.paused or waiting:
            return self.decide([Judgement(WAITING, waiting or "The goal is paused.")])
        # An evaluator of the caller's own may take something other than text.
        text = transcript if isinstance(transcript, str) else str(transcript)
        if (asked := needs_user(text)) is not None:
            return self.decide([asked])
        found = [self._evaluate(each, transcript) for each in self.evaluators]
        return self.decide(found, work_in(entries_of(text)) if self.patience else "")

    async def on_stop_async(self, transcript: str = "", *, waiting: str = "") -> StopDecision:
        """The same from async code, where an evaluator or its model may be async too."""
        return await in_thread(self.on_stop, transcript, waiting=waiting)

    def decide(self, found: Sequence[Judgement | Failure], work: str = "") -> StopDecision:
        """Count a stop that is already judged. `work` changes whenever the agent does new work."""
        judgements = [each for each in found if isinstance(each, Judgement)]
        if any(each.met is False for each in judgements):
            judgements = [each for each in judgements if not isinstance(each, Blocked)]
        waits = [each.reason for each in judgements if each.met == WAITING]
        self.failure = next((each for each in found if isinstance(each, Failure)), None)
        self.waiting = bool(waits)
        self.met = bool(found) and self.failure is None and all(judgements)
        self.unjudged = self.failure is not None and all(judgements)
        if self.waiting:
            return StopDecision(block=False, waiting=True, reason="\n".join(filter(None, waits)))
        if self.unjudged:
            warning = f"The goal is unjudged ({self.failure}), and is kept: {self.condition}"
            log.warning("%s", warning)
            return StopDecision(False, warning, reason=str(self.failure), unjudged=True)
        if self.met:
            if self.standing:
                self.attempts = self.idle_stops = 0
            else:
                self.ending = Ending.MET
            return StopDecision(block=False)
        reason = "\n".join(each.reason for each in judgements if each.reason and not each)
        self.idle_stops = self.idle_stops + 1 if work == self.work else 0
        self.work = work
        self.attempts += 1
        if why := self._why_give_up():
            self.ending = Ending.ABANDONED
            warning = f"Gave up on the goal after {why}: {self.condition}"
            log.warning("%s", warning)
            return StopDecision(block=False, message=warning, reason=reason)
        counts = (self.attempts, self.max_attempts)
        message = reminder(self.condition, reason, *counts, unattended=self.unattended)
        return StopDecision(block=True, message=message, reason=reason)

    def to_dict(self) -> dict[str, Any]:
        """Everything but the evaluators, as plain JSON."""
        names = ("condition", "max_attempts", "patience", "standing", "unattended", *_SAVED)
        ending = self.ending and self.ending.value
        saved = {name: getattr(self, name) for name in names}
        return saved | {"ending": ending, "unjudged": self.unjudged}

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Take up the counts and the ending that `to_dict` saved."""
        for name in _SAVED:
            setattr(self, name, saved[name])
        self.unjudged = saved.get("unjudged", False)  # 0.2 saved none
        self.ending = Ending(saved["ending"]) if saved["ending"] else None

    @classmethod
    def from_dict(
        cls, saved: Mapping[str, Any], evaluator: Evaluator | Sequence[Evaluator] | None = None
    ) -> Self:
        options = {name: saved[name] for name in ("max_attempts", "patience", "standing")}
        hook = cls(
            saved["condition"], evaluator, unattended=saved.get("unattended", False), **options
        )
        hook.restore(saved)
        return hook

    def _evaluate(self, evaluator: Evaluator, transcript: str) -> Judgement | Failure:
        try:
            answer: object = _with_reasons(evaluator)(self.condition, transcript)
            return _understand(settled(answer, "The evaluator"))
        except Exception as error:  # any callable may be plugged in
            cause = Outcome.UNREADABLE if isinstance(error, Unreadable) else Outcome.ERROR
            failure = Failure(cause, str(error) or type(error).__name__)
        log.warning("The goal's evaluator failed (%s).", failure)
        return failure

    def _why_give_up(self) -> str:
        if self.attempts >= self.max_attempts:
            return count(self.attempts, "attempt")
        if self.patience and self.idle_stops >= self.patience:
            return f"{count(self.idle_stops, 'stop')} in a row with no new work"
        return ""


def _with_reasons(evaluator: Evaluator) -> Evaluator:
    """A subclass that has a `__call__` of its own means that to decide."""
    if isinstance(evaluator, Judge) and type(evaluator).__call__ is Judge.__call__:
        return evaluator.judge
    return evaluator


def _understand(answer: object) -> Judgement | Failure:
    """Truthiness is not enough: the text "no" and the pair (False, "why") are both truthy."""
    match answer:
        case Failure() | Judgement():
            return answer
        case str():
            from harness.planning.goals.evaluator import read_judgement  # slow to import

            return read_judgement(answer)
        case (verdict, str() | None as reason):
            found = _understand(verdict)
            return found if isinstance(found, Failure) else Judgement(found.met, reason or "")
    if answer in (True, False):
        return Judgement(bool(answer))
    raise Unreadable(f"it returned {type(answer).__name__}, not True or False")
