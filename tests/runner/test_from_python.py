"""Scenarios and models given to `harness.run` as objects, and which suite a run takes."""

import json

import pytest
from support.command import harness as command
from support.suite import scenarios, write_suite

import harness


class Echo:
    def __init__(self):
        self.prompts = []

    def complete(self, prompt):
        self.prompts.append(prompt)
        return harness.Reply('{"kind": "goal"}', input_tokens=3, output_tokens=1)


def test_loaded_scenarios_score_as_their_files_do(suite):
    loaded = harness.load_scenarios(suite)
    assert [each.id for each in loaded] == list(scenarios())
    from_objects, from_files = harness.run(loaded), harness.run(suite)
    assert from_objects.cases == from_files.cases
    assert harness.compare(from_files, from_objects).passed


def test_a_filter_that_leaves_no_scenario_is_an_error(suite):
    with pytest.raises(harness.HarnessError, match="no scenarios to run"):
        harness.run([each for each in harness.load_scenarios(suite) if each.metadata])


def test_objects_are_held_to_the_rules_of_files(suite):
    unscorable = harness.Scenario(id="greeting", expect={"kind": "question"})
    with pytest.raises(harness.HarnessError) as error:
        harness.run([suite, unscorable])
    assert 'without "request"' in str(error.value) and "already used at" in str(error.value)


def test_metadata_changes_the_hash_reaches_a_metric_and_never_a_model(suite):
    def run(team):
        chosen = scenarios()
        chosen["doubtful"]["metadata"] = {"team": team, "weight": 0.5}
        write_suite(suite, chosen)
        own = harness.Metric(
            key="weight",
            role="classify",
            applies=lambda scenario: scenario.metadata,
            score=lambda scenario, case: harness.Score(scenario.metadata["weight"], ""),
        )
        return harness.run(suite, backends=model, own_metrics=[own], ids="doubtful")

    model = Echo()
    one, other = run("billing"), run("search")
    assert one.scenarios["doubtful"].hash != other.scenarios["doubtful"].hash
    assert one.cases[0].scores["weight"] == 0.5
    assert model.prompts and "billing" not in repr(model.prompts)


def test_a_model_object_is_scored_beside_named_backends(suite):
    results = harness.run(suite, backends=["offline", Echo()], metrics=["kind", "kind_model"])
    assert list(results.backends) == ["offline", "Echo"]
    (row,) = [each for each in results.summary if each.metric == "kind_model"]
    assert (row.backend, row.mean, results.complete) == ("Echo", 0.5, True)
    assert results.diagnostics["Echo"]["usage"]["cost"] is None


def test_a_model_that_raises_leaves_its_scores_missing(suite):
    class Down:
        def complete(self, prompt):
            raise ConnectionError("no route")

    results = harness.run(suite, backends={"down": Down()}, metrics="kind_model")
    assert not results.complete and "no route" in results.cases[0].missing["kind_model"]


def test_two_objects_of_one_name_must_be_named(suite):
    with pytest.raises(harness.HarnessError, match='named "Echo"'):
        harness.run(suite, backends=[Echo(), Echo()])


def run_and_read(*arguments):
    done = command("run", *arguments, "-b", "offline", "--metric", "kind")
    assert done.exit_code == 0, done.output
    with open("reports/latest/results.json") as file:  # noqa: PTH123
        return json.load(file)


def test_a_folder_of_scenarios_is_the_suite_even_with_no_configuration(suite):
    results = run_and_read()
    assert results["run"]["selection"]["paths"] == ["scenarios"]
    assert {each["scenario"] for each in results["cases"]} == {"greeting", "doubtful"}


@pytest.mark.parametrize("config", [None, "tolerance = 0.02\n"])
def test_the_shipped_suite_can_always_be_named(suite, tmp_path, config):
    if config:
        (tmp_path / "harness.toml").write_text(config)
    results = run_and_read("shipped:requests/recall.yaml")
    assert results["run"]["selection"]["paths"] == ["shipped:requests/recall.yaml"]
    assert results["cases"] and "greeting" not in results["scenarios"]
