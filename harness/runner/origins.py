"""Marking recordings with the suite that asked for them, so that pruning can tell."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from harness.backends.record import Record
from harness.config.project import Project, load_project
from harness.errors import HarnessError
from harness.runner.options import Options, relative
from harness.scenarios.loading.loader import Loaded


def origin(project: Project, cassettes: Path, file: Path | None = None) -> str:
    """The same in every clone. All the files of the configured suite share the one for None."""
    configured = [project.path(path).resolve() for path in project.config.scenarios]
    places = [project.file or project.root]
    if file and not any(file.resolve().is_relative_to(each) for each in configured):
        places.append(file)
    text = ascii([relative(place, cassettes) for place in places])
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def origins(
    project: Project, options: Options, cassettes: Path, suite: Sequence[Loaded]
) -> dict[str, str]:
    """By scenario. There are none for a run that may ask what a plain `harness run` would not."""
    if options.record == Record.NONE or options.policy or options.own_metrics or options.objects:
        return {}
    # An agent files its calls under its model, and pruning knows only of configured ones.
    unconfigured = set(options.backends).difference(project.config.backends)
    if any(project.backend(spec).helpers for spec in unconfigured):
        return {}
    try:
        if project.config != load_project(project.file, start=project.root).config:
            return {}
    except HarnessError:
        return {}
    of_file = cache(lambda file: origin(project, cassettes, file))
    return {each.scenario.id: of_file(each.path) for each in suite}
