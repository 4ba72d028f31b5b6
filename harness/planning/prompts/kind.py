"""Asking what sort of message came in."""

from __future__ import annotations

from dataclasses import replace

from harness.planning.model import Prompt
from harness.planning.prompts import reply_schema

KIND = Prompt(
    purpose="kind",
    user="",
    system=(
        "You sort messages sent to an assistant that can use tools. Do not answer the message.\n"
        "statement: a remark, greeting, thanks or news. Nothing is asked.\n"
        "question: asks for an explanation or a fact that needs no tools.\n"
        "goal: asks for work, however politely, or for a fact about the user's own machine or "
        "files.\n"
        'Reply with JSON: {"kind": "statement"}, {"kind": "question"} or {"kind": "goal"}.'
    ),
    examples=(
        ("Message: Order new tyres for my bicycle.", '{"kind": "goal"}'),
        ("Message: Why do greenhouses get so warm?", '{"kind": "question"}'),
        ("Message: The birthday party went really well.", '{"kind": "statement"}'),
        ("Message: whats the point of bicycle gears", '{"kind": "question"}'),
        ("Message: cheers, the greenhouse looks great now", '{"kind": "statement"}'),
        ("Message: could you send out the birthday invitations?", '{"kind": "goal"}'),
    ),
    schema=reply_schema("kind", {"type": "string", "enum": ["statement", "question", "goal"]}),
)

KIND_OF_FOLLOW_UP = replace(
    KIND,
    system=(
        "You sort messages sent to an assistant that can use tools. You see the exchange before "
        "the message. Sort only the message, and do not answer it.\n"
        "statement: thanks, a goodbye, news, or a no to an offer. Nothing more is to be done.\n"
        "question: asks for an explanation or a fact that needs no tools.\n"
        "goal: the assistant should now work. The message agrees to an offer, picks an option, "
        "gives a detail that the assistant asked for, says that the work is wrong, or asks for "
        "more work.\n"
        'Reply with JSON: {"kind": "statement"}, {"kind": "question"} or {"kind": "goal"}.'
    ),
    examples=tuple(
        (f"User said: {user}\nAssistant said: {reply}\nMessage: {message}", f'{{"kind": "{kind}"}}')
        for user, reply, message, kind in (
            (
                "My bicycle tyres are bald.",
                "I found a matching pair. Shall I order them?",
                "yep",
                "goal",
            ),
            (
                "Cool the greenhouse down.",
                "I opened the roof vent.",
                "why does a roof vent help",
                "question",
            ),
            (
                "Send out the birthday invitations.",
                "All twelve invitations have gone out.",
                "lovely, cheers",
                "statement",
            ),
            (
                "Book a room for the birthday party.",
                "The scout hut or the boathouse?",
                "the boathouse",
                "goal",
            ),
            (
                "Get my bicycle serviced.",
                "The bicycle service is booked. Shall I add a wash?",
                "no, leave the wash",
                "statement",
            ),
            (
                "Water the greenhouse daily.",
                "I can set up a drip line. Shall I?",
                "What's a drip line?",
                "question",
            ),
        )
    ),
)

EDITIONS = {1: KIND, 2: KIND, 3: KIND}
FOLLOW_UP_EDITIONS = {2: KIND_OF_FOLLOW_UP, 3: KIND_OF_FOLLOW_UP}
"""For a message that follows an exchange. Edition 1 shows the model no conversation."""
OWN_PROMPT_SCHEMA = reply_schema(
    "kind", {"type": "string", "enum": ["statement", "question", "goal", "autonomous_goal"]}
)
"""From edition 2, a user's instructions may call a job by the docs' name or by our prompt's."""
