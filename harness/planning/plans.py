"""Makes a plan from the first source that yields one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from harness.planning.jargon import is_jargon
from harness.planning.lexicon.tools import word_set
from harness.planning.model import Failure, Outcome, log
from harness.planning.parsing.lists import listed_steps
from harness.planning.settings import Settings

MIN_TASKS = 2
MAX_TASKS = 12
CORE_TASK = "Carry out the core work"
CLOSING_TASK = "Verify the result and report it"

# A last task closes when one of its clauses opens with a check or a handover.
CLOSING_VERBS = word_set(
    """verify confirm validate check recheck double-check ensure test retest re-test prove report
    summarise summarize present deliver share explain tell answer recommend conclude show display
    hand inform notify reply"""
)
# These close only with a fitting object: "run the tests" does, and "run the migration" doesn't.
CLOSING_OBJECTS = (
    (
        word_set("run rerun re-run perform do"),
        word_set("test tests suite check checks lint linter linters verification validation"),
    ),
    (
        word_set("give provide send write return output print produce prepare"),
        word_set("summary report result results findings answer recommendation recommendations"),
    ),
    (word_set("make"), word_set("sure")),
    (word_set("final"), word_set("verification check checks review report summary")),
)
PREPOSITIONS = word_set("for of to in on with from against that")
FORMATS = {"json": "JSON", "yaml": "YAML", "table": "a table", "csv": "CSV", "tsv": "TSV"}

_FORMAT = re.compile(rf"(?<![\w./-])({'|'.join(FORMATS)})\b(?!\.\w)")
_WANTED_FORMAT = re.compile(rf"\b(?:as|in|into|to) (?:an? )?(?:markdown )?{_FORMAT.pattern}")
_SHOW = re.compile(r"\b(?:show|display|export|print|present)\b")
_CHECKS = re.compile(r"\b(?:test(?:s|ing)?|lint(?:s|ers?|ing)?)\b")
_ADVERB = re.compile(r"^(?!reply|apply|supply)[a-z]+ly ")
_CLAUSE_BREAK = re.compile(r"[,;:&]|\.\s|\b(?:and|then)\b|\bto(?= (?:verify|confirm|ensure)\b)")


class Source(StrEnum):
    ENUMERATED = "enumerated"
    INJECTED = "injected"
    LLM = "llm"
    FALLBACK = "fallback"
    KEPT_ENGLISH = "kept_english"
    PLAN_FIRST = "plan_first"
    RED_TEAM = "red_team"
    MERGED = "merged"
    TODO_LIST = "todo_list"
    EDITED = "edited"


@dataclass(frozen=True)
class Plan:
    """The tasks that a job was turned into, and where they came from."""

    tasks: tuple[str, ...]
    source: Source
    failures: tuple[Failure, ...] = ()
    """Why each model that was asked for this plan gave none, in the order of asking."""


def make_plan(
    request: str,
    *,
    tasks: Sequence[str] = (),
    planners: Sequence[Callable[[str], list[str] | Failure]] = (),
    settings: Settings | None = None,
) -> Plan:
    """Plan from the request's own list, `tasks`, each planner in turn, or else the fallback."""
    for source, given in ((Source.ENUMERATED, listed_steps(request)), (Source.INJECTED, tasks)):
        if len(distinct(given)) >= MIN_TASKS:
            return Plan(capped_and_closed(given), source)
    failures: list[Failure] = []
    for planner in planners if settings is None or settings.asks_for_plan else ():
        answer = planner(request)
        if not isinstance(answer, Failure):
            screened = screen(answer, settings)
            if not screened.problem:
                return Plan(capped_and_closed(screened.english), Source.LLM, tuple(failures))
            answer = Failure(Outcome.UNREADABLE, f"the plan was refused: {screened.problem}")
            log.warning("The plan call failed (%s).", answer)
        failures.append(answer)
    return Plan(capped_and_closed(fallback_tasks(request)), Source.FALLBACK, tuple(failures))


@dataclass(frozen=True)
class Screened:
    """A model's tasks after the jargon rule."""

    english: list[str]
    problem: str = ""
    """Why they can't be a plan. Empty when they can."""
    mostly_jargon: bool = False


def screen(tasks: Iterable[str], settings: Settings | None) -> Screened:
    """Refuse tasks that are half jargon or more. A repeated call counts each time."""
    tasks = [task for task in tasks if task.strip()]
    verdict = {task: is_jargon(task, settings) for task in set(tasks)}
    jargon = sum(verdict[task] for task in tasks)
    english = distinct(task for task in tasks if not verdict[task])
    if len(tasks) >= MIN_TASKS and 2 * jargon >= len(tasks):
        problem = f"{jargon} of its {len(tasks)} tasks are tool calls or commands"
        return Screened(english, problem, mostly_jargon=True)
    if len(english) < MIN_TASKS:
        return Screened(english, "it has fewer than two distinct tasks")
    return Screened(english)


def fallback_tasks(request: str) -> list[str]:
    """The generic plan, which suits any field. `capped_and_closed` closes it."""
    text = request.lower()
    tasks = ["Understand the request", CORE_TASK]
    if named := _WANTED_FORMAT.search(text):
        tasks.append(f"Present the result as {FORMATS[named[1]]}")
    elif _FORMAT.search(text) or _SHOW.search(text):  # "parse the JSON" asks for no JSON back
        tasks.append("Present the result")
    if _CHECKS.search(text):
        tasks.append("Run the checks")
    return tasks


def closes(task: str) -> bool:
    """Whether a task checks the work or hands it over, so that a plan may end on it."""
    for clause in set(_CLAUSE_BREAK.split(task.lower())):
        said = _ADVERB.sub("", " ".join(re.findall(r"[\w-]+", clause))).split()
        verb, rest = "".join(said[:1]), list(takewhile(lambda w: w not in PREPOSITIONS, said[1:]))
        if verb in CLOSING_VERBS and said[1:2] not in (["out"], ["in"]):
            return True
        if any(verb in verbs and not nouns.isdisjoint(rest) for verbs, nouns in CLOSING_OBJECTS):
            return True
    return False


def distinct(tasks: Iterable[str]) -> list[str]:
    """Trimmed tasks, without blanks or repeats. Case and a final full stop make no difference."""
    seen: dict[str, str] = {}
    for task in [tasks] if isinstance(tasks, str) else tasks:
        trimmed = " ".join(task.split())
        if key := trimmed.casefold().rstrip(".!… "):
            seen.setdefault(key, trimmed)
    return list(seen.values())


def capped_and_closed(tasks: Iterable[str]) -> tuple[str, ...]:
    """At most 12 distinct tasks that end on a closing one, which the cap never cuts."""
    kept = distinct(tasks)
    if not kept:
        return ()
    closing = kept.pop() if closes(kept[-1]) else CLOSING_TASK
    earlier = distinct([closing, *kept])[1:]
    return (*earlier[: MAX_TASKS - 1], closing)
