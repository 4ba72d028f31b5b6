"""The metrics of a run: the built-in ones and the project's own."""

from __future__ import annotations

import re
from collections.abc import Sequence

from harness.errors import HarnessError
from harness.replay.roles import ROLES
from harness.scoring.metric import Metric
from harness.scoring.metrics.goal import GOAL
from harness.scoring.metrics.jargon_filter import JARGON_FILTER
from harness.scoring.metrics.kind import INTENT, KIND, KIND_MODEL
from harness.scoring.metrics.plan import CRITERIA, JARGON_FREE, PLAN, PLAN_JUDGED
from harness.scoring.metrics.timing import ON_TIME, TIMING
from harness.scoring.metrics.trial import CALLS, SUCCESS
from harness.scoring.metrics.world import PLAN_WORKS

BUILT_IN = (
    *(SUCCESS, CALLS, PLAN_WORKS, CRITERIA),
    *(KIND, KIND_MODEL, INTENT),
    *(PLAN, PLAN_JUDGED, JARGON_FREE, JARGON_FILTER),
    *(TIMING, ON_TIME, GOAL),
)


def all_metrics(own: Sequence[object]) -> dict[str, Metric]:
    metrics = {metric.key: metric for metric in BUILT_IN}
    for metric in own:
        if not isinstance(metric, Metric):
            raise HarnessError(f"{metric!r} is not a metric.\nMake one with harness.Metric(...).")
        if metric.key in metrics or not re.fullmatch(r"[A-Za-z]\w*", metric.key):
            raise HarnessError(
                f'The metric key "{metric.key}" is taken or is not one word.\nChoose another.'
            )
        if metric.role not in ROLES:
            raise HarnessError(
                f'The metric "{metric.key}" has the role "{metric.role}".\n'
                f"Use one of: {', '.join(ROLES)}."
            )
        metrics[metric.key] = metric
    return metrics


def choose_metrics(known: dict[str, Metric], keys: Sequence[str], *, judge: bool) -> list[Metric]:
    for key in keys:
        if key not in known:
            raise HarnessError(f'There is no metric "{key}".\nUse one of: {", ".join(known)}.')
        if ROLES[known[key].role].judges and not judge:
            raise HarnessError(f'The metric "{key}" needs a judge.\nAdd --judge BACKEND.')
    chosen = [metric for metric in known.values() if not keys or metric.key in keys]
    return [metric for metric in chosen if judge or not ROLES[metric.role].judges]
