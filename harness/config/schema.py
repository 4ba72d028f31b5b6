"""The keys of the configuration file, and the spellings that each accepts."""

from __future__ import annotations

import os
import shlex
from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    ValidationInfo,
    field_validator,
)

from harness._util.reading import MIB, read_text
from harness._util.wording import suggestion
from harness.backends.config import BackendConfig
from harness.config.file import WrittenFloat
from harness.errors import HarnessError
from harness.planning.prompts import Prompts

CONFIG_VERSION = 1


class Context(NamedTuple):
    """What validating one key needs to know of the whole file."""

    folder: Path
    backends: Collection[str]
    has_matrix: bool


def split_command(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError:
        raise ValueError("the command has an open quote. Close it") from None


def _path(text: str) -> str:
    if not text or min(text) < " ":
        raise ValueError("this is no path. Write one with / between its parts")
    return text


def _read_prompt(path: str, info: ValidationInfo) -> str:
    if not isinstance(info.context, Context):
        return path
    if not path.isprintable():
        raise ValueError("this is no path. Put the instructions in a file, and name it here")
    try:
        text = read_text(info.context.folder / path, limit=MIB).strip()
        Prompts(plan=text)
    except HarnessError as error:
        raise ValueError(str(error)) from None
    if not text:
        raise ValueError(f"{path} is empty. Write the instructions in it")
    return text


def _known_backend(name: str, info: ValidationInfo) -> str:
    if isinstance(file := info.context, Context) and ":" not in name:
        in_matrix = file.has_matrix and name.rpartition("+")[0] in file.backends
        if name not in file.backends and not in_matrix:
            raise ValueError(f'there is no backend "{name}". {suggestion(name, file.backends)}')
    return name


def _parts(annotation: object) -> list[object]:
    """A type with all that it is made of, such as a union's members and a literal's values."""
    inner = () if annotation is JsonValue else get_args(annotation)
    return [annotation, *(part for each in inner for part in _parts(each))]


_ONE_AS_MANY = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Share = Annotated[float, Field(ge=0, le=1)]
PathText = Annotated[str, AfterValidator(_path)]
BackendName = Annotated[str, AfterValidator(_known_backend)]
OneOrMore = Annotated[list[str], _ONE_AS_MANY]
PromptFile = Annotated[str, AfterValidator(_read_prompt)]


class _ConfigTable(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: object, info: ValidationInfo) -> object:
        """`model = 1.10` is text, `policy = "LLM"` is llm, and `concurrency = true` is not 1."""
        parts = _parts(cls.model_fields[str(info.field_name)].annotation)
        items = value.values() if isinstance(value, dict) else [value]
        if any(isinstance(item, bool) for item in items) and not (
            bool in parts or JsonValue in parts
        ):
            raise ValueError("this takes no true or false. Give a value, or remove it")
        if isinstance(value, int | float | date) and str in parts and int not in parts:
            return value.text if isinstance(value, WrittenFloat) else str(value)
        if isinstance(value, str):
            name = value.strip().lower()
            return name if name in parts or info.field_name in ("provider", "api") else value
        return value


class BackendTable(_ConfigTable, BackendConfig):
    """A backend as the file spells it."""

    calls: BackendName | None = None
    teacher: BackendName | None = None
    planner: BackendName | None = None
    prompts: dict[Literal["kind", "plan", "track", "goal", "act"], PromptFile] = {}

    @field_validator("command", mode="before")
    @classmethod
    def _split(cls, command: object) -> object:
        return split_command(command) if isinstance(command, str) else command

    @field_validator("weights")
    @classmethod
    def _beside_the_file(cls, path: str, info: ValidationInfo) -> str:
        folder = info.context.folder if isinstance(info.context, Context) else Path()
        return str(folder / os.path.expanduser(path))  # noqa: PTH111 (it never raises)


class Matrix(_ConfigTable):
    """Every model with every set of prompts, each as a backend named MODEL+SET."""

    models: OneOrMore
    """Configured names, or PROVIDER:MODEL[@URL]."""
    prompts: dict[str, dict[Literal["kind", "plan", "track", "goal"], PromptFile]] = {}
    """By the set's name. An empty set is the model as it is, under its own name."""


class Config(_ConfigTable):
    """Paths are relative to the file's folder."""

    version: int = CONFIG_VERSION
    scenarios: Annotated[list[PathText], Field(min_length=1), _ONE_AS_MANY] = ["scenarios"]
    cassettes: PathText = "cassettes"
    out: PathText = "reports/latest"
    baseline: PathText | None = None
    default_backends: Annotated[list[BackendName], _ONE_AS_MANY] = []
    """What runs without `-b`. If empty: every configured backend, or else `offline`."""
    note: str = ""
    """What whoever reads the scores should know. It stands beside the leaderboard."""
    judge: BackendName | None = None
    metrics: OneOrMore = []
    """Metrics of your own, each as `module:name`."""
    tolerance: Share = 0.01
    thresholds: dict[str, Share] = {}
    min_pass_rate: Share | dict[str, Share] = {}
    """The share of its repeats in which each scenario must reach a metric's pass mark."""
    backends: dict[str, BackendTable] = {}
    matrix: Matrix | None = None

    @field_validator("version")
    @classmethod
    def _known_version(cls, version: int) -> int:
        if version != CONFIG_VERSION:
            raise ValueError(f"this release reads version {CONFIG_VERSION}. Upgrade plan-harness")
        return version
