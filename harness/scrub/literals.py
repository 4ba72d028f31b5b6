"""Where the value after a name ends, and whether it is code or prose and no secret."""

from __future__ import annotations

import re
from dataclasses import dataclass

from harness.scrub.names import (
    SECRET,
    Sensitivity,
    Span,
    is_placeholder,
    is_secret,
    looks_random,
    sensitivity,
    words_of,
)

NEWLINE = r"(?:\r?\n|(?:\\r)?\\n)"
QUOTED = re.compile(
    r"""[bfruNE@$]?(?P<quote>"{3}|'{3}|\\{0,3}["'`])"""
    r"""(?P<value>(?>(?:''(?=\w)|(?!(?P=quote))(?:\\.|[^\n])){0,8000}))"""
)
# A bare value runs to a space, a closing quote, or the next field of a query or connection string.
_BARE = re.compile(
    r"""\{[^\s{}]{1,200}\}(?=;)|(?>(?:[^\s"'`;&,\\<]|["'`](?=\w)|\\(?![nrt"'\\])|<(?!/|br)"""
    r"""|(?!&quot;)[;&,](?![\w .-]{1,30}=|[\s&"']|\\[n"']|$))+)"""
)
_HEAD_CHARS = 200
_CODE = re.compile(
    r"""[&*!@]?[A-Za-z_$][A-Za-z_$.?:>-]{0,80}(?:[(\[{]|<[A-Za-z]+[>,\[<])  # a call, an index
      | \(?[A-Za-z_][\w.]{0,80}\((?:[\w.()]*[)(]|[a-z_.]*)$                 # b64encode(text)
      | [a-z_]\w{0,40}(?:\.[a-z_]\w{0,40}){1,6}\(                           # base64.b64encode(
      | [&*]?[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]\w*)+!?$                # an attribute
      | [(\[{|>].{0,2}$ | [(\[{]\W | [(\[{][A-Za-z_.]+(?:[:,)\]}]*$|[.(\[!])  # a bracket opens
      | \$[a-z][A-Za-z_]*$ | [\w.]+[a-z\d](?:Key|Token|Types?)[):]*$
      | (?i:&?str|string|bool|boolean|int|number|any|bytes|text|varchar|secretstr|await|new|lambda
          |async|function|yes|no|required|optional|unknown|object)[?:.]?$""",
    re.VERBOSE,
)
_LOOK_UP = re.compile(r"[a-z_.]{1,40}[(\[]\W|process\.env|os\.")
_CODE_BEFORE = re.compile(r"(?:\b(?:const|let|var|val|mut|final|return) |[({] ?|, )$")
_CODE_AFTER = re.compile(r"\)|,(?!\w+=)|;(?!\w)| [|&?=+{}]")
_PROSE = re.compile(
    r"(?i:the|an?|your|this|that|is|are|was|must|should|not|if|to|for|in|of|and|or|it|use|used"
    r"|invalid|missing|please|enter|user's|see|can|will|when|with) \S"
)
_SCHEME = re.compile(r"(?i:bearer|basic|token|apikey|digest) (?=\S)")
_MORE_WORDS = re.compile(rf"(?: [\w-]{{1,30}}){{2,11}}(?={NEWLINE}|$)")
_SENTENCE = re.compile(r"(?: [A-Za-z]{1,20}){1,4}\.(?!\S)")
_VARIABLE = re.compile(r"[A-Z]{1,20}(?:_[A-Z]{1,20}){1,6}")
_LINE_START = re.compile(r"(?:^|\n|\\n)[ \t]*(?:export |ENV |ARG |- )?$")
_NEARBY = re.compile(r"(?:(?!\\n)[^\n]){0,60}[^\s\\]{0,200}")
_LITERAL = re.compile(
    r"""["'`]([^\s"'`\\]{7,200}+)(?=\\?["'`])|(?<= )([^\s"'`\\]{8,200}?)[.,;]?(?!\S)"""
)
_MIXED = re.compile(r"(?=.*\d)(?=.*[A-Za-z])(?!.*(?:[(\[{<].|=[^=]|::|/.*/))")
# A commit, a time, or words with a number among them, as in utf-8 and test_step_2.
_DIGEST = re.compile(r"[0-9a-f.]{7,12}|\d{4}-\d.*|[\w./:-]*[-_./:][\w./:-]*")
_COMMON = ("token", "id-token", "cookie", "authorization", "credentials", "credential")
_BRACKETS = {")": "(", "]": "[", "}": "{"}


@dataclass(frozen=True)
class Name:
    word: str
    lead: str
    """The text just before it."""

    @property
    def is_common(self) -> bool:
        """Parsers and prose use these words too, as in "Unexpected token: else"."""
        return self.word.lower() in _COMMON

    @property
    def opens_line(self) -> bool:
        return _LINE_START.search(self.lead) is not None

    @property
    def is_indented(self) -> bool:
        return self.line.isspace()

    @property
    def line(self) -> str:
        return self.lead.rpartition("\n")[2]


def quoted_value(quoted: re.Match[str], name: Name, strength: Sensitivity) -> Span | None:
    (start, end), text = quoted.span("value"), quoted.string
    value, quote = quoted["value"], quoted["quote"][-1]
    # In input("Password: ") the quote closes the string that the name is in.
    closes = name.line.count(quote) % 2 and quote not in text[start - 6 : start - 1]
    if (closes and not value[:1].isalnum()) or value.lower() == name.word.lower():
        return None
    if (quoted[0][0] == "f" and "{" in value) or _names_a_secret(value):
        return None
    if scheme := _SCHEME.match(value):
        start += scheme.end()
    elif _PROSE.match(value) or (" " in value and "password" in value.lower().split()):
        return None  # a label or a message
    return (start, end) if is_secret(strength, text[start:end]) else None


def _names_a_secret(value: str) -> bool:
    """As in a list of environment variables."""
    return _VARIABLE.fullmatch(value) is not None and sensitivity(value) is Sensitivity.SURE


def bare_value(text: str, at: int, name: Name, strength: Sensitivity) -> Span | None:
    if scheme := _SCHEME.match(text, at):
        at = scheme.end()
    head = _BARE.match(text, at, at + _HEAD_CHARS) if strength else None
    if not head or _PROSE.match(text, at) or is_placeholder(head[0]):
        return None
    value = _unwrapped(head[0])
    if not is_secret(strength, value) or _is_code(text, at, value, name):
        return None
    if head.end() == at + _HEAD_CHARS:
        return (_BARE.match(text, at) or head).span()
    phrase = name.opens_line and value.isalpha() and _MORE_WORDS.match(text, at + len(value))
    return at, phrase.end() if phrase else at + len(value)


def nearby_value(text: str, at: int, name: Name) -> Span | None:
    """For an unknown layout: the first word after the name that could only be a secret."""
    stretch = _NEARBY.match(text, at)
    for word in _LITERAL.finditer(text, at, stretch.end() if stretch else at):
        value = word[word.lastindex or 0]
        if value == SECRET:
            break
        mixed = _MIXED.match(value) and not _CODE.match(value) and not _DIGEST.fullmatch(value)
        if (
            mixed
            and is_secret(Sensitivity.MAYBE, value)
            and (word.lastindex == 1 or not name.is_common)
        ):
            return word.span(word.lastindex or 0)
    return None


def _is_code(text: str, at: int, value: str, name: Name) -> bool:
    if name.word.isupper() and text[at - 1] == "=" and text[at - 2] != " ":  # as in a .env file
        return _LOOK_UP.match(text, at) is not None
    if _CODE.match(value) or (name.is_common and len(value) < 4):
        return True
    if not re.fullmatch(r"[A-Za-z_]+[.:]?", value) or looks_random(value):
        return False
    return bool(
        set(words_of(value)) <= set(words_of(name.word))  # password=password
        or (name.is_indented and text[at - 2] == "=" and "_" in value and sensitivity(value))
        or name.lead.endswith(":param ")
        or _is_described(text, at + len(value), name)
        or name.word.startswith(("self.", "this."))
        or "] =" in text[at - 4 : at]
        or _CODE_BEFORE.search(name.lead)
        or (_CODE_AFTER.match(text, at + len(value)) and "=" not in name.line[-30:])
        or (name.is_common and len(value) < 8)
    )


def _is_described(text: str, at: int, name: Name) -> bool:
    """As in a docstring's "api_key: Acme API key. Defaults to …"."""
    sentence = _SENTENCE.match(text, at)
    return bool(sentence and words_of(name.word)[-1] in words_of(sentence[0]))


def _unwrapped(value: str) -> str:
    """Without the closing brackets of whatever the value stands in."""
    value = value[:-1] if value.endswith("):") else value  # as a function's signature ends
    while (last := value[-1:]) in _BRACKETS and value.count(last) > value.count(_BRACKETS[last]):
        value = value[:-1]
    return value
