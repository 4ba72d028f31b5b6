"""A run as text: the verdict first, then as much of the rest as fits on a screen."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence

from harness._util.printable import printable
from harness._util.wording import table
from harness.backends.prices import dollars
from harness.report.commands import rerun_command
from harness.report.effects import effects
from harness.report.figures import TextTable
from harness.report.judge_check import judge_tables
from harness.report.label_sources import self_scoring_warnings
from harness.report.outcomes import OutcomeTable, outcome_tables, trial_details
from harness.report.standings import Entrant, Standing, shows_a_score, standings
from harness.report.suite_name import what_ran
from harness.report.usage import Consumption
from harness.report.verdict import Recommendation, recommend
from harness.results import Results

SCREEN_LINES = 45
_WIDTH = 100
_FEWEST_ROWS = 3
_SHOWN_LOSSES = 3
_HEADINGS = ("metric", "backend", "mean", "95% interval", "n", "failed", "missing", "always")
_MORE = "Add --verbose for every score with its interval, or open the report."
Rows = list[list[str]]


def run_summary(results: Results, room: int | None = SCREEN_LINES) -> str:
    """In `room` lines where that can be done, and with nothing left out if `room` is None."""
    metrics = standings(results)
    jobs, outcomes = recommend(metrics), list(outcome_tables(results, metrics))
    spent = results.run.live_cost
    opening = [
        "" if results.complete else "INCOMPLETE: some scores are missing.",
        "\n".join([_wrapped(f"What to use, by {what_ran(results)}:"), *map(_answer, jobs)]),
        "\n".join(map(_wrapped, effects(results, metrics))),
        "\n".join(map(_wrapped, self_scoring_warnings(results))),
    ]
    closing = [
        _wrapped(results.run.note),
        "" if spent is None else f"This run's recording cost {dollars(spent)}.",
    ]
    tables = [_outcome_rows(each) for each in outcomes]
    details = map(_titled, trial_details(results, metrics) if room is None else ())
    whole = [*map(_table, tables), *details, _leaderboard(results, metrics), _judge_check(results)]
    text = _joined([*opening, *whole, _costs(results), *closing])
    if room is None or text.count("\n") < room:
        return text
    rest = [each for each in metrics if not any(each in o.standings for o in outcomes)]
    last = "\n".join(filter(None, [*closing, _MORE]))
    for brief in _ever_shorter(tables, _matrix(results, rest, jobs)):
        text = _joined([*opening, *map(_table, brief), _judge_check(results), last])
        if text.count("\n") < room:
            break
    return text


def _ever_shorter(outcomes: list[Rows], matrix: Rows) -> Iterator[list[Rows]]:
    """First the other scores go, then the last table's last rows and so on up, then all tables."""
    yield [*outcomes, matrix]
    kept = list(outcomes or [matrix])
    for place, rows in reversed(list(enumerate(kept))):
        for most in range(len(rows), _FEWEST_ROWS, -1):
            kept[place] = _first_rows(rows, most)
            yield kept
    yield []


def leaderboard(results: Results) -> str:
    return _joined([_leaderboard(results, standings(results)), _judge_check(results)])


def _answer(job: Recommendation) -> str:
    text = f"{job.job + ':':<9} {job.answer} {job.detail}"
    return _wrapped(text, indent=10)


def _wrapped(text: str, indent: int = 0) -> str:
    return textwrap.fill(
        printable(text),
        _WIDTH,
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _joined(blocks: Sequence[str]) -> str:
    return "\n\n".join(filter(None, blocks))


def _titled(shown: TextTable) -> str:
    rows = table([shown.headings, *shown.rows], figures=range(2, len(shown.headings)))
    return "\n".join([shown.title, rows, _wrapped(shown.about)])


def _outcome_rows(outcomes: OutcomeTable) -> Rows:
    cells = [{e.name: _cell(each, e) for e in each.backends} for each in outcomes.standings]
    rows = [[outcomes.title, *(each.metric for each in outcomes.standings), *outcomes.headings]]
    if any(each.trivial and each.trivial[0].mean for each in outcomes.standings):
        rows.append([*_trivial_row(outcomes.standings), *[""] * len(outcomes.headings)])
    for name, figures in outcomes.rows.items():
        rows.append([name, *(each.get(name, "") for each in cells), *figures])
    return rows


def _trivial_row(metrics: Sequence[Standing]) -> list[str]:
    return ["(best trivial rule)", *(e.trivial[0].score if e.trivial else "" for e in metrics)]


def _matrix(results: Results, metrics: Sequence[Standing], jobs: Sequence[Recommendation]) -> Rows:
    """A column for each metric that fits. Those that decide a job are the last to be dropped."""
    deciding = [job.standing.metric for job in jobs]
    shown = list(metrics)
    spare = sorted(metrics, key=lambda each: (each.metric not in deciding, -len(each.backends)))
    while True:
        cells = [{e.name: _cell(each, e) for e in each.backends} for each in shown]
        names = [name for name in results.backends if any(name in each for each in cells)]
        rows = [
            ["Scores", *(each.metric for each in shown)],
            _trivial_row(shown),
            *([name, *(each.get(name, "") for each in cells)] for name in names),
        ]
        if len(shown) < 2 or len(_table(rows).partition("\n")[0]) <= _WIDTH:
            return rows if shown else []
        shown.remove(spare.pop())


def _cell(standing: Standing, entrant: Entrant) -> str:
    if not shows_a_score(entrant.row):
        return "missing"
    if not entrant.answers:
        return "unusable"
    return entrant.score + f" (n={entrant.row.n})" * standing.is_partial(entrant)


def _first_rows(rows: Rows, most: int) -> Rows:
    if len(rows) <= most:
        return rows
    return [*rows[: most - 1], [f"… and {len(rows) - most + 1} more", *[""] * (len(rows[0]) - 1)]]


def _leaderboard(results: Results, metrics: Sequence[Standing]) -> str:
    """Each metric's backends, the best first, and then its references in brackets."""
    lines = [list(_HEADINGS)]
    for standing in metrics:
        cells = [_backend_cells(standing, each) for each in standing.backends]
        for each in (*standing.trivial, *standing.trackers):
            cells.append([f"({each.name})", *_figures(each), "", "", ""])
        lines += [["" if index else standing.metric, *each] for index, each in enumerate(cells)]
    if results.run.selection.repeat == 1:
        lines = [line[:-1] for line in lines]
    return table(lines, figures=range(2, len(_HEADINGS)))


def _judge_check(results: Results) -> str:
    return "\n\n".join(map(_titled, judge_tables(results)))


def _costs(results: Results) -> str:
    """What each model's calls took when they were recorded. Empty when none was made."""
    calls = defaultdict(list)
    for exchange in (each for case in results.cases for each in case.exchanges):
        calls[exchange.backend].append(exchange)
    rows = []
    for name, own in calls.items():
        use = Consumption.of(own)
        counts = (each.text() for each in (use.calls, use.input_tokens, use.output_tokens))
        rows.append([name, *counts, use.cost.price])
    return _table(rows and [["model", "calls", "tokens in", "tokens out", "cost"], *rows])


def losses(results: Results) -> str:
    """Why the run is incomplete, and the way to complete it."""
    lines = ["The run was interrupted."] if results.run.interrupted else []
    lines += results.run.problems
    for backend in results.backends:
        lines += _losses_of(results, backend, told=lines)
    if any(check.missing for check in results.judge_check):
        lines.append("The judge's check lacks replies. Run it again with --record missing.")
    return printable("\n".join(lines))


def _losses_of(results: Results, backend: str, told: Sequence[str]) -> list[str]:
    lost = [case for case in results.cases if case.backend == backend and case.missing]
    causes = list(dict.fromkeys(why for case in lost for why in case.missing.values()))
    causes = [why for why in causes if why not in told]
    lines = causes[:_SHOWN_LOSSES]
    if len(causes) > _SHOWN_LOSSES:
        lines.append(f"… and {len(causes) - _SHOWN_LOSSES} more for {backend}.")
    if any(why.startswith("No recording") for why in causes):
        only = lost[0].scenario if len({case.scenario for case in lost}) == 1 else None
        narrowing = () if only else _narrowing(results)
        command = rerun_command(results.run, backend, only, *narrowing, "--record", "missing")
        lines.append(f"Record {'it' if only else 'them'}: {command}")
    return lines


def _narrowing(results: Results) -> Iterator[str]:
    """The run's filters, so that the suggested command pays for no more than was asked."""
    selection = results.run.selection
    for tag in selection.tags:
        yield from ("--tag", tag)
    if selection.keyword:
        yield from ("-k", selection.keyword)
    for name in selection.ids:
        yield from ("--id", name)
    if selection.shard:
        yield from ("--shard", "{}/{}".format(*selection.shard))


def _backend_cells(standing: Standing, entrant: Entrant) -> list[str]:
    row = entrant.row
    always = "" if row.always is None else f"{row.always:.2f}"
    mean, interval, n = _figures(entrant)
    n += f" of {standing.size}" * standing.is_partial(entrant)
    return [row.backend, mean, interval, n, str(row.failed), str(row.missing), always]


def _figures(entrant: Entrant) -> list[str]:
    if not shows_a_score(row := entrant.row):
        return ["-", "-", str(row.n)]
    return [f"{row.mean:.3f}", f"{row.low:.2f} to {row.high:.2f}", str(row.n)]


def _table(rows: Rows) -> str:
    return table(rows, figures=range(1, len(rows[0]))) if rows else ""
