"""What a run found: the typed form of `results.json`.

All that can differ between two replays is under `run`. A key with nothing to say is left out.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from harness._util.reading import MIB, read_text
from harness._util.writing import write_atomically
from harness.errors import HarnessError
from harness.scenarios.schema import Scenario, Verdict
from harness.upgrade import upgrade_results

if TYPE_CHECKING:
    import pandas

RESULTS_VERSION = 1
SCORER_VERSION = 3
"""Raise it whenever the same observation would get another score."""
DIGITS = 6
"""Scores and means are stored to this many places."""
MAX_BYTES = 2048 * MIB
P = TypeVar("P", bound=BaseModel)
Share = Annotated[float, Field(ge=0, le=1)]


class Part(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)


class Exchange(Part):
    """One call to a model."""

    purpose: str
    backend: str
    """Whose model answered: the case's backend, its teacher or the judge."""
    prompt: str | None = None
    """The key in `Results.prompts` of the instructions and examples."""
    user: str
    reply: str
    outcome: str
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    """Those of the input tokens that the service read from its cache."""
    cost: float | None = None
    latency_s: float | None = None
    concurrency: int | None = None
    fingerprint: str | None = None
    """Its `digests` from before a secret in it was masked."""

    def digests(self) -> str:
        """Of the question and of the reply, by which the gate knows a new recording."""
        sides = [self.backend, self.prompt, self.user], [self.reply, self.outcome]
        return self.fingerprint or ":".join(digest(json.dumps(side))[:6] for side in sides)


class Instructions(Part):
    system: str
    examples: list[tuple[str, str]] = []


class TrackedCall(Part):
    """What the tracker made of one call. The reasons are those of the call's batch."""

    batch: int
    reward: int
    mistake: bool = False
    before: str | None = None
    after: str | None = None


class AgentCall(Part):
    """A tool call that the agent's model made."""

    tool: str
    args: dict[str, JsonValue] | str = {}
    result: str | None = None
    """None if the model was never shown one."""
    error: bool = False


class AgentMessage(Part):
    """A message to the agent's model, or one reply of it with the calls that it made."""

    role: Literal["user", "agent"]
    text: str = ""
    calls: list[AgentCall] = []


class Attempt(Part):
    """What an agent did in a trial, and what came of it."""

    conversation: list[AgentMessage] = []
    had_tools: bool = True
    """Whether a recorded request offered its model tools. If not, its calls are unknown."""
    last_words: str = ""
    passed: bool = False
    fault: str = ""
    """Why the check failed, as a sentence."""
    check_output: str = ""
    passes_untouched: bool | None = None
    """Whether the check passes for an agent that does nothing."""
    model_calls: int = 0
    """With the tokens and the cost, this counts the agent's planner and judge too."""
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None

    @property
    def calls(self) -> list[AgentCall]:
        return [call for message in self.conversation for call in message.calls]


class Case(Part):
    """One backend on one scenario, once: what it did, and what that scored."""

    backend: str
    scenario: str
    repeat: int = 1
    scores: dict[str, Share]
    reasons: dict[str, str] = Field(default_factory=dict)
    failed: dict[str, str] = Field(default_factory=dict)
    """For each scored metric on which the backend gave no usable answer, the cause."""
    missing: dict[str, str] = Field(default_factory=dict)
    """For each metric that applies and has no score, why."""
    details: dict[str, JsonValue] = Field(default_factory=dict)
    """The workings of a score, by metric."""
    explanations: dict[str, list[str]] = Field(default_factory=dict)
    """For a score under 1 whose metric has an `explain`, the lines that it gave."""
    request: str | None = None
    kind: str | None = None
    intent: str | None = None
    stage: str | None = None
    model_kind: str | None = None
    plan: list[str] | None = None
    """The backend's own tasks where a plan was asked for, and otherwise the plan followed."""
    plan_jargon: list[bool] | None = None
    judged: list[bool] | None = None
    """The judge's verdict on each reference step."""
    criteria_met: list[bool] | None = None
    """Its verdict on each of `expect.criteria`."""
    line_jargon: list[bool] | None = None
    """The filter's verdict on `expect.jargon`, then on `expect.english`."""
    accepted: list[bool] | None = None
    """One for each outline."""
    policy: str | None = None
    shown: list[int] | None = None
    """The task displayed for each tool call."""
    calls: list[TrackedCall] | None = None
    verdicts: list[Verdict | None] | None = None
    """One for each labelled stop. None where the evaluator gave no usable answer."""
    verdict_reasons: list[str] | None = None
    """What the evaluator said for each of those verdicts, if it said anything."""
    attempt: Attempt | None = None
    briefs: list[str] = Field(default_factory=list)
    exchanges: list[Exchange] = Field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        data = self.model_dump(exclude_none=True)
        empty = [key for key in _OMITTED_WHEN_EMPTY if not data[key]]
        return {key: value for key, value in data.items() if key not in empty}


_OMITTED_WHEN_EMPTY = (
    "reasons",
    "failed",
    "missing",
    "details",
    "explanations",
    "briefs",
    "exchanges",
)


class RunScenario(Part):
    """A scenario as it was when it was run."""

    hash: str
    """Of all that bears on its scores and the gate: not its note, its labels' source or place."""
    file: str
    """Relative to the project's folder."""
    line: int
    scenario: Scenario
    references: dict[str, dict[str, float]] = Field(default_factory=dict)
    """By metric, then by name: what doing nothing clever scores."""
    masked: bool = False
    """It holds a secret, which is replaced here. `hash` is that of the scenario as written."""


class Row(Part):
    """A line of the leaderboard: one backend's mean on one metric, with its 95% interval."""

    backend: str
    """In `Results.references`, the reference's name."""
    metric: str
    mean: float | None
    """None when no scenario has a score."""
    low: float | None
    high: float | None
    n: int
    """Scenarios with a score. `failed` and `missing` count cases."""
    failed: int = 0
    missing: int = 0
    always: float | None = None
    """With repeats, the share of scenarios that passed every time."""


class Reads(Part):
    """What a metric's score rests on."""

    role: str | None = None
    """None in a file that doesn't say."""
    calls: list[str] = ["goal", "judge", "kind", "plan", "track"]
    """The purposes of the model calls that can change it."""


class MetricInfo(Reads):
    label: str = ""
    """Its name in plain words."""
    about: str
    pass_mark: float
    """The least score that counts as a pass, for `always` and for filters."""
    best_of: list[str] = []
    """The references of which only the best is shown."""
    policies: dict[str, str] = {}
    """The references that are our own tracking policies, and so not trivial, with each policy."""


class AgentInfo(Part):
    """Which arm of the built-in agent a backend is."""

    actor: str
    planner: str | None = None
    hook: str | None = None
    """Either "check", for the scenario's true check, or the name of the backend that judges."""
    retries: int | None = None
    """For a control: how often it is sent back, whatever it did."""


class BackendInfo(Part):
    provider: str
    model: str | None = None
    sdk: str | None = None
    local: bool | None = None
    quantisation: str | None = None
    structured_output: bool | None = None
    sampling: dict[str, float] = {}
    max_tokens: int | dict[str, int] | None = None
    policy: str | None = None
    weights: str | None = None
    """A digest of the tracker's weights, if they are not the shipped ones."""
    teacher: str | None = None
    own_prompts: list[str] = []
    prompts: dict[str, str] = {}
    """A digest of each of those prompts, by purpose."""
    edition: int | None = None
    """The edition of the built-in prompts that the model was asked in."""
    agent: AgentInfo | None = None


class JudgeCheck(Part):
    """How often the judge put a fair plan above one sort of bad plan, or agreed with a world."""

    sort: str
    works: bool | None = None
    """What `plan_works` says of these plans. None where there is no world."""
    wins: int
    n: int
    missing: int = 0


class Selection(Part):
    paths: list[str] = []
    """What was loaded, relative to the project's folder."""
    whole_suite: bool = True
    """No paths were given, so the project's own were loaded."""
    backends: list[str] = []
    """The `-b` values. Empty when the configuration chose."""
    metrics: list[str] = []
    tags: list[str] = []
    keyword: str | None = None
    ids: list[str] = []
    shard: tuple[int, int] | None = None
    repeat: int = 1
    left_out_on: dict[str, list[str]] = Field(default_factory=dict)
    """By scenario, the backends whose test pytest left out while it ran others."""
    left_out: list[str] = []
    """The ids that were loaded but not run, because of a filter or the shard."""

    @property
    def narrowed(self) -> bool:
        """Whether the run may lack some of what the configuration would have run."""
        left_out = self.left_out or self.left_out_on
        return bool(not self.whole_suite or self.backends or self.metrics or left_out)


class Checkout(Part):
    """The state of the project's git repository when a run started."""

    commit: str
    branch: str | None = None
    dirty: bool = False
    """A tracked file had uncommitted changes, or a scenario file wasn't tracked."""


class Run(Part):
    harness_version: str = ""
    scorer_version: int = SCORER_VERSION
    started: str = ""
    checkout: Checkout | None = None
    """None outside a repository."""
    duration_s: float = 0.0
    record: str = "none"
    live_calls: int = 0
    live_cost: float | None = None
    judge: str | None = None
    note: str = ""
    selection: Selection = Selection()
    rerun: list[str] = []
    """The arguments that, with `-b` and `--id`, run one case again."""
    interrupted: bool = False
    problems: list[str] = []
    """Why the run is incomplete, beyond its missing cases: a stopped backend, an absent shard."""


class Results(Part):
    """All that a run found: the leaderboard in `summary`, and what lies behind it in `cases`."""

    version: int = RESULTS_VERSION
    run: Run
    summary: list[Row]
    references: list[Row] = []
    diagnostics: dict[str, dict[str, JsonValue]] = {}
    """By backend: confusion matrices, stage shares, lags, usage and the like."""
    judge_check: list[JudgeCheck] = []
    backends: dict[str, BackendInfo] = {}
    metrics: dict[str, MetricInfo] = {}
    prompts: dict[str, Instructions] = {}
    scenarios: dict[str, RunScenario] = {}
    cases: list[Case]

    @property
    def complete(self) -> bool:
        if self.run.interrupted or self.run.problems:
            return False
        missing = [row.missing for row in self.summary] + [c.missing for c in self.judge_check]
        return not any(missing)

    def to_frame(self) -> pandas.DataFrame:
        """One row for each case and metric. A missing score is NaN."""
        import pandas

        columns = ["backend", "scenario", "repeat", "metric", "score", "failed", "missing"]
        rows = [
            (
                *(case.backend, case.scenario, case.repeat, metric, case.scores.get(metric)),
                *(metric in case.failed, metric in case.missing),
                case.reasons.get(metric) or case.missing.get(metric, ""),
                tuple(self.scenarios[case.scenario].scenario.tags),
            )
            for case in self.cases
            for metric in (*case.scores, *case.missing)
        ]
        frame = pandas.DataFrame(rows, columns=[*columns, "reason", "tags"])
        return frame.astype({"score": float})

    def to_json(self) -> dict[str, Any]:
        data = self.model_dump(exclude={"cases", "scenarios"})
        for row in (*data["summary"], *data["references"]):
            if row["always"] is None:
                del row["always"]
        data["scenarios"] = {
            name: asked.model_dump(exclude_unset=True) for name, asked in self.scenarios.items()
        }
        data["cases"] = [case.to_json() for case in self.cases]
        return data

    def save(self, path: str | Path) -> None:
        """Each row, scenario and case gets a line, so that the file can be searched and diffed."""
        members = [f"{_dump(key)}: {_lines(value)}" for key, value in self.to_json().items()]
        write_atomically(Path(path), ["{\n", ",\n".join(members), "\n}\n"])

    @classmethod
    def load(cls, path: str | Path) -> Results:
        """Read a `results.json`, or the one in a folder."""
        file = Path(path) / "results.json" if Path(path).is_dir() else Path(path)
        return cls.from_json(read_json(file), file)

    @classmethod
    def from_json(cls, data: object, file: Path) -> Results:
        cure = "Give the results.json that `harness run` wrote."
        check_version(data, file, "these results are", RESULTS_VERSION)
        results = validate(cls, data, f"{file}: not results", cure)
        if fault := results._inconsistency():
            raise HarnessError(f"{file}: {fault}.\n{cure}")
        upgrade_results(results)
        return results

    def _inconsistency(self) -> str | None:
        seen = set()
        for case in self.cases:
            name = f'the case of {case.backend} on "{case.scenario}"'
            if case.scenario not in self.scenarios or case.backend not in self.backends:
                return f"{name} has no entry under scenarios or backends"
            if not self.metrics.keys() >= {*case.scores, *case.missing}:
                return f"{name} has a metric with no entry under metrics"
            if (key := (case.backend, case.scenario, case.repeat)) in seen:
                return f"{name} is there twice"
            seen.add(key)
        return None


def read_json(path: Path) -> object:
    try:
        return json.loads(read_text(path, limit=MAX_BYTES))
    except json.JSONDecodeError as error:
        raise HarnessError(
            f"{path}:{error.lineno}: not valid JSON: {error.msg}.\n"
            "It may be empty, cut short or in a merge conflict. Restore it, or write it again."
        ) from error
    except (RecursionError, ValueError) as error:
        raise HarnessError(f"{path}: too deep or too large to read.\nWrite it again.") from error


def check_version(data: object, file: Path, it_is: str, newest: int) -> None:
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > newest:
        raise HarnessError(
            f"{file}: {it_is} version {version}, and this release reads {newest}.\n"
            "Upgrade plan-harness."
        )


def validate(model: type[P], data: object, complaint: str, cure: str) -> P:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the top"
        raise HarnessError(f"{complaint}: {place}: {first['msg']}.\n{cure}") from error


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _lines(value: object) -> str:
    if value and isinstance(value, list):
        return "[\n  " + ",\n  ".join(map(_dump, value)) + "\n]"
    if value and isinstance(value, dict):
        return "{\n  " + ",\n  ".join(f"{_dump(k)}: {_dump(v)}" for k, v in value.items()) + "\n}"
    return _dump(value)


def digest(text: str) -> str:
    """What stands for a prompt or a file of weights in a `BackendInfo`."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def total(values: Iterable[float | None]) -> Any:
    """None unless every value is known: a partial sum would look like a total."""
    known = []
    for value in values:
        if value is None:
            return None
        known.append(value)
    return round(sum(known), 9)


def add_checks(checks: Iterable[JudgeCheck]) -> list[JudgeCheck]:
    totals: dict[tuple[str, str], JudgeCheck] = {}
    for check in checks:
        empty = JudgeCheck(sort=check.sort, works=check.works, wins=0, n=0)
        added = totals.setdefault((check.sort, str(check.works)), empty)
        added.wins += check.wins
        added.n += check.n
        added.missing += check.missing
    return [totals[key] for key in sorted(totals)]
