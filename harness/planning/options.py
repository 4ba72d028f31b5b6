"""The keywords that `Turn`, `AsyncTurn` and `Planning` pass on. `Summarizer` has the defaults."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import TypedDict

from harness.planning.approval import Approve
from harness.planning.goals.hook import GoalHook
from harness.planning.model import AsyncModel, Model
from harness.planning.pressure import Pressure
from harness.planning.prompts import Prompts
from harness.planning.routing.kinds import Intent, Kind
from harness.planning.settings import Settings
from harness.planning.tracking.tracker import Policy

OnTool = Callable[[str, str, str], object]


class _Shared(TypedDict, total=False):
    policy: str | Policy | None
    weights: str | PathLike[str] | None
    prompts: Prompts


class _Live(_Shared, total=False):
    model: Model | AsyncModel | None
    teacher: Model | AsyncModel | None
    on_tool: OnTool | None
    clock: Callable[[], float]


class PlanningOptions(_Shared, total=False):
    settings: Settings | None
    label: Kind | Intent | str | None
    tasks: Sequence[str] | None
    context: str


class SummarizerOptions(PlanningOptions, _Live, total=False):
    history: Iterable[object] | None


class ResumeOptions(_Live, total=False):
    """What JSON can't hold, and so is given again when a saved turn is resumed."""

    goal: GoalHook | None
    approve: Approve | None
    pressure: Pressure | None


class TurnOptions(SummarizerOptions, ResumeOptions, total=False):
    notes: Sequence[str] | None
