"""Chat messages with a role and content: OpenAI's, Anthropic's, Bedrock's and Vercel's AI SDK's."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import (
    first_of,
    name_of,
    new_batch,
    record_of,
    records_of,
    result_of,
    result_text,
    text_of,
    texts_of,
    tool_use,
    unpacked,
)
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult, ToolUse

_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model"), "assistant"),
    **dict.fromkeys(("tool", "function", "tool-response", "toolresult"), "tool"),
}


class ChatMessages(Format):
    name = "openai-chat"
    generic = True

    def recognises(self, record: Record) -> bool:
        return bool(role_of(record))

    def events(self, record: Record) -> Iterator[LogEvent]:
        return message_events(role_of(record), record)


def role_of(message: Record) -> str:
    """One of "user", "assistant" and "tool", or nothing."""
    return _ROLES.get(name_of(message.get("role") or message.get("source")).strip().lower(), "")


def message_events(role: str, message: Record) -> Iterator[LogEvent]:
    content = message.get("content")
    if role == "assistant":
        yield AgentWords(text_of(content))
        reply = new_batch()
        listed = first_of(message, "tool_calls", "toolCalls") or message.get("function_call")
        # LangChain repeats the calls among the content's blocks.
        calls = [_listed_call(call, reply) for call in records_of(unpacked(listed))]
        yield from calls or tool_uses(content, reply)
    elif results := list(tool_results(content)):
        yield from results
    elif role == "user":
        yield UserWords(text_of(content))
    else:
        failed = (
            first_of(message, "is_error", "isError") is True or message.get("status") == "error"
        )
        yield result_of(first_of(message, "tool_call_id", "toolCallId"), content, failed)


def _listed_call(call: Record, reply: object) -> ToolUse:
    function = record_of(call.get("function") or call.get("custom")) or call
    tool = first_of(function, "name", "toolName", "function")
    args = first_of(function, "arguments", "args", "input")
    return tool_use(first_of(call, "id", "toolCallId"), tool, args, reply)


def tool_uses(content: object, reply: object) -> Iterator[ToolUse]:
    """The calls among a message's blocks."""
    for block in records_of(content):
        if block.get("type") in ("tool_use", "tool_call", "tool-call", "toolCall"):
            yield _listed_call(block, reply)
        elif use := record_of(block.get("toolUse")):
            yield _listed_call({**use, "id": use.get("toolUseId")}, reply)


def tool_results(content: object) -> Iterator[ToolResult]:
    """The results among a message's blocks."""
    for block in records_of(content):
        if block.get("type") == "tool_result":
            text = result_text(block.get("content"))
            yield ToolResult(
                text, bool(block.get("is_error")), id=name_of(block.get("tool_use_id"))
            )
        elif block.get("type") == "tool-result":
            output = first_of(block, "output", "result")
            typed = record_of(output)
            failed = block.get("isError") or name_of(typed.get("type")).startswith("error")
            yield result_of(block.get("toolCallId"), typed.get("value", output), failed)
        elif result := record_of(block.get("toolResult")):
            text = "\n".join(texts_of(result.get("content"))) or result_text(result.get("content"))
            yield result_of(result.get("toolUseId"), text, result.get("status") == "error")
