"""`harness check`: validate scenario files and count what they can score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.wording import count, quoted
from harness.errors import HarnessError
from harness.scenarios.loading.loader import Loaded, load_suite
from harness.scenarios.schema import BatchEvent, OutlineEvent, Scenario, StopEvent, TraceCall
from harness.worlds.checking import faults, is_too_large_to_search
from harness.worlds.search import MAX_TRIES
from harness.worlds.simulator import simulator_for

_TOO_LARGE = f"The search stopped at its limit of {MAX_TRIES:,} tries."


@click.command("check")
@click.argument(
    "paths",
    nargs=-1,
    required=True,
    metavar="PATH...",
    type=click.Path(path_type=Path, readable=False),
)
def command(paths: tuple[Path, ...]) -> None:
    """Validate scenario files and folders, and count the scenarios with each expectation.

    Every problem is listed with its path and line, and the exit status is then 2.
    """
    suite = load_suite(paths)
    unsearched = _check_worlds(suite)
    files = len({loaded.path for loaded in suite})
    click.echo(f"{count(len(suite), 'scenario')} in {count(files, 'file')}, no problems.")
    carried = [_expectations(loaded.scenario) for loaded in suite]
    counts = Counter({name: sum(each[name] for each in carried) for name in carried[0]})
    counts["no expectation"] = sum(not any(each.values()) for each in carried)
    for name, number in (+counts).items():
        click.echo(f"{number:>7,} with {name}")
    for place in unsearched:
        click.echo(printable(f"{place}: whether the goal can be reached is unknown. {_TOO_LARGE}"))


def _check_worlds(suite: Sequence[Loaded]) -> list[str]:
    """Returns the places of those that are too large to search."""
    problems, unsearched = [], []
    for each in suite:
        if each.scenario.world:
            simulator = simulator_for(each.scenario.world)
            place = f"{each.path}:{each.line}: scenario {quoted(each.scenario.id)}"
            problems += [f"{place}: {fault}" for fault in faults(simulator)]
            unsearched += [place] * is_too_large_to_search(simulator)
    if problems:
        raise HarnessError("\n\n".join(problems))
    return unsearched


def _expectations(scenario: Scenario) -> dict[str, bool]:
    expect, trace = scenario.expect, scenario.trace
    calls = [call for event in trace if isinstance(event, BatchEvent) for call in event.batch]
    return {
        "kind": bool(expect.kind),
        "intent": bool(expect.intent),
        "world": scenario.world is not None,
        "steps": bool(expect.steps),
        "criteria": bool(expect.criteria),
        "jargon or english": bool(expect.jargon or expect.english),
        "accept": any(isinstance(e, OutlineEvent) and e.accept is not None for e in trace),
        "task": any(isinstance(e, TraceCall | BatchEvent) and e.task for e in [*trace, *calls]),
        "met": any(isinstance(e, StopEvent) and e.met is not None for e in trace),
    }
