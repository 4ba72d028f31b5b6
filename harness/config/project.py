"""The configuration: `harness.toml`, or `[tool.harness]` in `pyproject.toml`."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from harness.backends.config import BackendConfig
from harness.backends.providers import PROVIDERS
from harness.backends.urls import without_secrets
from harness.config.file import find_config, read_config
from harness.config.schema import Config as Config
from harness.config.schema import split_command
from harness.config.validation import describe, validate
from harness.errors import HarnessError
from harness.scenarios.places import shipped_root

OFFLINE = BackendConfig(name="offline", provider="offline")
_URL_START = re.compile(r"@(?=[A-Za-z]+://)")
# A model's own name may hold an "@", as in model@20240620 or model@q4_k_m.
_BARE_HOST = re.compile(r"@(?:localhost|[\w.-]+:\d+|\d+(?:\.\d+){3}|[\w.-]+\.[a-z]{2,})(?:[/?]|$)")


@dataclass(frozen=True)
class Project:
    root: Path
    config: Config
    file: Path | None = None
    """None when there is no configuration."""
    shipped: bool = False
    """The suite and cassettes that came with the package, which are never written to."""

    def path(self, relative: str) -> Path:
        return self.root / os.path.expanduser(relative)  # noqa: PTH111 (it never raises)

    def backend(self, spec: str) -> BackendConfig:
        if spec in self.config.backends:
            return self.config.backends[spec]
        if spec == OFFLINE.name:
            return OFFLINE
        if ":" in spec:
            return _parse_spec(spec)
        known = ", ".join(dict.fromkeys([OFFLINE.name, *self.config.backends]))
        raise HarnessError(
            f'There is no backend "{spec}".\nUse one of: {known}; or PROVIDER:MODEL[@URL], where '
            f"the provider is one of: {', '.join(PROVIDERS)}."
        )

    def backends(self, specs: Sequence[str] = ()) -> list[BackendConfig]:
        chosen = specs or self.config.default_backends or list(self.config.backends) or ["offline"]
        found: dict[str, BackendConfig] = {}
        for backend in map(self.backend, chosen):
            if found.setdefault(backend.name, backend).url != backend.url:
                raise HarnessError(
                    f'Two backends are named "{backend.name}" once their keys are left out.\n'
                    "Give each a name in the configuration."
                )
        return list(found.values())


def load_project(file: Path | None = None, *, start: Path | None = None) -> Project:
    """Read `file`, or the nearest configuration at or above `start` (the current folder)."""
    start = start or Path.cwd()
    found = read_config(file) if file else find_config(start)
    if found is None:
        return Project(start, Config())
    project = Project(found.path.resolve().parent, validate(found), found.path)
    try:
        return _with_matrix(project)
    except HarnessError as error:
        place = f"{found.path}:{found.line(('matrix', 'models'))}: matrix.models"
        raise HarnessError(f"{place}: {str(error).removeprefix('-b ')}") from None


def _with_matrix(project: Project) -> Project:
    config = project.config
    if config.matrix is None:
        return project
    cells = {}
    for spec in config.matrix.models:
        model = project.backend(spec).require_model("The matrix")
        for suffix, prompts in (config.matrix.prompts or {"": {}}).items():
            name = f"{model.name}+{suffix}" if prompts else model.name
            if prompts and name in config.backends:
                raise HarnessError(f'"{name}" is a backend already.\nRename one of the two.')
            cells[name] = model.model_copy(
                update={"name": name, "prompts": model.prompts | prompts}
            )
    defaults = config.default_backends and [*config.default_backends, *cells]
    changes = {"backends": config.backends | cells, "default_backends": defaults}
    return replace(project, config=config.model_copy(update=changes))


def shipped_project() -> Project:
    project = load_project(shipped_root() / "harness.toml")
    return Project(project.root, project.config, project.file, shipped=True)


def resolve_backend(spec: str) -> BackendConfig:
    return load_project().backend(spec)


def _parse_spec(spec: str) -> BackendConfig:
    provider, _, rest = spec.partition(":")
    if "@" in provider:  # its colon is the URL's
        raise HarnessError("-b …@URL: it names no provider.\nWrite [agent:]PROVIDER:MODEL@URL.")
    fields: dict[str, object] = {"name": spec, "provider": provider}
    if provider == "command":
        try:
            fields["command"] = split_command(rest)
        except ValueError as error:
            raise HarnessError(f"-b command:…: {error}.") from None
    elif provider == "agent":
        actor = _parse_spec(rest).name if ":" in rest else rest  # without a key in its URL
        fields |= {"name": f"agent:{actor}", "model": rest}
    else:
        model, *url = _URL_START.split(rest, maxsplit=1)
        fields |= {"model": model, "url": url[0] if url else None}
        if "://" in model or model.startswith("//"):
            raise HarnessError(f"-b {provider}:…: it names no model.\nWrite PROVIDER:MODEL@URL.")
        if not url and _BARE_HOST.search(model[:1000]):
            raise HarnessError(f"-b {provider}:…: the URL has no scheme.\nWrite @http://HOST:PORT.")
    try:
        backend = BackendConfig.model_validate(fields)
    except ValidationError as error:  # the spec isn't repeated, since its URL may hold a key
        raise HarnessError(f"-b {provider}:…: {describe(error.errors()[0])}") from None
    if backend.url is None:
        return backend
    shown = without_secrets(backend.url)
    if shown.lower() == backend.url.rstrip("/").lower():
        return backend
    return backend.model_copy(update={"name": f"{provider}:{backend.model}@{shown}"})
