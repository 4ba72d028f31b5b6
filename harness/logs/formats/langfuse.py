"""Langfuse's observations, from a trace's download, its API or a batch export."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import first_of, name_of, record_of, unpacked
from harness.logs.formats.genai_attributes import describe
from harness.logs.formats.traced import (
    Traced,
    model_input,
    model_output,
    moment,
    request_in,
    tool_run,
)
from harness.logs.records import Record, parse_json
from harness.logs.spans import Span, SpanKind


class Langfuse(Traced):
    name = "langfuse"

    def recognises(self, record: Record) -> bool:
        traced = "traceId" in record or "trace_id" in record
        timed = "startTime" in record or "start_time" in record
        return traced and timed and "id" in record and name_of(record.get("type")).isupper()

    def envelope(self, record: Record) -> tuple[()]:
        trace = record_of(record.get("trace")) or record
        if "observations" in record and trace.get("input") and "id" in trace:
            root = {"traceId": trace["id"], "id": "trace", "type": "SPAN", "input": trace["input"]}
            self.events(root)
        return ()

    def spans(self, record: Record) -> Iterator[Span]:
        span = Span(
            name_of(first_of(record, "traceId", "trace_id")),
            name_of(record["id"]),
            name_of(first_of(record, "parentObservationId", "parent_observation_id")),
            moment(first_of(record, "startTime", "start_time")),
        )
        given, made = _decoded(record.get("input")), _decoded(record.get("output"))
        error = record.get("level") == "ERROR" and (record.get("statusMessage") or True)
        # A span that came through OpenTelemetry keeps its attributes, which may say more.
        attributes = record_of(record_of(_decoded(record.get("metadata"))).get("attributes"))
        attributes = {"input.value": given, "output.value": made, **attributes}
        describe(span, name_of(record.get("name")), attributes, error)
        if record["type"] == "GENERATION" and span.kind is not SpanKind.TOOL:
            span.inputs = span.inputs if span.kind is SpanKind.MODEL else model_input(given)
            span.kind, span.outputs = SpanKind.MODEL, span.outputs or model_output(made)
        elif record["type"] == "TOOL" and span.kind is not SpanKind.TOOL:
            span.kind, span.inputs = SpanKind.TOOL, []
            span.use = tool_run("", record.get("name"), given, made, error)
        elif span.kind is SpanKind.OTHER:
            span.inputs = request_in(given)
        yield span


def _decoded(value: object) -> object:
    """Exports spell values as JSON, and sometimes twice over."""
    if isinstance(value, str) and value.startswith('"'):
        value = parse_json(value) or value
    return unpacked(value)
