"""A scenario without its secrets, for whatever is shown or handed on."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from typing import Any

from harness.scenarios.schema import Scenario
from harness.scrub import scrub, secrets_in
from harness.scrub.mask import Mask

# Names and closed sets, by which things are looked up.
_NOT_TEXT = frozenset({"id", "tags", "group", "kind", "intent", "role", "settings", "world"})
# Under these keys the user chose the names, so one may say that its value is a secret.
_FREE_FORM = frozenset({"args", "result", "metadata", "env"})
_BETWEEN_TEXTS = "\n\0\n"


def scenario_secrets(scenario: Scenario) -> set[str]:
    return secrets_under(scenario.model_dump(exclude_defaults=True), _NOT_TEXT)


def masked_scenario(scenario: Scenario, secrets: set[str] | None = None) -> Scenario:
    """Pass `secrets` if they have been found already."""
    if not (secrets := scenario_secrets(scenario) if secrets is None else secrets):
        return scenario
    data = scenario.model_dump(mode="json", exclude_unset=True)
    return Scenario.model_validate(with_texts(data, Mask(secrets), _NOT_TEXT))


def secrets_under(data: Any, skipped: Container[str]) -> set[str]:
    """The secrets in a model's dump, apart from the fields that are `skipped`."""
    parts = list(_parts(data, skipped))
    texts = dict.fromkeys(each for each in parts if isinstance(each, str))
    structures = [each for each in parts if not isinstance(each, str)]
    # Nearly all data holds no secret, and one search of its texts shows that the quickest.
    suspects = texts if secrets_in(_BETWEEN_TEXTS.join(texts)) else ()
    return set().union(*map(secrets_in, (*suspects, *structures)))


def with_texts(data: Any, change: Callable[[str], str], skipped: Container[str]) -> Any:
    """A model's dump with `change` made to each text, apart from the fields that are `skipped`."""
    if isinstance(data, dict):
        return {
            key: value
            if key in skipped
            else with_texts(scrub(value, personal=False), change, ())
            if _is_free_form(key, value)
            else with_texts(value, change, skipped)
            for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [with_texts(each, change, skipped) for each in data]
    return change(data) if isinstance(data, str) else data


def _parts(data: Any, skipped: Container[str]) -> Iterator[Any]:
    """Each text, and each free-form value as a whole."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | tuple):
        for each in data:
            yield from _parts(each, skipped)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key not in skipped:
                yield from [value] if _is_free_form(key, value) else _parts(value, skipped)


def _is_free_form(key: str, value: object) -> bool:
    return key in _FREE_FORM and isinstance(value, dict | list)
