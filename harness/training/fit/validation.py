"""Fitting, with scores from traces that the weights were not fitted to."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harness.planning.tracking.offline.policy import OfflinePolicy
from harness.planning.tracking.offline.weights import Weights, shipped
from harness.scoring.metrics.timing import on_time_share, task_changes, timing_share
from harness.training.fit.optimise import ONE_AGENT, examples_of, fit
from harness.training.fit.traces import LabelledTrace

FOLDS = 5
Scores = dict[str, list[float]]
"""For `timing` and `on_time`, the score of each trace that has one."""


@dataclass(frozen=True)
class Fitted:
    weights: Weights
    """Fitted to every trace."""
    folds: int
    before: Scores
    after: Scores
    """Each trace is scored by weights that were fitted without its group."""
    groups: dict[str, list[str]]
    """By metric, the group of each trace that has a score."""


def fit_and_score(traces: Sequence[LabelledTrace], tell: Callable[[str], object]) -> Fitted:
    """There must be two groups or more."""
    groups = sorted({trace.group for trace in traces}, key=_shuffled)
    folds = min(FOLDS, len(groups))
    fold_of = {group: index % folds for index, group in enumerate(groups)}
    examples = [each for trace in traces for each in examples_of(trace, ONE_AGENT.trace_worth)]
    start = shipped()
    without = []
    for fold in range(folds):
        tell(f"Fitting without part {fold + 1} of {folds}")
        without.append(fit([e for e in examples if fold_of[e.group] != fold], start, ONE_AGENT))
    tell("Fitting to every trace")
    return Fitted(
        fit(examples, start, ONE_AGENT),
        folds,
        scores_of(traces, [trace.shown_by(OfflinePolicy()) for trace in traces]),
        scores_of(traces, [t.shown_by(OfflinePolicy(without[fold_of[t.group]])) for t in traces]),
        {
            "timing": [trace.group for trace in traces],
            "on_time": [trace.group for trace in traces if task_changes(trace.labels, [])],
        },
    )


def scores_of(traces: Sequence[LabelledTrace], shown: Sequence[Sequence[int]]) -> Scores:
    runs = [(trace.labels, seen) for trace, seen in zip(traces, shown, strict=True)]
    return {
        "timing": [timing_share(*run) for run in runs],
        "on_time": [on_time_share(*run) for run in runs if task_changes(run[0], [])],
    }


def _shuffled(group: str) -> bytes:
    """An order that owes nothing to the order of the files."""
    return hashlib.sha256(group.encode(errors="replace")).digest()
