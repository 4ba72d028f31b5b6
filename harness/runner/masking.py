"""A run's results without the secrets that its scenarios and replies hold.

It is done once all is scored, and leaves every score, hash and fingerprint as it was.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from harness.backends.config import EXTERNAL_PROVIDERS
from harness.results import BackendInfo, Case, Instructions, Results
from harness.scenarios.masking import masked_scenario, scenario_secrets, secrets_under, with_texts
from harness.scenarios.schema import Scenario
from harness.scrub import secrets_in
from harness.scrub.mask import Mask

_NOT_TEXT = frozenset(
    {"backend", "scenario", "prompt", "purpose", "outcome", "role", "fingerprint"}
)


class Secrets(NamedTuple):
    in_scenario: set[str]
    in_cases: set[str]


def secrets_of(
    scenario: Scenario, cases: Iterable[Case], backends: Mapping[str, BackendInfo]
) -> Secrets:
    brought = [each for case in cases for each in _from_outside(case, backends)]
    return Secrets(scenario_secrets(scenario), secrets_under(brought, ()))


def masked(results: Results, known: Mapping[str, Secrets] | None = None) -> Results:
    """The same object if there is nothing to mask. `known` has every scenario's `secrets_of`."""
    known = known or _search(results)
    own = {name: each.in_scenario for name, each in known.items()}
    in_prompts = secrets_under([each.model_dump() for each in results.prompts.values()], ())
    found = {name: own[name] | in_prompts | known[name].in_cases for name in own}
    masks = {name: Mask(secrets) for name, secrets in found.items() if secrets}
    if not masks and not secrets_in("\n".join(results.run.problems)):
        return results
    everywhere = Mask(set().union(*found.values()))
    scenarios = {
        name: each.model_copy(
            update={"scenario": masked_scenario(each.scenario, own[name]), "masked": True}
        )
        if own[name]
        else each
        for name, each in results.scenarios.items()
    }
    prompts = {
        key: Instructions.model_validate(with_texts(each.model_dump(), everywhere, ()))
        for key, each in results.prompts.items()
        if in_prompts
    }
    problems = list(map(everywhere, results.run.problems))
    return results.model_copy(
        update={
            "run": results.run.model_copy(update={"problems": problems}),
            "diagnostics": with_texts(results.diagnostics, everywhere.repeats, ()),
            "prompts": results.prompts | prompts,
            "scenarios": scenarios,
            "cases": [_masked_case(case, masks.get(case.scenario)) for case in results.cases],
        }
    )


def _search(results: Results) -> dict[str, Secrets]:
    cases_of = defaultdict(list)
    for case in results.cases:
        cases_of[case.scenario].append(case)
    return {
        name: secrets_of(each.scenario, cases_of[name], results.backends)
        for name, each in results.scenarios.items()
    }


def _from_outside(case: Case, backends: Mapping[str, BackendInfo]) -> list[object]:
    """What a case holds that was not made from its scenario by our own code."""
    if case.attempt or backends[case.backend].provider in EXTERNAL_PROVIDERS:
        return [case.model_dump(exclude_defaults=True, exclude={"backend", "scenario", "request"})]
    return [*(each.reply for each in case.exchanges), *case.failed.values(), *case.missing.values()]


def _masked_case(case: Case, mask: Mask | None) -> Case:
    if mask is None:
        return case
    clean = Case.model_validate(with_texts(case.model_dump(), mask, _NOT_TEXT))
    for before, after in zip(case.exchanges, clean.exchanges, strict=True):
        if after != before:
            after.fingerprint = before.digests()
    return clean
