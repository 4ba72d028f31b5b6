"""Keeping a URL's credentials out of names, messages and cassettes."""

from __future__ import annotations

import re
from functools import lru_cache
from urllib.parse import unquote, unquote_plus, urlsplit

MASK = "REDACTED"
"""What stands for a key in a path."""
_SECRET_NAMES = ("key", "token", "secret", "sig", "auth", "pass", "code", "credential")
_SHORTEST_UNNAMED_SECRET = 20
"""A value this long in a query is taken for a secret whatever its name."""
# Recordings are matched with these masked, so a change here must keep old ones apart.
_KEY_SHAPE = re.compile(
    r"[A-Za-z0-9]{20}"
    r"|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    r"|^(?:sk|pk|rk|gsk|xai|hf|key|tok|token|secret)[-_].{8}"
    r"|(?i:key|token|secret)[=:].{8}"
)
_INTRODUCES_A_KEY = re.compile(r"(?i)(?:api[-_]?)?(?:key|token|secret|auth)s?")
_CHANGE_OF_CLASS = re.compile(r"[a-z](?=[A-Z])|[A-Za-z](?=[0-9])|[0-9](?=[A-Za-z])")
_CHANGES_IN_A_KEY = 6
"""More than in a model's name, such as Meta-Llama-3.1-8B-Instruct."""


@lru_cache(maxsize=256)
def without_login(url: str) -> str:
    """Without user, password or query. It may still hold a key in its path."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/")


@lru_cache(maxsize=256)
def without_secrets(url: str) -> str:
    return without_login(urlsplit(url)._replace(path=masked_path(url)).geturl())


@lru_cache(maxsize=256)
def masked_path(url: str) -> str:
    path = urlsplit(url).path
    keys = _keys_in(path)
    return "/".join(MASK if segment in keys else segment for segment in path.split("/"))


def secrets_in(url: str) -> list[str]:
    """Each as it is written, and as a server would read it."""
    parts = urlsplit(url)
    written = [parts.password or parts.username or "", *_keys_in(parts.path)]
    written += [re.split("[=:]", segment)[-1] for segment in _keys_in(parts.path)]
    for pair in parts.query.split("&"):
        name, _, value = pair.partition("=")
        is_named = any(word in name.lower() for word in _SECRET_NAMES)
        if is_named or len(value) >= _SHORTEST_UNNAMED_SECRET:
            written.append(value)
    return [read(each) for each in written if each for read in (str, unquote, unquote_plus)]


def _keys_in(path: str) -> list[str]:
    segments = path.split("/")
    return [
        segment
        for before, segment in zip(["", *segments], segments, strict=False)
        if segment != MASK and _is_key(unquote(segment), before)
    ]


def _is_key(segment: str, before: str) -> bool:
    if _INTRODUCES_A_KEY.fullmatch(before) and len(segment) >= 8:
        return True
    is_random = len(segment) >= 16 and len(_CHANGE_OF_CLASS.findall(segment)) >= _CHANGES_IN_A_KEY
    return is_random or bool(_KEY_SHAPE.search(segment))
