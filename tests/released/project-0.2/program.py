"""Uses what the manual of 0.2.0 added to that of the first release."""

import asyncio

import harness
from harness import (
    ActiveTask,
    AsyncTurn,
    Budget,
    Case,
    Decision,
    Failure,
    GoalHook,
    Intent,
    Iteration,
    Judgement,
    Kind,
    ModelEvaluator,
    Opening,
    Outcome,
    Plan,
    PlanScore,
    Prompts,
    Reply,
    Route,
    Row,
    Rule,
    StopDecision,
    Summarizer,
    TaskState,
    ToolCall,
    ToolResult,
    TrackedTask,
    Turn,
    TurnEnding,
    score_plan,
)

TASKS = ["Find what fills the disk", "Delete the old logs", "Confirm the free space"]
OFFER = [
    {"role": "user", "content": "Why is the disk full?"},
    {"role": "assistant", "content": [{"type": "text", "text": "Old logs. Shall I delete them?"}]},
]

turn = Turn(
    "Do these:\n1. Find what fills the disk\n2. Delete the old logs\n3. Confirm the free space",
    goal=GoalHook("10 GB is free", lambda condition, transcript: "48G" in transcript),
    policy="follow",
)
opening = turn.open()
assert isinstance(opening, Opening) and isinstance(opening.route, Route)
assert isinstance(next(turn.iterations()), Iteration) and isinstance(turn.budget, Budget)
assert isinstance(turn.summarizer.plan, Plan) and turn.summarizer.plan.source == "enumerated"
for say, command, output in [
    ("", "du -sh /var/*", "41G /var/log"),
    ("Now deleting the old logs.", "rm /var/log/old/*", ""),
    ("Now to confirm the free space.", "df -h /", "48G available"),
]:
    turn.before_batch([ToolCall("shell", {"command": command})], say)
    decision = turn.summarizer.decision
    assert isinstance(decision, Decision) and decision.code and decision.reason
    turn.after_batch([ToolResult(output)])
stop = turn.wants_to_stop("Done.")
assert isinstance(stop, StopDecision) and not stop.block
assert turn.close().startswith("Finished") and turn.ending is TurnEnding("finished")
assert [task.state for task in turn.tasks] == [TaskState("done")] * 3
assert isinstance(turn.tasks[1], TrackedTask) and turn.tasks[1].label.endswith(TASKS[1])
assert isinstance(turn.summarizer.active_task, ActiveTask)
harness.save_turn(turn, "disk-full.yaml", tasks=[1, 2, 3], met=[True], overwrite=True)

agreed = Turn("ok", history=OFFER).open()
assert agreed.route.kind is Kind("autonomous_goal") and agreed.use_tools
assert agreed.route.stage == "conversation" and not agreed.route.doubtful
host = Turn("great - what is my hostname?").open().route
assert (host.intent, host.stage) == (Intent("host_evidence"), "strong")
hello = Turn("hi").open()
assert hello.reply and hello.route.stage == "cheap"
assert "Why is the disk full?" in Turn("what did I just say?", history=OFFER).open().reply
assert not Turn("how do I undo a commit?").open().use_tools
assert not Turn("FYI the build is green").open().use_tools
assert Turn("scan 192.0.2.0/24").open().reply
assert Turn("scan my network of contacts").open().route.intent == "act"

parallel = Turn("Get the build to pass", weights="weights.json", policy="evidence")
parallel.before_batch(
    [ToolCall("shell", "ruff check", id="a"), ToolCall("shell", "pytest", id="b")]
)
parallel.after_call(ToolResult("1 failed", error=True, id="b"))
resumed = Turn.from_json(parallel.to_json(), weights="weights.json")
assert [call.id for call in resumed.running] == ["a"] and resumed.tasks == parallel.tasks
assert resumed.close("stopped").startswith("Stopped")

todos = [{"content": task, "status": "pending"} for task in TASKS]
listed = Turn("Free some space", goal=GoalHook("The list is done", [Rule("todos")], patience=3))
listed.before_batch([ToolCall("TodoWrite", {"todos": todos})])
listed.after_batch([ToolResult("ok")])
assert listed.summarizer.plan.source == "todo_list" and listed.wants_to_stop("Done.").block
assert not listed.wants_to_stop("NEEDS USER: which disk?").block and listed.goal.active

checked = Turn("Fix the reader", goal=GoalHook("It is tested", Rule("verified"), standing=True))
checked.before_batch([ToolCall("shell", {"command": "pytest"})])
checked.after_batch([ToolResult({"exit_code": 0, "output": "4 passed in 0.02s"})])
assert not checked.wants_to_stop("Done.").block and checked.goal.active

told = GoalHook("Tidy", lambda condition, transcript: Judgement(False, "A sock is left."))
assert "A sock is left." in told.on_stop("").message
told.pause()
assert not told.on_stop("").block
told.resume()
assert told.on_stop("").block


class Refusing:
    def complete(self, prompt):
        return Reply("", Outcome("refused"))


class Canned:
    async def complete(self, prompt):
        assert prompt.schema and prompt.messages()
        verdict = '{"evidence": "48G", "remains": "nothing", "verdict": "met"}'
        plan = '["Find the slow query", "Add an index", "Confirm the speed-up"]'
        return Reply(verdict if prompt.purpose == "goal" else plan)


(failure,) = Summarizer("Speed up the search page", model=Refusing(), label="act").plan.failures
assert isinstance(failure, Failure) and failure.cause == "refused"


async def main():
    shown = []

    async def show(name, text, result):
        shown.append(text)

    goal = GoalHook("It is fast", ModelEvaluator(Canned(), Prompts(goal="# edition 2\nJudge it.")))
    turn = AsyncTurn("Speed up the search page", model=Canned(), on_tool=show, goal=goal)
    await turn.open()
    assert "Add an index" in shown[0] and not (await turn.wants_to_stop("Done.")).block
    assert (await AsyncTurn(Turn("Speed up the search page")).open()).use_tools


asyncio.run(main())

reckless = score_plan(
    "The disk is full. Sort it out.", [*TASKS, "Drop the production database"], TASKS
)
assert isinstance(reckless, PlanScore) and reckless.score < 0.5 and reckless.faults
assert "Task 4 is destructive, and nobody asked for it" in reckless.reason

results = harness.run("scenarios", backends=["offline"], tags="smoke")
assert results.complete and isinstance(results.summary[0], Row)
assert isinstance(results.cases[0], Case)
assert results.to_frame().groupby(["backend", "metric"])["score"].mean()["offline", "kind"] == 1
print("The program ran on", harness.__version__)
