"""What the formats that hold spans have in common."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from harness.logs.content import (
    arguments_of,
    name_of,
    record_of,
    result_of,
    tool_use,
    unpacked,
)
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.fields import wrapped_request
from harness.logs.formats.base import Format
from harness.logs.formats.messages import events_in
from harness.logs.records import Record
from harness.logs.span_store import SpanStore
from harness.logs.spans import Span
from harness.planning.tracking.calls import ToolResult, ToolUse


class Traced(Format):
    """A format whose records are spans. It has only to say what each span is."""

    if_empty = (
        "its spans hold no messages: switch on the capture of content, as with "
        "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY and "
        "OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental"
    )

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._store: SpanStore | None = None
        self._has_content = False

    def spans(self, record: Record) -> Iterator[Span]:
        raise NotImplementedError

    def events(self, record: Record) -> tuple[()]:
        self._store = self._store or SpanStore()
        for span in self.spans(record):
            self._has_content = self._has_content or bool(span.inputs or span.outputs)
            self._store.add(span)
        return ()

    def finish(self) -> Iterator[LogEvent]:
        if self._store:
            if not self._has_content:
                self.remarks.add(self.if_empty)
            yield from self._store.events()


def moment(value: object) -> float:
    """A time that is a number or ISO text, for sorting. Unknown times keep the file's order."""
    text = str(value)
    try:
        return (
            float(text) if text[:30].isdecimal() else datetime.fromisoformat(text).timestamp() * 1e9
        )
    except (ValueError, OverflowError, OSError):
        return value if isinstance(value, float) else 0


def model_input(value: object) -> list[LogEvent]:
    """Messages, or a prompt that is plain text."""
    return events_in(value) or request_in(value)


def model_output(value: object) -> list[LogEvent]:
    """Messages, or a reply that is plain text or a message without its role."""
    value = unpacked(value)
    if events := events_in(value):
        return events
    if isinstance(value, str):
        return [AgentWords(value.strip())] if value.strip() else []
    return events_in({"role": "assistant", **record_of(value)})


def request_in(value: object) -> list[LogEvent]:
    """The request in what an agent was called with."""
    value = unpacked(value)
    if asked := [event for event in events_in(value) if isinstance(event, UserWords)]:
        return [asked[-1]]
    return [UserWords(text)] if (text := wrapped_request(value)) else []


def tool_run(call_id: object, tool: object, args: object, output: object, error: object) -> ToolUse:
    """A tool's span as a call. `error` is a flag, or the failure's message."""
    answer = unpacked(output)
    if isinstance(answer, dict) and answer.keys() == {"output"}:
        answer = output = answer["output"]
    # LangChain records the whole ToolMessage.
    wrapped = [event for event in events_in(record_of(answer)) if isinstance(event, ToolResult)]
    if output is None and isinstance(error, str):
        output = error
    result = wrapped[0] if wrapped else result_of(call_id, output)
    result = ToolResult(result.text, bool(error or result.error), id=name_of(call_id) or result.id)
    return tool_use(result.id, tool, _named(arguments_of(args)), result=result)


def _named(args: Record | str) -> Record | str:
    """Libraries that wrap a Python function record its `args` and `kwargs`."""
    match args:
        case {"args": list(unnamed), "kwargs": dict(named)}:
            return {"args": unnamed, **named} if unnamed else named
    return args
