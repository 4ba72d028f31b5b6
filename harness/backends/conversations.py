"""What an agent did, read from its recorded calls to a model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.backends.http import JSON, Response, at, items, parse
from harness.backends.providers import SDKS, api_at
from harness.logs.events import PairedEvent, with_results
from harness.logs.formats.messages import events_in
from harness.logs.formats.model_calls import REPLY, REQUEST, ModelCalls
from harness.logs.records import Record


def conversation_events(calls: Iterable[tuple[str, str, Response]]) -> Iterator[PairedEvent]:
    """From each call's URL, request body and response, in the order that they were made.

    A `Start` opens each conversation. Each message comes once, and a tool call has the result
    that a later request showed to the model.
    """
    reader = ModelCalls(Path())
    for call in calls:
        reader.events(call_record(*call))
    return with_results(reader.finish())


def call_record(url: str, request: str, response: Response) -> Record:
    """A call as a record of a log. A stream is put together, and an error gives no reply."""
    return {REQUEST: parse(request), REPLY: _reply(url, response) if response.status < 300 else {}}


def _reply(url: str, response: Response) -> object:
    if api := api_at(url):
        return _as_message(api.body(response))
    whole = parse(response.text) if response.content_type == JSON else response.events()
    if not isinstance(whole, list):
        return whole
    if parts := [p for each in whole for p in items(each, "candidates", 0, "content", "parts")]:
        words = "".join(str(at(part, "text") or "") for part in parts if not at(part, "thought"))
        return {
            "role": "model",
            "parts": [{"text": words}, *(p for p in parts if not at(p, "text"))],
        }
    # A cloud or a gateway may serve a known API at a path of its own.
    bodies = (_as_message(api.join(whole)) for sdk in SDKS.values() for api in sdk.apis.values())
    return next(filter(events_in, bodies), {})


def _as_message(body: object) -> object:
    """With its role, which a stream that has been put together lacks."""
    if at(body, "object") == "response" or not isinstance(body, dict):
        return body
    message = at(body, "choices", 0, "message") or at(body, "message") or body
    words = at(body, "choices", 0, "text") or at(body, "response")  # from an API with no chat
    return {"content": words, **message, "role": "assistant"} if isinstance(message, dict) else {}
