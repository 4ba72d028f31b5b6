"""Merging a change to one label with what others have made of it since, as git merges lines.

The report's `merging.js` does the same in the page, and a test holds the two together.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from harness.scenarios.labelling.labels import FIELDS, Label, is_draft, is_set, joined, one_or_more
from harness.scenarios.schema import LabelName
from harness.scenarios.trace import tasks_in

Side = Literal["mine", "theirs"]
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class LabelChange:
    name: LabelName
    new: Label
    was: list[Label]
    """The label that was changed, then each earlier download of this change."""
    seen: str | None
    """The fingerprint of what the label is about, as its maker saw it."""

    @property
    def is_draft(self) -> bool:
        return is_draft(self.new["by"]) and self.new != self.was[0]


class LabelClash(Exception):
    """Both sides changed the same thing. The message says what."""


def merge(
    change: LabelChange, now: Label, fingerprints: Sequence[str], keep: Side | None = None
) -> Label:
    """The label after the change. `keep` decides each clash, which is otherwise raised."""
    name, mine, olds = change.name, change.new, _ancestors(change, now)
    try:
        if change.seen not in (None, *fingerprints) and keep != "mine":
            if keep == "theirs" or _same(name, mine, now):
                return now
            raise LabelClash("the scenario has changed since")
        merged = _MERGERS.get(name, _merge_whole)(name, mine, olds, now, keep)
    except LabelClash:
        if change.is_draft or mine == change.was[0]:
            return now
        raise
    if change.is_draft and _replaces(name, now, merged):
        return now
    return merged | {"by": _maker(change, merged, olds, now)}


def _ancestors(change: LabelChange, now: Label) -> list[Label]:
    """The versions that the file may have come from. Its makers tell if a download was applied."""

    def has_makers(label: Label, of: Label) -> bool:
        return joined(label["by"], of["by"]) == joined(label["by"])

    base, *downloads = change.was
    applied = [each for each in downloads if has_makers(now, of=each)]
    surely = any(not has_makers(base, of=each) for each in applied)
    return downloads if surely else [base, *applied]


def _same(name: LabelName, one: Label, other: Label) -> bool:
    return all(one[field] == other[field] for field in FIELDS[name])


def _replaces(name: LabelName, now: Label, merged: Label) -> bool:
    """A trace may leave calls out on purpose, but each stop has a verdict of its own."""
    pairs = [(now[field], merged[field]) for field in FIELDS[name] if field != "met"]
    if name == "met":
        pairs += zip(now["met"], _sized(merged["met"], len(now["met"])), strict=True)
    return any(is_set(old) and old != new for old, new in pairs)


def _maker(change: LabelChange, merged: Label, olds: Sequence[Label], now: Label) -> str:
    name, mine, theirs = change.name, str(change.new["by"]), str(now["by"])
    if now in olds and _same(name, merged, change.new):
        return mine
    if merged[name] == now[name]:
        return theirs
    if not is_set(merged[name]):
        return ""
    if merged[name] == change.new[name]:
        return mine
    return joined(theirs, mine)


def _pick(mine: Any, olds: Sequence[Any], theirs: Any, keep: Side | None, what: str) -> Any:
    if theirs == mine or theirs in olds:
        return mine
    if mine == olds[0] or keep == "theirs":
        return theirs
    if keep == "mine":
        return mine
    raise LabelClash(f"someone else has changed {what} too")


def _pick_each(lists: Sequence[list[Any]], length: int, keep: Side | None, noun: str) -> list[Any]:
    """`lists` are mine, the old ones and theirs, with an item for each call or stop."""
    rows = zip(*(_sized(each, length) for each in lists), strict=True)
    return [
        _pick(mine, olds, theirs, keep, f"{noun} {number}")
        for number, (mine, *olds, theirs) in enumerate(rows, 1)
    ]


def _sized(items: list[Any], length: int) -> list[Any]:
    return (items + [None] * length)[:length]


def _merge_whole(
    name: LabelName, mine: Label, olds: Sequence[Label], now: Label, keep: Side | None
) -> Label:
    return now if _same(name, mine, now) else dict(_pick(mine, olds, now, keep, "it"))


def _merge_tasks(
    _: LabelName, mine: Label, olds: Sequence[Label], now: Label, keep: Side | None
) -> Label:
    def under(plan: list[str]) -> list[Any]:
        lists = [renumbered(each["tasks"], each["plan"], plan) for each in (mine, *olds, now)]
        return _pick_each(lists, len(now["tasks"]), keep, "the task of call")

    plan = _pick(mine["plan"], [old["plan"] for old in olds], now["plan"], keep, "the plan")
    tasks = under(plan)
    if any(isinstance(label, str) for label in tasks):
        if keep is None:
            raise LabelClash("one of you has removed a task that the other has given a call")
        tasks = under(plan := (mine if keep == "mine" else now)["plan"])
    return {"plan": plan, "tasks": [None if isinstance(each, str) else each for each in tasks]}


def _merge_verdicts(
    _: LabelName, mine: Label, olds: Sequence[Label], now: Label, keep: Side | None
) -> Label:
    goal, stop = (
        _pick(mine[field], [old[field] for old in olds], now[field], keep, what)
        for field, what in (("goal", "the goal"), ("stop", "the closing stop"))
    )
    lists = [each["met"] for each in (mine, *olds, now)]
    met = _pick_each(lists, stop_count(now, stop), keep, "the verdict at stop")
    for side, others in ((mine, [olds[0], now]), (now, [*olds, mine])):
        judged = is_set(side["met"]) and all(side["met"] != other["met"] for other in others)
        if judged and side["goal"] not in (None, goal):
            if keep is None:
                raise LabelClash(
                    "one of you has changed the goal that the other's verdicts are about"
                )
            whole = mine if keep == "mine" else now
            met = _sized(whole["met"], stop_count(now, whole["stop"]))
            return {"goal": whole["goal"], "stop": whole["stop"], "met": met}
    return {"goal": goal, "stop": stop, "met": met}


_MERGERS: dict[str, Callable[[LabelName, Label, Sequence[Label], Label, Side | None], Label]] = {
    "tasks": _merge_tasks,
    "met": _merge_verdicts,
}


def stop_count(label: Label, closing: str | None) -> int:
    """How many stops the trace has once `closing` is its closing stop."""
    return len(label["met"]) - (label["stop"] is not None) + (closing is not None)


def renumbered(labels: Sequence[Any], old: Sequence[str], new: Sequence[str]) -> list[Any]:
    """Each call keeps its task, wherever that has moved. A task that is gone becomes its text."""
    if old == new:
        return list(labels)
    numbers = _matched(old, new)

    def moved(tasks: tuple[int, ...]) -> Any:
        kept = sorted(numbers[task] for task in tasks if task in numbers)
        return one_or_more(kept) if kept or not tasks else " / ".join(_texts(tasks, old))

    return [moved(tasks_in(label)) for label in labels]


def _texts(tasks: Sequence[int], plan: Sequence[str]) -> list[str]:
    return [plan[task - 1] if 1 <= task <= len(plan) else str(task) for task in tasks]


def _matched(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """Old task numbers to new: the same text, else much the same words, else the same place."""
    numbers: dict[int, int] = {}

    def in_place(was: int, now: int) -> bool:
        return now == 1 + max((numbers[n] for n in range(was) if n in numbers), default=0)

    tests: list[Callable[[int, int], bool]] = [
        lambda was, now: old[was - 1] == new[now - 1],
        lambda was, now: _alike(old[was - 1], new[now - 1]),
        in_place,
    ]
    for fits in tests:
        for was in (n for n in range(1, len(old) + 1) if n not in numbers):
            taken = set(numbers.values())
            free = (n for n in range(1, len(new) + 1) if n not in taken and fits(was, n))
            if now := next(free, None):
                numbers[was] = now
    return numbers


def _alike(one: str, other: str) -> bool:
    """More than half of the words of the shorter are in the longer."""
    a, b = (set(_WORD.findall(text.lower())) for text in (one, other))
    return 2 * len(a & b) > min(len(a), len(b))
