"""Which scenarios a run covers."""

from __future__ import annotations

from collections.abc import Sequence

from harness._util.wording import closest, count
from harness.backends.config import BackendConfig
from harness.errors import HarnessError
from harness.runner.options import Options, parse_shard
from harness.scenarios.identity import group_of, in_shard
from harness.scenarios.loading.loader import Loaded
from harness.scenarios.schema import Scenario


def select(suite: Sequence[Loaded], options: Options) -> list[Loaded]:
    """Those with any of the tags, and with the keyword in their id. The shard comes later."""
    known = sorted({tag for each in suite for tag in each.scenario.tags})
    for tag in options.tags:
        if tag not in known:
            raise HarnessError(
                f'No scenario has the tag "{tag}".\n'
                + (f"Use one of: {', '.join(known)}." if known else "Add tags, or drop --tag.")
            )
    ids = tuple(each.scenario.id for each in suite)
    for name in options.ids:
        if name not in ids:
            meant = closest(name, ids)
            cure = f'Did you mean "{meant}"?' if meant else "Use -k to match part of an id."
            raise HarnessError(f'No scenario has the id "{name}".\n{cure}')
    keyword = (options.keyword or "").casefold()
    chosen = [
        each
        for each in suite
        if keyword in each.scenario.id.casefold()
        and (not options.ids or each.scenario.id in options.ids)
        and (not options.tags or set(options.tags) & set(each.scenario.tags))
    ]
    if not chosen:
        wanted = f'"{options.keyword}" in its id' if options.keyword else "one of those ids"
        raise HarnessError(f"No selected scenario has {wanted}.\nLoosen -k, --id or --tag.")
    return chosen


def not_held_out(
    backend: BackendConfig, scenarios: Sequence[Scenario], options: Options
) -> set[str]:
    """A tuned model's score on what it was trained on would look right and mean nothing."""
    shards = [parse_shard(text) for text in backend.held_out]
    others = {
        each.id
        for each in scenarios
        if shards and not any(in_shard(group_of(each), s) for s in shards)
    }
    if others and not options.only_held_out:
        raise HarnessError(
            f'"{backend.name}" is scored only on its held_out scenarios, and this run has '
            f'{count(len(others), "other")}, such as "{min(others)}".\n'
            f"Add --shard {backend.held_out[0]}, or choose other backends with -b or "
            "default_backends."
        )
    return others
