"""LangChain's messages and chat models, as the library reads and calls them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, LLMResult
from langchain_core.runnables import Runnable
from langchain_core.tracers.context import register_configure_hook
from langgraph.constants import TAG_NOSTREAM

from harness.integrations.items import Item, Words, call_of
from harness.planning.model import Outcome, Prompt, Reply
from harness.planning.tracking.calls import ToolResult

# LangChain passes on each provider's own word for how a reply ended.
_ENDING_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")
_OUTCOMES = {
    "length": Outcome.CUT_OFF,
    "max_tokens": Outcome.CUT_OFF,
    "max_output_tokens": Outcome.CUT_OFF,
    "refusal": Outcome.REFUSED,
    "content_filter": Outcome.FILTERED,
    "content_filtered": Outcome.FILTERED,
    "guardrail_intervened": Outcome.FILTERED,
    "safety": Outcome.FILTERED,
    "prohibited_content": Outcome.FILTERED,
    "blocklist": Outcome.FILTERED,
    "spii": Outcome.FILTERED,
}


def outcome_of(reply: AIMessage) -> Outcome:
    blocks = (block for block in reply.content if isinstance(block, dict))
    if reply.additional_kwargs.get("refusal") or any(b.get("type") == "refusal" for b in blocks):
        return Outcome.REFUSED
    metadata = reply.response_metadata
    endings = [*map(metadata.get, _ENDING_KEYS)]
    endings.append((metadata.get("incomplete_details") or {}).get("reason"))
    known = (_OUTCOMES.get(str(ending).lower()) for ending in endings)
    return next(filter(None, known), Outcome.DONE)


def items_of(messages: Iterable[BaseMessage]) -> list[Item]:
    return [item for message in messages for item in read_message(message)]


def read_message(message: BaseMessage) -> Iterator[Item]:
    if isinstance(message, ToolMessage):
        yield ToolResult(str(message.text), message.status == "error", id=message.tool_call_id)
    elif isinstance(message, AIMessage):
        yield Words("assistant", str(message.text))
        yield from (call_of(each["name"], each["args"], each["id"]) for each in message.tool_calls)
    elif message.type == "human" or getattr(message, "role", "") == "user":
        yield Words("user", str(message.text))


class ModelCall(NamedTuple):
    sent: list[BaseMessage]
    reply: AIMessage

    @property
    def refused(self) -> bool:
        return outcome_of(self.reply) in (Outcome.REFUSED, Outcome.FILTERED)


class ModelCallWatcher(BaseCallbackHandler):
    """Sees what a chat model is really sent and really replies, inside any other middleware."""

    run_inline = True

    def __init__(self) -> None:
        self.calls: list[ModelCall] = []
        self._sent: dict[UUID, list[BaseMessage]] = {}

    @contextmanager
    def watching(self) -> Iterator[None]:
        token = _watcher.set(self)
        try:
            yield
        finally:
            _watcher.reset(token)

    def on_chat_model_start(
        self, serialized: object, messages: list[list[BaseMessage]], *, run_id: UUID, **_: Any
    ) -> None:
        self._sent[run_id] = messages[0]

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **_: Any) -> None:
        for first in response.generations[0][:1]:
            if isinstance(first, ChatGeneration) and isinstance(first.message, AIMessage):
                reply = first.message.model_copy(deep=True)  # a guard may change it in place
                self.calls.append(ModelCall(self._sent.pop(run_id, []), reply))

    def call_behind(self, reply: BaseMessage) -> ModelCall | None:
        """None if a middleware wrote the reply."""
        for call in reversed(self.calls):
            if call.reply.id == reply.id or items_of([call.reply]) == items_of([reply]):
                return call
        return None


_watcher: ContextVar[ModelCallWatcher | None] = ContextVar("plan_harness_watcher", default=None)
register_configure_hook(_watcher, inheritable=True)


@dataclass(frozen=True)
class LangChainModel:
    model: Runnable[Any, Any]

    def complete(self, prompt: Prompt) -> Reply:
        reply = self.model.invoke(prompt.messages(), {"tags": [TAG_NOSTREAM]})
        usage = reply.usage_metadata or {}
        tokens_in, tokens_out = usage.get("input_tokens"), usage.get("output_tokens")
        return Reply(str(reply.text), outcome_of(reply), tokens_in, tokens_out)
