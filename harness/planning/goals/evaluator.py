"""Asking a model whether a goal is met."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from harness.planning.clipping import cut_middle, one_line, room_in
from harness.planning.goals.judgement import WAITING, Judge, Judgement
from harness.planning.goals.transcript import abridge, entries_of, without_secrets
from harness.planning.model import Failure, Model, Outcome, Unreadable, ask
from harness.planning.parsing.replies import only, read_choice, read_flag, read_text
from harness.planning.prompts import BUILT_IN, Prompts
from harness.planning.prompts.goal import EDITIONS

_REASON_CHARS = 600
_VERDICTS: dict[str, bool | Literal["waiting"]] = {
    "met": True,
    "true": True,
    "not met": False,
    "false": False,
    "waiting": WAITING,
}


@dataclass(frozen=True)
class ModelEvaluator(Judge):
    """An evaluator that has a model read the transcript, with its secrets taken out."""

    model: Model
    prompts: Prompts = BUILT_IN

    @property
    def can_say_waiting(self) -> bool:
        return self.prompts.form_for("goal", self.model) > 1

    def judge(self, condition: str, transcript: str) -> Judgement | Failure:
        edition = self.prompts.form_for("goal", self.model)
        condition, transcript = without_secrets(condition), without_secrets(transcript)
        found = self._ask(edition, condition, transcript)
        cut_off = isinstance(found, Failure) and found.cause is Outcome.CUT_OFF
        if cut_off and (edition > 2 or (edition == 2 and self.prompts.goal is None)):
            return self._ask(1, condition, transcript)  # max_tokens has room for a verdict alone
        return found

    def _ask(self, edition: int, condition: str, transcript: str) -> Judgement | Failure:
        room = room_in(self.model)
        goal = cut_middle(condition.strip(), room // 2)
        room -= len(goal)
        short = (
            cut_middle(transcript, room) if edition == 1 else abridge(entries_of(transcript), room)
        )
        message = f"Transcript:\n{short}\n\nGoal: {goal}"
        return ask(self.model, self.prompts.fill(EDITIONS[edition], message), read_judgement)


def read_judgement(text: str) -> Judgement:
    """A reply in either edition's form, or a bare verdict."""
    verdicts: set[bool | Literal["waiting"]] = set()
    for key in ("verdict", "met"):
        with suppress(Unreadable):
            verdicts.add(_VERDICTS[read_choice(text, key, list(_VERDICTS))])
    with suppress(Unreadable):
        verdicts.add(read_flag(text, "met"))
    met = only(verdicts, "met, not met or waiting")
    evidence, remains = (read_text(text, key).strip() for key in ("evidence", "remains"))
    if remains.rstrip(".").lower() in ("", "nothing", "none"):
        reason = evidence or read_text(text, "reason")
    else:
        stop = "." if evidence[-1:] not in ".?!" else ""
        reason = f"{evidence}{stop} What remains: {remains}"
    return Judgement(met, one_line(reason, _REASON_CHARS))
