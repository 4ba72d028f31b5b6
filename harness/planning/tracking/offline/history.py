"""What the offline tracker remembers of a turn's earlier batches. Its size is bounded."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest

from harness.planning.tracking.actions import Action
from harness.planning.tracking.calls import Event
from harness.planning.tracking.offline.naming import NamedTasks, TaskNames
from harness.planning.tracking.offline.reading import (
    BatchTerms,
    Passage,
    TaskTerms,
    Work,
    is_source,
)
from harness.planning.tracking.offline.terms import terms_of

AGES = 8
"""A task's age is the number of batches spent on it. Greater ages count as this one."""

JUMP = 0.0005
"""The chance that the work turns to a given task from anywhere in the plan."""
FILE_JUMP = 0.02
"""The same for the only task that names the file that is being edited."""
NAMED_JUMP = 1.0
"""The same for a task that the agent says it begins, before the weights have their say."""

_REACH = 6
_RIVALS = 2
_KEPT_NAMES = 256


class TurnHistory:
    def __init__(self) -> None:
        self.batches = 0
        self._on_code = False
        self.plan: Sequence[TaskTerms] = ()
        self._vocabulary: set[str] = set()
        self._identifiers: list[str] = []
        self.last: BatchTerms | None = None
        self.last_terms: set[str] = set()
        self.narrated = 0
        self.result: set[str] = set()
        self.failed_at = -AGES
        self.changed_at: int | None = None
        self.uses: Counter[str] = Counter()
        self._names = TaskNames(())
        self._owner: dict[str, int | None] = {}
        self._batch: BatchTerms | None = None
        self._named = NamedTasks()
        self.begun: int | None = None
        self.ended: int | None = None
        self.said: Passage | None = None
        self.said_at = 0
        self.folder_terms: set[str] = set()
        # The batch in which each was last seen.
        self.term_seen: dict[str, int] = {}
        self.term_written: dict[str, int] = {}
        self.file_seen: dict[str, int] = {}
        self.file_edited: dict[str, int] = {}
        self.tool_used: dict[str, int] = {}
        self.work_done: dict[Work, int] = {}

    def follow(self, plan: Sequence[TaskTerms]) -> None:
        self.plan = plan
        self._vocabulary = {term for task in plan for term in task.rarity}
        names = dict.fromkeys(name for task in plan for name in task.identifiers)
        self._identifiers = list(names)[:_KEPT_NAMES]
        self._on_code |= any(is_source(name) for task in plan for name in task.files)
        self._names = TaskNames([task.text for task in plan])
        self._owner = {}
        for index, task in enumerate(plan):
            self._owner |= {name: None if name in self._owner else index for name in task.files}
        self._batch = self.begun = self.ended = None

    def works_on_code(self, batch: BatchTerms) -> bool:
        """Whether the plan or a call, up to this one, shows that this is a software project."""
        return self._on_code or batch.action is Action.VCS or is_source(batch.target)

    def named(self, batch: BatchTerms) -> NamedTasks:
        if batch is not self._batch:
            self._batch, self._named = batch, self._names.read(batch.words, batch.purpose)
        return self._named

    def jump(self, batch: BatchTerms, index: int) -> float:
        """The chance of turning to the task at this index out of order."""
        if self.named(batch).begun == index:
            return NAMED_JUMP
        edits_its_file = batch.work is Work.EDIT and self._owner.get(batch.target) == index
        return FILE_JUMP if edits_its_file else JUMP

    def rivals(self, batch: BatchTerms, near: int) -> list[int]:
        """The task before, those that are named, and those that share most with the batch."""
        terms = batch.say.terms | batch.path.terms | batch.call_terms
        shares = {
            index: task.share(task.rarity.keys() & terms)
            for index in range(max(near - _REACH, 0), min(near + _REACH + 1, len(self.plan)))
            if index != near and not terms.isdisjoint((task := self.plan[index]).rarity)
        }
        named = self.named(batch)
        after_ended = None if named.ended is None else named.ended + 1
        found = (near - 1, named.begun, after_ended, *nlargest(_RIVALS, shares, shares.__getitem__))
        return [index for index in found if index is not None and 0 <= index < len(self.plan)]

    def add(self, batch: BatchTerms) -> None:
        named = self.named(batch)
        if named.ended is not None:
            self.begun, self.ended = None, named.ended
        if named.begun is not None:
            self.begun, self.ended = named.begun, named.begun - 1
        if batch.spoke:
            self.said, self.said_at = batch.say, self.batches
        if batch.path.terms:
            self.folder_terms = batch.path.terms
        now = self.batches
        terms = batch.call_terms
        in_call = (terms | batch.tools.terms) & self._vocabulary
        said = batch.say.terms & self._vocabulary
        squashed = f"{batch.targets.squashed} {batch.args.squashed} {batch.new_text.squashed}"
        for name in self._identifiers:
            if name in squashed:
                in_call.add(name)
            elif name in batch.say.squashed:
                said.add(name)
        self.uses.update(in_call | said)
        self.term_seen.update(dict.fromkeys(in_call | said, now))
        if batch.work is not Work.LOOK:
            self.term_written.update(dict.fromkeys(in_call, now))
        if batch.target:
            _remember(self.file_seen, batch.target, now)
            if batch.work is Work.EDIT:
                _remember(self.file_edited, batch.target, now)
        _remember(self.tool_used, batch.tool, now)
        self.work_done[batch.work] = now
        self.narrated += batch.spoke
        self.last, self.last_terms, self.result = batch, terms, set()
        self._on_code = self.works_on_code(batch)
        # Away from code, changes are mostly made by commands and tools that we don't know.
        unknown = batch.work is Work.OTHER and not self._on_code
        if batch.work is Work.EDIT or batch.action is Action.AGENT or unknown:
            self.changed_at = now
        self.batches += 1

    def add_results(self, events: Sequence[Event]) -> None:
        if any(event.regressed for event in events):
            self.failed_at = self.batches
        elif events:
            self.result = terms_of(events[0].result)


def _remember(last_seen: dict[str, int], name: str, now: int) -> None:
    last_seen.pop(name, None)
    last_seen[name] = now
    if len(last_seen) > _KEPT_NAMES:
        del last_seen[next(iter(last_seen))]
