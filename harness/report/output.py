"""The folder that a run leaves behind."""

from __future__ import annotations

from pathlib import Path

from harness._util.writing import check_out, write_atomically
from harness.gate.baseline import Baseline
from harness.gate.findings import Gate
from harness.report.file_kinds import PAGE, RESULTS
from harness.report.html import Changes, render
from harness.results import Results


def check_report_folder(out: Path) -> None:
    """Find out before a run whether its report could be written, and would harm nothing."""
    check_out(out / "results.json", RESULTS)
    check_out(out / "index.html", PAGE)


def write_report(
    results: Results, out: Path, gate: Gate | None = None, before: Results | Baseline | None = None
) -> None:
    """Write `results.json` first: the page can always be made again from it.

    `before` is the run that `gate` compared this one with.
    """
    check_report_folder(out)
    results.save(out / "results.json")
    changes = Changes(results, before) if before else None
    write_atomically(out / "index.html", render(results, gate, changes))
