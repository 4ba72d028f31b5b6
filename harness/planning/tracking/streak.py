"""The `streak` policy: move on after two successes that suit the task."""

from __future__ import annotations

from collections.abc import Sequence

from harness.planning.tracking.actions import action_of
from harness.planning.tracking.calls import Event, ToolCall
from harness.planning.tracking.phases import PHASE_OF_ACTION, Phase, phases_of
from harness.planning.tracking.tracker import Decision, Progress

_STREAK_TO_MOVE = 2
_CALLS_BEFORE_BACKSTOP = 2
_PHASE_ORDER = list(Phase)


class StreakPolicy:
    """Decides once a batch's results are in. Kept for comparison with `follow`."""

    def __init__(self) -> None:
        self._position = 1
        self._streak = 0
        self._phase: Phase | None = None

    def before(self, progress: Progress, calls: Sequence[ToolCall], say: str) -> Decision | None:
        return None

    def after(self, progress: Progress, events: Sequence[Event]) -> Decision | None:
        if progress.position != self._position:
            self._position, self._streak, self._phase = progress.position, 0, None
        if any(event.regressed for event in events):
            self._streak = 0
            return Decision(False, "hold_regress", "a call failed or repeated a known mistake")
        phases = [PHASE_OF_ACTION.get(action_of(event.call)) for event in events]
        earlier = self._phase
        self._phase = next((phase for phase in reversed(phases) if phase), earlier)
        successes = sum(event.reward > 0 for event in events)
        if not successes:
            self._streak = 0
            return Decision(False, "hold_neutral", "no call succeeded or failed")

        task = f"task {progress.position}"
        fits = _fits(phases, progress.tasks[progress.position - 1])
        if fits:
            self._streak += successes
        if self._streak >= _STREAK_TO_MOVE:
            return Decision(True, "advance", f"{self._streak} calls in a row succeeded on {task}")
        if progress.calls_on_task >= _CALLS_BEFORE_BACKSTOP and _is_later(self._phase, earlier):
            return Decision(True, "advance_phase", f"the work went from {earlier} to {self._phase}")
        if not fits:
            return Decision(False, "hold_intent_mismatch", f"{self._phase} doesn't fit {task}")
        return Decision(False, "streak", f"one call has succeeded on {task}, and two move it")


def _fits(phases: Sequence[Phase | None], task: str) -> bool:
    """A call or a task that shows no phase fits anything."""
    wanted = phases_of(task)
    return not wanted or any(phase is None or phase in wanted for phase in phases)


def _is_later(phase: Phase | None, earlier: Phase | None) -> bool:
    if phase is None or earlier is None:
        return False
    return _PHASE_ORDER.index(phase) > _PHASE_ORDER.index(earlier)
