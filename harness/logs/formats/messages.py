"""The formats that a trace may record a model's input and output in."""

from __future__ import annotations

from pathlib import Path

from harness.logs.content import unpacked
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.formats.base import Format, RecordWalker
from harness.logs.formats.chat import ChatMessages
from harness.logs.formats.langchain import LangChain
from harness.logs.formats.parts import PartsMessages
from harness.logs.formats.pydantic_ai import PydanticAi
from harness.logs.formats.responses import ResponsesItems
from harness.planning.tracking.calls import ToolResult, ToolUse

MESSAGE_FORMATS: tuple[type[Format], ...] = (
    LangChain,
    PydanticAi,
    ResponsesItems,
    PartsMessages,
    ChatMessages,
)


def events_in(messages: object) -> list[LogEvent]:
    """The words, calls and results in messages of any of these formats, or in their JSON."""
    walk = RecordWalker(Path(), MESSAGE_FORMATS)
    return [
        event
        for event in walk.events(unpacked(messages))
        if isinstance(event, ToolUse | ToolResult)
        or (isinstance(event, UserWords | AgentWords) and event.text)
    ]
