"""The model calls of one case."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from harness.backends.cassettes.interaction import Label, Occurrences
from harness.backends.conversation import ChatMessage, Tool
from harness.backends.errors import CassetteMiss, Unavailable
from harness.backends.service import Completion, Service
from harness.planning.model import Prompt, Reply
from harness.replay.own_model import OwnModel
from harness.results import Exchange, Instructions

_ROOM_PER_CONTEXT = 3
"""A plan's prompt gives a third of its room to the context."""


class CallLog:
    """Keeps each exchange, and remembers a lost call, which the library itself would absorb."""

    def __init__(self, scenario: str, repeat: int, prompts: dict[str, Instructions]) -> None:
        self.scenario = scenario
        self.repeat = repeat
        self.exchanges: list[Exchange] = []
        self.lost: Exception | None = None
        self.unrecorded: Counter[str] = Counter()
        """By backend, the calls that found no recording or came after one that didn't."""
        self._prompts = prompts
        self._counters: dict[str, Occurrences] = {}
        self._replies: dict[tuple[str, str, str], Reply] = {}
        self._losses: dict[tuple[str, str, str], Exception] = {}

    def model(self, service: Service | OwnModel, *, to_fit: str = "") -> LoggedModel:
        """`to_fit` is a context that a planner must see whole, as when it holds a world's rules."""
        model = LoggedModel(self, service)
        model.max_prompt_chars = max(model.max_prompt_chars, _ROOM_PER_CONTEXT * len(to_fit))
        return model

    def label(self, purpose: str) -> Label:
        """Repeated requests are counted by purpose, so that `--metric` changes no reply."""
        counter = self._counters.setdefault(purpose, Occurrences())
        return Label(self.scenario, purpose, self.repeat, counter=counter)

    def keep_instructions(self, system: str, examples: tuple[tuple[str, str], ...]) -> str:
        key = _digest(system, examples)
        if key not in self._prompts:
            self._prompts[key] = Instructions(system=system, examples=list(examples))
        return key

    def complete(self, service: Service | OwnModel, prompt: Prompt) -> Reply:
        name = service.name if isinstance(service, OwnModel) else service.config.name
        instructions = self.keep_instructions(prompt.system, prompt.examples)
        question = (name, instructions, prompt.user)
        if question in self._replies:
            return self._replies[question]
        if not self.lost and question in self._losses:  # two roles share the kind call
            self.lost = self._losses[question]
            raise self.lost
        try:
            if self.lost:  # what follows would be asked in a state that no real run reaches
                raise self.lost.with_traceback(None)
            if isinstance(service, OwnModel):
                reply, exchange = service.ask(prompt, instructions)
            else:
                done = service.exchange(prompt, self.label(prompt.purpose))
                reply = done.reply
                exchange = describe_call(service, done, prompt.purpose, instructions, prompt.user)
        except Exception as error:
            self.lost = self._losses[question] = error
            self.unrecorded[name] += isinstance(error, CassetteMiss)
            raise
        self._replies[question] = reply
        self.exchanges.append(exchange)
        return reply

    def converse(
        self, service: Service, messages: Sequence[ChatMessage], tools: Sequence[Tool]
    ) -> ChatMessage:
        """The next message of an agent's model. The exchange shows what is new since its last."""
        try:
            if self.lost:
                raise self.lost.with_traceback(None)
            message, done = service.converse(messages, tools, self.label("act"))
        except Exception as error:
            self.lost = error
            self.unrecorded[service.config.name] += isinstance(error, CassetteMiss)
            raise
        system = "\n\n".join(each.text for each in messages if each.role == "system")
        new = takewhile(lambda each: each.role in ("user", "tool"), reversed(messages))
        user = "\n".join(each.text for each in reversed(list(new)))
        self.exchanges.append(
            describe_call(service, done, "act", self.keep_instructions(system, ()), user)
        )
        return message

    def take_loss(self) -> str | None:
        """Why the step that has just run lacks a reply, if it does."""
        lost, self.lost = self.lost, None
        if lost is None or isinstance(lost, Unavailable):
            return None if lost is None else str(lost)
        return f"The SDK could not make the call or read its reply: {type(lost).__name__}: {lost}"


class LoggedModel:
    def __init__(self, log: CallLog, service: Service | OwnModel) -> None:
        self._log = log
        self._service = service
        self.local = service.local
        self.max_prompt_chars = service.max_prompt_chars
        self.prompt_edition = service.prompt_edition

    def complete(self, prompt: Prompt) -> Reply:
        return self._log.complete(self._service, prompt)


def describe_call(
    service: Service, done: Completion, purpose: str, instructions: str | None, user: str
) -> Exchange:
    reply, call, usage = done
    return Exchange(
        purpose=purpose,
        backend=service.config.name,
        prompt=instructions,
        user=user,
        reply=reply.text,
        outcome=reply.outcome.value,
        input_tokens=usage.input,
        output_tokens=usage.output,
        cached_tokens=usage.cache_read or None,
        cost=service.recorder.cost(call, usage),
        latency_s=call.latency_s,
        concurrency=call.concurrency,
    )


@lru_cache(maxsize=64)
def _digest(system: str, examples: tuple[tuple[str, str], ...]) -> str:
    return hashlib.sha256(json.dumps([system, examples]).encode()).hexdigest()[:12]
