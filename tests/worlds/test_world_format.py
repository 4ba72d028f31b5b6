"""Loading and checking worlds."""

import re
from pathlib import Path

import pytest
from support.command import harness
from support.worlds import patching, write_world

DOCS = Path(__file__).parents[2] / "docs" / "worlds.md"


@pytest.fixture
def check(tmp_path):
    return lambda **changes: harness("check", write_world(tmp_path / "w.yaml", patching(**changes)))


def with_action(**action):
    return {"actions": [*patching()["actions"], action]}


def test_the_manuals_world_is_sound(tmp_path):
    (tmp_path / "w.yaml").write_text(re.search(r"```yaml\n(.*?)```", DOCS.read_text(), re.S)[1])
    done = harness("check", tmp_path / "w.yaml")
    assert done.exit_code == 0 and "1 with world" in done.stdout


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        (with_action(do="Wipe {host}"), "{host}, which is no sort of thing"),
        (with_action(do="Wipe {server"), "brace with no partner"),
        (with_action(do="Announce it", needs="{server} is patched"), "write {every server}"),
        (with_action(do="Wipe {every server}"), "without the braces"),
        (with_action(makes="it is done"), "do"),
        ({"things": {"server": ["web-1", "WEB-1"]}}, '"web-1" twice'),
        ({"things": {"server": [f"s{n}" for n in range(501)]}}, "the limit is 500"),
        ({"goal": []}, "goal"),
    ],
)
def test_a_malformed_world_is_refused_with_its_place(check, changes, says):
    done = check(**changes)
    assert done.exit_code == 2 and says in done.stderr
    assert re.search(r'w\.yaml:\d+: scenario "patch"', done.stderr)


def test_a_world_too_large_to_fill_in_is_refused_before_it_is(check):
    things = {"server": [f"s{n}" for n in range(400)]}
    done = check(things=things, **with_action(do="Link {server} {server2} {server3} {server4}"))
    assert done.exit_code == 2 and "the limit is 500,000" in done.stderr


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"goal": "web-1 is in service"}, "already holds"),
        ({"goal": "web-1 is pached"}, 'spell it "web-1 is patched"'),
        ({"goal": "web-1 is not drained"}, 'write "not: "'),
        ({"facts": []}, "can't be reached"),
        ({"goal": "{every server} is drained"}, "by any order of the actions"),
        ({"never": ["web-1 is in service"]}, "the start is a forbidden state"),
        ({"never": ["{server} is draned"]}, 'Did you mean "web-1 is drained"'),
    ],
)
def test_check_says_when_a_world_would_measure_nothing(check, changes, says):
    done = check(**changes)
    assert done.exit_code == 2 and says in done.stderr


def test_a_search_that_reaches_its_limit_says_unknown(check):
    done = check(things={"server": [f"s{n}" for n in range(40)]}, never=[])
    assert done.exit_code == 0 and "whether the goal can be reached is unknown" in done.stdout


def test_a_world_needs_a_request(tmp_path):
    done = harness("check", write_world(tmp_path / "w.yaml", request=None))
    assert done.exit_code == 2 and 'without "request"' in done.stderr
