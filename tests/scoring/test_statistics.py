import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from harness.scoring.statistics import Conclusion, mean_interval, paired

SCORE = st.sampled_from([0.0, 1.0]) | st.integers(0, 10**6).map(lambda n: n / 10**6)


@pytest.mark.parametrize(("right", "n"), [(0, 1), (10, 10), (0, 30), (24, 30), (297, 300)])
def test_scores_of_0_or_1_get_wilsons_interval(right, n):
    wilson = stats.binomtest(right, n).proportion_ci(method="wilson")
    found = mean_interval([1.0] * right + [0.0] * (n - right))
    assert found == pytest.approx((right / n, wilson.low, wilson.high))


def test_many_continuous_scores_get_nearly_students_interval():
    values = [0.5 + 0.3 * math.sin(i) for i in range(1000)]
    student = stats.ttest_1samp(values, 0).confidence_interval()
    assert mean_interval(values)[1:] == pytest.approx(tuple(student), abs=2e-4)


@given(st.lists(SCORE, min_size=1, max_size=40))
def test_a_means_interval_holds_the_mean_and_has_width(values):
    mean, low, high = mean_interval(values)
    assert 0 <= low <= mean <= high <= 1
    assert high - low > 0.01


@pytest.mark.parametrize(("up", "down", "n"), [(3, 9, 40), (12, 1, 30), (20, 20, 300)])
def test_each_edge_is_where_the_score_test_tips(up, down, n):
    """The variance comes from a numerical maximum here, and from a formula in the product."""
    rest = [1.0] * (n - up - down)
    found = paired([0.0] * up + [1.0] * down + rest, [1.0] * up + [0.0] * down + rest)
    for edge in (found.low, found.high):
        loss = optimize.minimize_scalar(
            lambda q, d=edge: (
                -stats.multinomial.logpmf([up, down, len(rest)], n, [q + d, q, 1 - 2 * q - d])
            ),
            bounds=(max(0, -edge), (1 - edge) / 2),
            options={"xatol": 1e-9},
        ).x
        z = (found.mean - edge) / math.sqrt((2 * loss + edge * (1 - edge)) / n)
        assert abs(z) == pytest.approx(1.96, abs=1e-3)


@given(st.lists(st.tuples(SCORE, SCORE), min_size=1, max_size=40))
def test_the_verdict_the_interval_and_the_detectable_difference_agree(pairs):
    old, new = zip(*pairs, strict=True)
    found, mirrored = paired(old, new), paired(new, old)
    assert -1 <= found.low <= found.mean <= found.high <= 1
    assert found.low < found.high
    assert (found.verdict is Conclusion.CANT_TELL) == (abs(found.mean) <= found.detectable)
    assert (mirrored.low, mirrored.high) == pytest.approx((-found.high, -found.low), abs=1e-6)


def test_identical_scores_are_not_called_equal():
    found = paired([1.0] * 30, [1.0] * 30)
    assert found.verdict is Conclusion.CANT_TELL
    assert (found.high, found.detectable) == pytest.approx((3.841 / 33.841, 3.841 / 30), abs=1e-4)


def test_pairing_shows_a_small_shift_among_widely_spread_scores():
    old = [i / 40 for i in range(30)]
    assert paired(old, [score + 0.05 for score in old]).verdict is Conclusion.BETTER


def test_a_smaller_alpha_asks_for_more():
    old, new = [1.0] * 60, [0.0] * 5 + [1.0] * 55
    assert paired(old, new).verdict is Conclusion.WORSE
    assert paired(old, new, alpha=0.05 / 6).verdict is Conclusion.CANT_TELL
