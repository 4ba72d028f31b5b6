"""The Agent Trajectory Interchange Format, with the reward that Harbor keeps beside it."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from harness._util.reading import MIB, read_text
from harness.errors import HarnessError
from harness.logs.content import (
    first_of,
    name_of,
    new_batch,
    record_of,
    records_of,
    result_of,
    text_of,
    tool_use,
)
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.records import Record, parse_json


class Atif(Format):
    name = "atif"

    def recognises(self, record: Record) -> bool:
        speaks = name_of(record.get("source")).strip().lower() in ("user", "agent", "system")
        return speaks and ("step_id" in record or "message" in record)

    def envelope(self, record: Record) -> Iterator[LogEvent]:
        if not name_of(record.get("schema_version")).startswith("ATIF"):
            return
        metrics = record_of(record.get("final_metrics"))
        places = map(record_of, (record, record.get("extra"), metrics, metrics.get("extra")))
        rewards = (first_of(place, "reward", "rewards") for place in places)
        if (reward := next((each for each in rewards if each is not None), None)) is not None:
            yield from self.graded(reward, "the trajectory's reward")
        elif not record.get("continued_trajectory_ref"):
            yield from self.graded(self._harbor_reward(), "Harbor's reward")

    def events(self, record: Record) -> Iterator[LogEvent]:
        source = record["source"].strip().lower()
        if source == "user":
            yield UserWords(text_of(record.get("message")))
        if source != "agent" or record.get("is_copied_context"):
            return
        yield AgentWords(text_of(record.get("message")))
        reply = new_batch()
        calls = records_of(record.get("tool_calls"))
        for call in calls:
            yield tool_use(
                call.get("tool_call_id"), call.get("function_name"), call.get("arguments"), reply
            )
        results = records_of(record_of(record.get("observation")).get("results")) if calls else []
        # Those that name their call go first, and the others fill the remaining calls in order.
        for result in sorted(results, key=lambda result: not result.get("source_call_id")):
            flags = (result.get("is_error"), record_of(result.get("extra")).get("is_error"))
            yield result_of(result.get("source_call_id"), result.get("content"), True in flags)

    def _harbor_reward(self) -> object:
        """A trial's folder holds agent/trajectory.json, result.json and verifier/reward.txt."""
        path = self.path.absolute()
        if path.parent.name != "agent" or not path.name.startswith("trajectory.json"):
            return None
        trial = path.parent.parent
        verdict = record_of(record_of(self._read(trial / "result.json")).get("verifier_result"))
        files = (self._read(trial / "verifier" / name) for name in ("reward.txt", "reward.json"))
        return verdict.get("rewards") or next((each for each in files if each is not None), None)

    def _read(self, path: Path) -> object:
        try:
            return parse_json(read_text(path, limit=16 * MIB)) if path.is_file() else None
        except HarnessError as error:
            self.remarks.add(f"its reward was not read: {str(error).splitlines()[0]}")
            return None
