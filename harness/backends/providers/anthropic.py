"""Anthropic's Messages API."""

from __future__ import annotations

from collections.abc import Sequence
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
    http_client,
    merged,
    text_of,
    tokens,
)
from harness.planning.model import Outcome

_OUTCOMES = {
    "max_tokens": Outcome.CUT_OFF,
    "model_context_window_exceeded": Outcome.CONTEXT_FULL,
    "refusal": Outcome.REFUSED,
    "schema_enforcement_failed": Outcome.SCHEMA_FAILED,
}


class Messages(Api):
    paths = ("/v1/messages",)

    def open(self, url: str, send: Send) -> SdkCall:
        import anthropic

        messages = anthropic.Anthropic(
            api_key=PLACEHOLDER_KEY,
            base_url=url,
            max_retries=0,
            # With the default timeout, the SDK refuses a large max_tokens unless it streams.
            timeout=None,
            http_client=http_client(anthropic, send),
        ).messages

        def call(request: ModelRequest) -> object:
            # Releases of the SDK differ in which of these they have arguments for.
            extra: dict[str, Any] = {}
            if system := [turn["content"] for turn in request.messages if turn["role"] == "system"]:
                extra["system"] = "\n\n".join(system)
            if request.schema:
                schema = {"type": "json_schema", "schema": request.schema}
                extra["output_config"] = {"format": schema}
            if request.tools:
                extra["tools"] = [
                    {"name": t.name, "description": t.description, "input_schema": t.parameters}
                    for t in request.tools
                ]
            turns: Any = [turn for turn in request.messages if turn["role"] != "system"]
            return messages.create(
                model=request.model,
                messages=turns,
                max_tokens=request.max_tokens,
                extra_body=merged({**extra, **request.sampling}, request.extra_body),
            )

        return call

    def read(self, body: object) -> tuple[str, Outcome]:
        blocks = at(body, "content")
        usual = Outcome.DONE if isinstance(blocks, list) else Outcome.NO_CHOICES
        return text_of(items(blocks)), _OUTCOMES.get(str(at(body, "stop_reason")), usual)

    def reasoning(self, body: object) -> str:
        return "".join(text_of(at(block, "thinking")) for block in items(body, "content"))

    def tool_requests(self, body: object) -> list[ToolRequest]:
        return [
            ToolRequest.read(at(block, "id"), at(block, "name"), at(block, "input"))
            for block in items(body, "content")
            if at(block, "type") == "tool_use"
        ]

    def turns(self, messages: Sequence[ChatMessage]) -> list[dict[str, Any]]:
        """Results of parallel calls must share one turn, and an empty turn is refused."""
        turns: list[dict[str, Any]] = []
        for message in messages:
            role = "user" if message.role == "tool" else message.role
            if role == "system":
                turns.append({"role": role, "content": message.text})
            elif turns and turns[-1]["role"] == role:
                turns[-1]["content"] += _blocks(message)
            elif blocks := _blocks(message):
                turns.append({"role": role, "content": blocks})
        return turns

    def usage(self, body: object) -> Usage:
        """This API's `input_tokens` leaves out what the cache was used for."""
        fresh, written, from_cache, to_cache = (
            tokens(body, "usage", f"{name}_tokens")
            for name in ("input", "output", "cache_read_input", "cache_creation_input")
        )
        read = None if fresh is None else fresh + (from_cache or 0) + (to_cache or 0)
        return Usage(read, written, from_cache, to_cache)

    def is_finished(self, body: object) -> bool:
        if isinstance(body, dict) and "stop_reason" not in body:  # as some gateways send it
            return bool(items(body, "content"))
        return at(body, "stop_reason") not in (None, "", "error")

    def join(self, events: Sequence[object]) -> object:
        if not any(at(each, "type") == "message_stop" for each in events):
            return {}
        blocks: dict[str, dict[str, object]] = {}
        body: dict[str, object] = {}
        usage: dict[str, object] = {}
        for event in events:
            index, delta = str(at(event, "index")), at(event, "delta")
            if isinstance(block := at(event, "content_block"), dict):
                blocks[index] = dict(block)
            for piece, name in (("text", "text"), ("partial_json", "input")):
                if index in blocks and (more := text_of(at(delta, piece))):
                    blocks[index][name] = text_of(blocks[index].get(name)) + more
            if model := at(event, "message", "model"):
                body["model"] = model
            if ending := at(delta, "stop_reason"):
                body["stop_reason"] = ending
            if isinstance(counts := at(event, "usage") or at(event, "message", "usage"), dict):
                usage |= {name: count for name, count in counts.items() if count is not None}
        return body | {"content": list(blocks.values()), "usage": usage}

    def message(self, body: object) -> object:
        return at(body, "content")


def _blocks(message: ChatMessage) -> list[object]:
    if message.answers:
        return [{"type": "tool_result", "tool_use_id": message.answers.id, "content": message.text}]
    calls = [
        {"type": "tool_use", "id": each.id, "name": each.name, "input": each.arguments or {}}
        for each in message.tool_requests
    ]
    text = [{"type": "text", "text": message.text}] if message.text.strip() else []
    if (text or calls) and any(_is_thinking(block) for block in items(message.original)):
        return list(items(message.original))  # signed, so it must go back as it came
    return [*text, *calls]


def _is_thinking(block: object) -> bool:
    return at(block, "type") in ("thinking", "redacted_thinking")


ANTHROPIC = Provider(
    name="anthropic",
    sdk="anthropic",
    apis={"messages": Messages()},
    url="https://api.anthropic.com",
    key_env="ANTHROPIC_API_KEY",
    key_header=("x-api-key", ""),
    url_env="ANTHROPIC_BASE_URL",
    price_list="anthropic",
    planner_variables=("ANTHROPIC_API_URL",),
    withheld_variables=("ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_CUSTOM_HEADERS"),
)
