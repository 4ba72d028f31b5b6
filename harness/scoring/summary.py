"""From cases to the leaderboard. It reads only what results hold, so shards merge exactly."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from harness.results import DIGITS, Case, Results, Row
from harness.scenarios.identity import group_of
from harness.scoring.diagnostics import diagnose
from harness.scoring.statistics import mean_interval


def summarise(results: Results) -> Results:
    """Sort the cases, and compute the means, the references and the diagnostics."""
    rank = {name: index for index, name in enumerate(results.backends)}
    cases = sorted(results.cases, key=lambda c: (rank[c.backend], c.scenario, c.repeat))
    by_backend: dict[str, list[Case]] = {name: [] for name in results.backends}
    for case in cases:
        by_backend[case.backend].append(case)
    summary = [
        row
        for backend, own in by_backend.items()
        for metric in results.metrics
        if (row := _row(results, backend, metric, own))
    ]
    prompts = {exchange.prompt for case in cases for exchange in case.exchanges}
    return results.model_copy(
        update={
            "cases": cases,
            "summary": summary,
            "references": [row for key in results.metrics for row in _references(results, key)],
            "diagnostics": {name: diagnose(results, own) for name, own in by_backend.items()},
            "scenarios": dict(sorted(results.scenarios.items())),
            "prompts": {
                key: each for key, each in sorted(results.prompts.items()) if key in prompts
            },
        }
    )


def scores_by_scenario(cases: Iterable[Case], metric: str) -> dict[str, list[float]]:
    scores = defaultdict(list)
    for case in cases:
        if metric in case.scores:
            scores[case.scenario].append(case.scores[metric])
    return dict(scores)


def scenario_means(cases: Iterable[Case], metric: str) -> dict[str, float]:
    """Repeats are averaged first: they are not independent evidence about other scenarios."""
    scores = scores_by_scenario(cases, metric)
    return {name: math.fsum(values) / len(values) for name, values in scores.items()}


def groups_of(results: Results, scenarios: Iterable[str]) -> list[str]:
    return [group_of(results.scenarios[name].scenario) for name in scenarios]


def _row(results: Results, backend: str, metric: str, cases: Sequence[Case]) -> Row | None:
    means = scenario_means(cases, metric)
    missing = sum(metric in case.missing for case in cases)
    if not means and not missing:
        return None
    if missing and not _has_a_reply(results, metric, cases):
        means = {}  # only the easy cases were scored, by the rules, which says nothing of the model
    row = _mean_row(results, backend, metric, means)
    row.failed, row.missing = sum(metric in case.failed for case in cases), missing
    repeats = results.run.selection.repeat
    if repeats == 1 or not means:
        return row
    whole = [each for each in scores_by_scenario(cases, metric).values() if len(each) == repeats]
    if whole:
        mark = results.metrics[metric].pass_mark
        row.always = round(sum(min(each) >= mark for each in whole) / len(whole), DIGITS)
    return row


def _has_a_reply(results: Results, metric: str, cases: Sequence[Case]) -> bool:
    """Whether any score rests on the backend's model, if it has one."""
    if not results.backends[cases[0].backend].sdk:
        return True
    calls = results.metrics[metric].calls
    scored = (case for case in cases if metric in case.scores)
    return any(each.purpose in calls for case in scored for each in case.exchanges)


def reference_scores(results: Results, metric: str) -> dict[str, dict[str, float]]:
    """By the reference's name, then by scenario."""
    names = {c.scenario for c in results.cases if metric in c.scores or metric in c.missing}
    scores: dict[str, dict[str, float]] = defaultdict(dict)
    for scenario in sorted(names):
        for name, score in results.scenarios[scenario].references.get(metric, {}).items():
            scores[name][scenario] = score
    return dict(scores)


def _references(results: Results, metric: str) -> list[Row]:
    scores = reference_scores(results, metric)
    rows = [_mean_row(results, name, metric, each) for name, each in scores.items()]
    family = [row for row in rows if row.backend in results.metrics[metric].best_of]
    best = max(family, key=lambda row: row.mean or 0, default=None)
    return [row for row in rows if row is best or row not in family]


def _mean_row(results: Results, backend: str, metric: str, scores: Mapping[str, float]) -> Row:
    if not scores:
        return Row(backend=backend, metric=metric, mean=None, low=None, high=None, n=0)
    interval = mean_interval(list(scores.values()), groups_of(results, scores))
    mean, low, high = (round(each, DIGITS) for each in interval)
    return Row(backend=backend, metric=metric, mean=mean, low=low, high=high, n=len(scores))
