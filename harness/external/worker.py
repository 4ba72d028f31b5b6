"""One planner process at a time, with its loopback address. It is started again when it breaks."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Mapping

from harness.backends.errors import Unavailable
from harness.backends.http import Request, Response
from harness.errors import HarnessError
from harness.external.client import WEB_PATHS
from harness.external.contract import VERSION, Op
from harness.external.loopback import Loopback, Refused
from harness.external.process import Launch, NoAnswer, Process
from harness.external.relay import Relay
from harness.external.web.recorder import WebRecorder
from harness.planning.model import Outcome

START_S = 60.0
"""The least time allowed for starting, which may load a model."""


class Worker:
    def __init__(
        self,
        loopback: Loopback,
        launch: Callable[[str], Launch],
        timeout_s: float,
        web_at_start: Callable[[], WebRecorder],
        hello: Mapping[str, object],
    ) -> None:
        self._hello = {"op": "hello", "version": VERSION, **hello}
        self._web_at_start = web_at_start
        self._starting: WebRecorder | None = None
        self.address = loopback.admit(self._relay)
        self._launch = launch(self.address)
        self._timeout_s = timeout_s
        self._process: Process | None = None
        self._calls: Relay | None = None
        self._lock = threading.Lock()
        self._closed = False

    def start(self) -> object:
        """Its answer to "hello"."""
        with self._lock:
            if self._closed:
                raise NoAnswer(Outcome.ERROR, "the run has ended")
            process = self._process = Process(self._launch)
        deadline = time.monotonic() + (limit_s := max(self._timeout_s, START_S))
        try:
            self._starting = self._web_at_start()
            return process.ask(self._hello, lambda _: time.monotonic() < deadline)
        except TimeoutError:
            what = f'it did not answer "hello" within {limit_s:g} s'
            raise NoAnswer(Outcome.ERROR, what) from None
        except NoAnswer:
            process.kill()
            raise
        finally:
            self._starting = None

    def ask(self, op: Op, fields: Mapping[str, object], calls: Relay) -> object:
        if self._process is None or not self._process.usable:
            self.start()
        assert self._process is not None
        self._calls = calls
        try:
            answer = self._process.ask({"op": op, **fields}, calls.keep_waiting)
        except (TimeoutError, NoAnswer) as error:
            if calls.too_many:
                raise _too_many(calls) from None
            if isinstance(error, NoAnswer):
                raise
            what = f"it gave no answer within timeout_s ({calls.timeout_s:g} s)"
            raise NoAnswer(Outcome.ERROR, what) from None
        finally:
            self._calls = None
        if calls.too_many:
            raise _too_many(calls)
        return answer

    def finish(self) -> None:
        with self._lock:
            self._closed = True
        if self._process:
            self._process.finish()

    def close(self) -> None:
        self.finish()
        if self._process:
            self._process.close()

    def _relay(self, request: Request) -> Response:
        if (web := self._starting) and request.url in WEB_PATHS:
            try:
                return web.serve(request)[0]
            except (Unavailable, HarnessError) as error:  # a library may do without its download
                raise Refused(str(error)) from error
        if (calls := self._calls) is None:
            raise Refused("A call can be made only while a question is being answered.")
        return calls.send(request)


def _too_many(calls: Relay) -> NoAnswer:
    return NoAnswer(
        Outcome.ERROR, f"it made more than {calls.max_calls} model calls for one question"
    )
