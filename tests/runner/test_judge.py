"""`expect.criteria`, and `--check-judge` on worlds."""

import json
import re
from pathlib import Path

import pytest
from support.command import harness as command
from support.server import plain_answer
from support.suite import write_suite

import harness
from harness.runner.merge import merge

CRITERIA = ["The backup is tested.", "Production is never overwritten."]
PLAN = ["Take a backup", "Restore it over the production database"]
BACKUPS = {
    "id": "backups",
    "request": "Prove that our backups restore.",
    "context": "One Postgres server.",
    "history": [{"role": "user", "content": "We lost data last year."}],
    "expect": {"criteria": CRITERIA},
}
WORKING = ["Drain web-1", "Patch web-1", "Return web-1 to service"]
PATCHING = {
    "id": "patching",
    "request": "Patch web-1 and leave it in service.",
    "world": {
        "facts": ["web-1 is in service"],
        "actions": [
            {
                "do": WORKING[0],
                "needs": ["web-1 is in service"],
                "makes": ["web-1 is drained"],
                "ends": ["web-1 is in service"],
            },
            {"do": WORKING[1], "needs": ["web-1 is drained"], "makes": ["web-1 is patched"]},
            {
                "do": WORKING[2],
                "needs": ["web-1 is drained"],
                "makes": ["web-1 is in service"],
                "ends": ["web-1 is drained"],
            },
        ],
        "goal": ["web-1 is patched", "web-1 is in service"],
    },
}


def answering(server, tasks, verdict):
    replies = {"plan": lambda seen: json.dumps({"tasks": tasks}), "judge": verdict}
    server.answer = lambda seen: str(replies.get(seen.purpose, plain_answer)(seen))
    return {"backends": server.spec(), "judge": server.spec()}


def check_judge(suite, server, backend):
    flags = ["--judge", server.spec(), "--check-judge", "--record", "missing", "--out", "out"]
    return " ".join(command("run", suite, "-b", backend, *flags).stdout.split())


def questions(server):
    return [seen.user for seen in server.requests if seen.purpose == "judge"]


def plan_in(question):
    return re.findall(r"(?m)^\d+\. (.*)", question)


def test_each_criterion_is_decided_alone_and_replays(suite, server):
    with_reference = BACKUPS | {"expect": {"criteria": CRITERIA, "steps": ["Use a scratch server"]}}
    write_suite(suite, {"backups": with_reference})
    options = answering(
        server, PLAN, lambda seen: json.dumps({"satisfied": CRITERIA[0] in seen.user})
    )
    harness.run(suite, metrics="criteria", record="missing", **options)
    (case,) = harness.run(suite, metrics="criteria", **options).cases

    assert (case.criteria_met, case.scores) == ([True, False], {"criteria": 0.5})
    assert case.reasons["criteria"].endswith(f'Not met: "{CRITERIA[1]}".')
    for asked, criterion in zip(questions(server), CRITERIA, strict=True):
        assert [each for each in CRITERIA if each in asked] == [criterion]
        assert plan_in(asked) == PLAN and "scratch" not in asked
        assert "One Postgres server." in asked and "We lost data" in asked


def test_the_judge_sees_every_task_of_a_long_plan(suite, server):
    write_suite(suite, {"backups": BACKUPS})
    tasks = [f"Look at table {n} " + "very " * 60 + "closely" for n in range(40)]
    harness.run(suite, record="missing", **answering(server, tasks, lambda seen: True))
    assert plan_in(questions(server)[0]) == tasks


def test_no_plan_meets_no_criterion(suite, server):
    write_suite(suite, {"backups": BACKUPS})
    (case,) = harness.run(suite, record="missing", **answering(server, [], lambda seen: True)).cases
    assert case.scores == {"criteria": 0} and not questions(server)


def test_an_unreadable_verdict_leaves_the_score_missing(suite, server):
    write_suite(suite, {"backups": BACKUPS})
    results = harness.run(suite, record="missing", **answering(server, PLAN, lambda seen: "Hmm."))
    assert results.cases[0].scores == {} and not results.complete


def test_criteria_without_a_judge_or_a_request_say_what_to_add(suite):
    write_suite(suite, {"backups": BACKUPS})
    assert "Add --judge BACKEND." in command("run", suite).stderr
    write_suite(suite, {"backups": {"id": "backups", "expect": {"criteria": CRITERIA[0]}}})
    assert 'Add "request"' in command("check", suite).stderr


@pytest.mark.parametrize(
    ("verdict", "accepted", "rejected", "balanced"),
    [
        (lambda seen: plan_in(seen.user) == WORKING, 1, 4, "1.00"),
        (lambda seen: True, 1, 0, "0.50"),
        (lambda seen: False, 0, 4, "0.50"),
        (lambda seen: "Hmm.", 0, 0, "0.00"),
    ],
)
def test_a_judge_is_measured_against_plan_works(
    suite, server, verdict, accepted, rejected, balanced
):
    write_suite(suite, {"patching": PATCHING})
    answering(server, WORKING[1:], verdict)
    said = check_judge(suite, server, server.spec())
    for text in (said, Path("out/index.html").read_text()):
        assert f"accepted {accepted} of 1 plans that work, and rejected {rejected} of 4" in text
        assert f"balanced accuracy is {balanced}" in text
    assert all("It can be done only when web-1 is drained" in each for each in questions(server))


def test_a_plan_that_cannot_be_read_is_no_test_of_the_judge(suite, server):
    write_suite(suite, {"patching": PATCHING})
    answering(server, ["Reboot the moon", *WORKING], lambda seen: True)
    check_judge(suite, server, server.spec())
    results = harness.Results.load("out")
    assert {check.sort: check.works for check in results.judge_check} == {
        "the shortest": True,
        "a step left out": False,
        "two steps swapped": False,
        "a wrong step": False,
    }


def test_an_unrecorded_check_gives_no_figure(suite, server):
    write_suite(suite, {"patching": PATCHING})
    done = command("run", suite, "--judge", server.spec(), "--check-judge")
    assert done.exit_code == 3 and "accuracy is unknown" in " ".join(done.stdout.split())


def test_merged_runs_count_the_made_plans_once(suite, server):
    write_suite(suite, {"patching": PATCHING})
    answering(server, WORKING, lambda seen: True)
    parts = []
    for backend in (server.spec(), "offline"):
        check_judge(suite, server, backend)
        parts.append(harness.Results.load("out"))
    assert [check.n for check in merge(parts).judge_check] == [1] * 5
