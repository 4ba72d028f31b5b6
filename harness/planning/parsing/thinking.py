"""Removes a reasoning model's thinking, so that its drafts are never taken for its answer."""

from __future__ import annotations

import re

from harness.planning.model import Unreadable
from harness.planning.parsing.lists import without_marker

_TAG = r"(?:\w+:)?(?:think|thinking|thought|reasoning|analysis)"
_HARMONY = r"(?:<\|start\|>assistant\s*)?<\|channel\|>"
_HARMONY_BODY = r"[^\n]{0,80}?<\|message\|>"
_OPENS_AND_CLOSES = (
    (rf"<{_TAG}>", rf"</{_TAG}>"),
    (r"\[think\]", r"\[/think\]"),  # Magistral
    (r"◁think▷", r"◁/think▷"),  # Kimi
    (r"<\|(?:start_thinking|begin_of_thought)\|>", r"<\|(?:end_thinking|end_of_thought)\|>"),
    (r"<\|channel>(?:thought)?", r"<channel\|>"),  # Gemma 4
    (rf"{_HARMONY}(?!final)", rf"{_HARMONY}final{_HARMONY_BODY}"),  # gpt-oss
    # The same from a server that drops the final header, or all special tokens.
    (r"\A(?-i:analysis(?=[A-Z]))", r"<\|end\|>(?=\s*+(?:[^<]|<\|start|<\|channel))|assistantfinal"),
)
_OPENS, _CLOSES = ("|".join(side) for side in zip(*_OPENS_AND_CLOSES, strict=True))
_MARKER = re.compile(f"{_OPENS}|(?P<closes>{_CLOSES})", re.IGNORECASE)
_CONTROL_TOKEN = r"(?:<\|\w{1,30}\|>|<turn\|>|</?answer>)"
_AROUND_THE_ANSWER = re.compile(rf"\A{_CONTROL_TOKEN}|(?:{_CONTROL_TOKEN}\s*+){{1,3}}\Z")


def without_thinking(text: str) -> str:
    """The reply without its thinking, and without control tokens at either end."""
    kept: list[str] = []
    position, thinking = 0, False
    for tag in _MARKER.finditer(text):
        closing = bool(tag["closes"])
        if not thinking and _only_mentions(text[max(position, tag.start() - 200) : tag.start()]):
            continue
        if not thinking:
            # Some chat templates put the opening tag in the prompt, and the reply only closes it.
            kept.append("" if closing and not position else text[position : tag.start()])
        position, thinking = tag.end(), not closing
    answer = "\n".join(kept if thinking else [*kept, text[position:]]).lstrip("\ufeff").strip()
    if thinking and not answer:
        raise Unreadable("the reply ends inside its thinking block")
    return _AROUND_THE_ANSWER.sub("", answer).strip()


def _only_mentions(lead: str) -> bool:
    """Whether a tag that follows `lead` is within a string or a step: "Strip <think> blocks"."""
    line = lead.rpartition("\n")[2]
    in_step = line.endswith(" ") and without_marker(line) != line.strip()
    return line.count('"') % 2 == 1 or (line.endswith("`") and "```" not in line) or in_step
