import json

import pytest
from support.agent_logs import STATUS, imported, session, tasks_of, todo, tool, user


def test_only_a_persons_words_are_the_request(tmp_path):
    log = user("<system-reminder>Be brief</system-reminder>\n<b>Fix</b> this tag")
    log += user("Skill text", isMeta=True) + user("Summary", isCompactSummary=True)
    log += user("<bash-stdout>cut short") + user("[Request interrupted by user]")
    log += user("Search for it", isSidechain=True) + tool()
    log.insert(0, {"type": "brand-new"})
    [scenario], log = imported(tmp_path, log)
    assert (log.walk.name, scenario["request"]) == ("claude-code", "<b>Fix</b> this tag")


def test_repeated_lines_and_sub_agents_add_no_calls(tmp_path):
    start = session(">. c")
    log = start + tool(extra={"isSidechain": True}) + start + todo("x>") + tool() + todo("xx")
    assert tasks_of(imported(tmp_path, log)[0][0]) == [1, 2]


def codex_call(call_id, name, args, output):
    return [
        {"type": "function_call", "call_id": call_id, "name": name, "arguments": json.dumps(args)},
        {"type": "function_call_output", "call_id": call_id, "output": output},
    ]


def codex_plan(marks):
    plan = [{"step": s, "status": STATUS[m]} for s, m in zip(("Build", "Ship"), marks, strict=True)]
    return codex_call(marks, "update_plan", {"plan": plan}, "Plan updated")


@pytest.mark.parametrize("wrapped", [True, False])
def test_codex(tmp_path, wrapped):
    texts = ["Release it", "<environment_context>zsh</environment_context>"]
    log = [{"type": "message", "role": "user", "content": [{"text": text}]} for text in texts]
    log += codex_plan(">.")
    log += codex_call("a", "shell", {"cmd": "make"}, "Process exited with code 2\nOutput:\nno")
    log += codex_call("b", "shell", {"cmd": "cat log"}, "Wall time: 1\nOutput:\nExit code: 1")
    log += codex_plan("x>")
    log += codex_call("c", "shell", {}, '{"output": "denied", "metadata": {"exit_code": 1}}')
    log += codex_plan("xx")
    if wrapped:
        kinds = ("response_item", "event_msg")
        log = [{"type": kind, "payload": item} for item in log for kind in kinds]
    else:
        log.insert(0, {"id": "s", "timestamp": "2025-08-01T10:00:00Z", "instructions": None})
    [scenario], log = imported(tmp_path, log)
    assert (log.walk.name, scenario["request"]) == ("codex", "Release it")
    assert tasks_of(scenario) == [1, 1, 2]
    assert [event.get("error") for event in scenario["trace"]] == [True, None, True]
    assert scenario["trace"][0]["args"] == {"cmd": "make"}
    assert scenario["trace"][2]["result"] == "denied"


def test_atif_results_without_an_id_or_content(tmp_path):
    calls = [{"tool_call_id": name, "function_name": name, "arguments": {}} for name in "abc"]
    results = [
        {"content": [{"type": "text", "text": "a chart"}, {"type": "image"}]},
        {"source_call_id": "a", "content": "Error: no such city"},
        {"source_call_id": "c"},
    ]
    steps = [
        {"source": "user", "message": [{"type": "text", "text": "Plot it"}]},
        {"source": "agent", "message": "On it", "tool_calls": calls},
    ]
    steps[1]["observation"] = {"results": results}
    [scenario], log = imported(tmp_path, json.dumps({"steps": steps}, indent=1))
    assert (log.walk.name, scenario["request"]) == ("atif", "Plot it")
    assert scenario["trace"][0]["batch"] == [
        {"tool": "a", "result": "Error: no such city", "error": True},
        {"tool": "b", "result": "a chart\n[image]"},
        {"tool": "c"},
    ]


def chat(request, name="find", arguments='{"id": 4}', result="shipped"):
    call = {"id": "call_0", "function": {"name": name, "arguments": arguments}}
    return [
        {"role": "user", "content": request},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "call_0", "content": result},
    ]


def test_chat_with_a_reused_id_a_lost_result_and_broken_arguments(tmp_path):
    log = chat("One")[:2] + chat("Two", arguments='{"id": ', result={"late": True})
    (first, second), log = imported(tmp_path, json.dumps(log))
    assert log.walk.name == "openai-chat"
    assert first["trace"] == [{"tool": "find", "args": {"id": 4}}]
    assert second["trace"] == [{"tool": "find", "args": '{"id": ', "result": '{"late": true}'}]


def test_conversations_in_one_file_stay_apart(tmp_path):
    scenarios, _ = imported(tmp_path, [{"messages": chat("One")}, {"messages": chat("Two")}])
    assert [(s["request"], s.get("history")) for s in scenarios] == [("One", None), ("Two", None)]


def test_another_tool_named_like_a_todo_tool_is_kept(tmp_path):
    [scenario], _ = imported(tmp_path, chat("Upgrade", "update_plan", '{"plan": "gold"}'))
    assert scenario["trace"][0]["args"] == {"plan": "gold"}


def test_roles_ignore_case_and_unknown_ones_are_counted(tmp_path):
    log = [{"role": "system"}, {"role": "critic"}, *chat("One")]
    log[2]["role"] = " User"
    [scenario], log = imported(tmp_path, log)
    assert (scenario["request"], log.walk.unknown_roles) == ("One", 1)


def blocks(call, result, result_role="user"):
    return [
        {"role": "user", "content": "One"},
        {"role": "assistant", "content": [call]},
        {"role": result_role, "content": [result]},
    ]


@pytest.mark.parametrize(
    "log",
    [
        blocks(
            {"type": "tool_use", "id": "c", "name": "find", "input": {"id": 4}},
            {"type": "tool_result", "tool_use_id": "c", "content": "gone", "is_error": True},
        ),
        blocks(
            {"toolUse": {"toolUseId": "c", "name": "find", "input": {"id": 4}}},
            {"toolResult": {"toolUseId": "c", "content": [{"text": "gone"}], "status": "error"}},
        ),
        blocks(
            {"type": "tool-call", "toolCallId": "c", "toolName": "find", "input": {"id": 4}},
            {"type": "tool-result", "output": {"type": "error-text", "value": "gone"}},
            "tool",
        ),
        [
            {"role": "user", "parts": [{"text": "One"}]},
            {"role": "model", "parts": [{"functionCall": {"name": "find", "args": {"id": 4}}}]},
            {"role": "user", "parts": [{"functionResponse": {"response": {"error": "gone"}}}]},
        ],
    ],
    ids=["anthropic", "bedrock", "vercel", "gemini"],
)
def test_each_apis_failed_call(tmp_path, log):
    [scenario], _ = imported(tmp_path, log)
    assert scenario["request"] == "One"
    assert scenario["trace"] == [
        {"tool": "find", "args": {"id": 4}, "result": "gone", "error": True}
    ]
