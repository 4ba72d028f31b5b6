"""What differs between two runs, apart from their scores."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pydantic import BaseModel

from harness._util.wording import count, listed
from harness.gate.baseline import Baseline, as_baseline
from harness.results import BackendInfo, Results

_FIELD_NAMES = {
    "policy": "tracking policy",
    "sdk": "SDK",
    "edition": "edition of the built-in prompts",
    "max_tokens": "most output tokens",
}
_TOPICS = {"provider": "model", "model": "model", "quantisation": "model", "edition": "prompt"}
_COMPARED_APART = {"prompts", "own_prompts"}
_IGNORED = {"local"}
"""It follows from the address, and results from 0.1 lack it."""


class RunSetup(NamedTuple):
    """All of a run that is needed to say how another differs from it."""

    baseline: Baseline
    version: str | None
    prompts: Mapping[tuple[str, str], set[str | None]]
    """By backend and purpose, the keys of the prompts that were sent. A baseline has none."""

    @classmethod
    def of(cls, run: Results | Baseline) -> RunSetup:
        if isinstance(run, Baseline):
            return cls(run, None, {})
        prompts = defaultdict(set)
        for case in run.cases:
            for exchange in case.exchanges:
                prompts[case.backend, exchange.purpose].add(exchange.prompt)
        return cls(as_baseline(run), run.run.harness_version, dict(prompts))


class SetupChange(NamedTuple):
    topic: str
    """One word: scorer, judge, version, backend, model, prompt, settings or suite."""
    subject: str
    text: str


def setup_changes(
    old: RunSetup, new: RunSetup, partners: Mapping[str, str]
) -> Iterator[SetupChange]:
    """`partners` maps the names of backends in `new` to those in `old`."""
    before, after = old.baseline, new.baseline
    if before.scorer_version != after.scorer_version:
        versions = f"{before.scorer_version} → {after.scorer_version}"
        yield SetupChange("scorer", "The scorer", f"version {versions}")
    if before.judge != after.judge:
        yield SetupChange("judge", "The judge", f"{_text(before.judge)} → {_text(after.judge)}")
    if old.version and new.version and old.version != new.version:
        yield SetupChange("version", "plan-harness", f"{old.version} → {new.version}")
    for name, partner in partners.items():
        if partner in before.setups and name in after.setups:
            who = name if name == partner else f"{partner} → {name}"
            for topic, text in _backend_changes(old, new, partner, name):
                yield SetupChange(topic, who, text)
    hashes = {name: entry.hash for name, entry in before.scenarios.items()}
    sizes = {
        "edited": sum(hashes.get(k, each.hash) != each.hash for k, each in after.scenarios.items()),
        "new": len(after.scenarios.keys() - hashes.keys()),
        "absent": len(hashes.keys() - after.scenarios.keys()),
    }
    if parts := [count(size, f"{status} scenario") for status, size in sizes.items() if size]:
        yield SetupChange("suite", "The suite", listed(parts))


def sentences(changes: Iterable[SetupChange]) -> list[str]:
    """One for each subject."""
    texts = defaultdict(list)
    for each in changes:
        texts[each.subject].append(each.text)
    return [f"{subject}: {'; '.join(own)}." for subject, own in texts.items()]


def _backend_changes(
    old: RunSetup, new: RunSetup, was: str, name: str
) -> Iterator[tuple[str, str]]:
    before, after = old.baseline.setups[was], new.baseline.setups[name]
    for field in BackendInfo.model_fields:
        values = getattr(before, field), getattr(after, field)
        if values[0] != values[1] and field not in _COMPARED_APART | _IGNORED:
            words = _FIELD_NAMES.get(field, field.replace("_", " "))
            text = f"{words} {' → '.join(map(_text, values))}"
            yield _TOPICS.get(field, "settings"), text
    purposes = {*before.own_prompts} ^ {*after.own_prompts}
    purposes |= {key for key, digest in before.prompts.items() if after.prompts.get(key) != digest}
    purposes |= {
        purpose
        for (backend, purpose), sent in new.prompts.items()
        if backend == name and old.prompts.get((was, purpose), sent) != sent
    }
    if purposes:
        yield "prompt", f"another prompt for {listed(sorted(purposes))}"


def _text(value: object) -> str:
    if isinstance(value, BaseModel):
        value = value.model_dump(exclude_none=True)
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items()) or "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else str(value)
