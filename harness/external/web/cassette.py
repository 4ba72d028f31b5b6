"""The file of one case's HTTP calls. It is a vcrpy cassette, with binary bodies in base64."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from pydantic import Field

from harness._util.writing import write_atomically
from harness.backends.cassettes.cassette import folder_name
from harness.backends.cassettes.interaction import Label, masked
from harness.backends.http import parse
from harness.results import Part, read_json, validate
from harness.trials.masks import SECRET

_NUMBERED_SECRET = re.compile(rf"{SECRET}-\d+")
_BOUNDARY = re.compile(r"--([\w'()+,./:=?-]{16,70})\r\n")


class WebRequest(Part):
    method: str
    uri: str
    body: str = ""
    headers: dict[str, str] = Field(default_factory=dict)

    def key(self, ignored: Sequence[re.Pattern[str]]) -> str:
        """Headers, the order of parameters and keys, and a multipart boundary don't count."""
        url, body = urlsplit(self.uri), self.body
        if boundary := _BOUNDARY.match(body):
            body = body.replace(boundary[1], "")
        query = sorted(f"{name}={value}" for name, value in parse_qsl(url.query, True))
        address = f"{url.scheme}://{url.netloc.lower()}{url.path or '/'}"
        parts = masked([self.method.upper(), address, query, parse(body) or body], ignored)
        return _NUMBERED_SECRET.sub(SECRET, json.dumps(parts, sort_keys=True))


class HttpStatus(Part):
    code: int
    message: str | None = None


class WebResponse(Part):
    status: HttpStatus
    headers: dict[str, list[str]]
    body: dict[str, str]
    """Its `string`, or its `base64`."""

    @property
    def text(self) -> str:
        return self.body.get("string", "")


class WebCall(Part):
    request: WebRequest
    response: WebResponse


class WebCassette(Part):
    version: int = 1
    interactions: list[WebCall] = Field(default_factory=list)
    order: list[str] = Field(default_factory=list)
    """If the case's model calls overlapped, their keys in the order in which they ended."""

    @classmethod
    def load(cls, path: Path) -> WebCassette:
        if not path.exists():
            return cls()
        cure = "Restore it from version control, or delete it and record again."
        return validate(cls, read_json(path), f"{path}: not a cassette", cure)

    def save(self, path: Path) -> None:
        write_atomically(path, json.dumps(self.model_dump(), indent=4) + "\n")


def cassette_path(folder: Path, label: Label) -> Path:
    """`folder` is the backend's. A file for each case lets shards record without a lock."""
    return folder / "http" / f"{folder_name(label.scenario)}.{label.purpose}.{label.repeat}.json"


def calls_beside(path: Path) -> Iterator[WebCall]:
    for other in sorted(path.parent.glob("[!.]*.json")):
        if other != path:
            yield from WebCassette.load(other).interactions
