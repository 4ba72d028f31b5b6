"""Who is ahead on each metric. Every claim rests on a paired comparison, never on two means.

A missing score counts against whichever claim is being made, so losing data can't strengthen one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from harness.report.figures import share
from harness.report.usage import Consumption, per_case
from harness.results import BackendInfo, Case, MetricInfo, Results, Row
from harness.scoring.answers import count_answers
from harness.scoring.statistics import Difference, paired
from harness.scoring.summary import groups_of, reference_scores

FEWEST = 5
"""No claim is made on fewer scenarios, or groups of them, than this."""
NEARLY_ALL = 0.9
"""The share of scenarios that a backend must have for its mean to stand beside the others'."""
_OUTCOMES = ("success", "calls", "plan_works")
"""These metrics come from carrying the work out, so they come first."""


class Entrant:
    """A backend, or a reference if it has no `cases`, on one metric."""

    def __init__(
        self,
        results: Results,
        row: Row,
        scores: dict[str, Sequence[float | None]],
        cases: Sequence[Case] = (),
    ) -> None:
        """`scores` has each scenario's repeats, with None for a missing one."""
        self._results = results
        self.row = row
        self.name = row.backend
        self.cases = cases
        self.info = results.backends[self.name] if cases else None
        self.is_offline = self.info is not None and is_offline(self.info)
        self.least = self.most = {name: _mean(each, 0) for name, each in scores.items()}
        """By scenario. `least` and `most` differ where a score is missing."""
        if row.missing:
            self.most = {name: _mean(each, 1) for name, each in scores.items()}
        self._leads: dict[Entrant, Difference | None] = {}

    @property
    def quoted(self) -> str:
        """A reference's name is a phrase, such as: always "not met"."""
        return self.name if self.cases else "“{}”".format(self.name.replace('"', ""))

    @cached_property
    def mean(self) -> float:
        """With any missing score taken as 0."""
        return fmean(self.least.values()) if self.least else self.row.mean or 0

    @property
    def score(self) -> str:
        """Its mean as text, or the range in which its missing scores leave it."""
        if self.row.missing:
            return f"{share(self.mean)}–{share(fmean(self.most.values()))}"
        return share(self.row.mean or 0)

    @cached_property
    def groups(self) -> int:
        return len(set(groups_of(self._results, self.least)))

    @cached_property
    def usable_share(self) -> float:
        """Of its answers. Under a half, its score is mostly that of the library's fallback."""
        metric = self.row.metric
        routes = self._results.metrics[metric].role == "route"
        counts = [
            count_answers(
                self._results,
                case,
                "kind_model" if routes and "kind_model" in case.scores else metric,
            )
            for case in self.cases
            if metric in case.scores
        ]
        asked = sum(each.asked for each in counts)
        return sum(each.usable for each in counts) / asked if asked else 1

    @property
    def answers(self) -> bool:
        return self.usable_share >= 0.5

    @cached_property
    def use(self) -> Consumption:
        """In one case."""
        return per_case(self._results, self.row.metric, self.cases)

    def lead(self, other: Entrant) -> Difference | None:
        """The least that this is ahead, on the scenarios that both have. None if those are few."""
        if other not in self._leads:
            shared = [name for name in self.least if name in other.most]
            groups = groups_of(self._results, shared)
            theirs, ours = ([each[name] for name in shared] for each in (other.most, self.least))
            enough = len(set(groups)) >= FEWEST
            self._leads[other] = paired(theirs, ours, groups) if enough else None
        return self._leads[other]

    def beats(self, other: Entrant) -> bool:
        lead = self.lead(other)
        return lead is not None and lead.low > 0

    def beats_all(self, others: Iterable[Entrant]) -> bool:
        return all(self.beats(other) for other in others if other is not self)


class Standing(NamedTuple):
    """One metric's entrants. In each list the highest mean comes first, and a partial one last."""

    metric: str
    info: MetricInfo
    backends: list[Entrant]
    trivial: list[Entrant]
    """The references that do nothing clever."""
    trackers: list[Entrant]
    """The references that are the library's own tracking policies."""

    @property
    def label(self) -> str:
        return self.info.label or self.metric

    @property
    def size(self) -> int:
        """The most scenarios that a backend was given."""
        return max(len(each.least) for each in self.backends)

    def is_partial(self, entrant: Entrant) -> bool:
        """It was given a part, such as a shard, which may be easier or harder than the whole."""
        return len(entrant.least) < NEARLY_ALL * self.size

    @property
    def comparable(self) -> list[Entrant]:
        """The backends whose means are their own work, on nearly the same scenarios."""
        shown = (each for each in self.backends if shows_a_score(each.row))
        return [each for each in shown if each.answers and not self.is_partial(each)]

    def twin(self, tracker: Entrant) -> Entrant | None:
        """The backend that is this tracker: it has every score the same, and calls no model."""
        same = (each for each in self.backends if each.least == tracker.least == each.most)
        return next((each for each in same if each.use.calls.estimate == 0), None)

    def references_for(self, backend: Entrant) -> list[Entrant]:
        """A backend's own tracker is the backend itself, not something for it to beat."""
        others = [each for each in self.trackers if self.twin(each) is not backend]
        return by_mean([*self.trivial, *others])

    def winner(self) -> str | None:
        """The backend that beats every other and every reference."""
        first, *others = self.backends
        wins = others and first.answers and first.beats_all([*others, *self.references_for(first)])
        return first.name if wins else None


def shows_a_score(row: Row) -> bool:
    """The cases that lack a reply are the hard ones, so a mean of the rest would flatter."""
    return row.mean is not None and row.n >= NEARLY_ALL * (row.n + row.missing)


def is_offline(info: BackendInfo) -> bool:
    return info.provider == "offline" and not info.teacher


def standings(results: Results) -> list[Standing]:
    cases: dict[str, list[Case]] = defaultdict(list)
    for case in results.cases:
        cases[case.backend].append(case)
    found = []
    for metric in dict.fromkeys([*_OUTCOMES, *results.metrics]):
        if not (rows := [row for row in results.summary if row.metric == metric]):
            continue
        info, scores = results.metrics[metric], reference_scores(results, metric)
        references = by_mean(
            Entrant(results, row, {name: [x] for name, x in scores.get(row.backend, {}).items()})
            for row in results.references
            if row.metric == metric
        )
        standing = Standing(
            metric,
            info,
            backends=by_mean(_backend(results, row, cases[row.backend]) for row in rows),
            trivial=[each for each in references if each.name not in info.policies],
            trackers=[each for each in references if each.name in info.policies],
        )
        found.append(standing._replace(backends=sorted(standing.backends, key=standing.is_partial)))
    return found


def by_mean(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda each: -each.mean)


def _backend(results: Results, row: Row, cases: Sequence[Case]) -> Entrant:
    own = [case for case in cases if row.metric in case.scores or row.metric in case.missing]
    scores = defaultdict(list)
    for case in own:
        scores[case.scenario].append(case.scores.get(row.metric))
    return Entrant(results, row, dict(scores), own)


def _mean(repeats: Sequence[float | None], missing: float) -> float:
    return sum(missing if each is None else each for each in repeats) / len(repeats)
