"""The GitHub Actions workflow that `harness init` writes."""

from __future__ import annotations

import json
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata, resources
from pathlib import Path
from string import Template
from urllib.parse import quote, urlsplit, urlunsplit

from harness._util.reading import MIB, read_text
from harness.config.project import Project
from harness.errors import HarnessError
from harness.runner.options import relative

DISTRIBUTION = "plan-harness"
_REQUIREMENT = re.compile(
    r"""^[^#\n]{0,200}?(?<![\w-])plan[-_.]harness(?:\[[\w, ]{0,99}\])? {0,9}@ {0,9}([^\s"';]+)""",
    re.IGNORECASE | re.MULTILINE,
)
_REMOTE = ("https", "git+https", "git+ssh")


def template(name: str) -> str:
    return (resources.files("harness.cli") / "templates" / name).read_text("utf-8")


def workflow(project: Project, repository: Path, source: str | None) -> str:
    scenarios = [relative(project.path(each), project.root) for each in project.config.scenarios]
    values = {
        "folder": relative(project.root, repository),
        "source": f"{DISTRIBUTION} @ {source}" if source else "",
        "command": shlex.join(["pytest", *(re.sub("^[-@]", r"./\g<0>", p) for p in scenarios)]),
        "report": relative(project.path(project.config.out), repository),
    }
    return Template(template("workflow.yml")).substitute(
        {key: json.dumps(value, ensure_ascii=False) for key, value in values.items()},
        own=_own_dependencies(project),
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
    )


def _own_dependencies(project: Project) -> str:
    """More arguments for pip, since a Python backend's own code runs in CI."""
    if all(each.provider != "python" for each in project.config.backends.values()):
        return ""
    if (project.root / "requirements.txt").is_file():
        return " -r requirements.txt"
    with suppress(HarnessError):
        if re.search(r"^\[project\]", read_text(project.root / "pyproject.toml", limit=MIB), re.M):
            return " ."
    return ""


def install_source(root: Path) -> str | None:
    """A URL that CI can install the package from: the project's own pin, or where it came from."""
    for url in (*_required(root), *_installed_from()):
        with suppress(ValueError):
            parts = urlsplit(url)
            if parts.scheme in _REMOTE and not parts.query:  # a query may hold a token
                user = "git@" if parts.scheme == "git+ssh" and parts.username == "git" else ""
                public = parts._replace(netloc=user + parts.netloc.rpartition("@")[2])
                return quote(urlunsplit(public), safe="%/:@#=&+[]")
    return None


def _required(root: Path) -> Iterator[str]:
    for path in (*sorted(root.glob("requirements*.txt")), root / "pyproject.toml"):
        with suppress(HarnessError):
            yield from _REQUIREMENT.findall(read_text(path, limit=MIB))


def _installed_from() -> Iterator[str]:
    """From the record that an installer keeps of a direct URL (PEP 610)."""
    with suppress(metadata.PackageNotFoundError, ValueError, LookupError, TypeError):
        origin = json.loads(metadata.distribution(DISTRIBUTION).read_text("direct_url.json") or "")
        url = origin["url"]
        if "vcs_info" in origin:
            url = f"{origin['vcs_info']['vcs']}+{url}@{origin['vcs_info']['commit_id']}"
        yield f"{url}#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else url
