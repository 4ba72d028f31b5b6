"""How often each of the goal's rules would have sent an agent back.

    python benchmarks/goal_rules.py PATH ... [--show]

A path is an agent's log, a folder of logs, or a scenario file. In a log, a stop is the agent's last
message before a person's. A scenario's trace is taken to stop at its end. The working tree is gone
by now, so `verified` goes by the commands alone, as it does in the library.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.planning.goals.judgement import Judgement
from harness.planning.goals.rules import RULES
from harness.planning.goals.transcript import Entry, Message, Transcript, uses_in
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.trace import batches, unlabelled
from harness.stop_hook.transcript import read_transcript


def stops_in(path: Path) -> Iterator[tuple[str, Sequence[Entry]]]:
    if path.is_dir():
        for inner in sorted(path.iterdir()):
            yield from stops_in(inner)
    elif path.suffix == ".yaml":
        for loaded in load_suite([path]):
            transcript = Transcript()
            for event in batches(loaded.scenario):
                transcript.add_batch(*unlabelled(event))
            yield loaded.scenario.id, transcript.entries
    else:
        entries = read_transcript(str(path)).entries
        speakers = [each.speaker if isinstance(each, Message) else "" for each in entries]
        speakers.append("User")
        for end in range(1, len(speakers)):
            if speakers[end - 1 : end + 1] == ["Agent", "User"]:
                yield f"{path.name}#{end}", entries[:end]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print each block and its reason")
    arguments = parser.parse_args()
    for path in arguments.paths:
        stops = dict(stops_in(path))
        for name, rule in RULES.items():
            verdicts = {stop: rule(uses_in(entries), None) for stop, entries in stops.items()}
            judged = {stop: each for stop, each in verdicts.items() if isinstance(each, Judgement)}
            blocks = {stop: each.reason for stop, each in judged.items() if each.met is False}
            print(
                f"{path.name}: {name} blocks {len(blocks)} of {len(stops)} stops, "
                f"and can't judge {len(stops) - len(judged)}"
            )
            for stop, reason in blocks.items() if arguments.show else ():
                print(f"    {stop}: {' '.join(reason.split())}")


if __name__ == "__main__":
    main()
