"""Running every case of a session."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from harness.errors import HarnessError
from harness.replay.call_log import CallLog
from harness.results import Case, JudgeCheck, Results, add_checks
from harness.runner.pool import unordered_map
from harness.runner.session import Session
from harness.scenarios.schema import Scenario


def execute(session: Session, on_case: Callable[[Case], object] = lambda case: None) -> Results:
    """Run and close the session. After Ctrl-C the results are marked as interrupted."""
    cases: list[Case] = []
    checks: list[JudgeCheck] = []
    problems, interrupted = [], False
    try:
        to_check = _for_judge_check(session)
        for backend in session.backends:
            jobs = [job for job in session.jobs if job.backend == backend]
            for case in unordered_map(session.run, jobs, session.workers(backend)):
                cases.append(case)
                on_case(case)
        if to_check:
            checks = _check_judge(session, to_check, cases)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        try:
            session.close()
        except HarnessError as error:  # the journal still holds the calls, so the run stands
            problems.append(str(error))
    results = session.results(cases, interrupted=interrupted)
    results.run.problems += problems
    results.judge_check = checks
    return results


def _for_judge_check(session: Session) -> list[Scenario]:
    if not session.options.check_judge:
        return []
    if session.judge is None:
        raise HarnessError("--check-judge needs a judge.\nAdd --judge BACKEND.")
    selected = (each.scenario for each in session.selected)
    if found := [each for each in selected if each.world or each.expect.steps]:
        return found
    raise HarnessError(
        "--check-judge needs worlds or reference plans.\n"
        "Select scenarios with a world or expect.steps, or make some with `harness generate`."
    )


def _check_judge(
    session: Session, scenarios: Sequence[Scenario], cases: Sequence[Case]
) -> list[JudgeCheck]:
    from harness.runner.judge_check import check_in_world, check_on_bad_plans

    judge = session.judge
    assert judge is not None
    planned = [each.scenario for each in session.suite if each.scenario.expect.steps]
    cases_of: dict[str, list[Case]] = {}
    for case in cases:
        cases_of.setdefault(case.scenario, []).append(case)

    def check(scenario: Scenario) -> list[JudgeCheck]:
        log, own = CallLog(scenario.id, 1, {}), cases_of.get(scenario.id, [])
        found = list(check_in_world(judge, scenario, own, log)) if scenario.world else []
        if scenario.expect.steps:
            found += check_on_bad_plans(judge, scenario, planned, log)
        return found

    found = unordered_map(check, scenarios, judge.config.workers)
    return add_checks(each for checks in found for each in checks)
