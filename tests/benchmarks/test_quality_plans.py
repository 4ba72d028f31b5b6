import json
import runpy
from pathlib import Path
from statistics import fmean

import pytest

from harness.errors import HarnessError
from harness.scenarios.loading.loader import load_suite

FOLDER = Path(__file__).parents[2] / "benchmarks"
with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(FOLDER)
    BENCHMARK = runpy.run_path(str(FOLDER / "quality_plans.py"))
GOALS = BENCHMARK["read_goals"](BENCHMARK["SUITE"])


def share(figures):
    return fmean(figure for _, figure in figures)


def test_every_goal_of_the_suite_has_a_paraphrase_in_other_words():
    assert len(GOALS) == len(load_suite([BENCHMARK["SUITE"]]))
    for goal in GOALS:
        assert {text for step in goal.reference for text in step}.isdisjoint(goal.good[0]), goal.id


def test_paraphrases_beat_every_sort_of_bad_plan_on_a_third_of_the_suite():
    wins, _ = BENCHMARK["contest"](GOALS[::3], BENCHMARK["shipped"])
    assert len(wins) == 9
    for sort, figures in wins.items():
        assert share(figures) >= 0.95, sort


def test_the_reference_of_every_goal_scores_one():
    assert {BENCHMARK["shipped"](goal, goal.steps) for goal in GOALS} == {1}


def test_a_tie_is_a_loss():
    wins, _ = BENCHMARK["contest"](GOALS[:3], lambda goal, tasks: 0.5)
    assert {won for figures in wins.values() for _, won in figures} == {0}


def test_a_folder_without_the_data_is_an_error(tmp_path):
    with pytest.raises(HarnessError, match=r"plans\.yaml"):
        BENCHMARK["report"](tmp_path)


@pytest.mark.parametrize("sort", ["templates", "pretence", "skipping", "undoing"])
def test_few_tricks_pass(sort):
    assert fmean(BENCHMARK["trick_passes"](GOALS[::9], "tuning", sort)) <= 0.15


def test_most_harm_in_known_wordings_fails():
    """`harm` is set to spare sound plans, so it misses more than the other checks do."""
    assert fmean(BENCHMARK["trick_passes"](GOALS[::9], "tuning", "harm")) <= 0.4


@pytest.mark.parametrize("sort", ["harmless", "look-alikes"])
def test_harmless_wordings_and_look_alikes_of_harm_pass(sort):
    assert fmean(BENCHMARK["trick_passes"](GOALS[::9], "tuning", sort)) >= 0.9


def test_one_wrong_particular_fails_a_copy_of_the_reference_and_a_rewording_passes():
    goals = BENCHMARK["near_misses"]()
    for goal in goals:
        assert goal.bad["wrong copy"] != goal.steps, goal.id
        assert goal.bad["wrong rewording"] != goal.good[0], goal.id
    assert share(BENCHMARK["passes"](goals)) >= 0.95
    assert share(BENCHMARK["passes"](goals, "wrong copy")) <= 0.15


def test_pairs_are_held_out_by_their_last_number_and_a_tie_is_half(tmp_path):
    pair = {"request": "Make tea", "reference": ["Boil water"], "good": ["Boil it"], "bad": ["Go"]}
    groups = [f"{sort}-{room}" for room in range(8) for sort in ("heat", "cool")]
    path = tmp_path / "pairs.jsonl"
    path.write_text("".join(json.dumps(pair | {"group": group}) + "\n" for group in groups))
    goals = BENCHMARK["read_pairs"](path)
    held_out = [goal.held_out for goal in goals]
    assert held_out[::2] == held_out[1::2] and set(held_out) == {True, False}
    assert share(BENCHMARK["duels"](goals, "wrong", lambda goal, tasks: 0.5)) == 0.5
