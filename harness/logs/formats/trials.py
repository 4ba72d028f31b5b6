"""The trials in our own `results.json`, each with the verdict of its check."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.logs.content import name_of, record_of, records_of, tool_use
from harness.logs.events import AgentWords, Grade, LogEvent, Start, UserWords
from harness.logs.formats.base import Format
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult


class TrialResults(Format):
    name = "trial"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._cases: list[Record] = []
        self._scenarios: Record = {}

    def recognises(self, record: Record) -> bool:
        """The whole file, or one of the cases that come first when it is long."""
        keys = record.keys()
        return keys >= {"run", "summary", "cases"} or keys >= {"backend", "scenario", "scores"}

    def events(self, record: Record) -> Iterable[LogEvent]:
        self._scenarios |= record_of(record.get("scenarios"))
        self._cases += [
            case for case in records_of(record.get("cases", record)) if "attempt" in case
        ]
        return ()

    def finish(self) -> Iterator[LogEvent]:
        if self._scenarios and not self._cases:
            self.remarks.add("these results hold no trial")
        for case in self._cases:
            if "success" in record_of(case.get("scores")).keys() - record_of(case.get("failed")):
                yield from self._trial(case, record_of(case["attempt"]))
            else:
                self.remarks.add("a trial was left out, since its agent or its check didn't finish")

    def _trial(self, case: Record, attempt: Record) -> Iterator[LogEvent]:
        """Later words in the user's role are left out: a hook's reminder would give the verdict."""
        name = name_of(case.get("scenario"))
        scenario = record_of(record_of(self._scenarios.get(name)).get("scenario"))
        yield Start(name_of(scenario.get("group")) or name)
        yield UserWords(name_of(case.get("request")))
        messages = records_of(attempt.get("conversation"))
        for batch, message in enumerate((m for m in messages if m.get("role") == "agent"), 1):
            if calls := records_of(message.get("calls")):
                yield AgentWords(name_of(message.get("text")))
            for call in calls:
                shown = ToolResult(call.get("result", ""), call.get("error") is True)
                yield tool_use("", call.get("tool"), call.get("args"), batch, shown)
        yield AgentWords(name_of(attempt.get("last_words")))
        yield Grade(attempt.get("passed") is True, "the trial's check")
