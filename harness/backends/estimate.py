"""What a recording will cost, from the requests that a replay found no answer to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from harness._util.wording import count
from harness.backends.billing import read_bill
from harness.backends.cassettes.interaction import Interaction
from harness.backends.http import parse
from harness.backends.prices import CHARS_PER_TOKEN, dollars
from harness.backends.providers import api_at
from harness.backends.providers.interface import Usage
from harness.backends.record import Recorder
from harness.backends.service_errors import reply_limit

_USUAL_REPLY_TOKENS = {"plan": 80, "goal": 40}
_SHORT_REPLY_TOKENS = 10
_SAMPLE = 200


@dataclass(frozen=True)
class Estimate:
    """Of one backend's recording."""

    backend: str
    calls: int
    cost: float | None = None
    """None if the model is free, or its price is unknown."""
    most: float | None = None
    """The cost if every reply ran to its limit, as a reasoning model's may."""
    free: bool = False

    def __str__(self) -> str:
        return f"{self.backend}: {self.sentence}"

    @property
    def sentence(self) -> str:
        if not self.calls:
            return "A recording would make no calls."
        text = f"A recording would make about {count(self.calls, 'call')}"
        if self.cost is None:
            return f"{text}." if self.free else f"{text}, at a price that is not known."
        text += f", for about {dollars(self.cost)}"
        if self.most is not None and self.most > self.cost:
            text += f" ({dollars(self.most)} if every reply ran to max_tokens)"
        return f"{text}."


def estimate(recorder: Recorder, unrecorded: int, again: Sequence[Interaction] = ()) -> Estimate:
    """`unrecorded` counts the misses and the calls after them. `again` are to be made anew."""
    name, known = recorder.config.name, [*recorder.missed, *again]
    calls = len({each.key for each in known}) + max(0, unrecorded - len(recorder.missed))
    known = [each for each in {each.key: each for each in known}.values() if api_at(each.uri)]
    prices = [recorder.connection.prices_at(each.uri) for each in known]
    if all(price.is_free(each.model) for price, each in zip(prices, known, strict=True)):
        return Estimate(name, calls, free=True)
    rate, lengths = _experience(recorder)
    costs: list[tuple[float, float]] = []
    for price, each in zip(prices, known, strict=True):
        purpose, limit = each.label.purpose, reply_limit(parse(each.request))
        usual = round(lengths.get(purpose, _USUAL_REPLY_TOKENS.get(purpose, _SHORT_REPLY_TOKENS)))
        read = round(len(each.request) / rate)
        bill = read_bill(parse(each.request), None)
        likely = price.of_tokens(each.model, Usage(read, min(usual, limit or usual)), bill)
        if likely is None:
            return Estimate(name, calls)
        longest = price.of_tokens(each.model, Usage(read, limit or usual), bill)
        costs.append((likely, longest or 0))
    # The calls that a miss hides are the later ones of a trace, which are like its first.
    in_traces = [each.label.purpose in ("track", "goal") for each in known]
    alike = [cost for cost, is_so in zip(costs, in_traces, strict=True) if is_so] or costs
    cost, most = (
        sum(each[side] for each in costs) + (calls - len(costs)) * fmean(e[side] for e in alike)
        for side in (0, 1)
    )
    return Estimate(name, calls, cost, most)


def _experience(recorder: Recorder) -> tuple[float, dict[str, float]]:
    """From earlier recordings: a request's characters to a token, and a reply's mean tokens."""
    chars = read = 0
    written: dict[str, list[int]] = {}
    for each in recorder.cassette or ():
        lengths = written.setdefault(each.label.purpose, [])
        if len(lengths) < _SAMPLE and (api := api_at(each.uri)):
            usage = api.usage(api.body(each.response))
            if usage.input and usage.output is not None:
                chars, read = chars + len(each.request), read + usage.input
                lengths.append(usage.output)
    means = {purpose: fmean(lengths) for purpose, lengths in written.items() if lengths}
    return chars / read if chars else CHARS_PER_TOKEN, means
