"""What a blocked agent is told, and the line with which it may answer."""

from __future__ import annotations

import re

from harness.planning.clipping import one_line
from harness.planning.goals.judgement import WAITING, Judgement
from harness.planning.goals.transcript import entries_of, last_words

_OPENING = "The goal is not met yet: "
_WAY_OUT = (
    "If only the user can unblock you, or it can't be done, say why on a line that starts with "
    '"NEEDS USER:". Do not use that to ask whether to continue.'
)
_ATTEMPT = re.compile(r"^Keep working on it \(attempt \d+ of \d+\)\.", re.MULTILINE)
# Agents write Markdown, so the line may be bold, a heading or an item of a list.
_NEEDS_USER = re.compile(r"^[ \t*_#`-]*+NEEDS USER[*_`]*+:[*_`]*+\s*+(.*)", re.MULTILINE)
_QUESTION_CHARS = 400


def reminder(condition: str, reason: str, attempt: int, max_attempts: int) -> str:
    count = f"Keep working on it (attempt {attempt} of {max_attempts})."
    return "\n".join(filter(None, (_OPENING + condition, count, reason, _WAY_OUT)))


def is_reminder(text: str) -> bool:
    """Hosts log a reminder as the user's message, some with a wrapper around it."""
    return _OPENING in text and _ATTEMPT.search(text) is not None


def needs_user(transcript: str) -> Judgement | None:
    """The verdict when the agent's last message says that it needs the user."""
    return needs_user_in(last_words(entries_of(transcript)))


def needs_user_in(message: str) -> Judgement | None:
    found = _NEEDS_USER.search(message)
    if found is None:
        return None
    return Judgement(WAITING, f"The agent needs you: {one_line(found[1], _QUESTION_CHARS)}")
