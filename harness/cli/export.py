"""`harness export`"""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.wording import count
from harness._util.writing import check_out, write_atomically
from harness.backends.record import Recorder
from harness.backends.service import Service
from harness.cli import flags
from harness.config.project import load_project, shipped_project
from harness.errors import HarnessError
from harness.results import Results
from harness.runner.masking import masked
from harness.runner.options import Options, cassette_folder, open_project, parse_shard
from harness.scenarios.identity import in_shard
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.masking import masked_scenario
from harness.scenarios.schema import Scenario
from harness.training import export
from harness.training.labels import PURPOSES, Student
from harness.training.split import MAX_SIMILARITY

_SHARE = click.FloatRange(0, 1)
_CURES = {
    "sft": "Give the results of a model backend or labelled scenarios, or lower --min-score.",
    "dpo": "A pair needs two replies to one prompt: run several models, or one with --repeat and "
    "a temperature, or give both results and --labels. Or lower --margin or --min-score.",
}


@click.command("export")
@click.argument("form", type=click.Choice(["sft", "dpo"]))
@click.argument("paths", metavar="[RESULTS]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--labels",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Scenarios whose own labels give the right replies. Repeatable.",
)
@click.option(
    "-b",
    "--backend",
    metavar="BACKEND",
    help="For --labels: use this model's prompts. Default: the built-in ones.",
)
@click.option("--out", type=flags.FILE, help="The file to write. Default: standard output.")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
@click.option(
    "--min-score",
    type=_SHARE,
    default=export.MIN_SCORE,
    show_default=True,
    help="The least score of a reply to learn from.",
)
@click.option(
    "--margin",
    type=_SHARE,
    default=export.MARGIN,
    show_default=True,
    help="For dpo: the least gap between the better and the worse reply.",
)
@click.option(
    "--held-out",
    metavar="I/N",
    multiple=True,
    help=f"A shard to keep for testing, besides those of -b's held_out. Repeatable. With neither: "
    f"{export.HELD_OUT}.",
)
@click.option(
    "--max-similarity",
    type=_SHARE,
    default=MAX_SIMILARITY,
    show_default=True,
    help="Leave out scenarios nearer than this to a held-out one. 1 leaves out only copies.",
)
@click.option(
    "--purpose",
    "purposes",
    multiple=True,
    type=click.Choice(PURPOSES),
    help="Only these sorts of call. Repeatable.",
)
@flags.config
def command(
    form: str,
    paths: tuple[Path, ...],
    labels: tuple[Path, ...],
    backend: str | None,
    out: Path | None,
    force: bool,
    min_score: float,
    margin: float,
    held_out: tuple[str, ...],
    max_similarity: float,
    purposes: tuple[str, ...],
    config: Path | None,
) -> None:
    """Write training data from a run's replies or the scenarios' labels, as JSON Lines.

    sft takes the best reply to each prompt. dpo pairs it with the worst.
    """
    if math.isnan(min_score + margin + max_similarity):
        raise HarnessError(
            "--min-score, --margin or --max-similarity is not a number.\nUse one from 0 to 1."
        )
    if not paths and not labels:
        raise HarnessError(
            "There is nothing to export.\nGive a run's results, or scenarios with --labels PATH."
        )
    if backend and not labels:
        raise HarnessError("-b chooses the prompts for --labels.\nAdd --labels PATH, or drop -b.")
    student, its_own = _student(backend, config)
    shards = [_shard(text) for text in [*its_own, *held_out] or [export.HELD_OUT]]
    runs, suite = _load(paths), list(load_suite(labels)) if labels else []
    if out:
        _check_out(out, [*paths, *(each.path for each in suite)], force)
    labelled = [masked_scenario(each.scenario) for each in suite]
    known = [*labelled, *(asked.scenario for run in runs for asked in run.scenarios.values())]
    known += _unrun(runs, known, shards, config)
    known += _rest_of_project(known, config) if labels else []
    barred, pool = export.bar(known, shards, max_similarity), export.Pool()
    export.add_replies(pool, runs, barred, purposes or PURPOSES)
    export.add_labels(pool, labelled, barred, purposes or PURPOSES, student)
    made = export.sft(pool, min_score) if form == "sft" else export.dpo(pool, min_score, margin)
    if left_out := [f"{made.left_out[why]} {why}" for why in export.Out if made.left_out[why]]:
        click.echo("\n  ".join(["Replies left out:", *left_out]), err=True)
    if not made.rows:
        near = " To keep near-duplicates, raise --max-similarity." * (
            export.Out.NEAR in +pool.left_out
        )
        raise HarnessError(f"No reply qualifies, so nothing was written.\n{_CURES[form]}{near}")
    lines = (json.dumps(row) + "\n" for row in made.rows)
    if out:
        write_atomically(out, lines)
    else:
        click.echo("".join(lines), nl=False)
    sorts = ", ".join(f"{rows} {purpose}" for purpose, rows in made.purposes.items())
    rows = count(len(made.rows), "row")
    click.echo(
        printable(
            f"Wrote {rows} ({sorts}) to {out or 'standard output'}.\n"
            f"Test on the held-out share with: harness run --shard {shards[0][0]}/{shards[0][1]}"
        ),
        err=not (out and out.is_file()),
    )


def _shard(text: str) -> tuple[int, int]:
    shard = parse_shard(text)
    if not 1 <= shard[0] <= shard[1] or shard[1] == 1:
        raise HarnessError(f"--held-out is {text}.\nName one of several shards, such as 1/5.")
    return shard


def _check_out(out: Path, inputs: Sequence[Path], force: bool) -> None:
    files = (path / "results.json" if path.is_dir() else path for path in inputs)
    if out.is_file() and any(map(out.samefile, files)):
        raise HarnessError(f"{out}: is one of the results or scenarios.\nGive --out another file.")
    check_out(out, force=force)


def _student(backend: str | None, config: Path | None) -> tuple[Student, list[str]]:
    """How the backend is asked, and the shards that it holds out."""
    if backend is None:
        return Student(), []
    options = Options(config=config)
    project = open_project(options)
    chosen = project.backend(backend).require_model("-b")
    with Service(Recorder(chosen, cassette_folder(project, options, chosen.name))) as model:
        student = Student(chosen.own_prompts, model.prompt_edition, model.max_prompt_chars)
    return student, chosen.held_out


def _load(paths: Sequence[Path]) -> list[Results]:
    runs = [masked(Results.load(path)) for path in paths]
    if len({run.run.scorer_version for run in runs}) > 1:
        raise HarnessError(
            "These results come from different versions of the scorer, so their scores can't be "
            "ranked together.\nReplay the older runs."
        )
    return runs


def _rest_of_project(known: Sequence[Scenario], config: Path | None) -> list[Scenario]:
    """A test runs the whole project's held-out share, whichever files were given to --labels."""
    project, ids = load_project(config), {each.id for each in known}
    paths = [path for path in map(project.path, project.config.scenarios) if path.exists()]
    suite = load_suite(paths) if project.file and paths else []
    return [each.scenario for each in suite if each.scenario.id not in ids]


def _unrun(
    runs: Sequence[Results],
    known: Sequence[Scenario],
    shards: Sequence[tuple[int, int]],
    config: Path | None,
) -> list[Scenario]:
    """Results name the scenarios that a filter left out, but only the files have their requests."""
    wanted = {name for run in runs for name in run.run.selection.left_out}
    wanted -= {each.id for each in known}
    found: list[Scenario] = []
    for paths in dict.fromkeys(tuple(run.run.selection.paths) for run in runs):
        for project in (partial(load_project, config), shipped_project):
            if wanted:
                with suppress(HarnessError):
                    suite = load_suite([project().path(path) for path in paths])
                    found += [each.scenario for each in suite if each.scenario.id in wanted]
                    wanted -= {each.id for each in found}
    # Where scenarios have groups, an id alone doesn't tell the shard.
    grouped = any(each.group for each in (*known, *found))
    if unseen := sorted(n for n in wanted for shard in shards if grouped or in_shard(n, shard)):
        raise HarnessError(
            f'The held-out scenario "{unseen[0]}" is in neither these results nor this project, '
            "so its request can't be kept out of the data.\nExport from the project's folder, or "
            "add the results of a run without filters."
        )
    return found
