"""The recording client that a Python planner is handed."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import cached_property
from http.client import HTTPConnection  # before vcrpy replaces it
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from harness.planning.model import Outcome, Prompt, Reply

if TYPE_CHECKING:
    import anthropic
    import ollama
    import openai

MODEL_VARIABLE = "HARNESS_MODEL"
LINK_VARIABLE = "HARNESS_LINK"
"""What `Link` and `Client` need to know, as JSON. It is no part of the contract."""
COMPLETE, LOADING, LOADED = "/complete", "/loading", "/loaded"
WEB_PATHS = WEB_FIND, WEB_ADD, WEB_REFUSED = "/web/find", "/web/add", "/web/refused"
_A_DAY_S = 86_400.0


class Link:
    """How our own code in a Python backend's process talks to the harness."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self.settings = settings = json.loads(environment[LINK_VARIABLE])
        self.may_call: bool = settings["may_call"]
        self.record_local: bool = settings["record_local"]
        self._url = urlsplit(settings["url"])
        self.port = self._url.port

    def post(self, path: str, body: object = None) -> Any:
        """Raises `ConnectionError` if the harness refuses."""
        with closing(HTTPConnection(self._url.netloc)) as connection:
            connection.request("POST", self._url.path + path, json.dumps(body, default=dict))
            reply = json.load(connection.getresponse())
        if "error" in reply:
            raise ConnectionError(reply["error"])
        return reply


class Client:
    """A `Model`, and a ready client of each SDK. The harness sees to retries and timeouts."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._link = Link(environment)
        link = self._link.settings
        self.model = environment.get(MODEL_VARIABLE)
        """The model's name in the backend that `calls` names."""
        self.local: bool = link["local"]
        self.max_prompt_chars: int = link["max_prompt_chars"]
        self.prompt_edition: int = link["prompt_edition"]
        self._environment = dict(environment)

    def complete(self, prompt: Prompt) -> Reply:
        """Ask the backend that `calls` names, with its settings."""
        reply = self._link.post(COMPLETE, vars(prompt))
        return Reply(**reply | {"outcome": Outcome(reply["outcome"])})

    @cached_property
    def openai(self) -> openai.OpenAI:
        with self._loading():
            import openai

            client = openai.OpenAI(**self._options("OPENAI"))
            _ = client.chat.completions  # imported on first use
        return client

    @cached_property
    def anthropic(self) -> anthropic.Anthropic:
        with self._loading():
            import anthropic

            client = anthropic.Anthropic(**self._options("ANTHROPIC"))
            _ = client.messages
        return client

    @cached_property
    def ollama(self) -> ollama.Client:
        with self._loading():
            import ollama

            return ollama.Client(self._environment["OLLAMA_HOST"])

    def _options(self, prefix: str) -> dict[str, Any]:
        url, key = (self._environment[f"{prefix}_{name}"] for name in ("BASE_URL", "API_KEY"))
        return {"base_url": url, "api_key": key, "max_retries": 0, "timeout": _A_DAY_S}

    @contextmanager
    def _loading(self) -> Iterator[None]:
        """An SDK takes seconds to import, which is not the planner's time."""
        self._link.post(LOADING)
        try:
            yield
        finally:
            self._link.post(LOADED)


def read_prompt(body: str, purpose: str) -> Prompt:
    """What `Client.complete` sent. Raises ValueError or TypeError if it is something else."""
    fields = dict(json.loads(body))
    examples = tuple((asked, answer) for asked, answer in fields.get("examples", ()))
    user, system = fields.get("user"), fields.get("system", "")
    others = [system, *(text for example in examples for text in example)]
    if not isinstance(user, str) or not all(isinstance(text, str) for text in others):
        raise TypeError("a prompt's messages are texts")
    return Prompt(user, system, examples, fields.get("schema"), purpose)


def write_reply(reply: Reply) -> str:
    return json.dumps(asdict(reply))
