"""The tasks that each call may belong to, as far as the agent's own marks can tell."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from enum import Enum

from harness.planning.todos import MAX_TODOS, State, Todo, Todos

_REWORDED = 0.5  # how alike two texts in one place must be to count as one task
_COMPARED = 200
_FOREIGN = -1  # the key of a task on some other list


class Doubt(Enum):
    """Why some of a list's calls have no single task."""

    NONE_DONE = "no task was marked done after a call"
    TOGETHER = "several tasks were marked done at once"
    PARALLEL = "several tasks were in progress at once"
    CONTRADICTED = "the task in progress was not the next one marked done"
    REVISED = "the list was revised along the way"


@dataclass
class Marks:
    """A list through its revisions. Each task keeps a key, however it is moved or reworded."""

    tasks: dict[int, Todo] = field(default_factory=dict)  # in the plan's order
    done_at: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    revised: bool = False
    _keys: int = 0

    @property
    def started(self) -> tuple[int, ...]:
        return tuple(key for key, task in self.tasks.items() if task.state is State.STARTED)

    @property
    def finished(self) -> bool:
        return all(task.state is State.DONE for task in self.tasks.values())

    def update(self, todos: Todos, calls: int) -> None:
        """Take in the list as it stands after this many calls."""
        before = self.tasks
        after = list(zip(self._keys_of(todos), todos, strict=True))
        for key, task in after:
            was_done = key in before and before[key].state is State.DONE
            if task.state is State.DONE and not was_done:
                self.done_at[calls].add(key)
            self.revised |= bool(calls) and was_done and task.state is not State.DONE
        self.revised |= bool(calls) and [t.text for t in before.values()] != [t.text for t in todos]
        # Some agents take a finished task off their list. It is still part of the plan.
        listed = dict(after)
        for place, (key, task) in enumerate(before.items()):
            if task.state is State.DONE and key not in listed and calls and len(after) < MAX_TODOS:
                after.insert(place, (key, task))
        self.tasks = dict(after)

    def mark_foreign(self, calls: int) -> None:
        """A task on another list was marked, so the calls up to here may have been for it."""
        self.done_at[calls].add(_FOREIGN)
        self.revised |= bool(calls)

    def _keys_of(self, todos: Todos) -> list[int]:
        free = dict(self.tasks)
        keys: list[int | None] = []
        for todo in todos:
            keys.append(key := next((k for k, t in free.items() if t.text == todo.text), None))
            free.pop(-1 if key is None else key, None)
        places = dict(enumerate(self.tasks))
        for place, todo in enumerate(todos):
            if keys[place] is None and (old := places.get(place, -1)) in free:
                keys[place] = old if _is_rewording(free.pop(old), todo) else None
        self._keys += len(todos)
        return [self._keys - n if key is None else key for n, key in enumerate(keys)]


def _is_rewording(old: Todo, new: Todo) -> bool:
    if old.state is State.DONE and new.state is not State.DONE:
        return False
    alike = SequenceMatcher(None, old.text[:_COMPARED], new.text[:_COMPARED]).ratio() >= _REWORDED
    return alike or (old.state is State.STARTED and new.state is State.DONE)


def task_labels(
    marks: Marks, started: list[tuple[int, ...]]
) -> tuple[list[tuple[int, ...]], list[Doubt]]:
    """For each call, the numbers of its acceptable tasks, given the tasks then in progress.

    A call is for a task that was in progress or was next marked done. It gets no label if one of
    those has left the plan, or if they are the whole plan, since any answer would then be right.
    """
    numbers = {key: number for number, key in enumerate(marks.tasks, 1)}
    ends = sorted(calls for calls in marks.done_at if calls)
    doubts = {Doubt.REVISED} if marks.revised else set()
    labels: list[tuple[int, ...]] = []
    for call, active in enumerate(started, 1):
        if (end := bisect_left(ends, call)) == len(ends):
            labels.append(())
            continue
        done = marks.done_at[ends[end]]
        keys = done | set(active)
        if len(keys) > 1 and _FOREIGN not in keys:
            many = Doubt.PARALLEL if len(active) > 1 else Doubt.CONTRADICTED
            doubts.add(Doubt.TOGETHER if len(done) > 1 else many)
        informative = keys <= numbers.keys() and (len(keys) == 1 or len(keys) < len(numbers))
        labels.append(tuple(sorted(numbers[key] for key in keys)) if informative else ())
    if not ends:
        doubts.add(Doubt.NONE_DONE)
    return labels, [doubt for doubt in Doubt if doubt in doubts]
