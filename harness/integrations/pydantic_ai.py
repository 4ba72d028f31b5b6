"""A plan and a goal for pydantic-ai: `Agent(…, capabilities=[Planning(…)])`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING, Any

from pydantic_ai import CallToolsNode, DeferredToolRequests, ModelRequestNode, RunContext
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    SystemPromptPart,
    TextContent,
    TextPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model, infer_model
from pydantic_graph import End

from harness.integrations.base_planning import BasePlanning
from harness.integrations.items import Item, Words, call_of
from harness.integrations.planned_run import PlannedRun
from harness.planning.awaiting import in_thread
from harness.planning.inputs import text_of
from harness.planning.model import Outcome, Prompt, Reply
from harness.planning.task_states import TurnEnding
from harness.planning.tracking.calls import ToolCall, ToolResult, as_text

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult
    from pydantic_ai.capabilities import AgentNode, NodeResult, WrapRunHandler
    from pydantic_ai.models import ModelRequestContext

SAVED_TURN = "plan_harness_turn"
"""While a run waits for deferred tools, its turn is in the last response's metadata."""

_OUTCOMES = {"length": Outcome.CUT_OFF, "content_filter": Outcome.FILTERED}


class _Innermost(AbstractCapability[Any]):
    """Is the last to see a request, and the first to see a reply, wherever it is listed."""

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="innermost")


class Planning(BasePlanning, _Innermost):
    """A capability that plans the agent's work, reports its progress and holds it to a goal."""

    @classmethod
    def get_serialization_name(cls) -> None:
        return None  # it holds functions, which an agent's spec can't

    async def for_run(self, ctx: RunContext[Any]) -> AbstractCapability[Any]:
        return _RunCapability(self)

    def _adapt(self, model: Any) -> object:
        return _PydanticModel(infer_model(model)) if isinstance(model, str | Model) else model


class _RunCapability(_Innermost):
    def __init__(self, planning: Planning) -> None:
        self._planning = planning
        self._run = PlannedRun(planning)
        self._output_tools: set[str] = set()
        self._failed = False
        self._final_reply: datetime | None = None
        """The timestamp of the model's latest reply, if that was meant to be its last."""
        self._ending: TurnEnding | None = TurnEnding.STOPPED

    async def wrap_run(
        self, ctx: RunContext[Any], *, handler: WrapRunHandler
    ) -> AgentRunResult[Any]:
        try:
            result = await handler()
        except Exception:
            await in_thread(self._run.close, TurnEnding.STOPPED, _items(ctx.messages))
            raise
        await in_thread(self._end, result)
        return result

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        output_tools = request_context.model_request_parameters.output_tools
        self._output_tools = {tool.name for tool in output_tools}
        self._failed, self._final_reply, self._ending = False, None, TurnEnding.STOPPED
        await in_thread(self._resume, ctx.messages)
        messages = request_context.messages
        await in_thread(self._run.read_request, _items(messages), _items(ctx.messages))
        if not self._planning.steer:
            return request_context
        return replace(request_context, messages=self._run.steered(messages, _read, _from_user))

    async def on_model_request_error(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, error: Exception
    ) -> ModelResponse:
        self._failed = True  # another capability may now reply in the model's place
        raise error

    async def after_model_request(
        self,
        ctx: RunContext[Any],
        *,
        request_context: ModelRequestContext,
        response: ModelResponse,
    ) -> ModelResponse:
        self._run.read_reply(_items([response]))
        tools = {part.tool_name for part in response.tool_calls}
        final = not tools or not tools.isdisjoint(self._output_tools)
        if final and not self._failed and response.finish_reason != "content_filter":
            self._final_reply = response.timestamp
        return response

    async def before_node_run(
        self, ctx: RunContext[Any], *, node: AgentNode[Any]
    ) -> AgentNode[Any]:
        if isinstance(node, CallToolsNode) and node.tool_call_results:  # they were announced before
            await in_thread(self._resume, ctx.messages)
            answers = node.tool_call_results.items()
            self._run.edited = {
                name for name, each in answers if getattr(each, "override_args", None)
            }
        elif isinstance(node, CallToolsNode):
            calls = [item for item in _read(node.model_response) if isinstance(item, ToolCall)]
            work = [call for call in calls if call.tool not in self._output_tools]
            await in_thread(self._run.announce, work, node.model_response.text or "")
        return node

    async def on_node_run_error(
        self, ctx: RunContext[Any], *, node: AgentNode[Any], error: Exception
    ) -> NodeResult[Any]:
        self._final_reply = None  # another capability may now end the run
        raise error

    async def after_node_run(
        self, ctx: RunContext[Any], *, node: AgentNode[Any], result: NodeResult[Any]
    ) -> NodeResult[Any]:
        if isinstance(node, CallToolsNode) and isinstance(result, End):
            output = result.data.output
            if reminder := await in_thread(self._judge, output, ctx.messages):
                return ModelRequestNode(_from_user(reminder))
        return result

    def _judge(self, output: object, messages: Sequence[ModelMessage]) -> str | None:
        """The reminder, if the model chose to stop and must go on."""
        final, self._final_reply, response = self._final_reply, None, _last_response(messages)
        if not response or response.timestamp != final or isinstance(output, DeferredToolRequests):
            return None
        decision = self._run.wants_to_stop(as_text(output), _items(messages))
        self._ending = TurnEnding.STOPPED if decision.block else None
        return decision.message if decision.block else None

    def _resume(self, messages: Sequence[ModelMessage]) -> None:
        response = _last_response(messages)
        saved = response and (response.metadata or {}).get(SAVED_TURN)
        if saved and self._run.turn is None:
            self._run = PlannedRun(self._planning, self._planning.resumed_turn(saved))

    def _end(self, result: AgentRunResult[Any]) -> None:
        messages = result.all_messages()
        if not isinstance(result.output, DeferredToolRequests):
            # `run_stream` has handed its answer over, so that is judged but can't be sent back.
            self._judge(result.output, messages)
            self._run.close(self._ending, _items(messages))
        elif (response := _last_response(messages)) and self._run.turn:
            response.metadata = (response.metadata or {}) | {SAVED_TURN: self._run.turn.to_json()}


@dataclass(frozen=True)
class _PydanticModel:
    model: Model

    async def complete(self, prompt: Prompt) -> Reply:
        messages: list[ModelMessage] = []
        for message in prompt.messages():
            text = message["content"]
            if message["role"] == "assistant":
                messages.append(ModelResponse([TextPart(text)]))
            elif message["role"] == "system":
                messages.append(ModelRequest([SystemPromptPart(text)]))
            else:
                messages.append(_from_user(text))
        response = await model_request(self.model, messages)
        outcome, usage = _OUTCOMES.get(str(response.finish_reason), Outcome.DONE), response.usage
        tokens = (usage.input_tokens or None, usage.output_tokens or None)  # 0 is "not reported"
        return Reply(response.text or "", outcome, *tokens)


def _last_response(messages: Sequence[ModelMessage]) -> ModelResponse | None:
    return next((each for each in reversed(messages) if isinstance(each, ModelResponse)), None)


def _from_user(text: str) -> ModelRequest:
    return ModelRequest([UserPromptPart(text)])


def _items(messages: Sequence[ModelMessage]) -> list[Item]:
    return [item for message in messages for item in _read(message)]


def _read(message: ModelMessage) -> Iterator[Item]:
    if isinstance(message, ModelResponse):
        yield Words("assistant", message.text or "")
        yield from (call_of(c.tool_name, c.args, c.tool_call_id) for c in message.tool_calls)
        return
    for part in message.parts:
        if isinstance(part, UserPromptPart):
            items = [part.content] if isinstance(part.content, str) else part.content
            content = [each.content if isinstance(each, TextContent) else each for each in items]
            yield Words("user", text_of(content, "The prompt"))
        elif isinstance(part, ToolReturnPart):
            text = part.model_response_str(wrap_if_error=False)
            yield ToolResult(text, error=part.outcome != "success", id=part.tool_call_id)
