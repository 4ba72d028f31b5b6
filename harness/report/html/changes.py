"""The earlier run beside this one: whose scores moved, and what was set up differently."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from harness.gate.baseline import Baseline, StoredCase
from harness.gate.pairing import ROUNDING, Pairing
from harness.report.setup_changes import RunSetup, sentences, setup_changes
from harness.results import Case, Results


class Changes:
    """`before` is a baseline, which has the old scores, or whole results, which have all."""

    def __init__(
        self,
        results: Results,
        before: Results | Baseline,
        backends: Mapping[str, str] | None = None,
        metrics: Sequence[str] = (),
    ) -> None:
        """`backends` maps new names to old ones. Without it, every backend meets its namesake."""
        self._results = results
        self.old = before if isinstance(before, Results) else None
        self._setups = earlier, later = RunSetup.of(before), RunSetup.of(results)
        self._baseline = earlier.baseline
        pairing = Pairing(earlier.baseline, later.baseline, backends, metrics)
        self.partners = dict(pairing.backends)
        self.comparable = self._baseline.scorer_version == results.run.scorer_version
        self.moves: dict[str, list[dict[str, Any]]] = defaultdict(list)
        """By scenario, each score that changed, averaged over repeats."""
        for (backend, metric), pairs in pairing.pairs.items():
            for pair in pairs:
                if abs(pair.new - pair.old) > ROUNDING:
                    move = {"backend": backend, "metric": metric, "old": pair.old, "new": pair.new}
                    self.moves[pair.scenario].append(move)
        old_cases = self.old.cases if self.old else ()
        self._cases = {(case.backend, case.scenario, case.repeat): case for case in old_cases}

    def scenarios(self, sign: int, backend: str | None = None, metric: str | None = None) -> int:
        """How many have a score that fell (-1) or rose (1)."""
        return sum(
            any(
                sign * (move["new"] - move["old"]) > 0
                and backend in (None, move["backend"])
                and metric in (None, move["metric"])
                for move in moves
            )
            for moves in self.moves.values()
        )

    def status(self, scenario: str) -> str | None:
        """Old scores say nothing of a scenario that is "new" or "edited"."""
        if (entry := self._baseline.scenarios.get(scenario)) is None:
            return "new"
        return "edited" if entry.hash != self._results.scenarios[scenario].hash else None

    def old_scores(self, case: Case) -> dict[str, float] | None:
        stored = self._stored(case)
        return stored.scores if stored else None

    def lost_or_found(self, case: Case) -> list[str]:
        """The metrics that have a score in one run, and are missing in the other."""
        if (old := self._stored(case)) is None:
            return []
        lost = [key for key in case.missing if key in old.scores]
        return lost + [key for key in old.missing if key in case.scores]

    def _stored(self, case: Case) -> StoredCase | None:
        if case.backend not in self.partners or self.status(case.scenario):
            return None
        repeats = self._baseline.scenarios[case.scenario].cases.get(self.partners[case.backend])
        return (repeats or {}).get(case.repeat)

    def old_case(self, case: Case) -> Case | None:
        """What the backend did before, if that was something else and isn't in this run too."""
        if self.old is self._results or self.status(case.scenario):
            return None
        old = self._cases.get((self.partners.get(case.backend, ""), case.scenario, case.repeat))
        return old if old and _conduct(old) != _conduct(case) else None

    def differences(self) -> list[str]:
        """What is not the same in the two runs, apart from the scores."""
        lines = sentences(setup_changes(*self._setups, self.partners))
        for name in self.partners.values():
            if name not in self._baseline.setups:
                lines.append(f"{name}: the baseline doesn't record its model, policy or prompts.")
        if not self.comparable:
            lines.append("Old scores are shown, but none is marked as better or worse.")
        return lines


def _conduct(case: Case) -> tuple[object, ...]:
    said = [(each.prompt, each.user, each.reply) for each in case.exchanges]
    did = (case.kind, case.intent, case.model_kind, case.plan, case.shown, case.verdicts)
    return case.scores, case.failed, case.line_jargon, case.accepted, did, said
