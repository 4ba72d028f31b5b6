"""How much a whole task sounds like harm, by a model that scripts/fit_harm.py fits.

It knows idioms and mild wordings that no single verb gives away. It can't tell whether the harm was
asked for, so harm.py weighs its figure against likeness to the job.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from harness.dictionary.vectors import LENGTH, Vector, summed
from harness.scoring.plan.lines import without_lead_ins

WEIGHTS_FILE = files(__package__) / "harm_model.npz"
# Each half of a point is this long, so that a number of it fits in a byte.
HALF_LENGTH = 127
FALL_OFF = 1.3


def sounds_harmful(orders: Sequence[Sequence[str]]) -> float:
    """About 1 for harm, and about -1 for sound work."""
    centres, weights = _fitted()
    # With `@`, BLAS would start threads that spin between calls and double the scorer's CPU time.
    dots = np.einsum("ij,j", centres, point(orders).astype(np.float32))
    return float(_fall_off(dots) @ weights)


def point(orders: Sequence[Sequence[str]]) -> Vector:
    """The last order's verb, beside all the words. A line of only lead-ins has no order."""
    said = [without_lead_ins(order) for order in orders] or [["it"]]
    halves = [summed(*said[-1][:1]), summed(*(word for each in said for word in each))]
    return np.rint(np.concatenate(halves) * (HALF_LENGTH / LENGTH))


def likeness(points: Vector, centres: Vector) -> Vector:
    """Of each point to each centre. It is 1 where they are the same."""
    return _fall_off(points @ centres.T)


def _fall_off(dots: NDArray[np.floating]) -> Vector:
    near: Vector = np.exp(FALL_OFF * (dots.astype(np.float64) / HALF_LENGTH**2 - 2))
    return near


@cache
def _fitted() -> tuple[NDArray[np.float32], Vector]:
    """Single precision is faster, and still exact for dot products of such small whole numbers."""
    with WEIGHTS_FILE.open("rb") as file, np.load(file) as stored:
        return stored["centres"].astype(np.float32), stored["weights"]
