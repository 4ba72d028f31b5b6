"""What to run, and which project that makes it."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from harness._util.wording import either
from harness.backends.config import PolicyName
from harness.backends.record import Record
from harness.config.project import Project, load_project, shipped_project
from harness.errors import HarnessError
from harness.scenarios.places import is_shipped
from harness.scenarios.schema import Scenario
from harness.scoring.metric import Metric

POLICIES = get_args(PolicyName)


@dataclass(frozen=True, kw_only=True)
class Options:
    paths: Sequence[Path] = ()
    scenarios: Sequence[Scenario] = ()
    """Given from Python, beside or in place of paths."""
    backends: Sequence[str] = ()
    objects: Mapping[str, object] = field(default_factory=dict)
    """The `Model` or planner that each of these names in `backends` stands for."""
    config: Path | None = None
    cassettes: Path | None = None
    record: str = "none"
    policy: str | None = None
    metrics: Sequence[str] = ()
    own_metrics: Sequence[Metric] = ()
    tags: Sequence[str] = ()
    keyword: str | None = None
    ids: Sequence[str] = ()
    repeat: int = 1
    shard: tuple[int, int] | None = None
    only_held_out: bool = False
    """Pass over the scenarios that a backend was trained on, where a run would refuse them."""
    judge: str | None = None
    check_judge: bool = False
    concurrency: int | None = None
    max_calls: int | None = None
    max_cost: float | None = None

    def __post_init__(self) -> None:
        if self.record not in list(Record):
            raise HarnessError(f'record is "{self.record}".\nUse none, missing or all.')
        if self.policy not in (None, *POLICIES):
            raise HarnessError(f'policy is "{self.policy}".\nUse {either(POLICIES)}.')
        for name, least in (("repeat", 1), ("concurrency", 1), ("max_calls", 0)):
            if (value := getattr(self, name)) is not None and value < least:
                raise HarnessError(f"{name} is {value}.\nUse {least} or more.")
        if self.max_cost is not None and not 0 <= self.max_cost < math.inf:
            raise HarnessError(f"max_cost is {self.max_cost}.\nUse a number of dollars, 0 or more.")
        if self.shard and not 1 <= self.shard[0] <= self.shard[1]:
            raise HarnessError(f"There is no shard {self.shard[0]}/{self.shard[1]}.\n{_SHARD_CURE}")

    def rerun_arguments(self) -> list[str]:
        """All that one case's result depends on, apart from its backend and its scenario."""
        flags = {
            "--config": self.config and relative(self.config),
            "--cassettes": self.cassettes and relative(self.cassettes),
            "--policy": self.policy,
            "--repeat": str(self.repeat) if self.repeat > 1 else None,
        }
        arguments = [re.sub("^-", "./-", relative(path)) for path in self.paths]
        arguments += [word for flag, value in flags.items() if value for word in (flag, value)]
        return arguments + [word for key in self.metrics for word in ("--metric", key)]


_SHARD_CURE = "Write I/N with I from 1 to N, such as 2/4."


def parse_shard(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,6})/(\d{1,6})", text.strip())):
        raise HarnessError(f'The shard is "{text}".\n{_SHARD_CURE}')
    return int(match[1]), int(match[2])


def relative(path: Path, to: Path | None = None) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), (to or Path.cwd()).resolve())).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()


def open_project(options: Options) -> Project:
    """With no configuration and no scenarios of the user's, it is the one in the package."""
    project = load_project(options.config)
    if project.file or options.scenarios:
        return project
    if options.paths:
        return shipped_project() if all(map(is_shipped, options.paths)) else project
    has_own = any(project.path(each).exists() for each in project.config.scenarios)
    return project if has_own else shipped_project()


def cassette_folder(project: Project, options: Options, backend: str) -> Path:
    """Shipped recordings are replayed in place. What a user records stays in their folder."""
    if options.cassettes:
        return options.cassettes
    if project.shipped and (
        options.record != Record.NONE or backend not in project.config.backends
    ):
        return Path(project.config.cassettes)
    return project.path(project.config.cassettes)
