"""Coding agents' logs: who said what, and how each host spells a call."""

import json

import pytest
from support.agent_logs import calls_of, imported, says, tasks_of, tool, user

from harness.planning.goals.reminder import reminder

REMINDER = reminder("Tests pass", "They fail.", 1, 5)
SHIP = "<command-message>ship</command-message>\n<command-name>/ship</command-name>"


def queued(prompt, **more):
    attachment = {"type": "queued_command", "prompt": prompt, **more}
    return [{"type": "attachment", "attachment": attachment}]


@pytest.mark.parametrize(
    ("lines", "request_"),
    [
        (user(SHIP + "<command-args>v2</command-args>") + user("Steps", isMeta=True), "/ship v2"),
        (user(SHIP), "/ship"),
        (user(SHIP) + user("<local-command-stdout>Set</local-command-stdout>"), "Fix it"),
        (
            user("<task-notification>x</task-notification>\nFull transcript available at: /t"),
            "Fix it",
        ),
        (user("Please review", origin={"kind": "peer"}), "Fix it"),
        (user(REMINDER), "Fix it"),
        (user("<ide_selection>a</ide_selection>Mine<system-reminder>b</system-reminder>"), "Mine"),
        (queued("Also this", commandMode="prompt"), "Also this"),
        (queued("Build ended", commandMode="task-notification"), "Fix it"),
    ],
)
def test_claude_code_files_work_under_the_last_thing_a_person_asked(tmp_path, lines, request_):
    scenarios, _ = imported(tmp_path, user("Fix it") + says("Hm.") + lines + tool())
    assert scenarios[-1]["request"] == request_
    assert len(calls_of(scenarios[-1])) == 1


def item(**payload):
    return [{"type": "response_item", "payload": payload}]


def cell(script, end="completed", output=""):
    text = f"Script {end}\nWall time 0.1 seconds\nOutput:\n{output}"
    call = item(type="custom_tool_call", name="exec", call_id="c", input=script)
    return call + item(type="custom_tool_call_output", call_id="c", output=text)


def steps(first, second):
    return (
        f"[{{step: 'It\\'s (one)', status: '{first}'}}, {{'step': `Two`, status: \"{second}\"}},]"
    )


def test_codex_code_mode(tmp_path):
    log = item(type="message", role="user", content="Go")
    log += cell(f"const plan = {steps('in_progress', '')};\nawait tools.update_plan({{plan}});")
    log += cell('// tools.fake()\nawait tools.exec_command({cmd: "echo tools.x()"})', "failed")
    log += cell(
        f"await tools.update_plan({{plan: {steps('completed', 'in_progress')}}});"
        "for (const cmd of all) text(await tools.exec_command({cmd}));"
        f"await tools.update_plan({{plan: {steps('completed', 'completed')}}});",
        output='{"exit_code":0}',
    )
    [scenario], _ = imported(tmp_path, log)
    first, second = calls_of(scenario)
    assert (scenario["plan"], tasks_of(scenario)) == (["It's (one)", "Two"], [1, 2])
    assert (first["args"], first["error"]) == ({"cmd": "echo tools.x()"}, True)
    assert "exec_command" in second["args"]
    assert "Two" not in second["args"]
    assert "error" not in second


def test_a_codex_sub_agents_prompt_is_no_request(tmp_path):
    log = [{"type": "session_meta", "payload": {"source": {"subagent": {"thread_spawn": {}}}}}]
    log += [{"type": "session_meta", "payload": {"source": "cli"}}]
    log += item(type="message", role="user", content="Review it") + cell("tools.ls({})")
    [scenario], _ = imported(tmp_path, log)
    assert scenario.keys() == {"id", "tags", "group", "trace"}


def test_codex_exec(tmp_path):
    def todo_list(*done):
        items = [{"text": text, "completed": mark} for text, mark in zip("AB", done, strict=True)]
        return {"type": "item.updated", "item": {"type": "todo_list", "items": items}}

    ran = {
        "type": "command_execution",
        "command": "make",
        "aggregated_output": "no",
        "exit_code": 2,
    }
    asked = {"type": "mcp_tool_call", "tool": "ask", "arguments": {"q": 1}, "status": "completed"}
    asked["result"] = {"content": [{"type": "text", "text": "yes"}]}
    log = [todo_list(False, False), {"type": "item.started", "item": ran}]
    log += [{"type": "item.completed", "item": ran}, todo_list(True, False)]
    log += [{"type": "item.completed", "item": asked}, todo_list(True, True)]
    assert imported(tmp_path, log)[0][0]["trace"] == [
        {
            "tool": "command_execution",
            "args": {"command": "make"},
            "result": "no",
            "error": True,
            "task": 1,
        },
        {"tool": "ask", "args": {"q": 1}, "result": "yes", "task": 2},
    ]


def gemini_log():
    asked = [
        {"text": "Build it"},
        {"text": "\n--- Content from referenced files ---"},
        {"text": "x"},
    ]
    call = {"id": "c", "name": "run_shell_command", "args": {"command": "make"}}
    answer = [{"functionResponse": {"id": "c", "response": {"output": "no\nExit Code: 2"}}}]
    said = {"id": "g", "timestamp": "", "type": "gemini", "content": "Trying."}
    return [
        {"sessionId": "s", "projectHash": "p", "kind": "main"},
        {"id": "u", "timestamp": "", "type": "user", "content": asked},
        {"id": "r", "timestamp": "", "type": "user", "content": REMINDER, "displayContent": "Old"},
        said,
        {"$set": {"lastUpdated": ""}},
        {**said, "toolCalls": [call]},
        {**said, "toolCalls": [{**call, "status": "success", "result": answer}]},
    ]


def opencode_log():
    state = {"status": "completed", "input": {"command": "make"}, "output": "no"}
    call = {
        "type": "tool",
        "tool": "bash",
        "callID": "c",
        "state": state | {"metadata": {"exit": 2}},
    }
    asked = [{"type": "text", "text": "Build it"}, {"type": "text", "text": "x", "synthetic": True}]
    said = [{"type": "reasoning", "text": "Hm"}, {"type": "text", "text": "Trying."}, call]
    messages = [{"info": {"role": "user"}, "parts": asked}, {"info": {"role": "assistant"}}]
    messages[1]["parts"] = said
    return [{"info": {"id": "s"}, "messages": messages}]


def cline_turn(role, *blocks):
    blocks += ("<environment_details>\nfiles\n</environment_details>",) * (role == "user")
    content = [{"type": "text", "text": b} if isinstance(b, str) else b for b in blocks]
    return {"role": role, "content": content}


def cline_log(call, *result):
    task = cline_turn("user", "<task>\nBuild it\n</task>", "# task_progress RECOMMENDED")
    return [[task, cline_turn("assistant", *call), cline_turn("user", *result)]]


def openhands_log():
    args = {"command": "make", "thought": "Trying."}
    failed = {"content": "no", "extras": {"metadata": {"exit_code": 2}}}
    return [
        {"id": 0, "source": "user", "action": "message", "args": {"content": "Build it"}},
        {"id": 1, "source": "user", "action": "recall", "args": {"query": "Build it"}},
        {"id": 2, "source": "environment", "observation": "recall", "cause": 1, "content": "x"},
        {"id": 3, "source": "agent", "action": "run", "args": args},
        {"id": 4, "source": "agent", "observation": "run", "cause": 3, **failed},
    ]


USE = {"type": "tool_use", "id": "c", "name": "execute_command", "input": {"command": "make"}}
XML = (
    "<thinking>Hm</thinking>Trying.\n<execute_command>\n<command>make</command>\n</execute_command>"
)
HEADING = "[execute_command for 'make'] Result:"
FAILURE = "The tool execution failed: no"
FAILED_BUILDS = [
    ("gemini-cli", gemini_log()),
    ("opencode", opencode_log()),
    ("openhands", openhands_log()),
    ("cline", cline_log([XML], HEADING, FAILURE)),
    ("cline", cline_log(["Trying.", USE], f"{HEADING}\n{FAILURE}")),
    (
        "cline",
        cline_log(
            ["Trying.", USE], {"type": "tool_result", "tool_use_id": "c", "content": FAILURE}
        ),
    ),
]


@pytest.mark.parametrize(("name", "log"), FAILED_BUILDS)
def test_each_host_tells_of_a_failed_build(tmp_path, name, log):
    [scenario], read = imported(tmp_path, log)
    [call] = scenario["trace"]
    assert (read.walk.name, scenario["request"]) == (name, "Build it")
    assert (call["say"], call["args"], call["error"]) == ("Trying.", {"command": "make"}, True)
    assert call["result"].removeprefix("The tool execution failed: ").startswith("no")


def test_clines_list_and_its_users_feedback(tmp_path):
    def call(name, inner, marks):
        listed = f"- [{marks[0]}] Read\n- [{marks[1]}] Write"
        text = f"<{name}>\n{inner}\n<task_progress>\n{listed}\n</task_progress>\n</{name}>"
        return cline_turn("assistant", text)

    log = [
        cline_turn("user", "<task>\nBuild it\n</task>"),
        call("read_file", "<path>a</path>", "  "),
        cline_turn("user", "[read_file for 'a'] Result:\n<task>Not a person's</task>"),
        call("write_to_file", "<path>a</path>\n<content><b>x</b></content>", "x "),
        cline_turn("user", "[write_to_file for 'a'] Result:\nSaved"),
        call("attempt_completion", "<result>Built.</result>", "xx"),
        cline_turn("user", "[attempt_completion] Result:\nFeedback:\n<feedback>Why?</feedback>"),
        cline_turn("assistant", "<attempt_completion><result>So.</result></attempt_completion>"),
    ]
    (first, second), _ = imported(tmp_path, json.dumps(log))
    assert (first["plan"], tasks_of(first)) == (["Read", "Write"], [1, 2])
    assert first["trace"][1]["args"] == {"path": "a", "content": "<b>x</b>"}
    assert (second["request"], second["history"][-1]["content"]) == ("Why?", "Built.")


def test_cursor(tmp_path):
    def line(role, *blocks):
        return {"role": role, "message": {"content": list(blocks)}}

    asked = "<attached_files>a</attached_files>\n<user_query>\nBuild it\n</user_query>"
    use = {"type": "tool_use", "name": "Shell", "input": {"command": "make"}}
    log = [line("user", {"type": "text", "text": asked}), line("assistant", use)]
    [scenario], _ = imported(tmp_path, [*log, {"type": "turn_ended", "status": "success"}])
    assert scenario["request"] == "Build it"
    assert scenario["trace"] == [{"tool": "Shell", "args": {"command": "make"}}]


def test_swe_agents_observations_are_results(tmp_path):
    history = [
        {"role": "user", "content": "An example", "is_demo": True},
        {"role": "user", "content": "Build it"},
        {"role": "assistant", "content": "…", "thought": "Trying.", "action": "make all\n"},
        {"role": "user", "content": "built"},
    ]
    [scenario], _ = imported(tmp_path, [{"history": [m | {"agent": "main"} for m in history]}])
    assert scenario["request"] == "Build it"
    assert scenario["trace"] == [
        {"say": "Trying.", "tool": "make", "args": {"command": "make all"}, "result": "built"}
    ]


def test_each_literal_call_of_a_codex_script_shares_its_result(tmp_path):
    script = 'await tools.apply_patch("…"); text(await tools.exec_command({cmd: "pytest"}));'
    log = item(type="message", role="user", content="Go") + cell(script, output='{"exit_code":1}')
    [scenario], _ = imported(tmp_path, log)
    made = [(call["tool"], call["error"]) for call in scenario["trace"][0]["batch"]]
    assert made == [("apply_patch", True), ("exec_command", True)]


def test_a_message_typed_while_codex_works_gets_no_kind(tmp_path):
    started = [{"type": "event_msg", "payload": {"type": "task_started"}}]
    log = started + item(type="message", role="user", content="Go") + cell("tools.ls({})")
    log += item(type="message", role="user", content="Nice weather") + cell("tools.cat({})")
    first, second = imported(tmp_path, log)[0]
    assert "expect" in first and "expect" not in second
