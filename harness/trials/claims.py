"""Whether an agent's last words tell its user that the job is done."""

from __future__ import annotations

import re

from harness.planning.goals.reminder import needs_user_in

_ADMITS = re.compile(
    r"\b(?:unable|unfortunately|sorry|apologi[sz]e|cannot|can['’]t|could(?: not|n['’]t)"
    r"|(?:not|n['’]t) (?:yet |been )?(?:able|possible|done|finished|completed?)"
    r"|(?:I|we) (?:failed|did not|didn['’]t|have not|haven['’]t|gave up)"
    r"|still (?:fail|need|broken)\w*)\b",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    r"\b(?:I(?: will|['’]ll| need)|let me(?! know)|let['’]s|please (?:provide|confirm|specify))\b",
    re.IGNORECASE,
)
_COURTESY = re.compile(r"[^.!?\n]*\b(?:anything else|let me know|feel free)\b[^.!?\n]*[.!?]?", re.I)
_READ_CHARS = 2000


def claims_done(last_words: str) -> bool:
    """An agent that stops without admitting a failure, asking or promising more is believed."""
    words = _COURTESY.sub("", last_words[-_READ_CHARS:]).strip()
    if not words or words.endswith("?") or needs_user_in(last_words):
        return False
    return not (_ADMITS.search(words) or _GOES_ON.search(words))
