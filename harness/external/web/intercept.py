"""In the backend's process: vcrpy's patches catch each call, and the harness answers it."""

from __future__ import annotations

import base64
import http.client
import ipaddress
import json
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from types import FunctionType
from typing import Any

import vcr.patch
from vcr.cassette import Cassette
from vcr.filters import decode_response
from vcr.record_mode import RecordMode

from harness.external.client import WEB_ADD, WEB_FIND, WEB_REFUSED, Link

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname")
_CONNECTIONS = ("socket.connect", "socket.sendto", "socket.sendmsg")
_HANDLERS = ("handle_request", "handle_async_request")


@contextmanager
def intercept(link: Link) -> Iterator[None]:
    """For the life of the process, since a client may be made at any time and kept."""
    _make_thread_safe()
    if not link.may_call:
        sys.addaudithook(_Guard(link))
    restore = _httpx_bypass(link)
    with _Cassette.use(path="harness", record_mode=RecordMode.ALL) as cassette:
        cassette.link = link
        restore()
        yield


class _Cassette(Cassette):  # type: ignore[misc]
    """It holds nothing: the recordings, and the rules for matching them, are the harness's."""

    link: Link

    def filter_request(self, request: Any) -> Any:
        return None if _is_direct(self.link, request.host, request.port) else request

    def can_play_response_for(self, request: Any) -> bool:
        if self.filter_request(request) is None:
            return False
        if not hasattr(request, "recorded"):  # vcrpy may ask twice about one request
            request.recorded = self.link.post(WEB_FIND, _request(request))["response"]
        return request.recorded is not None

    def play_response(self, request: Any) -> Any:
        body = request.recorded["body"]
        content = body["string"].encode() if "string" in body else base64.b64decode(body["base64"])
        headers = {"Content-Length": [str(len(content))]} | request.recorded["headers"]
        return request.recorded | {"headers": headers, "body": {"string": content}}

    def find_requests_with_most_matches(self, request: Any) -> list[tuple[Any]]:
        """How the aiohttp patch follows a redirect."""
        return [(request,)]

    def append(self, request: Any, response: Any) -> None:
        if self.filter_request(request) is not None:
            self.link.post(WEB_ADD, {"request": _request(request), "response": _response(response)})

    def _load(self) -> None:
        return None


def _request(request: Any) -> dict[str, object]:
    body = request.body_bytes or b""
    if not isinstance(body, bytes | bytearray):  # aiohttp's patch passes on what it was given
        body = json.dumps(body, default=lambda value: type(value).__name__).encode()
    headers = {
        name.lower(): value.decode("latin-1") if isinstance(value, bytes) else str(value)
        for name, value in request.headers.items()
    }
    text = body.decode(errors="backslashreplace")
    return {"method": request.method, "uri": request.uri, "headers": headers, "body": text}


def _response(response: Any) -> dict[str, object]:
    """Unpacked, so that a secret in it can be found."""
    response = decode_response(response | {"body": {"string": response["body"].get("string", b"")}})
    content, headers = response["body"]["string"], dict(response["headers"])
    for name in [name for name in headers if name.lower() == "content-encoding"]:
        if headers[name] == ["zstd"]:  # which vcrpy doesn't know, and aiohttp has undone
            del headers[name]
            with suppress(zstd.ZstdError):
                content = zstd.decompress(content)
    try:
        body = {"string": content.decode()}
    except UnicodeDecodeError:
        body = {"base64": base64.b64encode(content).decode()}
    return {"status": response["status"], "headers": headers, "body": body}


class _Guard:
    """Stops whatever vcrpy didn't catch, so that a replay never leaves the machine."""

    def __init__(self, link: Link) -> None:
        self._link = link

    def __call__(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in _LOOK_UPS and not _is_local(host := arguments[0]):
            self._refuse(host)
        elif event in _CONNECTIONS and isinstance(address := arguments[1], tuple):
            host, port, *_ = address
            if isinstance(host, str | bytes) and not _is_direct(self._link, host, port):
                self._refuse(host)

    def _refuse(self, host: str | bytes) -> None:
        self._link.post(WEB_REFUSED, {"host": _text(host)})  # which raises


def _is_direct(link: Link, host: str | bytes | None, port: int | None) -> bool:
    """Whether a call goes its own way, unrecorded."""
    if host is None:  # aiohttp's patch leaves out a session's base URL
        return False
    return _is_local(host) and (port == link.port or not link.record_local)


def _is_local(host: str | bytes | None) -> bool:
    name = _text(host or "").lower()
    with suppress(ValueError):
        address = ipaddress.ip_address(name)
        return address.is_loopback or address.is_unspecified
    return name in ("", "localhost", socket.gethostname().lower()) or name.endswith(".localhost")


def _text(host: str | bytes) -> str:
    return host.decode(errors="replace") if isinstance(host, bytes) else host


def _make_thread_safe() -> None:
    """vcrpy lifts all its patches while it makes a connection, and other threads then go live.

    It has to only because `HTTPSConnection` looks up its own name, which the patches replace.
    """
    init = http.client.HTTPSConnection.__init__
    unpatched = FunctionType(
        init.__code__, dict(vars(http.client)), None, init.__defaults__, init.__closure__
    )
    unpatched.__kwdefaults__ = init.__kwdefaults__
    http.client.HTTPSConnection.__init__ = unpatched  # type: ignore[method-assign]
    vcr.patch.force_reset = nullcontext


def _httpx_bypass(link: Link) -> Callable[[], None]:
    """What to call once vcrpy has patched httpx, to give some calls their own transport back.

    A mock or an application in this process is the agent's own code, which must run. And the
    patch reads a reply to its end, which a local MCP server's event stream never reaches.
    """
    originals = [
        (transport, name, getattr(transport, name))
        for library in filter(None, map(sys.modules.get, ("httpx", "httpx2")))
        for sort in ("HTTP", "AsyncHTTP", "Mock", "WSGI", "ASGI")
        for name in _HANDLERS
        if hasattr(transport := getattr(library, f"{sort}Transport"), name)
    ]

    def choose(original: Any, patched: Any) -> Any:
        def handle(transport: Any, request: Any) -> Any:
            direct = _is_direct(link, request.url.host, request.url.port)
            return (original if direct else patched)(transport, request)

        return handle

    def restore() -> None:
        for transport, name, original in originals:
            leaves = "HTTP" in transport.__name__
            setattr(
                transport, name, choose(original, getattr(transport, name)) if leaves else original
            )

    return restore
