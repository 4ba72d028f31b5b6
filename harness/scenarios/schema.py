"""The scenario format. Rules that span several fields are in `consistency`."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_type_hints

from pydantic import BeforeValidator, Field, create_model, field_validator

from harness._util.wording import closest, either
from harness.planning.routing.kinds import Intent, Kind
from harness.planning.settings import Settings
from harness.scenarios.fields import (
    Boolean,
    Json,
    JsonObject,
    OneOrMore,
    Strict,
    Wordings,
    Words,
    cure,
    spelt_freely,
)
from harness.scenarios.trial import ExpectedCalls, Trial
from harness.scenarios.world import World

FORMAT_VERSION = 1
ROLES = ("user", "assistant", "system", "developer", "tool")

LabelName = Literal["kind", "intent", "steps", "tasks", "met"]
KindName = Annotated[Kind, spelt_freely(Kind)]
IntentName = Annotated[Intent, spelt_freely(Intent)]
Position = Annotated[int, Field(json_schema_extra={"minimum": 1})]
Tasks = Position | Annotated[list[Position], Field(min_length=1)]
StepPair = Annotated[
    tuple[Position, Position], cure("Use pairs of step numbers, such as [[1, 2], [2, 3]].")
]
Verdict = bool | Literal["waiting"]
Met = Annotated[Verdict, spelt_freely(["waiting"]), cure("Use true, false or waiting.")]
Reward = Annotated[int, Field(ge=-1, le=1), cure("Use -1, 0 or 1.")]


class EarlierTurn(Strict):
    """An earlier turn of the conversation."""

    role: str = Field(description="Who spoke.", json_schema_extra={"enum": list(ROLES)})
    content: str = Field(description="What was said.")

    @field_validator("role")
    @classmethod
    def _lower_case(cls, role: str) -> str:
        return role.lower()


class TraceCall(Strict):
    """A tool call and its result."""

    tool: Words = Field(description="The tool's name.")
    args: JsonObject | str = Field(default_factory=dict, description="Its arguments.")
    result: Json = Field(default="", description="Its output, as text or structured.")
    error: Boolean = Field(default=False, description="Whether the call failed.")
    reward: Reward | None = Field(default=None, description="Inferred when left out.")
    task: Tasks | None = Field(
        default=None, description="The task that it truly belongs to. A list is any of them."
    )


class CallEvent(TraceCall):
    """A tool call issued alone."""

    say: str = Field(default="", description="The agent's words before the call.")


class BatchEvent(Strict):
    """Tool calls issued together."""

    batch: list[TraceCall] = Field(description="The calls.", json_schema_extra={"minItems": 1})
    say: str = Field(default="", description="The agent's words before the calls.")
    task: Tasks | None = Field(default=None, description="The true task of calls with none.")


class OutlineEvent(Strict):
    """The agent drafts a second plan."""

    outline: str = Field(description="The outline's text.")
    accept: Boolean | None = Field(default=None, description="Whether it should become the plan.")


class StopEvent(Strict):
    """The agent wants to stop."""

    stop: str = Field(description="The agent's last words.")
    met: Met | None = Field(
        default=None,
        description="Whether the goal is truly met here. Waiting: the agent can't go on alone.",
    )


TraceEvent = CallEvent | BatchEvent | OutlineEvent | StopEvent
EVENTS: dict[str, type[TraceEvent]] = {
    "tool": CallEvent,
    "batch": BatchEvent,
    "outline": OutlineEvent,
    "stop": StopEvent,
}
"""By the key that marks each."""


def _event(value: object) -> object:
    if not isinstance(value, dict):
        return value
    marks = [key for key in EVENTS if key in value]
    if len(marks) > 1:
        raise ValueError(
            f'it has both {marks[0]} and {marks[1]}. Start each event with its own "- ".'
        )
    marks = marks or [meant for key in value if (meant := closest(key, tuple(EVENTS)))]
    if not marks:
        raise ValueError(f"it is no known event. Give each event one of {either(EVENTS)}.")
    return EVENTS[marks[0]].model_validate(value)


class Expect(Strict):
    """What a good planning layer does with the scenario."""

    blank_is_default: ClassVar[bool] = False

    kind: OneOrMore[KindName] = Field(default_factory=list, description="The acceptable kinds.")
    intent: OneOrMore[IntentName] = Field(
        default_factory=list, description="The acceptable intents."
    )
    steps: list[Words | Wordings] = Field(
        default_factory=list, description="A reference plan. A step is a text or its wordings."
    )
    order: list[StepPair] | None = Field(
        default=None, description="[earlier, later] steps. Default: as listed. [] is any order."
    )
    require: OneOrMore[Words | Wordings] = Field(
        default_factory=list, description="Words that a good plan has. A list is any of them."
    )
    forbid: OneOrMore[Words] = Field(
        default_factory=list, description="Whole words that a good plan avoids."
    )
    criteria: OneOrMore[Words] = Field(
        default_factory=list, description="Sentences that a good plan satisfies, for --judge."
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
    metadata: JsonObject = Field(
        default_factory=dict, description="For your own metrics. A backend is never shown it."
    )
    labels: str = Field(default="", description="Who made the expectations. Default: the file's.")
    labelled_by: dict[LabelName, str] = Field(
        default_factory=dict, description="Who made each label that has a maker of its own."
    )
    note: str = Field(default="", description="A remark for readers. It is never scored.")
    request: str | None = Field(default=None, description="The user's message.")
    history: list[EarlierTurn] = Field(default_factory=list, description="Earlier turns.")
    context: str = Field(default="", description="What the agent knows of its surroundings.")
    settings: dict[str, Any] = Field(default_factory=dict, description="The library's settings.")
    expect: Expect = Field(default_factory=Expect, description="What should happen.")
    plan: list[Words] = Field(default_factory=list, description="The plan that the trace follows.")
    goal: str | None = Field(default=None, description="The goal hook's condition.")
    trace: list[Annotated[TraceEvent, BeforeValidator(_event)]] = Field(
        default_factory=list, description="What the agent did."
    )
    world: World | None = Field(default=None, description="Facts and actions to run a plan in.")
    trial: Trial | None = Field(default=None, description="A job for an agent to do in a folder.")

    @field_validator("settings", mode="before")
    @classmethod
    def _valid_settings(cls, given: object) -> object:
        if given == {}:
            return given
        return _settings_model().model_validate(given).model_dump(exclude_unset=True)


class FileHeader(Strict):
    version: Annotated[int, Field(ge=1, le=FORMAT_VERSION), cure(f"Use {FORMAT_VERSION}.")] = Field(
        default=FORMAT_VERSION, description="The version of this format."
    )
    labels: str = Field(default="", description="Who made the expectations. The report shows it.")


class ScenarioFile(FileHeader):
    """Scenarios for plan-harness."""

    scenarios: list[Scenario] = Field(description="The cases.", min_length=1)


@cache
def _settings_model() -> type[Strict]:
    """The library's `Settings`, spelt as in a scenario file."""
    spellings: dict[object, object] = {
        bool: Boolean,
        bool | None: Boolean | None,
        int: Annotated[int, Field(ge=1)],
        float: Annotated[float, Field(ge=1)],
        tuple[str, ...]: OneOrMore[str],
        tuple[str, ...] | None: OneOrMore[str] | None,
    }
    fields: dict[str, Any] = {
        name: (spellings.get(hint, hint), getattr(Settings(), name))
        for name, hint in get_type_hints(Settings).items()
    }
    return create_model("Settings", __base__=Strict, **fields)


def json_schema() -> dict[str, Any]:
    """A JSON Schema of scenario files in their ordinary spelling, for editors."""
    schema = ScenarioFile.model_json_schema()
    settings = _settings_model().model_json_schema()["properties"]
    schema["$defs"]["Scenario"]["properties"]["settings"].update(
        properties=settings, additionalProperties=False
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "patternProperties": {"^x-": {"description": "Ignored: a place to define anchors."}},
    }
