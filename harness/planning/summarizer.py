"""The task summarizer: one request's route, plan, position and briefs."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, cast

from harness.planning import briefs
from harness.planning.asking import ModelClassifier, ModelPlanner
from harness.planning.awaiting import settled
from harness.planning.batches import FinishedBatch, RunningBatches, check_ids, list_of
from harness.planning.inputs import Content, check_type, read_history, text_of, texts_of
from harness.planning.journal import (
    Announced,
    Answered,
    Closed,
    Journal,
    JournalEntry,
    Outline,
    Planned,
    Stop,
)
from harness.planning.model import AsyncModel, Model
from harness.planning.options import OnTool
from harness.planning.outline import Unified, unify
from harness.planning.plan_keeper import Move, PlanKeeper
from harness.planning.plans import Plan, Source, make_plan
from harness.planning.prompts import BUILT_IN, Prompts
from harness.planning.questions import only_asks
from harness.planning.routing.kinds import Intent, Kind, Route, Stage
from harness.planning.routing.router import route
from harness.planning.settings import Settings
from harness.planning.task_states import ActiveTask, TrackedTask, TurnEnding
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.planning.tracking.policies import make_policy
from harness.planning.tracking.tracker import Decision, Policy, Tracker
from harness.planning.usage import ModelUsage


@dataclass
class _AlreadyShown:
    """What the user and the model have heard already, so that nothing is said twice."""

    plan: bool = False
    brief: str = ""
    focus: int | None = None
    calls_since_progress: int = 0


class Summarizer:
    """Routes, plans and follows one request, and writes its briefs. It is the core of a `Turn`.

    A model is first asked when `route` or `plan` is first needed.
    """

    def __init__(
        self,
        request: Content,
        *,
        history: Iterable[object] | None = None,
        model: Model | AsyncModel | None = None,
        teacher: Model | AsyncModel | None = None,
        settings: Settings | None = None,
        label: Kind | Intent | str | None = None,
        tasks: Sequence[str] | None = (),
        context: str = "",
        policy: str | Policy | None = None,
        weights: str | PathLike[str] | None = None,
        prompts: Prompts = BUILT_IN,
        on_tool: OnTool | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        for name, given in (("model", model), ("teacher", teacher)):
            check_type(name, given, "complete", "harness.connect(…), or an object with complete()")
        check_type("settings", settings, "asks_for_plan", "Settings(…)")
        check_type("prompts", prompts, "fill", "Prompts(…)")
        check_type("on_tool", on_tool, "__call__", "a function of (name, text, result)")
        self.request = text_of(request, "request")
        self.history = read_history(history)
        """The earlier messages that have words, each as {"role", "content"}."""
        self.settings = settings or Settings()
        self.model = cast("Model | None", model)  # `ask` does the awaiting
        self.context = text_of(context, "context")
        self.usage = ModelUsage()
        self._teacher = cast("Model | None", teacher)
        self._label = label
        self._injected = texts_of(tasks, "tasks")
        self._prompts = prompts or BUILT_IN
        self._on_tool = on_tool
        self._clock = clock
        self._goal = briefs.goal_line(self.request)
        self._policy = policy or "follow"
        markers = self.settings.mistake_markers
        tracker = Tracker(
            (), self._new_policy(weights), request=self.request, mistake_markers=markers
        )
        self._keeper = PlanKeeper(tracker, self.settings, self._tell)
        self._board = self._keeper.board
        self._route: Route | None = None
        self._running = RunningBatches()
        self._shown = _AlreadyShown()
        self._progress_at = clock()

    @property
    def ending(self) -> TurnEnding | None:
        """How the turn ended, once its closing line is written."""
        return self._board.ending

    @property
    def running(self) -> tuple[ToolCall, ...]:
        """The calls that still wait for their results."""
        return self._running.waiting

    @property
    def route(self) -> Route:
        if self._route is None:
            model = self.model if self.settings.asks_for_kind else None
            asker = None if model is None else ModelClassifier(model, self._prompts, self.history)
            with self.usage.counting():
                self._route = route(
                    self.request,
                    history=self.history,
                    label=self._label,
                    ask_kind=asker,
                    recon_authorized=self.settings.recon_authorized,
                )
        return self._route

    @property
    def plan(self) -> Plan | None:
        """The plan, made on first use. Only a goal that is allowed to run gets one."""
        if self._keeper.plan is None and self._wants_plan():
            planners = [
                ModelPlanner(model, self._prompts, self.context, self.history)
                for model in (self._models() if self.settings.asks_for_plan else ())
            ]
            settings, tasks = self.settings, self._injected
            with self.usage.counting():
                plan = make_plan(self.request, tasks=tasks, planners=planners, settings=settings)
            self._adopt(plan)
        return self._keeper.plan

    @property
    def tasks(self) -> tuple[TrackedTask, ...]:
        """Each task of the plan, with its state."""
        return () if self.plan is None else self._board.tasks()

    @property
    def active_task(self) -> ActiveTask | None:
        if self.plan is None:
            return None
        return briefs.task_at(self._board.texts, self._board.position)

    @property
    def decision(self) -> Decision | None:
        """Why the latest step moved or held the position. None if the policy had no opinion."""
        return self._keeper.decision

    def follow(self, tasks: Sequence[str], source: Source = Source.INJECTED) -> None:
        """Track these tasks as written, whatever the request's kind and the agent's todo list."""
        if isinstance(tasks, str) or not tasks:
            raise ValueError("There are no tasks to follow. Pass a list of one or more.")
        if self.settings.task_summary:
            self._adopt(Plan(texts_of(tasks, "tasks"), source), pinned=True)

    def announce_plan(self) -> str | None:
        """The plan's text. The UI is sent it once, however often this is called."""
        if (plan := self.plan) is None:
            return None
        text = briefs.plan_text(self._goal, plan.tasks)
        if not self._shown.plan:
            self._shown.plan = True
            self._show(text)
        return text

    def outline(self, text: Content, source: Source | str = Source.MERGED) -> Unified | None:
        """Offer an outline that the agent drafted. None when there is no plan to unify it with."""
        self._log(Outline(text := text_of(text, "text")))
        if (plan := self.plan) is None:
            return None
        if self._board.own_list:
            return Unified(plan, False, "the agent's own todo list is the plan")
        unified = unify(plan, text, source=Source(source), settings=self.settings)
        self._adopt(unified.plan, pinned=self._keeper.pinned)
        return unified

    def before_batch(
        self, calls: Sequence[ToolCall], say: Content = "", *, reason: str = ""
    ) -> str | None:
        """Call before tools run. Returns the batch brief, unless it repeats the last one."""
        calls, say = list_of(ToolCall, calls, "calls"), text_of(say, "say")
        reason = text_of(reason, "reason")
        check_ids(calls)
        self._keeper.decision = None
        if calls:
            self.announce_plan()
        self._log(Announced(calls, say))
        self._finish(partly=True)
        with self.usage.counting():
            work = self._keeper.announce(calls, say) if calls else ()
        active = self.active_task if calls else None
        self._running.start(calls, say, active.index if active else None)
        if not self.settings.task_summary or not work:
            return None
        subject = self._goal if active is None else active.label if active.count > 1 else ""
        brief = briefs.batch_brief(subject, work, reason)
        if brief == self._shown.brief:
            return None
        self._shown.brief = brief
        return self._show(brief)

    def after_batch(self, results: Sequence[ToolResult]) -> None:
        """Give a result for each call, in order. With ids, give any of them in any order."""
        results = list_of(ToolResult, results, "results")
        self._running.add(results)
        self._log(Answered(results))
        self._keeper.decision = None
        self._finish()

    def after_call(self, result: ToolResult) -> None:
        """Give one result as soon as it is in, with the id of its call."""
        self.after_batch([result])

    def last_words(self, words: Content) -> None:
        """Give what the agent says when it answers without tools."""
        stop = Stop(text_of(words, "words"))
        self._finish(partly=True)
        self._log(stop)
        self._board.hear(stop.text, final=True)

    def closing_line(self, ending: TurnEnding | str | None = None, note: str = "") -> str | None:
        """End the turn. Unless you say how it ended, the tasks' states decide."""
        self._finish(partly=True)
        ending = ending or (TurnEnding.STOPPED if self._running.waiting else None)
        is_question = self._route is not None and only_asks(self.request, self._route)
        self._board.end(ending, self.request, is_question=is_question)
        self._log(Closed(heading := str(self._board.ending)))
        if not self.settings.task_summary or not self._keeper.tracker.calls_by_tool:
            return None
        return self._show(self._status(heading.replace("_", " ").capitalize(), note))

    def warn(self, text: str) -> None:
        """Tell the user something that is no part of the plan's progress."""
        if self.settings.task_summary:
            self._show(briefs.clamp(text))

    def plan_context(self) -> str | None:
        if self.plan is None:
            return None
        return briefs.plan_context(self._goal, self.tasks, self._board.position)

    def focus_prompt(self, *, force: bool = False) -> str | None:
        """What the model has not yet been told: the whole plan, a change of task, or nothing."""
        if (active := self.active_task) is None:
            return None
        previous, self._shown.focus = self._shown.focus, active.index
        if force or previous is None:
            return self.plan_context()
        if previous == active.index:
            return None
        return briefs.advancement(self.tasks, previous, active.index)

    def relevance_query(self) -> str:
        return briefs.relevance_query(self.active_task, self._board.texts, self.request)

    def keep_journal(self) -> Journal:
        """Keep every call from now on, as `to_dict` needs. Otherwise only the latest are kept."""
        self._keeper.journal = self._keeper.journal or Journal()
        return self._keeper.journal

    def to_dict(self) -> dict[str, object]:
        journal = self.keep_journal()
        return {
            "request": self.request,
            "history": self.history,
            "context": self.context,
            "settings": self.settings,
            "label": self._label,
            "tasks": self._injected,
            "policy": self._policy if isinstance(self._policy, str) else None,
            "route": self._route,
            "journal": [{type(entry).__name__.lower(): entry} for entry in journal.entries],
            "positions": journal.positions,
            "decision": self.decision,
            "told": self._shown,
            "usage": self.usage,
        }

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Replay a saved journal in silence, so that the policy rebuilds its own state.

        The route, the plan and each position are already known, so no model is asked.
        """
        journal, on_tool = self.keep_journal(), self._on_tool
        self._route, self._on_tool = saved["route"], None
        journal.known.extend(saved["positions"])
        for entry in saved["journal"]:
            match entry:
                case Planned():
                    self._adopt(entry.plan, pinned=entry.pinned)
                case Announced():
                    self.before_batch(entry.calls, entry.say)
                case Answered():
                    self.after_batch(entry.results)
                case Outline():
                    journal.add(entry)
                case Stop():
                    self.last_words(entry.text)
                case Closed():
                    self.closing_line(entry.ending)
        journal.known.clear()
        self._on_tool, self._shown = on_tool, _AlreadyShown(**saved["told"])
        self._keeper.decision = saved["decision"]
        self.usage = ModelUsage(**saved.get("usage", {"input_tokens": None, "output_tokens": None}))

    def _new_policy(self, weights: str | PathLike[str] | None) -> Policy:
        if isinstance(self._policy, str):
            return make_policy(self._policy, self.model, self._prompts, weights)
        check_type("policy", self._policy, "before", "a name, or an object with before and after")
        if weights is not None:
            raise ValueError("weights are for the policies follow and evidence. Name one of them.")
        return self._policy

    def _models(self) -> list[Model]:
        return [model for model in (self._teacher, self.model) if model is not None]

    def _wants_plan(self) -> bool:
        if not self.settings.task_summary or self.route.kind is not Kind.GOAL or self.route.refused:
            return False
        # Edition 1 shows the planner no conversation, so its cassettes hold no plan for an "ok".
        editions = map(self._prompts.edition_for, self._models())
        return not (self.route.stage is Stage.CONVERSATION and 1 in editions)

    def _adopt(self, plan: Plan, *, pinned: bool = False) -> None:
        self._log(Planned(plan, pinned))
        if plan.tasks != self._board.texts:
            self._shown.focus = None
        self._keeper.adopt(plan, pinned=pinned)

    def _log(self, entry: JournalEntry | FinishedBatch) -> None:
        if self._keeper.journal:
            self._keeper.journal.add(entry)

    def _finish(self, *, partly: bool = False) -> None:
        for batch in self._running.finish(partly=partly):
            self._log(batch)
            self._keeper.record(batch)
            self._shown.calls_since_progress += len(batch.calls)
            if self._progress_is_due():
                self._progress_at, self._shown.calls_since_progress = self._clock(), 0
                self._show(self._status("Progress"))

    def _tell(self, move: Move) -> None:
        if move.new_plan:
            self._shown = _AlreadyShown(calls_since_progress=self._shown.calls_since_progress)
            self.announce_plan()
        elif text := briefs.advancement(self._board.tasks(), move.left, self._board.position):
            self._show(text)

    def _progress_is_due(self) -> bool:
        settings = self.settings
        if not (settings.task_summary and settings.task_summary_verbose):
            return False
        return (
            self._shown.calls_since_progress >= settings.task_summary_every
            or self._clock() - self._progress_at >= settings.task_summary_interval_s
        )

    def _status(self, heading: str, note: str = "") -> str:
        keeper, board = self._keeper, self._board
        details = briefs.standing(self.tasks, board.position, over=board.ending is not None)
        calls = keeper.tracker.calls_by_tool
        return briefs.status(heading, calls, keeper.failures, self._goal, [*details, note])

    def _show(self, text: str) -> str:
        if self._on_tool:
            settled(self._on_tool("task", text, ""), "on_tool")
        return text
