"""Finds the command or tool that a task is written in terms of.

The library's filter drops only a task that is nothing but a call. The plan prompt asks for more: a
task names an outcome, not the means. So "Run npm ci to install the packages" fails here. A tool may
still be what the work is about, as in "Upgrade Python" and "Review the SSH settings".
"""

import re

from harness.dictionary.vectors import is_known
from harness.planning.jargon import is_jargon
from harness.planning.lexicon import tools as known
from harness.planning.parsing.lists import without_marker
from harness.scoring.plan.meaning import LOOK_AT

_SYNTAX = re.compile(
    r"""(?<![^\s(`'"])(?:--[a-z][\w-]+|-[A-Za-z]{1,3}\b)  # a flag
    |\s(?:\||&&)\s[a-z]
    |\b(?:SELECT\b.+\bFROM|(?:GROUP|ORDER)\ BY|INSERT\ INTO|DELETE\ FROM)\b
    |\b(?:ALTER|DROP)\ TABLE\b""",
    re.VERBOSE,
)
_CODE_SPAN = re.compile(r"`([^`]+)`")
_CMDLET = re.compile(r"([A-Z][a-z]+)-[A-Z]+[a-z]+\w*")
_PROGRAM_NAME = re.compile(r"(?:\.{0,2}/)?[a-z][\w./-]*")
_SCRIPT = re.compile(r"\w\.(?:sh|py|js|rb|ps1|bat)$|^\./")
# Words after which a name is the means, and nouns that say so of the name before them.
_BY_MEANS_OF = known.RUN_VERBS - {"type", "enter", "try"} | known.word_set(
    "running executing calling invoking using via"
)
_A_TOOL = known.word_set("command commands tool utility cli")
_CLAUSE_STARTS = known.word_set("and then")
# Programs that are as often a language, a platform or a protocol which the work is about.
_ALSO_SUBJECTS = known.word_set(
    """python python2 python3 node ruby java php perl deno bun ssh ip git docker terraform helm aws
    mysql ansible env hostname uptime stat rev ag bash powershell brew yarn cargo rake tar tee"""
)
# Words for sorts of work that are too new for the dictionary.
_SOFTWARE_WORDS = known.word_set("lint linter linters typecheck refactor dedupe debug backfill e2e")
_SUBCOMMANDS = known.word_set(
    """add apply bisect build checkout cherry-pick clone commit compose describe diff exec fetch
    import init install log logs merge plan ps pull push rebase reset restart revert run stash
    status upgrade"""
)


def tool_named_in(task: str) -> str | None:
    """The words that show a task to be about the means. None if it names only an outcome."""
    text = " ".join(without_marker(task.strip()[:LOOK_AT]).split())
    if not any(character.isalpha() for character in text) or is_jargon(text):
        return text
    if syntax := _SYNTAX.search(text):
        return syntax[0].strip()
    for span in _CODE_SPAN.findall(text):
        if " " in span and (is_jargon(span) or _is_program(span.split()[0])):
            return str(span)
    said = [word.strip("`'\"“”‘’()[],;:!?").rstrip(".") for word in text.split()]
    return next((word for at, word in enumerate(said) if word and _is_the_means(said, at)), None)


def _is_the_means(said: list[str], at: int) -> bool:
    word, name = said[at], said[at].lower()
    before = [each.lower() for each in said[:at]]
    following = "".join(said[at + 1 : at + 2]).lower()
    if (cmdlet := _CMDLET.fullmatch(word)) and cmdlet[1].lower() in known.CMDLET_VERBS:
        return True
    if name == "tool" and before[:1] in (["call"], ["invoke"]) and following in ("", "to", "for"):
        return True
    if following in _A_TOOL and before and before[-1] == "the":
        used = not _BY_MEANS_OF.isdisjoint(before[-2:-1]) or before[-2:-1] == ["with"]
        return used and (name in known.TOOLS | known.WORD_PROGRAMS or _is_program(name))
    is_verb = not before or before[-1] in _CLAUSE_STARTS
    is_used = bool(before) and before[-1] in _BY_MEANS_OF
    is_done = before[-2:] in (["do", "a"], ["perform", "a"], ["run", "a"])
    if name in _ALSO_SUBJECTS:
        is_noun = before[-1:] in (["the"], ["a"]) and not is_done
        commanded = word.islower() and (
            (following in _SUBCOMMANDS and not is_noun) or before[-1:] == ["with"]
        )
        return is_used or commanded or (not before and name in ("ssh", "git") and following != "")
    if name in known.PROGRAMS or (name in known.TOOLS and "_" in name):
        is_read = word.islower() and (following in _SUBCOMMANDS or following == "output")
        leads_to_it = ("with", "through", "to", "type", "enter", "apply", "try")
        return is_verb or is_used or is_done or is_read or before[-1] in leads_to_it
    if is_used and name in known.WORD_PROGRAMS:
        return following in known.SUBCOMMANDS.get(name, ()) or (
            following == "to" and before[-1] in ("use", "run")
        )
    if is_used:
        return bool(_PROGRAM_NAME.fullmatch(word)) and _is_program(word)
    return is_verb and "_" in name and following in ("the", "them", "it", "to", "for")


def _is_program(name: str) -> bool:
    """It is a known program or a script, or no English word."""
    if name in known.PROGRAMS or _SCRIPT.search(name) or "_" in name:
        return True
    return name.isascii() and not all(map(_is_english, name.split("-")))


def _is_english(word: str) -> bool:
    stems = (word, *(word.removeprefix(prefix) for prefix in ("re", "un", "de", "pre", "auto")))
    inflected = word.endswith(("ate", "ise", "ize", "ify", "ing", "ed", "tion", "tions"))
    common = word in known.FUNCTION_WORDS or word in _SOFTWARE_WORDS
    return inflected or common or not word.isalpha() or any(is_known(stem) for stem in stems)
