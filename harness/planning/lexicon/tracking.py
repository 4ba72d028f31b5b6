"""The word lists of the offline tracker."""

STOP_WORDS = """
a about after again against all also an and any are as at be been before being both but by can
could did do does each for from get go good great had has have here how i if in into is it its
just let lets ll m may me more most much my need needs no not now of off on once one only or other
our out over perfect re s same should so some such t than that the their them then there these
they this those through to too under up us use using ve via want was we were what when where
whether which while who why will with would yet you your
"""

SYNONYMS = (
    "test spec pytest unittest jest vitest rspec",
    "lint linter ruff eslint rubocop clippy golangci vet flake8 pylint",
    "format fmt gofmt prettier formatter",
    "typecheck mypy pyright tsc",
    "doc documentation document readme md docstring",
    "config configuration configure setting cfg conf",
    "remove delete drop rm purge prune",
    "verify confirm validate verification validation",
    "build compile",
    "bench benchmark",
    "implement implementation",
    "dependency dep",
    "directory dir folder",
    "database db",
    "repository repo",
    "function func",
    "message msg",
    "error err",
    "argument arg",
    "parameter param",
    "environment env",
    "authentication auth authenticate",
    "initialize initialise init initialization",
    "summary summarize summarise",
    "analysis analyze analyse",
    "chart plot graph matplotlib",
    "email mail",
    "notify tell inform announce notification",
    "download fetch curl wget",
    "restart reboot reload",
    "deploy deployment rollout",
    "certificate cert",
    "disk df du",
    "backup snapshot dump",
    "duplicate dedupe deduplicate dup",
    "join merge combine",
    "compare diff comparison",
    "calculate compute",
    "average mean avg",
    "schedule calendar",
    "log journalctl journal logger",
)
"""The first word of each line stands for the rest."""

SOURCE_SUFFIXES = """
c cc cpp cs css dart ex go h hpp html java js json jsx kt lua md php py rb rs scala svelte swift
toml ts tsx vue yaml yml zig
"""
"""Files of a software project. Work on one takes more calls per task than other work does."""

INTENT = r"\b(?:now|next|let me|let's|i'll|i will|i need to|going to|time to|moving on|on to)\b"
"""Where an agent turns from what it has done to what it will do."""

CUES = {
    "next": r"\b(?:next|moving on|move on|on to|finally|lastly|time to)\b|^#|^\*\*",
    "done": r"\b(?:done|completed?|finished|pass(?:es|ed)?|good|great|perfect|excellent)\b",
    "more": r"\b(?:also|another|remaining|rest of|too|more|other|same)\b",
    "trouble": r"\b(?:wait|actually|but|hmm|still|again|fail(?:s|ed|ing)?|errors?|i see|missing)\b",
}

BROAD = r"\b(?:all|every|each|remaining|across|tests|callers|usages|files|sites|references)\b"
"""Words of a task that takes many calls."""

COUNTED = "task step item todo phase part fix change"
"""With a number, these name the task at that place in the plan."""

LEADS_IN = (
    r"(?:^|[:;—]|\b(?:now|next|then|to|with|on|for|start|starting|begin|beginning|do|doing|"
    r"tackle|tackling|redo|redoing|revisit|revisiting|resume|resuming))\W*$|\b(?:now|next)\b.*\($"
)
"""Just before a task's name, this says that work on it begins."""

ENDED_BEFORE = r"\b(?:done with|finished(?: with)?|completed?s?|finishes|skip|skipping|after)\W*$"
ENDED_AFTER = r"^[^:,;]{0,60}(?<!not )(?<!n't )(?:\b(?:done|completed?|finished|approved)\b|[✓✅])"
"""Before or after a task's name, these say that it is over."""

CHECKS_IT = r"\b(?:let me|let's|i'll) (?:verify|review|confirm|double-check)\b"
"""A task that is said to be over is still in hand while its result is checked."""

PUT_OFF = r"\b(?:later|afterwards?|until|before|leave|leaving|will (?:be|need|cover|handle))\b"
"""In the same sentence as a task's name, this says that its turn has not come."""
