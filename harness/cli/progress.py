"""Progress on standard error: a bar on a terminal, and now and then a line in a log."""

from __future__ import annotations

import logging
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from harness._util.printable import printable
from harness.backends.connection import log
from harness.results import Case

_LOG_EVERY_S = 30
_DRAW_EVERY_S = 0.1
_RECENT_S = 150
"""The time left is reckoned from this much of the past, which spans a limit by the minute."""


@contextmanager
def progress(total: int, *, may_fork: bool = False) -> Iterator[Callable[[Case], None]]:
    """With `may_fork` the bar has no thread of its own, and moves only when a case ends."""
    status, level = Status(total), log.level
    log.addHandler(status)
    log.setLevel(logging.INFO)
    try:
        if sys.stderr.isatty():
            with _bar(status, has_thread=not may_fork) as on_case:
                yield on_case
        else:
            status.logs = True
            yield status.add
    finally:
        log.removeHandler(status)
        log.setLevel(level)


class Status(logging.Handler):
    """How far a run is. It hears of waits for a rate limit through the backends' log."""

    def __init__(self, total: int, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.total = total
        self.logs = False
        self._clock = clock
        self._done = 0
        self._backend = "starting"
        self._started: set[str] = set()
        self._recent: deque[float] = deque()
        self._waiting_until = 0.0
        self._logged_at = clock()
        self._has_waited = False

    def add(self, case: Case) -> None:
        now = self._clock()
        self._done += 1
        if case.backend not in self._started:
            self._started.add(case.backend)
            self._recent.clear()
        self._backend = case.backend
        self._recent.append(now)
        while self._recent[0] < now - _RECENT_S and len(self._recent) > 2:
            self._recent.popleft()
        self._log(is_news=False)

    def emit(self, record: logging.LogRecord) -> None:
        match record.args:
            case (str(backend), float(wait_s)):
                self._waiting_until = self._clock() + wait_s
                self._backend = self._backend if self._done else backend
                self._log(is_news=not self._has_waited or wait_s >= _LOG_EVERY_S / 2)
                self._has_waited = True

    def __str__(self) -> str:
        now = self._clock()
        parts = [f"{self._done}/{self.total} cases ({self._backend})"]
        wait_s = max(self._waiting_until - now, 0)
        if wait_s:
            parts.append(f"waiting {_duration(wait_s)} for a rate limit")
        if len(self._recent) > 1:
            each_s = (now + wait_s - self._recent[0]) / (len(self._recent) - 1)
            parts.append(f"about {_duration(each_s * (self.total - self._done))} left")
        return printable(", ".join(parts))

    def _log(self, *, is_news: bool) -> None:
        if self.logs and (is_news or self._clock() - self._logged_at >= _LOG_EVERY_S):
            self._logged_at = self._clock()
            click.echo(str(self), err=True)


@contextmanager
def _bar(status: Status, *, has_thread: bool) -> Iterator[Callable[[Case], None]]:
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.TextColumn("{task.fields[status]}", markup=False))
    console, drawn_at = Console(stderr=True), 0.0
    with bars.Progress(*columns, console=console, transient=True, auto_refresh=has_thread) as bar:
        task = bar.add_task("", total=status.total, status=status)

        def on_case(case: Case) -> None:
            nonlocal drawn_at
            status.add(case)
            bar.advance(task)
            if not has_thread and time.monotonic() - drawn_at > _DRAW_EVERY_S:
                bar.refresh()
                drawn_at = time.monotonic()

        yield on_case


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"
