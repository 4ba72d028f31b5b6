"""A plan and a goal for LangChain and LangGraph: `create_agent(…, middleware=[Planning(…)])`.

The turn lives in the graph's state as JSON, so a checkpointer saves and resumes it with the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, wraps
from inspect import iscoroutinefunction, signature
from typing import Annotated, Any, NotRequired, TypeVar, cast
from uuid import uuid4

from langchain.agents.middleware import AgentMiddleware, AgentState, hook_config
from langchain.agents.middleware.types import (
    ExtendedModelResponse,
    ModelRequest,
    ModelResponse,
    PrivateStateAttr,
)
from langchain.chat_models import init_chat_model
from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    ToolMessage,
    convert_to_messages,
)
from langchain_core.runnables import Runnable
from langgraph.func import task
from langgraph.types import Command

from harness.integrations.base_planning import BasePlanning
from harness.integrations.items import call_of
from harness.integrations.langchain_calls import (
    LangChainModel,
    ModelCall,
    ModelCallWatcher,
    items_of,
    read_message,
)
from harness.integrations.planned_run import PlannedRun
from harness.planning.approval import PlanRejected
from harness.planning.awaiting import can_await, in_thread, settled
from harness.planning.inputs import wrong_type
from harness.planning.plans import Source
from harness.planning.task_states import TurnEnding
from harness.planning.tracking.calls import as_text
from harness.planning.turn import PLAN_REJECTED, Turn

Update = dict[str, Any]
Node = TypeVar("Node", bound=Callable[..., Any])
CallModel = Callable[[list[Any]], Sequence[BaseMessage]]
"""Sends these messages on towards the model, and gives the messages that come back."""

_KEPT_TURNS = 64
_NEW_RUN = "new run "


class PlanningState(AgentState[Any]):
    """An agent's state, with its turn as the text that `Turn.from_json` takes."""

    plan_harness_turn: NotRequired[Annotated[str, PrivateStateAttr]]


class Planning(BasePlanning, AgentMiddleware[PlanningState, Any]):
    """A middleware that plans the agent's work, reports its progress and holds it to a goal."""

    state_schema = PlanningState

    def before_agent(self, state: PlanningState, runtime: object = None) -> Update:
        return {"plan_harness_turn": f"{_NEW_RUN}{uuid4()}"}

    def wrap_model_call(self, request: ModelRequest[Any], handler: Callable[..., Any]) -> Any:
        response = ModelResponse[Any]([AIMessage(PLAN_REJECTED)])

        def call_model(messages: list[Any]) -> Sequence[BaseMessage]:
            nonlocal response
            response = settled(handler(request.override(messages=messages)), "The model")
            return list(response.result)

        # Any other handler is another middleware, which may yet redact or refuse the request.
        innermost = getattr(handler, "__name__", "").startswith("_execute_model")
        state = cast(PlanningState, request.state)
        run = self._load(state)
        try:
            self._exchange(run, state, request.messages, call_model, plan_first=innermost)
        except PlanRejected:  # raised in `after_model`, where no middleware retries it
            response = ModelResponse([AIMessage(PLAN_REJECTED)])
        finally:
            if run.turn:  # an outer middleware may call again, with the same state
                self._kept[state.get("plan_harness_turn", "")] = run.turn
        return ExtendedModelResponse(response, Command(update=self._save(run, again=True)))

    def after_model(self, state: PlanningState, runtime: object = None) -> Update:
        run, (reply, since) = self._load(state), _last_reply(state["messages"])
        if run.turn is None:
            return {}
        if run.turn.ending is TurnEnding.REJECTED:
            raise PlanRejected(PLAN_REJECTED)
        # A structured answer is a call too, but the model's node has already replied to it.
        answered = {
            m.tool_call_id for m in since if isinstance(m, ToolMessage) and m.status != "error"
        }
        wanted = [call for call in reply.tool_calls if call["id"] not in answered]
        run.announce([call_of(c["name"], c["args"], c["id"]) for c in wanted], str(reply.text))
        # A middleware that ends the run may do so before this is reached.
        run.turn.metadata["passed_guards"] = True
        return self._save(run)

    @hook_config(can_jump_to=["model"])
    def after_agent(self, state: PlanningState, runtime: object = None) -> Update:
        run, (reply, since) = self._load(state), _last_reply(state["messages"])
        if run.turn is None or run.turn.ending:  # this run ended before it reached the model
            self.turn = None
            return {}
        stored, marks = items_of(state["messages"]), run.turn.metadata
        ended = state.get("jump_to") == "end" or not marks.pop("passed_guards", False)
        by_a_tool = bool(since) and isinstance(since[-1], ToolMessage)
        if ended or marks.pop("final_reply", "") != reply.id or (since and not by_a_tool):
            run.close(None if by_a_tool and not ended else TurnEnding.STOPPED, stored)
            return self._save(run)
        words = str(reply.text) or as_text(state.get("structured_response"))
        if (decision := run.wants_to_stop(words, stored)).block:
            reminder = HumanMessage(decision.message)
            return self._save(run) | {"messages": [reminder], "jump_to": "model"}
        run.close()
        return self._save(run)

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[..., Any]
    ) -> Any:
        return await in_thread(self.wrap_model_call, request, handler)

    async def aafter_model(self, state: PlanningState, runtime: object = None) -> Update:
        return await in_thread(self.after_model, state)

    @hook_config(can_jump_to=["model"])
    async def aafter_agent(self, state: PlanningState, runtime: object = None) -> Update:
        return await in_thread(self.after_agent, state)

    def node(self, call_model: Node) -> Node:
        """Wrap the node that calls the model, in a graph whose state extends `PlanningState`.

        While the goal is not met, the node is called again with a reminder.
        """

        @wraps(call_model)
        def planned(state: Mapping[str, Any], **given: Any) -> Update:
            return _NodeVisit(self, state, lambda seen: call_model(seen, **given)).update

        @wraps(call_model)
        async def awaited(state: Mapping[str, Any], **given: Any) -> Update:
            return await in_thread(planned, state, **given)

        node = awaited if iscoroutinefunction(call_model) else planned
        # LangGraph hands a node only the keys of the type that its state is annotated with.
        state_name = next(iter(signature(call_model).parameters))
        node.__annotations__ = {k: v for k, v in node.__annotations__.items() if k != state_name}
        return cast(Node, node)

    def _adapt(self, model: Any) -> object:
        model = init_chat_model(model) if isinstance(model, str) else model
        return LangChainModel(model) if isinstance(model, Runnable) else model

    def _exchange(
        self,
        run: PlannedRun,
        state: PlanningState,
        messages: list[Any],
        call_model: CallModel,
        *,
        plan_first: bool,
        trusted: bool = False,
    ) -> None:
        """One call to the model. Without `plan_first`, the plan waits for what was really sent.

        A `trusted` reply is taken for the model's even if no LangChain model was seen to give it.
        """
        stored = items_of(state["messages"])
        if plan_first:
            self._read_request(run, messages, stored)
        watcher = ModelCallWatcher()
        with watcher.watching():
            result = call_model(run.steered(messages, read_message, HumanMessage))
        reply, since = _last_reply(result)
        run.read_reply(items_of([reply]))
        call = watcher.call_behind(reply)
        if trusted and call is None:
            call = ModelCall(messages, reply)
        unplanned = run.turn is None
        if call:
            self._read_request(run, call.sent, stored)
        if run.turn is None:
            return
        if unplanned and (plan := run.turn.summarizer.plan) and plan.source is Source.EDITED:
            self._exchange(run, state, messages, call_model, plan_first=False, trusted=trusted)
            return
        reply.id = reply.id or str(uuid4())
        final = call and not call.refused and (since or not call.reply.tool_calls)
        run.turn.metadata |= {"final_reply": reply.id if final else "", "passed_guards": False}

    def _read_request(self, run: PlannedRun, sent: Sequence[BaseMessage], stored: Any) -> None:
        shown = items_of(sent)
        if run.turn is None and self._options["approve"]:
            # `approve` may interrupt the graph. It must then resume with the plan that was shown.
            run.open(self.resumed_turn(_checkpointed(lambda: run.new_turn(shown).to_json())))
        elif run.turn:
            run.open(run.turn)  # in case that was interrupted
        run.read_request(shown, stored)

    @cached_property
    def _kept(self) -> dict[str, Turn]:
        """The latest turns by their text in the state, so that a step needn't resume its turn."""
        return {}

    def _save(self, run: PlannedRun, *, again: bool = False) -> Update:
        """With `again`, the state that the turn was loaded from still leads to it."""
        if run.turn is None:
            return {}
        saved = run.turn.to_json()
        for age, (text, turn) in enumerate(reversed(self._kept.copy().items())):
            if age >= _KEPT_TURNS or (turn is run.turn and not again):
                self._kept.pop(text, None)
        self._kept[saved] = run.turn
        return {"plan_harness_turn": saved}

    def _load(self, state: PlanningState) -> PlannedRun:
        saved = state.get("plan_harness_turn")
        turn = self._kept.pop(saved, None) if saved else None
        if turn is None and saved and not saved.startswith(_NEW_RUN):
            turn = self.resumed_turn(saved)
        run = PlannedRun(self, turn)
        run.edited.update(cast(Any, state).get("hitl_edited_tool_calls") or ())
        return run


class _NodeVisit:
    """One visit to a wrapped node, which takes the middleware's steps in their order."""

    def __init__(
        self, planning: Planning, state: Mapping[str, Any], node: Callable[[Any], Any]
    ) -> None:
        self._planning, self._node = planning, node
        self._state = cast(Any, state)
        self._output: Mapping[str, Any] = {}
        self.update: Update = {"messages": []}
        if not state["messages"] or not isinstance(state["messages"][-1], ToolMessage):
            self._apply(planning.before_agent(self._state))
        elif "plan_harness_turn" not in state:
            raise TypeError("The graph's state lost the turn. Have it extend PlanningState.")
        while self._goes_on():
            pass

    def _goes_on(self) -> bool:
        planning, state = self._planning, self._state
        run, messages = planning._load(state), list(state["messages"])
        planning._exchange(
            run, state, messages, self._call, plan_first=planning.steer, trusted=True
        )
        self._apply({**self._output, **planning._save(run)})
        self._apply(planning.after_model(self._state))
        if _last_reply(self._state["messages"])[0].tool_calls:
            return False
        update = planning.after_agent(self._state)
        blocked = update.pop("jump_to", None) is not None
        self._apply(update)
        return blocked

    def _call(self, messages: list[Any]) -> Sequence[BaseMessage]:
        output = settled(self._node({**self._state, "messages": messages}), "The node")
        if not isinstance(output, Mapping) or "messages" not in output:
            raise wrong_type("What the node returned", output, 'a dict with "messages"')
        new = output["messages"]
        new = convert_to_messages(new if isinstance(new, list) else [new])
        self._output = {**output, "messages": new}
        return new

    def _apply(self, update: Mapping[str, Any]) -> None:
        new = update.get("messages", [])
        self._state = {**self._state, **update, "messages": [*self._state["messages"], *new]}
        self.update = {**self.update, **update, "messages": [*self.update["messages"], *new]}


def _last_reply(messages: Sequence[BaseMessage]) -> tuple[AIMessage, Sequence[BaseMessage]]:
    """The last message in the model's name, and the messages since."""
    for index in reversed(range(len(messages))):
        if isinstance(reply := messages[index], AIMessage):
            return reply, messages[index + 1 :]
    return AIMessage(""), messages


def _checkpointed(step: Callable[[], str]) -> str:
    """The step's result, which the graph keeps for when its node is run again."""
    as_task: Any = task(name="plan")
    if not can_await():
        return str(as_task(step)().result())

    async def in_task() -> str:
        return await in_thread(step)

    async def awaited() -> object:
        return await as_task(in_task)()

    result: Any = awaited()
    return str(settled(result, "The plan"))
