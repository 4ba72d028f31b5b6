"""For each job of a planning layer: the best backend, and the cheapest that is nearly as good."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from harness._util.wording import count, listed
from harness.backends.prices import dollars
from harness.replay.roles import ROLES
from harness.report.figures import share
from harness.report.standings import FEWEST, RELATIONS, Entrant, Standing, is_offline
from harness.results import Exchange, Results

MARGIN = 0.05
"""A backend is nearly as good as the best when a loss of more than this is ruled out."""
_PER = 1000


@dataclass(frozen=True)
class Choice:
    """One job's answer. `str` gives it as sentences."""

    job: str
    metric: str
    title: str
    best: str | None = None
    about_best: str = ""
    """Its score and how sure its lead is, or why no backend is named."""
    cheapest: str | None = None
    about_cheapest: str = ""
    warning: str = ""
    """Set when even the best is not shown to beat doing nothing clever."""
    aside: str = ""
    """How each backend that ran on only a part fares against the best on that part."""

    def __str__(self) -> str:
        said = [f"{self.job}, by {self.title}:"]
        said.append(f"the best is {self.best}, {self.about_best}" if self.best else self.about_best)
        if self.cheapest:
            said.append(f"The cheapest within {MARGIN} is {self.cheapest}: {self.about_cheapest}")
        else:
            said.append(self.about_cheapest)
        return " ".join(filter(None, [*said, self.warning, self.aside]))


def choices(results: Results, standings: Sequence[Standing]) -> Iterator[Choice]:
    """A job is decided on the first metric of its first role that was played."""
    for job in dict.fromkeys(role.job for role in ROLES.values() if role.job):
        roles = [role.key for role in ROLES.values() if role.job == job]
        deciding = (each for role in roles for each in standings if each.info.role == role)
        if standing := next(deciding, None):
            yield _choose(results, job, standing)


def _choose(results: Results, job: str, standing: Standing) -> Choice:
    names = (job, standing.metric, standing.title)
    field = standing.contenders
    if not field:
        return Choice(*names, about_best="no backend has a full set of usable answers.")
    shared = set.intersection(*(set(each.scores) for each in field))
    if len(shared) < FEWEST:
        few = f"too little to go on, with {count(len(shared), 'scenario')} to compare."
        return Choice(*names, about_best=few)

    means = {each: fmean(each.scores[name] for name in shared) for each in field}
    costs = {each: _cost(results, standing, each) for each in field}

    def dearness(each: Entrant) -> tuple[float, bool, float]:
        """Between equal prices, such as those of local models, the quicker is the cheaper."""
        cost, calls = costs[each], _calls(standing, each)
        seconds = math.fsum(call.latency_s or 0 for call in calls) / len(each.scores)
        uses_a_model = not is_offline(results.backends[each.name])
        return math.inf if cost is None else cost, uses_a_model, seconds

    best = min(field, key=lambda each: (-means[each], dearness(each)))
    near = [each for each in field if each is best or _within_margin(each, best)]
    cheapest: Entrant | None = None
    if len(field) == 1:
        why = ""
    elif len(near) == 1:
        cheapest, why = best, f"no other is shown to be within {MARGIN}; {_price(costs[best])}."
    elif priced := [each for each in near if costs[each] is not None]:
        cheapest = min(priced, key=lambda each: (dearness(each), -means[each]))
        why = f"{share(means[cheapest])}; {_price(costs[cheapest])}"
        if cheapest is not best and (dear := costs[best]):
            why += f", against {dollars(dear * _PER)} for the best"
        unpriced = [each.name for each in near if each not in priced]
        why += f". No price for {listed(unpriced)}." if unpriced and costs[cheapest] else "."
    else:
        why = f"{listed(each.name for each in near)} are within {MARGIN}, and none has a price."
    return Choice(
        *names,
        best=best.name,
        about_best=f"{share(means[best])} on {count(len(shared), 'scenario')}, "
        f"{_lead(standing, best, field)}.",
        cheapest=cheapest.name if cheapest else None,
        about_cheapest=why,
        warning=_warning(standing, best),
        aside=" ".join(_asides(standing, best)),
    )


def _within_margin(entrant: Entrant, best: Entrant) -> bool:
    lead = entrant.lead(best)
    return lead is not None and lead.low >= -MARGIN


def _calls(standing: Standing, entrant: Entrant) -> list[Exchange]:
    """The backend's own calls that this metric rests on."""
    purposes = set(standing.info.calls) - {"judge"}
    return [each for case in entrant.asked for each in case.exchanges if each.purpose in purposes]


def _cost(results: Results, standing: Standing, entrant: Entrant) -> float | None:
    """Of one case. None if it isn't known. A local model with no price is free."""
    info, calls = results.backends[entrant.name], _calls(standing, entrant)
    if not calls and not info.sdk and info.provider != "offline":
        return None  # a planner of the user's own may make calls that we don't see
    if any(
        each.cost is None and not (info.local and each.backend == entrant.name) for each in calls
    ):
        return None
    cases = len(entrant.scores) * results.run.selection.repeat
    return math.fsum(each.cost or 0 for each in calls) / cases


def _price(cost: float | None) -> str:
    if cost is None:
        return "it has no price"
    return f"it costs {dollars(cost * _PER)} per {_PER:,} cases" if cost else "it costs nothing"


def _lead(standing: Standing, best: Entrant, field: Sequence[Entrant]) -> str:
    left_out = len(standing.ranked) + len(standing.unranked) > len(field)
    if len(field) == 1:
        return "the only one that can be ranked" if left_out else "the only one that ran"
    if close := [each.name for each in field if each is not best and not best.beats(each)]:
        return f"but not measurably ahead of {listed(close, 'or')}"
    return f"measurably ahead of the rest{' that can be ranked' * left_out}"


def _warning(standing: Standing, best: Entrant) -> str:
    if unbeaten := next((each for each in standing.trivial if not best.beats(each)), None):
        return f"It is not shown to beat {reference_words(unbeaten)}."
    return ""


def _asides(standing: Standing, best: Entrant) -> Iterator[str]:
    for each in standing.ranked:
        if each.answers and standing.is_partial(each.row) and (lead := each.lead(best)):
            own = fmean(score for name, score in each.scores.items() if name in best.scores)
            yield (
                f"On the {lead.n:,} that it ran, {each.name} {RELATIONS[lead.verdict]} "
                f"{best.name}: {share(own)} against {share(own - lead.mean)}."
            )


def reference_words(reference: Entrant) -> str:
    return f"{reference.quoted} ({share(reference.row.mean or 0)})"
