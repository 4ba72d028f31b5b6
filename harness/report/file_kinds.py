"""How the files that a run writes begin, which tells an earlier one from somebody else's."""

from harness._util.writing import FileKind

PAGE = FileKind("a report of plan-harness", r"<!doctype html>.*<title>[^<]*plan-harness")
RESULTS = FileKind("a run's results", r'\{\s*"version": ?\d+,\s*"run": ?\{')
JUNIT = FileKind("JUnit XML", r"(<\?xml[^>]*>)?\s*<testsuite")
MARKDOWN = FileKind("a run's summary", r"\s*## Planning harness")
CSV = FileKind("a table of a run's scores", "backend,scenario,repeat,metric,")
HISTORY = FileKind("a page of scores over time", r"<!doctype html>.*<title>Scores over time<")
