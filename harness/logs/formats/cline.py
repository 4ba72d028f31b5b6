"""The `api_conversation_history.json` of Cline and its forks, such as Roo Code.

These are Anthropic's messages, but a result may be plain text in the user's role, and a call may be
XML in the agent's text. A person's words are always inside one of a few tags.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import (
    name_of,
    new_batch,
    record_of,
    records_of,
    text_of,
    texts_of,
    tool_use,
)
from harness.logs.events import AgentWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.chat import tool_results, tool_uses
from harness.logs.hosts import inside
from harness.logs.records import Record
from harness.planning.tracking.calls import ToolResult, ToolUse

_PERSONS_TAGS = ("task", "feedback", "answer", "user_message")
# With these the agent speaks to the person, and this argument holds its words.
_SPEECH = {
    "attempt_completion": "result",
    "ask_followup_question": "question",
    "plan_mode_respond": "response",
    "plan_mode_response": "response",
    "act_mode_respond": "response",
}
_TOOL_TAG = re.compile(r"(?:^|(?<=[>.:]))[ \t]*+<(?!task_progress)([a-z]++_[a-z_]++)>", re.M)
_ARGUMENT_TAG = re.compile(r"\s*+<([a-z][a-z_\d]*+)>")
_RESULT = re.compile(r"\[[a-z_]++(?: .{0,4000}?)?\] Result:", re.DOTALL)
_FAILURES = ("The tool execution failed", "The user denied this operation", "Error")
_CONTEXT = ("<environment_details>", "# TODO", "# task_progress", "# Todo", "[TASK RESUMPTION]")


class Cline(Format):
    name = "cline"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._found = False
        self._speaking = False  # the agent's last call was words for the person

    def recognises(self, record: Record) -> bool:
        if not self._found and record.get("role") == "user":
            texts = texts_of(record.get("content"))
            context = any("<environment_details>" in text for text in texts)
            first = isinstance(record.get("content"), list) and text_of(texts[:1])
            self._found = context or bool(first and first.startswith("<task>\n"))
        return self._found and record.get("role") in ("user", "assistant")

    def events(self, record: Record) -> Iterator[LogEvent]:
        content = record.get("content")
        return self._user(content) if record["role"] == "user" else self._agent(content)

    def _agent(self, content: object) -> Iterator[LogEvent]:
        text, reply = _without_thinking(text_of(content)), new_batch()
        if not (calls := list(tool_uses(content, reply))):
            text, calls = _xml_calls(text, reply)
        yield AgentWords(text)
        self._speaking = False
        for use in calls:
            call, args = use.call, dict(record_of(use.call.args))
            # The list as it stands before this call comes as one of the call's arguments.
            if progress := args.pop("task_progress", None):
                yield tool_use("", "focus_chain", {"task_progress": progress}, reply, ToolResult())
            if call.tool in _SPEECH:
                self._speaking = True
                yield AgentWords(name_of(args.get(_SPEECH[call.tool])).strip())
            else:
                yield tool_use(call.id, call.tool, args, reply)

    def _user(self, content: object) -> Iterator[LogEvent]:
        results = list(tool_results(content))
        said: list[str] = []
        following = False  # older versions put a result in the block after its heading
        for text in texts_of([b for b in records_of(content) if "text" in b] or content):
            text = text.partition("<environment_details>")[0].strip()
            if heading := _RESULT.match(text):
                results.append(ToolResult(text[heading.end() :].strip()))
                following = not results[-1].text
            elif following and not text.startswith(_CONTEXT):
                results[-1], following = ToolResult(text), False
            else:
                said.append(text)
        for result in results:
            heading = _RESULT.match(result.text)
            text = result.text[heading.end() if heading else 0 :].strip()
            # A file that was read may hold such tags too, so they count only in an answer.
            if self._speaking or text.startswith("The user "):
                said.append(text)
            if result.id or not self._speaking:
                yield ToolResult(text, result.error or text.startswith(_FAILURES), id=result.id)
        typed = (next(filter(None, (inside(tag, t) for tag in _PERSONS_TAGS)), "") for t in said)
        yield UserWords("\n".join(filter(None, typed)))


def _without_thinking(text: str) -> str:
    before, *rest = text.split("<thinking>")
    return (before + "".join(part.split("</thinking>", 1)[-1] for part in rest)).strip()


def _xml_calls(text: str, reply: object) -> tuple[str, list[ToolUse]]:
    """The words before a call in XML, and the call. Cline runs only a message's first."""
    if not (tag := _TOOL_TAG.search(text)):
        return text, []
    args: Record = {}
    at = tag.end()
    while (argument := _ARGUMENT_TAG.match(text, at)) and argument[1] not in args:
        value, closing, _ = text[argument.end() :].partition(f"</{argument[1]}>")
        args[argument[1]] = value.strip()
        at = argument.end() + len(value) + len(closing)
    return text[: tag.start()].strip(), [tool_use("", tag[1], args, reply)]
