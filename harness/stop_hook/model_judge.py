"""Asking a backend whether the goal is met."""

from __future__ import annotations

from typing import Any

from harness.api import connect
from harness.backends.config import BackendConfig
from harness.backends.providers import PROVIDERS
from harness.backends.urls import secrets_in
from harness.config.project import resolve_backend
from harness.errors import HarnessError
from harness.planning.goals.evaluator import ModelEvaluator
from harness.planning.goals.judgement import Judgement
from harness.planning.model import Failure


def backend_to_store(spec: str) -> dict[str, Any]:
    """All that `spec` stands for now, so that the hook reads no configuration later."""
    config = resolve_backend(spec).require_model("A goal's judge")
    if config.url and secrets_in(config.url):
        raise HarnessError(
            "The judge's URL holds a secret, and a goal stores none.\n"
            "Name its variable in the backend's key_env or header_env. Or leave the URL out, and "
            f"set {PROVIDERS[config.provider].url_env} to it where the agent runs."
        )
    return config.model_dump(mode="json", exclude_unset=True)


def ask_model(
    stored: dict[str, Any], condition: str, transcript: str, seconds: float, *, unmet: bool
) -> Judgement | Failure | None:
    """Of a goal known to be `unmet`, a judge is asked only if it could say that it is waiting."""
    config = BackendConfig.model_validate(stored)
    with connect(config) as model:
        model.finish_within(seconds)
        evaluator = ModelEvaluator(model, config.own_prompts)
        if unmet and not evaluator.can_say_waiting:
            return None
        return evaluator.judge(condition, transcript)
