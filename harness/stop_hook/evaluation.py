"""Judging one stop by a goal's rules, check and model, all within its timeout."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from harness.errors import HarnessError
from harness.planning.goals.judgement import WAITING, Judgement
from harness.planning.goals.reminder import needs_user_in
from harness.planning.goals.transcript import Transcript, digest, last_words, uses_in, work_in
from harness.planning.model import Failure, Outcome
from harness.stop_hook.event import GEMINI, HostEvent
from harness.stop_hook.places import project_around
from harness.stop_hook.state import Goal, GoalFile
from harness.stop_hook.waiting import PLAN_MODE, entered_plan_mode, why_waiting

T = TypeVar("T")


class Evaluation:
    """What is found at one stop. A part that gives no verdict is a fault, and the rest go on."""

    def __init__(self, goal: Goal, event: HostEvent, file: GoalFile, folder: Path) -> None:
        self.found: list[Judgement | Failure] = []
        self.faults: list[str] = []
        """For the user to see."""
        self.took_part = True
        """False if the goal holds, but this conversation did nothing towards it."""
        self._goal, self._event, self._file, self._folder = goal, event, file, folder
        self._deadline = time.monotonic() + goal.timeout_s
        self._log_fault = ""

    def run(self) -> None:
        goal, event = self._goal, self._event
        waiting = why_waiting(event)
        if event.name == GEMINI and self._log and entered_plan_mode(self._log.entries):
            waiting = PLAN_MODE
        asked = Judgement(WAITING, waiting) if waiting else needs_user_in(self._closing_words())
        if asked is not None:
            self.found.append(asked)
            return
        if goal.rules:
            self._attempt(self._apply_rules)
        if goal.check is not None:
            self._attempt(self._run_check)
        if goal.backend is not None and (not self._unmet or self._closing_words()):
            self._attempt(self._ask_judge)
        met = bool(self.found) and not self._unmet and len(self._judgements) == len(self.found)
        # A judge has read this very conversation, and one that was held has taken part.
        if met and not (goal.backend or goal.standing or event.session in goal.conversations):
            self.took_part = self._did_work()

    @property
    def summary(self) -> str:
        return " ".join(filter(None, (each.reason.partition("\n")[0] for each in self._judgements)))

    @property
    def work(self) -> str:
        """With no log to show the agent's calls, a change in what was found stands for work."""
        if not self._goal.patience:
            return ""
        if self._log:
            return work_in(self._log.entries)
        return digest(each.reason for each in self._judgements)

    @property
    def _judgements(self) -> list[Judgement]:
        return [each for each in self.found if isinstance(each, Judgement)]

    @property
    def _unmet(self) -> bool:
        return not all(self._judgements)

    @cached_property
    def _log(self) -> Transcript | None:
        if not (path := self._event.transcript_path):
            self._log_fault = "The host sent no transcript."
            return None
        from harness.stop_hook.transcript import read_transcript

        try:
            return self._in_time(lambda: read_transcript(path), share=0.5)
        except Exception as error:
            self._log_fault = describe(error)
            return None

    def _did_work(self) -> bool:
        """Doing nothing meets the rules, and may meet a check that another's work will break."""
        if self._log is None:
            return True
        from harness.planning.goals.rules import todo_list
        from harness.planning.goals.verified import changed_files
        from harness.planning.tracking.actions import Action, action_of
        from harness.stop_hook.working_tree import GitTree

        uses, rules = uses_in(self._log.entries), self._goal.rules
        if not rules:
            looks = (Action.READ, Action.SEARCH, Action.FETCH)
            return any(action_of(use.call) not in looks for use in uses)
        kept_a_list = "verified" not in rules and bool(todo_list(uses))
        return kept_a_list or changed_files(uses, GitTree(project_around(self._folder)))

    def _closing_words(self) -> str:
        """The log may lag, so the event's own words come first."""
        said = self._event.last_message.strip()
        return said or (last_words(self._log.entries) if self._log else "")

    def _attempt(self, part: Callable[[], None]) -> None:
        try:
            part()
        except Exception as error:
            self._no_verdict(describe(error))

    def _no_verdict(self, why: str) -> None:
        self.faults.append(why)
        self.found.append(Failure(Outcome.ERROR, why))

    def _apply_rules(self) -> None:
        from harness.planning.goals.rules import RULES
        from harness.stop_hook.working_tree import GitTree

        if self._log is None:
            raise HarnessError(f"The rules have nothing to read. {self._log_fault}")
        uses, tree = uses_in(self._log.entries), GitTree(project_around(self._folder))
        for name in self._goal.rules:
            found = self._in_time(partial(RULES[name], uses, tree))
            if isinstance(found, Failure):
                self._no_verdict(f"No verdict: {found.detail}.")
            else:
                self.found.append(found)

    def _run_check(self) -> None:
        from harness._util.shell import run_shell

        goal, event, folder = self._goal, self._event, self._folder
        assert goal.check is not None
        with self._file.holding(event.data) as event_path:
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
        goal, unmet = self._goal, self._unmet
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
            self._no_verdict(f"The judge gave no verdict ({found}).")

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
