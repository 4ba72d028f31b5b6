"""Passing an SDK's request from our loopback address to a recorder."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from urllib.parse import unquote

from harness.backends.cassettes.interaction import Interaction
from harness.backends.errors import Unavailable
from harness.backends.http import JSON, Request, Response, parse
from harness.backends.providers import api_at
from harness.external.loopback import Refused

NO_SUCH_API = "There is no such API. Add the SDK's usual path to its base URL."

SendRecorded = Callable[[Request, Sequence[str]], Interaction]
"""Takes a request, and other bodies whose recording would answer it."""


def forward(request: Request, backend: str, record: SendRecorded) -> tuple[Interaction, Response]:
    """The call as it is recorded, and the response that the SDK expects."""
    if ".." in unquote(request.url).split("/"):
        raise Refused(NO_SUCH_API)
    body = parse(request.body or "{}")
    if not isinstance(body, dict):
        raise Unavailable(f"{backend}: only JSON requests can be recorded. Send JSON.")
    api = api_at(request.url)
    # To an API that streams unless told not to, a whole reply is a stream of one line.
    whole = [json.dumps(body | {"stream": False})] if api and api.streams_unasked else []
    sent = whole[0] if whole and body.get("stream") is not True else request.body
    headers = {**request.headers, "content-type": JSON}
    call = record(replace(request, headers=headers, body=sent), whole)
    if whole and call.response.content_type == JSON and not call.outcome:
        return call, Response(json.dumps(parse(call.response.text)) + "\n")
    return call, call.response
