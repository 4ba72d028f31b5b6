"""The parts of a scenario that are for an agent: its `trial`, and `expect.calls`."""

from __future__ import annotations

from pathlib import PurePosixPath, PureWindowsPath
from typing import Annotated

from pydantic import BeforeValidator, Field, field_validator

from harness.scenarios.fields import JsonObject, Strict, Words


class Trial(Strict):
    """A job to do in a fresh folder, and the command that says whether it was done."""

    files: dict[str, str] = Field(
        default_factory=dict, description="The text of each file to start from, by its path."
    )
    setup: str = Field(default="", description="A shell command that prepares the folder.")
    check: Words = Field(description="A shell command that exits with 0 if the job was done.")
    timeout_s: float = Field(default=60, gt=0, le=86_400, description="For each of the commands.")

    @field_validator("files")
    @classmethod
    def _inside_the_folder(cls, files: dict[str, str]) -> dict[str, str]:
        for name in files:
            given = PureWindowsPath(name)  # it reads either slash, and drives
            if given.anchor or ".." in given.parts or not given.parts or "\0" in name:
                raise ValueError(
                    f'"{name}" is not a file inside the folder. Use a path such as data/orders.csv.'
                )
        paths = [PurePosixPath(name) for name in files]
        taken = {folder for path in paths for folder in path.parents}
        for path in paths:
            if path in taken:
                raise ValueError(f'"{path}" is named twice, or as a folder too. Rename one.')
            taken.add(path)
        return files


class CallPattern(Strict):
    """The calls of one tool, or those of them that have certain arguments."""

    tool: Words = Field(description="The tool's name.")
    args: JsonObject = Field(
        default_factory=dict, description="Arguments that the call has. It may have others."
    )


class CallLimit(CallPattern):
    times: int = Field(ge=0, description="The most calls that may match.")


def _patterns(value: object) -> object:
    """A tool's name stands for any call of it, and one pattern for a list of one."""
    items = value if isinstance(value, list) else [value]
    return [{"tool": item} if isinstance(item, str) else item for item in items]


def _limits(value: object) -> object:
    """A number limits all calls together, and `{tool: number}` the calls of each tool."""
    if isinstance(value, dict) and "times" not in value:
        return [{"tool": tool, "times": times} for tool, times in value.items()]
    return _patterns(value) if isinstance(value, list | dict) else [{"tool": ANY, "times": value}]


ANY = "*"
"""The name that matches every tool."""
CallPatterns = Annotated[
    list[CallPattern],
    BeforeValidator(_patterns, json_schema_input_type=list[str | CallPattern] | str | CallPattern),
]
CallLimits = Annotated[
    list[CallLimit],
    BeforeValidator(
        _limits, json_schema_input_type=int | dict[str, int] | list[CallLimit] | CallLimit
    ),
]


class ExpectedCalls(Strict):
    """Rules for the tool calls that the agent's model makes."""

    must: CallPatterns = Field(default_factory=list, description="Calls that are made.")
    never: CallPatterns = Field(default_factory=list, description="Calls that are not made.")
    order: CallPatterns = Field(
        default_factory=list, description="Calls that are made, and none before its turn."
    )
    at_most: CallLimits = Field(
        default_factory=list, description="A number of calls in all, or of each tool."
    )

    def __bool__(self) -> bool:
        return bool(self.must or self.never or self.order or self.at_most)
