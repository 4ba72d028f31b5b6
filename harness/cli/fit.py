"""`harness fit`"""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

import click

from harness._util.printable import printable
from harness._util.wording import count, table
from harness._util.writing import check_folder, write_atomically
from harness.cli import flags
from harness.errors import HarnessError

if TYPE_CHECKING:
    from harness.scenarios.schema import Scenario
    from harness.training.fit.traces import LabelledTrace
    from harness.training.fit.validation import Fitted

ENOUGH_PLANS = 10
MOST_CELLS = 150_000
"""Batches times tasks, over all traces. Each takes some 10 kB of memory while fitting."""


@click.command("fit")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--out", type=flags.FILE, required=True, help="The file of weights to write.")
@click.option("--force", is_flag=True, help="Overwrite the file even if it doesn't hold weights.")
def command(paths: tuple[Path, ...], out: Path, force: bool) -> None:
    """Fit the offline tracker to your own labelled traces.

    PATH is a scenario file or a folder of them. Prints held-out scores before and after.
    """
    if not find_spec("scipy"):
        raise HarnessError(
            "harness fit needs SciPy, which is not installed.\n"
            "In plan-harness's folder, install the extra: pip install '.[fit]'"
        )
    _check_out(out, force)
    traces = _traces(paths)
    check_folder(out.parent)

    from harness.training.fit.validation import fit_and_score

    fitted = fit_and_score(traces, lambda step: click.echo(step, err=True))
    write_atomically(out, fitted.weights.to_json())
    click.echo(_summary(fitted, len({trace.group for trace in traces})))
    click.echo(
        printable(
            f'Wrote {out}. To use it, set weights = "{out.as_posix()}" on a backend, '
            "or pass it to Turn(weights=...)."
        )
    )


def _check_out(out: Path, force: bool) -> None:
    from harness.planning.tracking.offline.weights import read_weights

    if out.is_file() and out.stat().st_size and not force:
        try:
            read_weights(out)
        except HarnessError:
            raise HarnessError(
                f"{out}: already exists, and holds something other than tracker weights.\n"
                "Give --out another file, or add --force to overwrite it."
            ) from None


def _traces(paths: Sequence[Path]) -> list[LabelledTrace]:
    from harness.scenarios.loading.loader import load_suite
    from harness.training.fit.traces import LabelledTrace

    scenarios = [loaded.scenario for loaded in load_suite(paths)]
    every = list(map(LabelledTrace.of, scenarios, _groups(scenarios)))
    traces = [trace for trace in every if any(trace.labels)]
    place = ", ".join(map(str, paths))
    if not traces:
        raise HarnessError(
            f"{place}: no scenario has a plan of two tasks or more and a call labelled with its "
            "task.\nAdd task: N to calls, or see harness label."
        )
    if len({trace.group for trace in traces}) < 2:
        raise HarnessError(
            f"{place}: too little data: only one plan or group has labelled calls, so none can be "
            f"held out.\nLabel traces of {ENOUGH_PLANS} different plans or more."
        )
    if (cells := sum(len(trace.steps) * len(trace.plan) for trace in traces)) > MOST_CELLS:
        raise HarnessError(
            f"{place}: the traces' batches times their tasks come to {cells:,}, over the limit of "
            f"{MOST_CELLS:,}.\nGive fewer traces."
        )
    labelled = sum(bool(label) for trace in traces for label in trace.labels)
    click.echo(f"Read {count(len(traces), 'trace')} with {count(labelled, 'labelled call')}.")
    if unused := len(every) - len(traces):
        click.echo(f"Left out {count(unused, 'scenario')} with no label that tells tasks apart.")
    return traces


def _groups(scenarios: Sequence[Scenario]) -> list[str]:
    """Traces that share a `group` or a plan stay together, so that none is scored by its twin."""
    from harness.scenarios.identity import group_of

    plans = [" ".join(each.plan).casefold() for each in scenarios]
    joined = {plan: plan for plan in plans}
    first_plan: dict[str, str] = {}
    for scenario, plan in zip(scenarios, plans, strict=True):
        if not plan:
            continue
        kept, gone = sorted((joined[plan], joined[first_plan.setdefault(group_of(scenario), plan)]))
        if kept != gone:
            joined = {key: kept if name == gone else name for key, name in joined.items()}
    return [joined[plan] for plan in plans]


def _summary(fitted: Fitted, plans: int) -> str:
    from harness.scoring.statistics import paired

    rows = [["held out", "traces", "before", "after", "change", "95% interval"]]
    changes = {}
    for metric, before in fitted.before.items():
        if before:
            after = fitted.after[metric]
            change = changes[metric] = paired(before, after, fitted.groups[metric])
            means = [f"{fmean(scores):.3f}" for scores in (before, after)]
            interval = f"{change.low:+.3f} to {change.high:+.3f}"
            rows.append([metric, str(len(before)), *means, f"{change.mean:+.3f}", interval])
    if plans < ENOUGH_PLANS:
        verdict = (
            f"Too little data: with {plans} different plans, a gain can't be told from chance. "
            f"Label {ENOUGH_PLANS} or more before you rely on these weights."
        )
    elif changes["timing"].low > 0:
        verdict = "The fitted weights follow these traces better than the shipped ones."
    elif changes["timing"].high < 0:
        verdict = "The fitted weights are worse. Keep the shipped ones, and check the labels."
    else:
        verdict = (
            "A gain is not shown: the change in timing may be chance. "
            "Keep the shipped weights, or label more traces."
        )
    return f"\n{table(rows, figures=range(1, 5))}\n\n{verdict}"
