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
_GO_ON = "Make your next tool call now."
"""Small models take any way out that they are offered, however narrowly it is worded."""
_ATTEMPT = re.compile(r"^Keep working on it \(attempt \d+ of \d+\)\.", re.MULTILINE)
# Agents write Markdown, so the line may be bold, a heading or an item of a list.
_NEEDS_USER = re.compile(r"^[ \t*_#`-]*+NEEDS USER[*_`]*+:[*_`]*+\s*+(.*)", re.MULTILINE)
_CODE_BLOCK = re.compile(r"^[ \t]*+(```|~~~).*?(?:^[ \t]*+\1|\Z)", re.MULTILINE | re.DOTALL)
_NO_NEED = (
    # Nothing, or a placeholder.
    r"^\W*$|^<[^>]*>\W*$|^\W*(?:none|nothing|n/?a|no|nope|nil|false)\s*(?:$|[.,;!()*_`—–]|- )",
    r"^\W*(?:none|nothing|not?)\b(?: (?:further|more|else|user|action|input|is|are)s?)* "
    r"?(?:needed|required|necessary|applicable|blockers?|at (?:this|the)|(?:right|for) now|from you"
    r"|\W*$)",
    # Talk about the marker.
    r"^(?:(?:is|was)(?:n't| not| the| a| how| what| only| used| for)\b[^?]*$|means\b"
    r"|markers?\b|lines?\b(?! \d)|prefix)",
    # Leave to go on.
    r"\b(?:continue|go on|carry on|keep going)(?: working| (?:with|to) the (?:next|rest|remaining)"
    r"[\w ]*)?\?\W*$",
    r"^\W*(?:shall|should|may|can|ok|do you want|would you like)(?: I| me| to)* "
    r"(?:proceed|go ahead)\W*$",
    r"^(?:please )?(?:confirm|let me know|tell me) (?:if|whether|that)[\w' ]* continue\W*$",
)
"""What may follow the marker, and names no need."""
_QUESTION_CHARS = 400


def reminder(
    condition: str, reason: str, attempt: int, max_attempts: int, *, unattended: bool = False
) -> str:
    count = f"Keep working on it (attempt {attempt} of {max_attempts})."
    ending = _GO_ON if unattended else _WAY_OUT
    return "\n".join(filter(None, (_OPENING + condition, count, reason, ending)))


def is_reminder(text: str) -> bool:
    """Hosts log a reminder as the user's message, some with a wrapper around it."""
    return _OPENING in text and _ATTEMPT.search(text) is not None


def needs_user(transcript: str) -> Judgement | None:
    """The verdict when the agent's last message says that it needs the user."""
    return needs_user_in(last_words(entries_of(transcript)))


def needs_user_in(message: str) -> Judgement | None:
    for text in _NEEDS_USER.findall(_CODE_BLOCK.sub("", message)):
        need = one_line(text, _QUESTION_CHARS)
        if not any(re.search(pattern, need, re.IGNORECASE) for pattern in _NO_NEED):
            return Judgement(WAITING, f"The agent needs you: {need}")
    return None
