"""Deciding one stop: find the goal, judge it, and count the attempt against its conversation."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from harness._util.wording import count
from harness.errors import HarnessError
from harness.planning.goals.hook import Ending, GoalHook
from harness.stop_hook.event import Answer, HostEvent
from harness.stop_hook.judging import Hearing
from harness.stop_hook.places import same_place, same_project
from harness.stop_hook.state import NEXT_SESSION, Conversation, Goal, GoalFile, find_goal_file

CONVERSATIONS_WORTH = 5
"""A goal gives up at this many times its attempts in all, so that a script's loop ends too."""


def on_stop(event: HostEvent) -> Answer:
    file, agent_in = _find(event)
    goal = file.read() if file else None
    if file is None or goal is None or event.interrupted or not goal.holds(event.session):
        return Answer()
    hearing = Hearing(goal, event)
    hearing.hold(file, same_place(Path(goal.folder), file.project, agent_in))
    try:
        with file.locked():
            current = file.read()
            if current is None or current.id != goal.id or not current.holds(event.session):
                return Answer()  # cleared, replaced, paused or ended while it was being judged
            counted, answer = _count(current, event.session, hearing)
            file.write(counted)
    except HarnessError as error:
        # With no count to end the loop, the agent is sent back only once in a turn.
        hearing.faults.append(str(error))
        _, answer = _count(goal, event.session, hearing)
        return answer if event.first_try else replace(answer, reminder="")
    return answer


def _find(event: HostEvent) -> tuple[GoalFile | None, Path]:
    for folder in event.folders:
        if file := find_goal_file(folder):
            return file, folder
    # `cwd` follows the agent, which may have left the folder that the session began in.
    began_in = os.environ.get("CLAUDE_PROJECT_DIR")
    if not began_in:
        return None, event.folders[0]
    stayed = same_project(Path(began_in), event.folders[0])
    return find_goal_file(Path(began_in)), event.folders[0] if stayed else Path(began_in)


def _count(goal: Goal, session: str, hearing: Hearing) -> tuple[Goal, Answer]:
    if goal.session == NEXT_SESSION:
        goal = replace(goal, session=session or NEXT_SESSION)
    faults = "\n".join(f"harness goal: {fault}" for fault in hearing.faults)
    found = hearing.found
    if all(found) and not hearing.complete:
        notice = f"{faults}\nThe stop is unjudged: the agent may stop, and the goal is kept."
        return replace(goal, last_stop=notice), Answer(notice=notice)
    others = {name: each for name, each in goal.conversations.items() if name != session}
    onlooker = goal.rules and others and session not in goal.conversations
    if onlooker and all(found) and not hearing.changed_files():
        return goal, Answer(notice=faults)  # the rules hold only because it did nothing

    before = goal.conversations.get(session, Conversation(goal.attempts))
    hook = GoalHook(goal.condition, None, goal.max_attempts, patience=goal.patience)
    hook.attempts, hook.idle_stops, hook.work = before.attempts, before.idle_stops, before.work
    decision = hook.decide(found, hearing.work)
    findings = (each.reason.partition("\n")[0] for each in found)
    summary = " ".join(each for each in findings if each and each not in hearing.faults)
    goal = replace(goal, last_stop="\n".join(filter(None, (summary, faults))))
    if decision.waiting:
        notice = f"The goal is waiting, and is kept: {goal.condition}\n{decision.reason}\n{faults}"
        return replace(goal, last_stop=f"Waiting. {decision.reason}"), Answer(notice=notice.strip())
    if hook.met and goal.standing:
        met = replace(goal, conversations={}, attempts=0, last_stop=f"Met. {goal.last_stop}")
        return met, Answer(notice=faults)
    if hook.met:
        return replace(goal, ending=Ending.MET), Answer(notice=faults)

    after = Conversation(hook.attempts, hook.idle_stops, hook.work, gave_up=not hook.active)
    goal = replace(goal, conversations=others | {session: after}, attempts=0)
    total = sum(each.attempts for each in goal.conversations.values())
    worn_out = total >= CONVERSATIONS_WORTH * goal.max_attempts
    if decision.block and not worn_out:
        return goal, Answer(decision.message, faults)
    warning = decision.message
    if decision.block:
        spent = f"{count(total, 'attempt')} in {count(len(goal.conversations), 'conversation')}"
        warning = f"Gave up on the goal after {spent}: {goal.condition}"
    if worn_out or all(each.gave_up for each in goal.conversations.values()):
        goal = replace(goal, ending=Ending.ABANDONED)
    notice = "\n".join(filter(None, (warning, summary, faults)))
    return replace(goal, last_stop=notice), Answer(notice=notice)
