import pytest
from support.agent_logs import TASKS, calls_of, imported, says, session, tasks_of, todo, tool, user

from harness.importing import episodes


def plans(scenarios):
    return [scenario for scenario in scenarios if "plan" in scenario]


@pytest.mark.parametrize(
    ("script", "tasks"),
    [
        ("c >.. c c x>. c xx> c xxx c", [1, 1, 2, 3]),
        ("... c x.. c c xx. c xxx", [1, 2, 2, 3]),
        (".>. c >x. c xx> c xxx", [2, 1, 3]),
        ("x>. c xx> c xxx", [2, 3]),
        (">. c U c x> c xx", [1, 1, 2]),
        (">.. c x>. c c", [1, None, None]),
        (">.. c x>. c U c c", [1, None]),
        (">. c x> c xx xx c c", [1, 2, None, None]),
    ],
)
def test_a_call_belongs_to_the_next_task_marked_done(tmp_path, script, tasks):
    [scenario] = plans(imported(tmp_path, session(script))[0])
    assert tasks_of(scenario) == tasks
    assert scenario["request"] == "Fix the leak"
    assert ("note" in scenario) == (None in tasks)


@pytest.mark.parametrize(
    ("script", "tasks", "why"),
    [
        (">.. c c xx> c xxx", [[1, 2], [1, 2], 3], "marked done at once"),
        (">.. c x.. xx> c xxx", [[1, 2], 3], "marked done at once"),
        (">.. c c xxx", [None, None], "No task labels: several tasks were marked done at once"),
        (">>. c x>. c xx> c xxx", [[1, 2], 2, 3], "in progress at once"),
        (">.. c >x. c xx> c xxx", [[1, 2], 1, 3], "not the next one marked done"),
        (">. c c", [None, None], "no task was marked done"),
    ],
)
def test_doubtful_marks_keep_what_is_sure_and_give_a_reason(tmp_path, script, tasks, why):
    [scenario], _ = imported(tmp_path, session(script))
    assert tasks_of(scenario) == tasks
    assert why in scenario["note"]


def revisions(*states):
    """A log with a call between each two states, which are marks and then their tasks."""
    log = user("Go")
    for marks, *tasks in states:
        log += todo(marks, tasks) + tool()
    return log[:-2]


@pytest.mark.parametrize(
    ("states", "plan", "tasks"),
    [
        ([">.AB", "x>.ACB", "xx>ACB", "xxxACB"], "ACB", [1, 2, 3]),  # one is put in
        ([">..ABC", "x>.ABC", "x>AC", "xxAC"], "AC", [1, None, 2]),  # one is given up
        ([">.AB", ">B", "xB"], "B", [None, 1]),
        ([">.AB", "x>AB", ">.BC", "x>BC", "xxBC"], "ABC", [1, 2, 2, 3]),  # a done one is dropped
        ([">.AB", "x>AB", ">.AB", "x>AB", "xxAB"], "AB", [1, None, 1, 2]),  # one is reopened
    ],
)
def test_a_revised_list_keeps_the_stretches_that_are_sure(tmp_path, states, plan, tasks):
    split = [(state[: len(state) // 2], *state[len(state) // 2 :]) for state in states]
    [scenario], _ = imported(tmp_path, revisions(*split))
    assert ("".join(scenario["plan"]), tasks_of(scenario)) == (plan, tasks)


def test_a_reworded_task_is_the_same_task(tmp_path):
    log = revisions(
        (">.", "Fix the pool", "Test"),
        (">.", "Fix the pool's size", "Test"),
        ("x>", "Fix the pool's size", "Test"),
        ("xx", "Fix the pool's size", "Test"),
    )
    assert tasks_of(imported(tmp_path, log)[0][0]) == [1, 1, 2]


def kinds(scenarios):
    return [(s["request"], s.get("expect", {}).get("kind")) for s in scenarios]


GOAL, TALK = "autonomous_goal", ["statement", "question"]


def test_kind_is_whether_the_agent_went_on_to_call_tools(tmp_path):
    log = user("Why?") + says("A leak.") + user("Fix it") + says("On it.") + tool() + says("Done.")
    log += user("Thanks") + says("Welcome.") + user("Unanswered")
    scenarios, _ = imported(tmp_path, log)
    assert kinds(scenarios) == [("Why?", TALK), ("Fix it", GOAL), ("Thanks", TALK)]
    assert [said["content"] for said in scenarios[1]["history"]] == ["Why?", "A leak."]
    assert scenarios[0]["labels"] == "kind: whether the agent went on to call tools"


def test_what_a_request_did_not_cause_gives_it_no_kind(tmp_path):
    log = user("Fix it") + says("Let me look.") + user("[Request interrupted by user]")
    log += user("How is it going?") + says("Still running.")
    log += user("<task-notification>done</task-notification>") + tool()
    assert kinds(imported(tmp_path, log)[0]) == [("How is it going?", None)]


def test_requests_made_during_a_list_get_kinds_and_no_call_is_told_twice(tmp_path):
    log = session(">. c") + user("Why?") + says("Because.") + user("Go on") + tool()
    log += todo("x>") + tool() + user("Leave that. Push") + tool("Push")
    scenarios, _ = imported(tmp_path, log)
    assert {s["request"]: (s["expect"]["kind"], len(s.get("trace", []))) for s in scenarios} == {
        "Fix the leak": (GOAL, 3),
        "Why?": (TALK, 0),
        "Go on": (GOAL, 0),
        "Leave that. Push": (GOAL, 1),
    }


def test_each_plan_has_the_request_before_it(tmp_path):
    log = session(">. c x> c xx") + says("Fixed.") + user("Now the docs")
    log += todo(">", ["Write"]) + tool("Write") + todo("x", ["Write"])
    (first, second), _ = imported(tmp_path, log)
    assert first["plan"] == list(TASKS[:2])
    assert (second["request"], second["plan"]) == ("Now the docs", ["Write"])
    assert [said["content"] for said in second["history"]] == ["Fix the leak", "Fixed."]


def test_an_unrelated_list_starts_another_plan(tmp_path):
    log = session(">. c x> U c") + todo(">", ["Write"]) + tool() + todo("x", ["Write"])
    scenarios, _ = imported(tmp_path, log)
    assert list(map(tasks_of, plans(scenarios))) == [[1], [1]]


def test_a_refused_todo_call_marks_nothing(tmp_path):
    log = session(">. c") + todo("x>", error=True) + tool() + todo("x>") + tool() + todo("xx")
    assert tasks_of(imported(tmp_path, log)[0][0]) == [1, 1, 2]


def create(number, text):
    return tool("TaskCreate", f"Task #{number} created successfully", subject=text)


def update(number, status):
    return tool("TaskUpdate", taskId=str(number), status=status)


def test_incremental_tasks_take_their_ids_from_results(tmp_path):
    log = user("Go") + create(7, "Read") + create(8, "Spare") + create(9, "Write")
    log += update(8, "deleted") + tool("Read") + tool("TaskList") + update(7, "completed")
    log += tool("Write") + update(9, "completed") + create(10, "Ship") + tool()
    (first, second), _ = imported(tmp_path, log + update(10, "completed"))
    assert first["plan"] == ["Read", "Write"]
    assert [(e["tool"], e["task"]) for e in first["trace"]] == [("Read", 1), ("Write", 2)]
    assert (second["plan"], tasks_of(second)) == (["Ship"], [1])


def test_work_on_an_older_list_is_not_credited_to_the_new_one(tmp_path):
    log = user("Go") + create(1, "Old") + user("Also") + create(2, "New") + tool()
    log += update(1, "completed") + tool() + update(2, "completed")
    assert tasks_of(imported(tmp_path, log)[0][-1]) == [None, 1]


def test_calls_of_one_reply_form_a_batch_that_a_mark_ends(tmp_path):
    log = session(">.") + says("Looking.") + tool("Read", reply="r") + tool("Grep", reply="r")
    log += todo("x>", reply="r") + tool("Edit", "denied", error=True, reply="r") + todo("xx")
    batch = [{"tool": "Read", "result": "ok"}, {"tool": "Grep", "result": "ok"}]
    assert imported(tmp_path, log)[0][0]["trace"] == [
        {"say": "Looking.", "batch": batch, "task": 1},
        {"tool": "Edit", "result": "denied", "error": True, "task": 2},
    ]


def test_a_very_long_episode_is_cut_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(episodes, "MAX_CALLS", 3)
    [scenario], _ = imported(tmp_path, session(">.. c c x>. c c xx> c xxx"))
    assert tasks_of(scenario) == [1, 1, 2]
    assert scenario["note"].endswith("for length: 2.")


def asks(name, n=0, **args):
    call = {"id": f"c{n}", "function": {"name": name, "arguments": args}}
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": f"c{n}", "content": f"result {n}"},
    ]


def said(role, text):
    return [{"role": role, "content": text}]


@pytest.mark.parametrize("order", [1, -1])
def test_a_conversation_that_is_logged_again_at_each_step_counts_once(tmp_path, order):
    marks = [
        asks(
            "write_todos",
            9,
            todos=[{"content": t, "status": s} for t, s in zip("AB", states, strict=True)],
        )
        for states in (("pending",) * 2, ("completed", "pending"), ("completed",) * 2)
    ]
    whole = said("user", "Look") + asks("read", 1) + asks("read", 2) + said("assistant", "Seen.")
    whole += said("user", "Fix") + marks[0] + asks("edit", 3) + marks[1] + asks("test", 4)
    whole += marks[2] + said("assistant", "Fixed.")
    bodies = [{"messages": whole[:n]} for n in range(1, len(whole) + 1)]
    scenarios, _ = imported(tmp_path, bodies[::order])
    found = {s["request"]: [step["result"] for step in s["trace"]] for s in scenarios}
    assert found == {"Look": ["result 1", "result 2"], "Fix": ["result 3", "result 4"]}
    assert len(scenarios) == 2


def test_a_shorter_run_of_the_same_request_stays_if_it_was_finished(tmp_path):
    runs = [
        {"messages": said("user", "Look") + asks("read") * calls + said("assistant", "Seen.")}
        for calls in (0, 1, 2)
    ]
    assert [len(s.get("trace", [])) for s in imported(tmp_path, runs)[0]] == [0, 1, 2]


@pytest.mark.parametrize("name", ["final_answer", "final_result", "final_result_Order"])
def test_answering_through_a_tool_is_no_use_of_tools(tmp_path, name):
    thanks = said("user", "Thanks") + asks(name, 3, answer="Welcome.")
    log = said("user", "Look") + asks("read", 1) + asks(name, 2, answer="Seen.") + thanks
    look, thanked = imported(tmp_path, log)[0]
    assert look["expect"] == {"kind": "autonomous_goal"}
    assert thanked["expect"] == {"kind": ["statement", "question"]}
    assert thanked["history"][-1] == {"role": "assistant", "content": "Seen."}
    assert imported(tmp_path, thanks)[0] == []


@pytest.mark.parametrize(
    "prompt",
    [
        "You are an AI assistant tasked with solving command-line tasks. Reply in JSON.\n\n"
        "Task Description:\n%s\n\nCurrent terminal state:\n$",
        "You are a world expert at analyzing a situation.\nHere is your task:\n```\n%s\n```\n"
        "First in part 1, survey.",
        "New task:\n%s",
        "Please solve this issue: %s\n\nYou can execute bash commands.",
        "\nCurrent Task: %s\n\nThis is the expected criteria for your final answer: a patch",
    ],
)
def test_the_request_is_taken_out_of_a_frameworks_prompt(tmp_path, prompt):
    request = "Fix this: it fails.\n```\nboom\n```"
    [scenario], _ = imported(tmp_path, said("user", prompt % request) + asks("read"))
    assert scenario["request"] == request


def test_words_that_only_open_like_a_frameworks_prompt_stay_whole(tmp_path):
    [scenario], _ = imported(tmp_path, said("user", "Current Task: tidy up") + asks("read"))
    assert scenario["request"] == "Current Task: tidy up"


def test_another_agents_work_in_the_users_role_is_no_request(tmp_path):
    log = [
        {"role": "user", "parts": [{"text": "Look"}]},
        {"role": "user", "parts": [{"text": "For context:"}, {"text": "[boss] said: You do it."}]},
        {"role": "model", "parts": [{"functionCall": {"name": "read"}}]},
    ]
    [scenario], _ = imported(tmp_path, log)
    assert (scenario["request"], scenario["expect"]) == ("Look", {"kind": "autonomous_goal"})


@pytest.mark.parametrize(
    "script", [">. xx c c c", ">. c xx c > c x c", "> c x c U c", "U > c x c x c"]
)
@pytest.mark.parametrize("has_request", [True, False])
def test_no_call_is_lost_around_a_finished_list(tmp_path, script, has_request):
    scenarios, _ = imported(tmp_path, session(script)[not has_request :])
    made = [call["args"]["command"] for each in scenarios for call in calls_of(each)]
    assert sorted(made) == [f"step {n}" for n, word in enumerate(script.split()) if word == "c"]


@pytest.mark.parametrize("between", [[], user("Go on")])
def test_task_ids_that_start_again_begin_another_list(tmp_path, between):
    def create(*names):
        made = (tool("TaskCreate", f"Task #{n} created", subject=s) for n, s in enumerate(names, 1))
        return [line for lines in made for line in lines]

    def finish(number):
        return tool() + tool("TaskUpdate", taskId=str(number), status="completed")

    log = user("Go") + create("A", "B") + finish(1) + between
    found = plans(imported(tmp_path, log + create("C", "D") + finish(1) + finish(2))[0])
    assert [(each["plan"], tasks_of(each)) for each in found] == [
        (["A", "B"], [1]),
        (["C", "D"], [1, 2]),
    ]
