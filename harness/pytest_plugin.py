"""The pytest plugin's entry point. Every pytest run imports it, so the work is in `_pytest`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

from harness._pytest.discovery import find_project_file
from harness._pytest.flags import add_flags
from harness.errors import HarnessError

if TYPE_CHECKING:
    from harness.planning.model import Model


def pytest_addoption(parser: pytest.Parser) -> None:
    add_flags(parser)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "harness: a scenario of plan-harness, on one backend")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    """Bad input is found here, so that xdist reports it once and starts no worker."""
    try:
        if file := find_project_file(session.config):
            from harness._pytest.start import start

            start(session.config, file)
    except HarnessError as error:
        from harness._util.printable import printable

        raise pytest.UsageError(printable(str(error))) from None


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "harness_model" in metafunc.fixturenames:
        from harness._pytest.models import Models

        Models.of(metafunc.config).parametrize(metafunc)


@pytest.fixture
def harness_model(request: pytest.FixtureRequest) -> Model:
    """The project's model, replayed from its cassettes. Record with --harness-record=missing."""
    from harness._pytest.models import Models

    return Models.of(request.config).provide(request)
