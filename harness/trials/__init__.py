"""Letting an agent do a job: its folder, its check, and its conversation with its model."""

from __future__ import annotations

from pathlib import Path


def marker_of(folder: Path) -> str:
    """A process that has this variable is ended with the trial that `folder` belongs to."""
    return f"HARNESS_TRIAL_{folder.parent.name.removeprefix('harness-')}"
