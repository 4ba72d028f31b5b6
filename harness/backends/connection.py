"""Live calls: when to try again, how long to wait, and when to stop."""

from __future__ import annotations

import logging
import math
import random
import threading
import time
from dataclasses import replace

from harness._util.wording import count
from harness.backends import dialect
from harness.backends.allowance import Allowance, CapReached
from harness.backends.cassettes.interaction import Interaction
from harness.backends.config import BackendConfig
from harness.backends.endpoint import Endpoint
from harness.backends.errors import Stopped, Unavailable
from harness.backends.http import Request
from harness.backends.meter import Meter
from harness.backends.network import LiveResponse, Network
from harness.backends.pace import Pace
from harness.backends.prices import Prices
from harness.backends.service_errors import Remedy, ServiceError

log = logging.getLogger("harness.backends")
"""A wait for a rate limit is logged at INFO, with the backend's name and the seconds as `args`."""

FIRST_WAIT_S = 0.5
LONGEST_BACK_OFF_S = 60.0
LONGEST_WAIT_S = 120.0
"""That a service may ask for. A limit by the minute can ask for a little over one."""
RATE_WINDOW_S = 70.0
"""A limit by the minute has lifted after this long, so one that still holds is another kind."""
LOST_CALLS_IN_A_ROW = 3

AGENT_RETRY_WINDOW_S = 4.0
"""Inside an agent, no retry starts later than this after the call did."""
AGENT_TIMEOUT_S = 30.0
AGENT_LOCAL_SILENCE_S = 20.0
AGENT_LOCAL_TIMEOUT_S = 120.0
AGENT_REST_S = 60.0
"""After a timeout, calls fail at once for this long, so that each doesn't cost another."""


class Connection:
    """A backend's calls in a run, with long retries. Once it has stopped, it stays stopped."""

    def __init__(
        self,
        config: BackendConfig,
        endpoint: Endpoint,
        allowance: Allowance,
        planner: BackendConfig | None = None,
    ) -> None:
        self.stopped: str | None = None
        """Why no more calls are made."""
        self._config = config
        self._obstacle = endpoint.obstacle
        self._prices = Prices(config, endpoint.url, planner)
        self._meter = Meter(self._prices, allowance)
        self._network = Network(endpoint)
        self._pace = Pace()
        self._halt = threading.Event()
        self._lock = threading.Lock()
        self._refused_fields: frozenset[str] = frozenset()
        self._lost_in_a_row = 0

    def prices_at(self, url: str) -> Prices:
        return self._prices

    def send(self, request: Request, wanted: Interaction) -> Interaction:
        """`wanted`, with the response and the seconds that the successful attempt took."""
        self._refuse_if_halted()
        if self._obstacle:
            raise self._stop(self._obstacle)
        return self._keep_trying(request, wanted)

    def halt(self, why: str) -> None:
        """Refuse new calls, and end every wait for a retry."""
        with self._lock:
            self.stopped = self.stopped or f"{self._config.name}: {why}."
        self._halt.set()
        self._pace.close()

    def close(self) -> None:
        self._halt.set()
        self._pace.close()
        self._network.close()

    def _keep_trying(self, request: Request, wanted: Interaction) -> Interaction:
        attempts = faults = 0
        while True:
            started_in, found = self._metered_attempt(request, wanted, is_retry=attempts > 0)
            attempts += 1
            if isinstance(found, Interaction):
                self._pace.answered(started_in)
                self._lost_in_a_row = 0
                return found
            if (found.wait_s or 0) > LONGEST_WAIT_S:
                wait = f"asked to wait {found.wait_s:.0f} s"
                raise self._stop(f"{found.message}, and {wait}. Try later")
            if found.remedy is Remedy.WAIT and self._config.retries:
                self._wait_together(found, started_in)
            elif found.remedy is Remedy.RETRY and faults < self._config.retries:
                if found.wait_s:
                    self._pace.hold(found.wait_s)
                self._halt.wait(_back_off_s(faults, found))
                faults += 1
            else:
                raise self._loss(found, attempts)

    def _metered_attempt(
        self, request: Request, wanted: Interaction, *, is_retry: bool
    ) -> tuple[int, Interaction | ServiceError]:
        self._refuse_if_halted()
        try:
            reservation = self._meter.start(wanted, is_retry=is_retry)
        except CapReached as cap:
            raise self._stop(f"{cap}. Go on with --record missing") from None
        try:
            started_in = self._pace.start()
            self._refuse_if_halted()
            found = self._negotiate(request)
        except BaseException:
            self._meter.abandon(reservation, wanted, billed=False)
            raise
        if isinstance(found, ServiceError):
            self._meter.abandon(reservation, wanted, billed=found.may_be_billed)
            return started_in, found
        call = self._answered(wanted, found)
        return started_in, self._meter.finish(reservation, call, found.header_cost)

    def _negotiate(self, request: Request) -> LiveResponse | ServiceError:
        """One attempt, unless the service wants a field left out or renamed."""
        refused = self._refused_fields
        while isinstance(found := self._attempt(dialect.amend(request, refused)), ServiceError):
            more = dialect.refused_fields(request, found, is_first=not self._network.has_answered)
            if more <= refused:
                return found
            refused |= more
        self._refused_fields |= refused
        return found

    def _attempt(self, request: Request) -> LiveResponse | ServiceError:
        return self._network.attempt(request, self._config.timeout_s)

    def _answered(self, wanted: Interaction, answer: LiveResponse) -> Interaction:
        return replace(
            wanted,
            response=answer.response,
            outcome=answer.outcome,
            latency_s=answer.latency_s,
            concurrency=self._config.workers,
        )

    def _wait_together(self, limit: ServiceError, started_in: int) -> None:
        """A rate limit uses up no call's retries. It ends the backend if no wait gets past it."""
        pace, config = self._pace, self._config
        wait_s, waited_s = _back_off_s(pace.waits, limit), pace.waited_s
        if not pace.refused(started_in, wait_s):
            return
        window_s = 0 if "retries" in config.model_fields_set else RATE_WINDOW_S
        if pace.waits > config.retries and waited_s >= window_s:
            raise self._stop(
                f"no call got through in {waited_s:.0f} s of waiting: {limit.message}. "
                "Go on later with --record missing"
            )
        log.info("%s: the service asks us to slow down. Waiting %.0f s.", config.name, wait_s)

    def _refuse_if_halted(self) -> None:
        if self._halt.is_set():
            raise Stopped(self.stopped or f"{self._config.name}: the backend is closed.")

    def _stop(self, why: str) -> Stopped:
        self.halt(why)
        return Stopped(self.stopped)

    def _loss(self, fault: ServiceError, attempts: int) -> Unavailable:
        if fault.remedy is Remedy.STOP:
            return self._stop(fault.message)
        message = _no_reply(fault, attempts)
        # A resumed run meets its refused requests back to back, and has to get past them.
        if fault.remedy is not Remedy.SKIP:
            self._lost_in_a_row += 1
            if self._lost_in_a_row >= LOST_CALLS_IN_A_ROW:
                lost = f"{LOST_CALLS_IN_A_ROW} calls in a row were lost"
                return self._stop(f"{lost}. The last: {message}")
        return Unavailable(f"{self._config.name}: {message}.")


class AgentConnection(Connection):
    """Calls that someone is waiting for. They give up soon, but never for good."""

    def __init__(self, config: BackendConfig, endpoint: Endpoint) -> None:
        super().__init__(config, endpoint, Allowance())
        self.deadline = math.inf
        """No call goes on past this time, by `time.monotonic`."""
        self._resting: tuple[float, str] = (-math.inf, "")

    def _keep_trying(self, request: Request, wanted: Interaction) -> Interaction:
        name, started = self._config.name, time.monotonic()
        if (left_s := self._resting[0] - started) > 0:
            raise Unavailable(f"{name}: not asked for another {left_s:.0f} s: {self._resting[1]}.")
        # Once a call is lost, each of the next gets one attempt until the service is back.
        retries, attempts = 0 if self._lost_in_a_row else self._config.retries, 0
        while isinstance(found := self._negotiate(request), ServiceError):
            wait_s = _back_off_s(attempts, found)
            attempts += 1
            in_time = time.monotonic() + wait_s < min(started + AGENT_RETRY_WINDOW_S, self.deadline)
            if not (
                found.remedy in (Remedy.RETRY, Remedy.WAIT) and attempts <= retries and in_time
            ):
                raise self._loss(found, attempts)
            self._halt.wait(wait_s)
            self._refuse_if_halted()
        self._lost_in_a_row = 0
        return self._answered(wanted, found)

    def _attempt(self, request: Request) -> LiveResponse | ServiceError:
        config, left_s = self._config, max(self.deadline - time.monotonic(), 0.1)
        if "timeout_s" in config.model_fields_set:
            return self._network.attempt(request, min(config.timeout_s, left_s))
        timeout_s = min(AGENT_LOCAL_TIMEOUT_S if config.is_local else AGENT_TIMEOUT_S, left_s)
        if config.is_local and timeout_s > AGENT_LOCAL_SILENCE_S:
            return self._network.attempt_unless_hung(request, AGENT_LOCAL_SILENCE_S, timeout_s)
        return self._network.attempt(request, timeout_s)

    def _stop(self, why: str) -> Stopped:
        return Stopped(f"{self._config.name}: {why}.")

    def _loss(self, fault: ServiceError, attempts: int) -> Unavailable:
        message = _no_reply(fault, attempts)
        self._lost_in_a_row += fault.remedy is not Remedy.SKIP
        rest_s = AGENT_REST_S if fault.timed_out else min(fault.wait_s or 0, LONGEST_WAIT_S)
        self._resting = (time.monotonic() + rest_s, message)
        if fault.remedy is Remedy.STOP:
            return self._stop(message)
        return Unavailable(f"{self._config.name}: {message}.")


def _back_off_s(earlier_waits: int, fault: ServiceError) -> float:
    longest = LONGEST_BACK_OFF_S / 4 if fault.remedy is Remedy.WAIT else LONGEST_BACK_OFF_S
    back_off = min(FIRST_WAIT_S * 2 ** min(earlier_waits, 20), longest)
    return max(back_off * random.uniform(0.75, 1), fault.wait_s or 0)


def _no_reply(fault: ServiceError, attempts: int) -> str:
    if fault.remedy in (Remedy.RETRY, Remedy.WAIT):
        return f"no reply after {count(attempts, 'attempt')}: {fault.message}"
    return fault.message
