"""The runner's session, cut into tests: one for each scenario and backend."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from contextlib import chdir
from pathlib import Path

import pytest

from harness._pytest.discovery import nearest_file
from harness._pytest.flags import flag
from harness.config.project import Project
from harness.errors import HarnessError
from harness.gate.standards import choose_standard
from harness.results import Case, Instructions, Part, Results, Run, RunScenario
from harness.runner.masking import masked
from harness.runner.options import Options, relative
from harness.runner.session import Job, Session
from harness.scenarios.identity import scenario_hash

ItemKey = tuple[str, str]
"""A backend's name and a scenario's id."""


class ItemResult(Part):
    """What one test did. It travels in the test's report, so that xdist brings it home."""

    backend: str
    scenario: str
    cases: list[Case]
    prompts: dict[str, Instructions]
    problem: str | None = None


class Suite:
    def __init__(self, config: pytest.Config, project: Project, paths: Sequence[Path]) -> None:
        # The runner's paths are relative, and any test may leave the process in another folder.
        self.home = home = config.invocation_params.dir
        out = flag(config, "out")
        self.out: Path = home / out if out else project.path(project.config.out)
        self.problems: list[str] = []
        self.tests: dict[ItemKey, list[Job]] = {}
        self.files: dict[Path, list[ItemKey]] = {}
        """By resolved path, in the order of the file."""
        with chdir(home):
            self.session = session = Session(_options(config, project, paths), project)
            try:
                self.standard = choose_standard(session, flag(config, "baseline"), self.out)
            except HarnessError:
                session.close()
                raise
            for job in session.jobs:
                self.tests.setdefault((job.backend, job.loaded.scenario.id), []).append(job)
            real = {path: path.resolve() for path in {each.path for each in session.selected}}
        for each in session.selected:
            keys = [(backend, each.scenario.id) for backend in session.backends]
            self.files.setdefault(real[each.path], []).extend(k for k in keys if k in self.tests)

    def close(self) -> None:
        try:
            with chdir(self.home):
                self.session.close()
        except HarnessError as error:  # the journal still holds the calls
            self.problems.append(str(error))

    def run(self, key: ItemKey) -> ItemResult:
        result = ItemResult(backend=key[0], scenario=key[1], cases=[], prompts={})
        try:
            with chdir(self.home):
                result.cases = [self.session.run(job) for job in self.tests[key]]
        except HarnessError as error:
            result.problem = str(error)
        used = {each.prompt for case in result.cases for each in case.exchanges if each.prompt}
        result.prompts = {name: self.session.prompts[name] for name in used}
        return result

    def results_of_one(self, result: ItemResult) -> Results:
        """Just enough for the gate, in a time that doesn't grow with the suite."""
        session, loaded = self.session, self.tests[result.backend, result.scenario][0].loaded
        scenario = loaded.scenario
        asked = RunScenario(
            hash=scenario_hash(scenario), file=str(loaded.path), line=loaded.line, scenario=scenario
        )
        results = Results(
            run=Run(rerun=self._rerun()),
            summary=[],
            backends={result.backend: session.subjects[result.backend].info},
            metrics={m.key: m.info for m in session.metrics},
            scenarios={scenario.id: asked},
            cases=result.cases,
        )
        return masked(results)

    def results(self, result: Mapping[ItemKey, ItemResult]) -> Results:
        """A scenario or a backend of which no test ran is left out, as by -k or -b."""
        view = copy.copy(self.session)
        view.prompts = {key: each for one in result.values() for key, each in one.prompts.items()}
        if len(result) < len(self.tests):
            ran = {scenario for _, scenario in result}
            view.selected = [each for each in view.selected if each.scenario.id in ran]
        idle = {backend for backend, _ in self.tests} - {backend for backend, _ in result}
        view.subjects = {name: each for name, each in view.subjects.items() if name not in idle}
        with chdir(self.home):
            results = view.results(case for one in result.values() for case in one.cases)
        for backend, name in self.tests:
            if (backend, name) not in result and backend not in idle and name in results.scenarios:
                results.run.selection.left_out_on.setdefault(name, []).append(backend)
        if idle:
            results.run.selection.backends = list(view.subjects)
        results.run.problems += self.problems + [p.problem for p in result.values() if p.problem]
        return results

    def _rerun(self) -> list[str]:
        options = self.session.options
        with chdir(self.home):
            return options.rerun_arguments() + (["--judge", options.judge] if options.judge else [])


def _options(config: pytest.Config, project: Project, paths: Sequence[Path]) -> Options:
    cassettes, repeat = flag(config, "cassettes"), flag(config, "repeat")
    needs_naming = flag(config, "config") or nearest_file(Path.cwd()) != project.file
    return Options(
        paths=[Path(relative(path)) for path in paths],
        backends=flag(config, "backend") or (),
        config=project.file if needs_naming else None,
        cassettes=Path.cwd() / cassettes if cassettes else None,
        record=flag(config, "record") or "none",
        policy=flag(config, "policy"),
        metrics=flag(config, "metric") or (),
        repeat=1 if repeat is None else repeat,
        judge=flag(config, "judge"),
    )
