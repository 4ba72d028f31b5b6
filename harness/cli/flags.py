"""Flags that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

paths = click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
backends = click.option(
    "-b",
    "--backend",
    "backends",
    multiple=True,
    metavar="BACKEND",
    help="offline, PROVIDER:MODEL[@URL] or a configured name. Repeatable.",
)
config = click.option("--config", type=FILE, help="Default: the nearest configuration.")
cassettes = click.option("--cassettes", type=FOLDER, help="The recordings. Default: cassettes.")
policy = click.option(
    "--policy",
    type=click.Choice(["streak", "evidence", "follow", "llm"]),
    help="Override every backend's tracking policy.",
)
verbose = click.option(
    "-v", "--verbose", is_flag=True, help="Print every score, with its interval."
)
repeat = click.option(
    "--repeat", type=int, default=1, metavar="N", help="Ask N times, each recorded separately."
)
judge = click.option(
    "--judge", metavar="BACKEND", help="The model that scores plan_judged and criteria."
)
record = click.option(
    "--record",
    type=click.Choice(["none", "missing", "all"]),
    default="none",
    help="Which calls go to the service. Default: none.",
)
_LIMITS = (
    click.option("--concurrency", type=int, metavar="N", help="Live calls at a time."),
    click.option("--max-calls", type=int, metavar="N", help="Stop recording after N live calls."),
    click.option("--max-cost", type=float, metavar="DOLLARS", help="Stop recording at this cost."),
)


def limits(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_LIMITS):
        command = option(command)
    return command
