"""An episode as a scenario, with the labels that the log itself supports."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from harness._util.wording import count, listed
from harness.importing.episodes import Episode, EpisodeStep
from harness.importing.redacting import LogRedactor
from harness.importing.task_labels import Doubt, task_labels
from harness.logs.events import Grade, UserWords
from harness.planning.routing.kinds import Kind

_SOURCES = {
    "kind": "whether the agent went on to call tools",
    "task": "the agent's own todo-list marks, unchecked",
    "steps": "the agent's own todo list",
}
_TASK_LENGTH = 1000


@dataclass
class Draft:
    """A scenario on its way to the file."""

    scenario: dict[str, Any]
    labelled: list[str]  # which of kind, intent, steps, task and met it has
    lacks: list[str] = field(default_factory=list)  # why it has no more
    unfinished: bool = False  # its conversation ends before the work does
    origin: list[str] = field(default_factory=list)
    """Its place in its log, and then each call. A later import that adds to this has grown it."""
    bare_origin: str = ""
    """For a list that stands for its request, the request's own place before the list was made."""
    place: str = ""
    """A digest of its place in a session that its host has named, whichever file holds that."""
    table: str = ""
    """For a row, a digest of its file's path."""

    def stages(self) -> list[str]:
        """A digest of its place and calls, for each number of calls that it may have grown from."""
        return _stages(self.origin)

    def keys(self) -> list[str]:
        """What a later import may know it by."""
        if self.table:
            return [row_key(self.scenario), self.table]
        return list(filter(None, [*self.stages()[-1:], self.place, self.scenario["id"]]))

    def earlier_keys(self) -> list[str]:
        """The first key that it would have had when its log was shorter, latest first."""
        return [*reversed(self.stages()), *_stages([self.bare_origin] * bool(self.bare_origin))]


def _stages(origin: list[str]) -> list[str]:
    state, stages = hashlib.sha256(), []
    for piece in origin:
        state.update(piece.encode(errors="replace"))
        stages.append(state.hexdigest()[:12])
    return stages


def row_key(scenario: dict[str, Any]) -> str:
    """A digest of what a row asks, apart from its labels."""
    asked = scenario.get("request"), scenario.get("history", []), scenario.get("context", "")
    return digest(asked)


def longer_id(scenario: dict[str, Any]) -> str:
    """For a row whose id another table has given to another request."""
    return f"{scenario['id']}-{row_key(scenario)[:6]}"


@dataclass(frozen=True)
class Drafter:
    redactor: LogRedactor
    reference_plans: bool = False

    def draft(
        self,
        episode: Episode,
        log_format: str,
        group: str,
        grade: Grade | None = None,
        last_words: str = "",
    ) -> Draft:
        steps, marks = episode.steps, episode.marks
        tasks, doubts = task_labels(marks, [step.started for step in steps]) if marks else ([], [])
        plan = (
            [self.redactor.text(t.text, _TASK_LENGTH) for t in marks.tasks.values()]
            if marks
            else []
        )
        history = [
            {"role": "user" if isinstance(said, UserWords) else "assistant", "content": said.text}
            for said in episode.history
        ]
        kinds = {True: Kind.GOAL.value, False: [Kind.STATEMENT.value, Kind.QUESTION.value]}
        expect = filled(
            kind=episode.request and episode.used_tools is not None and kinds[episode.used_tools],
            steps=episode.request and self.reference_plans and plan,
        )
        goal = grade and (grade.goal or episode.request)
        stop = [{"stop": last_words, "met": grade.met}] if grade and goal else []
        sources = {key: _SOURCES[key] for key in (*expect, *["task"] * any(tasks))}
        sources |= {"met": grade.source} if grade and stop else {}
        # An id is made of what is sure, so that it stays when a doubtful label is read otherwise.
        listed_steps = steps[: len(steps) - episode.after_list] or steps
        content = [episode.request, plan, _trace(listed_steps, [] if doubts else tasks) + stop]
        scenario = filled(
            id=f"{log_format}-{digest(content if steps else [*content, history])}",
            tags=["imported", log_format],
            group=f"{log_format}-{group}",
            labels="; ".join(f"{key}: {source}" for key, source in sources.items()),
            note=_note(episode, tasks, doubts, graded=bool(grade)),
            request=episode.request,
            history=history,
            expect=expect,
            plan=plan,
            goal=goal,
            trace=_trace(steps, tasks) + stop,
        )
        lacks = [doubts[0].value] if doubts and not any(tasks) else []
        if len(plan) == 1 and any(tasks):
            lacks = [_ONE_TASK]
        if not sources and not marks:
            lacks = [_NO_REQUEST if not episode.request else _CUT_SHORT if steps else _NO_SIGN]
        origin = [json.dumps([episode.number, bool(marks), episode.request])]
        origin += [json.dumps([step.use.call.tool, step.use.call.args]) for step in steps]
        labelled = [key for key in sources if key != "task" or len(plan) > 1]
        bare = (
            json.dumps([episode.number, False, episode.request])
            if marks and not episode.part
            else ""
        )
        return Draft(scenario, labelled, lacks, origin=origin, bare_origin=bare)


_ONE_TASK = "the list has one task, so there is no timing to score"
_CUT_SHORT = "the calls may not be for the request, and the agent kept no todo list"
_NO_SIGN = "the model had no tools, or the log lost part of its reply, so the kind is unknown"
_NO_REQUEST = "the log holds no request from a person, and the agent kept no todo list"


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()[
        :12
    ]


def filled(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _note(episode: Episode, tasks: list[tuple[int, ...]], doubts: list[Doubt], graded: bool) -> str:
    notes = []
    during = tasks[: len(tasks) - episode.after_list]
    why = listed(doubt.value for doubt in doubts)
    if tasks and not any(tasks):
        notes.append(f"No task labels: {why}.")
    elif doubts and any(len(each) != 1 for each in during):
        notes.append(f"Some calls have several acceptable tasks, or no label: {why}.")
    elif during and not during[-1]:
        last = sum(map(bool, tasks))
        notes.append(f"The list was not finished, so calls after call {last} have no label.")
    if episode.after_list:
        notes.append(
            f"The last {count(episode.after_list, 'call')} came after the list was closed."
        )
    if episode.calls_cut:
        where = "start" if graded else "end"
        notes.append(f"Calls left out at the {where}, for length: {episode.calls_cut}.")
    return " ".join(notes)


def _trace(steps: list[EpisodeStep], tasks: Sequence[tuple[int, ...]]) -> list[dict[str, Any]]:
    groups: list[tuple[str, tuple[int, ...], list[dict[str, Any]]]] = []
    for index, step in enumerate(steps):
        if not (groups and step.joins_batch):
            groups.append((step.say, tasks[index] if tasks else (), []))
        call, result = step.use.call, step.use.result
        outcome = filled(result=result.text, error=result.error) if result else {}
        groups[-1][2].append(filled(tool=call.tool, args=call.args, **outcome))
    return [
        filled(
            say=say,
            **(calls[0] if len(calls) == 1 else {"batch": calls}),
            task=task[0] if len(task) == 1 else list(task),
        )
        for say, task, calls in groups
    ]
