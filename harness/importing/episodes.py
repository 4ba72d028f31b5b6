"""Cutting a conversation into episodes: one for each todo list, and one for each request."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from harness.importing.task_labels import Marks
from harness.logs.content import tool_use
from harness.logs.events import AgentWords, Gap, HostWords, PairedEvent, UserWords
from harness.logs.frameworks import answer_in, is_answer
from harness.logs.hosts import INTERRUPTIONS
from harness.planning import todos
from harness.planning.todos import State, Todos
from harness.planning.tracking.calls import ToolResult, ToolUse

MAX_CALLS = 1000
_HISTORY = 4  # earlier messages kept with a request
_NARRATION = 5  # remarks kept with the call that follows them
_MAX_LEFT = 50  # requests after which an untouched list counts as abandoned


@dataclass(frozen=True)
class EpisodeStep:
    use: ToolUse
    say: str = ""
    joins_batch: bool = False
    started: tuple[int, ...] = ()  # the keys of the tasks that were in progress


@dataclass
class Episode:
    number: int  # of its request in the conversation
    request: str = ""
    history: tuple[UserWords | AgentWords, ...] = ()
    used_tools: bool | None = None  # None where that tells nothing of the request
    marks: Marks | None = None
    steps: list[EpisodeStep] = field(default_factory=list)
    calls_cut: int = 0
    after_list: int = 0  # how many of its last steps came once its list was closed
    part: int = 0  # 0 if it stands for its request, and else its list's number within that

    @property
    def calls(self) -> int:
        return len(self.steps) + self.calls_cut

    def add(self, step: EpisodeStep) -> None:
        if len(self.steps) < MAX_CALLS:
            self.steps.append(step)
        else:
            self.calls_cut += 1

    def take_calls(self, other: Episode) -> None:
        for step in other.steps:
            self.add(step)
        self.calls_cut += other.calls_cut
        other.steps, other.calls_cut = [], 0


@dataclass
class _Request:
    """A request and what the agent did about it."""

    episode: Episode  # with the calls that belong to no list
    answering: bool  # whether what the agent does from here on is an answer to the request
    answered: bool = False
    has_gap: bool = False  # so that it shows no call doesn't mean that none was made
    in_plan: bool = False  # its list stands for it, so it needs no episode of its own
    closed_plan: Episode | None = None  # if so, its last list, which takes the calls that follow
    lists: int = 0


class EpisodeSplitter:
    """Takes one conversation's events, and gives each episode once it is complete."""

    def __init__(self, has_tools: bool | None = None) -> None:
        self._has_tools = has_tools
        self._exchange = _Request(Episode(0), answering=False)
        self._plan: Episode | None = None
        self._todos: Todos = ()
        # The requests since the list was last touched. Their calls are its own if it is again.
        self._left: list[_Request] = []
        self._messages: deque[UserWords | AgentWords] = deque(maxlen=_HISTORY)
        self._narration = _Narration()

    def take(self, event: PairedEvent) -> Iterator[Episode]:
        exchange = self._exchange
        match event:
            case UserWords():
                yield from self._request(event)
            case HostWords() if exchange.answered or event.text.startswith(INTERRUPTIONS):
                exchange.answered &= not event.text.startswith(INTERRUPTIONS)
                exchange.answering = False
            case Gap():
                exchange.has_gap = True
            case AgentWords():
                self._narration.add(event.text)
                self._answer(event.text)
            case ToolUse() if is_answer(event.call):
                self._call(event)
                self._answer(answer_in(event.call))
            case ToolUse():
                if exchange.answering:
                    exchange.episode.used_tools = True
                exchange.answered = False
                if not todos.is_todo_tool(event.call.tool, event.call.args):
                    self._call(event)
                elif not (event.result and event.result.error):
                    yield from self._todo(event)

    def close(self) -> Iterator[Episode]:
        yield from self._close_plan()
        yield from self._ended(self._exchange)

    def _answer(self, text: str) -> None:
        self._exchange.answered |= self._exchange.answering
        if text:
            if self._messages and isinstance(self._messages[-1], AgentWords):
                self._messages.pop()  # the history keeps only the end of each answer
            self._messages.append(AgentWords(text))

    def _request(self, words: UserWords) -> Iterator[Episode]:
        if len(self._left) >= _MAX_LEFT:
            yield from self._close_plan()
        if not self._left:
            yield from self._ended(self._exchange)
        episode = Episode(self._exchange.episode.number + 1, words.text, tuple(self._messages))
        self._exchange = _Request(episode, answering=not words.midway)
        if self._plan:
            self._left.append(self._exchange)
        self._messages.append(words)
        self._narration = _Narration()

    def _ended(self, exchange: _Request) -> Iterator[Episode]:
        episode = exchange.episode
        if exchange.in_plan:
            yield from self._with_later_calls(exchange)
            return
        unjudged = exchange.has_gap or self._has_tools is False
        if exchange.answered and episode.used_tools is None and not unjudged:
            episode.used_tools = False
        if episode.steps or episode.used_tools is not None or (unjudged and episode.request):
            yield episode

    def _with_later_calls(self, exchange: _Request) -> Iterator[Episode]:
        plan, later = exchange.closed_plan, exchange.episode
        if plan:
            during = len(plan.steps)
            plan.take_calls(later)
            plan.after_list, exchange.closed_plan = len(plan.steps) - during, None
            if plan.steps or plan.used_tools:
                yield plan

    def _call(self, use: ToolUse) -> None:
        step = self._narration.step(use)
        if self._plan and self._plan.marks:
            step = replace(step, started=self._plan.marks.started)
        (self._plan if self._plan and not self._left else self._exchange.episode).add(step)

    def _todo(self, use: ToolUse) -> Iterator[Episode]:
        call = use.call
        if todos.adds_item(call.tool) and self._left:
            yield from self._close_plan()  # a new request has got a list of its own
        before, plan = self._todos, self._plan
        if plan and plan.marks and todos.marks_unknown_item(before, call.tool, call.args):
            plan.marks.mark_foreign(plan.calls + sum(each.episode.calls for each in self._left))
        after = todos.list_after(
            before, call.tool, call.args, use.result.text if use.result else ""
        )
        finished = all(task.state is State.DONE for task in after)
        if after == before or (finished and not before):
            return
        self._narration.end_batch()
        if not self._continues(after):
            yield from self._close_plan()
            if finished:
                return
        if not self._plan:
            yield from self._with_later_calls(self._exchange)
        plan = self._plan or self._open_plan()
        yield from self._resume(plan)
        assert plan.marks
        plan.marks.update(after, plan.calls)
        self._todos = after
        if finished:
            yield from self._close_plan()

    def _continues(self, after: Todos) -> bool:
        """Whether `after` is the current list in a later state, and not another list."""
        known = {task.text for task in self._todos}
        if not known or not after or any(task.text in known for task in after):
            return bool(known and after)
        # All in new words, but with work to show for the same request.
        return not self._left and any(task.state is State.DONE for task in after)

    def _open_plan(self) -> Episode:
        exchange, asked = self._exchange, self._exchange.episode
        self._plan = Episode(asked.number, asked.request, asked.history, marks=Marks())
        if not asked.steps and not exchange.in_plan:
            self._plan.used_tools, exchange.in_plan = asked.used_tools, True
        else:
            self._plan.part = exchange.lists = exchange.lists + 1
        return self._plan

    def _resume(self, plan: Episode) -> Iterator[Episode]:
        left, self._left = self._left, []
        for exchange in left:
            plan.take_calls(exchange.episode)
        for exchange in left[:-1]:
            yield from self._ended(exchange)

    def _close_plan(self) -> Iterator[Episode]:
        plan, left = self._plan, self._left
        self._plan, self._left, self._todos = None, [], ()
        if plan and self._exchange.in_plan:
            self._exchange.closed_plan = plan
        elif plan and (plan.steps or plan.used_tools):
            yield plan
        for exchange in left[:-1]:  # the last is still going on
            yield from self._ended(exchange)


class WholeRun:
    """A conversation as one episode, for when a benchmark has graded it as a whole."""

    def __init__(self) -> None:
        self._request = ""
        self._steps: deque[EpisodeStep] = deque(maxlen=MAX_CALLS)  # the end shows a goal met
        self._calls = 0
        self._narration = _Narration()
        self._turn: EpisodeStep | None = None  # the person's latest words, until the agent goes on
        self._begun = self._one_request = False

    @property
    def last_words(self) -> str:
        return self._turn.say if self._turn else self._narration.text

    def take(self, event: PairedEvent) -> None:
        if isinstance(event, UserWords) and not self._begun:
            self._request, self._one_request = event.text, True
        elif isinstance(event, UserWords):
            reply = tool_use("", "message_user", {}, result=ToolResult(event.text))
            self._turn = self._turn or self._narration.step(reply)
        elif isinstance(event, AgentWords | ToolUse):
            self._begun = True
            if self._turn:
                self._add(self._turn)
                self._turn, self._one_request = None, False
            if isinstance(event, AgentWords):
                self._narration.add(event.text)
            elif not todos.is_todo_tool(event.call.tool, event.call.args):
                self._add(self._narration.step(event))

    def episode(self) -> Episode | None:
        steps = list(self._steps)
        worked = not all(is_answer(step.use.call) for step in steps)
        used_tools = True if worked and self._one_request else None
        episode = Episode(1, self._request, (), used_tools, None, steps, self._calls - len(steps))
        return episode if self._begun else None

    def _add(self, step: EpisodeStep) -> None:
        self._steps.append(step)
        self._calls += 1


class _Narration:
    """Joins the agent's words to the call that follows them."""

    def __init__(self) -> None:
        self._said: deque[str] = deque(maxlen=_NARRATION)
        self._batch: object = None

    @property
    def text(self) -> str:
        return "\n\n".join(self._said)

    def add(self, words: str) -> None:
        self._said.append(words)

    def end_batch(self) -> None:
        self._batch = None

    def step(self, use: ToolUse) -> EpisodeStep:
        step = EpisodeStep(use, self.text, use.batch == self._batch and not self._said)
        self._said.clear()
        self._batch = use.batch
        return step
