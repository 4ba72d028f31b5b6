"""Replacing known secrets in the texts that were made from the text that held them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from harness.scrub import SECRET, scrub_text
from harness.scrub.names import looks_random

_SHORTEST = 6
_PIECE = re.compile(rf"[A-Za-z0-9]{{{_SHORTEST},}}")


class Mask:
    """A model may repeat a secret without its name, and a score's reason may quote a part of one.

    A secret that is an ordinary word is replaced only where a name gives it away.
    """

    def __init__(self, secrets: Iterable[str]) -> None:
        distinct = {each for each in secrets if len(each) >= _SHORTEST and not _is_word(each)}
        spellings = distinct | {json.dumps(each)[1:-1] for each in distinct}
        longest_first = sorted(spellings, key=lambda each: (-len(each), each))
        self._whole = re.compile("|".join(map(re.escape, longest_first)), re.IGNORECASE)
        self._joined = "\0".join(distinct).lower()

    def __call__(self, text: str) -> str:
        return self.repeats(scrub_text(text, personal=False))

    def repeats(self, text: str) -> str:
        """Only the known secrets, with no search for others."""
        return _PIECE.sub(self._piece, self._whole.sub(SECRET, text)) if self._joined else text

    def _piece(self, piece: re.Match[str]) -> str:
        return SECRET if piece[0].lower() in self._joined and not _is_word(piece[0]) else piece[0]


def _is_word(text: str) -> bool:
    return text.isalpha() and not looks_random(text)
