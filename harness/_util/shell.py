"""Running a shell command that the user wrote, such as a check."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness._util.printable import printable

TAIL_LINES = 40
TAIL_BYTES = 4000
_COLOUR = re.compile(r"\x1b\[[0-9;?]{0,30}[A-Za-z]")
_DRAIN_S = 0.5  # a server that the command left running may hold its output open for ever
_BROKEN_PIPE = 141


@dataclass(frozen=True)
class ShellResult:
    status: int | None
    """None if it ran out of time. Negative for a signal."""
    tail: str
    """The last lines of its output and its errors together, safe to print."""

    @property
    def passed(self) -> bool:
        return self.status == 0

    @property
    def timed_out(self) -> bool:
        return self.status is None

    @property
    def outcome(self) -> str:
        """How it ended, in words that follow the command's name."""
        if self.status is None:
            return "ran out of time"
        if self.status == _BROKEN_PIPE:
            return "was cut short by a part of its pipe that stopped reading, as `head` does"
        if self.status < 0:
            return f"died of signal {-self.status}"
        return f"exited with status {self.status}"


def run_shell(
    command: str, folder: Path, timeout_s: float, variables: Mapping[str, str] | None = None
) -> ShellResult:
    """Run `command` with empty input, and with `variables` added to our environment.

    A pipe takes the status of the part that failed. A timeout or an interrupt ends every process
    that the command started, but one that ends by itself may leave a server running.
    Raises OSError if it can't start.
    """
    marker = f"HARNESS_SHELL_{os.urandom(8).hex().upper()}"
    added = {name: text.replace("\0", "") for name, text in (variables or {}).items()}
    reader, writer = os.pipe()
    try:
        process = subprocess.Popen(
            command if sys.platform == "win32" else _in_shell(command),
            shell=sys.platform == "win32",
            cwd=folder,
            env=os.environ | added | {marker: "1"},
            stdin=subprocess.DEVNULL,  # tools such as rg would search anything else
            stdout=writer,
            stderr=writer,
            start_new_session=True,
        )
    except OSError:
        os.close(reader)
        raise
    finally:
        os.close(writer)
    output = bytearray()
    drain = threading.Thread(target=_keep_tail, args=(reader, output), daemon=True)
    status = None
    try:
        drain.start()
        with suppress(subprocess.TimeoutExpired):
            status = process.wait(timeout_s)
    finally:
        if status is None:
            kill_marked(marker, process)
    drain.join(_DRAIN_S)
    if status == _BROKEN_PIPE and _ends_by_searching(command):
        status = 0
    return ShellResult(status, _last_lines(bytes(output)))


def _steps(command: str) -> list[str]:
    """Its pipelines, roughly, with what is quoted left out."""
    bare = re.sub(r"'[^']*'|\"[^\"]*\"", "''", command)
    return [step.strip() for step in re.split(r"&&|\|\||[;\n]", bare) if step.strip()]


def _in_shell(command: str) -> list[str]:
    """With `pipefail`, unless it would turn `! pytest | grep FAILED` into a pass."""
    pipes = [step for step in _steps(command) if "|" in step]
    plain = bool(pipes) and all(pipe.startswith(("! ", "if ")) for pipe in pipes)
    # Debian's sh has no pipefail. Where there is no bash, as on Alpine, sh has it.
    shell = shutil.which("bash") or shutil.which("bash", path=os.defpath) or "/bin/sh"
    return [shell, "+o" if plain else "-o", "pipefail", "-c", command]


def _ends_by_searching(command: str) -> bool:
    """Whether its only pipe is last and ends in grep, which may stop reading at a match."""
    *before, last = _steps(command)
    return "|" not in "".join(before) and re.search(r"\|\s*(?:e?grep|rg) [^|]*$", last) is not None


def _keep_tail(pipe: int, output: bytearray) -> None:
    while chunk := os.read(pipe, 1 << 16):
        output[:] = (output + chunk)[-TAIL_BYTES:]
    os.close(pipe)


def kill_marked(marker: str, leader: subprocess.Popen[bytes] | None = None) -> None:
    """End each process that has the variable `marker`, and `leader` with its group and its tree.

    `timeout` leaves the process group, and a daemon the tree. Both keep `marker` set.
    """
    import psutil  # slow to import, and seldom needed

    doomed: set[psutil.Process] = set()
    if leader is not None and leader.returncode is None:
        with suppress(psutil.Error):
            root = psutil.Process(leader.pid)
            doomed = {root, *root.children(recursive=True)}
    killed = {us := psutil.Process()}
    while True:  # one may have started another meanwhile
        for each in set(psutil.process_iter()) - killed:
            with suppress(psutil.Error):
                if each.create_time() >= us.create_time() and marker in each.environ():
                    doomed.add(each)
        if not (doomed := doomed - killed):
            break
        for each in doomed:
            with suppress(psutil.Error):
                each.kill()
        killed |= doomed
    if leader is not None:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(leader.pid, signal.SIGKILL)
        leader.wait()


def _last_lines(output: bytes) -> str:
    text = _COLOUR.sub("", output.decode(errors="replace")).rstrip()
    return printable("\n".join(text.splitlines()[-TAIL_LINES:]))
