"""A project's configured gate, which pytest and `harness run --gate` share."""

from __future__ import annotations

import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from harness._util.wording import count
from harness.config.file import read_config
from harness.config.project import Project
from harness.errors import HarnessError
from harness.gate.baseline import Baseline, as_baseline, load_either
from harness.gate.drops import FLOAT_ERROR
from harness.gate.findings import Category, Finding, Gate
from harness.gate.regression import causes, regression_gate
from harness.gate.unanswered import unanswered_jobs
from harness.results import Results
from harness.runner.options import relative
from harness.runner.session import Session

_EVERY_METRIC = ""
Limits = Mapping[str, float]
"""By `BACKEND.METRIC`, or else by `METRIC`."""


@dataclass(frozen=True, kw_only=True)
class Standard:
    """A baseline, or else thresholds, or else pass marks. Pass rates hold beside any of them."""

    before: Results | Baseline | None = None
    """The earlier run, as it was stored."""
    path: str = ""
    """Where the baseline is stored."""
    accept: str = ""
    """The command that makes this run the baseline."""
    tolerance: float = 0.0
    thresholds: Limits = field(default_factory=dict)
    pass_rates: Limits = field(default_factory=dict)

    @cached_property
    def baseline(self) -> Baseline | None:
        return as_baseline(self.before) if self.before else None

    @property
    def configured(self) -> bool:
        return bool(self.baseline or self.thresholds or self.pass_rates)

    @property
    def about(self) -> str:
        rates = " and the pass rates" if self.pass_rates else ""
        if self.baseline:
            return f"the baseline {self.path}{rates}"
        if self.thresholds:
            return f"the configured thresholds{rates}"
        if self.pass_rates:
            return "the configured pass rates"
        return "each metric's pass mark, since there is no baseline and no threshold"

    def one(self, results: Results) -> list[Finding]:
        """The findings for one backend on one scenario, without the rest of the run."""
        findings = list(self._too_seldom(results))
        if old := self.baseline:
            (name,) = results.scenarios
            entries = {name: old.scenarios[name]} if name in old.scenarios else {}
            # No drop passes a tolerance of 1: whether one counts is for the whole run to say.
            alone = old.model_copy(update={"scenarios": entries})
            findings += [
                each
                for each in regression_gate(alone, results, tolerance=1).findings
                if each.backend in results.backends
                and (each.scenario or each.category is Category.NEW)
            ]
        return findings

    def whole(self, results: Results, *, filtered: bool) -> Gate:
        if self.baseline:
            gate = regression_gate(self.baseline, results, tolerance=self.tolerance)
            unused = ["The thresholds are not applied, since there is a baseline."]
            notes = (*gate.notes, *(unused if self.thresholds else ()))
            gate = replace(gate, notes=notes, accept=self.accept)
        elif self.thresholds:
            gate = _threshold_gate(self.thresholds, results, filtered=filtered)
        else:
            gate = Gate(headline="Gate passed: every scenario reached its pass marks often enough.")
        if not self.baseline:
            run = Baseline.of(results)
            if silent := [each for name in run.backends for each in unanswered_jobs(run, name)]:
                gate = _failed(gate, "; ".join(causes(silent)), silent)
        if seldom := list(self._too_seldom(results)):
            names = {each.scenario for each in seldom}
            return _failed(gate, f"{count(len(names), 'scenario')} under the pass mark", seldom)
        if gate.passed and not results.complete:
            lacking = _failure(Category.INCOMPLETE, "Some scores are missing.")
            return _failed(gate, "the run is incomplete", [lacking])
        return gate

    def _too_seldom(self, results: Results) -> Iterator[Finding]:
        """With nothing else to hold it to, a scenario must pass every time."""
        default = 0.0 if self.baseline or self.thresholds else 1.0
        default = self.pass_rates.get(_EVERY_METRIC, default)
        scores = defaultdict(list)
        for case in results.cases if default or self.pass_rates else ():
            for metric, score in case.scores.items():
                scores[case.backend, case.scenario, metric].append(score)
        for (backend, scenario, metric), repeats in scores.items():
            mark = results.metrics[metric].pass_mark
            keys = _keys(self.pass_rates, backend, metric)
            least = self.pass_rates[keys[0]] if keys else default
            passed = sum(score >= mark for score in repeats)
            if passed / len(repeats) < least - FLOAT_ERROR:
                message = _under(metric, min(repeats), mark)
                if self.pass_rates and len(repeats) > 1:
                    message = (
                        f"{metric} reached its pass mark of {mark:g} in {passed} of "
                        f"{len(repeats)} repeats, and min_pass_rate is {least:g}."
                    )
                failure = _failure(Category.UNDER, message, backend, metric)
                yield replace(failure, scenario=scenario)


def misses(results: Results) -> Iterator[str]:
    """A sentence for each metric on which some repeat of one test is under the pass mark."""
    for metric, info in results.metrics.items():
        scores = [case.scores[metric] for case in results.cases if metric in case.scores]
        if scores and min(scores) < info.pass_mark:
            yield _under(metric, min(scores), info.pass_mark)


def choose_standard(session: Session, baseline: str | None, out: Path) -> Standard:
    """The project's standard. `baseline` replaces the configured one, and `out` gets the run."""
    project, config = session.project, session.project.config
    rates = config.min_pass_rate
    standard = Standard(
        tolerance=config.tolerance,
        thresholds=config.thresholds,
        pass_rates=rates if isinstance(rates, dict) else {_EVERY_METRIC: rates},
    )
    _check_keys(session, "thresholds", standard.thresholds)
    _check_keys(session, "min_pass_rate", rates if isinstance(rates, dict) else {})
    if baseline is None and config.baseline is None:
        return standard
    path = relative(project.path(str(config.baseline))) if baseline is None else baseline
    named = ["--config", relative(session.options.config)] if session.options.config else []
    if not Path(path).exists():
        run = ["harness", "run", *named, "--out", relative(out)]
        accept = ["harness", "baseline", relative(out), *named, "--out", path]
        raise HarnessError(
            f"{path}: the baseline doesn't exist.\n"
            f"Restore it, or make it: {shlex.join(run)} && {shlex.join(accept)}"
        )
    accept = ["harness", "baseline", relative(out), *named, *(["--out", path] if baseline else [])]
    return replace(standard, before=load_either(Path(path)), path=path, accept=shlex.join(accept))


def has_gate(project: Project) -> bool:
    config = project.config
    return bool(config.baseline or config.thresholds or config.min_pass_rate)


def _threshold_gate(least: Limits, results: Results, *, filtered: bool) -> Gate:
    findings, held, unused = [], 0, dict.fromkeys(least)
    for row in results.summary:
        keys = _keys(least, row.backend, row.metric)
        for key in keys:
            unused.pop(key, None)
        if not keys or row.mean is None:
            continue
        held += 1
        if row.mean < least[keys[0]]:
            message = (
                f"the mean of {row.metric} is {row.mean:g} over {count(row.n, 'scenario')}, "
                f"under the threshold of {least[keys[0]]:g}."
            )
            findings.append(_failure(Category.METRIC, message, row.backend, row.metric))
    if not filtered:
        findings += [
            _failure(Category.NOTHING_COMPARED, f'Nothing was scored for the threshold "{key}".')
            for key in unused
        ]
    gate = Gate(
        headline=f"Gate passed: {count(held, 'mean')} at or above the threshold.",
        notes=("The means are over the scenarios that ran.",) if filtered else (),
    )
    cause = f"{count(len(findings), 'threshold')} not met"
    return _failed(gate, cause, findings) if findings else gate


def _keys(limits: Limits, backend: str, metric: str) -> list[str]:
    return [key for key in (f"{backend}.{metric}", metric) if key in limits]


def _under(metric: str, score: float, mark: float) -> str:
    digits = 3 if round(score, 3) < mark else 6
    return f"{metric} is {score:.{digits}f}, under its pass mark of {mark:g}."


def _failed(gate: Gate, cause: str, failures: list[Finding]) -> Gate:
    start = "Gate failed:" if gate.passed else f"{gate.headline.removesuffix('.')};"
    return replace(gate, headline=f"{start} {cause}.", findings=(*failures, *gate.findings))


def _check_keys(session: Session, table: str, limits: Limits) -> None:
    project = session.project
    known = ["offline", *project.config.backends, *project.config.default_backends]
    backends = dict.fromkeys([*known, *session.backends])
    for key in limits:
        backend, dot, metric = key.rpartition(".")
        if metric not in session.known_metrics:
            cause = (
                f'there is no metric "{metric}".\nUse one of: {", ".join(session.known_metrics)}'
            )
        elif dot and backend not in backends:
            cause = f'there is no backend "{backend}".\nUse one of: {", ".join(backends)}'
        else:
            continue
        assert project.file is not None
        line = read_config(project.file).line((table, key))
        raise HarnessError(f"{relative(project.file)}:{line}: {table}: {cause}.")


def _failure(
    category: Category, message: str, backend: str | None = None, metric: str | None = None
) -> Finding:
    return Finding(category=category, fails=True, message=message, backend=backend, metric=metric)
