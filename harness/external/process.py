"""A planner's process: one line of JSON in, one line out."""

from __future__ import annotations

import json
import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness._util.shell import kill_marked
from harness.external.contract import without_numbers
from harness.planning.model import Failure, Outcome

MAX_LINE_BYTES = 1 << 20
_TICK_S = 0.05
_EXIT_S = 1.0
"""How long a process gets to finish, once its input or its output has closed."""

KeepWaiting = Callable[[float], bool]
"""Given the seconds since it was last called, it says whether there is time left."""


@dataclass(frozen=True)
class Launch:
    arguments: list[str]
    folder: Path
    environment: Mapping[str, str]


class NoAnswer(Exception):
    def __init__(self, cause: Outcome, what: str, words: str = "") -> None:
        """`words` are the planner's own."""
        super().__init__(f"{what}: {words[:1000]}" if words else what)
        self._cause, self._what, self._words = cause, what, words

    def failure(self, hide: Callable[[str], str]) -> Failure:
        """In a form that is the same in every run."""
        words = without_numbers(hide(self._words))
        return Failure(self._cause, f"{self._what}: {words}" if words else self._what)


class Process:
    """It is killed when it breaks the protocol, since its next line could not be trusted."""

    def __init__(self, launch: Launch) -> None:
        self._marker = f"HARNESS_BACKEND_{os.urandom(8).hex().upper()}"
        try:
            self._child = subprocess.Popen(
                launch.arguments,
                cwd=launch.folder,
                env={**launch.environment, self._marker: "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise NoAnswer(
                Outcome.ERROR, f"{launch.arguments[0]} cannot be run: {cause}"
            ) from error
        self.usable = True
        self._asked = 0
        self._questions: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=4)
        # Either pipe can block for ever, so each has a thread.
        for work in (self._write, self._read):
            threading.Thread(target=work, daemon=True).start()

    def ask(self, question: Mapping[str, object], keep_waiting: KeepWaiting) -> object:
        """Raises `NoAnswer`, or `TimeoutError` when the time is up."""
        self._asked += 1
        self._questions.put(json.dumps({"id": self._asked, **question}).encode() + b"\n")
        try:
            reply = _parse(self._next_line(keep_waiting), self._asked)
        except BaseException:
            self.kill()
            raise
        if reply.get("error") is not None:
            raise NoAnswer(Outcome.ERROR, "it reported an error", str(reply["error"]))
        if "answer" not in reply:
            raise NoAnswer(Outcome.UNREADABLE, 'its line has neither "answer" nor "error"')
        return reply["answer"]

    def finish(self) -> None:
        """Close its input, which asks it to exit."""
        self._questions.put(None)

    def close(self) -> None:
        self.finish()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_EXIT_S)
        self.kill()

    def kill(self) -> None:
        if not self.usable:
            return
        self.usable = False
        self.finish()
        kill_marked(self._marker, self._child)

    def _next_line(self, keep_waiting: KeepWaiting) -> bytes:
        last, gone_s = time.monotonic(), 0.0
        while gone_s < _EXIT_S:  # a child of its own may hold the output open after it has gone
            with suppress(queue.Empty):
                if line := self._lines.get(timeout=_TICK_S):
                    return line
                break
            last, waited_s = (now := time.monotonic()), now - last
            if self._child.poll() is not None:
                gone_s += waited_s
            elif not keep_waiting(waited_s):
                raise TimeoutError
        raise NoAnswer(Outcome.ERROR, self._how_it_ended())

    def _how_it_ended(self) -> str:
        try:
            status = self._child.wait(5 * _EXIT_S)
        except subprocess.TimeoutExpired:
            return "it closed its standard output"
        return f"it exited with status {status}" if status >= 0 else f"it died of signal {-status}"

    def _write(self) -> None:
        assert self._child.stdin is not None
        with suppress(OSError), self._child.stdin as pipe:  # the reader reports its exit
            while (line := self._questions.get()) is not None:
                pipe.write(line)
                pipe.flush()

    def _read(self) -> None:
        assert self._child.stdout is not None
        with self._child.stdout as pipe:
            while self.usable:
                line = pipe.readline(MAX_LINE_BYTES + 1)
                while self.usable and not line.isspace():
                    with suppress(queue.Full):
                        self._lines.put(line, timeout=_TICK_S)
                        break
                if not line:
                    return


def _parse(line: bytes, number: int) -> dict[str, object]:
    if len(line) > MAX_LINE_BYTES:
        raise NoAnswer(Outcome.UNREADABLE, "it wrote a line of more than 1 MiB")
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        what = "it wrote a line that is no JSON object (log to standard error)"
        raise NoAnswer(Outcome.UNREADABLE, what, line.decode(errors="replace").strip())
    if reply.get("id") != number:
        raise NoAnswer(Outcome.UNREADABLE, 'its line does not repeat the question\'s "id"')
    return reply
