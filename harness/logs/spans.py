"""Traces into conversations, for the formats that record an agent's work as spans.

A trace repeats itself: each model call's input holds the conversation so far, and a tool call shows
in the model's output, in its own span and in the next input.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum

from harness.logs.content import new_batch
from harness.logs.events import AgentWords, Gap, LogEvent, UserWords
from harness.planning.tracking.calls import ToolResult, ToolUse

_MAX_HELD = 200  # calls in one reply


class SpanKind(Enum):
    MODEL = "model"
    TOOL = "tool"
    OTHER = "other"


@dataclass
class Span:
    """A span, or a part of one: parts with the same id are joined."""

    trace: str
    id: str
    parent: str
    start: float
    kind: SpanKind = SpanKind.OTHER
    inputs: list[LogEvent] = field(
        default_factory=list
    )  # for other kinds than a model's, the request
    outputs: list[LogEvent] = field(default_factory=list)
    use: ToolUse | None = None  # a tool's, with its result
    has_tools: bool | None = None  # whether the model was offered any
    incomplete: bool = False  # the exporter dropped some of its attributes or events


def after_last_reply(events: list[LogEvent]) -> int:
    replies = (n for n, e in enumerate(events, 1) if isinstance(e, AgentWords | ToolUse))
    return max(replies, default=0)


class SpanThread:
    """Tells each thing once, from the spans of the traces that make up one conversation."""

    def __init__(self) -> None:
        self._held: list[LogEvent] = []  # the last reply, whose calls wait for their results
        self._run: set[int] = set()  # the calls among them whose own span has been seen
        self._known: set[str | None] = set()  # the ids of the calls told so far
        self._begun = False
        self._from_root = False  # whether the request is the one that the whole trace was given
        self._answer: LogEvent | None = None  # the last reply, if it was only words

    def trace(self, spans: Iterable[Span]) -> Iterator[LogEvent]:
        request: UserWords | None = None
        summary: list[LogEvent] = []  # an agent's own span may tell the whole run
        first = True
        for span in spans:
            if span.kind is SpanKind.OTHER:
                asked = [event for event in span.inputs if isinstance(event, UserWords)]
                if asked and first and not request:
                    request, self._from_root = asked[-1], not span.parent
                summary = summary or span.outputs
            elif span.use:
                if first and request:
                    yield request
                first = False
                if len(self._held) > _MAX_HELD:
                    yield from self.release()
                self._tool(span.use)
            elif span.inputs or span.outputs or span.incomplete:
                yield from self._model(span, request if first else None, first)
                yield from [Gap()] * span.incomplete
                first = False
        if first and request and summary:
            yield from (*self.release(), request, *summary)

    def release(self) -> list[LogEvent]:
        held, self._held = self._held, []
        self._run.clear()
        self._known.update(event.call.id for event in held if isinstance(event, ToolUse))
        return held

    def _model(self, span: Span, request: UserWords | None, first: bool) -> Iterator[LogEvent]:
        if first and not self._begun:
            new = span.inputs
        else:
            seen = after_last_reply(span.inputs)
            latest = list(map(_observed, span.inputs[seen:]))
            self._add_results(span.inputs[:seen], latest)
            # Within a trace, the user's role mostly holds a framework's prompts and tools' output.
            answered = seen > 0 and span.inputs[seen - 1] == self._answer
            new = [e for e in latest if isinstance(e, UserWords) and (first or answered)]
        yield from self.release()
        yield from _asking(new, request, self._from_root)
        self._known.update(event.call.id for event in new if isinstance(event, ToolUse))
        self._begun = True
        reply = new_batch()
        for event in span.outputs:
            if isinstance(event, AgentWords | ToolUse):
                self._held.append(
                    replace(event, batch=reply) if isinstance(event, ToolUse) else event
                )
        self._add_results([], span.outputs)  # of the tools that the provider ran itself
        calls = any(isinstance(event, ToolUse) for event in self._held)
        self._answer = self._held[-1] if self._held and not calls else None

    def _waiting(self) -> list[ToolUse]:
        return [event for event in self._held if isinstance(event, ToolUse)]

    def _add_results(self, earlier: list[LogEvent], latest: list[LogEvent]) -> None:
        """What the model was shown is the result, and the tool's span knows whether it failed."""
        results = [event for event in latest if isinstance(event, ToolResult)]
        if not self._waiting():  # neither the model's output nor the tools were recorded
            ids = {result.id for result in results} - self._known
            self._held += [e for e in earlier if isinstance(e, ToolUse) and e.call.id in ids]
        waiting = self._waiting()
        for result in results:
            fits = (c for c in waiting if not result.id or c.call.id in (None, result.id))
            if call := next(fits, None):
                waiting = [each for each in waiting if each is not call]
                if call.result and call.result.text and not result.id:
                    continue  # it may hold the results of several calls
                failed = result.error or bool(call.result and call.result.error)
                call.result = replace(result, error=failed)

    def _tool(self, run: ToolUse) -> None:
        self._answer, made = None, run.call
        calls = [c for c in self._waiting() if id(c) not in self._run]
        same_id = [use for use in calls if made.id and use.call.id == made.id]
        named = [use for use in calls if use.call.tool == made.tool]
        same_args = [c for c in named if _are_same(made.args, c.call.args)]
        if not (call := next(iter(same_id or same_args or named), None)):
            self._held.append(call := run)
        call.result = run.result
        self._run.add(id(call))


def _observed(event: LogEvent) -> LogEvent:
    """Some frameworks show the model a result in the user's role."""
    if isinstance(event, UserWords) and event.text.startswith("Observation:"):
        return ToolResult(event.text.removeprefix("Observation:").strip())
    return event


def _are_same(recorded: object, args: object) -> bool:
    """Some libraries record a lone argument without its name."""
    return recorded == args or (isinstance(args, dict) and list(args.values()) == [recorded])


def _asking(events: list[LogEvent], request: UserWords | None, is_sure: bool) -> list[LogEvent]:
    """With the request as the agent was given it, in place of the prompt that was made from it."""
    asked = [n for n, event in enumerate(events) if isinstance(event, UserWords)]
    if not request or not asked:
        return [request, *events] if request else events
    for n in reversed(asked):
        if request.text in getattr(events[n], "text", ""):
            later = [event for event in events[n + 1 :] if not isinstance(event, UserWords)]
            return [*events[:n], request, *later]
    return [*events[: asked[-1]], request, *events[asked[-1] + 1 :]] if is_sure else events
