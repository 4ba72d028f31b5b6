"""Reading YAML into dicts, lists and text, within limits.

The values are built from the parser's events. PyYAML's own composer recurses in C, so deep nesting
would crash the process, and its constructor turns `no` and `1.10` into other things.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from harness._util.wording import quoted
from harness.scenarios.loading.problems import QUOTE_IT, FileProblem
from harness.scenarios.written import CutText, Unquoted, YamlDict, YamlList

MAX_DEPTH = 64
MAX_ALIAS_VALUES = 1_000_000
MAX_ALIAS_CHARS = 64_000_000

_SCENARIO_DEPTH = 2
_CORE = "tag:yaml.org,2002:"
_TEXT_TAGS = frozenset({"!", f"{_CORE}str", f"{_CORE}timestamp"})
_TAGS = _TEXT_TAGS | {_CORE + name for name in ("int", "float", "bool", "null", "seq", "map")}
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_TIGHT_HASH = re.compile(r" #[^\s#]")
_TAG_DIRECTIVE = re.compile("%TAG(?<![^\n\x85\u2028\u2029]%TAG)")
_CONFLICT = re.compile(r"^<{7}(?: |$)", re.MULTILINE)
# Cures for the parser's complaints, by a phrase that the complaint holds.
_CURES = {
    "mapping values are not allowed": 'Put text that holds ": " in quotes, and check the indent.',
    "Unicode character escape": "Write the character itself, not an escaped surrogate.",
    "escape": "Put text that holds a backslash in single quotes.",
    "hexdecimal": "Put text that holds a backslash in single quotes.",
    "quoted scalar": "Close the quotes.",
    "cannot start any token": "Put text that starts with @, ` or % in quotes.",
    "alias": "Put text that starts with * in quotes.",
    "flow": "Close the brackets, and put text that holds , [ ] { } or ? in quotes.",
}


@dataclass
class Document:
    line: int
    root: Any = None
    anchored: dict[int, object] = field(default_factory=dict)
    """Each value that has an anchor, by its id."""
    flaws: list[tuple[FileProblem, object]] = field(default_factory=list)
    """Keys that were left out, such as one given twice, each with the scenario that it is in."""


class UnreadableYaml(Exception):
    """A problem that ends the reading of a file."""

    def __init__(self, line: int, cause: str, cure: str) -> None:
        super().__init__(cause)
        self.problem = FileProblem(line, cause, cure)


def parse(text: str) -> list[Document]:
    if found := _FORBIDDEN.search(text):
        code = ord(found[0])
        raise UnreadableYaml(
            text.count("\n", 0, found.start()) + 1,
            f"YAML doesn't allow the character U+{code:04X}.",
            f"Remove it, or write \\u{code:04X} inside double quotes.",
        )
    if found := _TAG_DIRECTIVE.search(text):  # libyaml takes quadratic time over many of these
        line = text.count("\n", 0, found.end()) + 1
        raise UnreadableYaml(line, "%TAG is not supported.", "Remove it.")
    try:
        return _Composer(text).documents()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except UnicodeDecodeError:  # libyaml lets through a tag such as !%C0%80
        raise UnreadableYaml(1, "a tag holds a %-escape that is not UTF-8.", QUOTE_IT) from None


def _too_deep(line: int) -> UnreadableYaml:
    cause = f"values nest past the limit of {MAX_DEPTH} levels."
    return UnreadableYaml(line, cause, "Flatten the value, or give it as quoted text.")


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> UnreadableYaml:
    if conflict := _CONFLICT.search(text):
        line = text.count("\n", 0, conflict.start()) + 1
        return UnreadableYaml(line, "a merge conflict is unresolved.", "Resolve it.")
    lines = _LINE_BREAK.split(text.rstrip("\n"))
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    if "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and has its own limit
        return _too_deep(line)
    source = lines[line - 1]
    if source.startswith("```"):
        return UnreadableYaml(line, "the line is a Markdown code fence.", "Remove it.")
    for number in (line, max(line - 1, 1)):
        if ":\xa0" in lines[number - 1] or lines[number - 1].lstrip(" -").startswith("\xa0"):
            return UnreadableYaml(number, "the line holds a no-break space.", "Use a plain space.")
    if "\t" in source.removesuffix(source.lstrip()):
        return UnreadableYaml(line, "the line is indented with a tab.", "Indent with spaces.")
    cause = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" {error.context} that starts on line {error.context_mark.line + 1}"
    cure = next(
        (cure for phrase, cure in _CURES.items() if phrase in cause),
        "Check the indent and the quotes, here and on the line above.",
    )
    return UnreadableYaml(line, f"{cause}.", cure)


class _Composer:
    def __init__(self, text: str) -> None:
        loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
        parser: Any = loader(text)
        self._next = parser.get_event
        self._lines = _LINE_BREAK.split(text) if _TIGHT_HASH.search(text) else []
        self._anchors: dict[str, object] = {}
        self._alias_values = self._alias_chars = 0
        self._scenario: object = None

    def documents(self) -> list[Document]:
        documents = []
        while (event := self._next()) is not None:
            if type(event) is yaml.DocumentStartEvent:
                self._anchors.clear()
                event = self._next()
                self._document = Document(event.start_mark.line + 1)
                self._document.root = self._value(event, 0)
                documents.append(self._document)
        return documents

    def _value(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line + 1
        if type(event) is yaml.AliasEvent:
            return self._alias(str(event.anchor), depth, line)
        if event.tag is not None and event.tag not in _TAGS:
            shown = quoted(event.tag.replace(_CORE, "!!"))
            cure = "Remove it, or put text that starts with ! in quotes."
            raise UnreadableYaml(line, f"the YAML tag {shown} is not supported.", cure)
        value: object
        if type(event) is yaml.ScalarEvent:
            value = self._scalar(event)
        elif depth >= MAX_DEPTH:
            raise _too_deep(line)
        else:
            self._anchors.pop(event.anchor, None)
            is_list = type(event) is yaml.SequenceStartEvent
            value = self._list(depth) if is_list else self._dict(event, depth)
        if event.anchor is not None:
            self._anchors[event.anchor] = self._document.anchored[id(value)] = value
        return value

    def _scalar(self, event: Any) -> object:
        end = event.end_mark
        may_be_cut = end.line < len(self._lines) and not event.style
        if may_be_cut and _TIGHT_HASH.match(self._lines[end.line], end.column):
            return CutText(event.value, end.line + 1)
        is_text = event.style if event.tag is None else event.tag in _TEXT_TAGS
        return event.value if is_text else Unquoted(event.value)

    def _list(self, depth: int) -> YamlList:
        items = YamlList()
        items.lines = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.lines.append(event.start_mark.line + 1)
            items.append(self._value(event, depth + 1))
        return items

    def _dict(self, start: Any, depth: int) -> YamlDict:
        pairs = YamlDict()
        pairs.line, pairs.lines = start.start_mark.line + 1, {}
        pairs.in_braces, pairs.known_keys = start.flow_style, ()
        merges = False
        if depth == _SCENARIO_DEPTH:
            self._scenario = pairs
        while type(event := self._next()) is not yaml.MappingEndEvent:
            line, key = event.start_mark.line + 1, self._value(event, depth + 1)
            value = self._value(self._next(), depth + 1)
            if not isinstance(key, str):
                self._flaw(line, "a key is a list or a mapping.", QUOTE_IT)
            elif key in pairs:
                cause = f"{quoted(key)} is given twice, first on line {pairs.lines[key]}."
                self._flaw(line, cause, _cure_for_repeat(key))
            else:
                pairs[str(key)], pairs.lines[key] = value, line
                merges = merges or (key == "<<" and isinstance(key, Unquoted))
        if merges:
            self._merge(pairs, pairs.pop("<<"))
        if depth == _SCENARIO_DEPTH:
            self._scenario = None
        return pairs

    def _merge(self, pairs: YamlDict, merged: object) -> None:
        for source in merged if isinstance(merged, list) else [merged]:
            if isinstance(source, YamlDict):
                for key in (key for key in source if key not in pairs):
                    pairs[key], pairs.lines[key] = source[key], source.lines[key]
            else:
                self._flaw(pairs.lines["<<"], "<< merges only mappings.", "Write <<: *anchor.")

    def _flaw(self, line: int, cause: str, cure: str) -> None:
        self._document.flaws.append((FileProblem(line, cause, cure), self._scenario))

    def _alias(self, name: str, depth: int, line: int) -> object:
        if name not in self._anchors:
            raise UnreadableYaml(
                line,
                f"the alias {quoted('*' + name)} names no finished anchor above it.",
                "Define the anchor first, or put text that starts with * in quotes.",
            )
        level = [self._anchors[name]]
        while level:
            self._alias_values += len(level)
            self._alias_chars += sum(len(each) for each in level if isinstance(each, str))
            if self._alias_values > MAX_ALIAS_VALUES or self._alias_chars > MAX_ALIAS_CHARS:
                raise UnreadableYaml(
                    line,
                    f"aliases expand past the limit of {MAX_ALIAS_VALUES:,} values "
                    f"or {MAX_ALIAS_CHARS:,} characters.",
                    "Use fewer aliases, or split the file.",
                )
            holders = [each for each in level if isinstance(each, list | dict)]
            if holders and (depth := depth + 1) > MAX_DEPTH:
                raise _too_deep(line)
            level = [child for each in holders for child in _children(each)]
        return self._anchors[name]


def _children(holder: list[object] | dict[str, object]) -> list[object]:
    return holder if isinstance(holder, list) else [*holder, *holder.values()]


def _cure_for_repeat(key: str) -> str:
    if key == "<<":
        return "Merge several mappings with <<: [*first, *second]."
    if key in ("version", "scenarios"):
        return 'Keep one, or put a line of "---" between two documents.'
    return 'Keep one, or add the "- " that starts a new item.'
