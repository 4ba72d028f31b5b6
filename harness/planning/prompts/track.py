"""Asking which task the work belongs to."""

from __future__ import annotations

from harness.planning.model import Prompt
from harness.planning.prompts import reply_schema

CURRENT_OR_NEXT = Prompt(
    purpose="track",
    user="",
    system=(
        "An agent works through a plan with tool calls. Decide whether its new call still "
        "belongs to the current task, or starts the next task.\n"
        'Reply with JSON: {"task": "current"} or {"task": "next"}.'
    ),
    examples=(
        (
            "Current task: Choose a bicycle\nNext task: Order it\n"
            "Earlier call: search(city bicycles) -> 8 models\n"
            "New call: open_page(city bicycle reviews)",
            '{"task": "current"}',
        ),
        (
            "Current task: Measure the greenhouse\nNext task: Draw the layout\n"
            "Earlier call: read_sensor(floor) -> 3 m by 5 m\n"
            "New call: create_drawing(layout)",
            '{"task": "next"}',
        ),
    ),
    schema=reply_schema("task", {"type": "string", "enum": ["current", "next"]}),
)

WHICH_TASK = Prompt(
    purpose="track",
    user="",
    system=(
        "An agent works through a plan with tool calls, usually in order. A task may take one "
        "call or many. For each call, name the task that it is part of.\n"
        'Reply with JSON: {"task": "<the first words of that task>"}'
    ),
    schema=reply_schema(
        "task", {"type": "string", "description": "The task's number and first words: 2. Fix the"}
    ),
)
"""Small models match a call to a task's words far better than to its number. Shown the earlier
calls or their own earlier answers, they repeat one task or move on at every call.
"""

EDITIONS = {1: CURRENT_OR_NEXT, 2: WHICH_TASK, 3: WHICH_TASK}
