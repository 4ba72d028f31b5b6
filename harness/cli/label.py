"""`harness label`"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from harness import __version__
from harness._util.printable import printable
from harness._util.wording import count
from harness._util.writing import check_folder, check_out, write_atomically
from harness.cli import flags
from harness.cli.progress import progress
from harness.config.project import Project, load_project
from harness.errors import Exit, HarnessError
from harness.report.file_kinds import PAGE
from harness.results import Results, Run, RunScenario, Selection
from harness.runner.masking import masked
from harness.runner.options import Options, relative
from harness.scenarios.identity import scenario_hash
from harness.scenarios.labelling.apply import MAX_PROBLEMS, apply_corrections
from harness.scenarios.labelling.corrections import Correction, corrections_text, read_corrections
from harness.scenarios.labelling.merging import Side
from harness.scenarios.loading.loader import load_suite


@click.group("label")
def command() -> None:
    """Draft, review and apply labels for scenarios.

    A label says what should have happened. Correct labels in any report's page, download them,
    and write them into the scenario files with `apply`.
    """


@command.command()
@click.argument("file", type=flags.FILE)
@flags.paths
@click.option(
    "--keep",
    type=click.Choice(["mine", "theirs"]),
    help="Decide every clash: for the correction, or for what the scenario file has.",
)
@flags.config
def apply(file: Path, paths: tuple[Path, ...], keep: Side | None, config: Path | None) -> None:
    """Write corrections into the scenario files.

    FILE comes from the page or from `draft`. PATH defaults to the project's scenarios. Each label
    is merged with what others have changed since. One that clashes is shown and left out, and the
    exit status is then 2. Nothing else in the files changes.
    """
    corrections = read_corrections(file)
    applied = apply_corrections(corrections, paths or _own_paths(load_project(config)), keep)
    for path, ids in applied.changed.items():
        click.echo(printable(f"{path}: corrected {count(len(ids), 'scenario')}."))
    if applied.already:
        click.echo(f"{count(len(applied.already), 'scenario')} needed no change.")
    if applied.drafts_skipped:
        skipped = count(applied.drafts_skipped, "drafted label")
        click.echo(f"Left out {skipped}: the scenario has been labelled or changed since.")
    if not corrections:
        click.echo("The file holds no correction.")
    if applied.left_out:
        total = f"{count(len(applied.left_out), 'label')} not written. Any others were."
        raise HarnessError("\n\n".join([*applied.left_out[:MAX_PROBLEMS], total]))


@command.command()
@flags.paths
@click.option("--out", type=flags.FOLDER, default="reports/labels", help="Default: reports/labels.")
@flags.config
def page(paths: tuple[Path, ...], out: Path, config: Path | None) -> None:
    """Write a page for labelling, without running anything.

    It is for scenarios that have no label yet, which `harness run` has nothing to score on.
    """
    from harness.report.html import render

    check_out(out / "index.html", PAGE)
    project = load_project(config)
    scenarios = {
        each.scenario.id: RunScenario(
            hash=scenario_hash(each.scenario),
            file=relative(each.path, project.root),
            line=each.line,
            scenario=each.scenario,
        )
        for each in load_suite(paths or _own_paths(project))
    }
    chosen = Selection(
        paths=[relative(path, project.root) for path in paths], whole_suite=not paths
    )
    run = Run(harness_version=__version__, selection=chosen)
    results = masked(Results(run=run, summary=[], cases=[], scenarios=scenarios))
    write_atomically(out / "index.html", render(results))
    click.echo(printable(f"Page: {out / 'index.html'}"))


@command.command()
@flags.paths
@click.option("-b", "--backend", required=True, metavar="BACKEND", help="Who proposes the labels.")
@click.option("--out", type=flags.FILE, help="For the corrections. Default: standard output.")
@click.option("--force", is_flag=True, help="Overwrite that file whatever it holds.")
@click.option(
    "--record",
    type=click.Choice(["none", "missing", "all"]),
    default="none",
    help="Which calls go to the service. Default: none.",
)
@flags.cassettes
@click.option("--tag", "tags", multiple=True, help="Only scenarios with any of these. Repeatable.")
@click.option("-k", "keyword", metavar="TEXT", help="Only scenarios with this in their id.")
@click.option("--concurrency", type=int, metavar="N", help="Live calls at a time.")
@click.option("--max-calls", type=int, metavar="N", help="Stop recording after N live calls.")
@flags.config
def draft(
    paths: tuple[Path, ...], backend: str, out: Path | None, force: bool, **chosen: Any
) -> None:
    """Have a backend propose the labels that are missing.

    The result is a corrections file, marked as model-labelled, to go through in the page. No
    scenario file changes. The exit status is 3 if some replies are missing.
    """
    from harness.runner.drafting import QUESTIONS, Drafts, draft_labels
    from harness.runner.session import NothingToScore, Session

    project = load_project(chosen["config"])
    options = Options(
        paths=paths or _own_paths(project),
        backends=[backend],
        own_metrics=QUESTIONS,
        metrics=[question.key for question in QUESTIONS],
        **chosen,
    )
    earlier = _earlier_draft(out, force) if out else []
    try:
        with Session(options, project) as session, progress(len(session.jobs)) as on_case:
            drafts = draft_labels(session, on_case)
    except NothingToScore:
        drafts = Drafts()
    text = corrections_text(drafts.corrections)
    if out:
        new = {each.scenario: each for each in drafts.corrections}
        if not all(_is_within(each, new.get(each.scenario)) for each in earlier):
            raise HarnessError(
                f"{out}: holds corrections that this draft lacks.\n"
                "Choose another place, or add --force to overwrite it. Replies stay recorded."
            )
        write_atomically(out, text)
    else:
        click.echo(text, nl=False)

    said = [f"Drafted labels for {count(len(drafts.corrections), 'scenario')}."]
    if drafts.corrections:
        said.append("Go through them in a report's page: Labels, then Open a draft.")
    elif not drafts.missing and not drafts.unusable:
        said.append(f"None lacks a label that {backend} can propose.")
    if drafts.unusable:
        said.append(f"{count(drafts.unusable, 'answer')} could not be used, and gave no label.")
    if drafts.missing:
        said.append(f"{count(len(drafts.missing), 'question')} got no reply. {drafts.missing[0]}")
        if options.record == "none":
            said.append("To ask the model, run this again with --record missing.")
    click.echo(printable("\n".join(said)), err=True)
    raise click.exceptions.Exit(Exit.INCOMPLETE if drafts.missing else Exit.OK)


def _earlier_draft(out: Path, force: bool) -> Sequence[Correction]:
    """The corrections that writing to `out` would replace. Any other contents are refused."""
    check_folder(out.parent)
    if out.is_file() and not force:
        with suppress(HarnessError):
            return read_corrections(out)
    check_out(out, force=force)
    return []


def _is_within(old: Correction, new: Correction | None) -> bool:
    return new is not None and all(old.of(n).items() <= new.of(n).items() for n in old.names)


def _own_paths(project: Project) -> Sequence[Path]:
    """Never the suite that comes with the package, which is not the user's to change."""
    return [Path(relative(project.path(path))) for path in project.config.scenarios]
