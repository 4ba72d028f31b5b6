"""The plainest evidence for a decision, in words.

A reason quotes only what the plan itself says, so no argument of a call can leak through one.
"""

from __future__ import annotations

from harness.planning.tracking.offline.features import match_of
from harness.planning.tracking.offline.reading import TEST_TERM, BatchTerms, TaskTerms, Work

_DOES = {
    Work.LOOK: "looks something up",
    Work.EDIT: "makes a change",
    Work.CHECK: "runs a check",
    Work.SEND: "hands work over",
}
_DOES_TO_FILE = {Work.LOOK: "reads", Work.EDIT: "edits"}


def evidence_for(batch: BatchTerms, task: TaskTerms, number: int, rival: TaskTerms) -> str | None:
    """What ties the batch to task `number` and not to its rival, if any one thing does."""
    if batch.target in task.files - rival.files:
        name = next((n for n in task.spelling.values() if n.lower() == batch.target), batch.target)
        verb = _DOES_TO_FILE.get(batch.work, "uses")
        return f"the call {verb} {name}, which task {number} names"
    match = match_of(batch, task)
    for who, terms in (("the agent", match.say), ("the call", match.call)):
        if telling := terms - rival.rarity.keys():
            term = max(telling, key=lambda t: (task.rarity[t], len(task.spelling[t]), t))
            return f'{who} refers to "{task.spelling[term]}", which task {number} names'
    if task.writes_tests and not rival.writes_tests and TEST_TERM in batch.targets.terms:
        return f"the call works on a test file, as task {number} asks"
    if batch.work is task.work is not rival.work and batch.work in _DOES:
        return f"the call {_DOES[batch.work]}, as task {number} asks"
    return None
