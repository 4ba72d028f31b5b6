"""The plugin's command-line options."""

from __future__ import annotations

import shlex
from typing import Any

import pytest

_FLAGS: dict[str, dict[str, Any]] = {
    "backend": {
        "action": "append",
        "metavar": "BACKEND",
        "help": "offline, PROVIDER:MODEL[@URL] or a configured name. Repeatable.",
    },
    "record": {
        "choices": ["none", "missing", "all"],
        "help": "Which calls go to the service. Default: none.",
    },
    "baseline": {"metavar": "FILE", "help": "Gate against this. Default: the configured one."},
    "out": {"metavar": "DIR", "help": "For the report. Default: reports/latest."},
    "cassettes": {"metavar": "DIR", "help": "The recordings. Default: cassettes."},
    "config": {"metavar": "FILE", "help": "Default: the nearest configuration."},
    "repeat": {"type": int, "metavar": "N", "help": "Ask N times within each test."},
    "metric": {"action": "append", "metavar": "KEY", "help": "Only these. Repeatable."},
    "policy": {
        "choices": ["streak", "evidence", "follow", "llm"],
        "help": "Override every backend's tracking policy.",
    },
    "judge": {"metavar": "BACKEND", "help": "The model that scores plan_judged and criteria."},
}


def add_flags(parser: pytest.Parser) -> None:
    group = parser.getgroup("harness", "plan-harness scenarios")
    for name, settings in _FLAGS.items():
        group.addoption(f"--harness-{name}", **settings)


def flag(config: pytest.Config, name: str) -> Any:
    """None when it wasn't given."""
    return config.getoption(f"harness_{name}")


def pytest_command(config: pytest.Config, test: str, backend: str, *more: str) -> str:
    """Runs one test again, with the options that bear on its outcome."""
    words = ["pytest", f"./{test}" if test.startswith(("-", "@")) else test]
    if flag(config, "backend"):
        words.append(f"--harness-backend={backend}")
    for name in ("config", "cassettes", "baseline", "repeat", "metric", "policy", "judge"):
        if value := flag(config, name):
            values = value if isinstance(value, list) else [value]
            words += [f"--harness-{name}={each}" for each in values]
    return shlex.join([*words, *more])
