"""What a provider's module supplies: a `Provider`, and an `Api` for each format of its own."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from harness.backends.conversation import ChatMessage, Tool, ToolRequest
from harness.backends.http import JSON, Response, Send, at, items, make_transport, parse
from harness.planning.model import Outcome

PLACEHOLDER_KEY = "set-when-sent"
"""What an SDK is given. `Connection` adds the real key, and does the retrying."""
_MOST_TOKENS = 10**9

Think = bool | Literal["low", "medium", "high"]


@dataclass(frozen=True, kw_only=True)
class ModelRequest:
    """All that goes into one call. Each API sends the settings that it has a place for."""

    model: str
    messages: Sequence[Mapping[str, Any]]
    """From `Prompt.messages` or `Api.turns`."""
    purpose: str
    schema: Mapping[str, object] | None
    tools: Sequence[Tool]
    max_tokens: int
    max_tokens_field: str
    sampling: Mapping[str, float]
    context_tokens: int | None
    think: Think | None
    extra_body: Mapping[str, Any]


SdkCall = Callable[[ModelRequest], object]
"""Puts a request through an SDK, and gives what the SDK made of the response."""


class Usage(NamedTuple):
    """A call's tokens. `input` includes those read from the service's cache and written to it."""

    input: int | None = None
    output: int | None = None
    cache_read: int | None = None
    cache_write: int | None = None


class Api(ABC):
    """One format of requests and replies. A `body` is a reply, as JSON or as the SDK's object."""

    paths: tuple[str, ...]
    """How the paths of its requests end."""
    streams_unasked = False

    @abstractmethod
    def open(self, url: str, send: Send) -> SdkCall:
        """Import the SDK, and make a client whose requests go to `send`."""

    @abstractmethod
    def read(self, body: object) -> tuple[str, Outcome]: ...

    @abstractmethod
    def reasoning(self, body: object) -> str:
        """The text that the service set apart as the model's thinking."""

    @abstractmethod
    def tool_requests(self, body: object) -> list[ToolRequest]: ...

    @abstractmethod
    def turns(self, messages: Sequence[ChatMessage]) -> list[dict[str, Any]]:
        """A conversation in this API's form."""

    @abstractmethod
    def usage(self, body: object) -> Usage: ...

    @abstractmethod
    def is_finished(self, body: object) -> bool:
        """Whether the model came to an end of its own, or to a limit or a filter."""

    @abstractmethod
    def join(self, events: Sequence[object]) -> object:
        """The body that a stream adds up to, as far as the other methods read it."""

    @abstractmethod
    def message(self, body: object) -> object:
        """The assistant's turn, as the service wrote it."""

    def error(self, body: object) -> object:
        """The error that a body carries, if any."""
        return at(body, "error")

    def body(self, response: Response) -> object:
        if response.content_type == JSON:
            return parse(response.text)
        events = response.events()
        errors = (each for each in events if self.error(each) or at(each, "type") == "error")
        return next(errors, None) or self.join(events)


@dataclass(frozen=True, kw_only=True)
class Provider:
    """A service that has a name."""

    name: str
    sdk: str
    apis: Mapping[str, Api]
    """By the value of a backend's `api`. The first is the default."""
    url: str
    key_env: str
    key_header: tuple[str, str] = ("authorization", "Bearer ")
    """The header's name, and what comes before the key."""
    url_env: str | None = None
    """The variable by which the SDK's users move its address."""
    read_address: Callable[[str], str] = str
    """Makes a URL of that variable's value."""
    price_list: str | None = None
    """Its id in genai-prices."""
    local: bool = False
    cloud_url: str | None = None
    """The hosted service of a provider that is otherwise local."""
    settings: tuple[str, ...] = ()
    """The backend keys that no other provider takes."""
    also_serves: Mapping[str, str] = field(default_factory=dict)
    """The other SDKs that it answers, each with the path that follows its address."""
    planner_variables: tuple[str, ...] = ()
    """Those, beside `url_env`, in which frameworks look for its address."""
    withheld_variables: tuple[str, ...] = ()
    """Those, beside `key_env`, in which its SDK looks for credentials."""


def http_client(sdk: Any, send: Send) -> Any:
    """The openai and anthropic SDKs are built on httpx or on httpx2, depending on the release."""
    plain = next(each for each in sdk.DefaultHttpxClient.__mro__ if each.__name__ == "Client")
    library = sys.modules[plain.__module__.partition(".")[0]]
    return plain(transport=make_transport(library, send), trust_env=False)


def merged(ours: Mapping[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    """`extra` wins, field by field, however deep the field is."""
    both = {**ours, **extra}
    for name in ours.keys() & extra.keys():
        if isinstance(ours[name], Mapping) and isinstance(extra[name], Mapping):
            # Another `type` is another shape, to which our fields don't belong.
            same = extra[name].get("type") in (None, ours[name].get("type"))
            both[name] = merged(ours[name], extra[name]) if same else extra[name]
    return both


def function(tool: Tool) -> dict[str, object]:
    """A tool as OpenAI's APIs and Ollama's describe it."""
    return {"name": tool.name, "description": tool.description, "parameters": tool.parameters}


def function_calls(message: object) -> list[ToolRequest]:
    """The tool calls in a message of Chat Completions, or of Ollama."""
    return [
        ToolRequest.read(
            at(call, "id"), at(call, "function", "name"), at(call, "function", "arguments")
        )
        for call in items(message, "tool_calls")
    ]


def tokens(body: object, *path: str) -> int | None:
    """A count, or None where a service sent none or sent nonsense."""
    value = at(body, *path)
    return value if type(value) is int and 0 <= value <= _MOST_TOKENS else None


def text_of(content: object, kind: str = "text") -> str:
    """A text, or the parts of that `kind` in a list of parts."""
    if isinstance(content, list):
        return "".join(text_of(at(part, "text")) for part in content if at(part, "type") == kind)
    return content if isinstance(content, str) else ""
