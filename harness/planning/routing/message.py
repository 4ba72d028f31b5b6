"""A message as plain words, for the rules and the classifier."""

from __future__ import annotations

import re
from dataclasses import dataclass
from unicodedata import normalize

_HEAD, _TAIL = 4000, 2000
"""What a long message asks for stands at its start or its end. The middle is pasted matter."""
_REWRITES = {
    r"(?s)```.*?(?:```|$)": "\n_code\n",
    r"^\s*+/[a-z][\w:-]*+(?![/.])": "run the _name ",  # a slash command
    r"\bhttps?://\S*[\w/]": " _url ",
    r"`(?=(?:sudo )?(?:nmap|masscan|fping|hping3?) )([^`\n]*)`": r"\1",
    r"`[^`\n]{1,200}`": " _code ",
    r'"[^"]{1,300}"|“[^“”]{1,300}”': " _quote ",
    r"\b\d{1,3}(?:\.\d{1,3}){3}(?:[/-]\d+)?|\b[\da-f]{1,4}:[\da-f:]{0,30}:/\d+": " _address ",
    r"\b(?:e\.g|i\.e|etc|vs)\.": " ",
    r"(?<!\S)[(']?(?:[~.]{0,2}/[a-z.]|[@$]\w|[\w.-]++/[\w.-]++/)(?:\S*[\w/])?": " _path ",
    r"(?<![\w./-])[\w/-]{2,}+(?:\.[a-z][a-z\d]{0,4}+)+(?![\w(])": " _path ",
    r"(?<!\w)(?:[a-z]++_\w+|\w++\(\))": " _name ",
    r"(?<!\S)\(?\d{1,2}[.)](?=\s)": "\n",
    r"\b(?:can'?t|cannot)\b": "can not",
    r"\bwon'?t\b": "will not",
    r"\b(do|does|did|is|are|was|were|has|have|should|would|could)n'?t\b": r"\1 not",
    r"\b(what|how|where|who|that|there|here|it(?='))'?s\b": r"\1 is",
    r"\b(?:thank (?:you|u)|thx|ty)\b": "thanks",
    r"\b(?:pls|plz)\b": "please",
    r"\bu\b": "you",
    "👋": " hi ",
    "[👍✅👌]": " ok ",
    "？": "? ",
}
_CLAUSE_END = r"([.!?]++(?=[\s)]|$)|[\n,;。！，—]|:(?!\S)|\s[-–]++\s)"
_FILLERS = (
    r"^(?:(?:ok|okay|yes|yeah|no|great|cool|perfect|well|so|and|but|also|then|now|just|actually"
    r"|oh|hmm|hey|hi|sorry|first|finally)\b )+(?=\w)"
)


@dataclass(frozen=True)
class Message:
    """Lower-case words with single spaces between them.

    Code, quotations, links, paths, identifiers and network addresses stand as `_code`, `_quote`,
    `_url`, `_path`, `_name` and `_address`.
    """

    text: str
    clauses: tuple[str, ...]
    """Each without an opening filler such as "ok", and with " ?" if a question mark ends it."""

    @property
    def words(self) -> list[str]:
        return self.text.split()

    @property
    def question_mark(self) -> bool:
        return any(clause.endswith("?") for clause in self.clauses)


def parse(request: str) -> Message:
    if len(request) > _HEAD + _TAIL:
        request = f"{request[:_HEAD]}\n_quote\n{request[-_TAIL:]}"
    text = re.sub(r"\b[a-z]++[A-Z][a-z]\w*", " _name ", normalize("NFC", request))
    text = text.lower().replace("’", "'")
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    parts = [*re.split(_CLAUSE_END, text), ""]
    clauses = [
        re.sub(_FILLERS, "", _words(part)) + " ?" * ("?" in end)
        for part, end in zip(parts[::2], parts[1::2], strict=True)
    ]
    return Message(_words(text), tuple(clause.strip() for clause in clauses if clause))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+(?:['-]\w+)*", text))
