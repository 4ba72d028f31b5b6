"""OpenHands' events: the actions and observations of its trajectories, and those of its SDK."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import (
    arguments_of,
    first_of,
    name_of,
    record_of,
    records_of,
    result_text,
    text_of,
    tool_use,
)
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.chat import message_events
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse

_NOT_CALLS = ("system", "recall", "change_agent_state", "condensation", "condensation_request")


class OpenHands(Format):
    name = "openhands"

    def recognises(self, record: Record) -> bool:
        return record.get("source") in ("user", "agent", "environment") and (
            ("action" in record and "args" in record)
            or isinstance(record.get("observation"), str)
            or name_of(record.get("kind")).endswith("Event")
        )

    def events(self, record: Record) -> Iterator[LogEvent]:
        return _sdk_events(record) if "kind" in record else _trajectory_events(record)


def _trajectory_events(record: Record) -> Iterator[LogEvent]:
    action, args = name_of(record.get("action")), dict(record_of(record.get("args")))
    if action == "message":
        text = text_of(args.get("content") or record.get("message"))
        yield UserWords(text) if record["source"] == "user" else AgentWords(text)
    elif action == "finish":
        yield AgentWords(text_of(args.get("final_thought") or record.get("message")))
    elif action and action not in _NOT_CALLS and record["source"] == "agent":
        yield AgentWords(text_of(args.pop("thought", "")))
        made = record_of(record.get("tool_call_metadata"))
        response = record_of(made.get("model_response"))
        tool = name_of(made.get("function_name")) or action
        asked = next((c.args for c in _calls(response) if c.id == made.get("tool_call_id")), args)
        yield tool_use(record.get("id"), tool, asked, response.get("id"))
    elif record.get("cause") is not None:
        extras = record_of(record.get("extras"))
        code = record_of(extras.get("metadata")).get("exit_code", extras.get("exit_code"))
        failed = record.get("observation") == "error" or code not in (0, -1, None)
        yield ToolResult(result_text(record.get("content")), failed, id=name_of(record["cause"]))


def _calls(response: Record) -> Iterator[ToolCall]:
    for choice in records_of(response.get("choices")):
        events = message_events("assistant", record_of(choice.get("message")))
        yield from (event.call for event in events if isinstance(event, ToolUse))


def _sdk_events(record: Record) -> Iterator[LogEvent]:
    call_id, action = name_of(record.get("tool_call_id")), record_of(record.get("action"))
    if record["kind"] == "MessageEvent" and record["source"] != "environment":
        text = text_of(record_of(record.get("llm_message")).get("content"))
        yield UserWords(text) if record["source"] == "user" else AgentWords(text)
    elif record.get("tool_name") == "finish":
        yield AgentWords(text_of(action.get("message")))
    elif record["kind"] == "ActionEvent":
        yield AgentWords(text_of(record.get("thought")))
        args = arguments_of(record_of(record.get("tool_call")).get("arguments", action))
        reply = record.get("llm_response_id")
        yield tool_use(call_id, record.get("tool_name"), args, reply)
    elif call_id:
        seen = record_of(record.get("observation"))
        failed = not seen or seen.get("is_error") or seen.get("exit_code") not in (0, -1, None)
        text = result_text(first_of(seen, "content", "output") or record.get("error"))
        yield ToolResult(text, bool(failed), id=call_id)
