"""The offline tracker's filter over many traces at once, with its gradient.

The loss is the surprise at each call's true task given the trace up to that call, so the weights
are fitted for online use. Unlike the policy, this filter follows every task of the plan.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import expit

from harness.planning.tracking.calls import finish
from harness.planning.tracking.offline.features import fit_of, task_signs, turn_signs
from harness.planning.tracking.offline.filter import LARGEST_SCORE, SKIP
from harness.planning.tracking.offline.history import AGES, TurnHistory
from harness.planning.tracking.offline.reading import read_batch, read_plan
from harness.planning.tracking.offline.weights import TABLES
from harness.training.fit.traces import LabelledTrace

Array = NDArray[np.float64]
Key = tuple[str, str]
"""The table that a weight is in, and its feature."""

_LABEL_NOISE = 0.005
"""Added to each chance, since some labels are late or wrong and no weights can explain them."""


@dataclass(frozen=True)
class TraceFeatures:
    """A trace's features. A row holds: batch, task, age, feature, on code or not, size."""

    group: str
    names: Mapping[str, Sequence[str]]
    rows: Mapping[str, Array]
    jumps: Array
    """For each batch and task, the chance of turning to it out of order."""
    labels: Sequence[tuple[int, tuple[int, ...]]]
    """Each labelled call's batch, and the tasks that it may belong to."""
    weight: float

    @property
    def batches(self) -> int:
        return len(self.jumps)

    @property
    def tasks(self) -> int:
        return int(self.jumps.shape[1])


def example_of(trace: LabelledTrace, weight: float = 1.0) -> TraceFeatures:
    history, size = TurnHistory(), len(trace.plan)
    history.follow(read_plan(trace.plan))
    names: dict[str, dict[str, int]] = {"fit": {}, "leave": {}}
    rows: dict[str, list[tuple[float, ...]]] = {"fit": [], "leave": []}
    jumps = np.zeros((len(trace.steps), size))
    for time, step in enumerate(trace.steps):
        batch = read_batch(step.calls, step.say)
        on_code, common = history.works_on_code(batch), turn_signs(history, batch)
        for task in range(size):
            jumps[time, task] = history.jump(batch, task)
            fit = [(name, value, 0) for name, value in fit_of(history, batch, task).items()]
            leave = common + task_signs(history, batch, task) if task + 1 < size else []
            for table, signs in (("fit", fit), ("leave", leave)):
                for name, value, since in signs:
                    feature = names[table].setdefault(name, len(names[table]))
                    rows[table].append((time, task, since, feature, on_code, value))
        history.add(batch)
        pairs = zip(step.calls, step.results, strict=True)
        history.add_results([finish(*pair, trace.mistake_markers) for pair in pairs])
    source = {"fit": "fit", "start": "fit", "leave": "leave"}
    arrays = {table: np.array(found, dtype=float).reshape(-1, 6) for table, found in rows.items()}
    return TraceFeatures(
        trace.group,
        {table: list(names[source[table]]) for table in TABLES},
        {table: arrays[source[table]] for table in TABLES},
        jumps,
        [(time, label) for time, step in enumerate(trace.steps) for label in step.labels if label],
        weight,
    )


class Likelihood:
    """Weights come as an array with a row for each of `keys`, and columns for general and code.

    A cell is one task of one trace at one time. Traces are ordered longest first, so the cells of
    each time line up with the first cells of the time before.
    """

    def __init__(self, examples: Sequence[TraceFeatures], keys: Sequence[Key]) -> None:
        examples = sorted(examples, key=lambda example: -example.batches)
        self.keys = keys
        sizes = np.array([example.tasks for example in examples])
        self._first = np.r_[0, np.cumsum(sizes)]
        self._running = [sum(e.batches > t for e in examples) for t in range(examples[0].batches)]
        self._offset = np.r_[0, np.cumsum(self._first[self._running])]
        self._trace = np.repeat(np.arange(len(examples)), sizes)
        task = np.arange(self._first[-1]) - self._first[self._trace]
        remaining = sizes[self._trace] - 1 - task
        self._can_leave = (remaining > 0)[:, None]
        self._skip = SKIP * (remaining > 1)
        self._opening = (task == 0) + SKIP * (task == 1)
        self._jumps = np.zeros(self._offset[-1])
        labelled: list[tuple[int, int]] = []
        worth: list[float] = []
        for first, example in zip(self._first, examples, strict=False):
            starts = self._offset[: example.batches] + first
            self._jumps[starts[:, None] + np.arange(example.tasks)] = example.jumps
            for time, label in example.labels:
                labelled += [(len(worth), starts[time] + number - 1) for number in label]
                worth.append(example.weight / len(example.labels))
        self._worth = np.array(worth)
        entries = np.ones(len(labelled)), tuple(np.array(labelled).T)
        self._labels = csr_matrix(entries, shape=(len(worth), self._offset[-1]))
        self._design = {table: self._matrix(examples, table) for table in TABLES}

    def _matrix(self, examples: Sequence[TraceFeatures], table: str) -> csr_matrix:
        place = {key: index for index, key in enumerate(self.keys)}
        ages = AGES if table == "leave" else 1
        cells, columns, sizes = [], [], []
        for first, example in zip(self._first, examples, strict=False):
            time, task, since, feature, on_code = example.rows[table][:, :5].astype(int).T
            places = np.array([place.get((table, n), -1) for n in example.names[table]], dtype=int)
            kept = places[feature] >= 0
            cells.append(((self._offset[time] + first + task) * ages + since)[kept])
            columns.append((2 * places[feature] + on_code)[kept])
            sizes.append(example.rows[table][kept, 5])
        entries = np.concatenate(sizes), (np.concatenate(cells), np.concatenate(columns))
        return csr_matrix(entries, shape=(self._offset[-1] * ages, 2 * len(self.keys)))

    def _cells(self, time: int, count: int) -> slice:
        return slice(self._offset[time], self._offset[time] + count)

    def _per_trace(self, values: Array, time: int) -> Array:
        """Each cell's trace's total."""
        totals: Array = np.add.reduceat(values, self._first[: self._running[time]])
        return totals[self._trace[: len(values)]]

    def loss(self, weights: Array) -> tuple[float, Array]:
        """The loss and its gradient."""
        flat = weights.ravel()
        scores = (self._design[table] @ flat for table in ("fit", "start"))
        fit, start = (np.exp(np.clip(score, -LARGEST_SCORE, LARGEST_SCORE)) for score in scores)
        leave = expit(np.cumsum((self._design["leave"] @ flat).reshape(-1, AGES), axis=1))
        belief, scale = self._forward(fit, start, leave)
        chance = self._labels @ belief.sum(axis=1) + _LABEL_NOISE
        by_chance = self._labels.T @ (-self._worth / chance)
        slopes = self._backward(by_chance, belief, scale, start, leave)
        gradient = sum(self._design[t].T @ s for t, s in zip(TABLES, slopes, strict=True))
        return float(-self._worth @ np.log(chance)), np.reshape(gradient, weights.shape)

    def _forward(self, fit: Array, start: Array, leave: Array) -> tuple[Array, Array]:
        belief, scale = np.zeros_like(leave), np.zeros_like(fit)
        for time, running in enumerate(self._running):
            count = self._first[running]
            now = self._cells(time, count)
            ahead = belief[now]
            if time:
                leave[now] *= self._can_leave[:count]
                before = belief[self._cells(time - 1, count)]
                leaving = before * leave[now]
                staying = before - leaving
                ahead[:, 1:] = staying[:, :-1]
                ahead[:, -1] += staying[:, -1]
                left = leaving.sum(axis=1)
                skipped = left * self._skip[:count]
                ahead[1:, 0] = (left - skipped)[:-1]
                ahead[2:, 0] += skipped[:-2]
                ahead[:, 0] = (ahead[:, 0] + self._jumps[now]) * start[now]
            else:
                ahead[:, 0] = self._opening + self._jumps[now]
            scale[now] = fit[now] / self._per_trace(ahead.sum(axis=1) * fit[now], time)
            ahead *= scale[now, None]
        return belief, scale

    def _backward(
        self, by_chance: Array, belief: Array, scale: Array, start: Array, leave: Array
    ) -> tuple[Array, Array, Array]:
        """The loss's slope by each cell's fit score, start score and signs of leaving."""
        by_belief = np.repeat(by_chance[:, None], AGES, axis=1)
        by_fit, by_start, by_odds = np.zeros_like(scale), np.zeros_like(scale), np.zeros_like(leave)
        for time in reversed(range(len(self._running))):
            count = self._first[self._running[time]]
            now = self._cells(time, count)
            mean = self._per_trace((by_belief[now] * belief[now]).sum(axis=1), time)
            centred = by_belief[now] - mean[:, None]
            by_fit[now] = (centred * belief[now]).sum(axis=1)
            if not time:
                break
            by_start[now] = centred[:, 0] * belief[now, 0]
            by_ahead = centred * scale[now, None]
            by_arrival = by_ahead[:, 0] * start[now]
            by_staying = np.c_[by_ahead[:, 1:], by_ahead[:, -1]]
            by_leaving = np.r_[by_arrival[1:], 0.0] * (1 - self._skip[:count])
            by_leaving[:-2] += by_arrival[2:] * self._skip[:count][:-2]
            gain = (by_leaving[:, None] - by_staying) * leave[now]
            before = self._cells(time - 1, count)
            by_belief[before] += by_staying + gain
            by_odds[now] = gain * belief[before] * (1 - leave[now])
        return by_fit, by_start, np.cumsum(by_odds[:, ::-1], axis=1)[:, ::-1].ravel()
