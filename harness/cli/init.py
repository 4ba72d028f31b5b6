"""`harness init`"""

from __future__ import annotations

import json
import os
from importlib.util import find_spec
from pathlib import Path

import click

from harness._util.printable import printable
from harness._util.writing import write_atomically
from harness.cli.workflow import install_source, template, workflow
from harness.config.project import Project, load_project
from harness.errors import Exit, HarnessError
from harness.gate.baseline import Baseline
from harness.report.terminal import losses
from harness.runner.execute import execute
from harness.runner.options import Options, relative
from harness.runner.session import NothingToScore, Session
from harness.scenarios.loading.loader import SUFFIXES, load_suite
from harness.scenarios.schema import json_schema

_SCHEMA = "harness.schema.json"
_WORKFLOW = ".github/workflows/harness.yml"


@click.command("init")
def command() -> None:
    """Set up regression checks in this project.

    This writes a configuration, example scenarios, a baseline and a GitHub Actions workflow.
    Whatever is there already is kept and used. No model is called.
    """
    project = load_project()
    if existing := [path for path in _scenario_paths(project) if _holds_scenarios(path)]:
        _check(existing, configured=project.file is not None)
    if project.file is None:
        _create(project.root / "harness.toml", template("config.toml"))
        project = load_project(project.root / "harness.toml")
    else:
        _say(f"Kept   {relative(project.file)}")
    _add_scenarios(project, examples=not existing)
    out = project.path(project.config.out)
    if project.root in out.parents and not os.path.lexists(out.parent / ".gitignore"):
        _create(out.parent / ".gitignore", f"/{out.name}/\n")
    advice = _add_workflow(project)
    lacking = _add_baseline(project)

    if project.config.baseline is None and not project.config.thresholds:
        advice.append(
            "The configuration names no baseline, so pytest holds each scenario to its pass marks. "
            'To gate on changes, add baseline = "reports/baseline.json" to it and run this again.'
        )
    install = "" if find_spec("pytest") else "pip install pytest && "
    advice.append(lacking or f"Now run: {install}pytest")
    _say("\n" + "\n".join(advice))
    if lacking:
        raise click.exceptions.Exit(Exit.INCOMPLETE)


def _say(text: str) -> None:
    click.echo(printable(text))


def _is_new(path: Path) -> bool:
    if os.path.lexists(path):
        _say(f"Kept   {relative(path.parent / path.name)}")
        return False
    return True


def _create(path: Path, text: str) -> bool:
    if new := _is_new(path):
        write_atomically(path, text)
        _say(f"Wrote  {relative(path)}")
    return new


def _scenario_paths(project: Project) -> list[Path]:
    return [Path(relative(project.path(each))) for each in project.config.scenarios]


def _holds_scenarios(path: Path) -> bool:
    if not path.is_dir():
        return path.exists()
    return any(each.suffix.lower() in SUFFIXES for each in path.rglob("[!.]*"))


def _check(paths: list[Path], *, configured: bool) -> None:
    try:
        load_suite(paths)
    except HarnessError as error:
        other = ' If these are not scenarios, put scenarios = "OTHER" in a harness.toml first.'
        raise HarnessError(
            f"{error}\n\nNothing was written.{'' if configured else other}"
        ) from error


def _add_scenarios(project: Project, *, examples: bool) -> None:
    first = _scenario_paths(project)[0]
    is_file = first.is_file() or (first.suffix.lower() in SUFFIXES and not first.is_dir())
    file = first if is_file else first / "examples.yaml"
    _create(file.parent / _SCHEMA, json.dumps(json_schema(), indent=2) + "\n")
    if examples:
        _create(file, f"# yaml-language-server: $schema={_SCHEMA}\n{template('examples.yaml')}")


def _add_workflow(project: Project) -> list[str]:
    root = project.root
    repository = next((each for each in (root, *root.parents) if (each / ".git").exists()), root)
    source, path = install_source(root), repository / _WORKFLOW
    if not _create(path, workflow(project, repository, source)):
        return []
    if source:
        return [f"CI installs plan-harness from {source}. PLAN_HARNESS in the workflow sets that."]
    return [
        f"Before you push, set PLAN_HARNESS in {relative(path)} to a git URL or a wheel that CI "
        "can install plan-harness from."
    ]


def _add_baseline(project: Project) -> str | None:
    """Why there is none, if the run was incomplete."""
    if project.config.baseline is None or not _is_new(
        path := project.path(project.config.baseline)
    ):
        return None
    try:
        results = execute(Session(Options(), project))
    except NothingToScore:
        return (
            "There is no baseline yet, since no backend can be scored on these scenarios.\n"
            "A trial needs one that acts: see docs/trials.md. Then run `harness init` again."
        )
    if results.run.interrupted:
        raise KeyboardInterrupt
    if not results.complete:
        return f"There is no baseline yet.\n{losses(results)}\nThen run `harness init` again."
    Baseline.of(results).save(path)
    _say(f"Wrote  {relative(path)}")
    return None
