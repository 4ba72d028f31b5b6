"""`harness optimize`"""

from __future__ import annotations

import difflib
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from harness._util.printable import printable
from harness._util.reading import read_text
from harness._util.wording import count, either
from harness._util.writing import check_out, write_atomically
from harness.backends.prices import dollars
from harness.cli import flags
from harness.cli.progress import progress
from harness.errors import Exit, HarnessError
from harness.gate.findings import Gate
from harness.planning.prompts import split_edition
from harness.planning.prompts.texts import PURPOSES, built_in_text
from harness.replay.roles import ROLES
from harness.report.comparison import compare
from harness.report.comparison_text import render_gate
from harness.results import Exchange, total
from harness.runner.options import Options
from harness.runner.session import Job, Session


@click.command("optimize")
@flags.paths
@click.option("-b", "--backend", required=True, metavar="BACKEND", help="Whose prompt to improve.")
@click.option("--prompt", "purpose", required=True, type=click.Choice(PURPOSES))
@click.option(
    "--metric",
    "metrics",
    required=True,
    multiple=True,
    metavar="KEY",
    help="The metric to improve. Any further ones are held beside it.",
)
@click.option("--reflect", required=True, metavar="BACKEND", help="The model that writes prompts.")
@click.option("--out", required=True, type=flags.FILE, help="For the prompt, if it is better.")
@click.option("--force", is_flag=True, help="Overwrite that file if it exists.")
@click.option(
    "--budget",
    type=click.IntRange(1),
    metavar="CASES",
    help="Search for about this many. Default: four for each scenario.",
)
@click.option("--seed", type=int, default=0, help="For the search. The split stays the same.")
@flags.record
@flags.cassettes
@flags.judge
@flags.limits
@flags.config
def command(
    backend: str,
    purpose: str,
    metrics: tuple[str, ...],
    reflect: str,
    out: Path,
    force: bool,
    budget: int | None,
    seed: int,
    **chosen: Any,
) -> None:
    """Search for a better prompt, and keep it only if it wins on scenarios that were held out.

    The exit status is 1 if no gain was shown, and 3 if a call got no reply.
    """
    if find_spec("gepa") is None:
        raise HarnessError(
            'This needs the gepa package.\nInstall plan-harness with its extra: ".[optimize]".'
        )
    from harness.training.optimize import Incomplete, Trainer, split

    check_out(out, force=True)
    with Session(Options(backends=[backend], only_held_out=True, **chosen)) as session:
        parts = split(jobs := _jobs(session, purpose, metrics))
        reflector = session.service(session.project.backend(reflect).require_model("--reflect"))
        header, first = _first_prompt(session, purpose)
        budget = budget or 4 * len(jobs)
        _say(
            f"Learning from {count(len(parts.learn), 'scenario')}, choosing on "
            f"{len(parts.choose):,} and testing on {len(parts.test):,}."
        )
        try:
            with progress(budget + 2 * len(parts.test)) as on_case:
                trainer = Trainer(session, purpose, metrics, first, header, reflector, on_case)
                best, finalists = trainer.search(parts, budget, seed)
                before = session.results(trainer.run(first, parts.test))
                after = session.results(trainer.run(best, parts.test)) if best != first else before
        except Incomplete as stop:
            _say(f"{stop}\nTo go on from here, run the same command with --record missing.")
            raise click.exceptions.Exit(Exit.INCOMPLETE) from None
    gate = compare(before, after, promote=metrics[0], tolerance=session.project.config.tolerance)
    click.echo(printable(_change(first, best, finalists)))
    click.echo(render_gate(replace(gate, accept="", findings=tuple(gate.failures))))
    click.echo(_cost(list(trainer.exchanges.values()), session))
    _conclude(gate, metrics[0], f"{header}{best}\n", out, force=force)
    click.echo(printable(f'Use it with prompts = {{ {purpose} = "{out.as_posix()}" }}.'))


def _jobs(session: Session, purpose: str, keys: Sequence[str]) -> list[Job]:
    """Each is scored on all that the prompt can change, so that the test sees any harm."""
    known = {metric.key: metric for metric in session.metrics if purpose in metric.info.calls}
    for key in keys:
        if key not in known:
            raise HarnessError(
                f'The {purpose} prompt has no bearing on a metric "{key}" here.\n'
                f"Use {either(known)}."
            )
    if all(known[key].gameable for key in keys):
        sound = [key for key, each in known.items() if not each.gameable and each.role != "act"]
        raise HarnessError(
            f'Wording alone can win "{keys[0]}", with answers that are of no use.\n'
            f"Hold another beside it: add --metric with {either(sound)}."
        )
    (config,), (subject,) = session.backends.values(), session.subjects.values()
    if not config.is_model and config.provider not in ("python", "command"):
        raise HarnessError(f'"{config.name}" has no prompt of its own.\nGive -b a model.')
    if purpose == "track" and subject.tracks_for_free:
        raise HarnessError(f'"{config.name}" tracks with no model.\nSet its policy to "llm".')
    jobs = []
    for job in session.jobs:
        metrics = [m for m in job.metrics if m.key in keys or (m.key in known and m.role != "act")]
        if {*keys} <= {metric.key for metric in metrics}:
            roles = {key for each in metrics for key in (each.role, ROLES[each.role].asks)}
            played = tuple(role for role in job.roles if role in roles)
            jobs.append(replace(job, metrics=tuple(metrics), roles=played))
    return jobs


def _first_prompt(session: Session, purpose: str) -> tuple[str, str]:
    """The line that keeps the form of question and reply as it is, and the instructions."""
    ((name, config),) = session.backends.items()
    if own := {str(key): text for key, text in config.prompts.items()}.get(purpose):
        return split_edition(own.strip())
    if config.is_model:
        return split_edition(built_in_text(purpose, session.services[name].prompt_edition))
    probe = config.model_copy(update={"prompts": {**config.prompts, purpose: "?"}})
    for each in (probe, config):  # a planner that takes no prompt says so now, and not hours later
        session.reopen(each)
    return "", built_in_text(purpose)


def _change(first: str, best: str, finalists: int) -> str:
    tried = f"{count(finalists, 'new prompt')} reached the scenarios to choose on"
    if best == first:
        return f"{tried}, and none did better there, so the prompt is unchanged.\n"
    lines = difflib.unified_diff(
        first.splitlines(), best.splitlines(), "before", "after", lineterm=""
    )
    return "\n".join([f"{tried}. The best makes this change:", "", *lines, ""])


def _cost(calls: Sequence[Exchange], session: Session) -> str:
    def price(amount: float | None) -> str:
        return "an unknown cost" if amount is None else dollars(amount)

    tokens = total(n for each in calls for n in (each.input_tokens, each.output_tokens))
    used = f", {tokens:,} tokens" if tokens else ""
    live = session.budget
    return (
        f"The search took {count(len(calls), 'model call')}{used} and "
        f"{price(total(each.cost for each in calls))}. "
        + (f"{live.calls:,} were live, at {price(live.spent)}." if live.calls else "None was live.")
    )


def _conclude(gate: Gate, metric: str, text: str, out: Path, *, force: bool) -> None:
    change = next(each for each in gate.differences if each.metric == metric)
    scores = f"held out, {metric} was {change.old:.2f} before and {change.new:.2f} after"
    if not gate.passed:
        click.echo(f"No gain was shown: {scores}. Nothing was written.")
        raise click.exceptions.Exit(Exit.GATE_FAILED)
    if not (out.is_file() and read_text(out) == text):
        check_out(out, force=force)
        write_atomically(out, text)
    click.echo(printable(f"Wrote {out}: {scores}."))


def _say(text: str) -> None:
    click.echo(printable(text), err=True)
