"""An agent's conversation, read from its recorded model calls, so that it needs no tracing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from harness.backends.cassettes.interaction import Interaction
from harness.backends.conversations import call_record
from harness.logs.content import record_of
from harness.logs.events import AgentWords, LogEvent, UserWords, with_results
from harness.logs.formats.messages import events_in
from harness.logs.formats.model_calls import REPLY, REQUEST, inputs_of, offers_tools
from harness.logs.records import Record
from harness.logs.spans import after_last_reply
from harness.planning.tracking.calls import ToolResult, ToolUse
from harness.results import AgentCall, AgentMessage, Attempt


def read_attempt(calls: Sequence[Interaction]) -> Attempt:
    """Replies stay in the order of the calls, whichever agent or sub-agent made each.

    A call that offers no tools is a planner's or a judge's, unless the agent makes no others.
    """
    records = [call_record(each.uri, each.request, each.response) for each in calls]
    with_tools = [each for each in records if offers_tools(record_of(each[REQUEST]))]
    messages: list[AgentMessage] = []
    for event in with_results(_events(with_tools or records)):
        if isinstance(event, ToolUse):
            messages[-1].calls.append(_call(event))
        elif isinstance(event, UserWords | AgentWords):
            role = "user" if isinstance(event, UserWords) else "agent"
            messages.append(AgentMessage.model_validate({"role": role, "text": event.text}))
    return Attempt(conversation=messages, had_tools=bool(with_tools))


def news(request: object) -> list[UserWords | ToolResult]:
    """What a request tells the model since its last reply."""
    inputs = inputs_of(record_of(request))
    return [e for e in inputs[after_last_reply(inputs) :] if isinstance(e, UserWords | ToolResult)]


def _events(records: Sequence[Record]) -> Iterator[LogEvent]:
    previous = None
    for record in records:
        if record[REQUEST] != previous:
            yield from news(previous := record[REQUEST])
        if reply := events_in(record[REPLY]):
            yield AgentWords("\n".join(e.text for e in reply if isinstance(e, AgentWords)))
            yield from (event for event in reply if isinstance(event, ToolUse | ToolResult))


def _call(use: ToolUse) -> AgentCall:
    result = {"result": use.result.text, "error": use.result.error} if use.result else {}
    return AgentCall.model_validate({"tool": use.call.tool, "args": use.call.args, **result})
