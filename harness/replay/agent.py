"""The built-in agent as the code under test, in one of its arms."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from harness.backends.config import TRUE_CHECK, BackendConfig
from harness.backends.service import Service
from harness.planning.goals.evaluator import ModelEvaluator
from harness.planning.goals.hook import Evaluator, GoalHook
from harness.planning.model import Failure
from harness.planning.prompts import BUILT_IN
from harness.planning.routing.kinds import Intent
from harness.planning.turn import Turn
from harness.replay.call_log import CallLog
from harness.replay.subject import CaseInput
from harness.results import AgentInfo, Attempt, BackendInfo
from harness.scenarios.schema import Scenario
from harness.trials.agent import work
from harness.trials.workplace import Workplace
from harness.worlds.description import describe_start
from harness.worlds.simulator import simulator_for

_STOPS_JUDGED = 3
"""So the hook sends the agent back twice at most."""


class AgentSubject:
    """Its calls are filed under the backends that answer them, so arms share what they can."""

    acts_in: Literal["trial", "world"] = "world"
    roles = frozenset({"act"})
    absent: frozenset[str] = frozenset()
    tracks_for_free = falls_back = False

    def __init__(self, config: BackendConfig, open_model: Callable[[str], Service]) -> None:
        self._config = config
        self._actor = open_model(config.model)
        self._planner = open_model(config.planner) if config.planner else None
        self._judge = open_model(config.hook) if config.hook and config.hook != TRUE_CHECK else None
        self.info = BackendInfo(
            provider=config.provider,
            model=self._actor.config.model,
            local=all(each.local for each in (self._actor, self._planner, self._judge) if each),
            agent=AgentInfo(
                actor=self._actor.config.name,
                planner=self._planner.config.name if self._planner else None,
                hook=self._judge.config.name if self._judge else config.hook,
                retries=config.nudges,
            ),
        )

    def act(
        self, call_log: CallLog, given: CaseInput, scenario: Scenario
    ) -> tuple[Attempt, Failure | None]:
        assert scenario.world is not None
        simulator = simulator_for(scenario.world)
        place = Workplace(simulator)
        parts = (scenario.context, describe_start(simulator), given.request)
        opening = "\n\n".join(filter(None, parts))
        converse = partial(call_log.converse, self._actor)
        try:
            turn = self._turn(call_log, given, place)
            return work(turn, converse, place, opening, self._config.nudges or 0), None
        except Exception:
            if call_log.lost is None:
                raise
            return Attempt(), None

    def close(self) -> None:
        return None

    def _turn(self, call_log: CallLog, given: CaseInput, place: Workplace) -> Turn:
        evaluator: Evaluator = place.check
        if self._judge:
            evaluator = ModelEvaluator(call_log.model(self._judge), self._judge.config.own_prompts)
        planner = self._planner and call_log.model(self._planner, to_fit=given.context)
        limit = self._config.max_iters or given.settings.max_iters
        hook = GoalHook(given.request, evaluator, _STOPS_JUDGED, unattended=True)
        return Turn(
            given.request,
            label=Intent.ACT,
            history=given.history,
            context=given.context,
            model=planner,
            prompts=self._planner.config.own_prompts if self._planner else BUILT_IN,
            settings=replace(given.settings, task_summary=bool(planner), max_iters=limit),
            goal=hook if self._config.hook else None,
            clock=lambda: 0.0,
        )
