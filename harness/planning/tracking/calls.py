"""Tool calls, their results, and the reward that each one earns."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from harness.planning.inputs import wrong_type

_STATUS_KEYS = ("exit_code", "exit_status", "exitCode", "returncode", "return_code", "exit")
_ERROR_FLAGS = ("is_error", "isError")
# Hosts put a shell's status on a line of its own, above or below the output.
_STATUS_LINE = re.compile(
    r"[\[(]?(?:error: )?(?:(?:process|command) )?"
    r"(?:exit(?:ed)?|failed)(?: with)?(?: exit)?[ _](?:code|status)[ :=]{1,3}(-?\d{1,3})[.\])]?",
    re.IGNORECASE,
)
_HEAD_LINES = 4
_EDGE_CHARS = 400
_MAX_JSON_CHARS = 200_000


@dataclass(frozen=True, init=False)
class ToolCall:
    """A call that the agent is about to make. With an `id`, its result may come in any order."""

    tool: str
    args: Mapping[str, object] | str = field(default_factory=dict)
    id: str | None = None

    def __init__(
        self, tool: str, args: Mapping[str, object] | str | None = None, id: str | None = None
    ) -> None:
        if not isinstance(tool, str):
            raise wrong_type("A call's tool", tool, "the tool's name")
        if args is not None and not isinstance(args, str | Mapping):
            raise wrong_type(f"The args of {tool}", args, "a mapping, text or None")
        object.__setattr__(self, "tool", tool)
        object.__setattr__(self, "args", {} if args is None else args)
        object.__setattr__(self, "id", _as_id(id))


@dataclass(frozen=True)
class ToolResult:
    """What a call gave back."""

    result: object = ""
    """Text, or the tool's structured output."""
    error: bool = False
    reward: int | None = None
    """-1, 0 or +1. None has it inferred."""
    id: str | None = None
    """The id of its call."""

    def __post_init__(self) -> None:
        if self.id is not None:
            object.__setattr__(self, "id", _as_id(self.id))
        if self.reward not in (None, -1, 0, 1):
            raise ValueError(f"reward is {self.reward!r}. Use -1, 0, 1 or None.")

    @property
    def text(self) -> str:
        return as_text(self.result)


@dataclass(slots=True)
class ToolUse:
    """A call and its result."""

    call: ToolCall
    result: ToolResult | None = None
    """None where a log doesn't hold it."""
    batch: object = field(default=None, compare=False)
    """Equal for calls that the model issued together."""
    running: bool = False
    """The result says only that the work was started, and its end has not been seen."""
    ended_at: float | None = field(default=None, compare=False)
    """When its result came, in seconds since the epoch, where a log tells."""
    started_at: float | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Event:
    """A finished call."""

    call: ToolCall
    result: str
    reward: int
    mistake: bool
    exited_with_1: bool = False
    """The reward is 0 because of the exit status, and not because the caller gave it."""

    @property
    def regressed(self) -> bool:
        return self.reward < 0 or self.mistake


def _as_id(value: object) -> str | None:
    return None if value in (None, "") else str(value)


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    try:
        return json.dumps(value, ensure_ascii=False, default=str)
    except (TypeError, ValueError):  # keys that JSON lacks, or a cycle
        return str(value)


def finish(call: ToolCall, result: ToolResult, mistake_markers: Sequence[str]) -> Event:
    text = result.text
    reward = infer_reward(result) if result.reward is None else result.reward
    mistake = any(marker in text for marker in mistake_markers if marker)
    return Event(call, text, reward, mistake, exited_with_1=not reward and result.reward is None)


def infer_reward(result: ToolResult) -> int:
    """Success is +1, exit status 1 is 0, an error is -1. Words in the output decide nothing.

    Status 1 outranks the error flag, since hosts set that flag for every status but 0.
    """
    fields = _fields(result.result)
    status = _status_field(fields) if fields else _status_line(result.text)
    if status == 1:
        return 0
    flagged = any(fields.get(flag) is True for flag in _ERROR_FLAGS) or bool(fields.get("error"))
    return -1 if result.error or status or flagged or fields.get("success") is False else 1


def _fields(value: object) -> Mapping[str, object]:
    if isinstance(value, str) and len(value) <= _MAX_JSON_CHARS and value.lstrip()[:1] == "{":
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            return {}
    return value if isinstance(value, Mapping) else {}


def _status_field(fields: Mapping[str, object]) -> int | None:
    for holder in (fields, fields.get("metadata")):
        if isinstance(holder, Mapping):
            for key in _STATUS_KEYS:
                if type(status := holder.get(key)) is int:
                    return status
    return None


def _status_line(text: str) -> int | None:
    head = text[:_EDGE_CHARS].splitlines()[:_HEAD_LINES]
    for line in head + text[-_EDGE_CHARS:].rstrip().splitlines()[-1:]:
        if match := _STATUS_LINE.fullmatch(line.strip()):
            return int(match[1])
    return None
