"""Results with chosen scores, and a configured project to run the commands in."""

from harness.gate.baseline import Baseline
from harness.gate.regression import regression_gate
from harness.results import (
    BackendInfo,
    Case,
    Exchange,
    MetricInfo,
    Results,
    Run,
    RunScenario,
    Selection,
)
from harness.scenarios.schema import Scenario
from harness.scoring.registry import BUILT_IN
from harness.scoring.summary import summarise
from support.suite import write_suite


def call(reply, purpose="plan", user="the question"):
    return Exchange(purpose=purpose, backend="m", user=user, reply=reply, outcome="done")


def case(scenario, reply=None, *, backend="m", repeat=1, calls=(), missing=None, **scores):
    return Case(
        backend=backend,
        scenario=scenario,
        repeat=repeat,
        scores=scores,
        missing=missing or {},
        exchanges=[call(reply)] if reply else list(calls),
    )


def cases(scores, reply=None, **more):
    """`plan` scores for s0, s1 and so on."""
    return [case(f"s{i}", reply, plan=score, **more) for i, score in enumerate(scores)]


def info(key):
    known = {metric.key: metric.info for metric in BUILT_IN}
    return known.get(key, MetricInfo(about="", pass_mark=1)).model_copy(update={"pass_mark": 0.5})


def results(found, *, smoke=(), **selection):
    """The scenario `x` is in the file `suite/x.yaml`."""
    scenarios = {
        name: RunScenario(
            hash="h",
            file=f"suite/{name}.yaml",
            line=1,
            scenario=Scenario.model_validate({"id": "x"}).model_copy(
                update={"id": name, "tags": ["smoke"] if name in smoke else []}
            ),
        )
        for name in {each.scenario for each in found}
    }
    keys = sorted({key for each in found for key in (*each.scores, *each.missing)})
    return Results(
        run=Run(selection=Selection(**{"paths": ["suite"], **selection})),
        summary=[],
        backends={each.backend: BackendInfo(provider="openai") for each in found},
        metrics={key: info(key) for key in keys},
        scenarios=scenarios,
        cases=found,
    )


def summarised(found, **more):
    return summarise(results(found, **more))


def gate(old, new, tolerance=0.01):
    old, new = (results(each) if isinstance(each, list) else each for each in (old, new))
    return regression_gate(Baseline.of(old), new, tolerance=tolerance)


def failures(outcome):
    return [(each.category.value, each.scenario) for each in outcome.failures]


def enter_project(folder, monkeypatch, chosen=None):
    monkeypatch.chdir(folder)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    (folder / "harness.toml").write_text('baseline = "baseline.json"\n')
    write_suite(folder / "scenarios" / "suite.yaml", chosen)
    return folder
