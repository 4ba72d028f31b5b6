"""The sorts of work that problems are set in."""

from harness.worlds.generating.fields import (
    access,
    deploys,
    keys,
    migrations,
    refunds,
    releases,
    shipping,
    travel,
)

FIELDS = tuple(
    module.FIELD
    for module in (deploys, migrations, access, refunds, releases, travel, shipping, keys)
)
