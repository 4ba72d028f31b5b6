"""Deciding one stop: find the goal, judge it, and count the attempt against its conversation."""

from __future__ import annotations

import os
import time
from dataclasses import replace
from pathlib import Path

from harness._util.wording import count
from harness.errors import HarnessError
from harness.planning.goals.hook import Ending, GoalHook, StopDecision
from harness.stop_hook.evaluation import Evaluation
from harness.stop_hook.event import Answer, HostEvent
from harness.stop_hook.places import same_place, same_project
from harness.stop_hook.state import NEXT_SESSION, Conversation, Goal, GoalFile, find_goal_file

TOTAL_ATTEMPTS_FACTOR = 5
"""A goal gives up at this many times its attempts in all, so that a script's loop ends too."""
_CONVERSATIONS_KEPT = 200


def on_stop(event: HostEvent) -> Answer:
    file, agent_in = _find(event)
    goal = file.read() if file else None
    if file is None or goal is None or event.interrupted or not goal.holds(event.session):
        return Answer()
    evaluation = Evaluation(
        goal, event, file, same_place(Path(goal.folder), file.project, agent_in)
    )
    evaluation.run()
    try:
        with file.locked():
            current = file.read()
            if current is None or current.id != goal.id or not current.holds(event.session):
                return Answer()  # cleared, replaced, paused or ended while it was being judged
            counted, answer = _count(current, event, evaluation)
            file.write(counted)
    except HarnessError as error:
        # With no count to end the loop, the agent is sent back only once in a turn.
        evaluation.faults.append(str(error))
        _, answer = _count(goal, event, evaluation)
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


def _count(goal: Goal, event: HostEvent, evaluation: Evaluation) -> tuple[Goal, Answer]:
    faults = "\n".join(f"harness goal: {fault}" for fault in evaluation.faults)
    before = goal.conversations.get(event.session, Conversation(goal.attempts))
    hook = GoalHook(goal.condition, None, goal.max_attempts, patience=goal.patience)
    hook.attempts, hook.idle_stops, hook.work = before.attempts, before.idle_stops, before.work
    if counted_already := event.is_same_stop(before.stop, before.counted_at):
        hook.attempts, hook.patience = before.attempts - 1, None
    decision = hook.decide(evaluation.found, evaluation.work)
    if hook.met and not evaluation.took_part:
        last_stop = "A conversation that did no work stopped. The goal is kept."
        return replace(goal, last_stop=last_stop), Answer(notice=faults)
    if goal.session == NEXT_SESSION:
        goal = replace(goal, session=event.session or NEXT_SESSION)
    if decision.unjudged:
        notice = f"{faults}\nThe stop is unjudged: the agent may stop, and the goal is kept."
        return replace(goal, last_stop=notice), Answer(notice=notice)
    if decision.waiting:
        notice = f"The goal is waiting, and is kept: {goal.condition}\n{decision.reason}\n{faults}"
        return replace(goal, last_stop=f"Waiting. {decision.reason}"), Answer(notice=notice.strip())
    goal = replace(goal, last_stop="\n".join(filter(None, (evaluation.summary, faults))))
    if hook.met:
        return _met(goal, event.session), Answer(notice=faults)
    if counted_already:
        return goal, Answer(decision.message)
    after = Conversation(
        hook.attempts, hook.idle_stops, hook.work, not hook.active, event.stop_id, time.time()
    )
    latest = [*_others(goal, event.session).items(), (event.session, after)]
    goal = replace(goal, conversations=dict(latest[-_CONVERSATIONS_KEPT:]), attempts=0)
    return _unmet(goal, decision, faults)


def _others(goal: Goal, session: str) -> dict[str, Conversation]:
    return {name: each for name, each in goal.conversations.items() if name != session}


def _met(goal: Goal, session: str) -> Goal:
    """Rules are met by each conversation for itself, so another that is still held stays so."""
    others = _others(goal, session)
    if goal.standing or (goal.rules and not all(each.gave_up for each in others.values())):
        kept = others if goal.rules else {}
        return replace(goal, conversations=kept, attempts=0, last_stop=f"Met. {goal.last_stop}")
    return replace(goal, ending=Ending.MET)


def _unmet(goal: Goal, decision: StopDecision, faults: str) -> tuple[Goal, Answer]:
    """A standing goal gives up on a conversation, and never as a whole."""
    total = sum(each.attempts for each in goal.conversations.values())
    exhausted = not goal.standing and total >= TOTAL_ATTEMPTS_FACTOR * goal.max_attempts
    if decision.block and not exhausted:
        return goal, Answer(decision.message, faults)
    warning = decision.message
    if decision.block:
        spent = f"{count(total, 'attempt')} in {count(len(goal.conversations), 'conversation')}"
        warning = f"Gave up on the goal after {spent}: {goal.condition}"
    if goal.standing:
        warning += "\nIt still stands for other conversations."
    elif exhausted or all(each.gave_up for each in goal.conversations.values()):
        goal = replace(goal, ending=Ending.ABANDONED)
    notice = "\n".join(filter(None, (warning, goal.last_stop)))
    return replace(goal, last_stop=notice), Answer(notice=notice)
