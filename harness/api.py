"""The entry points that compose the layers: `run` and `connect`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from harness.backends.config import BackendConfig
from harness.backends.record import Recorder
from harness.backends.service import Service
from harness.config.project import resolve_backend
from harness.errors import HarnessError

if TYPE_CHECKING:
    from harness.results import Results
    from harness.scenarios.schema import Scenario
    from harness.scoring.metric import Metric


def connect(backend: str | BackendConfig) -> Service:
    """`backend` is `PROVIDER:MODEL[@URL]` or a configured name. Nothing is recorded."""
    config = resolve_backend(backend) if isinstance(backend, str) else backend
    config.require_model("harness.connect")
    return Service(Recorder(config, cassettes=None))


def load_scenarios(paths: str | Path | Iterable[str | Path]) -> list[Scenario]:
    """The scenarios of these files and folders, in order. Bad input raises `HarnessError`."""
    from harness.scenarios.loading.loader import load_suite

    given = [paths] if isinstance(paths, str | Path) else paths
    return [each.scenario for each in load_suite([Path(path) for path in given])]


def run(
    paths: str | Path | Scenario | Iterable[str | Path | Scenario] | None = None,
    *,
    backends: str | object | Sequence[str | object] | Mapping[str, object] = (),
    config: str | Path | None = None,
    cassettes: str | Path | None = None,
    record: str = "none",
    policy: str | None = None,
    metrics: str | Sequence[str] = (),
    own_metrics: Sequence[Metric] = (),
    tags: str | Sequence[str] = (),
    keyword: str | None = None,
    ids: str | Sequence[str] = (),
    repeat: int = 1,
    shard: str | None = None,
    judge: str | None = None,
    concurrency: int | None = None,
    max_calls: int | None = None,
    max_cost: float | None = None,
    out: str | Path | None = None,
) -> Results:
    """`harness run` from Python. Files are written only if `out` is given.

    `paths` may hold scenarios, and `backends` a `Model` or a planner, or those by name.
    Bad input raises `HarnessError`. A cassette miss doesn't: check `Results.complete`.
    """
    # An agent that only calls `connect` needs none of the runner.
    from harness.runner.execute import execute
    from harness.runner.options import Options, parse_shard
    from harness.runner.session import Session
    from harness.scenarios.schema import Scenario

    given = [paths] if isinstance(paths, str | Path | Scenario) else list(paths or ())
    if not given and paths is not None:
        raise HarnessError("There are no scenarios to run.\nLeave them out for the whole suite.")
    named = _named(backends)
    options = Options(
        paths=[Path(each) for each in given if not isinstance(each, Scenario)],
        scenarios=[each for each in given if isinstance(each, Scenario)],
        backends=list(named),
        objects={name: each for name, each in named.items() if not isinstance(each, str)},
        config=Path(config) if config else None,
        cassettes=Path(cassettes) if cassettes else None,
        record=record,
        policy=policy,
        metrics=_many(metrics),
        own_metrics=own_metrics,
        tags=_many(tags),
        keyword=keyword,
        ids=_many(ids),
        repeat=repeat,
        shard=parse_shard(shard) if shard else None,
        judge=judge,
        concurrency=concurrency,
        max_calls=max_calls,
        max_cost=max_cost,
    )
    if out is not None:
        from harness.report.output import check_report_folder, write_report

        check_report_folder(Path(out))
    results = execute(Session(options))
    if out is not None:
        write_report(results, Path(out))
    if results.run.interrupted:
        raise KeyboardInterrupt
    return results


def _named(backends: object) -> dict[str, object]:
    """An object goes by its `name`, or else by its class's."""
    if isinstance(backends, Mapping):
        if texts := [name for name, each in backends.items() if isinstance(each, str)]:
            raise HarnessError(f'"{texts[0]}" is not an object.\nName backends in a list.')
        return dict(backends)
    named: dict[str, object] = {}
    for each in backends if isinstance(backends, list | tuple) else [backends]:
        name = each if isinstance(each, str) else getattr(each, "name", None)
        name = name if isinstance(name, str) else getattr(each, "__name__", type(each).__name__)
        if named.setdefault(name, each) != each:
            raise HarnessError(
                f'Two backends are named "{name}".\nName them, as in {{"a": one, "b": other}}.'
            )
    return named


def _many(value: str | Sequence[str]) -> list[str]:
    return [value] if isinstance(value, str) else list(value)
