"""Which commit a run was made from."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from harness._util.git import git_output
from harness.results import Checkout

_BRANCH_VARIABLES = ("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME")
"""GitHub and GitLab check out a bare commit, and name its branch here."""


def read_checkout(folder: Path, scenario_files: Iterable[Path]) -> Checkout | None:
    """Untracked files other than scenarios, such as the last report, leave a tree clean."""
    status = git_output(folder, "status", "--porcelain=v2", "--branch", "--untracked-files=no")
    lines = (status or b"").decode(errors="replace").splitlines()
    headers = dict(line[2:].split(" ", 1) for line in lines if line.startswith("# "))
    if (commit := headers.get("branch.oid", "(initial)")) == "(initial)":
        return None
    branch: str | None = headers["branch.head"]
    if branch == "(detached)":
        branch = next(filter(None, map(os.environ.get, _BRANCH_VARIABLES)), None)
    dirty = len(lines) > len(headers) or _has_untracked(folder, scenario_files)
    return Checkout(commit=commit, branch=branch, dirty=dirty)


def _has_untracked(folder: Path, files: Iterable[Path]) -> bool:
    names = (git_output(folder, "ls-files", "-z", "--others", "--exclude-standard") or b"").split(
        b"\0"
    )
    root = folder.resolve()
    untracked = {root / os.fsdecode(name) for name in names}
    return any(file.resolve() in untracked for file in set(files))
