"""Scoring each reply of a run on its own: a trace's score says little about any one call."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from harness.planning.goals.evaluator import read_judgement
from harness.planning.model import Outcome, Unreadable
from harness.planning.parsing.replies import read_choice, read_kind, read_tasks
from harness.planning.tracking.llm import read_task
from harness.replay.steps import labelled_stops
from harness.results import Case, Exchange
from harness.scenarios.schema import Scenario, Verdict
from harness.training.labels import Student, moves_to, questions, tasks_by_batch

Grader = Callable[[str], float | None]
"""A reply's score, or None where no label says. It raises `Unreadable`."""
_MODEL_WAS_ASKED = ("advance", "hold", "hold_unreadable")
_WHICH_TASK = "Plan:\n"
"""How the question starts when it asks for a task's name, and not for "current" or "next"."""


def graded(scenario: Scenario, case: Case) -> Iterator[tuple[Exchange, float | Outcome | None]]:
    """Each exchange with its score, or how it failed, or None if it has no label."""
    for purpose in dict.fromkeys(each.purpose for each in case.exchanges):
        exchanges = [each for each in case.exchanges if each.purpose == purpose]
        graders = _graders(purpose, exchanges, scenario, case)
        # Were a question lost, the labels would be out of step.
        if len(graders) != len(exchanges):
            graders = [lambda _: None] * len(exchanges)
        for exchange, grader in zip(exchanges, graders, strict=True):
            try:
                is_whole = exchange.outcome == Outcome.DONE
                yield exchange, grader(exchange.reply) if is_whole else Outcome.ERROR
            except Unreadable:
                yield exchange, Outcome.UNREADABLE


def _graders(
    purpose: str, exchanges: Sequence[Exchange], scenario: Scenario, case: Case
) -> Sequence[Grader]:
    if purpose == "kind" and scenario.expect.kind:
        return [lambda text: float(read_kind(text) in scenario.expect.kind)] * len(exchanges)
    if purpose == "plan":
        # With a teacher there may be two plans, and the score belongs to the one that was used.
        score = case.scores.get("plan_works", case.scores.get("plan"))
        return [lambda text: score if read_tasks(text) == case.plan else None] * len(exchanges)
    if purpose == "goal":
        return [partial(_grade_verdict, met) for met in _true_verdicts(exchanges, scenario)]
    if purpose == "track" and exchanges[0].user.startswith(_WHICH_TASK):
        truths = _true_tasks(scenario)
        return [partial(_grade_task, scenario.plan, truths.get(e.user, [])) for e in exchanges]
    if purpose == "track":
        return [partial(_grade_move, moves) for moves in _true_moves(scenario, case)]
    return []


def _true_verdicts(exchanges: Sequence[Exchange], scenario: Scenario) -> list[Verdict]:
    """A reply that is cut off may be asked for again, with shorter instructions."""
    is_new = [each.prompt == exchanges[0].prompt for each in exchanges]
    stops = list(labelled_stops(scenario))
    if len(stops) != sum(is_new):
        return []
    return [stops[sum(is_new[: at + 1]) - 1][1] for at in range(len(exchanges))]


def _grade_verdict(truth: Verdict, text: str) -> float:
    return float(read_judgement(text).met == truth)


def _true_tasks(scenario: Scenario) -> dict[str, list[set[int | str]]]:
    """By question, the right tasks at each batch that puts it. A run asks a repeated one once."""
    truths: dict[str, list[set[int | str]]] = {}
    for question in questions(scenario, "track", Student()):
        if question.answers:
            tasks = {read_task(answer, scenario.plan) for answer in question.answers}
            truths.setdefault(question.prompt.user, []).append(tasks)
    return truths


def _grade_task(plan: Sequence[str], truths: Sequence[set[int | str]], text: str) -> float | None:
    task = read_task(text, plan)
    if isinstance(task, str):
        raise Unreadable("the reply names no task")
    scores = {float(task in tasks) for tasks in truths}
    return scores.pop() if len(scores) == 1 else None


def _true_moves(scenario: Scenario, case: Case) -> Iterator[list[str]]:
    labels = dict(enumerate(tasks_by_batch(scenario), 1))
    for call, shown in zip(case.calls or (), case.shown or (), strict=False):
        code = (call.before or "").partition(":")[0]
        if code in _MODEL_WAS_ASKED and call.batch in labels:
            yield moves_to(labels.pop(call.batch), shown - (code == "advance"))


def _grade_move(moves: Sequence[str], text: str) -> float | None:
    return float(read_choice(text, "task", ("current", "next")) in moves) if moves else None
