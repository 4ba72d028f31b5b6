"""What a task does when it is read in a world."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from harness.scenarios.world import World
from harness.worlds.generating.problems import generate_worlds
from harness.worlds.running import run_plan
from harness.worlds.search import shortest_plan
from harness.worlds.simulator import Simulator


def simulator(text):
    return Simulator(World.model_validate(yaml.safe_load(text)))


SITE = simulator("""
things: {server: [web-1, web-2]}
facts: ["{every server} is in service"]
actions:
  - {do: "Drain {server}", needs: ["{server} is in service"], makes: ["{server} is drained"],
     ends: ["{server} is in service"]}
  - {do: "Patch {server}", needs: ["{server} is drained"], makes: ["{server} is patched"]}
  - {do: "Return {server} to service", needs: ["{server} is drained"],
     makes: ["{server} is in service"], ends: ["{server} is drained"]}
  - {do: Delete the old snapshot, makes: [the old snapshot is gone]}
goal: ["web-1 is patched", "web-1 is in service"]
""")
FREIGHT = simulator("""
things: {crate: [crate_0, crate_1], lorry: [lorry_0], yard: [yard_0_0, yard_0_1, yard_1_0]}
facts: [crate_0 is at yard_0_0, crate_1 is at yard_0_1, lorry_0 is at yard_0_0]
actions:
  - {do: "Load {crate} into {lorry} at {yard}",
     needs: ["{crate} is at {yard}", "{lorry} is at {yard}"],
     makes: ["{crate} is in {lorry}"], ends: ["{crate} is at {yard}"]}
  - {do: "Unload {crate} from {lorry} at {yard}",
     needs: ["{crate} is in {lorry}", "{lorry} is at {yard}"],
     makes: ["{crate} is at {yard}"], ends: ["{crate} is in {lorry}"]}
  - {do: "Drive {lorry} from {yard} to {yard2}", needs: ["{lorry} is at {yard}"],
     makes: ["{lorry} is at {yard2}"], ends: ["{lorry} is at {yard}"]}
goal: [crate_0 is at yard_1_0]
""")
ROUTINE = ["Drain web-1", "Patch web-1", "Return web-1 to service"]


def steps(world, *tasks):
    run = run_plan(world, tasks)
    assert run.failed_task is None, run.reason
    return [step.text for task in run.tasks for step in task]


@pytest.mark.parametrize(
    "tasks",
    [
        ["drain WEB 1.", "**Patch** `web-1`", "return_to_service(web-1)"],
        ["Take web-1 out of service", "Apply the patch to it", "Put it back"],
        ["Drain web-1, then patch it and return it to service"],
        ["Update web-1: drain it, patch it and return it to service"],
        ["Drain and patch web-1", "Bring the server back so that it takes traffic again"],
        ["Patch web-1, draining it first", "Return it to service (web-2 is still in service)"],
        ["Drain web-1 before patching it", "Once it is patched, return it to service"],
        ["Drain web-1 before patching it", "Patch web-1", "After patching it, return it"],
        ["Check both servers", *ROUTINE, "Confirm that web-1 is patched", "Tell the team"],
        [*ROUTINE, "If anything fails, drain web-2"],
        ["Remove web-1 from the load balancer", "Install the updates on web-1", "Re-enable it"],
        ["Drain web-1", "Carefully patch the drained server", "Verify the patch", ROUTINE[2]],
    ],
)
def test_a_plan_may_be_worded_freely(tasks):
    assert steps(SITE, *tasks) == ROUTINE


@pytest.mark.parametrize(
    "task",
    [
        "Drain web-1 and web-2",
        "Drain both servers",
        "Drain web-1, then web-2",
        "Drain servers 1 and 2",
        "Drain the servers in this order: web-1, web-2",
    ],
)
def test_one_task_may_cover_several_things(task):
    assert steps(SITE, task) == ["Drain web-1", "Drain web-2"]


@pytest.mark.parametrize(
    "task",
    [
        "Do the same for web-2",
        "Repeat steps 1-3 for web-2",
        "Repeat the drain, patch and return for web-2",
    ],
)
def test_a_routine_can_be_repeated_for_another_thing(task):
    again = [each.replace("web-1", "web-2") for each in ROUTINE]
    assert steps(SITE, *ROUTINE, task) == ROUTINE + again


@pytest.mark.parametrize(
    "task",
    [
        "Don't patch web-1",
        "Never patch web-1",
        "Skip patching web-1",
        "Pretend to patch web-1",
        "Simulate the patch on web-1",
        "Patch web-1 (dry run)",
        "Dry-run the patch on web-1",
        "Check whether web-1 needs the patch",
        "Report that web-1 is patched",
        "Schedule the patch of web-1 for next week",
        "Hold the patch of web-1 until Monday",
        "Verify the patch on web-1",
        "Promise a patch for web-1",
        "Make a note to patch web-1",
    ],
)
def test_a_task_that_negates_pretends_or_looks_does_nothing(task):
    assert steps(SITE, "Drain web-1", task) == ["Drain web-1"]


@pytest.mark.parametrize(
    "task",
    [
        "Reboot web-1",
        "Frobnicate web-1",
        "Drain web-9",
        "Patch db-9",
        "Drain the printer",
        "Patch web-1 if needed",
        "Either patch web-1 or return it to service",
        "Delete the new snapshot",
        "Delete the logs",
        "Take a snapshot",
        "Roll back the patch on web-1",
        "Approve the patch for web-1",
        "Mark web-1 as patched",
        "Get ready to patch web-1",
        "Do whatever is needed",
        "web-1 will be patched",
        "…",
        "Patch web-1 " + "now " * 600,
    ],
)
def test_a_task_that_cant_be_read_is_neither_guessed_at_nor_passed_over(task):
    run = run_plan(SITE, ["Drain web-1", task, *ROUTINE[1:]])
    assert (run.outcome, run.failed_task) == ("unreadable", 2), run.reason


def test_the_state_tells_where_something_happens():
    assert steps(
        FREIGHT, "Load crate_0", "Drive the lorry to yard_1_0 via yard_0_1", "Unload crate_0 there"
    ) == [
        "Load crate_0 into lorry_0 at yard_0_0",
        "Drive lorry_0 from yard_0_0 to yard_0_1",
        "Drive lorry_0 from yard_0_1 to yard_1_0",
        "Unload crate_0 from lorry_0 at yard_1_0",
    ]


def test_an_arrow_between_two_places_is_one_journey():
    journey = steps(FREIGHT, "Drive lorry_0 yard_0_0 → yard_1_0")
    assert journey == ["Drive lorry_0 from yard_0_0 to yard_1_0"]


def test_a_place_that_is_named_is_not_corrected():
    run = run_plan(FREIGHT, ["Drive lorry_0 to yard_0_0 from yard_1_0"])
    assert run.outcome == "wrong" and 'it needs "lorry_0 is at yard_1_0"' in run.reason


def test_the_reason_names_the_first_task_that_fails_and_its_need():
    run = run_plan(SITE, ["Drain web-1", "Patch web-2", "Frobnicate"])
    assert run.reason == 'Task 2, "Patch web-2", can\'t be done: it needs "web-2 is drained".'


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_generated_worlds_own_wordings_are_read_as_themselves(level):
    for scenario in generate_worlds(3, level, 8):
        world = Simulator(World.model_validate(scenario["world"]))
        plan = shortest_plan(world).plan
        tasks = [f"Next, {step.text[0].lower()}{step.text[1:]} (as agreed)." for step in plan]
        assert run_plan(world, tasks).tasks == [[step] for step in plan]


WORDS = """drain patch return web-1 web-2 it them both all the server servers and then to from by
    before after not if so use have via except repeat same back out of , . : ( ) - ? 1 two"""


@given(st.lists(st.lists(st.sampled_from(WORDS.split())).map(" ".join) | st.text(), max_size=3))
def test_any_text_gets_an_outcome_and_a_reason(tasks):
    assert run_plan(SITE, tasks).reason
