import asyncio
import threading

import pytest

import harness
from harness import AsyncTurn, GoalHook, ModelEvaluator, Reply, ToolCall, ToolResult, Turn

JOB = "Fix the broken importer"


class Awaited:
    async def complete(self, prompt):
        await asyncio.to_thread(int)  # as a client does, to look up a host
        return Reply('{"met": true}' if prompt.purpose == "goal" else "1. Look\n2. Verify it")


async def agrees(*_):
    return True


@pytest.mark.parametrize("make", [AsyncTurn, lambda *a, **k: AsyncTurn(Turn(*a, **k))])
@pytest.mark.parametrize("evaluator", [agrees, lambda *_: agrees(), ModelEvaluator(Awaited())])
def test_async_parts_are_awaited_on_the_callers_loop(make, evaluator, tmp_path):
    shown = []

    async def show(name, text, result):
        assert threading.current_thread() is threading.main_thread()
        shown.append(text)

    async def agent():
        turn = make(JOB, model=Awaited(), on_tool=show, goal=GoalHook("Green", evaluator))
        await turn.open()
        await turn.before_batch([ToolCall("shell", "ls", id=name) for name in "abc"])
        await asyncio.gather(*(turn.after_call(ToolResult(name, id=name)) for name in "cab"))
        assert not (await turn.wants_to_stop("Done.")).block
        await turn.close()
        return turn

    turn = asyncio.run(agent())
    assert "task 1/2: Look" in shown[0] and shown[-1].startswith("Finished: 3 calls")
    assert AsyncTurn.from_json(turn.to_json(), goal=turn.goal).tasks == turn.tasks
    harness.save_turn(turn, tmp_path / "turn.yaml")
    assert "Verify it" in (tmp_path / "turn.yaml").read_text()


def test_more_turns_than_the_loop_has_workers_do_not_block_each_other():
    async def agents():
        turns = [AsyncTurn(JOB, model=Awaited()) for _ in range(40)]
        await asyncio.wait_for(asyncio.gather(*(turn.open() for turn in turns)), 60)
        return {turn.summarizer.plan.source for turn in turns}

    assert asyncio.run(agents()) == {"llm"}


def test_cancelling_a_step_cancels_the_model_and_is_no_failure_of_its(caplog):
    async def agent():
        asked, cancelled = asyncio.Event(), asyncio.Event()

        class Hangs:
            async def complete(self, prompt):
                asked.set()
                try:
                    await asyncio.sleep(60)
                finally:
                    cancelled.set()

        step = asyncio.create_task(AsyncTurn(JOB, model=Hangs()).open())
        await asked.wait()
        step.cancel()
        await asyncio.wait_for(cancelled.wait(), 30)

    asyncio.run(agent())
    assert not caplog.records


@pytest.mark.parametrize(
    "options",
    [
        {"on_tool": agrees},
        {"on_tool": lambda *_: agrees()},
        {"model": Awaited()},
        {"goal": GoalHook("Green", agrees)},
    ],
)
def test_a_plain_turn_says_that_it_cannot_await(options):
    with pytest.raises(TypeError, match=r"is async.*Use AsyncTurn"):
        Turn(JOB, **options).open()


def test_a_wrapped_turn_takes_no_more_keywords():
    with pytest.raises(TypeError, match="policy="):
        AsyncTurn(Turn(JOB), policy="follow")
