"""A model behind its SDK and its recorder."""

from __future__ import annotations

import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from harness.backends.cassettes.interaction import Interaction, Label
from harness.backends.connection import AgentConnection
from harness.backends.conversation import ChatMessage, Tool
from harness.backends.errors import Unavailable
from harness.backends.http import Request, Response, parse
from harness.backends.providers.interface import ModelRequest, SdkCall, Usage
from harness.backends.providers.openai import ChatCompletions
from harness.backends.record import Recorder
from harness.planning.clipping import DEFAULT_PROMPT_CHARS
from harness.planning.model import Outcome, Prompt, Reply
from harness.planning.prompts import NEWEST_EDITION

_LOCAL_CONTEXT_TOKENS = 8192
_CHARS_PER_CONTEXT_TOKEN = 1.5
"""Half of the context at three characters a token. The rest is for instructions and the reply."""


class Completion(NamedTuple):
    reply: Reply
    call: Interaction
    usage: Usage


class _InProgress(threading.local):
    """An SDK calls its transport on the caller's thread, so this is how the two talk."""

    label: Label
    call: Interaction | None
    error: Unavailable | None


class Service:
    """A `Model` that threads can share. `complete` raises `Unavailable` when no reply comes."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.config = config = recorder.config
        self.local = config.is_local
        context = config.context_tokens or (
            _LOCAL_CONTEXT_TOKENS if config.has_local_defaults else None
        )
        self.max_prompt_chars = (
            int(context * _CHARS_PER_CONTEXT_TOKEN) if context else DEFAULT_PROMPT_CHARS
        )
        cassette = recorder.cassette
        self.prompt_edition = NEWEST_EDITION if cassette is None else cassette.edition
        self._api = config.chosen_api
        limit = () if config.max_tokens_field else (config.limit_field,)
        is_chat = isinstance(self._api, ChatCompletions)
        self._negotiable = ("store", *limit) if is_chat else ("include",)
        self._now = _InProgress()
        self._lock = threading.Lock()
        self._call: SdkCall | None = None

    @property
    def stopped(self) -> str | None:
        """Why no more live calls are made."""
        return self.recorder.connection.stopped

    def finish_within(self, seconds: float) -> None:
        """For a model from `harness.connect`: from now on, no call outlasts this time."""
        if isinstance(connection := self.recorder.connection, AgentConnection):
            connection.deadline = time.monotonic() + seconds

    def complete(self, prompt: Prompt) -> Reply:
        return self.exchange(prompt, Label(purpose=prompt.purpose)).reply

    def exchange(self, prompt: Prompt, label: Label) -> Completion:
        if not prompt.user.isascii():
            prompt = replace(prompt, user=_encodable(prompt.user))
        schema = prompt.schema if self.config.structured_output else None
        return self._ask(self._request(prompt.messages(), prompt.purpose, schema=schema), label)

    def converse(
        self, messages: Sequence[ChatMessage], tools: Sequence[Tool], label: Label
    ) -> tuple[ChatMessage, Completion]:
        """The assistant's next message. Append it as it is, and then a result for each request."""
        turns = self._api.turns([replace(each, text=_encodable(each.text)) for each in messages])
        done = self._ask(self._request(turns, label.purpose, tools=tools), label)
        if done.call.outcome:
            return ChatMessage("assistant"), done
        body = self._api.body(done.call.response)
        requests = tuple(
            replace(each, id=each.id or f"call_{len(messages)}_{place}")
            for place, each in enumerate(self._api.tool_requests(body))
        )
        text = self._api.read(body)[0]
        return ChatMessage("assistant", text, requests, original=self._api.message(body)), done

    def open_sdk(self) -> SdkCall:
        """Import the SDK and make its client, if no call has yet."""
        with self._lock:
            if self._call is None:
                if self.recorder.may_call:
                    # openai looks into httpx if it is loaded, even while another thread loads it.
                    import httpx  # noqa: F401
                self._call = self._api.open(self.recorder.endpoint.sdk_url, self._send)
            return self._call

    def close(self) -> None:
        self.recorder.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _request(
        self,
        messages: Sequence[Mapping[str, Any]],
        purpose: str,
        *,
        schema: Mapping[str, object] | None = None,
        tools: Sequence[Tool] = (),
    ) -> ModelRequest:
        config = self.config
        return ModelRequest(
            model=config.model,
            messages=messages,
            purpose=purpose,
            schema=schema,
            tools=tools,
            max_tokens=config.token_limit(purpose),
            max_tokens_field=config.limit_field,
            sampling=config.sampling,
            context_tokens=config.context_tokens,
            think=config.think,
            extra_body=config.extra_body,
        )

    def _ask(self, request: ModelRequest, label: Label) -> Completion:
        now = self._now
        now.label, now.call, now.error = label, None, None
        try:
            body = self.open_sdk()(request)
        except Exception:
            if now.error:  # each SDK wraps it in an error of its own
                raise now.error from None
            if not (now.call and now.call.outcome):
                raise
            body = None
        call = now.call
        assert call is not None
        usage = self._api.usage(body)
        text, outcome = ("", call.outcome) if call.outcome else self._api.read(body)
        if not text.strip() and outcome is Outcome.DONE and not request.tools:
            text = _answer_in(self._api.reasoning(body)) or text
        reply = Reply(text, outcome, usage.input, usage.output, call.latency_s)
        return Completion(reply, call, usage)

    def _send(self, request: Request) -> Response:
        request = replace(request, negotiable=self._negotiable)
        try:
            self._now.call = self.recorder.send(request, self._now.label)
        except Unavailable as error:
            self._now.error = error
            raise
        return self._now.call.response


def _encodable(text: str) -> str:
    """An SDK can't send a lone surrogate."""
    return text.encode(errors="replace").decode()


def _answer_in(reasoning: str) -> str | None:
    """A schema keeps a model from closing its thinking, so a server files the answer as that.

    Only JSON that stands alone is taken: in prose it may be a draft that the model rejected.
    """
    text = reasoning.rpartition("</think>")[2].strip()
    text = text.removeprefix("```json").strip("`").strip()
    return text if isinstance(parse(text), dict | list) else None
