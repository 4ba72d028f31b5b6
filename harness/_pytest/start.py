"""From pytest's arguments to an opened run, if they ask for any scenario."""

from __future__ import annotations

from pathlib import Path

import pytest

from harness._pytest.discovery import argument_paths
from harness._pytest.finder import ScenarioFinder
from harness.config.project import Project, load_project

_SUFFIXES = (".yaml", ".yml")


def start(config: pytest.Config, file: Path) -> None:
    project = load_project(file)
    paths = _chosen_paths(config, project)
    if paths is None:
        return
    from harness._pytest.collection import Collection
    from harness._pytest.session_report import SessionReport
    from harness._pytest.suite import Suite

    suite = Suite(config, project, paths)
    config.add_cleanup(suite.close)
    finder = ScenarioFinder(config, suite.files)
    config.args = [*config.args, *map(str, finder.unlisted)]
    config.pluginmanager.register(finder, "harness-finder")
    config.pluginmanager.register(Collection(config, suite), "harness-collection")
    config.pluginmanager.register(SessionReport(config, suite), "harness-report")


def _chosen_paths(config: pytest.Config, project: Project) -> list[Path] | None:
    """As `harness run` would take them: empty for the whole suite. None for no scenario at all."""
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        return []
    arguments = [path.resolve() for path in argument_paths(config)]
    if config.args_source is not pytest.Config.ArgsSource.ARGS and project.root in arguments:
        return []
    roots = [project.path(each).resolve() for each in project.config.scenarios]
    whole = [root for root in roots if any(map(root.is_relative_to, arguments))]
    if whole == roots:
        return []
    parts = [path for path in arguments if any(map(path.is_relative_to, roots))]
    return list(dict.fromkeys([*whole, *filter(_holds_scenarios, parts)])) or None


def _holds_scenarios(path: Path) -> bool:
    files = path.rglob("*") if path.is_dir() else [path]
    return any(each.suffix.lower() in _SUFFIXES for each in files)
