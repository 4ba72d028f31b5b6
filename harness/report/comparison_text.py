"""A gate's outcome as plain text."""

from __future__ import annotations

from dataclasses import replace
from textwrap import indent

from harness._util.printable import printable
from harness._util.wording import shorten, table
from harness.gate.findings import Category, Finding, Gate, MetricChange
from harness.gate.wording import interval, verdict

COLUMNS = ("metric", "n", "old", "new", "change", "95% interval", "verdict")
_FAILURES_SHOWN = 50
_OTHERS_SHOWN = 15
_LINE_CHARS = 400
_ACCEPTABLE = {Category.WORSE, Category.EDITED, Category.REMOVED}


def render_gate(gate: Gate, *, everything: bool = False, unchanged: bool = True) -> str:
    """Long lists are cut short unless `everything` is set. The headline comes last.

    Without `unchanged`, the tables leave out the metrics on which no score moved.
    """
    if not unchanged:
        gate = replace(gate, differences=tuple(each for each in gate.differences if each.changed))
    blocks = [
        [title, indent(table([COLUMNS, *map(cells, changes)], figures=range(1, 6)), "  ")]
        for title, changes in by_backend(gate).items()
    ]
    for title, findings in sections(gate).items():
        limit = _FAILURES_SHOWN if findings[0].fails else _OTHERS_SHOWN
        shown = findings if everything else findings[:limit]
        lines = [f"  {shorten(str(finding), _LINE_CHARS)}" for finding in shown]
        if rest := len(findings) - len(shown):
            lines.append(f"  and {rest:,} more; `harness compare --all` lists them")
        blocks.append([f"{title} ({len(findings):,})", *lines])
    blocks.append(list(gate.notes))
    blocks.append([gate.headline, *advice(gate)])
    return printable("\n\n".join("\n".join(block) for block in blocks if block))


def by_backend(gate: Gate) -> dict[str, list[MetricChange]]:
    groups: dict[str, list[MetricChange]] = {}
    for change in gate.differences:
        renamed = change.old_backend != change.backend
        title = f"{change.old_backend} (old) and {change.backend} (new)"
        groups.setdefault(title if renamed else change.backend, []).append(change)
    return groups


def cells(change: MetricChange) -> tuple[str, ...]:
    difference = change.difference
    return (
        *(change.metric, f"{difference.n:,}", f"{change.old:.3f}", f"{change.new:.3f}"),
        *(f"{difference.mean:+.3f}", interval(difference), verdict(difference)),
    )


def sections(gate: Gate) -> dict[str, list[Finding]]:
    groups: dict[str, list[Finding]] = {"Failures": [], "Worse, but allowed": [], "Better": []}
    for finding in gate.findings:
        if finding.fails:
            title = "Failures"
        elif finding.old is None or finding.new is None:
            title = "New"
        else:
            title = "Better" if finding.new > finding.old else "Worse, but allowed"
        groups.setdefault(title, []).append(finding)
    return {title: findings for title, findings in groups.items() if findings}


def advice(gate: Gate) -> list[str]:
    if not gate.accept:
        return []
    if any(finding.category is Category.SCORER_CHANGED for finding in gate.failures):
        return [f"Accept the new scores with `{gate.accept}`."]
    one_backend = all(change.backend == change.old_backend for change in gate.differences)
    if one_backend and any(finding.category in _ACCEPTABLE for finding in gate.failures):
        return [f"If the change is meant, accept it with `{gate.accept}`."]
    return []
