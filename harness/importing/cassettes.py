"""The model calls in a cassette that vcrpy or pytest-recording wrote, in YAML or JSON."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import yaml

from harness._util.reading import open_text, read_text
from harness.errors import HarnessError
from harness.logs.records import Record

_HEAD_CHARS = 8192
_OPENING = re.compile(
    r"""^["']?interactions["']?:\s*(?:#.*\s*)*(?:-\s+["']?(?:request|response)\b|\[\])"""
    r'|\A\s*\{[^\[]*"interactions":\s*\[\s*(?:\{\s*"(?:request|response)"|\])',
    re.MULTILINE,
)
_BAD_SHAPE = (LookupError, TypeError, AttributeError, ValueError, RecursionError)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """In place of vcrpy's loader, which in older releases runs what a `!!python` tag names."""


def _untagged(loader: Any, tag: str, node: yaml.Node) -> object:
    if isinstance(node, yaml.SequenceNode):
        return loader.construct_sequence(node, deep=True)
    return node.value if isinstance(node, yaml.ScalarNode) else None


_Loader.add_multi_constructor("tag:yaml.org,2002:python/", _untagged)


def is_cassette(path: Path) -> bool:
    if not path.is_file():  # a look at a pipe would use it up
        return False
    try:
        with path.open("rb") as file, open_text(file) as text:
            text.reconfigure(errors="replace")
            return _OPENING.search(text.read(_HEAD_CHARS)) is not None
    except OSError:
        return False  # whoever reads it as a log will say why it can't be


def cassette_records(path: Path) -> Iterator[Record]:
    """A record for each call. Headers and addresses, which may hold keys, are left behind."""
    from vcr.serialize import deserialize

    from harness.backends.conversations import call_record
    from harness.backends.http import EVENT_STREAM, JSON, JSON_LINES, Response, parse

    try:
        requests, responses, *_ = deserialize(read_text(path), SimpleNamespace(deserialize=_load))
        if any("harness" in response for response in responses):
            raise HarnessError(
                f"{path}: plan-harness recorded this cassette from scenarios that you have.\n"
                "Import your agent's own cassettes or logs."
            )
        for request, response in zip(requests, responses, strict=True):
            text = _text(_unpacked(response))
            is_events = re.match(r"\s*(?:data|event|id|retry)?:", text)
            layout = EVENT_STREAM if is_events else JSON_LINES if parse(text) is None else JSON
            answer = Response(text, int(response["status"]["code"]), layout)
            yield call_record(request.uri, _text(request.body), answer)
    except (yaml.YAMLError, *_BAD_SHAPE) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else getattr(error, "lineno", 0)
        cause = "it is cut short or damaged" if line else "it has another shape than vcrpy writes"
        raise HarnessError(
            f"{path}{f':{line}' if line else ''}: the cassette can't be read, as {cause}.\n"
            "Restore it from version control, or record it again."
        ) from error


def _load(text: str) -> Any:
    """The cassette, with the other spellings of a body turned into the one that vcrpy now has."""
    document = json.loads(text) if text.lstrip()[:1] == "{" else yaml.load(text, _Loader)
    for call in document["interactions"]:
        request, response = call["request"], call["response"]
        if "parsed_body" in request:  # from pydantic-ai's serializer
            request["body"] = json.dumps(request.pop("parsed_body"), default=str)
        call["request"] = {key: request[key] for key in ("method", "uri")} | {
            "body": request.get("body", ""),
            "headers": {},
        }
        if "parsed_body" in response:
            response["body"] = {"string": json.dumps(response["parsed_body"], default=str)}
        if "status_code" in response:  # from httpx, before vcrpy 6
            response["status"] = {"code": response["status_code"]}
        response.setdefault("body", {"string": response.get("content", "")})
    return document


def _unpacked(response: Any) -> object:
    from vcr.filters import decode_response

    try:
        return decode_response(response)["body"]["string"]
    except zlib.error:  # some clients unpack the body and leave its header
        return response["body"]["string"]


def _text(body: object) -> str:
    if isinstance(body, list):  # a body that was sent in chunks
        return "".join(map(_text, body))
    return body.decode(errors="replace") if isinstance(body, bytes) else str(body or "")
