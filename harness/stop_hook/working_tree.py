"""Which of a git repository's files have changed since some moment."""

from __future__ import annotations

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness.planning.goals.changes import is_work
from harness.planning.goals.verified import TreeChanges

_LIST = "git -c core.fsmonitor=false ls-files -z --cached --others --exclude-standard"
_LIST_TIMEOUT_S = 20


@dataclass(frozen=True)
class GitTree:
    """The files under `root` that git doesn't ignore."""

    root: Path

    def holds(self, path: str) -> bool:
        return Path(path).resolve().is_relative_to(self.root)

    def changed_since(self, moment: float) -> TreeChanges | None:
        """None if git can't list the files, as outside a repository."""
        try:
            names = [name for name in _files(self.root) if is_work(name)]
        except (OSError, subprocess.SubprocessError):
            return None
        folders = {"", *(os.fspath(folder) for name in names for folder in Path(name).parents)}
        return TreeChanges(
            [name for name in names if _changed_at(self.root / name) > moment],
            any(_changed_at(self.root / folder) > moment for folder in folders),
        )


def _files(root: Path) -> list[str]:
    listed = subprocess.run(
        _LIST.split(),
        cwd=root,
        env=os.environ | {"GIT_CEILING_DIRECTORIES": str(root.parent)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=_LIST_TIMEOUT_S,
        check=True,
    )
    files: list[str] = []
    for name in filter(None, os.fsdecode(listed.stdout).split("\0")):
        inner = root / name
        if os.path.lexists(inner / ".git") and not inner.is_symlink():  # a submodule
            files += (f"{name.rstrip('/')}/{each}" for each in _files(inner))
        else:
            files.append(name)
    return files


def _changed_at(path: Path) -> float:
    """`mv` and `cp -p` keep a file's mtime, but not its ctime. A deletion changes its folder."""
    try:
        status = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return _changed_at(path.parent)
    return status.st_mtime if os.name == "nt" else status.st_ctime
