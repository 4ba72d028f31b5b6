import pytest
from support.verdicts import FAILED, MISSING, NOT_RUN, TRACKER, run_of

from harness.report.effects import effects, pairs_table
from harness.report.html import board, facts
from harness.report.markdown import markdown_summary
from harness.report.outcomes import outcome_tables
from harness.report.standings import standings
from harness.report.terminal import SCREEN_LINES, run_summary
from harness.report.verdict import recommend
from harness.results import AgentInfo, BackendInfo, TrackedCall
from harness.scoring.summary import summarise

N = 60


def right(count, of=N):
    return [1.0] * count + [0.0] * (of - count)


def on(metric, references=None, prices=None, **scores):
    columns = {name: {metric: each} for name, each in scores.items()}
    return run_of(columns, references and {metric: references}, prices)


def only_job(results):
    (job,) = recommend(standings(results))
    return job


def test_a_line_says_what_to_use_how_sure_that_is_and_what_it_costs():
    assert str(only_job(on("plan", prices={"big": 0.002}, small=right(20), big=right(50)))) == (
        "Planning: Use big. plan: 0.83 on 60 scenarios, clearly ahead of the other backends. "
        "It costs $2.00 per 1,000 cases."
    )


def test_each_job_has_its_own_answer_and_outcomes_come_first():
    x = {"kind": right(60), "plan": right(60), "plan_works": right(9), "success": right(50)}
    y = {"kind": right(9), "plan": right(9), "plan_works": right(40), "success": right(9)}
    jobs = recommend(standings(run_of({"x": x, "y": y})))
    assert [(job.job, job.standing.metric, job.use) for job in jobs] == [
        ("Acting", "success", "x"),
        ("Planning", "plan_works", "y"),
        ("Routing", "kind", "x"),
    ]


def test_likeness_does_not_choose_the_planner_even_where_worlds_are_too_few():
    few = right(3, 3) + [NOT_RUN] * 57
    scores = {name: {"plan": right(n), "plan_works": few} for name, n in (("x", 55), ("y", 5))}
    assert only_job(run_of(scores)).answer == "Too few scenarios to choose."


def test_a_higher_mean_is_not_called_a_clear_lead():
    job = only_job(on("plan", prices={"x": 0.01, "y": 0}, x=right(32), y=right(30)))
    assert job.grounds == (
        "0.53 on 60 scenarios, not clearly ahead of y (0.50). "
        "It costs $10.00 per 1,000 cases, and y is free."
    )


def test_two_tied_prompts_of_the_better_model_still_show_its_win():
    job = only_job(on("plan", big=right(50), big_terse=right(50), small=right(20)))
    assert job.use == "big"
    assert "not clearly ahead of big_terse (0.83), but clearly ahead of small." in job.grounds


def test_of_identical_scores_the_cheaper_is_chosen_however_small_the_suite():
    job = only_job(on("plan", prices={"x": 0.02, "y": 0.001}, x=right(5, 6), y=right(5, 6)))
    assert job.use == "y"


def test_the_cheapest_that_is_shown_to_be_near_the_best_is_chosen():
    scores = {"dear": 190, "fair": 189, "cheap": 150, "offline": 100}
    prices = {"dear": 0.025, "fair": 0.001, "cheap": 0.0001}
    job = only_job(on("plan", prices=prices, **{k: right(n, 200) for k, n in scores.items()}))
    assert job.use == "fair"
    assert "within 0.05 of dear (0.95)" in job.grounds
    assert job.grounds.endswith("It costs $1.00 per 1,000 cases, and dear costs $25.00.")


@pytest.mark.parametrize(("size", "chosen"), [(200, "offline"), (30, "x")])
def test_no_model_is_chosen_when_the_suite_can_show_that_it_is_near_enough(size, chosen):
    results = on("kind", prices={"x": 0}, x=right(size, size), offline=right(size - 1, size))
    assert only_job(results).use == chosen


@pytest.mark.parametrize(("seconds", "chosen"), [(0.9, "x"), (0.4, "y")])
def test_at_one_price_only_a_much_quicker_model_is_preferred(seconds, chosen):
    results = on("plan", prices={"x": 0, "y": 0}, x=right(190, 200), y=right(189, 200))
    for case in results.cases:
        case.exchanges[0].latency_s = 1 if case.backend == "x" else seconds
    assert only_job(results).use == chosen


@pytest.mark.parametrize("local", [True, False])
@pytest.mark.parametrize("unknown", [None, [0.0] + [None] * 199, [1e-6] * 20 + [None] * 180])
def test_an_unknown_cost_is_not_taken_for_a_low_one(local, unknown):
    results = on("plan", prices={"x": unknown, "y": 0.5}, x=right(190, 200), y=right(190, 200))
    results.backends["x"].local = local
    assert only_job(results).use == "y"
    assert "free" not in run_summary(results) + facts.setup(results, "x").cost


def test_one_call_with_no_cost_leaves_the_comparison_and_is_shown_as_at_least():
    prices = {"x": [None] + [0.002] * 199, "y": 0.025}
    results = on("plan", prices=prices, y=right(190, 200), x=right(190, 200))
    job = only_job(results)
    assert job.use == "x"
    assert "It costs at least $1.99 per 1,000 cases, and y costs $25.00." in job.grounds
    assert facts.setup(results, "x").cost == "at least $0.40"


def test_a_planner_whose_calls_are_not_recorded_is_not_free():
    results = on("plan", offline=right(50), y=right(9))
    results.backends["offline"] = BackendInfo(provider="python")
    assert only_job(results).grounds.endswith("Its cost is unknown.")


def test_a_free_tracker_is_chosen_over_a_worse_model_although_offline_did_not_run():
    references = {"every 2 calls": right(20), TRACKER: right(49)}
    job = only_job(on("timing", references, {"x": 0.01}, x=right(33)))
    assert job.answer == "Use the library's evidence policy."
    assert "It is free" in job.grounds


@pytest.mark.parametrize(("own", "chosen"), [(48, "offline"), (30, TRACKER)])
def test_offline_keeps_its_tracker_unless_another_is_measurably_better(own, chosen):
    assert (
        only_job(on("timing", {TRACKER: right(49)}, offline=right(own), x=right(9))).use == chosen
    )


def test_offline_is_not_set_against_its_own_tracker():
    results = on("timing", {TRACKER: right(58)}, offline=right(58), x=right(30))
    assert "clearly ahead of the other backends" in only_job(results).grounds
    assert standings(results)[0].winner() == "offline"


def test_nothing_is_recommended_that_a_trivial_rule_may_match():
    job = only_job(on("goal", {"never met": right(30)}, x=right(32), y=right(9)))
    assert (job.use, job.answer) == (None, "None is shown to beat a trivial rule.")
    assert job.grounds.endswith("a rule that understands nothing scores 0.50.")
    assert "x scores 0.53 on 60 scenarios, clearly the best of them, but" in job.grounds
    assert (
        "clearly"
        not in only_job(on("goal", {"never": right(30)}, x=right(32), y=right(31))).grounds
    )


def test_backends_that_ran_on_different_scenarios_are_not_ranked():
    results = on("plan", x=right(29, 30) + [NOT_RUN] * 30, y=[NOT_RUN] * 30 + right(9, 30))
    assert str(only_job(results)) == (
        "Planning: No choice yet. plan: the backends ran on different scenarios."
    )


def test_a_model_that_the_rules_never_had_to_ask_is_not_free():
    results = on("kind", prices={"x": 0.01, "y": 0.01}, x=right(50), y=right(50))
    for case in results.cases:
        case.stage, case.exchanges = "strong", []
    assert only_job(results).grounds.endswith("Its cost is unknown.")


def test_the_best_backend_does_not_win_below_a_reference():
    results = on("plan", {"trivial": right(50)}, x=right(30), y=right(9))
    (cell,) = board.boards(results, standings(results))[0].cells["x"]
    assert (cell.best, cell.below, cell.bar) == (False, True, pytest.approx(50 / N, abs=1e-6))


def test_a_backend_that_leads_whatever_its_missing_case_scores_is_still_the_leader():
    results = on("plan", big=[MISSING, *right(50, 59)], small=right(30), tiny=right(9))
    job = only_job(results)
    assert (job.use, standings(results)[0].winner()) == ("big", "big")
    assert job.grounds.startswith("at least 0.83 on 60 scenarios (1 missing), clearly ahead")


def test_there_is_no_choice_while_it_depends_on_missing_scores():
    results = on("plan", late=[1.0] * 6 + [MISSING] * 54, x=right(40))
    assert str(only_job(results)) == (
        "Planning: No choice yet. plan: it depends on 54 scores missing from late. "
        "So far x (0.67) leads."
    )
    assert "1.00" not in run_summary(results) + markdown_summary(results)


def test_a_fallbacks_score_is_not_the_models():
    job = only_job(on("kind", mute=[FAILED] * N, x=right(40)))
    assert job.use == "x"
    assert "mute (1.00) mostly gave no usable answer" in job.grounds


@pytest.mark.parametrize(("unusable", "answers"), [(1, True), (4, False)])
def test_a_trackers_answers_are_counted_by_reply_and_not_by_trace(unusable, answers):
    results = on("timing", x=[FAILED] * 5 + [1.0])
    for case in results.cases:
        case.exchanges *= 6
        reasons = ["no usable answer (empty)"] * unusable * bool(case.failed)
        case.calls = [TrackedCall(batch=n, reward=0, before=e) for n, e in enumerate(reasons)]
    assert standings(results)[0].backends[0].answers is answers


def test_a_routers_answers_are_counted_where_its_model_was_asked():
    results = on("kind", mute=[FAILED] * 9 + right(51, 51), x=right(50))
    for case in results.cases:
        case.stage = "offline" if case.failed else "strong"
    assert only_job(results).use == "x"
    for case in results.cases:
        case.scores["kind_model"] = 1
    results.metrics["kind_model"] = results.metrics["kind"].model_copy(update={"role": "classify"})
    assert only_job(results).use == "mute"


def test_a_shard_is_compared_on_that_shard():
    easy = on("kind", tuned=right(19, 20) + [NOT_RUN] * 40, x=right(40), y=right(9))
    assert only_job(easy).use == "x"
    assert "20 of 60" in run_summary(easy)
    lucky = on("kind", tuned=[NOT_RUN] * 38 + right(4, 22), x=right(40))
    assert "tuned (0.18) ran on only 22 of 60" in only_job(lucky).grounds
    assert only_job(on("kind", tuned=[NOT_RUN] * 40 + right(19, 20), x=right(40))).use == "tuned"


def test_a_few_large_groups_are_too_few():
    results = on("plan", x=right(60), y=right(0))
    for place, asked in enumerate(results.scenarios.values()):
        asked.scenario = asked.scenario.model_copy(update={"group": f"g{place % 3}"})
    assert only_job(results).grounds == "3 groups ran, and it takes 5."


def test_the_header_names_the_suite_and_counts_only_scenarios_that_ran():
    results = on("plan", x=right(9))
    results.cases = results.cases[:7]
    results.run.selection.paths = ["shipped:", "mine"]
    ran = '7 scenarios from the shipped suite and "mine"'
    assert facts.scope(results).startswith(f"{ran} · 7 cases")
    assert run_summary(results).startswith(f"What to use, by {ran}:")


def trials(calls, **successes):
    results = on("success", None, dict.fromkeys(successes, 0.001), **successes)
    for case in results.cases:
        case.attempt.model_calls = calls[case.backend]
        case.exchanges *= calls[case.backend]
    return results


def test_the_plan_and_the_hook_each_get_an_effect_and_a_price():
    calls = {"both": 8, "bare": 4, "plan": 5, "hook": 7, "again": 7}
    scores = {"both": 41, "bare": 20, "plan": 21, "hook": 40, "again": 38}
    results = trials(calls, **{name: right(n) for name, n in scores.items()})
    for name, parts in {
        "both": {"planner": "m", "hook": "big"},
        "bare": {},
        "plan": {"planner": "m"},
        "hook": {"hook": "check"},
        "again": {"retries": 2},
    }.items():
        results.backends[name].agent = AgentInfo(actor="m", **parts)
    arms, control = effects(results, standings(results))
    assert arms.startswith(
        "Against m alone (success 0.33), the plan makes no clear difference (+0.02, interval "
        "−0.04 to +0.09) for +1.0 calls, +100 tokens and +$0.0010 a trial; the hook "
        "with the true check raises success (+0.33, interval +0.23 to +0.46) for +3.0 calls"
    )
    assert "the plan and the hook with the judgement of big raises success" in arms
    assert control.startswith("Against 2 blind retries (success 0.63), the hook with the true")
    assert "no clear difference" in control
    rows = {(new, old): rest for new, old, *rest in pairs_table(results, standings(results)).rows}
    assert rows["hook", "bare"] == ["+0.33", "+0.23 to +0.46", "+3.0", "+300", "+$0.0030"]
    assert rows["hook", "again"][2:4] == ["+0.0", "+0"]
    assert sorted(old for new, old in rows if new == "both") == ["bare", "plan"]


def test_five_planners_and_six_arms_fit_on_a_screen_with_every_arm():
    actor = "smollm3-3b-via-openai"
    arms = {
        "agent-bare": {},
        "agent-plan": {"planner": actor},
        "agent-hook": {"hook": "check"},
        "agent-both": {"planner": actor, "hook": "check"},
        "agent-judge": {"hook": actor},
        "agent-nudged": {"retries": 2},
    }
    planners = ["offline", actor, *(f"smollm2-{n}-via-anthropic" for n in (1, 2, 3))]
    jobs = ("plan_works", "kind", "plan", "timing", "goal")
    scores = {name: dict.fromkeys(jobs, right(30 + n)) for n, name in enumerate(planners)}
    scores |= {name: {"success": right(9 + n, 36) + [NOT_RUN] * 24} for n, name in enumerate(arms)}
    results = run_of(scores)
    results.run.note = "word " * 55
    for name, parts in arms.items():
        results.backends[name].agent = AgentInfo(actor=actor, **parts)
    text = run_summary(results, SCREEN_LINES - 2)
    assert len(text.splitlines()) <= SCREEN_LINES - 2
    assert all(f"\n{name} " in text for name in arms) and "Plans, carried out" in text
    prose = " ".join(text.split())
    assert "the hook with the true check" in prose and "the model's own judgement" in prose


def test_an_arm_that_is_chosen_is_said_to_have_the_true_check():
    results = trials({"bare": 4, "hook": 7}, bare=right(9), hook=right(40))
    results.backends["hook"].agent = AgentInfo(actor="m", hook="check")
    assert only_job(results).grounds.endswith("Its hook has the true check.")


def test_two_agents_of_your_own_are_compared_in_pairs_with_their_price():
    results = trials({"plain": 6, "planned": 4}, plain=right(50), planned=right(30))
    (said,) = effects(results, standings(results))
    assert said.startswith("Against plain (success 0.83), planned lowers success (−0.33,")
    assert said.endswith("for −2.0 calls, −200 tokens and −$0.0020 a trial.")
    (table,) = outcome_tables(results, standings(results))
    assert dict(zip(table.headings, table.rows["plain"], strict=True)) == {
        "false claims": "5 of 60",
        "model calls": "6.0",
        "tokens": "600",
        "cost": "$0.0060",
    }
    for text in (run_summary(results), markdown_summary(results)):
        assert "planned lowers success" in text and "5 of 60" in text


def test_missing_trials_give_no_effect():
    results = on("success", plain=right(30), planned=[MISSING, *right(50, 59)])
    assert "can't be compared" in effects(results, standings(results))[0]


def test_plans_that_work_are_shown_by_level_with_unread_ones_apart_from_wrong_ones():
    results = on("plan_works", x=right(30))
    for case in results.cases:
        number, asked = int(case.scenario[1:]), results.scenarios[case.scenario]
        level = ("easy", "medium", "hard")[number // 20]
        asked.scenario = asked.scenario.model_copy(update={"tags": [level]})
        outcome = "works" if number < 30 else "wrong" if number < 53 else "unreadable"
        extra = number % 2 if number < 20 else None
        case.details["plan_works"] = {"outcome": outcome, "extra_steps": extra}
    (table,) = outcome_tables(summarise(results), standings(results))
    assert dict(zip(table.headings, table.rows["x"], strict=True)) == {
        "easy": "1.00",
        "medium": "0.50",
        "hard": "0.00",
        "wrong": "23",
        "unread": "7",
        "extra steps": "0.5",
    }


@pytest.mark.parametrize("backends", [10, 30])
def test_the_terminal_answers_first_and_fits_on_a_screen(backends):
    keys = ["success", "plan_works", "kind", "plan", "timing", "goal"]
    keys += [f"own_metric_{n}" for n in range(9)]
    scores = {
        f"a-model-with-a-long-name-{n}": dict.fromkeys(keys, right(n % 9, 10))
        for n in range(backends)
    }
    results = run_of(scores)
    lines = run_summary(results).splitlines()
    assert lines[1].startswith("Acting:")
    assert len(lines) <= SCREEN_LINES
    assert max(map(len, lines)) <= 100
    assert "own_metric_8" in run_summary(results, room=None)
