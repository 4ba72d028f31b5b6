"""The calls that a planner makes while it answers one question."""

from __future__ import annotations

import threading
from dataclasses import replace
from functools import partial

from harness.backends.cassettes.interaction import Interaction
from harness.backends.errors import CassetteMiss, Unavailable
from harness.backends.http import Request, Response, parse
from harness.backends.service import Completion
from harness.external import model_calls
from harness.external.client import (
    COMPLETE,
    LOADED,
    LOADING,
    WEB_ADD,
    WEB_PATHS,
    read_prompt,
    write_reply,
)
from harness.external.forwarding import NO_SUCH_API, forward
from harness.external.loopback import Refused
from harness.external.upstream import API_PATHS, Upstream
from harness.external.web.recorder import WebRecorder
from harness.replay.call_log import CallLog, describe_call
from harness.results import Exchange
from harness.trials.conversation import news

MAX_CALLS, MAX_AGENT_CALLS = 100, 500
"""For one question. A planner that loops must not spend without end."""
AFTER_A_LOSS_S = 2.0
"""Once a call is lost no answer can be scored. The wait only saves a restart."""
_LOADING_S = 120.0


class Relay:
    """`send` runs on the loopback's threads, and the rest on the case's own."""

    def __init__(
        self, upstream: Upstream, log: CallLog, purpose: str, timeout_s: float, web: WebRecorder
    ) -> None:
        self.timeout_s = self._left_s = timeout_s
        self._acts = purpose == "act"
        self.max_calls = MAX_AGENT_CALLS if self._acts else MAX_CALLS
        self._upstream = upstream
        self._name = upstream.service.config.name
        self._log = log
        self._label = log.label(purpose)
        self._web, self._masks = web, web.masks
        self._loading_s = 0.0
        self._changed = threading.Condition()
        self._calls: dict[str, tuple[Interaction, Exchange]] = {}
        self._made = self._in_flight = 0
        self._open, self._overlapped = True, False

    @property
    def too_many(self) -> bool:
        return self._made > self.max_calls

    def keep_waiting(self, waited_s: float) -> bool:
        """Waiting for a model is not the planner's time, so a recording and its replay agree."""
        if self._log.lost:
            self._left_s = min(self._left_s, AFTER_A_LOSS_S)
        if self._loading_s > 0:
            self._loading_s -= waited_s
        elif not self._in_flight:
            self._left_s -= waited_s
        return self._left_s > 0 and not self.too_many

    def send(self, request: Request) -> Response:
        if request.url in (LOADING, LOADED):
            self._loading_s = _LOADING_S if request.url == LOADING else 0.0
            return Response("{}")
        is_web = request.url in WEB_PATHS
        with self._changed:
            self._made += not is_web
            if not self._open or self.too_many:
                raise Refused("The question is closed to calls.")
            if self._log.lost and request.url != WEB_ADD:
                raise Refused(str(self._log.lost))
            self._overlapped |= bool(self._in_flight)
            self._in_flight += 1
        try:
            return self._web_call(request) if is_web else self._model_call(request)
        except Refused:
            raise
        except Exception as error:  # noted here, since the planner may swallow it
            with self._changed:
                self._log.lost = self._log.lost or error
                self._log.unrecorded[self._name] += isinstance(error, CassetteMiss)
            raise Refused(str(error)) from error
        finally:
            with self._changed:
                self._in_flight -= 1
                self._changed.notify_all()

    def close(self) -> list[Interaction]:
        """The model calls, in an order that is the same in every replay."""
        with self._changed:
            self._open = False
            self._changed.wait_for(lambda: not self._in_flight)
        self._log.lost = self._log.lost or self._web.loss()
        keys = sorted(self._calls)
        if self._acts and not self._log.lost:
            keys = self._web.settle_order(list(self._calls), overlapped=self._overlapped)
        elif self._acts:
            keys = list(self._calls)
        self._log.exchanges += [self._calls[key][1] for key in keys]
        return [self._calls[key][0] for key in keys]

    def _web_call(self, request: Request) -> Response:
        response, model_call = self._web.serve(request)
        if model_call:
            self._made += 1
            self._keep(model_calls.read_response(model_call), own_address=True)
        return response

    def _model_call(self, request: Request) -> Response:
        if self._acts:
            self._masks.add_ports(request.body)
        request = replace(request, body=self._masks.hide(request.body))
        response = self._complete(request) if request.url == COMPLETE else self._forward(request)
        self._masks.keep(request.body + response.text)
        return replace(response, text=self._masks.restore(response.text))

    def _complete(self, request: Request) -> Response:
        if self._upstream.calls is None:
            raise Unavailable(
                f"{self._name}: client.complete() has no model to ask. "
                'Configure the backend with calls = "PROVIDER:MODEL".'
            )
        try:
            prompt = read_prompt(request.body, self._label.purpose)
        except (ValueError, TypeError) as error:
            raise Refused(f"This is no harness.Prompt: {error}.") from error
        done = self._upstream.service.exchange(prompt, self._label)
        self._keep(done)
        return Response(write_reply(done.reply))

    def _forward(self, request: Request) -> Response:
        if not request.url.startswith(tuple(f"{path}/" for path in API_PATHS.values())):
            raise Refused(NO_SUCH_API)
        call, response = forward(request, self._name, partial(self._upstream.send, self._label))
        if request.method == "POST":
            self._keep(model_calls.read_response(call))
        return response

    def _keep(self, done: Completion, *, own_address: bool = False) -> None:
        """The request is shown as recorded, since text that matching ignores differs each time."""
        body = parse(done.call.request)
        prompt = model_calls.read_request(body)
        key = self._log.keep_instructions(prompt.system, prompt.examples) if prompt else None
        user = prompt.user if prompt else done.call.request
        if self._acts and not prompt:  # each of an agent's requests repeats all before it
            user = "\n".join(each.text for each in news(body))
        exchange = describe_call(self._upstream.service, done, self._label.purpose, key, user)
        if own_address:
            exchange.cost = self._upstream.cost_elsewhere(done)
        self._calls[done.call.key] = done.call, exchange
