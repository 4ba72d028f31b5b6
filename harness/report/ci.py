"""The files that a CI system reads."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from harness._util.printable import printable
from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.gate.findings import Gate
from harness.report.csv_table import csv_text
from harness.report.junit import junit_xml
from harness.report.markdown import markdown_summary
from harness.results import Results


def write_ci_outputs(
    results: Results | None,
    gate: Gate | None,
    *,
    junit: Path | None = None,
    markdown: Path | None = None,
    csv: Path | None = None,
) -> None:
    """The Markdown is also appended to `GITHUB_STEP_SUMMARY`, when that is set."""
    if csv:
        if results is None:
            raise HarnessError("--csv needs results, and NEW is a baseline.\nGive a results.json.")
        write_atomically(csv, csv_text(results))
    if junit:
        write_atomically(junit, junit_xml(results, gate))
    if markdown and not is_step_summary(markdown):
        write_atomically(markdown, markdown_summary(results, gate))
    if step_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        _append(Path(step_summary), markdown_summary(results, gate))


def is_step_summary(path: Path) -> bool:
    """GitHub's file is only ever added to, since other commands write to it too."""
    step_summary = os.environ.get("GITHUB_STEP_SUMMARY")
    return bool(step_summary and path.resolve() == Path(step_summary).resolve())


def _append(path: Path, text: str) -> None:
    try:
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"\n{text}")
    except OSError as error:  # nobody asked for this file, so it must not decide the build
        warning = f"GITHUB_STEP_SUMMARY: {path} cannot be written: {error.strerror}."
        print(printable(warning), file=sys.stderr)
