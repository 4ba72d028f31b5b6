"""The roles: the steps of replaying a case. Each metric reads what one of them observed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from harness.planning.model import Failure
from harness.replay import differences, steps
from harness.replay.subject import Subject
from harness.results import Case
from harness.scenarios.schema import Scenario


@dataclass(frozen=True, kw_only=True)
class Role:
    """A step, with all that the runner, the gate, pytest and the report need to know about it."""

    key: str
    play: Callable[[steps.Replay], Failure | None]
    """Writes what it observed on the case, and returns the backend's failure, if any."""
    calls: tuple[str, ...] = ()
    """The purposes of the model calls that it rests on."""
    job: str = ""
    """What a user chooses a backend for, when they read this role's metrics."""
    judges: str | None = None
    """The role whose answer it puts to the `--judge` model."""
    has_fallback: bool = False
    """After its model fails, the library carries on, and what it then does is scored."""
    suits: Callable[[Scenario, Subject], bool] = lambda scenario, subject: True
    """Whether a backend that has this role can play it in this scenario."""
    explain: Callable[[Scenario, Case], Iterable[str]] = lambda scenario, case: ()
    """Lines that set what was expected beside what was observed."""

    @property
    def asks(self) -> str:
        """The role that the backend must be able to play."""
        return self.judges or self.key


_IN_ORDER = (
    Role(
        key="act",
        play=steps.act,
        calls=("act", "plan", "goal"),
        job="Acting",
        suits=steps.can_act,
        explain=differences.conversation,
    ),
    Role(
        key="route",
        play=steps.route,
        calls=("kind",),
        job="Routing",
        has_fallback=True,
        explain=differences.route,
    ),
    Role(
        key="classify",
        play=steps.classify,
        calls=("kind",),
        job="Routing",
        explain=differences.model_kind,
    ),
    Role(key="plan", play=steps.plan, calls=("plan",), job="Planning", explain=differences.plan),
    Role(
        key="judge",
        play=steps.judge,
        calls=("plan", "judge"),
        job="Planning",
        judges="plan",
        explain=differences.plan,
    ),
    Role(
        key="criteria",
        play=steps.criteria,
        calls=("plan", "judge"),
        job="Planning",
        judges="plan",
        explain=differences.criteria,
    ),
    Role(key="filter", play=steps.filter_jargon),
    Role(
        key="track",
        play=steps.track,
        calls=("track",),
        job="Tracking",
        has_fallback=True,
        explain=differences.timeline,
    ),
    Role(
        key="goal",
        play=steps.goal,
        calls=("goal",),
        job="Judging",
        has_fallback=True,
        explain=differences.verdicts,
    ),
)
ROLES = {role.key: role for role in _IN_ORDER}
"""In the order in which a case plays them."""
PURPOSES = frozenset(purpose for role in _IN_ORDER for purpose in role.calls)
