"""Asking for a plan."""

from __future__ import annotations

import json
from dataclasses import replace

from harness.planning.model import Prompt
from harness.planning.prompts import reply_schema


def _tasks(*tasks: str) -> str:
    """One task to a line: small models fail to close a list that is written on one."""
    return json.dumps({"tasks": tasks}, indent=2)


PLAN = Prompt(
    purpose="plan",
    user="",
    system=(
        "Turn the request into a plan of 2 to 12 ordered tasks, as few as it needs. Write each "
        "task as a short command in plain English that names an outcome, not the tools, paths or "
        "commands that reach it. Where they apply, go from finding out, through the work and its "
        "check, to what the user asked to be handed. Do not do the work.\n"
        'Reply with JSON that has a list named "tasks".'
    ),
    examples=(
        (
            "Request: my greenhouse sensor stopped logging, ssh in and fix it with systemctl",
            _tasks(
                "Find out why the sensor stopped logging",
                "Repair the cause",
                "Confirm that new readings arrive",
                "Report what was wrong",
            ),
        ),
        (
            "Request: Sort out a birthday party for twelve children.",
            _tasks(
                "Settle the date and the budget",
                "Book a venue",
                "Invite the guests",
                "Order the cake and food",
                "Send a summary of the arrangements",
            ),
        ),
    ),
    schema=reply_schema("tasks", {"type": "array", "items": {"type": "string"}}),
)

PLAN_OF_FOLLOW_UP = replace(
    PLAN,
    system=(
        "You see a request and the exchange before it. The request may only agree to an offer or "
        "pick an option: then plan that work. Leave out what is already done or was turned down. "
        f"{PLAN.system}"
    ),
    examples=(
        (
            "User said: my greenhouse sensor stopped logging\n"
            "Assistant said: Its memory card is full. Shall I move the old readings elsewhere and "
            "start it again?\nRequest: yep",
            _tasks(
                "Move the old readings off the memory card",
                "Start the sensor again",
                "Confirm that new readings arrive",
            ),
        ),
        (
            "User said: Sort out a birthday party for twelve children.\n"
            "Assistant said: The date is settled. The scout hut or the boathouse?\n"
            "Request: the latter, and get them a cake",
            _tasks(
                "Book the boathouse",
                "Invite the twelve children",
                "Order the birthday cake",
                "Send a summary of the arrangements",
            ),
        ),
    ),
)

EDITIONS = {1: PLAN, 2: PLAN, 3: PLAN}
FOLLOW_UP_EDITIONS = {2: PLAN_OF_FOLLOW_UP, 3: PLAN_OF_FOLLOW_UP}
"""For a request that follows an exchange. Edition 1 shows the model no conversation."""
