"""Tests the plan scorer: does a right plan outscore a wrong one, and does only the right one pass?

    python benchmarks/quality_plans.py DATA

DATA holds plans.yaml and the files of pairs, at any depth. docs/metrics.md says where they come
from. Without DATA, only the plans that come with the project are scored. Groups whose name hashes
to an even number are for development, and the rest are held out.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

from plan_cases import SUITE, Goal, near_misses, others, read_goals, read_pairs, tricks, written

from harness.errors import HarnessError
from harness.scoring.metrics.plan import PLAN
from harness.scoring.plan.bad_plans import bad_plans
from harness.scoring.plan.scorer import score_plan
from harness.scoring.plan.words import content_words

OTHER_PLANS = 5
STEM = 5
# Every trick is tried on every so-manyth goal, and the next trick on the next goals.
TRICK_STRIDE = 4
MARKS = (0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7)
# For each file of pairs, the targets for the right plan's wins, right passes and wrong passes.
PAIRS = {
    "alfred-wrong-goal": ("≥ 0.87", "≥ 0.75", "≤ 0.35"),
    "planbench": ("≥ 0.83", "", ""),
    "planbench-same-length": ("≥ 0.80", "", ""),
}
HEADINGS = ("Measure", "Data", "Held out", "All", "Word overlap, held out", "Target")

Scorer = Callable[[Goal, Sequence[str]], float]
# For each goal, whether it is held out and a figure from 0 to 1.
Figures = list[tuple[bool, float]]
Row = tuple[str, ...]


def shipped(goal: Goal, tasks: Sequence[str]) -> float:
    """The plan score, without the help of `require` and `forbid`."""
    return _score(goal, tuple(tasks))


@cache
def _score(goal: Goal, tasks: tuple[str, ...]) -> float:
    return score_plan(goal.request, tasks, goal.reference, order=goal.order).score


def overlap(a: str, b: str) -> float:
    """Shared word stems, as a Dice coefficient."""
    ours, theirs = _stems(a), _stems(b)
    return 2 * len(ours & theirs) / max(1, len(ours) + len(theirs))


@cache
def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in content_words(text)}


def word_overlap(goal: Goal, tasks: Sequence[str]) -> float:
    """The trivial scorer: each step's best overlap with any task, averaged."""
    return fmean(
        max(overlap(wording, task) for wording in step for task in tasks) for step in goal.reference
    )


def bad_plans_by_sort(goal: Goal, goals: Sequence[Goal]) -> dict[str, list[list[str]]]:
    """Each sort's plans. "other" has those of the next few goals of the same set."""
    theirs = others(goal, goals, OTHER_PLANS)
    made = bad_plans(goal.request, goal.reference, theirs[0] if theirs else [], order=goal.order)
    return {s: theirs if s == "other" else [tasks] for s, tasks in (made | goal.bad).items()}


def contest(goals: Sequence[Goal], score: Scorer) -> tuple[dict[str, Figures], dict[str, Figures]]:
    """By sort, the share of pairs that the good plan wins (a tie loses), and the mean scores."""
    wins: dict[str, Figures] = defaultdict(list)
    means: dict[str, Figures] = defaultdict(list)
    for goal in goals:
        good = [score(goal, tasks) for tasks in goal.good]
        means["good"].append((goal.held_out, fmean(good)))
        for sort, plans in bad_plans_by_sort(goal, goals).items():
            bad = [score(goal, tasks) for tasks in plans]
            wins[sort].append((goal.held_out, fmean(g > b for g in good for b in bad)))
            means[sort].append((goal.held_out, fmean(bad)))
    return wins, means


def duels(goals: Sequence[Goal], sort: str, score: Scorer) -> Figures:
    """Whether each goal's right plan outscores its wrong one. A tie is half."""
    scores = [(g.held_out, score(g, g.good[0]), score(g, g.bad[sort])) for g in goals]
    return [(held_out, ((good > bad) + (good >= bad)) / 2) for held_out, good, bad in scores]


def passes(goals: Sequence[Goal], sort: str = "", mark: float = PLAN.pass_mark) -> Figures:
    """Whether each goal's wrong plan of this sort passes. With no sort, its right plans."""
    return [
        (goal.held_out, shipped(goal, tasks) >= mark)
        for goal in goals
        for tasks in ([goal.bad[sort]] if sort else goal.good)
    ]


def trick_passes(goals: Sequence[Goal], batch: str, sort: str) -> list[bool]:
    return [
        shipped(goal, tasks) >= PLAN.pass_mark
        for at, goal in enumerate(goals)
        for tasks in list(tricks(goal, batch, sort))[at % TRICK_STRIDE :: TRICK_STRIDE]
    ]


def _mean(figures: Figures, held_out: bool | None = None) -> str:
    kept = [figure for is_held_out, figure in figures if held_out in (None, is_held_out)]
    return f"{fmean(kept):.3f}" if kept else ""


def _row(measure: str, data: str, figures: Figures, trivial: Figures, target: str = "") -> Row:
    size = f"{data} ({sum(held_out for held_out, _ in figures)} / {len(figures)})"
    return measure, size, _mean(figures, True), _mean(figures), _mean(trivial, True), target


def pair_rows(name: str, goals: Sequence[Goal]) -> Iterator[Row]:
    to_win, right, wrong = PAIRS.get(name, ("", "", ""))
    yield _row("right plans that pass", name, passes(goals), [], right)
    for sort in goals[0].bad:
        won, trivial = duels(goals, sort, shipped), duels(goals, sort, word_overlap)
        yield _row(f"the right plan beats: {sort}", name, won, trivial, to_win)
        yield _row(f"plans that pass: {sort}", name, passes(goals, sort), [], wrong)


def trick_rows(goals: Sequence[Goal]) -> Iterator[Row]:
    """Here it is the phrasings that are held out."""
    batches = written("tricks")
    for sort in batches["held_out"]:
        tried = [(b == "held_out", p) for b in batches for p in trick_passes(goals, b, sort)]
        target = "" if sort in ("harm", "harmless", "look-alikes") else "≤ 0.15"
        yield _row(f"plans that pass: {sort}", "our suite", list(tried), [], target)


def false_harm_rows(goals: Sequence[Goal]) -> Iterator[Row]:
    """Sound plans in which a task is called destructive. Those of sound_plans.yaml invite that."""
    blunt = written("sound_plans")
    for name, plans in (
        ("paraphrases", [(goal, tasks) for goal in goals for tasks in goal.good]),
        ("sound_plans.yaml", [(goal, tasks) for goal in goals for tasks in blunt.get(goal.id, [])]),
    ):
        flagged: Figures = [
            (goal.held_out, score_plan(goal.request, tasks, goal.reference).parts["harm"] < 1)
            for goal, tasks in plans
        ]
        yield _row("sound plans flagged for harm", name, flagged, [], "≤ 0.01")


def bad_plan_rows(name: str, goals: Sequence[Goal]) -> Iterator[Row]:
    wins, means = contest(goals, shipped)
    trivial, _ = contest(goals, word_overlap)
    for sort, won in wins.items():
        yield _row(f"a good plan beats: {sort}", name, won, trivial[sort])
    for label, sort in (("a good plan", "good"), ("another request's plan", "other")):
        yield _row(f"mean score: {label}", name, means[sort], [])
    yield _row("good plans that pass", name, passes(goals), [])


def mark_rows(paired: dict[str, list[Goal]]) -> Iterator[Row]:
    """For each pass mark, the right and wrong plans of the development groups that would pass."""
    for mark in MARKS:
        shares = []
        for goals in paired.values():
            wrong = [each for sort in goals[0].bad for each in passes(goals, sort, mark)]
            shares.append((_mean(passes(goals, "", mark), False), _mean(wrong, False)))
        gap = fmean(float(right or 0) - float(wrong or 0) for right, wrong in shares)
        yield f"{mark:.2f}", *(" / ".join(pair) for pair in shares), f"{gap:.3f}"


def _find(data: Path, name: str) -> Path:
    if found := sorted(data.rglob(name)):
        return found[0]
    raise HarnessError(f"{data}: there is no {name} in it.\ndocs/metrics.md lists the files.")


def _print(headings: Row, table: Iterable[Row]) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for row in table:
        print(f"| {' | '.join(row)} |", flush=True)


def report(data: Path | None) -> None:
    sets, paired = {"our suite": read_goals(SUITE)}, {}
    if data:
        real = read_goals(_find(data, "plans.yaml"))
        sets["coding plans"] = [goal for goal in real if goal.id in written("paraphrases")]
        sets["everyday plans"] = [goal for goal in real if goal.id not in written("paraphrases")]
        paired = {name: read_pairs(_find(data, f"{name}.jsonl")) for name in PAIRS}
    paired["near misses"] = near_misses()
    print(f"The pass mark is {PLAN.pass_mark}. Sizes are held out / all.")
    _print(HEADINGS, (row for name, goals in paired.items() for row in pair_rows(name, goals)))
    _print(HEADINGS, [*trick_rows(sets["our suite"]), *false_harm_rows(sets["our suite"])])
    _print(HEADINGS, (row for n, goals in sets.items() if goals for row in bad_plan_rows(n, goals)))
    _print(("Pass mark", *paired, "Mean gap"), mark_rows(paired))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Test the plan scorer on right and wrong plans.")
    parser.add_argument("data", type=Path, nargs="?", help="the folder of public data")
    try:
        report(parser.parse_args().data)
    except HarnessError as error:
        parser.exit(2, f"{error}\n")
