import json

import pytest
from support.agent_logs import imported

from harness.logs import records

CALL = {"id": "c", "function": {"name": "refund", "arguments": "{}"}}
TALK = [
    {"role": "system", "content": "Refund within a week."},
    {"role": "user", "content": "Refund me"},
    {"role": "assistant", "content": "Which order?"},
    {"role": "user", "content": "Order 4"},
    {"role": "assistant", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c", "content": "refunded"},
    {"role": "assistant", "content": "Done."},
    {"role": "user", "content": "Perfect! ###STOP###"},
]


def tau(reward, traj=TALK):
    info = {"task": {"instruction": "Get order 4 back", "outputs": ["the answer"]}}
    return {"task_id": 1, "reward": reward, "info": info, "traj": traj}


@pytest.mark.parametrize("whole", [10**6, 200])
def test_a_tau_bench_run_is_one_goal_scenario_that_does_not_tell_its_outcome(
    tmp_path, monkeypatch, whole
):
    monkeypatch.setattr(records, "_WHOLE", whole)
    runs = [tau(1.0), tau(0.0, []), tau(0.0)]  # a run that crashed has no messages
    (passed, failed), _ = imported(tmp_path, json.dumps(runs, indent=1))
    work = [
        {"say": "Which order?", "tool": "message_user", "result": "Order 4"},
        {"tool": "refund", "result": "refunded"},
    ]
    assert passed["trace"] == [*work, {"stop": "Done.", "met": True}]
    assert failed["trace"] == [*work, {"stop": "Done.", "met": False}]
    assert {key for key in passed if passed[key] != failed[key]} == {"id", "trace"}
    assert passed["labels"] == "met: tau-bench's reward"
    assert "Get order 4 back" in passed["goal"]
    assert "Refund within a week." in passed["goal"]
    assert "the answer" not in json.dumps(passed)


def atif(**extra):
    call = {"tool_call_id": "c", "function_name": "bash", "arguments": {}}
    steps = [
        {"step_id": 1, "source": "user", "message": "Build it"},
        {"step_id": 2, "source": "agent", "message": "", "tool_calls": [call]},
    ]
    return json.dumps({"schema_version": "ATIF-v1.6", "steps": steps, **extra})


@pytest.mark.parametrize(
    ("name", "content", "met"),
    [
        ("result.json", '{"verifier_result": {"rewards": {"reward": 0.0, "style": 1}}}', False),
        ("verifier/reward.txt", "1\n", True),
        ("verifier/reward.txt", "0", False),
        ("verifier/reward.json", '{"tests": 1, "lint": 1.0}', True),
        ("verifier/reward.txt", "0.5", None),
        ("result.json", '{"verifier_result": null}', None),
    ],
)
def test_harbor_keeps_the_reward_beside_the_trajectory(tmp_path, name, content, met):
    for folder in ("agent", "verifier"):
        (tmp_path / folder).mkdir()
    (tmp_path / name).write_text(content)
    [scenario], log = imported(tmp_path, atif(), "agent/trajectory.json")
    assert scenario["trace"][-1].get("met") is met
    assert scenario.get("goal") == (None if met is None else "Build it")
    assert bool(log.walk.remarks) == (content == "0.5")


def test_a_reward_within_a_trajectory(tmp_path):
    [scenario], _ = imported(tmp_path, atif(final_metrics={"extra": {"reward": 0}}))
    assert scenario["trace"][-1] == {"stop": "", "met": False}


@pytest.mark.parametrize(
    ("values", "met"),
    [
        ("C", True),
        ("I", False),
        ("CC", True),
        ("CI", None),
        ("P", None),
        ([0.0], False),
        ("", None),
    ],
)
def test_inspects_scorers_must_agree(tmp_path, values, met):
    messages = [{**TALK[1], "source": "input"}, *TALK[4:7]]
    messages.append({"role": "user", "content": "Your submission was incorrect. Try again."})
    scores = {f"scorer{n}": {"value": value} for n, value in enumerate(values)}
    sample = {
        "epoch": 1,
        "input": "Refund me",
        "target": "4",
        "messages": messages,
        "scores": scores,
    }
    [scenario], _ = imported(tmp_path, json.dumps({"eval": {}, "samples": [sample]}))
    assert scenario["trace"][-1].get("met") is met
    assert "incorrect" not in json.dumps(scenario)
