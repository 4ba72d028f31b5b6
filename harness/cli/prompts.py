"""`harness prompts`"""

from __future__ import annotations

import os
from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.writing import write_atomically
from harness.cli import flags
from harness.errors import HarnessError
from harness.planning.prompts import NEWEST_EDITION, as_own_prompt, goal, kind, plan, track

_EDITIONS = {
    "kind": kind.EDITIONS,
    "plan": plan.EDITIONS,
    "track": track.EDITIONS,
    "goal": goal.EDITIONS,
}


@click.command("prompts")
@click.argument("purposes", nargs=-1, type=click.Choice(list(_EDITIONS)))
@click.option("--out", type=flags.FOLDER, help="Write each to PURPOSE.txt in this folder.")
def command(purposes: tuple[str, ...], out: Path | None) -> None:
    """Print the built-in prompts, as a start for your own.

    Each is ready to be edited and named under a backend's `prompts`, or in the matrix.
    """
    texts = {
        purpose: as_own_prompt(_EDITIONS[purpose][NEWEST_EDITION])
        for purpose in purposes or _EDITIONS
    }
    if out is None:
        title = "==> {} <==\n" if len(texts) > 1 else ""
        click.echo("\n\n".join(title.format(purpose) + text for purpose, text in texts.items()))
        return
    files = {out / f"{purpose}.txt": text for purpose, text in texts.items()}
    if taken := next(filter(os.path.lexists, files), None):
        raise HarnessError(f"{taken}: it exists, so nothing was written.\nChoose another folder.")
    for path, text in files.items():
        write_atomically(path, f"{text}\n")
        click.echo(printable(f"Wrote {path}"))
