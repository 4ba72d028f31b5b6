"""One case: replay the roles that its metrics read, then score what was observed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from harness.backends.service import Service
from harness.errors import HarnessError
from harness.planning.model import Failure
from harness.replay.call_log import CallLog
from harness.replay.roles import ROLES
from harness.replay.steps import Replay, input_of
from harness.replay.subject import Subject
from harness.results import DIGITS, Case
from harness.scenarios.schema import Scenario
from harness.scenarios.trace import batches
from harness.scoring.metric import Metric, Score
from harness.scoring.registry import BUILT_IN

T = TypeVar("T")


def metrics_for(scenario: Scenario, subject: Subject, metrics: Sequence[Metric]) -> list[Metric]:
    return [
        metric
        for metric in metrics
        if ROLES[metric.role].asks in subject.roles
        and ROLES[metric.role].suits(scenario, subject)
        and metric.key not in subject.absent
        and _guarded(metric, scenario, metric.applies)
    ]


def roles_for(
    scenario: Scenario, subject: Subject, own: Sequence[Metric], chosen: Sequence[Metric]
) -> tuple[str, ...]:
    """`own` are the metrics that apply here, out of the run's `chosen` ones."""
    roles = {key for metric in own for key in (metric.role, ROLES[metric.role].asks)}
    can_show = subject.tracks_for_free and bool(scenario.plan) and any(batches(scenario))
    if can_show and "track" in subject.roles and any(m.role == "track" for m in chosen):
        roles.add("track")
    return tuple(role for role in ROLES if role in roles)


def run_case(
    backend: str,
    scenario: Scenario,
    subject: Subject,
    call_log: CallLog,
    roles: Sequence[str],
    metrics: Sequence[Metric],
    judge: Service | None,
) -> Case:
    case = Case(
        backend=backend,
        scenario=scenario.id,
        repeat=call_log.repeat,
        scores={},
        request=scenario.request,
    )
    replay = Replay(scenario, input_of(scenario), subject, call_log, case, judge)
    failures: dict[str, Failure | None] = {}
    losses: dict[str, str | None] = {}
    for role in (ROLES[key] for key in roles):
        if lost := losses.get(role.asks):
            losses[role.key] = lost
            continue
        failures[role.key] = role.play(replay) or failures.get(role.asks)
        losses[role.key] = call_log.take_loss()
    case.exchanges = call_log.exchanges
    for metric in metrics:
        if loss := losses[metric.role]:
            case.missing[metric.key] = loss
        else:
            _score(metric, scenario, case, failures[metric.role], subject.falls_back)
    return case


def reference_scores(metric: Metric, scenario: Scenario, cases: Sequence[Case]) -> dict[str, float]:
    scores = {
        name: _share(metric, scenario, _guarded(metric, scenario, reference))
        for name, reference in {**metric.references, **metric.best_of}.items()
    }
    for name, read in metric.observed_references.items():
        if seen := [value for value in map(read, cases) if value is not None]:
            scores[name] = _share(metric, scenario, max(seen))
    return scores


def _score(
    metric: Metric, scenario: Scenario, case: Case, failure: Failure | None, falls_back: bool
) -> None:
    if failure and not (falls_back and ROLES[metric.role].has_fallback):
        score = Score(0.0, f"No usable answer ({failure}).")
    else:
        score = _guarded(metric, scenario, lambda each: metric.score(each, case))
    case.scores[metric.key] = _share(metric, scenario, getattr(score, "value", None))
    case.reasons[metric.key] = str(score.reason)
    if score.details is not None:
        case.details[metric.key] = score.details
    if (explain := metric.explain) and score.value < 1:
        lines = _guarded(metric, scenario, lambda each: _lines(explain(each, case)))
        case.explanations[metric.key] = lines
    if failure:
        case.failed[metric.key] = str(failure)


def _lines(given: Iterable[str]) -> list[str]:
    return given.splitlines() if isinstance(given, str) else list(map(str, given))


def _share(metric: Metric, scenario: Scenario, value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value <= 1:
        raise HarnessError(
            f'The metric "{metric.key}" gave "{scenario.id}" the value {value!r}.\n'
            "Return harness.Score(value, reason), with a value from 0 to 1."
        )
    return round(float(value), DIGITS)


def _guarded(metric: Metric, scenario: Scenario, function: Callable[[Scenario], T]) -> T:
    try:
        return function(scenario)
    except Exception as error:
        if metric in BUILT_IN:
            raise
        raise HarnessError(
            f'The metric "{metric.key}" failed on "{scenario.id}": '
            f"{type(error).__name__}: {error}.\nFix it, or narrow what it applies to."
        ) from error
