"""Which unused recordings are stale, and which something else may still ask for."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from harness.backends.cassettes.interaction import Interaction
from harness.backends.record import Recorder
from harness.config.project import Project, load_project
from harness.errors import HarnessError
from harness.replay.roles import ROLES
from harness.runner.options import cassette_folder, relative
from harness.runner.origins import origin
from harness.runner.session import Session
from harness.scenarios.loading.loader import SUFFIXES, load_suite
from harness.scenarios.schema import Scenario, StopEvent

_SUITE_PURPOSES = {purpose for role in ROLES.values() if not role.judges for purpose in role.calls}
_NOT_THE_PROJECTS = ("node_modules", "site-packages")


class StaleCheck:
    """For a session that has replayed its whole suite."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._project = project = session.project
        self._root = cassette_folder(project, session.options, next(iter(session.backends)))
        self._suite = {each.scenario.id: each.scenario for each in session.suite}
        files = {None, *(each.path for each in session.suite)}
        self._origins = {origin(project, self._root, file) for file in files}

    def is_in_scope(self, recorder: Recorder, call: Interaction) -> bool:
        """Whether the replay could have asked for a call of this repeat and purpose."""
        label, session = call.label, self._session
        return (
            label.repeat <= session.options.repeat
            and label.purpose in _SUITE_PURPOSES
            and (recorder.config.name, label.scenario, label.purpose) not in session.broken_off
        )

    def reason_to_keep(self, recorder: Recorder, call: Interaction) -> str | None:
        """None if an unused recording is stale."""
        label, name = call.label, recorder.config.name
        scenario = self._suite.get(label.scenario)
        if not self.is_in_scope(recorder, call):
            return "for other options"
        if call.origin not in self._origins and not self._is_older_and_replaced(call, scenario):
            return "recorded by another command"
        if scenario and (label.scenario, label.purpose) not in recorder.asked:
            return "for other options"
        if user := self._absent_user(name, label.purpose):
            return f"that {user} may ask for"
        if file := self._other_config(name) or self._other_scenario_file(call):
            return f"that {relative(file)} may ask for"
        return None

    def _is_older_and_replaced(self, call: Interaction, scenario: Scenario | None) -> bool:
        """Recordings of 0.2 have no origin, so only those of a suite's own scenarios can go."""
        if call.label.occurrence or scenario is None or self._session.options.cassettes:
            return False
        if not self._root.resolve().is_relative_to(self._project.root.resolve()):
            return False
        # `label draft` asks about the stops that a run passes over.
        is_open = any(isinstance(each, StopEvent) and each.met is None for each in scenario.trace)
        return not (call.label.purpose == "goal" and is_open)

    def _absent_user(self, name: str, purpose: str) -> str | None:
        """A backend that wasn't replayed, and whose calls go in this one's folder."""
        configured = self._project.config.backends.values()
        users = [each.name for each in configured if name in each.helpers and name != each.calls]
        users += [] if purpose == "act" else [name]
        return next((each for each in users if each not in self._session.subjects), None)

    def _other_config(self, name: str) -> Path | None:
        sharing = (p for p in self._sharing if name in p.config.backends or ":" in name)
        return next((project.file for project in sharing), None)

    def _other_scenario_file(self, call: Interaction) -> Path | None:
        """One to which the scenario was moved, or which makes the same request."""
        for file, scenario_id, request in self._scenarios_elsewhere:
            if scenario_id == call.label.scenario or (request and request in call.request):
                return file
        return None

    @cached_property
    def _sharing(self) -> list[Project]:
        found, own = [], self._project.file and self._project.file.resolve()
        for file in self._files:
            if file.suffix == ".toml" and file != own:
                with suppress(HarnessError):
                    other = load_project(file)
                    folder = other.path(other.config.cassettes).resolve()
                    if other.config.backends and folder == self._root.resolve():
                        found.append(other)
        return found

    @cached_property
    def _scenarios_elsewhere(self) -> list[tuple[Path, str, str]]:
        """Each with its id, and its request as it would end a message in JSON."""
        found, loaded = [], {each.path.resolve() for each in self._session.suite}
        for file in self._files:
            if file.suffix.lower() in SUFFIXES and file not in loaded:
                with suppress(HarnessError):
                    for each in load_suite([file]):
                        request = (each.scenario.request or "").strip()
                        ending = request and json.dumps(request, ensure_ascii=False)[1:]
                        found.append((file, each.scenario.id, ending))
        return found

    @cached_property
    def _files(self) -> list[Path]:
        return sorted(_walk(self._project.root.resolve()))


def _walk(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name[0] != "." and name not in _NOT_THE_PROJECTS]
        yield from (Path(folder, name) for name in names)
