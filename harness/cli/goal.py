"""`harness goal`. A host reads exit status 2 as a block, so `goal hook` never ends with it."""

from __future__ import annotations

import json
import logging
import os
import signal
import sys
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

import click

from harness._util.printable import printable
from harness.errors import HarnessError
from harness.planning.goals.hook import Ending
from harness.planning.model import log
from harness.stop_hook.evaluation import describe
from harness.stop_hook.event import CLAUDE_OR_CODEX, Answer, read_event
from harness.stop_hook.hook import on_stop
from harness.stop_hook.places import project_around
from harness.stop_hook.state import (
    MAX_TIMEOUT_S,
    NEXT_SESSION,
    RULE_NAMES,
    Goal,
    GoalFile,
    find_goal_file,
)
from harness.stop_hook.status import HOST_TIMEOUT_S, status_lines, warnings

_NO_GOAL = "No goal is set for this project."


def _say(text: str, *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def _answer(answer: Answer, event_name: str) -> None:
    answer = replace(answer, notice=printable(answer.notice))
    if answer.notice:
        _say(answer.notice, err=True)
    if fields := answer.for_host(event_name):
        click.echo(json.dumps(fields))


def _let_agent_stop(why: str) -> NoReturn:
    _answer(Answer(notice=f"harness goal hook: letting the agent stop. {why}"), CLAUDE_OR_CODEX)
    raise click.exceptions.Exit(0)


class _Hook(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            _let_agent_stop(error.format_message())


class _Goal(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for_hook = "hook" in args
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if for_hook:
                _let_agent_stop(error.format_message())
            raise


@click.group("goal", cls=_Goal)
def command() -> None:
    """Hold an agent to a goal through its Stop hook."""


@command.command("set")
@click.argument("condition")
@click.option("--check", metavar="COMMAND", help="A shell command that exits 0 once it is met.")
@click.option(
    "--rule",
    "rules",
    type=click.Choice(RULE_NAMES),
    multiple=True,
    help="todos: the agent's own list has no open item. verified: a test, build or check has "
    "passed since the last change, and no failure stands. May be repeated.",
)
@click.option("-b", "--backend", metavar="BACKEND", help="A model that judges the transcript.")
@click.option(
    "--max-attempts",
    type=click.IntRange(min=1),
    default=12,
    show_default=True,
    help="Give up at this many stops of one conversation.",
)
@click.option(
    "--patience",
    type=click.IntRange(min=1),
    metavar="N",
    help="Give up sooner, when N stops in a row show no new work.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, MAX_TIMEOUT_S),
    default=300,
    show_default=True,
    help="Seconds that the rules, the check and the judge may take together.",
)
@click.option("--standing", is_flag=True, help="Keep the goal in force after it is met.")
@click.option(
    "--session",
    metavar="ID",
    help=f'Hold only this conversation. "{NEXT_SESSION}" is the next one to stop.',
)
def set_goal(
    condition: str,
    check: str | None,
    rules: tuple[str, ...],
    backend: str | None,
    timeout: int,
    **options: Any,
) -> None:
    """Set this project's goal, in place of any other."""
    if not condition.strip():
        raise HarnessError("The condition is empty.\nSay what must be true before the agent stops.")
    if check is not None and not check.strip():
        raise HarnessError("--check is empty, so it would always pass.\nGive a command.")
    if options["session"] is not None and not options["session"].strip():
        raise HarnessError(f"--session is empty.\nGive a conversation's id, or {NEXT_SESSION}.")
    stored = None
    if backend is not None:
        from harness.stop_hook.model_judge import backend_to_store  # slow to import

        stored = backend_to_store(backend)
    folder = Path.cwd()
    options["rules"] = list(dict.fromkeys(rules))
    goal = Goal(
        os.urandom(8).hex(), condition.strip(), str(folder), check, stored, timeout, **options
    )
    file = GoalFile(project_around(folder))
    with file.locked():
        replaced = None
        with suppress(HarnessError):
            replaced = file.read()
        file.write(goal)
    if replaced and not replaced.ending:
        _say(f"Replaced the active goal: {replaced.condition}")
    _show(goal, file.project)
    for warning in warnings(goal):
        _say(warning, err=True)


@command.command()
def status() -> None:
    """Show the goal, its attempts and how it ended."""
    file = find_goal_file(Path.cwd())
    if file and (goal := file.read()):
        _show(goal, file.project)
    else:
        click.echo(_NO_GOAL)


@command.command()
def clear() -> None:
    """Cancel the goal."""
    file = find_goal_file(Path.cwd())
    if file is None:
        click.echo(_NO_GOAL)
        return
    with file.locked():
        try:
            goal = file.read()
        except HarnessError:
            file.path.unlink()
            click.echo("Removed a goal that could not be read.")
            return
        if goal is None or goal.ending:
            click.echo("No goal is active.")
            return
        file.write(replace(goal, ending=Ending.CLEARED))
    click.echo(printable(f"Cleared: {goal.condition}"))


@command.command()
def pause() -> None:
    """Let every stop through, and keep the goal."""
    _set_paused(paused=True)


@command.command()
def resume() -> None:
    """Put a paused goal back in force."""
    _set_paused(paused=False)


def _set_paused(*, paused: bool) -> None:
    file = find_goal_file(Path.cwd())
    if file is None:
        click.echo(_NO_GOAL)
        return
    with file.locked():
        goal = file.read()
        if goal is None or goal.ending:
            click.echo("No goal is active.")
            return
        file.write(replace(goal, paused=paused))
    _say(f"{'Paused' if paused else 'Resumed'}: {goal.condition}")


_in_project = click.option(
    "--project", is_flag=True, help="Use this project's settings, and not your own."
)


@command.command()
@click.argument("name", metavar="HOST")
@_in_project
@click.option(
    "--timeout",
    type=click.IntRange(1, 2 * MAX_TIMEOUT_S),
    help=f"Seconds that the host waits for the hook. A new entry gets {HOST_TIMEOUT_S}.",
)
def install(name: str, project: bool, timeout: int | None) -> None:
    """Register the hook with claude-code, codex, gemini-cli or cursor."""
    from harness.stop_hook import install as settings

    host = settings.host_named(name)
    path = host.settings(project=project)
    # A project's settings are shared, so they name no path of this machine.
    hook_command = settings.PLAIN_COMMAND if project else settings.own_command()
    changed = settings.install(host, path, hook_command, timeout)
    _say(f"{'Installed' if changed else 'Already installed'} for {host.title} in {path}")
    if changed and host.advice:
        _say(host.advice)


@command.command()
@click.argument("name", metavar="HOST")
@_in_project
def uninstall(name: str, project: bool) -> None:
    """Take the hook out of a host's settings."""
    from harness.stop_hook import install as settings

    host = settings.host_named(name)
    path = host.settings(project=project)
    removed, left = settings.uninstall(host, path), settings.users_commands(host, path)
    if removed or not left:
        _say(f"Removed from {path}" if removed else f"Not installed in {path}")
    for own in left:
        _say(f"{path}: your own command still runs the hook: {own}\nEdit it there.")


@command.command(cls=_Hook)
def hook() -> None:
    """Answer the Stop event on standard input."""
    quiet = logging.NullHandler()  # the answer says all that the log would
    log.addHandler(quiet)
    # When the host gives up on the hook, unwind, so that the check ends too.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if sys.stdin.isatty():
            raise HarnessError("It reads a Stop event's JSON on standard input.")
        event = read_event(sys.stdin.buffer.read())
        with redirect_stdout(sys.stderr):
            answer = on_stop(event)
    except (Exception, SystemExit) as error:  # whatever broke, the agent must not be trapped
        _let_agent_stop(describe(error))
    finally:
        signal.signal(signal.SIGTERM, before)
        log.removeHandler(quiet)
    _answer(answer, event.name)


def _show(goal: Goal, project: Path) -> None:
    _say("\n".join(status_lines(goal, project)))
