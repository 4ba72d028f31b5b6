"""Putting a replay's questions to a planner. Nothing of ours stands in when it fails."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from harness._util.printable import printable
from harness.backends.config import BackendConfig
from harness.backends.errors import CassetteMiss
from harness.errors import HarnessError
from harness.external import RunContext, contract
from harness.external.contract import EARLIER_CALLS, PURPOSES, Abilities, Op
from harness.external.launch import launch
from harness.external.loopback import Loopback
from harness.external.process import NoAnswer
from harness.external.relay import Relay
from harness.external.upstream import Upstream
from harness.external.worker import Worker
from harness.planning.model import Failure, Outcome, Unreadable
from harness.planning.routing.kinds import Intent, Kind
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.replay.call_log import CallLog
from harness.replay.subject import Given, Routed, Step
from harness.results import BackendInfo
from harness.scenarios.schema import Verdict

T = TypeVar("T")
DEFAULT_TIMEOUT_S = 30.0
"""Shorter than a model's, since the time spent waiting for one isn't counted."""
_ROLES = {
    Op.CLASSIFY: "route",
    Op.PLAN: "plan",
    Op.TRACK: "track",
    Op.JUDGE_GOAL: "goal",
}
_SETTINGS = ("model", "command", "calls", "timeout_s", "concurrency", "ignore_patterns")
_PRICES = ("input_price", "output_price", "cached_input_price", "cache_write_price")


class ExternalSubject:
    """Each thread has a process of its own, so a trace reaches one process, in order."""

    def __init__(self, config: BackendConfig, run: RunContext) -> None:
        _refuse_idle_settings(config)
        self._name = config.name
        self._broken_off = run.broken_off
        is_set = "timeout_s" in config.model_fields_set
        self._timeout_s = config.timeout_s if is_set else DEFAULT_TIMEOUT_S
        self._upstream = Upstream(config, run)
        self._launch = partial(launch, config, run.project, self._upstream)
        self._loopback = Loopback()
        self._lock = threading.Lock()
        self._workers: list[Worker] = []
        self._threads: dict[int, Worker] = {}
        self._told: set[Failure] = set()
        try:
            self._abilities = abilities = self._greet(config)
        except BaseException:
            self.close()
            raise
        self.roles = frozenset(_ROLES[op] for op in abilities.ops)
        self.absent = frozenset(() if abilities.intents else ["intent"])
        self.tracks_for_free = self.falls_back = False
        self.info = BackendInfo(
            provider=config.provider,
            model=config.model or None,
            policy="own" if Op.TRACK in abilities.ops else None,
        )

    def route(self, log: CallLog, given: Given) -> Routed:
        choices = Intent if self._abilities.intents else Kind
        answer = self.ask(log, Op.CLASSIFY, _request(given), partial(contract.read_choice, choices))
        if isinstance(answer, Failure):
            return Routed(None, None, None, answer)
        if isinstance(answer, Intent):
            return Routed(answer.kind, answer, None)
        return Routed(Kind(answer), None, None)

    def classify(self, log: CallLog, given: Given) -> Kind | Failure:
        raise AssertionError("a planner's model can't be asked apart from the planner")

    def plan(self, log: CallLog, given: Given) -> list[str] | Failure:
        return self.ask(log, Op.PLAN, _request(given), contract.read_tasks)

    def follow(self, log: CallLog, given: Given, tasks: Sequence[str]) -> ExternalFollower:
        return ExternalFollower(self, log, given, tasks)

    def judge_goal(self, log: CallLog, condition: str, transcript: str) -> Verdict | Failure:
        fields = {"condition": condition, "transcript": transcript}
        return self.ask(log, Op.JUDGE_GOAL, fields, contract.read_verdict)

    def close(self) -> None:
        for worker in self._workers:
            worker.finish()
        for worker in self._workers:
            worker.close()
        self._loopback.close()

    def ask(
        self, log: CallLog, op: Op, fields: Mapping[str, object], read: Callable[[object], T]
    ) -> T | Failure:
        if log.lost:  # what follows would be asked in a state that no real run reaches
            log.unrecorded[self._name] += isinstance(log.lost, CassetteMiss)
            return Failure(Outcome.ERROR, "an earlier model call was lost")
        calls = Relay(self._upstream, log, PURPOSES[op], self._timeout_s)
        try:
            answer: T | NoAnswer = read(self._worker().ask(op, fields, calls))
        except Unreadable as error:
            answer = NoAnswer(Outcome.UNREADABLE, str(error))
        except NoAnswer as error:
            answer = error
        calls.close()
        if not isinstance(answer, NoAnswer):
            return answer
        if log.lost:  # the case is missing, whatever the planner made of that
            return answer.failure
        self._broken_off.add((self._name, log.scenario, PURPOSES[op]))
        if answer.failure not in self._told:
            self._told.add(answer.failure)
            print(printable(f'{self._name}: {op} on "{log.scenario}": {answer}'), file=sys.stderr)
        return answer.failure

    def _greet(self, config: BackendConfig) -> Abilities:
        try:
            return contract.read_hello(self._new_worker().start())
        except (NoAnswer, Unreadable) as error:
            cure = (
                "Name a class or an object with any of those methods"
                if "implements none" in str(error)
                else "Check that it can be imported from this project"
            )
            if config.provider == "command":
                cure = 'Check the command. It must read JSON Lines and first answer "hello"'
            raise HarnessError(
                f'The planner "{self._name}" did not start: {error}.\n'
                f"{cure}; see docs/own-planner.md."
            ) from error

    def _new_worker(self) -> Worker:
        self._workers.append(Worker(self._loopback, self._launch, self._timeout_s))
        return self._workers[-1]

    def _worker(self) -> Worker:
        with self._lock:
            if (thread := threading.get_ident()) not in self._threads:
                self._threads[thread] = self._new_worker() if self._threads else self._workers[0]
            return self._threads[thread]


class ExternalFollower:
    """One question for each batch, before it runs. The first failure ends the questions."""

    def __init__(self, subject: ExternalSubject, log: CallLog, given: Given, tasks: Sequence[str]):
        self._subject = subject
        self._log = log
        self._fixed = {"request": given.request, "context": given.context, "tasks": list(tasks)}
        self._read = partial(contract.read_position, tasks=len(tasks))
        self._step = Step(1)
        self._batch = 0
        self._calls: list[dict[str, object]] = []
        self._earlier: list[dict[str, object]] = []

    def before(self, calls: Sequence[ToolCall], say: str) -> Step:
        self._batch += 1
        self._calls = [{"tool": call.tool, "args": call.args} for call in calls]
        if self._step.failure and not self._log.lost:
            return self._step
        fields = {
            **self._fixed,
            "position": self._step.position,
            "batch": self._batch,
            "say": say,
            "calls": self._calls,
            "earlier": self._earlier,
        }
        answer = self._subject.ask(self._log, Op.TRACK, fields, self._read)
        if isinstance(answer, Failure):
            reason = f"failed: no usable answer from batch {self._batch} on ({answer})"
            self._step = Step(self._step.position, reason, answer)
        else:
            self._step = Step(answer)
        return self._step

    def after(self, results: Sequence[ToolResult]) -> Step:
        finished = [
            call | {"batch": self._batch, "result": r.text, "error": r.error, "reward": r.reward}
            for call, r in zip(self._calls, results, strict=True)
        ]
        self._earlier = [*self._earlier, *finished][-max(EARLIER_CALLS, len(finished)) :]
        return Step(self._step.position)

    def outline(self, text: str) -> None:
        return None

    def close(self) -> list[str]:
        return []


def _request(given: Given) -> dict[str, object]:
    return {"request": given.request, "history": list(given.history), "context": given.context}


def _refuse_idle_settings(config: BackendConfig) -> None:
    given = config.model_dump(exclude_unset=True, exclude_none=True)
    if idle := sorted(given.keys() - {"name", "provider", *_SETTINGS, *_PRICES}):
        raise HarnessError(
            f'The backend "{config.name}" sets {idle[0]}, which does nothing for a planner of your '
            "own.\nRemove it. A model's settings go on the backend that `calls` names."
        )
