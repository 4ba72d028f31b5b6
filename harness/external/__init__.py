"""A planner that isn't ours, as the code under test: a Python object or a command."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from harness.backends.config import BackendConfig
    from harness.backends.service import Service
    from harness.config.project import Project
    from harness.replay.subject import Subject


class RunContext(Protocol):
    """What a planner needs from the run that it is part of."""

    project: Project
    broken_off: set[tuple[str, str, str]]
    """The backend, scenario and purpose where a planner failed, perhaps before its calls."""

    def service(self, config: BackendConfig) -> Service:
        """A model that records as the run does, and is closed with it."""

    def workers(self, backend: str) -> int: ...


def open_external(config: BackendConfig, run: RunContext, planner: object = None) -> Subject:
    """Start `planner`, or else the one that `config` names, and ask what it implements."""
    # Each Python planner's process imports this package too, and needs none of the rest.
    from harness.external.planner import ExternalSubject

    return ExternalSubject(config, run, planner)
