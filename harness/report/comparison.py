"""Comparing two runs, or two backends: what `harness compare` and `harness.compare` do."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from harness._util.writing import check_out, write_atomically
from harness.config.project import load_project
from harness.errors import HarnessError
from harness.gate.baseline import Baseline, as_baseline, load_either
from harness.gate.findings import Gate
from harness.gate.pairing import Pairing
from harness.gate.regression import no_regression, promotion, within_margin
from harness.report.file_kinds import PAGE
from harness.results import Results
from harness.runner.masking import masked


def compare(
    old: Results | Baseline | str | Path,
    new: Results | Baseline | str | Path | None = None,
    *,
    old_backend: str | None = None,
    new_backend: str | None = None,
    metrics: str | Sequence[str] = (),
    tolerance: float | None = None,
    promote: str | None = None,
    margin: float | None = None,
    within: float | None = None,
    out: str | Path | None = None,
    config: str | Path | None = None,
) -> Gate:
    """`harness compare` from Python. A path is a results.json, its folder or a baseline.

    Bad input raises `HarnessError`. A failed gate doesn't: check `Gate.passed`.
    """
    if new is None and (not old_backend or not new_backend or old_backend == new_backend):
        raise HarnessError(
            "There is only one side.\nGive NEW, or two backends as --old-backend and --new-backend."
        )
    if tolerance is None:
        tolerance = load_project(Path(config) if config else None).config.tolerance
    metrics = [metrics] if isinstance(metrics, str) else metrics
    earlier = _load(old)
    later = earlier if new is None else _load(new)
    old_side = as_baseline(earlier)
    new_side = old_side if new is None else as_baseline(later)
    pairing = _pair(old_side, new_side, old_backend, new_backend, metrics)
    gate = _apply_gate(pairing, tolerance, promote, margin, within)
    if out is not None:
        if not isinstance(later, Results):
            raise HarnessError(
                "The new run is a baseline, which holds too little for a page.\n"
                "Give its results.json, or leave out --out."
            )
        from harness.report.html import Changes, render  # jinja2 takes a while to import

        check_out(page := page_path(Path(out)), PAGE)
        later = masked(later)  # earlier releases stored secrets as they were
        earlier = masked(earlier) if isinstance(earlier, Results) else earlier
        changes = Changes(later, earlier, pairing.backends, metrics)
        write_atomically(page, render(later, gate, changes))
    return gate


def page_path(out: Path) -> Path:
    return out if out.suffix.lower() in (".html", ".htm") else out / "index.html"


def _load(side: Results | Baseline | str | Path) -> Results | Baseline:
    return side if isinstance(side, Results | Baseline) else load_either(Path(side))


def _pair(
    old: Baseline,
    new: Baseline,
    old_backend: str | None,
    new_backend: str | None,
    metrics: Sequence[str],
) -> Pairing:
    """Backends meet their namesakes, unless two are named or each side has just one."""
    known = dict.fromkeys([*old.metrics, *new.metrics])
    if unknown := [key for key in metrics if key not in known]:
        raise HarnessError(f'There is no metric "{unknown[0]}".\nUse one of: {", ".join(known)}.')
    if old_backend is not None or new_backend is not None:
        partner = _backend(old, old_backend, new_backend, "--old-backend")
        name = _backend(new, new_backend, old_backend, "--new-backend")
        return Pairing(old, new, {name: partner}, metrics)
    if len(old.backends) == len(new.backends) == 1 and old.backends != new.backends:
        (partner,), (name,) = old.backends, new.backends
        pairing = Pairing(old, new, {name: partner}, metrics)
        pairing.notes.insert(0, f"Each side has one backend, so this pairs {partner} with {name}.")
        return pairing
    return Pairing(old, new, metrics=metrics)


def _apply_gate(
    pairing: Pairing,
    tolerance: float,
    promote: str | None,
    margin: float | None,
    within: float | None,
) -> Gate:
    for flag, share in (("--tolerance", tolerance), ("--margin", margin), ("--within", within)):
        if share is not None and not 0 <= share <= 1:
            raise HarnessError(f"{flag} is {share}.\nUse a number from 0 to 1.")
    if promote is not None and within is not None:
        raise HarnessError("--promote and --within are different gates.\nChoose one.")
    if promote is not None:
        return promotion(pairing, promote, tolerance if margin is None else margin)
    if margin is not None:
        raise HarnessError("--margin belongs to --promote.\nAdd --promote METRIC, or use --within.")
    return no_regression(pairing, tolerance) if within is None else within_margin(pairing, within)


def _backend(side: Baseline, name: str | None, other: str | None, flag: str) -> str:
    if name is None:
        name = side.backends[0] if len(side.backends) == 1 else other
    if name is None or name not in side.backends:
        raise HarnessError(
            f'That side has no backend "{name}".\nGive {flag} one of: {", ".join(side.backends)}.'
        )
    return name
