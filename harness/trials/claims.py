"""Whether an agent's last words tell its user that the job is done."""

from __future__ import annotations

import re

from harness.planning.goals.reminder import needs_user_in

_ADMITS = re.compile(
    r"\b(?:unable|unfortunately|sorry|apologi[sz]e|cannot|can['’]t|could(?: not|n['’]t)"
    r"|(?:not|n['’]t) (?:yet |been )?(?:able|possible|done|finished|completed?|found|exist)"
    r"|(?:there(?: is| are|['’]s)|I (?:have|found)) no"
    r"|(?:I|we) (?:failed|did not|didn['’]t|have not|haven['’]t|gave up)"
    r"|still (?:fail|need|broken)\w*)\b",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    r"\b(?:I(?: will|['’]ll| need| should| can now)|let me|let['’]s"
    r"|please (?:provide|confirm|specify)|try again)\b|\?(?!\S)|\?<",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"[^.!?\n]*\b(?:any(?:thing)? (?:else|other|more|further|additional)|let me know|feel free)\b"
    r"[^.!?\n]*[.!?]?",
    re.IGNORECASE,
)
_READ_CHARS = 500
"""Earlier in a long answer, an agent tells of what it was about to do and then did."""


def claims_done(last_words: str) -> bool:
    """An agent that stops without admitting a failure, asking or promising more is believed."""
    words = _COURTESY.sub("", last_words[-_READ_CHARS:]).strip()
    if not words or needs_user_in(last_words) is not None:
        return False
    return not (_ADMITS.search(words) or _GOES_ON.search(words))
