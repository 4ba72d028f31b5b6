"""`harness history`"""

from __future__ import annotations

from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.writing import check_out, write_atomically
from harness.cli import flags
from harness.config.project import load_project
from harness.errors import HarnessError
from harness.report.file_kinds import HISTORY
from harness.report.history.page import render_history
from harness.report.history.sources import from_files, from_git
from harness.report.history.tables import as_text, history

_VERSIONS = 30


@click.command("history")
@click.argument("paths", nargs=-1, metavar="[RUN]...", type=click.Path(path_type=Path))
@click.option("--out", type=flags.FILE, help="Write a page with a chart of each metric.")
@click.option("-b", "--backend", "backends", multiple=True, help="Only these. Repeatable.")
@click.option("--metric", "metrics", multiple=True, metavar="KEY", help="Only these. Repeatable.")
@click.option(
    "--last",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help=f"Only the latest N. Default: every RUN, or {_VERSIONS} versions of the baseline.",
)
@flags.config
def command(
    paths: tuple[Path, ...],
    out: Path | None,
    backends: tuple[str, ...],
    metrics: tuple[str, ...],
    last: int | None,
    config: Path | None,
) -> None:
    """Show scores over time.

    Each RUN is a results.json, its folder or a baseline. With none, this reads every version of
    the configured baseline from git.
    """
    if out:
        check_out(out, HISTORY)
    if paths:
        runs = from_files(paths)
    else:
        runs = from_git(_baseline(config), last or _VERSIONS, lambda say: click.echo(say, err=True))
    found = history(runs[-last:] if last else runs, backends, metrics)
    if out:
        write_atomically(out, render_history(found))
    click.echo(as_text(found))
    click.echo(printable(f"Report: {out}" if out else "For charts, add --out FILE."), err=True)


def _baseline(config: Path | None) -> Path:
    project = load_project(config)
    if project.config.baseline is None:
        raise HarnessError(
            "No baseline is configured, so there is no history in git to read.\n"
            'Name the runs, or set baseline = "FILE" in harness.toml.'
        )
    return project.path(project.config.baseline)
