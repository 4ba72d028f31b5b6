"""Where a backend is and how to prove who we are. SDKs and files never see the secrets."""

from __future__ import annotations

import base64
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import SplitResult, unquote, urlsplit

from harness.backends.config import BackendConfig, is_web_address
from harness.backends.providers import PROVIDERS
from harness.backends.providers.interface import Provider
from harness.backends.redaction import Redactor
from harness.backends.urls import MASK, secrets_in, without_login, without_secrets


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    """Without user, password or query. Its path may hold a key."""
    sdk_url: str = field(repr=False)
    """What the SDK is told. Recordings match on its path, so no variable may change that."""
    query: str = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    redactor: Redactor
    key_env: str | None
    obstacle: str | None
    """Why no live call can be made. Replay doesn't mind."""

    def __str__(self) -> str:
        return without_secrets(self.url)

    def target(self, built: str) -> str:
        """Where to send a request that the SDK built for `sdk_url`."""
        if self.sdk_url != self.url:
            built = self.url + urlsplit(built).path.removeprefix(urlsplit(self.sdk_url).path)
        return f"{built}{'&' if '?' in built else '?'}{self.query}" if self.query else built


def locate(config: BackendConfig) -> Endpoint:
    provider = PROVIDERS[config.provider]
    address = config.url or _address_from_environment(provider) or provider.url
    obstacles = []
    if not is_web_address(address):
        obstacles.append(f"{provider.url_env} is no web address. Write it like {provider.url}")
        address = provider.url
    parts, url = urlsplit(address), without_login(address)
    if MASK in parts.path.split("/"):
        obstacles.append(f"the URL has {MASK} in place of its key. Put the key back")
    is_cloud = provider.cloud_url is not None and _same_origin(url, provider.cloud_url)
    is_official = is_cloud or _same_origin(url, provider.url)
    # The provider's own key goes only where the provider's SDK would send it.
    key_env = config.key_env or (provider.key_env if config.url is None or is_official else None)
    key = _variable(key_env)
    if not key and (config.key_env or is_cloud or (is_official and not config.has_local_defaults)):
        obstacles.append(f"{key_env} is not set. Set it to the service's key")
    obstacles += [
        f"{variable} is not set. Set it to the value of the header {name}"
        for name, variable in config.header_env.items()
        if not _variable(variable)
    ]
    own = {name.lower(): _variable(variable) for name, variable in config.header_env.items()}
    headers = _basic_header(parts) | _key_header(provider, key) | own
    if not all(value.isascii() and value.isprintable() for value in headers.values()):
        obstacles.append("a key holds characters that no header can. Check how it was pasted")
    secrets = [key, _variable(provider.key_env), *own.values(), *secrets_in(address)]
    secrets += [value.rpartition(" ")[2] for value in headers.values()]
    return Endpoint(
        url,
        url if config.url else urlsplit(url)._replace(path=urlsplit(provider.url).path).geturl(),
        parts.query,
        headers,
        Redactor(secrets),
        key_env,
        obstacles[0] if obstacles else None,
    )


def _same_origin(one: str, other: str) -> bool:
    return urlsplit(one)[:2] == urlsplit(other)[:2]


def _variable(name: str | None) -> str:
    return os.environ.get(name or "", "").strip()


def _address_from_environment(provider: Provider) -> str:
    address = _variable(provider.url_env)
    return address and provider.read_address(address)


def _key_header(provider: Provider, key: str) -> dict[str, str]:
    name, prefix = provider.key_header
    return {name: prefix + key} if key else {}


def _basic_header(url: SplitResult) -> dict[str, str]:
    if url.username is None:
        return {}
    pair = f"{unquote(url.username)}:{unquote(url.password or '')}"
    return {"authorization": f"Basic {base64.b64encode(pair.encode()).decode()}"}
