"""A trial's fresh folder, with its setup and its check."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness._util.shell import ShellResult, kill_marked, run_shell
from harness._util.wording import shorten
from harness.backends.errors import Unavailable
from harness.scenarios.schema import Scenario
from harness.trials import marker_of
from harness.trials.masks import Masks, machine_folders

_STAND_IN = "harness-trial"
_OUTPUT_CHARS = 3000
"""Less than the shell keeps, so that where it is cut doesn't depend on the length of a path."""
_LAST_WORDS_CHARS = 30_000
_SHELL_COMPLAINT = re.compile(
    r"^(?P<script>\S*sh): (?:-c: )?(?:line )?(?:\d+: )?"
    r"(?P<fault>[^\s/]+: (?:command )?not found|syntax error.*)$",
    re.MULTILINE,
)
_SHELLS = ("sh", "bash")
_VARYING = re.compile(
    r"(?:\d{4}-\d\d-\d\d[T ])?\b\d?\d:\d\d:\d\d(?:[.,]\d+)?|(?<=T)\d\d:\d\d:\d\d(?:\.\d+)?"
    r"|(?<=\dm)\d+\.\d+(?=s\b)|\b\d+(?:\.\d+)?(?= ?(?:[mµn]?s|secs?|seconds?)\b)"
    r"|(?<= at 0x)[0-9a-f]+"
)
"""Times, durations and the addresses of objects."""


class Unusable(Unavailable):
    """The trial's own files or commands are at fault, so there is no verdict on the agent."""


class Folder:
    def __init__(self, scenario: Scenario, parent: Path, project: Path, masks: Masks) -> None:
        assert scenario.trial is not None
        self.path = parent / "work"
        self.marker = marker_of(self.path)
        self._name, self._trial, self._masks = scenario.id, scenario.trial, masks
        self._variables = {
            self.marker: "1",
            "HARNESS_PROJECT": str(project),
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
        }
        masks.add(str(parent), f"/tmp/{_STAND_IN}")
        masks.add(parent.name, _STAND_IN)
        masks.add(self.marker, "HARNESS_TRIAL", restore=False)
        masks.add_folders(machine_folders(project))

    def prepare(self) -> None:
        try:
            self.path.mkdir()
            for name, text in self._trial.files.items():
                file = self.path / name
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(text.encode(errors="replace"))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise self._unusable(f"its files can't be written: {cause}") from error
        if self._trial.setup.strip() and not (run := self._run("setup", self._trial.setup)).passed:
            output = shorten(run.tail[-300:], 300)
            raise self._unusable(f"its setup {run.outcome}{output and ': '}{output}")

    def check(self, last_words: str) -> ShellResult:
        words = last_words[-_LAST_WORDS_CHARS:].encode(errors="replace").decode()
        return self._run("check", self._trial.check, HARNESS_LAST_WORDS=words)

    def stable(self, text: str) -> str:
        """`text` as every replay would give it."""
        self._masks.add_ports(text)
        return _VARYING.sub("#", self._masks.hide(text))

    def _run(self, what: str, command: str, **more: str) -> ShellResult:
        try:
            self.path.mkdir(parents=True, exist_ok=True)  # the agent may have removed it
            run = run_shell(command, self.path, self._trial.timeout_s, self._variables | more)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise self._unusable(f"its {what} can't start: {cause}") from error
        # The status can't tell: `! sqlite3 …` passes where there is no sqlite3.
        for complaint in _SHELL_COMPLAINT.finditer(run.tail):
            if run.passed or not self._holds(complaint["script"]):
                raise self._unusable(f"its {what} can't run: {complaint['fault']}")
        return ShellResult(run.status, self.stable(run.tail)[-_OUTPUT_CHARS:])

    def _holds(self, script: str) -> bool:
        """A broken script in the folder may be the agent's work, or what it was asked to mend."""
        return script not in _SHELLS and (self.path / script).is_relative_to(self.path)

    def _unusable(self, why: str) -> Unusable:
        return Unusable(
            f'No verdict on "{self._name}": {why.rstrip(".")}. '
            "Correct the trial, or install what it needs."
        )


@contextmanager
def fresh_folder(scenario: Scenario, project: Path, masks: Masks) -> Iterator[Folder]:
    """It is removed afterwards, and whatever was started in it is ended. Raises `Unusable`."""
    with tempfile.TemporaryDirectory(prefix="harness-", ignore_cleanup_errors=True) as parent:
        folder = Folder(scenario, Path(parent).resolve(), project, masks)
        try:
            folder.prepare()
            yield folder
        finally:
            kill_marked(folder.marker)
