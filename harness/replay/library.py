"""Our own library as the code under test, with a model or without."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from harness._util.reading import read_text
from harness.backends.config import BackendConfig
from harness.backends.providers import PROVIDERS
from harness.backends.service import Service
from harness.planning.asking import ModelClassifier, ModelPlanner
from harness.planning.goals.evaluator import ModelEvaluator
from harness.planning.goals.judgement import Judgement
from harness.planning.model import Failure, Model
from harness.planning.parsing.lists import listed_steps
from harness.planning.plans import fallback_tasks
from harness.planning.routing.kinds import Kind
from harness.planning.summarizer import Summarizer
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.planning.tracking.offline.weights import read_weights
from harness.planning.tracking.policies import make_policy
from harness.planning.tracking.tracker import Policy
from harness.replay.call_log import CallLog
from harness.replay.own_model import OwnModel
from harness.replay.subject import CaseInput, Routed, TrackerAnswer
from harness.results import BackendInfo, digest

_OFFLINE_ROLES = frozenset({"route", "plan", "filter", "track"})
_MODEL_ROLES = frozenset({"route", "classify", "plan", "track", "goal"})


class LibrarySubject:
    def __init__(
        self,
        config: BackendConfig,
        service: Service | OwnModel | None,
        teacher: Service | None = None,
        policy: str | None = None,
    ) -> None:
        self._service = service
        self._teacher = teacher
        self._prompts = config.own_prompts
        default = "llm" if service and not config.weights else "follow"
        self._policy = policy or config.policy or default
        self._weights = config.weights if self._policy in ("evidence", "follow") else None
        self.roles = _MODEL_ROLES if service else _OFFLINE_ROLES
        self.absent = frozenset(() if service or teacher else ["jargon_free"])
        self.tracks_for_free = self._policy != "llm"
        self.falls_back = True
        self.info = BackendInfo(
            provider=config.provider, policy=self._policy, teacher=config.teacher
        )
        if self._weights:
            self.info.weights = digest(read_text(Path(self._weights)))
        if config.weights:
            read_weights(Path(config.weights))  # a bad file stops the run at once
        if isinstance(service, OwnModel):
            self.info.local, self.info.edition = service.local, service.prompt_edition
            self.info.model = self.info.sdk = "object"
        elif service:
            self.info.model = config.model
            self.info.sdk = PROVIDERS[config.provider].sdk
            self.info.local = config.is_local
            self.info.quantisation = config.quantisation
            self.info.structured_output = config.structured_output
            self.info.sampling = config.sampling
            self.info.max_tokens = config.model_dump(include={"max_tokens"})["max_tokens"]
            self.info.own_prompts = sorted(config.prompts)
            self.info.prompts = {
                purpose: digest(text) for purpose, text in sorted(config.prompts.items())
            }
            self.info.edition = service.prompt_edition

    def route(self, call_log: CallLog, given: CaseInput) -> Routed:
        model = call_log.model(self._service) if self._service else None
        summarizer = Summarizer(
            given.request,
            history=given.history,
            model=model,
            settings=given.settings,
            prompts=self._prompts,
        )
        route = summarizer.route
        return Routed(route.kind, route.intent, route.stage.value, route.failure)

    def classify(self, call_log: CallLog, given: CaseInput) -> Kind | Failure:
        return ModelClassifier(self._model(call_log), self._prompts, given.history)(given.request)

    def plan(self, call_log: CallLog, given: CaseInput) -> list[str] | Failure:
        services = [service for service in (self._teacher, self._service) if service]
        if not services:
            return listed_steps(given.request) or fallback_tasks(given.request)
        for service in services:
            model = call_log.model(service, to_fit=given.context if given.whole_context else "")
            tasks = ModelPlanner(model, self._prompts, given.context, given.history)(given.request)
            if call_log.lost or (not isinstance(tasks, Failure) and len(set(tasks)) > 1):
                break
        return tasks

    def follow(self, call_log: CallLog, given: CaseInput, tasks: Sequence[str]) -> LibraryFollower:
        model = self._model(call_log) if self._policy == "llm" else None
        policy = make_policy(self._policy, model, self._prompts, self._weights)
        return LibraryFollower(given, tasks, policy)

    def judge_goal(self, call_log: CallLog, condition: str, transcript: str) -> Judgement | Failure:
        return ModelEvaluator(self._model(call_log), self._prompts).judge(condition, transcript)

    def close(self) -> None:
        return None

    def _model(self, call_log: CallLog) -> Model:
        assert self._service is not None, "the offline library has no role that needs a model"
        return call_log.model(self._service)


class LibraryFollower:
    def __init__(self, given: CaseInput, tasks: Sequence[str], policy: str | Policy) -> None:
        self._briefs: list[str] = []
        self._summarizer = Summarizer(
            given.request,
            settings=replace(given.settings, task_summary=True),  # each metric stands alone
            policy=policy,
            on_tool=lambda _name, text, _result: self._briefs.append(text),
            clock=lambda: 0.0,  # a trace has no times, and replays must agree
        )
        self._summarizer.follow(tasks)
        self._silent = not given.settings.task_summary

    def before(self, calls: Sequence[ToolCall], say: str) -> TrackerAnswer:
        self._summarizer.before_batch(calls, say)
        return self._step()

    def after(self, results: Sequence[ToolResult]) -> TrackerAnswer:
        self._summarizer.after_batch(results)
        return self._step()

    def outline(self, text: str) -> None:
        self._summarizer.outline(text)

    def close(self) -> list[str]:
        self._summarizer.closing_line()
        return [] if self._silent else self._briefs

    def _step(self) -> TrackerAnswer:
        active, decision = self._summarizer.active_task, self._summarizer.decision
        assert active is not None
        if decision is None:
            return TrackerAnswer(active.index)
        return TrackerAnswer(active.index, f"{decision.code}: {decision.reason}", decision.failure)
