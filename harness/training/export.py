"""Training data from a run's replies or the scenarios' labels, in TRL's conversational forms."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from itertools import product

from harness.backends.config import EXTERNAL_PROVIDERS
from harness.planning.model import Outcome, Prompt
from harness.results import Results
from harness.scenarios.identity import SMOKE, group_of, in_shard
from harness.scenarios.schema import Scenario
from harness.scrub import scrub_text
from harness.training.grading import graded
from harness.training.labels import Student, questions
from harness.training.split import near_duplicates, plain

HELD_OUT = "1/5"
"""A shard, so that it depends on a scenario's group or id alone and `harness run` can select it."""
MIN_SCORE = 0.7
MARGIN = 0.2

_scrubbed = cache(scrub_text)

Row = dict[str, list[dict[str, str]]]


class Out(StrEnum):
    """Why a reply is left out."""

    HELD_OUT = "held out"
    SMOKE = "from smoke scenarios"
    NEAR = "from near-duplicates of held-out or smoke scenarios"
    JUDGE = "from a judge"
    OWN_PLANNER = "to a planner of your own, whose replies aren't what was scored"
    PURPOSE = "of another purpose"
    FAILED = "failed or cut off"
    UNLABELLED = "with no label to judge them by"
    DISPUTED = "to a prompt whose labels disagree"
    DUPLICATE = "duplicates"
    WEAK = "below --min-score, or not the JSON that was asked for"
    BEATEN = "to a prompt that is already exported"
    UNPAIRED = "with no better or worse reply to pair with"


@dataclass(frozen=True)
class Rated:
    """A reply. Two scenarios may put the same prompt and score it differently, hence the range."""

    text: str
    low: float
    high: float


@dataclass
class Pool:
    """Every usable reply, by prompt."""

    replies: dict[Prompt, dict[str, Rated]] = field(default_factory=dict)
    left_out: Counter[Out] = field(default_factory=Counter)

    def add(self, prompt: Prompt, text: str, score: float) -> None:
        replies = self.replies.setdefault(prompt, {})
        self.left_out[Out.DUPLICATE] += text in replies
        known = replies.get(text, Rated(text, score, score))
        replies[text] = Rated(text, min(known.low, score), max(known.high, score))


@dataclass(frozen=True)
class Export:
    rows: list[Row]
    purposes: Counter[str]
    left_out: Counter[Out]


def bar(
    scenarios: Sequence[Scenario], held_out: Sequence[tuple[int, int]], max_similarity: float
) -> dict[str, Out]:
    """By id, the scenarios that must not be learnt from.

    A near-duplicate ends up on neither side, so the held-out side stays plain shards.
    """
    barred = {each.id: Out.SMOKE for each in scenarios if SMOKE in each.tags}
    barred |= {
        each.id: Out.HELD_OUT
        for each, shard in product(scenarios, held_out)
        if in_shard(group_of(each), shard)
    }
    tests = [each for each in scenarios if each.id in barred]
    others = [each for each in scenarios if each.id not in barred]
    return barred | dict.fromkeys(near_duplicates(others, tests, max_similarity), Out.NEAR)


def add_replies(
    pool: Pool, runs: Sequence[Results], barred: Mapping[str, Out], purposes: Sequence[str]
) -> None:
    cases = [(run, case) for run in runs for case in run.cases]
    tests = [case for _, case in cases if barred.get(case.scenario) in (Out.HELD_OUT, Out.SMOKE)]
    taken = {plain(exchange.user) for case in tests for exchange in case.exchanges}
    for run, case in cases:
        for exchange, score in graded(run.scenarios[case.scenario].scenario, case):
            instructions = run.prompts.get(exchange.prompt or "")
            if case.scenario in barred:
                pool.left_out[barred[case.scenario]] += 1
            elif plain(exchange.user) in taken:
                pool.left_out[Out.NEAR] += 1
            elif exchange.purpose == "judge":
                pool.left_out[Out.JUDGE] += 1
            elif run.backends[case.backend].provider in EXTERNAL_PROVIDERS:
                pool.left_out[Out.OWN_PLANNER] += 1
            elif exchange.purpose not in purposes:
                pool.left_out[Out.PURPOSE] += 1
            elif isinstance(score, Outcome):
                pool.left_out[Out.FAILED] += 1
            elif score is None or instructions is None:
                pool.left_out[Out.UNLABELLED] += 1
            else:
                system, examples = instructions.system, tuple(instructions.examples)
                prompt = Prompt(exchange.user, system, examples, purpose=exchange.purpose)
                pool.add(prompt, exchange.reply.strip(), score)


def add_labels(
    pool: Pool,
    scenarios: Iterable[Scenario],
    barred: Mapping[str, Out],
    purposes: Sequence[str],
    student: Student,
) -> None:
    """A label counts as one more reply, with a perfect score."""
    answers: dict[Prompt, list[tuple[str, ...]]] = {}
    for scenario, purpose in product(scenarios, dict.fromkeys(purposes)):
        for question in questions(scenario, purpose, student):
            if scenario.id in barred or not question.answers:
                pool.left_out[barred.get(scenario.id, Out.UNLABELLED)] += 1
            else:
                answers.setdefault(question.prompt, []).append(question.answers)
    for prompt, labels in answers.items():
        if agreed := [text for text in labels[0] if all(text in each for each in labels)]:
            pool.left_out[Out.DUPLICATE] += len(labels) - 1
            pool.add(prompt, agreed[0], 1.0)
        else:
            pool.left_out[Out.DISPUTED] += len(labels)


def sft(pool: Pool, min_score: float = MIN_SCORE) -> Export:
    """Prompt and completion apart, so that a trainer doesn't learn the prompt's examples."""
    export = Export([], Counter(), pool.left_out.copy())
    for prompt, replies in _in_order(pool):
        good = _good(prompt, replies, min_score)
        export.left_out[Out.WEAK] += len(replies) - len(good)
        if good:
            export.left_out[Out.BEATEN] += len(good) - 1
            export.rows.append(_row(prompt, completion=good[0]))
            export.purposes[prompt.purpose] += 1
    return export


def dpo(pool: Pool, min_score: float = MIN_SCORE, margin: float = MARGIN) -> Export:
    """For each prompt, its best reply against its worst."""
    export = Export([], Counter(), pool.left_out.copy())
    for prompt, replies in _in_order(pool):
        good = _good(prompt, replies, min_score)
        worst = min(replies, key=lambda each: (each.high, len(each.text), each.text))
        if good and (gap := round(good[0].low - worst.high, 6)) > 0 and gap >= margin:
            export.left_out[Out.BEATEN] += len(replies) - 2
            export.rows.append(_row(prompt, chosen=good[0], rejected=worst))
            export.purposes[prompt.purpose] += 1
        else:
            export.left_out[Out.UNPAIRED if good else Out.WEAK] += len(replies)
    return export


def _in_order(pool: Pool) -> Iterator[tuple[Prompt, list[Rated]]]:
    for prompt in sorted(pool.replies, key=lambda p: (p.purpose, p.user, p.system, p.examples)):
        yield prompt, list(pool.replies[prompt].values())


def _good(prompt: Prompt, replies: Iterable[Rated], min_score: float) -> list[Rated]:
    """The best first. The harness can read an answer out of a ramble, but shouldn't teach one."""
    wants_json = "json" in prompt.system.casefold()
    good = [r for r in replies if r.low >= min_score and (not wants_json or _is_json(r.text))]
    return sorted(good, key=lambda each: (-each.low, len(each.text), each.text))


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False


def _row(prompt: Prompt, **replies: Rated) -> Row:
    row = {"prompt": prompt.messages()}
    row |= {key: [{"role": "assistant", "content": each.text}] for key, each in replies.items()}
    for turn in row["prompt"]:
        if turn["role"] == "system":
            turn["content"] = _scrubbed(turn["content"], personal=False)
    for turn in (turn for turns in row.values() for turn in turns):
        turn["content"] = turn["content"].encode(errors="replace").decode()  # lone surrogates
    return row
