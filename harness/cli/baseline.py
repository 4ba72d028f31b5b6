"""`harness baseline`"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.wording import count
from harness.cli import flags
from harness.config.project import load_project
from harness.errors import Exit, HarnessError
from harness.gate.baseline import Baseline, load_either
from harness.gate.findings import Category
from harness.gate.regression import causes, regression_gate
from harness.gate.unanswered import unanswered_jobs
from harness.gate.update import score_count, updated
from harness.results import Results
from harness.runner.options import relative


@click.command("baseline")
@click.argument("results", type=click.Path(path_type=Path))
@click.option("--out", type=flags.FILE, help="Default: the configured baseline.")
@flags.config
def command(results: Path, out: Path | None, config: Path | None) -> None:
    """Make a run the baseline that later runs are held to.

    RESULTS is a results.json or its folder. If the run was filtered, the baseline keeps what it
    had for the rest. An incomplete run is refused, with exit status 3.
    """
    project = load_project(config)
    if out is None:
        if project.config.baseline is None:
            raise HarnessError(
                'No baseline is configured.\nGive --out FILE, or set baseline = "FILE" in '
                "harness.toml."
            )
        out = project.path(project.config.baseline)
    run = Baseline.load(results)
    if not run.complete:
        lines = [
            f"{results}: the run is incomplete, so the baseline was left alone.",
            *run.problems,
        ]
        lines.append("Record what is missing or merge every shard, and run again.")
        click.echo(printable("\n".join(lines)), err=True)
        raise click.exceptions.Exit(Exit.INCOMPLETE)
    if not score_count(run):
        raise HarnessError(f"{results}: there is no score in it.\nGive a run that scored some.")
    old = _existing(out)
    baseline, kept = updated(old, run) if old else (run, 0)
    baseline.save(out)

    size = (
        f"{count(len(baseline.scenarios), 'scenario')}, {count(len(baseline.backends), 'backend')}"
    )
    lines = [f"Wrote {relative(out)}: {size}."]
    if kept:
        lines.append(f"Kept {count(kept, 'old score')} that this run's filters left out.")
    if absent := set(run.selection.left_out) - baseline.scenarios.keys():
        lines.append(f"Not gated, because the run left them out: {count(len(absent), 'scenario')}.")
    if old:
        lines += _accepted(old, run, project.config.tolerance)
    for name in baseline.backends:
        if any(unanswered_jobs(baseline, name, baseline, name)):
            lines.append(f"{name} gave no usable answer to anything, so the gate will still fail.")
    click.echo(printable("\n".join(lines)))


def _existing(path: Path) -> Baseline | None:
    if not path.is_file() or not path.stat().st_size:
        return None
    cure = "It was left alone. Delete it to start afresh, or give --out another file."
    try:
        found = load_either(path)
    except HarnessError as error:
        cause = str(error).partition("\n")[0]
        raise HarnessError(f"{cause}\n{cure}") from error
    if isinstance(found, Results):
        raise HarnessError(f"{path}: these are results, not a baseline.\n{cure}")
    return found


def _accepted(old: Baseline, run: Baseline, tolerance: float) -> Iterator[str]:
    failures = regression_gate(old, run, tolerance=tolerance).failures
    if failures := [each for each in failures if each.category is not Category.NOTHING_COMPARED]:
        yield f"Accepted: {'; '.join(causes(failures))}."
    if any(
        len(repeats) < len(old.scenarios[name].cases.get(backend, ()))
        for name, entry in run.scenarios.items()
        for backend, repeats in entry.cases.items()
        if name in old.scenarios
    ):
        yield "Dropped the repeats that this run didn't make."
