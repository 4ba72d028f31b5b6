"""A history as one HTML file, with a chart for each metric. It needs no script."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import pandas
from markupsafe import Markup

from harness.report.figures import share
from harness.report.history.tables import LEGEND, MARKS, ScoreHistory, topics
from harness.report.html.board import colour, letter
from harness.report.html.page import joined, security_policy
from harness.report.html.templating import template
from harness.report.setup_changes import sentences

LEFT, RIGHT, TOP, BOTTOM = 36, 470, 14, 190
_MOST_TICKS = 12
_SHIFT = 4
"""Backends stand this far apart at one run, so that their intervals don't hide each other."""


class Point(NamedTuple):
    x: float
    y: float
    low: float
    high: float
    mark: str
    words: str
    joined: bool
    """Whether a line leads to it from the point before."""


class Chart(NamedTuple):
    metric: str
    levels: list[tuple[float, str]]
    lines: dict[str, list[Point]]


def render_history(history: ScoreHistory) -> str:
    style = joined("styles", ("base", "parts", "breakdown", "history"), "css")
    backends = list(history.scores["backend"].unique())
    width = (RIGHT - LEFT) / len(history.runs)
    places = {number: LEFT + width * (number - 0.5) for number in history.runs.index}
    scored = history.scores.dropna(subset="mean").groupby("metric", sort=False)
    return template("history.html").render(
        charts=[_chart(str(metric), rows, places, width) for metric, rows in scored],
        frame={"left": LEFT, "right": RIGHT, "top": TOP, "bottom": BOTTOM},
        ticks=list(places.items())[:: math.ceil(len(places) / _MOST_TICKS)],
        breaks=[
            (places[number] - width / 2, ", ".join(topics(changes)), changes)
            for number, changes in history.changes.items()
            if changes
        ],
        history=history,
        colours={name: colour(place) for place, name in enumerate(backends)},
        letters={name: letter(place) for place, name in enumerate(backends)},
        sentences=sentences,
        legend=LEGEND,
        policy=security_policy(style, ""),
        style=Markup(style),
    )


def _chart(metric: str, rows: pandas.DataFrame, places: dict[int, float], width: float) -> Chart:
    """The scale spans the intervals, in whole tenths."""
    low, high = float(rows["low"].min()), float(rows["high"].max())
    least, most = math.floor(low * 10), math.ceil(high * 10)

    def y(score: float) -> float:
        return round(BOTTOM - (score * 10 - least) / (most - least) * (BOTTOM - TOP), 1)

    def point(row: dict[Any, Any], shift: float) -> Point:
        words = (
            f"{row['backend']}, run {row['run']}: {share(row['mean'])} ({share(row['low'])} to "
            f"{share(row['high'])}), n={row['n']:.0f}{row['step'] and ', '}{row['step']}"
        )
        heights = (y(row[key]) for key in ("mean", "low", "high"))
        mark, comparable = MARKS.get(row["step"], ""), row["step"] != "not comparable"
        return Point._make(
            (round(places[row["run"]] + shift, 1), *heights, mark, words, comparable)
        )

    series = rows.groupby("backend", sort=False)
    gap = min(_SHIFT, width / (len(series) + 1))
    lines = {
        str(backend): [
            point(row, gap * (n - (len(series) - 1) / 2)) for row in own.to_dict("records")
        ]
        for n, (backend, own) in enumerate(series)
    }
    tenths = range(least, most + 1, 1 if most - least <= 5 else 2)
    return Chart(metric, [(y(each / 10), f"{each / 10:g}") for each in tenths], lines)
