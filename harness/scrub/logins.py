"""Passwords that come with a login, and keys given to a function, with no name to say so."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from harness.scrub.names import Span, is_placeholder, looks_random

_CUE = re.compile(
    r"(?:log|sign)(?:ged|ging|ed|ing)?[ _-]?[io]n|cred|auth|account|user|admin|root"
    r"|connect|bind|sign|verify|jwt|hmac|crypt|cipher|fernet|cookieparser"
)
_QUOTE = r"""[\\"'`*]{0,3}"""
_USER = rf"{_QUOTE}[\w.@+\\-]{{1,60}}{_QUOTE}"
_PASSWORD = rf"""{_QUOTE}([^\s"'`\\*]{{4,100}}?){_QUOTE}[.,;)]{{0,2}}(?=\s|\\n|$)"""
_FEW_WORDS = r"(?: [\w.:/'-]{1,40}){0,4}?"
# Matched at a cue. In each, the place of the group leaves little doubt that it is a password.
_LOGINS = re.compile(
    rf"(?:cred(?:ential)?s?|log-?[io]ns?|account|user(?:name)? ?/ ?pass(?:word)?)\b{_FEW_WORDS}"
    rf"(?:\**[:=]\**| is| are)? \(?{_USER}(?: / | : |:|/){_PASSWORD}"
    rf"|(?:(?:log|sign)(?:ged|ed)?[ -]?[io]n(?:to)?|authenticate|connect)\b{_FEW_WORDS}"
    rf" (?:as|with|using)(?: the)?(?: user)? {_USER}(?: user)?(?: with | using | and | ?/ ?|:)"
    rf"{_PASSWORD}"
    rf"|(?:admin|root)(?: / |:|/){_PASSWORD}",
    re.IGNORECASE | re.ASCII,
)
_CALL = re.compile(r"[\w.]{0,30}\(([^\n;]{1,240})")
_STRING = re.compile(r"""\\?["']([^\s"'\\]{6,100})\\?["']""")
_REST_OF_LINE = re.compile(r"(?:(?!\\n)[^\n]){0,80}\S{0,64}")
_WORD = re.compile(r"""(?<=[\s"'`(:])[^\s"'`()\\,:]{8,64}?(?=[.;]?(?:[\s"'`)\\,]|$))""")
_NAMES_NO_SECRET = re.compile(
    r"""(?:id|sha\d*|hash|commit|ref|name|nonce|integrity|signature)s?(?: is)?[\\"'`:= (]{1,6}$""",
    re.I,
)
# A flag, a file, an address, an assignment, or an id with its prefix, such as req_8Fk2….
_NO_PASSWORD = re.compile(
    r"[-=_]|[A-Za-z][a-z]{4,}/\w{1,4}$|[a-z]{2,12}[_-]\w|.*(?:=[^=]|\.[a-z]{2,4}\b|[({\[<]|/.*/|::)"
)
_WORDS_AND_NUMBERS = re.compile(r"\w+(?:[./:-]\w+)+|[0-9a-f]+|\w+_\w+")
_CLASSES = str.maketrans(
    {
        code: "a" if chr(code).islower() else "A" if chr(code).isupper() else "0"
        for code in range(128)
    }
)


def in_logins(text: str, lower: str) -> Iterator[Span]:
    searched = 0
    for cue in _CUE.finditer(lower):
        start, end = cue.span()
        login = _LOGINS.match(text, start) if not lower[start - 1 : start].isalpha() else None
        if login and _could_be_password(login[group := login.lastindex or 0]):
            yield login.span(group)
        if call := _CALL.match(text, end):
            strings = _STRING.finditer(text, *call.span(1))
            yield from (each.span(1) for each in strings if _is_key_argument(text, each))
        if end >= searched and (rest := _REST_OF_LINE.match(text, end)):
            searched = rest.end() - 64 if rest.end() - end > 80 else rest.end()
            words = _WORD.finditer(text, end, rest.end() + 1)
            yield from (each.span() for each in words if _is_generated(text, *each.span()))


def _could_be_password(word: str) -> bool:
    odd = looks_random(word) and not _WORDS_AND_NUMBERS.fullmatch(word)
    return (odd or _is_jumbled(word)) and not (is_placeholder(word) or _NO_PASSWORD.match(word))


def _is_key_argument(text: str, string: re.Match[str]) -> bool:
    """After other arguments, even small letters and digits at random are a key."""
    word, start = string[1], string.start()
    follows = text[start - 2 : start].strip().endswith(",")
    mixed = word.isalnum() and len(word) >= 10 and len(re.findall(r"\d+", word)) >= 3
    return (follows and mixed) or _is_generated(text, *string.span(1))


def _is_generated(text: str, start: int, end: int) -> bool:
    word = text[start:end]
    if not _is_jumbled(word) or _NO_PASSWORD.match(word) or is_placeholder(word):
        return False
    return not _NAMES_NO_SECRET.search(text, max(start - 20, 0), start)


def _is_jumbled(word: str) -> bool:
    """Capitals, small letters and digits, which take turns more often than in any name."""
    classes = word.translate(_CLASSES)
    if not (word.isascii() and {"a", "A"} <= set(classes) and any(map(str.isdigit, word))):
        return False
    if len(re.findall(r"[A-Z]?[a-z]{3,}|[A-Z]{4,}", word)) > 1 and not re.search(
        r"[a-z]\d+[a-z]", word
    ):
        return False  # words with a number among them, such as OAuth2Client
    changes = sum(a != b and a + b != "Aa" for a, b in pairwise(classes))
    return changes >= max(3, len(word) * 0.3)
