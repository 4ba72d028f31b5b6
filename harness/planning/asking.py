"""A model in the roles of classifier and planner."""

from __future__ import annotations

from dataclasses import dataclass, replace

from harness.planning.clipping import cut_middle, one_line, room_in
from harness.planning.model import Failure, Model, ask
from harness.planning.parsing.replies import read_kind, read_tasks
from harness.planning.prompts import BUILT_IN, Prompts, kind, plan
from harness.planning.routing.exchange import last_exchange
from harness.planning.routing.kinds import History, Kind

KIND_EXCHANGE_CHARS, PLAN_EXCHANGE_CHARS = 900, 3000
"""How much of the exchange before the message a prompt shows. A plan needs the whole offer."""


@dataclass(frozen=True)
class ModelClassifier:
    """Asks a model for the kind of a message that follows `history`."""

    model: Model
    prompts: Prompts = BUILT_IN
    history: History = ()

    def __call__(self, request: str) -> Kind | Failure:
        edition, room = self.prompts.edition_for(self.model), room_in(self.model)
        earlier = _earlier(self.history, request, edition, min(KIND_EXCHANGE_CHARS, room // 3))
        template = (kind.FOLLOW_UP_EDITIONS if earlier else kind.EDITIONS)[edition]
        if self.prompts.kind is not None and edition > 1:
            template = replace(template, schema=kind.OWN_PROMPT_SCHEMA)
        message = f"{earlier}Message: {cut_middle(request.strip(), room - len(earlier))}"
        return ask(self.model, self.prompts.fill(template, message), read_kind)


@dataclass(frozen=True)
class ModelPlanner:
    """Gives the model's own tasks, before any filter, closing task or fallback."""

    model: Model
    prompts: Prompts = BUILT_IN
    context: str = ""
    history: History = ()

    def __call__(self, request: str) -> list[str] | Failure:
        edition, room = self.prompts.edition_for(self.model), room_in(self.model)
        context = cut_middle(self.context.strip(), room // 3)
        earlier = _earlier(self.history, request, edition, min(PLAN_EXCHANGE_CHARS, room // 3))
        template = (plan.FOLLOW_UP_EDITIONS if earlier else plan.EDITIONS)[edition]
        room -= len(context) + len(earlier)
        message = f"{earlier}Request: {cut_middle(request.strip(), room)}"
        if context:
            message = f"Context: {context}\n{message}"
        return ask(self.model, self.prompts.fill(template, message), read_tasks)


def _earlier(history: History, request: str, edition: int, limit: int) -> str:
    """The lines that show the last exchange, with most of the room for the assistant's part."""
    if edition == 1:
        return ""
    user, assistant = last_exchange(history, request)
    user = one_line(user, limit // 3)
    said = (("User", user), ("Assistant", one_line(assistant, limit - len(user))))
    return "".join(f"{speaker} said: {text}\n" for speaker, text in said if text)
