"""The words from which the `verified` rule reads a change, or a test, build or check."""

from harness.planning.lexicon.tools import word_set

EDITORS = word_set("edit editor multiedit write patch replace create insert append delete move")
CHECKING_TOOLS = word_set("test tests pytest lint lints typecheck build compile diagnostics")
ONLY_LOOKING = word_set("list search find create write generate")
"""Words of a tool's name."""

PATH_KEYS = ("file_path", "filePath", "path", "file", "filename", "notebook_path", "target_file")

SCRATCH = ("/tmp/", "/dev/", "/var/folders/", "/private/tmp/", "$")
"""Where a shell's output goes when it is no part of the work. A variable could be anywhere."""
NOT_THE_WORK = (
    r"\.(?:md|mdx|rst|adoc|log|bak|pyc)$|(?:^|/)(?:\.git|__pycache__|\.\w+_cache)(?:/|$)"
    r"|(?:^|/)\.gitignore$"
)
"""Files that no test reads: prose, logs and caches."""

REFUSAL = r"The user doesn't want to|rejected by user|Permission to use|\[Operation Cancelled\]"
"""How hosts begin the result of a call that they didn't run."""

FAILURE_REPORT = (
    r"\b[1-9]\d* (?:failed|failing|failures?|errors?)\b|^(?:--- )?FAIL|\bBUILD FAIL"
    r"|^error(?:\[\w+\])?:|\berror TS\d|^make.*\*\*\*|^npm (?:ERR!|error)|^Traceback "
    r"|^\S+:\d+(?::\d+)?: (?:error|undefined)"
)
"""How test runners and compilers say that they failed."""
