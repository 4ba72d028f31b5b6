"""One user turn of a live agent: the summarizer, the recon guard, the budget and the goal hook."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self, Unpack

from harness.planning import saving
from harness.planning.approval import Approve, approved_tasks
from harness.planning.awaiting import refuse_async
from harness.planning.batches import FinishedBatch
from harness.planning.goals.hook import Ending, GoalHook, StopDecision
from harness.planning.goals.transcript import Transcript
from harness.planning.inputs import Content, check_type, texts_of, wrong_type
from harness.planning.journal import Stop
from harness.planning.options import ResumeOptions, SummarizerOptions
from harness.planning.outline import Unified
from harness.planning.plans import Source
from harness.planning.pressure import Budget, Pressure
from harness.planning.routing.conversation import recall, relevant_notes
from harness.planning.routing.kinds import Intent, Route
from harness.planning.routing.recon import is_authorized, sweep_program
from harness.planning.summarizer import Summarizer
from harness.planning.task_states import TrackedTask, TurnEnding
from harness.planning.tracking.calls import ToolCall, ToolResult
from harness.planning.usage import ModelUsage

READY = "Ready. What would you like me to do?"
PLAN_REJECTED = "The plan was rejected, so nothing was done."
NEEDS_AUTHORITY = (
    "Live network discovery needs authorisation. Say that the target is yours or in scope, or ask "
    'the how-to form ("how do I …?") to have the method explained without running it.'
)
INSTRUCTIONS = {
    Intent.STATEMENT: "The user made a remark. Acknowledge it in a sentence, and start no work.",
    Intent.HOWTO: "Explain how it is done, with examples. Do not run anything.",
    Intent.QUESTION: "Answer concisely.",
    Intent.RECALL: "Answer from the conversation. If the answer is not there, say so.",
    Intent.HOST_EVIDENCE: "Look at this machine or repository with tools. Do not guess.",
    Intent.LIVE_RECON: "Stay within the targets that the user has authorised.",
    Intent.ACT: "Do the work with tools, check it, and then report.",
}
IN_DOUBT = (
    "If the message asks for work, or agrees to work that you offered, do it with tools. "
    "Otherwise just reply."
)


@dataclass(frozen=True)
class Opening:
    """How to answer a message: with `reply` as it is, or by a model that gets `instructions`."""

    route: Route
    reply: str | None = None
    """The whole answer, when the turn needs no model."""
    instructions: str = ""
    """For the system prompt, with the remembered notes that apply."""
    use_tools: bool = False


@dataclass(frozen=True)
class Iteration:
    """One call to the agent's model, and whether that call may use tools."""

    number: int
    use_tools: bool
    focus: str | None
    """A prompt to add to the conversation first, when the model has something new to hear."""


@dataclass
class _TurnState:
    iterations: int = 0
    stopped: bool = False
    waiting: bool = False
    had_goal: bool = False
    approved: bool | None = None
    closed: bool = False
    closing_line: str | None = None


class Turn:
    """Follows one message from its arrival to the closing line. Make one for each message.

    Call `open`, then `before_batch` and `after_batch` around the agent's tool calls,
    `wants_to_stop` when it answers without any, and `close` at the end.
    """

    def __init__(
        self,
        request: Content,
        *,
        notes: Sequence[str] | None = (),
        goal: GoalHook | None = None,
        approve: Approve | None = None,
        pressure: Pressure | None = None,
        **options: Unpack[SummarizerOptions],
    ) -> None:
        check_type("goal", goal, "on_stop", "GoalHook(condition, evaluator)")
        check_type("approve", approve, "__call__", "a function of the plan")
        check_type("pressure", pressure, "budget", "Pressure()")
        history = options.get("history")
        if isinstance(history, Iterator):
            history = options["history"] = tuple(history)
        self.summarizer = Summarizer(request, **options)
        self.history = tuple(history or ())
        self.goal = goal
        self.ran_out = False
        self.metadata: dict[str, Any] = {}
        """Plain JSON of the caller's own, which is saved with the turn."""
        self._approve = approve
        self.events = self.summarizer.keep_journal().events
        self._pressure = pressure or Pressure()
        local = bool(getattr(self.summarizer.model, "local", False))
        self.budget = self._pressure.budget(self.summarizer.settings.max_iters, local=local)
        self._notes = texts_of(notes, "notes")
        self._state = _TurnState(had_goal=bool(goal and goal.active))
        self._callables = {
            "approve": approve,
            "on_tool": options.get("on_tool"),
            "The model": getattr(options.get("model"), "complete", None),
            "The teacher": getattr(options.get("teacher"), "complete", None),
        }

    @property
    def tasks(self) -> tuple[TrackedTask, ...]:
        """Each task of the plan, with its state."""
        return self.summarizer.tasks

    @property
    def ending(self) -> TurnEnding | None:
        """How the turn ended, once it is closed."""
        return self.summarizer.ending

    @property
    def running(self) -> tuple[ToolCall, ...]:
        """The calls that still wait for their results."""
        return self.summarizer.running

    @property
    def usage(self) -> ModelUsage:
        """What the turn's own model calls have used, apart from the agent's."""
        return self.summarizer.usage

    def open(self) -> Opening:
        """Route the message. If it gets a plan, have that approved, and announce it."""
        self._refuse_async()
        request, route = self.summarizer.request, self.summarizer.route
        if route.refused:
            return Opening(route, NEEDS_AUTHORITY)
        if route.intent is Intent.GREETING and not route.doubtful:
            return Opening(route, READY)
        if route.intent is Intent.RECALL and (quote := recall(request, self.summarizer.history)):
            return Opening(route, quote)
        if not self._plan_is_approved():
            return Opening(route, PLAN_REJECTED)
        self.summarizer.announce_plan()
        in_doubt = route.doubtful and route.intent is not Intent.RECALL
        instruction = IN_DOUBT if in_doubt else INSTRUCTIONS[route.intent]
        lines = [instruction, *relevant_notes(request, route.intent, self._notes)]
        return Opening(route, None, "\n".join(lines), route.use_tools)

    def iterations(self) -> Iterator[Iteration]:
        """One item for each model call, until a stop is allowed or the budget is spent."""
        opening = self.open()
        if opening.reply is not None or (self._state.stopped and not self._state.waiting):
            return
        self._state.stopped = False
        last_with_tools = self.budget.max_iters - self.budget.text_only_tail
        for number in range(self._state.iterations + 1, self.budget.max_iters + 1):
            self._state.iterations = number
            use_tools = opening.use_tools and number <= last_with_tools
            yield Iteration(number, use_tools, self.summarizer.focus_prompt())
            if self._state.stopped:
                return
        self.ran_out = True

    def guard(self, command: str) -> str | None:
        """The refusal for a shell command that would sweep a network without authorisation."""
        if not isinstance(command, str):
            raise wrong_type("command", command, "its text, as from shlex.join")
        program = sweep_program(command)
        if program is None or self.summarizer.settings.recon_authorized:
            return None
        if is_authorized(self.summarizer.request):
            return None
        return f"Refused to run {program}. {NEEDS_AUTHORITY}"

    def before_batch(
        self, calls: Sequence[ToolCall], say: Content = "", *, reason: str = ""
    ) -> str | None:
        """Call before tools run, with the agent's words. Returns the brief, if it is a new one."""
        self._state.stopped = self._state.waiting = False
        return self.summarizer.before_batch(calls, say, reason=reason)

    def after_batch(self, results: Sequence[ToolResult]) -> None:
        """Give a result for each call, in order. With ids, give any of them in any order."""
        self.summarizer.after_batch(results)

    def after_call(self, result: ToolResult) -> None:
        """Give one result as soon as it is in, with the id of its call."""
        self.summarizer.after_call(result)

    def outline(self, text: Content, source: Source | str = Source.MERGED) -> Unified | None:
        """Offer a second plan that the agent drafted."""
        return self.summarizer.outline(text, source)

    def wants_to_stop(self, words: Content = "") -> StopDecision:
        """Call when the model answers without tools. If it is blocked, pass the message on."""
        self._refuse_async()
        self.summarizer.last_words(words)
        self._state.had_goal |= bool(self.goal and self.goal.active)
        with self.usage.counting():
            decision = self.goal.on_stop(self._transcript()) if self.goal else StopDecision(False)
        self._state.stopped = not decision.block
        self._state.waiting = decision.waiting
        if decision.message and not decision.block:
            self.summarizer.warn(decision.message)
        return decision

    def close(self, ending: TurnEnding | str | None = None) -> str | None:
        """End the turn, however it went. Returns the closing line, if any tool ran.

        Give `ending` if you know more than the turn does, such as "stopped" after an exception.
        """
        if not self._state.closed:
            known = None if ending else self._known_ending()
            note = "the goal was judged met" if known is TurnEnding.FINISHED else ""
            line = self.summarizer.closing_line(ending or known, note)
            self._state.closed, self._state.closing_line = True, line
            self.ran_out |= self.ending is TurnEnding.OUT_OF_ITERATIONS
            self._pressure.record(ran_out=self.ran_out)
        return self._state.closing_line

    def to_json(self) -> str:
        """The turn so far, for `from_json`. It holds the tools' arguments and results in full."""
        own = {"notes": self._notes, "budget": self.budget, "ran_out": self.ran_out}
        own["needs_approval"] = self._approve is not None and self._state.approved is None
        own["metadata"] = self.metadata
        goal = self.goal.to_dict() if self.goal else None
        return saving.dump(self.summarizer.to_dict() | own | {"goal": goal, "course": self._state})

    @classmethod
    def from_json(cls, text: str | bytes, **live: Unpack[ResumeOptions]) -> Self:
        """Resume a saved turn, with no model asked and no brief repeated.

        Pass again whatever JSON can't hold. `goal` takes up the count of the saved one.
        """
        saved, goal = saving.load(text), live.get("goal")
        if saved["goal"] and goal is None:
            raise ValueError("The saved turn has a goal. Pass its GoalHook again, as goal=.")
        if saved.get("needs_approval") and live.get("approve") is None:
            raise ValueError("The saved turn's plan is not approved yet. Pass approve= again.")
        if not (policy := live.get("policy") or saved["policy"]):
            raise ValueError("The saved turn has a policy of your own. Pass a new one, as policy=.")
        names = ("history", "notes", "label", "tasks", "context", "settings")
        options: dict[str, Any] = {**live, "policy": policy}
        turn = cls(saved["request"], **{name: saved[name] for name in names}, **options)
        with saving.reading():
            turn.summarizer.restore(saved)
            turn.budget, turn.ran_out = Budget(**saved["budget"]), saved["ran_out"]
            turn.metadata = saved.get("metadata", {})
            turn._state = _TurnState(**saved["course"])
            if goal and saved["goal"] and goal.condition == saved["goal"]["condition"]:
                goal.restore(saved["goal"])
        return turn

    def _plan_is_approved(self) -> bool:
        if self._approve and self._state.approved is None:
            plan = self.summarizer.plan
            tasks = approved_tasks(plan, self._approve) if plan else ()
            if plan and tasks and tasks != plan.tasks:
                self.summarizer.follow(tasks, Source.EDITED)
            self._state.approved = plan is None or bool(tasks)
        return self._state.approved is not False

    def _transcript(self) -> str:
        transcript = Transcript(self.summarizer.request)
        for event in self.events:
            if isinstance(event, FinishedBatch):
                transcript.add_words(event.say)
                transcript.add_batch(event.calls, event.results)
            elif isinstance(event, Stop):
                transcript.add_words(event.text)
        return str(transcript)

    def _known_ending(self) -> TurnEnding | None:
        if self._state.approved is False:
            return TurnEnding.REJECTED
        goal = self.goal if self._state.had_goal else None
        if goal and goal.ending is Ending.ABANDONED:
            return TurnEnding.GAVE_UP
        if self._state.waiting:
            return TurnEnding.WAITING
        if self.ran_out:
            return TurnEnding.OUT_OF_ITERATIONS
        # A hook that outlives its turns still holds the verdict of an earlier turn's stop.
        if goal and self._state.stopped and (goal.met or goal.unjudged):
            return TurnEnding.FINISHED if goal.met else TurnEnding.UNJUDGED
        return TurnEnding.STOPPED if goal and goal.active else None

    def _refuse_async(self) -> None:
        for name, function in self._callables.items():
            refuse_async(function, name)
        for evaluator in self.goal.evaluators if self.goal else ():
            refuse_async(evaluator, "The goal's evaluator")
