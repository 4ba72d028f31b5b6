"""Live network discovery: who may ask for it, and which commands do it.

This is a policy check and no sandbox. It reads text, so a script, an alias or a renamed
program gets past it.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from harness.planning.lexicon.tools import word_set
from harness.planning.shell.programs import MAX_DEPTH, invocation, program_name
from harness.planning.shell.syntax import Command, simple_commands

SWEEP_TOOLS = word_set("""
    nmap zenmap nping masscan zmap rustscan naabu unicornscan hping hping2 hping3 fping fping6
    arp-scan netdiscover nbtscan onesixtyone fscan ipscan
""")
_SINGLE_PROBES = word_set("ping ping6 arping nc ncat netcat")
"""Harmless once, and a sweep when they are given one address after another."""
_INFO_FLAGS = word_set("-h --help -V -v --version")
_FEEDERS = word_set("xargs parallel")
_CONTAINERS = word_set("docker podman nerdctl kubectl ip")
_INSTALLERS = word_set("which man grep apt apt-get apk yum dnf install")
_QUOTING = r"""\\\n?|["']"""

_PERMISSION = (
    r"\b(?:in[ -]scope|within (?:the |our )?scope|authori[sz]ed(?! (?:users?|devices?|keys?"
    r"|hosts?)\b)"
    r"|(?:my|our) own (?:home ?|test )?(?:lab|network|lan|subnet)|(?:my|our) (?:home ?|test )lab"
    r"|(?:written|signed|explicit) (?:permission|authori[sz]ation|consent|approval)"
    r"|(?:have|has|got|gave (?:me|us)|given|granted) (?:permission|authori[sz]ation))\b"
)
_DENIAL = (
    r"\b(?:not|no|never|without|nobody|none|nothing|neither|nor|non|un|hardly|lacks?|lacking"
    r"|cannot|outside|(?:is|are|ai|was|were|do|does|did|have|has|ca|wo)n'?t)\b"
)
_WITHDRAWAL = r"\b(?:expired|revoked|withdrawn|denied|refused|lapsed|pending|missing)\b"
_DOUBT = (
    r"\b(?:if|whether|unless|until|once|when|suppose|supposing|assume|assuming|pretend|imagine"
    r"|hypothetically|say|maybe|perhaps|probably|might|may|would|should|could|will|hope|hopefully"
    r"|wish|guess|think|unsure|waiting|awaiting|needs?|requires?|get|getting|ask|asked|asking"
    r"|before|soon|used to|previously|\w+'ll)\b"
)
_PLACE = r"\b(?:in|on|of|across|scan|sweep|probe|map) $"
_ASKING = r"\W*(?:am|is|are|was|were|do|does|did|have (?:i|we|you)|has|what|which|who|how)\b"
_OUT_OF_BOUNDS = (
    r"\bout[ -]of[ -]scope\b|\bunauthori[sz]ed (?:scan|sweep)|\b(?:am|'m|'re) unauth"
    r"|\b(?:scope|authori[sz]ed|permission)[:?] ?(?:no|nope|false|not yet)\b"
)
_TAG = r", (?:right|correct|no|yes|isn't it|aren't (?:i|we))\?"


def is_authorized(request: str) -> bool:
    """Whether the request states that scanning is allowed. One denial outweighs any claim."""
    text = re.sub(_TAG, "?", request.lower().replace("’", "'"))
    if not re.search(_PERMISSION, text) or re.search(_OUT_OF_BOUNDS, text):
        return False
    claimed = False
    parts = re.split(r"([,;!?\n()—]|[.:](?!\S)| - |\b(?:but|so|and|because|since)\b)", text)
    for clause, ending in zip(parts[::2], [*parts[1::2], ""], strict=True):
        mentions = list(re.finditer(_PERMISSION, clause))
        if not mentions:
            continue
        before, after = clause[: mentions[-1].start()], clause[mentions[-1].end() :]
        if re.search(_DENIAL, before) or re.search(_WITHDRAWAL, clause):
            return False
        if re.match(r" (?:is|was|has)(?:n'?t| not| never)\b", after):
            return False
        # "Which hosts in my own lab are up?" takes the lab for granted; "Is it my lab?" doesn't.
        given = mentions[-1][0].startswith(("my", "our")) and re.search(_PLACE, before)
        asks = not given and (ending == "?" or re.match(_ASKING, clause))
        doubted = asks or re.search(_DOUBT, re.sub(r"\b(?:could|would|will) you\b", "", before))
        claimed = claimed or not (doubted or re.search(r"\b(?:if|once|soon|tomorrow)\b", after))
    return claimed


def sweep_program(command: str) -> str | None:
    """The network sweep tool that a shell command would run, if any."""
    names = re.findall(r"[\w-]+", f"{command} {re.sub(_QUOTING, '', command)}".lower())
    if SWEEP_TOOLS.isdisjoint(names) and _SINGLE_PROBES.isdisjoint(names):
        return None
    return _in_line(command, depth=0, looping=False)


def _in_line(line: str, *, depth: int, looping: bool) -> str | None:
    if depth > MAX_DEPTH:  # nested beyond any honest need, so a mention is enough
        return next((word for word in re.findall(r"[\w-]+", line) if word in SWEEP_TOOLS), None)
    loops: list[str] = []  # the variable of each open loop, or "" when it has none
    previous = Command()
    for command in (each for each in simple_commands(line) if each.words):
        opening = command.words[command.words[0] == "do" :] or [""]
        if opening[0] in ("for", "while", "until"):
            loops.append(_loop_variable(opening))
        elif opening[0] == "done" and loops:
            loops.pop()
        varying = looping or any(name and _uses(command, name) for name in loops[-MAX_DEPTH:])
        stdin = command.stdin
        if command.piped and previous.words[:1] in (["echo"], ["printf"], ["cat"]):
            stdin = stdin or previous.stdin or " ".join(previous.words[1:])
        if command.words[0] == "$" and previous.words[0:1] in (["which"], ["command"]):
            command.words[0] = previous.words[-1]  # $(which nmap)
        if found := _in_command(command.words, stdin, depth=depth, looping=varying):
            return found
        previous = command
    return None


def _loop_variable(words: Sequence[str]) -> str:
    """The name that a loop steps: "*" when it can't be told, and "" for a plain retry."""
    if words[0] == "for":
        return words[1] if words[2:3] == ["in"] else "*"
    return "*" if {"read", "-le", "-lt"} & set(words) else ""


def _uses(command: Command, variable: str) -> bool:
    names = {name for word in command.words for name in re.findall(r"\$\{?(\w*)", word)}
    return bool(names) if variable == "*" else variable in names


def _in_command(words: Sequence[str], stdin: str, *, depth: int, looping: bool) -> str | None:
    wrappers, name, args, script = invocation(words, stdin)
    fed = not _FEEDERS.isdisjoint(wrappers)
    if script is not None:
        return _in_line(script, depth=depth + 1, looping=looping or fed)
    if name in SWEEP_TOOLS:
        return None if args and not fed and _INFO_FLAGS.issuperset(args) else name
    if name in _SINGLE_PROBES:
        ranged = "-b" in args or any(re.search(r"^\d+-\d+$|\{\d+\.\.", arg) for arg in args)
        return name if fed or looping or ranged else None
    in_container = _CONTAINERS & {name, *wrappers} and {"run", "exec"} & set(words)
    named: list[str] = []
    if name == "find":
        named = [args[i + 1] for i, arg in enumerate(args[:-1]) if arg in ("-exec", "-execdir")]
    elif in_container and _INSTALLERS.isdisjoint(words):
        named = [re.split("[ :]", word)[0] for word in words]  # the image may be the tool
    return next((tool for tool in map(program_name, named) if tool in SWEEP_TOOLS), None)
