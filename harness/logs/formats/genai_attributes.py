"""What a span's attributes say of a model call or a tool call.

OpenTelemetry's GenAI conventions have kept messages in three ways: as numbered attributes
(`gen_ai.prompt.0.role`), as events (`gen_ai.user.message`) and, from 1.37, as JSON
(`gen_ai.input.messages`). OpenInference, Vercel's AI SDK and Google's ADK have names of their own.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from harness.logs.content import first_of, name_of, record_of, records_of, unpacked
from harness.logs.events import LogEvent
from harness.logs.formats.messages import events_in
from harness.logs.formats.traced import model_input, model_output, request_in, tool_run
from harness.logs.records import Record
from harness.logs.spans import Span, SpanKind
from harness.planning.tracking.calls import ToolResult

_KIND = (
    *("openinference.span.kind", "gen_ai.operation.name", "llm.request.type"),
    *("traceloop.span.kind", "langfuse.observation.type", "mlflow.spanType", "ai.operationId"),
)
_TOOL_KINDS = ("tool", "execute_tool", "ai.toolcall")
_MODEL_KINDS = (
    *("llm", "chat", "text_completion", "generate_content", "call_llm"),
    *("completion", "generation", "chat_model"),
)
_GIVEN = (
    "input.value",
    "traceloop.entity.input",
    "langfuse.observation.input",
    "mlflow.spanInputs",
)
_MADE = (
    *("output.value", "traceloop.entity.output", "langfuse.observation.output"),
    *("mlflow.spanOutputs", "gen_ai.output"),
)
_INPUTS = (
    *("gen_ai.input.messages", "gen_ai.prompt", "ai.prompt.messages"),
    "gcp.vertex.agent.llm_request",
)
_OUTPUTS = ("gen_ai.output.messages", "gen_ai.completion", "gcp.vertex.agent.llm_response")
_TOOL_NAME = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name")
_TOOL_ID = ("gen_ai.tool.call.id", "tool_call.id", "tool.id", "ai.toolCall.id")
_TOOL_ARGS = (
    *("gen_ai.tool.call.arguments", "gen_ai.tool.args", "gen_ai.tool.arguments", "tool_arguments"),
    *("ai.toolCall.args", "gcp.vertex.agent.tool_call_args"),
)
_TOOL_RESULT = (
    *("gen_ai.tool.call.result", "gen_ai.tool.result", "tool_response", "ai.toolCall.result"),
    "gcp.vertex.agent.tool_response",
)
_EVENT_ROLES = {
    "gen_ai.user.message": "user",
    "gen_ai.assistant.message": "assistant",
    "gen_ai.tool.message": "tool",
}
_MAX_NAME_PARTS = 12


def describe(span: Span, name: str, attributes: Record, error: object) -> None:
    """Fill in the span's kind and content."""
    kind = name_of(first_of(attributes, *_KIND)).strip('"').lower()
    if kind in _TOOL_KINDS or (not kind and "gen_ai.tool.name" in attributes):
        tool = first_of(attributes, *_TOOL_NAME) or name.removeprefix("execute_tool ")
        if tool != "(merged tools)":  # ADK's summary of calls that have spans of their own
            args = first_of(attributes, *_TOOL_ARGS, *_GIVEN)
            output = first_of(attributes, *_TOOL_RESULT, *_MADE)
            span.kind = SpanKind.TOOL
            span.use = tool_run(first_of(attributes, *_TOOL_ID), tool, args, output, error)
        return
    inputs = _numbered(attributes, "gen_ai.prompt.", "llm.input_messages.")
    is_model = kind in _MODEL_KINDS or kind.endswith((".dogenerate", ".dostream"))
    shown_results: list[LogEvent] = []
    if span.incomplete:  # any of the numbered messages may be gone, or have lost its role
        is_model |= bool(inputs) and not kind
        inputs, shown_results = [], [e for e in inputs if isinstance(e, ToolResult) and e.id]
    inputs = inputs or model_input(first_of(attributes, *_INPUTS))
    if not is_model and (kind or not (inputs or "gen_ai.request.model" in attributes)):
        given = first_of(attributes, *_INPUTS, *_GIVEN, "ai.prompt", "prompt")
        span.inputs = request_in(given) if kind not in ("embedding", "embeddings") else []
        span.outputs = events_in(first_of(attributes, *_OUTPUTS))
        return
    span.kind = SpanKind.MODEL
    span.inputs = inputs or model_input(first_of(attributes, *_GIVEN)) or shown_results
    span.outputs = _numbered(attributes, "gen_ai.completion.", "llm.output_messages.")
    if (span.incomplete or not span.outputs) and (whole := _outputs(attributes)):
        span.outputs, span.incomplete = whole, False
    if events := records_of(unpacked(attributes.get("events"))):  # pydantic-ai before 1.0
        span.inputs, span.outputs = [], []
    for event in events:
        add_event(span, name_of(event.get("event.name")), {}, event)


def add_event(span: Span, name: str, attributes: Record, body: object) -> None:
    """Add what one of the span's events says."""
    fields = record_of(unpacked(body or attributes.get("gen_ai.event.content"))) or attributes
    if span.use:
        if name == "gen_ai.tool.message" and not span.use.call.args:
            args = tool_run("", "", fields.get("content"), None, None).call.args
            span.use.call = replace(span.use.call, args=args)
        return
    if role := _EVENT_ROLES.get(name):
        message = {**fields, "content": _blocks(fields.get("content")), "role": role}
        inputs, outputs = events_in({"tool_call_id": fields.get("id"), **message}), []
    elif name == "gen_ai.choice":
        said = unpacked(fields.get("message", fields.get("content")))
        message = said if isinstance(said, dict) else {"content": said}
        message = {"role": "assistant", "tool_calls": fields.get("tool_calls"), **message}
        inputs, outputs = [], events_in(message) if fields.get("index") in (0, "0", None) else []
    else:
        inputs = model_input(first_of(attributes, *_INPUTS))
        outputs = model_output(first_of(attributes, *_OUTPUTS))
    if inputs or outputs:
        if span.kind is SpanKind.OTHER:
            span.kind, span.inputs, span.outputs = SpanKind.MODEL, [], []
        span.inputs += inputs
        span.outputs += outputs


def _blocks(content: object) -> object:
    """An event's content, which may be the JSON of a list of blocks."""
    blocks = unpacked(content)
    marks = {"text", "toolUse", "toolResult", "parts"}
    return blocks if any(marks & block.keys() for block in records_of(blocks)) else content


def _outputs(attributes: Record) -> list[LogEvent]:
    if "ai.response.text" in attributes or "ai.response.toolCalls" in attributes:
        said, calls = attributes.get("ai.response.text"), attributes.get("ai.response.toolCalls")
        return events_in({"role": "assistant", "content": said, "tool_calls": calls})
    made = first_of(attributes, *_OUTPUTS, *_MADE)
    if asked := [call for call in records_of(unpacked(made)) if "tool.name" in call]:  # any-agent
        listed = [{"name": call["tool.name"], "args": call.get("tool.args")} for call in asked]
        return events_in({"role": "assistant", "tool_calls": listed})
    return model_output(made)


def _numbered(attributes: Record, *prefixes: str) -> list[LogEvent]:
    """The messages in attributes such as `llm.input_messages.0.message.role`."""
    for prefix in prefixes:
        tree: Record = {}
        for name, value in attributes.items():
            if name.startswith(prefix):
                _plant(tree, name[len(prefix) :].split(".")[:_MAX_NAME_PARTS], value)
        role = "assistant" if "completion" in prefix or "output" in prefix else "user"
        listed = (
            _in_order(tree or attributes.get(prefix[:-1])) if "llm" in prefix else _in_order(tree)
        )
        if events := events_in([_message(each, role) for each in listed]):
            return events
    return []


def _plant(tree: Record, path: list[str], value: object) -> None:
    for step in path[:-1]:
        if not isinstance(tree.get(step), dict):
            tree[step] = {}
        tree = tree[step]
    tree[path[-1]] = value


def _in_order(numbered: Any) -> list[Record]:
    if isinstance(numbered, dict):
        keys = sorted((key for key in numbered if key.isdecimal()), key=lambda k: (len(k), k))
        numbered = [numbered[key] for key in keys]
    return records_of(numbered)


def _without(prefix: str, fields: Record) -> Record:
    """OpenInference puts a message's fields under `message`, and a call's likewise."""
    bare: Record = dict(record_of(fields.get(prefix)))
    for name, value in fields.items():
        if name != prefix:
            _plant(bare, name.removeprefix(f"{prefix}.").split(".")[:_MAX_NAME_PARTS], value)
    return bare


def _message(fields: Record, role: str) -> Record:
    fields = _without("message", fields)
    blocks = [_without("message_content", block) for block in _in_order(fields.get("contents"))]
    calls = [_without("tool_call", call) for call in _in_order(fields.get("tool_calls"))]
    if name := fields.get("function_call_name"):
        calls.append({"name": name, "arguments": fields.get("function_call_arguments_json")})
    blocks = [block for block in blocks if "text" in block]
    content = blocks or _blocks(fields.get("content"))
    answers = fields.get("tool_call_id") and not calls  # whatever its role is said to be
    role = "tool" if answers else fields.get("role") or role
    return {**fields, "role": role, "content": content, "tool_calls": calls}
