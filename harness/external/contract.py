"""What a planner is asked, and what counts as an answer. It is the same for both sorts."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from harness.planning.goals.judgement import WAITING, Judgement
from harness.planning.model import Unreadable

VERSION = 1
EARLIER_CALLS = 20
"""How many finished calls a `track` question holds, unless the last batch alone had more."""
_QUOTED_CHARS = 200
Choice = TypeVar("Choice", bound=StrEnum)


class Op(StrEnum):
    CLASSIFY = "classify"
    PLAN = "plan"
    TRACK = "track"
    JUDGE_GOAL = "judge_goal"
    ACT = "act"


FIELDS = {
    Op.CLASSIFY: ("request", "history", "context"),
    Op.PLAN: ("request", "history", "context"),
    Op.TRACK: ("request", "context", "tasks", "position", "batch", "say", "calls", "earlier"),
    Op.JUDGE_GOAL: ("condition", "transcript"),
    Op.ACT: ("request", "history", "context", "folder"),
}
PURPOSES = {
    Op.CLASSIFY: "kind",
    Op.PLAN: "plan",
    Op.TRACK: "track",
    Op.JUDGE_GOAL: "goal",
    Op.ACT: "act",
}
"""What each question's model calls are filed under, and its key in a backend's `prompts`."""


@dataclass(frozen=True)
class Abilities:
    ops: frozenset[Op]
    intents: bool
    """`classify` answers with an intent, from which the kind follows."""
    takes_prompt: frozenset[Op]


def read_hello(answer: object) -> Abilities:
    if not isinstance(answer, dict) or "version" not in answer:
        raise Unreadable('its answer to "hello" has no version')
    if answer["version"] != VERSION:
        raise Unreadable(
            f"it speaks version {json.dumps(answer['version'])[:20]} of the contract, "
            f"and this release speaks {VERSION}"
        )
    names = answer.get("implements")
    if not isinstance(names, list) or not names:
        raise Unreadable(f"it implements none of: {', '.join(Op)}")
    if not isinstance(intents := answer.get("intents", False), bool):
        raise Unreadable('"intents" is neither true nor false')
    ops = frozenset(read_choice(Op, name) for name in names)
    prompted = answer.get("prompts")  # only our own host says, from each method's parameters
    return Abilities(
        ops,
        intents,
        frozenset(op for op in ops if not isinstance(prompted, list) or op in prompted),
    )


def read_choice(choices: type[Choice], answer: object) -> Choice:
    if not isinstance(answer, str) or answer not in list(choices):
        raise Unreadable(f"{_quoted(answer)} is not one of: {', '.join(choices)}")
    return choices(answer)


def read_tasks(answer: object) -> list[str]:
    if not isinstance(answer, list) or not all(isinstance(task, str) for task in answer):
        raise Unreadable(f"{_quoted(answer)} is not a list of texts")
    if tasks := [task.strip().encode(errors="replace").decode() for task in answer if task.strip()]:
        return tasks
    raise Unreadable("the plan has no tasks")


def read_position(answer: object, tasks: int) -> int:
    if type(answer) is not int or not 1 <= answer <= tasks:
        shown = answer if type(answer) is int and abs(answer) < 100 else _quoted(answer)
        raise Unreadable(f"{shown} is not a whole number from 1 to {tasks}")
    return answer


def read_verdict(answer: object) -> Judgement:
    """As from the library's evaluators, a reason may come with it. Only the verdict is scored."""
    verdict: object = answer
    reason: object = ""
    if isinstance(answer, dict):
        verdict, reason = answer.get("met"), answer.get("reason")
    elif isinstance(answer, list) and len(answer) == 2 and isinstance(answer[1], str):
        verdict, reason = answer
    said = reason.encode(errors="replace").decode() if isinstance(reason, str) else ""
    if verdict == WAITING:
        return Judgement(WAITING, said)
    if not isinstance(verdict, bool):
        raise Unreadable(f'{_quoted(answer)} is neither true nor false, nor "waiting"')
    return Judgement(verdict, said)


def read_last_words(answer: object) -> str:
    if not isinstance(answer, str | None):
        raise Unreadable(f"{_quoted(answer)} is not a text. Answer with the agent's last words")
    return (answer or "").encode(errors="replace").decode()


def without_numbers(text: str) -> str:
    """A planner's words without their ports, pids, times and addresses, so that replays agree."""
    masked = re.sub(r"\w+", lambda word: "#" if re.search(r"\d", word[0]) else word[0], text[:5000])
    line = " ".join(masked.encode(errors="replace").decode().split())
    return line if len(line) <= _QUOTED_CHARS else f"{line[:_QUOTED_CHARS]}…"


def _quoted(answer: object) -> str:
    return without_numbers(json.dumps(answer, ensure_ascii=False))
