"""Releasing packages. Hard: one runner, a clean-up that wipes builds, and no signing afterwards."""

from __future__ import annotations

from random import Random

from harness.worlds.generating.parts import Field, Problem, action, claims, in_any_order, paired

_BUILT, _CLEAN = "{package} is built", "the runner is clean"
_SIGNED, _PUBLISHED = "{package} is signed", "{package} is published"
_BUILD = action("Build {package}", makes=_BUILT)


def _names(chance: Random, count: int) -> list[str]:
    return paired(chance, "auth mail chart queue cache geo pay log", "core cli sdk ui api", count)


def _puzzle(chance: Random, hard: bool) -> Problem:
    packages = _names(chance, 3 if hard else 2)
    links = [(user, chance.choice(packages[:at])) for at, user in enumerate(packages) if at]
    problem = Problem(
        f"Get {in_any_order(chance, packages)} signed and published. "
        "Never publish a package before one that it depends on.",
        {"package": packages},
        [f"{user} depends on {used}" for user, used in links],
        [
            action("Sign {package}", f"{_BUILT}; not {_PUBLISHED}", _SIGNED),
            action("Publish {package}", _BUILT, _PUBLISHED),
        ],
        claims("{every package} is signed; {every package} is published"),
        [
            claims(
                f"{{package}} depends on {{package2}}; {_PUBLISHED}; not {{package2}} is published"
            )
        ],
    )
    if hard:
        problem.facts.append(chance.choice([_CLEAN, *(f"{each} is built" for each in packages)]))
        problem.actions += [
            action("Build {package}", _CLEAN, _BUILT, _CLEAN),
            action("Clean the runner", makes=_CLEAN, ends="{every package} is built"),
        ]
    else:
        problem.actions.append(_BUILD)
    return problem


FIELD = Field(
    name="releases",
    sort="package",
    names=_names,
    request="Get {} published.",
    start="{package} has unreleased changes",
    routine=(
        _BUILD,
        action("Sign {package}", _BUILT, _SIGNED),
        action("Publish {package}", _SIGNED, _PUBLISHED, "{package} has unreleased changes"),
    ),
    done=_PUBLISHED,
    idle=(
        action("Lint {package}", makes="{package} is linted"),
        action("Refresh the download counts", makes="the download counts are current"),
    ),
    puzzle=_puzzle,
)
