"""`harness import`."""

from __future__ import annotations

import codecs
import os
import shlex
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

import click

from harness._util.printable import printable
from harness._util.user_code import import_object
from harness._util.wording import count, listed
from harness._util.writing import check_out
from harness.errors import HarnessError
from harness.importing.cassettes import cassette_records, is_cassette
from harness.importing.convert import Importer, Tally
from harness.importing.drafts import Draft, Drafter
from harness.importing.merging import MergeReport, MergeResult, merge, write_new
from harness.importing.redacting import DEFAULT_CLIP, LogRedactor
from harness.logs.log import Log, OwnReader
from harness.scenarios.writer import part_path

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".traj", ".eval", ".csv", ".tsv")
_COMPRESSED = (".zst", ".zstd", ".gz")
_WAY_IN = (
    "docs/importing.md lists the formats. Convert another to ATIF or to OpenAI chat messages, or "
    'read it with --reader. A table of requests needs a header row with a column named "request".'
)
_LABELS = {
    "kind": "a kind, to score routing",
    "intent": "an intent, to score routing",
    "steps": "a reference plan, to score planning",
    "task": "task labels, to score timing",
    "met": "an outcome, to score a model as the goal's judge (choose it with -b)",
}


def _encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except LookupError:
        raise click.BadParameter(f"{name!r} is no text encoding. Try cp1252 or utf-8.") from None
    return name and codecs.lookup(name).name


@click.command("import")
@click.argument("logs", metavar="LOG...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The scenario file to write or add to. Default: the log's name, or imported.yaml.",
)
@click.option("--force", is_flag=True, help="Overwrite the file, and any corrections in it.")
@click.option(
    "--reference-plans", is_flag=True, help="Make each todo list the plan that is expected."
)
@click.option(
    "--clip",
    type=click.IntRange(100, 10_000),
    default=DEFAULT_CLIP,
    show_default=True,
    help="Characters kept of each result, argument and remark.",
)
@click.option(
    "--scrub/--no-scrub",
    default=True,
    help="Replace keys, tokens, e-mail addresses and home folders. On by default.",
)
@click.option("--encoding", callback=_encoding, help="For files not in UTF-8, such as cp1252.")
@click.option("--reader", metavar="MODULE:FUNCTION", help="Your own reader of another format.")
def command(
    logs: tuple[Path, ...],
    out: Path | None,
    force: bool,
    reference_plans: bool,
    clip: int,
    scrub: bool,
    encoding: str | None,
    reader: str | None,
) -> None:
    """Turn agent logs, traces or a table of requests into scenarios.

    Each LOG is a file or a folder: coding agents' logs, OpenTelemetry or Langfuse traces, a
    framework's messages, benchmark runs, or requests in CSV. The format is detected. Importing
    again adds what is new and keeps your corrections.
    """
    out = out or _default_out(logs)
    own = cast(OwnReader, import_object(reader, Path.cwd())) if reader else None
    files = [f for log in logs for f in (_files_in(log, bool(own)) if log.is_dir() else [log])]
    if out.is_file() and any(file.exists() and out.samefile(file) for file in files):
        raise HarnessError(f"{out}: is one of the logs.\nGive --out another file.")
    if not files:
        raise HarnessError(f"{', '.join(map(str, logs))}: holds no log.\n{_WAY_IN}")
    check_out(out, force=True)  # what it may replace is for the merge to say
    importer = Importer(Drafter(LogRedactor(clip, scrub), reference_plans))
    drafts = _drafts(
        files,
        logs,
        importer,
        partial(Log, strict=True, encoding=encoding, reader=partial(_records, own)),
    )
    adding = out.is_file() and out.stat().st_size > 0 and not force
    merged = merge(out, drafts) if adding else write_new(out, drafts, overwrite=force)
    summary = "\n".join(map(printable, _summary(importer.total, merged, adding)))
    click.echo(summary, err=not out.is_file())  # --out may be standard output
    if force and (stale := part_path(out, len(merged.files) + 1)).is_file():
        _say(f"{stale} was left alone. It may be from an older import.")


def _records(own: OwnReader | None, path: Path) -> Iterator[Any]:
    """The records of a file that the user's reader takes, or of a cassette."""
    declined = True
    for record in (own(path) or ()) if own else ():
        declined = False
        yield record
    if declined and is_cassette(path):
        yield from cassette_records(path)


def _default_out(logs: Sequence[Path]) -> Path:
    stem = logs[0].name.partition(".")[0] if len(logs) == 1 and logs[0].is_file() else ""
    return Path(f"{stem}.yaml" if stem and logs[0].suffix != ".yaml" else "imported.yaml")


def _say(*lines: str) -> None:
    click.echo(printable("\n  ".join(lines)), err=True)


def _files_in(folder: Path, any_name: bool) -> list[Path]:
    def unreadable(error: OSError) -> None:
        _say(f"{error.filename}: skipped, as it cannot be read: {error.strerror}")

    files = []
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        for name in sorted(folders):
            if name == ".git" or Path(parent, name).is_symlink():
                folders.remove(name)
                _say(f"{Path(parent, name)}: skipped. Name this folder itself to have it read")
        for path in (Path(parent, name) for name in sorted(names)):
            plain = path.with_suffix("") if path.suffix.lower() in _COMPRESSED else path
            if not path.is_file():
                _say(f"{path}: skipped, as it is not a regular file")
            elif any_name or plain.suffix.lower() in _SUFFIXES or is_cassette(path):
                files.append(path)
            else:
                _say(f"{path}: skipped for its extension. Name the file itself to have it read")
    return sorted(files)


def _drafts(
    files: Sequence[Path],
    named: Sequence[Path],
    importer: Importer,
    open_log: Callable[[Path], Log],
) -> Iterator[Draft]:
    for file in files:
        log, tally = open_log(file), Tally()
        try:
            yield from importer.drafts(log, tally)
        except HarnessError as error:
            if file in named or tally.scenarios:
                raise
            _say(*f"{error}\nThe file was skipped.".splitlines())
            continue
        if not log.walk.name and [file] == list(named):
            raise HarnessError(f"{file}: {_not_log(log)}.\n{_WAY_IN}")
        _say(*_describe(log, tally))
    if not importer.total.scenarios:
        raise HarnessError(
            f"{', '.join(map(str, named))}: nothing could be imported, for the reasons above, so "
            f"no file was written.\n{_WAY_IN}"
        )


def _not_log(log: Log) -> str:
    if log.path.is_file() and not log.path.stat().st_size:
        return "is empty"
    if log.damage.broken_document:
        return "is not valid JSON or JSON Lines, nor a table with rows of requests"
    return "holds no messages in a known format"


def _describe(log: Log, tally: Tally) -> Iterator[str]:
    if not log.walk.name:
        yield f"{log.path}: skipped, as it {_not_log(log)}"
        return
    yield f"{log.path}: {log.walk.name}, {count(tally.scenarios, 'scenario')}"
    yield from log.walk.remarks
    if tally.calls and not (tally.scenarios or tally.repeats):
        yield f"it has no request, and its {count(tally.calls, 'call')} only kept a todo list"
    elif not (tally.scenarios or tally.repeats or log.walk.remarks):
        yield "the agent called no tool, or its calls are in a form that isn't read"
    if tally.repeats:
        yield f"{tally.repeats} left out: the same as one already imported"
    if tally.partial:
        yield f"{tally.partial} left out: the log holds the same work in a later state"
    if tally.renamed:
        yield f"{tally.renamed} got a longer id: an earlier table gives theirs to other requests"
    if tally.clipped:
        yield f"{count(tally.clipped, 'long cell')} cut short: raise --clip to keep more"
    if log.walk.unknown_roles:
        yield f"{count(log.walk.unknown_roles, 'message')} skipped for an unknown role"
    damage = log.damage
    if damage.lines:
        lines = count(damage.lines, "unreadable line")
        yield f"{lines} skipped, starting at line {damage.first_line}"
    if damage.long_lists:
        yield f"{count(damage.long_lists, 'oversized field')} skipped"
    if damage.broken_document:
        yield "the JSON breaks off or has an oversized entry; all after that point was skipped"


def _summary(total: Tally, merged: MergeReport, adding: bool) -> Iterator[str]:
    scenarios, places = count(total.scenarios, "scenario"), ", ".join(map(str, merged.files))
    if adding:
        counts = (
            f"{merged.counts[f]:,} {f.value}"
            for f in MergeResult
            if merged.counts[f] or f is MergeResult.ADDED
        )
        yield f"Read {scenarios} for {places}: {listed(counts)}."
    else:
        yield f"Wrote {scenarios} to {places}, {total.labelled['task']} with task labels."
    if total.labelled:
        yield "Can be scored:"
        yield from (
            f"  {total.labelled[k]:,} with {_LABELS[k]}" for k in _LABELS if total.labelled[k]
        )
        yield from (f"  {n:,} of these not for timing: {why}" for why, n in total.lacks.items())
    if total.unscorable:
        yield "Cannot be scored yet:"
        yield from (f"  {n:,} because {why}" for why, n in total.unscorable.most_common())
    files = shlex.join(f"./{f}" if str(f).startswith("-") else str(f) for f in merged.files)
    if total.labelled:
        yield f"Next: harness run {files}"
    else:
        yield f"Next: add a request and an `expect` to each, and then: harness run {files}"
