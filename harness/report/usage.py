"""What model calls used. A figure that some calls lack is never passed off as a total."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from harness.backends.prices import dollars
from harness.results import Case, Exchange, Results
from harness.scoring.answers import count_answers

_ENOUGH_TO_ESTIMATE = 0.9


class Amount(NamedTuple):
    """A sum over the calls that report the figure."""

    value: float
    known: float
    """The share of the calls that report it."""

    @classmethod
    def of(cls, figures: Iterable[float | None]) -> Amount:
        every = list(figures)
        given = [each for each in every if each is not None]
        return cls(math.fsum(given), len(given) / len(every) if every else 1)

    def times(self, factor: float) -> Amount:
        return self._replace(value=self.value * factor)

    @property
    def is_unknown(self) -> bool:
        return self.known < 1 and not self.value

    @property
    def estimate(self) -> float | None:
        """For comparing two amounts, with a few unreported calls taken to be like the rest."""
        if self.is_unknown or self.known < _ENOUGH_TO_ESTIMATE:
            return None
        return self.value / self.known

    def text(self, write: Callable[[float], str] = "{:,.0f}".format) -> str:
        return "unknown" if self.is_unknown else "at least " * (self.known < 1) + write(self.value)

    @property
    def price(self) -> str:
        return self.text(lambda value: dollars(value) if value else "free")


_UNKNOWN = Amount(0, 0)


class Consumption(NamedTuple):
    calls: Amount
    input_tokens: Amount
    output_tokens: Amount
    tokens: Amount
    cost: Amount
    seconds: Amount

    @classmethod
    def of(cls, exchanges: Sequence[Exchange]) -> Consumption:
        read, written = [e.input_tokens for e in exchanges], [e.output_tokens for e in exchanges]
        return cls(
            Amount(len(exchanges), 1),
            Amount.of(read),
            Amount.of(written),
            Amount.of(read + written),
            Amount.of(each.cost for each in exchanges),
            Amount.of(each.latency_s for each in exchanges),
        )


def per_case(results: Results, metric: str, cases: Sequence[Case]) -> Consumption:
    """The mean use behind a score, over some cases of one backend. A judge's calls are left out."""
    scored = [case for case in cases if metric in case.scores]
    exchanges = [each for case in scored for each in _behind(results, metric, case)]
    if not exchanges and (len(scored) < len(cases) or _has_a_model(results, cases)):
        return Consumption(*[_UNKNOWN] * len(Consumption._fields))
    return Consumption(*(each.times(1 / (len(scored) or 1)) for each in Consumption.of(exchanges)))


def _behind(results: Results, metric: str, case: Case) -> list[Exchange]:
    info = results.metrics[metric]
    if info.role == "act" and case.attempt:
        return case.exchanges[: case.attempt.model_calls]  # a case acts first
    if info.role == "route" and not count_answers(results, case, metric).asked:
        return []  # the rules decided, and the model was asked only for `kind_model`
    return [e for e in case.exchanges if e.purpose in info.calls and e.purpose != "judge"]


def _has_a_model(results: Results, cases: Sequence[Case]) -> bool:
    """If so, no recorded call isn't no cost: it went unasked here, or we don't see its calls."""
    return any(results.backends[case.backend].provider != "offline" for case in cases[:1])
