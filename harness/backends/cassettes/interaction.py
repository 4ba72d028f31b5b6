"""One recorded call, and its form in a vcrpy cassette."""

from __future__ import annotations

import hashlib
import json
import re
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from harness.backends.http import EVENT_STREAM, JSON, JSON_LINES, Response, at, parse
from harness.backends.urls import masked_path, without_secrets
from harness.planning.model import Outcome

CASSETTE_VERSION = 1
"""Of our notes under `response.harness`. The file's own `version` is vcrpy's."""
_VOLATILE = ("id", "created", "created_at", "system_fingerprint", "usage")
_LARGEST = 10**9


class Occurrences:
    """Counts how often one caller has sent each request. Threads may share it."""

    def __init__(self) -> None:
        self._sent: Counter[str] = Counter()
        self._lock = threading.Lock()

    def number(self, key: str, *, is_retry: bool) -> int:
        with self._lock:
            self._sent[key] += not (is_retry and self._sent[key])
            return self._sent[key]


@dataclass(frozen=True)
class Label:
    """Whose call this is. Only `repeat` and `occurrence` take part in matching."""

    scenario: str = ""
    purpose: str = "other"
    repeat: int = 1
    occurrence: int | None = 1
    """2 for the second time that a caller sends one request. None in an older recording."""
    counter: Occurrences | None = field(default=None, compare=False, repr=False)
    """With one, a request that is sent again under this label gets a reply of its own."""


@dataclass(frozen=True)
class Priced:
    """What a call cost when it was recorded, by its service's word or by the price list."""

    cost: float | None


@dataclass(frozen=True)
class Interaction:
    key: str
    method: str
    uri: str
    request: str
    response: Response
    label: Label
    latency_s: float | None = None
    concurrency: int | None = None
    outcome: Outcome | None = None
    """Set when the response is an error that this request will always get."""
    priced: Priced | None = None
    origin: str | None = None
    """A digest that stands for the suite whose plain run recorded it, if one did."""

    @property
    def model(self) -> str:
        return str(at(parse(self.request), "model"))

    def to_vcr(self) -> dict[str, Any]:
        response = self.response
        notes = {
            "version": CASSETTE_VERSION,
            "scenario": self.label.scenario,
            "purpose": self.label.purpose,
            "repeat": self.label.repeat,
            **({"occurrence": self.label.occurrence} if self.label.occurrence else {}),
            "latency_s": self.latency_s,
            "concurrency": self.concurrency,
            **({"origin": self.origin} if self.origin else {}),
            **({"outcome": self.outcome.value} if self.outcome else {}),
            **({"list_cost": self.priced.cost} if self.priced else {}),
        }
        return {
            "request": {
                "method": self.method,
                "uri": self.uri,
                "body": self.request,
                "headers": {"content-type": [JSON]},
            },
            "response": {
                "status": {
                    "code": response.status,
                    "message": "OK" if response.status < 300 else "Error",
                },
                "headers": {"content-type": [response.content_type]},
                "body": {"string": response.text},
                "harness": notes,
            },
        }

    @classmethod
    def from_vcr(cls, entry: Any) -> Interaction:
        """Raises LookupError, TypeError, AttributeError or ValueError if it has another shape."""
        request, response = entry["request"], entry["response"]
        notes = response.get("harness", {})
        if notes.get("version", CASSETTE_VERSION) > CASSETTE_VERSION:
            raise ValueError("a newer plan-harness recorded it, so upgrade")
        method, uri, body = request["method"], request["uri"], request["body"] or ""
        reply, status = response["body"]["string"], response["status"]["code"]
        outcome = Outcome(notes["outcome"]) if "outcome" in notes else None
        if status not in range(200, 600 if outcome else 300):
            raise ValueError(f"it holds an error, with status {status!r}")
        label = Label(
            notes.get("scenario", ""),
            notes.get("purpose", "other"),
            notes.get("repeat", 1),
            notes.get("occurrence"),
        )
        latency_s, concurrency = notes.get("latency_s"), notes.get("concurrency")
        origin = notes.get("origin")
        texts = (method, uri, body, reply, label.scenario, label.purpose)
        if not (
            all(isinstance(text, str) for text in texts)
            and isinstance(label.repeat, int)
            and isinstance(label.occurrence, int | None)
            and isinstance(origin, str | None)
            and isinstance(latency_s, int | float | None)
            and isinstance(notes.get("list_cost"), int | float | None)
            and isinstance(concurrency, int | None)
        ):
            raise TypeError("a field has the wrong type")
        if not 0 <= (latency_s or 0) < _LARGEST:
            raise ValueError("a latency is no time")
        if not 0 <= (notes.get("list_cost") or 0) < _LARGEST:
            raise ValueError("a cost is no amount")
        f"{uri}{body}".encode()  # vcrpy could not write a lone surrogate back
        sort = at(response, "headers", "content-type", 0)
        answer = Response(reply, status, str(sort) if sort in (EVENT_STREAM, JSON_LINES) else JSON)
        priced = Priced(notes["list_cost"]) if "list_cost" in notes else None
        key = request_key(method, uri, body, label)
        if masked_path(uri) != urlsplit(uri).path:  # 0.2 kept keys, which the next write drops
            uri = without_secrets(uri)
        return cls(
            key, method, uri, body, answer, label, latency_s, concurrency, outcome, priced, origin
        )


def request_key(
    method: str, uri: str, body: str, label: Label, ignored: Sequence[re.Pattern[str]] = ()
) -> str:
    """The host and any key are left out, so that they may change. So is `store: false`."""
    try:
        fields = json.loads(body)
        if isinstance(fields, dict) and fields.get("store") is False:
            del fields["store"]
        body = json.dumps(masked(fields, ignored), sort_keys=True)
    except (ValueError, RecursionError):
        body = ascii(body)
    text = f"{method.upper()} {masked_path(uri)} {label.repeat} {body}"
    digest = hashlib.sha256(text.encode()).hexdigest()[:24]
    # Sorted by key, a request's replies are in the order in which vcrpy would play them.
    return digest if label.occurrence in (None, 1) else f"{digest}-{label.occurrence:04}"


def masked(value: Any, ignored: Sequence[re.Pattern[str]]) -> Any:
    """JSON with the same mark wherever a pattern matches in one of its texts."""
    if not ignored:
        return value
    if isinstance(value, dict):
        return {name: masked(member, ignored) for name, member in value.items()}
    if isinstance(value, list):
        return [masked(member, ignored) for member in value]
    for pattern in ignored if isinstance(value, str) else ():
        value = pattern.sub("\0", value)
    return value


def same_reply(one: str, other: str) -> bool:
    """Whether two replies differ only in their ids, their clocks and their use of caches."""
    try:
        return _lasting(json.loads(one)) == _lasting(json.loads(other))
    except (ValueError, RecursionError):
        return one == other


def _lasting(reply: object) -> object:
    if not isinstance(reply, dict):
        return reply
    usage = reply.get("usage")
    counts = usage.items() if isinstance(usage, dict) else ()
    return (
        {k: v for k, v in reply.items() if k not in _VOLATILE and not k.endswith("_duration")},
        {k: v for k, v in counts if isinstance(v, int)},
    )
