"""Recording and replaying."""

import itertools
import json
import re
import socket
import threading

import pytest
import vcr
from support.command import harness
from support.recording import dead_url, error
from support.server import plain_answer

from harness.backends.cassettes.interaction import Label, Occurrences
from harness.backends.config import BackendConfig
from harness.backends.http import Request
from harness.backends.record import Record, Recorder


def test_replay_opens_no_socket_and_needs_no_key(bench, server, sdk, monkeypatch):
    bench.scenarios(3)
    bench.backend(server, sdk, 'key_env = "MY_KEY"')
    monkeypatch.setenv("MY_KEY", "a-real-looking-key")
    assert bench.record().exit_code == 0
    recorded, files = bench.results, bench.files("cassettes")
    assert list(files) == ["kind.json"]

    monkeypatch.delenv("MY_KEY")
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a socket was opened"))
    assert bench.replay().exit_code == 0
    assert [bench.results[part] for part in ("summary", "cases")] == [
        recorded[part] for part in ("summary", "cases")
    ]
    bench.scenarios(4)
    assert bench.replay().exit_code == 3
    assert bench.files("cassettes") == files


def test_a_server_may_move(bench, server, sdk):
    bench.backend(server, sdk)
    bench.record()
    with dead_url() as url:
        bench.backend(None, sdk, url=server.base_url(sdk).replace(server.url, url))
        assert bench.replay().exit_code == 0


def test_a_miss_says_what_changed_and_how_to_record_it(bench, server, sdk):
    def miss(*arguments):
        run = bench.replay(*arguments)
        assert run.exit_code == 3
        return re.search(r'No recording for m on "s\d" \(kind\): (.*)\.', run.stderr)[1]

    bench.backend(server, sdk)
    assert miss() == "nothing is recorded for this backend"
    assert not bench.folder.exists()
    bench.record()
    assert miss("--repeat", 2) == "repeat 2 was never recorded"
    bench.backend(server, sdk, "temperature = 0.5")
    assert miss() == "the setting temperature has changed"
    (bench.root / "kind.txt").write_text("Sort the message.")
    bench.backend(server, sdk, 'prompts.kind = "kind.txt"')
    assert miss().startswith("the system prompt ")
    bench.backend(server, sdk)
    bench.scenarios(2)
    assert miss() == "this call was never recorded"
    bench.scenarios(1, "Another job")
    assert miss() == "the message has changed"
    assert len(server.requests) == 1

    command = re.search("Record it: harness (.*)", bench.replay().stderr)[1]
    assert harness(*command.split()).exit_code == bench.replay().exit_code == 0


def test_repeats_are_recorded_separately(bench, server, sdk):
    kinds = itertools.cycle(["goal", "question", "goal"])
    server.answer = lambda seen: json.dumps({"kind": next(kinds)})
    bench.backend(server, sdk)
    bench.record("--repeat", 2)
    bench.record("--repeat", 3)
    assert bench.replay("--repeat", 3).exit_code == 0
    scores = {case["repeat"]: case["scores"]["kind_model"] for case in bench.results["cases"]}
    assert (scores, len(server.requests)) == ({1: 1.0, 2: 0.0, 3: 1.0}, 3)


def test_sixteen_threads_keep_each_reply_with_its_request(bench, server, sdk):
    together = threading.Barrier(16, timeout=30)

    def answer(seen):
        together.wait()
        return f"About {seen.user}"

    server.answer = answer
    bench.scenarios(48)
    bench.backend(server, sdk, "concurrency = 16\nretries = 0")
    for run in (bench.record, bench.replay):
        assert run().exit_code == 0
        replies = {c["scenario"]: c["exchanges"][0]["reply"] for c in bench.results["cases"]}
        assert replies == {f"s{n}": f"About Message: Job {n}" for n in range(48)}
    assert len(server.requests) == 48


@pytest.mark.parametrize("mode", ["missing", "all"])
def test_equal_requests_are_paid_for_once(bench, server, mode):
    bench.scenarios(8, "The same job")
    bench.backend(server, settings="concurrency = 8")
    assert bench.record(mode=mode).exit_code == 0
    assert len(server.requests) == 1


def test_recording_again_changes_only_timings_and_changed_replies(bench, server, sdk):
    def lines():
        text = (bench.folder / "kind.json").read_text()
        return [line for line in text.splitlines() if "latency_s" not in line]

    bench.scenarios(12)
    bench.backend(server, sdk, "concurrency = 4")
    bench.record()
    first = lines()
    assert bench.record(mode="all").exit_code == 0
    assert (lines(), len(server.requests)) == (first, 24)
    server.answer = lambda seen: "Changed" if seen.user.endswith("7") else plain_answer(seen)
    bench.record(mode="all")
    (changed,) = [new for old, new in zip(first, lines(), strict=True) if old != new]
    assert "Changed" in changed


def test_a_failed_record_all_keeps_the_old_recordings(bench, server, sdk):
    bench.scenarios(4)
    bench.backend(server, sdk)
    bench.record()
    server.answer = lambda seen: "New" if seen.user.endswith("0") else error(401, "Revoked")
    assert bench.record(mode="all").exit_code == 3
    assert bench.results["summary"][0]["missing"] == 3
    assert bench.replay().exit_code == 0
    assert [case["scores"]["kind_model"] for case in bench.results["cases"]] == [0, 1, 1, 1]


def test_plain_vcrpy_replays_our_files(bench, server, sdk):
    bench.scenarios(3)
    server.answer = lambda seen: f"Réponse to {seen.user}"
    bench.backend(server, sdk)
    bench.record()
    recorder = vcr.VCR(serializer="json", record_mode="none", match_on=["method", "uri", "body"])
    with recorder.use_cassette(str(bench.folder / "kind.json")) as cassette:
        for seen in reversed(server.requests):
            assert plain_call(sdk, server.base_url(sdk), seen.body) == f"Réponse to {seen.user}"
        assert cassette.all_played
    assert len(server.requests) == 3


def plain_call(sdk, url, body):
    if sdk == "openai":
        import openai

        client = openai.OpenAI(api_key="none", base_url=url, max_retries=0)
        return client.chat.completions.create(**body).choices[0].message.content
    if sdk == "anthropic":
        import anthropic

        client = anthropic.Anthropic(api_key="none", base_url=url, max_retries=0)
        named = {name: body[name] for name in ("model", "messages", "max_tokens")}
        return client.messages.create(**named, extra_body=body).content[0].text
    import ollama

    return ollama.Client(url).chat(**body).message.content


def test_status_and_prune(bench, server):
    bench.scenarios(3)
    bench.backend(server)
    status = harness("cassettes", "status")
    assert status.exit_code == 3
    assert "m: 0 used, 0 stale. A recording would make about 3 calls" in status.stdout
    bench.record("--repeat", 2)
    bench.scenarios(2)
    assert "m: 2 used, 1 stale, 3 for other options." in harness("cassettes", "status").stdout
    assert "removed 2, kept 4" in harness("cassettes", "prune", "--repeat", 2).stdout
    assert bench.recorded == ["s0", "s0", "s1", "s1"]
    assert list(bench.files("cassettes")) == ["kind.json"]


def test_a_retry_by_a_callers_sdk_is_not_a_new_request(bench, server):
    config = BackendConfig(name="m", provider="openai", model="stub", url=server.base_url())
    recorder, label = Recorder(config, bench.root, Record.MISSING), Label(counter=Occurrences())
    body = json.dumps({"messages": [{"role": "user", "content": "Hi"}]})
    for retries in ("0", "1", "0"):
        headers = {"x-stainless-retry-count": retries}
        recorder.send(Request("POST", f"{config.url}/chat/completions", headers, body), label)
    recorder.close()
    assert len(server.requests) == 2
