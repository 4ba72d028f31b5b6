"""Turns that the user undid, in each host's way of logging that."""

import json

import pytest
from support.agent_logs import imported, json_lines, says, tool, user

from harness.logs.events import UserWords, with_results
from harness.logs.log import Log
from harness.planning.tracking.calls import ToolUse


def linked(lines, parent=None):
    for line in lines:
        line.update(parentUuid=parent and parent[-1]["uuid"], sessionId="s")
        parent = [line]
    return lines


def claude_turn(request, after=None):
    return linked(user(request) + tool(command=request) + says("Done."), after)


def claude_code(first_too=False):
    one = claude_turn("one")
    two = claude_turn("two", one)
    note = linked([{"type": "progress", "uuid": "p"}], one)
    last = claude_turn("four") if first_too else note + claude_turn("four", note)
    return one + two + claude_turn("three", two) + last


def codex(turns=2):
    def turn(request):
        call = {"call_id": request, "name": "shell", "arguments": json.dumps({"command": request})}
        items = [
            {"type": "message", "role": "user", "content": text} for text in (CONTEXT, request)
        ]
        items += [{"type": "function_call", **call}, {"type": "function_call_output", **call}]
        return [{"type": "response_item", "payload": item} for item in items]

    back = {"type": "event_msg", "payload": {"type": "thread_rolled_back", "num_turns": 1}}
    return turn("one") + turn("two") + turn("three") + [back] * turns + turn("four")


CONTEXT = "<environment_context>a folder</environment_context>"


def gemini_cli(back_to="two"):
    def turn(request):
        call = {"id": "c", "name": "shell", "args": {"command": request}, "status": "success"}
        asked = {"id": request, "type": "user", "timestamp": "", "content": request}
        return [asked, {"id": f"to {request}", "type": "gemini", "toolCalls": [call]}]

    return turn("one") + turn("two") + turn("three") + [{"$rewindTo": back_to}] + turn("four")


def opencode():
    def turn(request):
        call = {"type": "tool", "tool": "bash", "state": {"input": {"command": request}}}
        asked = {
            "info": {"id": request, "role": "user"},
            "parts": [{"type": "text", "text": request}],
        }
        return [asked, {"info": {"id": f"to {request}", "role": "assistant"}, "parts": [call]}]

    messages = turn("one") + turn("two") + turn("three")
    return [{"info": {"id": "s", "revert": {"messageID": "two"}}, "messages": messages}]


def compacted():
    one = claude_turn("one")
    boundary = linked([{"type": "system", "subtype": "compact_boundary", "uuid": "b"}])
    summary = linked(user("So far…", isCompactSummary=True), boundary)
    return one + boundary + summary + claude_turn("two", summary)


def two_sessions():
    return claude_turn("one") + [line | {"sessionId": "other"} for line in claude_turn("two")]


@pytest.mark.parametrize(
    ("log", "standing"),
    [
        (claude_code(), ["one", "four"]),
        (claude_code(first_too=True), ["four"]),
        (compacted(), ["one", "two"]),
        (two_sessions(), ["one", "two"]),
        (codex(), ["one", "four"]),
        (codex(turns=9), ["four"]),
        (gemini_cli(), ["one", "four"]),
        (gemini_cli(back_to="one"), ["four"]),
        (opencode(), ["one"]),
    ],
)
def test_only_the_turns_that_stand_are_read(tmp_path, log, standing):
    scenarios, read = imported(tmp_path, log)
    assert [each["request"] for each in scenarios] == standing
    events = list(with_results(Log(read.path)))
    assert [each.text for each in events if isinstance(each, UserWords)] == standing
    assert [each.call.args["command"] for each in events if isinstance(each, ToolUse)] == standing


def test_a_call_has_the_times_of_its_start_and_its_result(tmp_path):
    call, result = tool()
    times = [
        call | {"timestamp": "1970-01-01T00:00:05Z"},
        result | {"timestamp": "1970-01-01T00:01Z"},
    ]
    (tmp_path / "log.jsonl").write_text(json_lines(times))
    [use] = with_results(Log(tmp_path / "log.jsonl"))
    assert (use.started_at, use.ended_at) == (5, 60)
