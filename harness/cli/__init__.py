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

# Each module has a click command named `command`.
COMMANDS = {
    "run": ("run", "Replay scenarios against backends, score them and write a report."),
    "compare": ("compare", "Compare two runs or two backends in pairs, and gate on the result."),
    "baseline": ("baseline", "Make a run the baseline that later runs are held to."),
    "report": ("report", "Merge shards or runs, and render them again."),
    "history": ("history", "Show scores over time."),
    "check": ("check", "Validate scenario files."),
    "generate": ("generate", "Write new worlds or long goal scenarios from a seed."),
    "plan": ("plan", "Show the kind, the intent and the plan for one request."),
    "import": ("import_logs", "Turn agent logs into scenarios."),
    "prompts": ("prompts", "Print the built-in prompts, as a start for your own."),
    "label": ("label", "Draft, review and apply labels for scenarios."),
    "init": ("init", "Set up regression checks in this project."),
    "schema": ("schema", "Print the JSON Schema of scenario files."),
    "cassettes": ("cassettes", "Find missing and stale recordings, merge or upgrade them."),
    "optimize": ("optimize", "Search for a better prompt, and test it on held-out scenarios."),
    "export": ("export", "Write training data from replies or labels."),
    "train": ("train", "Tune a model on exported training data, for Ollama to serve."),
    "fit": ("fit", "Fit the offline tracker to your own labelled traces."),
    "goal": ("goal", "Hold an agent to a goal through its Stop hook."),
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(f"No such command {cmd_name!r}. Use one of: {', '.join(COMMANDS)}.")
        command: click.Command = import_module(f"harness.cli.{COMMANDS[cmd_name][0]}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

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
    """Measure the planning layer of an LLM agent.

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
