"""What `--check-judge` found, for the terminal and the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from harness.report.figures import TextTable
from harness.results import JudgeCheck, Results


def judge_tables(results: Results) -> Iterator[TextTable]:
    judge = results.run.judge or "the judge"
    if in_worlds := [each for each in results.judge_check if each.works is not None]:
        in_worlds.sort(key=lambda each: not each.works)
        yield TextTable(
            f"Does {judge} know a plan that works?",
            _agreement(in_worlds),
            ["plan", "plan_works", "the judge agreed", "missing"],
            [[e.sort, "works" if e.works else "fails", *_counts(e)] for e in in_worlds],
        )
    if contests := [each for each in results.judge_check if each.works is None]:
        yield TextTable(
            f"Does {judge} prefer a fair plan to a bad one?",
            "The fair plan is the reference, in its last wordings. A tie is no win.",
            ["bad plan", "the fair one won", "missing"],
            [[each.sort, *_counts(each)] for each in contests],
        )


def _counts(check: JudgeCheck) -> list[str]:
    return [f"{check.wins} of {check.n}", str(check.missing)]


def _agreement(checks: Sequence[JudgeCheck]) -> str:
    """Both sides weigh the same, since most plans fail and "no" would otherwise look skilled."""
    (accepted, working), (rejected, failing) = (
        (sum(each.wins for each in side), sum(each.n for each in side))
        for side in ([each for each in checks if each.works is works] for works in (True, False))
    )
    said = (
        f"The judge accepted {accepted} of {working} plans that work, "
        f"and rejected {rejected} of {failing} that fail."
    )
    if not (working and failing) or any(each.missing for each in checks):
        return f"{said} Its balanced accuracy is unknown."
    balanced = (accepted / working + rejected / failing) / 2
    return f"{said} Its balanced accuracy is {balanced:.2f}, where guessing gets 0.50."
