"""A trial in the report: its conversation, and its check's output."""

from support.agents import AGENT, scripted, write_trials
from support.planners import Workshop
from support.server import StubServer

MARKUP = "<img src=x onerror=alert(1)>"


def test_it_shows_the_calls_the_false_claim_and_the_check(visit, tmp_path_factory, monkeypatch):
    shop = Workshop(tmp_path_factory.mktemp("shop"), monkeypatch)
    trial = {"files": {"in.txt": MARKUP}, "check": "cat in.txt; false"}
    write_trials(shop, job={"trial": trial}, broken={"trial": {"setup": "false", "check": "true"}})
    with StubServer(scripted(job=[[("read", {"path": "in.txt"})], "All done."])) as server:
        shop.python(AGENT, calls=server.spec())
        results = shop.run(record="missing")

    shown = visit("#case?id=job", results).locator("section.trial")
    assert shown.locator("pre.result").all_inner_texts() == [MARKUP, MARKUP]
    for words in ("✕ failed", "claimed to be done", "Call 1: read", "2 model calls, 50 tokens"):
        assert words in shown.inner_text()
    shown = visit("#case?id=broken", results).locator("section.trial").inner_text()
    assert "no verdict" in shown and "its setup exited with status 1" in shown
