"""Ollama's own API."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from harness.backends.conversation import ChatMessage, ToolRequest
from harness.backends.http import Send, at, items, make_transport
from harness.backends.providers.interface import (
    PLACEHOLDER_KEY,
    Api,
    ModelRequest,
    Provider,
    SdkCall,
    Usage,
    function,
    function_calls,
    text_of,
    tokens,
)
from harness.planning.model import Outcome

DEFAULT_CONTEXT_TOKENS = 8192
"""Always sent, since Ollama silently cuts a prompt that its own default can't hold."""
_PORT = 11434
_STUCK = re.compile(r"(?:(.{1,30}?)\1{20}|\s{20})\s*\Z", re.DOTALL)
"""Ollama breaks off a model that repeats one token, and older releases don't say why."""


class Chat(Api):
    paths = ("/api/chat", "/api/generate")
    streams_unasked = True

    def open(self, url: str, send: Send) -> SdkCall:
        import httpx
        from pydantic import ValidationError

        client = _import_sdk().Client(
            url,
            headers={"authorization": PLACEHOLDER_KEY},
            transport=make_transport(httpx, send),
            trust_env=False,
        )

        def call(request: ModelRequest) -> object:
            options = {
                "num_predict": request.max_tokens,
                "num_ctx": request.context_tokens or DEFAULT_CONTEXT_TOKENS,
                **request.sampling,
                **request.extra_body,
            }
            try:
                return client.chat(
                    request.model,
                    request.messages,
                    tools=[{"type": "function", "function": function(t)} for t in request.tools],
                    format=dict(request.schema) if request.schema else None,
                    think=request.think,
                    options=options,
                )
            except ValidationError as error:
                if error.title != "ChatResponse":
                    raise
                return None

        return call

    def read(self, body: object) -> tuple[str, Outcome]:
        if body is None:
            return "", Outcome.NO_CHOICES
        is_cut = at(body, "done_reason") == "length" or at(body, "done") is False
        return _text(body), Outcome.CUT_OFF if is_cut else Outcome.DONE

    def reasoning(self, body: object) -> str:
        return text_of(at(body, "message", "thinking"))

    def tool_requests(self, body: object) -> list[ToolRequest]:
        return function_calls(at(body, "message"))

    def turns(self, messages: Sequence[ChatMessage]) -> list[dict[str, Any]]:
        """The SDK leaves out the fields that are empty."""
        return [
            {
                "role": message.role,
                "content": message.text,
                "thinking": text_of(at(message.original, "thinking")),
                "tool_name": message.answers.name if message.answers else None,
                "tool_calls": [
                    {"function": {"name": each.name, "arguments": each.arguments or {}}}
                    for each in message.tool_requests
                ],
            }
            for message in messages
        ]

    def usage(self, body: object) -> Usage:
        return Usage(tokens(body, "prompt_eval_count"), tokens(body, "eval_count"))

    def is_finished(self, body: object) -> bool:
        if at(body, "done") is None:  # as some proxies send it
            return bool(_text(body))
        return at(body, "done") is True or bool(_STUCK.search(_text(body)[-700:]))

    def join(self, events: Sequence[object]) -> object:
        last = at(list(events), -1)
        calls = [call for each in events for call in items(each, "message", "tool_calls")]
        message = {"content": "".join(map(_text, events)), "tool_calls": calls}
        return {"done": False, **(last if isinstance(last, dict) else {}), "message": message}

    def message(self, body: object) -> object:
        return at(body, "message")


def _text(body: object) -> str:
    return text_of(at(body, "message", "content") or at(body, "response"))


def _import_sdk() -> Any:
    """Importing ollama builds a default client, which a proxy or a key for other uses can break."""
    try:
        return import_module("ollama")
    except Exception:
        hidden = {key: os.environ.pop(key) for key in list(os.environ) if _shapes_a_client(key)}
        try:
            return import_module("ollama")
        finally:
            os.environ.update(hidden)


def _shapes_a_client(variable: str) -> bool:
    return variable.upper().endswith("_PROXY") or variable.startswith(("OLLAMA_", "SSL_CERT_"))


def _read_host(address: str) -> str:
    """OLLAMA_HOST may leave out any part."""
    if "://" in address:
        return address
    host, slash, path = address.partition("/")
    if ":" not in host.rpartition("]")[2]:
        host += f":{_PORT}"
    return f"http://{'127.0.0.1' if host.startswith(':') else ''}{host}{slash}{path}"


OLLAMA = Provider(
    name="ollama",
    sdk="ollama",
    apis={"chat": Chat()},
    url=f"http://127.0.0.1:{_PORT}",
    key_env="OLLAMA_API_KEY",
    url_env="OLLAMA_HOST",
    read_address=_read_host,
    local=True,
    cloud_url="https://ollama.com",
    settings=("think",),
    also_serves={"openai": "/v1", "anthropic": ""},
)
