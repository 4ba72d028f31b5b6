"""Saving a live turn as a scenario."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.planning.async_turn import AsyncTurn
from harness.planning.batches import FinishedBatch
from harness.planning.clipping import cut_middle
from harness.planning.inputs import wrong_type
from harness.planning.journal import Outline, Stop
from harness.planning.plans import Source
from harness.planning.settings import Settings
from harness.planning.todos import is_todo_tool
from harness.planning.tracking.calls import ToolCall, ToolResult, infer_reward
from harness.planning.turn import Turn
from harness.scenarios.loading.loader import load_suite
from harness.scenarios.schema import ROLES
from harness.scenarios.writer import write_scenarios
from harness.scrub import scrub

RESULT_CHARS = 4_000


def save_turn(
    turn: Turn | AsyncTurn,
    path: str | Path,
    *,
    id: str | None = None,
    tags: Sequence[str] = (),
    expect: Mapping[str, object] | None = None,
    tasks: Sequence[int | Sequence[int] | None] | None = None,
    met: Sequence[bool | str | None] | None = None,
    labels: str = "",
    overwrite: bool = False,
) -> None:
    """Write the turn to a scenario file, with keys, addresses and home folders replaced.

    The labels are yours to give, here or in the file: `tasks` has the true task of each batch,
    and `met` the truth at each stop. What the library did goes in `note`, never in a label.
    """
    turn = turn.turn if isinstance(turn, AsyncTurn) else turn
    if not isinstance(turn, Turn):
        raise wrong_type("turn", turn, "a Turn or an AsyncTurn")
    path, summarizer = Path(path), turn.summarizer
    defaults = asdict(Settings())
    scenario = {
        "request": summarizer.request,
        "note": _what_happened(turn),
        "history": [message for message in summarizer.history if message["role"] in ROLES],
        "context": summarizer.context,
        "settings": {k: v for k, v in asdict(summarizer.settings).items() if v != defaults[k]},
        "plan": summarizer.plan.tasks if summarizer.plan else (),
        "goal": turn.goal.condition if turn.goal else None,
        "trace": list(_trace(turn, _each(turn, FinishedBatch, tasks), _each(turn, Stop, met))),
    }
    given = {"id": id or path.stem, "tags": list(tags), "expect": expect and dict(expect)}
    merged = _plain(given) | scrub(_plain(scenario))
    written = [{key: value for key, value in merged.items() if value or key == "request"}]
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "draft.yaml"
        write_scenarios(draft, written, labels=labels, overwrite=False)
        try:
            load_suite([draft])
        except HarnessError as error:
            raise HarnessError(str(error).replace(str(draft), f"{path} (not written)")) from error
    write_scenarios(path, written, labels=labels, overwrite=overwrite)


def _each(turn: Turn, sort: type, labels: Sequence[object] | None) -> Iterator[object]:
    count = sum(isinstance(event, sort) for event in turn.events)
    if labels is not None and len(labels) != count:
        name = "stop" if sort is Stop else "batch"
        raise HarnessError(
            f"There are {len(labels)} {name} labels, and the turn has {count}.\n"
            f"Give one for each {name}, with None where you don't know."
        )
    return iter([None] * count if labels is None else labels)


def _trace(turn: Turn, tasks: Iterator[object], met: Iterator[object]) -> Iterator[dict[str, Any]]:
    plan = turn.summarizer.plan
    listed = plan is not None and plan.source is Source.TODO_LIST
    for event in turn.events:
        entry: dict[str, Any]
        if isinstance(event, Outline):
            entry = {"outline": event.text}
        elif isinstance(event, Stop):
            entry = {"stop": event.text, "met": next(met)}
        else:
            pairs = zip(event.calls, event.results, strict=True)
            # A list's own calls would tell whoever is scored which task is active.
            calls = [_call(c, r) for c, r in pairs if not (listed and is_todo_tool(c.tool, c.args))]
            task = next(tasks)
            if not calls:
                continue
            body = calls[0] if len(calls) == 1 else {"batch": calls}
            entry = {"say": event.say or None, **body, "task": task}
        yield {key: value for key, value in entry.items() if value is not None}


def _call(call: ToolCall, result: ToolResult) -> dict[str, Any]:
    args = call.args if isinstance(call.args, str) else dict(call.args)
    text = cut_middle(scrub(result.text), RESULT_CHARS)  # a cut key would no longer be found
    entry = {"tool": call.tool, "args": args, "result": text}
    reward = infer_reward(result) if result.reward is None else result.reward
    if result.reward is not None or reward != infer_reward(ToolResult(text, result.error)):
        return entry | {"error": result.error, "reward": reward}
    return entry | ({"error": True} if result.error else {})


def _what_happened(turn: Turn) -> str:
    route = turn.summarizer.route
    shown = [str(e.shown) for e in turn.events if isinstance(e, FinishedBatch) and e.shown]
    note = f"Live, this was routed as {route.kind} ({route.intent})."
    return f"{note} The task shown for each batch was {', '.join(shown)}." if shown else note


def _plain(value: dict[str, Any]) -> dict[str, Any]:
    plain: dict[str, Any] = json.loads(json.dumps(value, default=str), parse_constant=str)
    return plain
