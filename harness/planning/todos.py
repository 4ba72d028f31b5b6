"""Agents' own todo tools, and the list that their calls keep.

    todos = ()
    for tool, args, result in calls:
        todos = list_after(todos, tool, args, result)

Most tools send the whole list each time, as objects or as a Markdown checklist. Some send only the
items to merge into it, and some have one tool that adds an item and another that changes one.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from typing import Any

MAX_TODOS = 200


class State(Enum):
    PENDING = "pending"
    STARTED = "started"
    DONE = "done"


@dataclass(frozen=True)
class Todo:
    """One item of an agent's list. An item that is cancelled or deleted leaves the list."""

    text: str
    state: State = State.PENDING
    id: str = ""
    blocked: bool = False
    """The agent has marked it as waiting for something that it can't do itself."""


Todos = tuple[Todo, ...]
_Fields = Mapping[str, Any]

# Names are spelled as `_plain` leaves them. These tools send a list, in one of these arguments.
_WRITERS = {
    "todowrite": ("todos", "content"),  # Claude Code, OpenCode, Cursor, Goose
    "writetodos": ("todos",),  # Gemini CLI, LangChain
    "updatetodos": ("todos",),
    "updatetodolist": ("todos",),  # Roo Code
    "settodolist": ("todos",),  # Kimi CLI
    "managetodolist": ("todoList",),  # GitHub Copilot
    "updateplan": ("plan",),  # Codex
    "tasktracker": ("task_list",),  # OpenHands
    "focuschain": ("task_progress",),  # Cline
}
_ADDERS = ("taskcreate", "trackercreatetask")
_CHANGERS = ("taskupdate", "trackerupdatetask")
_VIEWERS = ("tasklist", "taskget", "todoread", "readtodos", "trackerlisttasks", "trackergettask")

_TEXT_KEYS = ("content", "step", "subject", "title", "text", "description")
_STATES = {
    **dict.fromkeys(("inprogress", "-", "~"), State.STARTED),
    **dict.fromkeys(("completed", "complete", "done", "closed", "x"), State.DONE),
}
_DROPPED = ("deleted", "cancelled", "canceled")
_NEW_ID = re.compile(r'[Tt]ask #([\w-]++)|"id": ?"?([\w-]++)|Created task ([\w-]++):')
_CHECKBOX = re.compile(r"^[ \t]*+(?:[-*+]|\d++[.)])?[ \t]*+\[([\w ~-]{0,12})\][ \t]++(\S.*)", re.M)


def is_todo_tool(tool: str, args: object = None) -> bool:
    """Whether a call only keeps or reads the agent's list, and so does none of the work."""
    name = _tool_name(tool)
    if name == "updateplan" and isinstance(_fields(args).get("plan"), str):
        return _items(name, _fields(args)) is not None  # a shop's tool changes a subscription
    return name in _WRITERS or name in (*_ADDERS, *_CHANGERS, *_VIEWERS)


def list_after(todos: Todos, tool: str, args: object, result: str = "") -> Todos:
    """The list once a call has changed it. Pass any call that didn't fail.

    `args` is a mapping or its JSON. `result` holds the id of an item that was just added.
    """
    name = _tool_name(tool)
    if name not in (*_WRITERS, *_ADDERS, *_CHANGERS):
        return todos
    fields = _fields(args)
    if name in _ADDERS:
        found = _NEW_ID.search(result)
        new_id = found[found.lastindex or 0] if found else _next_number(todos)
        if any(todo.id == new_id for todo in todos):  # a resumed session has begun a new list
            todos = ()
        return (*todos, Todo(text, id=new_id))[:MAX_TODOS] if (text := _text(fields)) else todos
    if name in _CHANGERS:
        # Here a description is the item's detail, which may change while its title stays.
        return _changed(todos, {**fields, "description": None})
    if (items := _items(name, fields)) is None:
        return todos
    if fields.get("merge") in (True, "true"):
        for item in items:
            todos = _changed(todos, item) if _holds(todos, item) else todos + _listed([item])
        return todos[:MAX_TODOS]
    return _listed(items)


def adds_item(tool: str) -> bool:
    """Whether the tool adds one item to the list, where others would send a whole new list."""
    return _tool_name(tool) in _ADDERS


def marks_unknown_item(todos: Todos, tool: str, args: object) -> bool:
    """Whether a call starts or finishes an item that is not one of `todos`."""
    if _tool_name(tool) not in _CHANGERS:
        return False
    fields = _fields(args)
    return _state(fields) is not State.PENDING and not _holds(todos, fields)


def _listed(items: list[_Fields]) -> Todos:
    kept = (item for item in items if _text(item) and _status(item) not in _DROPPED)
    todos = (Todo(_text(each), _state(each), _id(each), _is_blocked(each)) for each in kept)
    return tuple(todos)[:MAX_TODOS]


def _holds(todos: Todos, item: _Fields) -> bool:
    return bool(target := _id(item)) and any(todo.id == target for todo in todos)


def _changed(todos: Todos, item: _Fields) -> Todos:
    target, status = _id(item), _status(item)
    ids = [todo.id for todo in todos]
    if not target or target not in ids:
        return todos
    at = ids.index(target)
    todo = replace(todos[at], text=_text(item) or todos[at].text)
    if status:
        todo = replace(todo, state=_state(item), blocked=_is_blocked(item))
    return todos[:at] + (() if status in _DROPPED else (todo,)) + todos[at + 1 :]


def _next_number(todos: Todos) -> str:
    """The id that a host gives next, for when the call's result is not at hand."""
    numbers = (int(todo.id) for todo in todos if todo.id.isdecimal() and len(todo.id) < 10)
    return str(max(numbers, default=0) + 1)


def _items(name: str, fields: _Fields) -> list[_Fields] | None:
    """The items that a writer's call sends. None when it sends no list."""
    if fields.get("command") == "view" or fields.get("operation") == "read":
        return None
    value = next((fields[key] for key in _WRITERS[name] if key in fields), None)
    if isinstance(value, str):
        boxes: list[_Fields] = [{"status": s, "text": text} for s, text in _CHECKBOX.findall(value)]
        value = boxes or _parsed(value)
    if not isinstance(value, list | tuple):
        return None
    return [{"text": item} if isinstance(item, str) else _fields(item) for item in value]


def _fields(value: object) -> _Fields:
    value = _parsed(value) if isinstance(value, str) else value
    return value if isinstance(value, Mapping) else {}


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


@lru_cache(maxsize=256)
def _tool_name(tool: str) -> str:
    """Without the namespace of `functions.update_plan`."""
    return _plain(tool.rpartition(".")[2])


def _plain(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "").replace(" ", "")


def _word(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int) else ""


def _id(item: _Fields) -> str:
    return _word(item.get("taskId", item.get("task_id", item.get("id")))).removeprefix("#")


def _text(item: _Fields) -> str:
    return next(filter(None, (_word(item.get(key)) for key in _TEXT_KEYS)), "")


def _status(item: _Fields) -> str:
    if item.get("completed") is True:
        return "completed"
    status = _word(item.get("status"))
    return _plain(status).removeprefix("todostatus") or status


def _is_blocked(item: _Fields) -> bool:
    return _status(item) == "blocked"


def _state(item: _Fields) -> State:
    return _STATES.get(_status(item), State.PENDING)
