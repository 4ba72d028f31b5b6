"""Validating YAML values with a pydantic model, and wording its errors with their lines."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from harness._util.wording import closest, either, quoted
from harness.planning.settings import Settings
from harness.scenarios.loading.problems import QUOTE_IT, FileProblem, Location
from harness.scenarios.schema import EVENTS, Expect, Scenario
from harness.scenarios.written import CutText, YamlDict, YamlList, is_blank, is_null

M = TypeVar("M", bound=BaseModel)

# By pydantic's error type, or its first word. Other errors give pydantic's own message.
_CURES = {
    "string_type": 'Use text, in quotes if it holds ": " or starts with a bracket.',
    "bool": "Use true or false.",
    "int": "Use a whole number.",
    "float": "Use a number, such as 2.5.",
    "finite_number": "Use a number, such as 2.5.",
    "list": 'Use a list: start each item with "- ".',
    "tuple": 'Use a list: start each item with "- ".',
    "dict": "Use a mapping, such as {key: value}.",
    "model": "Use a mapping, such as {key: value}.",
    "enum": "Use {expected}.",
    "literal_error": "Use {expected}.",
    "greater_than_equal": "Use {ge} or more.",
    "less_than_equal": "Use {le} or less.",
}
# Where a key belongs, for when it turns up at another level.
_HOMES = {
    **dict.fromkeys(Scenario.model_fields, "directly under a scenario"),
    **dict.fromkeys(Expect.model_fields, 'under "expect"'),
    **{setting.name: 'under "settings"' for setting in fields(Settings)},
    **dict.fromkeys(EVENTS, 'in an item of "trace"'),
    "task": 'beside "tool" or "batch"',
    "say": 'beside "batch", or beside a "tool" that is in no batch',
    "met": 'beside "stop"',
    "accept": 'beside "outline"',
}
_WANTS_TEXT = ("string_type", "invalid-json-value")
_FIRST_SENTENCE = re.compile(r'(?>"(?:\\.|[^"\\])*"|.)*?\.(?=\s|$)', re.DOTALL)


@dataclass
class Validated(Generic[M]):
    value: M | None = None
    """The model without the keys that have problems, so that the rest can be checked."""
    problems: list[FileProblem] = field(default_factory=list)
    damaged: set[str | int] = field(default_factory=set)
    """The keys that have a problem somewhere in their value, or that were misspelt."""


def validate(model: type[M], data: YamlDict, name: str) -> Validated[M]:
    """`name` is what messages call `data` itself."""
    result: Validated[M] = Validated()
    original, reported = data, False
    while True:
        try:
            result.value = model.model_validate(data)
            return result
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        data = deepcopy(data) if data is original else data  # An alias shares its value.
        located = _located(errors, data, (), 0)
        if _restore_cut_text(data, located, errors, result):
            continue
        if not reported:  # Later errors come from what was removed.
            result.problems += _problems(data, located, name, result.damaged)
        reported = True
        if not [where for where, _ in located if _remove(data, where, result.damaged)]:
            return result


def line_of(data: Any, where: Location) -> int:
    """The line of a value, or of the nearest one around it that is written."""
    line: int = data.line
    for part in where:
        if not _has(data, part):
            break
        line, data = data.lines[part], data[part]
    return line


def described(value: object) -> str:
    if isinstance(value, list):
        return "a list" if value else "an empty list"
    if isinstance(value, dict):
        return "a mapping"
    text = value.text if isinstance(value, CutText) else str(value)
    return quoted(text) if text.strip() else "empty"


def _has(value: object, part: str | int) -> bool:
    if isinstance(value, YamlList):
        return isinstance(part, int) and part < len(value)
    return isinstance(value, YamlDict) and part in value


def _at(data: Any, where: Location) -> Any:
    for part in where:
        data = data[part]
    return data


def _name(where: Location) -> str:
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in where)
    return "".join(parts).removeprefix(".")


def _located(
    errors: Sequence[ErrorDetails], value: Any, where: Location, depth: int
) -> list[tuple[Location, ErrorDetails]]:
    """Each error with its place in the data. Of a union's members, only the closest is kept."""
    found = []
    deeper = defaultdict(list)
    for error in errors:
        if len(error["loc"]) - (error["type"] == "missing") <= depth:
            found.append((where, error))
        else:
            deeper[error["loc"][depth]].append(error)
    members = []
    for part, group in deeper.items():
        if _has(value, part):
            found += _located(group, value[part], (*where, part), depth + 1)
        else:  # pydantic's name for a member of a union
            members.append(_located(group, value, where, depth + 1))

    def distance(member: list[tuple[Location, ErrorDetails]]) -> tuple[bool, int]:
        place, error = member[0]
        return place == where and error["type"].endswith("_type"), len(member)

    return found + min(members, key=distance, default=[])


def _restore_cut_text(
    data: YamlDict,
    located: Sequence[tuple[Location, ErrorDetails]],
    errors: Sequence[ErrorDetails],
    result: Validated[Any],
) -> bool:
    """`task: 1 #first` ends in a comment, but `request: Fix #12` has lost its end."""
    cuts = {where: cut for where, _ in located if isinstance(cut := _at(data, where), CutText)}
    texts = {
        error["input"]
        for error in errors
        if error["type"] in _WANTS_TEXT and isinstance(error["input"], CutText)
    }
    for where, cut in cuts.items():
        _at(data, where[:-1])[where[-1]] = cut.text or "#" * (cut in texts)
        if cut in texts:
            cause = f'{_name(where)} is cut short by a "#", which starts a comment.'
            cure = f'{QUOTE_IT} If it is a comment, put a space after the "#".'
            result.problems.append(FileProblem(cut.line, cause, cure))
            result.damaged.update(where)
    return bool(cuts)


def _remove(data: YamlDict, where: Location, damaged: set[str | int]) -> bool:
    """Removes the innermost key. An item stays in its list, or the others would be renumbered."""
    damaged.update(where)
    while where and isinstance(where[-1], int):
        where = where[:-1]
    with suppress(LookupError):  # It went with an earlier one.
        del _at(data, where[:-1])[where[-1]]
        return True
    return False


def _problems(
    data: YamlDict,
    located: Sequence[tuple[Location, ErrorDetails]],
    top: str,
    damaged: set[str | int],
) -> list[FileProblem]:
    """A misspelt key is one problem, and not a missing key as well."""
    unknown = [where for where, error in located if error["type"] == "extra_forbidden"]
    meant = {(where[:-1], _meant(data, where)) for where in unknown}
    damaged.update(key for _, key in meant)
    return [
        _problem(data, where, error, top)
        for where, error in located
        if error["type"] != "missing" or (where, error["loc"][-1]) not in meant
    ]


def _problem(data: YamlDict, where: Location, error: ErrorDetails, top: str) -> FileProblem:
    line, name, value = line_of(data, where), _name(where) or top, _at(data, where)
    sort, context = error["type"], error.get("ctx", {})
    if sort == "extra_forbidden":
        return FileProblem(line, *_unknown_key(data, where))
    if sort == "missing" and isinstance(key := error["loc"][-1], str):
        return FileProblem(line, f"{name} has no {key}.", f'Add "{key}: …".')
    if sort in ("value_error", "assertion_error"):
        message = str(context["error"]).strip().removesuffix(".") + "."
        cause = found[0] if (found := _FIRST_SENTENCE.match(message)) else message
        cure = message.removeprefix(cause).strip() or "Correct it."
        return FileProblem(line, f"{name}: {cause}" if where else cause, cure)
    cure = _CURES.get(sort) or _CURES.get(sort.partition("_")[0]) or error["msg"]
    for key, limit in context.items():
        cure = cure.replace(f"{{{key}}}", str(limit).replace("'", "").removesuffix(".0"))
    if described(value) == "empty" or is_null(value) or (sort == "too_short" and not value):
        cure = "Fill it in, or remove it."
    return FileProblem(line, f"{name} is {described(value)}.", f"{cure.removesuffix('.')}.")


def _unknown_key(data: YamlDict, where: Location) -> tuple[str, str]:
    key, owner, inside = str(where[-1]), _at(data, where[:-1]), _name(where[:-1])
    if key in _HOMES:
        cure = f"It belongs {_HOMES[key]}."
    elif (meant := _meant(data, where)) != key:
        cure = f'Did you mean "{meant}"?'
    elif owner.in_braces and is_blank(owner[key]):
        cure = "Inside braces, put text that holds a comma in quotes."
    else:
        cure = f"Use {either(owner.known_keys)}." if owner.known_keys else "Remove it."
    return f"unknown key {quoted(key)}{f' in {inside}' if inside else ''}.", cure


def _meant(data: YamlDict, where: Location) -> str:
    key, known = str(where[-1]), tuple(_at(data, where[:-1]).known_keys)
    return key if key in _HOMES else closest(key, known) or key
