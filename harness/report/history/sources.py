"""The runs of a history, oldest first."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from harness._util.git import git_output
from harness.errors import HarnessError
from harness.gate.baseline import load_either, parse_either
from harness.report.setup_changes import RunSetup
from harness.results import Checkout, Results

_LOG = ("log", "--follow", "--first-parent", "-m", "--no-show-signature", "--no-relative")
_FORMAT = "--format=%x01%H%x02%cI%x02%s%x02"
_WITHOUT_GIT = "Commit it, or name the runs: harness history RUN..."


class PastRun(NamedTuple):
    name: str
    """Its path, or the subject of the commit that stored it."""
    time: str
    """In ISO form. Empty if it isn't known."""
    checkout: Checkout | None
    setup: RunSetup


def from_files(paths: Sequence[Path]) -> list[PastRun]:
    """In the order in which they started. A baseline has no time, so with one the order is kept."""
    runs = []
    for path in dict.fromkeys(paths):
        found = load_either(path)
        run = found.run if isinstance(found, Results) else None
        time, checkout = (run.started, run.checkout) if run else ("", None)
        runs.append(PastRun(str(path), time, checkout, RunSetup.of(found)))
    return sorted(runs, key=lambda run: run.time) if all(run.time for run in runs) else runs


def from_git(baseline: Path, last: int, warn: Callable[[str], object]) -> list[PastRun]:
    """Each version of the baseline on this branch, and then the working copy if it is another."""
    folder = baseline.parent
    log = git_output(folder, *_LOG, f"-n{last}", _FORMAT, "--name-only", "-z", "--", baseline.name)
    if not log:
        raise HarnessError(f"{baseline}: git has no history of this file.\n{_WITHOUT_GIT}")
    runs = []
    for entry in reversed(log.split(b"\x01")[1:]):
        commit, time, *subject, path = entry.split(b"\x02")
        checkout = Checkout(commit=commit.decode())
        version = os.fsdecode(commit + b":" + path.strip(b"\0\n"))
        try:
            data = json.loads(git_output(folder, "cat-file", "blob", version) or b"")
            setup = RunSetup.of(parse_either(data, baseline))
        except (HarnessError, ValueError, RecursionError):
            warn(f"Left out {checkout.commit[:9]}, where the baseline is absent or can't be read.")
            continue
        name = b" ".join(subject).decode(errors="replace")
        runs.append(PastRun(name, time.decode(), checkout, setup))
    if git_output(folder, "rev-parse", "--is-shallow-repository") == b"true\n":
        warn("This clone is shallow, so older versions are absent. Run `git fetch --unshallow`.")
    if baseline.exists() and git_output(folder, "status", "--porcelain", "--", baseline.name):
        runs.append(PastRun("not yet committed", "", None, RunSetup.of(load_either(baseline))))
    if not runs:
        raise HarnessError(f"{baseline}: no version of it in git can be read.\n{_WITHOUT_GIT}")
    return runs
