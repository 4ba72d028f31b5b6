"""Why a test failed: expected against actual, the timeline, and the model's own words."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from harness._util.printable import printable
from harness._util.wording import shorten
from harness.replay.roles import PURPOSES, ROLES
from harness.results import Case, Reads, Results

_LINE_CHARS = 300
_REPLY_CHARS = 2000
_MOST_LINES = 40
_MOST_REPEATS = 3


def terminal_safe(text: str) -> str:
    """Safe for a terminal, and for xdist, which can't send a lone surrogate."""
    return printable(text).encode(errors="backslashreplace").decode()


def explain(results: Results, metrics: Collection[str]) -> Iterator[str]:
    """`results` are one test's. With no `metrics`, all are shown. Of many repeats, the worst."""
    (asked,), cases = results.scenarios.values(), results.cases
    scenario = asked.scenario
    yield f'{asked.file}:{asked.line}: scenario "{scenario.id}"'
    if scenario.request:
        yield f"request: {shorten(scenario.request, _LINE_CHARS)}"

    def wanted(case: Case) -> dict[str, float]:
        return {key: score for key, score in case.scores.items() if not metrics or key in metrics}

    for case in sorted(cases, key=lambda case: sum(wanted(case).values()))[:_MOST_REPEATS]:
        yield f"\nrepeat {case.repeat} of {len(cases)}" if len(cases) > 1 else ""
        shown: list[list[str]] = []
        for metric, score in wanted(case).items():
            yield f"{metric} {score:.3f}: {shorten(case.reasons.get(metric, ''), _REPLY_CHARS)}"
            observed = ROLES[results.metrics[metric].role or ""].explain(scenario, case)
            if (lines := _few(case.explanations.get(metric) or observed)) not in shown:
                shown.append(lines)
                yield from (f"  {line}" for line in lines)
        yield from _few(_replies(case, [results.metrics[key] for key in wanted(case)]))


def _replies(case: Case, metrics: Collection[Reads]) -> Iterator[str]:
    for each in case.exchanges:
        if each.purpose == "act":  # the conversation has shown it
            continue
        if each.purpose not in PURPOSES or any(each.purpose in one.calls for one in metrics):
            reply = each.reply[:_REPLY_CHARS] + ("…" if len(each.reply) > _REPLY_CHARS else "")
            yield f"raw reply ({each.purpose}, {each.outcome}): " + reply.replace("\n", "\n  ")


def _few(lines: Iterable[str]) -> list[str]:
    kept = list(lines)
    if len(kept) > _MOST_LINES:
        kept[_MOST_LINES:] = [f"… and {len(kept) - _MOST_LINES:,} more, in the report"]
    return kept
