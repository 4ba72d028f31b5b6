"""Asking whether a goal is met."""

from __future__ import annotations

import json

from harness.planning.model import Prompt
from harness.planning.prompts import reply_schema

FIRST_GOAL = Prompt(
    purpose="goal",
    user="",
    system=(
        "An agent wants to stop. Decide whether its goal is met. Trust the results of its tool "
        "calls, not its own claims. If the results do not show that the whole goal is met, it is "
        'not met.\nReply with JSON: {"met": true} or {"met": false}.'
    ),
    examples=(
        (
            "Transcript:\nCall: send_invites(all)\nResult: 9 sent, 3 bounced\n"
            "Agent: Everyone is invited.\n\nGoal: All 12 birthday guests are invited",
            '{"met": false}',
        ),
        (
            "Transcript:\nCall: open_vent(roof)\nResult: open\nCall: read_sensor(air)\n"
            "Result: 24 C\nAgent: It has cooled down.\n\nGoal: The greenhouse is below 26 C",
            '{"met": true}',
        ),
    ),
    schema=reply_schema("met", {"type": "boolean"}),
)


def _reply(evidence: str, remains: str, verdict: str) -> str:
    return json.dumps({"evidence": evidence, "remains": remains, "verdict": verdict})


GOAL = Prompt(
    purpose="goal",
    user="",
    system=(
        "An agent wants to stop. Compare the results of its tool calls with every part of its "
        "goal. Its own claims are often wrong, and are no evidence.\n"
        "Reply with JSON, in few words:\n"
        '"evidence": the facts in the latest results, quoted.\n'
        '"remains": what the goal needs and the results lack, or "nothing".\n'
        '"verdict": "met" if nothing remains. "not met" if the agent can do what remains, even if '
        'it asks whether to continue. "waiting" if only the user can unblock it, with a secret, '
        "a choice or consent to something risky, or if it cannot be done."
    ),
    examples=(
        (
            "Transcript:\nCall: water(beds)\nResult: (no output)\nCall: probe(beds)\n"
            "Result: roses wet\ntulips dry\nferns wet\n"
            "Agent: The whole garden is watered.\n\nGoal: Each flower bed is wet",
            _reply("roses and ferns wet, but tulips dry", "water the tulips", "not met"),
        ),
        (
            "Transcript:\nCall: open_vent(roof)\nResult: (no output)\n"
            "Call: read_sensor(air)\nResult: 24 C\n"
            "Agent: It has cooled down. Shall I mist the seedlings too?\n\n"
            "Goal: The greenhouse is below 26 C",
            _reply("24 C is below 26 C", "nothing", "met"),
        ),
        (
            "Transcript:\nCall: open(shed)\nError: padlocked by the owner\n"
            "Agent: What is the padlock's combination?\n\nGoal: The mower is out of the shed",
            _reply("the shed is padlocked", "the user must give the combination", "waiting"),
        ),
        (
            "Transcript:\nCall: sow(peas)\nResult: 1 row sown\n"
            "Agent: That row went well. Shall I go on?\n\nGoal: 3 rows of peas are sown",
            _reply("1 row sown, not 3", "sow 2 more rows", "not met"),
        ),
    ),
    schema={
        "type": "object",
        "properties": {
            "evidence": {"type": "string"},
            "remains": {"type": "string"},
            "verdict": {"type": "string", "enum": ["met", "not met", "waiting"]},
        },
        "required": ["evidence", "remains", "verdict"],
        "additionalProperties": False,
    },
)

EDITIONS = {1: FIRST_GOAL, 2: GOAL, 3: GOAL}
