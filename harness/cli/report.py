"""`harness report`"""

from __future__ import annotations

import shlex
from dataclasses import replace
from pathlib import Path

import click

from harness.cli import flags
from harness.cli.delivery import deliver
from harness.cli.gating import ci_outputs
from harness.config.project import load_project
from harness.errors import HarnessError
from harness.gate.baseline import Baseline, as_baseline, load_either
from harness.gate.regression import regression_gate
from harness.results import Results
from harness.runner.merge import merge


@click.command("report")
@click.argument(
    "parts", nargs=-1, required=True, metavar="RESULTS...", type=click.Path(path_type=Path)
)
@click.option("--out", required=True, type=flags.FOLDER, help="For the report.")
@click.option("--baseline", type=click.Path(path_type=Path), help="Gate against this file.")
@ci_outputs
@flags.verbose
@flags.config
def command(
    parts: tuple[Path, ...],
    out: Path,
    baseline: Path | None,
    config: Path | None,
    verbose: bool,
    **outputs: Path | None,
) -> None:
    """Merge shards or runs, and render them again.

    Each RESULTS is a results.json or its folder. Duplicates are refused. If a shard is absent,
    the report says so and the exit status is 3.
    """
    results = merge([_load(path) for path in parts])
    if results.complete and not results.summary:
        raise HarnessError(f"{parts[0]}: there is no score in it.\nGive a run that scored some.")
    gate = before = None
    if baseline:
        before = load_either(baseline)
        held_to = as_baseline(before)
        gate = regression_gate(held_to, results, tolerance=load_project(config).config.tolerance)
        if held_to is before:
            accept = shlex.join(["harness", "baseline", str(out), "--out", str(baseline)])
            gate = replace(gate, accept=accept)
    raise click.exceptions.Exit(deliver(results, gate, out, outputs, before, verbose=verbose))


def _load(path: Path) -> Results:
    found = load_either(path)
    if isinstance(found, Baseline):
        raise HarnessError(
            f"{path}: this is a baseline, which holds too little for a report.\n"
            "Give the results.json that `harness run` wrote, and this file as --baseline."
        )
    return found
