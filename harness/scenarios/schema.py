"""The scenario format. Rules that span several fields are in `consistency`."""

from __future__ import annotations

from dataclasses import fields
from functools import cache
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import (
    BeforeValidator,
    Field,
    JsonValue,
    TypeAdapter,
    field_validator,
)

from harness.planning.routing.kinds import Intent, Kind
from harness.planning.settings import Settings
from harness.scenarios.fields import OneOrMore, as_list
from harness.scenarios.fields import Strict as Strict
from harness.scenarios.fields import Words as Words
from harness.scenarios.trial import ExpectedCalls, Trial

FORMAT_VERSION = 1
ROLES = ("user", "assistant", "system", "developer", "tool")

Wordings = Annotated[list[Words], Field(min_length=1)]
Position = Annotated[int, Field(json_schema_extra={"minimum": 1})]
Tasks = Position | Annotated[list[Position], Field(min_length=1)]
Verdict = bool | Literal["waiting"]


class Message(Strict):
    """An earlier turn of the conversation."""

    role: str = Field(description="Who spoke.", json_schema_extra={"enum": list(ROLES)})
    content: str = Field(description="What was said.")

    @field_validator("role")
    @classmethod
    def _lower_case(cls, role: str) -> str:
        return role.lower()


class Call(Strict):
    """A tool call and its result."""

    tool: Words = Field(description="The tool's name.")
    args: dict[str, JsonValue] | str = Field(default_factory=dict, description="Its arguments.")
    result: JsonValue = Field(default="", description="Its output, as text or structured.")
    error: bool = Field(default=False, description="Whether the call failed.")
    reward: Literal[-1, 0, 1] | None = Field(default=None, description="Inferred when left out.")
    task: Tasks | None = Field(
        default=None, description="The task that it truly belongs to. A list is any of them."
    )


class CallEvent(Call):
    """A tool call issued alone."""

    say: str = Field(default="", description="The agent's words before the call.")


class BatchEvent(Strict):
    """Tool calls issued together."""

    batch: list[Call] = Field(description="The calls.", json_schema_extra={"minItems": 1})
    say: str = Field(default="", description="The agent's words before the calls.")
    task: Tasks | None = Field(default=None, description="The true task of calls with none.")


class OutlineEvent(Strict):
    """The agent drafts a second plan."""

    outline: str = Field(description="The outline's text.")
    accept: bool | None = Field(default=None, description="Whether it should become the plan.")


class StopEvent(Strict):
    """The agent wants to stop."""

    stop: str = Field(description="The agent's last words.")
    met: Verdict | None = Field(
        default=None,
        description="Whether the goal is truly met here. Waiting: the agent can't go on alone.",
    )


TraceEvent = CallEvent | BatchEvent | OutlineEvent | StopEvent


class Expect(Strict):
    """What a good planning layer does with the scenario."""

    kind: OneOrMore[Kind] = Field(default_factory=list, description="The acceptable kinds.")
    intent: OneOrMore[Intent] = Field(default_factory=list, description="The acceptable intents.")
    steps: list[Words | Wordings] = Field(
        default_factory=list, description="A reference plan. A step is a text or its wordings."
    )
    order: list[tuple[Position, Position]] | None = Field(
        default=None, description="[earlier, later] steps. Default: as listed. [] is any order."
    )
    require: OneOrMore[Words | Wordings] = Field(
        default_factory=list, description="Words that a good plan has. A list is any of them."
    )
    forbid: OneOrMore[Words] = Field(
        default_factory=list, description="Whole words that a good plan avoids."
    )
    jargon: OneOrMore[Words] = Field(
        default_factory=list, description="Lines that the jargon filter should catch."
    )
    english: OneOrMore[Words] = Field(
        default_factory=list, description="Lines that the jargon filter should let through."
    )
    calls: ExpectedCalls = Field(
        default_factory=ExpectedCalls, description="The agent's tool calls."
    )


class Scenario(Strict):
    """One case. A metric applies to it when it carries that metric's expectation."""

    id: Words = Field(description="A name that is unique in a run.")
    tags: OneOrMore[Words] = Field(default_factory=list, description="Names for --tag to select.")
    group: str = Field(default="", description="Shared by scenarios that are not independent.")
    metadata: dict[str, JsonValue] = Field(
        default_factory=dict, description="For your own metrics. A backend is never shown it."
    )
    labels: str = Field(default="", description="Who made the expectations. Default: the file's.")
    note: str = Field(default="", description="A remark for readers. It is never scored.")
    request: str | None = Field(default=None, description="The user's message.")
    history: list[Message] = Field(default_factory=list, description="Earlier turns.")
    context: str = Field(default="", description="What the agent knows of its surroundings.")
    settings: dict[str, Any] = Field(default_factory=dict, description="The library's settings.")
    expect: Expect = Field(default_factory=Expect, description="What should happen.")
    plan: list[Words] = Field(default_factory=list, description="The plan that the trace follows.")
    goal: str | None = Field(default=None, description="The goal hook's condition.")
    trace: list[TraceEvent] = Field(default_factory=list, description="What the agent did.")
    trial: Trial | None = Field(default=None, description="A job for an agent to do in a folder.")

    @field_validator("settings")
    @classmethod
    def _valid_settings(cls, given: dict[str, Any]) -> dict[str, Any]:
        if not given:
            return given
        known = [field.name for field in fields(Settings)]
        if unknown := [name for name in given if name not in known]:
            raise ValueError(f"unknown setting {unknown[0]!r}. Use one of: {', '.join(known)}.")
        adapter = _settings_adapter()
        checked = adapter.dump_python(adapter.validate_python(given), mode="json")
        return {name: checked[name] for name in given}


class ScenarioFile(Strict):
    """Scenarios for plan-harness."""

    version: int = Field(
        default=FORMAT_VERSION,
        description="The version of this format.",
        json_schema_extra={"minimum": 1, "maximum": FORMAT_VERSION},
    )
    labels: str = Field(default="", description="Who made the expectations. The report shows it.")
    scenarios: list[Scenario] = Field(description="The cases.", json_schema_extra={"minItems": 1})


@cache
def _settings_adapter() -> TypeAdapter[Settings]:
    return TypeAdapter(Settings)


def json_schema() -> dict[str, Any]:
    """A JSON Schema of scenario files in their ordinary spelling, for editors."""
    schema = ScenarioFile.model_json_schema()
    models = schema["$defs"]
    for model in (Scenario, Expect):
        properties = models[model.__name__]["properties"]
        for name, field in model.model_fields.items():
            if BeforeValidator(as_list) in field.metadata:
                _allow_one(properties[name])
    settings = _settings_adapter().json_schema()["properties"]
    for name, hint in get_type_hints(Settings).items():
        if hint in (int, float):
            settings[name]["minimum"] = 1
        elif hint not in (bool, bool | None):
            _allow_one(settings[name].get("anyOf", [settings[name]])[0])
    models["Scenario"]["properties"]["settings"].update(
        properties=settings, additionalProperties=False
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "patternProperties": {"^x-": {"description": "Ignored: a place to define anchors."}},
    }


def _allow_one(array: dict[str, Any]) -> None:
    items = array.pop("items")
    array["anyOf"] = [items, {"type": array.pop("type"), "items": items}]
