"""Registering the hook in a host's settings."""

from __future__ import annotations

import json
import os
import re
import shlex
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness._util.wording import either
from harness.errors import HarnessError
from harness.stop_hook import settings_text
from harness.stop_hook.event import CLAUDE_OR_CODEX, CURSOR, GEMINI
from harness.stop_hook.places import project_around
from harness.stop_hook.settings_text import KeyPath
from harness.stop_hook.state import write_privately
from harness.stop_hook.status import HOST_TIMEOUT_S

PLAIN_COMMAND = "harness goal hook"
_RUNS_HOOK = re.compile(r"\bharness(?:\.exe)?['\"]?\s+goal\s+hook\b")
_PLAIN_PATH = r"""(?:[\w./:\\@%+,-]+|(?:'[^']*'|"'")+)"""
_OURS = re.compile(rf"{_PLAIN_PATH}(?: -P -m harness)? goal hook")
"""As `install` writes it. A command with anything more in it is the user's."""
_SETTINGS_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True)
class Host:
    title: str
    folder: str
    file: str
    event: str
    per_second: int = 1
    """Its timeout's units in a second."""
    moved_by: str = ""
    """The variable that moves its settings, as a template for their folder."""
    advice: str = ""

    def settings(self, *, project: bool) -> Path:
        if project:
            return project_around(Path.cwd()) / self.folder / self.file
        variable, _, below = self.moved_by.partition("/")
        moved = os.environ.get(variable)
        return (Path(moved, below) if moved else Path.home() / self.folder) / self.file


HOSTS = {
    "claude-code": Host(
        "Claude Code", ".claude", "settings.json", CLAUDE_OR_CODEX, moved_by="CLAUDE_CONFIG_DIR"
    ),
    "codex": Host(
        "Codex",
        ".codex",
        "hooks.json",
        CLAUDE_OR_CODEX,
        moved_by="CODEX_HOME",
        advice="Codex runs a new hook only once you trust it: open Codex and type /hooks.",
    ),
    "gemini-cli": Host(
        "Gemini CLI", ".gemini", "settings.json", GEMINI, 1000, moved_by="GEMINI_CLI_HOME/.gemini"
    ),
    "cursor": Host("Cursor", ".cursor", "hooks.json", CURSOR),
}


def host_named(name: str) -> Host:
    spelled = re.sub(r"[ _]", "-", name.strip().lower())
    for key, host in HOSTS.items():
        if spelled in (key, key.partition("-")[0]):
            return host
    raise HarnessError(f'"{name}" is not a host that is known.\nUse {either(HOSTS)}.')


def own_command() -> str:
    """By its full path, since a host seldom has our virtual environment on its PATH."""
    script = Path(sys.executable).with_name("harness")
    start = [str(script)] if script.is_file() else [sys.executable, "-P", "-m", "harness"]
    return shlex.join([*start, "goal", "hook"])


def install(host: Host, path: Path, command: str, seconds: int | None) -> bool:
    """Whether the file changed.

    In an earlier entry of ours only the command changes, and the timeout if `seconds` is given.
    A command of the user's own that runs the hook stays as it is, and no entry is added beside it.
    """
    text = before = _read(host, path)
    timeout = (seconds or HOST_TIMEOUT_S) * host.per_second
    handlers = list(_handlers(host, text))
    for keys, handler in handlers:
        ours = _is_ours(handler)
        if ours and handler["command"] != command:
            text = settings_text.replace(text, [*keys, "command"], command)
        if "timeout" not in handler and (ours or seconds):
            text = settings_text.add(text, keys, "timeout", timeout)
        elif seconds and handler["timeout"] != timeout:
            text = settings_text.replace(text, [*keys, "timeout"], timeout)
    if not handlers:
        text = _with_entry(host, text, {"command": command, "timeout": timeout})
    if text != before:
        _write(path, text)
    return text != before


def uninstall(host: Host, path: Path) -> bool:
    """Whether there was anything to take out."""
    text = before = _read(host, path)
    while keys := next((keys for keys, each in _handlers(host, text) if _is_ours(each)), None):
        handler = keys
        while len(keys) > 1 and settings_text.is_added(text, keys[:-1]):
            keys = keys[:-1]  # what was added to hold our entry goes with it
        if keys[-1] == "hooks" and len(keys) > 1:  # a group of the user's must keep its list
            keys = handler
        text = settings_text.remove(text, keys)
    if text != before:
        _write(path, text)
    return text != before


def users_commands(host: Host, path: Path) -> list[str]:
    """Those that the user wrote and that run the hook."""
    return [each["command"] for _, each in _handlers(host, _read(host, path)) if not _is_ours(each)]


def _is_ours(handler: dict[str, Any]) -> bool:
    return _OURS.fullmatch(handler["command"]) is not None


def _handlers(host: Host, text: str) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    """Those that run the hook."""
    for index, entry in enumerate(settings_text.parse(text).get("hooks", {}).get(host.event, [])):
        keys: list[str | int] = ["hooks", host.event, index]
        handlers = [(keys, entry)]
        if isinstance(entry, dict) and isinstance(entry.get("hooks"), list):
            handlers = [([*keys, "hooks", n], each) for n, each in enumerate(entry["hooks"])]
        for place, handler in handlers:
            command = handler.get("command") if isinstance(handler, dict) else None
            if isinstance(command, str) and _RUNS_HOOK.search(command):
                yield place, handler


def _with_entry(host: Host, text: str, handler: dict[str, Any]) -> str:
    settings = settings_text.parse(text)
    entry: dict[str, Any] = {"hooks": [{"type": "command", **handler}]}
    if host.event == CURSOR:
        entry = handler | {"loop_limit": None}  # or Cursor silently stops after 5 follow-ups
        if "version" not in settings:
            text = settings_text.add(text, [], "version", 1)
    if "hooks" not in settings:
        return settings_text.add(text, [], "hooks", {host.event: [entry]})
    if host.event not in settings["hooks"]:
        return settings_text.add(text, ["hooks"], host.event, [entry])
    return settings_text.add(text, ["hooks", host.event], None, entry)


def _read(host: Host, path: Path) -> str:
    cure = "Nothing was changed. Mend the file, and try again."
    try:
        if path.stat().st_size > _SETTINGS_BYTES:
            raise ValueError("it is over 4 MiB")
        text = path.read_bytes().decode()
        if not text.strip("\ufeff \t\r\n"):
            return "{}\n"
        settings = settings_text.parse(text)
    except FileNotFoundError:
        return "{}\n"
    except json.JSONDecodeError as error:
        raise HarnessError(f"{path}:{error.lineno}: not valid JSON: {error.msg}.\n{cure}") from None
    except UnicodeDecodeError:
        raise HarnessError(f"{path}: not UTF-8, which {host.title} needs.\n{cure}") from None
    except (OSError, ValueError, RecursionError) as error:
        raise HarnessError(f"{path}: cannot be read: {error}.\n{cure}") from None
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    if not isinstance(hooks, dict) or not isinstance(hooks.get(host.event, []), list):
        shape = json.dumps({"hooks": {host.event: []}})
        raise HarnessError(f"{path}: its shape is not {shape}.\n{cure}")
    return text


def _write(path: Path, text: str) -> None:
    """Settings may hold keys, so the file keeps its permissions."""
    mode = path.stat().st_mode if path.exists() else None
    write_privately(path, text)
    if mode is not None:
        path.chmod(mode)
