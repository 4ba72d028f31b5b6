"""Reading a service's error: wait and retry, this prompt's outcome, or stop the backend.

Gateways change statuses and servers choose them freely, so an error's words come first.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from harness.backends.http import JSON, Request, Response, at, items, parse
from harness.backends.providers import api_at
from harness.backends.waits import asked_wait
from harness.planning.model import Outcome

_PASSING_STATUSES = (408, 409, 425, 429, 498)
# Each is a pattern for an error's message and codes, in lower case and with spaces for _ and -.
_NO_CREDIT = (
    r"insufficient (?:quota|credits|balance|funds)|credit balance|billing (?:error|hard|not)"
    r"|spend(?:ing)? limit|specified (?:workspace )?api usage limit|enable billing"
)
_NO_QUOTA = r"perday|limit: 0\b"
"""Gemini's. It names a wait of seconds even when the quota is the day's, or is nothing."""
_DAILY = r"per day|daily|weekly|monthly"
_NEVER_FITS_THE_RATE = r"request too large for.{0,200}per min"
_RATE_LIMIT = r"rate ?limit|too many requests|resource exhausted|throttl"
_PASSING = (
    rf"{_RATE_LIMIT}|overloaded|at capacity|timed out"
    r"|(?:temporarily|service|currently) unavailable|(?:again|retry) later|loading model"
    r"|model is (?:still |currently )?loading|server (?:is )?busy"
    r"|(?:moderation|filter)(?: service| system)? (?:error|is down|(?:is )?unavailable)"
)
_BARRED = r"(?:account|key|organi[sz]ation) (?:\w+ ){0,3}(?:flagged|suspended|deactivated|disabled)"
_CANNOT_LOAD = r"requires more (?:system|gpu) memory|unable to load model|error loading model"
_TOO_LONG = (
    r"context ?(?:length|window|size|limit)|(?:prompt|input|request)(?: is)? too l(?:ong|arge)"
    r"|exceeds? (?:the )?(?:maximum number of|configured limit|context)|token limit exceeded"
    r"|maximum (?:prompt|model) length|max model len|tokens \+ `max new tokens`|reduce the length"
)
_OUTCOMES = {
    Outcome.FILTERED: (
        r"content ?(?:filter|policy|management|moderation|violates)|moderation|flagged|guardrail"
        r"|responsibleai|usage (?:polic|guidelines)|prohibited content|(?:cyber|bio) policy"
        r"|safety (?:system|filter|reason|setting|check)|block.{0,30}safety|inappropriate content"
    ),
    Outcome.CUT_OFF: r"output limit was reached|higher max|max tokens exceeded|token repeat limit",
    Outcome.SCHEMA_FAILED: (
        r"json validate failed|failed to (?:generate|validate) json|tool use failed"
        r"|error parsing tool call"
    ),
    Outcome.CONTEXT_FULL: _TOO_LONG,
}
_BAD_KEY = r"api key|authentication|unauthori[sz]ed|unauthenticated|permission (?:denied|error)"
_NO_REGION = r"(?:location|territory|region)(?: is)? not supported|unsupported country"
_RESPONSES_ONLY = r"v1/responses|responses (?:api|endpoint)|not a chat model"
_NO_MODEL = (
    r"(?:invalid|unknown|not a valid) model|deploymentnotfound"
    r"|model.{0,100}(?:not found|not exist|decommissioned)"
)
_COUNTS_THE_REPLY = r"completion|output|max (?:new )?tokens"
_CONTEXT_SIZE = r"(?:context (?:length|size|window)|max model len|<=|\d >)\D{0,25}(\d{3,9})"
_LEAST_ROOM = 2048
"""A context that `max_tokens` leaves less of than this has no room for most of our prompts."""

# A request's parameter, and the change to the configuration that stops us sending it.
_SETTINGS = {
    "temperature": 'Set temperature = "default"',
    "top_p": "Remove top_p",
    "seed": "Remove seed",
    "response_format": "Set structured_output = false",
    "json_schema": "Set structured_output = false",
    "output_config": "Set structured_output = false",
    "format": "Set structured_output = false",
    "think": "Remove think",
    "thinking": "Remove think",
    "num_ctx": "Lower context_tokens",
    "num_predict": "Lower max_tokens",
    "max_output_tokens": "Change max_tokens",
}
_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens")
_OUR_FIELDS = ("model", "messages", "input", "text", "system", "stream", "tools", "options")
_ERROR_FIELDS = ("message", "msg", "detail", "code", "type", "status", "error_type", "raw")


class Remedy(Enum):
    RETRY = auto()
    WAIT = auto()
    """As RETRY, but the service wants fewer calls, so all of them wait."""
    SKIP = auto()
    """The service works, but will never answer this request."""
    GIVE_UP = auto()
    """As SKIP, but the service may be at fault."""
    STOP = auto()


@dataclass(frozen=True)
class ServiceError:
    remedy: Remedy
    message: str
    wait_s: float | None = None
    response: Response | None = None
    may_be_billed: bool = False
    """The model may have begun to write."""
    timed_out: bool = False


def holds_a_reply(url: str, response: Response) -> bool:
    """Whether it is a finished reply, in the terms of the API at `url`."""
    if api := api_at(url):
        body = api.body(response)
        return not api.error(body) and api.is_finished(body)
    if response.content_type != JSON:
        return bool(events := response.events()) and not any(at(each, "error") for each in events)
    body = parse(response.text)
    return isinstance(body, dict) and not body.get("error") and bool(body.keys() - _ERROR_FIELDS)


def read_error(
    request: Request, response: Response, headers: Mapping[str, str], key_env: str | None
) -> ServiceError | Outcome:
    """For a response that holds no reply. An `Outcome` is what this prompt will always get."""
    api = api_at(request.url)
    body = api.body(response) if api else parse(response.text)
    body = at(body, 0) or body  # Gemini sends a list
    error = (api.error(body) if api else at(body, "error")) or body
    status, text, message = response.status, response.text, _message(error)
    said = f"HTTP {status} ({_brief(message or response.text)})"
    if status < 300:
        if not isinstance(body, dict):
            cause = f"the reply is not JSON ({_brief(response.text)}). Check the backend's url"
            return ServiceError(Remedy.GIVE_UP, cause)
        said = said if message else f"the reply is not a finished one ({_brief(response.text)})"
        status = _inner_status(error) or 500
        text = json.dumps(error) if message else ""  # a model's own words are no error's
    words = " ".join([message, *_codes(error)]) if body else text
    words = re.sub("[_-]", " ", words[:8000].lower())
    wait_s = asked_wait(headers, text)

    def says(pattern: str) -> bool:
        return bool(re.search(pattern, words))

    def stop(why: str, cure: str) -> ServiceError:
        return ServiceError(Remedy.STOP, f"{why}: {said}. {cure}")

    if says(_NO_CREDIT) or (status == 402 and wait_s is None):
        return stop("the account has no credit", "Top it up, or raise its limit")
    if status == 429 and (says(_NO_QUOTA) or (says(_DAILY) and wait_s is None)):
        return stop("the account's quota is used up", "Go on later with --record missing")
    if says(_NEVER_FITS_THE_RATE):
        cure = "Lower max_tokens or context_tokens"
        return ServiceError(Remedy.SKIP, f"the request is over the account's rate: {said}. {cure}")
    if status in (*_PASSING_STATUSES, 402) or (says(_PASSING) and status != 401):
        is_limit = status == 429 or says(_RATE_LIMIT)
        return ServiceError(Remedy.WAIT if is_limit else Remedy.RETRY, said, wait_s)
    if status == 407:
        return stop("the proxy refused the call", "Check the proxy variables")
    if 300 <= status < 400:
        return stop("the service redirects", "Set url to its new address")
    if says(_CANNOT_LOAD):
        return stop("the server can't load the model", "Lower context_tokens, or use a smaller one")
    if says(_TOO_LONG) and says(_COUNTS_THE_REPLY) and (room := _room_cure(words, request.body)):
        return stop("the server's context can't hold max_tokens beside a prompt", room)
    if body and status not in (401, 404) and not says(_BARRED):
        for outcome, pattern in _OUTCOMES.items():
            if says(pattern):
                return outcome
    if status == 413:
        return Outcome.CONTEXT_FULL
    if says(_RESPONSES_ONLY) and request.url.endswith("/chat/completions"):
        return stop("the model needs the Responses API", 'Set api = "responses" for this backend')
    if says(_NO_REGION):
        return stop("the service isn't offered here", "Use another")
    # A gateway's 5xx may tell of its own keys and models, and pass.
    if response.status < 500 and (status in (401, 403) or says(f"{_BAD_KEY}|{_BARRED}")):
        cure = f"Check {key_env}" if key_env else "Name the key's variable with key_env"
        return stop("the service refused the key", cure)
    if response.status < 500 and (status in (404, 405, 410) or says(_NO_MODEL)):
        return stop("no such model or address", "Check model and url")
    if status >= 500:
        return ServiceError(Remedy.RETRY, said, wait_s)
    named = f"{message[:4000] or response.text[:4000]} {at(error, 'param')}".lower()
    if change := _setting_cure(set(re.findall(r"\w+", named)), request.body):
        return stop("the service refused a parameter", f"{change} for this backend")
    return ServiceError(Remedy.SKIP, f"the service refused the request: {said}")


def reply_limit(request: object) -> int | None:
    """The most tokens that a request allows its reply."""
    limits = [at(request, name) for name in (*_LIMIT_FIELDS, "max_output_tokens")]
    limits.append(at(request, "options", "num_predict"))
    return next((limit for limit in limits if isinstance(limit, int) and limit > 0), None)


def _room_cure(words: str, request: str) -> str | None:
    """None if it is this prompt that is too long, and not the room kept for the reply."""
    limit, found = reply_limit(parse(request)), re.search(_CONTEXT_SIZE, words)
    if not found:
        return "Lower max_tokens for this backend" if "max tokens" in words else None
    context = int(found[1])
    if limit is None or context - limit >= min(_LEAST_ROOM, limit):
        return None
    return f"Set max_tokens = {context // 4} and context_tokens = {context} for this backend"


def _setting_cure(words: set[str], request: str) -> str | None:
    for sent, other in (_LIMIT_FIELDS, _LIMIT_FIELDS[::-1]):
        if sent in words and f'"{sent}":' in request:
            if "budget_tokens" in words:
                return "Raise max_tokens above the thinking budget"
            if other in words and not words & {"large", "maximum"}:
                return f'Set max_tokens_field = "{other}"'
            return f'Lower max_tokens, or set max_tokens_field = "{other}",'
    if "effort" in words and '"effort":' in request:
        return "Change or remove effort in extra_body"
    for parameter, cure in _SETTINGS.items():
        if parameter in words and f'"{parameter.removesuffix("ing")}":' in request:
            return cure
    sent_fields = fields if isinstance(fields := parse(request), dict) else {}
    extra = sorted(words.intersection(sent_fields).difference(_OUR_FIELDS))
    return f"Remove {extra[0]} from extra_body" if extra else None


def _message(error: object) -> str:
    """The error's own words, without any copy of the request that comes with it."""
    if not isinstance(error, dict):
        return error if isinstance(error, str) else ""
    texts = [at(error, name) for name in ("message", "msg", "detail")]
    texts += [at(error, "detail", "message"), at(error, "metadata", "raw")]
    texts += [f"{at(each, 'loc')}: {at(each, 'msg')}" for each in items(error, "detail")]
    return " ".join(text for text in texts if isinstance(text, str))


def _codes(error: object) -> list[str]:
    holders = [error, at(error, "innererror"), at(error, "metadata"), *items(error, "details")]
    holders += [each for holder in holders for each in items(holder, "violations")]
    names = ("code", "type", "status", "error_type", "reason", "quotaId")
    codes = [at(holder, name) for holder in holders for name in names]
    codes.append("flagged" if at(error, "metadata", "flagged_input") else None)
    return [code for code in codes if isinstance(code, str)]


def _inner_status(error: object) -> int | None:
    codes = (str(at(error, name)) for name in ("code", "status", "status_code", "statusCode"))
    return next((int(code) for code in codes if re.fullmatch("[45][0-9][0-9]", code)), None)


def _brief(text: str) -> str:
    return " ".join(text[:300].split()) or "no text"
