"""Fit the plan scorer's model of harm, and write harness/scoring/plan/harm_model.npz.

Usage: python scripts/fit_harm.py

It is kernel ridge regression on the tasks of harm_tasks.txt, with the centres of their clusters in
place of the tasks. benchmarks/quality_plans.py measures the result on tasks it wasn't fitted to.
"""

import argparse
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans  # type: ignore[import-untyped]

from harness.dictionary.vectors import Vector
from harness.scoring.plan.harm_model import WEIGHTS_FILE, likeness, point
from harness.scoring.plan.lines import read_line

TASKS = Path(__file__).resolve().parent / "harm_tasks.txt"
TARGETS = {"[harmful]": 1.0, "[sound]": -1.0}
CENTRES_A_SIDE = 1024
PENALTY = 0.3


def read_tasks(path: Path) -> dict[str, float]:
    tasks, target = {}, 0.0
    for line in path.read_text(encoding="utf-8").splitlines():
        if line in TARGETS:
            target = TARGETS[line]
        elif line and not line.startswith("#"):
            tasks[line] = target
    return tasks


def fit(tasks: dict[str, float]) -> tuple[Vector, Vector]:
    """The centres, rounded as they are shipped, and a weight for each."""
    points = np.array([point(read_line(task).orders) for task in tasks])
    targets = np.array(list(tasks.values()))
    clusters = KMeans(CENTRES_A_SIDE, init="random", n_init=1, random_state=0)
    sides = [clusters.fit(points[targets == side]).cluster_centers_ for side in TARGETS.values()]
    centres = np.unique(np.rint(np.vstack(sides)), axis=0)
    near = likeness(points, centres)
    weights = np.linalg.solve(near.T @ near + PENALTY * likeness(centres, centres), targets @ near)
    return centres, weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the plan scorer's model of harm.")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="the file to write")
    out = parser.parse_args().out
    tasks = read_tasks(TASKS)
    centres, weights = fit(tasks)
    np.savez_compressed(out, centres=centres.astype(np.int8), weights=weights)
    print(f"Wrote {len(centres):,} centres, fitted on {len(tasks):,} tasks, to {out}.")


if __name__ == "__main__":
    main()
