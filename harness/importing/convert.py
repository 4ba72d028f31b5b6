"""Logs to scenarios, with a tally of what was found and what was left out."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO

from harness.errors import HarnessError
from harness.importing.drafts import Draft, Drafter, digest, longer_id, row_key
from harness.importing.episodes import Episode, EpisodeSplitter, WholeRun
from harness.importing.rows import Rows
from harness.logs.events import (
    AgentWords,
    Grade,
    LogEvent,
    PairedEvent,
    RequestRow,
    Start,
    UserWords,
    with_results,
)
from harness.logs.frameworks import is_answer
from harness.logs.log import Log
from harness.planning.tracking.calls import ToolUse

_FAULTS_SHOWN = 20


@dataclass
class Tally:
    """What became of one log, or of all."""

    scenarios: int = 0
    labelled: Counter[str] = field(default_factory=Counter)  # by the key that is labelled
    lacks: Counter[str] = field(default_factory=Counter)  # of those that can be scored
    unscorable: Counter[str] = field(default_factory=Counter)
    calls: int = 0
    repeats: int = 0
    renamed: int = 0  # rows whose id an earlier table gave to another request
    clipped: int = 0  # cells of a table
    partial: int = 0  # copies of work that the log also holds in a later state

    def add(self, draft: Draft) -> None:
        self.scenarios += 1
        self.labelled.update(draft.labelled)
        (self.lacks if draft.labelled else self.unscorable).update(draft.lacks[:1])


class _Spool:
    """Drafts that wait on disk until it is known whether they are wanted."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def add(self, drafts: Iterable[Draft]) -> None:
        for draft in drafts:
            self._file.write(json.dumps(vars(draft)) + "\n")

    def take(self) -> Iterator[Draft]:
        self._file.seek(0)
        yield from (Draft(**json.loads(line)) for line in self._file)
        self.clear()

    def clear(self) -> None:
        self._file.seek(0)
        self._file.truncate()


class Importer:
    """Imports logs one after another. What an earlier log held is not imported again."""

    def __init__(self, drafter: Drafter) -> None:
        self.total = Tally()
        self._drafter = drafter
        self._seen: dict[str, str] = {}  # by id. For a table's row, a digest of what it asks.

    def drafts(self, log: Log, tally: Tally) -> Iterator[Draft]:
        with _temporary() as requests, _temporary() as untooled, _temporary() as unfinished:
            drafts = self._drafts(log, tally, _Spool(requests), _Spool(untooled))
            for draft in _without_earlier_states(drafts, _Spool(unfinished), tally):
                asked = row_key(draft.scenario) if draft.table else ""
                if self._seen.get(draft.scenario["id"], asked) != asked:  # another table's row
                    draft.scenario["id"] = longer_id(draft.scenario)
                    tally.renamed += 1
                if draft.scenario["id"] in self._seen:
                    tally.repeats += 1
                    continue
                self._seen[draft.scenario["id"]] = asked
                if draft.origin:
                    draft.origin[0] += str(log.path.absolute())
                if draft.bare_origin:
                    draft.bare_origin += str(log.path.absolute())
                tally.add(draft)
                self.total.add(draft)
                yield draft

    def _drafts(self, log: Log, tally: Tally, held: _Spool, untooled: _Spool) -> Iterator[Draft]:
        rows = Rows(log.path, self._drafter.redactor)
        conversation = _ConversationDrafts(self._drafter, log, held, Start())
        for event in with_results(map(self._drafter.redactor.event, _then_start(log))):
            tally.calls += isinstance(event, ToolUse) and not is_answer(event.call)
            if isinstance(event, RequestRow):
                yield from rows.drafts(event.cells, log.line)
            elif not isinstance(event, Start):
                yield from conversation.take(event)
            elif not conversation.begun:
                conversation = _ConversationDrafts(self._drafter, log, held, event)
            else:
                # That an agent called no tool tells something only if it had tools to call.
                if tally.calls or conversation.grade or conversation.start.has_tools is not None:
                    yield from untooled.take() if tally.calls else ()
                    yield from conversation.close()
                else:
                    untooled.add(conversation.close())
                conversation = _ConversationDrafts(self._drafter, log, held, event)
        tally.clipped += rows.clipped
        if rows.faults:
            more = [f"{len(rows.faults):,} rows have faults."] * (len(rows.faults) > _FAULTS_SHOWN)
            raise HarnessError("\n".join(rows.faults[:_FAULTS_SHOWN] + more))


class _ConversationDrafts:
    """Its lists become scenarios at once. Its requests wait, as a grade would replace them."""

    def __init__(self, drafter: Drafter, log: Log, held: _Spool, start: Start) -> None:
        self.start = start
        self.begun = False
        self.grade: Grade | None = None
        self.splitter = EpisodeSplitter(start.has_tools)
        self._run = WholeRun()
        self._answered = False
        self._opening: list[str] = []  # up to the agent's first words or call
        self._replied = False
        self._drafter, self._log, self._held = drafter, log, held

    def take(self, event: PairedEvent) -> Iterator[Draft]:
        self.begun = True
        if isinstance(event, Grade):
            self.grade = event
        elif isinstance(event, AgentWords | ToolUse):
            self._answered = isinstance(event, AgentWords) or is_answer(event.call)
        if not self._replied and isinstance(event, UserWords | AgentWords | ToolUse):
            self._opening.append(repr(event.call) if isinstance(event, ToolUse) else event.text)
            self._replied = not isinstance(event, UserWords)
        self._run.take(event)
        return self._sorted(self.splitter.take(event))

    def close(self) -> Iterator[Draft]:
        yield from self._sorted(self.splitter.close(), at_end=True)
        run = self._run.episode()
        if self.grade and run and (self.grade.goal or run.request):
            self._held.clear()
            # Runs of one task are related, whichever conversations they are in.
            group = digest(self.start.id or self.grade.task or self.grade.goal or run.request)
            yield self._drafter.draft(
                run, self._log.walk.name, group, self.grade, self._run.last_words
            )
        else:
            yield from self._held.take()

    def _sorted(self, episodes: Iterable[Episode], at_end: bool = False) -> Iterator[Draft]:
        for episode in episodes:
            session = self._log.walk.session
            group = digest(self.start.id or session or self._opening)
            draft = self._drafter.draft(episode, self._log.walk.name, group)
            if session:
                draft.place = digest([session, episode.number, episode.part, episode.request[:50]])
            list_is_open = bool(episode.marks and not episode.marks.finished)
            draft.unfinished = at_end and (list_is_open or not self._answered)
            if episode.marks:
                yield draft
            else:
                self._held.add([draft])


def _without_earlier_states(
    drafts: Iterable[Draft], waiting: _Spool, tally: Tally
) -> Iterator[Draft]:
    """Without unfinished work that the log also holds further on.

    A log of request bodies, or of a graph's states, repeats the conversation at every step.
    """
    passed: set[int] = set()
    latest: dict[int, int] = {}  # of those that wait with the same calls, the last one's number
    count = 0
    for draft in drafts:
        stages = list(map(hash, draft.stages()))
        if draft.unfinished:
            latest[stages.pop()], count = count, count + 1
            waiting.add([draft])
        else:
            yield draft
        passed.update(stages)
    for number, draft in enumerate(waiting.take()):
        stage = hash(draft.stages()[-1])
        if stage not in passed and latest[stage] == number:
            yield draft
        else:
            tally.partial += 1


def _then_start(log: Log) -> Iterator[LogEvent]:
    yield from log
    yield Start()


def _temporary() -> IO[str]:
    return tempfile.SpooledTemporaryFile(1 << 20, "w+", encoding="ascii")
