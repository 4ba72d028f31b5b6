"""`harness prompts`"""

from __future__ import annotations

import os
from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.writing import write_atomically
from harness.cli import flags
from harness.errors import HarnessError
from harness.planning.prompts.texts import PURPOSES, built_in_text


@click.command("prompts")
@click.argument("purposes", nargs=-1, type=click.Choice(PURPOSES))
@click.option("--out", type=flags.FOLDER, help="Write each to PURPOSE.txt in this folder.")
def command(purposes: tuple[str, ...], out: Path | None) -> None:
    """Print the built-in prompts, as a start for your own.

    Each is ready to be edited and named under a backend's `prompts`, or in the matrix.
    """
    texts = {purpose: built_in_text(purpose) for purpose in purposes or PURPOSES}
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
