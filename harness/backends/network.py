"""One attempt at a call, over HTTP, with the endpoint's credentials."""

from __future__ import annotations

import queue
import threading
import time
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from harness._util.reading import MIB
from harness.backends.billing import cost_in_headers
from harness.backends.endpoint import Endpoint
from harness.backends.http import EVENT_STREAM, JSON, JSON_LINES, Request, Response, at, parse
from harness.backends.service_errors import Remedy, ServiceError, holds_a_reply, read_error
from harness.planning.model import Outcome

if TYPE_CHECKING:
    import httpx

CONNECT_TIMEOUT_S = 10.0
MAX_REPLY_BYTES = 16 * MIB
_SIGN_OF_LIFE_S = 2.0
# An SDK's own credentials are never passed on: only the endpoint's are.
_PASSED_ON = ("content-type", "accept", "user-agent", "anthropic-version")


@dataclass(frozen=True)
class LiveResponse:
    response: Response
    latency_s: float
    outcome: Outcome | None = None
    """Set when the response is an error that this request will always get."""
    header_cost: float | None = None


class Network:
    def __init__(self, endpoint: Endpoint) -> None:
        self.has_answered = False
        self._endpoint = endpoint
        self._lock = threading.Lock()
        self._client: httpx.Client | None = None

    def attempt(self, request: Request, timeout_s: float) -> LiveResponse | ServiceError:
        import httpx

        if isinstance(client := self._connect(), ServiceError):
            return client
        endpoint, redact = self._endpoint, self._endpoint.redactor.text
        headers = httpx.Headers({k: v for k, v in request.headers.items() if k in _PASSED_ON})
        headers.update(endpoint.headers)
        started, body = time.monotonic(), bytearray()
        try:
            with client.stream(
                request.method,
                endpoint.target(request.url),
                headers=headers,
                content=request.body.encode(),
                timeout=httpx.Timeout(timeout_s, connect=min(timeout_s, CONNECT_TIMEOUT_S)),
            ) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        cause = f"the reply is over {MAX_REPLY_BYTES // MIB} MiB. Check the url"
                        return ServiceError(Remedy.GIVE_UP, cause, may_be_billed=True)
                    if time.monotonic() > started + timeout_s:
                        raise httpx.ReadTimeout("the reply is dripping in")
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            cause = f"cannot reach {endpoint} ({redact(str(error))})"
            return ServiceError(
                Remedy.RETRY if self.has_answered else Remedy.STOP,
                f"{cause}. Start the server, or check url and any proxy",
                timed_out=isinstance(error, httpx.ConnectTimeout),
            )
        except httpx.TimeoutException:
            return _timed_out(timeout_s)
        except httpx.HTTPError as error:
            cause = f"the connection dropped ({redact(str(error))})"
            return ServiceError(Remedy.RETRY, cause, may_be_billed=True)
        latency_s = round(time.monotonic() - started, 3)
        return self._read(request, response, body.decode("utf-8-sig", errors="replace"), latency_s)

    def attempt_unless_hung(
        self, request: Request, silence_s: float, timeout_s: float
    ) -> LiveResponse | ServiceError:
        """Wait past `silence_s` only for a server that is well enough to list its models."""
        done: queue.SimpleQueue[LiveResponse | ServiceError | Exception] = queue.SimpleQueue()

        def work() -> None:
            try:
                done.put(self.attempt(request, timeout_s))
            except Exception as error:  # raised again on the caller's thread
                done.put(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            found = done.get(timeout=silence_s)
        except queue.Empty:
            if not self._lists_its_models() and done.empty():
                return _timed_out(silence_s)
            found = done.get()
        if isinstance(found, Exception):
            raise found
        return found

    def close(self) -> None:
        if self._client is not None:
            self._client.close()
            self._endpoint.redactor.release_logs()

    def _read(
        self, request: Request, received: httpx.Response, text: str, latency_s: float
    ) -> LiveResponse | ServiceError:
        endpoint, headers = self._endpoint, dict(received.headers.items())
        content_type = _content_type(text, request) if received.is_success else JSON
        response = Response(endpoint.redactor.body(text), received.status_code, content_type)
        outcome = None
        if not (received.is_success and holds_a_reply(request.url, response)):
            found = read_error(request, response, headers, endpoint.key_env)
            if isinstance(found, ServiceError):
                began = received.is_success and found.remedy is not Remedy.WAIT
                return replace(found, response=response, may_be_billed=began)
            outcome = found
        self.has_answered = True
        return LiveResponse(response, latency_s, outcome, cost_in_headers(headers))

    def _lists_its_models(self) -> bool:
        """Ollama, llama.cpp, vLLM and LM Studio all do so at this path, even while they work."""
        import httpx

        endpoint = self._endpoint
        url = f"{endpoint.url.removesuffix('/v1')}/v1/models"
        try:
            return (
                self._client is not None
                and self._client.get(
                    url,
                    params=endpoint.query,
                    headers=dict(endpoint.headers),
                    timeout=_SIGN_OF_LIFE_S,
                ).is_success
            )
        except httpx.HTTPError:
            return False

    def _connect(self) -> httpx.Client | ServiceError:
        """A client of our own, because an SDK with a custom transport ignores proxy variables."""
        import httpx

        with self._lock:
            if self._client is None:
                try:
                    limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
                    self._client = httpx.Client(limits=limits)
                except (ValueError, ImportError, OSError, httpx.InvalidURL) as error:
                    cause = type(error).__name__  # the text may hold the proxy's password
                    return ServiceError(
                        Remedy.STOP,
                        f"cannot set up a connection ({cause}). Check the proxy and SSL_CERT "
                        "variables. A SOCKS proxy needs httpx[socks]",
                    )
                self._endpoint.redactor.guard_logs()
            return self._client


def _timed_out(timeout_s: float) -> ServiceError:
    cause = f"timed out at {round(timeout_s, 1):g} s. Raise timeout_s"
    return ServiceError(Remedy.RETRY, cause, may_be_billed=True, timed_out=True)


def _content_type(text: str, request: Request) -> str:
    """Servers label streams carelessly, and send errors whole although a stream was asked for."""
    if at(parse(request.body), "stream") is not True or parse(text) is not None:
        return JSON
    return JSON_LINES if text.startswith("{") else JSON if text.startswith("<") else EVENT_STREAM
