"""Calls to a model's HTTP API, each as the body of its request and that of its reply."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import first_of, name_of, record_of
from harness.logs.events import LogEvent, UserWords
from harness.logs.formats.messages import events_in
from harness.logs.formats.traced import Traced, model_input
from harness.logs.frameworks import is_answer
from harness.logs.records import Record
from harness.logs.spans import Span, SpanKind, after_last_reply
from harness.planning.tracking.calls import ToolUse

REQUEST, REPLY = "model_request", "model_reply"
_CONVERSATION_KEYS = ("messages", "input", "contents", "prompt")
_TOOL_KEYS = ("tools", "functions", "toolConfig")


class ModelCalls(Traced):
    name = "cassette"
    if_empty = "it holds no call to a model that was answered"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._count = 0
        self._previous: tuple[Record, list[LogEvent]] = ({}, [])  # a request, and all said by then
        # By a reply's id, how the conversation ended there. A service may keep it for the client.
        self._endings: dict[str, list[LogEvent]] = {}

    def recognises(self, record: Record) -> bool:
        return REQUEST in record and REPLY in record

    def spans(self, record: Record) -> Iterator[Span]:
        request, reply = record_of(record[REQUEST]), record_of(record[REPLY])
        inputs, outputs = inputs_of(request), events_in(reply)
        if not inputs or not outputs:
            return
        kept = name_of(record_of(named := request.get("conversation")).get("id", named))
        inputs = (
            self._endings.get(kept or name_of(request.get("previous_response_id")), []) + inputs
        )
        if reply.get("object") == "response" and (name := kept or name_of(reply.get("id"))):
            self._endings[name] = [*[e for e in inputs if isinstance(e, UserWords)][-1:], *outputs]
        end = after_last_reply(inputs)
        if end and request == self._previous[0]:  # asked again, so it goes on from the first reply
            inputs = self._previous[1]
        elif end and isinstance(last := inputs[end - 1], ToolUse) and not is_answer(last.call):
            # Between a call and the next reply, words in the user's role are a framework's.
            inputs[end:] = [event for event in inputs[end:] if not isinstance(event, UserWords)]
        self._previous = request, inputs + outputs
        self._count += 1
        span = Span(str(self._count), "call", "", self._count, SpanKind.MODEL, inputs, outputs)
        span.has_tools = offers_tools(request)
        yield span


def inputs_of(request: Record) -> list[LogEvent]:
    return model_input(first_of(request, *_CONVERSATION_KEYS))


def offers_tools(request: Record) -> bool:
    return any(map(request.get, _TOOL_KEYS))
