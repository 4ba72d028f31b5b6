"""Keeping to a service's rate limit. All the workers of a backend wait together."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

_PROBE_EVERY_S = 1.0
"""After a wait, calls go this far apart until one is answered."""
_LONGEST_GAP_S = 3.0
"""A slower service is followed by its waits alone, so that two stray refusals cost little."""
_MARGIN = 1.05
_CALLS_BEFORE_SPEEDING_UP = 5
_SPEED_UP = 0.8


class Pace:
    """Spaces calls at the rate that the service kept up between its last two refusals."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.waits = 0
        """How many waits there have been since a call was last answered."""
        self.waited_s = 0.0
        """How long those waits were."""
        self._clock = clock
        self._changed = threading.Condition()
        self._round = 0
        self._wait_s = self._gap_s = self._not_before = 0.0
        self._last_start = float("-inf")
        self._resumed_at: float | None = None
        self._answered = 0
        self._open = True

    def delay_s(self) -> float:
        """How long the next call has to wait."""
        gap_s = max(self._gap_s, min(self._wait_s, _PROBE_EVERY_S) if self.waits else 0)
        return max(self._not_before, self._last_start + gap_s) - self._clock()

    def start(self) -> int:
        """Wait for a call's turn. The result is for `answered` or `refused`."""
        with self._changed:
            while self._open and (delay_s := self.delay_s()) > 0:
                self._changed.wait(delay_s)
            self._last_start = self._clock()
            return self._round

    def hold(self, wait_s: float) -> None:
        """Start no call for this long."""
        with self._changed:
            self._not_before = max(self._not_before, self._clock() + wait_s)

    def refused(self, started_in: int, wait_s: float) -> bool:
        """Whether this begins a new wait. Calls that were in flight together share one."""
        with self._changed:
            self.hold(wait_s)
            if started_in != self._round:
                return False
            self._round += 1
            self.waits += 1
            self.waited_s += wait_s
            self._wait_s = wait_s
            return True

    def answered(self, started_in: int) -> None:
        with self._changed:
            self._answered += 1
            if self.waits and started_in == self._round:
                now = self._clock()
                if self._resumed_at is not None:
                    kept_up_s = (now - self._resumed_at) / self._answered
                    enough_s = self._gap_s + self._wait_s
                    self._gap_s = min(kept_up_s, enough_s, _LONGEST_GAP_S) * _MARGIN
                self._resumed_at, self._answered = now, 0
                self.waits, self.waited_s = 0, 0.0
                self._changed.notify_all()
            elif self._answered % _CALLS_BEFORE_SPEEDING_UP == 0:
                self._gap_s *= _SPEED_UP

    def close(self) -> None:
        """End every wait."""
        with self._changed:
            self._open = False
            self._changed.notify_all()
