"""The words and patterns from which the `verified` rule reads a change or a check's outcome."""

from harness.planning.lexicon.tools import word_set

CHECKING_TOOL = r"(?i)test|lint|typecheck|diagnostics"
"""In the name of a tool that checks code, unlike `check_weather`."""
READ_ONLY_AGENTS = word_set("Explore Plan")
"""Claude Code's sub-agents that have no editing tool."""

SCRATCH = ("/tmp/", "/dev/", "/var/folders/", "/private/tmp/")
NOT_THE_WORK = (
    r"\.(?:md|mdx|rst|adoc|log|bak|pyc)$|(?:^|/)\.gitignore$"
    r"|(?:^|/)(?:\.git|__pycache__|\.\w+_cache|\.coverage|\.claude|\.codex|\.gemini|\.cursor)(?:/|$)"
)
"""Files that no test reads: prose, logs, caches and the hosts' own."""

REFUSAL = r"The user doesn't want to|rejected by user|Permission to use|\[Operation Cancelled\]"
"""How hosts begin the result of a call that they didn't run."""
CUT_SHORT = (
    r"^[Cc]ommand (?:timed out|was (?:automatically )?cancelled)|^Signal: \d|aborted by user"
    r"|^(?:Terminated|Killed)$"
)
NEVER_RAN = (
    r"command not found|^\S+: \d+: \S+: not found|: No module named|Missing script"
    r"|No rule to make target|\bno tests ran\b|^No tests? (?:files )?found|^Ran 0 tests"
    r"|Failed to spawn|no such file or directory: |^\S*sh: .*No such file or directory"
)

TESTS_FAILED = (
    r"\b[1-9]\d* (?:failed|failing|failures?)\b|\b[1-9]\d* errors? in [\d.]+s|^ *(?:--- )?FAIL"
    r"|^[#ℹ] fail [1-9]|^ *[1-9]\d* fail$|^not ok|\b(?:Failed|Failures|Errors): +[1-9]|^panic: "
)
TESTS_PASSED = (
    r"\b[1-9]\d* (?:passed|passing)\b|^ok +\t|^ok  +\S|^PASS$|^Ran [1-9].*\n+OK|^OK \(|^[#ℹ] fail 0"
    r"|^ *0 fail$|\b[1-9]\d* (?:examples?|tests?|assertions), 0 failures|^Passed!|^DONE [1-9]"
    r"|100% tests passed|^BUILD SUCCESS|\] BUILD SUCCESS"
)
CHECK_FAILED = (
    r"\bFound [1-9]\d* errors?\b(?! \(\d+ fixed, 0)|\([1-9]\d* errors?,"
    r"|^[1-9]\d* (?:issues?:|errors?,)"
    r"|^error(?:\[\w+\])?:|\berror TS\d|^\S+:\d+(?::\d+)?: (?:error|undefined)|\.{5}Failed$"
    r"|^\S+\.go:\d+:\d+: |^\S+:\d+:\d+: [EF]\d+ "
)
CHECK_PASSED = (
    r"^All checks passed|^Success: no issues|^0 (?:issues|errors)\b|\(0 errors,|no offenses"
    r"|^ *Finished .*(?:target|in \d)|\bBUILD SUCCESS|^Build succeeded|\bbuilt in \d"
    r"|[Cc]ompiled successfully|^Successfully built|^Checked \d+ files? in|already formatted$"
    r"|^All matched files use|No ESLint warnings|^Summary: 0 error"
)
RUNNER_FAILED = (
    r"^g?make.*\*\*\*|^npm (?:ERR!|error)|ELIFECYCLE|\bBUILD FAIL|ERROR task failed"
    r"|^error: (?:script|Recipe) |^error Command failed"
)
"""How test runners, other checks and the programs that start them report their outcome."""

HOST_LINES = (
    r"^(?:[>$] .*|Exit code: 0|Process exited with code 0|(?:Chunk ID|Wall time"
    r"|Original token count|Process Group PGID): .*|Shell cwd was reset .*|"
    r"Output:(?: \(empty\))?|\(.* no (?:output|content)\))$"
)
"""What a host or a runner prints around a check that itself says nothing."""

NARROWING_FLAGS = word_set(
    "-k -m -t -g -e -p -run -skip -short --grep --filter --deselect --ignore --lf --last-failed "
    "--test --tests --lib --package --testNamePattern --select --changed --workspace -w -F"
)
"""Options with which a check does only a part of its work."""
WHOLE_PROJECT = word_set(". test tests spec")
"""Operands that narrow nothing."""
