"""The sorts of message, and the result of routing one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from harness.planning.model import Failure

History = Sequence[Mapping[str, str]]
"""The messages before this one, oldest first, each with a `role` and its `content` as text."""


class Kind(StrEnum):
    """Whether a message is a remark, a question or a job. Only a job gets a plan."""

    STATEMENT = "statement"
    QUESTION = "question"
    GOAL = "autonomous_goal"


class Intent(StrEnum):
    """A finer sort of message within a kind, which tells the turn how to answer."""

    GREETING = "greeting"
    STATEMENT = "statement"
    HOWTO = "howto"
    QUESTION = "question"
    RECALL = "recall"
    HOST_EVIDENCE = "host_evidence"
    LIVE_RECON = "live_recon"
    ACT = "act"

    @property
    def kind(self) -> Kind:
        if self in (Intent.GREETING, Intent.STATEMENT):
            return Kind.STATEMENT
        if self in (Intent.HOWTO, Intent.QUESTION, Intent.RECALL):
            return Kind.QUESTION
        return Kind.GOAL


class Stage(StrEnum):
    """What decided a route, in the order of asking."""

    CALLER = "caller"
    CONVERSATION = "conversation"
    CHEAP = "cheap"
    STRONG = "strong"
    MODEL = "model"
    OFFLINE = "offline"


@dataclass(frozen=True)
class Route:
    """What sort of message came in, what decided that, and whether the agent gets its tools."""

    intent: Intent
    stage: Stage
    refused: bool = False
    """Live recon that nobody has authorised."""
    failure: Failure | None = None
    """Why the model's answer was not used, when it was asked and failed."""
    doubtful: bool = field(default=False, compare=False)
    """It reads as a greeting, a remark or a how-to, but not surely enough to withhold tools."""

    @property
    def use_tools(self) -> bool:
        """False only when it is sure that the message needs none, or the work is refused."""
        talk = (Intent.GREETING, Intent.STATEMENT, Intent.HOWTO)
        return not self.refused and (self.doubtful or self.intent not in talk)

    @property
    def kind(self) -> Kind:
        return self.intent.kind
