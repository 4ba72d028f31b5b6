"""Improving one prompt with gepa. The search is gepa's, and the scores and reasons are ours."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gepa.api import optimize
from gepa.core.adapter import EvaluationBatch, GEPAAdapter

from harness._util.wording import count
from harness.backends.service import Service
from harness.errors import HarnessError
from harness.planning.clipping import cut_middle
from harness.planning.model import Prompt
from harness.planning.parsing.thinking import without_thinking
from harness.replay.call_log import CallLog
from harness.replay.roles import ROLES
from harness.results import Case, Exchange
from harness.runner.pool import unordered_map
from harness.runner.session import Job, Session
from harness.scenarios.identity import group_of
from harness.scrub import scrub

FEWEST_GROUPS = 10
_SHARES = (0.4, 0.25)
"""Of the groups, those to test on and those to choose on. The rest are to learn from."""
_SHOWN_AT_ONCE = 3


class Incomplete(BaseException):
    """A call got no reply. It is no `Exception`, which gepa would take for a bad prompt."""


class Parts(NamedTuple):
    test: list[Job]
    choose: list[Job]
    learn: list[Job]


def split(jobs: Sequence[Job]) -> Parts:
    """By group, and by no seed, so that running again never moves a scenario out of the test."""
    groups = sorted(
        {group_of(job.loaded.scenario) for job in jobs},
        key=lambda group: hashlib.sha256(group.encode(errors="replace")).digest(),
    )
    if len(groups) < FEWEST_GROUPS:
        raise HarnessError(
            f"The metric applies to {count(len(groups), 'independent scenario')}, too few to "
            f"learn, choose and test on.\nGive at least {FEWEST_GROUPS}, and better 100."
        )
    first, second = (round(len(groups) * sum(_SHARES[:n])) for n in (1, 2))
    parts = map(set, (groups[:first], groups[first:second], groups[second:]))
    return Parts(*([j for j in jobs if group_of(j.loaded.scenario) in each] for each in parts))


@dataclass
class Trainer(GEPAAdapter[Job, tuple[Job, Case], Case]):
    """gepa's adapter. `metrics` are the one to improve, and then those held beside it."""

    session: Session
    purpose: str
    metrics: Sequence[str]
    first_prompt: str
    """It stands for the backend as it is configured."""
    header: str
    """What goes before each new prompt."""
    reflector: Service
    on_case: Callable[[Case], object]

    def __post_init__(self) -> None:
        (self._config,) = self.session.backends.values()
        self._current = self.first_prompt
        self.exchanges: dict[tuple[object, ...], Exchange] = {}
        """Each distinct call of the whole search."""

    def search(self, parts: Parts, budget: int, seed: int) -> tuple[str, int]:
        """The prompt that did best on the part to choose on, and how many got that far."""
        found: Any = optimize(
            seed_candidate={self.purpose: self.first_prompt},
            trainset=parts.learn,
            valset=parts.choose,
            adapter=self,
            reflection_lm=self._reflect,
            reflection_minibatch_size=_SHOWN_AT_ONCE,
            max_metric_calls=budget,
            logger=self,
            seed=seed,
        )
        return found.best_candidate[self.purpose], found.num_candidates - 1

    def run(self, prompt: str, jobs: Sequence[Job]) -> list[Case]:
        """The cases, in the order of the jobs."""
        if prompt != self._current:
            own = {} if prompt == self.first_prompt else {self.purpose: self.header + prompt}
            prompts: dict[Any, str] = {**self._config.prompts, **own}
            self.session.reopen(self._config.model_copy(update={"prompts": prompts}))
            self._current = prompt
        done = {}
        for case in unordered_map(self.session.run, jobs, self.session.workers(self._config.name)):
            if case.missing:
                raise Incomplete(next(iter(case.missing.values())))
            self._count(case.exchanges)
            self.on_case(case)
            done[case.scenario] = case
        return [done[job.loaded.scenario.id] for job in jobs]

    def evaluate(
        self, batch: list[Job], candidate: dict[str, str], capture_traces: bool = False
    ) -> EvaluationBatch[tuple[Job, Case], Case]:
        cases = self.run(candidate[self.purpose], batch)
        scores = [math.prod(case.scores.get(key, 1) for key in self.metrics) for case in cases]
        traces = list(zip(batch, cases, strict=True)) if capture_traces else None
        return EvaluationBatch(cases, scores, traces)

    def make_reflective_dataset(
        self,
        candidate: dict[str, str],
        eval_batch: EvaluationBatch[tuple[Job, Case], Case],
        components_to_update: list[str],
    ) -> Mapping[str, Sequence[Mapping[str, Any]]]:
        return {self.purpose: [self._example(*each) for each in eval_batch.trajectories or ()]}

    def log(self, message: str) -> None:
        """gepa's own account of each step is left out."""

    def _example(self, job: Job, case: Case) -> dict[str, str]:
        scenario, room = job.loaded.scenario, self.reflector.max_prompt_chars // _SHOWN_AT_ONCE
        calls = [each for each in case.exchanges if each.purpose == self.purpose]
        feedback = []
        for metric in job.metrics:
            if metric.key in self.metrics:
                feedback.append(f"Scored {case.scores[metric.key]:g}. {case.reasons[metric.key]}")
                feedback += ROLES[metric.role].explain(scenario, case)
        example = {
            "Inputs": "\n\n".join(each.user for each in calls) or scenario.request or "",
            "Generated Outputs": "\n".join(each.reply for each in calls),
            "Feedback": "\n".join(feedback),
        }
        scrubbed = scrub(example, personal=False)  # a prompt may come to quote its examples
        return {name: cut_middle(text, room * 2 // 3) for name, text in scrubbed.items()}

    def _reflect(self, prompt: str | list[dict[str, Any]]) -> str:
        log = CallLog("a better prompt", 1, {})
        try:
            reply = log.complete(self.reflector, Prompt(str(prompt)))
        except Exception as error:
            raise Incomplete(log.take_loss()) from error
        self._count(log.exchanges)
        return without_thinking(reply.text)

    def _count(self, exchanges: Sequence[Exchange]) -> None:
        self.exchanges |= {(e.backend, e.prompt, e.user, e.reply): e for e in exchanges}
