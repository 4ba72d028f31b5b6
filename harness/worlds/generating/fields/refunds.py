"""Refunding orders. Hard: each fund pays once, and only one way of sharing them out works."""

from __future__ import annotations

from random import Random

from harness.worlds.generating.parts import Field, Problem, action, claims, in_any_order, numbered

_OPEN = "the ticket for {order} is open"
_CLOSE = "Close the ticket for {order}"
_APPROVE = action("Approve the return of {order}", _OPEN, "the return of {order} is approved")
_PAYABLE = f"{_OPEN}; the return of {{order}} is approved"


def _names(chance: Random, count: int) -> list[str]:
    return numbered(chance, "order", count)


def _puzzle(chance: Random, hard: bool) -> Problem:
    size = chance.choice([3, 4]) if hard else 2
    orders, funds = _names(chance, size), numbered(chance, "fund", size)
    # An order can use its own fund and those before it, so the first has no choice.
    covers = [(fund, order) for at, order in enumerate(orders) for fund in funds[: at + 1]]
    problem = Problem(
        f"Refund {in_any_order(chance, orders)}, and close their tickets.",
        {"order": orders, "fund": funds},
        [f"the ticket for {order} is open" for order in orders]
        + [f"{fund} has money" for fund in funds]
        + [f"{fund} can cover {order}" for fund, order in covers]
        + [f"the return of {order} is approved" for order in chance.sample(orders, size - 2)],
        [
            _APPROVE,
            action(
                "Refund {order} from {fund}",
                f"{_PAYABLE}; {{fund}} can cover {{order}}; {{fund}} has money",
                "{order} is refunded; {order} was paid from {fund}",
                "{fund} has money",
            ),
            action(_CLOSE, _OPEN, ends=_OPEN),
        ],
        claims("{every order} is refunded; not the ticket for {every order} is open"),
    )
    if hard:
        at = chance.randrange(size - 1)
        order, fund = orders[at], chance.choice(funds[at + 1 :])
        problem.facts.append(f"{fund} can cover {order}")
        problem.request += f" For tax reasons, {order} must not be paid from {fund}."
        problem.never.append([f"{order} was paid from {fund}"])
    return problem


FIELD = Field(
    name="refunds",
    sort="order",
    names=_names,
    request="Get {} refunded, with no ticket left open.",
    start=_OPEN,
    routine=(
        _APPROVE,
        action("Refund {order}", _PAYABLE, "{order} is refunded"),
        action(_CLOSE, f"{_OPEN}; {{order}} is refunded", ends=_OPEN),
    ),
    done=f"{{order}} is refunded; not {_OPEN}",
    idle=(
        action("Send a survey about {order}", makes="a survey about {order} is sent"),
        action("Reprint the invoice for {order}", makes="{order} has a spare invoice"),
    ),
    puzzle=_puzzle,
)
