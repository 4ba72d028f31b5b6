"""Scenario files as pytest's files, and each scenario on each backend as a test."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from harness._pytest.explain import explain, terminal_safe
from harness._pytest.flags import pytest_command
from harness._pytest.names import item_name, marker_names
from harness._pytest.suite import ItemKey, ItemResult, Suite
from harness.gate.findings import Category, Finding
from harness.gate.standards import misses
from harness.report.commands import rerun_command
from harness.results import Results
from harness.runner.options import relative

_SCORES = (Category.WORSE, Category.UNDER)
ITEM_RESULT = "harness_result"
"""The attribute of a setup report that holds an `ItemResult`, as JSON."""


class Collection:
    def __init__(self, config: pytest.Config, suite: Suite) -> None:
        self.suite = suite
        tags = {tag for each in suite.session.selected for tag in each.scenario.tags}
        self.markers = marker_names(tags, config.getini("markers"))
        for name in sorted(set(self.markers.values())):
            config.addinivalue_line("markers", f"{name}: a tag of scenarios")
        self._found_as: dict[Path, Path] = {}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        real = file_path.resolve()
        if real not in self.suite.files or self._found_as.setdefault(real, file_path) != file_path:
            return None
        return ScenarioCollector.from_parent(parent, path=file_path, collection=self)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, ScenarioTest) and report.when == "setup" and item.result:
            setattr(report, ITEM_RESULT, json.dumps(item.result.model_dump()))
        return report


class ScenarioCollector(pytest.File):
    def __init__(self, *, collection: Collection, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.collection = collection

    def collect(self) -> Iterator[pytest.Item]:
        suite = self.collection.suite
        for key in suite.files[self.path.resolve()]:
            backend, scenario = key
            name = item_name(scenario, backend)
            # Unless it is given an id with brackets, pytest 9.2 doesn't find it again for --lf.
            nodeid = f"{self.nodeid}::{name}"
            test = ScenarioTest.from_parent(self, name=name, nodeid=nodeid, suite=suite, key=key)
            test.add_marker("harness")
            for tag in test.loaded.scenario.tags:
                test.add_marker(self.collection.markers[tag])
            yield test


class ScenarioTest(pytest.Item):
    """The replay is its setup, so that pytest calls a missing score an error."""

    def __init__(self, *, suite: Suite, key: ItemKey, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.suite, self.key = suite, key
        self.loaded = suite.tests[key][0].loaded
        self.result: ItemResult | None = None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.loaded.line - 1, f"scenario {self.name}"

    def setup(self) -> None:
        if self.config.getoption("setuponly", False):
            return
        self.result = result = self.suite.run(self.key)
        if result.problem:
            pytest.fail(terminal_safe(result.problem), pytrace=False)
        if causes := dict.fromkeys(why for case in result.cases for why in case.missing.values()):
            run = self.suite.results_of_one(result).run
            record = rerun_command(run, *self.key, "--record", "missing")
            lacks_a_reply = any(why.startswith("No recording") for why in causes)
            cure = [f"Record it: {record}"] if lacks_a_reply else []
            pytest.fail(terminal_safe("\n".join([*causes, *cure])), pytrace=False)

    def runtest(self) -> None:
        assert self.result is not None
        results = self.suite.results_of_one(self.result)
        findings = self.suite.standard.one(results)
        if failures := [each for each in findings if each.fails]:
            pytest.fail(terminal_safe("\n".join(self._failure(results, failures))), pytrace=False)
        changes = [each.message for each in findings]
        self.user_properties += [("harness", terminal_safe(message)) for message in changes]
        if under := list(misses(results)):
            known = self.suite.standard.baseline and not changes
            reason = " ".join(["Known miss:" if known else "Miss:", *under, *changes])
            # `pytest.xfail` would format a traceback, which takes far longer than the replay.
            raise pytest.xfail.Exception(terminal_safe(reason), pytrace=False)

    def _failure(self, results: Results, failures: Sequence[Finding]) -> Iterator[str]:
        backend, scenario = self.key
        yield from (each.message for each in failures)
        yield ""
        metrics = {each.metric for each in failures if each.metric and each.category in _SCORES}
        yield from explain(results, metrics)
        node = f"{relative(self.path, self.suite.home)}::{self.name}"
        yield f"\nReproduce it: {pytest_command(self.config, node, backend)}"
        standard = self.suite.standard
        gated = ("--baseline", standard.path) if standard.baseline else ()
        yield f"Or: {rerun_command(results.run, backend, scenario, *gated)}"
        if gated and any(each.category is not Category.UNDER for each in failures):
            yield f"If the change is meant: {standard.accept}"
