"""The words from which a call's action is read. Keys are the values of `Action`."""

from harness.planning.lexicon.tools import word_set


def _by_word(**groups: str) -> dict[str, str]:
    return {word: action for action, words in groups.items() for word in words.split()}


TOOL_WORDS = _by_word(
    search="search grep glob find ls list lookup locate query scan discover browse rg websearch",
    read="read view cat open show get describe inspect load preview head tail look peek status",
    edit="edit write multiedit patch replace create update insert append delete remove rename "
    "move set save add put modify upsert apply",
    test="test tests pytest lint check verify validate typecheck diagnostics",
    vcs="git gh github gitlab commit hg svn",
    fetch="fetch webfetch http curl download request url navigate scrape crawl",
    script="python eval script repl notebook jupyter ipython node ruby sql interpreter",
    agent="subagent delegate",
)
"""Words of a tool's name."""

SHELL_WORDS = frozenset(
    ["shell", "bash", "sh", "zsh", "powershell", "terminal", "exec", "execute", "command", "cmd"]
)
COMMAND_KEYS = ("command", "cmd", "commands", "script")
OPERATION_KEYS = ("command", "action", "operation")
"""Arguments in which a tool of many uses names the one that is wanted."""

SQL_KEYS = ("sql", "query", "statement")
SQL_CHANGES = (
    r"\s*(?:insert into|update \S+ set|delete from|truncate table"
    r"|(?:create|alter|drop) (?:or replace |unique |temp )?(?:table|view|index))\b"
)

PATH_KEYS = word_set("file_path filePath path file filename filepath notebook_path target_file")
URL_KEYS = word_set("url uri")
PATTERN_KEYS = word_set("pattern regex glob")
NEW_TEXT_KEYS = word_set(
    "content contents new_string new_str new_text newText file_text patch edits"
)
OLD_TEXT_KEYS = word_set("old_string old_str old_text oldText")
