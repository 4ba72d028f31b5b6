"""Claude Code's session logs, and its `--output-format stream-json`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from harness.logs.content import clock_in, name_of, new_batch, record_of, text_of, texts_of
from harness.logs.events import AgentWords, Branch, HostWords, LogEvent, UserWords
from harness.logs.formats.base import Format
from harness.logs.formats.chat import tool_results, tool_uses
from harness.logs.formats.parts import PartsMessages
from harness.logs.hosts import inside, user_message
from harness.logs.records import Record

_NOT_A_PERSON = ("isMeta", "isCompactSummary", "isVisibleInTranscriptOnly", "isSynthetic")
_PASSED_OVER = ("progress", "summary", "file-history-snapshot", "queue-operation")
_OTHER_LINES = ("attachment", "system", *_PASSED_OVER)
_OWN_KEYS = ("uuid", "leafUuid", "snapshot", "sessionId", "attachment")
_LOCAL_OUTPUT = ("<local-command-stdout>", "<local-command-stderr>")
_LOCAL_BUT_FOR_THE_AGENT = ("/goal ", "/plan ")


class ClaudeCode(Format):
    name = "claude-code"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._turn_of: dict[int, int] = {}  # by the hash of each line's id
        self._turn = 0
        self._linked = False  # whether lines name their parents
        # A slash command is a request only if the agent takes it up: /model and /exit are not.
        self._command = ""

    def recognises(self, record: Record) -> bool:
        kind = record.get("type")
        return (kind in ("user", "assistant") and "message" in record) or (
            kind in _OTHER_LINES and not record.keys().isdisjoint(_OWN_KEYS)
        )

    def events(self, record: Record) -> Iterator[LogEvent]:
        if record.get("isSidechain") or record.get("parent_tool_use_id"):
            self.remarks.add("a sub-agent's work was left out, as no person asked for it")
            return
        uuid = name_of(record.get("uuid"))
        if uuid and hash(uuid) in self._turn_of:  # a resumed log repeats lines
            return
        self.session = self.session or name_of(record.get("sessionId"))
        message = record_of(record.get("message"))
        content = message.get("content")
        turn = self._parents_turn(record)
        if record["type"] == "user" and _from_person(record) and not any(tool_results(content)):
            self._turn += 1
            yield Branch(self._turn, turn)
            turn = self._turn
        self._turn_of[hash(uuid)] = turn
        if record["type"] in _PASSED_OVER:
            return
        yield from clock_in(record)
        if "parts" in message:  # Qwen Code keeps Gemini's messages in lines like these
            yield from PartsMessages(self.path).events(
                {"role": record["type"], "parts": message["parts"]}
            )
        elif record["type"] == "assistant":
            if not record.get("isApiErrorMessage") and message.get("model") != "<synthetic>":
                yield from self._taken_up()
                yield AgentWords(text_of(content))
            yield from tool_uses(content, name_of(message.get("id")) or new_batch())
        elif record["type"] == "attachment":
            yield from _queued(record_of(record.get("attachment")))
        elif record["type"] == "system":
            self._note_local_output(name_of(record.get("content")))
        elif results := list(tool_results(content)):
            yield from results
        else:
            yield from self._user_line(record, content)

    def _user_line(self, record: Record, content: object) -> Iterator[LogEvent]:
        text = text_of(content)
        self._note_local_output(text)
        if not _from_person(record):
            yield HostWords(text)
        elif _is_command(content) and (name := inside("command-name", text)):
            self._command = f"/{name.lstrip('/')} {inside('command-args', text)}".strip()
        else:
            for event in user_message(content):
                self._command = "" if isinstance(event, UserWords) else self._command
                yield event

    def _note_local_output(self, text: str) -> None:
        if text.startswith(_LOCAL_OUTPUT) and not self._command.startswith(
            _LOCAL_BUT_FOR_THE_AGENT
        ):
            self._command = ""

    def _taken_up(self) -> Iterator[LogEvent]:
        if self._command:
            yield UserWords(self._command)
        self._command = ""

    def _parents_turn(self, record: Record) -> int:
        """After a rewind, the next prompt names an earlier line as its parent, or none."""
        if parent := name_of(record.get("parentUuid")):
            self._linked = True
            return self._turn_of.get(hash(parent), self._turn)
        opens = record["type"] == "user" and "parentUuid" in record and _from_person(record)
        same_session = name_of(record.get("sessionId")) == self.session
        return 0 if opens and self._linked and same_session else self._turn


def _is_command(content: object) -> bool:
    return any(text.lstrip().startswith("<command-") for text in texts_of(content))


def _from_person(record: Record) -> bool:
    origin = record_of(record.get("origin")).get("kind", "human")
    return origin == "human" and not any(map(record.get, _NOT_A_PERSON))


def _queued(attachment: Record) -> Iterator[LogEvent]:
    """A message that arrived while the agent was working."""
    if attachment.get("type") != "queued_command":
        return
    if attachment.get("commandMode", "prompt") == "prompt" and _from_person(attachment):
        yield from user_message(attachment.get("prompt"), midway=True)
    else:
        yield HostWords(text_of(attachment.get("prompt")))
