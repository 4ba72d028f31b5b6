"""Asking git a question."""

from __future__ import annotations

import subprocess
from pathlib import Path

_TIMEOUT_S = 30


def git_output(folder: Path, *arguments: str) -> bytes | None:
    """None if git is not installed, or fails, as it does outside a repository."""
    command = ["git", "--no-optional-locks", "--literal-pathspecs", *arguments]
    try:
        return subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            timeout=_TIMEOUT_S,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
