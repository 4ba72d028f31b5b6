"""Putting back the secrets that the page showed masked, so that a correction never loses one."""

from __future__ import annotations

import re
from collections import Counter
from itertools import takewhile
from typing import Any, NamedTuple

from harness.scenarios.labelling.labels import Label, labels_of
from harness.scenarios.masking import with_texts
from harness.scenarios.schema import Scenario
from harness.scrub import SECRET


class _Hidden(NamedTuple):
    before: str
    secret: str
    after: str


def unmasked(label: Label, real: Scenario, masked: Scenario) -> Label:
    """Each mask becomes the secret whose surroundings are the most like its own."""
    if real == masked:
        return label
    pairs = zip(_texts(real), _texts(masked), strict=True)
    hidden = [each for text, shown in pairs for each in _hidden_in(text, shown)]
    return {field: _restored(value, hidden) for field, value in label.items()}


def _restored(value: Any, hidden: list[_Hidden]) -> Any:
    uses: Counter[_Hidden] = Counter()

    def secret_at(mask: re.Match[str]) -> str:
        before, after = mask.string[: mask.start()], mask.string[mask.end() :]

        def likeness(each: _Hidden) -> tuple[bool, int, int]:
            shared = _shared(before[::-1], each.before[::-1]) + _shared(after, each.after)
            return (before, after) == (each.before, each.after), shared, -uses[each]

        uses[best := max(hidden, key=likeness)] += 1
        return best.secret

    if not hidden:
        return value
    return with_texts(value, lambda text: re.sub(re.escape(SECRET), secret_at, text), ())


def _shared(one: str, other: str) -> int:
    """How many characters the two start with alike."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _texts(scenario: Scenario) -> list[str]:
    """Those that the page may copy into a label."""
    labels = labels_of(scenario)
    steps = [step if isinstance(step, list) else [step] for step in labels["steps"]["steps"]]
    others = (scenario.goal, labels["met"]["stop"], scenario.request)
    return [*(text for step in steps for text in step), *scenario.plan, *(t or "" for t in others)]


def _hidden_in(text: str, shown: str) -> list[_Hidden]:
    """A mask that the text really holds, as after an import, stands for itself."""
    parts = shown.split(SECRET)
    match = re.fullmatch("(.+?)".join(map(re.escape, parts)), text, re.DOTALL)
    return [
        _Hidden(SECRET.join(parts[:place]), secret, SECRET.join(parts[place:]))
        for place, secret in enumerate(match.groups() if match else (), 1)
    ]
