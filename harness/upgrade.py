"""What results and baselines from earlier releases lack, filled in when they are read."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from harness.planning.routing.kinds import Kind

if TYPE_CHECKING:
    from harness.results import Results


class BuiltInMetric(NamedTuple):
    role: str
    calls: list[str]
    label: str


METRICS_OF_0_1 = {
    "kind": BuiltInMetric("route", ["kind"], "Request kind"),
    "kind_model": BuiltInMetric("classify", ["kind"], "Request kind, model alone"),
    "intent": BuiltInMetric("route", ["kind"], "Intent"),
    "plan": BuiltInMetric("plan", ["plan"], "Likeness to the reference plan"),
    "plan_judged": BuiltInMetric("judge", ["plan", "judge"], "Reference steps found by a judge"),
    "jargon_free": BuiltInMetric("plan", ["plan"], "Plain English"),
    "jargon_filter": BuiltInMetric("filter", [], "Jargon filter"),
    "timing": BuiltInMetric("track", ["track"], "Right task shown"),
    "on_time": BuiltInMetric("track", ["track"], "Task changes on time"),
    "goal": BuiltInMetric("goal", ["goal"], "Goal verdicts"),
}
"""Files from 0.1 only name their metrics. Any other is a user's own, and may rest on any call."""


def upgrade_results(results: Results) -> None:
    for backend in results.backends.values():
        backend.edition = backend.edition or (1 if backend.sdk else None)
    for key, info in results.metrics.items():
        if info.role is None and key in METRICS_OF_0_1:
            _describe_metric(results, key)
        elif key == "plan" and info.label == "Plan quality":  # as 0.2 called it
            info.label = METRICS_OF_0_1[key].label


def _describe_metric(results: Results, key: str) -> None:
    info, known = results.metrics[key], METRICS_OF_0_1[key]
    info.role, info.calls, info.label = known.role, list(known.calls), known.label
    if info.role == "track":
        info.policies = {f"{name} policy": name for name in ("streak", "evidence")}
    if key in ("kind", "kind_model"):
        kinds = {f"always {kind}": kind for kind in sorted(Kind)}
        info.best_of = list(kinds)
        for asked in results.scenarios.values():
            if wanted := asked.scenario.expect.kind:
                scores = {name: float(kind in wanted) for name, kind in kinds.items()}
                asked.references = asked.references | {key: scores}
