"""The end of a run: the gate over every test that ran, and the one report.

Under xdist this happens in the controller, which has each test's cases from its report.
"""

from __future__ import annotations

import json
from collections.abc import Generator
from dataclasses import replace
from typing import Any, Literal

import pytest

from harness._pytest.collection import ITEM_RESULT
from harness._pytest.explain import terminal_safe
from harness._pytest.suite import ItemKey, ItemResult, Suite
from harness.errors import HarnessError
from harness.gate.findings import Category, Finding, Gate
from harness.report.ci import write_ci_outputs
from harness.report.comparison_text import render_gate
from harness.report.output import write_report
from harness.report.terminal import leaderboard, losses
from harness.results import Results
from harness.runner.options import relative

_MOST_FINDINGS = 50
_PHASES: tuple[Literal["setup", "call", "teardown"], ...] = ("setup", "call", "teardown")


class SessionReport:
    def __init__(self, config: pytest.Config, suite: Suite) -> None:
        self._config, self._suite = config, suite
        self._results: dict[ItemKey, ItemResult] = {}
        self._keys: dict[str, ItemKey] = {}
        self._failed: set[ItemKey] = set()
        self._workers_calls = 0
        self._summary: list[str] = []

    def pytest_report_header(self) -> str:
        backends = ", ".join(self._suite.session.backends)
        return terminal_safe(f"harness: {backends}, held to {self._suite.standard.about}")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(self._config, "workerinput"):
            return
        if text := getattr(report, ITEM_RESULT, None):
            result = ItemResult.model_validate(json.loads(text))
            self._keys[report.nodeid] = key = (result.backend, result.scenario)
            self._results[key] = result
        if report.failed and report.nodeid in self._keys:
            self._failed.add(self._keys[report.nodeid])

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        calls, problems = json.loads(getattr(node, "workeroutput", {}).pop("harness", "[0, []]"))
        self._workers_calls += calls
        self._suite.problems += problems

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            outcome = yield
        except (session.Failed, session.Interrupted):  # -x, --maxfail and --stepwise
            self._finish(session)
            raise
        self._finish(session)
        return outcome

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._summary:
            terminalreporter.section("harness")
            terminalreporter.write_line(terminal_safe("\n\n".join(self._summary)))

    def _finish(self, session: pytest.Session) -> None:
        suite = self._suite
        suite.close()
        if (to_controller := getattr(self._config, "workeroutput", None)) is not None:
            run = suite.results({}).run
            to_controller["harness"] = json.dumps([run.live_calls, run.problems])
            return
        if not self._results:
            return
        try:
            complaint = self._judge_and_report()
        except HarnessError as error:
            complaint = str(error)
        if complaint:
            self._add_failed_test(session, terminal_safe(complaint))

    def _judge_and_report(self) -> str | None:
        """What is wrong with the run that no test has failed for."""
        suite = self._suite
        results = suite.results(self._results)
        results.run.live_calls += self._workers_calls
        results.run.problems = list(dict.fromkeys(results.run.problems))
        filtered = results.run.selection.narrowed
        gate = (
            suite.standard.whole(results, filtered=filtered) if suite.standard.configured else None
        )
        complaint = self._complaint(results, gate)

        self._summary = self._summarise(results, gate)
        write_report(results, suite.out, gate, suite.standard.before)
        write_ci_outputs(results, gate)
        self._summary.append(f"Report: {relative(suite.out / 'index.html', suite.home)}")
        return complaint

    def _summarise(self, results: Results, gate: Gate | None) -> list[str]:
        """Without -v, only what changed."""
        verbose = self._config.get_verbosity() > 0
        blocks = [leaderboard(results)] if verbose else []
        if gate:
            changes = tuple(each for each in gate.differences if verbose or each.changed)
            blocks.append(render_gate(replace(gate, differences=changes)))
        return blocks if results.complete else [*blocks, losses(results)]

    def _complaint(self, results: Results, gate: Gate | None) -> str | None:
        unreported = [
            each for each in (gate.failures if gate else ()) if not self._has_failed_a_test(each)
        ]
        if gate is None or not unreported:
            return None if results.complete or self._failed else losses(results)
        lines = [gate.headline, *map(str, unreported[:_MOST_FINDINGS])]
        if len(unreported) > _MOST_FINDINGS:
            lines.append(f"… and {len(unreported) - _MOST_FINDINGS:,} more, in the report")
        if self._suite.standard.baseline and results.complete:
            lines.append(f"\nIf the change is meant: {gate.accept}")
        return "\n".join(lines)

    def _has_failed_a_test(self, finding: Finding) -> bool:
        if finding.category in (Category.INCOMPLETE, Category.NOTHING_COMPARED) and self._failed:
            return True
        return (finding.backend, finding.scenario) in self._failed

    def _add_failed_test(self, session: pytest.Session, message: str) -> None:
        """As a test of its own, it reaches the exit status, --junitxml and every other plugin."""
        file = self._suite.session.project.file
        assert file is not None
        place = relative(file, self._config.rootpath)
        nodeid, location = f"{place}::gate", (place, None, "the whole run")
        hook = self._config.hook
        hook.pytest_runtest_logstart(nodeid=nodeid, location=location)
        session.testscollected += 1
        for when in _PHASES:
            fails = when == "call"
            report = pytest.TestReport(
                nodeid=nodeid,
                location=location,
                keywords={"harness": 1},
                outcome="failed" if fails else "passed",
                longrepr=message if fails else None,
                when=when,
            )
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=nodeid, location=location)
