"""Running every case of a session."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from harness.errors import HarnessError
from harness.replay.call_log import CallLog
from harness.results import Case, JudgeCheck, Results, add_checks
from harness.runner.pool import unordered_map
from harness.runner.processes import replay_in_processes
from harness.runner.session import ScenarioFacts, Session
from harness.scenarios.schema import Scenario


def execute(
    session: Session, on_case: Callable[[Case], object] = lambda case: None, processes: int = 1
) -> Results:
    """Run and close the session. After Ctrl-C the results are marked as interrupted.

    `processes` is from `process_count`. With several, recorders don't learn what was replayed.
    """
    cases: list[Case] = []
    facts: dict[str, ScenarioFacts] = {}
    checks: list[JudgeCheck] = []
    problems, interrupted = [], False
    try:
        to_check = _for_judge_check(session)
        for case in _in_processes(session, processes, facts) if processes > 1 else _here(session):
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
    results = session.results(cases, interrupted=interrupted, facts=facts)
    results.run.problems += problems
    results.judge_check = checks
    return results


def _here(session: Session) -> Iterator[Case]:
    for backend in session.backends:
        jobs = [job for job in session.jobs if job.backend == backend]
        yield from unordered_map(session.run, jobs, session.workers(backend))


def _in_processes(
    session: Session, processes: int, facts: dict[str, ScenarioFacts]
) -> Iterator[Case]:
    for batch in replay_in_processes(session, processes):
        session.prompts |= batch.prompts
        yield from batch.cases
        facts |= batch.facts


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
