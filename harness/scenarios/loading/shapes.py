"""Readers of lists and models, derived from the schema's annotations.

Each goes on past a problem with what it could read, so that one pass finds them all.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import JsonValue, ValidationError

from harness._util.wording import closest, either
from harness.planning.settings import Settings
from harness.scenarios import schema
from harness.scenarios.loading import values
from harness.scenarios.loading.problems import quoted
from harness.scenarios.loading.values import BAD, Notes, Reader, is_blank
from harness.scenarios.loading.yaml_tree import Items, Node, Pairs, Scalar
from harness.scenarios.trial import ExpectedCalls, Trial

_EVENTS: dict[str, type[schema.Strict]] = {
    "tool": schema.CallEvent,
    "batch": schema.BatchEvent,
    "outline": schema.OutlineEvent,
    "stop": schema.StopEvent,
}
# Where a key belongs, for when it turns up at another level.
_HOMES = {
    **dict.fromkeys(schema.Scenario.model_fields, "directly under a scenario"),
    **dict.fromkeys(schema.Expect.model_fields, 'under "expect"'),
    **dict.fromkeys(get_type_hints(Settings), 'under "settings"'),
    **dict.fromkeys(_EVENTS, 'in an item of "trace"'),
    "task": 'beside "tool" or "batch"',
    "say": 'beside "batch", or beside a "tool" that is in no batch',
    "met": 'beside "stop"',
    "accept": 'beside "outline"',
}


def read_scenario(node: Node, notes: Notes) -> schema.Scenario | None:
    """The scenario, less the parts that `notes` reports. None if the node is no mapping."""
    scenario = _model_reader(schema.Scenario)(node, "", notes)
    return scenario if isinstance(scenario, schema.Scenario) else None


def report_unknown_key(
    node: Pairs, key: str, name: str, known: Collection[str], notes: Notes
) -> None:
    line, value = node.pairs[key]
    meant = key if key in _HOMES else closest(key, tuple(known))
    if key in _HOMES:
        cure = f"It belongs {_HOMES[key]}."
    elif meant:
        cure = f'Did you mean "{meant}"?'
    elif node.braces and is_blank(value):
        cure = "Inside braces, put text that holds a comma in quotes."
    else:
        cure = f"Use {either(list(known))}."
    notes.damaged.add(meant or key)
    notes.report(line, f"unknown key {quoted(key)}{f' in {name}' if name else ''}.", cure)


def _read_fields(
    node: Pairs, name: str, readers: Mapping[str, Reader], notes: Notes
) -> dict[str, object]:
    notes.report_flaws(node)
    fields: dict[str, object] = {}
    for key, (_, value) in node.pairs.items():
        if key not in readers:
            report_unknown_key(node, key, name, readers, notes)
            continue
        before = len(notes.problems)
        if isinstance(value, Scalar) and value.null and not value.cut:
            if is_blank(value) and name == "expect":
                notes.refuse(value, f"{name}.{key}", "Fill it in, or remove the key.")
            elif not is_blank(value) and readers[key] is values.read_json:
                fields[key] = None
        elif (read := readers[key](value, f"{name}.{key}" if name else key, notes)) is not BAD:
            fields[key] = read
        if len(notes.problems) > before:
            notes.damaged.add(key)
    return fields


@cache
def _model_reader(model: type[schema.Strict]) -> Reader:
    hints = get_type_hints(model, include_extras=True)
    readers = {key: _reader(hints[key]) for key in model.model_fields}
    required = [key for key, field in model.model_fields.items() if field.is_required()]
    example = f"Use a mapping, such as {{{next(iter(readers))}: …}}."

    def read(node: Node, name: str, notes: Notes) -> object:
        if not isinstance(node, Pairs):
            return notes.refuse(node, name or "a scenario", example)
        fields = _read_fields(node, name, readers, notes)
        for key in required:
            if key in fields:
                continue
            value = node.get(key)
            left_empty = isinstance(value, Scalar) and value.null
            if left_empty and hints[key] is str:
                fields[key] = ""
                continue
            if key not in notes.damaged:
                cure = "Fill it in." if left_empty else f'Add "{key}: …".'
                notes.report(node.line, f"{name or 'a scenario'} has no {key}.", cure)
            notes.damaged.add(key)
            fields[key] = [] if key == "batch" else "?"  # A stand-in, so the rest is checked.
        built = model.model_validate(fields)
        notes.sources[id(built)] = (built, node)
        return built

    return read


def _read_event(node: Node, name: str, notes: Notes) -> object:
    cure = f"Give each event one of {either(list(_EVENTS))}."
    if not isinstance(node, Pairs):
        return notes.refuse(node, name, cure)
    sorts = [key for key in _EVENTS if key in node.pairs]
    if len(sorts) > 1:
        cause = f"{name} has both {sorts[0]} and {sorts[1]}."
        return notes.report(node.line, cause, 'Start each event with its own "- ".')
    sorts = sorts or [meant for key in node.pairs if (meant := closest(key, tuple(_EVENTS)))]
    if not sorts:
        return notes.report(node.line, f"{name} is no known event.", cure)
    return _model_reader(_EVENTS[sorts[0]])(node, name, notes)


def _read_mapping(node: Node, name: str, notes: Notes) -> object:
    if not isinstance(node, Pairs):
        return notes.refuse(node, name, "Use a mapping, such as {team: billing}.")
    return values.read_json(node, name, notes)


def _read_settings(node: Node, name: str, notes: Notes) -> object:
    if not isinstance(node, Pairs):
        return notes.refuse(node, name, "Use a mapping, such as {max_iters: 10}.")
    valid = {}
    for key, value in _read_fields(node, name, _setting_readers(), notes).items():
        alone: dict[str, Any] = {key: value}
        try:
            Settings(**alone)
        except ValueError as error:
            cause, _, cure = str(error).partition(". ")
            notes.report(node.pairs[key][0], f"{name}.{cause}.", cure)
        else:
            valid[key] = value
    return valid


@cache
def _setting_readers() -> dict[str, Reader]:
    return {key: _reader(hint) for key, hint in get_type_hints(Settings).items()}


def _list_reader(read_item: Reader, *, or_one: bool = False) -> Reader:
    def read(node: Node, name: str, notes: Notes) -> object:
        if isinstance(node, Items):
            items = [read_item(item, f"{name}[{n}]", notes) for n, item in enumerate(node.items, 1)]
        elif not (or_one and isinstance(node, Scalar)):
            return notes.refuse(node, name, 'Use a list: start each item with "- ".')
        elif "\n" in node.text.strip() or (node.plain and "," in node.text):
            return notes.refuse(node, name, "Write several as [a, b], or put one in quotes.")
        else:
            items = [read_item(node, name, notes)]
        return [item for item in items if item is not BAD]

    return read


def _read_wordings(node: Node, name: str, notes: Notes) -> object:
    if not isinstance(node, Items):
        return values.read_words(node, name, notes)
    if not node.items:
        return notes.refuse(node, name, "Fill it in.")
    return _list_reader(values.read_words)(node, name, notes) or BAD


def _read_tasks(node: Node, name: str, notes: Notes) -> object:
    if isinstance(node, Items) and node.items:
        return _list_reader(values.read_whole)(node, name, notes) or BAD
    return values.read_whole(node, name, notes)


def _read_pair(node: Node, name: str, notes: Notes) -> object:
    if not isinstance(node, Items) or len(node.items) != 2:
        return notes.refuse(node, name, "Use pairs of step numbers, such as [[1, 2], [2, 3]].")
    pair = tuple(values.read_whole(item, name, notes) for item in node.items)
    return BAD if BAD in pair else pair


def _validated(model: type[schema.Strict]) -> Reader:
    def read(node: Node, name: str, notes: Notes) -> object:
        try:
            return model.model_validate(values.read_json(node, name, notes))
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, (name, *first["loc"])))
            return notes.report(node.line, f"{place}: {first['msg']}.", "See docs/trials.md.")

    return read


_READERS: list[tuple[object, Reader]] = [
    (str, values.read_string),
    (bool, values.read_truth),
    (int, values.read_whole),
    (float, values.read_number),
    (JsonValue, values.read_json),
    (dict[str, JsonValue] | str, values.read_arguments),
    (dict[str, JsonValue], _read_mapping),
    (dict[str, Any], _read_settings),
    (schema.Words, values.read_words),
    (schema.Position, values.read_whole),
    (schema.Words | schema.Wordings, _read_wordings),
    (tuple[schema.Position, schema.Position], _read_pair),
    (schema.Tasks | None, _read_tasks),
    (schema.Verdict | None, values.read_verdict),
    (schema.TraceEvent, _read_event),
    (Trial, _validated(Trial)),
    (ExpectedCalls, _validated(ExpectedCalls)),
]


def _reader(hint: Any) -> Reader:
    for known, reader in _READERS:
        if hint == known:
            return reader
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (wanted,) = (argument for argument in arguments if argument is not NoneType)
        return _reader(wanted)
    if origin is Annotated:  # OneOrMore
        return _list_reader(_reader(get_args(arguments[0])[0]), or_one=True)
    if origin in (list, tuple):
        return _list_reader(_reader(arguments[0]), or_one=origin is tuple)
    if origin is Literal:
        return values.choice_reader(arguments)
    return values.choice_reader(hint) if issubclass(hint, StrEnum) else _model_reader(hint)
