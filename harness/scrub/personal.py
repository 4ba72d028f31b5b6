"""E-mail addresses, and the user's name in a home folder."""

from __future__ import annotations

import re

EMAIL = "user@example.com"

# Under these, "home" is a part of a program. Anywhere else it is taken for a home folder.
_SOURCE_FOLDERS = ("src", "app", "pages", "views", "routes", "components", "features", "templates")
_NOT_IN_SOURCE = "(?=/)" + "".join(f"(?<!{folder})" for folder in _SOURCE_FOLDERS)
_USER_NAME = r"[^\s/\\:\"'`,;()<>\[\]{}$*]++"
# Each is a clue in lower case, and a pattern that is tried only if the clue is there.
_HOMES = tuple(
    (clue, re.compile(pattern, re.ASCII))
    for clue, pattern in (
        ("/home/", rf"{_NOT_IN_SOURCE}(/home/){_USER_NAME}"),
        ("/users/", rf"{_NOT_IN_SOURCE}(/Users/){_USER_NAME}"),
        (
            "users",
            r"(?i)(:[\\/]{1,4}Users[\\/]{1,4})(?:[^\s\\/]{1,40} (?=[^\s\\/:]{1,40}\\))?"
            + _USER_NAME,
        ),
        # Claude Code names a project's folder after its path, with dashes for slashes.
        ("-", r"(/(?:[A-Z]-)?-(?:home|Users)-)[^\s/\"'-]++"),
    )
)
_ADDRESS = re.compile(r"(?<![\w.%+-])(?P<name>[\w.%+-]++)@(?P<host>[\w-]++(?>(?:\.[\w-]++)+))")
_FILE_ENDINGS = frozenset({"png", "jpg", "jpeg", "svg", "webp", "gif", "service"})


def without_personal_details(text: str) -> str:
    lower = text.lower()
    for clue, pattern in _HOMES:
        if clue in lower:
            text = pattern.sub(r"\1user", text)
    return _ADDRESS.sub(_without_address, text) if "@" in text else text


def _without_address(match: re.Match[str]) -> str:
    ending = match["host"].rpartition(".")[2]
    if match["name"] == "git" or not ending.isalpha() or ending in _FILE_ENDINGS:
        return match[0]  # an SSH remote, a package's version or a file's name
    return EMAIL
