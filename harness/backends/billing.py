"""What a reply says about its own price, beyond the plain token counts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from harness.backends.http import at, parse
from harness.backends.providers.interface import tokens

_TERMS = ("service_tier", "speed", "inference_geo")
_USUAL_TERMS = ("default", "standard", "standard_only", "auto", "on_demand", "global")
_NOT_SAID = ("", "not_available")
_TICKS_PER_DOLLAR = 1e10
"""xAI's unit."""
_MOST_DOLLARS = 10**6


@dataclass(frozen=True)
class Bill:
    model: str | None = None
    """The model that answered. A request may name only a deployment or an alias."""
    stated_cost: float | None = None
    terms: Mapping[str, str] = field(default_factory=dict)
    """Those that are not the usual ones, such as a service tier."""
    extras: Mapping[str, int] = field(default_factory=dict)
    """Counts that have prices of their own, by their names in genai-prices."""


def read_bill(request: object, reply: object) -> Bill:
    """The reply's terms come first, since a service may grant less than was asked for."""
    usage, model = at(reply, "usage"), at(reply, "model")
    terms = {}
    for name in _TERMS:
        term = at(reply, name) or at(usage, name) or at(request, name)
        if isinstance(term, str) and term not in (*_USUAL_TERMS, *_NOT_SAID):
            terms[name] = term
    counts = {
        "cache_write_1h_tokens": tokens(usage, "cache_creation", "ephemeral_1h_input_tokens"),
        "web_searches": tokens(usage, "server_tool_use", "web_search_requests"),
    }
    extras = {name: count for name, count in counts.items() if count}
    return Bill(model if isinstance(model, str) else None, _stated_cost(usage), terms, extras)


def cost_in_headers(headers: Mapping[str, str]) -> float | None:
    """LiteLLM's, which is 0 for a model whose price it doesn't know."""
    return _amount(parse(headers.get("x-litellm-response-cost", ""))) or None


def _stated_cost(usage: object) -> float | None:
    cost = _amount(at(usage, "cost"))
    if cost is not None and at(usage, "is_byok") is not None:  # OpenRouter, whose 0 means free
        if not at(usage, "is_byok"):
            return cost
        # With the user's own key, `cost` is only OpenRouter's fee.
        upstream = _amount(at(usage, "cost_details", "upstream_inference_cost"))
        return None if upstream is None else cost + upstream
    ticks = at(usage, "cost_in_usd_ticks")
    return (
        cost
        or _amount(at(usage, "cost", "total_cost"))  # Perplexity
        or _amount(at(usage, "estimated_cost"))  # DeepInfra
        or _amount(ticks / _TICKS_PER_DOLLAR if type(ticks) is int and abs(ticks) < 2**63 else None)
        or None
    )


def _amount(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if 0 <= value < _MOST_DOLLARS else None
