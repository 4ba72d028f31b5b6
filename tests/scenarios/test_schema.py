import re
from dataclasses import fields
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from pydantic import ValidationError

from harness.errors import HarnessError
from harness.planning.settings import Settings
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.schema import Expect, Scenario, ScenarioFile, json_schema

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")
PAGES = ("scenarios", "trials", "worlds")
VALIDATOR = Draft202012Validator(json_schema())


def loads(tmp_path, text):
    (tmp_path / "s.yaml").write_text(text, encoding="utf-8")
    try:
        return bool(load_suite([tmp_path]))
    except HarnessError:
        return False


def test_the_json_schema_is_well_formed():
    assert Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(json_schema())


@pytest.mark.parametrize(
    ("body", "valid"),
    [
        ("tags: smoke, expect: {kind: question, intent: [act, howto]}", True),
        ("expect: {steps: [a, [b, c]], order: [[2, 1]], require: a, forbid: [b]}", True),
        ("settings: {tools: a, extra_tools: [b], request_kind_llm: null, max_iters: 1}", True),
        ("trace: [{tool: t, args: ls, result: [1, {a: null}], reward: -1}]", True),
        ("expect: {kind: goal}", False),
        ("expect: {steps: [[]]}", False),
        ("reqest: x", False),
        ("plan: ['']", False),
        ("settings: {max_iters: 0}", False),
        ("settings: {unknown: 1}", False),
        ("trace: [{batch: []}]", False),
        ("trace: [{tool: t, stop: x}]", False),
        ("plan: [a], trace: [{tool: t, task: 0}]", False),
    ],
)
def test_the_json_schema_agrees_with_the_loader(tmp_path, body, valid):
    text = f"x-any: 1\nscenarios: [{{id: a, request: x, {body}}}]"
    assert (loads(tmp_path, text), VALIDATOR.is_valid(yaml.safe_load(text))) == (valid, valid)


def test_the_shipped_suite_reads_as_plain_yaml_does_and_fits_the_json_schema():
    paths = sorted((ROOT / "scenarios").rglob("*.yaml"))
    assert paths
    for path in paths:
        raw = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        VALIDATOR.validate(raw)
        assert [each.scenario.expect for each in load_suite([path])] == [
            scenario.expect for scenario in ScenarioFile.model_validate(raw).scenarios
        ]


def test_the_manuals_examples_load(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert examples
    for example in examples:
        assert loads(tmp_path, example)
        VALIDATOR.validate(yaml.safe_load(example))


def test_the_manual_names_every_key():
    schema = json_schema()
    keys = {
        key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())
    }
    manual = "".join(
        page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md") if page.stem in PAGES
    )
    keys |= {field.name for field in fields(Settings)}
    assert [key for key in keys if f"`{key}`" not in manual] == []


def test_models_built_in_python_take_one_value_or_a_list():
    assert Expect(kind="question", intent=["act"]) == Expect(kind=["question"], intent="act")


@pytest.mark.parametrize("given", [{"nope": 1}, {"max_iters": 0}, {"task_summary": "perhaps"}])
def test_models_built_in_python_check_their_settings(given):
    with pytest.raises(ValidationError):
        Scenario(id="a", settings=given)
