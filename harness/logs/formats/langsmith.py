"""LangSmith's runs, as a list, one on each line, or nested in `child_runs`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import name_of, record_of, records_of
from harness.logs.events import LogEvent
from harness.logs.formats.traced import (
    Traced,
    model_input,
    model_output,
    moment,
    request_in,
    tool_run,
)
from harness.logs.records import Record
from harness.logs.spans import Span, SpanKind

_MAX_DEPTH = 50


class LangSmith(Traced):
    name = "langsmith"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._untraced: dict[str, Record] = {}  # runs that name a parent, and no trace

    def recognises(self, record: Record) -> bool:
        return "run_type" in record and "id" in record

    def finish(self) -> Iterator[LogEvent]:
        runs = self._untraced
        for run in runs.values():
            root = name_of(run["parent_run_id"])
            for _ in range(_MAX_DEPTH):
                root = name_of(runs[root]["parent_run_id"]) if root in runs else root
            self.events(run | {"trace_id": root or "none"})
        return super().finish()

    def spans(self, record: Record) -> Iterator[Span]:
        if record.get("parent_run_id") and not record.get("trace_id"):
            self._untraced[name_of(record["id"])] = record
            return
        trace = name_of(record.get("trace_id") or record["id"])
        runs = [(record, record.get("parent_run_id"))]
        while runs:
            run, parent = runs.pop()
            runs += [(child, run.get("id")) for child in records_of(run.get("child_runs"))[::-1]]
            span = Span(
                trace, name_of(run.get("id")), name_of(parent), moment(run.get("start_time"))
            )
            given, made = run.get("inputs"), run.get("outputs")
            if run.get("run_type") == "llm":
                span.kind = SpanKind.MODEL
                span.inputs, span.outputs = model_input(given), model_output(made)
            elif run.get("run_type") == "tool":
                args = record_of(given)["input"] if record_of(given).keys() == {"input"} else given
                span.kind = SpanKind.TOOL
                span.use = tool_run("", run.get("name"), args, made, run.get("error"))
            else:
                span.inputs = request_in(given)
            yield span
