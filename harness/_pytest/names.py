"""Scenario ids and tags, as names that pytest can select by."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import quote

from harness._pytest.explain import terminal_safe

# Markers that pytest or a common plugin acts on, and the words of a -m expression.
_ACTED_ON = frozenset(
    {"skip", "skipif", "xfail", "parametrize", "parameterize", "parametrise", "parameterise"}
    | {"usefixtures", "filterwarnings", "tryfirst", "trylast", "xdist_group", "timeout", "flaky"}
    | {"asyncio", "anyio", "trio", "forked", "no_cover", "and", "or", "not"}
)
_NOT_IN_A_NAME = re.compile(r"[\[\]%\n\t]|:(?=:)|^:|:$")


def item_name(scenario: str, backend: str) -> str:
    def escaped(text: str) -> str:
        return _NOT_IN_A_NAME.sub(lambda match: quote(match[0]), terminal_safe(text))

    return f"{escaped(scenario)}[{escaped(backend)}]"


def marker_names(tags: Iterable[str], registered: Iterable[str]) -> dict[str, str]:
    """By tag. `registered` are the lines of `markers`, where one with arguments is a plugin's."""
    heads = (line.partition(":")[0].partition("(") for line in registered)
    taken = _ACTED_ON | {name.strip() for name, bracket, _ in heads if bracket}
    names = {tag: re.sub(r"[^\w.+/-]+", "_", tag) for tag in tags}
    return {
        tag: f"tag_{name}" if name in taken or name.startswith("_") else name
        for tag, name in names.items()
    }
