"""Measuring a judge: against `plan_works` where there is a world, and on bad plans elsewhere."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from harness.backends.service import Service
from harness.planning.model import Failure
from harness.replay.call_log import CallLog
from harness.replay.judge import judge_criteria, judge_plan
from harness.replay.steps import input_of
from harness.results import Case, JudgeCheck
from harness.scenarios.schema import Scenario
from harness.scoring.plan.bad_plans import bad_plans
from harness.worlds.near_misses import near_misses
from harness.worlds.running import run_plan
from harness.worlds.simulator import simulator_for

PLAN_WORKS = (
    "Done in order, each task is possible when its turn comes, nothing happens that the request "
    "rules out, and at the end all that it asks for is so."
)
"""The criterion that says what `plan_works` finds out."""


def check_in_world(
    judge: Service, scenario: Scenario, cases: Sequence[Case], log: CallLog
) -> Iterator[JudgeCheck]:
    """Each backend's own plans, and made ones, so that some plans work and some don't."""
    assert scenario.world is not None
    simulator, given = simulator_for(scenario.world), input_of(scenario)
    plans = [(sort, tuple(tasks)) for sort, tasks in near_misses(simulator).items()]
    plans += [(f"by {case.backend}", tuple(case.plan or ())) for case in cases if case.plan_jargon]
    for sort, tasks in dict.fromkeys(plans):
        if (outcome := run_plan(simulator, tasks).outcome) == "unreadable":
            continue  # whether it works is unknown
        works = outcome == "works"
        verdicts = judge_criteria(log.model(judge), given, tasks, [PLAN_WORKS])
        if log.take_loss():
            yield JudgeCheck(sort=sort, works=works, wins=0, n=0, missing=1)
        else:  # an unreadable verdict is no agreement
            yield JudgeCheck(sort=sort, works=works, wins=int(verdicts == [works]), n=1)


def check_on_bad_plans(
    judge: Service, scenario: Scenario, planned: Sequence[Scenario], log: CallLog
) -> list[JudgeCheck]:
    """The fair plan is the reference in its last wordings; the judge is shown the first."""
    request, expect = scenario.request or "", scenario.expect

    def score(tasks: Sequence[str]) -> int | None:
        verdicts = judge_plan(log.model(judge), request, tasks, expect.steps, expect.order)
        if log.take_loss():
            return None
        return -1 if isinstance(verdicts, Failure) else sum(verdicts)

    # Half the suite away, since neighbours in a file are often on one subject.
    other = planned[(planned.index(scenario) + len(planned) // 2) % len(planned)]
    bad = bad_plans(request, expect.steps, _wording(other), order=expect.order)
    fair, checks = score(_wording(scenario)), []
    for sort, tasks in bad.items():
        if tasks == _wording(scenario):
            continue
        worse = score(tasks)
        if fair is None or worse is None:
            checks.append(JudgeCheck(sort=sort, wins=0, n=0, missing=1))
        else:  # a tie is no win, and neither is an unreadable verdict
            checks.append(JudgeCheck(sort=sort, wins=int(fair > worse >= 0), n=1))
    return checks


def _wording(scenario: Scenario) -> list[str]:
    return [step if isinstance(step, str) else step[-1] for step in scenario.expect.steps]
