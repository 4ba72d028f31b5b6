"""The results of tau-bench and tau2-bench: chat messages, with a reward around them."""

from __future__ import annotations

from collections.abc import Iterator

from harness.logs.content import first_of, name_of, record_of, records_of, text_of
from harness.logs.events import LogEvent
from harness.logs.formats.base import Format
from harness.logs.records import Record

_GOAL = "The agent has done what the customer wants where the policy allows it, and nothing else."
_END_MARKS = ("###STOP###", "###TRANSFER###", "###OUT-OF-SCOPE###")


class TauBench(Format):
    name = "tau-bench"
    generic = True

    def recognises(self, record: Record) -> bool:
        """The simulated customer's closing message is no request, and may tell how it went."""
        content = record.get("content")
        ends = isinstance(content, str) and content.rstrip().endswith(_END_MARKS)
        return ends and record.get("role") == "user"

    def envelope(self, record: Record) -> Iterator[LogEvent]:
        if "traj" in record:
            info = record_of(record.get("info"))
            wants = text_of(record_of(info.get("task")).get("instruction"))
            first = records_of(record["traj"])[:1]
            policy = text_of([m.get("content") for m in first if m.get("role") == "system"])
            parts = [
                _GOAL,
                wants and f"The customer was told: {wants}",
                policy and f"The policy:\n{policy}",
            ]
            goal = "\n\n".join(filter(None, parts))
            yield from self.graded(record.get("reward"), "tau-bench's reward", goal)
        elif "messages" in record and "reward_info" in record:
            reward = record_of(record["reward_info"]).get("reward")
            yield from self.graded(
                reward, "tau2-bench's reward", _GOAL, name_of(record.get("task_id"))
            )
        elif "messages" in record:
            yield from self.graded(first_of(record, "reward", "rewards"), "the log's reward")
