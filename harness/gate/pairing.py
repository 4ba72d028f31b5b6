"""Lining two runs up, scenario by scenario. What can't be lined up is a finding or a note."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from harness._util.wording import count
from harness.gate.baseline import Baseline, StoredCase, StoredScenario
from harness.gate.findings import Category, Finding
from harness.gate.replies import are_new, reads_a_reply
from harness.gate.unanswered import unanswered_jobs
from harness.results import Reads

Repeats = Mapping[int, StoredCase]
ROUNDING = 1.5e-6
"""Scores are kept to six places, and another processor may round the last one the other way."""


@dataclass(frozen=True)
class Pair:
    """One scenario's score on both sides, averaged over repeats."""

    scenario: str
    group: str
    smoke: bool
    old: float
    new: float
    new_replies: bool
    exact: tuple[float, float] | None
    """Old and new over just the repeats that had no new reply."""
    asks: bool
    """Whether the score rests on a model's reply."""


class Pairing:
    def __init__(
        self,
        old: Baseline,
        new: Baseline,
        backends: Mapping[str, str] | None = None,
        metrics: Sequence[str] = (),
    ) -> None:
        """`backends` maps new names to old ones. Without it, every backend meets its namesake."""
        self.old, self.new = old, new
        self.backends = backends or {name: name for name in new.backends if name in old.backends}
        self.pairs: dict[tuple[str, str], list[Pair]] = {}
        """By the new backend's name and the metric."""
        self.findings: list[Finding] = []
        self.notes: list[str] = []
        known = dict.fromkeys([*old.metrics, *new.metrics])
        self._metrics = [key for key in known if not metrics or key in metrics]
        self._unpaired: Counter[tuple[str, str]] = Counter()
        self._repeats_differ = False

        for problem in new.problems:
            self._fail(Category.INCOMPLETE, problem)
        if old.scorer_version != new.scorer_version:
            self._fail(
                Category.SCORER_CHANGED,
                f"The scorer changed from version {old.scorer_version} to {new.scorer_version}, "
                "so the scores can't be compared. That says nothing about your planner.",
            )
            return
        if not backends:
            self._unmatched_backends()
        for backend in backends or new.backends:
            self.findings += unanswered_jobs(new, backend, old, self.backends.get(backend), metrics)
        skipped = new.skipped_scenarios(old)
        for backend in self.backends:
            self._line_up(backend, skipped)
        # Other shards cover the baseline when this one happens to hold none of it.
        if not self.pairs and not (new.selection.shard and skipped and self.backends):
            self._fail(Category.NOTHING_COMPARED, self._why_nothing())
        self._take_notes(skipped)

    def _fail(
        self,
        category: Category,
        message: str,
        backend: str | None = None,
        scenario: str | None = None,
    ) -> None:
        self.findings.append(
            Finding(
                category=category, fails=True, message=message, backend=backend, scenario=scenario
            )
        )

    def _new(self, backend: str, scenario: str | None) -> None:
        message = "not in the baseline, so not gated."
        self.findings.append(
            Finding(
                category=Category.NEW,
                fails=False,
                message=message,
                backend=backend,
                scenario=scenario,
            )
        )

    def _unmatched_backends(self) -> None:
        for backend in self.old.backends:
            if self.new.skipped_backend(backend):
                self.notes.append(f"Left out by -b: {backend}.")
            elif backend not in self.backends:
                self._fail(
                    Category.REMOVED, "this backend is in the baseline and wasn't run.", backend
                )
        for backend in self.new.backends:
            if backend not in self.backends:
                self._new(backend, None)
                for name, entry in self.new.scenarios.items():
                    self._compare(backend, name, entry, {})

    def _line_up(self, backend: str, skipped: set[str]) -> None:
        for key in self._metrics:
            self.pairs[backend, key] = []
        for name in sorted((self.old.scenarios.keys() - skipped) | self.new.scenarios.keys()):
            if self.new.skipped_case(backend, name):
                continue
            old, new = self.old.scenarios.get(name), self.new.scenarios.get(name)
            before = old.cases.get(self.backends[backend], {}) if old else {}
            if new is None:
                if before:
                    self._fail(Category.REMOVED, "the scenario was removed.", backend, name)
            elif old and before and old.hash != new.hash:
                self._fail(Category.EDITED, "the scenario was edited.", backend, name)
                self._compare(backend, name, new, {})
            else:
                if not before and backend in new.cases and self.backends[backend] == backend:
                    self._new(backend, name)
                self._compare(backend, name, new, before)
        self.pairs = {key: pairs for key, pairs in self.pairs.items() if pairs}

    def _compare(self, backend: str, name: str, entry: StoredScenario, before: Repeats) -> None:
        after = entry.cases.get(backend, {})
        same_backend = self.backends.get(backend) == backend
        for metric in self._metrics:
            old, new = _scored(before, metric), _scored(after, metric)
            lost = next((a.missing[metric] for a in after.values() if metric in a.missing), None)
            if lost is None and old and not new and not self.new.skipped_metric(metric):
                if same_backend or metric not in self.new.metrics:
                    lost = "It had one in the baseline, and no longer applies or wasn't run."
                else:
                    self._unpaired[self.backends[backend], metric] += 1
            if lost is not None:
                self.findings.append(
                    Finding(
                        category=Category.MISSING,
                        fails=True,
                        message=f"{metric} has no score. {lost}",
                        backend=backend,
                        scenario=name,
                        metric=metric,
                        old=_mean(old, metric) if old else None,
                    )
                )
            elif old and new:
                self._repeats_differ |= old.keys() != new.keys()
                pair = _pair(name, entry, metric, self.new.read_by(metric), old, new)
                if not same_backend:  # whatever another backend says is new
                    pair = replace(pair, new_replies=True, exact=None)
                if not entry.group:  # results from before the scenarios were given groups
                    pair = replace(pair, group=self.old.scenarios[name].group or name)
                self.pairs[backend, metric].append(pair)
            elif new and backend in self.backends and (before or not same_backend):
                self._unpaired[backend, metric] += 1

    def _why_nothing(self) -> str:
        if self.backends:
            return "No scenario has a score on both sides, so nothing was compared."
        return (
            f"No backend is on both sides, so nothing was compared. The baseline has "
            f"{', '.join(self.old.backends)}; the run has {', '.join(self.new.backends)}."
        )

    def _take_notes(self, skipped: set[str]) -> None:
        old, new, note = self.old, self.new, self.notes.append
        if skipped:
            note(f"Left out by a filter, a shard or the paths: {count(len(skipped), 'scenario')}.")
        if metrics := [key for key in old.metrics if new.skipped_metric(key)]:
            note(f"Left out by --metric: {', '.join(metrics)}.")
        for (backend, metric), number in self._unpaired.items():
            note(f"On one side only: {metric} of {backend} on {count(number, 'scenario')}.")
        if self._repeats_differ:
            note("The number of repeats differs. Repeats are paired by number.")
        if old.judge and new.judge and old.judge != new.judge:
            note(f"The judge changed from {old.judge} to {new.judge}.")
        if not old.complete:
            note("The old run is incomplete. What it lacks is not gated.")


def _scored(attempts: Repeats, metric: str) -> Repeats:
    return {repeat: each for repeat, each in attempts.items() if metric in each.scores}


def _mean(attempts: Repeats, metric: str) -> float:
    return fmean([each.scores[metric] for each in attempts.values()])


def _pair(
    scenario: str, entry: StoredScenario, metric: str, reads: Reads, old: Repeats, new: Repeats
) -> Pair:
    # With fewer repeats than the baseline, the others would make an unchanged run look changed.
    old = {repeat: old[repeat] for repeat in new if repeat in old} or old
    fresh = {
        repeat
        for repeat, each in new.items()
        if are_new(
            reads,
            old[repeat].replies if repeat in old else {},
            each.replies,
            by_rules=each.by_rules,
        )
    }
    exact = None
    if own := (old.keys() & new.keys()) - fresh:
        exact = _mean({r: old[r] for r in own}, metric), _mean({r: new[r] for r in own}, metric)
    asks = any(reads_a_reply(reads, each.replies, by_rules=each.by_rules) for each in new.values())
    means = _mean(old, metric), _mean(new, metric)
    return Pair(scenario, entry.group, entry.smoke, *means, bool(fresh), exact, asks)
