"""Counting the model calls that the library makes for itself, apart from the agent's."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

_counters: ContextVar[tuple[ModelUsage, ...]] = ContextVar("counters", default=())
_lock = threading.Lock()


@dataclass
class ModelUsage:
    """What the calls for routing, planning, tracking and judging used."""

    calls: int = 0
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    """Each is None once a call has not reported its count, as a call that failed doesn't."""

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Count every call in this block, including those of an evaluator's own model."""
        others = (each for each in _counters.get() if each is not self)
        token = _counters.set((*others, self))
        try:
            yield
        finally:
            _counters.reset(token)


def count_call(input_tokens: int | None, output_tokens: int | None) -> None:
    with _lock:
        for usage in _counters.get():
            usage.calls += 1
            usage.input_tokens = _sum(usage.input_tokens, input_tokens)
            usage.output_tokens = _sum(usage.output_tokens, output_tokens)


def _sum(total: int | None, more: int | None) -> int | None:
    return None if total is None or more is None else total + more
