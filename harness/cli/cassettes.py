"""`harness cassettes`"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from harness._util.printable import printable
from harness.backends.cassettes import union
from harness.backends.cassettes.cassette import Cassette
from harness.backends.record import cassette_path
from harness.cli import flags
from harness.config.project import load_project
from harness.errors import Exit, HarnessError
from harness.planning.prompts import NEWEST_EDITION
from harness.report.terminal import losses
from harness.runner.execute import execute
from harness.runner.inventory import Inventory, take_inventory, unclaimed_folders
from harness.runner.options import Options, relative
from harness.runner.session import Session

_LEFT = "left in conflict, since it is no list of a backend's model calls. Choose a side with git"


@click.group()
def command() -> None:
    """Find missing and stale recordings, merge them, or upgrade them. No model is called."""


@command.command()
@flags.paths
@flags.backends
@flags.cassettes
@flags.policy
@flags.repeat
@flags.judge
@flags.config
def status(**chosen: Any) -> None:
    """Say what is missing or stale, and what a recording would take.

    The exit status is 3 when something is missing.
    """
    session = Session(Options(**chosen, only_held_out=True))
    results = execute(session)
    if results.run.interrupted:
        raise KeyboardInterrupt
    for stock in take_inventory(session):
        counts = [f"{stock.used} used", f"{len(stock.stale)} stale", *_kept(stock)]
        click.echo(printable(f"{stock.backend}: {', '.join(counts)}. {stock.missing.sentence}"))
        if stock.cassette.edition < NEWEST_EDITION:
            click.echo("  It is asked with older prompts. See: harness cassettes upgrade --help")
    if not session.services:
        click.echo("None of these backends calls a model, so none has recordings.")
    for folder in unclaimed_folders(session):
        click.echo(printable(f"{relative(folder)}: belongs to none of these backends."))
    if not results.complete:
        click.echo(losses(results), err=True)
        raise click.exceptions.Exit(Exit.INCOMPLETE)


@command.command()
@flags.paths
@flags.backends
@flags.cassettes
@flags.repeat
@flags.judge
@flags.config
@click.option("--dry-run", is_flag=True, help="Only say what would go.")
@click.option("--all-unused", is_flag=True, help="Also delete what other commands may still use.")
def prune(dry_run: bool, all_unused: bool, **chosen: Any) -> None:
    """Delete the recordings that this suite made and no longer asks for.

    Those that another configuration, scenario file, backend or command may ask for stay. Those of
    other repeats, of a judge and of the pytest fixture stay even with --all-unused. With a
    configuration, PATH is refused, since it is a filter.
    """
    session = Session(Options(**chosen, only_held_out=True))
    _refuse_a_partial_look(session, chosen["paths"])
    results = execute(session)
    if results.run.interrupted:
        raise KeyboardInterrupt
    if not results.complete:
        click.echo(losses(results), err=True)
        click.echo("Nothing was pruned: a miss hides the calls that would follow it.", err=True)
        raise click.exceptions.Exit(Exit.INCOMPLETE)
    for stock in take_inventory(session):
        gone = stock.stale | stock.doubtful if all_unused else stock.stale
        kept = len(stock.cassette) - len(gone)
        if gone and not dry_run:
            stock.cassette.remove(gone)
        verb = "would remove" if dry_run else "removed"
        click.echo(printable(f"{stock.backend}: {verb} {len(gone)}, kept {kept}."))
        if stock.doubtful and not all_unused:
            click.echo(printable(f"  Unused, and kept: {', '.join(_kept(stock))}."))


@command.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--driver", is_flag=True, help="Be a git merge driver: the paths are %O %A %B.")
@flags.cassettes
@flags.config
def merge(
    paths: tuple[Path, ...], driver: bool, cassettes: Path | None, config: Path | None
) -> None:
    """Resolve merge conflicts in cassettes, keeping the recordings of both sides.

    PATH is a file or a folder, and by default the project's cassettes. Where both sides
    recorded the same call, ours is kept.
    """
    if driver and len(paths) != 3:
        raise HarnessError("--driver takes three files.\nWrite it as: --driver %O %A %B")
    if driver:
        merged = [union.merge_versions(*paths)]
    else:
        places = paths or [_cassettes_root(cassettes, config)]
        merged = [union.resolve(file) for each in places for file in union.conflicted_files(each)]
    for each in merged:
        name = "Cassette merged" if driver and each.kept else relative(each.path)
        said = f"kept {each.kept}" if each.kept else _LEFT
        click.echo(printable(f"{name}: {said}."))
    if not all(each.kept for each in merged):
        raise click.exceptions.Exit(1)
    if not driver:
        click.echo("Now `git add` them." if merged else "No cassette has a conflict.")


@command.command()
@flags.backends
@flags.cassettes
@flags.config
def upgrade(backends: tuple[str, ...], cassettes: Path | None, config: Path | None) -> None:
    """Move recordings to the newest edition of the built-in prompts.

    A folder keeps the prompts that it was recorded with, so that it replays under any later
    release. This changes that for the backends named with -b, or for all. No recording is
    deleted, and those whose request is the same in both editions still answer.
    """
    root, project = _cassettes_root(cassettes, config), load_project(config)
    named = [cassette_path(root, project.backend(spec)) for spec in backends]
    found = [Cassette(folder) for folder in named]
    for folder in () if named else sorted(root.glob("*/")):
        try:
            found.append(Cassette(folder))
        except HarnessError as error:
            click.echo(printable(f"Passed over {str(error).splitlines()[0]}"), err=True)
    # Other cassettes, such as those of pytest-recording, may lie beside ours.
    ours = [each for each in found if any(call.label.scenario for call in each)]
    old = [each for each in ours if each.edition < NEWEST_EDITION]
    for cassette in old:
        change = f"edition {cassette.edition} is now {NEWEST_EDITION}"
        cassette.upgrade()
        click.echo(printable(f"{relative(cassette.folder)}: {change}."))
    click.echo(
        "Record what has changed, then drop the old replies:\n"
        "  harness run --record missing\n  harness cassettes prune\n"
        "Until you prune, you can go back by writing the old number in a folder's `edition` file."
        if old
        else f"Nothing in {printable(relative(root))} has older prompts."
    )


def _kept(stock: Inventory) -> list[str]:
    return [f"{number} {reason}" for reason, number in sorted(stock.kept.items())]


def _cassettes_root(given: Path | None, config: Path | None) -> Path:
    project = load_project(config)
    return given or project.path(project.config.cassettes)


def _refuse_a_partial_look(session: Session, paths: tuple[Path, ...]) -> None:
    project = session.project
    if project.shipped:
        raise HarnessError("There is no configuration here.\nName the whole suite's PATH.")
    if paths and (project.file or project.path(project.config.scenarios[0]).is_dir()):
        whole = [project.path(path).resolve() for path in project.config.scenarios]
        given = [path.resolve() for path in paths]
        if not all(any(path.is_relative_to(each) for each in given) for path in whole):
            raise HarnessError(
                "Pruning needs a look at the whole suite, and these paths are only part of it.\n"
                "Leave them out."
            )
