"""Handing over a run's results: the terminal, the report, the files for CI and the exit status."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.wording import count
from harness.cli.gating import exit_status
from harness.errors import Exit
from harness.gate.baseline import Baseline
from harness.gate.findings import Gate
from harness.report.ci import write_ci_outputs
from harness.report.comparison_text import render_gate
from harness.report.output import write_report
from harness.report.terminal import SCREEN_LINES, losses, run_summary
from harness.results import Results

_OTHER_LINES = 2
"""The command also says where the report is, and whether it was gated."""


def deliver(
    results: Results,
    gate: Gate | None,
    out: Path,
    ci_files: Mapping[str, Path | None],
    before: Results | Baseline | None = None,
    *,
    verbose: bool = False,
) -> Exit:
    """The files come first, since whoever reads the output may have closed it."""
    try:
        write_report(results, out, gate, before)
        write_ci_outputs(results, gate, **ci_files)
    finally:
        gated = f"\n{render_gate(gate, unchanged=verbose)}" if gate else ""
        lost = "" if results.complete else losses(results)
        room = SCREEN_LINES - _OTHER_LINES - len(f"{gated}\n{lost}".splitlines())
        click.echo(run_summary(results, None if verbose else room))
        if gated:
            click.echo(gated)
        if lost:
            click.echo(lost, err=True)
    if masked := [name for name, each in results.scenarios.items() if each.masked]:
        which = f'{count(len(masked), "scenario")}, such as "{masked[0]}"'
        rest = "They are still in the scenario files, and in any cassettes."
        click.echo(printable(f"The report masks secrets in {which}. {rest}"), err=True)
    click.echo(printable(f"Report: {out / 'index.html'}"), err=True)
    return exit_status(gate, complete=results.complete)
