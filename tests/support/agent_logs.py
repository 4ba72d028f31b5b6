"""Small agent logs, written for the tests."""

import json
from itertools import count

from harness.importing.convert import Importer, Tally
from harness.importing.drafts import Drafter
from harness.importing.redacting import LogRedactor
from harness.logs.log import Log

STATUS = {".": "pending", ">": "in_progress", "x": "completed"}
TASKS = ("Find the leak", "Patch the pool", "Run the tests")
_ids = count(1)


def line(kind, content, reply=None, **extra):
    message = {"role": kind, "content": content, "id": reply or f"msg_{next(_ids)}"}
    return [{"type": kind, "uuid": f"u{next(_ids)}", "message": message, **extra}]


def user(text, **extra):
    return line("user", text, **extra)


def says(text):
    return line("assistant", [{"type": "text", "text": text}])


def tool(name="Bash", result="ok", *, error=False, reply=None, extra=None, **args):
    call = f"toolu_{next(_ids)}"
    use = {"type": "tool_use", "id": call, "name": name, "input": args}
    answer = {"type": "tool_result", "tool_use_id": call, "content": result, "is_error": error}
    return line("assistant", [use], reply, **extra or {}) + line("user", [answer], **extra or {})


def todo(marks, tasks=TASKS, **options):
    """`marks` has a character of STATUS for each task."""
    items = [{"content": t, "status": STATUS[m]} for t, m in zip(tasks, marks, strict=False)]
    return tool("TodoWrite", todos=items, **options)


def session(script):
    """A log from words: "c" is a call, "U" a new request, and the others are marks."""
    records = user("Fix the leak")
    for n, word in enumerate(script.split()):
        if word == "c":
            records += tool(command=f"step {n}")
        else:
            records += user(f"Request {n}") if word == "U" else todo(word)
    return records


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def imported(folder, log, name="log.jsonl"):
    """The scenarios in `log`, which is records, text or bytes, and the `Log` that was read."""
    log = json_lines(log) if isinstance(log, list) else log
    (folder / name).write_bytes(log.encode() if isinstance(log, str) else log)
    return read(folder / name)


def read(path):
    log = Log(path, strict=True)
    drafts = Importer(Drafter(LogRedactor())).drafts(log, Tally())
    return [draft.scenario for draft in drafts], log


def calls_of(scenario):
    calls = (call for event in scenario.get("trace", []) for call in event.get("batch", [event]))
    return [call for call in calls if "tool" in call]


def tasks_of(scenario):
    return [event.get("task") for event in scenario["trace"] for _ in event.get("batch", [0])]
