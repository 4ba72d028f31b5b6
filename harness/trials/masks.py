"""Fixed stand-ins for the text that differs between runs, or that must not be stored."""

from __future__ import annotations

import json
import re
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from harness.trials.rewriting import Replacements, rewrite

SECRET = "harness-secret"
_LOCAL_PORT = re.compile(
    r"(?:localhost:|127\.0\.0\.1:|0\.0\.0\.0:|\[::1\]:|\b[Pp]ort\W{1,6})(\d{5})\b"
)
_WHOLE_NUMBER = r"(?<![\d.])%s(?!\d)"
_RANDOM_PORTS = range(32768, 65536)
_FIRST_STAND_IN_PORT = 29471
# A folder such as /app is no part of /mnt/app, /apple or http://app.
_WHOLE_PATH = r"(?:(?<![\w.~-])(?<!:/)|(?<=\\[nrt]))%s(?![\w-]|\.\w)"
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    lambda text: json.dumps(text)[1:-1],
    lambda text: text.replace("/", "\\/"),
    lambda text: quote(text, safe="", errors="replace"),
)
_Substitutions = dict[str, tuple[str, str]]
"""By a text, the pattern that it must stand in, and what replaces it."""


class Masks:
    """The model and the cassette see only stand-ins, and the agent only the real text.

    So a recording is the same on every machine, and a replayed tool call that names a stand-in
    reaches this run's folder. Threads may share one.
    """

    def __init__(self, literal: str = "") -> None:
        """Whatever `literal`, the scenario's own text, holds is the same everywhere, and stays."""
        self._literal = [literal]
        self._hidden: _Substitutions = {}
        self._restored: _Substitutions = {}
        self._ports = self._secrets = 0
        self._lock = threading.RLock()

    def add(self, real: str, stand_in: str, pattern: str = "%s", *, restore: bool = True) -> bool:
        with self._lock:
            found = re.compile(pattern % re.escape(real))
            if real in self._hidden or any(map(found.search, self._literal)):
                return False
            for spell in _SPELLINGS:
                self._hidden.setdefault(spell(real), (pattern, spell(stand_in)))
                if restore:
                    self._restored.setdefault(spell(stand_in), (pattern, spell(real)))
            return True

    def add_folders(self, stand_ins: Mapping[Path, str]) -> None:
        for folder, stand_in in stand_ins.items():
            for path in dict.fromkeys((folder, folder.resolve())):
                if path != path.parent:
                    self.add(str(path), stand_in, _WHOLE_PATH)

    def add_ports(self, text: str) -> None:
        """Number the ports on this machine in `text` that the system chose at random."""
        with self._lock:
            for port in _LOCAL_PORT.findall(text):
                if int(port) in _RANDOM_PORTS:
                    stand_in = str(_FIRST_STAND_IN_PORT + self._ports)
                    self._ports += self.add(port, stand_in, _WHOLE_NUMBER)

    def add_secrets(self, secrets: Iterable[str], *, restore: bool = False) -> None:
        """Restore those that the model may have to pass on, such as a token from a login."""
        with self._lock:
            for secret in secrets:
                if restore:
                    self._secrets += self.add(secret, f"{SECRET}-{self._secrets + 1:03}")
                else:
                    self.add(secret, SECRET, restore=False)

    def keep(self, text: str) -> None:
        """`text` is on record as it is, so hiding a part of it from now on would cause a miss."""
        with self._lock:
            self._literal.append(text)

    def hide(self, text: str) -> str:
        return self._replace(text, self._hidden)

    def restore(self, text: str) -> str:
        return self._replace(text, self._restored)

    def _replace(self, text: str, table: _Substitutions) -> str:
        with self._lock:
            longest_first = sorted(table, key=len, reverse=True)
            pattern = "|".join(table[old][0] % re.escape(old) for old in longest_first)
            new = {old: table[old][1] for old in longest_first}
        return rewrite(text, Replacements(re.compile(pattern), new)) if new else text


def machine_folders(project: Path) -> dict[Path, str]:
    """The folders that turn up in tracebacks and listings, each with its stand-in."""
    folders = {project: "/srv/harness-project"}
    with suppress(RuntimeError):  # a container's user may have no home
        folders.setdefault(Path.home(), "/home/harness-user")
    if sys.prefix != sys.base_prefix:
        folders.setdefault(Path(sys.prefix), "/opt/harness-venv")
    return folders
