"""After a replay: which recordings it used, which it lacked and which it has outgrown."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness.backends.cassettes.cassette import Cassette
from harness.backends.config import EXTERNAL_PROVIDERS
from harness.backends.estimate import Estimate, estimate
from harness.backends.providers.interface import Usage
from harness.backends.record import Record, cassette_path
from harness.backends.service import Service
from harness.errors import HarnessError
from harness.runner.execute import execute
from harness.runner.options import cassette_folder
from harness.runner.session import Session
from harness.runner.stale import StaleCheck


@dataclass(frozen=True)
class Inventory:
    backend: str
    cassette: Cassette
    used: int
    missing: Estimate
    """Which tracking calls follow a miss depends on its answer."""
    stale: set[str] = field(default_factory=set)
    kept: Counter[str] = field(default_factory=Counter)
    """How many unused recordings can't be shown to be stale, by the reason."""
    doubtful: set[str] = field(default_factory=set)
    """Those of them that are of a repeat and a purpose which the replay asked for."""


def take_inventory(session: Session) -> list[Inventory]:
    found, check = [], StaleCheck(session)
    for name, service in session.services.items():
        recorder = service.recorder
        assert recorder.cassette is not None
        missing = estimate(recorder, session.unrecorded[name])
        stock = Inventory(name, recorder.cassette, len(recorder.used), missing)
        for each in recorder.cassette:
            if each.key in recorder.used:
                continue
            if (reason := check.reason_to_keep(recorder, each)) is None:
                stock.stale.add(each.key)
                continue
            stock.kept[reason] += 1
            if check.is_in_scope(recorder, each):
                stock.doubtful.add(each.key)
        found.append(stock)
    return found


def estimate_recording(session: Session) -> list[Estimate]:
    """For a session that is about to record: what its models that cost money will be asked.

    It replays them first. An outside planner is left out, since it would have to run twice.
    """
    options = session.options
    if options.record == Record.NONE or not any(
        map(_is_worth_estimating, session.services.values())
    ):
        return []
    own = [
        name for name, each in session.backends.items() if each.provider not in EXTERNAL_PROVIDERS
    ]
    if not own:
        return []
    folder = cassette_folder(session.project, options, own[0])
    dry = replace(options, backends=own, record=Record.NONE, cassettes=folder, check_judge=False)
    try:
        replay = Session(dry, session.project)
    except HarnessError:  # only the planners have anything to score
        return []
    if execute(replay).run.interrupted:
        raise KeyboardInterrupt
    found = []
    for name, service in replay.services.items():
        recorder = service.recorder
        again = [each for each in recorder.cassette or () if each.key in recorder.used]
        again = again if options.record == Record.ALL else []
        found.append(estimate(recorder, replay.unrecorded[name], again))
    return [each for each in found if each.calls and not each.free]


def unclaimed_folders(session: Session) -> list[Path]:
    root = cassette_folder(session.project, session.options, next(iter(session.backends)))
    opened = (service.config for service in session.services.values())
    configs = [*session.project.config.backends.values(), *opened]
    claimed = {cassette_path(root, config).name for config in configs}
    folders = (path for path in root.glob("*/") if path.name not in claimed)
    return sorted(path for path in folders if any(path.glob("*.json")))


def _is_worth_estimating(service: Service) -> bool:
    config = service.config
    if config.is_free or not config.is_local:
        return not config.is_free
    prices = service.recorder.connection.prices_at(service.recorder.endpoint.url)
    return prices.of_tokens(config.model, Usage(1, 1)) is not None
