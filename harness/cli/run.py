"""`harness run`"""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Any

import click

from harness._util.printable import printable
from harness.cli import flags
from harness.cli.delivery import deliver
from harness.cli.gating import ci_outputs
from harness.cli.progress import progress
from harness.errors import Exit, HarnessError
from harness.gate.baseline import load_either
from harness.gate.standards import Standard, choose_standard, has_gate
from harness.report.output import check_report_folder
from harness.runner.execute import execute
from harness.runner.inventory import estimate_recording
from harness.runner.options import Options, open_project, parse_shard, relative
from harness.runner.processes import process_count
from harness.runner.session import Session

_NOT_GATED = "This run was not gated. To hold it to the configured gate, add --gate or run pytest."


@click.command()
@flags.paths
@flags.backends
@flags.record
@flags.cassettes
@click.option("--out", type=flags.FOLDER, help="For the report. Default: reports/latest.")
@flags.policy
@click.option("--metric", "metrics", multiple=True, metavar="KEY", help="Only these. Repeatable.")
@click.option("--tag", "tags", multiple=True, help="Only scenarios with any of these. Repeatable.")
@click.option("-k", "keyword", metavar="TEXT", help="Only scenarios with this in their id.")
@click.option("--id", "ids", multiple=True, metavar="ID", help="Only exactly these. Repeatable.")
@flags.repeat
@click.option("--shard", metavar="I/N", help="Only this part of the scenarios.")
@flags.judge
@click.option("--check-judge", is_flag=True, help="Test the judge on worlds and on bad plans.")
@flags.limits
@click.option(
    "--processes",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Replay in N processes. Default: one for each core, if the run is large.",
)
@click.option("--baseline", type=click.Path(path_type=Path), help="Gate against this file.")
@click.option("--gate", "gated", is_flag=True, help="Apply the configured gate, as pytest does.")
@ci_outputs
@flags.verbose
@flags.config
def command(
    out: Path | None,
    shard: str | None,
    baseline: Path | None,
    processes: int | None,
    gated: bool,
    verbose: bool,
    **chosen: Any,
) -> None:
    """Replay scenarios against backends, score them and write a report.

    With no configuration and no PATH, this replays the suite that comes with the package.
    """
    outputs = {name: chosen.pop(name) for name in ("junit", "markdown", "csv")}
    options = Options(shard=parse_shard(shard) if shard else None, **chosen)
    project = open_project(options)
    out = out or (Path(project.config.out) if project.shipped else project.path(project.config.out))
    with Session(options, project) as session:
        standard = _standard(session, baseline, out, gated=gated)
        check_report_folder(out)
        for estimate in estimate_recording(session):
            click.echo(printable(str(estimate)), err=True)
        processes = process_count(session, processes)
        with progress(len(session.jobs), may_fork=processes > 1) as on_case:
            results = execute(session, on_case, processes)
    gate = None
    if standard and not results.run.interrupted:
        gate = standard.whole(results, filtered=results.run.selection.narrowed)
    status = deliver(
        results, gate, out, outputs, standard.before if standard else None, verbose=verbose
    )
    if not standard and has_gate(project) and not project.shipped:
        click.echo(_NOT_GATED, err=True)
    raise click.exceptions.Exit(Exit.INTERRUPTED if results.run.interrupted else status)


def _standard(
    session: Session, baseline: Path | None, out: Path, *, gated: bool
) -> Standard | None:
    if gated:
        if session.project.shipped and not baseline:
            raise HarnessError("There is no configuration here, so no gate.\nRun `harness init`.")
        return choose_standard(session, str(baseline) if baseline else None, out)
    if baseline is None:
        return None
    accept = shlex.join(["harness", "baseline", relative(out), "--out", relative(baseline)])
    tolerance = session.project.config.tolerance
    return Standard(before=load_either(baseline), tolerance=tolerance, accept=accept)
