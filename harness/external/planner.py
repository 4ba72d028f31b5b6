"""Putting a replay's questions to a planner. Nothing of ours stands in when it fails."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, TypeVar
from weakref import WeakKeyDictionary

from harness._util.printable import printable
from harness.backends.cassettes.interaction import Interaction, Label
from harness.backends.config import BackendConfig
from harness.backends.errors import CassetteMiss
from harness.errors import HarnessError
from harness.external import RunContext, contract
from harness.external.contract import PURPOSES, Abilities, Op
from harness.external.follower import ExternalFollower
from harness.external.launch import launch
from harness.external.loopback import Loopback
from harness.external.objects import pack
from harness.external.process import NoAnswer
from harness.external.relay import Relay
from harness.external.settings import refuse_unused_prompts, refuse_unused_settings
from harness.external.upstream import Upstream
from harness.external.web import credentials
from harness.external.web.recorder import WebRecorder
from harness.external.worker import Worker
from harness.planning.goals.judgement import Judgement
from harness.planning.model import Failure, Outcome, Unreadable
from harness.planning.routing.kinds import Intent, Kind
from harness.replay.call_log import CallLog
from harness.replay.subject import CaseInput, Routed
from harness.results import Attempt, BackendInfo, digest
from harness.scenarios.schema import Scenario
from harness.trials.attempt import AgentWork, TrialRunner
from harness.trials.folder import Folder, Unusable
from harness.trials.masks import Masks

T = TypeVar("T")
DEFAULT_TIMEOUT_S = 30.0
"""Shorter than a model's, since the time spent waiting for one isn't counted."""
AGENT_TIMEOUT_S = 300.0
_ROLES = {
    Op.CLASSIFY: "route",
    Op.PLAN: "plan",
    Op.TRACK: "track",
    Op.JUDGE_GOAL: "goal",
    Op.ACT: "act",
}


class ExternalSubject:
    """Each thread has a process of its own, so a trace reaches one process, in order."""

    acts_in: Literal["trial", "world"] = "trial"

    def __init__(self, config: BackendConfig, run: RunContext, planner: object = None) -> None:
        refuse_unused_settings(config)
        self._hello = {} if planner is None else {"object": pack(config.name, planner)}
        self._name = config.name
        self._broken_off = run.broken_off
        is_set = "timeout_s" in config.model_fields_set
        self._timeout_s = config.timeout_s if is_set else DEFAULT_TIMEOUT_S
        self._agent_timeout_s = config.timeout_s if is_set else AGENT_TIMEOUT_S
        self._prompts = {str(purpose): text for purpose, text in sorted(config.prompts.items())}
        self._trials = TrialRunner(
            run.project.root, credentials.distinctive(credentials.in_environment())
        )
        self._secrets: set[str] = set()
        self._webs: WeakKeyDictionary[CallLog, dict[Op, WebRecorder]] = WeakKeyDictionary()
        self._upstream = Upstream(config, run)
        self._launch = partial(launch, config, run.project, self._upstream)
        self._loopback = Loopback()
        self._lock = threading.Lock()
        self._workers: list[Worker] = []
        self._threads: dict[int, Worker] = {}
        self._reported: set[Failure] = set()
        try:
            self._abilities = abilities = self._greet(config)
            refuse_unused_prompts(config, abilities)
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
            own_prompts=list(self._prompts),
            prompts={purpose: digest(text) for purpose, text in self._prompts.items()},
        )

    def route(self, log: CallLog, given: CaseInput) -> Routed:
        choices = Intent if self._abilities.intents else Kind
        answer = self.ask(log, Op.CLASSIFY, _request(given), partial(contract.read_choice, choices))
        if isinstance(answer, Failure):
            return Routed(None, None, None, answer)
        if isinstance(answer, Intent):
            return Routed(answer.kind, answer, None)
        return Routed(Kind(answer), None, None)

    def classify(self, log: CallLog, given: CaseInput) -> Kind | Failure:
        raise AssertionError("a planner's model can't be asked apart from the planner")

    def plan(self, log: CallLog, given: CaseInput) -> list[str] | Failure:
        return self.ask(log, Op.PLAN, _request(given), contract.read_tasks)

    def follow(self, log: CallLog, given: CaseInput, tasks: Sequence[str]) -> ExternalFollower:
        return ExternalFollower(partial(self.ask, log, Op.TRACK), log, given, tasks)

    def judge_goal(self, log: CallLog, condition: str, transcript: str) -> Judgement | Failure:
        fields = {"condition": condition, "transcript": transcript}
        return self.ask(log, Op.JUDGE_GOAL, fields, contract.read_verdict)

    def act(
        self, log: CallLog, given: CaseInput, scenario: Scenario
    ) -> tuple[Attempt, Failure | None]:
        failure = None

        def agent(folder: Folder, masks: Masks) -> AgentWork:
            nonlocal failure
            masks.add(self._worker().address, "http://127.0.0.1/harness-models")
            web = self._web(log.label("act"), masks)
            fields = _request(given) | {"folder": str(folder.path)}
            answer, calls = self._ask(log, Op.ACT, fields, contract.read_last_words, web)
            if isinstance(answer, Failure):
                failure = answer
            return AgentWork(None if isinstance(answer, Failure) or log.lost else answer, calls)

        try:
            return self._trials.run(scenario, agent), failure
        except Unusable as error:
            self._broken_off.add((self._name, log.scenario, "act"))
            log.lost = error
            return Attempt(), None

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
        with self._lock:
            webs = self._webs.setdefault(log, {})
        if op not in webs:  # the questions of one trace share it
            webs[op] = self._web(log.label(PURPOSES[op]), Masks())
        return self._ask(log, op, fields, read, webs[op])[0]

    def _ask(
        self,
        log: CallLog,
        op: Op,
        fields: Mapping[str, object],
        read: Callable[[object], T],
        web: WebRecorder,
    ) -> tuple[T | Failure, list[Interaction]]:
        purpose = PURPOSES[op]
        if purpose in self._prompts:
            fields = {**fields, "prompt": self._prompts[purpose]}
        timeout_s = self._agent_timeout_s if op is Op.ACT else self._timeout_s
        relay = Relay(self._upstream, log, purpose, timeout_s, web)
        try:
            answer: T | NoAnswer = read(self._worker().ask(op, fields, relay))
        except Unreadable as error:
            answer = NoAnswer(Outcome.UNREADABLE, str(error))
        except NoAnswer as error:
            answer = error
        calls = relay.close()
        if not isinstance(answer, NoAnswer):
            return answer, calls
        failure = answer.failure(web.masks.hide)
        if log.lost:  # the case is missing, whatever the planner made of that
            return failure, calls
        self._broken_off.add((self._name, log.scenario, purpose))
        if failure not in self._reported:
            self._reported.add(failure)
            said = web.masks.hide(str(answer))
            print(printable(f'{self._name}: {op} on "{log.scenario}": {said}'), file=sys.stderr)
        return failure, calls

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

    def _web(self, label: Label, masks: Masks) -> WebRecorder:
        return WebRecorder(self._upstream.service.recorder, label, masks, self._secrets)

    def _new_worker(self) -> Worker:
        def at_start() -> WebRecorder:
            return self._web(Label(purpose="start"), Masks())

        self._workers.append(
            Worker(self._loopback, self._launch, self._timeout_s, at_start, self._hello)
        )
        return self._workers[-1]

    def _worker(self) -> Worker:
        with self._lock:
            if (thread := threading.get_ident()) not in self._threads:
                self._threads[thread] = self._new_worker() if self._threads else self._workers[0]
            return self._threads[thread]


def _request(given: CaseInput) -> dict[str, object]:
    return {"request": given.request, "history": list(given.history), "context": given.context}
