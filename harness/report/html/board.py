"""The leaderboard's cells, and the comparisons beneath it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from harness._util.wording import listed
from harness.gate.wording import RELATIONS, sample
from harness.report.figures import signed
from harness.report.outcomes import outcome_tables
from harness.report.standings import FEWEST, Entrant, Standing
from harness.results import Results, Row
from harness.scoring.statistics import Conclusion, Difference

_COLOURS = 6
_SIGNS = {Conclusion.BETTER: "▲", Conclusion.WORSE: "▼", Conclusion.CANT_TELL: "?"}
_REFERENCES = {
    ("always ", "accept everything", "refuse everything"): "one answer to everything.",
    ("generic fallback",): "the plan that the library shows when it has no other. Understand the "
    "request, and carry out the work.",
    ("best template",): "stock sentences, with a few words of the request pasted in.",
    ("every ",): "moves to the next task at that pace, whatever the calls do.",
    ("met ", "waiting "): "judges a stop by that rule alone, without reading the goal.",
    ("streak policy",): "the library's tracker that moves on after two successes in a row.",
    ("follow policy", "evidence policy"): "the library's tracker that matches each call's words to "
    "the tasks.",
}
"""The built-in references in plain words, by how their names start."""


class Cell(NamedTuple):
    row: Row
    score: str
    bar: float | None
    """The mean of the best trivial reference, on this row's scenarios."""
    best: bool
    below: bool
    """Measurably worse than that reference."""
    answers: bool
    part_of: int | None
    """How many scenarios others have, if this backend ran on only a part of them."""


class Board(NamedTuple):
    """A table with a row for each backend: its cell for each metric, then any other figures."""

    title: str
    about: str
    standings: list[Standing]
    cells: dict[str, list[Cell | None]]
    headings: list[str]
    figures: dict[str, list[str]]


class DifferenceText(NamedTuple):
    chip: str
    """The class that colours the verdict."""
    verdict: str
    figures: str


class Matchup(NamedTuple):
    one: str
    other: str
    lead: Difference | None
    complete: bool
    """If not, `lead` is the least that it can be."""

    @property
    def verdict(self) -> Conclusion | None:
        """None where nothing can be said."""
        if self.lead and (self.complete or self.lead.verdict is Conclusion.BETTER):
            return self.lead.verdict
        return None


class Contest(NamedTuple):
    summary: str
    """How the highest mean stands against the rest."""
    pairs: list[Matchup]


def boards(results: Results, standings: Sequence[Standing]) -> list[Board]:
    """Trials and plans that were carried out come first, each with a table of its own."""
    found, rest = [], list(standings)
    for table in outcome_tables(results, standings):
        own = table.standings
        rest = [each for each in rest if each not in own]
        found.append(
            Board(
                table.title, table.about, own, _cells(table.rows, own), table.headings, table.rows
            )
        )
    if rest:
        found.append(Board("Leaderboard", "", rest, _cells(results.backends, rest), [], {}))
    return found


def _cells(first: Iterable[str], standings: Sequence[Standing]) -> dict[str, list[Cell | None]]:
    """By backend, in the order of `first`. None where a metric doesn't apply."""
    columns = [_column(standing) for standing in standings]
    names = dict.fromkeys(chain(first, *columns))
    rows = {name: [column.get(name) for column in columns] for name in names}
    return {name: row for name, row in rows.items() if any(row)}


def _column(standing: Standing) -> dict[str, Cell]:
    best = standing.winner()
    strongest = standing.trivial[0] if standing.trivial else None
    return {
        each.name: Cell(
            each.row,
            each.score,
            bar=_bar(strongest, each),
            best=each.name == best,
            below=strongest is not None and strongest.beats(each),
            answers=each.answers,
            part_of=standing.size if standing.is_partial(each) else None,
        )
        for each in standing.backends
    }


def _bar(reference: Entrant | None, entrant: Entrant) -> float | None:
    scores = reference.least if reference else {}
    shared = [scores[name] for name in entrant.least if name in scores]
    return fmean(shared) if shared else None


def explained(standings: Sequence[Standing]) -> list[tuple[str, str]]:
    """The references of each sort that are on the board, with what they do."""
    shown = [each for standing in standings for each in (*standing.trivial, *standing.trackers)]
    return [
        (", ".join(names), words)
        for starts, words in _REFERENCES.items()
        if (names := dict.fromkeys(each.quoted for each in shown if each.name.startswith(starts)))
    ]


def colour(index: int) -> str:
    return f"b{index % _COLOURS}"


def letter(index: int) -> str:
    """A backend's mark in plots, so that colour is never its only one."""
    return chr(ord("A") + index) if index < 26 else str(index + 1)


def contest(standing: Standing) -> Contest:
    """Every pair of backends, and each against every reference that it isn't itself."""
    pairs = [
        Matchup(one.name, other.quoted, one.lead(other), not (one.row.missing or other.row.missing))
        for place, one in enumerate(standing.backends)
        for other in (*standing.backends[place + 1 :], *standing.references_for(one))
    ]
    sentences = []
    if first := next((each for each in standing.backends if each.answers), None):
        sentences += _claims(first, [pair for pair in pairs if pair.one == first.name])
    if unusable := [each.name for each in standing.backends if not each.answers]:
        sentences.append(f"Mostly no usable answer: {listed(unusable)}.")
    if lacking := [each.name for each in standing.backends if each.row.missing]:
        sentences.append(f"Incomplete: {listed(lacking)}.")
    return Contest(" ".join(sentences), pairs)


def _claims(first: Entrant, pairs: Sequence[Matchup]) -> list[str]:
    if not any(pair.lead for pair in pairs):
        return [f"{first.name} shares {FEWEST} independent scenarios with no other."]
    claims: list[str] = []
    for verdict, relation in RELATIONS.items():
        if others := {e.other: e.lead for e in pairs if e.lead and e.verdict is verdict}:
            claim = f"{'It' if claims else first.name} {relation} {listed(others)}"
            if verdict is Conclusion.CANT_TELL:
                claim += f": {_resolution([each.detectable for each in others.values()])}"
            claims.append(f"{claim}.")
    return claims


def describe(difference: Difference) -> DifferenceText:
    verdict = difference.verdict
    figures = (
        f"{signed(difference.mean)} ({signed(difference.low)} to {signed(difference.high)}) "
        f"on {sample(difference)}"
    )
    if verdict is Conclusion.CANT_TELL:
        figures += f"; {_resolution([difference.detectable])}"
    chip = {Conclusion.BETTER: "pass", Conclusion.WORSE: "low"}.get(verdict, "")
    return DifferenceText(chip, f"{_SIGNS[verdict]} {verdict}", figures)


def _resolution(detectable: Sequence[float]) -> str:
    if max(detectable) >= 1:
        return "too few scenarios to show any gap"
    gaps = dict.fromkeys(signed(gap)[1:] for gap in (min(detectable), max(detectable)))
    return f"the smallest gap that could have shown is {' to '.join(gaps)}"
