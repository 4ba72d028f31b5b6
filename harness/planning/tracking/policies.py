"""The built-in policies, by name."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from harness.planning.model import Model
from harness.planning.prompts import BUILT_IN, Prompts
from harness.planning.tracking.llm import LlmPolicy
from harness.planning.tracking.offline.policy import OfflinePolicy
from harness.planning.tracking.offline.weights import read_weights
from harness.planning.tracking.streak import StreakPolicy
from harness.planning.tracking.tracker import Policy


def make_policy(
    name: str,
    model: Model | None = None,
    prompts: Prompts = BUILT_IN,
    weights: str | PathLike[str] | None = None,
) -> Policy:
    """`weights` is a file from `harness fit`, for `follow` or `evidence`."""
    if name in ("follow", "evidence"):
        fitted = None if weights is None else read_weights(Path(weights))
        return OfflinePolicy(fitted, forward_only=name == "evidence")
    if name not in ("streak", "llm"):
        raise ValueError(f"The policy is {name!r}. Use follow, evidence, streak or llm.")
    if weights is not None:
        raise ValueError(f"The {name} policy has no weights. Use them with follow or evidence.")
    if name == "streak":
        return StreakPolicy()
    if model is None:
        raise ValueError("The llm policy needs a model. Pass one, or use the follow policy.")
    return LlmPolicy(model, prompts)
