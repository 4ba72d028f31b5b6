from harness import GoalHook, ModelEvaluator, Reply, ToolCall, Turn

REPLIES = {"plan": '["Look", "Verify it"]', "track": '{"task": 1}', "goal": '{"met": true}'}


class Counted:
    def complete(self, prompt):
        return Reply(REPLIES[prompt.purpose], input_tokens=100, output_tokens=7)


def test_a_turn_counts_its_planner_its_tracker_and_its_judge_and_no_other_turns():
    goal = GoalHook("Green", ModelEvaluator(Counted()))
    turn = Turn("Fix it", label="act", model=Counted(), policy="llm", goal=goal)
    turn.open()
    Turn("Fix that", label="act", model=Counted()).open()
    turn.before_batch([ToolCall("shell", "ls")])
    turn = Turn.from_json(turn.to_json(), model=Counted(), goal=goal)
    turn.wants_to_stop("Done.")
    assert (turn.usage.calls, turn.usage.input_tokens, turn.usage.output_tokens) == (3, 300, 21)


def test_tokens_that_a_call_did_not_report_are_unknown_and_not_zero():
    class Silent:
        def complete(self, prompt):
            return Reply("")

    turn = Turn("Fix it", label="act", teacher=Silent(), model=Counted())
    turn.open()
    assert (turn.usage.calls, turn.usage.input_tokens) == (2, None)
