"""Giving the plan to an agent's model without changing what that model has already read.

A note, which is the plan or a change of task, goes at the end of a request. It stays out of the
conversation that the framework stores, and is put back in the same place in every later request.
So each request extends the one before it, which is what a prompt cache needs. A place is known by
a digest of all that comes before it.
"""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Iterable, Sequence

from harness.integrations.items import Item, Words

Notes = dict[str, str]
"""Each note's text, by its place."""

_KEPT_CONVERSATIONS = 1_000
_lock = threading.Lock()


def place_after(place: str, items: Iterable[Item]) -> str:
    for item in items:
        if not isinstance(item, Words) or item.text or item.role == "user":
            mark = item if isinstance(item, Words) else (type(item).__name__, item.id)
            place = hashlib.sha256(ascii((place, *mark)).encode()).hexdigest()[:16]
    return place


class EarlierNotes:
    """The notes of recent runs, so that the next run of a conversation keeps them in place."""

    def __init__(self) -> None:
        self._by_end: dict[str, Notes] = {}

    def keep(self, end: str, notes: Notes) -> None:
        with _lock:
            self._by_end[end] = notes
            if len(self._by_end) > _KEPT_CONVERSATIONS:
                del self._by_end[next(iter(self._by_end))]

    def find(self, places: Sequence[str]) -> Notes:
        """Those of the latest run that ended at one of these places."""
        found = filter(None, map(self._by_end.get, reversed(places)))
        return dict(next(found, {}))
