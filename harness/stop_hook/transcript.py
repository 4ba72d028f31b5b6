"""A host's log as the transcript that rules and judges read."""

from __future__ import annotations

from pathlib import Path

from harness.errors import HarnessError
from harness.logs.events import AgentWords, HostWords, Start, UserWords, with_results
from harness.logs.log import Log
from harness.planning.goals.transcript import Transcript
from harness.planning.tracking.background import notification
from harness.planning.tracking.calls import ToolUse


def read_transcript(path: str) -> Transcript:
    transcript = Transcript()
    for event in with_results(Log(Path(path).expanduser())):
        if isinstance(event, ToolUse):
            transcript.entries.append(event)
        elif isinstance(event, AgentWords):
            transcript.add_words(event.text)
        elif isinstance(event, UserWords):
            transcript.add_request(event.text)
        elif isinstance(event, HostWords):
            transcript.entries += notification(event.text, event.at)
        elif isinstance(event, Start):
            transcript = Transcript()
    if not transcript.entries:
        raise HarnessError(
            f"{path}: there is no transcript in it.\n"
            "Use a host whose log `harness import` reads, or set the goal with --check alone."
        )
    return transcript
