"""A run's scores and reply fingerprints, stored for later runs to be compared with."""

from __future__ import annotations

import json
from pathlib import Path, PurePosixPath
from typing import Literal

from pydantic import Field

from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.gate.replies import fingerprints, routed_by_rules
from harness.results import (
    BackendInfo,
    Part,
    Reads,
    Results,
    Selection,
    Share,
    check_version,
    read_json,
    validate,
)
from harness.scenarios.identity import SMOKE
from harness.scoring.answers import count_answers
from harness.upgrade import METRICS_OF_0_1

BASELINE_VERSION = 1
_CURE = "Restore it, or write it again with `harness baseline RESULTS`."


class StoredCase(Part):
    """One repeat of one backend on one scenario."""

    scores: dict[str, Share]
    replies: dict[str, str] = Field(default_factory=dict)
    by_rules: bool = False
    unanswered: list[str] = Field(default_factory=list)
    """The metrics for which the backend was asked, and gave no usable answer at all."""
    missing: dict[str, str] = Field(default_factory=dict)
    """Empty in a saved baseline."""


class StoredScenario(Part):
    hash: str
    file: str
    smoke: bool = False
    group: str = ""
    cases: dict[str, dict[int, StoredCase]]
    """By backend, then by repeat."""


class Baseline(Part):
    format: Literal["baseline"] = "baseline"
    version: int = BASELINE_VERSION
    scorer_version: int
    judge: str | None = None
    paths: list[str]
    whole_suite: bool
    backends: list[str]
    setups: dict[str, BackendInfo] = Field(default_factory=dict)
    """How each backend was set up, so that a report can say what has changed."""
    metrics: list[str]
    reads: dict[str, Reads] = Field(default_factory=dict)
    scenarios: dict[str, StoredScenario]
    selection: Selection = Field(default_factory=Selection, exclude=True)
    """The filters of the run that it was just made from."""
    problems: list[str] = Field(default_factory=list, exclude=True)
    """Why that run is incomplete, beyond its missing scores."""

    @classmethod
    def of(cls, results: Results) -> Baseline:
        scenarios = {
            name: StoredScenario(
                hash=asked.hash,
                file=asked.file,
                smoke=SMOKE in asked.scenario.tags,
                group=asked.scenario.group,
                cases={},
            )
            for name, asked in results.scenarios.items()
        }
        for case in results.cases:
            if case.scores or case.missing:
                scenarios[case.scenario].cases.setdefault(case.backend, {})[case.repeat] = (
                    StoredCase(
                        scores=case.scores,
                        replies=fingerprints(case),
                        by_rules=routed_by_rules(case),
                        unanswered=[
                            key
                            for key in case.failed
                            if not count_answers(results, case, key).usable
                        ],
                        missing=case.missing,
                    )
                )
        run = results.run
        problems = list(run.problems)
        if run.interrupted:
            problems.append("The run was interrupted.")
        if any(check.missing for check in results.judge_check):
            problems.append("The check of the judge lacks replies.")
        return cls(
            scorer_version=run.scorer_version,
            judge=run.judge,
            paths=run.selection.paths,
            whole_suite=run.selection.whole_suite,
            backends=list(results.backends),
            setups=results.backends,
            metrics=list(results.metrics),
            reads={k: Reads(role=m.role, calls=m.calls) for k, m in results.metrics.items()},
            scenarios=scenarios,
            selection=run.selection,
            problems=problems,
        )

    @classmethod
    def load(cls, path: str | Path) -> Baseline:
        """Read a baseline, a `results.json`, or the `results.json` in a folder."""
        return as_baseline(load_either(Path(path)))

    def save(self, path: str | Path) -> None:
        """Each scenario gets a line, so that a diff shows which ones changed."""
        if not self.complete:
            raise HarnessError(
                f"{path}: not written, because the run is incomplete.\n"
                "Record what is missing or merge every shard, and run again."
            )
        head = json.dumps(self.model_dump(exclude={"scenarios"}), ensure_ascii=False)
        lines = [
            f"{json.dumps(name, ensure_ascii=False)}: {_line(entry)}"
            for name, entry in sorted(self.scenarios.items())
        ]
        write_atomically(Path(path), [head[:-1], ', "scenarios": {\n', ",\n".join(lines), "\n}}\n"])

    @property
    def complete(self) -> bool:
        return not self.problems and not any(
            attempt.missing
            for entry in self.scenarios.values()
            for attempts in entry.cases.values()
            for attempt in attempts.values()
        )

    def read_by(self, metric: str) -> Reads:
        if metric not in self.reads and (known := METRICS_OF_0_1.get(metric)):
            return Reads(role=known.role, calls=known.calls)
        return self.reads.get(metric) or Reads()

    def skipped_scenarios(self, old: Baseline) -> set[str]:
        """Those of `old` that this run lacks because of a filter, a shard or narrower paths."""
        absent = old.scenarios.keys() - self.scenarios.keys()
        skipped = absent & set(self.selection.left_out)
        if self._narrows(old):
            loaded = _folders(self.paths)
            skipped |= {name for name in absent if not _within(old.scenarios[name].file, loaded)}
        return skipped

    def skipped_backend(self, backend: str) -> bool:
        return bool(self.selection.backends) and backend not in self.backends

    def skipped_case(self, backend: str, scenario: str) -> bool:
        return backend in self.selection.left_out_on.get(scenario, ())

    def skipped_metric(self, metric: str) -> bool:
        return bool(self.selection.metrics) and metric not in self.selection.metrics

    def _narrows(self, old: Baseline) -> bool:
        """Whether the paths are a filter. Fewer of the same may be a glob that lost a file."""
        before = _folders(old.paths)
        if self.whole_suite or not all(_within(path, before) for path in self.paths):
            return False
        return old.whole_suite or not _folders(self.paths) <= before


def as_baseline(run: Results | Baseline) -> Baseline:
    return Baseline.of(run) if isinstance(run, Results) else run


def load_either(path: Path) -> Results | Baseline:
    if not path.exists():
        raise HarnessError(
            f"{path}: no such file.\n"
            "Check the path, or make a baseline with `harness baseline RESULTS`."
        )
    file = path / "results.json" if path.is_dir() else path
    return parse_either(read_json(file), file)


def parse_either(data: object, file: Path) -> Results | Baseline:
    if not isinstance(data, dict) or not data.keys() & {"format", "scorer_version"}:
        return Results.from_json(data, file)
    check_version(data, file, "this baseline is", BASELINE_VERSION)
    baseline = validate(Baseline, data, f"{file}: not a baseline", _CURE)
    for name, entry in baseline.scenarios.items():
        keys = {key for each in entry.cases.values() for one in each.values() for key in one.scores}
        if unknown := (entry.cases.keys() - baseline.backends) | (keys - set(baseline.metrics)):
            raise HarnessError(
                f'{file}: "{name}" has "{min(unknown)}", which is not listed under backends or '
                f"metrics.\n{_CURE}"
            )
    return baseline


def _line(entry: StoredScenario) -> str:
    data = entry.model_dump(exclude_defaults=True)
    data["cases"] = dict(sorted(data["cases"].items()))
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _folders(paths: list[str]) -> set[PurePosixPath]:
    return set(map(PurePosixPath, paths))


def _within(path: str, folders: set[PurePosixPath]) -> bool:
    own = PurePosixPath(path)
    above = [each for each in own.parents if ".." not in own.parts[len(each.parts) :]]
    return not folders.isdisjoint([own, *above])
