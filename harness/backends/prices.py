"""What a call costs: at the user's prices, as its reply states, or at those of genai-prices.

A cost that none of these gives is unknown. An address never makes a model free.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from math import floor, log10
from typing import Any

from harness.backends.billing import Bill, read_bill
from harness.backends.cassettes.interaction import Interaction
from harness.backends.config import BackendConfig, is_loopback
from harness.backends.http import at, parse
from harness.backends.providers import PROVIDERS, api_at
from harness.backends.providers.interface import Usage
from harness.backends.service_errors import reply_limit

UNDATED = datetime(2026, 12, 1, 12, tzinfo=UTC)
"""The day whose list prices apply to a recording that doesn't hold its own."""
CHARS_PER_TOKEN = 4.0
"""Of a request's JSON, where nothing better is known."""
_LONGEST_REPLY_TOKENS = 128_000
"""Taken for a request that sets no limit."""
_OPEN_WEIGHTS = ("gpt-oss", "gemma")
"""These are in their makers' lists, but anyone may serve them at any price."""
_DIGITS = 9


@dataclass(frozen=True)
class Prices:
    """Those of one service. None always stands for an unknown cost."""

    config: BackendConfig
    url: str
    planner: BackendConfig | None = None
    """An outside planner, whose prices are for any model but the one in `config`."""

    def given(self, model: str) -> BackendConfig | None:
        """The settings that price this model, if any do."""
        holder = self.config if model == self.config.model else self.planner or self.config
        return holder if holder.free or holder.input_price is not None else None

    def is_free(self, model: str) -> bool:
        given = self.given(model)
        return given is not None and given.is_free

    def of_call(self, call: Interaction, usage: Usage) -> float | None:
        """Unless prices are given, it is the cost at the time of recording, and never changes."""
        model = call.model if self.planner else self.config.model
        if self.given(model):
            return self.of_tokens(model, usage)
        # Recordings of 0.2, which have no occurrence, were priced by their token counts alone.
        if call.priced and call.label.occurrence:
            return call.priced.cost
        bill = bill_of(call)
        if bill.stated_cost is not None:
            return bill.stated_cost
        if call.priced and not (bill.terms or bill.extras):
            return call.priced.cost
        return self.listed(model, usage, bill, UNDATED)

    def of_tokens(self, model: str, usage: Usage, bill: Bill | None = None) -> float | None:
        given = self.given(model)
        if given is None:
            return self.listed(model, usage, bill or Bill())
        if given.is_free:
            return 0.0
        if not _is_counted(usage):
            return None
        fresh, from_cache, to_cache = _input_parts(usage)
        parts = [
            (fresh, given.input_price),
            (from_cache, given.cached_input_price),
            (to_cache, given.cache_write_price),
            (usage.output or 0, given.output_price),
        ]
        usual = given.input_price or 0.0
        total = sum(count * (usual if price is None else price) for count, price in parts)
        return round(total / 1e6, _DIGITS)

    def ceiling(self, call: Interaction) -> float | None:
        """The cost of a request whose replies run to their limit, with a token for each byte."""
        request = parse(call.request)
        replies = n if type(n := at(request, "n")) is int and n > 1 else 1
        written = replies * (reply_limit(request) or _LONGEST_REPLY_TOKENS)
        usage = Usage(len(call.request.encode(errors="replace")), written)
        return self.of_tokens(call.model, usage, read_bill(request, None))

    def listed(
        self, model: str, usage: Usage, bill: Bill, when: datetime | None = None
    ) -> float | None:
        """In US dollars. Behind an address that the list lacks, the provider's prices apply."""
        if self.config.local or not _is_counted(usage):
            return None
        names = (each.removeprefix("models/") for each in (bill.model or model, model))
        for name in dict.fromkeys(names):
            for place in self._places(name):
                with suppress(LookupError, ValueError):
                    if _is_listed(name, **place):
                        return _list_price(name, usage, bill, when, place)
        return None

    def _places(self, model: str) -> list[dict[str, Any]]:
        places = [] if is_loopback(self.url) else [{"provider_api_url": self.url}]
        provider = PROVIDERS[self.config.provider].price_list
        if provider and not any(name in model.lower() for name in _OPEN_WEIGHTS):
            places.append({"provider_id": provider})
        return places


def bill_of(call: Interaction) -> Bill:
    api = api_at(call.uri)
    reply = api.body(call.response) if api else parse(call.response.text)
    return read_bill(parse(call.request), reply)


def dollars(amount: float) -> str:
    """To the cent, or to two figures if that says more."""
    return f"${amount:,.{max(2, 1 - floor(log10(amount or 1)))}f}"


@cache
def _is_listed(model: str, **place: Any) -> bool:
    """genai-prices remembers the models that it finds, but searches again for any other."""
    import genai_prices

    try:
        genai_prices.calc_price(genai_prices.Usage(), model, **place)
    except LookupError:
        return False
    return True


def _list_price(
    model: str, usage: Usage, bill: Bill, when: datetime | None, place: dict[str, Any]
) -> float | None:
    """None if the model is listed, but not on these terms."""
    import genai_prices

    _, from_cache, to_cache = _input_parts(usage)
    counts = genai_prices.Usage(
        input_tokens=usage.input,
        output_tokens=usage.output,
        cache_read_tokens=from_cache,
        cache_write_tokens=to_cache,
        **bill.extras,
    )
    found = genai_prices.calc_price(
        counts,
        model,
        genai_request_timestamp=when,
        price_context=bill.terms,
        **place,
    )
    # The list gives the usual price for terms that it lacks, or that are another provider's.
    variants = found.model.price_variants if found.model in found.provider.models else None
    listed_terms = {term for variant in variants or () for term in variant.when.items()}
    if not listed_terms.issuperset(bill.terms.items()):
        return None
    return round(float(found.total_price), _DIGITS)


def _is_counted(usage: Usage) -> bool:
    """No call uses nothing, so a gateway that reports 0 and 0 has not counted."""
    return None not in (usage.input, usage.output) and bool(usage.input or usage.output)


def _input_parts(usage: Usage) -> tuple[int, int, int]:
    """Plain, read from the cache and written to it, within the total whatever a service says."""
    total = usage.input or 0
    from_cache = min(usage.cache_read or 0, total)
    to_cache = min(usage.cache_write or 0, total - from_cache)
    return total - from_cache - to_cache, from_cache, to_cache
