"""What an evaluator found, and the forms in which it may say so."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Final, Literal

from harness.planning.model import Failure

WAITING: Final = "waiting"


@dataclass(frozen=True)
class Judgement:
    """An evaluator's verdict on a goal, with the reason for the agent to read."""

    met: bool | Literal["waiting"]
    """Waiting means that the agent can't go on alone, so it may stop and the goal is kept."""
    reason: str = ""

    def __post_init__(self) -> None:
        if self.met not in (True, False, WAITING):
            raise ValueError(f'met is {self.met!r}. Use True, False or "waiting".')
        if self.met != WAITING:
            object.__setattr__(self, "met", bool(self.met))

    def __bool__(self) -> bool:
        return self.met is True


@dataclass(frozen=True)
class Blocked(Judgement):
    """Waiting, unless another evaluator finds work that the agent can still do."""

    met: bool | Literal["waiting"] = WAITING


class Judge(ABC):
    """An evaluator that answers a call with True or False, and `judge` with its reason too."""

    @abstractmethod
    def judge(self, condition: str, transcript: str) -> Judgement | Failure: ...

    def __call__(self, condition: str, transcript: str) -> bool | Failure:
        found = self.judge(condition, transcript)
        return found if isinstance(found, Failure) else bool(found)
