"""After a replay: which recordings it used, which it lacked and which it has outgrown."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from harness.backends.cassettes.cassette import Cassette, folder_name
from harness.backends.cassettes.interaction import Label
from harness.backends.config import EXTERNAL_PROVIDERS
from harness.backends.estimate import Estimate, estimate
from harness.backends.providers.interface import Usage
from harness.backends.record import Record
from harness.backends.service import Service
from harness.errors import HarnessError
from harness.replay.roles import ROLES
from harness.runner.execute import execute
from harness.runner.options import cassette_folder
from harness.runner.session import Session

_ALWAYS_ASKED = {purpose for role in ROLES.values() if not role.judges for purpose in role.calls}


@dataclass(frozen=True)
class Inventory:
    backend: str
    cassette: Cassette
    used: int
    missing: Estimate
    """Which tracking calls follow a miss depends on its answer."""
    stale: set[str]
    kept: set[str]
    """Unused, but this look was not one that could have asked for them."""


def take_inventory(session: Session) -> list[Inventory]:
    found = []
    for name, service in session.services.items():
        cassette, used = service.recorder.cassette, service.recorder.used
        assert cassette is not None
        unused = [each for each in cassette if each.key not in used]
        stale = {each.key for each in unused if _was_looked_for(session, name, each.label)}
        kept = {each.key for each in unused} - stale
        missing = estimate(service.recorder, session.unrecorded[name])
        found.append(Inventory(name, cassette, len(used), missing, stale, kept))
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
    claimed = {folder_name(name) for name in (*session.services, *session.project.config.backends)}
    return sorted(path for path in root.glob("*/") if path.name not in claimed)


def _is_worth_estimating(service: Service) -> bool:
    config = service.config
    if config.is_free or not config.is_local:
        return not config.is_free
    prices = service.recorder.connection.prices_at(service.recorder.endpoint.url)
    return prices.of_tokens(config.model, Usage(1, 1)) is not None


def _was_looked_for(session: Session, name: str, label: Label) -> bool:
    if label.repeat > session.options.repeat or label.purpose not in _ALWAYS_ASKED:
        return False
    if (name, label.scenario, label.purpose) in session.broken_off:
        return False
    config = session.project.config
    pupils = [each.name for each in config.backends.values() if name in each.helpers]
    if name not in session.subjects or any(pupil not in session.subjects for pupil in pupils):
        return False
    subject = session.subjects[name]
    if label.purpose == "track" and subject.tracks_for_free:
        return False
    return any(label.purpose in ROLES[role].calls for role in subject.roles)
