"""An address at which any client can reach one recorded model."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from harness.backends.cassettes.interaction import Interaction, Label
from harness.backends.http import Request, Response
from harness.backends.record import Recorder
from harness.external.forwarding import forward
from harness.external.loopback import Loopback, Refused
from harness.trials.masks import Masks


class ModelAddress:
    """`url` stands for the backend's own. `on_loss` hears of each call that got no reply."""

    def __init__(
        self, recorder: Recorder, label: Label, masks: Masks, on_loss: Callable[[Exception], None]
    ) -> None:
        self._recorder, self._label, self._masks, self._on_loss = recorder, label, masks, on_loss
        self._loopback = Loopback()
        self.url = self._loopback.admit(self._send)

    def close(self) -> None:
        self._loopback.close()

    def _send(self, request: Request) -> Response:
        self._masks.add_ports(request.body)
        hidden = replace(request, body=self._masks.hide(request.body))
        try:
            _, response = forward(hidden, self._recorder.config.name, self._record)
        except Exception as error:  # told here, since the client may swallow it
            self._on_loss(error)
            raise Refused(str(error)) from error
        return replace(response, text=self._masks.restore(response.text))

    def _record(self, request: Request, also: Sequence[str]) -> Interaction:
        url = self._recorder.endpoint.sdk_url + request.url
        return self._recorder.send(replace(request, url=url), self._label, also)
