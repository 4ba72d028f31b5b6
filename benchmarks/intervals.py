"""A seeded simulation of the intervals and the gate: `python benchmarks/intervals.py [RUNS]`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Container, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from harness.gate.baseline import Baseline, StoredCase, StoredScenario
from harness.gate.drops import scenarios_needed
from harness.gate.regression import regression_gate
from harness.scoring.statistics import Conclusion, mean_interval, paired

SIZES = (30, 300)
GATE_SIZES = (3, 5, 7, 12, 30, scenarios_needed(6), 300)
TOLERANCE = 0.01
KEPT = 0.7
"""The chance that a new recording leaves a scenario's score as it was."""


class Scores(NamedTuple):
    name: str
    mean: float
    draw: Callable[[Random], float]


def binary(mean: float) -> Scores:
    return Scores(f"0 or 1, mean {mean}", mean, lambda rng: float(rng.random() < mean))


def beta(a: float, b: float, zeros: float = 0.0) -> Scores:
    mean = a / (a + b) * (1 - zeros)
    name = f"continuous{f', {zeros:.0%} zeros' if zeros else ''}, mean {mean:.2f}"
    return Scores(name, mean, lambda rng: rng.betavariate(a, b) * (rng.random() >= zeros))


SCORES = (
    *map(binary, (0.5, 0.8, 0.95, 0.99, 0.995)),
    *(beta(2, 2), beta(7, 3), beta(1.9, 0.1), beta(19, 1, zeros=0.05)),
)
METRICS = (binary(0.6), binary(0.8), binary(0.9), binary(0.97), beta(2, 2), beta(7, 3))
DROPS = (
    ("None", 0.0, ()),
    ("0.2 in one metric (0 or 1, mean 0.8)", 0.2, (1,)),
    ("0.1 in one metric (continuous, mean 0.70)", 0.1, (5,)),
    ("0.2 in every metric", 0.2, range(len(METRICS))),
    ("All of one metric (0 or 1, mean 0.8)", 1.0, (1,)),
    ("All of every metric", 1.0, range(len(METRICS))),
)


def two_runs(
    rng: Random, scores: Scores, n: int, drop: float = 0.0, kept: float = KEPT
) -> tuple[list[float], list[float]]:
    """The second run zeroes just enough scenarios for its true mean to be `drop` lower."""
    old = [scores.draw(rng) for _ in range(n)]
    new = [score if rng.random() < kept else scores.draw(rng) for score in old]
    return old, [score * (rng.random() >= drop / scores.mean) for score in new]


def mean_coverage(scores: Scores, n: int, runs: int) -> float:
    rng = Random(f"mean {scores.name} {n}")
    found = (mean_interval([scores.draw(rng) for _ in range(n)]) for _ in range(runs))
    return fmean(each.low <= scores.mean <= each.high for each in found)


def difference_coverage(scores: Scores, n: int, runs: int, drop: float = 0.05) -> float:
    rng = Random(f"difference {scores.name} {n}")
    found = (paired(*two_runs(rng, scores, n, drop)) for _ in range(runs))
    return fmean(each.low <= -drop <= each.high for each in found)


def false_differences(scores: Scores, n: int, runs: int) -> float:
    """Two equal backends that share no luck."""
    rng = Random(f"equal {scores.name} {n}")
    found = (paired(*two_runs(rng, scores, n, kept=0)) for _ in range(runs))
    return fmean(each.verdict is not Conclusion.CANT_TELL for each in found)


class Grouping(NamedTuple):
    name: str
    sizes: Sequence[int]

    @property
    def groups(self) -> list[str]:
        return [str(group) for group, size in enumerate(self.sizes) for _ in range(size)]

    def draw(self, rng: Random, mean: float, alike: float) -> list[float]:
        """Scores of 0 or 1, whose correlation within a group is `alike`."""
        spread = 1 / alike - 1
        rates = [rng.betavariate(mean * spread, (1 - mean) * spread) for _ in self.sizes]
        return [float(rng.random() < rates[int(group)]) for group in self.groups]


GROUPINGS = (
    Grouping("3 of 20", [20] * 3),
    Grouping("6 of 20", [20] * 6),
    Grouping("30 of 5", [5] * 30),
    Grouping("12 of 1 to 40", [1, 1, 2, 2, 3, 4, 5, 7, 10, 15, 25, 40]),
    Grouping("1 of 30, and 70 alone", [30, *[1] * 70]),
)
ALIKE = (0.1, 0.5, 0.9)


def grouped_errors(grouping: Grouping, alike: float, runs: int) -> tuple[float, float, float]:
    """How often a mean is covered, and equals are called different with groups and without."""
    rng, groups = Random(f"groups {grouping.name} {alike}"), grouping.groups
    found = []
    for _ in range(runs):
        old, new = (grouping.draw(rng, 0.7, alike) for _ in range(2))
        interval = mean_interval(old, groups)
        differ = [paired(old, new, g).verdict is not Conclusion.CANT_TELL for g in (groups, None)]
        found.append((interval.low <= 0.7 <= interval.high, *differ))
    covered, with_groups, without = map(fmean, zip(*found, strict=True))
    return covered, with_groups, without


def grouped_gate_failures(grouping: Grouping, alike: float, runs: int) -> float:
    """Of a new recording that is as good, on three metrics, when luck strikes whole groups."""
    rng = Random(f"gate {grouping.name} {alike}")

    def recording(reply: str) -> Baseline:
        columns = [grouping.draw(rng, mean, alike) for mean in (0.6, 0.8, 0.9)]
        return _recording(columns, reply, grouping.groups)

    gates = (
        regression_gate(recording("q:0"), recording("q:1"), tolerance=TOLERANCE)
        for _ in range(runs)
    )
    return fmean(not gate.passed for gate in gates)


def gate_failures(
    n: int, runs: int, drop: float = 0.0, dropped: Container[int] = (1,)
) -> tuple[float, float]:
    """How often a new recording fails the gate, and how often it would fail a plain tolerance.

    The `METRICS` numbered in `dropped` lose `drop`. The others are as good as they were.
    """
    rng = Random(f"gate {n} {drop} {dropped}")
    failures = plain = 0
    for _ in range(runs):
        sides = [two_runs(rng, each, n, drop * (i in dropped)) for i, each in enumerate(METRICS)]
        old, new = (_recording([pair[side] for pair in sides], f"q:{side}") for side in (0, 1))
        gate = regression_gate(old, new, tolerance=TOLERANCE)
        failures += not gate.passed
        plain += any(change.difference.mean < -TOLERANCE for change in gate.differences)
    return failures / runs, plain / runs


def _recording(
    columns: Sequence[Sequence[float]], reply: str, groups: Sequence[str] = ()
) -> Baseline:
    metrics = [f"metric_{index}" for index in range(len(columns))]
    attempts = (
        StoredCase(scores=dict(zip(metrics, row, strict=True)), replies={"plan": reply})
        for row in zip(*columns, strict=True)
    )
    return Baseline(
        scorer_version=1,
        paths=[],
        whole_suite=True,
        backends=["model"],
        metrics=metrics,
        scenarios={
            str(index): StoredScenario(
                hash="",
                file="",
                group=groups[index] if groups else "",
                cases={"model": {1: attempt}},
            )
            for index, attempt in enumerate(attempts)
        },
    )


def main(runs: int) -> None:
    print(f"At {SIZES[0]} / {SIZES[1]} scenarios, over {runs:,} runs:\n")
    print("| Scores | Mean covered | Difference covered | Equals called different |")
    print("|---|---|---|---|")
    for scores in SCORES:
        cells = [
            " / ".join(f"{measure(scores, n, runs):.1%}" for n in SIZES)
            for measure in (mean_coverage, difference_coverage, false_differences)
        ]
        print(f"| {scores.name} | {' | '.join(cells)} |", flush=True)
    print(f"\nIn groups, whose scores correlate by {' / '.join(map(str, ALIKE))}:\n")
    print("| Groups | Mean covered | Equals called different | If ungrouped | Gate fails |")
    print("|---|---|---|---|---|")
    for grouping in GROUPINGS:
        figures = [
            (
                *grouped_errors(grouping, each, runs),
                grouped_gate_failures(grouping, each, runs // 4 or 1),
            )
            for each in ALIKE
        ]
        cells = [" / ".join(f"{x:.1%}" for x in column) for column in zip(*figures, strict=True)]
        print(f"| {grouping.name} | {' | '.join(cells)} |", flush=True)
    runs = max(1, runs // 4)
    print(f"\nHow often the gate fails, with {len(METRICS)} metrics, over {runs:,} runs:\n")
    print(f"| True drop | {' | '.join(map(str, GATE_SIZES))} scenarios |")
    print("|---" * (len(GATE_SIZES) + 1) + "|")
    for name, drop, dropped in DROPS:
        rates = [gate_failures(n, runs, drop, dropped) for n in GATE_SIZES]
        print(f"| {name} | {' | '.join(f'{gate:.1%}' for gate, _ in rates)} |", flush=True)
        if not drop:
            plain = " | ".join(f"{rate:.1%}" for _, rate in rates)
            print(f"| None, if a plain tolerance were the gate | {plain} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
