"""Putting the page together: the template, with its styles, scripts and data inlined."""

from __future__ import annotations

import hashlib
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlencode

from markupsafe import Markup

from harness._util.wording import count
from harness.gate.findings import Finding, Gate
from harness.report.effects import effects
from harness.report.figures import share
from harness.report.html import board, facts
from harness.report.html.changes import Changes
from harness.report.html.payload import payload
from harness.report.html.templating import template
from harness.report.judge_check import judge_tables
from harness.report.label_sources import self_scoring_warnings
from harness.report.outcomes import trial_details
from harness.report.standings import is_offline, shows_a_score, standings
from harness.report.verdict import recommend
from harness.results import Results

_HERE = Path(__file__).parent
_STYLES = ("base", "parts", "overview", "breakdown", "case", "calls", "timeline", "labels")
_SCRIPTS = (
    *("dom", "frame", "data", "parts"),
    *("labels", "merging", "corrections", "edits", "filters", "sorting", "list"),
    *("plan", "world", "calls", "lanes", "timeline", "trace", "trial", "workings"),
    *("editor", "task_editor", "label_panel", "case"),
    *("plots", "breakdown", "labels_view", "navigation", "keys"),
)
"""They are joined into one module, so each may use the names of the others."""


def render(results: Results, gate: Gate | None = None, changes: Changes | None = None) -> str:
    style, script = joined("styles", _STYLES, "css"), joined("scripts", _SCRIPTS, "js")
    table = standings(results)
    places = {name: place for place, name in enumerate(results.backends)}
    return template("page.html").render(
        results=results,
        gate=gate,
        changes=changes,
        findings=_worth_listing(gate, changes) if gate else [],
        standings=table,
        jobs=recommend(table),
        effects=effects(results, table),
        trial_details=trial_details(results, table),
        self_scoring=self_scoring_warnings(results),
        boards=board.boards(results, table),
        colours={name: board.colour(place) for name, place in places.items()},
        letters={name: board.letter(place) for name, place in places.items()},
        board=board,
        facts=facts,
        judge_tables=list(judge_tables(results)),
        share=share,
        count=count,
        at=lambda share: f"{share:.1%}",
        is_offline=is_offline,
        shows_a_score=shows_a_score,
        address=_address,
        policy=security_policy(style, script),
        style=Markup(style),
        script=Markup(script),
        data=Markup(payload(results, table, gate, changes)),
    )


def _worth_listing(gate: Gate, changes: Changes | None) -> list[Finding]:
    """The biggest drop first. With `changes`, the list of cases has the moves that fail nothing."""
    found = [each for each in gate.findings if each.fails or not (changes and each.scenario)]

    def rise(finding: Finding) -> float:
        return 0 if finding.old is None or finding.new is None else finding.new - finding.old

    return sorted(found, key=lambda each: (not each.fails, bool(each.scenario), rise(each)))


def joined(folder: str, names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_HERE / folder / f"{name}.{suffix}").read_text("utf-8") for name in names)


def security_policy(style: str, script: str) -> str:
    """Only this very style and script may run, and nothing may be fetched."""
    return (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _address(view: str, **parameters: str | None) -> str:
    given = {name: value for name, value in parameters.items() if value}
    return f"#{view}?{urlencode(given, errors='replace')}"
