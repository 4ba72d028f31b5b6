"""A model that follows a script, and a small agent for it to drive."""

import json

import yaml

from support.server import Raw, envelope, stream

# Quick to start, since it needs no SDK.
AGENT = """
import json, os, urllib.request
from pathlib import Path

def chat(messages, tools):
    offered = [{"type": "function", "function": {"name": name}} for name in tools]
    body = json.dumps({"model": "stub", "messages": messages, "tools": offered}).encode()
    request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body)
    return json.load(urllib.request.urlopen(request))["choices"][0]["message"]

def loop(request, tools):
    messages = [{"role": "user", "content": request}]
    while (reply := chat(messages, tools)).get("tool_calls"):
        messages.append(reply)
        for call in reply["tool_calls"]:
            result = tools[call["function"]["name"]](**json.loads(call["function"]["arguments"]))
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": str(result)})
    return reply["content"]

def write(path, text):
    Path(path).write_text(text)
    return "saved"

def read(path):
    return Path(path).read_text()

TOOLS = {"write": write, "read": read, "where": os.getcwd}

class Planner:
    def act(self, request):
        return loop(request, TOOLS)
"""


def scripted(**scripts):
    """For a `StubServer`. By the request's first word, each turn: words, or a list of calls.

    A turn may also be a function of the last message's text.
    """

    def answer(seen):
        messages = seen.body["messages"]
        script = scripts[next(m for m in messages if m["role"] == "user")["content"].split()[0]]
        place = sum(each["role"] == "assistant" for each in messages)
        turn = script[place](seen.user) if callable(script[place]) else script[place]
        return turn if isinstance(turn, str) else calling(seen, turn, place)

    return answer


def calling(seen, calls, place=0):
    """A reply of Chat Completions. In a stream, the arguments come four characters at a time."""
    listed = [
        {"id": f"c{place}{n}", "type": "function", "function": {"name": tool, "arguments": text}}
        for n, (tool, text) in enumerate((tool, json.dumps(args)) for tool, args in calls)
    ]
    whole = envelope(seen, None)
    if not seen.body.get("stream"):
        whole["choices"][0]["message"]["tool_calls"] = listed
        return Raw(whole)
    pieces = []
    for index, call in enumerate(listed):
        name, text = call["function"].values()
        pieces.append(call | {"index": index, "function": {"name": name, "arguments": ""}})
        parts = (text[start : start + 4] for start in range(0, len(text), 4))
        pieces += [{"index": index, "function": {"arguments": part}} for part in parts]
    choices = [{"delta": {"role": "assistant"}}, *({"delta": {"tool_calls": [p]}} for p in pieces)]
    choices.append({"delta": {}, "finish_reason": "tool_calls"})
    chunk = whole | {"object": "chat.completion.chunk", "usage": None}
    return stream(seen, [*(chunk | {"choices": [{"index": 0} | c]} for c in choices), "[DONE]"])


def write_trials(shop, **trials):
    """Each scenario's id is also its request. A text is a trial's check."""
    scenarios = [
        {"id": name, "request": name} | ({"trial": {"check": t}} if isinstance(t, str) else t)
        for name, t in trials.items()
    ]
    (shop.folder / "scenarios" / "all.yaml").write_text(yaml.safe_dump({"scenarios": scenarios}))


def by_id(results):
    return {case.scenario: case for case in results.cases}


def lasting(results):
    """All that two replays must agree on."""
    return {key: value for key, value in results.to_json().items() if key != "run"}


def recordings(shop):
    return "".join(path.read_text() for path in (shop.folder / "cassettes").rglob("*.json"))
