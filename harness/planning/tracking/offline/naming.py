"""Which task the agent names by number, as in "Task 2 is done. Now phase 3"."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from harness.planning.lexicon import tracking as words
from harness.planning.tracking.offline.terms import TEXT_CHARS, terms_of

_LABEL = re.compile(r"(?<![\w/.-])(?:([a-z]+) #?|#)(\d{1,4}(?:\.\d{1,2})?)[a-f]?(?![\w/-]|\.\w)")
_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n+")
_LEADS_IN = re.compile(words.LEADS_IN)
_ENDED_BEFORE = re.compile(words.ENDED_BEFORE)
_ENDED_AFTER = re.compile(words.ENDED_AFTER)
_CHECKS_IT = re.compile(words.CHECKS_IT)
_PUT_OFF = re.compile(words.PUT_OFF)
_INTENT = re.compile(words.INTENT)
_TELLING_TERMS = 2


class NamedTasks(NamedTuple):
    """The indices of the tasks that the agent's words name, by what they say of them."""

    begun: int | None = None
    ended: int | None = None
    mentioned: int | None = None
    called: int | None = None
    """Named by the call's own description."""


class TaskNames:
    """A plan's own labels, such as "Phase 0", outrank the places of its tasks."""

    def __init__(self, tasks: Sequence[str]) -> None:
        labels = [_labels(task[:TEXT_CHARS].lower()) for task in tasks]
        counts = Counter(label for own in labels for label in own)
        self._size = len(tasks)
        self._terms = [terms_of(task) for task in tasks]
        self._index = {
            label: index for index, own in enumerate(labels) for label in own if counts[label] == 1
        }
        self._counters = set(words.COUNTED.split())
        """The words that, as far as can be told, count the plan's tasks by their places."""
        for index, task in enumerate(tasks):
            if heading := _LABEL.match(task[:TEXT_CHARS].lower().lstrip("*[ ")):
                if heading[2] != str(index + 1):
                    self._counters.discard(heading[1])
                if counts[label := (heading[1] or "", heading[2])] > 1:
                    self._index.setdefault(label, index)

    def read(self, say: str, purpose: str = "") -> NamedTasks:
        called = (self._find(match) for match in _LABEL.finditer(purpose.lower()))
        named = NamedTasks(called=next((index for index in called if index is not None), None))
        for written in _SENTENCE.split(say):
            self._doubt(written)
            sentence = written.lower()
            found = [(m, i) for m in _LABEL.finditer(sentence) if (i := self._find(m)) is not None]
            stops = [match.start() for match, _ in found[1:]] + [len(sentence)]
            for (match, index), stop in zip(found, stops, strict=False):
                is_noun = match[1] in self._counters or match.groups() in self._index
                start = match.start() if is_noun else match.start(2)  # as in "done with #17"
                before, after = sentence[:start], sentence[match.end() : stop]
                announced = _INTENT.search(before)
                about = _INTENT.split(after, 1)[0]
                if _ENDED_BEFORE.search(before) or (not announced and _ENDED_AFTER.search(about)):
                    named = named._replace(
                        ended=index, begun=None if named.begun == index else named.begun
                    )
                elif _LEADS_IN.search(before) and not _PUT_OFF.search(f"{before} {about}"):
                    named = named._replace(begun=index)
                else:
                    named = named._replace(mentioned=index)
        if named.ended is not None and named.begun is None and _CHECKS_IT.search(say.lower()):
            return named._replace(ended=None, mentioned=named.ended)
        return named

    def _doubt(self, written: str) -> None:
        """Note a word that counts something else, as "fix" does in "Fix 8:" with four tasks."""
        sentence = written.lower()
        for match in _LABEL.finditer(sentence):
            if match[1] not in self._counters or not _LEADS_IN.search(sentence[: match.start()]):
                continue
            if float(match[2]) >= self._size + 1 or self._titles_another(match, written):
                self._counters.discard(match[1])

    def _titles_another(self, match: re.Match[str], written: str) -> bool:
        """Whether a sentence that opens with a number goes on in the words of a different task."""
        index = self._find(match)
        if index is None or match[1] == "task":  # the plan's own word is always believed
            return False
        before, after = match.string[: match.start()], match.string[match.end() :]
        if any(map(str.isalnum, before)) or _LABEL.search(after):
            return False
        title = terms_of(written[match.end() :])
        shared = [len(title & terms) for terms in self._terms]
        return max(shared) >= shared[index] + _TELLING_TERMS

    def _find(self, match: re.Match[str]) -> int | None:
        word, number = match[1] or "", match[2]
        if (word, number) in self._index:
            return self._index[word, number]
        if "#" in match[0] and ("", number) in self._index:
            return self._index["", number]
        if word in self._counters and number.isdecimal():
            return int(number) - 1 if 1 <= int(number) <= self._size else None
        return None


def _labels(task: str) -> set[tuple[str, str]]:
    """A task that has "issue #17" also answers to "#17" alone."""
    found = list(_LABEL.finditer(task))
    return {(m[1] or "", m[2]) for m in found} | {("", m[2]) for m in found if "#" in m[0]}
