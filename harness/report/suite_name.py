"""Which scenarios a run was made on."""

from __future__ import annotations

from harness._util.wording import count, listed, shorten
from harness.results import Results
from harness.scenarios.places import SHIPPED

_NAME_CHARS = 60


def what_ran(results: Results) -> str:
    """Such as "70 scenarios from the shipped suite". Those with no case are not counted."""
    size = count(len({case.scenario for case in results.cases}), "scenario")
    places = listed(map(_place, results.run.selection.paths))
    return f"{size} from {shorten(places, _NAME_CHARS)}" if places else size


def _place(path: str) -> str:
    if not path.startswith(SHIPPED):
        return f'"{path}"'
    part = path.removeprefix(SHIPPED)
    return f"the shipped suite ({part})" if part else "the shipped suite"
