"""Pruning deletes what the suite has outgrown, and nothing that something else may ask for."""

import json
from dataclasses import replace

import pytest
from support.command import harness

from harness.config.project import load_project
from harness.runner.execute import execute
from harness.runner.options import Options
from harness.runner.session import Session

RECORD = ("--record", "missing")


@pytest.fixture
def project(bench, server):
    """It has recorded s0 and s1, and s1 has been deleted since."""
    bench.backend(server, "ollama")
    bench.scenarios(2)
    bench.record()
    bench.scenarios(1)
    return bench


def write(path, scenario_id, request, **more):
    scenario = {"id": scenario_id, "request": request, "expect": {"kind": "question"}} | more
    path.write_text(json.dumps({"scenarios": [scenario]}))


def survives_pruning(*command):
    assert harness(*command, *RECORD).exit_code == 0
    pruned = harness("cassettes", "prune")
    assert pruned.exit_code == harness(*command).exit_code == 0
    return pruned.stdout


def test_a_deleted_or_reworded_scenarios_recording_goes(project):
    project.scenarios(1, "Reworded")
    assert harness("cassettes", "prune").exit_code == 3
    project.record()
    assert "would remove 2, kept 1" in harness("cassettes", "prune", "--dry-run").stdout
    assert len(project.recorded) == 3
    assert "removed 2, kept 1" in harness("cassettes", "prune").stdout
    assert (project.recorded, project.replay().exit_code) == (["s0"], 0)


def test_a_file_from_outside_the_project_keeps_its_recordings(project, tmp_path_factory):
    write(file := tmp_path_factory.mktemp("away") / "mine.yaml", "s0", "Another job")
    said = survives_pruning("run", file)
    assert "removed 1" in said and "1 recorded by another command" in said
    assert "removed 1" in harness("cassettes", "prune", "--all-unused").stdout


@pytest.mark.parametrize("scenario_id", ["s1", "renamed"])
def test_a_scenario_that_was_moved_out_of_the_suite_keeps_its_recording(project, scenario_id):
    write(project.root / "archive.yaml", scenario_id, "Job 1")
    assert "1 that archive.yaml may ask for" in survives_pruning("run", "archive.yaml")


def test_drafted_labels_keep_their_recordings(project):
    write(project.root / "scenarios/new.yaml", "new", "Is it on?", expect={})
    assert "removed 1" in survives_pruning("label", "draft", "-b", "m")


def test_a_copy_of_the_configuration_keeps_what_the_first_has_outgrown(project, server):
    (project.root / "old.toml").write_text((project.root / "harness.toml").read_text())
    project.backend(server, "ollama", "seed = 1")
    project.record()
    assert "that old.toml may ask for" in survives_pruning("run", "--config", "old.toml")


def test_a_configuration_elsewhere_keeps_its_recordings(project, tmp_path_factory):
    other = tmp_path_factory.mktemp("away") / "harness.toml"
    other.write_text((project.root / "harness.toml").read_text() + "seed = 1")
    command = ("run", "scenarios", "--config", other, "--cassettes", "cassettes")
    assert "removed 1" in survives_pruning(*command)


def test_settings_that_a_program_tried_keep_their_recordings(project):
    found = load_project()
    backends = {"m": found.backend("m").model_copy(update={"seed": 1})}
    tried = replace(found, config=found.config.model_copy(update={"backends": backends}))
    execute(Session(Options(record="missing"), tried))
    assert "removed 1, kept 2" in harness("cassettes", "prune").stdout


def test_of_older_recordings_only_those_that_a_new_one_replaced_go(project):
    file = project.folder / "kind.json"
    cassette = json.loads(file.read_text())
    for each in cassette["interactions"]:
        del each["response"]["harness"]["origin"], each["response"]["harness"]["occurrence"]
    file.write_text(json.dumps(cassette))
    project.scenarios(1, "Reworded")
    project.record()
    assert "removed 1" in harness("cassettes", "prune").stdout
    assert project.recorded == ["s0", "s1"]
