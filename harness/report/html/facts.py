"""What was run, on what, and what it used: the small print of the first screen."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from harness._util.wording import count, listed
from harness.report.figures import seconds
from harness.report.label_sources import sources_of
from harness.report.outcomes import diagnosis
from harness.report.standings import is_offline
from harness.report.suite_name import what_ran
from harness.report.usage import Consumption
from harness.results import BackendInfo, Results

_NOTHING = "–"


class Setup(NamedTuple):
    """One backend's line, as text. The fields are in the order of `SETUP_HEADINGS`."""

    model: str
    quantisation: str
    sdk: str
    structured_output: str
    sampling: str
    calls: str
    tokens: str
    cost: str
    latency: str
    concurrency: str


SETUP_HEADINGS = (
    *("Model", "Quant.", "SDK", "Structured output", "Sampling"),
    *("Calls", "Tokens in / out", "Cost", "Latency, median / 95th", "At concurrency"),
)


def setup(results: Results, backend: str) -> Setup:
    info = results.backends[backend]
    structured = {True: "on", False: "off", None: _NOTHING}[info.structured_output]
    sampling = ", ".join(f"{name} {_plain(value)}" for name, value in info.sampling.items())
    return Setup(
        info.model or ("no model" if is_offline(info) else info.provider),
        info.quantisation or ("not stated" if info.model else _NOTHING),
        info.sdk or _NOTHING,
        structured,
        sampling or ("the service's" if info.model else _NOTHING),
        *_usage(results, backend, judge=False),
    )


def _usage(results: Results, backend: str, *, judge: bool) -> tuple[str, str, str, str, str]:
    if not (usage := diagnosis(results, backend, "judge_usage" if judge else "usage")):
        return (_NOTHING,) * 5
    calls = [each for case in results.cases if case.backend == backend for each in case.exchanges]
    use = Consumption.of([each for each in calls if (each.purpose == "judge") == judge])
    latency = usage["latency_s"]
    return (
        use.calls.text(),
        f"{use.input_tokens.text()} / {use.output_tokens.text()}",
        use.cost.price,
        f"{seconds(latency['median'])} / {seconds(latency['p95'])}" if latency else "not recorded",
        ", ".join(map(str, usage["concurrency"])) or "not recorded",
    )


def _plain(value: float) -> str:
    return str(value).removesuffix(".0")


def other_settings(results: Results) -> list[tuple[str, str]]:
    """By backend, what the table has no room for."""
    notes = [(name, _settings(results, name, info)) for name, info in results.backends.items()]
    return [(name, "; ".join(parts)) for name, parts in notes if parts]


def _settings(results: Results, name: str, info: BackendInfo) -> list[str]:
    limit = info.max_tokens
    limits = ", ".join(f"{k} {n}" for k, n in limit.items()) if isinstance(limit, dict) else limit
    parts = [
        info.policy and f"tracking policy {info.policy}",
        limits and f"most output tokens: {limits}",
        info.teacher and f"teacher {info.teacher}, whose calls are counted in",
        f"its own prompts for {listed(info.own_prompts)}" if info.own_prompts else None,
    ]
    if diagnosis(results, name, "judge_usage"):
        calls, tokens, cost, *_ = _usage(results, name, judge=True)
        parts.append(f"the judge made another {calls} calls (tokens {tokens}, cost {cost})")
    return [part for part in parts if part]


def scope(results: Results) -> str:
    """How much was run, who labelled it, and any filter that narrowed it."""
    ran = {case.scenario for case in results.cases}
    stated = (who for name in ran for who in sources_of(results.scenarios[name].scenario))
    labels = Counter(who or "not stated" for who in stated)
    sources = [f"{who} ({n:,})" if len(labels) > 1 else who for who, n in sorted(labels.items())]
    selection = results.run.selection
    parts = [
        what_ran(results),
        count(len(results.cases), "case"),
        f"labels: {'; '.join(sources)}" if sources else None,
        f"{selection.repeat} repeats" if selection.repeat > 1 else None,
        f"metrics: {', '.join(selection.metrics)}" if selection.metrics else None,
        f"tags: {', '.join(selection.tags)}" if selection.tags else None,
        selection.keyword and f"keyword: {selection.keyword}",
        f"ids: {', '.join(selection.ids)}" if selection.ids else None,
        selection.shard and "shard {}/{}".format(*selection.shard),
        results.run.judge and f"judge: {results.run.judge}",
    ]
    return " · ".join(part for part in parts if part)


def problems(results: Results) -> list[str]:
    """Why the run is incomplete, beyond its missing cases."""
    lines = ["The run was interrupted."] if results.run.interrupted else []
    lines += results.run.problems
    if any(check.missing for check in results.judge_check):
        lines.append("The judge's check lacks replies.")
    return lines


def gaps(results: Results) -> list[tuple[str, str, str]]:
    """Each backend that lacks scores, in how many of its cases, and why in the first."""
    found = []
    cases = Counter(case.backend for case in results.cases)
    for name in results.backends:
        if lost := [case for case in results.cases if case.backend == name and case.missing]:
            first = next(iter(lost[0].missing.values())).partition("\n")[0]
            found.append((name, f"{len(lost):,} of {count(cases[name], 'case')}", first))
    return found
