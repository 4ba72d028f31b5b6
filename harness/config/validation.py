"""Validating the configuration, and wording all its problems with their lines."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, get_args

from pydantic import ValidationError

from harness._util.wording import suggestion
from harness.backends.config import BackendConfig, Purpose
from harness.config.file import MAX_KEY_PARTS, ConfigFile
from harness.config.schema import Config, Context, Matrix
from harness.errors import HarnessError

MAX_PROBLEMS = 50
Keys = tuple[object, ...]

_BACKEND_KEYS = [name for name in BackendConfig.model_fields if name != "name"]
_SECRET_KEYS = ("api_key", "apikey", "api-key", "key", "token", "headers")
_OTHER_NAMES = {"base_url": "url", "host": "url", "endpoint": "url", "api_key_env": "key_env"}
_KEYS_IN: dict[object, list[str]] = {"backends": _BACKEND_KEYS, "matrix": [*Matrix.model_fields]}
# For keys of several shapes, of which a validator's message would give only one.
_SHAPES = {
    "max_tokens": f"a whole number, or a table of them by {', '.join(get_args(Purpose))}",
    "temperature": 'a number from 0 up, or "default"',
    "think": 'true, false, "low", "medium" or "high"',
}


def validate(file: ConfigFile) -> Config:
    table = file.table
    problems: dict[Keys, str] = {}
    for key in ("thresholds", "min_pass_rate"):
        if isinstance(table.get(key), dict):
            table[key] = _flattened(table[key])
    backends = found if isinstance(found := table.get("backends"), dict) else {}
    for name, backend in backends.items():
        if isinstance(backend, dict) and backend.setdefault("name", name) != name:
            cure = "Remove this key."
            problems["backends", name, "name"] = f"a backend has the name of its table. {cure}"
    names = dict.fromkeys(["offline", *backends])
    context = Context(file.path.resolve().parent, names, "matrix" in table)
    try:
        config = Config.model_validate(table, context=context)
    except ValidationError as error:
        for problem in error.errors():
            if (keys := _keys(table, problem)) == ("version",) and problem["type"] == "value_error":
                problems = {keys: describe(problem)}  # the rest may well be right in that version
                break
            if keys not in problems and len(problems) <= MAX_PROBLEMS:
                problems[keys] = describe(problem)
    if problems:
        raise HarnessError(_report(file, problems))
    return config


def _keys(table: Any, problem: Mapping[str, Any]) -> Keys:
    """An error's location without the parts that are pydantic's own."""
    keys = []
    for key in problem["loc"]:
        if isinstance(table, dict) and (key in table or problem["type"] == "missing"):
            keys.append(key)
            table = table.get(key)
    return tuple(keys)


def describe(problem: Mapping[str, Any]) -> str:
    """The value is never repeated, since it may be a secret."""
    keys = problem["loc"]
    if problem["type"] == "extra_forbidden":
        return _unknown_key(keys, problem["input"])
    if problem["type"] == "value_error":
        message = " ".join(str(problem["ctx"]["error"]).split("\n"))
        return message if message.endswith((".", "?")) else f"{message}."
    if problem["type"] == "missing":
        return "this key is needed. Add it."
    if len(keys) > 2 and keys[0] == "backends" and keys[2] in _SHAPES:
        return f"this value doesn't fit. Give {_SHAPES[keys[2]]}."
    if keys[:1] == ("min_pass_rate",):
        return "this value doesn't fit. Give a number from 0 to 1, or a table of them by metric."
    if problem["type"] in ("dict_type", "model_type"):
        return (
            "this should be a table. Start a backend with [backends.NAME]."
            if (keys[0] == "backends" and len(keys) < 3)
            else "this should be a table. Write it like { name = value }."
        )
    return f"{problem['msg']}."


def _flattened(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Without quotes, TOML reads `small.plan = 0.5` as a table in a table."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        is_table = isinstance(value, dict) and value and prefix.count(".") < MAX_KEY_PARTS
        flat |= _flattened(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
    return flat


def _unknown_key(keys: Keys, value: object) -> str:
    key = str(keys[-1])
    if key.lower() in _SECRET_KEYS:
        return "a secret doesn't belong here. Name its variable with key_env or header_env."
    if len(keys) == 3 and isinstance(value, dict) and "provider" in value:
        return f'a name with a dot needs quotes. Write [backends."{keys[1]}.{key}"].'
    if len(keys) == 1 and key in _BACKEND_KEYS:
        return "this key belongs to a backend. Move it below [backends.NAME]."
    if len(keys) == 3 and key in ("scenarios", "cassettes", "default_backends", "tolerance"):
        return "this key belongs to no backend. Move it above the first table."
    known = _KEYS_IN.get(keys[0], []) if keys[1:] else Config.model_fields
    return f"unknown key. {suggestion(_OTHER_NAMES.get(key, key), known)}"


def _report(file: ConfigFile, problems: dict[Keys, str]) -> str:
    lines = [
        f"{file.path}:{file.line(keys)}: {'.'.join(map(str, keys))}: {problems[keys]}"
        for keys in sorted(problems, key=lambda keys: (file.line(keys), str(keys)))
    ]
    if len(lines) > MAX_PROBLEMS:
        lines[MAX_PROBLEMS:] = ["… and more."]
    return "\n".join(lines)
