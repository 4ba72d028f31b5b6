"""Time whole processes beside inspect-ai and pydantic-evals, on one-call classification cases.

    python benchmarks/speed.py [--home DIR] [--runs N]

This checkout and each peer are installed into environments of their own under --home. The model
is a loopback stub, so nothing here says anything about quality. Run it on an idle machine.
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from harness.planning.prompts import BUILT_IN
from harness.planning.prompts.kind import KIND
from harness.scenarios.loading.loader import load_suite

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.server import StubServer  # noqa: E402

CASES, MANY_CASES = 1_000, 10_000
DELAY_S, AT_A_TIME = 0.2, 32
PEERS = {"inspect-ai": ["inspect-ai", "openai"], "pydantic-evals": ["pydantic-evals"]}
LOG_BYTES, OUTPUT = 10_000_000, "a line of output\n" * 200
TOOL_CALLS = {
    "TodoWrite": {"todos": [{"content": "Fix it", "status": "in_progress"}]},
    "Read": {"file_path": "a.py"},
    "Bash": {"command": "pytest -q"},
    "Edit": {"file_path": "a.py", "old_string": "a", "new_string": "b"},
}
Command = Sequence[object]

# A child's peak memory starts from its parent's, so a small process does the launching.
LAUNCHER = """
import os, sys, time
started = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - started, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mib:.0f} MiB"


def install(folder: Path, *packages: str) -> Path:
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/python", "-m", "pip", "install", "-q", *packages], check=True)
    return folder / "bin"


def version(binaries: Path, package: str) -> str:
    code = f"import importlib.metadata as m; print(m.version({package!r}))"
    return subprocess.check_output([binaries / "python", "-c", code], text=True).strip()


def write_cases(count: int) -> tuple[Path, Path]:
    """The shipped requests, numbered so that no two are equal, for us and for the peers.

    They come round again every `CASES`.
    """
    shipped = [each.scenario for each in load_suite([ROOT / "scenarios/requests"])]
    requests = [each for each in shipped if each.expect.kind and not each.history]
    requests = list(itertools.islice(itertools.cycle(requests), CASES))
    ours, theirs = [], []
    for number, scenario in zip(range(count), itertools.cycle(requests)):
        case = {"id": f"case-{number}", "request": f"{scenario.request} ({number})"}
        kind = scenario.expect.kind[0].value
        messages = BUILT_IN.fill(KIND, f"Message: {case['request']}").messages()
        ours.append(case | {"expect": {"kind": kind}})
        theirs.append(case | {"label": kind.removeprefix("autonomous_"), "messages": messages})
    files = Path(f"{count}.yaml").resolve(), Path(f"{count}.json").resolve()
    files[0].write_text(yaml.safe_dump({"version": 1, "scenarios": ours}))
    files[1].write_text(json.dumps(theirs))
    return files


def measure(command: Command) -> Cost:
    """Memory is the peak of the largest process, or on Linux of all together if that is more."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    with subprocess.Popen(launch, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        together = 0
        while True:
            try:
                out, errors = run.communicate(timeout=0.25)
                break
            except subprocess.TimeoutExpired:
                together = max(together, kib_below(run.pid))
    if run.returncode:
        sys.exit(f"{command[0]} failed:\n{errors}")
    seconds, peak = map(float, out.split())
    return Cost(
        seconds, max(peak / (2**20 if sys.platform == "darwin" else 2**10), together / 1024)
    )


def kib_below(pid: int) -> int:
    """The memory of a process's descendants, with each page that they share counted once."""
    children = defaultdict(list)
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):  # it has just ended
            children[stat.read_text().rpartition(")")[2].split()[1]].append(stat.parent.name)
    total, below = 0, children[str(pid)]
    for each in below:
        below += children[each]
        with suppress(OSError, IndexError):
            sizes = Path(f"/proc/{each}/smaps_rollup").read_text()
            total += int(sizes.partition("Pss:")[2].split()[0])
    return total


def medians(commands: dict[str, Command], runs: int) -> dict[str, Cost]:
    """The commands take turns, so that a busy moment falls on all alike."""
    rounds = [{name: measure(command) for name, command in commands.items()} for _ in range(runs)]
    return {
        name: Cost(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True)))
        for name in commands
    }


def recording_span(harness: Path, cases: Path) -> float:
    """From the first request's arrival to the process's exit, so only start-up is left out."""
    arrivals: list[float] = []

    def slow(_: object) -> str:
        arrivals.append(time.perf_counter())
        time.sleep(DELAY_S)
        return '{"kind": "goal"}'

    with StubServer(slow) as server:
        flags = ["--record", "all", "--concurrency", AT_A_TIME, "--cassettes", "slow"]
        measure([harness, "run", cases, "-b", server.spec(), *flags])
        ended = time.perf_counter()
    if len(arrivals) != CASES:
        sys.exit(f"The recording made {len(arrivals)} calls, not {CASES}.")
    shutil.rmtree("slow")
    return ended - min(arrivals)


def race(ours: Path, inspect: Path, pydantic: Path, runs: int) -> list[tuple[object, ...]]:
    (few, peer_cases), (many, _) = write_cases(CASES), write_cases(MANY_CASES)
    harness, peers = ours / "harness", ROOT / "benchmarks/peers"
    shutil.copy(peers / "inspect_task.py", ".")
    with StubServer() as server:
        os.environ.update(
            STUB_BASE_URL=server.base_url(),
            STUB_API_KEY="none",
            INSPECT_CACHE_DIR=str(Path("inspect-cache").resolve()),
        )
        evaluate = [inspect / "inspect", "eval", "inspect_task.py", "-T", f"cases={peer_cases}"]
        pydantic_task = [pydantic / "python", peers / "pydantic_task.py", peer_cases]
        commands: dict[str, Command] = {
            "replay": [harness, "run", few, "-b", server.spec()],
            "inspect": [*evaluate, "--model", "openai-api/stub/stub", "--display", "none"],
            "agent": [*pydantic_task, "agent"],
            "offline": [harness, "run", few, "-b", "offline"],
            "function": [*pydantic_task, "function"],
            "help": [harness, "--help"],
            "inspect help": [inspect / "inspect", "--help"],
            "many": [harness, "run", many, "-b", server.spec(), "--cassettes", "many"],
        }
        for name in ("replay", "many"):
            measure([*commands[name], "--record", "missing", "--concurrency", 8])
        for name in ("inspect", "agent"):  # to fill a cache, and to compile what is imported
            measure(commands[name])
        warmed = len(server.requests)
        cost = medians(commands, runs)
        if not warmed == len(server.requests) == 2 * CASES + MANY_CASES:
            sys.exit("A cache was not warmed by one call for each case, so the race is void.")

    def beside(title: str, one: str, peer: str, other: str) -> tuple[object, ...]:
        ratio = f"{cost[other].seconds / cost[one].seconds:.1f} times faster"
        return title, cost[one], peer, cost[other], ratio

    span = statistics.median(recording_span(harness, few) for _ in range(runs))
    ideal, growth = CASES * DELAY_S / AT_A_TIME, cost["many"].seconds / cost["replay"].seconds
    recording = f"Recording at {DELAY_S * 1000:.0f} ms a call, {AT_A_TIME} at a time"
    return [
        beside("Replay through the openai SDK", "replay", "inspect-ai, cache warm", "inspect"),
        beside("The same", "replay", "pydantic-evals, an Agent on a mock model", "agent"),
        beside("`offline`", "offline", "pydantic-evals, a plain function", "function"),
        beside("`harness --help`", "help", "`inspect --help`", "inspect help"),
        (recording, f"{span:.2f} s", "The ideal", f"{ideal:.2f} s", f"{span / ideal:.2f} times"),
        ("Replay of 10,000", cost["many"], "Ours of 1,000", cost["replay"], f"{growth:.1f} times"),
    ]


def write_log(path: Path) -> None:
    """One long turn, as Claude Code logs it."""
    tools = itertools.cycle(TOOL_CALLS.items())
    with path.open("w") as log:

        def write(role: str, name: str, content: object) -> None:
            message = {"id": name, "role": role, "content": content}
            print(json.dumps({"type": role, "uuid": name, "message": message}), file=log)

        write("user", "start", "Fix the build")
        while (n := log.tell()) < LOG_BYTES:
            tool, args = next(tools)
            call = {"type": "tool_use", "id": f"t{n}", "name": tool, "input": args}
            result = {"type": "tool_result", "tool_use_id": f"t{n}", "content": OUTPUT}
            write("assistant", f"a{n}", [call])
            write("user", f"r{n}", [result])


def hook_row(harness: Path, runs: int) -> tuple[object, ...]:
    """The Stop hook when it has to read the agent's log, beside the hook when it doesn't."""
    write_log(log := Path("agent.jsonl").resolve())
    os.environ["XDG_STATE_HOME"] = str(Path("state").resolve())
    goals = {"plain": [], "rules": ["--rule", "todos", "--rule", "verified"]}
    times: dict[str, list[float]] = {name: [] for name in goals}
    for name, rules in goals.items():
        Path(name, ".git").mkdir(parents=True)
        goal = ["goal", "set", "x", "--check", "false", "--max-attempts", "1000", *rules]
        subprocess.run([harness, *goal], cwd=name, check=True, capture_output=True)
    for name in [*goals] * 7 * runs:
        event = {"cwd": str(Path(name).resolve()), "session_id": "s", "transcript_path": str(log)}
        stop = json.dumps(event | {"last_assistant_message": "Done."})
        started = time.perf_counter()
        said = subprocess.check_output([harness, "goal", "hook"], input=stop, text=True)
        times[name].append(time.perf_counter() - started)
        if '"block"' not in said or "systemMessage" in said:
            sys.exit(f"The hook did not judge the stop: {said}")
    plain, ruled = map(statistics.median, times.values())
    ours, beside = "`harness goal hook`, two rules on a 10 MB log", "With `--check` alone"
    return ours, f"{ruled:.2f} s", beside, f"{plain:.2f} s", f"{ruled / plain:.1f} times"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--home", type=Path, default=ROOT / ".venv/speed")
    parser.add_argument("--runs", type=int, default=3, help="the median of these is shown")
    args = parser.parse_args()
    home = args.home.resolve()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    ours = install(home / "plan-harness", str(ROOT))
    peers = {name: install(home / name, *packages) for name, packages in PEERS.items()}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        rows = race(ours, *peers.values(), args.runs)
        rows.append(hook_row(ours / "harness", args.runs))
        os.chdir(ROOT)
    print("| Ours | Took | Beside | Took | Ratio |\n|---|---|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")
    print(", ".join(f"{name} {version(binaries, name)}" for name, binaries in peers.items()))


if __name__ == "__main__":
    main()
