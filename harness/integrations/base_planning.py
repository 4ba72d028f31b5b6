"""What every framework's `Planning` shares: its options, and a turn for each run."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, Unpack

from harness.integrations.steering import EarlierNotes
from harness.planning.approval import Approve
from harness.planning.awaiting import settled
from harness.planning.goals.evaluator import ModelEvaluator
from harness.planning.goals.hook import Evaluator, GoalHook
from harness.planning.inputs import check_type, read_history, wrong_type
from harness.planning.options import PlanningOptions
from harness.planning.prompts import BUILT_IN
from harness.planning.turn import Turn
from harness.planning.usage import ModelUsage

Goal = str | GoalHook | None
_SAVED_WITH_A_TURN = ("settings", "label", "tasks", "context")


class BasePlanning:
    def __init__(
        self,
        *,
        progress: Callable[[str], object] | None = None,
        steer: bool = False,
        approve: Approve | None = None,
        goal: Goal | Callable[[str], Goal | Awaitable[Goal]] = None,
        evaluator: Evaluator | Sequence[Evaluator] | None = None,
        max_attempts: int = 12,
        model: object = None,
        teacher: object = None,
        **options: Unpack[PlanningOptions],
    ) -> None:
        """`progress` gets each brief, and `steer` gives the plan to the agent's model.

        A `goal` in words starts afresh with each run, and `evaluator` or else `model` judges it.
        A `GoalHook` is used as it is, so its attempts and its ending carry over from run to run.
        A function of the request returns either, or None. The other keywords are those of `Turn`.
        """
        super().__init__()
        check_type("progress", progress, "__call__", "a function of the brief, such as print")
        if unknown := options.keys() - PlanningOptions.__annotations__.keys():
            raise TypeError(f"Planning has no keyword {min(unknown)!r}.")
        if evaluator is not None and not (isinstance(goal, str) or callable(goal)):
            raise ValueError("An evaluator needs a goal in words. Pass goal='The tests pass'.")
        self.turn: Turn | None = None
        """The turn of the latest run, once that has reached the agent's model."""
        self.usage = ModelUsage()
        """What this object's own model calls have used, over all its runs."""
        self.steer = steer or approve is not None  # or else an edit would change nothing
        self.earlier_notes = EarlierNotes()
        self._goal, self._evaluator, self._max_attempts = goal, evaluator, max_attempts
        self._options: dict[str, Any] = {
            **options,
            "model": self._as_model(model),
            "teacher": self._as_model(teacher),
            "approve": approve,
            "on_tool": None if progress is None else lambda _name, text, _result: progress(text),
        }
        # A bad option fails here and now.
        Turn("", goal=None if callable(goal) else self._hook(goal), **self._options)

    def new_turn(self, messages: Iterable[object]) -> Turn:
        """A turn for the user's last message."""
        said = read_history(messages)
        last = max((i for i, each in enumerate(said) if each["role"] == "user"), default=0)
        request = said[last]["content"] if said and said[last]["role"] == "user" else ""
        goal = self._hook(self._goal_for(request))
        return Turn(request, history=said[:last], goal=goal, **self._options)

    def resumed_turn(self, text: str) -> Turn:
        saved, goal = json.loads(text), None
        if saved.get("goal"):
            goal = self._goal_for(saved["request"])
            if callable(self._goal) and not isinstance(goal, GoalHook):
                goal = saved["goal"]["condition"]  # the function may word it differently now
        live = {k: v for k, v in self._options.items() if k not in _SAVED_WITH_A_TURN}
        return Turn.from_json(text, goal=self._hook(goal), **live)

    def _adapt(self, model: Any) -> object:
        """The framework's own model, or its name, as a `Model`. Anything else is left as it is."""
        raise NotImplementedError

    def _as_model(self, model: object) -> object:
        return model if model is None or hasattr(model, "complete") else self._adapt(model)

    def _goal_for(self, request: str) -> object:
        return settled(self._goal(request), "goal") if callable(self._goal) else self._goal

    def _hook(self, goal: object) -> GoalHook | None:
        if goal is None or isinstance(goal, GoalHook):
            return goal
        if not isinstance(goal, str):
            raise wrong_type("The goal", goal, "text, a GoalHook or None")
        evaluator, model = self._evaluator, self._options["model"]
        if evaluator is None:
            if model is None:
                raise ValueError("Nothing can judge the goal. Pass evaluator= or model=.")
            evaluator = ModelEvaluator(model, self._options.get("prompts") or BUILT_IN)
        return GoalHook(goal, evaluator, self._max_attempts)
