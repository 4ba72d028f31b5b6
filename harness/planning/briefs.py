"""What people and models read. Nothing here holds a tool's arguments or results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from harness._util.wording import count
from harness.planning.task_states import ActiveTask, TaskState, TrackedTask
from harness.planning.tracking.actions import action_of
from harness.planning.tracking.calls import ToolCall

MAX_CHARS = 50_000
# The active task moves only once the agent's calls do, so the agent must not wait to be moved on.
FOCUS_RULE = (
    "This is the plan. Work on the task marked ▶, without skipping ahead or following a PLAN: list "
    "of tool calls. When a task is done, go straight on to the next, until all are done. If what "
    "you find shows the plan to be wrong, do what the request needs."
)

_LEFT = {
    TaskState.DONE: "Done with",
    TaskState.FAILED: "Failed",
    TaskState.SKIPPED: "Skipped",
    TaskState.PENDING: "Set aside",
    TaskState.ACTIVE: "Still open:",
}
_UNDONE = {
    TaskState.FAILED: "failed",
    TaskState.SKIPPED: "no calls for",
    TaskState.ACTIVE: "left open",
    TaskState.PENDING: "pending",
}


def clamp(text: str) -> str:
    return text[:MAX_CHARS]


def task_at(tasks: Sequence[str], position: int) -> ActiveTask:
    return ActiveTask(position, len(tasks), tasks[position - 1])


def goal_line(request: str) -> str:
    """A blob of a request gets half of the clamp, so that what follows it is still shown."""
    return f"Goal: {' '.join(request.split())}"[: MAX_CHARS // 2]


def plan_text(goal: str, tasks: Sequence[str]) -> str:
    heading = f"Plan ({count(len(tasks), 'task')}):"
    labels = [task_at(tasks, position).label for position in range(1, len(tasks) + 1)]
    return clamp("\n".join([goal, heading, *labels]))


def batch_brief(subject: str, calls: Sequence[ToolCall], reason: str = "") -> str:
    """`subject` is the active task's label, the goal, or nothing."""
    actions: dict[str, dict[str, None]] = {}
    for call in calls:
        actions.setdefault(call.tool, {})[action_of(call).value] = None
    tools = ", ".join(
        f"{tool}{f'×{count}' if count > 1 else ''} ({', '.join(actions[tool])})"
        for tool, count in Counter(call.tool for call in calls).items()
    )
    parts = (subject, f"via {tools}" if tools else "", " ".join(reason.split()))
    return clamp(" — ".join(part for part in parts if part))


def advancement(tasks: Sequence[TrackedTask], left: int, position: int) -> str:
    """What became of the task that was left and of any passed over, and where the work is now."""
    now = tasks[position - 1]
    passed = list(tasks[left - 1 : position - 1])
    if position < left and tasks[left - 1].state in (TaskState.DONE, TaskState.FAILED):
        passed.append(tasks[left - 1])
    if now.state is not TaskState.ACTIVE:  # the agent has ticked off its whole list
        passed.append(now)
    sentences = [f"{_LEFT[task.state]} {task.label}" for task in passed]
    if now.state is TaskState.ACTIVE:
        sentences.append(f"{'Back to' if position < left else 'Now on'} {now.label}")
    return clamp(". ".join(sentences))


def status(
    heading: str, calls: Mapping[str, int], failures: int, goal: str, details: Sequence[str]
) -> str:
    tools = ", ".join(f"{tool}×{count}" for tool, count in calls.items())
    counts = f"{count(sum(calls.values()), 'call')} ({tools}), {count(failures, 'failure')}"
    return clamp(" — ".join(filter(None, [f"{heading}: {counts}", goal, *details])))


def standing(tasks: Sequence[TrackedTask], position: int, *, over: bool) -> list[str]:
    """The active task and those that failed. When the turn is `over`, all that are not done."""
    if not tasks:
        return []
    if not over:
        failed = [f"failed {task.label}" for task in tasks if task.state is TaskState.FAILED]
        return [tasks[position - 1].label, *failed]
    undone = [f"{_UNDONE[task.state]} {task.label}" for task in tasks if task.state in _UNDONE]
    reached = [] if tasks[position - 1].state in _UNDONE else [tasks[position - 1].label]
    return [*reached, f"{len(tasks) - len(undone)} of {count(len(tasks), 'task')} done", *undone]


def plan_context(goal: str, tasks: Sequence[TrackedTask], position: int) -> str:
    noted = (TaskState.FAILED, TaskState.SKIPPED)
    lines = [
        f"{'▶' if task.index == position else ' '} {task.label}"
        + (f" ({task.state})" if task.state in noted else "")
        for task in tasks
    ]
    return clamp("\n".join([goal, *lines, FOCUS_RULE]))


def relevance_query(active: ActiveTask | None, tasks: Sequence[str], request: str) -> str:
    parts: dict[str, str] = {}
    for text in (active.text if active else "", *tasks, request):
        if line := " ".join(text.split()):
            parts.setdefault(line.casefold(), line)
    return clamp("\n".join(parts.values()))
