"""Refusing the settings that a planner of your own would silently ignore."""

from __future__ import annotations

from harness.backends.config import BackendConfig
from harness.errors import HarnessError
from harness.external.contract import PURPOSES, Abilities

_SETTINGS = ("model", "command", "calls", "timeout_s", "concurrency", "ignore_patterns", "prompts")
_PRICES = ("free", "input_price", "output_price", "cached_input_price", "cache_write_price")


def refuse_unused_settings(config: BackendConfig) -> None:
    given = config.model_dump(exclude_unset=True, exclude_none=True)
    own = ("record_local",) if config.provider == "python" else ()
    if unused := sorted(given.keys() - {"name", "provider", "tags", *_SETTINGS, *_PRICES, *own}):
        raise HarnessError(
            f'The backend "{config.name}" sets {unused[0]}, which does nothing for a planner of '
            "your own.\nRemove it. A model's settings go on the backend that `calls` names."
        )


def refuse_unused_prompts(config: BackendConfig, abilities: Abilities) -> None:
    for op, purpose in PURPOSES.items():
        if purpose in config.prompts and op not in abilities.takes_prompt:
            raise HarnessError(
                f'The backend "{config.name}" sets prompts.{purpose}, which it would never read.\n'
                f'Remove it, or implement {op} with a parameter named "prompt".'
            )
