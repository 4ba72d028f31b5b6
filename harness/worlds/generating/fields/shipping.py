"""Delivering parcels. Hard: fewer vans than towns, no way back, and one postage label."""

from __future__ import annotations

from random import Random

from harness.worlds.generating.parts import Field, Problem, action, claims, in_any_order, numbered

_TOWNS = "Leeds York Bath Derby Exeter Dover Hull Luton Oxford Truro"
_WAITING, _PARKED = "{parcel} is in the warehouse", "{van} is at the warehouse"
_DELIVERED, _LABEL = "{parcel} is delivered", "one postage label is left"
_ACTIONS = (
    action("Load {parcel} onto {van}", f"{_WAITING}; {_PARKED}", "{parcel} is on {van}", _WAITING),
    action("Drive {van} to {town}", _PARKED, "{van} is in {town}", _PARKED),
    action(
        "Deliver {parcel} from {van}",
        "{parcel} is on {van}; {van} is in {town}; {parcel} is addressed to {town}",
        _DELIVERED,
        "{parcel} is on {van}",
    ),
)
_POST = action(
    "Post {parcel}",
    f"{_WAITING}; {_LABEL}",
    f"{_DELIVERED}; {{parcel}} went by post",
    f"{_WAITING}; {_LABEL}",
)


def _names(chance: Random, count: int) -> list[str]:
    return numbered(chance, "parcel", count)


def _puzzle(chance: Random, hard: bool) -> Problem:
    parcels, vans = _names(chance, chance.choice([4, 5]) if hard else 2), numbered(chance, "van", 2)
    towns = chance.sample(_TOWNS.split(), 3 if hard else 2)
    addresses = [*towns, *[towns[-1]] * 2] if hard else [towns[0], chance.choice(towns)]
    problem = Problem(
        f"Get {in_any_order(chance, parcels)} delivered. "
        f"{parcels[0]} must be kept cold, so it must not go on {vans[0]}",
        {"parcel": parcels, "van": vans, "town": towns},
        [f"{parcel} is in the warehouse" for parcel in parcels]
        + [f"{van} is at the warehouse" for van in vans]
        + [
            f"{each} is addressed to {town}" for each, town in zip(parcels, addresses, strict=False)
        ],
        list(_ACTIONS),
        claims("{every parcel} is delivered"),
        [[f"{parcels[0]} is on {vans[0]}"]],
    )
    problem.request += " or by post." if hard else "."
    if hard:
        problem.facts.append(_LABEL)
        problem.actions.append(_POST)
        problem.never.append([f"{parcels[0]} went by post"])
    return problem


FIELD = Field(
    name="shipping",
    sort="parcel",
    names=_names,
    request="Get {} on the way to the customer.",
    start=_WAITING,
    routine=(
        action("Weigh {parcel}", _WAITING, "{parcel} is weighed"),
        action("Label {parcel}", "{parcel} is weighed", "{parcel} is labelled"),
        action("Dispatch {parcel}", "{parcel} is labelled", "{parcel} is on the way", _WAITING),
    ),
    done="{parcel} is on the way",
    idle=(
        action("Photograph {parcel}", _WAITING, "there is a photo of {parcel}"),
        action("Sweep the loading bay", makes="the loading bay is tidy"),
    ),
    puzzle=_puzzle,
)
