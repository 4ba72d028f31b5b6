"""Getting pytest to every scenario file, past `testpaths` and `norecursedirs`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

import pytest

from harness._pytest.discovery import argument_paths


class ScenarioFinder:
    """`--ignore` and `--ignore-glob` still hold, and no other test is brought in."""

    def __init__(self, config: pytest.Config, files: Iterable[Path]) -> None:
        here = config.invocation_params.dir
        ignored = {(here / each).resolve() for each in config.getoption("ignore") or ()}
        globs = [os.path.normpath(here / each) for each in config.getoption("ignore_glob") or ()]
        arguments = {path.resolve() for path in argument_paths(config)}
        self.unlisted: list[Path] = []
        """The files that no argument of pytest covers."""
        self._ways: set[Path] = set()
        for file in files:
            way = {file, *file.parents}
            if way & ignored or any(fnmatch(str(path), glob) for path in way for glob in globs):
                continue
            self._ways |= way
            if not way & arguments:
                self.unlisted.append(file)
        self._unwalked = [f"*{os.sep}{each}" for each in config.getini("norecursedirs")]
        self._opened: set[Path] = set()

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        inside = collection_path.parent in self._opened
        if not inside and not any(fnmatch(str(collection_path), each) for each in self._unwalked):
            return None
        if collection_path.resolve() in self._ways:
            self._opened.add(collection_path)
            return False
        return inside or None
