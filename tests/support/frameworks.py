"""One agent in each real framework, behind the same few methods."""

import threading

import pytest
from pydantic import BaseModel

JOB = "Fix the broken importer"
TASKS = ["Find the cause", "Edit the reader", "Run the tests"]
LINT, TEST = ("shell", {"command": "ruff check"}), ("shell", {"command": "pytest"})


class Report(BaseModel):
    summary: str


class Tool:
    """When both are called, the linter returns after the tests."""

    def __init__(self):
        self.tested = threading.Event()

    def shell(self, command: str) -> str:
        """Run a command."""
        if command == "crash":
            raise RuntimeError("boom")
        if command == "ruff check":
            assert self.tested.wait(30)
            return "All checks passed"
        self.tested.set()
        return "1 failed\nExit code 2" if command == "pytest" else "ok"


class PydanticAi:
    def __init__(self, approval=False, output=None, beside=lambda planning: [planning], **options):
        from pydantic_ai import Agent, DeferredToolRequests
        from pydantic_ai import Tool as Wrapped

        from harness.integrations.pydantic_ai import Planning

        self.planning = Planning(**options)
        self.agent = Agent(
            "openai-chat:stub",
            tools=[Wrapped(Tool().shell, requires_approval=approval)],
            output_type=output or [str, DeferredToolRequests],
            capabilities=beside(self.planning),
        )
        self.messages = []

    @staticmethod
    def own_model():
        return "openai-chat:stub"

    async def run(self, request, **more):
        result = await self.agent.run(request, message_history=self.messages, **more)
        self.messages, self.saved = result.all_messages(), result.all_messages_json()
        return result.output

    def run_sync(self, request):
        return self.agent.run_sync(request).output

    async def stream(self, request):
        async with self.agent.run_stream_events(request) as events:
            return [event async for event in events][-1].result.output

    async def resume(self, earlier, approve):
        from pydantic_ai import DeferredToolResults, ModelMessagesTypeAdapter

        self.messages = ModelMessagesTypeAdapter.validate_json(earlier.saved)
        approvals = {call.tool_call_id: approve for call in self.messages[-1].tool_calls}
        return await self.run(None, deferred_tool_results=DeferredToolResults(approvals=approvals))


class OpenaiAgents:
    def __init__(self, approval=False, output=None, **options):
        import agents
        from openai import AsyncOpenAI

        from harness.integrations.openai_agents import Planning

        agents.set_tracing_disabled(True)
        self.planning = Planning(**options)
        self.agent = agents.Agent(
            "fixer",
            model=agents.OpenAIChatCompletionsModel("stub", AsyncOpenAI()),
            tools=[agents.function_tool(Tool().shell, needs_approval=approval)],
            output_type=output,
        )
        self.options = {}
        self.session = agents.SQLiteSession("one")

    @staticmethod
    def own_model():
        from agents import OpenAIChatCompletionsModel
        from openai import AsyncOpenAI

        return OpenAIChatCompletionsModel("stub", AsyncOpenAI())

    async def run(self, request):
        self.result = await self.planning.run(
            self.agent, request, session=self.session, **self.options
        )
        return self.result.final_output

    def run_sync(self, request):
        return self.planning.run_sync(self.agent, request, **self.options).final_output

    async def stream(self, request):
        events = [event async for event in self.planning.stream_events(self.agent, request)]
        assert len(events) > 3
        return events[-1].final_output

    async def resume(self, earlier, approve):
        from agents import RunState

        state = await RunState.from_string(self.agent, earlier.result.to_state().to_string())
        for item in state.get_interruptions():
            (state.approve if approve else state.reject)(item)
        with pytest.raises(ValueError, match="saved_turn="):
            await self.planning.run(self.agent, state)
        saved = earlier.planning.turn.to_json()
        return (await self.planning.run(self.agent, state, saved_turn=saved)).final_output


CONFIG = {"configurable": {"thread_id": "one"}}


class LangChain:
    def __init__(self, approval=False, output=None, beside=lambda planning: [planning], **options):
        from langchain.agents import create_agent
        from langchain.agents.middleware import HumanInTheLoopMiddleware
        from langchain.agents.structured_output import ToolStrategy
        from langgraph.checkpoint.memory import InMemorySaver

        from harness.integrations.langchain import Planning

        self.planning = Planning(**options)
        self.agent = create_agent(
            "openai:stub",
            [Tool().shell],
            middleware=[
                *beside(self.planning),
                *[HumanInTheLoopMiddleware({"shell": True})] * approval,
            ],
            response_format=output and ToolStrategy(output),
            checkpointer=InMemorySaver(),
        )

    @staticmethod
    def own_model():
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(model="stub")

    async def run(self, request):
        state = await self.agent.ainvoke({"messages": [("user", request)]}, CONFIG)
        return state.get("structured_response") or state["messages"][-1].text

    def run_sync(self, request):
        return self.agent.invoke({"messages": [("user", request)]}, CONFIG)["messages"][-1].text

    async def stream(self, request):
        parts = self.agent.astream({"messages": request}, CONFIG, stream_mode="messages")
        texts = [chunk.text async for chunk, _ in parts if chunk.text]
        assert not any("tasks" in text for text in texts)  # the planner's reply
        return texts[-1]

    async def resume(self, earlier, approve):
        from langgraph.types import Command

        self.agent.checkpointer = earlier.agent.checkpointer
        decisions = [{"type": "approve" if approve else "reject"}]
        state = await self.agent.ainvoke(Command(resume={"decisions": decisions}), CONFIG)
        return state["messages"][-1].text


def fixed(_, transcript):
    return "pytest -x" in transcript


def texts(seen):
    return [str(message.get("content")) for message in seen.body["messages"]]
