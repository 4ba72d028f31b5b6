"""The three gates: no regression, promotion, and good enough within a margin."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import fmean

from harness._util.wording import count, listed
from harness.errors import HarnessError
from harness.gate import drops
from harness.gate.baseline import Baseline, as_baseline
from harness.gate.findings import Category, Finding, Gate, MetricChange
from harness.gate.pairing import ROUNDING, Pair, Pairing
from harness.gate.wording import RELATIONS, interval, moved, sample
from harness.results import Results
from harness.scoring.statistics import Conclusion

_SCENARIOS = {Category.WORSE: "worse", Category.EDITED: "edited", Category.REMOVED: "removed"}


def regression_gate(baseline: Baseline, results: Results | Baseline, *, tolerance: float) -> Gate:
    """Hold each backend of `results` to its namesake in `baseline`."""
    return no_regression(Pairing(baseline, as_baseline(results)), tolerance)


def no_regression(pairing: Pairing, tolerance: float) -> Gate:
    changes = metric_changes(pairing)
    tests = sum(change.new_replies for change in changes)
    # Two backends of one run, each with a strength, are a trade-off and no regression.
    gains = any(change.difference.verdict is Conclusion.BETTER for change in changes)
    trade_off = pairing.old is pairing.new and gains
    dropped = {} if trade_off else drops.real_drops(changes, pairing.pairs, tolerance)
    findings, notes = [], []
    for change in changes:
        pairs = pairing.pairs[change.backend, change.metric]
        if why := dropped.get((change.backend, change.metric)):
            findings.append(_metric_fails(change, why))
        elif change.new_replies and change.difference.verdict is Conclusion.WORSE and not trade_off:
            notes.append(
                f"{change.metric} of {change.backend} looks worse, but the drop is within the "
                f"tolerance of {tolerance:g} or not significant across {count(tests, 'metric')}."
            )
        same = change.backend == change.old_backend
        findings += _moves(change, pairs, exact=True, smoke=same, dropped=bool(why))
    if tests and pairing.new.selection.shard:
        notes.append("One shard can hide a drop on new replies. Gate the merged results too.")
    gate = _gate(pairing, changes, findings, "no regression", notes)
    if gate.passed and any(change.backend != change.old_backend for change in changes):
        return replace(gate, headline=_two_backends(changes))
    if not gate.passed or not (warnings := list(drops.too_small(changes, pairing.pairs))):
        return gate
    if tests:  # a pass that rests on little must not read like any other
        return replace(gate, headline=" ".join([gate.headline, *warnings]))
    return replace(gate, notes=(*gate.notes, *warnings))


def _two_backends(changes: list[MetricChange]) -> str:
    """One backend can't regress from another, so this says how they differ."""
    said: list[str] = []
    for verdict, relation in RELATIONS.items():
        if metrics := [each.metric for each in changes if each.difference.verdict is verdict]:
            other = "it" if said else changes[0].old_backend
            said.append(f"{relation} {other} on {listed(metrics)}")
    return f"Compared: {changes[0].backend} {'; '.join(said)}."


def promotion(pairing: Pairing, metric: str, margin: float) -> Gate:
    """`metric` must improve for some backend, and for every backend on which it moved at all."""
    changes = metric_changes(pairing)
    targets = [change for change in changes if change.metric == metric]
    if not targets and not any(finding.fails for finding in pairing.findings):
        known = ", ".join(dict.fromkeys(change.metric for change in changes)) or "none"
        raise HarnessError(f'Both sides need a score for "{metric}".\nPromote one of: {known}.')
    targets = [change for change in targets if change.changed] or targets
    findings = []
    for change in changes:
        difference = change.difference
        if change in targets:
            if difference.verdict is not Conclusion.BETTER:
                findings.append(_metric_fails(change, "That is no significant gain."))
            elif difference.mean < margin - drops.FLOAT_ERROR:
                findings.append(_metric_fails(change, f"That is under the margin of {margin:g}."))
        elif difference.verdict is Conclusion.WORSE:
            findings.append(_metric_fails(change, "That is significantly worse."))
        findings += _moves(change, pairing.pairs[change.backend, change.metric], smoke=True)
    return _gate(pairing, changes, findings, f"{metric} improved by {margin:g} or more")


def within_margin(pairing: Pairing, margin: float) -> Gate:
    """Every metric must pass, so the intervals need no correction."""
    changes = metric_changes(pairing)
    if not changes and not any(finding.fails for finding in pairing.findings):
        raise HarnessError("This shard has no score to compare.\nMerge the shards first.")
    findings = []
    for change in changes:
        if change.difference.low < -margin:
            findings.append(_metric_fails(change, f"A loss over {margin:g} is not ruled out."))
        findings += _moves(change, pairing.pairs[change.backend, change.metric])
    return _gate(pairing, changes, findings, f"a loss over {margin:g} is ruled out")


def metric_changes(pairing: Pairing) -> list[MetricChange]:
    return [
        MetricChange(
            backend=backend,
            old_backend=pairing.backends[backend],
            metric=metric,
            old=fmean(pair.old for pair in pairs),
            new=fmean(pair.new for pair in pairs),
            difference=drops.difference(pairs),
            changed=sum(abs(pair.new - pair.old) > ROUNDING for pair in pairs),
            new_replies=any(pair.new_replies for pair in pairs),
        )
        for (backend, metric), pairs in pairing.pairs.items()
    ]


def _metric_fails(change: MetricChange, why: str) -> Finding:
    difference = change.difference
    return Finding(
        category=Category.METRIC,
        fails=True,
        message=f"{change.metric} changed by {difference.mean:+.3f} ({interval(difference)}) "
        f"over {sample(difference)}. {why}",
        backend=change.backend,
        metric=change.metric,
        old=change.old,
        new=change.new,
    )


def _moves(
    change: MetricChange,
    pairs: Iterable[Pair],
    *,
    exact: bool = False,
    smoke: bool = False,
    dropped: bool = False,
) -> Iterator[Finding]:
    """The flags say which falls fail: those with no new reply, on smoke scenarios, or all."""
    again = " on new replies" if change.backend == change.old_backend else ""
    for pair in pairs:
        old, new, why = pair.old, pair.new, None
        fell = old - new > ROUNDING
        if smoke and pair.smoke and fell:
            why = " on a smoke scenario"
        elif exact and pair.exact and pair.exact[0] - pair.exact[1] > ROUNDING:
            (old, new), why = pair.exact, " with no new reply to explain it"
        elif dropped and fell:
            why = ", as part of a drop that counts"
        elif abs(new - old) <= ROUNDING:
            continue
        if why is None and pair.new_replies:
            category = Category.FLIP
        else:
            category = Category.WORSE if new < old else Category.BETTER
        yield Finding(
            category=category,
            fails=why is not None,
            message=f"{change.metric} {moved(old, new)}"
            f"{why or (again if pair.new_replies else '')}.",
            backend=change.backend,
            scenario=pair.scenario,
            metric=change.metric,
            old=old,
            new=new,
        )


def _gate(
    pairing: Pairing,
    changes: list[MetricChange],
    findings: list[Finding],
    success: str,
    notes: Iterable[str] = (),
) -> Gate:
    rank = {category: index for index, category in enumerate(Category)}
    ordered = sorted([*pairing.findings, *findings], key=lambda f: (not f.fails, rank[f.category]))
    compared = len({pair.scenario for pairs in pairing.pairs.values() for pair in pairs})
    if grouped := {c.metric: c.difference for c in changes if c.difference.groups < c.difference.n}:
        sizes = "; ".join(f"{metric} has {sample(each)}" for metric, each in grouped.items())
        notes = [*notes, f"Scenarios of one group don't count as independent: {sizes}."]
    gate = Gate(
        headline=f"Gate passed: {success} on {count(compared, 'scenario')}.",
        differences=tuple(changes),
        findings=tuple(ordered),
        notes=(*pairing.notes, *notes),
    )
    if gate.passed:
        return gate
    return replace(gate, headline=f"Gate failed: {'; '.join(causes(gate.failures))}.")


def causes(failures: list[Finding]) -> Iterator[str]:
    """Each scenario counts once, however many backends and metrics it fails on."""
    whole = [finding for finding in failures if finding.scenario is None]
    yield from dict.fromkeys(map(_cause, whole))
    named = dict.fromkeys((f.category, f.scenario) for f in failures if f.scenario is not None)
    for category, number in Counter(category for category, _ in named).items():
        yield f"{count(number, 'scenario')} {_SCENARIOS.get(category, 'without a score')}"


def _cause(finding: Finding) -> str:
    return {
        Category.SCORER_CHANGED: "the scorer changed",
        Category.NOTHING_COMPARED: "nothing was compared",
        Category.INCOMPLETE: "the run is incomplete",
        Category.REMOVED: f"{finding.backend} wasn't run",
        Category.UNANSWERED: f"{finding.backend} gave no usable answer",
        Category.METRIC: f"{finding.metric} falls short",
    }[finding.category]
