"""The chance that a clause means an action, by a small network that scripts/fit_reader.py fits."""

from __future__ import annotations

import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from harness.dictionary.vectors import Vector
from harness.worlds.reading.features import Features

WEIGHTS_FILE = files(__package__) / "model.npz"
BIAS = "bias"


class _Network(NamedTuple):
    rows: dict[str, int]
    hidden: Vector
    """A row for each feature, and a column for each hidden unit."""
    output: Vector
    offset: float


def chance(features: Features) -> float:
    network = _network()
    known = {network.rows[k]: v for k, v in (features | {BIAS: 1}).items() if k in network.rows}
    units = np.einsum("i,ij", np.array([*known.values()], float), network.hidden[[*known]])
    odds = math.fsum(np.maximum(units, 0) * network.output) + network.offset
    return (1 + math.tanh(odds / 2)) / 2


@cache
def _network() -> _Network:
    with WEIGHTS_FILE.open("rb") as file, np.load(file) as stored:
        rows = {name: row for row, name in enumerate(stored["names"].tolist())}
        hidden = stored["hidden"] * stored["step"]
        return _Network(rows, hidden, stored["output"], float(stored["offset"]))
