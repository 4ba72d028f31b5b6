"""Fields on which compatible services disagree, and which can't change a reply.

A service that refuses one is asked again in the other way. A recording keeps the request as it
was built, so it answers whichever way the service needed.
"""

from __future__ import annotations

import json
import re
from dataclasses import replace

from harness.backends.http import Request, parse
from harness.backends.service_errors import Remedy, ServiceError

_OPTIONAL = ("store", "include")
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_UNKNOWN_FIELD = re.compile(r"not (?:supported|permitted)|unsupported|unrecognized|unknown")


def amend(request: Request, refused: frozenset[str]) -> Request:
    """The request with each refused field left out, or under its other name."""
    if not refused.intersection(request.negotiable):
        return request
    body = json.loads(request.body)
    for name in refused.intersection(request.negotiable, body):
        value = body.pop(name)
        if name in _OTHER_NAME:
            body[_OTHER_NAME[name]] = value
    return replace(request, body=json.dumps(body))


def refused_fields(request: Request, error: ServiceError, *, is_first: bool) -> frozenset[str]:
    """Of the request's negotiable fields, those that the error may be about."""
    body, response = parse(request.body), error.response
    if response is None or response.status not in (400, 422) or not isinstance(body, dict):
        return frozenset()
    sent, said = frozenset(request.negotiable).intersection(body), response.text[:8000].lower()
    named = sent.intersection(re.findall(r"\w+", said))
    if not _UNKNOWN_FIELD.search(said):  # so it is the limit's value that is wrong
        named = named.intersection(_OPTIONAL)
    # A gateway may hide the reason why the service behind it refuses every request.
    if not named and is_first and error.remedy is Remedy.SKIP:
        return sent.intersection(_OPTIONAL)
    return named
