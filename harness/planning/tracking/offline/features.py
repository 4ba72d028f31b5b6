"""What a batch says for and against each task, as named numbers for the fitted weights.

Users' files of weights hold these names, so a name keeps its meaning.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from harness.planning.tracking.offline.history import AGES, TurnHistory
from harness.planning.tracking.offline.naming import NamedTasks
from harness.planning.tracking.offline.reading import TEST_TERM, BatchTerms, TaskTerms, Work

PAIRED = " & "
"""Marks a feature that pairs a tool with a word or another tool."""

_RECENT_BATCHES = 3
_SLOWEST_PACE = 20
_USUAL_PACE, _TRUST = 4, 3
"""A turn's pace is learnt as if it had begun with three tasks of four batches each."""

Sign = tuple[str, float, int]
"""A reason to leave a task: its name, its size, and how many batches before the last one it
arose. It counts only if the task was already active by then."""


class SharedTerms(NamedTuple):
    """The terms that a batch shares with one task, by where they stand."""

    say: set[str]
    target: set[str]
    args: set[str]
    call: set[str]
    old_text: set[str]


def fit_of(history: TurnHistory, batch: BatchTerms, index: int) -> dict[str, float]:
    """How well the batch fits the task at this index."""
    task, named = history.plan[index], history.named(batch)
    match = match_of(batch, task)
    features = {
        f"{task.work} task, {batch.work} call": 1.0,
        **_word_fit(history, batch, task, match),
    }
    if batch.work is task.work is not Work.OTHER:
        features["work suits task"] = 1.0
    if batch.target in task.files:
        features["file named"] = 1.0
    elif batch.target and task.files:
        features["other file edited" if batch.work is Work.EDIT else "other file read"] = 1.0
    if batch.target and task.work is not Work.CHECK:
        on_tests = TEST_TERM in batch.targets.terms
        if task.writes_tests:
            features["test task, test file" if on_tests else "test task, other file"] = 1.0
        elif on_tests:
            features["other task, test file"] = 1.0
    flags = {
        "named as begun": named.begun == index,
        "named as ended": named.ended == index,
        "named in passing": named.mentioned == index,
        "its file again": batch.target in task.files and batch.target in history.file_edited,
        "work suits later clause": batch.work in task.later_work,
        f"last task, {batch.work} call": index == len(history.plan) - 1,
        f"first task, {batch.work} call": index == 0,
        "named in call": named.called == index,
        "follows the one named as ended": named.ended == index - 1,
        "named earlier": named.begun is None and named.ended is None and history.begun == index,
        "ended earlier": history.ended is not None and index <= history.ended,
    }
    features |= {name: 1.0 for name, holds in flags.items() if holds}
    features.update(_pairs(task.words, batch.operation))
    return features


def _word_fit(
    history: TurnHistory, batch: BatchTerms, task: TaskTerms, match: SharedTerms
) -> dict[str, float]:
    features: dict[str, float] = {}
    if shared := match.say | match.call:
        lately = history.batches - _RECENT_BATCHES
        groups = {
            "words said": match.say,
            "words in target": match.target,
            "words in arguments": match.args,
            "words in call": match.call,
            "words added": match.call - match.old_text if batch.work is Work.EDIT else set(),
            "words never used before": {t for t in shared if t not in history.term_seen},
            "words not used lately": {
                t for t in shared if history.term_seen.get(t, -AGES) < lately
            },
            "identifiers": shared.intersection(task.identifiers),
        }
        features |= {name: _strength(history, task, got) for name, got in groups.items() if got}
        features["count of words"] = math.log1p(len(shared))
    if batch.spoke:
        if said := match.say:
            features["share of task said"] = task.share(said)
            features["phrases said"] = math.log1p(len(batch.phrases & task.phrases))
    elif history.said and (said := history.said.shared_with(task)):
        features["words said earlier"] = task.share(said) / (history.batches - history.said_at)
    if folders := batch.path.shared_with(task) - batch.targets.terms:
        features["words in folders"] = _strength(history, task, folders)
        features["words in new folder"] = _strength(history, task, folders - history.folder_terms)
    if called := match.call:
        features["share of task in call"] = task.share(called)
        features[f"words in {batch.work} call"] = features["words in call"]
        if batch.work is Work.LOOK and history.changed_at is None and task.work is not Work.LOOK:
            features["words read ahead"] = features["words in call"]
    return features


def turn_signs(history: TurnHistory, batch: BatchTerms) -> list[Sign]:
    """Signs of a change of task that hold whichever task is active."""
    return [sign for sign in _turn_signs(history, batch) if sign[1]]


def task_signs(history: TurnHistory, batch: BatchTerms, index: int) -> list[Sign]:
    """Signs that the task at this index was finished before the batch."""
    return [sign for sign in _task_signs(history, batch, index) if sign[1]]


def _turn_signs(history: TurnHistory, batch: BatchTerms) -> Iterator[Sign]:
    if (last := history.last) is None:
        return
    yield "base", 1.0, 0
    for age in (2, 3, 5, 8):
        yield f"age {age} or more", 1.0, age - 1
    yield f"after {last.work} call", 1.0, 0
    yield f"{last.work} call, then {batch.work} call", 1.0, 0
    yield _since(history, "same work done in task", history.work_done.get(batch.work))
    yield "same tool", batch.tool == last.tool, 0
    yield "new tool", batch.tool not in history.tool_used, 0
    yield "failure lately", history.batches - history.failed_at <= _RECENT_BATCHES, 0
    yield "failure just now", history.failed_at == history.batches, 0
    yield "length of plan", math.log(min(len(history.plan), 12) / 5), 0

    yield "speaks", batch.spoke, 0
    yield "silent, though often speaks", (not batch.spoke) * history.narrated / history.batches, 0
    for cue in batch.cues:
        yield f"says: {cue}", 1.0, 0

    if batch.target:
        read_then_edit = last.work is Work.LOOK and batch.work is Work.EDIT
        yield "edits what it just read", read_then_edit and batch.target == last.target, 0
        yield "new file", batch.target not in history.file_seen, 0
        yield _since(history, "file seen in task", history.file_seen.get(batch.target))
        yield _since(history, "file edited in task", history.file_edited.get(batch.target))
    terms = batch.call_terms
    yield "like last call", _overlap(terms, history.last_terms), 0
    yield "like last result", _overlap(terms, history.result), 0

    named, talks = history.named(batch), history.narrated / history.batches
    yield f"after{PAIRED}{last.operation}", 1.0, 0
    yield f"before{PAIRED}{batch.operation}", 1.0, 0
    yield f"after {last.operation}{PAIRED}{batch.operation}", 1.0, 0
    yield "same operation", batch.operation == last.operation, 0
    yield "length of turn", math.log(min(history.batches, 100) / 8), 0
    yield "silent, though has spoken", history.narrated > 0 and not batch.spoke, 0
    yield "speaks, though seldom", batch.spoke * (1 - talks), 0
    yield "silent, though names tasks", history.ended is not None and named == NamedTasks(), 0
    yield "same target", bool(batch.target) and batch.target == last.target, 0
    yield "nothing changed yet", history.changed_at is None, 0
    if batch.path.terms:
        yield "new folder", batch.path.terms != history.folder_terms, 0


def _task_signs(history: TurnHistory, batch: BatchTerms, index: int) -> Iterator[Sign]:
    if (last := history.last) is None:
        return
    task, named = history.plan[index], history.named(batch)
    yield "first task", index == 0, 0
    yield "last task but one", index == len(history.plan) - 2, 0
    yield (
        "batches per task",
        math.log(min(history.batches / (index + 1), _SLOWEST_PACE) + 0.5) - 1,
        0,
    )
    yield "broad task", task.broad, 0
    yield "clauses in task", min(task.clauses, 3), 0
    yield "words in task", math.log1p(len(task.rarity)) - 2, 0

    if task.work is Work.EDIT or (task.work is Work.OTHER and history.works_on_code(batch)):
        yield "edit still owed", 1.0, 0
        yield _since(history, "edit still owed", history.changed_at, -1.0)
    elif task.work is not Work.OTHER:
        yield _since(history, "work asked for done", history.work_done.get(task.work))
    for term, rarity in task.rarity.items():
        if term in history.term_seen:
            share = rarity / task.total
            yield _since(history, "words covered", history.term_seen[term], share)
            yield _since(history, "words written", history.term_written.get(term), share)
    for name in sorted(task.files):
        yield _since(history, "files edited", history.file_edited.get(name), 1 / len(task.files))
    if last.work is Work.EDIT:
        written = task.rarity.keys() & history.last_terms
        yield "last edit fitted", _strength(history, task, written), 0

    yield "this task named as ended", named.ended == index, 0
    yield "this task named as begun", named.begun == index, 0
    yield "this task named earlier", history.begun == index and named == NamedTasks(), 0
    yield "pace so far", math.log((history.batches / _USUAL_PACE + _TRUST) / (index + _TRUST)), 0
    if task.later_work:
        yield "last clause still owed", 1.0, 0
        yield _since(
            history, "last clause still owed", history.work_done.get(task.later_work[-1]), -1
        )
    yield f"{task.work} task, after {last.work} call", 1.0, 0
    yield f"{task.work} task, before {batch.work} call", 1.0, 0
    owed = sum(name not in history.file_edited for name in task.files)
    yield "files not yet edited", min(owed, 3) * (task.work is not Work.LOOK), 0
    if index:
        for age in range(1, AGES + 1):
            if age * (index + 1) >= history.batches:
                yield "as long as the earlier tasks", 1.0, age - 1
                break
    for name, size in _pairs(task.words, last.operation):
        yield name, size, 0


def _strength(history: TurnHistory, task: TaskTerms, terms: set[str]) -> float:
    """Terms count for less when other tasks have them, or the turn has often used them."""
    weight = math.fsum([task.rarity[t] / math.sqrt(1 + history.uses.get(t, 0)) for t in terms])
    return math.log1p(2 * weight * math.pow(4 / (task.total + 1), 0.75))


def _since(history: TurnHistory, name: str, when: int | None, size: float = 1.0) -> Sign:
    if when is None:
        return name, 0.0, 0
    return name, size, min(history.batches - 1 - when, AGES - 1)


def match_of(batch: BatchTerms, task: TaskTerms) -> SharedTerms:
    target, args = batch.targets.shared_with(task), batch.args.shared_with(task)
    call = target | args | batch.tools.shared_with(task) | batch.new_text.shared_with(task)
    return SharedTerms(
        batch.say.shared_with(task), target, args, call, batch.old_text.shared_with(task)
    )


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / math.sqrt(len(one) * len(other) + 1)


@lru_cache(maxsize=1024)
def _pairs(words: tuple[str, ...], operation: str) -> tuple[tuple[str, float], ...]:
    """A task's first word is mostly its verb, so it is also paired apart from the rest."""
    if not words:
        return ()
    size = min(1.0, 2 / math.sqrt(len(words)))
    each = [(f"word {word}{PAIRED}{operation}", size) for word in words]
    return ((f"first word {words[0]}{PAIRED}{operation}", 1.0), *each)
