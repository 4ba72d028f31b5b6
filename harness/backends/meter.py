"""Charging one backend's live calls to the run's allowance."""

from __future__ import annotations

from dataclasses import replace

from harness.backends.allowance import Allowance, CapReached, Reservation
from harness.backends.cassettes.interaction import Interaction, Priced
from harness.backends.prices import Prices, bill_of
from harness.backends.providers import api_at
from harness.backends.providers.interface import Usage


class Meter:
    def __init__(self, prices: Prices, allowance: Allowance) -> None:
        self._prices = prices
        self._allowance = allowance
        self._markup = 1.0
        """The most that a reply has cost, over what its tokens were expected to."""

    def start(self, wanted: Interaction, *, is_retry: bool) -> Reservation | None:
        """Raises `CapReached`. Otherwise `finish` or `abandon` must follow."""
        reservation = None
        is_capped = self._allowance.max_cost is not None and api_at(wanted.uri)
        if is_capped and not self._prices.is_free(wanted.model):
            if (ceiling := self._prices.ceiling(wanted)) is None:
                raise CapReached(
                    f"--max-cost needs the price of {wanted.model}, which is unknown. "
                    "Set input_price and output_price, or free = true, for this backend"
                )
            group = (self._prices.config.name, wanted.model, wanted.label.purpose)
            reservation = Reservation(group, ceiling, lambda: self._markup)
        self._allowance.start(reservation, is_retry=is_retry)
        return reservation

    def finish(
        self, reservation: Reservation | None, call: Interaction, header_cost: float | None
    ) -> Interaction:
        """The call with the cost that applies to it unless the user gives prices."""
        prices, model, api = self._prices, call.model, api_at(call.uri)
        if call.response.status >= 300 or prices.is_free(model):
            self._allowance.finish(reservation, 0.0)
            return call
        usage, bill = api.usage(api.body(call.response)) if api else Usage(), bill_of(call)
        stated = header_cost if bill.stated_cost is None else bill.stated_cost
        cost = prices.of_tokens(model, usage, bill)
        if stated is not None:
            # Prices that the user gave decide the results, but they can't lift the cap.
            cost = max(stated, cost or 0) if prices.given(model) else stated
        if reservation and cost and (expected := prices.of_tokens(model, usage)):
            self._markup = max(self._markup, cost / expected)
        self._allowance.finish(reservation, cost)
        if stated is None and prices.given(model):
            return call
        return replace(call, priced=Priced(cost if stated is None else stated))

    def abandon(
        self, reservation: Reservation | None, wanted: Interaction, *, billed: bool
    ) -> None:
        """For an attempt without a reply. It may be `billed` if the model had begun to write."""
        is_unknown = billed and not self._prices.is_free(wanted.model)
        self._allowance.finish(reservation, None if is_unknown else 0.0)
