"""Prices, the estimate and the cap."""

import itertools
import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import genai_prices
import pytest
from support.command import harness
from support.server import Raw, envelope, plain_answer

from harness import Prompt
from harness.backends.allowance import Allowance
from harness.backends.config import BackendConfig
from harness.backends.errors import Stopped
from harness.backends.prices import Prices, dollars
from harness.backends.providers import PROVIDERS
from harness.backends.providers.interface import Usage
from harness.backends.record import Record, Recorder
from harness.backends.service import Service
from harness.runner.inventory import estimate_recording
from harness.runner.options import Options
from harness.runner.session import Session

PRICED = "input_price = 1000\noutput_price = 10000"  # 0.07 for one of the stub's replies
CACHED = {
    "openai": {
        "prompt_tokens": 1000,
        "completion_tokens": 100,
        "prompt_tokens_details": {"cached_tokens": 800},
    },
    "anthropic": {
        "input_tokens": 150,
        "output_tokens": 100,
        "cache_read_input_tokens": 800,
        "cache_creation_input_tokens": 50,
    },
}


def listed_model(bench, server, sdk, model, settings="local = false"):
    server.answer = lambda seen: Raw(envelope(seen, plain_answer(seen)) | {"usage": CACHED[sdk]})
    bench.backend(server, sdk, settings)
    file = bench.root / "harness.toml"
    file.write_text(file.read_text().replace('"stub"', f'"{model}"'))


def only_call(bench):
    return bench.results["cases"][0]["exchanges"][0]


@pytest.mark.parametrize(
    ("sdk", "model", "millionths"),
    [
        ("openai", "gpt-4o-mini", 200 * 0.15 + 800 * 0.075 + 100 * 0.6),
        ("anthropic", "claude-sonnet-4-20250514", 150 * 3 + 800 * 0.3 + 50 * 3.75 + 100 * 15),
    ],
)
def test_a_list_price_counts_the_cache_and_outlasts_the_list(
    bench, server, monkeypatch, sdk, model, millionths
):
    listed_model(bench, server, sdk, model)
    assert bench.record().exit_code == 0
    call = only_call(bench)
    assert (call["input_tokens"], call["cached_tokens"]) == (1000, 800)
    assert call["cost"] == pytest.approx(millionths / 1e6)
    monkeypatch.setitem(sys.modules, "genai_prices", None)
    assert bench.replay().exit_code == 0
    assert only_call(bench) == call


def test_given_prices_win_and_a_model_said_to_be_local_has_no_list_price(bench, server):
    listed_model(bench, server, "openai", "gpt-4o-mini", "local = true")
    bench.record()
    assert "cost" not in only_call(bench)
    listed_model(bench, server, "openai", "gpt-4o-mini", f"{PRICED}\ncached_input_price = 100")
    bench.replay()
    assert only_call(bench)["cost"] == 0.2 + 0.08 + 1


@pytest.mark.parametrize("settings", ["local = false", PRICED])
def test_a_reply_that_counts_no_tokens_has_an_unknown_cost(bench, server, settings):
    listed_model(bench, server, "openai", "gpt-4o-mini", settings)
    nothing = {"prompt_tokens": 0, "completion_tokens": 0}
    server.answer = lambda seen: Raw(envelope(seen, plain_answer(seen)) | {"usage": nothing})
    assert bench.record().exit_code == 0
    assert "cost" not in only_call(bench)


def test_a_recording_without_its_price_is_priced_on_a_fixed_day(bench, server, monkeypatch):
    listed_model(bench, server, "openai", "gpt-4o-mini")
    bench.record()
    cost, file = only_call(bench)["cost"], bench.folder / "kind.json"
    cassette = json.loads(file.read_text())
    del cassette["interactions"][0]["response"]["harness"]["list_cost"]
    file.write_text(json.dumps(cassette))
    days, price = [], genai_prices.calc_price

    def spy(*arguments, **options):
        days.append(options["genai_request_timestamp"])
        return price(*arguments, **options)

    monkeypatch.setattr(genai_prices, "calc_price", spy)
    bench.replay()
    assert (only_call(bench)["cost"], set(days)) == (cost, {datetime(2026, 12, 1, 12, tzinfo=UTC)})


@pytest.mark.parametrize(
    ("provider", "model", "url"),
    [
        ("grok", "grok-3", None),
        ("gemini", "models/gemini-2.5-flash", None),
        ("openai", "deepseek-chat", "https://api.deepseek.com/v1"),
    ],
)
def test_the_list_is_searched_by_address_and_by_provider(provider, model, url):
    config = BackendConfig(name="m", provider=provider, model=model, url=url)
    prices = Prices(config, url or PROVIDERS[provider].url)
    assert prices.of_tokens(model, Usage(1000, 100)) > 0
    assert prices.of_tokens("no-such-model", Usage(1000, 100)) is None


def ask_many(server, folder, allowance, **settings):
    config = BackendConfig(name="m", provider="ollama", model="stub", url=server.url, **settings)
    with Service(Recorder(config, folder, Record.MISSING, allowance)) as model:

        def ask(number):
            try:
                model.complete(Prompt(f"Job {number}"))
            except Stopped:
                return

        list(ThreadPoolExecutor(8).map(ask, range(20)))
    return model.stopped


def test_the_cap_holds_with_many_calls_at_a_time(bench, server):
    server.delay_s, allowance = 0.02, Allowance(max_cost=0.35)
    stopped = ask_many(server, bench.root, allowance, input_price=1000, output_price=10000)
    assert (len(server.requests), allowance.calls, allowance.spent) == (5, 5, 0.35)
    assert "--max-cost 0.35 leaves no room for a call ($0.35 spent)" in stopped


def test_the_cap_passes_free_calls_and_refuses_those_of_unknown_cost(bench, server):
    assert "or free = true" in ask_many(server, bench.root, Allowance(max_cost=9))
    assert not server.requests
    assert ask_many(server, bench.root, Allowance(max_cost=0), free=True) is None


def test_a_reply_without_counts_draws_its_most_on_the_cap_and_has_no_cost(bench, server):
    server.answer = lambda seen: Raw({"message": {"role": "a", "content": "Hi"}, "done": True})
    allowance = Allowance(max_cost=1)
    ask_many(server, bench.root, allowance, input_price=0, output_price=1000, max_tokens=300)
    assert (len(server.requests), allowance.spent) == (3, None)


def test_calls_in_flight_count_as_if_each_ran_to_its_limit(bench, server):
    def answer(seen):
        return Raw(envelope(seen, "Hi") | {"eval_count": 100 if server.requests[1:] else 1})

    server.answer, server.delay_s, allowance = answer, 0.05, Allowance(max_cost=0.35)
    ask_many(server, bench.root, allowance, input_price=0, output_price=1000, max_tokens=100)
    assert allowance.spent == 0.301


def test_calls_go_together_while_the_cap_is_far_off(bench, server):
    together, arrivals = threading.Barrier(4, timeout=30), itertools.count(1)

    def answer(seen):
        if 1 < next(arrivals) <= 5:
            together.wait()
        return "Hi"

    server.answer = answer
    prices = {"input_price": 1, "output_price": 1, "retries": 0}
    assert ask_many(server, bench.root, Allowance(max_cost=9), **prices) is None
    assert not together.broken


def test_an_attempt_that_broke_off_may_have_been_billed(bench, server):
    server.answer = lambda seen: Raw(None)
    prices = {"input_price": 0, "output_price": 1000, "max_tokens": 100}
    assert "up to $0.20 spent" in ask_many(server, bench.root, Allowance(max_cost=0.25), **prices)
    assert len(server.requests) == 2


MILLION = {"prompt_tokens": 10**6, "completion_tokens": 0}


@pytest.mark.parametrize(
    ("model", "settings", "reply", "headers", "cost"),
    [
        ("mine", "", {}, {}, None),
        ("gpt-oss-20b", "", {}, {}, None),
        ("mine", "free = true", {"usage": None}, {}, 0),
        ("gpt-4o", "", {"usage": None}, {}, None),
        ("gpt-4o", "", {}, {}, 2.5),
        ("my-deployment", "", {"model": "gpt-4o"}, {}, 2.5),
        ("o3", "", {"service_tier": "flex"}, {}, 1),
        ("o3", 'extra_body.service_tier = "flex"', {"service_tier": "default"}, {}, 2),
        ("o3", "", {"service_tier": "scale"}, {}, None),
        ("gpt-4o", "", {"usage": MILLION | {"cost": 0.4}}, {}, 0.4),
        ("gpt-4o", "", {"usage": MILLION | {"cost": 0}}, {}, 2.5),
        ("mine", "", {"usage": {"cost": 0, "is_byok": False}}, {}, 0),
        ("mine", "", {"usage": {"cost": 1, "is_byok": True}}, {}, None),
        ("mine", "", {"usage": {"cost_in_usd_ticks": 3 * 10**9}}, {}, 0.3),
        ("mine", "", {}, {"x-litellm-response-cost": "1.5e-05"}, 0.000015),
        ("mine", "", {}, {"x-litellm-response-cost": "0.0"}, None),
    ],
)
def test_what_a_call_to_this_machine_costs(bench, server, model, settings, reply, headers, cost):
    listed_model(bench, server, "openai", model, settings)
    server.answer = lambda seen: Raw(envelope(seen, "") | {"usage": MILLION} | reply, 200, headers)
    bench.record()
    assert (only_call(bench).get("cost"), bench.results["run"]["live_cost"]) == (cost, cost)
    bench.replay()
    assert only_call(bench).get("cost") == cost


def test_a_stated_cost_far_above_the_list_price_is_held_to_the_cap(bench, server):
    def answer(seen):
        written = 4000 if server.requests[1:] else 40
        usage = {"prompt_tokens": 0, "completion_tokens": written, "cost": written / 10_000}
        return Raw(envelope(seen, "") | {"usage": usage})

    bench.scenarios(12)
    listed_model(bench, server, "openai", "gpt-4o", "concurrency = 8")
    server.answer, server.delay_s = answer, 0.05
    assert bench.record("--max-cost", 1).exit_code == 3
    assert bench.results["run"]["live_cost"] == 0.804


def test_the_estimate_learns_from_what_is_recorded_and_calls_nothing(bench, server):
    def estimates(record):
        with Session(Options(record=record, metrics=["kind_model"])) as session:
            return [(each.calls, round(each.cost, 2)) for each in estimate_recording(session)]

    bench.backend(server, "ollama", PRICED)
    assert "about 1 call, for about $" in harness("cassettes", "status").stdout
    bench.record()
    bench.scenarios(5)
    assert (estimates("missing"), estimates("all")) == ([(4, 0.28)], [(5, 0.35)])
    assert (estimates("none"), len(server.requests)) == ([], 1)


def test_small_amounts_keep_two_figures():
    assert list(map(dollars, (0, 0.00004321, 0.07, 1234.5))) == [
        *("$0.00", "$0.000043", "$0.070", "$1,234.50")
    ]
