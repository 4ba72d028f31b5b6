"""Tests `plan_works`: does it agree with a validator, and does it read freely worded plans?

    python benchmarks/plan_works.py [DATA]

DATA is a folder with NAME.yaml, which holds worlds, and NAME-plans.jsonl, whose lines each have a
`scenario`, a `model`, its `tasks` and the validator's verdict, `valid`. `plan` is given the
world's shortest plan as its reference. Without DATA, only the plans in data/free_plans are run.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import harness
from harness._util.wording import table
from harness.scoring.metrics.plan import PLAN
from harness.worlds.blind import works
from harness.worlds.running import run_plan
from harness.worlds.search import shortest_plan
from harness.worlds.simulator import Simulator, Step, simulator_for

FREE_PLANS = Path(__file__).parent / "data" / "free_plans"


class Judged(NamedTuple):
    valid: bool
    outcome: str
    passes_plan: bool


def against_validator(worlds: Path, plans: Path) -> str:
    scenarios = {each.id: each for each in harness.load_scenarios(worlds)}
    by_model = defaultdict(list)
    for line in map(json.loads, plans.read_text("utf-8").splitlines()):
        scenario = scenarios[line["scenario"]]
        simulator = simulator_for(scenario.world)
        reference = [step.text for step in shortest_plan(simulator).plan or ()]
        likeness = (
            reference and harness.score_plan(scenario.request, line["tasks"], reference).score
        )
        outcome = run_plan(simulator, line["tasks"]).outcome
        judged = Judged(line["valid"], outcome, bool(likeness and likeness >= PLAN.pass_mark))
        by_model[line["model"]].append(judged)
    models = sorted(by_model.items(), key=lambda item: -fmean(each.valid for each in item[1]))
    models.append(("all", [each for plans in by_model.values() for each in plans]))
    head = ("model", "plans", "valid", "plan_works", "agrees", "unread", "plan passes", "agrees")
    return table([head, *(_row(*each) for each in models)], figures=range(1, len(head)))


def _row(model: str, plans: Sequence[Judged]) -> tuple[str, ...]:
    shares = (
        fmean(each.valid for each in plans),
        fmean(each.outcome == "works" for each in plans),
        fmean((each.outcome == "works") == each.valid for each in plans),
        fmean(each.outcome == "unreadable" for each in plans),
        fmean(each.passes_plan for each in plans),
        fmean(each.passes_plan == each.valid for each in plans),
    )
    return (model, f"{len(plans):,}", *(f"{share:.3f}" for share in shares))


def free_plans(path: Path) -> Iterator[tuple[bool, str, str]]:
    """Whether each is sound, and our outcome and reason. Its writer listed what each task does."""
    for scenario in harness.load_scenarios(path):
        simulator = simulator_for(scenario.world)
        for plan in scenario.metadata["plans"]:
            sound = works(
                simulator, _steps(simulator, [text for _, *does in plan for text in does])
            )
            run = run_plan(simulator, [task for task, *_ in plan])
            yield sound, run.outcome, f"{scenario.id}: {run.reason}"


def _steps(simulator: Simulator, texts: Sequence[str]) -> list[Step]:
    """Steps that differ only in what they need have the same text."""
    state, found = simulator.start, []
    for text in texts:
        alike = [step for step in simulator.steps if step.text == text]
        found.append(next((step for step in alike if step.can_run(state)), alike[0]))
        state = found[-1].after(state)
    return found


def on_free_plans() -> str:
    rows = [("freely worded", "", "plans", "works", "wrong", "unreadable")]
    for part in sorted(FREE_PLANS.iterdir()):
        found = Counter((sound, outcome) for sound, outcome, _ in free_plans(part))
        for sound in (True, False):
            counts = [found[sound, outcome] for outcome in rows[0][3:]]
            shares = (f"{each / sum(counts):.3f}" for each in counts)
            rows.append((part.name, "sound" if sound else "broken", str(sum(counts)), *shares))
    return table(rows, figures=range(2, 6))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, nargs="?")
    data = parser.parse_args().data
    found = sorted(data.rglob("*-plans.jsonl")) if data else []
    pairs = [(p.with_name(p.name.replace("-plans.jsonl", ".yaml")), p) for p in found]
    if data and not (pairs := [each for each in pairs if each[0].exists()]):
        parser.error(f"{data} holds no NAME.yaml with a NAME-plans.jsonl beside it")
    for worlds, plans in pairs:
        print(f"{worlds.name}\n{against_validator(worlds, plans)}\n")
    print(on_free_plans())


if __name__ == "__main__":
    main()
