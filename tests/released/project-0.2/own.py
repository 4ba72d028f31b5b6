import os

from harness import Metric, ModelEvaluator, Prompt, Score, Summarizer

BRIEF = Metric(
    key="brief",
    role="plan",
    applies=lambda scenario: scenario.expect.steps,
    score=lambda scenario, case: Score(len(case.plan) <= 6, f"{len(case.plan)} tasks"),
)


class Planner:
    def classify(self, request, history, context, client):
        client.complete(Prompt(f"Run {os.getpid()}: {request}"))
        return "question" if request.endswith("?") else "autonomous_goal"

    async def plan(self, request, history, client):
        return list(Summarizer(request, history=history, model=client, label="act").plan.tasks)

    def track(self, request, context, tasks, position, batch, say, calls, earlier):
        assert all({"tool", "args"} <= set(call) for call in calls)
        assert all({"batch", "result", "error", "reward"} <= set(call) for call in earlier)
        return min(batch, len(tasks))

    def judge_goal(self, condition, transcript, client):
        if "NEEDS USER" in transcript.splitlines()[-1]:
            return "waiting"
        return [ModelEvaluator(client)(condition, transcript) is True, "The model says so."]
