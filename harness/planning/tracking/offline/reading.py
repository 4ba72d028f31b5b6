"""Tasks and batches, reduced to the terms and traits that can be compared."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import islice, pairwise

from harness.planning.lexicon import actions as keys
from harness.planning.lexicon import tracking as words
from harness.planning.tracking.actions import Action, action_of, operation_of
from harness.planning.tracking.calls import ToolCall
from harness.planning.tracking.offline.terms import (
    TEXT_CHARS,
    parts_of,
    squash,
    stems_of,
    term_of,
    terms_of,
    tokens_of,
)
from harness.planning.tracking.phases import PHASE_OF_ACTION, PHASE_OF_VERB, Phase, phases_of

TEST_TERM = term_of("test")
_CALLS_READ = 4
_VALUES_READ = 8
_DEPTH_READ = 2
_NAME_CHARS = 80
_OPENING_CHARS = 200
_PAIRED_WORDS = 20
_FOLDERS_READ = 3
_FILE = re.compile(r"[\w.\-]+\w\.[a-z]{1,4}")
_SOURCE_SUFFIXES = tuple(f".{suffix}" for suffix in words.SOURCE_SUFFIXES.split())
_CLAUSE = re.compile(r"[,;+]|\band\b")
_BROAD = re.compile(words.BROAD)
_INTENT = re.compile(words.INTENT)
_CUES = {name: re.compile(pattern) for name, pattern in words.CUES.items()}


class Work(StrEnum):
    """The sort of work that a task asks for, or that a batch does."""

    LOOK = "look"
    EDIT = "edit"
    CHECK = "check"
    SEND = "send"
    OTHER = "other"


_WORK_OF_PHASE = {
    Phase.LOOK: Work.LOOK,
    Phase.CHANGE: Work.EDIT,
    Phase.CHECK: Work.CHECK,
    Phase.DELIVER: Work.SEND,
    None: Work.OTHER,
}


@dataclass(frozen=True)
class TaskTerms:
    rarity: Mapping[str, float]
    """Each term and identifier, with 1 over the number of tasks that have it."""
    spelling: Mapping[str, str]
    """How the task writes each of them."""
    identifiers: tuple[str, ...]
    files: frozenset[str]
    total: float
    work: Work
    later_work: tuple[Work, ...]
    """What its further clauses ask for."""
    writes_tests: bool
    broad: bool
    clauses: int
    text: str
    words: tuple[str, ...]
    """Its first stems, small words included: "turn on" and "turn left" call for different tools."""
    phrases: frozenset[tuple[str, str]]

    def share(self, terms: Iterable[str]) -> float:
        """How much of the task these of its terms make up."""
        return math.fsum([self.rarity[term] for term in terms]) / (self.total + 1)


@dataclass(frozen=True)
class Passage:
    """One part of a batch, such as its targets or what the agent said."""

    terms: set[str]
    squashed: str

    @classmethod
    def of(cls, text: str) -> Passage:
        return cls(terms_of(text), squash(text[:TEXT_CHARS]))

    def shared_with(self, task: TaskTerms) -> set[str]:
        if not self.terms:
            return set()
        shared = task.rarity.keys() & self.terms
        shared.update([name for name in task.identifiers if name in self.squashed])
        return shared


@dataclass(frozen=True)
class BatchTerms:
    work: Work
    tool: str
    target: str
    """The name of the first file or page that it works on, in lower case."""
    say: Passage
    tools: Passage
    targets: Passage
    args: Passage
    new_text: Passage
    old_text: Passage
    spoke: bool
    cues: tuple[str, ...]
    words: str
    """The start and the end of what the agent said, as it wrote them."""
    purpose: str
    """How the first call describes itself."""
    action: Action
    phrases: frozenset[tuple[str, str]]
    path: Passage
    """The innermost folders of its first target."""
    operation: str
    """The tool, and for a shell the program too."""

    @cached_property
    def call_terms(self) -> set[str]:
        return self.targets.terms | self.args.terms | self.new_text.terms | self.old_text.terms


def is_source(name: str) -> bool:
    return name.endswith(_SOURCE_SUFFIXES)


def read_plan(tasks: Sequence[str]) -> list[TaskTerms]:
    spellings = [_spelling(text) for text in tasks]
    counts = Counter(term for spelling in spellings for term in spelling)
    return [_task(*pair, counts) for pair in zip(tasks, spellings, strict=True)]


def _spelling(text: str) -> dict[str, str]:
    spelling = {term_of(part): part for part in parts_of(text)}
    spelling.update({squash(name): name for name in _identifiers(text)})
    spelling.pop("", None)
    return spelling


def _identifiers(text: str) -> list[str]:
    return [token for token in tokens_of(text) if token.isascii() and len(parts_of(token)) > 1]


def _task(text: str, spelling: dict[str, str], counts: Counter[str]) -> TaskTerms:
    lower = text[:TEXT_CHARS].lower()
    rarity = {term: 1 / counts[term] for term in spelling}
    work, *later_work = [_WORK_OF_PHASE[phase] for phase in phases_of(text)] or [Work.OTHER]
    writes_tests = TEST_TERM in spelling and work is Work.EDIT
    return TaskTerms(
        rarity=rarity,
        spelling=spelling,
        identifiers=tuple(squash(name) for name in _identifiers(text)),
        files=frozenset(filter(_FILE.fullmatch, tokens_of(lower))),
        total=sum(rarity.values()),
        work=work,
        later_work=tuple(later_work),
        writes_tests=writes_tests,
        broad=bool(_BROAD.search(lower)),
        clauses=len(_CLAUSE.findall(lower)),
        text=text,
        words=tuple(dict.fromkeys(stems_of(text)))[:_PAIRED_WORDS],
        phrases=_phrases(text),
    )


def _phrases(text: str) -> frozenset[tuple[str, str]]:
    """Each two terms in a row."""
    return frozenset(pairwise(filter(None, map(term_of, parts_of(text)))))


def read_batch(calls: Sequence[ToolCall], say: str) -> BatchTerms:
    """Read the start of a batch, so that the cost doesn't grow with its size."""
    calls = calls[:_CALLS_READ]
    paths: list[str] = []
    args: list[str] = []
    new_text: list[str] = []
    old_text: list[str] = []
    for call in calls:
        named = {"": call.args} if isinstance(call.args, str) else call.args
        for key, value in islice(named.items(), _VALUES_READ):
            texts = islice(_texts(value, _DEPTH_READ), _VALUES_READ)
            if key in keys.PATH_KEYS or key in keys.URL_KEYS:
                paths += (text.rstrip("/").replace("\\", "/") for text in texts)
            elif key in keys.NEW_TEXT_KEYS:
                new_text += texts
            else:
                (old_text if key in keys.OLD_TEXT_KEYS else args).extend(texts)
    targets = [path.rpartition("/")[2] for path in paths]
    action = action_of(calls[0])
    if not targets and action in (Action.READ, Action.EDIT):
        targets = list(islice(filter(_FILE.fullmatch, tokens_of(" ".join(args))), 1))

    purpose = "" if isinstance(calls[0].args, str) else calls[0].args.get("description")
    is_long = len(say) > _OPENING_CHARS + TEXT_CHARS
    said = f"{say[:_OPENING_CHARS]}…\n…{say[-TEXT_CHARS:]}" if is_long else say
    say = say[-TEXT_CHARS:].strip()
    lower = say.lower()
    intent = _INTENT.search(lower)
    turn = intent.start() if intent else 0
    tool = calls[0].tool[:_NAME_CHARS]
    return BatchTerms(
        work=_work(action, tool),
        tool=tool,
        target=targets[0].lower() if targets else "",
        say=Passage.of(say[turn:]),
        tools=Passage.of(" ".join(call.tool[:_NAME_CHARS] for call in calls)),
        targets=Passage.of(" ".join(targets)),
        args=Passage.of(" ".join(args)),
        new_text=Passage.of(" ".join(new_text)),
        old_text=Passage.of(" ".join(old_text)),
        spoke=bool(say),
        cues=tuple(name for name, pattern in _CUES.items() if say and pattern.search(lower)),
        words=said,
        purpose=purpose[:_NAME_CHARS] if isinstance(purpose, str) else "",
        action=action,
        phrases=_phrases(say[turn:]),
        path=Passage.of(" ".join(paths[0].split("/")[-1 - _FOLDERS_READ : -1]) if paths else ""),
        operation=operation_of(calls[0]),
    )


def _texts(value: object, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value[:TEXT_CHARS]
    elif depth and isinstance(value, list | tuple | Mapping):
        for item in islice(value.values() if isinstance(value, Mapping) else value, _VALUES_READ):
            yield from _texts(item, depth - 1)


@lru_cache(maxsize=512)
def _work(action: Action, tool: str) -> Work:
    verbs = (PHASE_OF_VERB.get(part.lower()) for part in parts_of(tool))
    named = next(filter(None, verbs), None)
    if action is Action.VCS:
        return Work.SEND
    if named is Phase.DELIVER or (action not in PHASE_OF_ACTION and named is not Phase.CHECK):
        return _WORK_OF_PHASE[named]
    return _WORK_OF_PHASE[PHASE_OF_ACTION.get(action)]
