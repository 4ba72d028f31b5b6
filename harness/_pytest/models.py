"""The `harness_model` fixture: a model that records and replays, for an ordinary test."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress
from functools import cached_property

import pytest

from harness._pytest.discovery import find_project_file
from harness._pytest.explain import terminal_safe
from harness._pytest.flags import flag, pytest_command
from harness.backends.cassettes.interaction import Label, Occurrences
from harness.backends.config import BackendConfig
from harness.backends.errors import Unavailable
from harness.backends.record import Record, Recorder
from harness.backends.service import Service
from harness.config.project import Project, load_project
from harness.errors import HarnessError
from harness.planning.model import Prompt, Reply
from harness.runner.options import relative

FIXTURE = "harness_model"
_PLUGIN = "harness-models"


class RecordedModel:
    """Remembers a call that got no reply, which the library itself would absorb."""

    def __init__(self, service: Service, request: pytest.FixtureRequest) -> None:
        self.name = service.config.model
        self.local = service.local
        self.max_prompt_chars = service.max_prompt_chars
        self.prompt_edition = service.prompt_edition
        self.backend = service.config.name
        self.losses: list[str] = []
        self._service, self._request = service, request
        # `cassettes prune` can't see ordinary tests, and leaves the calls of this purpose alone.
        self._label = Label(scenario=request.node.nodeid, purpose="other", counter=Occurrences())

    def complete(self, prompt: Prompt) -> Reply:
        try:
            return self._service.exchange(prompt, self._label)[0]
        except Exception as error:
            self._note(error)
            raise

    @cached_property
    def base_url(self) -> str:
        """For any client of the backend's API, with any key. It lasts as long as the test."""
        from harness.external.address import ModelAddress
        from harness.trials.masks import Masks, machine_folders

        masks, request = Masks(), self._request
        if "tmp_path" in request.fixturenames:
            masks.add_folders({request.getfixturevalue("tmp_path"): "/tmp/harness-test"})
        masks.add_folders(machine_folders(request.config.rootpath))
        address = ModelAddress(self._service.recorder, self._label, masks, self._note)
        request.addfinalizer(address.close)
        return address.url

    def _note(self, error: Exception) -> None:
        known = isinstance(error, Unavailable | HarnessError)
        self.losses.append(str(error) if known else f"The call failed: {error!r}")


_PROVIDED = pytest.StashKey[RecordedModel]()


class Models:
    """Becomes a plugin when a test first asks for the fixture."""

    def __init__(self, config: pytest.Config) -> None:
        self._config, self._home = config, config.invocation_params.dir
        self._project: Project = load_project(find_project_file(config), start=self._home)
        self._services: dict[str, Service] = {}

    @classmethod
    def of(cls, config: pytest.Config) -> Models:
        models = config.pluginmanager.get_plugin(_PLUGIN)
        if not isinstance(models, cls):
            models = cls(config)
            config.pluginmanager.register(models, _PLUGIN)
        return models

    def parametrize(self, metafunc: pytest.Metafunc) -> None:
        """With several models, the test runs on each, unless it names its own."""
        for mark in metafunc.definition.iter_markers("parametrize"):
            names = mark.args[0] if mark.args else mark.kwargs.get("argnames", ())
            if FIXTURE in (names.replace(",", " ").split() if isinstance(names, str) else names):
                return
        with suppress(HarnessError):  # the fixture reports it, for each test
            if len(models := self._chosen()) > 1:
                metafunc.parametrize(FIXTURE, models, ids=[m.name for m in models], indirect=True)

    def provide(self, request: pytest.FixtureRequest) -> RecordedModel:
        try:
            backend = getattr(request, "param", None) or self._chosen()[0]
            if not isinstance(backend, BackendConfig):
                backend = self._project.backend(str(backend))
            model = RecordedModel(self._service(backend), request)
        except HarnessError as error:
            raise pytest.fail.Exception(terminal_safe(str(error)), pytrace=False) from None
        request.node.stash[_PROVIDED] = model
        return model

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """A lost call fails the test, whether it went on to pass, skip, xfail or fail."""
        report = yield
        model = item.stash.get(_PROVIDED, None)
        if model and model.losses:
            node = f"{relative(item.path, self._home)}::{item.nodeid.partition('::')[2]}"
            record = pytest_command(self._config, node, model.backend, "--harness-record=missing")
            if report.failed:
                report.sections.append(("The failure that followed", report.longreprtext))
            report.outcome = "failed"
            report.longrepr = terminal_safe(f"{model.losses[0]}\nRecord it: {record}")
            vars(report).pop("wasxfail", None)
            model.losses.clear()
        return report

    def pytest_unconfigure(self) -> None:
        for service in self._services.values():
            with suppress(HarnessError):  # the journal holds the calls, and replays read it
                service.close()

    def _chosen(self) -> list[BackendConfig]:
        project = self._project
        for specs in (flag(self._config, "backend") or (), (), list(project.config.backends)):
            if models := [each for each in project.backends(specs) if each.is_model]:
                return models
        raise HarnessError(
            f"{FIXTURE} needs a model, and no backend is one.\n"
            "Add one to harness.toml, or give --harness-backend=PROVIDER:MODEL."
        )

    def _service(self, backend: BackendConfig) -> Service:
        backend.require_model(FIXTURE)
        if backend.name not in self._services:
            given, project = flag(self._config, "cassettes"), self._project
            folder = self._home / given if given else project.path(project.config.cassettes)
            record = Record(flag(self._config, "record") or Record.NONE)
            self._services[backend.name] = Service(Recorder(backend, folder, record))
        return self._services[backend.name]
