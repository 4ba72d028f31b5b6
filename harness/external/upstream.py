"""Where a planner's model calls go, by way of a cassette of its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlsplit

from harness.backends.allowance import Allowance
from harness.backends.cassettes.interaction import Interaction, Label
from harness.backends.config import BackendConfig
from harness.backends.connection import Connection
from harness.backends.endpoint import Endpoint, locate
from harness.backends.errors import Stopped, Unavailable
from harness.backends.http import Request
from harness.backends.prices import Prices
from harness.backends.providers import PROVIDERS, SDKS
from harness.backends.redaction import REDACTED
from harness.backends.service import Completion
from harness.external import RunContext

API_PATHS = {sdk: f"/{sdk}{urlsplit(provider.url).path}" for sdk, provider in SDKS.items()}
"""Where each SDK's API lies under the loopback address."""
_ORIGIN = "http://planner.invalid"
"""Stands for the real address in recordings, which then replay where that one isn't set."""


class Upstream:
    def __init__(self, config: BackendConfig, run: RunContext) -> None:
        self.calls = calls = run.project.backend(config.calls) if config.calls else None
        """Without it, each SDK's calls go where the harness's own variables send them."""
        if calls:
            calls.require_model(f'The key calls of "{config.name}"')
        self._planner = config
        own = {
            "name": config.name,
            "concurrency": run.workers(config.name),
            "ignore_patterns": [*config.ignore_patterns, *(calls.ignore_patterns if calls else ())],
        }
        targets = [calls] if calls else [_default_backend(sdk, config) for sdk in API_PATHS]
        targets = [target.model_copy(update=own) for target in targets]
        self.service = run.service(targets[0])
        recorder = self.service.recorder
        self._router = recorder.connection = _RoutingConnection(targets, recorder.allowance, config)

    def send(self, label: Label, request: Request, also: Sequence[str]) -> Interaction:
        """`request.url` is a path that starts with one of `API_PATHS`."""
        body = request.body
        for endpoint in self._router.endpoints[1:]:  # the recorder knows the first one's secrets
            body = endpoint.redactor.body(body)
        request = replace(request, url=_ORIGIN + request.url, body=body)
        return self.service.recorder.send(request, label, also)

    def cost_elsewhere(self, done: Completion) -> float | None:
        """Of a call to an address of the planner's own, which `calls` says nothing about."""
        sdk = "anthropic" if done.call.uri.endswith("/messages") else "openai"
        prices = Prices(_default_backend(sdk, self._planner), done.call.uri, self._planner)
        return prices.of_call(done.call, done.usage)

    def is_secret(self, value: str) -> bool:
        word = value.strip().rpartition(" ")[2]  # as in "Bearer KEY"
        return any(each.redactor.text(word) == REDACTED for each in self._router.endpoints)


class _RoutingConnection(Connection):
    """Passes each call to the service for its API. One that stops is reported as the planner's."""

    def __init__(self, targets: list[BackendConfig], allowance: Allowance, planner: BackendConfig):
        self.endpoints: list[Endpoint] = [locate(target) for target in targets]
        super().__init__(targets[0], self.endpoints[0], allowance, planner=planner)
        self._name = planner.name
        self._connections: list[Connection] = []
        self._routes: dict[str, tuple[Connection, str]] = {}
        for target, endpoint in zip(targets, self.endpoints, strict=True):
            connection = Connection(target, endpoint, allowance, planner=planner)
            self._connections.append(connection)
            provider = PROVIDERS[target.provider]
            for sdk, path in {provider.sdk: "", **provider.also_serves}.items():
                route = (connection, endpoint.sdk_url + path)
                self._routes.setdefault(_ORIGIN + API_PATHS[sdk], route)

    def prices_at(self, url: str) -> Prices:
        try:
            return self._route(url)[0].prices_at(url)
        except Unavailable:  # recorded while `calls` named another backend
            return super().prices_at(url)

    def send(self, request: Request, wanted: Interaction) -> Interaction:
        connection, url = self._route(request.url)
        try:
            return connection.send(replace(request, url=url), wanted)
        except Stopped:
            self.stopped = self.stopped or connection.stopped
            raise

    def halt(self, why: str) -> None:
        super().halt(why)
        for connection in self._connections:
            connection.halt(why)

    def close(self) -> None:
        for connection in self._connections:
            connection.close()

    def _route(self, url: str) -> tuple[Connection, str]:
        if not url.startswith(f"{_ORIGIN}/"):  # from `Client.complete`, by our own client
            return self._connections[0], url
        for prefix, (connection, base) in self._routes.items():
            if url.startswith(f"{prefix}/"):
                return connection, base + url.removeprefix(prefix)
        api = url.removeprefix(_ORIGIN).split("/")[1]
        raise Unavailable(
            f"{self._name}: it used the {api} API, which the backend in `calls` doesn't serve. "
            "Name one that does, or remove `calls`."
        )


def _default_backend(sdk: str, config: BackendConfig) -> BackendConfig:
    return BackendConfig(name=config.name, provider=sdk, model="its own choice")
