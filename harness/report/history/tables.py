"""A history as two tables: the runs with what changed in each, and every score."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import pandas

from harness._util.printable import printable
from harness._util.wording import shorten
from harness.errors import HarnessError
from harness.gate import drops
from harness.gate.baseline import Baseline
from harness.gate.pairing import ROUNDING, Pairing
from harness.gate.regression import metric_changes
from harness.report.figures import share
from harness.report.history.sources import PastRun
from harness.report.setup_changes import SetupChange, sentences, setup_changes
from harness.scoring.statistics import ALPHA, Conclusion, mean_interval

MARKS = {Conclusion.BETTER.value: "▲", Conclusion.WORSE.value: "▼"}
LEGEND = (
    "▲ and ▼ mark a real change since the score before, on the scenarios that both runs have: one "
    "that is significant, or that no new reply explains. A mean also moves when the suite does."
)
_NAME_CHARS = 50
Series = tuple[str, str]
"""A backend and a metric."""


class ScoreHistory(NamedTuple):
    runs: pandas.DataFrame
    """By the run's number, from 1: its commit, branch, date and name."""
    changes: dict[int, list[SetupChange]]
    """By the run's number, what differs from the run before."""
    scores: pandas.DataFrame
    """A row for each run, backend and metric. An incomplete score has no mean."""

    def run_table(self) -> pandas.DataFrame:
        changed = {n: ", ".join(topics(each)) for n, each in self.changes.items()}
        table = self.runs.assign(changed=pandas.Series(changed, dtype=object)).fillna("")
        return table.loc[:, (table != "").any()]

    def score_tables(self) -> Iterator[tuple[str, pandas.DataFrame]]:
        """For each backend, its scores as text, with a row for each run."""
        means = self.scores["mean"].map(share, na_action="ignore").fillna("incomplete")
        cells = self.scores.assign(
            cell=means + self.scores["step"].map(lambda x: MARKS.get(x, " "))
        )
        for backend, own in cells.groupby("backend", sort=False):
            table = own.pivot(index="run", columns="metric", values="cell")
            table = table[own["metric"].unique()].fillna("").rename_axis(columns=None)
            table.insert(0, "commit", self.runs["commit"], allow_duplicates=True)
            yield str(backend), table


def topics(changes: Sequence[SetupChange]) -> list[str]:
    return list(dict.fromkeys(each.topic for each in changes))


def history(
    runs: Sequence[PastRun], backends: Sequence[str], metrics: Sequence[str]
) -> ScoreHistory:
    """With `backends` or `metrics`, only those are kept."""
    _check_names(
        "backend", backends, [name for run in runs for name in run.setup.baseline.backends]
    )
    _check_names("metric", metrics, [key for run in runs for key in run.setup.baseline.metrics])
    rows = []
    changes: dict[int, list[SetupChange]] = {}
    latest: dict[Series, int] = {}
    for number, run in enumerate(runs, 1):
        means = {
            (backend, metric): figures
            for (backend, metric), figures in _means(run.setup.baseline).items()
            if backend in (backends or [backend]) and metric in (metrics or [metric])
        }
        complete = [series for series, figures in means.items() if "mean" in figures]
        steps = _steps(runs, number, {each: latest[each] for each in complete if each in latest})
        for series, figures in means.items():
            place = {"run": number, "backend": series[0], "metric": series[1]}
            rows.append(place | figures | {"step": steps.get(series, "")})
        latest |= dict.fromkeys(complete, number)
        changes[number] = _changes(runs[: number - 1], run, [backend for backend, _ in means])
    if not rows:
        raise HarnessError("These runs have no such score.\nChange -b or --metric.")
    columns = ["run", "backend", "metric", "mean", "low", "high", "n", "step"]
    index = pandas.RangeIndex(1, len(runs) + 1, name="run")
    described = pandas.DataFrame([_describe(run) for run in runs], index=index)
    return ScoreHistory(described, changes, pandas.DataFrame(rows, columns=columns))


def as_text(found: ScoreHistory) -> str:
    def text(table: pandas.DataFrame) -> str:
        lines = table.reset_index().to_string(index=False).splitlines()
        return "\n".join(line.rstrip() for line in lines)

    notes = [f"{n}: {each}" for n, own in found.changes.items() for each in sentences(own)]
    scores = [f"{backend}\n{text(table)}" for backend, table in found.score_tables()]
    blocks = [text(found.run_table()), "\n".join(notes), *scores, LEGEND]
    return printable("\n\n".join(filter(None, blocks)))


def _check_names(noun: str, wanted: Sequence[str], known: Sequence[str]) -> None:
    if unknown := [name for name in wanted if name not in known]:
        names = ", ".join(dict.fromkeys(known))
        raise HarnessError(f'No run has the {noun} "{unknown[0]}".\nUse one of: {names}.')


def _describe(run: PastRun) -> dict[str, str]:
    checkout = run.checkout
    return {
        "commit": f"{checkout.commit[:9]}{' (dirty)' * checkout.dirty}" if checkout else "–",
        "branch": (checkout and checkout.branch) or "",
        "date": run.time[:10],
        "name": shorten(run.name, _NAME_CHARS),
    }


def _means(run: Baseline) -> dict[Series, dict[str, Any]]:
    scores: dict[Series, list[tuple[float, str]]] = defaultdict(list)
    lacking = set()
    for name, entry in run.scenarios.items():
        for backend, repeats in entry.cases.items():
            lacking |= {(backend, key) for each in repeats.values() for key in each.missing}
            for key in {key for each in repeats.values() for key in each.scores}:
                own = [each.scores[key] for each in repeats.values() if key in each.scores]
                scores[backend, key].append((fmean(own), entry.group or name))
    found: dict[Series, dict[str, Any]] = {}
    for series in ((backend, key) for backend in run.backends for key in run.metrics):
        if series in lacking:
            found[series] = {}
        elif series in scores:
            values, groups = zip(*scores[series], strict=True)
            found[series] = mean_interval(values, groups)._asdict() | {"n": len(values)}
    return found


def _steps(runs: Sequence[PastRun], number: int, earlier: dict[Series, int]) -> dict[Series, str]:
    """How each series moved since the run that last had it, by the gate's standard of proof."""
    new = runs[number - 1].setup.baseline
    steps: dict[Series, str] = {}
    for before in set(earlier.values()):
        old = runs[before - 1].setup.baseline
        own = {series for series, last in earlier.items() if last == before}
        if old.scorer_version != new.scorer_version:
            steps |= dict.fromkeys(own, "not comparable")
            continue
        pairing = Pairing(old, new)
        changes = [each for each in metric_changes(pairing) if each.changed]
        alpha = ALPHA / max(1, sum(any(p.new_replies for p in e) for e in pairing.pairs.values()))
        for change in changes:
            if (series := (change.backend, change.metric)) not in own:
                continue
            if change.new_replies:
                steps[series] = drops.difference(pairing.pairs[series], alpha).verdict.value
            elif abs(moved := change.difference.mean) > ROUNDING:
                steps[series] = (Conclusion.BETTER if moved > 0 else Conclusion.WORSE).value
    return steps


def _changes(
    earlier: Sequence[PastRun], run: PastRun, backends: Sequence[str]
) -> list[SetupChange]:
    """Since the run before, and for a backend that it lacked, since the last that had it."""
    if not earlier:
        return []
    found = list(setup_changes(earlier[-1].setup, run.setup, {}))
    for name in dict.fromkeys(backends):
        had_it = (e.setup for e in reversed(earlier) if name in e.setup.baseline.backends)
        if (last := next(had_it, None)) is None:
            found.append(SetupChange("backend", name, "a new backend"))
        else:
            found += setup_changes(last, run.setup, {name: name})
    return list(dict.fromkeys(found))
