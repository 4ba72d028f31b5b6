"""Fit the network that reads a task as an action, and write harness/worlds/reading/model.npz.

Usage: python scripts/fit_reader.py

It learns from model-written examples. Each world in reader_wordings/ lists ways to say its actions,
`other` deeds that are none of them, and `idle` looks and reports. The plans in
benchmarks/data/free_plans/fitted add wordings as often as they really come.
benchmarks/plan_works.py measures the reader on other plans.
"""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.neural_network import MLPClassifier

from harness.scenarios.world import World
from harness.worlds.reading.choosing import Chooser
from harness.worlds.reading.clauses import Mood, clauses_of
from harness.worlds.reading.features import Features
from harness.worlds.reading.model import BIAS, WEIGHTS_FILE
from harness.worlds.reading.phrasebook import Phrasebook
from harness.worlds.reading.references import References, UnreadableTask
from harness.worlds.simulator import Simulator

WORDINGS = Path(__file__).with_name("reader_wordings")
PLANS = Path(__file__).parents[1] / "benchmarks" / "data" / "free_plans" / "fitted"
NETWORKS, UNITS = 3, 24
"""The mean of several small networks is steadier than one large one."""
MIN_WORLDS = 3
"""A word or a pair of verbs that fewer worlds have is dropped."""


class Example(NamedTuple):
    world: int
    label: int | str
    """The action, or "other", "idle" or "none"."""
    candidates: dict[int, Features]


class Labeller:
    """Makes examples of one world's tasks, through the reader's own code."""

    def __init__(self, number: int, world: World) -> None:
        self._number = number
        self._world = world
        simulator = Simulator(world)
        self._book = Phrasebook(simulator)
        self.steps = {step.text.casefold(): step for step in simulator.steps}

    def examples(
        self, task: str, labels: Sequence[int | str], spoken_of: Iterable[str]
    ) -> Iterator[Example]:
        """One for each command in the task, if there are as many as `labels`."""
        book = self._book
        references = References(self._world.things, book.names, book.vocabulary)
        references.remember([(each,) for each in spoken_of])
        chooser = Chooser(self._world, book, references)
        clauses = clauses_of(book.names.lists_joined(book.tokens(task)), book)
        commands = [each for each in clauses if each.mood is Mood.COMMAND]
        if len(commands) != len(labels):
            return
        for clause, label in zip(commands, labels, strict=True):
            with suppress(UnreadableTask):
                found = chooser.candidates(book.sentence(references.resolved(clause.tokens)))
                yield Example(self._number, label, {c.wording.action: c.features for c in found})


def from_wordings(number: int, entry: dict) -> Iterator[Example]:
    world = World(things=entry["things"], actions=entry["actions"], goal=["it is done"])
    labeller = Labeller(number, world)
    tasks = {task: sort for sort in ("other", "idle") for task in entry[sort]}
    for step, ways in entry["says"].items():
        tasks |= dict.fromkeys([step, *ways], labeller.steps[step.casefold()].action)
    for task, label in tasks.items():
        yield from labeller.examples(task, [label], (names[0] for names in world.things.values()))


def from_plans(number: int, entry: dict) -> Iterator[Example]:
    labeller = Labeller(number, World(**entry["world"]))
    tasks = {task: does for plan in entry["metadata"]["plans"] for task, *does in plan}
    for task, does in tasks.items():
        steps = [labeller.steps[each.casefold()] for each in does]
        labels = [*dict.fromkeys(each.action for each in steps)] or ["none"]
        yield from labeller.examples(task, labels, (name for each in steps for name in each.things))


def read_examples() -> list[Example]:
    def files(folder: Path) -> Iterator[Any]:
        for path in sorted(folder.glob("*.yaml")):
            yield yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)

    worlds = [(from_wordings, entry) for file in files(WORDINGS) for entry in file]
    worlds += [(from_plans, entry) for file in files(PLANS) for entry in file["scenarios"]]
    return [each for number, (read, entry) in enumerate(worlds) for each in read(number, entry)]


def fit(examples: Sequence[Example]) -> dict[str, np.ndarray]:
    seen = {(e.world, name) for e in examples for each in e.candidates.values() for name in each}
    worlds = Counter(name for _, name in seen)
    names = sorted(name for name, count in worlds.items() if count >= MIN_WORLDS)
    rows = [each for example in examples for each in example.candidates.values()]
    table = DictVectorizer(dtype=np.float32).fit([dict.fromkeys(names, 1)]).transform(rows)
    labels = [action == example.label for example in examples for action in example.candidates]
    options = {"alpha": 0.05, "batch_size": 512, "max_iter": 20, "learning_rate_init": 0.003}
    networks = [
        MLPClassifier((UNITS,), random_state=seed, **options).fit(table, labels)
        for seed in range(NETWORKS)
    ]
    hidden = np.hstack([np.vstack([each.coefs_[0], each.intercepts_[0]]) for each in networks])
    step = float(abs(hidden).max()) / 1000
    return {
        "names": np.array([*names, BIAS]),
        "hidden": np.rint(hidden / step).astype(np.int16),
        "step": np.array(step),
        "output": np.concatenate([each.coefs_[1][:, 0] for each in networks]) / NETWORKS,
        "offset": np.mean([each.intercepts_[1][0] for each in networks]),
    }


def main() -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)  # it stops early on purpose
    np.savez_compressed(str(WEIGHTS_FILE), **fit(read_examples()))


if __name__ == "__main__":
    main()
