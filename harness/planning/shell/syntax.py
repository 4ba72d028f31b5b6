"""Split a shell command line into the simple commands it holds. Nothing is run or expanded."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

_UNQUOTED = r"""(?sx)
    (?P<open>\$\(|[<>]\(|\() | (?P<close>\)) | (?P<tick>`) | (?P<quote>")
  | \$?'(?P<literal>[^']*)'? | (?P<blank>[^\S\n]+) | \\\n | \\(?P<escaped>.)
  | (?P<here><<<) | <<-?[ \t]*+\\?["']?(?P<heredoc>[A-Za-z_][\w-]*)["']?
  | (?P<redirect>\d?(?:[<>]&|<)) | (?P<write>\d?(?:&>>?|>[>|]?)) | (?P<end>\|\||&&|\|&?|[;&\n])
  | (?P<text>[^\s$()<>`"'\\|&;]+|.)
"""
_QUOTED = r"""(?sx)
    (?P<open>\$\() | (?P<tick>`) | (?P<quote>") | \\(?P<escaped>["$`\\]) | (?P<text>[^$`"\\]+|.)
"""


@dataclass
class Command:
    words: list[str] = field(default_factory=list)
    stdin: str = ""
    """A here-document or here-string."""
    piped: bool = False
    """Whether it reads the output of the command before it."""
    writes: list[str] = field(default_factory=list)
    """The files that its output is redirected to."""
    end: str = ""
    """The operator after it, such as `&&`. A line break counts as `;`."""
    depth: int = 0
    """How many subshells and substitutions it is in. The command that holds it comes later."""
    captured: bool = False
    """Whether it is in a substitution, which hides its output and its status."""


@dataclass
class _Level:
    """The line itself, or a subshell or substitution within it."""

    closer: str = ""
    depth: int = 0
    captured: bool = False
    command: Command = field(default_factory=Command)
    word: list[str] = field(default_factory=list)
    quoted: bool = False
    target: str = ""
    """The sort of redirection that the next word belongs to."""

    def end_word(self) -> None:
        if not self.word:
            return
        if self.target == "here":
            self.command.stdin = "".join(self.word)
        elif self.target == "write":
            self.command.writes.append("".join(self.word))
        elif not self.target:
            self.command.words.append("".join(self.word))
        self.word, self.target = [], ""

    def end_command(self, operator: str = "") -> Command:
        self.end_word()
        finished = self.command
        finished.end = {"\n": ";", "|&": "|"}.get(operator, operator)
        finished.depth, finished.captured = self.depth, self.captured
        carried = finished.piped and not finished.words  # a line break may follow a pipe
        self.command = Command(piped=finished.end == "|" or carried)
        return finished


def simple_commands(line: str) -> list[Command]:
    """Every command in the line, in the order in which they end. Unbalanced input is accepted."""
    patterns = {False: re.compile(_UNQUOTED), True: re.compile(_QUOTED)}
    found: list[Command] = []
    levels = [_Level()]
    heredocs: list[tuple[str, Command]] = []
    at = 0
    while token := patterns[levels[-1].quoted].match(line, at):
        level, sort, at = levels[-1], token.lastgroup, token.end()
        if sort == "text" and token[0][0] == "#" and not (level.word or level.quoted):
            at = _line_end(line, at)
        elif sort in ("text", "literal", "escaped"):
            level.word.append(token[sort])
        elif sort == "quote":
            level.quoted = not level.quoted
            level.word.append("")
        elif sort in ("close", "tick") and token[0] == level.closer:
            found.append(levels.pop().end_command())
        elif sort in ("open", "tick"):
            level.word.append("" if token[0] == "(" else "$")
            captured = level.captured or token[0] != "("
            levels.append(_Level("`" if sort == "tick" else ")", len(levels), captured))
        elif sort in ("blank", "here", "write", "redirect"):
            level.end_word()
            level.target = level.target if sort == "blank" else sort
        elif sort == "heredoc":
            heredocs.append((token[sort], level.command))
        elif sort in ("end", "close"):
            found.append(level.end_command(token[0]))
            if token[0] == "\n":
                for marker, command in heredocs:
                    command.stdin, at = _heredoc(line, at, marker)
                heredocs.clear()
    found += [level.end_command() for level in reversed(levels)]
    return [command for command in found if command.words or command.writes]


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _heredoc(text: str, start: int, marker: str) -> tuple[str, int]:
    """The body of a here-document, and the place after it."""
    at = start
    while at < len(text):
        end = _line_end(text, at)
        if text[at:end].strip() == marker:
            return text[start:at], end
        at = end + 1
    return text[start:], len(text)
