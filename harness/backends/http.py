"""A request and a response as plain values, and the transport that hands them to an SDK."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

JSON = "application/json"
EVENT_STREAM = "text/event-stream"
JSON_LINES = "application/x-ndjson"


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    headers: Mapping[str, str]
    body: str
    negotiable: tuple[str, ...] = ()
    """The body's fields that may be left out or renamed if the service refuses them."""


@dataclass(frozen=True)
class Response:
    text: str
    status: int = 200
    content_type: str = JSON

    def events(self) -> list[object]:
        """The JSON values of a stream. A last one that was cut short is left out."""
        if self.content_type == JSON_LINES:
            texts = self.text.split("\n")
        else:
            blocks = re.sub(r"\r\n?", "\n", self.text).split("\n\n")
            texts = ["\n".join(re.findall(r"^data:(.*)", each, re.MULTILINE)) for each in blocks]
        values = [text.strip() if text.strip() == "[DONE]" else parse(text) for text in texts]
        return [value for value in values if value is not None]


Send = Callable[[Request], Response]


def parse(text: str) -> object:
    """None if it isn't JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def at(value: object, *path: str | int) -> object:
    """What lies at `path` in JSON or in an SDK's object. Any part may be absent or odd."""
    for step in path:
        if isinstance(step, int):
            value = value[step] if isinstance(value, list) and value[step:] else None
        elif isinstance(value, dict):
            value = value.get(step)
        else:
            value = getattr(value, step, None) if hasattr(value, "model_fields_set") else None
    return value


def items(value: object, *path: str | int) -> list[object]:
    found = at(value, *path)
    return found if isinstance(found, list) else []


def make_transport(library: ModuleType, send: Send) -> Any:
    """For one SDK client, in place of vcrpy's global patches. `library` is httpx or httpx2."""

    def handle(request: Any) -> Any:
        body = request.content.decode("utf-8", errors="replace")
        response = send(Request(request.method, str(request.url), request.headers, body))
        return library.Response(
            response.status,
            headers={"content-type": response.content_type},
            content=response.text.encode("utf-8", errors="replace"),
        )

    return library.MockTransport(handle)
