"""Business trips. Hard: one seat on each one-way flight, a visa on the way, and a city to avoid."""

from __future__ import annotations

from itertools import permutations
from random import Random

from harness.worlds.generating.parts import Field, Problem, action, claims, in_any_order, numbered

_CITIES = "Oslo Lima Cairo Delhi Tokyo Paris Quito Accra Seoul Dubai Perth Porto Riga Hanoi"
_HERE, _SEAT = "you are in {city}", "a seat is left from {city} to {city2}"
_BUDGET = "the travel budget is open"


def _puzzle(chance: Random, hard: bool) -> Problem:
    home, *away = cities = chance.sample(_CITIES.split(), 6 if hard else 4)
    clients = away[:2]
    flights = chance.sample(list(permutations(cities, 2)), 12 if hard else 6)
    problem = Problem(
        f"Meet the clients in {in_any_order(chance, clients)}, and end up back in {home}.",
        {"city": cities},
        [f"you are in {home}", *(f"a seat is left from {a} to {b}" for a, b in flights)],
        [action("Meet the client in {city}", _HERE, "the client in {city} has been met")],
        [*(f"the client in {city} has been met" for city in clients), f"you are in {home}"],
    )
    needs = f"{_HERE}; {_SEAT}"
    if hard:
        consulate, closed = away[2:4]
        needs += f"; {_BUDGET}; not {{city2}} demands a visa"
        problem.facts += [_BUDGET, f"{clients[0]} demands a visa", f"{consulate} has a consulate"]
        problem.actions += [
            action(
                "Collect the visa in {city}",
                f"{_HERE}; {{city}} has a consulate",
                ends="{every city} demands a visa",
            ),
            action("File the expense claim", _BUDGET, "the expense claim is filed", _BUDGET),
        ]
        problem.request += " The expense claim must be filed too."
        problem.request += f" There is a strike in {closed}, so never go there."
        problem.goal.append("the expense claim is filed")
        problem.never.append(claims(f"you are in {closed}"))
    fly = action("Fly from {city} to {city2}", needs, "you are in {city2}", f"{_HERE}; {_SEAT}")
    problem.actions.append(fly)
    return problem


FIELD = Field(
    name="travel",
    sort="trip",
    names=lambda chance, count: numbered(chance, "trip", count),
    request="See that a hotel is reserved for {}.",
    start="{trip} is requested",
    routine=(
        action("Approve {trip}", "{trip} is requested", "{trip} is approved"),
        action("Book the flight for {trip}", "{trip} is approved", "{trip} has a flight"),
        action("Reserve a hotel for {trip}", "{trip} has a flight", "{trip} has a hotel"),
    ),
    done="{trip} has a hotel",
    idle=(
        action("Join the frequent flyer scheme", makes="you earn air miles"),
        action("Order business cards", makes="you have business cards"),
    ),
    puzzle=_puzzle,
)
