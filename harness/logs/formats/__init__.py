"""The log formats, each in a module. The first one listed that recognises a record reads it."""

from harness.logs.formats.base import Format
from harness.logs.formats.claude_code import ClaudeCode
from harness.logs.formats.codex import Codex
from harness.logs.formats.cursor import Cursor
from harness.logs.formats.gemini_cli import GeminiCli

HOOK_FORMATS: tuple[type[Format], ...] = (ClaudeCode, Codex, GeminiCli, Cursor)
"""Those of the hosts that run the Stop hook, which has no time to import the others."""


def other_formats() -> tuple[type[Format], ...]:
    from harness.logs.formats.atif import Atif
    from harness.logs.formats.cline import Cline
    from harness.logs.formats.codex_exec import CodexExec
    from harness.logs.formats.inspect_ai import Inspect
    from harness.logs.formats.langfuse import Langfuse
    from harness.logs.formats.langsmith import LangSmith
    from harness.logs.formats.messages import MESSAGE_FORMATS
    from harness.logs.formats.model_calls import ModelCalls
    from harness.logs.formats.opencode import OpenCode
    from harness.logs.formats.openhands import OpenHands
    from harness.logs.formats.opentelemetry import OpenTelemetry
    from harness.logs.formats.requests import Requests
    from harness.logs.formats.swe_agent import SweAgent
    from harness.logs.formats.tau_bench import TauBench
    from harness.logs.formats.trials import TrialResults

    return (
        *(ModelCalls, CodexExec, OpenCode, OpenHands, OpenTelemetry, Langfuse, LangSmith),
        *(Atif, TauBench, SweAgent, Inspect, Cline, TrialResults),
        *MESSAGE_FORMATS,
        Requests,
    )
