"""A project's goal, kept in the user's state folder and never in the project."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.planning.goals.hook import Ending
from harness.stop_hook.places import is_repository, lineage, main_checkout

FORMAT_VERSION = 1
MAX_TIMEOUT_S = 86_400
RULE_NAMES = ("todos", "verified")
NEXT_SESSION = "next"
"""In place of a conversation's id: the goal is bound to the next one that stops."""


class Conversation(NamedTuple):
    """What one conversation has used up."""

    attempts: int = 0
    idle_stops: int = 0
    work: str = ""
    gave_up: bool = False
    stop: str = ""
    """The id of the last stop that was counted."""
    counted_at: float = 0.0


@dataclass(frozen=True)
class Goal:
    id: str  # tells this goal from one that replaced it while a check ran
    condition: str
    folder: str  # where it was set, and where the check runs
    check: str | None
    backend: dict[str, Any] | None
    timeout_s: float
    max_attempts: int
    attempts: int = 0  # counted by a version that knew no conversations; the next one takes them
    ending: str | None = None
    last_stop: str = ""
    rules: list[str] = field(default_factory=list)
    patience: int | None = None
    standing: bool = False
    paused: bool = False
    session: str | None = None
    conversations: dict[str, Conversation] = field(default_factory=dict)

    def holds(self, session: str) -> bool:
        if self.ending or self.paused or self.session not in (None, NEXT_SESSION, session):
            return False
        return not self.conversations.get(session, Conversation()).gave_up


_TYPES: dict[str, tuple[type, ...]] = {
    "id": (str,),
    "condition": (str,),
    "folder": (str,),
    "check": (str, type(None)),
    "backend": (dict, type(None)),
    "timeout_s": (int, float),
    "max_attempts": (int,),
    "attempts": (int,),
    "ending": (str, type(None)),
    "last_stop": (str,),
}
_OPTIONAL_TYPES: dict[str, tuple[type, ...]] = {
    "rules": (list,),
    "patience": (int, type(None)),
    "standing": (bool,),
    "paused": (bool,),
    "session": (str, type(None)),
    "conversations": (dict,),
}
_CONVERSATION_TYPES = ([int, int, str, bool], [int, int, str, bool, str, float])
"""The first is what 0.2 stored."""


class GoalFile:
    def __init__(self, project: Path) -> None:
        self.project = project
        digest = hashlib.sha256(os.fsencode(project)).hexdigest()[:32]
        self.path = _state_folder(project) / "goals" / f"{digest}.json"

    def read(self) -> Goal | None:
        try:
            return _goal(json.loads(self.path.read_bytes()))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, RecursionError) as error:
            raise HarnessError(
                f"{self.path}: the goal cannot be read: {error}.\n"
                "Set it again with `harness goal set`, or run `harness goal clear`."
            ) from error

    def write(self, goal: Goal) -> None:
        if "://" in goal.last_stop:  # it quotes commands and the agent's words
            from harness.scrub import scrub_text  # slow to import

            goal = replace(goal, last_stop=scrub_text(goal.last_stop, personal=False))
        state = {"version": FORMAT_VERSION, "project": str(self.project), **asdict(goal)}
        write_privately(self.path, json.dumps(state, indent=2) + "\n")

    def has_ended(self) -> bool:
        with suppress(HarnessError):
            return (goal := self.read()) is None or goal.ending is not None
        return False

    @contextmanager
    def holding(self, event: bytes) -> Iterator[str]:
        """The path of a file that holds the event for now. Empty if it can't be written."""
        path = self.path.with_suffix(f".{os.getpid()}.event")
        try:
            path.write_bytes(event)
        except OSError:
            yield ""
        else:
            try:
                yield str(path)
            finally:
                path.unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold this only to read and write: never while a check or a model runs."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _lock(self.path.with_suffix(".lock")):
                yield
        except OSError as error:
            raise HarnessError(
                f"{self.path.parent}: cannot be written: {error.strerror or error}.\n"
                "Set XDG_STATE_HOME to a folder that you can write to."
            ) from error


def write_privately(path: Path, text: str) -> None:
    """So that only its owner can read the file, even while it is being written."""
    before = os.umask(0o077)
    try:
        write_atomically(path, text)
    finally:
        os.umask(before)


def find_goal_file(folder: Path) -> GoalFile | None:
    """That of the nearest folder at or above `folder` in its repository.

    A git worktree with no goal in force of its own has that of its main checkout.
    """
    folders = lineage(folder)
    own = next((file for file in map(GoalFile, folders) if file.path.exists()), None)
    main = main_checkout(folders[-1])
    if main is None or not (shared := GoalFile(main)).path.exists():
        return own
    return shared if own is None or (own.has_ended() and not shared.has_ended()) else own


def _state_folder(project: Path) -> Path:
    # Spelled out, since importing platformdirs would add an eighth to the hook's time.
    chosen = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
    folder = Path(chosen or Path.home() / ".local" / "state") / "plan-harness"
    # A home folder under version control does hold the state folder, and is the user's own.
    cloned = is_repository(project) and not Path.home().resolve().is_relative_to(project)
    if not folder.is_absolute() or (cloned and folder.resolve().is_relative_to(project)):
        raise HarnessError(
            f"{folder}: goals are not kept in a project, where a commit could plant a command.\n"
            "Set XDG_STATE_HOME to an absolute path outside it, or unset it."
        )
    return folder


def _goal(state: object) -> Goal:
    if not isinstance(state, dict):
        raise ValueError("it is not a JSON object")
    if state.get("version") != FORMAT_VERSION:
        raise ValueError(f"its version is {state.get('version')!r}, not {FORMAT_VERSION}")
    expected = _TYPES | {key: types for key, types in _OPTIONAL_TYPES.items() if key in state}
    for key, types in expected.items():
        if key not in state or type(state[key]) not in types:
            raise ValueError(f'"{key}" is missing or of the wrong type')
    goal = Goal(**{key: state[key] for key in expected})
    counts = goal.conversations
    sound = {
        "condition": bool(goal.condition.strip()),
        "check": goal.check is None or bool(goal.check.strip()),
        "folder": Path(goal.folder).is_absolute(),
        "timeout_s": 0 < goal.timeout_s <= MAX_TIMEOUT_S,
        "max_attempts": goal.max_attempts >= 1,
        "attempts": goal.attempts >= 0,
        "ending": goal.ending in (None, *Ending),
        "rules": all(name in RULE_NAMES for name in goal.rules),
        "patience": goal.patience is None or goal.patience >= 1,
        "conversations": all(
            isinstance(each, list) and list(map(type, each)) in _CONVERSATION_TYPES
            for each in counts.values()
        ),
    }
    if bad := next((key for key, fine in sound.items() if not fine), None):
        raise ValueError(f'"{bad}" is {state[bad]!r}')
    return replace(goal, conversations={name: Conversation(*counts[name]) for name in counts})


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(path):
            yield
    else:  # filelock imports asyncio, which would take much of the hook's time
        import fcntl

        with path.open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield
