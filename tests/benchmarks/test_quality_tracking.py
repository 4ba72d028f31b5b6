import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.suite import write_suite

from harness.errors import HarnessError
from harness.planning.tracking.offline import filter as offline_filter
from harness.planning.tracking.offline.history import TurnHistory
from harness.planning.tracking.offline.policy import OfflinePolicy
from harness.planning.tracking.offline.weights import TABLES, read_weights, shipped
from harness.scenarios.loading.loader import load_suite
from harness.training.fit.likelihood import _LABEL_NOISE, Likelihood, example_of
from harness.training.fit.traces import LabelledTrace

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "quality_tracking.py"))


@pytest.fixture(scope="module")
def traces():
    every = [LabelledTrace.of(each.scenario, "") for each in load_suite([BENCHMARK["WRITTEN"]])]
    return [trace for trace in every if any(trace.labels)][::3]


def likelihood_of(traces):
    tables = {table: getattr(shipped(), table) for table in TABLES}
    keys = [(table, name) for table in TABLES for name in tables[table]]
    likelihood = Likelihood([example_of(trace) for trace in traces], keys)
    return likelihood, np.array([tables[table][name] for table, name in keys], dtype=float)


def surprise(trace):
    steps, chances = iter(trace.steps), []

    class Watched(OfflinePolicy):
        def _choose(self, here, batch):
            for label in filter(None, next(steps).labels):
                chances.append(sum(sum(self._belief[task - 1]) for task in label))
            return super()._choose(here, batch)

    trace.shown_by(Watched())
    return -np.mean(np.log(np.array(chances) + _LABEL_NOISE))


def test_the_filter_that_is_fitted_is_the_one_that_ships(traces, monkeypatch):
    monkeypatch.setattr(offline_filter, "_FOLLOWED_TASKS", 99)
    monkeypatch.setattr(offline_filter, "_NEGLIGIBLE", 0)
    monkeypatch.setattr(TurnHistory, "rivals", lambda self, *_: range(len(self.plan)))
    likelihood, weights = likelihood_of(traces)
    assert likelihood.loss(weights)[0] == pytest.approx(sum(map(surprise, traces)))


def test_the_gradient_is_the_slope_of_the_loss(traces):
    likelihood, weights = likelihood_of(traces)
    nudge = np.random.default_rng(0).normal(size=weights.shape) * 1e-6
    rise = likelihood.loss(weights + nudge)[0] - likelihood.loss(weights - nudge)[0]
    assert rise / 2 == pytest.approx((likelihood.loss(weights)[1] * nudge).sum(), rel=1e-4)


def test_the_data_has_moved_every_prior_so_each_names_a_feature_that_exists():
    priors = read_weights(BENCHMARK["PRIORS"])
    moved = {}
    for table in TABLES:
        for name, prior in getattr(priors, table).items():
            moved[name] = moved.get(name) or getattr(shipped(), table).get(name) != prior
    assert [name for name in moved if not moved[name]] == []


def test_held_out_weights_owe_nothing_to_their_own_group(traces):
    def weights(*chosen):
        grouped = [replace(traces[n], group=group) for n, group in zip(chosen, "aab", strict=True)]
        return BENCHMARK["held_out"]({"some": grouped})

    before, after = weights(0, 1, 2), weights(0, 3, 2)
    assert before["a"] == after["a"]
    assert before["b"] != after["b"]


@pytest.mark.parametrize(
    ("shown", "back", "flickers"),
    [([1, 2, 3], 0, 0), ([1, 2, 2, 1], 1, 1), ([1, 2, 2, 2, 1], 1, 0), ([2, 1, 2], 1, 1)],
)
def test_changes_of_mind_are_counted(shown, back, flickers):
    assert (BENCHMARK["moves_back"](shown), BENCHMARK["flickers"](shown)) == (back, flickers)


def test_rows_score_the_folder_that_is_given(tmp_path, monkeypatch):
    calls = [{"tool": "Edit", "args": {"path": f"f{n}{n}.py"}, "task": n} for n in (1, 2, 2, 2)]
    plan = ["Change f11.py", "Change f22.py"]
    scenarios = {tag: {"id": tag, "tags": [tag], "plan": plan, "trace": calls} for tag in "ab"}
    for name in ("timing-more.yaml", "timing-plan-solve.yaml", "timing-alfred-coarse.yaml"):
        write_suite(tmp_path / "more" / name, scenarios)
    data = write_suite(tmp_path / "scenarios" / "timing.yaml", scenarios).parent
    written = write_suite(tmp_path / "written.yaml", scenarios)
    monkeypatch.setitem(BENCHMARK["rows"].__globals__, "WRITTEN", written)
    first = BENCHMARK["rows"](data)[0]
    assert first == ("timing", "timing.yaml (2)", "1.000", "1.000", "0.750", "0.750", "")


def test_a_folder_without_the_data_is_an_error(tmp_path):
    with pytest.raises(HarnessError, match=r"timing\.yaml"):
        BENCHMARK["rows"](tmp_path)
