"""The built-in agent: a plain loop of tool calls around `Turn`, as the library's guide has it.

Recordings hold what it says to its model, so a change to that makes them stale.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from harness.backends.conversation import ChatMessage, Tool
from harness.planning.tracking.calls import ToolCall
from harness.planning.turn import Turn
from harness.results import AgentCall, AgentMessage, Attempt
from harness.trials.workplace import Workplace

INSTRUCTIONS = (
    "You do jobs by calling tools. Call one tool at a time, until the job is done. "
    "Then say so in one sentence."
)
NUDGE = "Check that the whole job is done. If it is not, keep working on it."

Converse = Callable[[Sequence[ChatMessage], Sequence[Tool]], ChatMessage]


def work(turn: Turn, converse: Converse, place: Workplace, opening: str, nudges: int) -> Attempt:
    """`turn` brings the plan and the goal hook, if any. A nudge sends the agent back regardless."""
    messages = [ChatMessage("system", INSTRUCTIONS)]
    attempt = Attempt(passes_untouched=not place.fault)

    def tell(text: str) -> None:
        messages.append(ChatMessage("user", text))
        attempt.conversation.append(AgentMessage(role="user", text=text))

    tell(opening)
    for iteration in turn.iterations():
        if iteration.focus:
            tell(iteration.focus)
        reply = converse(messages, place.tools)
        messages.append(reply)
        attempt.conversation.append(logged := AgentMessage(role="agent", text=reply.text))
        attempt.last_words = "" if reply.tool_requests else reply.text
        if requests := reply.tool_requests:
            calls = [ToolCall(each.name, each.arguments or {}) for each in requests]
            turn.before_batch(calls, reply.text)
            results = [place.call(each) for each in requests]
            turn.after_batch(results)
            for request, result in zip(requests, results, strict=True):
                text, args = str(result.result), request.arguments or {}
                messages.append(ChatMessage("tool", text, answers=request))
                call = AgentCall(tool=request.name, args=args, result=text, error=result.error)
                logged.calls.append(call)
        elif nudges:
            nudges -= 1
            tell(NUDGE)
        elif (decision := turn.wants_to_stop(reply.text)).block:
            tell(decision.message)
    turn.close()
    attempt.fault, attempt.passed = place.fault, not place.fault
    return attempt
