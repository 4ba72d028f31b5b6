"""Advancement: `timing` and `on_time`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass

from pydantic import JsonValue

from harness.replay.library import LibraryFollower
from harness.replay.steps import follow_trace, input_of
from harness.results import Case
from harness.scenarios.schema import Scenario
from harness.scenarios.trace import acceptable_tasks
from harness.scoring.metric import Metric, Score

Labels = Sequence[int | Collection[int] | None]
"""For each call, its task, or the tasks that are acceptable. None or empty is no label."""
TOLERANCE_CALLS = 1
_PACES = {
    "every call": 1,
    **{f"every {calls} calls": calls for calls in (3, 5, 8)},
    "never move on": sys.maxsize,
}


@dataclass(frozen=True)
class Change:
    """A task's first start, and how far from it the tracker moved."""

    task: int
    call: int
    """The call, counted from 1, by which the task has truly started."""
    lag: int | None
    """Calls from the nearest moment that the labels allow until it was shown. None is never."""
    moved: int | None
    """The call, counted from 1, of the move that the lag measures."""

    @property
    def verdict(self) -> str:
        if self.lag is None:
            return "never"
        if abs(self.lag) <= TOLERANCE_CALLS:
            return "on_time"
        return "late" if self.lag > 0 else "early"


@dataclass
class _Stretch:
    """Calls that one task can account for. Calls count from 0."""

    tasks: frozenset[int]
    earliest: int
    """The first call at which the labels allow it to have started."""
    latest: int
    """The call by which they say that it has."""
    last: int


def telling_labels(scenario: Scenario) -> list[tuple[int, ...]]:
    """Each call's acceptable tasks. A label that allows the whole plan tells nothing, so is empty.

    That is true of every label of a plan of one task.
    """
    return [
        tasks if len(tasks) < len(scenario.plan) else () for tasks in acceptable_tasks(scenario)
    ]


def _as_sets(true: Labels) -> list[frozenset[int]]:
    return [frozenset([label] if isinstance(label, int) else label or ()) for label in true]


def _gaps(true: Labels, shown: Sequence[int]) -> list[int]:
    """For each labelled call, how far the shown task is ahead of the nearest acceptable one."""
    calls = zip(_as_sets(true), shown, strict=True)
    return [min((seen - task for task in tasks), key=abs) for tasks, seen in calls if tasks]


def timing_share(true: Labels, shown: Sequence[int]) -> float:
    gaps = _gaps(true, shown)
    return gaps.count(0) / len(gaps)


def _stretches(labels: Sequence[frozenset[int]]) -> list[_Stretch]:
    """The trace in as few stretches as its labels allow, so each new one is surely a change."""
    found: list[_Stretch] = []
    for index, tasks in enumerate(labels):
        if not tasks:
            continue
        if found and (shared := found[-1].tasks & tasks):
            if shared != found[-1].tasks:
                found[-1].tasks, found[-1].latest = shared, index
            found[-1].last = index
        else:
            found.append(_Stretch(tasks, index, index, index))
    for stretch in found:
        while stretch.earliest and (
            not (before := labels[stretch.earliest - 1]) or before & stretch.tasks
        ):
            stretch.earliest -= 1
    return found


def task_changes(true: Labels, shown: Sequence[int]) -> list[Change]:
    """Each task's first start, apart from the task that the trace opens with."""
    stretches = _stretches(_as_sets(true))
    changes: list[Change] = []
    started: set[int] = set()
    for stretch in stretches:
        if started and (new := stretch.tasks - started) == stretch.tasks:
            arrival = _arrival(stretch, stretches, shown, may_pass=min(new) > max(started))
            lag = moved = None
            if arrival is not None:
                moved = arrival + 1
                lag = arrival - min(max(arrival, stretch.earliest), stretch.latest)
            changes.append(Change(min(new), stretch.latest + 1, lag, moved))
        started.add(min(stretch.tasks))
    return changes


def _arrival(
    stretch: _Stretch, stretches: Sequence[_Stretch], shown: Sequence[int], *, may_pass: bool
) -> int | None:
    """The call at which the tracker moved to a stretch's task, such that guessing gains nothing.

    Showing it too early is not mended by coming back. Showing it in time counts only if the
    tracker doesn't then retreat. Passing over it counts only on the way to a task that is due.
    """
    task = min(stretch.tasks)

    def arrives(index: int) -> bool:
        seen = shown[index]
        if seen in stretch.tasks:
            return True
        passes = may_pass and (shown[index - 1] if index else 0) < task < seen
        return passes and any(
            seen in other.tasks and other.earliest <= index + TOLERANCE_CALLS for other in stretches
        )

    arrivals = [index for index in range(len(shown)) if arrives(index)]
    if not arrivals or arrivals[0] < stretch.earliest - TOLERANCE_CALLS:
        return min(arrivals, default=None)
    # The tracker may leave within the tolerance of the stretch's end, for whichever task is next.
    held = range(arrivals[0], stretch.last + 1 - TOLERANCE_CALLS)
    retreats = [index for index in held if shown[index] < task or _returns(shown, index, stretch)]
    return next((index for index in arrivals if index > max(retreats, default=-1)), None)


def _returns(shown: Sequence[int], index: int, stretch: _Stretch) -> bool:
    """The tracker is elsewhere at this call, and back on the stretch's task at the next."""
    return shown[index] not in stretch.tasks and shown[index + 1] in stretch.tasks


def on_time_share(true: Labels, shown: Sequence[int]) -> float:
    changes = task_changes(true, shown)
    return sum(change.verdict == "on_time" for change in changes) / len(changes)


def at_a_pace(scenario: Scenario, calls: int) -> list[int]:
    """What a tracker shows that moves on after every so many calls, whatever they are."""
    indexes = range(len(acceptable_tasks(scenario)))
    return [min(index // calls + 1, len(scenario.plan)) for index in indexes]


def shown_by(policy: str, scenario: Scenario) -> list[int]:
    return follow_trace(scenario, LibraryFollower(input_of(scenario), scenario.plan, policy)).shown


def _references(
    share: Callable[[Labels, Sequence[int]], float],
) -> dict[str, Callable[[Scenario], float]]:
    return {
        "every 2 calls": lambda s: share(telling_labels(s), at_a_pace(s, 2)),
        "streak policy": lambda s: share(telling_labels(s), shown_by("streak", s)),
        "follow policy": lambda s: share(telling_labels(s), shown_by("follow", s)),
    }


def _other_paces(
    share: Callable[[Labels, Sequence[int]], float],
) -> dict[str, Callable[[Scenario], float]]:
    def scorer(calls: int) -> Callable[[Scenario], float]:
        return lambda scenario: share(telling_labels(scenario), at_a_pace(scenario, calls))

    return {name: scorer(calls) for name, calls in _PACES.items()}


def _timing(scenario: Scenario, case: Case) -> Score:
    gaps = _gaps(telling_labels(scenario), case.shown or [])
    reason = (
        f"The true task was shown for {gaps.count(0)} of {len(gaps)} calls "
        f"({sum(gap > 0 for gap in gaps)} ahead, {sum(gap < 0 for gap in gaps)} behind)."
    )
    return Score(gaps.count(0) / len(gaps), reason)


def _on_time(scenario: Scenario, case: Case) -> Score:
    changes = task_changes(telling_labels(scenario), case.shown or [])
    counts = Counter(change.verdict for change in changes)
    reason = (
        f"{counts['on_time']} of {len(changes)} task changes were made within one call "
        f"({counts['early']} early, {counts['late']} late, {counts['never']} never)."
    )
    details: JsonValue = [asdict(each) | {"verdict": each.verdict} for each in changes]
    return Score(counts["on_time"] / len(changes), reason, details)


TIMING = Metric(
    key="timing",
    label="Right task shown",
    role="track",
    about="The share of tool calls during which the true task was shown.",
    applies=lambda scenario: any(telling_labels(scenario)),
    score=_timing,
    pass_mark=0.75,
    references=_references(timing_share),
    best_of=_other_paces(timing_share),
)
ON_TIME = Metric(
    key="on_time",
    label="Task changes on time",
    role="track",
    about="The share of task changes that the tracker made within one call.",
    applies=lambda scenario: task_changes(telling_labels(scenario), []),
    score=_on_time,
    pass_mark=0.75,
    references=_references(on_time_share),
    best_of=_other_paces(on_time_share),
)
