"""OpenAI's two APIs, and the services that are compatible with them."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import Any

from harness.backends.conversation import ChatMessage, ToolRequest
from harness.backends.http import Send, at, items
from harness.backends.providers.interface import (
    PLACEHOLDER_KEY,
    Api,
    ModelRequest,
    Provider,
    SdkCall,
    Usage,
    function,
    function_calls,
    http_client,
    merged,
    text_of,
    tokens,
)
from harness.planning.model import Outcome

_OUTCOMES = {
    "length": Outcome.CUT_OFF,
    "max_output_tokens": Outcome.CUT_OFF,
    "model_length": Outcome.CONTEXT_FULL,
    "content_filter": Outcome.FILTERED,
}
_BROKEN_OFF = ("error", "abort", "insufficient_system_resource", "network_error")
"""The reasons by which OpenRouter, vLLM, DeepSeek and Z.ai own up to a fault of theirs."""
_REASONING_FIELDS = ("reasoning_content", "reasoning")
_WANTED_BACK = (*_REASONING_FIELDS, "reasoning_details", "extra_content")
"""Where DeepSeek, vLLM, OpenRouter and Gemini put reasoning, or its signature."""


class ChatCompletions(Api):
    paths = ("/chat/completions",)

    def __init__(self, *, has_store: bool = False) -> None:
        self._has_store = has_store
        """Without `store: false`, a project's logging setting may keep every request."""

    def open(self, url: str, send: Send) -> SdkCall:
        post = _poster(url, self.paths[0], send)

        def call(request: ModelRequest) -> object:
            body: dict[str, object] = {
                "model": request.model,
                "messages": request.messages,
                request.max_tokens_field: request.max_tokens,
                **({"store": False} if self._has_store else {}),
            }
            if request.schema:
                body["response_format"] = {"type": "json_schema", "json_schema": _schema(request)}
            if request.tools:
                body["tools"] = [
                    {"type": "function", "function": function(t)} for t in request.tools
                ]
            return post(merged({**body, **request.sampling}, request.extra_body))

        return call

    def read(self, body: object) -> tuple[str, Outcome]:
        message, outcome = self.message(body), _OUTCOMES.get(_ending(body), Outcome.DONE)
        if refusal := at(message, "refusal"):
            return str(refusal), Outcome.REFUSED
        if message is None and outcome is Outcome.DONE:
            outcome = Outcome.NO_CHOICES
        return text_of(at(message, "content")), outcome

    def reasoning(self, body: object) -> str:
        texts = (text_of(at(self.message(body), name)) for name in _REASONING_FIELDS)
        return next(filter(None, texts), "")

    def tool_requests(self, body: object) -> list[ToolRequest]:
        return function_calls(self.message(body))

    def turns(self, messages: Sequence[ChatMessage]) -> list[dict[str, Any]]:
        return [_chat_turn(message) for message in messages]

    def usage(self, body: object) -> Usage:
        return _usage(at(body, "usage"), "prompt", "completion")

    def is_finished(self, body: object) -> bool:
        if ending := _ending(body):
            return ending not in _BROKEN_OFF
        if (message := self.message(body)) is not None:  # some servers never give a reason
            fields = ("content", "tool_calls", "refusal", *_REASONING_FIELDS)
            return any(at(message, name) for name in fields)
        # With no choice, the bill tells a prompt that was read from one that never arrived.
        return isinstance(body, dict) and "choices" in body and bool(self.usage(body).input)

    def join(self, events: Sequence[object]) -> object:
        choices = [c for each in events for c in items(each, "choices") if not at(c, "index")]
        endings = [ending for each in choices if (ending := at(each, "finish_reason"))]
        if not endings and "[DONE]" not in events:
            return {}
        message: dict[str, object] = {
            name: "".join(text_of(at(each, "delta", name)) for each in choices)
            for name in ("content", "refusal")
        }
        calls: dict[str, dict[str, str]] = {}
        for piece in (piece for each in choices for piece in items(each, "delta", "tool_calls")):
            call = calls.setdefault(
                str(at(piece, "index")), {"id": "", "name": "", "arguments": ""}
            )
            call["id"] = call["id"] or text_of(at(piece, "id"))
            for name in ("name", "arguments"):
                call[name] += text_of(at(piece, "function", name))
        message["tool_calls"] = [
            {"id": call.pop("id"), "function": call} for call in calls.values()
        ]
        return {
            "choices": [{"message": message, "finish_reason": at(endings, -1)}],
            **{
                name: at([value for each in events if (value := at(each, name))], -1)
                for name in ("usage", "model", "service_tier")
            },
        }

    def message(self, body: object) -> object:
        return at(body, "choices", 0, "message")

    def error(self, body: object) -> object:
        return at(body, "error") or at(body, "choices", 0, "error")


class Responses(Api):
    paths = ("/responses",)

    def open(self, url: str, send: Send) -> SdkCall:
        post = _poster(url, self.paths[0], send)

        def call(request: ModelRequest) -> object:
            body = {
                "model": request.model,
                "input": request.messages,
                "max_output_tokens": request.max_tokens,
                "store": False,
                **request.sampling,
            }
            if request.schema:
                body["text"] = {"format": {"type": "json_schema", **_schema(request)}}
            if request.tools:
                # Strict is this API's default, and it would make every argument required.
                body["tools"] = [
                    {"type": "function", "strict": False, **function(t)} for t in request.tools
                ]
                body["include"] = ["reasoning.encrypted_content"]
            return post(merged(body, request.extra_body))

        return call

    def read(self, body: object) -> tuple[str, Outcome]:
        messages = [each for each in items(body, "output") if at(each, "type") == "message"]
        final = [each for each in messages if at(each, "phase") != "commentary"] or messages
        parts = [part for each in final for part in items(each, "content")]
        if refusal := "".join(text_of(at(part, "refusal")) for part in parts):
            return refusal, Outcome.REFUSED
        ending = str(at(body, "incomplete_details", "reason"))
        usual = Outcome.CUT_OFF if at(body, "status") == "incomplete" else Outcome.DONE
        return text_of(parts, "output_text"), _OUTCOMES.get(ending, usual)

    def reasoning(self, body: object) -> str:
        parts = [part for item in items(body, "output") for part in items(item, "content")]
        return text_of(parts, "reasoning_text")

    def tool_requests(self, body: object) -> list[ToolRequest]:
        return [
            ToolRequest.read(at(item, "call_id"), at(item, "name"), at(item, "arguments"))
            for item in items(body, "output")
            if at(item, "type") == "function_call"
        ]

    def turns(self, messages: Sequence[ChatMessage]) -> list[dict[str, Any]]:
        return [item for message in messages for item in _response_items(message)]

    def usage(self, body: object) -> Usage:
        return _usage(at(body, "usage"), "input", "output")

    def is_finished(self, body: object) -> bool:
        status = at(body, "status")
        return status in ("completed", "incomplete") if status else bool(items(body, "output"))

    def join(self, events: Sequence[object]) -> object:
        last = ("response.completed", "response.incomplete", "response.failed")
        return next((at(each, "response") for each in events if at(each, "type") in last), {})

    def message(self, body: object) -> object:
        return at(body, "output")


def _poster(url: str, path: str, send: Send) -> Callable[[object], object]:
    """The SDK's general call. Its typed ones spend a third of their time on walking annotations."""
    import openai

    http = http_client(openai, send)
    client = openai.OpenAI(api_key=PLACEHOLDER_KEY, base_url=url, max_retries=0, http_client=http)
    return lambda body: client.post(url + path, body=body, cast_to=object)


def _schema(request: ModelRequest) -> dict[str, Any]:
    return {"name": request.purpose, "strict": True, "schema": request.schema}


def _chat_turn(message: ChatMessage) -> dict[str, Any]:
    turn: dict[str, Any] = {"role": message.role, "content": message.text}
    if message.answers:
        turn["tool_call_id"] = message.answers.id
    if message.tool_requests:
        turn["tool_calls"] = [
            {"id": each.id, "type": "function", "function": _called(each)}
            | _wanted_back(at(message.original, "tool_calls", place))
            for place, each in enumerate(message.tool_requests)
        ]
    return turn | _wanted_back(message.original)


def _wanted_back(original: object) -> dict[str, object]:
    return {name: value for name in _WANTED_BACK if (value := at(original, name)) is not None}


def _response_items(message: ChatMessage) -> list[Any]:
    if message.answers:
        output = {"call_id": message.answers.id, "output": message.text}
        return [{"type": "function_call_output", **output}]
    original = items(message.original)
    reasoning = [item for item in original if at(item, "type") == "reasoning"]
    # With `store` off, an id alone names nothing, and reasoning must be followed by what it led to.
    is_whole = all(at(item, "encrypted_content") or at(item, "content") for item in reasoning)
    if reasoning and is_whole and original[-1] not in reasoning:
        return original
    calls = [
        {"type": "function_call", "call_id": each.id, **_called(each)}
        for each in message.tool_requests
    ]
    return [{"role": message.role, "content": message.text}, *calls] if message.text else calls


def _called(request: ToolRequest) -> dict[str, str]:
    """Servers refuse a conversation that holds unreadable arguments, even their own model's."""
    arguments = json.dumps(request.arguments or {}, ensure_ascii=False)
    return {"name": request.name, "arguments": arguments}


def _ending(body: object) -> str:
    """Gemini adds a cause of its own, as in "content_filter: RECITATION"."""
    return str(at(body, "choices", 0, "finish_reason") or "").partition(":")[0].lower()


def _usage(usage: object, read_as: str, written_as: str) -> Usage:
    """Some services leave reasoning out of the output. It is in the total, and billed."""
    read, written = tokens(usage, f"{read_as}_tokens"), tokens(usage, f"{written_as}_tokens")
    if read is not None and written is not None and (total := tokens(usage, "total_tokens")):
        written = max(written, total - read)
    details = at(usage, f"{read_as}_tokens_details")
    return Usage(
        read, written, tokens(details, "cached_tokens"), tokens(details, "cache_write_tokens")
    )


OPENAI = Provider(
    name="openai",
    sdk="openai",
    apis={"chat": ChatCompletions(has_store=True), "responses": Responses()},
    url="https://api.openai.com/v1",
    key_env="OPENAI_API_KEY",
    url_env="OPENAI_BASE_URL",
    price_list="openai",
    planner_variables=("OPENAI_API_BASE",),
    withheld_variables=("OPENAI_ADMIN_KEY", "OPENAI_CUSTOM_HEADERS"),
)
GROK = Provider(
    name="grok",
    sdk="openai",
    apis={"chat": ChatCompletions(), "responses": Responses()},
    url="https://api.x.ai/v1",
    key_env="XAI_API_KEY",
    price_list="x-ai",
)
GEMINI = Provider(
    name="gemini",
    sdk="openai",
    apis={"chat": ChatCompletions()},
    url="https://generativelanguage.googleapis.com/v1beta/openai",
    key_env="GEMINI_API_KEY",
    price_list="google",
)
