"""The caps on the live calls of a run."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from harness.backends.prices import dollars

_ROUNDING = 1e-9


class CapReached(Exception):
    """The message says which cap."""


@dataclass(frozen=True, eq=False)
class Reservation:
    """An attempt at a call that costs money."""

    group: Hashable
    """Calls of one group have a model and a purpose in common."""
    ceiling: float
    """Its cost if the reply ran to its limit."""
    markup: Callable[[], float]
    """How many times that the service has been seen to charge."""


class Allowance:
    """Keeps a run within `max_calls`, and within `max_cost` but for the excess of one call.

    A call's cost is known only afterwards. So calls go together only while there is room for each
    to cost its ceiling, and after that one at a time.
    """

    def __init__(self, max_calls: int | None = None, max_cost: float | None = None) -> None:
        self.max_calls = max_calls
        self.max_cost = max_cost
        self.calls = 0
        self._known = self._unknown = 0.0
        self._is_all_known = True
        self._highest: dict[Hashable, float] = {}
        self._in_flight: set[Reservation] = set()
        self._changed = threading.Condition()

    @property
    def spent(self) -> float | None:
        """None unless there were calls, and the cost of each is known."""
        return round(self._known, 9) if self.calls and self._is_all_known else None

    def start(self, reservation: Reservation | None, *, is_retry: bool = False) -> None:
        """Wait for room, or raise `CapReached`. A retry is no new call, but may be billed."""
        with self._changed:
            while reservation and not self._has_room(reservation):
                if not self._in_flight:
                    spent = f"{'up to ' if self._unknown else ''}{dollars(self._drawn)} spent"
                    cap = f"--max-cost {self.max_cost:g}"
                    raise CapReached(f"{cap} leaves no room for a call ({spent})")
                self._changed.wait()
            if not is_retry and self.max_calls is not None and self.calls >= self.max_calls:
                raise CapReached(f"--max-calls {self.max_calls} is used up")
            self.calls += not is_retry
            if reservation:
                self._in_flight.add(reservation)

    def finish(self, reservation: Reservation | None, cost: float | None) -> None:
        """An unknown cost counts against the cap as the most that it could be."""
        with self._changed:
            self._known += cost or 0
            self._is_all_known &= cost is not None
            if reservation:
                self._in_flight.remove(reservation)
                if cost is None:
                    self._unknown += (cost := self._most(reservation))
                if cost or not reservation.ceiling:
                    group = reservation.group
                    self._highest[group] = max(cost, self._highest.get(group, 0))
            self._changed.notify_all()

    @property
    def _drawn(self) -> float:
        return self._known + self._unknown

    def _most(self, reservation: Reservation) -> float:
        """Some servers ignore the limit on a reply."""
        return max(
            reservation.ceiling * reservation.markup(), self._highest.get(reservation.group, 0)
        )

    def _has_room(self, reservation: Reservation) -> bool:
        assert self.max_cost is not None
        left = self.max_cost - self._drawn
        if not self._in_flight:
            return left > _ROUNDING and self._highest.get(reservation.group, 0) <= left + _ROUNDING
        together = [reservation, *self._in_flight]
        # The first call of a group goes alone, to show whether its price is what we take it for.
        if any(each.group not in self._highest for each in together):
            return False
        return sum(map(self._most, together)) <= left + _ROUNDING
