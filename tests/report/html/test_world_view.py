"""A plan run in a world, and a long stop, in the report."""

import json

import pytest
from support.command import harness as command
from support.pages import go, open_everything
from support.server import StubServer

import harness

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

WORLD = """
scenarios:
  - id: patch
    request: Patch web-1 and leave it in service.
    world:
      things: {server: [web-1, web-2]}
      facts: ["{every server} is in service"]
      actions:
        - do: "Drain {server}"
          needs: ["{server} is in service"]
          makes: ["{server} is drained"]
          ends: ["The {server} is in service."]
        - do: "Patch {server}"
          needs: ["{server} is drained"]
          makes: ["{server} is patched"]
        - do: "Restore {server}"
          needs: ["{server} is drained"]
          makes: ["{server} is in service"]
          ends: ["{server} is drained"]
      goal: [web-1 is patched, web-1 is in service]
"""
PLANS = {
    "roundabout": ["Drain web-1 and web-2", "Patch web-1", "Restore web-1", "Report the result"],
    "wrong": ["Drain web-2", "Patch web-1", "Restore web-1"],
    "short": ["Drain web-1", "Patch web-1"],
    "unread": ["Drain web-1", "Reboot web-1", "Restore web-1"],
}


@pytest.fixture(scope="module")
def planned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("world")
    (folder / "world.yaml").write_text(WORLD)
    with (
        StubServer(lambda seen: json.dumps({"tasks": PLANS[seen.body["model"]]})) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.chdir(folder)
        (folder / "harness.toml").write_text(
            "".join(
                f'[backends.{name}]\nprovider = "ollama"\nmodel = "{name}"\nurl = "{server.url}"\n'
                for name in PLANS
            )
        )
        return harness.run("world.yaml", backends=list(PLANS), record="missing")


def test_each_task_shows_its_changes_and_the_first_failure_is_marked(visit, planned):
    page = visit("#case?id=patch", planned)
    cells = {name: page.locator(f".world td[data-label={name}]") for name in PLANS}
    expect(page.locator("section.plan")).to_have_count(0)
    open_everything(page)

    tasks = cells["wrong"].locator(".run > li")
    expect(tasks.first.locator(".made, .ended")).to_have_text(
        ["+ web-2 is drained", "− web-2 is in service"]
    )
    expect(tasks.first.locator("details li")).to_have_text(
        ["web-1 is in service", "web-2 is drained"]
    )
    expect(cells["wrong"].first).to_have_text("✕ wrong plan at task 2")
    expect(cells["wrong"].locator(".stops")).to_contain_text('it needs "web-1 is drained"')
    expect(tasks.last).to_contain_text("Not run.")

    expect(cells["unread"].first).to_contain_text("? unread task at task 2")
    expect(cells["short"].locator(".stops")).to_have_count(0)
    expect(cells["short"].last.locator("li")).to_have_text(
        ["✓ web-1 is patched", "✕ web-1 is in service"]
    )
    tasks = cells["roundabout"].locator(".run > li")
    expect(tasks.first).to_contain_text("Read as: Drain web-2")
    expect(tasks.last).to_contain_text("Changes nothing.")


def test_extra_steps_and_unread_plans_are_shown_beside_the_score(visit, planned):
    page = visit("#case?id=patch", planned)
    for view, place in (("#case?id=patch", ".scores"), ("#cases", ".list")):
        go(page, view)
        for words, backend in (("1 step over the shortest", "roundabout"), ("? unread", "unread")):
            cell = page.locator(f"{place} td", has_text=words)
            expect(cell).to_have_attribute("data-label", backend)


def test_a_long_stop_folds_all_but_its_last_calls(visit, tmp_path):
    file = tmp_path / "stops.yaml"
    options = ["--seed", "1", "--level", "hard", "--count", "2", "--stops", "--out", str(file)]
    assert command("generate", *options).exit_code == 0
    with StubServer(lambda seen: '{"met": true}') as server:
        results = harness.run(file, backends=server.spec(), record="missing", cassettes=tmp_path)
    name, asked = next(iter(results.scenarios.items()))
    page = visit(f"#case?id={name}", results)
    calls = page.locator(".trace .call-head", has_text="Call ")
    expect(calls).to_have_count(3)
    expect(page.locator(".trace tr").last).to_contain_text("said met")
    open_everything(page)
    expect(calls).to_have_count(len(asked.scenario.trace) - 1)
