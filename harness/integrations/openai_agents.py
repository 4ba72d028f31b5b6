"""A plan and a goal for the OpenAI Agents SDK: `Planning(…).run` in place of `Runner.run`.

A reminder goes through the run's input queue. So all attempts at a goal are one run, with one
conversation, one set of filters and one `max_turns`.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass
from inspect import isawaitable
from typing import Any

from agents import (
    Agent,
    MaxTurnsExceeded,
    Model,
    ModelResponse,
    ModelSettings,
    ModelTracing,
    MultiProvider,
    RunHooks,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    StreamEvent,
    TResponseInputItem,
)
from agents.run_config import CallModelData, ModelInputData

from harness.integrations.base_planning import BasePlanning
from harness.integrations.items import Item, Words, call_of
from harness.integrations.planned_run import PlannedRun
from harness.planning.awaiting import in_thread
from harness.planning.inputs import text_of
from harness.planning.model import Prompt, Reply
from harness.planning.task_states import TurnEnding
from harness.planning.tracking.calls import ToolCall, ToolResult, as_text
from harness.planning.turn import Turn

try:
    from agents import RunInputQueue
except ImportError as error:
    raise ImportError("Planning needs openai-agents 0.30 or newer. Upgrade it.") from error

Input = str | list[TResponseInputItem] | RunState[Any]

# The SDK marks a failed or refused call only by the words that it gives the model.
_FAILURES = ("An error occurred while running the tool", "Tool execution was not approved")


class Planning(BasePlanning):
    """Runs an agent as `Runner` does, plans its work, reports its progress and holds it to a goal.

    Each method takes the keywords of `Runner.run`. To go on from a `RunState` in another process,
    also pass `saved_turn`, the text of `planning.turn.to_json()`.
    """

    async def run(
        self, starting_agent: Agent[Any], input: Input, *, saved_turn: str = "", **options: Any
    ) -> RunResult:
        async with self._hooks(input, saved_turn, options) as hooks:
            result = await Runner.run(starting_agent, input, **hooks.options)
            await in_thread(hooks.end, result)
        return result

    def run_sync(
        self, starting_agent: Agent[Any], input: Input, *, saved_turn: str = "", **options: Any
    ) -> RunResult:
        # One loop for all calls, as in the SDK, whose clients keep their connections on it.
        loop = _thread_loop()
        return loop.run_until_complete(
            self.run(starting_agent, input, saved_turn=saved_turn, **options)
        )

    async def stream_events(
        self, starting_agent: Agent[Any], input: Input, *, saved_turn: str = "", **options: Any
    ) -> AsyncIterator[StreamEvent | RunResultStreaming]:
        """The events of `Runner.run_streamed`, and last the result."""
        async with self._hooks(input, saved_turn, options) as hooks:
            result = Runner.run_streamed(starting_agent, input, **hooks.options)
            try:
                async for event in result.stream_events():
                    yield event
            finally:
                if not result.is_complete:
                    result.cancel()
            await in_thread(hooks.end, result)
        yield result

    def _adapt(self, model: Any) -> object:
        model = MultiProvider().get_model(model) if isinstance(model, str) else model
        return _AgentsModel(model) if isinstance(model, Model) else model

    @asynccontextmanager
    async def _hooks(
        self, input: Input, saved_turn: str, options: dict[str, Any]
    ) -> AsyncIterator[_Hooks]:
        paused = isinstance(input, RunState)
        turn = await in_thread(self._paused_turn, input, saved_turn) if paused else None
        hooks = _Hooks(PlannedRun(self, turn), options, has_goal=self._goal is not None)
        try:
            yield hooks
        except Exception as error:
            ran_out = isinstance(error, MaxTurnsExceeded)
            hooks.ending = TurnEnding.OUT_OF_ITERATIONS if ran_out else TurnEnding.STOPPED
            await in_thread(hooks.end, None)
            raise

    def _paused_turn(self, state: Any, saved_turn: str) -> Turn:
        if saved_turn:
            return self.resumed_turn(saved_turn)
        asked = {item.call_id for item in state.get_interruptions()}
        if self.turn and asked & {call.id for call in self.turn.running}:
            return self.turn
        raise ValueError(
            "This RunState is not from the latest run of this Planning. When a run is interrupted, "
            "keep planning.turn.to_json() beside its state, and pass it as saved_turn=."
        )


class _Hooks(RunHooks[Any]):
    """Follows one run, and passes each event on to the user's hooks."""

    def __init__(self, run: PlannedRun, options: dict[str, Any], *, has_goal: bool) -> None:
        self._run = run
        self._own: RunHooks[Any] = options.get("hooks") or RunHooks()
        for name in dir(RunHooks):
            if name.startswith("on_") and name not in vars(_Hooks):
                setattr(self, name, getattr(self._own, name))
        self.ending: TurnEnding | None = None
        self._agent: object = None
        self._returned: list[Item] = []
        self._sent: list[Item] = []
        self._chose_to_stop = self._handed_off = self._filtered = False
        self._reminder = ""

        config = copy(options.get("run_config") or {})
        fields = config if isinstance(config, dict) else vars(config)
        self._own_filter = fields.get("call_model_input_filter")
        self._queue: RunInputQueue = fields.get("input_queue") or RunInputQueue()
        fields["call_model_input_filter"] = self._before_model
        if has_goal:
            fields["input_queue"] = self._queue
        self.options = {**options, "hooks": self, "run_config": config}
        if handlers := options.get("error_handlers"):
            self.options["error_handlers"] = {
                k: v and self._noted(k, v) for k, v in handlers.items()
            }

    async def on_agent_start(self, context: Any, agent: Any) -> None:
        self._agent = agent
        await self._own.on_agent_start(context, agent)

    async def _before_model(self, data: CallModelData[Any]) -> ModelInputData:
        filtered = self._own_filter(data) if self._own_filter else data.model_data
        sent: ModelInputData = await filtered if isawaitable(filtered) else filtered
        if data.agent is not self._agent:  # an agent that is used as a tool inherits the filter
            return sent
        before, self._sent = self._sent, _items(sent.input)
        if self._handed_off:
            self._filtered |= any(item not in self._sent for item in before)
        self._chose_to_stop = self._handed_off = False
        self.ending, self._reminder = None, ""
        await in_thread(self._run.read_request, self._sent, self._returned)
        self._returned = []
        steered = self._run.steered(sent.input, _read, _from_user, news=not self._filtered)
        return ModelInputData(steered, sent.instructions)

    async def on_llm_end(self, context: Any, agent: Any, response: ModelResponse) -> None:
        reply = _items(item.model_dump() for item in response.output)
        self._run.read_reply(reply)
        calls = [item for item in reply if isinstance(item, ToolCall)]
        self._chose_to_stop = not calls
        await in_thread(self._run.announce, calls, _text(reply))
        await self._own.on_llm_end(context, agent, response)

    async def on_tool_end(self, context: Any, agent: Any, tool: Any, result: object) -> None:
        if call_id := getattr(context, "tool_call_id", None):
            self._returned.append(_result({"call_id": call_id, "output": result}))
        await self._own.on_tool_end(context, agent, tool, result)

    async def on_handoff(self, context: Any, from_agent: Any, to_agent: Any) -> None:
        self._handed_off = True
        waiting = self._run.turn.running if self._run.turn else ()
        self._returned += [ToolResult(id=call.id) for call in waiting]  # a filter may hide them
        await self._own.on_handoff(context, from_agent, to_agent)

    async def on_agent_end(self, context: Any, agent: Any, output: object) -> None:
        await self._own.on_agent_end(context, agent, output)
        if not self._chose_to_stop or self._queue.pending_input:  # or the user has more to say
            return
        self._chose_to_stop = False
        decision = await in_thread(self._run.wants_to_stop, as_text(output))
        if decision.block:
            # The judge's reason may quote what a handoff's filter has kept from this agent.
            hidden = f"\n{decision.reason}" if self._filtered and decision.reason else ""
            self._reminder = decision.message.replace(hidden, "")
            self._queue.add_input(self._reminder)
            self.ending = TurnEnding.OUT_OF_ITERATIONS  # unless the model is called again

    def end(self, result: RunResult | RunResultStreaming | None) -> None:
        if self._reminder in self._queue.pending_input:
            for text in self._queue.take_pending_input():
                if text != self._reminder:
                    self._queue.add_input(text)
        if result and result.interruptions:
            self._run.planning.turn = self._run.turn
        else:
            stored = _items(result.to_input_list()) if result else self._returned
            self._run.close(self.ending, stored)

    def _noted(self, kind: str, handler: Callable[[Any], object]) -> Callable[[Any], object]:
        """An error handler answers in the model's place, which ends the run for good."""

        def noted(error: Any) -> object:
            self._chose_to_stop = False
            ran_out = kind == "max_turns"
            self.ending = TurnEnding.OUT_OF_ITERATIONS if ran_out else TurnEnding.STOPPED
            return handler(error)

        return noted


@dataclass(frozen=True)
class _AgentsModel:
    model: Model

    async def complete(self, prompt: Prompt) -> Reply:
        messages: Any = [each for each in prompt.messages() if each["role"] != "system"]
        response = await self.model.get_response(
            system_instructions=prompt.system or None,
            input=messages,
            model_settings=ModelSettings(),
            tools=[],
            output_schema=None,
            handoffs=[],
            tracing=ModelTracing.DISABLED,
            previous_response_id=None,
            conversation_id=None,
            prompt=None,
        )
        text, usage = _text(_items(each.model_dump() for each in response.output)), response.usage
        # The SDK gives 0 for a count that was not reported.
        tokens_in, tokens_out = usage.input_tokens or None, usage.output_tokens or None
        return Reply(text, input_tokens=tokens_in, output_tokens=tokens_out)


def _from_user(text: str) -> TResponseInputItem:
    return {"role": "user", "content": text}


def _text(items: Iterable[Item]) -> str:
    return "\n".join(item.text for item in items if isinstance(item, Words))


def _items(messages: Iterable[Any]) -> list[Item]:
    return [item for message in messages for item in _read(message)]


def _read(item: Any) -> Iterator[Item]:
    if item.get("role"):
        yield Words(item["role"], text_of(item.get("content"), "A message"))
    elif item.get("call_id"):
        yield _call(item) if str(item.get("type")).endswith("_call") else _result(item)


def _call(item: Mapping[str, Any]) -> ToolCall:
    args = next(filter(None, map(item.get, ("arguments", "input", "action", "operation"))), None)
    if isinstance(args, dict) and isinstance(args.get("commands"), list):
        args = {"command": "\n".join(args["commands"])}
    return call_of(item.get("name") or item["type"].removesuffix("_call"), args, item["call_id"])


def _result(item: Mapping[str, Any]) -> ToolResult:
    output, name = item.get("output"), item["call_id"]
    failed = item.get("status") == "failed"
    if item.get("type") == "shell_call_output" and isinstance(output, list):
        codes = [each["outcome"].get("exit_code", -1) for each in output]
        text = "\n".join(each["stdout"] + each["stderr"] for each in output)
        output = {"exit_code": next(filter(None, codes), 0), "output": text}
    elif item.get("type") and isinstance(output, list):
        output = text_of(output, "A tool's output")
    elif item.get("type") == "computer_call_output":
        output = ""  # a screenshot
    return ToolResult(output, failed or as_text(output).startswith(_FAILURES), id=name)


def _thread_loop() -> asyncio.AbstractEventLoop:
    try:
        loop = asyncio.get_event_loop()
    except RuntimeError:  # this thread has none yet
        loop = None
    if loop is None or loop.is_closed():
        asyncio.set_event_loop(loop := asyncio.new_event_loop())
    return loop
