"""For each job: what to use, how sure that is, and what it costs. There is no overall score.

What it may claim is stated as properties in tests/report/test_verdict_properties.py.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness._util.wording import count, listed
from harness.replay.roles import ROLES
from harness.report.figures import share
from harness.report.standings import FEWEST, Entrant, Standing, by_mean, shows_a_score

MARGIN = 0.05
"""A backend is nearly as good as another when a loss of more than this is ruled out."""
PRICED_CASES = 1000
_TIE = 1e-9
_NAMED = 2
"""How many rivals a sentence names."""
_FIRST_JOBS = ("Acting", "Planning")
_DECIDES_NOTHING = "jargon_free"
"""A plan that says nothing gets full marks."""


class Recommendation(NamedTuple):
    job: str
    standing: Standing
    answer: str
    """What to use, or that there is no choice, in a few words."""
    grounds: str
    """The score, how sure its lead is, and the cost."""
    use: str | None = None

    @property
    def detail(self) -> str:
        return f"{self.standing.label}: {self.grounds}"

    def __str__(self) -> str:
        return f"{self.job}: {self.answer} {self.detail}"


def recommend(table: Sequence[Standing]) -> list[Recommendation]:
    """A job is decided on the first of its metrics that ran."""
    deciding: dict[str, Standing] = {}
    for standing in table:
        role = ROLES.get(standing.info.role or "")
        if role and role.job and standing.metric != _DECIDES_NOTHING:
            deciding.setdefault(role.job, standing)
    jobs = sorted(deciding.items(), key=lambda each: each[0] not in _FIRST_JOBS)
    return [_decide(*each) for each in jobs or [("Overall", each) for each in table[:1]]]


def _decide(job: str, standing: Standing) -> Recommendation:
    def without_a_choice(answer: str, grounds: str) -> Recommendation:
        return Recommendation(job, standing, answer, grounds)

    own_trackers = [each for each in standing.trackers if not standing.twin(each)]
    field = [
        each for each in (*standing.backends, *own_trackers) if each.answers or each.row.missing
    ]
    if not field:
        return without_a_choice("No backend is usable.", "each mostly gave no usable answer.")
    if (most := max(each.groups for each in field)) < FEWEST:
        ran = count(most, "group" if most < standing.size else "scenario")
        return without_a_choice(
            "Too few scenarios to choose.", f"{ran} ran, and it takes {FEWEST}."
        )
    if not (leaders := by_mean(each for each in field if _holds_up(standing, each, field))):
        return without_a_choice("No choice yet.", _obstacle(standing, field))
    if not (worthy := [each for each in leaders if each.beats_all(standing.trivial)]):
        grounds = _against_trivial_rule(standing, leaders[0], field)
        return without_a_choice("None is shown to beat a trivial rule.", grounds)
    chosen = _cheapest(worthy)
    if len(standing.backends) == 1 and chosen.cases:
        grounds = f"{_score(chosen)}. {_cost(chosen, None)}"
        return without_a_choice(f"Only {chosen.name} was scored.", grounds)
    rivals = [each for each in by_mean(field) if each.cases and each is not chosen]
    grounds = " ".join([*_grounds(standing, chosen, rivals), *_asides(standing, chosen)])
    return Recommendation(job, standing, f"Use {_name(chosen)}.", grounds, chosen.name)


def _holds_up(standing: Standing, entrant: Entrant, field: Sequence[Entrant]) -> bool:
    """Whether it is level with each other one or nearly as good, whatever missing cases score."""
    if not entrant.answers or entrant.groups < FEWEST or entrant.row.mean is None:
        return False
    if standing.is_partial(entrant):
        return entrant.beats_all(field)
    # `offline` gives way to another of the library's trackers only if that is measurably better.
    rivals = [e for e in field if e.cases or not entrant.is_offline or e.beats(entrant)]
    return all(_is_near(entrant, other) for other in rivals if other is not entrant)


def _is_near(entrant: Entrant, other: Entrant) -> bool:
    """Means of different scenarios say nothing, unless the other has too few to be a rival."""
    if (lead := entrant.lead(other)) is None:
        return other.groups < FEWEST
    return lead.mean >= -_TIE or lead.low >= -MARGIN


def _against_trivial_rule(standing: Standing, leader: Entrant, field: Sequence[Entrant]) -> str:
    """A user may have to pick a backend all the same, so a clear lead among them is still said."""
    rule = next(each for each in standing.trivial if not leader.beats(each))
    leads = len(field) > 1 and leader.beats_all([*field, *standing.backends])
    joint = ", clearly the best of them, but" if leads else ", and"
    return (
        f"{_name(leader)} scores {_score(leader)}{joint} a rule that understands nothing scores "
        f"{rule.score}."
    )


def _cheapest(entrants: Sequence[Entrant]) -> Entrant:
    """An unknown cost is never a low one. At one price the best wins, or one twice as quick."""

    def rank(each: Entrant) -> tuple[float, ...]:
        cost = each.use.cost.estimate
        if cost is None:
            return (math.inf,)
        return round(cost, 12), each.use.calls.value > 0, not each.is_offline, not each.cases

    lowest = min(map(rank, entrants))
    level = [each for each in entrants if rank(each) == lowest]
    if lowest[0] == math.inf or not (seconds := level[0].use.seconds.estimate):
        return level[0]
    quicker = (each for each in level if 2 * (each.use.seconds.estimate or math.inf) <= seconds)
    return next(quicker, level[0])


def _grounds(standing: Standing, chosen: Entrant, rivals: Sequence[Entrant]) -> tuple[str, str]:
    """Its score with how sure that is, and its cost beside that of its closest rival."""
    ahead = (each for each in rivals if (lead := chosen.lead(each)) and lead.mean < -_TIE)
    close = [each for each in rivals if not chosen.beats(each)]
    if best := next(ahead, None):
        sure, close = f"within {MARGIN} of {_with_score(best)}", [best]
    elif close:
        names = [_with_score(each) for each in close[:_NAMED]]
        names += [f"{len(close) - _NAMED} more"] * (len(close) > _NAMED)
        sure = f"not clearly ahead of {listed(names, 'or')}"
    elif rivals:
        sure = "clearly ahead of the other backends"
    else:
        sure = "and the rest mostly gave no usable answer"
    beaten = [each for each in rivals if chosen.beats(each)]
    if close and beaten:
        whom = beaten[0].name if len(beaten) == 1 else f"{len(beaten)} others"
        sure += f", but clearly ahead of {whom}"
    elif not close and rivals and not chosen.beats_all(standing.backends):
        sure += " that gave usable answers"
    return f"{_score(chosen)}, {sure}.", _cost(chosen, close[0] if close else None)


def _asides(standing: Standing, chosen: Entrant) -> Iterator[str]:
    if chosen.info and chosen.info.agent and chosen.info.agent.hook == "check":
        yield "Its hook has the true check."
    for each in standing.backends:
        if not each.answers and each.mean >= chosen.mean:
            yield f"{_with_score(each)} mostly gave no usable answer: that is a fallback's score."


def _obstacle(standing: Standing, field: Sequence[Entrant]) -> str:
    """Why nothing holds up: scores are missing, or the backends ran on different scenarios."""
    said = []
    if lacking := [each for each in field if each.row.missing]:
        names = listed(each.name for each in lacking[:_NAMED])
        more = f" and {len(lacking) - _NAMED} more" * (len(lacking) > _NAMED)
        cases = count(sum(each.row.missing for each in lacking), "score")
        said.append(f"it depends on {cases} missing from {names}{more}.")
    elif part := next(filter(standing.is_partial, by_mean(field)), None):
        said.append(f"{_with_score(part)} ran on only {len(part.least):,} of {standing.size:,}.")
    else:
        said.append("the backends ran on different scenarios.")
    leader = next(iter(standing.comparable), None)
    if leader and all(leader.lead(each) for each in standing.comparable[1:]):
        said.append(f"So far {_with_score(leader)} leads.")
    return " ".join(said)


def _name(entrant: Entrant) -> str:
    return entrant.name if entrant.cases else f"the library's {entrant.name}"


def _with_score(entrant: Entrant) -> str:
    return f"{_name(entrant)} ({entrant.score if shows_a_score(entrant.row) else 'incomplete'})"


def _score(entrant: Entrant) -> str:
    size = len(entrant.least)
    sample = count(size, "scenario") + f" in {entrant.groups:,} groups" * (entrant.groups < size)
    if missing := entrant.row.missing:
        return f"at least {share(entrant.mean)} on {sample} ({missing:,} missing)"
    return f"{entrant.score} on {sample}"


def _cost(chosen: Entrant, rival: Entrant | None) -> str:
    cost = chosen.use.cost.times(PRICED_CASES)
    if chosen.use.calls.estimate == 0:
        return "It is free (no model)."
    if cost.is_unknown:
        said = "Its cost is unknown"
    else:
        said = f"It costs {cost.price} per {PRICED_CASES:,} cases" if cost.value else "It is free"
    if rival is None or (theirs := rival.use.cost.times(PRICED_CASES)).price == cost.price:
        return f"{said}."
    if theirs.is_unknown:
        return f"{said}, and the cost of {_name(rival)} is unknown." if cost.value else f"{said}."
    if not theirs.value:
        return f"{said}, and {_name(rival)} is free."
    unit = "" if cost.value else f" per {PRICED_CASES:,} cases"
    return f"{said}, and {_name(rival)} costs {theirs.price}{unit}."
