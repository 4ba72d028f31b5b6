"""Decide what sort of message came in, and whether the agent can do without its tools."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from harness.planning.model import Failure
from harness.planning.parsing.lists import listed_steps
from harness.planning.routing import rules
from harness.planning.routing.classifier import (
    Weights,
    probabilities,
    shipped_weights,
    suits_a_remark,
)
from harness.planning.routing.exchange import last_exchange
from harness.planning.routing.kinds import History, Intent, Kind, Route, Stage
from harness.planning.routing.message import Message, parse
from harness.planning.routing.recon import is_authorized

AskKind = Callable[[str], Kind | Failure]

SURE_JOB = 0.95
"""From this probability of a job no model is asked, unless the message opens with a subject."""
SURE_REMARK = 0.9
"""From this probability of a remark, the agent may be left without tools."""
_WORK_IN_HAND = r"\b(?:_path|_code|_name|_url|this|these|here|we|our)\b"
_TELLS = r"(?:the|an?|it|this|that|there|i|we|you|he|she|they|my|our)\b"
_ASKS = r"(?:what|which|who|where|when|why|how(?! about)|is|are|am|does|did|(?:do|have) (?:i|we))\b"


def route(
    text: str,
    *,
    history: History = (),
    label: Kind | Intent | str | None = None,
    ask_kind: AskKind | None = None,
    recon_authorized: bool = False,
    weights: Weights | None = None,
) -> Route:
    """Route a message by the caller's `label`, the sure rules, `ask_kind`, then the classifier.

    A label or an answer that gives only a kind leaves the intent to be found within that kind.
    The strings "statement" and "question" are read as kinds.
    """
    message = parse(text)
    if label is not None:
        found = Route(_labelled(label, message), Stage.CALLER)
    else:
        said = last_exchange(history or (), text).assistant
        router = _Router(text, message, said, weights or shipped_weights())
        found = router.by_rule() or router.by_answer(ask_kind(text) if ask_kind else None)
        found = replace(found, doubtful=bool(text.strip()) and router.doubts(found.intent))
    refused = found.intent is Intent.LIVE_RECON and not (recon_authorized or is_authorized(text))
    return replace(found, refused=refused)


@dataclass(frozen=True)
class _Router:
    text: str
    message: Message
    said: str
    """The assistant's last message, or empty if there is none."""
    weights: Weights

    @cached_property
    def chances(self) -> dict[Kind, float]:
        return probabilities(self.message, self.weights)

    def by_rule(self) -> Route | None:
        message = self.message
        if not message.clauses:
            return Route(Intent.STATEMENT, Stage.CHEAP)
        if self.said and not message.question_mark:
            if rules.agrees(message, offered=rules.offers(self.said)):
                return Route(Intent.ACT, Stage.CONVERSATION)
            if rules.declines(message) or rules.only_courtesy(message):
                return Route(Intent.STATEMENT, Stage.CONVERSATION)
        if rules.is_greeting(message):
            return Route(Intent.GREETING, Stage.CHEAP)
        if rules.is_recall(message):
            return Route(Intent.RECALL, Stage.CHEAP)
        if rules.asks_for_recon(message):
            return Route(Intent.LIVE_RECON, Stage.CHEAP)
        if rules.asks_how(message.clauses[-1]) and not self._also_orders():
            return Route(Intent.HOWTO, Stage.CHEAP)
        if rules.requests_work(message) or listed_steps(self.text):
            return Route(Intent.ACT, Stage.STRONG)
        clear_order = self.chances[Kind.GOAL] >= SURE_JOB and not re.match(
            _TELLS, message.clauses[0]
        )
        if clear_order or rules.asks_about_this_machine(message):
            return Route(_intent_within(Kind.GOAL, message), Stage.STRONG)
        return None

    def by_answer(self, answer: Kind | Failure | None) -> Route:
        """The route by the model's answer or, without one, by the classifier."""
        if answer is not None and not isinstance(answer, Failure):
            return Route(_intent_within(Kind(answer), self.message), Stage.MODEL)
        message, kind = self.message, max(self.chances, key=self.chances.__getitem__)
        if rules.in_another_script(message):
            kind = Kind.QUESTION if message.question_mark else Kind.GOAL
        elif rules.only_courtesy(message):
            kind = Kind.STATEMENT
        elif rules.offers(self.said) and not (rules.is_polite(message) or _is_a_question(message)):
            kind = Kind.GOAL
        return Route(_intent_within(kind, message), Stage.OFFLINE, failure=answer)

    def doubts(self, intent: Intent) -> bool:
        """An agent that lacks tools for its work fails, and tools that it won't use cost little."""
        message = self.message
        if intent is Intent.GREETING:
            return not rules.is_greeting(message)
        if intent is Intent.HOWTO:
            about_the_work = self.said and re.search(_WORK_IN_HAND, message.text)
            sure = any(map(rules.asks_how, message.clauses)) and not self._also_orders()
            return bool(about_the_work) or not sure
        if intent is not Intent.STATEMENT:
            return False
        if rules.only_courtesy(message):  # after a question, "thanks" may be a yes
            return rules.asks(self.said) and not rules.says_goodbye(message)
        return bool(self.said) or not self._is_plain_news()

    def _is_plain_news(self) -> bool:
        """Good news in harmless words. Any other may report trouble, or hold an order."""
        message = self.message
        if len(message.words) < 3 or message.question_mark or rules.is_polite(message):
            return False
        if not (rules.says_all_is_well(message) and suits_a_remark(message, self.weights)):
            return False
        each_is = all(self._chance(Kind.STATEMENT, clause) > 0.5 for clause in message.clauses)
        return each_is and self.chances[Kind.STATEMENT] >= SURE_REMARK

    def _also_orders(self) -> bool:
        """Whether a clause beside the how-to reads as a job."""
        others = (clause for clause in self.message.clauses if not rules.asks_how(clause))
        sure = any(self._chance(Kind.GOAL, clause) >= SURE_JOB for clause in others)
        return sure or rules.requests_work(self.message)

    def _chance(self, kind: Kind, clause: str) -> float:
        return probabilities(Message(clause, (clause,)), self.weights)[kind]


def _intent_within(kind: Kind, message: Message) -> Intent:
    if kind is Kind.STATEMENT:
        return Intent.GREETING if rules.opens_with_hello(message) else Intent.STATEMENT
    if kind is Kind.QUESTION:
        if rules.is_recall(message):
            return Intent.RECALL
        return Intent.HOWTO if rules.resembles_a_howto(message) else Intent.QUESTION
    if rules.asks_for_recon(message):
        return Intent.LIVE_RECON
    only_asks = any(re.match(_ASKS, clause) for clause in message.clauses[-1:])
    return Intent.HOST_EVIDENCE if only_asks else Intent.ACT


def _is_a_question(message: Message) -> bool:
    return message.question_mark or any(re.match(_ASKS, clause) for clause in message.clauses)


def _labelled(label: Kind | Intent | str, message: Message) -> Intent:
    if isinstance(label, Intent):
        return label
    if label in list(Kind):
        return _intent_within(Kind(label), message)
    if label in list(Intent):
        return Intent(label)
    known = ", ".join(dict.fromkeys([*Kind, *Intent]))
    raise ValueError(f"The label {label!r} is no kind or intent. Use one of: {known}.")
