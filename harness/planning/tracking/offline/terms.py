"""Words reduced to terms that match across prose, paths and identifiers."""

from __future__ import annotations

import re
from functools import lru_cache
from unicodedata import normalize

from harness.planning.lexicon.tracking import STOP_WORDS, SYNONYMS

TEXT_CHARS = 400
"""How much of any one text is read."""

_STEM_CHARS = 6
# Chinese and Japanese have no spaces, so each of their characters is a part.
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[\u3040-\u9fff]|[^\W\d_A-Za-z]+")
_TOKEN = re.compile(r"\w+(?:[.\-]\w+)*")
_SUFFIXES = ("ations", "ation", "ings", "ing", "ies", "ied", "ers", "er", "ed", "es", "s", "e", "y")
_STOP = frozenset(STOP_WORDS.split())


def _stem(word: str) -> str:
    if word.endswith(_SUFFIXES):
        for suffix in _SUFFIXES:
            if word.endswith(suffix) and len(word) - len(suffix) >= 3:
                word = word[: -len(suffix)]
                break
    if len(word) > 3 and word[-1] == word[-2] and word.isalpha():
        word = word[:-1]
    return word[:_STEM_CHARS]


_SYNONYM = {_stem(word): _stem(line.split()[0]) for line in SYNONYMS for word in line.split()}


@lru_cache(maxsize=8192)
def term_of(part: str) -> str:
    """The term for one word, or "" for a word that tells nothing."""
    word = part.lower()
    if word in _STOP or (len(word) == 1 and word.isascii()):
        return ""
    stem = _stem(word)
    return _SYNONYM.get(stem, stem)


def parts_of(text: str) -> list[str]:
    """The words of a text, with `camelCase` and `snake_case` taken apart."""
    return _PART.findall(normalize("NFC", text[:TEXT_CHARS]))


def terms_of(text: str) -> set[str]:
    terms = set(map(term_of, parts_of(text)))
    terms.discard("")
    return terms


def stems_of(text: str) -> list[str]:
    """The stems of a text's words in order, leaving out only articles and numbers."""
    lower = (part.lower() for part in parts_of(text) if not part.isdigit())
    return [_stem(word) for word in lower if word not in ("a", "an", "the")]


def tokens_of(text: str) -> list[str]:
    """The words of a text, with identifiers and file names kept whole."""
    return _TOKEN.findall(normalize("NFC", text[:TEXT_CHARS]))


def squash(text: str) -> str:
    """The form in which `auto-commit`, `auto_commit` and `AutoCommit` are the same."""
    return text.lower().replace("_", "").replace("-", "").replace(".", "")
