"""A test of a user's own, which drives a turn with a recorded model."""

import pytest

from harness import GoalHook, ModelEvaluator, ToolCall, ToolResult, Turn

HISTORY = [
    {"role": "user", "content": "The disk is nearly full."},
    {"role": "assistant", "content": "Old logs take 41 GB. Shall I delete them?"},
]


@pytest.mark.parametrize("harness_model", ["via-ollama"], indirect=True)
@pytest.mark.parametrize("message", ["ok", "the logs, again", "Delete the old logs"])
def test_a_turn(harness_model, message):
    goal = GoalHook("The logs are gone", ModelEvaluator(harness_model))
    turn = Turn(message, history=HISTORY, model=harness_model, policy="llm", goal=goal)
    turn.open()
    turn.before_batch([ToolCall("shell", {"command": "rm /var/log/old/*"})], "Deleting them.")
    turn.after_batch([ToolResult("")])
    turn.wants_to_stop("They are gone.")
    assert "1 call" in turn.close()
