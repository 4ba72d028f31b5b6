"""A new baseline from a run and the old baseline. What a filter left out is carried over."""

from __future__ import annotations

from harness.errors import HarnessError
from harness.gate.baseline import Baseline, StoredCase, StoredScenario
from harness.gate.replies import are_new

_CURE = "Run without filters, and update the baseline from that."


def updated(old: Baseline, new: Baseline) -> tuple[Baseline, int]:
    """The new baseline, and how many of its scores were kept from the old one."""
    scenarios = dict(new.scenarios)
    skipped = new.skipped_scenarios(old)
    for name, entry in old.scenarios.items():
        if name in skipped:
            scenarios[name] = entry
        elif name in scenarios:
            scenarios[name] = _entry(name, entry, old, new)
    result = new.model_copy(update={"scenarios": scenarios})
    kept = score_count(result) - score_count(new)
    if not kept:
        return new, 0
    if old.scorer_version != new.scorer_version:
        raise HarnessError(f"The scorer changed, so no old score can be kept.\n{_CURE}")
    attempts = [
        (backend, attempt)
        for entry in scenarios.values()
        for backend, repeats in entry.cases.items()
        for attempt in repeats.values()
    ]
    backends = {*new.backends, *(backend for backend, _ in attempts)}
    metrics = {*new.metrics, *(key for _, attempt in attempts for key in attempt.scores)}
    metrics.update(filter(new.skipped_metric, old.metrics))
    result.backends = [n for n in dict.fromkeys(old.backends + new.backends) if n in backends]
    result.setups = {n: each for n, each in (old.setups | new.setups).items() if n in backends}
    result.metrics = [key for key in dict.fromkeys(old.metrics + new.metrics) if key in metrics]
    result.reads = {key: (new if key in new.reads else old).read_by(key) for key in result.metrics}
    result.judge = new.judge or old.judge
    if skipped - set(new.selection.left_out):
        result.paths, result.whole_suite = old.paths, old.whole_suite
    return result, kept


def score_count(baseline: Baseline) -> int:
    return sum(
        len(attempt.scores)
        for entry in baseline.scenarios.values()
        for repeats in entry.cases.values()
        for attempt in repeats.values()
    )


def _entry(name: str, old: StoredScenario, stored: Baseline, run: Baseline) -> StoredScenario:
    new = run.scenarios[name]
    cases = dict(new.cases)
    for backend, before in old.cases.items():
        metrics = {
            key for each in before.values() for key in each.scores if run.skipped_metric(key)
        }
        skipped = run.skipped_backend(backend) or run.skipped_case(backend, name)
        if not skipped and not (metrics and backend in run.backends):
            continue
        if old.hash != new.hash:
            raise HarnessError(
                f'"{name}" was edited, and this run left out scores of {backend} on it.\n{_CURE}'
            )
        after = new.cases.get(backend, {})
        if skipped:
            cases[backend] = before
        elif not after:
            cases[backend] = {repeat: _only(each, metrics) for repeat, each in before.items()}
        elif before.keys() == after.keys() and not any(
            are_new(
                stored.read_by(key), each.replies, after[repeat].replies, by_rules=each.by_rules
            )
            for repeat, each in before.items()
            for key in metrics
        ):
            cases[backend] = {r: _joined(_only(before[r], metrics), after[r], run) for r in after}
        else:
            raise HarnessError(
                f'{backend} on "{name}" has other replies or repeats now, and this run left out '
                f"{', '.join(sorted(metrics))}.\n{_CURE}"
            )
    return new.model_copy(update={"cases": cases})


def _only(attempt: StoredCase, metrics: set[str]) -> StoredCase:
    scores = {key: score for key, score in attempt.scores.items() if key in metrics}
    unanswered = [key for key in attempt.unanswered if key in metrics]
    return attempt.model_copy(update={"scores": scores, "unanswered": unanswered})


def _joined(old: StoredCase, new: StoredCase, run: Baseline) -> StoredCase:
    routed = any(run.read_by(key).role == "route" for key in new.scores)
    return StoredCase(
        scores=old.scores | new.scores,
        replies=dict(sorted((old.replies | new.replies).items())),
        by_rules=new.by_rules if routed else old.by_rules,
        unanswered=[*old.unanswered, *new.unanswered],
        missing=new.missing,
    )
