"""Letting a person approve, edit or reject a plan before work starts."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence

from harness.errors import HarnessError
from harness.planning.awaiting import settled
from harness.planning.inputs import texts_of, wrong_type
from harness.planning.plans import Plan

Approve = Callable[[Plan], bool | Sequence[str] | Awaitable[bool | Sequence[str]]]
"""Returns True to approve the plan, False to reject it, or the tasks to put in its place."""


class PlanRejected(HarnessError):
    """A person rejected the plan, so an integration ended the run before any tool ran."""


def approved_tasks(plan: Plan, approve: Approve) -> tuple[str, ...]:
    """The tasks to carry out, which are none if the plan is rejected."""
    answer: object = settled(approve(plan), "approve")
    if isinstance(answer, bool):
        return plan.tasks if answer else ()
    # Truthiness is not enough: a typed "no" is truthy.
    if not isinstance(answer, list | tuple):
        raise wrong_type("What approve returned", answer, "True, False or a list of tasks")
    tasks = (" ".join(task.split()) for task in texts_of(answer, "What approve returned"))
    return tuple(filter(None, tasks))
