"""What became of each task, judged from its calls, the agent's words and its own todo list."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from harness.planning import todos
from harness.planning.clipping import describe_call
from harness.planning.plans import CLOSING_TASK, CORE_TASK
from harness.planning.tracking.actions import Action, action_of
from harness.planning.tracking.calls import Event
from harness.planning.tracking.phases import Phase, phases_of

_KEPT_SETBACKS = 16
_CALL_CHARS = 200
_WORDS_CHARS = 4_000
_LOOKS = (Action.SEARCH, Action.READ)
_ADMISSION = re.compile(
    r"(?:\b(?:i|we)(?:'m| am| was| were)?|^|(?<=[.!,:] )) ?(?:still |also |just )?"
    r"(?:(?P<past>could ?n[o']t|(?:was|were) ?n[o']t able to|unable to|failed to|did ?n[o']t"
    r" manage to)|can ?not|can't|not able to) (?!(?:find|see|spot) an)(?P<verb>\w+)"
    r"(?![^.\n]{0,120}\b(?:at first|initially|until|yet)\b)",
    re.MULTILINE,
)
# A command that exits with an error is what such a task is after.
_SEEKS_A_FAULT = re.compile(
    r"(?:reproduc|diagnos|investigat|find|identif|locat|understand|debug|determin|inspect|examin"
    r"|explor|analy[sz]|review|look|read|check (?:if|whether))|.{0,80}\b(?:a failing|it fails)\b",
    re.IGNORECASE,
)
# The agent's last message does such a task, with no call.
_HANDOVER = re.compile(
    r"(?:report|summari[sz]e|present|explain|tell|answer|recommend|reply|respond)\b", re.IGNORECASE
)
# It may also do such a task, once the agent has looked at what it needs.
_WRITING = re.compile(r"(?:compose|draft|extract|generate|prepare|write)\b(?!.*\.\w)", re.I)
_WHOLE_JOB = ("finish", "complete")


class TaskState(StrEnum):
    """Where a task stands. A `skipped` one was passed over with no call seen for it."""

    PENDING = "pending"
    ACTIVE = "active"
    DONE = "done"
    FAILED = "failed"
    SKIPPED = "skipped"


class TurnEnding(StrEnum):
    """How a turn ended. Its closing line opens with this."""

    FINISHED = "finished"
    INCOMPLETE = "incomplete"
    """The agent stopped, with a task that is not done."""
    GAVE_UP = "gave_up"
    WAITING = "waiting"
    OUT_OF_ITERATIONS = "out_of_iterations"
    STOPPED = "stopped"
    """It was cut short, or closed while its goal was not met."""
    UNJUDGED = "unjudged"
    """The agent stopped, and nothing could say whether its goal is met."""
    REJECTED = "rejected"
    """A person rejected the plan, so no work was done."""


_SEEN_THROUGH = (TurnEnding.FINISHED, TurnEnding.INCOMPLETE, TurnEnding.UNJUDGED)


@dataclass(frozen=True)
class ActiveTask:
    """A task of the plan, with its number."""

    index: int
    """Counted from 1."""
    count: int
    text: str

    @property
    def label(self) -> str:
        return f"task {self.index}/{self.count}: {self.text}"


@dataclass(frozen=True)
class TrackedTask(ActiveTask):
    """A task of the plan, and what has become of it so far."""

    state: TaskState


@dataclass(frozen=True)
class _Attempt:
    """Enough of a call to recognise another try at the same thing."""

    tool: str
    action: Action
    words: frozenset[str]

    @classmethod
    def of(cls, event: Event) -> _Attempt:
        args = describe_call(event.call, _CALL_CHARS)[len(event.call.tool) :]
        names = () if isinstance(event.call.args, str) else event.call.args
        words = frozenset(re.findall(r"\w{3,}", args)).difference(names)
        return cls(event.call.tool, action_of(event.call), words)

    def retries(self, other: _Attempt) -> bool:
        if self.action is other.action is not Action.RUN:
            return True
        if self.action in _LOOKS or self.tool != other.tool:
            return False
        return bool(self.words & other.words) or not other.words


@dataclass
class _Work:
    """The calls made for one task."""

    calls: int = 0
    looks: int = 0
    successes: int = 0
    setbacks: deque[_Attempt] = field(default_factory=lambda: deque(maxlen=_KEPT_SETBACKS))
    """The calls that went wrong and have not been made good."""
    latest: _Attempt | None = None
    admitted: bool = False
    """The agent has said that it couldn't."""

    @property
    def surely_failed(self) -> bool:
        return self.admitted or bool(self.setbacks and not self.successes)

    @property
    def failed(self) -> bool:
        return self.surely_failed or any(each.action not in _LOOKS for each in self.setbacks)

    def make_good(self, mended: Sequence[_Attempt]) -> None:
        for attempt in mended:
            self.setbacks.remove(attempt)
        if mended and not self.setbacks:
            self.admitted = False
            self.successes += 1


class TaskBoard:
    """The plan's tasks, the one that is active, and the work seen for each."""

    def __init__(self) -> None:
        self.texts: tuple[str, ...] = ()
        self.position = 1
        self.own_list: todos.Todos = ()
        """The agent's todo list, once that is the plan."""
        self.ending: TurnEnding | None = None
        self._work: list[_Work] = []
        self._latest = _Work()
        self._answered = self._looking_is_enough = False

    def replace(self, texts: Sequence[str], *, keep_places: bool = True) -> None:
        """Work stays with a task of the same text or, with `keep_places`, of the same number."""
        by_text: dict[str, _Work | None] = dict(zip(self.texts, self._work, strict=True))
        reworded = {i: self._work[i] for i, text in enumerate(self.texts) if text not in texts}
        places = reworded if keep_places else {}
        self._work = [by_text.pop(t, None) or places.get(i) or _Work() for i, t in enumerate(texts)]
        self.texts = tuple(texts)
        self.position = max(1, min(self.position, len(texts)))

    def follow(self, own_list: todos.Todos) -> None:
        self.replace([todo.text for todo in own_list], keep_places=False)
        self.own_list = own_list
        states = [todo.state for todo in own_list]
        started = [i for i, state in enumerate(states, 1) if state is todos.State.STARTED]
        waiting = [i for i, state in enumerate(states, 1) if state is todos.State.PENDING]
        # An agent that gives up on a task often leaves it started, and starts the next.
        self.position = started[-1] if started else waiting[0] if waiting else len(states)

    def record(self, event: Event, position: int) -> None:
        if not self.texts:
            return
        index = min(position, len(self.texts)) - 1
        work = self._latest = self._work[index]
        attempt = work.latest = _Attempt.of(event)
        work.calls += 1
        work.looks += attempt.action in _LOOKS
        self._answered = False
        if _went_wrong(event, attempt.action, self.texts[index]):
            work.setbacks.append(attempt)
            return
        work.successes += 1
        if not work.setbacks and attempt.action not in _LOOKS:
            work.admitted = False
        for each in self._work:
            same_task = each is work or attempt.action is Action.TEST
            tried = each.setbacks
            each.make_good([s for s in tried if s == attempt or (same_task and attempt.retries(s))])

    def hear(self, words: str, *, final: bool = False) -> None:
        """Take note of the agent's words, before a batch or (`final`) in place of one."""
        self._answered = final and bool(words.strip())
        for found in _ADMISSION.finditer(words[-_WORDS_CHARS:].lower().replace("’", "'")):
            named = self._named(found["verb"])
            if final and found["verb"] in _WHOLE_JOB:
                named = named or self._latest
            work = named or self._latest
            if work.setbacks:
                work.admitted = True
            elif named and (found["past"] or final):
                work.admitted = True
                work.setbacks.extend(filter(None, [work.latest]))

    def end(self, ending: TurnEnding | str | None, request: str, *, is_question: bool) -> None:
        asks_for_findings = _HANDOVER.match(request) or _SEEKS_A_FAULT.match(request)
        self._looking_is_enough = is_question or (
            bool(asks_for_findings) and Phase.CHANGE not in phases_of(request)
        )
        self.ending = TurnEnding(ending or TurnEnding.FINISHED)
        undone = [task for task in self.tasks() if task.state is not TaskState.DONE]
        # Nobody asked for the closing task that the library adds to a plan.
        if ending is None and any(t.text != CLOSING_TASK or t.state == "failed" for t in undone):
            self.ending = TurnEnding.INCOMPLETE

    def tasks(self) -> tuple[TrackedTask, ...]:
        state = self._listed_state if self.own_list else self._tracked_state
        return tuple(
            TrackedTask(index, len(self.texts), text, state(index))
            for index, text in enumerate(self.texts, 1)
        )

    def _tracked_state(self, index: int) -> TaskState:
        work, here = self._work[index - 1], index == self.position
        behind = index < self.position or self.ending in _SEEN_THROUGH
        if (work.failed and (behind or self._is_over)) or (here and self._gave_up):
            return TaskState.FAILED
        if not behind:
            return TaskState.ACTIVE if here else TaskState.PENDING
        text, answered = self.texts[index - 1], self._is_over and self._answered
        if answered and (_HANDOVER.match(text) or (work.calls and _WRITING.match(text))):
            return TaskState.DONE
        if text == CORE_TASK and self._is_over:
            return self._core_state(self._work[:index])
        if not work.calls:
            passed = index < self.position or any(each.calls for each in self._work[index:])
            return TaskState.SKIPPED if passed else TaskState.PENDING
        only_looked = work.looks == work.calls and phases_of(text)[:1] == (Phase.CHANGE,)
        return TaskState.PENDING if only_looked else TaskState.DONE

    def _core_state(self, so_far: Sequence[_Work]) -> TaskState:
        """No call can tell the generic plan's first tasks apart, so their calls count together."""
        done = sum(work.calls - (0 if self._looking_is_enough else work.looks) for work in so_far)
        failed = any(work.failed for work in so_far) and not so_far[-1].calls
        return TaskState.DONE if done and not failed else TaskState.PENDING

    def _listed_state(self, index: int) -> TaskState:
        work, listed = self._work[index - 1], self.own_list[index - 1].state
        here = index == self.position
        if listed is todos.State.DONE:
            return TaskState.FAILED if work.surely_failed else TaskState.DONE
        if (work.failed and (self._is_over or not here)) or (here and self._gave_up):
            return TaskState.FAILED
        if listed is todos.State.STARTED or (here and not self._is_over):
            return TaskState.ACTIVE
        return TaskState.PENDING

    @property
    def _is_over(self) -> bool:
        return self.ending not in (None, TurnEnding.WAITING)

    @property
    def _gave_up(self) -> bool:
        return self.ending is TurnEnding.GAVE_UP

    def _named(self, verb: str) -> _Work | None:
        """The task that opens with this verb, and of several the nearest to the active one."""
        named = [i for i, text in enumerate(self.texts, 1) if text.lower().startswith(f"{verb} ")]
        nearest = min(named, key=lambda index: abs(index - self.position), default=None)
        return None if nearest is None else self._work[nearest - 1]


def is_failure(event: Event) -> bool:
    """Exit status 1 is no news from a search, but from `rm` or `pytest` it is a failure."""
    return event.reward < 0 or (event.exited_with_1 and action_of(event.call) not in _LOOKS)


def _went_wrong(event: Event, action: Action, task: str) -> bool:
    if event.regressed:
        return action is not Action.TEST or not _SEEKS_A_FAULT.match(task)
    return is_failure(event) and not _SEEKS_A_FAULT.match(task)
