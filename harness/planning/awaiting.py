"""Letting the library, which is synchronous, use an async model, evaluator or callback.

`in_thread` runs library code on a thread of its own. There, `settled` hands whatever has to be
awaited back to the caller's event loop, and waits for it. asyncio is imported only when it is
used, since the Stop hook can't afford it.
"""

from __future__ import annotations

import threading
from collections.abc import Awaitable, Callable
from inspect import iscoroutinefunction
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_worker = threading.local()


class NotAwaited(TypeError):
    """Something async was given to code that can't await it."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is async, and nothing here can await it. Use AsyncTurn.")


def refuse_async(function: object, name: str) -> None:
    """Say so before any work is done, if `function` is async and there is no loop to await it."""
    if iscoroutinefunction(function) and not can_await():
        raise NotAwaited(name)


def can_await() -> bool:
    return hasattr(_worker, "wait_for")


def settled(value: T | Awaitable[T], name: str) -> T:
    """What `name` returned, awaited if it has to be."""
    if not isinstance(value, Awaitable):
        return value
    if not can_await():
        _discard(value)
        raise NotAwaited(name)
    result: T = _worker.wait_for(value)
    return result


async def in_thread(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `function` without blocking the loop. Cancelling this cancels what it is awaiting."""
    import asyncio
    import contextvars
    from concurrent.futures import Future, ThreadPoolExecutor

    loop = asyncio.get_running_loop()
    awaited: list[Future[Any]] = []
    over = threading.Event()

    async def result_of(value: Awaitable[object]) -> object:
        return await value

    def wait_for(value: Awaitable[object]) -> object:
        if over.is_set():
            _discard(value)
            raise asyncio.CancelledError
        awaited.append(future := asyncio.run_coroutine_threadsafe(result_of(value), loop))
        if over.is_set():
            future.cancel()
        try:
            return future.result()
        finally:
            if future.cancelled():  # as a BaseException, so that it is no failure of the model
                raise asyncio.CancelledError

    def work() -> T:
        _worker.wait_for = wait_for
        return function(*args, **kwargs)

    # Not the loop's own pool: what is awaited may need that, and waiting workers would fill it.
    pool = ThreadPoolExecutor(1, "plan-harness")
    try:
        return await loop.run_in_executor(pool, contextvars.copy_context().run, work)
    finally:
        over.set()
        pool.shutdown(wait=False)
        for future in awaited:
            future.cancel()


def _discard(value: object) -> None:
    """A coroutine that is closed doesn't warn that it was never awaited."""
    getattr(value, "close", lambda: None)()
