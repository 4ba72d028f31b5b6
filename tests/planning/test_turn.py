import asyncio
import threading

import pytest
from support.models import Scripted

from harness import AsyncTurn, GoalHook, Pressure, Reply, Settings, ToolCall, ToolResult, Turn

JOB = "Fix the broken importer"
SWEEP = "Which live hosts can you find in this subnet?"


def work(turn):
    turn.before_batch([ToolCall("shell", {"command": "make import"})], "Trying it.")
    turn.after_batch([ToolResult("imported 3 rows")])


def test_a_greeting_gets_a_fixed_reply_with_no_model_and_no_echo():
    model = Scripted()
    turn = Turn("Hey, it's raining.", model=model)
    reply = turn.open().reply
    assert reply.startswith("Ready") and "rain" not in reply
    assert list(turn.iterations()) == model.prompts == []


def test_recall_is_answered_from_the_history():
    history = [{"role": "user", "content": "Paint it blue"}, {"role": "assistant", "content": "Ok"}]
    assert "Paint it blue" in Turn("what did I just say?", history=history).open().reply


@pytest.mark.parametrize(
    ("message", "tools", "planned"),
    [
        ("FYI the build is green.", False, False),
        ("", False, False),
        ("how do I sweep a subnet with hping3?", False, False),
        ("what port does Redis use by default?", True, False),
        ("great - what is my hostname?", True, True),
        ("can you refactor the parser and run the linter?", True, True),
    ],
)
def test_each_intent_gets_its_tools_and_only_a_goal_a_plan(message, tools, planned):
    turn = Turn(message)
    assert turn.open().instructions
    assert next(turn.iterations()).use_tools is tools
    assert (turn.summarizer.plan is not None) is planned


def test_unauthorised_recon_is_refused_with_the_how_to_form():
    turn = Turn(SWEEP)
    assert "how do I" in turn.open().reply and turn.summarizer.plan is None
    assert Turn(SWEEP, settings=Settings(recon_authorized=True)).open().reply is None


def test_the_guard_follows_the_same_rule():
    command = "sudo nmap -sn 192.0.2.0/24"  # only ever text
    assert "nmap" in Turn(JOB).guard(command)
    assert Turn(JOB).guard("man nmap") is None
    assert Turn(f"This is my own lab. {SWEEP}").guard(command) is None
    assert Turn(f"I am not authorised. {SWEEP}").guard(command)
    assert Turn(JOB, settings=Settings(recon_authorized=True)).guard(command) is None


def test_hygiene_notes_stay_out_of_a_how_to_prompt():
    notes = ["Always run the linter before a commit", "The user likes short answers"]
    instructions = Turn("how do I resize an image?", notes=notes).open().instructions
    assert notes[1] in instructions and notes[0] not in instructions
    assert notes[0] in Turn(JOB, notes=notes).open().instructions


def test_the_goal_holds_the_turn_and_judges_its_transcript():
    turn = Turn(JOB, goal=GoalHook("Rows import", lambda _, seen: "imported 3 rows" in seen))
    blocked = []
    for step in turn.iterations():
        if step.number == 2:
            work(turn)
        else:
            blocked.append(turn.wants_to_stop("Done.").block)
    assert blocked == [True, False] and not turn.ran_out


def run_out(pressure, **options):
    turn = Turn(JOB, pressure=pressure, **options)
    steps = [step.use_tools for step in turn.iterations() if not work(turn)]
    return turn, steps, turn.close()


def test_a_turn_that_runs_out_still_closes_and_counts_once():
    pressure = Pressure()
    turn, steps, closing = run_out(pressure)
    assert turn.ran_out and steps == [True] * 25 and closing.startswith("Out of iterations: 25")
    assert turn.close() == closing and not pressure.tight


@pytest.mark.parametrize(("local", "cap"), [(True, 8), (False, 16)])
def test_two_such_turns_tighten_the_next(local, cap):
    pressure = Pressure()
    run_out(pressure)
    run_out(pressure)
    turn, steps, _ = run_out(pressure, model=Scripted(local, plan="1. Look\n2. Fix"))
    assert steps == [True] * (cap - 3) + [False] * 3 and not turn.budget.forks


def test_pressure_lifts_as_turns_finish_in_time():
    pressure, tight = Pressure(), []
    for ran_out in (True, True, False, False, False, False):
        pressure.record(ran_out=ran_out)
        tight.append(pressure.tight)
    assert tight == [False, True, True, True, True, False]


def test_an_async_turn_leaves_the_loop_free_while_the_model_thinks():
    loop_ran = threading.Event()

    class Slow:
        def complete(self, prompt):
            assert loop_ran.wait(10), "the event loop was blocked"
            return Reply("1. Find the cause\n2. Verify the import")

    async def agent():
        turn = AsyncTurn(Turn(JOB, model=Slow()))
        asyncio.get_running_loop().call_later(0.01, loop_ran.set)
        await turn.open()
        async for step in turn.iterations():
            if step.number == 1:
                await turn.outline("1. shell\n2. shell")
                await turn.before_batch([ToolCall("shell", "ls")])
                await turn.after_batch([ToolResult("a.py")])
            else:
                await turn.wants_to_stop("Done.")
        return turn.turn.summarizer.plan, await turn.close()

    plan, closing = asyncio.run(agent())
    assert plan.tasks[0] == "Find the cause" and closing.startswith("Incomplete: 1 call")
