"""Joining shards, or runs of different backends, into what one run would have given."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice, takewhile
from typing import TypeVar

from harness.errors import HarnessError
from harness.results import Case, Checkout, Results, Run, RunScenario, Selection, add_checks
from harness.runner.masking import masked
from harness.scoring.registry import BUILT_IN
from harness.scoring.summary import summarise

T = TypeVar("T")
_SAME_RUN = "Make every part from one commit, with the same options."
_ABSENT_SHOWN = 20


def merge(parts: Sequence[Results]) -> Results:
    """The order of `parts` doesn't matter. An absent shard makes the outcome incomplete."""
    if not parts:
        raise HarnessError("There is nothing to merge.\nGive at least one results.json.")
    parts = sorted(parts, key=lambda p: (list(p.backends), p.run.selection.shard or (0, 0)))
    metrics = _union((part.metrics for part in parts), "metric")
    built_in = {each.key: metrics[each.key] for each in BUILT_IN if each.key in metrics}
    metrics = built_in | metrics
    cases, scenarios = _cases(parts), _scenarios(parts, metrics)
    # Runs of different backends put one judge through the same check, which counts once.
    checked = {
        (part.run.selection.shard, *part.scenarios, check.sort, check.works): check
        for part in parts
        for check in part.judge_check
    }
    return _summarised(
        Results(
            run=_run(parts, scenarios),
            summary=[],
            judge_check=add_checks(checked.values()),
            backends=_union((part.backends for part in parts), "backend"),
            metrics=metrics,
            prompts={key: each for part in parts for key, each in part.prompts.items()},
            scenarios=scenarios,
            cases=cases,
        )
    )


def _summarised(results: Results) -> Results:
    try:
        return masked(summarise(results))
    except (LookupError, TypeError, ValueError) as error:  # loading can't check a case's details
        raise HarnessError(
            f"The details of a case are damaged ({type(error).__name__}: {error}).\n"
            "Give each results.json as `harness run` wrote it."
        ) from error


def _cases(parts: Sequence[Results]) -> list[Case]:
    cases: dict[tuple[str, str, int], Case] = {}
    for part in parts:
        for case in part.cases:
            if (key := (case.backend, case.scenario, case.repeat)) in cases:
                raise HarnessError(
                    f'Duplicate: {case.backend} on "{case.scenario}" is in two of the results.\n'
                    "Give each shard once. To set two runs side by side, use `harness compare`."
                )
            cases[key] = case
    return list(cases.values())


def _scenarios(parts: Sequence[Results], metrics: Collection[str]) -> dict[str, RunScenario]:
    scenarios: dict[str, RunScenario] = {}
    for part in parts:
        for name, asked in part.scenarios.items():
            first = scenarios.get(name, asked)
            if first.hash != asked.hash:
                raise HarnessError(f'The scenario "{name}" differs between the parts.\n{_SAME_RUN}')
            found = first.references | asked.references
            references = {key: found[key] for key in metrics if key in found}
            scenarios[name] = first.model_copy(update={"references": references})
    return scenarios


def _union(tables: Iterable[Mapping[str, T]], noun: str) -> dict[str, T]:
    union: dict[str, T] = {}
    for table in tables:
        for name, value in table.items():
            if union.setdefault(name, value) != value:
                raise HarnessError(
                    f'The {noun} "{name}" is set up differently between the parts.\n{_SAME_RUN}'
                )
    return union


def _agreed(values: Iterable[T], what: str) -> T:
    first, *others = dict.fromkeys(values)
    if others:
        raise HarnessError(f"The parts differ in {what}: {first} and {others[0]}.\n{_SAME_RUN}")
    return first


def _distinct(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(item for each in lists for item in each))


def _filter(lists: Sequence[list[str]]) -> list[str]:
    """An empty filter lets everything through."""
    return _distinct(lists) if all(lists) else []


def _rerun(lists: Sequence[list[str]]) -> list[str]:
    """Runs that differ only in their metrics, which come last, are rerun with every metric."""
    plain = [list(takewhile(lambda word: word != "--metric", each)) for each in lists]
    return next((each[0] for each in (lists, plain) if len(set(map(tuple, each))) == 1), [])


def _checkout(runs: Sequence[Run]) -> Checkout | None:
    """Parts from different commits have no one commit."""
    known = [run.checkout for run in runs if run.checkout]
    if len(known) < len(runs) or len({each.commit for each in known}) > 1:
        return None
    return known[0].model_copy(update={"dirty": any(each.dirty for each in known)})


def _run(parts: Sequence[Results], scenarios: Mapping[str, RunScenario]) -> Run:
    runs = [part.run for part in parts]
    chosen = [run.selection for run in runs]
    judges = [run.judge for run in runs if run.judge]
    costs = [run.live_cost for run in runs if run.live_cost is not None]
    keywords = {each.keyword for each in chosen}
    return Run(
        harness_version=", ".join(_distinct([run.harness_version] for run in runs)),
        scorer_version=_agreed((run.scorer_version for run in runs), "the scorer's version"),
        started=min(run.started for run in runs),
        checkout=_checkout(runs),
        duration_s=round(sum(run.duration_s for run in runs), 3),
        record=", ".join(_distinct([run.record] for run in runs)),
        live_calls=sum(run.live_calls for run in runs),
        live_cost=sum(costs) if costs else None,
        judge=_agreed(judges, "the judge") if judges else None,
        selection=Selection(
            paths=_distinct(each.paths for each in chosen),
            whole_suite=any(each.whole_suite for each in chosen),
            backends=_filter([each.backends for each in chosen]),
            metrics=_filter([each.metrics for each in chosen]),
            tags=_filter([each.tags for each in chosen]),
            keyword=keywords.pop() if len(keywords) == 1 else None,
            ids=_filter([each.ids for each in chosen]),
            repeat=_agreed((each.repeat for each in chosen), "--repeat"),
            left_out=sorted({name for each in chosen for name in each.left_out} - scenarios.keys()),
        ),
        rerun=_rerun([run.rerun for run in runs]),
        note=" ".join(_distinct([run.note] for run in runs if run.note)),
        interrupted=any(run.interrupted for run in runs),
        problems=_distinct([*(run.problems for run in runs), _absent_shards(parts)]),
    )


def _absent_shards(parts: Sequence[Results]) -> list[str]:
    """Shards belong together when they split the same selection for the same backend."""
    splits: dict[tuple[str, int, str], dict[int, Results]] = {}
    for part in parts:
        chosen = part.run.selection
        if chosen.shard:
            filters = repr((sorted(chosen.tags), chosen.keyword, sorted(part.metrics)))
            for backend in part.backends:
                splits.setdefault((backend, chosen.shard[1], filters), {})[chosen.shard[0]] = part
    absent: dict[str, list[str]] = {}
    for (backend, total, _), shards in splits.items():
        first, *others = ({*p.scenarios, *p.run.selection.left_out} for p in shards.values())
        if odd := {name for other in others for name in first ^ other}:
            raise HarnessError(f'Only some of the shards loaded "{min(odd)}".\n{_SAME_RUN}')
        if lacking := total - len(shards):
            names = (f"{i}/{total}" for i in range(1, total + 1) if i not in shards)
            listed = ", ".join(islice(names, _ABSENT_SHOWN))
            listed += " and more" if lacking > _ABSENT_SHOWN else ""
            said = f"Shard {listed} is absent" if lacking == 1 else f"Shards {listed} are absent"
            absent.setdefault(said, []).append(backend)
    return [f"{said} for {', '.join(dict.fromkeys(names))}." for said, names in absent.items()]
