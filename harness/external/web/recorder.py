"""Replaying and recording the HTTP calls of one case."""

from __future__ import annotations

import json
import re
import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from urllib.parse import urlsplit

from harness.backends import urls
from harness.backends.allowance import CapReached
from harness.backends.cassettes.differences import first_difference
from harness.backends.cassettes.interaction import Interaction, Label, request_key
from harness.backends.errors import CassetteMiss, Unavailable
from harness.backends.http import EVENT_STREAM, JSON, JSON_LINES, Request, Response, at, parse
from harness.backends.providers import api_at
from harness.backends.record import Record, Recorder
from harness.external.client import WEB_ADD, WEB_FIND
from harness.external.web import credentials
from harness.external.web.cassette import (
    WebCall,
    WebCassette,
    WebRequest,
    WebResponse,
    calls_beside,
    cassette_path,
)
from harness.trials.masks import SECRET, Masks

_NOT_LET_IN = (401, 403)
_OF_THE_WIRE = ("content-length", "transfer-encoding", "connection")
_GEMINI = re.compile(r":(?:streamG|g)enerateContent$")


class WebRecorder:
    """Equal requests get their replies in the order in which those were recorded."""

    def __init__(self, recorder: Recorder, label: Label, masks: Masks, secrets: set[str]) -> None:
        """`secrets` are all that the backend has met, since a process outlives a case."""
        assert recorder.cassette is not None
        self.masks = masks
        self._recorder, self._label, self._secrets = recorder, label, secrets
        self._ignored = recorder.cassette.ignored
        self._path = cassette_path(recorder.cassette.folder, label)
        self._lock = threading.Lock()
        self._file = (
            WebCassette() if recorder.record is Record.ALL else WebCassette.load(self._path)
        )
        self._unplayed: dict[str, list[WebCall]] = defaultdict(list)
        for call in self._file.interactions:
            self._unplayed[call.request.key(self._ignored)].append(call)
        for calls in self._unplayed.values() if recorder.may_call else ():
            while calls and _may_pass(calls[-1].response):
                self._file.interactions.remove(calls.pop())
        self._unanswered: dict[str, str] = {}
        self._model_calls: Counter[str] = Counter()
        self._played_a_secret = self._overlapped = False
        masks.add_secrets(sorted(secrets))

    def serve(self, asked: Request) -> tuple[Response, Interaction | None]:
        """Answer a question of `intercept`. With the answer comes the call, if it is a model's."""
        if asked.url == WEB_ADD:
            return Response("{}"), self._add(WebCall.model_validate(parse(asked.body)))
        if asked.url == WEB_FIND:
            found, model_call = self._find(WebRequest.model_validate(parse(asked.body)))
            return Response(json.dumps({"response": found and found.model_dump()})), model_call
        raise Unavailable(
            f"{self._whose()}: a replay can't connect to {at(parse(asked.body), 'host')}, and "
            "only HTTP calls are recorded. Give the backend a stand-in for that service."
        )

    def loss(self) -> Unavailable | None:
        """A live call that got no reply would be a miss in every replay."""
        with self._lock:
            why = next(iter(self._unanswered.values()), None)
        return Unavailable(f"{self._whose()}: {why}.") if why else None

    def settle_order(self, keys: list[str], *, overlapped: bool) -> list[str]:
        """Parallel model calls race, so a replay lists them as the recording did."""
        if sorted(keys) == sorted(self._file.order):
            return self._file.order
        if self._recorder.may_call and (overlapped or self._overlapped or self._file.order):
            self._file.order = keys
            self._file.save(self._path)
        return keys

    def _find(self, request: WebRequest) -> tuple[WebResponse | None, Interaction | None]:
        """With no response, the call is to be made."""
        with self._lock:
            wanted = self._as_stored(request)
            key = wanted.key(self._ignored)
            call = self._unplayed[key].pop(0) if self._unplayed.get(key) else None
            if call is None and self._recorder.may_call:
                self._go_live(wanted, key)
                return None, None
            call = call or self._from_another_case(key)
            if call is None:
                raise CassetteMiss(f"No recording for {self._whose()}: {self._why_not(wanted)}.")
            self._played_a_secret |= SECRET in call.response.model_dump_json()
            return _rewritten(call.response, self.masks.restore), self._model_call(call)

    def _add(self, live: WebCall) -> Interaction | None:
        with self._lock:
            request, status = self._as_stored(live.request), live.response.status.code
            key = request.key(self._ignored)
            if status in _NOT_LET_IN and self._played_a_secret:
                why = "perhaps for a replayed token. Record this scenario with --record all"
                self._unanswered[key] = f"{_name(request)} was refused, {why}"
                return None
            if _asks_a_model(request) and _may_pass(live.response):
                self._unanswered[key] = f"{_name(request)} got HTTP {status}. Record it again"
                return None
            call = WebCall(request=request, response=self._without_secrets(live))
            self._unanswered.pop(key, None)
            self._file.interactions.append(call)
            self._file.save(self._path)
            return self._model_call(call)

    def _whose(self) -> str:
        name, label = self._recorder.config.name, self._label
        return f'{name} on "{label.scenario}" ({label.purpose})' if label.scenario else name

    def _as_stored(self, request: WebRequest) -> WebRequest:
        uri, body, masks = request.uri, request.body, self.masks
        found = credentials.in_request(uri, request.headers, "" if _asks_a_model(request) else body)
        found += [each for each in credentials.in_environment() if each in uri]
        if _asks_a_model(request):  # in a tool's path, what looks like a key may be an id
            found += credentials.distinctive(urls.secrets_in(uri))
        self._secrets.update(found)
        masks.add_secrets(found)
        masks.add_ports(uri)
        uri, body = credentials.bare_uri(masks.hide(uri)), credentials.bare_body(masks.hide(body))
        return WebRequest(method=request.method, uri=uri, body=body)

    def _without_secrets(self, live: WebCall) -> WebResponse:
        response = live.response
        found = [] if _asks_a_model(live.request) else credentials.in_body(response.text)
        headers = {}
        for name, values in response.headers.items():
            found += [each for value in values for each in credentials.in_header(name, value)]
            if name.lower() not in _OF_THE_WIRE:
                headers[name] = values
        self._secrets.update(found)
        self.masks.add_secrets(found, restore=True)
        return _rewritten(response.model_copy(update={"headers": headers}), self.masks.hide)

    def _go_live(self, wanted: WebRequest, key: str) -> None:
        allowance = self._recorder.allowance
        if _asks_a_model(wanted) and allowance.max_cost is not None:
            raise Unavailable(
                f"{self._whose()}: --max-cost can't limit {_name(wanted)}. Use --max-calls, or "
                "name the model in `calls` and leave the client's address to the harness."
            )
        try:
            allowance.start(None)
        except CapReached as cap:
            raise Unavailable(f"{self._whose()}: {cap}. Go on with --record missing.") from None
        allowance.finish(None, None if _asks_a_model(wanted) else 0)
        self._overlapped |= _asks_a_model(wanted) and bool(self._unanswered)
        self._unanswered[key] = f"{_name(wanted)} got no reply. Check that the service is up"

    def _from_another_case(self, key: str) -> WebCall | None:
        """A process fetches a token or a word list once, in whichever case first needs it."""
        if key in self._unplayed:
            return None
        for call in calls_beside(self._path):
            is_shared = call.request.method == "GET" or SECRET in call.response.text
            if is_shared and call.request.key(self._ignored) == key:
                return call
        return None

    def _why_not(self, wanted: WebRequest) -> str:
        if wanted.key(self._ignored) in self._unplayed:
            return f"{_name(wanted)} is sent more often than it was recorded"
        unplayed = [call.request for calls in self._unplayed.values() for call in calls]
        if not (alike := [each for each in unplayed if _name(each) == _name(wanted)]):
            return f"{_name(wanted)} was never recorded"
        old, new = (_comparable(each) for each in (alike[0], wanted))
        return f"in {_name(wanted)}, {first_difference(old, new, self._ignored)}"

    def _model_call(self, call: WebCall) -> Interaction | None:
        request, reply = call.request, call.response
        if not _asks_a_model(request) or reply.status.code >= 300:
            return None
        self.masks.keep(request.body + reply.text)
        is_stream = parse(reply.text) is None
        sort = JSON if not is_stream else JSON_LINES if reply.text[:1] == "{" else EVENT_STREAM
        key = request_key(request.method, request.uri, request.body, self._label)
        self._model_calls[key] += 1
        key += f"/{self._model_calls[key]}"
        response = Response(reply.text, reply.status.code, sort)
        return Interaction(key, request.method, request.uri, request.body, response, self._label)


def _asks_a_model(request: WebRequest) -> bool:
    if api_at(request.uri):
        return isinstance(at(parse(request.body), "model"), str)
    return _GEMINI.search(urlsplit(request.uri).path) is not None


def _may_pass(response: WebResponse) -> bool:
    """Whether it is an error that the next recording may not get."""
    return response.status.code in (*_NOT_LET_IN, 408, 429) or response.status.code >= 500


def _name(request: WebRequest) -> str:
    return f"{request.method} {request.uri.partition('?')[0]}"


def _comparable(request: WebRequest) -> dict[str, object]:
    body = parse(request.body) or request.body
    fields = body if isinstance(body, dict) else {"the body": body}
    return {"the query": urlsplit(request.uri).query, **fields}


def _rewritten(response: WebResponse, rewrite: Callable[[str], str]) -> WebResponse:
    headers = {name: list(map(rewrite, values)) for name, values in response.headers.items()}
    body = {"string": rewrite(response.text)} if "string" in response.body else response.body
    return WebResponse(status=response.status, headers=headers, body=body)
