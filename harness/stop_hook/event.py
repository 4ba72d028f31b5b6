"""What each host sends when its agent wants to stop, and the answer that it understands."""

from __future__ import annotations

import hashlib
import json
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.planning.clipping import one_line

CLAUDE_OR_CODEX, GEMINI, CURSOR = "Stop", "AfterAgent", "stop"
_CURE = 'A host sends it, such as {"cwd": "/path/to/project", "transcript_path": "…"}.'
_REPEAT_S = 10


@dataclass(frozen=True)
class HostEvent:
    name: str
    session: str
    folders: tuple[Path, ...]
    """Where the agent works. Cursor may have several."""
    transcript_path: str
    last_message: str
    interrupted: bool
    first_try: bool
    """The host says that no hook has sent the agent back in this turn."""
    data: bytes
    fields: dict[str, Any]
    received_at: float
    stop_id: str
    """The same for every hook that is run at one stop. Empty where nothing tells stops apart."""

    def records(self, key: str) -> list[dict[str, Any]]:
        return [each for each in _list(self.fields, key) if isinstance(each, dict)]

    def is_same_stop(self, stop_id: str, counted_at: float) -> bool:
        """Whether this hook is registered twice, and its twin has counted this stop.

        A host waits for all its hooks, so a count made after this one began is of the same stop.
        """
        overlapped = self.received_at < counted_at <= time.time()
        just_before = (
            stop_id == self.stop_id != "" and 0 <= self.received_at - counted_at < _REPEAT_S
        )
        return bool(self.session) and (overlapped or just_before)


@dataclass(frozen=True)
class Answer:
    reminder: str = ""
    """For the agent, which then goes on."""
    notice: str = ""
    """For the user."""

    def for_host(self, event_name: str) -> dict[str, str]:
        shown = {"systemMessage": self.notice} if self.notice else {}
        if not self.reminder:
            return shown
        if event_name == CURSOR:
            return {"followup_message": self.reminder} | shown
        decision = "deny" if event_name == GEMINI else "block"
        return {"decision": decision, "reason": self.reminder} | shown


def read_event(data: bytes) -> HostEvent:
    """Only the event's name and folder must be sound. Any other field that isn't is left out."""
    try:
        event = json.loads(data.decode(json.detect_encoding(data), errors="replace"))
    except (ValueError, RecursionError) as error:
        raise HarnessError(f"The Stop event is not valid JSON: {error}.\n{_CURE}") from error
    if not isinstance(event, dict):
        raise HarnessError(f"The Stop event is not a JSON object.\n{_CURE}")
    if not isinstance(event.get("cwd") or "", str):
        raise HarnessError(f'"cwd" in the Stop event is not text.\n{_CURE}')
    name = event.get("hook_event_name") or CLAUDE_OR_CODEX
    if name not in (CLAUDE_OR_CODEX, GEMINI, CURSOR):
        raise HarnessError(
            f"The event is {one_line(str(name), 80)}.\n"
            "Register this hook for Stop alone, as `harness goal install` does."
        )
    folders = [each for each in (event.get("cwd"), *_list(event, "workspace_roots")) if each]
    return HostEvent(
        name=name,
        session=_text(event, "conversation_id", "session_id"),
        folders=tuple(Path(str(each)).expanduser() for each in folders or ["."]),
        transcript_path=_text(event, "transcript_path"),
        last_message=_text(event, "last_assistant_message", "prompt_response"),
        interrupted=name == CURSOR and event.get("status") in ("aborted", "error"),
        # Gemini CLI forgets that it was sent back once the agent has called a tool.
        first_try=name != GEMINI and event.get("stop_hook_active", event.get("loop_count")) == 0,
        data=data,
        fields=event,
        received_at=time.time(),
        stop_id=_stop_id(data, _text(event, "transcript_path")),
    )


def _stop_id(data: bytes, transcript_path: str) -> str:
    """Two stops may send the same event, but the log grows between them."""
    try:
        log = Path(transcript_path).expanduser().stat()
    except (OSError, ValueError, RuntimeError):
        return ""
    digest = hashlib.sha256(b"%d %d %b" % (log.st_size, log.st_mtime_ns, data)).hexdigest()
    return digest[:16] if transcript_path else ""


def _text(fields: dict[str, Any], *keys: str) -> str:
    return next(
        (fields[key] for key in keys if isinstance(fields.get(key), str) and fields[key]), ""
    )


def _list(fields: dict[str, Any], key: str) -> list[Any]:
    return fields[key] if isinstance(fields.get(key), list) else []
