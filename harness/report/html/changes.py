"""The earlier run beside this one: whose scores moved, and what was set up differently."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from harness._util.wording import count, listed
from harness.gate.baseline import Baseline, as_baseline
from harness.gate.pairing import Pairing
from harness.results import BackendInfo, Case, Results

_UNCHANGED = 1.5e-6
"""As in the gate: another processor may round a score's last place the other way."""
_SETUP_NAMES = {
    "policy": "tracking policy",
    "sdk": "SDK",
    "edition": "edition of the built-in prompts",
    "max_tokens": "most output tokens",
}
_PROMPT_FIELDS = {"prompts", "own_prompts"}
_UNSAID = {"local"}
"""It follows from the address, and the first release didn't record it."""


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
        self._baseline = as_baseline(before)
        pairing = Pairing(self._baseline, Baseline.of(results), backends, metrics)
        self.partners = dict(pairing.backends)
        self.comparable = self._baseline.scorer_version == results.run.scorer_version
        self.moves: dict[str, list[dict[str, Any]]] = defaultdict(list)
        """By scenario, each score that changed, averaged over repeats."""
        for (backend, metric), pairs in pairing.pairs.items():
            for pair in pairs:
                if abs(pair.new - pair.old) > _UNCHANGED:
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
        if case.backend not in self.partners or self.status(case.scenario):
            return None
        attempts = self._baseline.scenarios[case.scenario].cases.get(self.partners[case.backend])
        attempt = (attempts or {}).get(case.repeat)
        return attempt.scores if attempt else None

    def old_case(self, case: Case) -> Case | None:
        """What the backend did before, if that was something else and isn't in this run too."""
        if self.old is self._results or self.status(case.scenario):
            return None
        old = self._cases.get((self.partners.get(case.backend, ""), case.scenario, case.repeat))
        return old if old and _conduct(old) != _conduct(case) else None

    def differences(self) -> list[str]:
        """What is not the same in the two runs, apart from the scores."""
        run, baseline = self._results.run, self._baseline
        lines = []
        if not self.comparable:
            lines.append(
                f"The scorer: version {baseline.scorer_version} → {run.scorer_version}. "
                "Old scores are shown, but none is marked as better or worse."
            )
        if baseline.judge != run.judge:
            lines.append(f"The judge: {baseline.judge or 'none'} → {run.judge or 'none'}.")
        if self.old and self.old.run.harness_version != run.harness_version:
            lines.append(f"plan-harness: {self.old.run.harness_version} → {run.harness_version}.")
        for name, partner in self.partners.items():
            who = name if name == partner else f"{partner} → {name}"
            if (old := baseline.setups.get(partner)) is None:
                lines.append(f"{who}: the baseline doesn't record its model, policy or prompts.")
            elif found := list(self._setup_differences(old, name, partner)):
                lines.append(f"{who}: {'; '.join(found)}.")
        statuses = [self.status(name) for name in self._results.scenarios]
        for status in ("edited", "new"):
            if number := statuses.count(status):
                lines.append(f"The suite: {count(number, f'{status} scenario')}.")
        return lines

    def _setup_differences(self, old: BackendInfo, name: str, partner: str) -> Iterator[str]:
        new = self._results.backends[name]
        for field in BackendInfo.model_fields:
            was, now = getattr(old, field), getattr(new, field)
            if was != now and field not in _PROMPT_FIELDS | _UNSAID:
                words = _SETUP_NAMES.get(field, field.replace("_", " "))
                yield f"{words} {_setting(was)} → {_setting(now)}"
        purposes = {*old.own_prompts} ^ {*new.own_prompts}
        purposes |= {key for key, digest in old.prompts.items() if new.prompts.get(key) != digest}
        if self.old:
            sent, sends = _instructions(self.old, partner), _instructions(self._results, name)
            purposes |= {key for key in sent.keys() & sends.keys() if sent[key] != sends[key]}
        if purposes:
            yield f"another prompt for {listed(sorted(purposes))}"


def _conduct(case: Case) -> tuple[object, ...]:
    said = [(each.prompt, each.user, each.reply) for each in case.exchanges]
    did = (case.kind, case.intent, case.model_kind, case.plan, case.shown, case.verdicts)
    return case.scores, case.failed, case.line_jargon, case.accepted, did, said


def _instructions(results: Results, backend: str) -> dict[str, set[str | None]]:
    found: dict[str, set[str | None]] = defaultdict(set)
    for case in results.cases:
        if case.backend == backend:
            for exchange in case.exchanges:
                found[exchange.purpose].add(exchange.prompt)
    return found


def _setting(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items()) or "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else str(value)
