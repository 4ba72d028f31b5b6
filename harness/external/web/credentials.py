"""Finding the credentials in an HTTP call and in the environment."""

from __future__ import annotations

import base64
import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from harness.backends.http import parse
from harness.scrub import holds_secret, secrets_in
from harness.scrub.names import Sensitivity, looks_random, sensitivity
from harness.trials.masks import SECRET

_SHORTEST = 8
_LONGER_THAN_A_WORD = 16
_IN_A_QUERY = re.compile(r"(?:.*[_-])?(?:key|appid|sig|signature)", re.IGNORECASE)
"""Names that say little in JSON, and that web services use for a key in a URL."""
_TOKEN = re.compile(r"[\w+/.~=-]{24,}")
_FORM = re.compile(r"[\w.%\[\]-]+=[^&\s]*(?:&[\w.%\[\]-]+=[^&\s]*)*")


def in_environment() -> list[str]:
    """The values of variables that are named as secrets. A webhook's whole address is one."""
    values = [
        value.strip()
        for name, value in os.environ.items()
        if holds_secret(name, value) or ("HOOK" in name.upper() and value.startswith("http"))
    ]
    return [value for value in values if len(value) >= _SHORTEST and not os.path.isabs(value)]  # noqa: PTH117


def in_request(uri: str, headers: Mapping[str, str], body: str) -> list[str]:
    url = urlsplit(uri)
    found = [unquote(url.password or url.username or ""), *secrets_in(uri)]
    for name, value in parse_qsl(url.query):
        if _is_credential_parameter(name) or (name == "code" and _is_token(value)):
            found.append(value)
    for name, value in headers.items():
        found += in_header(name, value)
    return distinctive(found) + in_body(body)


def in_header(name: str, value: str) -> list[str]:
    if name.lower() in ("cookie", "set-cookie"):
        cookies = value.split(";")[: 1 if name.lower() == "set-cookie" else None]
        return distinctive(each.partition("=")[2].strip('" ') for each in cookies)
    if not is_credential_header(name):
        return []
    scheme, _, token = value.strip().rpartition(" ")
    found = [token]
    if scheme.lower() == "basic":
        with suppress(ValueError):
            found += base64.b64decode(token).decode().split(":", 1)
    return distinctive(found)


def in_body(body: str) -> list[str]:
    fields = dict(parse_qsl(body)) if _FORM.fullmatch(body) else parse(body)
    return distinctive(sorted(secrets_in(body if fields is None else fields)))


def distinctive(values: Iterable[str]) -> list[str]:
    """Those that can be replaced wherever they occur, since no ordinary text holds them."""
    return [
        value
        for value in values
        if not value.startswith(SECRET)
        and (len(value) >= _LONGER_THAN_A_WORD or (len(value) >= _SHORTEST and looks_random(value)))
    ]


def is_credential_header(name: str) -> bool:
    return bool(sensitivity(name)) or name.lower().endswith("-key")


def bare_uri(uri: str) -> str:
    """Without the parts that carry credentials, so that CI may send others, or none."""
    url = urlsplit(uri)
    return url._replace(netloc=url.netloc.rpartition("@")[2], query=_bare_form(url.query)).geturl()


def bare_body(body: str) -> str:
    if _FORM.fullmatch(body):
        return _bare_form(body)
    if isinstance(document := parse(body), dict | list):
        bare = _bare_json(document)
        return body if bare == document else json.dumps(bare)
    return body


def _bare_form(form: str) -> str:
    pairs = parse_qsl(form, keep_blank_values=True)
    return urlencode([pair for pair in pairs if not _is_credential_parameter(pair[0])], safe=":/")


def _bare_json(value: Any) -> Any:
    if isinstance(value, list):
        return [_bare_json(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _bare_json(member)
        for name, member in value.items()
        if not (isinstance(member, str | None) and sensitivity(name) is Sensitivity.SURE)
    }


def _is_token(code: str) -> bool:
    """A `code` is a key to Azure Functions and OAuth, and elsewhere a product's or a country's."""
    return _TOKEN.fullmatch(code) is not None and looks_random(code)


def _is_credential_parameter(name: str) -> bool:
    return bool(sensitivity(name) or _IN_A_QUERY.fullmatch(name))
