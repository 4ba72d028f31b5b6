"""OpenTelemetry's spans and log records: as OTLP JSON, Jaeger's or Zipkin's JSON, or an SDK's dump.

This is about how they are spelled. What their attributes mean is in `genai_attributes`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from harness.logs.content import first_of, name_of, record_of, records_of, unpacked
from harness.logs.formats.genai_attributes import add_event, describe
from harness.logs.formats.traced import Traced, moment
from harness.logs.records import Record
from harness.logs.spans import Span

_SPAN_ID = ("spanId", "span_id", "spanID", "context.span_id")
_TRACE_ID = ("traceId", "trace_id", "traceID", "context.trace_id")
_PARENT_ID = ("parentSpanId", "parent_span_id", "parentSpanID", "parent_id", "parentId")
_START = ("startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime", "start_timestamp")
_EVENT_TIME = ("timeUnixNano", "observedTimeUnixNano", "timestamp", "observed_timestamp")
_CONTEXT = ("context", "_spanContext", "spanContext")
_MARKS = frozenset(_SPAN_ID + _TRACE_ID + _CONTEXT)
_MAX_DEPTH = 32
_DROPPED = (
    "some spans say that attributes or events were dropped, so what is left of their messages was "
    "not trusted: raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT and OTEL_SPAN_EVENT_COUNT_LIMIT"
)


class OpenTelemetry(Traced):
    name = "opentelemetry"

    def recognises(self, record: Record) -> bool:
        if _MARKS.isdisjoint(record) or "run_type" in record or "role" in record:
            return False
        ids = _ids(record)
        zipkin_or_node = "traceId" in ids and "id" in ids and "duration" in ids
        return first_of(ids, *_SPAN_ID) is not None or zipkin_or_node

    def spans(self, record: Record) -> Iterator[Span]:
        ids = _ids(record)
        start = first_of(record, *_START, *_EVENT_TIME)
        span = Span(
            name_of(first_of(ids, *_TRACE_ID)),
            name_of(first_of(ids, *_SPAN_ID, "id")),
            _parent(record),
            _time(start),
        )
        attributes = _attributes(first_of(record, "attributes", "tags"))
        attributes |= {k[11:]: v for k, v in record.items() if k.startswith("attributes.")}
        span.incomplete = _dropped(record, attributes, "attributes")
        lost_events = _dropped(record, attributes, "events")
        name = name_of(first_of(record, "name", "operationName", "span_name"))
        if not name:  # a log record, which is an event of the span that it names
            body = _plain(record.get("body"))
            event = first_of(record, "eventName", "event_name") or attributes.get("event.name")
            add_event(span, name_of(event), attributes, body)
        else:
            describe(span, name, attributes, _error(record, attributes))
        recorded = bool(name and span.inputs and span.outputs)
        span.incomplete |= lost_events and not recorded
        if span.incomplete:
            self.remarks.add(_DROPPED)
        for event in records_of(
            None if recorded or lost_events else first_of(record, "events", "logs")
        ):
            fields = _attributes(first_of(event, "attributes", "fields"))
            add_event(span, name_of(event.get("name") or fields.get("event")), fields, None)
        yield span


def _ids(record: Record) -> Record:
    return {**record, **record_of(first_of(record, *_CONTEXT))}


def _dropped(record: Record, attributes: Record, what: str) -> bool:
    names = (f"dropped{what.title()}Count", f"dropped_{what}_count", f"dropped_{what}")
    number = first_of(record, *names) or attributes.get(f"otel.dropped_{what}_count")
    return name_of(number) not in ("", "0")


def _parent(record: Record) -> str:
    links = iter(records_of(record.get("references")))
    parent = record_of(first_of(record, "parent", "parentSpanContext")) or next(links, {})
    return name_of(first_of(record, *_PARENT_ID) or first_of(parent, *_SPAN_ID))


def _time(value: object) -> float:
    match value:
        case [int(seconds), int(nanoseconds)]:  # the JavaScript SDK's
            return moment(seconds * 10**9 + nanoseconds)
    return moment(value)


def _error(record: Record, attributes: Record) -> str | bool:
    status = record_of(record.get("status"))
    code = first_of(status, "code", "status_code") or record.get("status_code")
    failed = code == 2 or name_of(code or attributes.get("otel.status_code")).upper().endswith(
        "ERROR"
    )
    failed = failed or attributes.get("error") in (True, "true") or "error.type" in attributes
    message = first_of(status, "message", "description") or attributes.get(
        "otel.status_description"
    )
    return failed and (name_of(message) or True)


def _attributes(value: object, depth: int = 0) -> Record:
    """Attributes by their dotted names, from a list of pairs or from an object, flat or nested."""
    if isinstance(value, list):
        return {name_of(p.get("key")): _plain(p.get("value"), depth) for p in records_of(value)}
    flat = dict(record_of(unpacked(value)))
    for key, inner in list(flat.items()):
        if isinstance(inner, dict) and depth < 4:
            flat |= {f"{key}.{name}": v for name, v in _attributes(inner, depth + 1).items()}
    return flat


def _plain(value: object, depth: int = 0) -> Any:
    """OTLP wraps each value in an object that names its type."""
    if not isinstance(value, dict) or len(value) != 1 or depth > _MAX_DEPTH:
        return value
    [(kind, inner)] = value.items()
    if kind in ("arrayValue", "array_value"):
        return [_plain(item, depth + 1) for item in records_of(record_of(inner).get("values"))]
    if kind in ("kvlistValue", "kvlist_value"):
        return _attributes(records_of(record_of(inner).get("values")), depth + 1)
    return inner if kind.endswith(("Value", "_value")) else value
