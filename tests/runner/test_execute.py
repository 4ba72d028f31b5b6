import json
from pathlib import Path

import pytest
from support.server import SDKS, StubServer, plain_answer
from support.suite import scenarios, write_suite

import harness
from harness import HarnessError, Metric, Results, Score


def rows(results):
    return {row.metric: row for row in results.summary}


def case(results, name):
    return next(each for each in results.cases if each.scenario == name)


def record(suite, server, **options):
    return harness.run(suite, backends=server.spec(), record="missing", **options)


def test_each_sort_of_backend_gets_its_own_metrics(suite, server):
    shared = {"kind", "intent", "plan", "timing", "on_time"}
    assert set(rows(harness.run(suite))) == shared | {"jargon_filter"}
    assert set(rows(record(suite, server))) == shared | {"kind_model", "jargon_free", "goal"}


@pytest.mark.parametrize("sdk", SDKS)
def test_replays_equal_the_recording_run_whatever_its_concurrency(suite, sdk):
    with StubServer() as server:
        live = harness.run(suite, backends=server.spec(sdk), record="all", concurrency=8).to_json()
    replayed = harness.run(suite, backends=server.spec(sdk)).to_json()
    assert live.pop("run")["live_calls"] > 0 == replayed.pop("run")["live_calls"]
    assert live == replayed


def test_a_silent_model_scores_zero_and_never_the_fallback(suite, server):
    server.answer = lambda seen: ""
    results = record(suite, server)
    for metric in ("plan", "jargon_free", "kind_model", "goal"):
        row = rows(results)[metric]
        assert (row.mean, row.failed, row.missing) == (0, row.n, 0)
    assert case(results, "leak").failed["plan"].startswith("empty")
    assert case(results, "greeting").scores["kind"] == 1
    assert case(results, "trace").shown == [1] * 5 and rows(results)["timing"].failed == 1
    assert results.complete


def test_a_model_is_scored_on_its_own_tasks_before_any_filter(suite, server):
    tasks = ["grep -rn drip /etc", "Fix the cause", "Test the tap", "shell"]
    server.answer = lambda seen: json.dumps(tasks)
    leak = case(record(suite, server, metrics=["plan", "jargon_free"]), "leak")
    assert (leak.plan, leak.scores["jargon_free"]) == (tasks, 0.5)


def test_one_call_serves_kind_and_kind_model(suite, server):
    record(suite, server, keyword="doubtful")
    assert len(server.requests) == 1


def test_every_stop_is_judged_on_what_came_before_it(suite, server):
    server.answer = lambda seen: '{"met": true}'
    trace = case(record(suite, server, metrics="goal"), "trace")
    assert trace.scores["goal"] == 0.5 and trace.details["goal"]["let_go_early"] == 1
    assert ["4 passed" in seen.user for seen in server.requests] == [False, True]


@pytest.mark.parametrize("policy", ["evidence", "streak", "llm"])
def test_labels_and_later_events_change_nothing_that_was_shown(suite, server, policy):
    server.answer = lambda seen: "next" if len(seen.user) % 2 else "current"

    def shown(change):
        changed = scenarios()
        change(changed["trace"]["trace"])
        results = record(write_suite(suite, changed), server, policy=policy, metrics="timing")
        return case(results, "trace").shown

    whole, asked = shown(lambda trace: None), len(server.requests)
    assert (
        shown(lambda trace: [event.update(task=3) for event in trace if "task" in event]) == whole
    )
    assert shown(lambda trace: trace.__delitem__(slice(3, None))) == whole[:2]
    assert len(server.requests) == asked


def test_an_outline_leaves_a_labelled_plan_alone(suite):
    trace = case(harness.run(suite), "trace")
    assert trace.accepted == [True] and not any("Rewrite" in brief for brief in trace.briefs)


def test_a_miss_has_no_score_and_no_guessed_observation(suite):
    results = harness.run(suite, backends="ollama:absent")
    timing = rows(results)["timing"]
    assert (timing.mean, timing.n, timing.missing, timing.failed) == (None, 0, 1, 0)
    assert case(results, "trace").shown is None and not results.complete


def test_repeats_are_asked_separately_and_averaged_first(suite, server):
    answers = iter(["goal", "goal", "question", "statement", "statement", "statement"])
    server.answer = lambda seen: next(answers)
    write_suite(suite, {name: scenarios()[name] for name in ("doubtful", "greeting")})
    record(suite, server, metrics="kind_model", repeat=3)
    (row,) = harness.run(suite, backends=server.spec(), metrics="kind_model", repeat=3).summary
    assert (row.n, row.mean, row.always) == (2, pytest.approx(5 / 6), 0.5)


def test_references_stand_apart_from_backends(suite):
    results = harness.run(suite)
    references = {(row.metric, row.backend): row.mean for row in results.references}
    assert references["timing", "every 2 calls"] == 0.8
    assert references["timing", "follow policy"] == rows(results)["timing"].mean
    assert references["plan", "generic fallback"] == rows(results)["plan"].mean
    assert references["jargon_filter", "accept everything"] == 0.75
    assert {row.backend for row in results.summary} == {"offline"}


def test_a_teacher_plans_first_and_is_priced_by_its_own_rates(suite, server):
    Path("harness.toml").write_text(f"""
        [backends.big]
        provider = "openai"
        model = "big"
        url = "{server.base_url()}"
        input_price = 100
        output_price = 200
        [backends.small]
        provider = "ollama"
        model = "small"
        url = "{server.url}"
        teacher = "big"
    """)
    results = harness.run(backends="small", record="missing", keyword="leak")
    assert [seen.body["model"] for seen in server.requests] == ["big"]
    assert results.diagnostics["small"]["usage"]["cost"] == 0.003


def judge_by(verdict):
    return lambda seen: verdict(seen) if seen.purpose == "judge" else plain_answer(seen)


def test_the_judge_scores_step_by_step_and_is_recorded(suite):
    with StubServer(judge_by(lambda seen: str("Step: Fix" not in seen.user))) as server:
        harness.run(suite, judge=server.spec(), record="missing")
    leak = case(harness.run(suite, judge=server.spec()), "leak")
    assert leak.judged == [True, False, True]
    assert leak.scores["plan_judged"] == pytest.approx(2 / 3)


def test_a_confused_judge_costs_the_planner_nothing(suite, server):
    server.answer = judge_by(lambda seen: "Bananas.")
    leak = case(harness.run(suite, judge=server.spec(), record="missing"), "leak")
    assert "plan_judged" not in leak.scores and "judge" in leak.missing["plan_judged"]


def short_plan(score):
    return Metric(key="short", role="plan", applies=lambda s: s.expect.steps, score=score)


def test_a_metric_of_your_own_runs_like_ours(suite):
    metric = short_plan(lambda scenario, case: Score(float(len(case.plan) < 5), "counted"))
    assert rows(harness.run(suite, own_metrics=[metric]))["short"].mean == 1


@pytest.mark.parametrize("score", [lambda *_: 1 / 0, lambda *_: Score(2, ""), lambda *_: 0.5])
def test_a_broken_metric_is_named(suite, score):
    with pytest.raises(HarnessError, match=r'"short".*"leak"'):
        harness.run(suite, own_metrics=[short_plan(score)])


@pytest.mark.parametrize(
    "options",
    [
        {"keyword": "nothing"},
        {"tags": "nothing"},
        {"metrics": "goal"},
        {"metrics": "nothing"},
        {"metrics": "plan_judged"},
        {"policy": "llm"},
        {"shard": "3/2"},
        {"repeat": 0},
    ],
)
def test_an_empty_or_impossible_selection_is_an_error(suite, options):
    with pytest.raises(HarnessError):
        harness.run(suite, **options)


def test_results_survive_a_file_and_give_a_frame(suite):
    results = harness.run(suite, backends=["offline", "ollama:absent"], out="out")
    assert Results.load("out").to_json() == results.to_json()
    frame = results.to_frame()
    means = frame.groupby(["backend", "metric"])["score"].mean()
    assert means["offline", "kind"] == results.summary[0].mean
    assert frame[frame.missing].score.isna().all() and frame.missing.any()
