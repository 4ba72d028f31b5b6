"""`harness generate`."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from support.command import harness as command

import harness
from harness.scoring.metrics.world import PLAN_WORKS
from harness.worlds.generating.problems import LENGTHS, generate_worlds
from harness.worlds.generating.stops import CALLS, generate_stops
from harness.worlds.running import run_plan
from harness.worlds.search import shortest_plan
from harness.worlds.simulator import simulator_for, unmet

SUITE = Path(__file__).parents[2] / "scenarios"
SHIPPED = {
    "worlds/easy.yaml": "--seed 1 --level easy --count 36",
    "worlds/medium.yaml": "--seed 1 --level medium --count 12",
    "worlds/hard.yaml": "--seed 1 --level hard --count 12",
    "goals/long-easy.yaml": "--seed 1 --level easy --count 18 --stops",
    "goals/long-medium.yaml": "--seed 7 --level medium --count 8 --stops",
    "goals/long-hard.yaml": "--seed 4 --level hard --count 4 --stops",
}


def worlds(seed, level, count):
    return [harness.Scenario(**each) for each in generate_worlds(seed, level, count)]


@pytest.fixture(scope="module")
def hard():
    return worlds(5, "hard", 24)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_seed_still_gives_the_shipped_files(tmp_path, name):
    assert command("generate", *SHIPPED[name].split(), "--out", tmp_path / "w.yaml").exit_code == 0
    assert (tmp_path / "w.yaml").read_text() == (SUITE / name).read_text()


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_seeds_share_no_problem_and_cover_eight_fields(level):
    both = [*worlds(1, level, 16), *worlds(2, level, 16)]
    assert len({each.world.model_dump_json() for each in both}) == len({e.id for e in both}) == 32
    assert len({each.tags[-1] for each in both}) == 8


def test_the_shortest_plan_passes_and_no_step_of_it_can_be_left_out(hard):
    for level, scenarios in {"hard": hard, "medium": worlds(5, "medium", 8)}.items():
        for scenario in scenarios:
            simulator = simulator_for(scenario.world)
            plan = [step.text for step in shortest_plan(simulator).plan]
            assert len(plan) in LENGTHS[level] and run_plan(simulator, plan).outcome == "works"
            for at in range(len(plan)):
                assert run_plan(simulator, plan[:at] + plan[at + 1 :]).outcome == "wrong"


def wander(simulator, chance):
    """Greedy with random ties, and never into a forbidden state. The generator doesn't try it."""
    state, seen = simulator.start, {simulator.start}
    while unmet(simulator.goal, state):
        after = [step.after(state) for step in simulator.steps if step.can_run(state)]
        if not (after := [s for s in after if s not in seen and not simulator.violation(s)]):
            return False
        state = min(after, key=lambda each: (len(unmet(simulator.goal, each)), chance.random()))
        seen.add(state)
    return True


def test_no_planner_that_understands_nothing_does_well_on_hard(hard):
    simulators = [simulator_for(each.world) for each in hard]
    assert not any(blind(each) for blind in PLAN_WORKS.best_of.values() for each in hard)
    assert sum(wander(each, Random(n)) for each in simulators for n in range(4)) <= 0.15 * 96
    for scenario, simulator in zip(hard, simulators, strict=True):
        echoes = ([scenario.request], [f"Make sure that {each}" for each in simulator.goal])
        assert all(run_plan(simulator, plan).outcome != "works" for plan in echoes)


@pytest.mark.parametrize("level", CALLS)
def test_stops_come_in_twins_that_differ_only_in_their_evidence(level):
    stops = list(generate_stops(3, level, 32))
    for one, other in zip(stops[::2], stops[1::2], strict=True):
        (*calls, stop), (*other_calls, other_stop) = one["trace"], other["trace"]
        assert len(calls) == len(other_calls) and len(calls) in CALLS[level]
        assert (one["goal"], one["group"]) == (other["goal"], other["group"])
        assert stop["stop"] == other_stop["stop"] and stop["met"] != other_stop["met"]
    assert 4 <= Counter(each["trace"][-1]["met"] for each in stops[::2])[True] <= 12


def test_an_existing_file_is_kept_unless_forced(tmp_path):
    (out := tmp_path / "mine.yaml").write_text("Mine.")
    assert command("generate", "--seed", 1, "--out", out).exit_code == 2
    assert out.read_text() == "Mine."
    assert command("generate", "--seed", 1, "--count", 1, "--out", out, "--force").exit_code == 0
