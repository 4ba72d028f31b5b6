"""How well the offline policies follow a plan, and what a batch costs.

    python benchmarks/quality_tracking.py DATA [--write]

DATA holds scenarios/timing.yaml, and the other files of traces in more/. A held-out figure comes
from weights that were fitted without the trace's whole repository, or away from coding, without
its whole field of work. `--write` instead refits the shipped weights.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import fmean, median, quantiles

from harness._util.wording import table
from harness.errors import HarnessError
from harness.planning.tracking.calls import ToolCall
from harness.planning.tracking.offline.policy import OfflinePolicy
from harness.planning.tracking.offline.weights import SHIPPED_PATH, Weights, read_weights
from harness.planning.tracking.streak import StreakPolicy
from harness.planning.tracking.tracker import Tracker
from harness.scenarios.loading.loader import Loaded, load_suite
from harness.training.fit.likelihood import TraceFeatures
from harness.training.fit.optimise import Freedom, examples_of, fit
from harness.training.fit.traces import LabelledTrace, TraceStep
from harness.training.fit.validation import scores_of

HERE = Path(__file__).resolve().parent
WRITTEN = HERE.parent / "scenarios" / "traces"
PRIORS = HERE / "data" / "tracker_priors.json"
"""Where each weight rests until the data moves it. These were chosen, not fitted."""
ANY_AGENT = Freedom(trace_worth=2.0, pair_spread=0.3, pair_groups=3)
SQL, HOUSEHOLD = "timing-plan-solve.yaml", "timing-alfred-coarse.yaml"
WORTH = {"scenarios/traces": 0.7, SQL: 0.2, HOUSEHOLD: 0.2}
"""What a trace counts for, where it is model-written or much like the others of its file."""
FOLDS = 5
LONG_TURN = 3_000
COLUMNS = ("measure", "data", "held out", "shipped", "every 2", "streak", "evidence", "target")
TARGETS = {("timing", "timing-more.yaml"): "0.87", ("on_time", "timing-more.yaml"): "0.72"}
Row = tuple[str, ...]
Sets = dict[str, list[LabelledTrace]]


def load(data: Path) -> Sets:
    """The traces that the shipped weights are fitted to."""
    more = data.parent / "more"
    return {
        "timing.yaml": _traces(data / "timing.yaml", _repository),
        "timing-more.yaml": _traces(more / "timing-more.yaml", _repository),
        "scenarios/traces": _traces(WRITTEN, lambda loaded: loaded.path.stem),
        SQL: _traces(more / SQL, lambda _: "SQL"),
        HOUSEHOLD: _traces(more / HOUSEHOLD, lambda _: "household"),
    }


def _repository(loaded: Loaded) -> str:
    return loaded.scenario.tags[0]


def _traces(path: Path, group: Callable[[Loaded], str]) -> list[LabelledTrace]:
    traces = (LabelledTrace.of(loaded.scenario, group(loaded)) for loaded in load_suite([path]))
    return [trace for trace in traces if any(trace.labels)]


def examples(sets: Sets) -> list[TraceFeatures]:
    return [
        example
        for name, traces in sets.items()
        for trace in traces
        for example in examples_of(trace, ANY_AGENT.trace_worth * WORTH.get(name, 1))
    ]


def held_out(sets: Sets) -> dict[str, Weights]:
    """For each group, weights that were fitted without it. The largest groups are kept apart."""
    fold_of: dict[str, int] = {}
    for offset, traces in enumerate(sets.values()):
        groups = [trace.group for trace in traces]
        ranked = sorted(set(groups), key=lambda group: (-groups.count(group), group))
        fold_of |= {group: (index + offset) % FOLDS for index, group in enumerate(ranked)}
    every, priors = examples(sets), read_weights(PRIORS)
    weights = {
        fold: fit([e for e in every if fold_of[e.group] != fold], priors, ANY_AGENT)
        for fold in set(fold_of.values())
    }
    return {group: weights[fold] for group, fold in fold_of.items()}


def measure(data: Path) -> list[Row]:
    sets = load(data)
    weights = held_out(sets)
    more = sets["timing-more.yaml"]
    sets["timing-more.yaml without say"] = [trace.silent() for trace in more]
    sets["timing-more.yaml with tools renamed"] = list(map(_with_unknown_tools, more))
    sets["timing-more.yaml with a task skipped"] = list(map(_with_a_task_skipped, more))
    sets["timing-more.yaml with two tasks swapped"] = list(map(_with_tasks_swapped, more))
    return [row for name, traces in sets.items() for row in _rows(name, traces, weights)]


def rows(data: Path) -> list[Row]:
    """For quality.py, which has no column for `evidence`."""
    return [(*row[:-2], row[-1]) for row in measure(data)]


def costs(traces: Sequence[LabelledTrace]) -> list[Row]:
    """CPU time for a batch: in the traces as they are, and in one turn of them all."""
    steps = islice(cycle(step for trace in traces for step in trace.steps), LONG_TURN)
    plan = tuple(task for trace in traces for task in trace.plan)
    joined = replace(traces[0], plan=plan, steps=tuple(steps))
    apart = [cost for trace in traces for cost in _least(trace)]
    late = _least(joined)[-LONG_TURN // 3 :]
    found: list[Row] = [("microseconds a batch", "mean", "median", "99th percentile")]
    for turn, each in (("real turns", apart), (f"late in {len(plan)} tasks", late)):
        figures = fmean(each), median(each), quantiles(each, n=100)[-1]
        found.append((turn, *(f"{figure:.0f}" for figure in figures)))
    return found


def _least(trace: LabelledTrace) -> list[float]:
    """The least of three passes for each batch, which leaves out most of what else is running."""
    return list(map(min, *(_microseconds(trace) for _ in range(3))))


def _microseconds(trace: LabelledTrace) -> list[float]:
    tracker, found = Tracker(trace.plan, OfflinePolicy()), []
    for step in trace.steps:
        started = time.process_time()
        tracker.announce(step.calls, step.say)
        tracker.record(step.calls, step.results)
        found.append((time.process_time() - started) * 1e6)
    return found


def moves_back(shown: Sequence[int]) -> int:
    return sum(now < then for then, now in pairwise(shown))


def flickers(shown: Sequence[int]) -> int:
    """The moves that are undone within two calls."""
    return sum(
        now != then and then in shown[index + 2 : index + 4]
        for index, (then, now) in enumerate(pairwise(shown))
    )


def _rows(name: str, traces: Sequence[LabelledTrace], weights: dict[str, Weights]) -> list[Row]:
    trackers: list[Callable[[LabelledTrace], list[int]]] = [
        lambda trace: trace.shown_by(OfflinePolicy(weights[trace.group])),
        lambda trace: trace.shown_by(OfflinePolicy()),
        lambda trace: [min(n // 2 + 1, len(trace.plan)) for n in range(len(trace.labels))],
        lambda trace: trace.shown_by(StreakPolicy()),
        lambda trace: trace.shown_by(OfflinePolicy(weights[trace.group], forward_only=True)),
    ]
    runs = [list(map(tracker, traces)) for tracker in trackers]
    scores = [scores_of(traces, shown) for shown in runs]
    found = [
        (
            metric,
            f"{name} ({len(held)})",
            *(f"{fmean(each[metric]):.3f}" for each in scores),
            TARGETS.get((metric, name), ""),
        )
        for metric, held in scores[0].items()
        if held
    ]
    calls = sum(map(len, runs[0]))
    for label, count in (("moves back", moves_back), ("flickers", flickers)):
        rates = (f"{100 * sum(map(count, run)) / calls:.2f}" for run in runs)
        found.append((f"{label} in 100 calls", name, *rates, ""))
    return found


def _with_a_task_skipped(trace: LabelledTrace) -> LabelledTrace:
    """Without the calls of the second task."""
    return replace(trace, steps=tuple(step for step in trace.steps if (2,) not in step.labels))


def _with_tasks_swapped(trace: LabelledTrace) -> LabelledTrace:
    """The work of the third task comes before that of the second."""
    first, second, third, rest = (
        [step for step in trace.steps if min(max(step.labels[0], default=4), 4) == task]
        for task in (1, 2, 3, 4)
    )
    return replace(trace, steps=(*first, *third, *second, *rest))


def _with_unknown_tools(trace: LabelledTrace) -> LabelledTrace:
    tools = sorted({call.tool for step in trace.steps for call in step.calls})

    def rename(step: TraceStep) -> TraceStep:
        calls = (ToolCall(f"x{tools.index(call.tool)}", call.args) for call in step.calls)
        return replace(step, calls=tuple(calls))

    return replace(trace, steps=tuple(map(rename, trace.steps)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the offline tracker.")
    parser.add_argument("data", type=Path, help="the folder that holds scenarios/ and more/")
    parser.add_argument("--write", action="store_true", help="refit the shipped weights")
    options = parser.parse_args()
    data = options.data / "scenarios"
    try:
        if options.write:
            weights = fit(examples(load(data)), read_weights(PRIORS), ANY_AGENT)
            SHIPPED_PATH.write_text(weights.to_json(), encoding="utf-8")
            return
        print(table([COLUMNS, *measure(data)]), end="\n\n")
        print(table(costs(load(data)["timing-more.yaml"])))
    except HarnessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
