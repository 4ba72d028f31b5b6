"""A short run of the simulation. The bounds leave room for its own sampling error."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

SIMULATION = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "intervals.py"))
)


@pytest.mark.parametrize(("n", "runs"), [(30, 300), (300, 100)])
@pytest.mark.parametrize("index", [1, 3, 6, 7, 8], ids=lambda i: SIMULATION.SCORES[i].name)
def test_intervals_cover_and_equals_are_seldom_called_different(index, n, runs):
    scores = SIMULATION.SCORES[index]
    assert SIMULATION.mean_coverage(scores, n, runs) >= 0.9
    assert SIMULATION.difference_coverage(scores, n, runs) >= 0.9
    assert SIMULATION.false_differences(scores, n, runs) <= 0.1


@pytest.mark.parametrize("n", [5, 7, 30])
def test_a_harmless_recording_seldom_fails_the_gate_where_a_plain_tolerance_would(n):
    gate, plain = SIMULATION.gate_failures(n, 100)
    assert gate <= 0.05
    assert plain > 0.5


@pytest.mark.parametrize("grouping", SIMULATION.GROUPINGS[1:], ids=lambda each: each.name)
def test_groups_keep_equals_from_being_called_different(grouping):
    covered, with_groups, without = SIMULATION.grouped_errors(grouping, 0.5, 150)
    assert covered >= 0.88
    assert with_groups <= 0.1 < without


def test_a_real_drop_fails_the_gate():
    assert SIMULATION.gate_failures(300, 5, drop=0.3)[0] == 1
