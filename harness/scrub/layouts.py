"""The value that goes with a sensitive name, however the two are laid out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.scrub.columns import under_heading
from harness.scrub.literals import (
    NEWLINE,
    QUOTED,
    Name,
    bare_value,
    nearby_value,
    quoted_value,
)
from harness.scrub.names import CLUE, SECRET, Sensitivity, Span, is_secret, sensitivity

NO, MAYBE, SURE = Sensitivity
_REACH = 80
_NAME_START = re.compile(r"[\w.-]*", re.ASCII)
_NAME_END = re.compile(r"(?:[\w-]|\.(?=\w)){0,80}", re.ASCII)


class _Layout(NamedTuple):
    between: re.Pattern[str]
    """What stands between the name and its value."""
    quoted: Sensitivity
    """The most that the name can tell of a value in quotes…"""
    bare: Sensitivity
    """…and of one without."""


def _layout(*parts: str, quoted: Sensitivity = SURE, bare: Sensitivity = SURE) -> _Layout:
    return _Layout(re.compile("".join(parts)), quoted, bare)


_GAP = r"[ \t]{0,60}"
_Q = r"""[\\"']{0,2}"""
_CLOSE = r"""(?:\\{0,3}["'`]|&quot;|\*\*)?(?:\[\d*\]|\])?""" + _GAP  # the name's own marks
_TYPE = r"(?::|As )[\w&'\[\]|. ]{1,30}? =(?= )"
_NEXT_LINE = _GAP + NEWLINE + _GAP
_ONE_WORD = rf"[^\s:=]{{1,200}}={{0,2}}{_GAP}(?:{NEWLINE}|$)"
_OTHER_FIELD = (
    rf"""(?!(?i:name|key)\b)\w{{1,20}}{_Q} {{0,12}}[:=] ?[\w\\"':.-]{{1,60}}[\s,>]{{1,40}}+{_Q}"""
)
_VALUE = r"(?i:[a-z_:-]{0,16}value|val|default|string|body|text)"
_NO_ATTRIBUTE = r"""(?![\w-]{1,40}=["'])"""

_ASSIGNED = _layout(
    _CLOSE,
    rf"(?:{_TYPE}|:=|=>|<-(?= )|(?:\?|\|\|)=|%3[Dd]|[:=：](?![=:]))",
    r"(?:\*\*(?= ))?",
    _GAP,
    r"(?:&quot;|!!\w{1,9} |&\w{1,40} (?=\S))?",
)
_SPACED = _layout(r"""(?:\\{0,3}["'`]|\*\*)?[ \t]{1,60}+(?![-=|])""", _NO_ATTRIBUTE, bare=MAYBE)
_LAYOUTS = (
    _ASSIGNED,
    # In two fields of YAML, JSON or XML, or in two flags: name: DB_PASSWORD, value: …
    _layout(
        r"""(?>(?:</[\w:-]{1,40}>|[\s"',:{>]|\\[nr]?|# [^\n]{0,100}\n){1,80})""",
        rf"(?:{_OTHER_FIELD}){{0,2}}",
        rf"(?:<{_VALUE}>|--{_VALUE}[ =]|{_VALUE}{_Q}{_GAP}[:=]{_GAP})",
    ),
    # On the next line: in a block of YAML, after a prompt, or under a heading.
    _layout(_CLOSE, r"(?:: [|>][+-]?|= ?\\)", _NEXT_LINE, r"(?![\w.-]{1,80}(?::|=[^=\s]))"),
    _layout(
        _CLOSE,
        rf"[:=](?:{_GAP}{NEWLINE}){{1,2}}{_GAP}",
        rf"""(?=["'](?![^\n]{{0,80}}["']:|["'])|{_ONE_WORD})""",
    ),
    _layout(
        _CLOSE,
        f"(?:{_NEXT_LINE}[-=]{{3,80}})?(?:{_NEXT_LINE}){{1,2}}(?={_ONE_WORD})",
        quoted=NO,
        bare=MAYBE,
    ),
    # As arguments: define("DB_PASSWORD", "…"), setPassword("…"), password == "…".
    _layout(r"""\\?["'], ?(?=\\?["'][^\n"']{1,200}["']\))""", bare=NO),
    _layout(r"""\\?["'],\s{0,20}|\(| ?[=!]==? ?""", quoted=MAYBE, bare=NO),
    # In a row of a table.
    _layout(_CLOSE, r"(?:[|│](?=[ \t])|,(?=\w)|->|→|-(?= ))", _GAP, quoted=MAYBE, bare=MAYBE),
    _layout(r":?</t[dh]>\s{0,40}<td[^<>]{0,80}>", quoted=MAYBE, bare=MAYBE),
    # In a sentence: the password for admin is …
    _layout(
        r"(?: (?:for|of|to|on|is|was|has|been|now|set)(?: [\w@.'-]{1,40}){0,4}?)?",
        r"(?: is:?| to| was|:) ",
        bare=MAYBE,
    ),
    _SPACED,
)
_OPENS_ELEMENT = re.compile(r"""<(?:\w+:)?$|<\w+ (?:key|name)=["']$""")
_ELEMENT = re.compile(
    r"""["']?(?: [^<>\n]{0,120})?>\s{0,40}+"""
    r"(?:<!\[CDATA\[(.{1,4000}?)\]\]>|([^<\n]{1,4000}?))\s{0,40}+</"
)
_VALUE_FIRST = re.compile(
    rf"""(?i:value){_Q} ?[:=] ?{_Q}([^\n"'\\]{{1,60}})[\\"',\s]{{1,20}}"""
    rf"(?i:name|key){_Q} ?[:=] ?{_Q}$"
)
# As in "/etc/passwd: Permission denied" and "if not password:", where the colon brings no value.
_MENTION = re.compile(
    r"\w/$|-> $|(?:^|\n|\\n)[\s\d→]*(?:if|elif|while|for|with|case|class|except) [^\n]*$"
)
_SETTER = re.compile(
    r"\blogin \S+\s+$|(?:^|\n)ENV $|\b(?:set|SET|setx|setenv|config)(?: -[\w-]+)? $"
)
# In a variable or a flag, even a doubtful name such as TOKEN_OLD or --pass makes a word a secret.
_SETTING = re.compile(r"(?:\b|_)(?:PASS|PWD?|TOKEN|KEY)(?:_[A-Z_\d]+)?$|(?:--|/)pass$")
_ONE_PLAIN_WORD = re.compile(r"""(?:=|(?<=pass)[ :])["']?[A-Za-z]{5,40}(?![^\s"';])""")
_SETS = re.compile(r"(?i)[\w.]*(?:set|with)_?\w{0,20}(?:password|secret)")
_ONLY_ARGUMENT = re.compile(r"""\(\\?["']([^\s"'\\]{1,200})\\?["']\)""")
_SUBCOMMAND = re.compile(r"(?:re)?set-[a-z-]*password")
_LAST_WORD = re.compile(rf"\S{{1,200}}(?:{NEWLINE}|$)")


def beside_names(text: str, lower: str) -> Iterator[Span]:
    done = table_end = 0
    for clue in CLUE.finditer(lower):
        if (at := clue.start()) < done:
            continue
        start = at - len(_NAME_START.findall(text[max(done, at - _REACH) : at][::-1])[0])
        done = end = at + len(_NAME_END.findall(lower, at, at + _REACH)[0])
        start += text[start - 1 : start] == "\\"  # the n of \n
        lead, word = text[max(start - _REACH, 0) : start], text[start:end]
        if word.lower() == "key" and lead.endswith(" "):  # as in "API key: …"
            word = f"{lead[-14:]} key"
        if not (strength := sensitivity(word)):
            continue
        if start >= table_end and (cells := list(under_heading(text, start, end, strength))):
            table_end = cells[-1][1]
            yield from cells
        elif span := _value_after(text, end, Name(word, lead), strength):
            done = max(done, span[1])
            yield span
        elif (first := "alue" in lead and _VALUE_FIRST.search(lead)) and is_secret(
            strength, first[1]
        ):
            yield start - len(lead) + first.start(1), start - len(lead) + first.end(1)


def _value_after(text: str, end: int, name: Name, strength: Sensitivity) -> Span | None:
    if _OPENS_ELEMENT.search(name.lead) and (element := _ELEMENT.match(text, end)):
        group = element.lastindex or 0
        return element.span(group) if is_secret(strength, element[group]) else None
    if text.startswith(":", end) and _MENTION.search(name.lead):
        strength = MAYBE
    elif _SETTING.search(name.lead[-1:] + name.word) and _ONE_PLAIN_WORD.match(text, end):
        strength = SURE
    elif _SETS.fullmatch(name.word) and (literal := _ONLY_ARGUMENT.match(text, end)):
        return literal.span(1) if is_secret(SURE, literal[1]) else None
    for layout in _LAYOUTS:
        if not (between := layout.between.match(text, end)):
            continue
        at = between.end()
        if text.find(SECRET, at, at + len(SECRET) + 3) >= 0:
            return None
        if quoted := QUOTED.match(text, at):
            most = MAYBE if name.is_common and layout is not _ASSIGNED else layout.quoted
            span = quoted_value(quoted, name, min(strength, most, layout.quoted))
        else:
            most = SURE if layout is _SPACED and _takes_a_word(text, at, name) else layout.bare
            span = bare_value(text, at, name, min(strength, most))
        if span:
            return span
    return nearby_value(text, end, name) if strength is SURE else None


def _takes_a_word(text: str, at: int, name: Name) -> bool:
    """Whether even a plain word after the name and a space is its value."""
    word = name.word
    if word.startswith("-"):
        is_help = re.match(r"[A-Z_]+\b", text[at : at + 40])
        return not is_help and not word.startswith(("--no-", "--ask-", "--with-"))
    if _SUBCOMMAND.fullmatch(word):
        return _LAST_WORD.match(text, at) is not None
    if _SETTER.search(name.lead):
        in_prose = word.islower() and word.isalpha() and not name.lead.endswith("SET ")
        return not in_prose or "login" in name.lead
    aligned = word not in ("password", "secret") or text[at - 2] in " \t"
    is_directive = name.opens_line and word.islower() and not name.is_common
    return is_directive and aligned and _LAST_WORD.match(text, at) is not None
