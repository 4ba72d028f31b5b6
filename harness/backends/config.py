"""One backend's settings."""

from __future__ import annotations

import ipaddress
import re
from functools import lru_cache
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator, model_validator

from harness._util.wording import either
from harness.backends.providers import PROVIDERS
from harness.backends.providers.interface import Api, Think
from harness.backends.providers.ollama import OLLAMA
from harness.errors import HarnessError
from harness.planning.prompts import Prompts

Purpose = Literal["kind", "plan", "track", "goal", "judge", "act", "other"]
PolicyName = Literal["streak", "evidence", "follow", "llm"]
Count = Annotated[int, Field(ge=1, le=10**9)]
Price = Annotated[float, Field(ge=0, le=10**9)]

DEFAULT_MAX_TOKENS = 4096
"""Room for a reasoning model's thinking, which counts against the limit."""
EXTERNAL_PROVIDERS = ("python", "command")
OWN_PROVIDERS = ("offline", "agent", *EXTERNAL_PROVIDERS)
TRUE_CHECK = "check"
_AGENT_SETTINGS = frozenset({"planner", "hook", "nudges", "max_iters"})
_CLOUD_TAGS = (":cloud", "-cloud")
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_RANDOM_RUN = re.compile(r"[A-Za-z0-9]{20}")
"""Some keys would pass for a variable's name, but for a long run with small letters in it."""
_HEADER = re.compile(r"[A-Za-z0-9_.-]+")


class BackendConfig(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, hide_input_in_errors=True
    )

    name: str
    provider: str
    model: str = ""
    """The model's name; for `python`, `module:name`; for `agent`, the backend that acts."""
    api: str | None = None
    """Which of the provider's APIs to call, if not its first."""
    command: list[str] = []
    calls: str | None = None
    """For a planner of your own: the backend that its model calls go to."""
    url: str | None = Field(default=None, repr=False)
    key_env: str | None = None
    header_env: dict[str, str] = {}
    """Extra request headers, each with the variable that holds its value."""
    local: bool | None = None
    concurrency: Annotated[int, Field(ge=1, le=512)] | None = None
    timeout_s: Annotated[float, Field(gt=0, le=86_400)] = 300.0
    retries: Annotated[int, Field(ge=0, le=20)] = 4
    temperature: Annotated[float, Field(ge=0)] | Literal["default"] | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    seed: int | None = None
    max_tokens: Count | dict[Purpose, Count] = DEFAULT_MAX_TOKENS
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    context_tokens: Annotated[int, Field(ge=1024, le=10**9)] | None = None
    think: Think | None = None
    structured_output: bool = True
    extra_body: dict[str, JsonValue] = {}
    free: bool = False
    """Its calls cost nothing. Without this or prices, a cost is what the service or a list says."""
    input_price: Price | None = None
    """Per million tokens."""
    output_price: Price | None = None
    cached_input_price: Price | None = None
    cache_write_price: Price | None = None
    ignore_patterns: list[str] = []
    """Regular expressions for text in a request that matching a recording ignores."""
    record_local: bool = False
    """For a Python backend: treat calls to this machine as calls to any other."""
    quantisation: str | None = None
    held_out: list[str] = []
    """For a tuned model: the shards, as I/N, that it wasn't trained on."""
    tags: list[str] = []
    """If any are given, it is run only on the scenarios that have one of them."""
    planner: str | None = None
    """For the built-in agent: the backend whose plan it is given."""
    hook: str | None = None
    """For the built-in agent: "check" for the world's own, or the backend that judges its stops."""
    nudges: Annotated[int, Field(ge=1, le=20)] | None = None
    """For the built-in agent: how often it is sent back, whatever it has done."""
    max_iters: Count | None = None
    teacher: str | None = None
    policy: PolicyName | None = None
    weights: str | None = None
    """A file that `harness fit` wrote, for the evidence and follow policies."""
    prompts: dict[Literal["kind", "plan", "track", "goal", "act"], str] = {}
    """Each prompt's text. The configuration file gives paths, which are read on loading."""

    @field_validator("provider")
    @classmethod
    def _known_provider(cls, provider: str) -> str:
        if provider not in (*PROVIDERS, *OWN_PROVIDERS):
            known = ", ".join((*PROVIDERS, *OWN_PROVIDERS))
            raise ValueError(f"{provider!r} is no provider. Use one of: {known}")
        return provider

    @field_validator("url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is not None and not is_web_address(url):
            raise ValueError("this is no web address. Write it like http://127.0.0.1:8000/v1")
        return url

    @field_validator("key_env")
    @classmethod
    def _key_variable(cls, variable: str | None) -> str | None:
        return variable if variable is None else _variable_name(variable)

    @field_validator("header_env")
    @classmethod
    def _header_variables(cls, headers: dict[str, str]) -> dict[str, str]:
        if not all(map(_HEADER.fullmatch, headers)):
            raise ValueError(
                'a header\'s name is not one. Write it like { "X-Api-Key" = "MY_KEY" }'
            )
        return {name: _variable_name(variable) for name, variable in headers.items()}

    @field_validator("ignore_patterns", "held_out", "tags", mode="before")
    @classmethod
    def _one_or_many(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value

    @field_validator("ignore_patterns")
    @classmethod
    def _patterns(cls, patterns: list[str]) -> list[str]:
        for number, pattern in enumerate(patterns, 1):
            try:
                matches_nothing = re.fullmatch(pattern, "")
            except (re.error, OverflowError, RecursionError) as error:
                raise ValueError(f"pattern {number} is no regular expression: {error}") from None
            if matches_nothing:
                raise ValueError(f"pattern {number} matches an empty text. Make it narrower")
        return patterns

    @field_validator("held_out")
    @classmethod
    def _shards(cls, shards: list[str]) -> list[str]:
        for shard in shards:
            match = re.fullmatch(r"([1-9]\d{0,5})/([1-9]\d{0,5})", shard)
            if not match or int(match[1]) > int(match[2]) or match[2] == "1":
                raise ValueError(f'{shard!r} is not one of several shards. Write it like "1/5"')
        return shards

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.provider == "command" and not self.command:
            raise ValueError('it has no command. Add one, such as command = ["node", "plan.js"]')
        if self.provider not in ("offline", "command") and not self.model:
            raise ValueError('it names no model. Add model = "NAME"')
        if self.provider == "offline" and self.policy == "llm":
            raise ValueError("the llm policy needs a model. Use follow, evidence or streak")
        if self.weights and self.provider in EXTERNAL_PROVIDERS:
            raise ValueError(f"a {self.provider} backend reads no weights. Remove them")
        if self.weights and self.policy in ("streak", "llm"):
            raise ValueError(f"the {self.policy} policy reads no weights. Remove one or the other")
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("it has only one price. Set both input_price and output_price")
        if self.input_price is None and {self.cached_input_price, self.cache_write_price} != {None}:
            raise ValueError("it prices only the cache. Set input_price and output_price too")
        if self.free and self.input_price is not None:
            raise ValueError("it is free and has prices too. Remove one or the other")
        apis = PROVIDERS[self.provider].apis if self.is_model else {}
        if self.api is not None and self.api not in apis:
            cure = f"Use {either(apis)}" if len(apis) > 1 else "Remove it"
            raise ValueError(f"{self.provider} has no api {self.api!r}. {cure}")
        for name, provider in PROVIDERS.items():
            for key in provider.settings if name != self.provider else ():
                if getattr(self, key) is not None:
                    cure = "Put this service's setting in extra_body"
                    raise ValueError(f"only {name} takes {key}. {cure}")
        given = self.model_dump(exclude_defaults=True).keys() - {
            "name",
            "provider",
            "model",
            "tags",
        }
        if self.provider != "agent" and (misplaced := given & _AGENT_SETTINGS):
            raise ValueError(f'only provider = "agent" takes {min(misplaced)}. Remove it')
        if self.provider == "agent" and (misplaced := given - _AGENT_SETTINGS - {"concurrency"}):
            raise ValueError(f"an agent has no {min(misplaced)}. Set it on the backend in model")
        if "act" in self.prompts and self.provider not in EXTERNAL_PROVIDERS:
            raise ValueError("only a python or command backend reads prompts.act. Remove it")
        if self.name == "offline" and self.provider != "offline":
            raise ValueError("offline is the name of the library with no model. Choose another")
        return self

    @property
    def helpers(self) -> list[str]:
        """The other backends that answer its model calls."""
        actor = self.model if self.provider == "agent" else None
        judge = None if self.hook == TRUE_CHECK else self.hook
        return [name for name in (self.teacher, self.calls, actor, self.planner, judge) if name]

    @property
    def is_model(self) -> bool:
        return self.provider in PROVIDERS

    @property
    def chosen_api(self) -> Api:
        apis = PROVIDERS[self.provider].apis
        return apis[self.api or next(iter(apis))]

    def require_model(self, needed_by: str) -> Self:
        """`needed_by` starts a sentence, as "A judge" does."""
        if not self.is_model:
            raise HarnessError(
                f'The backend "{self.name}" is not a model.\n'
                f"{needed_by} needs one, such as ollama:smollm2:1.7b."
            )
        return self

    @property
    def is_free(self) -> bool:
        cache_prices = (self.cached_input_price, self.cache_write_price)
        return self.free or (self.input_price == self.output_price == 0 and not any(cache_prices))

    @property
    def is_local(self) -> bool:
        """Ollama's hosted models are not, whether at its address or through a local Ollama."""
        if self.local is not None:
            return self.local
        at_cloud = urlsplit(self.url or "").hostname == urlsplit(OLLAMA.cloud_url).hostname
        return self.has_local_defaults and not (at_cloud or self.model.endswith(_CLOUD_TAGS))

    @property
    def has_local_defaults(self) -> bool:
        """These shape requests. They rest on the settings alone, to be the same everywhere."""
        if self.local is not None:
            return self.local
        is_so = self.is_model and PROVIDERS[self.provider].local
        return is_so or (self.url is not None and is_loopback(self.url))

    @property
    def workers(self) -> int:
        return self.concurrency or (1 if self.is_local else 8)

    @property
    def sampling(self) -> dict[str, float]:
        """Hosted reasoning models refuse a temperature, so only local ones get 0 unasked."""
        temperature = (
            0.0 if self.temperature is None and self.has_local_defaults else self.temperature
        )
        chosen = {"temperature": temperature, "top_p": self.top_p, "seed": self.seed}
        return {name: value for name, value in chosen.items() if isinstance(value, int | float)}

    @property
    def own_prompts(self) -> Prompts:
        own = self.prompts.get
        return Prompts(kind=own("kind"), plan=own("plan"), track=own("track"), goal=own("goal"))

    @property
    def limit_field(self) -> str:
        """Many compatible servers ignore max_completion_tokens, and the model then runs on."""
        is_openai = self.provider == "openai" and self.url in (None, PROVIDERS["openai"].url)
        return self.max_tokens_field or ("max_completion_tokens" if is_openai else "max_tokens")

    def token_limit(self, purpose: str) -> int:
        if isinstance(self.max_tokens, int):
            return self.max_tokens
        limits = {str(name): limit for name, limit in self.max_tokens.items()}
        return limits.get(purpose, DEFAULT_MAX_TOKENS)


def _variable_name(text: str) -> str:
    if not _VARIABLE.fullmatch(text) or (_RANDOM_RUN.search(text) and not text.isupper()):
        raise ValueError("this takes a variable's name, not its value. Write it like MY_API_KEY")
    return text


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and has_host and url.isprintable() and " " not in url


@lru_cache(maxsize=256)
def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
