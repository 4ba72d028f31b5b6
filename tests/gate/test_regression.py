import pytest
from support.gating import call, case, cases, failures, gate, results

from harness.errors import HarnessError
from harness.gate.baseline import Baseline
from harness.gate.findings import Category
from harness.gate.pairing import Pairing
from harness.gate.regression import promotion, within_margin

GOOD = [1.0] * 60


def lose(number):
    return [0.0] * number + GOOD[number:]


def pairing(old, new, **more):
    return Pairing(Baseline.of(results(old, **more)), Baseline.of(results(new, **more)))


def test_an_unchanged_run_passes_with_nothing_to_report():
    outcome = gate(cases(GOOD, "a"), cases(GOOD, "a"))
    assert (outcome.passed, outcome.findings, outcome.notes) == (True, (), ())
    assert outcome.headline == "Gate passed: no regression on 60 scenarios."


@pytest.mark.parametrize("reply", [None, "the same"])
def test_without_new_replies_any_fall_fails_however_the_mean_does(reply):
    outcome = gate(cases([0.9, 0.1], reply), cases([0.899, 1.0], reply), tolerance=0.5)
    assert failures(outcome) == [("worse", "s0")]
    worse, better = outcome.findings
    assert (worse.backend, worse.metric, worse.old, worse.new) == ("m", "plan", 0.9, 0.899)
    assert (better.category, better.scenario) == (Category.BETTER, "s1")


def test_a_last_digit_rounded_the_other_way_is_no_fall():
    assert gate(cases([0.123457]), cases([0.123456])).findings == ()


def test_flips_on_new_replies_are_reported_and_pass():
    outcome = gate(cases(GOOD, "a"), cases(lose(3), "b"))
    assert outcome.passed
    assert [(f.category, f.scenario) for f in outcome.findings] == [
        (Category.FLIP, name) for name in ("s0", "s1", "s2")
    ]


def test_a_significant_drop_fails_and_names_its_scenarios():
    outcome = gate(cases(GOOD, "a"), cases(lose(5), "b"))
    assert failures(outcome) == [("metric", None), *(("worse", f"s{i}") for i in range(5))]


def test_a_significant_drop_within_the_tolerance_passes_with_a_note():
    outcome = gate(cases(GOOD, "a"), cases(lose(6), "b"), tolerance=0.1)
    assert outcome.passed
    assert "looks worse" in outcome.notes[0]


@pytest.mark.parametrize(("others", "passed"), [("b", True), ("a", False)])
def test_the_correction_counts_only_metrics_with_new_replies(others, passed):
    def run(scores, reply, others):
        more = [each for name in "vwxyz" for each in cases(GOOD, others, backend=name)]
        return cases(scores, reply) + more

    assert gate(run(GOOD, "a", "a"), run(lose(5), "b", others)).passed is passed


def test_one_smoke_regression_fails_under_a_better_mean():
    old, new = cases([1.0] + [0.0] * 20, "a"), cases([0.0] + [1.0] * 20, "b")
    assert gate(old, new).passed
    assert failures(gate(old, results(new, smoke=["s0"]))) == [("worse", "s0")]


def test_other_cases_new_replies_do_not_hide_a_fall():
    new = [case("s0", "a", plan=0.0), *cases(GOOD, "b")[1:]]
    assert failures(gate(cases(GOOD, "a"), new)) == [("worse", "s0")]


@pytest.mark.parametrize(
    ("metric", "purpose", "noise"),
    [
        ("timing", "plan", False),
        ("timing", "track", True),
        ("plan", "judge", False),
        ("plan_judged", "judge", True),
        ("plan_judged", "plan", True),
        ("jargon_filter", "goal", False),
        ("own_metric", "goal", True),
    ],
)
def test_only_the_replies_that_a_metric_reads_excuse_it(metric, purpose, noise):
    old = case("s", calls=[call("a", purpose)], **{metric: 1})
    new = case("s", calls=[call("b", purpose)], **{metric: 0})
    assert gate([old], [new]).passed is noise


@pytest.mark.parametrize(
    ("stage", "noise"), [("strong", False), ("model", True), ("offline", True)]
)
def test_a_reply_that_the_routing_never_read_does_not_excuse_its_rules(stage, noise):
    old = case("s", calls=[call("a", "kind")], kind=1, kind_model=1)
    new = case("s", calls=[call("b", "kind")], kind=0, kind_model=0)
    new.stage = stage
    assert [f.metric for f in gate([old], [new]).failures] == ([] if noise else ["kind"])


@pytest.mark.parametrize(
    ("later", "noise"),
    [
        ([("q1", "stay")], False),
        ([("reworded 1", "stay"), ("reworded 2", "go")], False),
        ([("q1", "go"), ("q2", "stay")], True),
        ([("q1", "stay"), ("q2", "go"), ("q3", "go")], True),
    ],
)
def test_a_trackers_replies_are_new_only_if_it_was_told_something_new(later, noise):
    def run(calls, score):
        return [case("s", calls=[call(a, "track", q) for q, a in calls], timing=score)]

    assert gate(run([("q1", "stay"), ("q2", "go")], 1), run(later, 0)).passed is noise


def test_more_repeats_do_not_hide_a_fall_in_the_recorded_one():
    new = [case("s", "a", plan=0.4), case("s", "b", repeat=2, plan=1)]
    assert failures(gate([case("s", "a", plan=0.5)], new)) == [("worse", "s")]


def test_fewer_repeats_are_held_to_the_same_repeats():
    old = [case("s", "a", plan=0.5), case("s", "b", repeat=2, plan=1)]
    outcome = gate(old, results(old[:1], smoke=["s"]))
    assert outcome.findings == ()
    assert "repeats" in outcome.notes[0]


def test_a_missing_score_fails_even_where_the_baseline_has_none():
    lost = [case(name, missing={"plan": "No recording."}) for name in ("s0", "fresh")]
    outcome = gate(cases([1, 1]), [*lost, case("s1", plan=1)])
    assert failures(outcome) == [("missing", "fresh"), ("missing", "s0")]


def test_an_incomplete_run_never_passes():
    new = results(cases([1]))
    new.run.problems = ["Shard 2/2 is absent."]
    assert failures(gate(cases([1]), new)) == [("incomplete", None)]


def test_an_edited_scenario_fails_even_if_it_scores_better():
    new = results(cases([1, 1]))
    new.scenarios["s0"].hash = "other"
    outcome = gate(cases([0, 1]), new)
    assert failures(outcome) == [("edited", "s0")]
    assert outcome.differences[0].difference.n == 1


def test_another_scorer_fails_and_shows_no_difference():
    new = results(cases([1]))
    new.run.scorer_version += 1
    outcome = gate(cases([0]), new)
    assert (failures(outcome), outcome.differences) == ([("scorer_changed", None)], ())


@pytest.mark.parametrize(
    ("selection", "removed"),
    [
        ({}, True),
        ({"left_out": ["s1"]}, False),
        ({"keyword": "s0"}, True),
        ({"shard": (1, 2)}, True),
        ({"paths": ["suite/s0.yaml"], "whole_suite": False}, False),
        ({"paths": ["suite/s0.yaml", "suite/s1.yaml"], "whole_suite": False}, True),
        ({"paths": ["suite/s0.yaml"], "whole_suite": True}, True),
        ({"paths": ["suite"], "whole_suite": False}, True),
        ({"paths": ["elsewhere"], "whole_suite": False}, True),
    ],
)
def test_an_absent_scenario_is_removed_unless_it_was_left_out(selection, removed):
    outcome = gate(cases([1, 1]), results(cases([1]), **selection))
    assert failures(outcome) == [("removed", "s1")] * removed


@pytest.mark.parametrize("configured", [True, False])
def test_a_shorter_list_of_files_is_a_filter_only_on_a_configured_suite(configured):
    files = ["suite/s0.yaml", "suite/s1.yaml"]
    old = results(cases([1, 1]), paths=files, whole_suite=configured)
    assert gate(old, results(cases([1]), paths=files[:1], whole_suite=False)).passed is configured


def test_a_backend_or_metric_may_vanish_only_by_a_filter():
    kept = [case("s", plan=1)]
    two_backends, two_metrics = [*kept, case("s", backend="n", plan=1)], [case("s", plan=1, goal=1)]
    assert failures(gate(two_backends, kept)) == [("removed", None)]
    assert gate(two_backends, results(kept, backends=["m"])).passed
    assert failures(gate(two_metrics, kept)) == [("missing", "s")]
    assert gate(two_metrics, results(kept, metrics=["plan"])).passed


def test_nothing_in_common_is_no_pass():
    for new in (
        results(cases([1], backend="n"), backends=["n"]),
        results([case("fresh", plan=1)], left_out=["s0"]),
        results([case("s0", goal=1)], metrics=["goal"]),
    ):
        assert failures(gate(cases([1]), new)) == [("nothing_compared", None)]


def test_new_scenarios_and_a_shard_of_only_those_pass():
    outcome = gate(cases([1]), results([case("fresh", plan=0)], left_out=["s0"], shard=(1, 2)))
    assert [(f.category, f.fails) for f in outcome.findings] == [(Category.NEW, False)]


@pytest.mark.parametrize(
    ("gained", "margin", "passed"),
    [(12, 0.2, True), (12, 0.21, False), (2, 0, False), (0, 0, False)],
)
def test_promotion_needs_a_significant_gain_of_the_margin(gained, margin, passed):
    both = pairing(cases(lose(gained), "a"), cases(GOOD, "b"))
    assert promotion(both, "plan", margin).passed is passed


def test_promotion_ignores_a_backend_that_did_not_move_but_not_one_that_fell():
    old = cases(lose(12)) + cases(GOOD, backend="n")
    assert promotion(pairing(old, cases(GOOD) + cases(GOOD, backend="n")), "plan", 0).passed
    assert not promotion(pairing(old, cases(GOOD) + cases(lose(1), backend="n")), "plan", 0).passed


@pytest.mark.parametrize(
    ("lost", "smoke", "failed"),
    [(1, [], []), (1, ["s0"], [("worse", "s0")]), (9, [], [("metric", None)])],
)
def test_promotion_guards_other_metrics_and_the_smoke_set(lost, smoke, failed):
    new = [case(f"s{i}", plan=1, goal=score) for i, score in enumerate(lose(lost))]
    both = pairing(cases(lose(20), goal=1), new, smoke=smoke)
    assert failures(promotion(both, "plan", 0.1)) == failed


def test_promoting_an_unknown_metric_lists_the_known_ones():
    with pytest.raises(HarnessError, match="one of: plan"):
        promotion(pairing(cases([1]), cases([1])), "plam", 0)


def test_within_needs_enough_scenarios_to_rule_the_loss_out():
    assert within_margin(pairing(cases(GOOD), cases(lose(1))), 0.1).passed
    assert not within_margin(pairing(cases(GOOD), cases(lose(3))), 0.1).passed
    assert not within_margin(pairing(cases(GOOD[:10]), cases(GOOD[:10])), 0.1).passed


def test_a_shard_with_nothing_to_compare_rules_no_loss_out():
    shard = results([case("fresh", plan=1)], left_out=["s0"], shard=(1, 2))
    with pytest.raises(HarnessError, match="Merge the shards"):
        within_margin(Pairing(Baseline.of(results(cases([1]))), Baseline.of(shard)), 0.1)
