"""`harness generate`"""

from __future__ import annotations

from pathlib import Path

import click

from harness._util import wording
from harness._util.printable import printable
from harness._util.writing import check_out
from harness.scenarios.writer import write_scenarios
from harness.worlds.generating.problems import LABELS, LENGTHS, generate_worlds
from harness.worlds.generating.stops import generate_stops

MAX_COUNT = 3000


@click.command("generate")
@click.option("--seed", type=int, required=True, help="The same seed gives the same problems.")
@click.option("--level", type=click.Choice(list(LENGTHS)), default="medium", show_default=True)
@click.option("--count", type=click.IntRange(1, MAX_COUNT), default=40, show_default=True)
@click.option("--stops", is_flag=True, help="Write goal scenarios of 20 to 100 calls instead.")
@click.option("--out", type=click.Path(path_type=Path), required=True, help="A YAML file.")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
def command(seed: int, level: str, count: int, stops: bool, out: Path, force: bool) -> None:
    """Write new worlds, which score a plan by running it, in eight sorts of work.

    A seed that you choose gives problems that no model has seen.
    """
    check_out(out, force=force)
    scenarios = (generate_stops if stops else generate_worlds)(seed, level, count)
    write_scenarios(out, scenarios, labels=LABELS, overwrite=force)
    what = wording.count(count, f"{level} goal scenario" if stops else f"{level} world")
    click.echo(printable(f"Wrote {what} to {out}."))
