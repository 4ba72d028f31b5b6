"""`harness export`, on the results of real runs against a scripted server."""

import itertools
import json
from pathlib import Path

import pytest
import yaml
from support.command import harness
from support.server import Raw, StubServer, envelope
from support.worlds import SOUND, patching

from harness import Results, run
from harness.scenarios.identity import in_shard

NAMES = [f"case-{number}" for number in range(60)]
TRAIN = [name for name in NAMES if not in_shard(name, (1, 5))]
HELD = [name for name in NAMES if in_shard(name, (1, 5))]
STEPS = ["Find what takes up the space", "Remove the old files", "Confirm that space is free"]
GOOD_PLAN, BAD_PLAN = json.dumps({"tasks": STEPS}), '{"tasks": ["Bake a cake", "Sing a song"]}'
RIGHT, WRONG = '{"kind": "question"}', '{"kind": "statement"}'


def question(name, request=None, **more):
    request = request or f"Why is {name} blue?"
    return {"id": name, "request": request, "expect": {"kind": "question"}, **more}


def write_config(server, model="0", **prompts):
    """A backend `mine`, whose own prompts are asked in the first edition's form."""
    lines = ['scenarios = "suite.yaml"', "[backends.mine]", 'provider = "ollama"']
    lines += [f'model = "{model}"', f'url = "{server.base_url("ollama")}"', "context_tokens = 1024"]
    for purpose, text in prompts.items():
        Path(f"{purpose}.txt").write_text(f"# edition 1\n{text}")
        lines.append(f'prompts.{purpose} = "{purpose}.txt"')
    Path("harness.toml").write_text("\n".join(lines))


def write_suite(scenarios, name="suite.yaml"):
    Path(name).write_text(yaml.safe_dump({"scenarios": scenarios}))


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def score():
    """Runs the scenarios into `results`, with a model for each answer."""

    def score(scenarios, *answers, first_edition=False, **options):
        def answer(seen):
            chosen = answers[int(seen.body["model"])]
            return chosen(seen) if callable(chosen) else chosen

        write_suite(scenarios)
        with StubServer(answer) as server:
            models = [server.spec("ollama", str(number)) for number in range(len(answers))]
            if first_edition:
                write_config(server, "0", track="Reply with JSON: is it current or next?")
                models = ["mine"]
            if options.pop("judged", False):
                options["judge"] = models[0]
            results = run("suite.yaml", backends=["offline", *models], record="all", **options)
        results.save("results/results.json")
        return server

    return score


def rows(*arguments, source=("results",)):
    result = harness("export", *arguments, *source)
    assert result.exit_code == (0 if result.stdout else 2), result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def labelled_rows(scenarios, *arguments):
    write_suite(scenarios)
    return rows("sft", *arguments, source=("--labels", "suite.yaml"))


def said(row, key="completion"):
    [turn] = row[key]
    assert turn["role"] == "assistant"
    return turn["content"]


def asked(found):
    return [row["prompt"][-1]["content"] for row in found]


def test_sft_has_the_prompt_as_sent_and_one_right_reply(score):
    server = score([question(TRAIN[0])], WRONG, RIGHT, RIGHT, '{ "kind":  "question" }')
    assert rows("sft") == [
        {
            "prompt": server.requests[0].body["messages"],
            "completion": [{"role": "assistant", "content": RIGHT}],
        }
    ]


def test_dpo_pairs_the_best_with_the_worst_when_the_margin_allows(score):
    job = {"id": TRAIN[0], "request": "The disk is full. Fix it.", "expect": {"steps": STEPS}}
    middling = json.dumps({"tasks": STEPS[:2]})
    score([job], middling, BAD_PLAN, GOOD_PLAN, "")
    [row] = rows("dpo")
    assert list(row) == ["prompt", "chosen", "rejected"]
    assert (said(row, "chosen"), said(row, "rejected")) == (GOOD_PLAN, BAD_PLAN)

    score([job], middling, GOOD_PLAN)
    low, high = sorted(c.scores["plan"] for c in Results.load("results").cases if c.exchanges)
    assert len(rows("dpo", "--margin", round(high - low, 6))) == 1
    assert rows("dpo", "--margin", high - low + 0.001) == []


def test_in_a_world_the_plan_that_works_beats_the_one_like_the_reference(score):
    alike = SOUND[::-1]
    job = {"id": TRAIN[0], "request": "Patch both servers.", "world": patching()}
    plans = [json.dumps({"tasks": tasks}) for tasks in (alike, SOUND)]
    score([job | {"expect": {"steps": alike}}], *plans)
    [row] = rows("dpo")
    assert [said(row, "rejected"), said(row, "chosen")] == plans


def test_equal_scores_make_no_pair(score):
    score([question(TRAIN[0])], RIGHT, '{"kind":"question"}')
    assert rows("dpo", "--margin", 0) == []


def test_failed_cut_off_and_rambling_replies_are_never_learnt(score):
    def cut_off(text):
        return lambda seen: Raw(envelope(seen, text) | {"done_reason": "length"})

    score([question(TRAIN[0])], "", "Bananas.", cut_off(RIGHT), "That is a question, I think.")
    assert rows("sft", "--min-score", 0) == []
    score([question(TRAIN[0])], RIGHT, "", "Bananas.", cut_off(WRONG))
    assert rows("dpo") == []


def test_neither_a_fallback_nor_a_judge_is_exported(score):
    job = {"id": TRAIN[0], "request": "The disk is full. Fix it.", "expect": {"steps": STEPS}}
    server = score([job], lambda s: '{"done": true}' if s.purpose == "judge" else "", judged=True)
    assert "judge" in {each.purpose for each in server.requests}
    assert rows("sft", "--min-score", 0) == []


@pytest.mark.parametrize("options", [{}, {"tags": "train"}])
def test_smoke_and_held_out_requests_stay_out_even_if_they_were_not_run(score, options):
    suite = [
        question(HELD[0], "Why is the sky blue?"),
        question(TRAIN[0], "why is the  SKY blue", tags=["train"]),
        question(TRAIN[1], "Why is grass green?", tags=["smoke"]),
        question(TRAIN[2], "Why is grass green?", tags=["train"]),
        question(TRAIN[3], "Why is snow white?", tags=["train"]),
    ]
    score(suite, RIGHT, **options)
    assert asked(rows("sft")) == ["Message: Why is snow white?"]


def test_a_held_out_scenario_that_cannot_be_seen_stops_the_export(score):
    score([question(HELD[0]), question(TRAIN[0], tags=["train"])], RIGHT, tags="train")
    Path("suite.yaml").unlink()
    result = harness("export", "sft", "results")
    assert (result.exit_code, f'"{HELD[0]}"' in result.stderr) == (2, True)


def test_the_held_out_share_is_a_shard_that_can_promote(score):
    suite = [question(name) for name in NAMES]
    score(suite, RIGHT)
    found = rows("sft", "--max-similarity", 1)
    assert sorted(asked(found)) == sorted(f"Message: Why is {n} blue?" for n in TRAIN)
    assert "raise --max-similarity" in harness("export", "sft", "results").stderr
    for folder, answer in (("old", WRONG), ("new", RIGHT)):
        with StubServer(lambda seen, answer=answer: answer) as server:
            spec = server.spec("ollama", folder)
            results = run("suite.yaml", backends=spec, record="all", shard="1/5")
        results.save(f"{folder}/results.json")
        assert set(results.scenarios) == set(HELD)
    assert harness("compare", "old", "new", "--promote", "kind_model").exit_code == 0
    assert harness("compare", "new", "old", "--promote", "kind_model").exit_code == 1


def test_a_prompt_that_two_scenarios_label_differently_is_left_out(score):
    other = question(TRAIN[1], "Same words?") | {"expect": {"kind": "statement"}}
    score([question(TRAIN[0], "Same words?"), other], RIGHT, WRONG)
    assert rows("sft") == rows("dpo") == []


def trace(*tasks):
    calls = [{"tool": f"tool{n}", "result": "ok", "task": t} for n, t in enumerate(tasks, 1)]
    return {"id": TRAIN[0], "request": "Tidy up", "plan": [*STEPS, "Report"], "trace": calls}


def test_each_current_or_next_is_judged_on_its_own(score):
    moves = iter(["current", "current", "next", "next", "current", "current"])
    # The tracker stands at 1, 1, 1, 2, 3, 3 when it is asked. At tool5 no answer is right.
    scenario = trace(1, 2, 2, 2, 2, 3)
    score([scenario], lambda seen: json.dumps({"task": next(moves)}), first_edition=True)
    found = {
        row["prompt"][-1]["content"].split("New call: ")[1][:5]: said(row) for row in rows("sft")
    }
    assert found == {
        "tool1": '{"task": "current"}',
        "tool3": '{"task": "next"}',
        "tool6": '{"task": "current"}',
    }


def test_labels_stay_in_step_when_the_tracker_does_not_ask(score):
    scenario = trace(1, 1, 2)
    scenario["trace"][0]["error"] = True
    moves = {True: '{"task": "next"}', False: '{"task": "current"}'}
    score([scenario], lambda seen: moves["tool3" in seen.user], first_edition=True)
    assert len(rows("sft")) == 2


def test_each_named_task_is_judged_on_its_own(score):
    scenario = trace(1, 1, 2, [2, 3], 3, 1, 4)
    scenario["trace"][1]["tool"] = "tool1"  # asked once, which must not shift the labels
    scenario["trace"][5]["tool"] = "tool5"  # one question with two labels
    names = {"tool1": STEPS[0], "tool3": STEPS[0], "tool4": STEPS[2], "tool5": STEPS[2]}

    def call(text):
        return text.split("Call: ")[1][:5]

    score([scenario], lambda seen: json.dumps({"task": names.get(call(seen.user), "Report")}))
    assert [call(text) for text in asked(rows("sft"))] == ["tool1", "tool4", "tool7"]


def verdict(word):
    return json.dumps({"evidence": "the log", "remains": "a part", "verdict": word})


def stops(*labels):
    events = [{"stop": f"Stop {n}.", "met": met} for n, met in enumerate(labels, 1)]
    return {"id": TRAIN[0], "goal": "The report is sent", "trace": events}


def last_stop(row):
    return int(asked([row])[0].rsplit("Stop ", 1)[1][0])


def test_verdicts_with_reasons_are_judged_and_waiting_is_one_of_three(score):
    score([stops(False, "waiting", True)], *map(verdict, ["met", "not met", "waiting"]))
    found = {last_stop(row): said(row) for row in rows("sft")}
    assert found == {1: verdict("not met"), 2: verdict("waiting"), 3: verdict("met")}


def test_a_verdict_that_is_asked_for_again_keeps_its_own_label(score):
    def answer(seen):
        if "evidence" not in seen.body["messages"][0]["content"]:
            return '{"met": false}'
        if "Stop 2" in seen.user:
            return verdict("met")
        return Raw(envelope(seen, '{"evidence": "the') | {"done_reason": "length"})

    score([stops(False, True)], answer)
    assert {last_stop(row): said(row) for row in rows("sft")} == {
        1: '{"met": false}',
        2: verdict("met"),
    }


def test_each_goal_reply_is_judged_on_its_own(score):
    stops = [{"stop": "One", "met": False}, {"stop": "Two"}, {"stop": "Three", "met": True}]
    score([{"id": TRAIN[0], "goal": "Done", "trace": stops}], '{"met": true}', '{"met": false}')
    found = {"Three" in text: said(row, "chosen") for row in rows("dpo") for text in asked([row])}
    assert found == {False: '{"met": false}', True: '{"met": true}'}
    assert rows("dpo", "--purpose", "plan") == []


def test_repeats_of_one_model_can_pair(score):
    answers = itertools.cycle([RIGHT, WRONG])
    score([question(TRAIN[0])], lambda seen: next(answers), repeat=2)
    assert [said(row, "rejected") for row in rows("dpo")] == [WRONG]


def test_files_are_overwritten_only_on_request(score):
    score([question(TRAIN[0], "Why is the café\u2028shut?")], RIGHT)
    out = Path("sft.jsonl")
    out.write_text("mine")
    assert harness("export", "sft", "results", "--out", out).exit_code == 2
    assert harness("export", "dpo", "results", "--out", out, "--force").exit_code == 2
    assert out.read_text() == "mine"
    result = harness("export", "sft", "results", "results", "--out", out, "--force")
    assert "Wrote 1 row (1 kind)" in result.stdout
    assert asked(map(json.loads, out.read_text().splitlines())) == [
        "Message: Why is the café\u2028shut?"
    ]
    onto_input = harness("export", "sft", "results", "--out", "results/results.json", "--force")
    assert "is one of the results" in onto_input.stderr


@pytest.mark.parametrize(
    "arguments",
    [["absent"], ["suite.yaml"], ["--held-out", "6/5"], ["--held-out", "1/1"], ["--margin", "nan"]],
)
def test_bad_input_is_refused(score, arguments):
    score([question(TRAIN[0])], RIGHT)
    result = harness("export", "sft", "results", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize("own", [(), ("kind", "plan", "track", "goal")])
def test_a_model_that_has_learnt_the_labels_by_heart_scores_perfectly(own):
    offer = [{"role": "assistant", "content": "Shall I rename the files?"}]
    suite = [
        question(TRAIN[1], "Why is this so long? " + "word " * 900),
        {"id": TRAIN[2], "history": offer, "request": "yes", "expect": {"kind": "autonomous_goal"}},
        {"id": TRAIN[3], "request": "The disk is full.", "expect": {"steps": STEPS}},
        stops(False, True, *["waiting"] * (not own)) | {"id": TRAIN[4]},
        trace(1, 1, 2, 3, 3, 4),
    ]
    learnt = {}
    with StubServer(lambda seen: learnt[json.dumps(seen.body["messages"])]) as server:
        write_config(server, **{purpose: f"Answer the {purpose} in JSON." for purpose in own})
        learnt |= {
            json.dumps(row["prompt"]): said(row) for row in labelled_rows(suite, "-b", "mine")
        }
        assert not server.requests
        results = run(record="all", metrics=["kind_model", "plan", "timing", "goal"])
    assert len(server.requests) == len(learnt)
    assert {row.metric: row.mean for row in results.summary} == pytest.approx(
        {"kind_model": 1, "plan": 1, "timing": 1, "goal": 1}
    )


def test_a_label_pairs_with_a_wrong_reply(score):
    score([question(TRAIN[0])], WRONG)
    [row] = rows("dpo", "--labels", "suite.yaml")
    assert (said(row, "chosen"), said(row, "rejected")) == (RIGHT, WRONG)


def test_labels_of_one_prompt_must_agree():
    first = question(TRAIN[0], "Same words?") | {"expect": {"kind": ["statement", "question"]}}
    [row] = labelled_rows([first, question(TRAIN[1], "Same words?")])
    assert said(row) == RIGHT
    other = question(TRAIN[1], "Same words?") | {"expect": {"kind": "autonomous_goal"}}
    assert labelled_rows([first, other]) == []


def episode(goal, first_call, met):
    return {"goal": goal, "trace": [{"tool": first_call}, {"stop": "Done.", "met": met}]}


def message(request, **more):
    return {"request": request, "expect": {"kind": "question"}, **more}


OFFER = [{"role": "assistant", "content": "Shall I delete the old logs?"}]


@pytest.mark.parametrize(
    ("held", "twin"),
    [
        (message("Why is the sky blue?"), message("How come the sky looks blue")),
        (message("Free up disk space on the server"), message("Clear some space on the server")),
        (message("what was my last request?"), message("what was my last commit?")),
        (message("stop it"), message("love it")),
        (message("请帮我删除旧的日志文件"), message("请删除旧的日志文件吧")),
        (message("yes", history=OFFER), message("what would that free?", history=OFFER)),
        (episode("The tag is on origin", "push", True), episode("Nothing fails", "push", False)),
        (episode("The tag is on origin", "push", True), episode("Origin has the tag", "ls", False)),
        (trace(1, 2), trace(1, 2) | {"request": "Go", "trace": [{"tool": "du", "task": 1}]}),
    ],
)
def test_near_duplicates_never_straddle_the_split(held, twin):
    far = question(TRAIN[1], "Who painted the Mona Lisa?")
    assert len(labelled_rows([twin | {"id": TRAIN[0]}, far])) > 1
    found = labelled_rows([held | {"id": HELD[0]}, twin | {"id": TRAIN[0]}, far])
    assert asked(found) == ["Message: Who painted the Mona Lisa?"]


def test_a_held_out_twin_counts_from_any_file_of_the_project():
    write_suite([question(HELD[0], "Why is the sky so blue?")], "other.yaml")
    Path("harness.toml").write_text('scenarios = ["suite.yaml", "other.yaml"]')
    assert labelled_rows([question(TRAIN[0], "Why is the sky blue?")]) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "nothing to export"),
        (["--labels", "absent"], "absent"),
        (["--labels", "suite.yaml", "-b", "offline"], "not a model"),
        (["--labels", "suite.yaml", "--out", "suite.yaml", "--force"], "is one of the"),
        (["results", "-b", "mine"], "--labels"),
    ],
)
def test_bad_use_of_labels_is_explained(arguments, cause):
    write_suite([question(TRAIN[0])])
    result = harness("export", "sft", *arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_second_shard_can_be_held_out_for_choosing_settings():
    arguments = ("--held-out", "1/5", "--held-out", "2/5", "--max-similarity", 1)
    found = labelled_rows([question(name) for name in NAMES], *arguments)
    kept = [name for name in TRAIN if not in_shard(name, (2, 5))]
    assert sorted(asked(found)) == sorted(f"Message: Why is {name} blue?" for name in kept)


def test_a_group_is_held_out_whole_and_a_backend_is_scored_on_just_that():
    groups = {name: [TRAIN[0], HELD[0]][place % 2] for place, name in enumerate(NAMES)}
    suite = [question(name, group=group) for name, group in groups.items()]
    with StubServer(lambda seen: RIGHT) as server:
        hold_out(server, "1/5")
        learnt = labelled_rows(suite, "-b", "mine", "--max-similarity", 1)
        scored = run(backends="mine", record="all", shard="1/5").scenarios
    assert {text.split()[3] for text in asked(learnt)} == set(NAMES[::2])
    assert set(scored) == set(NAMES[1::2])


def hold_out(server, shards):
    write_config(server)
    with Path("harness.toml").open("a") as config:
        config.write(f"\nheld_out = {json.dumps(shards)}")
        config.write('\n[backends.taught]\nprovider = "offline"\nteacher = "mine"')


def test_a_backend_is_scored_on_just_what_its_export_holds_out():
    suite = [question(name, f"Why is {name} {name[::-1]} blue?") for name in NAMES]
    with StubServer(lambda seen: RIGHT) as server:
        hold_out(server, ["2/5", "3/5"])
        learnt = labelled_rows(suite, "-b", "mine", "--max-similarity", 1)
        for name, *shard in (["mine"], ["mine", "--shard", "1/5"], ["taught"]):
            refused = harness("run", "-b", name, "--record", "all", *shard)
            assert (refused.exit_code, "Add --shard 2/5" in refused.stderr) == (2, True)
        assert not server.requests
        runs = [run(backends="mine", record="all", shard=shard) for shard in ("2/5", "3/5")]
    scored = [case.scenario for each in runs for case in each.cases]
    assert sorted(scored + [text.split()[3] for text in asked(learnt)]) == sorted(NAMES)
    stock = harness("cassettes", "status", "-b", "mine")
    assert (stock.exit_code, f"{len(scored)} used, 0 stale" in stock.stdout) == (0, True)


@pytest.mark.parametrize("shard", ["6/5", "0/5", "1/1", "a fifth", 0.2])
def test_held_out_must_name_a_shard(shard):
    with StubServer(lambda seen: RIGHT) as server:
        hold_out(server, shard)
    result = harness("run")
    assert result.exit_code == 2
    assert "harness.toml:7: backends.mine.held_out: " in result.stderr
