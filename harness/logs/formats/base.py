"""What a log format is, and the walk that hands each record to the format that knows it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from harness.logs.content import name_of
from harness.logs.events import Grade, LogEvent, Start
from harness.logs.records import LISTS, STREAMED, Record

# Where frameworks and APIs keep messages, beyond the lists that long files are cut up by.
_WRAPPERS = (
    *LISTS,
    *("input", "contents", "output", "choices", "generations", "candidates"),
    *("values", "channel_values", "checkpoint", "inputs", "outputs", "result", "body"),
    *("request", "response", "message"),
)
_ANY_WRAPPER = frozenset(_WRAPPERS)
_CONVERSATIONS = ("steps", "messages", "traj", "items")
_MAX_DEPTH = 16


class Format:
    """A log format. One instance reads one file, so it may keep what earlier records told it."""

    name = ""
    generic = False
    """Its records occur in other formats too, so it names a log only if no other does."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.remarks: set[str] = set()  # for the user: what was left out, and why
        self.session = ""  # the host's id for the conversation, if the file holds just one

    def recognises(self, record: Record) -> bool:
        """Whether the record is one of this format's, to be given to `events`."""
        return False

    def events(self, record: Record) -> Iterable[LogEvent]:
        return ()

    def envelope(self, record: Record) -> Iterable[LogEvent]:
        """Sees each object that nobody recognises, such as the one around a list of messages.

        If that list was too long to hold, it is empty here and its records have gone before.
        """
        return ()

    def finish(self) -> Iterable[LogEvent]:
        """The events that had to wait for the end of the file."""
        return ()

    def graded(
        self, reward: object, source: str, goal: str = "", task: str = ""
    ) -> Iterator[Grade]:
        """A reward of 1 is met and one of 0 is not. Named rewards, as in a dict, must agree."""
        if isinstance(reward, dict):
            rewards = [reward["reward"]] if "reward" in reward else list(reward.values())
        else:
            rewards = [] if reward is None else [reward]
        numbers = [round(r, 5) if isinstance(r, int | float) else None for r in rewards]
        if set(numbers) in ({0}, {1}):
            yield Grade(numbers[0] == 1, source, goal, task)
        elif rewards:
            self.remarks.add(f"a run got no `met` label, as {source} is neither a pass nor a fail")


class RecordWalker:
    """Finds the records in JSON values, however they are wrapped. A list is a conversation.

    `more` is asked for further formats once a record needs them.
    """

    def __init__(
        self,
        path: Path,
        formats: Sequence[type[Format]],
        more: Callable[[], Sequence[type[Format]]] | None = None,
    ) -> None:
        self._path, self._more = path, more
        self._formats = [each(path) for each in formats]
        self._named: Format | None = None
        self.unknown_roles = 0  # messages with an unknown role

    @property
    def name(self) -> str:
        """The format that has been found so far."""
        return self._named.name if self._named else ""

    @property
    def session(self) -> str:
        return self._named.session if self._named else ""

    @property
    def remarks(self) -> list[str]:
        return sorted({remark for each in self._formats for remark in each.remarks})

    def events(self, value: object, depth: int = 0) -> Iterable[LogEvent]:
        if isinstance(value, list):
            return chain([Start()], self._items(value, depth)) if depth < _MAX_DEPTH else ()
        if not isinstance(value, dict):
            return ()
        for each in self._formats:
            if each.recognises(value):
                self._name(each)
                return each.events(value)
        if not self._more:
            return self._unrecognised(value, depth)
        if self._named and "type" in value:
            return ()  # hosts add kinds of record often
        self._formats += [each(self._path) for each in self._more()]
        self._more = None
        return self.events(value, depth)

    def adopt(self, known: Format) -> None:
        """For a file whose format is plain without a look at its records."""
        self._formats.append(known)
        self._name(known)

    def finish(self) -> Iterator[LogEvent]:
        for each in self._formats:
            yield from each.finish()

    def _name(self, found: Format) -> None:
        if self._named is None or (self._named.generic and not found.generic):
            self._named = found

    def _items(self, items: list[object], depth: int) -> Iterator[LogEvent]:
        for item in items:
            match item:
                case [str(role), str(content)]:  # LangChain's shorthand
                    item = {"role": role, "content": content}
            yield from self.events(item, depth + 1)

    def _unrecognised(self, record: Record, depth: int) -> Iterator[LogEvent]:
        role = name_of(record.get("role") or record.get("source")).strip().lower()
        if role and "type" not in record and not record.keys() & LISTS:
            self.unknown_roles += role not in ("system", "developer")
            return
        inner = self._inner(record) if depth < _MAX_DEPTH else None
        if isinstance(inner, list):
            yield Start()
        for each in self._formats:
            for event in each.envelope(record):
                self._name(each)
                yield event
        if isinstance(inner, list):
            yield from self._items(inner, depth)
        elif inner:
            yield from self.events(inner, depth + 1)

    def _inner(self, record: Record) -> list[object] | Record | None:
        # An object with a type is a kind of record that we don't read, not a wrapper.
        typed = record.get("type") not in (None, "message") and not record.keys() & _CONVERSATIONS
        if typed or _ANY_WRAPPER.isdisjoint(record):
            return None
        inner = [record.get(key) for key in _WRAPPERS]
        if any(each is STREAMED for each in inner):
            return None
        lists = (each for each in inner if each and isinstance(each, list))
        of_records = next((each for each in lists if isinstance(each[0], dict | list)), None)
        if of_records or any(record.get(key) == [] for key in _CONVERSATIONS):
            return of_records or []
        return next((each for each in inner if each and isinstance(each, dict)), None)
