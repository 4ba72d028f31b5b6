import pytest
from support.models import Scripted

from harness import GoalHook, Settings, ToolCall, ToolResult, Turn
from harness.planning.tracking.tracker import Decision

TASKS = ["Find what fills the disk", "Delete the old logs", "Confirm the free space"]
DENIED = ToolResult("rm: permission denied", error=True)
EXIT_1 = ToolResult({"exit_code": 1, "output": ""})


class GoesWhereTold:
    def before(self, progress, calls, say):
        return (
            Decision.naming(int(say[0]), progress.position, "told") if say[:1].isdigit() else None
        )

    def after(self, progress, events):
        return None


def start(**options):
    shown = []
    options = {"tasks": TASKS, "policy": GoesWhereTold()} | options
    turn = Turn("Free up the disk", on_tool=lambda _, text, __: shown.append(text), **options)
    turn.open()
    return turn, shown


def shell(turn, command, say="", result=None):
    turn.before_batch([ToolCall("shell", {"command": command})], say)
    turn.after_batch([result or ToolResult("ok")])


def states(turn):
    return " ".join(task.state for task in turn.tasks)


def test_states_follow_the_work():
    turn, _ = start()
    assert states(turn) == "active pending pending"
    shell(turn, "du -sh /var")
    shell(turn, "rm old.log", "2")
    assert states(turn) == "done active pending"
    shell(turn, "df -h", "3")
    turn.wants_to_stop("Done.")
    assert turn.close().endswith("task 3/3: Confirm the free space — 3 of 3 tasks done")
    assert (states(turn), turn.ending) == ("done done done", "finished")


@pytest.mark.parametrize("policy", ["evidence", "follow", "streak"])
@pytest.mark.parametrize("result", [DENIED, EXIT_1, ToolResult("Permission denied")])
def test_a_task_whose_only_call_failed_is_never_called_done(policy, result):
    turn, shown = start(policy=policy)
    shell(turn, "du -sh /var/*")
    shell(turn, "ls /var/log")
    shell(turn, "rm /var/log/old/*", "Now deleting the old logs.", result)
    shell(turn, "df -h /", "I couldn't delete them. Now to confirm the free space.")
    shell(turn, "df -h /var", "Confirming the free space.")
    turn.wants_to_stop("The disk is still full.")
    closing = turn.close()
    assert turn.tasks[1].state == "failed" and "Done with task 2/3" not in " ".join(shown)
    assert closing.startswith("Incomplete: ") and "failed task 2/3: Delete the old logs" in closing


@pytest.mark.parametrize(
    ("steps", "state"),
    [
        ([("rm a.log", "", DENIED)], "failed"),
        ([("rm a.log", "", EXIT_1)], "failed"),
        ([("ls logs", "", None), ("rm a.log", "", DENIED), ("ls logs", "", None)], "failed"),
        ([("rm a.log", "", DENIED), ("sudo rm a.log", "I couldn't delete it.", None)], "done"),
        ([("purge old", "", DENIED), ("uptime", "", None)], "failed"),
        ([("purge old", "", DENIED), ("logtool purge", "", None)], "done"),
        ([("rm a.log", "", None), ("cat a.log", "", DENIED)], "done"),
        ([("rm a.log", "", None), ("grep x b", "I couldn't find any more.", EXIT_1)], "done"),
        ([("rm a.log", "", None), ("ls", "I can't delete the rest until I look.", None)], "done"),
        ([("rm a.log", "", ToolResult(reward=0))], "done"),
    ],
)
def test_what_counts_as_failed(steps, state):
    turn, _ = start()
    for command, say, result in steps:
        shell(turn, command, f"2. {say}", result)
    shell(turn, "df -h", "3")
    assert turn.tasks[1].state == state


def test_a_failing_test_is_what_a_reproduction_is_for_and_a_later_pass_mends_a_fix():
    turn, _ = start(tasks=["Reproduce the crash", "Fix it", "Verify the fix"])
    shell(turn, "pytest", result=EXIT_1)
    shell(turn, "pytest -x", "2", EXIT_1)
    shell(turn, "cat notes", "3")
    assert states(turn) == "done failed active"
    shell(turn, "pytest")
    assert states(turn) == "done done active"


def test_skipping_and_going_back_are_said_and_the_model_hears_them_too():
    turn, shown = start()
    shell(turn, "du -sh /var", result=DENIED)
    turn.summarizer.focus_prompt()
    shell(turn, "df -h", "3")
    move = f"Failed task 1/3: {TASKS[0]}. Skipped task 2/3: {TASKS[1]}. Now on task 3/3: {TASKS[2]}"
    assert shown[-2] == move == turn.summarizer.focus_prompt()
    assert f"{TASKS[0]} (failed)" in turn.summarizer.plan_context()
    shell(turn, "rm old.log", "2")
    assert shown[-2] == f"Back to task 2/3: {TASKS[1]}"
    assert states(turn) == "failed active pending"


def test_a_task_with_no_calls_is_done_only_if_the_answer_does_it():
    turn, _ = start(tasks=[*TASKS[:2], "Report the result"])
    shell(turn, "du -sh /var")
    turn.wants_to_stop("It is the logs.")
    assert "pending task 2/3" in turn.close() and states(turn) == "done pending done"


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([("du /var", "")], "done pending pending"),
        ([("df -h", "3")], "skipped skipped done"),
        ([("du /var", ""), ("df -h", "3")], "done skipped done"),
        ([("du /var", ""), ("ls logs", "2"), ("df -h", "3")], "done pending done"),
        ([], "pending pending pending"),
    ],
)
def test_a_turn_with_a_task_not_done_is_not_finished(steps, expected):
    turn, _ = start()
    for command, say in steps:
        shell(turn, command, say)
    turn.wants_to_stop("All done.")
    turn.close()
    assert (turn.ending, states(turn)) == ("incomplete", expected)


@pytest.mark.parametrize(
    ("words", "ending"), [("Done.", "finished"), ("I couldn't finish the job.", "incomplete")]
)
def test_the_added_closing_task_is_not_owed_but_an_admission_counts(words, ending):
    turn, _ = start(tasks=TASKS[:2])
    shell(turn, "du /var")
    shell(turn, "rm old.log", "2")
    turn.wants_to_stop(words)
    turn.close()
    assert (len(turn.tasks), turn.ending) == (3, ending)


def test_exit_status_1_counts_as_a_failure_unless_it_is_from_a_search():
    turn, _ = start()
    for command in ("grep x log", "pytest", "rm old.log"):
        shell(turn, command, result=EXIT_1)
    assert "3 calls (shell×3), 2 failures" in turn.close()


def test_a_judge_that_is_down_lets_the_agent_stop_and_the_user_is_told():
    turn, shown = start(goal=GoalHook("10 GB is free", lambda *_: 1 / 0), policy=None)
    shell(turn, "du /var")
    assert not turn.wants_to_stop("Done.").block and "goal is unjudged" in shown[-1]
    assert Turn.from_json(turn.to_json(), goal=turn.goal).close().startswith("Unjudged: 1 call")
    assert turn.goal.active


def test_a_standing_goal_met_in_an_earlier_turn_does_not_finish_this_one():
    goal = GoalHook("10 GB is free", lambda *_: True, standing=True)
    goal.on_stop()
    turn, _ = start(goal=goal)
    shell(turn, "du -sh /var")
    assert turn.close().startswith("Stopped")


@pytest.mark.parametrize(
    ("verdict", "attempts", "heading", "state"),
    [
        (True, 2, "Finished", "done"),
        (False, 1, "Gave up", "failed"),
        (False, 2, "Stopped", "active"),
        ("waiting", 2, "Waiting", "active"),
    ],
)
def test_the_closing_line_says_what_became_of_the_goal(verdict, attempts, heading, state):
    turn, _ = start(goal=GoalHook("10 GB is free", lambda *_: verdict, attempts))
    shell(turn, "du -sh /var")
    turn.wants_to_stop("That is all.")
    assert turn.close().startswith(f"{heading}: 1 call") and turn.tasks[0].state == state


def test_a_goal_abandoned_in_an_earlier_turn_does_not_mark_this_one():
    goal = GoalHook("10 GB is free", max_attempts=1)
    goal.on_stop()
    turn, _ = start(goal=goal)
    shell(turn, "du -sh /var")
    assert turn.close().startswith("Incomplete")


def test_a_call_that_never_returned_is_no_finish():
    turn, _ = start()
    shell(turn, "du -sh /var")
    turn.before_batch([ToolCall("shell", "rm old.log")], "2")
    assert turn.close().startswith("Stopped") and states(turn) == "done active pending"


OWN = ["Measure", "Rotate the logs", "Move the cache", "Check again"]


def todo_call(marks):
    names = {"x": "completed", ">": "in_progress", ".": "pending"}
    todos = [{"content": t, "status": names[mark]} for t, mark in zip(OWN, marks, strict=True)]
    return ToolCall("TodoWrite", {"todos": todos})


def write(turn, marks, say="", result=None):
    turn.before_batch([todo_call(marks)], say)
    turn.after_batch([result or ToolResult("ok")])


def test_the_agents_own_list_becomes_the_plan_and_no_model_guesses():
    model = Scripted()
    turn, shown = start(policy="llm", model=model, label="act")
    write(turn, ">...")
    assert turn.summarizer.plan.source == "todo_list" and "task 4/4: Check again" in shown[-1]
    for _ in range(5):
        shell(turn, "mv cache /mnt", "Now moving the cache.")
    assert states(turn) == "active pending pending pending"
    write(turn, "x.>.")
    assert shown[-1].endswith(
        "Set aside task 2/4: Rotate the logs. Now on task 3/4: Move the cache"
    )
    write(turn, "x>x.")
    assert shown[-1] == "Done with task 3/4: Move the cache. Back to task 2/4: Rotate the logs"
    assert not turn.outline("1. Look around\n2. Verify it").accepted
    write(turn, "xxxx")
    assert turn.close().startswith("Finished") and states(turn) == "done done done done"
    assert model.prompts == []


def test_a_list_written_with_the_first_call_of_a_task_is_in_that_calls_brief():
    turn, _ = start()
    write(turn, ">...")
    brief = turn.before_batch([todo_call("x>.."), ToolCall("shell", "rm a.log")])
    assert brief == "task 2/4: Rotate the logs — via shell (edit)"


def test_a_refused_write_changes_nothing_and_an_open_list_is_no_finish():
    turn, _ = start()
    write(turn, ">...")
    write(turn, "xxxx", result=DENIED)
    assert states(turn) == "active pending pending pending"
    assert turn.close().startswith("Incomplete")


def test_ticking_off_a_task_whose_only_call_failed_does_not_make_it_done():
    turn, _ = start()
    write(turn, "x>..")
    shell(turn, "rm a.log", result=DENIED)
    write(turn, "xx>.")
    assert states(turn) == "done failed active pending"


def test_a_list_kept_by_adding_and_updating_items_is_followed():
    turn, shown = start()
    turn.before_batch([ToolCall("TaskCreate", {"subject": text}) for text in OWN])
    turn.after_batch([ToolResult(f"Task #{number} created") for number in range(7, 11)])
    turn.before_batch([ToolCall("TaskUpdate", {"taskId": "8", "status": "in_progress"})])
    turn.after_batch([ToolResult()])
    assert turn.summarizer.active_task.label == "task 2/4: Rotate the logs"
    assert sum(text.startswith("Goal:") for text in shown) == 2


def test_a_plan_given_to_follow_takes_nothing_from_todo_calls():
    """The harness scores timing in this way, so a trace's todo calls can't give the labels away."""
    positions = []
    for marks in (">...", "xx>."):
        turn, _ = start(policy="evidence")
        turn.summarizer.follow(OWN)
        write(turn, marks)
        shell(turn, "true")
        positions.append((turn.summarizer.plan.source, turn.summarizer.active_task.index))
    assert positions[0] == positions[1] and positions[0][0] == "injected"


def test_the_master_switch_also_ignores_the_list():
    turn, shown = start(settings=Settings(task_summary=False))
    write(turn, ">...")
    assert turn.tasks == () and shown == []


@pytest.mark.parametrize(
    ("request_", "commands", "ending"),
    [
        ("What is my hostname?", ["cat /etc/hostname"], "finished"),
        ("Summarise the README", ["cat README"], "finished"),
        ("Deploy the shop", ["./deploy"], "finished"),
        ("Deploy the shop", [], "incomplete"),
        ("Fix the importer", ["cat a.py", "cat b.py", "grep -r x .", "cat c.py"], "incomplete"),
        ("Find the bug and fix it", ["cat a.py"], "incomplete"),
        ("Fix the importer and run the tests", ["sed -i s/a/b/ a.py"], "incomplete"),
    ],
)
def test_the_generic_plan_is_finished_by_what_the_request_needs(request_, commands, ending):
    turn = Turn(request_)
    turn.open()
    for command in commands:
        shell(turn, command)
    turn.wants_to_stop("There you are.")
    turn.close()
    assert (turn.summarizer.plan.source, turn.ending) == ("fallback", ending)
