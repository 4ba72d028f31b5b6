"""An opened run: its scenarios, its backends and its cases. Opening it calls no model."""

from __future__ import annotations

import logging
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self, cast

from harness import __version__
from harness._util.user_code import import_object
from harness.backends.allowance import Allowance
from harness.backends.config import EXTERNAL_PROVIDERS, BackendConfig
from harness.backends.record import Record, Recorder
from harness.backends.service import Service
from harness.config.project import Project
from harness.errors import HarnessError
from harness.planning.model import Model, log
from harness.replay.agent import AgentSubject
from harness.replay.call_log import CallLog
from harness.replay.library import LibrarySubject
from harness.replay.own_model import OwnModel
from harness.replay.subject import Subject
from harness.results import Case, Instructions, Results, Run, RunScenario, Selection
from harness.runner.case import metrics_for, reference_scores, roles_for, run_case
from harness.runner.checkout import read_checkout
from harness.runner.masking import Secrets, masked, secrets_of
from harness.runner.options import Options, cassette_folder, open_project, relative
from harness.runner.origins import origins
from harness.runner.selection import not_held_out, select
from harness.scenarios.identity import group_of, in_shard, scenario_hash
from harness.scenarios.loading.loader import GIVEN, Loaded, load_suite
from harness.scenarios.places import as_shipped, is_shipped, locate
from harness.scenarios.schema import Scenario
from harness.scoring.metric import Metric
from harness.scoring.registry import all_metrics, choose_metrics
from harness.scoring.summary import summarise


class NothingToScore(HarnessError):
    """No selected scenario has a label that the run could use."""


@dataclass(frozen=True)
class Job:
    """A case that is yet to run."""

    backend: str
    loaded: Loaded
    repeat: int
    roles: tuple[str, ...]
    metrics: tuple[Metric, ...]


class ScenarioFacts(NamedTuple):
    """What the results need to know of a scenario once its cases have run."""

    hash: str
    references: dict[str, dict[str, float]]
    secrets: Secrets


class Session:
    def __init__(self, options: Options, project: Project | None = None) -> None:
        self.options = options
        self.project = project = project or open_project(options)
        self.services: dict[str, Service] = {}
        self.subjects: dict[str, Subject] = {}
        self.prompts: dict[str, Instructions] = {}
        self.unrecorded: Counter[str] = Counter()
        """By backend, about how many calls a recording would make."""
        self.broken_off: set[tuple[str, str, str]] = set()
        """The backend, scenario and purpose where a planner failed, perhaps before its calls."""
        self._started = (datetime.now(UTC), time.monotonic())
        self.budget = Allowance(options.max_calls, options.max_cost)
        self._lock = threading.Lock()

        self.backends = {each.name: each for each in self._backend_configs()}
        judge = options.judge or project.config.judge
        own = [import_object(name, project.root) for name in project.config.metrics]
        self.known_metrics = all_metrics([*own, *options.own_metrics])
        self.metrics = choose_metrics(self.known_metrics, options.metrics, judge=bool(judge))
        self._whole_suite = not (options.paths or options.scenarios)
        self.paths = self._configured_paths() if self._whole_suite else list(options.paths)
        self.suite = load_suite(self.paths, options.scenarios)
        chosen = select(self.suite, options)
        home = Path.cwd() if project.shipped else project.root
        self._checkout = read_checkout(home, (each.path for each in chosen))

        with ExitStack() as self._opened:
            # Results name every failure, so the library's warnings would only repeat them.
            log.addHandler(quiet := logging.NullHandler())
            self._opened.callback(log.removeHandler, quiet)
            self.judge = self.service(project.backend(judge)) if judge else None
            for name, config in self.backends.items():
                self.subjects[name] = self._subject(config)
                self._opened.callback(self._close_subject, name)
            jobs = [job for name in self.backends for job in self._jobs(name, chosen)]
            if not any(job.metrics for job in jobs):
                if not judge and any(each.scenario.expect.criteria for each in chosen):
                    raise NothingToScore("expect.criteria needs a judge.\nAdd --judge BACKEND.")
                raise NothingToScore(
                    "There is nothing to score: no selected scenario has an expectation that the "
                    "chosen backends and metrics use.\nChange -b or --metric, or add expectations, "
                    "as with `harness label page PATH`."
                )
            self.selected = [e for e in chosen if in_shard(group_of(e.scenario), options.shard)]
            self.jobs = [j for j in jobs if in_shard(group_of(j.loaded.scenario), options.shard)]
            for config in self.backends.values():
                self._keep_to_held_out(config)
            self._opened = self._opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop the subjects, and fold new recordings into their cassettes."""
        self._opened.close()

    def reopen(self, config: BackendConfig) -> None:
        """From now on, run the backend of this name with these prompts."""
        self._close_subject(config.name)
        self.subjects[config.name] = self._subject(config)

    def _close_subject(self, name: str) -> None:
        if subject := self.subjects.get(name):
            subject.close()

    def service(self, config: BackendConfig) -> Service:
        config.require_model("A judge, a teacher or an agent")
        if config.name not in self.services:
            if self.options.concurrency:
                config = config.model_copy(update={"concurrency": self.options.concurrency})
            folder = cassette_folder(self.project, self.options, config.name)
            marks = origins(self.project, self.options, folder, self.suite)
            recorder = Recorder(config, folder, Record(self.options.record), self.budget, marks)
            self.services[config.name] = self._opened.enter_context(Service(recorder))
        return self.services[config.name]

    def workers(self, backend: str) -> int:
        """Replay is bound by the processor, where threads gain nothing."""
        config = self.backends[backend]
        if self.options.record == Record.NONE:
            return 1
        if config.provider == "agent":
            config = self.project.backend(config.model)
        if config.is_model:
            return self.options.concurrency or config.workers
        return self.options.concurrency or config.concurrency or 1

    def run(self, job: Job) -> Case:
        scenario, subject = job.loaded.scenario, self.subjects[job.backend]
        call_log = CallLog(scenario.id, job.repeat, self.prompts)
        case = run_case(
            job.backend, scenario, subject, call_log, job.roles, job.metrics, self.judge
        )
        if call_log.unrecorded:
            with self._lock:
                self.unrecorded += call_log.unrecorded
        return case

    def facts(self, scenario: Scenario, cases: Sequence[Case]) -> ScenarioFacts:
        """`cases` are all of this scenario's."""
        references = {
            metric.key: found
            for metric in self.metrics
            if (own := [c for c in cases if metric.key in c.scores or metric.key in c.missing])
            and (found := reference_scores(metric, scenario, own))
        }
        backends = {name: subject.info for name, subject in self.subjects.items()}
        secrets = secrets_of(scenario, cases, backends)
        return ScenarioFacts(scenario_hash(scenario), references, secrets)

    def results(
        self,
        cases: Iterable[Case],
        *,
        interrupted: bool = False,
        facts: Mapping[str, ScenarioFacts] | None = None,
    ) -> Results:
        """After an interruption, the cases that never ran count as missing.

        `facts` are those that have been worked out already, by scenario.
        """
        cases = list(cases)
        if interrupted:
            done = {(case.backend, case.scenario, case.repeat) for case in cases}
            cases += [
                _never_run(job)
                for job in self.jobs
                if (job.backend, job.loaded.scenario.id, job.repeat) not in done
            ]
        facts, place = self._all_facts(cases, facts or {}), cache(self._place)
        scenarios = {
            each.scenario.id: RunScenario(
                hash=facts[each.scenario.id].hash,
                file=place(each.path),
                line=each.line,
                scenario=each.scenario,
                references=facts[each.scenario.id].references,
            )
            for each in self.selected
        }
        results = Results(
            run=self._describe_run(interrupted),
            summary=[],
            backends={name: subject.info for name, subject in self.subjects.items()},
            metrics={m.key: m.info for m in self.metrics},
            prompts=dict(self.prompts),
            scenarios=scenarios,
            cases=cases,
        )
        return masked(summarise(results), {name: each.secrets for name, each in facts.items()})

    def _all_facts(
        self, cases: Iterable[Case], known: Mapping[str, ScenarioFacts]
    ) -> dict[str, ScenarioFacts]:
        cases_of = defaultdict(list)
        for case in cases:
            cases_of[case.scenario].append(case)
        return {
            each.id: known.get(each.id) or self.facts(each, cases_of[each.id])
            for each in (loaded.scenario for loaded in self.selected)
        }

    def _configured_paths(self) -> list[Path]:
        return [
            Path(path if is_shipped(Path(path)) else relative(self.project.path(path)))
            for path in self.project.config.scenarios
        ]

    def _backend_configs(self) -> list[BackendConfig]:
        names, objects = self.options.backends, self.options.objects
        if not objects:
            return self.project.backends(names)
        # An object stands in for the Python backend of its name, and so takes its settings.
        configured = {
            n for n, each in self.project.config.backends.items() if each.provider == "python"
        }
        return [
            BackendConfig(name=name, provider="python", model=name)
            if name in objects.keys() - configured
            else self.project.backend(name)
            for name in names
        ]

    def _suite_name(self, path: Path) -> str:
        return (as_shipped(path) if self.project.shipped else None) or self._place(path)

    def _place(self, path: Path) -> str:
        """The same on every machine, wherever the package is installed."""
        root = self.project.root
        if path == GIVEN:
            return str(path)
        return (None if root in path.resolve().parents else as_shipped(path)) or relative(
            path, root
        )

    def _subject(self, config: BackendConfig) -> Subject:
        if hasattr(given := self.options.objects.get(config.name), "complete"):
            model = OwnModel(config.name, cast(Model, given))
            return LibrarySubject(config, model, policy=self.options.policy)
        if config.provider == "agent":
            agent = AgentSubject(config, lambda name: self.service(self.project.backend(name)))
            return cast(Subject, agent)  # it has only the methods of its one role
        if config.provider in EXTERNAL_PROVIDERS:
            from harness.external import open_external

            return open_external(config, self, given)
        if self.options.policy == "llm" and not config.is_model:
            raise HarnessError(
                f'--policy llm needs a model, and "{config.name}" has none.\n'
                "Choose models with -b, or use --policy follow."
            )
        service = self.service(config) if config.is_model else None
        teacher = self.service(self.project.backend(config.teacher)) if config.teacher else None
        return LibrarySubject(config, service, teacher, self.options.policy)

    def _jobs(self, backend: str, chosen: Iterable[Loaded]) -> list[Job]:
        subject, jobs = self.subjects[backend], []
        tags = set(self.backends[backend].tags)
        for each in chosen:
            if tags and tags.isdisjoint(each.scenario.tags):
                continue
            metrics = tuple(metrics_for(each.scenario, subject, self.metrics))
            if roles := roles_for(each.scenario, subject, metrics, self.metrics):
                repeats = range(1, self.options.repeat + 1)
                jobs += [Job(backend, each, repeat, roles, metrics) for repeat in repeats]
        # Calls of one sort stay together, so that a local server can reuse their prefix.
        return sorted(jobs, key=lambda job: job.roles)

    def _keep_to_held_out(self, config: BackendConfig) -> None:
        scenarios = [job.loaded.scenario for job in self.jobs if job.backend == config.name]
        ids = {each.id for each in scenarios}
        for used in (config, *map(self.project.backend, config.helpers)):
            ids -= not_held_out(used, scenarios, self.options)
        self.jobs = [
            job for job in self.jobs if job.backend != config.name or job.loaded.scenario.id in ids
        ]

    def _note(self) -> str:
        """The configuration's note is about its own suite, and not about files from elsewhere."""
        own = [self.project.path(path).resolve() for path in self.project.config.scenarios]
        given = [locate(path).resolve() for path in self.paths]
        about = any(a.is_relative_to(b) or b.is_relative_to(a) for a in own for b in given)
        return self.project.config.note if about else ""

    def _describe_run(self, interrupted: bool) -> Run:
        options, (started, clock) = self.options, self._started
        selected = {each.scenario.id for each in self.selected}
        judge = self.judge.config.name if self.judge else None
        stopped = [service.stopped for service in self.services.values()]
        return Run(
            harness_version=__version__,
            started=started.isoformat(timespec="seconds"),
            checkout=self._checkout,
            duration_s=round(time.monotonic() - clock, 3),
            record=options.record,
            live_calls=self.budget.calls,
            live_cost=self.budget.spent,
            judge=judge,
            note=self._note(),
            selection=Selection(
                paths=[self._suite_name(locate(path)) for path in self.paths],
                whole_suite=self._whole_suite,
                backends=list(self.backends) if options.backends else [],
                metrics=list(options.metrics),
                tags=list(options.tags),
                keyword=options.keyword,
                ids=list(options.ids),
                shard=options.shard,
                repeat=options.repeat,
                left_out=sorted({each.scenario.id for each in self.suite} - selected),
            ),
            rerun=options.rerun_arguments()
            + (["--judge", judge] if judge and options.judge else []),
            interrupted=interrupted,
            problems=[why for why in stopped if why],
        )


def _never_run(job: Job) -> Case:
    scenario = job.loaded.scenario
    return Case(
        backend=job.backend,
        scenario=scenario.id,
        repeat=job.repeat,
        scores={},
        missing={metric.key: "The run was interrupted." for metric in job.metrics},
        request=scenario.request,
    )
