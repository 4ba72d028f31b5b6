"""How much memory `harness import` takes, and how many real logs give something to score.

python benchmarks/importing.py              # memory, on generated logs of two sizes
python benchmarks/importing.py FOLDER...    # the share of the logs in these folders
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.errors import HarnessError
from harness.importing.convert import Importer, Tally
from harness.importing.drafts import Drafter
from harness.importing.redacting import LogRedactor
from harness.logs.log import Log

MEGABYTES = (20, 200)
RESULT = "a line of some tool's output\n" * 300
CALLS_A_REQUEST = 20


def claude_code(n):
    def line(role, content):
        return json.dumps({"type": role, "message": {"role": role, "content": content}}) + "\n"

    request = line("user", f"Request {n}") if n % CALLS_A_REQUEST == 0 else ""
    call = line("assistant", [{"type": "tool_use", "id": n, "name": "Bash", "input": {"n": n}}])
    answer = line("user", [{"type": "tool_result", "tool_use_id": n, "content": RESULT}])
    return request + call + answer


def otlp(n):
    trace, place = divmod(n, CALLS_A_REQUEST)
    asked = {"openinference.span.kind": "AGENT", "input.value": f"Request {trace}"}
    ran = {"openinference.span.kind": "TOOL", "input.value": str(n), "output.value": RESULT}
    pairs = [{"key": k, "value": {"stringValue": v}} for k, v in (ran if place else asked).items()]
    span = {"traceId": str(trace), "spanId": str(n), "name": "run", "attributes": pairs}
    return ("," if n else "") + json.dumps(span)


LOGS = {
    "Claude Code": ("", claude_code, ""),
    "OTLP on one line": ('{"resourceSpans": [{"scopeSpans": [{"spans": [', otlp, "]}]}]}"),
}


def memory():
    harness = Path(sys.executable).with_name("harness")
    for name, (head, record, tail) in LOGS.items():
        for size in MEGABYTES:
            with tempfile.TemporaryDirectory() as folder:
                with Path(folder, "log.json").open("w") as log:
                    log.write(head)
                    log.writelines(map(record, range(size * 10**6 // len(record(1)))))
                    log.write(tail)
                quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
                process = subprocess.Popen([harness, "import", "log.json"], cwd=folder, **quiet)
                _, status, used = os.wait4(process.pid, 0)
            assert status == 0
            seconds = used.ru_utime + used.ru_stime
            print(f"{name}, {size} MB: {used.ru_maxrss / 1024:.0f} MB at most, {seconds:.0f} s CPU")


def share(folders):
    scored = with_calls = 0
    for path in sorted(p for folder in folders for p in Path(folder).rglob("*") if p.is_file()):
        tally = Tally()
        try:
            list(Importer(Drafter(LogRedactor())).drafts(Log(path, strict=True), tally))
        except HarnessError as error:
            print(str(error).splitlines()[0])
        with_calls += bool(tally.calls)
        scored += bool(tally.calls and tally.labelled)
        if not tally.labelled:
            print(f"{path}: {', '.join(tally.unscorable) or 'no tool call was read'}")
    print(f"{scored} of {with_calls} logs with a tool call give something to score.")


if __name__ == "__main__":
    share(sys.argv[1:]) if sys.argv[1:] else memory()
