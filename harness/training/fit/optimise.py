"""Finding the weights that best explain labelled traces, without straying far from a start."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from harness.planning.tracking.offline.features import PAIRED
from harness.planning.tracking.offline.weights import TABLES, Weights
from harness.training.fit.likelihood import Array, Key, Likelihood, TraceFeatures, example_of
from harness.training.fit.traces import LabelledTrace

_SILENT_SHARE = 0.3
"""How much of a trace's worth goes to a copy without the agent's words."""
_SHARED_SPREAD, _GENERAL_SPREAD, _CODE_SPREAD = 0.4, 0.9, 0.3
_BASE_SPREAD = 3.0
_MOST_STEPS = 200


@dataclass(frozen=True)
class Freedom:
    """How far the data may move the weights."""

    trace_worth: float
    pair_spread: float
    """The prior's standard deviation for a feature that pairs a tool with a word or a tool."""
    pair_groups: int
    """Such a feature gets a weight only if this many groups of traces have it."""


ONE_AGENT = Freedom(trace_worth=4.0, pair_spread=0.5, pair_groups=2)
"""For weights that will only follow more traces of the same sort."""


def examples_of(trace: LabelledTrace, worth: float) -> list[TraceFeatures]:
    if not any(step.say for step in trace.steps):
        return [example_of(trace, worth)]
    return [
        example_of(trace, worth * (1 - _SILENT_SHARE)),
        example_of(trace.silent(), worth * _SILENT_SHARE),
    ]


def fit(examples: Sequence[TraceFeatures], start: Weights, freedom: Freedom) -> Weights:
    """Each weight is its start, plus a shared part, plus a part for its column alone."""
    tables = {table: dict(getattr(start, table)) for table in TABLES}
    keys = _keys(examples, start, freedom)
    likelihood = Likelihood(examples, keys)
    prior = np.array([tables[table].get(name, (0, 0)) for table, name in keys], dtype=float)
    spread = np.array([_spread(name, freedom) for _, name in keys])

    def weights_at(point: Array) -> Array:
        parts = point.reshape(spread.shape) * spread
        weights: Array = prior + parts[:, :1] + parts[:, 1:]
        return weights

    def objective(point: Array) -> tuple[float, Array]:
        loss, gradient = likelihood.loss(weights_at(point))
        by_part = np.c_[gradient.sum(axis=1), gradient] * spread
        return loss + float(point @ point) / 2, by_part.ravel() + point

    options = {"maxiter": _MOST_STEPS}
    zero = np.zeros(spread.size)
    best = minimize(objective, zero, jac=True, method="L-BFGS-B", tol=1e-4, options=options)
    for (table, name), (general, code) in zip(keys, weights_at(best.x).round(2), strict=True):
        tables[table][name] = (float(general) + 0.0, float(code) + 0.0)  # never -0.0
    return Weights(*({n: w for n, w in tables[table].items() if any(w)} for table in TABLES))


def _keys(examples: Sequence[TraceFeatures], start: Weights, freedom: Freedom) -> list[Key]:
    groups: defaultdict[Key, set[str]] = defaultdict(set)
    for example in examples:
        for table in TABLES:
            for name in example.names[table]:
                groups[table, name].add(example.group)
    return sorted(
        (table, name)
        for (table, name), seen in groups.items()
        if PAIRED not in name or len(seen) >= freedom.pair_groups or name in getattr(start, table)
    )


def _spread(name: str, freedom: Freedom) -> tuple[float, float, float]:
    """The prior's standard deviation for the shared part and for each column's."""
    if PAIRED in name:
        return freedom.pair_spread, 0.0, 0.0
    if name == "base":
        return _BASE_SPREAD, _BASE_SPREAD, _BASE_SPREAD
    if "named" in name or name.startswith("words "):  # these mean the same in any work
        return _SHARED_SPREAD, 0.0, 0.0
    return _SHARED_SPREAD, _GENERAL_SPREAD, _CODE_SPREAD
