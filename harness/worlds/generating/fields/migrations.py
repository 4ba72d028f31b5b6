"""Moving tables. Hard: room for one export, links between tables, and a drop that is final."""

from __future__ import annotations

from random import Random

from harness.worlds.generating.parts import Field, Problem, action, claims, in_any_order, paired

_OLD, _NEW = "{table} is in the old database", "{table} is in the new database"
_DROP = "Drop {table} from the old database"
_FREE = "the staging disk is free"


def _names(chance: Random, count: int) -> list[str]:
    owners = "order user stock price audit vendor coupon ticket"
    return paired(chance, owners, "items notes events totals history rules", count)


def _puzzle(chance: Random, hard: bool) -> Problem:
    tables = _names(chance, chance.choice([3, 4]) if hard else 2)
    links = [(child, chance.choice(tables[:at])) for at, child in enumerate(tables) if at]
    problem = Problem(
        f"Move {in_any_order(chance, tables)} to the new database, and drop them from the old one. "
        "At no time may either database hold a table without the table that it refers to.",
        {"table": tables},
        [f"{table} is in the old database" for table in tables]
        + [f"{child} refers to {parent}" for child, parent in links]
        + [_FREE],
        [
            action("Export {table}", f"{_OLD}; {_FREE}", "{table} is exported", _FREE),
            action(
                "Import {table} into the new database",
                "{table} is exported",
                f"{_NEW}; {_FREE}",
                "{table} is exported",
            ),
            action(_DROP, _OLD, ends=_OLD),
        ],
        claims("{every table} is in the new database; not {every table} is in the old database"),
        [
            claims(f"{{table}} refers to {{table2}}; {{table}} {held}; not {{table2}} {held}")
            for held in ("is in the old database", "is in the new database")
        ],
    )
    if hard:
        problem.facts[-1] = f"{chance.choice(tables[1:])} is exported"
        problem.actions.append(
            action("Wipe the staging disk", makes=_FREE, ends="{every table} is exported")
        )
    return problem


FIELD = Field(
    name="migrations",
    sort="table",
    names=_names,
    request="Get {} into the new database and out of the old one.",
    start=_OLD,
    routine=(
        action("Back up {table}", _OLD, "{table} is backed up"),
        action("Copy {table} to the new database", f"{_OLD}; {{table}} is backed up", _NEW),
        action(_DROP, f"{_OLD}; {_NEW}", ends=_OLD),
    ),
    done=f"{_NEW}; not {_OLD}",
    idle=(
        action("Reindex {table}", _OLD, "{table} has fresh indexes"),
        action("Compress the query log", makes="the query log is small"),
    ),
    puzzle=_puzzle,
)
