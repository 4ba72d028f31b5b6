"""Asking a backend whether the goal is met."""

from __future__ import annotations

from typing import Any
from urllib.parse import urlsplit

from harness.api import connect
from harness.backends.config import BackendConfig
from harness.backends.endpoint import locate
from harness.backends.providers import PROVIDERS
from harness.backends.redaction import Redactor
from harness.config.project import resolve_backend
from harness.errors import HarnessError
from harness.planning.goals.evaluator import ModelEvaluator
from harness.planning.goals.judgement import Judgement
from harness.planning.model import Failure
from harness.scrub import scrub_text


def backend_to_store(spec: str) -> dict[str, Any]:
    """All that `spec` stands for now, so that the hook reads no configuration later."""
    config = resolve_backend(spec).require_model("A goal's judge")
    if config.url and _holds_secret(config.url, locate(config).redactor):
        raise HarnessError(
            "The judge's URL holds a secret, and a goal stores none.\n"
            "Name its variable in the backend's key_env or header_env. Or leave the URL out, and "
            f"set {PROVIDERS[config.provider].url_env} to it where the agent runs."
        )
    return config.model_dump(mode="json")


def _holds_secret(url: str, redactor: Redactor) -> bool:
    has_login = urlsplit(url).username is not None
    return has_login or redactor.text(url) != url or scrub_text(url, personal=False) != url


def ask_model(
    stored: dict[str, Any], condition: str, transcript: str, seconds: float, *, unmet: bool
) -> Judgement | Failure | None:
    """Of a goal known to be `unmet`, a judge is asked only if it could say that it is waiting."""
    config = BackendConfig.model_validate(stored)
    with connect(config.model_copy(update={"timeout_s": min(config.timeout_s, seconds)})) as model:
        evaluator = ModelEvaluator(model, config.own_prompts)
        if unmet and not evaluator.can_say_waiting:
            return None
        return evaluator.judge(condition, transcript)
