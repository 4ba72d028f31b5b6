"""The `harness` command. A subcommand's module is imported only when it runs."""

from __future__ import annotations

import gc
import io
import sys
from importlib import import_module

import click

from harness import __version__
from harness._util.printable import printable
from harness.errors import Exit, HarnessError

# By job. Each command is the click command named `command` in its module.
SECTIONS = {
    "Choose a model, or try an agent": {
        "run": ("run", "Score plans, agents and judges, and write a report."),
        "generate": ("generate", "Write new worlds or long goal scenarios from a seed."),
        "compare": ("compare", "Compare two runs or two backends, case by case."),
        "plan": ("plan", "Show the kind, the intent and the plan for one request."),
    },
    "Catch regressions in CI": {
        "init": ("init", "Set up regression checks in this project."),
        "baseline": ("baseline", "Accept a run's scores, for later runs to be held to."),
        "report": ("report", "Merge shards or runs, and render them again."),
        "history": ("history", "Show scores over time."),
        "cassettes": ("cassettes", "Find missing and stale recordings, merge or upgrade them."),
    },
    "Build your own suite": {
        "import": ("import_logs", "Turn logs, tables, cassettes or trials into scenarios."),
        "label": ("label", "Draft, review and apply labels for scenarios."),
        "check": ("check", "Validate scenario files and their worlds."),
        "schema": ("schema", "Print the JSON Schema of scenario files."),
    },
    "Improve a planner": {
        "optimize": ("optimize", "Search for a better prompt, and test it on held-out cases."),
        "prompts": ("prompts", "Print the built-in prompts, as a start for your own."),
        "export": ("export", "Write training data from replies or labels."),
        "train": ("train", "Tune a model on exported data, for Ollama to serve."),
        "fit": ("fit", "Fit the offline tracker to your own labelled traces."),
    },
    "Keep a coding agent working": {
        "goal": ("goal", "Hold an agent to a goal through its Stop hook."),
    },
}
COMMANDS = {name: entry for section in SECTIONS.values() for name, entry in section.items()}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(f"No such command {cmd_name!r}. Use one of: {', '.join(COMMANDS)}.")
        command: click.Command = import_module(f"harness.cli.{COMMANDS[cmd_name][0]}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(n.ljust(width), about) for n, (_, about) in commands.items()])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except HarnessError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(Exit.BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(Exit.INTERRUPTED)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="plan-harness")
def cli() -> None:
    """Find out whether a model's plans work, and whether they help your agent.

    To start, `harness run` replays the shipped benchmark. It needs no key.

    Exit status: 0 fine, 1 the gate failed, 2 bad usage or input, 3 incomplete, 130 interrupted.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Imports and results are long-lived, so frequent collections, and one at exit, find nothing.
    gc.set_threshold(200_000)
    try:
        cli(prog_name="harness")
    finally:
        gc.freeze()
