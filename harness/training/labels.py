"""The questions that the library asks about a scenario, answered from the scenario's labels."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from harness.planning.asking import ModelClassifier, ModelPlanner
from harness.planning.clipping import DEFAULT_PROMPT_CHARS, one_line
from harness.planning.goals.evaluator import ModelEvaluator
from harness.planning.model import Prompt, Reply
from harness.planning.prompts import BUILT_IN, NEWEST_EDITION, Prompts
from harness.planning.routing.kinds import Kind
from harness.planning.tracking.calls import Event, ToolCall
from harness.planning.tracking.llm import LlmPolicy, short_names
from harness.planning.tracking.tracker import Decision, Progress
from harness.replay.library import LibraryFollower
from harness.replay.steps import follow_trace, input_of, labelled_stops
from harness.scenarios.schema import Scenario, Verdict
from harness.scenarios.trace import acceptable_tasks, batches, calls_of

_VERDICTS: dict[Verdict, str] = {True: "met", False: "not met", "waiting": "waiting"}
_REMAINS_CHARS = 160


@dataclass(frozen=True)
class Question:
    prompt: Prompt
    answers: tuple[str, ...]
    """The right replies, the likeliest first. Empty where the labels allow none of its choices."""


@dataclass(frozen=True)
class Student:
    """The model that will learn, as far as that decides how it is asked."""

    prompts: Prompts = BUILT_IN
    prompt_edition: int = NEWEST_EDITION
    max_prompt_chars: int = DEFAULT_PROMPT_CHARS


@dataclass
class _AnswerKey:
    """A `Model` that replies with the first of `answers`, and notes what it was asked."""

    prompts: Prompts
    prompt_edition: int
    max_prompt_chars: int
    answers: Sequence[str] = ()
    asked: list[Question] = field(default_factory=list)

    def complete(self, prompt: Prompt) -> Reply:
        self.asked.append(Question(replace(prompt, schema=None), tuple(self.answers)))
        # A tracker that is past or far short of the true task can only hold.
        return Reply(self.answers[0] if self.answers else _reply(task="current", met=False))

    def asks_in_first_form(self, purpose: str) -> bool:
        return self.prompts.form_for(purpose, self) == 1


def questions(scenario: Scenario, purpose: str, student: Student) -> list[Question]:
    """The library itself does the asking, so each prompt is the one that a run would send."""
    key = _AnswerKey(student.prompts, student.prompt_edition, student.max_prompt_chars)
    _ASKERS[purpose](scenario, key)
    return key.asked


def tasks_by_batch(scenario: Scenario) -> Iterator[list[int]]:
    """For each batch, the tasks that the labels of all its calls allow."""
    labels = iter(acceptable_tasks(scenario))
    for event in batches(scenario):
        allowed = [set(tasks) for _ in calls_of(event) if (tasks := next(labels))]
        yield sorted(set.intersection(*allowed)) if allowed else []


def moves_to(tasks: Sequence[int], position: int) -> list[str]:
    """The right answers to "current or next?" for a tracker that is at `position`."""
    return [move for ahead, move in enumerate(("current", "next")) if position + ahead in tasks]


def _ask_kind(scenario: Scenario, key: _AnswerKey) -> None:
    if kinds := scenario.expect.kind:
        key.answers = [_reply(kind="goal" if each is Kind.GOAL else each) for each in kinds]
        given = input_of(scenario)
        ModelClassifier(key, key.prompts, given.history)(given.request)


def _ask_plan(scenario: Scenario, key: _AnswerKey) -> None:
    if steps := scenario.expect.steps:
        tasks = [step if isinstance(step, str) else step[0] for step in steps]
        key.answers = [json.dumps({"tasks": tasks}, indent=2, ensure_ascii=False)]
        given = input_of(scenario)
        ModelPlanner(key, key.prompts, given.context, given.history)(given.request)


def _ask_track(scenario: Scenario, key: _AnswerKey) -> None:
    if scenario.plan and any(acceptable_tasks(scenario)):
        policy = _PromptedPolicy(key, tasks_by_batch(scenario))
        follow_trace(scenario, LibraryFollower(input_of(scenario), scenario.plan, policy))


@dataclass(frozen=True)
class _PromptedPolicy:
    """The llm policy, with each batch's answer put in the key beforehand."""

    key: _AnswerKey
    labels: Iterator[list[int]]

    def before(self, progress: Progress, calls: Sequence[ToolCall], say: str) -> Decision:
        tasks = next(self.labels)
        if self.key.asks_in_first_form("track"):
            answers = moves_to(tasks, progress.position)
        else:
            answers = [short_names(progress.tasks)[task - 1] for task in tasks]
        self.key.answers = [_reply(task=answer) for answer in answers]
        return LlmPolicy(self.key, self.key.prompts).before(progress, calls, say)

    def after(self, progress: Progress, events: Sequence[Event]) -> None:
        return None


def _ask_goal(scenario: Scenario, key: _AnswerKey) -> None:
    goal = scenario.goal or ""
    for transcript, met in labelled_stops(scenario):
        if key.asks_in_first_form("goal"):
            key.answers = [_reply(met=met)] if isinstance(met, bool) else []
        else:  # a label has no reasons, and none are made up
            remains = "nothing" if met is True else one_line(goal, _REMAINS_CHARS)
            key.answers = [_reply(evidence="", remains=remains, verdict=_VERDICTS[met])]
        ModelEvaluator(key, key.prompts).judge(goal, transcript)


def _reply(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False)


_ASKERS: dict[str, Callable[[Scenario, _AnswerKey], None]] = {
    "kind": _ask_kind,
    "plan": _ask_plan,
    "track": _ask_track,
    "goal": _ask_goal,
}
PURPOSES = tuple(_ASKERS)
