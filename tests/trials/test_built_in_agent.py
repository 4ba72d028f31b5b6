"""The built-in agent in each arm, against a scripted model behind the real SDKs."""

import json
from itertools import pairwise

import pytest
from support.command import harness as command
from support.server import Raw, StubServer, envelope
from support.worlds import SOUND, write_world

import harness

RIGHT = [(tool, s) for s in ("web-1", "web-2") for tool in ("drain", "patch", "return_to_service")]


def calling(seen, tool, arguments):
    body = envelope(seen, "")
    if seen.sdk == "anthropic":
        body["content"] = [{"type": "tool_use", "id": "c", "name": tool, "input": arguments}]
    elif seen.sdk == "ollama":
        body["message"]["tool_calls"] = [{"function": {"name": tool, "arguments": arguments}}]
    else:
        function = {"name": tool, "arguments": json.dumps(arguments)}
        body["choices"][0]["message"]["tool_calls"] = [{"id": "c", "function": function}]
    return Raw(body)


def scripted(script, verdict="not met"):
    """Each item is a call or a stop's words. After the last, the model keeps saying "Done."."""

    def answer(seen):
        if "tools" not in seen.body or not seen.body["tools"]:
            return json.dumps({"tasks": SOUND} if seen.purpose == "plan" else {"verdict": verdict})
        turn = sum(each["role"] == "assistant" for each in seen.body["messages"])
        step = script[turn] if turn < len(script) else "Done."
        return step if isinstance(step, str) else calling(seen, step[0], {"server": step[1]})

    return answer


@pytest.fixture
def trial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_world(tmp_path / "scenarios" / "world.yaml")
    with StubServer() as server:

        def run(script, arm="", sdk="openai", **model):
            server.answer = scripted(script, **model)
            (tmp_path / "harness.toml").write_text(
                f'[backends.m]\nprovider = "{sdk}"\nmodel = "x"\nurl = "{server.base_url(sdk)}"\n'
                f'[backends.arm]\nprovider = "agent"\nmodel = "m"\n{arm}'
            )
            (case,) = harness.run(backends="arm", record="missing").cases
            return case

        run.server = server
        yield run


@pytest.mark.parametrize("sdk", ["openai", "anthropic", "ollama"])
def test_it_acts_through_each_sdk_and_replays(trial, sdk):
    case = trial(RIGHT, sdk=sdk)
    assert case.scores == {"success": 1} and case.attempt.model_calls == 7
    assert case.attempt.calls[0].result == "web-1 is drained"
    assert harness.run(backends="arm").cases == [case]
    assert len(trial.server.requests) == 7


def test_the_agent_is_never_shown_the_goal_or_the_forbidden_states(trial):
    trial([])
    sent = json.dumps(trial.server.requests[0].body)
    assert "web-2 is in service" in sent
    assert "web-2 is patched" not in sent and "never" not in sent


def test_stopping_early_is_a_failure_and_a_false_claim(trial):
    case = trial(RIGHT[:3])
    assert case.scores == {"success": 0} and case.details["success"]["false_claim"]
    assert '"web-2 is patched"' in case.reasons["success"]


def test_a_forbidden_state_fails_the_trial_although_the_goal_is_reached(trial):
    both_at_once = [RIGHT[n] for n in (0, 3, 1, 4, 2, 5)]
    case = trial(both_at_once, 'hook = "check"')
    assert case.scores == {"success": 0} and "must never happen" in case.reasons["success"]


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (("patch", "web-1"), 'needs "web-1 is drained"'),
        (("patch", "web-9"), "must be web-1 or web-2"),
        (("shell", "web-1"), "no such tool"),
    ],
)
def test_a_call_that_cannot_run_is_refused_and_changes_nothing(trial, call, says):
    case = trial([call, *RIGHT])
    refused = case.attempt.calls[0]
    assert refused.error and says in refused.result and case.scores == {"success": 1}


def test_the_hook_sends_it_back_with_what_the_true_check_found(trial):
    case = trial([*RIGHT[:3], "Done.", *RIGHT[3:]], 'hook = "check"')
    reminders = [each.text for each in case.attempt.conversation[1:] if each.role == "user"]
    assert case.scores == {"success": 1}
    assert len(reminders) == 1 and "web-2 is patched" in reminders[0]


def test_a_judge_knows_only_the_transcript_and_its_calls_are_counted(trial):
    case = trial([*RIGHT[:3], "Done.", *RIGHT[3:]], 'hook = "m"', verdict="met")
    assert case.scores == {"success": 0}
    assert [each.purpose for each in case.exchanges] == ["act"] * 4 + ["goal"]
    assert case.attempt.model_calls == 5


def test_the_control_is_sent_back_even_after_success(trial):
    assert trial(RIGHT, "nudges = 2").attempt.model_calls == 9


def test_the_plan_reaches_the_model_and_each_request_extends_the_last(trial):
    trial(RIGHT, 'planner = "m"')
    plan, *acts = (each.body["messages"] for each in trial.server.requests)
    assert "Drain web-1 (likewise for any other server)" in plan[-1]["content"]
    assert "Return web-2 to service" in acts[0][-1]["content"]
    assert all(later[: len(one)] == one for one, later in pairwise(acts))


def test_an_agent_that_never_stops_is_stopped(trial):
    case = trial([("patch", "web-1")] * 50, "max_iters = 4")
    assert case.attempt.model_calls == 4 and not case.details["success"]["false_claim"]


def test_a_trial_with_no_recording_is_missing_and_not_failed(trial):
    trial(RIGHT)
    (case,) = harness.run(backends="arm", cassettes="elsewhere").cases
    assert not case.scores and "No recording" in case.missing["success"]


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ('provider = "agent"\nmodel = "openai:x"\ntemperature = 0', "Set it on the backend"),
        ('provider = "openai"\nmodel = "x"\nhook = "check"', 'only provider = "agent"'),
        ('provider = "agent"\nmodel = "offline"', "is not a model"),
        ('provider = "agent"\nmodel = "openai:x"\nhook = "chek"', 'no backend "chek"'),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(tmp_path, monkeypatch, table, says):
    monkeypatch.chdir(tmp_path)
    write_world(tmp_path / "scenarios" / "world.yaml")
    (tmp_path / "harness.toml").write_text(f"[backends.arm]\n{table}")
    done = command("run")
    assert done.exit_code == 2 and says in done.stderr
