"""Scenarios that share a `group` are one piece of evidence, and stay together."""

from pathlib import Path

import pytest
from support.gating import cases, gate, results
from support.suite import write_suite

import harness
from harness.gate.baseline import Baseline
from harness.scoring.summary import summarise

OLD, NEW = [0] * 80 + [1] * 40, [1] * 80 + [0] * 40


def in_groups(scores, reply, size=20):
    run = results(cases(scores, reply))
    for name, asked in run.scenarios.items():
        asked.scenario = asked.scenario.model_copy(update={"group": f"g{int(name[1:]) // size}"})
    return run


def test_four_conversations_of_six_are_no_significant_gain():
    ungrouped = results(cases(OLD, "a"))
    assert harness.compare(ungrouped, results(cases(NEW, "b")), promote="plan").passed
    for old, new in [(ungrouped, in_groups(NEW, "b")), (in_groups(OLD, "a"), results(cases(NEW)))]:
        found = harness.compare(old, new, promote="plan")
        assert not found.passed
        assert "120 scenarios in 6 groups" in found.failures[0].message


def test_a_gain_within_every_conversation_is_significant():
    old, new = ([1] * right + [0] * (20 - right) for right in (8, 14))
    assert harness.compare(in_groups(old * 6, "a"), in_groups(new * 6, "b"), promote="plan").passed


def test_one_conversation_that_fell_is_no_regression_and_the_suite_is_called_small():
    outcome = gate(in_groups([1] * 120, "a"), in_groups([0] * 20 + [1] * 100, "b"))
    assert outcome.passed
    assert "independent groups for each metric, and plan has 6" in outcome.headline


def test_a_saved_baseline_keeps_the_groups(tmp_path):
    for name, scores in (("old", OLD), ("new", NEW)):
        Baseline.of(in_groups(scores, name)).save(tmp_path / name)
    assert harness.compare(tmp_path / "old", tmp_path / "new").differences[0].difference.groups == 6


def test_the_interval_of_identical_turns_is_that_of_their_conversations():
    (turns,) = summarise(in_groups(NEW, "a")).summary
    (conversations,) = summarise(results(cases(NEW[::20]))).summary
    assert (turns.n, turns.low, turns.high) == (120, conversations.low, conversations.high)


@pytest.mark.parametrize("total", [2, 5])
def test_a_group_is_never_split_between_shards(tmp_path, monkeypatch, total):
    monkeypatch.chdir(tmp_path)
    turn = {"request": "Hello", "expect": {"kind": "statement"}}
    suite = {n: {"id": f"turn-{n}", "group": f"talk-{n % 6}", **turn} for n in range(30)}
    path = write_suite(Path("suite.yaml"), suite)
    shards = [harness.run(path, shard=f"{i}/{total}").scenarios for i in range(1, total + 1)]
    groups = [{each.scenario.group for each in shard.values()} for shard in shards]
    assert (sum(map(len, shards)), sum(map(len, groups))) == (30, 6)
