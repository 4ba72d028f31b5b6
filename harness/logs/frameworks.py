"""What agent frameworks put around a request and an answer, in a log of any format."""

from __future__ import annotations

from harness.logs.content import record_of, result_text
from harness.planning.tracking.calls import ToolCall

# How each prompt opens, and what stands right before and after the request in it.
_PROMPTS = (
    (  # Terminus
        "You are an AI assistant tasked with solving command-line tasks",
        "\nTask Description:\n",
        "\nCurrent terminal state:",
    ),
    (  # smolagents, when it plans
        "You are a world expert at analyzing a situation",
        "Here is your task:\n```\n",
        "\n```\nFirst in part 1",
    ),
    ("New task:\n", "New task:\n", ""),  # smolagents
    ("We're currently solving the following issue", "\nISSUE:\n", "\nINSTRUCTIONS:\n"),  # SWE-agent
    ("<uploaded_files>", "<pr_description>", "</pr_description>"),  # SWE-agent
    ("Please solve this issue: ", ": ", "\nYou can execute bash commands"),  # mini-SWE-agent
    ("Current Task: ", ": ", "\nThis is the expected criteria for your final answer"),  # CrewAI
)
# Some frameworks have the model give every answer, even to "thanks", by calling one of these.
_ANSWER_TOOLS = ("final_answer", "final_result", "final_output", "finish")


def request_within(prompt: str) -> str:
    """The request that a known framework built this prompt around. Any other text is kept."""
    for opening, before, after in _PROMPTS:
        if prompt.startswith(opening):
            rest = prompt.partition(before)[2]
            return (rest.rpartition(after)[0] if after else rest).strip() or prompt
    return prompt


def is_answer(call: ToolCall) -> bool:
    """pydantic-ai adds the type's name when there are several, as in `final_result_Order`."""
    return call.tool in _ANSWER_TOOLS or call.tool.startswith("final_result_")


def answer_in(call: ToolCall) -> str:
    values = list(record_of(call.args).values())
    return result_text(values[0] if len(values) == 1 else call.args or "")
