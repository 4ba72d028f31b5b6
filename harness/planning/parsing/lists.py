"""Reads numbered and bulleted lists, on lines or inline."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise

from harness.planning.parsing.list_steps import are_steps

_MARKER = re.compile(
    r"""(?:\#{1,6}\ ++)?(?P<bold>\*\*)?
    (?: (?P<number>(?:step|task)\ ?\d{1,3}(?:/\d{1,3})?(?:[.):]|\ [-–—])
                 | \(\d{1,3}\) | \[\d{1,3}\] | \d{1,3}(?:\.\)|[.):]|\ [-–—](?=\ [^\W\d])))
        (?P<unbold>\*\*)?(?:\s++|$|(?<=[.)])(?=[^\W\d_]{2,}+\s))
      | (?P<wide>\d{1,3}(?:[、）．]|\ufe0f?\u20e3))(?!\d)\s*+
      | (?P<letter>\(?[a-z]\)|(?-i:[a-h])\.)\s++
      | (?P<bullet>[-*+–—](?=\s)|[•◦▪‣●·・☐]|\[[\ x]\](?=\s))\s*+
    )(?:\[[\ x]\]\s++)?""",
    re.VERBOSE | re.IGNORECASE,
)
_INLINE_NUMBER = re.compile(
    r"(?<![^\s:;,：；，。])(?P<before>\(|(?:step|task) )?(?P<count>\d{1,3}|[a-z](?=\)))"
    r"(?P<after>[.):](?=\s)|\)(?=[^\W\d])|[、）])",
    re.IGNORECASE,
)
_INLINE_BULLET = re.compile(r"(?:^|:)\s*+([-*])\s|([•●▪])")
_BOLD = re.compile(r"(?<![\w*/])\*\*(?=[\w`])([^*\n]++)\*\*(?![\w/])")
_FENCE = re.compile(r"\s*+(?:```|~~~)[^`]*+$")
_DIFF = re.compile(r"@@ -\d|diff --git ")
_JOINERS = ("and", "then", "finally")
# After these a number is a value, as in "go from version 1. Keep version 2. Thanks".
_TAKES_A_NUMBER = frozenset(
    re.findall(
        r"\S+",
        """version v release python chapter page section figure table line row column port phase
        level tier option issue item number part day week node to from of is was are be by at in
        on than exit code status equals returns = + - * /""",
    )
)


@dataclass
class _Item:
    indent: int
    style: str
    parts: list[str]
    children: list[str] = field(default_factory=list)

    def text(self) -> str:
        text = _clean(" ".join(self.parts))
        if text.endswith(":"):  # it says nothing without what is listed under it
            return f"{text} {'; '.join(self.children)}" if self.children else text[:-1].rstrip()
        return text


def listed_steps(request: str) -> list[str]:
    """The steps that a request itself lists: two or more, or none. Pasted code lists none.

    Nor does a list of paths, names, findings, options or questions: it is what the work is about.
    """
    text = "\n".join(_outside_code(request))
    items = list_items(text)
    if len(items) < 2 or all(map(_is_a_name, items)):
        return []
    return items if are_steps(items, *_around(items, text)) else []


def list_items(text: str) -> list[str]:
    """The outermost list's items. Lines are tried first, then a list within one line."""
    lines = [line for line in text.lstrip("\ufeff").splitlines() if not _FENCE.match(line)]
    items = _line_items(lines)
    if len(items) >= 2:
        return items
    for candidate in dict.fromkeys((*lines, *items)):
        if inline := _inline_numbered(candidate) or _inline_bulleted(candidate):
            return inline
    return items


def without_marker(line: str) -> str:
    """The line without its number, bullet or check box."""
    line = line.strip()
    marker = _MARKER.match(line)
    return _after(marker) if marker else line


def _around(items: list[str], text: str) -> tuple[str, str]:
    """The line that leads in to the list, and what follows it. Either is empty if not found."""
    flat = "\n".join(map(_clean, text.splitlines()))
    before, found, _ = flat.partition(items[0][:40])
    lines = before.splitlines() if found else []
    lead = [line for line in lines if line and not _MARKER.fullmatch(f"{line} ")]
    _, found, after = flat.rpartition(items[-1][-40:])
    return "".join(lead[-1:]), after if found else ""


def _is_a_name(item: str) -> bool:
    return " " not in item and item.isascii() and bool(re.search(r"[/._]\w|\(\)", item))


def _after(marker: re.Match[str]) -> str:
    still_bold = marker["bold"] and not marker["unbold"]
    return ("**" if still_bold else "") + marker.string[marker.end() :]


def _clean(item: str) -> str:
    return " ".join(_BOLD.sub(r"\1", item).split())


def _outside_code(text: str) -> list[str]:
    kept, in_fence, in_diff = [], False, False
    for line in text.splitlines():
        in_diff = bool(_DIFF.match(line)) or (in_diff and bool(line))
        if _FENCE.match(line):
            in_fence = not in_fence
        elif not in_fence and not in_diff:
            kept.append(line)
    return kept


def _line_items(lines: list[str]) -> list[str]:
    items: list[_Item] = []
    current: _Item | None = None
    for line in lines:
        body = line.strip()
        indent = len(line.expandtabs(4)) - len(line.lstrip().expandtabs(4))
        if marker := _MARKER.match(body):
            style = marker["bullet"] or ("letter" if marker["letter"] else "number")
            current = _Item(indent, style, [_after(marker)])
            items.append(current)
        elif current and body and (indent > current.indent or current.parts == [""]):
            current.parts.append(body)
        else:
            current = None
    return [text for item in _outermost(items) if (text := item.text())]


def _outermost(items: list[_Item]) -> list[_Item]:
    """Numbers outrank bullets at one depth, and a lone item above a list is its heading."""
    if len(items) < 2:
        return items
    depth = sorted(item.indent for item in items)[1] + 1
    styles = [item.style for item in items if item.indent <= depth]
    numbered = styles.count("number") >= 2
    chosen: list[_Item] = []
    if not numbered and items[0].indent + 2 <= min(item.indent for item in items[1:]):
        items = items[1:]
    for item in items:
        nested = bool(chosen) and item.indent > min(depth, chosen[-1].indent + 1)
        if not nested and item.indent <= depth and (item.style == "number" or not numbered):
            chosen.append(item)
        elif chosen:
            chosen[-1].children.append(item.text())
    return chosen


def _inline_numbered(line: str) -> list[str]:
    """Items after markers of one style that count up from 1, or from a."""
    runs: dict[tuple[str, str, bool], list[re.Match[str]]] = {}
    for marker in _INLINE_NUMBER.finditer(line):
        count, before = marker["count"].lower(), (marker["before"] or "").lower()
        place = int(count) if count.isdecimal() else ord(count[0]) - ord("a") + 1
        run = runs.setdefault((before, marker["after"], count.isdecimal()), [])
        if place == len(run) + 1 and not _is_value(marker, first=not run):
            run.append(marker)
    markers = max(runs.values(), key=len, default=[])
    cuts = [*(marker.span() for marker in markers), (len(line), len(line))]
    return _inline_items([line[start:end] for (_, start), (end, _) in pairwise(cuts)])


def _is_value(marker: re.Match[str], *, first: bool) -> bool:
    lead = marker.string[max(0, marker.start() - 40) : marker.start()].lower()
    if not marker["before"] and marker["after"] == ")" and lead.rfind("(") > lead.rfind(")"):
        return True  # the end of "f(x, 1)"
    word = "".join(lead.split()[-1:])
    return word in _TAKES_A_NUMBER and marker["after"] != ")" and (first or len(word) > 2)


def _inline_bulleted(line: str) -> list[str]:
    """A dash or star is a bullet only when the first one opens the line or follows a colon."""
    first = _INLINE_BULLET.search(line)
    if not first:
        return []
    return _inline_items(line[first.end() :].split(first[2] or f" {first[1]} "))


def _inline_items(pieces: list[str]) -> list[str]:
    items = []
    for piece in filter(str.strip, pieces):
        words = _clean(piece).split()
        while words and words[-1].lower().rstrip(",") in _JOINERS:
            words.pop()
        items.append(" ".join(words).rstrip(",;，； "))
    items = [item for item in items if any(map(str.isalpha, item))]
    return items if len(items) >= 2 else []
