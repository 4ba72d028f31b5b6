"""The figures that stand beside `success` and `plan_works`, in every form of the report."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from harness.report.effects import pairs_table
from harness.report.figures import TextTable, share
from harness.report.prediction import prediction_table
from harness.report.standings import Entrant, Standing, shows_a_score
from harness.results import Results

LEVELS = ("easy", "medium", "hard")
_NOTHING = "–"


class OutcomeTable(NamedTuple):
    title: str
    about: str
    standings: list[Standing]
    """The outcome, and any other metric of the same trials."""
    headings: list[str]
    rows: dict[str, list[str]]
    """By backend, the best first."""


def outcome_tables(results: Results, table: Sequence[Standing]) -> Iterator[OutcomeTable]:
    for standing in table:
        if standing.metric in _TABLES:
            title, about, figures = _TABLES[standing.metric]
            shown = [each for each in standing.backends if shows_a_score(each.row)]
            found = {each.name: figures(results, each) for each in shown}
            headings = list(dict.fromkeys(key for each in found.values() for key in each))
            rows = {
                each.name: [found.get(each.name, {}).get(key, _NOTHING) for key in headings]
                for each in standing.backends
            }
            others = [
                e for e in table if e is not standing and e.info.role == standing.info.role == "act"
            ]
            yield OutcomeTable(title, about, [standing, *others], headings, rows)


def trial_details(results: Results, table: Sequence[Standing]) -> list[TextTable]:
    """The tables about trials that are one click or one flag away."""
    return [each for each in (pairs_table(results, table), prediction_table(results)) if each.rows]


def diagnosis(results: Results, backend: str, key: str) -> Mapping[str, Any]:
    found = results.diagnostics.get(backend, {}).get(key)
    return found if isinstance(found, dict) else {}


def _trial_figures(results: Results, entrant: Entrant) -> dict[str, str]:
    counts, use = diagnosis(results, entrant.name, "success"), entrant.use
    always = entrant.row.always
    return {
        **({} if always is None else {"every repeat": share(always)}),
        **(
            {"false claims": f"{counts['false_claims']:,} of {counts['trials']:,}"}
            if counts
            else {}
        ),
        "model calls": use.calls.text("{:.1f}".format),
        "tokens": use.tokens.text(),
        "cost": use.cost.price,
    }


def _plan_figures(results: Results, entrant: Entrant) -> dict[str, str]:
    figures = {}
    for level in LEVELS:
        names = [n for n in entrant.least if level in results.scenarios[n].scenario.tags]
        if names:
            least, most = (fmean(each[n] for n in names) for each in (entrant.least, entrant.most))
            figures[level] = "–".join(dict.fromkeys(map(share, (least, most))))
    if counts := diagnosis(results, entrant.name, "plan_works"):
        extra = counts.get("extra_steps")
        figures["wrong"] = f"{counts['wrong']:,}"
        figures["unread"] = f"{counts['unread']:,}"
        figures["extra steps"] = _NOTHING if extra is None else f"{extra:.1f}"
    return figures


_TABLES = {
    "success": (
        "Trials",
        "The agent did each job, and a check judged it. A false claim is a failed trial that it "
        "called done. Calls, tokens and cost are for one trial, with its planner and judge.",
        _trial_figures,
    ),
    "plan_works": (
        "Plans, carried out",
        "Each plan was run in its world. An unread plan has a task that matched no action, so it "
        "scores 0 and may not be wrong. Extra steps are those of a working plan over the shortest.",
        _plan_figures,
    ),
}
