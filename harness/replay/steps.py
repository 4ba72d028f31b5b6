"""Each role's replay. A step writes what it observed on the case, and returns any failure."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from harness.backends.errors import Unavailable
from harness.backends.service import Service
from harness.planning import briefs
from harness.planning.goals.transcript import Transcript
from harness.planning.jargon import is_jargon
from harness.planning.model import Failure
from harness.planning.outline import unify
from harness.planning.plans import Plan, Source, make_plan
from harness.planning.settings import Settings
from harness.planning.tracking.calls import finish
from harness.replay.call_log import CallLog
from harness.replay.judge import judge_criteria, judge_plan
from harness.replay.subject import Actor, CaseInput, Follower, Subject
from harness.results import Case, TrackedCall, total
from harness.scenarios.schema import OutlineEvent, Scenario, StopEvent, Verdict
from harness.scenarios.trace import acceptable_tasks, unlabelled
from harness.worlds.description import describe
from harness.worlds.simulator import simulator_for

_DEFAULT_SETTINGS = Settings()


@dataclass(frozen=True)
class Replay:
    scenario: Scenario
    given: CaseInput
    subject: Subject
    call_log: CallLog
    case: Case
    judge: Service | None


def input_of(scenario: Scenario) -> CaseInput:
    context = scenario.context
    if scenario.world:
        context = f"{context}\n{describe(simulator_for(scenario.world))}".strip()
    return CaseInput(
        scenario.request or "",
        [{"role": turn.role, "content": turn.content} for turn in scenario.history],
        context,
        Settings(**scenario.settings) if scenario.settings else _DEFAULT_SETTINGS,
        whole_context=scenario.world is not None,
    )


def can_act(scenario: Scenario, subject: Subject) -> bool:
    return isinstance(subject, Actor) and getattr(scenario, subject.acts_in) is not None


def act(replay: Replay) -> Failure | None:
    subject, log = replay.subject, replay.call_log
    assert isinstance(subject, Actor)
    earlier = len(log.exchanges)
    attempt, failure = subject.act(log, replay.given, replay.scenario)
    calls = log.exchanges[earlier:]
    attempt.passed = attempt.passed and not failure and not log.lost
    attempt.model_calls = len(calls)
    if calls:  # otherwise its model may be one that we can't see
        attempt.input_tokens = total(each.input_tokens for each in calls)
        attempt.output_tokens = total(each.output_tokens for each in calls)
        attempt.cost = total(each.cost for each in calls)
    replay.case.attempt = attempt
    return failure


def route(replay: Replay) -> Failure | None:
    routed = replay.subject.route(replay.call_log, replay.given)
    if not replay.call_log.lost:
        replay.case.kind = routed.kind.value if routed.kind else None
        replay.case.intent = routed.intent.value if routed.intent else None
        replay.case.stage = routed.stage
    return routed.failure


def classify(replay: Replay) -> Failure | None:
    kind = replay.subject.classify(replay.call_log, replay.given)
    if isinstance(kind, Failure):
        return kind
    replay.case.model_kind = kind.value
    return None


def plan(replay: Replay) -> Failure | None:
    given, case = replay.given, replay.case
    tasks = replay.subject.plan(replay.call_log, given)
    if replay.call_log.lost:
        return None
    case.plan = [] if isinstance(tasks, Failure) else tasks
    case.plan_jargon = [is_jargon(task, given.settings) for task in case.plan]
    if given.settings.task_summary and replay.subject.falls_back:
        shipped = make_plan(given.request, planners=[lambda _: tasks], settings=given.settings)
        case.briefs.append(briefs.plan_text(briefs.goal_line(given.request), shipped.tasks))
    return tasks if isinstance(tasks, Failure) else None


def judge(replay: Replay) -> None:
    expect, case = replay.scenario.expect, replay.case
    assert replay.judge is not None and case.plan is not None
    if not case.plan:
        case.judged = [False] * len(expect.steps)
        return
    model = replay.call_log.model(replay.judge)
    verdicts = judge_plan(model, replay.given.request, case.plan, expect.steps, expect.order)
    case.judged = _unless_failed(verdicts, replay.call_log)


def criteria(replay: Replay) -> None:
    wanted, case = replay.scenario.expect.criteria, replay.case
    assert replay.judge is not None and case.plan is not None
    if not case.plan:  # it would pass whatever says "never"
        case.criteria_met = [False] * len(wanted)
        return
    verdicts = judge_criteria(replay.call_log.model(replay.judge), replay.given, case.plan, wanted)
    case.criteria_met = _unless_failed(verdicts, replay.call_log)


def _unless_failed(verdicts: list[bool] | Failure, log: CallLog) -> list[bool] | None:
    """A judge's failure leaves the score missing, since it must not cost the planner a point."""
    if isinstance(verdicts, Failure):
        log.lost = log.lost or Unavailable(f"The judge gave no verdict ({verdicts}).")
        return None
    return verdicts


def filter_jargon(replay: Replay) -> None:
    scenario, settings = replay.scenario, replay.given.settings
    lines = (*scenario.expect.jargon, *scenario.expect.english)
    current = Plan(tuple(scenario.plan), Source.INJECTED)
    outlines = [event.outline for event in scenario.trace if isinstance(event, OutlineEvent)]
    replay.case.line_jargon = [is_jargon(line, settings) for line in lines]
    replay.case.accepted = [unify(current, text, settings=settings).accepted for text in outlines]


def track(replay: Replay) -> Failure | None:
    scenario, case = replay.scenario, replay.case
    follower = replay.subject.follow(replay.call_log, replay.given, scenario.plan)
    followed = follow_trace(scenario, follower)
    if not replay.call_log.lost:
        case.policy, case.shown, case.calls = replay.subject.info.policy, *followed[:2]
        case.briefs += followed.briefs
        if case.plan is None:
            case.plan = list(scenario.plan)
    return followed.failure


class Followed(NamedTuple):
    shown: list[int]
    calls: list[TrackedCall]
    briefs: list[str]
    failure: Failure | None


def follow_trace(scenario: Scenario, follower: Follower) -> Followed:
    markers = input_of(scenario).settings.mistake_markers
    plan_is_fixed = any(acceptable_tasks(scenario))  # another would change what the labels mean
    shown: list[int] = []
    tracked: list[TrackedCall] = []
    failure, batch = None, 0
    for event in scenario.trace:
        if isinstance(event, OutlineEvent):
            if not plan_is_fixed:
                follower.outline(event.outline)
        elif not isinstance(event, StopEvent):
            batch += 1
            calls, results = unlabelled(event)
            before = follower.before(calls, event.say)
            after = follower.after(results)
            failure = failure or before.failure or after.failure
            for call, result in zip(calls, results, strict=True):
                done = finish(call, result, markers)
                shown.append(before.position)
                tracked.append(
                    TrackedCall(
                        batch=batch,
                        reward=done.reward,
                        mistake=done.mistake,
                        before=before.reason,
                        after=after.reason,
                    )
                )
    return Followed(shown, tracked, follower.close(), failure)


def labelled_stops(scenario: Scenario) -> Iterator[tuple[str, Verdict]]:
    """The transcript up to each stop that has a label, and that label."""
    transcript = Transcript(scenario.request or "")
    for event in scenario.trace:
        if isinstance(event, StopEvent):
            transcript.add_words(event.stop)
            if event.met is not None:
                yield str(transcript), event.met
        elif not isinstance(event, OutlineEvent):
            transcript.add_words(event.say)
            transcript.add_batch(*unlabelled(event))


def goal(replay: Replay) -> Failure | None:
    condition = replay.scenario.goal or ""
    answers = [
        replay.subject.judge_goal(replay.call_log, condition, transcript)
        for transcript, _ in labelled_stops(replay.scenario)
    ]
    if not replay.call_log.lost:
        replay.case.verdicts = [None if isinstance(each, Failure) else each.met for each in answers]
        reasons = ["" if isinstance(each, Failure) else each.reason for each in answers]
        replay.case.verdict_reasons = reasons if any(reasons) else None
    return next((each for each in answers if isinstance(each, Failure)), None)
