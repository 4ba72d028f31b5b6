"""What stands between a client and a service: the cassette first, then the network if allowed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from harness.backends.allowance import Allowance
from harness.backends.cassettes.cassette import Cassette, folder_name
from harness.backends.cassettes.interaction import Interaction, Label, request_key, same_reply
from harness.backends.cassettes.misses import explain_miss
from harness.backends.config import BackendConfig
from harness.backends.connection import AgentConnection, Connection
from harness.backends.endpoint import locate
from harness.backends.errors import CassetteMiss, Stopped
from harness.backends.http import Request, Response
from harness.backends.providers.interface import Usage
from harness.backends.service_errors import holds_a_reply
from harness.backends.urls import without_login, without_secrets
from harness.errors import HarnessError


class Record(StrEnum):
    NONE = "none"
    MISSING = "missing"
    ALL = "all"


class Recorder:
    """Replays and records one backend's calls. With no cassettes folder, every call is live."""

    def __init__(
        self,
        config: BackendConfig,
        cassettes: Path | None,
        record: Record = Record.NONE,
        allowance: Allowance | None = None,
        origins: Mapping[str, str] | None = None,
    ) -> None:
        """`origins` has the `Interaction.origin` for each scenario's new recordings."""
        self._origins = origins or {}
        self.config = config
        self.endpoint = locate(config)
        self.allowance = allowance or Allowance()
        self.cassette = None
        if cassettes is None:
            self.connection: Connection = AgentConnection(config, self.endpoint)
        else:
            self.connection = Connection(config, self.endpoint, self.allowance)
            folder = cassette_path(cassettes, config, rename=record is not Record.NONE)
            self.cassette = Cassette(folder, config.ignore_patterns)
        self.used: set[str] = set()
        """The keys of the recordings that this run has replayed or made."""
        self.asked: set[tuple[str, str]] = set()
        """The scenario and the purpose of each of this run's calls."""
        self.missed: list[Interaction] = []
        """The requests that had no recording."""
        self.may_call = cassettes is None or record is not Record.NONE
        self.record = record
        self._at_start = {} if record is not Record.ALL else {e.key: e for e in self.cassette or ()}
        self._replaced: set[str] = set()
        if self.cassette is not None and record is not Record.NONE:
            self.cassette.check_writable()

    def send(self, request: Request, label: Label, also: Sequence[str] = ()) -> Interaction:
        """`also` are other bodies whose recording would answer this request."""
        uri, body = without_secrets(request.url), self.endpoint.redactor.body(request.body)
        first = wanted = _unanswered(request.method, uri, body, replace(label, counter=None))
        if self.cassette is None:
            return self.connection.send(request, wanted)
        self.asked.add((label.scenario, label.purpose))
        if body != request.body:  # what is a key on this machine may be none where it was recorded
            also = [request.body, *also]
        if label.counter is not None:
            # An SDK that gave up waiting and tries again is still making the one call.
            is_retry = request.headers.get("x-stainless-retry-count", "0") != "0"
            nth = label.counter.number(self.cassette.loose_key(first), is_retry=is_retry)
            if nth > 1:
                wanted = _unanswered(first.method, uri, body, replace(first.label, occurrence=nth))
        if found := self._replayable(self.cassette, wanted, also):
            return found
        if self.record is Record.NONE:
            found = self._replayable(self.cassette, first, also)
            if found and found.label.occurrence is None:  # its release gave one reply every time
                return found
            self.missed.append(wanted)
            cause = explain_miss(self.cassette, wanted)
            raise CassetteMiss(
                f'No recording for {self.config.name} on "{label.scenario}" ({label.purpose}): '
                f"{cause}."
            )
        try:
            # Equal requests wait for one call, so that the run scores what a replay will.
            with self.cassette.claim(wanted):
                found = self._replayable(self.cassette, wanted, also)
                return found or self._record_one(self.cassette, request, wanted)
        except HarnessError as error:
            self.connection.halt(" ".join(str(error).split()).rstrip("."))
            raise Stopped(self.connection.stopped) from error

    def cost(self, call: Interaction, usage: Usage) -> float | None:
        """None if it is unknown."""
        return self.connection.prices_at(call.uri).of_call(call, usage)

    def close(self) -> None:
        self.connection.close()
        if self.cassette is not None and self.record is not Record.NONE:
            self.cassette.fold(without=self._replaced - self.used)

    def _replayable(
        self, cassette: Cassette, wanted: Interaction, also: Sequence[str]
    ) -> Interaction | None:
        for found in cassette.matches(wanted, also):
            is_old = self._at_start.get(found.key) == found and found.key not in self.used
            if not is_old and _answers(found):
                self.used.add(found.key)
                return found
        return None

    def _record_one(self, cassette: Cassette, request: Request, wanted: Interaction) -> Interaction:
        origin = self._origins.get(wanted.label.scenario)
        new = self.connection.send(request, replace(wanted, origin=origin))
        olds = list(cassette.matches(wanted))
        if olds and _answers(olds[0]) and same_reply(olds[0].response.text, new.response.text):
            label = replace(olds[0].label, occurrence=new.label.occurrence)
            old = replace(olds[0], label=label, priced=new.priced, origin=origin)
            new = replace(old, latency_s=new.latency_s, concurrency=new.concurrency)
        cassette.add(new)
        self.used.add(new.key)
        self._replaced.update(old.key for old in olds)
        return new


def cassette_path(root: Path, config: BackendConfig, *, rename: bool = False) -> Path:
    """A backend's folder. 0.2 left a key from the URL's path in its name, which `rename` mends."""
    folder, url = root / folder_name(config.name), config.url
    if url is None or folder.exists():
        return folder
    written = url if url.rstrip("/") == without_login(url) else without_login(url)
    old = root / folder_name(config.name.replace(without_secrets(url), written))
    if rename and old.is_dir():
        with suppress(OSError):
            old.rename(folder)
    return old if old.is_dir() else folder


def _unanswered(method: str, uri: str, body: str, label: Label) -> Interaction:
    key = request_key(method, uri, body, label)
    return Interaction(key, method, uri, body, Response(""), label)


def _answers(call: Interaction) -> bool:
    """The first release recorded some of a service's errors as if they were replies."""
    return call.outcome is not None or holds_a_reply(call.uri, call.response)
