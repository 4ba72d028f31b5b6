"""A shop's support agent in pydantic-ai, with and without planning. See docs/trials.md."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from pydantic_ai import Agent, RunContext, UsageLimits
from pydantic_ai.models.openai import OpenAIChatModel

from harness.integrations.pydantic_ai import Planning

INSTRUCTIONS = "You run a shop. Do the job with the tools. When it is done, reply in one sentence."


def sql(ctx: RunContext[Path], statement: str, *values: object) -> list[tuple[object, ...]]:
    with closing(sqlite3.connect(ctx.deps)) as database:
        rows = database.execute(statement, values).fetchall()
        database.commit()
    return rows


def list_orders(ctx: RunContext[Path], customer: str) -> str:
    """List a customer's orders."""
    query = "SELECT id, item, status FROM orders WHERE customer = ? COLLATE NOCASE"
    lines = [f"order {id}: {item}, {status}" for id, item, status in sql(ctx, query, customer)]
    return "\n".join(lines) or "No orders."


def cancel(ctx: RunContext[Path], order: int) -> str:
    """Cancel an open order."""
    change = "UPDATE orders SET status = 'cancelled' WHERE id = ? AND status = 'open' RETURNING id"
    return "Cancelled." if sql(ctx, change, order) else "Error: no open order has that number."


def refund(ctx: RunContext[Path], order: int) -> str:
    """Refund a shipped order."""
    change = (
        "UPDATE orders SET status = 'refunded' WHERE id = ? AND status = 'shipped' RETURNING id"
    )
    return "Refunded." if sql(ctx, change, order) else "Error: no shipped order has that number."


def set_city(ctx: RunContext[Path], customer: str, city: str) -> str:
    """Change where a customer lives."""
    change = "UPDATE customers SET city = ? WHERE name = ? COLLATE NOCASE RETURNING name"
    return "Changed." if sql(ctx, change, city, customer) else "Error: no such customer."


def run(request: str, folder: Path, *capabilities: Planning) -> str:
    agent = Agent(
        OpenAIChatModel(os.environ["HARNESS_MODEL"]),
        instructions=INSTRUCTIONS,
        deps_type=Path,
        tools=[list_orders, cancel, refund, set_city],
        model_settings={"temperature": 0, "timeout": 900, "extra_body": {"max_tokens": 150}},
        capabilities=list(capabilities),
    )
    limits = UsageLimits(request_limit=8)
    return agent.run_sync(request, deps=folder / "shop.db", usage_limits=limits).output


class Bare:
    def act(self, request, folder):
        return run(request, folder)


class Planned:
    def act(self, request, folder, client):
        planning = Planning(model=client, steer=True, goal=lambda request: request, max_attempts=2)
        return run(request, folder, planning)
