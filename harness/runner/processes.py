"""Spreading a large replay over forked processes, which share the open session's memory."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.backends.config import EXTERNAL_PROVIDERS
from harness.backends.record import Record
from harness.errors import HarnessError
from harness.results import Case, Instructions
from harness.runner.session import Job, ScenarioFacts, Session
from harness.scoring.registry import BUILT_IN

CASES_PER_PROCESS = 400
"""With fewer, starting a process costs about as much as it saves."""
MOST_PROCESSES = 8
"""Loading and reporting stay in one process, so more would gain little."""
_CASES_PER_BATCH = 50

_session: Session
_batches: Sequence[Sequence[list[Job]]]
"""These two are set only in a worker."""


class Batch(NamedTuple):
    """All the cases of some scenarios."""

    cases: list[Case]
    facts: dict[str, ScenarioFacts]
    prompts: dict[str, Instructions]


def process_count(session: Session, wanted: int | None = None) -> int:
    """A user's planner or metric may keep state from case to case, so it stays in one process."""
    if sys.platform != "linux":  # elsewhere a fork is unsafe, or there is none
        return 1
    if (
        session.options.record != Record.NONE
        or any(each.provider in EXTERNAL_PROVIDERS for each in session.backends.values())
        or any(metric not in BUILT_IN for metric in session.metrics)
    ):
        return 1
    usual = min(len(os.sched_getaffinity(0)), len(session.jobs) // CASES_PER_PROCESS)
    return max(wanted or min(usual, MOST_PROCESSES), 1)


def replay_in_processes(session: Session, processes: int) -> Iterator[Batch]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    batches = _in_batches(session.jobs)
    for service in session.services.values():
        if service.recorder.cassette:
            service.open_sdk()  # once, for every worker
    gc.freeze()  # a collection in a worker would copy every page that it looked at
    workers = max(min(processes, len(batches)), 1)
    pool = ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (session, batches))
    try:
        yield from pool.map(_replay, range(len(batches)))
    except (BrokenProcessPool, OSError) as error:
        raise HarnessError(
            "A process of this replay ended or could not start, perhaps for lack of memory.\n"
            "Run again with --processes 1."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
        gc.unfreeze()


def _in_batches(jobs: Sequence[Job]) -> list[list[list[Job]]]:
    """A scenario's jobs stay together, since its backends share the work of scoring it."""
    by_scenario = defaultdict(list)
    for job in jobs:
        by_scenario[job.loaded.scenario.id].append(job)
    scenarios = list(by_scenario.values())
    size = max(_CASES_PER_BATCH * len(scenarios) // max(len(jobs), 1), 1)
    return [scenarios[start : start + size] for start in range(0, len(scenarios), size)]


def _start_worker(session: Session, batches: Sequence[Sequence[list[Job]]]) -> None:
    global _session, _batches
    _session, _batches = session, batches
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which reports
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _replay(number: int) -> Batch:
    _session.prompts.clear()
    batch = Batch([], {}, _session.prompts)
    for jobs in _batches[number]:
        scenario, cases = jobs[0].loaded.scenario, list(map(_session.run, jobs))
        batch.cases.extend(cases)
        batch.facts[scenario.id] = _session.facts(scenario, cases)
    return batch
