"""A conversation with tools, in terms that belong to no provider."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from harness.backends.http import parse


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Mapping[str, object]
    """The JSON Schema of its arguments, which is that of an object."""


@dataclass(frozen=True)
class ToolRequest:
    """A model's request that a tool be called."""

    id: str
    name: str
    arguments: dict[str, Any] | None
    """None if the model wrote something other than a JSON object."""

    @classmethod
    def read(cls, call_id: object, name: object, arguments: object) -> ToolRequest:
        """Services give arguments as JSON or as its text, and some give none for none."""
        if isinstance(arguments, str):
            arguments = parse(arguments.strip() or "{}")
        elif arguments is None:
            arguments = {}
        readable = arguments if isinstance(arguments, dict) else None
        return cls(str(call_id or ""), str(name or ""), readable)


@dataclass(frozen=True)
class ChatMessage:
    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    tool_requests: tuple[ToolRequest, ...] = ()
    answers: ToolRequest | None = None
    """For the role `tool`, the request whose result `text` is."""
    original: object = field(default=None, repr=False)
    """An assistant's message as its service wrote it, with the reasoning that it wants back."""
