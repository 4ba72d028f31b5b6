"""Judging one stop by a goal's rules, check and model, all within its timeout."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from harness.errors import HarnessError
from harness.planning.goals.judgement import WAITING, Judgement
from harness.planning.goals.reminder import needs_user_in
from harness.planning.goals.transcript import Transcript, digest, last_words, work_in
from harness.planning.model import Failure
from harness.stop_hook.event import HostEvent
from harness.stop_hook.state import Goal, GoalFile

T = TypeVar("T")


class Hearing:
    """What is found at one stop. A part that gives no verdict is a fault, and the rest go on."""

    def __init__(self, goal: Goal, event: HostEvent) -> None:
        self.found: list[Judgement] = []
        self.faults: list[str] = []
        """For the user to see."""
        self.complete = True
        """Every part gave a verdict."""
        self._goal, self._event = goal, event
        self._deadline = time.monotonic() + goal.timeout_s
        self._log: Transcript | None = None
        self._log_fault = ""

    def hold(self, file: GoalFile, folder: Path) -> None:
        goal, event = self._goal, self._event
        if event.waiting:
            self.found.append(Judgement(WAITING, event.waiting))
            return
        if goal.rules or goal.backend or goal.patience or not event.last_message:
            self._read_log()
        if (asked := needs_user_in(self._closing_words())) is not None:
            self.found.append(asked)
            return
        if goal.rules:
            self._attempt(self._apply_rules)
        if goal.check is not None:
            self._attempt(lambda: self._run_check(file, folder))
        if goal.backend is not None and (all(self.found) or self._closing_words()):
            self._attempt(self._ask_judge)

    @property
    def work(self) -> str:
        """With no log to show the agent's calls, a change in what was found stands for work."""
        if not self._goal.patience:
            return ""
        return work_in(self._log.entries) if self._log else digest(e.reason for e in self.found)

    def changed_files(self) -> bool:
        from harness.planning.goals.rules import changed_files

        return self._log is not None and changed_files(self._log.entries)

    def _read_log(self) -> None:
        if not (path := self._event.transcript_path):
            self._log_fault = "The host sent no transcript."
            return
        from harness.stop_hook.transcript import read_transcript

        try:
            self._log = self._in_time(lambda: read_transcript(path), share=0.5)
        except Exception as error:
            self._log_fault = describe(error)

    def _closing_words(self) -> str:
        """The log may lag, so the event's own words come first."""
        logged = last_words(self._log.entries) if self._log else ""
        return self._event.last_message.strip() or logged

    def _attempt(self, part: Callable[[], None]) -> None:
        try:
            part()
        except Exception as error:
            self.faults.append(describe(error))
            self.complete = False

    def _apply_rules(self) -> None:
        from harness.planning.goals.rules import RULES

        if self._log is None:
            raise HarnessError(f"The rules have nothing to read. {self._log_fault}")
        self.found += (RULES[name](self._log.entries) for name in self._goal.rules)

    def _run_check(self, file: GoalFile, folder: Path) -> None:
        from harness._util.shell import run_shell

        goal, event = self._goal, self._event
        assert goal.check is not None
        with file.holding(event.data) as event_path:
            variables = {
                "HARNESS_EVENT": event_path,
                "HARNESS_TRANSCRIPT": event.transcript_path,
                "HARNESS_SESSION": event.session,
            }
            try:
                checked = run_shell(goal.check, folder, self._seconds_left(), variables)
            except OSError as error:
                raise HarnessError(
                    f"{folder}: the check cannot start: {error.strerror}.\nSet the goal again."
                ) from error
        outcome = f"was stopped after {goal.timeout_s:g} seconds"
        outcome = outcome if checked.timed_out else checked.outcome
        tail = checked.tail and f"\nIts output ends:\n{checked.tail}"
        self.found.append(Judgement(checked.passed, f"The check `{goal.check}` {outcome}.{tail}"))

    def _ask_judge(self) -> None:
        goal, unmet = self._goal, not all(self.found)
        transcript = self._log or Transcript()
        last = self._event.last_message.strip()
        logged = last_words(transcript.entries)
        if last and not (logged and last.endswith(logged)):  # Gemini CLI sends the whole turn's
            transcript.add_words(last)
        if not transcript.entries:
            raise HarnessError(f"The judge has nothing to read. {self._log_fault}")
        if self._log is None and self._event.transcript_path:
            self.faults.append(f"The judge read only the last message. {self._log_fault}")

        def ask() -> Judgement | Failure | None:
            from harness.stop_hook.model_judge import ask_model  # slow to import

            assert goal.backend is not None
            seconds = self._seconds_left()
            return ask_model(goal.backend, goal.condition, str(transcript), seconds, unmet=unmet)

        try:
            found: Judgement | Failure | str | None = self._in_time(ask)
        except TimeoutError as error:
            found = str(error)
        if isinstance(found, Judgement):
            verdict = found.met if found.met == WAITING else "met" if found else "not met"
            reason = f"The judge found that the goal is {verdict}. {found.reason}".strip()
            self.found.append(Judgement(found.met, reason))
        elif found is not None:
            self.faults.append(f"The judge gave no verdict ({found}).")
            self.complete = False

    def _seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0.001)

    def _in_time(self, work: Callable[[], T], share: float = 1) -> T:
        """On a thread that is left behind if it takes more than its share of the time left."""
        results: list[T] = []
        errors: list[BaseException] = []

        def run() -> None:
            try:
                results.append(work())
            except BaseException as error:
                errors.append(error)

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        thread.join(self._seconds_left() * share)
        if results:
            return results[0]
        raise errors[0] if errors else TimeoutError(f"--timeout {self._goal.timeout_s:g} ran out")


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, HarnessError) else f"{type(error).__name__}: {error}"
