"""`shipped:` and `shipped:worlds`, the paths that name the package's own suite or a part of it."""

from __future__ import annotations

from functools import cache
from pathlib import Path

SHIPPED = "shipped:"


@cache
def shipped_root() -> Path:
    """In a wheel the suite is inside the package, and in a checkout it is beside it."""
    package = Path(__file__).resolve().parents[1]
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def is_shipped(path: Path) -> bool:
    return str(path).startswith(SHIPPED)


def locate(path: Path) -> Path:
    if not is_shipped(path):
        return path
    return shipped_root() / "scenarios" / path.as_posix().removeprefix(SHIPPED).lstrip("/")


def as_shipped(path: Path) -> str | None:
    suite, path = shipped_root() / "scenarios", path.resolve()
    if not path.is_relative_to(suite):
        return None
    return SHIPPED + "/".join(path.relative_to(suite).parts)
