"""Results made to order, for testing what the verdict claims."""

from harness.replay.roles import ROLES
from harness.results import (
    Attempt,
    BackendInfo,
    Case,
    Exchange,
    MetricInfo,
    Results,
    Run,
    RunScenario,
)
from harness.scenarios.schema import Scenario
from harness.scoring.summary import summarise

MISSING, FAILED, NOT_RUN = "missing", "failed", "not run"
FALLBACK_SCORE = 1.0
"""What a failed case scores: as flattering as a fallback can be."""
ROLE_OF = {
    "success": "act",
    "plan_works": "plan",
    "jargon_free": "plan",
    "kind": "route",
    "plan": "plan",
    "timing": "track",
    "goal": "goal",
}
TRACKER = "evidence policy"


def run_of(scores, references=None, prices=None):
    """`scores` is by backend, then metric. `references` is by metric, then name.

    `prices` has the cost of each backend's calls: one for all, or a list by scenario.
    """
    keys = dict.fromkeys(key for each in scores.values() for key in each)
    roles = {key: ROLE_OF.get(key, "filter") for key in keys}
    size = max(len(values) for each in scores.values() for values in each.values())

    def case(backend, index):
        got = {key: values[index] for key, values in scores[backend].items()}
        made = Case(backend=backend, scenario=f"s{index}", scores={})
        price = (prices or {}).get(backend)
        for key, value in got.items():
            if value == MISSING:
                made.missing[key] = "No recording."
            elif value != NOT_RUN:
                made.scores[key] = FALLBACK_SCORE if value == FAILED else value
                if value == FAILED:
                    made.failed[key] = "unreadable: no JSON"
                purposes = set(ROLES[roles[key]].calls[:1]) - {e.purpose for e in made.exchanges}
                made.exchanges += [
                    Exchange(
                        purpose=purpose,
                        backend=backend,
                        user="",
                        reply="",
                        outcome="done",
                        cost=price[index] if isinstance(price, list) else price,
                        input_tokens=90,
                        output_tokens=10,
                    )
                    for purpose in purposes
                    if backend != "offline"
                ]
                if key == "success":
                    made.attempt = Attempt(passed=value == 1, model_calls=1)
                    made.details[key] = {"false_claim": value == 0 and index % 2 == 0}
        return made

    def asked(index):
        by_metric = {
            key: {name: values[index] for name, values in each.items()}
            for key, each in (references or {}).items()
        }
        scenario = Scenario(id=f"s{index}", expect={"kind": "question"})
        return RunScenario(
            hash="", file="suite.yaml", line=1, scenario=scenario, references=by_metric
        )

    offline = BackendInfo(provider="offline")
    results = Results(
        run=Run(),
        summary=[],
        cases=[case(backend, index) for backend in scores for index in range(size)],
        scenarios={f"s{index}": asked(index) for index in range(size)},
        backends={
            name: offline if name == "offline" else BackendInfo(provider="x", model=name, sdk="x")
            for name in scores
        },
        metrics={
            key: MetricInfo(
                about="",
                pass_mark=1,
                role=role,
                calls=list(ROLES[role].calls),
                policies={TRACKER: "evidence"},
            )
            for key, role in roles.items()
        },
    )
    return summarise(results)
