"""`harness compare`"""

from __future__ import annotations

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from harness._util.printable import printable
from harness.cli import flags
from harness.cli.gating import ci_outputs, exit_status
from harness.gate.baseline import Baseline, load_either
from harness.report.ci import write_ci_outputs
from harness.report.comparison import compare, page_path
from harness.report.comparison_text import render_gate
from harness.results import Results


@click.command("compare")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path), required=False)
@click.option("--old-backend", metavar="NAME", help="The backend to take from OLD.")
@click.option("--new-backend", metavar="NAME", help="The backend to take from NEW.")
@click.option("--metric", "metrics", multiple=True, metavar="KEY", help="Only these. Repeatable.")
@click.option("--tolerance", type=float, help="The drop allowed on new replies. Default: 0.01.")
@click.option("--promote", metavar="METRIC", help="Pass only if this metric improves.")
@click.option("--margin", type=float, help="The gain that --promote needs. Default: the tolerance.")
@click.option("--within", type=float, metavar="MARGIN", help="Pass if no greater loss is likely.")
@click.option("--all", "everything", is_flag=True, help="List every scenario that changed.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="Write a page of before and after: a folder for index.html, or a file that ends in .html.",
)
@ci_outputs
@flags.config
def command(old: Path, new: Path | None, everything: bool, **options: Any) -> None:
    """Compare two runs or two backends in pairs, and gate on the result.

    OLD and NEW are each a results.json, its folder or a baseline. To compare two backends of one
    run, leave NEW out and name both. The exit status is 1 if the gate fails, and 3 if NEW is
    incomplete.
    """
    outputs = {name: options.pop(name) for name in ("junit", "markdown", "csv")}
    earlier = load_either(old)
    later = load_either(new) if new else earlier
    gate = compare(earlier, later if new else None, **options)
    if new and isinstance(earlier, Baseline):
        accept = shlex.join(["harness", "baseline", str(new), "--out", str(old)])
        gate = replace(gate, accept=accept)
    if options["out"]:
        click.echo(printable(f"Report: {page_path(options['out'])}"), err=True)
    write_ci_outputs(later if isinstance(later, Results) else None, gate, **outputs)
    click.echo(render_gate(gate, everything=everything))
    if not later.complete:
        click.echo("The new run is incomplete.", err=True)
    raise click.exceptions.Exit(exit_status(gate, complete=later.complete))
