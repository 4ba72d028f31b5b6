"""Who is ahead on each metric. Every claim rests on a paired comparison, never on two means."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.planning.routing.kinds import Stage
from harness.results import BackendInfo, Case, MetricInfo, Results, Row
from harness.scoring.statistics import ALPHA, Difference, Verdict, paired
from harness.scoring.summary import reference_scores, scenario_means

FEWEST = 5
"""No claim is made on fewer scenarios than this."""
NEARLY_ALL = 0.9
"""The share of scenarios that a backend must have for its mean to stand beside the others'."""
RELATIONS = {
    Verdict.BETTER: "beats",
    Verdict.WORSE: "loses to",
    Verdict.CANT_TELL: "can't be told from",
}
_BY_RULES = frozenset(Stage) - {Stage.MODEL}


class Entrant:
    """A backend or a reference on one metric, with its scores by scenario."""

    def __init__(self, row: Row, scores: dict[str, float], asked: Sequence[Case] = ()) -> None:
        self.row = row
        self.name = row.backend
        self.scores = scores
        self.asked = asked
        """The cases in which its own answer counted, since the rules hadn't settled them."""
        self._leads: dict[tuple[Entrant, float], Difference | None] = {}

    @property
    def quoted(self) -> str:
        """A reference's name is a phrase, such as: always "not met"."""
        return "“{}”".format(self.name.replace('"', ""))

    @property
    def answers(self) -> bool:
        """False if most of its answers were of no use, so that the score is the fallback's."""
        return 2 * self.row.failed <= len(self.asked)

    def lead(self, other: Entrant, alpha: float = ALPHA) -> Difference | None:
        """This minus `other`, on the scenarios that both have. None if those are too few."""
        if (other, alpha) not in self._leads:
            shared = [name for name in self.scores if name in other.scores]
            theirs, ours = ([each.scores[name] for name in shared] for each in (other, self))
            found = paired(theirs, ours, alpha=alpha) if len(shared) >= FEWEST else None
            self._leads[other, alpha] = found
            other._leads[self, alpha] = found and _reversed(found)
        return self._leads[other, alpha]

    def beats(self, other: Entrant, alpha: float = ALPHA) -> bool:
        lead = self.lead(other, alpha)
        return lead is not None and lead.verdict is Verdict.BETTER

    def beats_all(self, others: Iterable[Entrant]) -> bool:
        return all(self.beats(other) for other in others if other is not self)


def _reversed(lead: Difference) -> Difference:
    return lead._replace(mean=0.0 - lead.mean, low=-lead.high, high=-lead.low)


class Standing(NamedTuple):
    """One metric's entrants. In each list the highest mean comes first, and a partial one last."""

    metric: str
    info: MetricInfo
    ranked: list[Entrant]
    """The backends with no score missing."""
    unranked: list[Row]
    trivial: list[Entrant]
    """The references that do nothing clever."""
    trackers: list[Entrant]
    """The references that are the library's own tracking policies."""

    @property
    def title(self) -> str:
        label = self.info.label or self.metric
        return label if label == self.metric else f"{label} [{self.metric}]"

    @property
    def size(self) -> int:
        """The most scenarios that a ranked backend has."""
        return max((each.row.n for each in self.ranked), default=0)

    def is_partial(self, row: Row) -> bool:
        """It ran on a part, such as a shard, which may be easier or harder than the whole."""
        return not row.missing and row.n < NEARLY_ALL * self.size

    @property
    def contenders(self) -> list[Entrant]:
        """Those whose means are their own work, on the same scenarios."""
        return [each for each in self.ranked if each.answers and not self.is_partial(each.row)]

    def among(self, names: Iterable[str]) -> list[Entrant]:
        wanted = set(names)
        return [each for each in self.ranked if each.name in wanted]

    def twin(self, tracker: Entrant) -> Entrant | None:
        """The backend that is this tracker, by the evidence of every score."""
        return next((each for each in self.ranked if each.scores == tracker.scores), None)

    def references_for(self, backend: Entrant) -> list[Entrant]:
        """A backend's own tracker is the backend itself, not something for it to beat."""
        others = [each for each in self.trackers if each.scores != backend.scores]
        return by_mean([*self.trivial, *others])

    def winner(self) -> str | None:
        """The backend that beats every other and every reference. None while any is incomplete."""
        if self.unranked or len(self.ranked) < 2:
            return None
        first = self.ranked[0]
        wins = first.answers and first.beats_all([*self.ranked, *self.references_for(first)])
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
    for metric, info in results.metrics.items():
        if not (rows := [row for row in results.summary if row.metric == metric]):
            continue
        ranked = by_mean(
            _backend(results, row, cases[row.backend]) for row in rows if not row.missing
        )
        scores = reference_scores(results, metric)
        references = by_mean(
            Entrant(row, scores.get(row.backend, {}))
            for row in results.references
            if row.metric == metric
        )
        trivial = [each for each in references if each.name not in info.policies]
        trackers = [each for each in references if each.name in info.policies]
        unranked = [row for row in rows if row.missing]
        standing = Standing(metric, info, ranked, unranked, trivial, trackers)
        ranked[:] = sorted(ranked, key=lambda each: standing.is_partial(each.row))
        found.append(standing)
    return found


def by_mean(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda each: -(each.row.mean or 0))


def _backend(results: Results, row: Row, cases: Sequence[Case]) -> Entrant:
    asked = [case for case in cases if row.metric in case.scores]
    if results.metrics[row.metric].role == "route" and results.backends[row.backend].sdk:
        asked = [case for case in asked if row.metric in case.failed or case.stage not in _BY_RULES]
    return Entrant(row, scenario_means(cases, row.metric), asked)
