"""Flags that several commands share."""

from __future__ import annotations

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
judge = click.option("--judge", metavar="BACKEND", help="Add plan_judged, from this model.")
