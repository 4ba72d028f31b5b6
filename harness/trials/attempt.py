"""One trial, from a fresh folder to its verdict."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.backends.cassettes.interaction import Interaction
from harness.results import Attempt
from harness.scenarios.schema import Scenario
from harness.trials.conversation import read_attempt
from harness.trials.folder import Folder, fresh_folder
from harness.trials.masks import Masks


class AgentWork(NamedTuple):
    last_words: str | None
    """None if the agent didn't finish."""
    calls: Sequence[Interaction]


RunAgent = Callable[[Folder, Masks], AgentWork]


class TrialRunner:
    """Runs the trials of one backend. Its methods raise `Unusable` when there is no verdict."""

    def __init__(self, project: Path, secrets: Sequence[str]) -> None:
        self._project, self._secrets = project, secrets
        self._untouched: dict[str, bool] = {}

    def run(self, scenario: Scenario, agent: RunAgent) -> Attempt:
        untouched = self._passes_untouched(scenario)  # a broken trial then costs no model call
        masks = self._masks(scenario)
        with fresh_folder(scenario, self._project, masks) as folder:
            last_words, calls = agent(folder, masks)
            attempt = read_attempt(calls)
            attempt.passes_untouched = untouched
            if last_words is None:
                return attempt
            check = folder.check(last_words)
            said, replies = masks.hide(last_words), (each.text for each in attempt.conversation)
            attempt.last_words = said if said.strip() in replies else folder.stable(last_words)
        attempt.passed, attempt.check_output = check.passed, check.tail
        attempt.fault = "" if check.passed else f"The check {check.outcome}."
        return attempt

    def _passes_untouched(self, scenario: Scenario) -> bool:
        """In a folder of its own, since a check may change what it looks at."""
        if scenario.id not in self._untouched:
            with fresh_folder(scenario, self._project, self._masks(scenario)) as folder:
                self._untouched[scenario.id] = folder.check("").passed
        return self._untouched[scenario.id]

    def _masks(self, scenario: Scenario) -> Masks:
        shown = scenario.model_dump(include={"request", "history", "context", "trial"})
        masks = Masks(json.dumps(shown, ensure_ascii=False))
        masks.add_secrets(self._secrets)
        return masks
