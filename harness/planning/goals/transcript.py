"""A conversation written out for whoever judges its goal: in the library, the score or the hook."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.planning.clipping import cut_middle, describe_call
from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse, infer_reward

_CALL_CHARS = 1_000
_TEXT_CHARS = 4_000
_GAP = "[… cut …]"


class Message(NamedTuple):
    speaker: str
    """User or Agent. It is empty for a caller's text that names no speaker."""
    text: str


Entry = Message | ToolUse


class TranscriptText(str):
    """The text that an evaluator is given. It carries its entries, uncut, for the rules."""

    entries: Sequence[Entry] = ()


class Transcript:
    def __init__(self, request: str = "") -> None:
        self.entries: list[Entry] = []
        self.add_request(request)

    def add_request(self, request: str) -> None:
        if request.strip():
            self.entries.append(Message("User", request.strip()))

    def add_words(self, words: str) -> None:
        self.entries.append(Message("Agent", words.strip()))

    def add_batch(self, calls: Sequence[ToolCall], results: Sequence[ToolResult | None]) -> None:
        self.entries += (ToolUse(*pair) for pair in zip(calls, results, strict=True))

    def __str__(self) -> str:
        return _as_text(self.entries)


def _as_text(entries: Sequence[Entry]) -> TranscriptText:
    text = TranscriptText("\n".join(filter(None, map(_written, entries))))
    text.entries = tuple(entries)
    return text


def without_secrets(transcript: str) -> str:
    """Before anything is cut, since a cut can part a secret from what gives it away."""
    from harness.scrub import scrub  # slow to import

    def clean(entry: Entry) -> Entry:
        if isinstance(entry, Message):
            return entry._replace(text=scrub(entry.text, personal=False))
        args, result = entry.call.args, entry.result
        args = scrub(args if isinstance(args, str) else dict(args), personal=False)
        if result is not None:
            structured = isinstance(result.result, dict | list)
            output = scrub(result.result if structured else result.text, personal=False)
            result = ToolResult(output, result.error)
        return ToolUse(ToolCall(entry.call.tool, args), result)

    if isinstance(transcript, TranscriptText):
        return _as_text([clean(entry) for entry in transcript.entries])
    return str(scrub(transcript, personal=False))


def entries_of(transcript: str) -> Sequence[Entry]:
    """Text that a caller wrote by itself is split where a speaker or a call starts a line."""
    if isinstance(transcript, TranscriptText):
        return transcript.entries
    return [_parsed(part) for part in re.split(r"\n(?=(?:User|Agent|Call): )", transcript)]


def _parsed(part: str) -> Entry:
    speaker, _, text = part.partition(": ")
    if speaker in ("User", "Agent"):
        return Message(speaker, text)
    if use := re.fullmatch(r"Call: ([^(\n]*)\((.*)\)(?:\n(Result|Error): ((?s:.*)))?\n?", part):
        result = ToolResult(use[4], use[3] == "Error") if use[3] else None
        return ToolUse(ToolCall(use[1], use[2]), result)
    return Message("", part)


def _written(entry: Entry) -> str:
    if isinstance(entry, Message):
        if not (entry.speaker and entry.text):
            return entry.text
        return f"{entry.speaker}: {cut_middle(entry.text, _TEXT_CHARS)}"
    call = f"Call: {describe_call(entry.call, _CALL_CHARS)}"
    if entry.result is None:
        return call
    output = cut_middle(entry.result.text.strip() or "(no output)", _TEXT_CHARS)
    return f"{call}\n{'Error' if entry.result.error else 'Result'}: {output}"


def uses_in(entries: Iterable[Entry]) -> list[ToolUse]:
    return [entry for entry in entries if isinstance(entry, ToolUse)]


def last_words(entries: Sequence[Entry]) -> str:
    """The agent's message, if that is what they end with."""
    last = entries[-1] if entries else None
    return last.text if isinstance(last, Message) and last.speaker != "User" else ""


def abridge(entries: Sequence[Entry], limit: int) -> str:
    """Within `limit` characters: the requests, the last work and the failures, in their order."""
    shown = [entry for entry in entries if isinstance(entry, ToolUse) or entry.text]
    parts = [_written(entry) for entry in shown]
    whole = "\n".join(parts)
    if len(whole) <= limit or len(parts) == 1:
        return cut_middle(whole, limit)
    latest_first = range(len(parts) - 1, -1, -1)
    requests = [index for index in latest_first if _is_request(shown[index])]
    failures = [index for index in latest_first if _failed(shown[index])]
    kept: dict[int, str] = {}

    def keep(indexes: Sequence[int], *, each: int, until: float) -> None:
        used = sum(len(text) + len(_GAP) + 2 for text in kept.values())
        for index in indexes:
            if index not in kept:
                text = cut_middle(parts[index], each)
                used += len(text) + len(_GAP) + 2
                if used > until * limit - len(_GAP):
                    return
                kept[index] = text

    keep([*requests[:1], *requests[-1:], *requests], each=limit // 7, until=0.35)
    keep(latest_first, each=limit // 6, until=0.7)
    keep(failures, each=max(limit // 20, 160), until=1)
    keep(latest_first, each=limit // 6, until=1)
    lines = []
    for index in sorted(kept):
        lines += [kept[index]] if index == 0 or index - 1 in kept else [_GAP, kept[index]]
    return "\n".join(lines) if len(parts) - 1 in kept else cut_middle(whole, limit)


def _is_request(entry: Entry) -> bool:
    return isinstance(entry, Message) and entry.speaker == "User"


def _failed(entry: Entry) -> bool:
    return isinstance(entry, ToolUse) and bool(entry.result and infer_reward(entry.result) < 1)


def work_in(entries: Sequence[Entry]) -> str:
    """A digest of the distinct calls, which words or a repeated call leave as it is.

    In text that names no speaker, any new line may be work.
    """
    calls = [f"{use.call.tool} {use.call.args}" for use in uses_in(entries)]
    unnamed = (each.text for each in entries if isinstance(each, Message) and not each.speaker)
    return digest(calls or "\n".join(unnamed).splitlines())


def digest(texts: Iterable[str]) -> str:
    distinct = "\0".join(sorted(set(texts)))
    return distinct and hashlib.sha256(distinct.encode(errors="replace")).hexdigest()[:16]
