"""Leaving out the turns that a user has undone.

Hosts only ever add to a log, so an undone turn stays in it. A reader marks each turn with the one
that it follows, which makes the log a tree. The conversation is the path to the last turn.
"""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass

from harness.logs.events import Branch, LogEvent, Start

_HELD_EVENTS = 200


class Turns:
    """The turns that still stand, for a log that says outright when it goes back."""

    def __init__(self) -> None:
        self._standing: list[tuple[str, int]] = []
        self._count = 0

    def begin(self, name: str = "") -> Branch:
        branch = self._branch()
        self._standing.append((name, branch.id))
        return branch

    def undo(self, turns: int) -> Branch:
        del self._standing[max(len(self._standing) - turns, 0) :]
        return self._branch()

    def undo_from(self, name: str) -> Branch:
        """That turn and all after it, or every turn if none has the name."""
        names = [each for each, _ in self._standing]
        return self.undo(len(names) - (names.index(name) if name in names else 0))

    def _branch(self) -> Branch:
        self._count += 1
        return Branch(self._count, self._standing[-1][1] if self._standing else 0)


@dataclass(slots=True)
class _Turn:
    parent: int
    events: list[LogEvent]
    stored: list[int]  # the places in a file of its earlier events


def without_undone(events: Iterable[LogEvent], *, on_disk: bool) -> Iterator[LogEvent]:
    """Events wait until their conversation ends: in a temporary file if `on_disk`."""
    with ExitStack() as cleanup:
        shelf = _Shelf(cleanup) if on_disk else None
        turns: dict[int, _Turn] = {}
        last = 0
        for event in events:
            if (
                shelf
                and last
                and (isinstance(event, Branch) or len(turns[last].events) > _HELD_EVENTS)
            ):
                shelf.put(turns[last])
            if isinstance(event, Branch):
                turns[last := event.id] = _Turn(event.parent, [], [])
            elif last and not isinstance(event, Start):
                turns[last].events.append(event)
            else:
                yield from _path_to(last, turns, shelf)
                turns, last = {}, 0
                yield event
        yield from _path_to(last, turns, shelf)


def _path_to(last: int, turns: dict[int, _Turn], shelf: _Shelf | None) -> Iterator[LogEvent]:
    path = []
    while turn := turns.pop(last, None):
        path.append(turn)
        last = turn.parent
    for turn in reversed(path):
        yield from shelf.take(turn) if shelf else ()
        yield from turn.events


class _Shelf:
    def __init__(self, cleanup: ExitStack) -> None:
        # These are imported here because the Stop hook keeps its events in memory.
        import pickle
        import tempfile

        self._pickle = pickle
        self._file = cleanup.enter_context(tempfile.SpooledTemporaryFile(1 << 20))  # noqa: SIM115

    def put(self, turn: _Turn) -> None:
        turn.stored.append(self._file.seek(0, io.SEEK_END))
        self._pickle.dump(turn.events, self._file)
        turn.events = []

    def take(self, turn: _Turn) -> Iterator[LogEvent]:
        for place in turn.stored:
            self._file.seek(place)
            yield from self._pickle.load(self._file)
