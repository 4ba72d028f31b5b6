"""The data that the page's scripts read: JSON, deflated, in base64, which no HTML can hide in."""

from __future__ import annotations

import json
import shlex
import zlib
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from harness.gate.findings import Gate
from harness.planning.routing.kinds import Intent, Kind
from harness.report.commands import rerun_command
from harness.report.html.board import letter
from harness.report.html.changes import Changes
from harness.report.label_sources import self_scored
from harness.report.standings import Standing, shows_a_score
from harness.report.verdict import PRICED_CASES, recommend
from harness.results import Case, Results
from harness.scenarios.labelling.labels import fingerprints
from harness.scoring.metrics.kind import labels_of
from harness.scoring.metrics.plan import PART_LABELS

_EFFORT = 4
"""Higher levels take twice as long to save a few percent."""


def payload(
    results: Results, table: Sequence[Standing], gate: Gate | None, changes: Changes | None
) -> str:
    """One line for the run, then one for each scenario."""
    packer = zlib.compressobj(_EFFORT)
    lines = chain([_run(results, table, changes)], _scenarios(results, gate, changes))
    parts = [packer.compress(_line(each)) for each in lines]
    return b64encode(b"".join([*parts, packer.flush()])).decode()


def _line(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return f"{text}\n".encode(errors="backslashreplace")  # a lone surrogate becomes its escape


def _run(results: Results, table: Sequence[Standing], changes: Changes | None) -> dict[str, Any]:
    data = results.model_dump(exclude={"cases", "scenarios", "run"}, exclude_none=True)
    fair = {(each.name, standing.metric) for standing in table for each in standing.comparable}
    for row, dumped in zip(results.summary, data["summary"], strict=True):
        dumped["withheld"] = not shows_a_score(row)
        dumped["contends"] = (row.backend, row.metric) in fair
    if changes and changes.old:
        data["prompts"] |= changes.old.model_dump(include={"prompts"})["prompts"]
    paths = [] if results.run.selection.whole_suite else results.run.selection.paths
    # JavaScript reorders keys that look like numbers, so the orders go as lists.
    return {
        "results": data,
        "backends": list(results.backends),
        "metrics": list(dict.fromkeys([*(each.metric for each in table), *results.metrics])),
        "letters": [letter(place) for place in range(len(results.backends))],
        "commands": [rerun_command(results.run, name) for name in results.backends],
        "kinds": list(Kind),
        "intents": {intent: intent.kind for intent in Intent},
        "paths": "".join(f" {shlex.quote(path)}" for path in paths),
        "costs": _costs(table),
        "planParts": PART_LABELS,
        "earlier": changes and {"comparable": changes.comparable, "whole": bool(changes.old)},
    }


def _costs(table: Sequence[Standing]) -> list[dict[str, Any]]:
    """For each job, what each backend that can be plotted uses."""
    return [
        {
            "job": each.job,
            "metric": each.standing.metric,
            "backends": [
                {
                    "backend": entrant.name,
                    "dollars": entrant.use.cost.times(PRICED_CASES).estimate,
                    "price": entrant.use.cost.times(PRICED_CASES).price,
                    "seconds": entrant.use.seconds.estimate,
                }
                for entrant in each.standing.comparable
            ],
        }
        for each in recommend(table)
    ]


def _scenarios(
    results: Results, gate: Gate | None, changes: Changes | None
) -> Iterator[dict[str, Any]]:
    """A scenario's cases stand beside it, where deflate finds the text that they repeat."""
    cases, failures = defaultdict(list), defaultdict(list)
    for case in results.cases:
        cases[case.scenario].append(case)
    for finding in gate.failures if gate else ():
        failures[finding.scenario].append({"backend": finding.backend, "why": finding.message})
    for name, asked in results.scenarios.items():
        yield {
            **asked.scenario.model_dump(exclude_defaults=True),
            "id": name,
            "hash": asked.hash,
            "fingerprints": fingerprints(asked.scenario),
            "place": f"{asked.file}:{asked.line}",
            "records": [_record(results, case, changes) for case in cases[name]],
            "failures": failures.get(name, []),
            "moves": changes.moves.get(name, []) if changes else [],
            "status": changes.status(name) if changes else None,
        }


def _record(results: Results, case: Case, changes: Changes | None) -> dict[str, Any]:
    record = case.model_dump(exclude={"request", "scenario"}, exclude_none=True)
    diagnostics = results.diagnostics.get(case.backend, {})
    scenario = results.scenarios[case.scenario].scenario
    record["cells"] = {
        metric: labels_of(metric, scenario, case)
        for metric in case.scores
        if isinstance(found := diagnostics.get(metric), dict) and "confusion" in found
    }
    record["selfScored"] = self_scored(scenario, case)
    if changes:
        record["was"] = changes.old_scores(case)
        record["lostOrFound"] = changes.lost_or_found(case)
        if changes.old and (old := changes.old_case(case)):
            record["before"] = _record(changes.old, old, None)
    return record
