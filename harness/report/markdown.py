"""A summary for a pull request. It stays under GitHub's limit for a comment."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from harness._util.printable import printable
from harness._util.wording import count, shorten
from harness.gate.findings import Gate
from harness.report.comparison_text import COLUMNS, advice, by_backend, cells, sections
from harness.report.effects import effects
from harness.report.label_sources import self_scoring_warnings
from harness.report.outcomes import outcome_tables, trial_details
from harness.report.standings import shows_a_score, standings
from harness.report.suite_name import what_ran
from harness.report.verdict import recommend
from harness.results import Results, Row

MAX_BYTES = 60_000
_LISTED = 20
_TEXT_CHARS = 300
_CUT = "\n\nCut short here. The HTML report has the rest.\n"


def markdown_summary(results: Results | None, gate: Gate | None = None) -> str:
    """`results` is None when two baselines are compared."""
    blocks = ["## Planning harness"]
    if results and not results.complete:
        missing = sum(row.missing for row in results.summary)
        blocks.append(f"**Incomplete:** {count(missing, 'score')} missing.")
        blocks.append(_list(results.run.problems))
    if gate:
        blocks += _gate(gate)
    if results:
        blocks += [*_verdict(results), *_scores(results)]
    text = "\n\n".join(filter(None, blocks)) + "\n"
    data = text.encode(errors="backslashreplace")
    if len(data) <= MAX_BYTES:
        return text
    return data[: data.rindex(b"\n", 0, MAX_BYTES - len(_CUT))].decode() + _CUT


def _gate(gate: Gate) -> Iterator[str]:
    outcome, _, cause = gate.headline.partition(": ")
    yield f"**{outcome}:** {_text(cause)}"
    yield from advice(gate)
    for title, findings in sections(gate).items():
        yield f"### {title} ({len(findings):,})"
        yield _list([str(finding) for finding in findings])
    for title, changes in by_backend(gate).items():
        yield f"### Differences: {_text(title)}"
        yield _table(COLUMNS, map(cells, changes))
    if gate.notes:
        yield "### Notes"
        yield _list(gate.notes)


def _verdict(results: Results) -> Iterator[str]:
    table = standings(results)
    if said := [
        *map(str, recommend(table)),
        *effects(results, table),
        *self_scoring_warnings(results),
    ]:
        yield "### What to use"
        yield f"By {_prose(what_ran(results))}:"
        yield "\n".join(f"- {_prose(each)}" for each in said)
    for outcomes in outcome_tables(results, table):
        standing = outcomes.standings[0]
        yield f"### {outcomes.title}"
        yield _table(
            ["backend", standing.metric, *outcomes.headings],
            (
                [
                    each.name,
                    each.score if shows_a_score(each.row) else "",
                    *outcomes.rows[each.name],
                ]
                for each in standing.backends
            ),
        )
    for details in trial_details(results, table):
        yield from (f"### {details.title}", details.about, _table(details.headings, details.rows))


def _scores(results: Results) -> Iterator[str]:
    repeated = any(row.always is not None for row in results.summary)
    columns = ["metric", "backend", "mean", "95% interval", "n", "failed", "missing"]
    rows = []
    for metric in results.metrics:
        for row in results.summary:
            if row.metric == metric:
                always = [_figure(row.always)] if repeated else []
                rows.append([*_mean(row, row.backend), str(row.failed), str(row.missing), *always])
        for row in results.references:
            if row.metric == metric:
                rows.append([*_mean(row, f"reference: {row.backend}"), *[""] * (2 + repeated)])
    yield "### Scores"
    yield _table([*columns, "always passes"] if repeated else columns, rows)


def _mean(row: Row, name: str) -> list[str]:
    if not shows_a_score(row):
        return [row.metric, name, "", "", f"{row.n:,}"]
    span = f"{_figure(row.low)} to {_figure(row.high)}"
    return [row.metric, name, _figure(row.mean), span, f"{row.n:,}"]


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}"


def _list(items: Sequence[str]) -> str:
    lines = [f"- {_text(item)}" for item in items[:_LISTED]]
    if len(items) > _LISTED:
        lines.append(f"- and {len(items) - _LISTED:,} more")
    return "\n".join(lines)


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    body = [[_text(cell).replace("|", r"\|") for cell in row] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in (columns, ["---"] * len(columns), *body))


_MARKUP = re.compile(r"[\\`*\[\]<>&~$@#!|]|\b_|_\b|://|www\.|:\w+:|^[-+] |^--|^\d+[.)] ")


def _prose(sentence: str) -> str:
    """Only the words that need it become code, so that a long line still wraps."""
    return " ".join(map(_text, sentence.split()))


def _text(text: str) -> str:
    """A code span is the only place where GitHub makes no link, mention or emoji."""
    line = printable(shorten(text, _TEXT_CHARS))
    if not _MARKUP.search(line):
        return line
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}"
