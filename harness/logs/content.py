"""Reading the loosely typed fields that the log formats share."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from typing import Any

from harness.logs.events import Clock
from harness.logs.records import Record, parse_json
from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse

_MEDIA = frozenset({"image", "image_url", "input_image", "input_audio", "document", "file"})
_ERROR_OPENING = re.compile(r'\s*+(?:error\b ?:|\{\s*+"error": ?["{])', re.IGNORECASE)

new_batch = count(1).__next__
"""A value for the `batch` of the calls in one reply."""


def record_of(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def records_of(value: object) -> list[Record]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, dict)]


def name_of(value: object) -> str:
    """An id or a name, which some logs give as a number."""
    return value if isinstance(value, str) else str(value) if isinstance(value, int) else ""


def texts_of(content: object) -> list[str]:
    """The text parts of a message."""
    parts = content if isinstance(content, list) else [content]
    texts = (_spoken(part) if isinstance(part, dict) else part for part in parts)
    return [text for text in texts if isinstance(text, str) and text.strip()]


def _spoken(part: Record) -> object:
    thought = part.get("thought") is True or part.get("type") in ("reasoning", "thinking")
    return None if thought else part.get("text")


def text_of(content: object) -> str:
    return "\n".join(texts_of(content)).strip()


def first_of(record: Record, *keys: str) -> Any:
    """The value of a field that goes by several names."""
    for key in keys:
        if (value := record.get(key)) is not None:
            return value
    return None


def unpacked(value: object) -> Any:
    """The list or object that a text spells as JSON. Any other value is returned as it is."""
    if isinstance(value, str) and value.lstrip()[:1] in ("[", "{"):
        return value if (parsed := parse_json(value)) is None else parsed
    return value


def unpacked_literal(value: object) -> Any:
    """The same for a cell, which pandas spells as Python does."""
    if isinstance(value := unpacked(value), str) and value.startswith(("['", '["', "{'", "[{'")):
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return json.loads(json.dumps(ast.literal_eval(value)))
    return value


def clock_in(record: Record) -> Iterator[Clock]:
    """The record's time, if it has one."""
    if isinstance(text := record.get("timestamp"), str):
        try:
            yield Clock(datetime.fromisoformat(text).timestamp())
        except (ValueError, OverflowError, OSError):
            return


def is_failure(exit_code: object) -> bool:
    return name_of(exit_code).strip() not in ("", "0")


def tool_use(
    call_id: object,
    tool: object,
    args: object,
    batch: object = None,
    result: ToolResult | None = None,
) -> ToolUse:
    """A call, from a log's fields. With no `batch`, it was issued alone."""
    call = ToolCall(name_of(tool), arguments_of(args), name_of(call_id))
    return ToolUse(call, result, batch or new_batch())


def result_of(call_id: object, content: object, failed: object = False) -> ToolResult:
    """For formats that need not flag a failure, so that the text may be the only sign of one."""
    text = result_text(content)
    return ToolResult(text, bool(failed or _ERROR_OPENING.match(text)), id=name_of(call_id))


def result_text(content: object) -> str:
    """A tool's result as text. A picture is only named, and other data is spelled as JSON."""
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list) and all(map(_is_part, content)):
        return "\n".join(name_of(part.get("text", f"[{part.get('type')}]")) for part in content)
    return _spelled(content)


def _is_part(value: object) -> bool:
    kind = name_of(record_of(value).get("type"))
    return kind in _MEDIA or kind in ("text", "input_text", "output_text")


def arguments_of(value: object) -> Record | str:
    if isinstance(value, str):
        parsed = parse_json(value)
        return parsed if isinstance(parsed, dict) else value
    if value is None or isinstance(value, dict):
        return value or {}
    return _spelled(value)


def _spelled(value: object) -> str:
    try:
        return json.dumps(value, ensure_ascii=False)
    except RecursionError:
        return "[nested too deeply]"
