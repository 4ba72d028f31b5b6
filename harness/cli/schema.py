"""`harness schema`: the JSON Schema of scenario files."""

from __future__ import annotations

import json
from pathlib import Path

import click

from harness._util.writing import FileKind, check_out, write_atomically
from harness.scenarios.schema import json_schema

_SCHEMA = FileKind("a schema of scenario files", r'\{\s*"\$schema":.*"Scenarios for plan-harness')


@click.command("schema")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, not to standard output.",
)
@click.option("--force", is_flag=True, help="Overwrite the file whatever it holds.")
def command(out: Path | None, force: bool) -> None:
    """Print the JSON Schema of scenario files, for completion and checks in an editor."""
    text = json.dumps(json_schema(), indent=2) + "\n"
    if out is None:
        click.echo(text, nl=False)
    else:
        check_out(out, _SCHEMA, force=force)
        write_atomically(out, text)
