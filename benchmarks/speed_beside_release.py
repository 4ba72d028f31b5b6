"""Time replay beside an older checkout's: 1,000 cases, 10,000 cases and the shipped suite.

    python benchmarks/speed_beside_release.py OLDER/.venv/bin/harness [--runs N]

Ours is the `harness` beside this Python. Both replay one cassette, which the older one records
from a loopback stub. Each runs its own shipped suite. Run it on an idle machine.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from speed import CASES, MANY_CASES, ROOT, Command, StubServer, measure, medians, write_cases


def multiply(recorded: Path, target: Path, count: int) -> None:
    """Recording 10,000 calls would take longer than the race, so the first are renumbered."""
    shutil.copytree(recorded, target)
    (file,) = target.glob("*/kind.json")
    cassette = json.loads(file.read_text())
    calls = {each["response"]["harness"]["scenario"]: each for each in cassette["interactions"]}
    cassette["interactions"] = []
    for number in range(count):
        first = number % CASES
        text = json.dumps(calls[f"case-{first}"]).replace(f'"case-{first}"', f'"case-{number}"')
        before, _, after = text.rpartition(f"({first})")
        cassette["interactions"].append(json.loads(f"{before}({number}){after}"))
    file.write_text(json.dumps(cassette, indent=4))


def race(title: str, ours: Path, older: Path, arguments: Command, runs: int) -> None:
    sides = {"ours": ours, "older": older}
    cost = medians({name: [path, *arguments, "--out", name] for name, path in sides.items()}, runs)
    cases = [len(json.loads(Path(name, "results.json").read_text())["cases"]) for name in sides]
    time, memory = (new / old for new, old in zip(cost["ours"], cost["older"], strict=True))
    print(
        f"| {title} | {cases[0]:,} cases: {cost['ours']} | {cases[1]:,} cases: {cost['older']} "
        f"| {time:.2f} | {memory:.2f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("older", type=Path, help="the older checkout's harness command")
    parser.add_argument("--runs", type=int, default=2, help="the median of these is shown")
    parser.add_argument("--many", type=int, default=MANY_CASES, help="cases in the large replay")
    args = parser.parse_args()
    ours, older = Path(sys.executable).with_name("harness"), args.older.absolute()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        (few, _), (many, _) = write_cases(CASES), write_cases(args.many)
        with StubServer() as server:
            small: Command = ["run", few, "-b", server.spec(), "--cassettes", "few"]
            large: Command = ["run", many, "-b", server.spec(), "--cassettes", "many"]
            measure([older, *small, "--record", "missing", "--concurrency", 8])
        multiply(Path("few"), Path("many"), args.many)
        measure([ours, *small])  # to compile what it imports, as the older one just has
        print("| Replay | Ours | Older | Time ratio | Memory ratio |\n|---|---|---|---|---|")
        race("Small", ours, older, small, args.runs)
        race("Large", ours, older, large, args.runs)
        race("The shipped suite", ours, older, ["run"], args.runs)
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
