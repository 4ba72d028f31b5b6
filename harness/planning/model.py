"""What the library needs from a language model, and how asking one can fail."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeVar

from harness.planning.awaiting import NotAwaited, settled
from harness.planning.usage import count_call

log = logging.getLogger("harness.planning")
T = TypeVar("T")


class Outcome(StrEnum):
    """How a call ended. A backend names the first seven; reading the text finds the rest."""

    DONE = "done"
    CUT_OFF = "cut_off"
    CONTEXT_FULL = "context_full"
    REFUSED = "refused"
    FILTERED = "filtered"
    SCHEMA_FAILED = "schema_failed"
    NO_CHOICES = "no_choices"
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    ERROR = "error"


@dataclass(frozen=True)
class Prompt:
    """One question for a model. `purpose` names the question, such as `plan`."""

    user: str
    system: str = ""
    examples: tuple[tuple[str, str], ...] = ()
    """Earlier turns, each a user's message and the wanted reply."""
    schema: Mapping[str, object] | None = None
    """The JSON Schema of the reply, for services that can enforce one."""
    purpose: str = "other"

    def messages(self) -> list[dict[str, str]]:
        """The conversation in chat form, with the system message first."""
        turns = [("system", self.system)] if self.system else []
        for question, answer in self.examples:
            turns += [("user", question), ("assistant", answer)]
        turns.append(("user", self.user))
        return [{"role": role, "content": content} for role, content in turns]


@dataclass(frozen=True)
class Reply:
    """A model's answer, how the call ended, and what it used."""

    text: str
    outcome: Outcome = Outcome.DONE
    input_tokens: int | None = None
    output_tokens: int | None = None
    latency_s: float | None = None


class Model(Protocol):
    """A language model: any object that completes a prompt.

    It may also have `local: bool`, `max_prompt_chars: int` and `prompt_edition: int`.
    """

    def complete(self, prompt: Prompt) -> Reply: ...


class AsyncModel(Protocol):
    """A model whose `complete` is awaited. It needs an `AsyncTurn`."""

    def complete(self, prompt: Prompt) -> Awaitable[Reply]: ...


@dataclass(frozen=True)
class Failure:
    """Why a model's answer could not be used."""

    cause: Outcome
    detail: str

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}"


class Unreadable(ValueError):
    """A reply holds no usable answer. The message says why."""


_NEVER_USABLE = {
    Outcome.REFUSED: "the model refused",
    Outcome.FILTERED: "the service's content filter stopped the reply",
    Outcome.NO_CHOICES: "the service sent no message",
}
_EXPLAINS_A_BAD_REPLY = {
    Outcome.CUT_OFF: "the reply reached the length limit before it was usable",
    Outcome.CONTEXT_FULL: "the context window filled before the reply was usable",
    Outcome.SCHEMA_FAILED: "the service could not enforce the schema",
}


def ask(model: Model, prompt: Prompt, read: Callable[[str], T]) -> T | Failure:
    """Ask, and read the reply. A model's failure is logged and returned, never raised."""
    reply = None
    try:
        reply = settled(model.complete(prompt), "The model")
        if not isinstance(getattr(reply, "text", None), str):
            raise TypeError(f"complete() returned {reply!r:.60}. Return Reply(text).")
    except NotAwaited:
        raise
    except Exception as error:  # any backend may be plugged in, and the agent must go on
        answer: T | Failure = Failure(Outcome.ERROR, str(error) or type(error).__name__)
    else:
        answer = _read_reply(reply, read)
    count_call(getattr(reply, "input_tokens", None), getattr(reply, "output_tokens", None))
    if isinstance(answer, Failure):
        log.warning("The %s call failed (%s).", prompt.purpose, answer)
    return answer


def _read_reply(reply: Reply, read: Callable[[str], T]) -> T | Failure:
    if reply.outcome in _NEVER_USABLE:
        return Failure(reply.outcome, _NEVER_USABLE[reply.outcome])
    if not reply.text.strip():
        failure = Failure(Outcome.EMPTY, "the reply has no text")
    else:
        try:
            return read(reply.text)
        except Unreadable as error:
            failure = Failure(Outcome.UNREADABLE, str(error))
    if reply.outcome in _EXPLAINS_A_BAD_REPLY:
        return Failure(reply.outcome, _EXPLAINS_A_BAD_REPLY[reply.outcome])
    return failure
