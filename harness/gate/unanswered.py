"""A backend that gives no usable answer fails the gate, whatever the fallback scores for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness._util.wording import count
from harness.gate.baseline import Baseline, StoredCase
from harness.gate.findings import Category, Finding
from harness.gate.replies import reads_a_reply
from harness.replay.roles import ROLES


class _Question(NamedTuple):
    """One score for which a backend was asked."""

    scenario: str
    repeat: int
    metric: str
    attempt: StoredCase

    @property
    def answered(self) -> bool:
        return self.metric not in self.attempt.unanswered


def unanswered_jobs(
    new: Baseline,
    backend: str,
    old: Baseline | None = None,
    old_backend: str | None = None,
    metrics: Sequence[str] = (),
) -> Iterator[Finding]:
    """A failure for each job on which `backend` gave no usable answer.

    `old` excuses a job that went unanswered there too, if the backend answered some other job.
    """
    for job, questions in _by_job(new, backend).items():
        chosen = [each for each in questions if not metrics or each.metric in metrics]
        if not chosen or any(each.answered for each in questions):
            continue
        if old and old_backend and _accepted(questions, job, _by_job(old, old_backend)):
            continue
        cases = count(len({(each.scenario, each.repeat) for each in questions}), "case")
        yield Finding(
            category=Category.UNANSWERED,
            fails=True,
            message=f"no usable answer for {job.lower()} in {cases}. The report has its replies.",
            backend=backend,
            metric=chosen[0].metric,
        )


def _accepted(now: Sequence[_Question], job: str, before: dict[str, list[_Question]]) -> bool:
    if job not in before or not any(each.answered for own in before.values() for each in own):
        return False
    if not any(each.answered for each in before[job]):
        return True
    # The same replies to the same questions: a few cases of a run that was accepted as a whole.
    replies = {(each.scenario, each.repeat): each.attempt.replies for each in before[job]}
    shared = [
        bool(each.attempt.replies) and each.attempt.replies.items() <= replies[key].items()
        for each in now
        if (key := (each.scenario, each.repeat)) in replies
    ]
    return bool(shared) and all(shared)


def _by_job(run: Baseline, backend: str) -> dict[str, list[_Question]]:
    is_model = backend in run.setups and bool(run.setups[backend].sdk)
    reads = {metric: run.read_by(metric) for metric in run.metrics}
    jobs = {key: ROLES[each.role].job for key, each in reads.items() if each.role in ROLES}
    found = defaultdict(list)
    for name, entry in run.scenarios.items():
        for repeat, attempt in entry.cases.get(backend, {}).items():
            for metric in attempt.scores:
                if jobs.get(metric) and (
                    metric in attempt.unanswered
                    or not is_model
                    or reads_a_reply(reads[metric], attempt.replies, by_rules=attempt.by_rules)
                ):
                    found[jobs[metric]].append(_Question(name, repeat, metric, attempt))
    return dict(found)
