"""The process around a Python planner. It makes the object a command like any other."""

from __future__ import annotations

import inspect
import json
import os
import sys
import traceback
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import chdir, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from harness._util.user_code import import_object
from harness.errors import HarnessError
from harness.external.client import Client, Link
from harness.external.contract import FIELDS, VERSION, Op
from harness.external.objects import unpack
from harness.external.web.intercept import intercept
from harness.planning.goals.judgement import Judgement
from harness.trials import marker_of

if TYPE_CHECKING:
    import asyncio

Method = Callable[[Mapping[str, Any]], object]


def main(reference: str) -> None:
    # The pipes move aside before any of the user's code runs, so that no print reaches them.
    with (
        suppress(BrokenPipeError),  # the harness has gone
        os.fdopen(os.dup(0), "rb") as questions,
        os.fdopen(os.dup(1), "wb") as answers,
    ):
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        host = _Host(reference)
        with intercept(Link(os.environ)):
            for line in questions:
                answers.write(host.reply(json.loads(line)).encode() + b"\n")
                answers.flush()


class _Host:
    def __init__(self, reference: str) -> None:
        self._reference = reference
        self._home = Path.cwd()
        self._methods: dict[str, Method] = {"hello": self._hello}

    def reply(self, question: dict[str, Any]) -> str:
        try:
            answer = self._methods[question["op"]](question)
            return json.dumps({"id": question["id"], "answer": answer}, default=_plain)
        except Exception as error:  # whatever the planner raises is its answer
            return json.dumps({"id": question["id"], "error": _describe(error, self._home)})

    def _hello(self, question: Mapping[str, Any]) -> object:
        packed = question.get("object")
        planner = unpack(packed) if packed else import_object(self._reference, Path.cwd())
        if inspect.isclass(planner):
            planner = planner()
        client = Client(os.environ)
        ops = [op for op in Op if callable(getattr(planner, op, None))]
        self._methods |= {op: _bind(op, getattr(planner, op), client) for op in ops}
        intents = getattr(planner, "intents", False) is True
        prompts = [op for op in ops if "prompt" in _parameters(op, getattr(planner, op))]
        return {"version": VERSION, "implements": ops, "intents": intents, "prompts": prompts}


def _parameters(op: Op, method: Callable[..., object]) -> dict[str, bool]:
    """The fields that a method takes, so that later releases can add more. True if it must."""
    offered = (*FIELDS[op], "prompt", "client")
    taken: dict[str, bool] = {}
    for name, parameter in inspect.signature(method).parameters.items():
        is_required = parameter.default is parameter.empty
        if parameter.kind is parameter.VAR_KEYWORD:
            taken = dict.fromkeys(offered, False) | taken
        elif name in offered and parameter.kind is not parameter.POSITIONAL_ONLY:
            taken[name] = is_required
        elif is_required:
            raise HarnessError(f'{op}() needs "{name}". It can take, by name: {", ".join(offered)}')
    return taken


def _bind(op: Op, method: Callable[..., object], client: Client) -> Method:
    taken = _parameters(op, method)

    def call(question: Mapping[str, Any]) -> object:
        with _in_its_folder(question) as folder:
            given = {**question, "client": client, "folder": folder}
            answer = method(**{n: given.get(n) for n, must in taken.items() if must or n in given})
            return _runner().run(answer) if isinstance(answer, Coroutine) else answer

    return call


@contextmanager
def _in_its_folder(question: Mapping[str, Any]) -> Iterator[Path | None]:
    """An agent's relative paths stay out of the project, and what it starts ends with the trial."""
    if "folder" not in question:
        yield None
        return
    marker = marker_of(folder := Path(question["folder"]))
    os.environ[marker] = "1"
    try:
        with chdir(folder):
            yield folder
    finally:
        os.environ.pop(marker, None)


@cache
def _runner() -> asyncio.Runner:
    """One loop for every call, since an async client is tied to the loop that first used it."""
    import asyncio

    return asyncio.Runner()


def _plain(value: object) -> object:
    if isinstance(value, Judgement):
        return value.met
    if "numpy" in sys.modules and hasattr(value, "tolist"):
        return value.tolist()
    raise HarnessError(f"the answer holds a value of type {type(value).__name__}, which JSON lacks")


def _describe(error: Exception, home: Path) -> str:
    """The place is the innermost one in the user's own code."""
    if isinstance(error, HarnessError):
        return str(error).partition("\n")[0].rstrip(".")
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
    own = [f for f in frames if home in Path(f.filename).parents and "-packages" not in f.filename]
    place = "".join(
        f" (in {Path(f.filename).name}, line {f.lineno})" for f in own[-1:] or frames[:1]
    )
    return f"{type(error).__name__}: {error}{place}"
