"""How a planner is started: its arguments, its folder, and an environment without real keys."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from harness.backends.config import BackendConfig
from harness.backends.providers import PROVIDERS, SDKS
from harness.backends.providers.interface import PLACEHOLDER_KEY
from harness.config.project import Project
from harness.external.client import LINK_VARIABLE, MODEL_VARIABLE
from harness.external.process import Launch
from harness.external.upstream import API_PATHS, Upstream

_URL_VARIABLES = {
    variable: sdk
    for sdk, provider in SDKS.items()
    for variable in (provider.url_env, *provider.planner_variables)
    if variable
}
_WITHHELD = (
    *(variable for provider in PROVIDERS.values() for variable in provider.withheld_variables),
    "PYTEST_CURRENT_TEST",  # it holds the scenario's id
    MODEL_VARIABLE,
)
_DEFAULTS = {
    "PYTHONHASHSEED": "0",  # a prompt made from a set must be the same in every run
    "PYTHONUNBUFFERED": "1",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",  # or each run is uploaded, even in a replay
}
_START_HOST = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from harness.external.host import main; main(sys.argv[1])"
)


def launch(config: BackendConfig, project: Project, upstream: Upstream, address: str) -> Launch:
    """A configured planner runs in the project's folder, and one from `-b` where it was typed."""
    folder = project.root if config.name in project.config.backends else Path.cwd()
    arguments = list(config.command)
    if config.provider == "python":
        path = [str(Path(each).resolve()) for each in sys.path]
        path += [] if project.shipped else [str(project.root)]
        arguments = [sys.executable, "-c", _START_HOST, config.model, *path]
    environment = _environment(project.config.backends.values(), upstream, address)
    service = upstream.service
    link = {
        "url": address,
        "may_call": service.recorder.may_call,
        "record_local": config.record_local,
        "local": service.local,
        "max_prompt_chars": service.max_prompt_chars,
        "prompt_edition": service.prompt_edition,
    }
    return Launch(arguments, folder, environment | {LINK_VARIABLE: json.dumps(link)})


def _environment(
    configured: Iterable[BackendConfig], upstream: Upstream, address: str
) -> dict[str, str]:
    environment = _DEFAULTS | {
        name: value
        for name, value in os.environ.items()
        if name not in _WITHHELD and not upstream.is_secret(value)
    }
    # Another provider's SDK has an address of its own, and needs its real key to be recorded.
    may_call = upstream.service.recorder.may_call
    keys = [
        provider.key_env
        for provider in PROVIDERS.values()
        if provider.name in SDKS or not (may_call and provider.key_env in environment)
    ]
    keys += [key for each in configured for key in (each.key_env, *each.header_env.values()) if key]
    environment |= dict.fromkeys(keys, PLACEHOLDER_KEY)
    environment |= {name: address + API_PATHS[sdk] for name, sdk in _URL_VARIABLES.items()}
    direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    if direct != "*":
        hosts = f"{direct},127.0.0.1" if direct else "127.0.0.1"
        environment |= {"no_proxy": hosts, "NO_PROXY": hosts}
    if upstream.calls:
        environment[MODEL_VARIABLE] = upstream.calls.model
    return environment
