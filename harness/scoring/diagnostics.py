"""The figures beside one backend's means: what it confuses, how it errs and what it uses."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from harness.results import DIGITS, Case, Exchange, Results, total
from harness.scoring.metrics.kind import labels_of, macro_f1


def diagnose(results: Results, cases: Sequence[Case]) -> dict[str, Any]:
    found = {
        "success": _trials(cases),
        "plan_works": _plans(cases),
        **{key: _routing(results, cases, key) for key in ("kind", "kind_model", "intent")},
        "on_time": _changes(cases),
        "moves": _moves(cases),
        "goal": _stops(cases),
        "failures": _sorted(Counter(cause for case in cases for cause in _causes(case))),
        "usage": _usage([e for case in cases for e in case.exchanges if e.purpose != "judge"]),
        "judge_usage": _usage(
            [e for case in cases for e in case.exchanges if e.purpose == "judge"]
        ),
    }
    return {key: value for key, value in found.items() if value}


def _trials(cases: Sequence[Case]) -> dict[str, Any]:
    """Counts of trials, each repeat being one, and the mean use of one. None is unknown."""
    attempts = [case.attempt for case in cases if case.attempt and "success" in case.scores]
    if not attempts:
        return {}
    used = {
        name: total(getattr(each, name) for each in attempts)
        for name in ("model_calls", "input_tokens", "output_tokens", "cost")
    }
    return {
        "trials": len(attempts),
        "passed": sum(each.passed for each in attempts),
        "false_claims": sum(details["false_claim"] for details in _details(cases, "success")),
        "per_trial": {
            name: None if value is None else round(value / len(attempts), 9)
            for name, value in used.items()
        },
    }


def _plans(cases: Sequence[Case]) -> dict[str, Any]:
    """Plans that could not be read are counted apart, since the reader may be at fault."""
    plans = _details(cases, "plan_works")
    if not plans:
        return {}
    outcomes = Counter(each["outcome"] for each in plans)
    extra = [each["extra_steps"] for each in plans if each.get("extra_steps") is not None]
    return {
        "works": outcomes["works"],
        "wrong": outcomes["wrong"],
        "unread": outcomes["unreadable"],
        "extra_steps": round(sum(extra) / len(extra), DIGITS) if extra else None,
    }


def _routing(results: Results, cases: Sequence[Case], metric: str) -> dict[str, Any]:
    scored = [case for case in cases if metric in case.scores]
    if not scored:
        return {}
    cells = Counter(labels_of(metric, results.scenarios[c.scenario].scenario, c) for c in scored)
    confusion: dict[str, dict[str, int]] = {}
    for (expected, given), count in sorted(cells.items()):
        confusion.setdefault(expected, {})[given] = count
    found: dict[str, Any] = {"confusion": confusion, "macro_f1": round(macro_f1(cells), DIGITS)}
    if metric == "kind":
        stages = _sorted(Counter(case.stage for case in scored if case.stage))
        found["stages"] = {name: round(n / len(scored), DIGITS) for name, n in stages.items()}
    return found


def _changes(cases: Sequence[Case]) -> dict[str, Any]:
    changes = [change for details in _details(cases, "on_time") for change in details]
    if not changes:
        return {}
    verdicts = Counter(change["verdict"] for change in changes)
    lags = [change["lag"] for change in changes if change["lag"] is not None]
    counts = {name: verdicts[name] for name in ("on_time", "early", "late", "never")}
    return counts | {"mean_lag": round(sum(lags) / len(lags), DIGITS) if lags else None}


def _moves(cases: Sequence[Case]) -> dict[str, int]:
    """How the shown task moved, from the first task on. A change of mind is a move back."""
    tracked = [case.shown for case in cases if case.shown]
    if not tracked:
        return {}
    steps = [after - before for shown in tracked for before, after in pairwise([1, *shown])]
    return {
        "traces": len(tracked),
        "calls": sum(map(len, tracked)),
        "to_next": steps.count(1),
        "skips": sum(step > 1 for step in steps),
        "changes_of_mind": sum(step < 0 for step in steps),
    }


def _stops(cases: Sequence[Case]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for details in _details(cases, "goal"):
        counts.update(details)
    return dict(counts)


def _details(cases: Sequence[Case], metric: str) -> list[Any]:
    return [case.details[metric] for case in cases if metric in case.details]


def _causes(case: Case) -> set[str]:
    return {failure.partition(":")[0] for failure in case.failed.values()}


def _usage(exchanges: Sequence[Exchange]) -> dict[str, Any]:
    if not exchanges:
        return {}
    purposes = sorted({each.purpose for each in exchanges})
    return {
        "calls": len(exchanges),
        "input_tokens": total(each.input_tokens for each in exchanges),
        "output_tokens": total(each.output_tokens for each in exchanges),
        "cost": total(each.cost for each in exchanges),
        "latency_s": _latency(exchanges),
        "latency_by_purpose": {
            purpose: _latency([each for each in exchanges if each.purpose == purpose])
            for purpose in purposes
        },
        "concurrency": sorted({each.concurrency for each in exchanges if each.concurrency}),
    }


def _latency(exchanges: Sequence[Exchange]) -> dict[str, float] | None:
    times = sorted(each.latency_s for each in exchanges if each.latency_s is not None)
    if not times:
        return None
    median = (times[(len(times) - 1) // 2] + times[len(times) // 2]) / 2
    return {"median": round(median, 4), "p95": times[math.ceil(0.95 * len(times)) - 1]}


def _sorted(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items()))
