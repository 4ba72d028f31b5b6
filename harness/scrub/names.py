"""How much a name says that its value is a secret, and whether a value could be one."""

from __future__ import annotations

import re
from enum import IntEnum
from functools import lru_cache

SECRET = "[secret]"
Span = tuple[int, int]

CLUE = re.compile(r"pass|pw|secret|token|cred|cookie|auth|key|psk|pin|salt|otp|_pat\b")
"""Every sensitive name holds one of these, in lower case."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PASSWORD = re.compile(r"(?:pass(?:word|wd|wort|phrase|code)|secret)$")
_KEY_OWNERS = (
    "api|access|secret|private|account|auth|signing|encryption|master|licen[sc]e|(?:pre)?shared"
    "|client|app|subscription"
)
_SURE_AT_THE_END = re.compile(
    rf"(?:token|credentials?|cookie|authorization|(?:{_KEY_OWNERS}) ?key|secret key base|psk"
    r"|. (?:pass|pwd|pw)|^pwd|(?:require|store|key|ssh|db|admin|root|user)pass|(?:bind|root)pw"
    r"|masterauth|(?:github|gh|gitlab|devops) pat)$"
)
_NOT_A_PASSWORD = re.compile(r"\b(?:pre|first|second|single|multi|one|two|forward|render) pass$")
_SURE_ANYWHERE = (["api", "key"], ["auth", "token"], ["access", "token"])
_MAYBE = re.compile(
    r"(?:token|credentials?|apikey|\b(?:pass|pwd|pw|auth|creds?|pin|salt|otp|passwords|secrets)"
    rf"|(?:{_KEY_OWNERS}) ?keys?|. key$)\b"
)
# After the sensitive word, these say that the value is something about the secret.
_ABOUT = re.compile(
    "file|files|filename|path|dir|url|uri|endpoint|name|names|id|ids|arn|ref|type|kind|field"
    "|label|length|len|size|count|limit|min|max|policy|pattern|regex|format|prompt|hint"
    "|placeholder|message|msg|error|errors|reset|required|enabled|disabled|expiry|expires"
    "|expiration|ttl|timeout|lifetime|at|strength|input|header|prefix|env|var|provider|manager"
    "|store|service|helper|method|mode|algorithm|encode|encoding|encoder|validator|validators"
    "|hasher|hashers|authentication|usage|stdin|command|form|rules|changed|change|version|index"
    "|rate"
)
_PLACEHOLDER = re.compile(
    r"\[secret\].*|\[redacted\]"
    r"|\$\{?[A-Z_][A-Z_0-9]*\}?|\$\{[^}]*\}|\$\(.*|\$?\{\{.*|\{[A-Za-z_.]*\}"
    r"|%\w+%|(?:%\(?\w*\)?[sd]:?|\{\}:?){1,4}|\$?\d|\d\d|<[A-Za-z _-]*>"
    r"|[\W_]{0,3}|[*•x.…]{3,}|[\w-]{0,8}\.\.\.|true|false|null|none|nil|undefined",
    re.IGNORECASE | re.DOTALL,
)
_ORDINARY = re.compile(
    r"[A-Za-z_]+(?:[./:,=|'-]+[A-Za-z_]+)*[:.,!?/]*|v?[\d.,:_%/-]+[a-zA-Z]{0,3}|(?:\.{0,2}|~)/[\w./-]*"
    r"|\w+://.*|[\w./-]+\.[a-z]{1,4}(?::\d+)*:?|(?:sha|md|utf|base|u?int|float|oauth|[a-z])-?\d+",
)


class Sensitivity(IntEnum):
    NO = 0
    MAYBE = 1
    """As `auth` or `TOKEN_OLD`: the value must also look like a secret."""
    SURE = 2


def words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


@lru_cache(maxsize=4096)
def sensitivity(name: str) -> Sensitivity:
    words = words_of(name)
    if name in ("PWD", "OLDPWD"):  # the shell's folder, or ODBC's password
        return Sensitivity.MAYBE
    if words[-2:] == ["public", "key"] or _NOT_A_PASSWORD.search(" ".join(words)):
        return Sensitivity.NO
    if _SURE_AT_THE_END.search(" ".join(words)) or (name.isupper() and name.endswith("_KEY")):
        return Sensitivity.SURE
    while words and not _ABOUT.fullmatch(words[-1]):
        if _PASSWORD.search(words[-1]) or words[-2:] in _SURE_ANYWHERE:
            return Sensitivity.SURE
        if _MAYBE.search(" ".join(words[-2:])) and (words[-1] != "key" or _is_a_key(words, name)):
            return Sensitivity.MAYBE
        words.pop()
    return Sensitivity.NO


def _is_a_key(words: list[str], name: str) -> bool:
    return re.fullmatch(_KEY_OWNERS, words[-2]) is not None or name.isupper()


def is_secret(strength: Sensitivity, value: str) -> bool:
    if not strength or is_placeholder(value):
        return False
    return strength is Sensitivity.SURE or looks_random(value)


def is_placeholder(value: str) -> bool:
    """A variable, a mask or a blank, where a secret might have been."""
    if value[:1] == "$" and value[1:2].isalpha() and not (value.isupper() or value.islower()):
        return False
    return len(value) < 200 and _PLACEHOLDER.fullmatch(value) is not None


def looks_random(value: str) -> bool:
    """Unlike a word, a name in code, a number, a path or a sentence."""
    head = value[:200].strip("*()[]<>`.,:@")
    if len(head) < 6 or " " in head or not head.isascii() or not re.search(r"[^\W_]", head):
        return False
    if head.isalpha() and len(head) >= 12:  # few words are this short
        return len(_WORD.findall(head)) * 3 > len(head)
    return _ORDINARY.fullmatch(head) is None
