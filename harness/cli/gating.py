"""What `run`, `report` and `compare` share: the flags for CI's files, and the exit status."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from harness._util.writing import FileKind, check_out
from harness.cli.flags import FILE
from harness.errors import Exit
from harness.gate.findings import Gate
from harness.report.ci import is_step_summary
from harness.report.file_kinds import CSV, JUNIT, MARKDOWN

F = TypeVar("F", bound=Callable[..., object])


def ci_outputs(command: F) -> F:
    """Adds `junit`, `markdown` and `csv`, for `write_ci_outputs`."""
    for flag, kind, about in (
        ("--csv", CSV, "Write every score as CSV."),
        ("--markdown", MARKDOWN, "Write a summary for a pull request."),
        ("--junit", JUNIT, "Write JUnit XML."),
    ):
        command = click.option(flag, type=FILE, callback=partial(_checked, kind), help=about)(
            command
        )
    return command


def _checked(
    kind: FileKind, context: click.Context, option: click.Parameter, path: Path | None
) -> Path | None:
    if path and not (kind is MARKDOWN and is_step_summary(path)):
        check_out(path, kind)
    return path


def exit_status(gate: Gate | None, *, complete: bool) -> Exit:
    if not complete:
        return Exit.INCOMPLETE
    return Exit.GATE_FAILED if gate and not gate.passed else Exit.OK
