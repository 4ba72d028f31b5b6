"""Real processes that are interrupted, killed, out of space or side by side."""

import itertools
import json
import multiprocessing
import signal
import sys
import threading
import time
from contextlib import ExitStack

import pytest
from support.server import plain_answer

from harness.backends.cassettes.cassette import Cassette
from harness.backends.cassettes.interaction import Interaction, Label, request_key
from harness.backends.http import Response

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and rlimits")
PATIENCE_S = 120


def end_in_mid_call(bench, server, how, workers):
    """Jobs 0 to 2 are answered. The signal comes when every worker hangs on a later one."""
    hanging, release = threading.Semaphore(0), threading.Event()

    def answer(seen):
        if int(seen.user.split()[-1]) >= 3:
            hanging.release()
            release.wait(PATIENCE_S * 2)
        return plain_answer(seen)

    bench.scenarios(20)
    server.answer = answer
    with bench.recording_process("--concurrency", workers) as process:
        for _ in range(workers):
            while not hanging.acquire(timeout=0.1):
                assert process.poll() is None, process.communicate()
        process.send_signal(how)
        out, err = process.communicate(timeout=PATIENCE_S)
    release.set()
    return process.returncode, out, err


def carries_on(bench, server, calls):
    server.requests.clear()
    assert bench.record().exit_code == 0
    assert len(server.requests) == calls
    assert list(bench.files("cassettes")) == ["kind.json"]
    assert bench.replay().exit_code == 0


@pytest.mark.parametrize(("sdk", "workers"), [("openai", 16), ("anthropic", 16), ("ollama", 1)])
def test_ctrl_c_keeps_the_calls_and_writes_an_incomplete_report(bench, server, sdk, workers):
    bench.backend(server, sdk)
    status, out, err = end_in_mid_call(bench, server, signal.SIGINT, workers)
    assert status == 130
    assert "INCOMPLETE" in out and "interrupted" in err and "Traceback" not in err
    row = bench.results["summary"][0]
    assert bench.results["run"]["interrupted"] and row["n"] + row["missing"] == 20
    assert b"interrupted" in bench.files("reports")["index.html"]
    assert (bench.recorded, list(bench.files("cassettes"))) == (["s0", "s1", "s2"], ["kind.json"])
    carries_on(bench, server, calls=17)


def test_kill_loses_only_the_calls_in_flight(bench, server, sdk):
    bench.backend(server, sdk)
    assert end_in_mid_call(bench, server, signal.SIGKILL, 2)[0] == -signal.SIGKILL
    assert bench.replay().exit_code == 3
    assert bench.results["summary"][0]["n"] == 3
    carries_on(bench, server, calls=17)


def test_a_full_disk_stops_the_paying_and_keeps_what_was_written(bench, server, sdk):
    bench.scenarios(2)
    bench.backend(server, sdk)
    bench.record()
    old = (bench.folder / "kind.json").read_bytes()
    bench.scenarios(12)
    most = len(old) * 3 // 2
    limit = (
        "import resource, sys; sys.dont_write_bytecode = True\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({most}, {most}))"
    )
    with bench.recording_process(before=limit) as process:
        _, err = process.communicate(timeout=PATIENCE_S)
    assert process.returncode in (2, 3)
    assert "File too large" in err and "Traceback" not in err
    assert (bench.folder / "kind.json").read_bytes() == old
    kept = len(bench.recorded)
    assert 2 < kept == len(server.requests) - 1 < 11
    carries_on(bench, server, calls=12 - kept)


def test_shards_record_into_one_cassette_at_once(bench, server):
    together, met = threading.Barrier(3, timeout=PATIENCE_S), threading.Event()

    def answer(seen):
        if not met.is_set():
            together.wait()
            met.set()
        return plain_answer(seen)

    server.answer = answer
    bench.scenarios(45)
    bench.backend(server, "ollama")
    with ExitStack() as stack:
        processes = [
            stack.enter_context(bench.recording_process("--shard", f"{n}/3", "--out", f"out{n}"))
            for n in (1, 2, 3)
        ]
        assert [process.wait(PATIENCE_S) for process in processes] == [0, 0, 0]
    assert list(bench.files("cassettes")) == ["kind.json"]
    assert len(bench.recorded) == len(server.requests) == 45
    carries_on(bench, server, calls=0)


def test_two_recorders_share_each_call_and_report_what_a_replay_gives(bench, server):
    kinds, started = itertools.cycle(["goal", "question", "question"]), bench.root / "started"
    ready = f"import harness.cli.run, ollama; open({str(started)!r}, 'a').write('x')"

    def answer(seen):
        while started.read_text() != "xx":
            time.sleep(0.05)
        time.sleep(1 if len(server.requests) == 1 else 0.02)
        return json.dumps({"kind": next(kinds)})

    server.answer = answer
    bench.scenarios(12)
    bench.backend(server, "ollama")
    with ExitStack() as stack:
        processes = [
            stack.enter_context(bench.recording_process("--out", n, before=ready)) for n in "ab"
        ]
        assert [process.wait(PATIENCE_S) for process in processes] == [0, 0]
    assert list(bench.files("cassettes")) == ["kind.json"]
    assert bench.replay().exit_code == 0
    assert len(server.requests) == 12
    for out in "ab":
        reported = json.loads((bench.root / out / "results.json").read_text())
        assert reported["cases"] == bench.results["cases"]


def add_and_fold(folder, writer):
    cassette = Cassette(folder)
    for n in range(15):
        uri, body = "http://host/chat", f"[{writer}, {n}]"
        key = request_key("POST", uri, body, Label())
        cassette.add(Interaction(key, "POST", uri, body, Response("{}"), Label(body), 0.1, 1))
        cassette.fold()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_processes_that_fold_all_the_time_lose_nothing(tmp_path):
    start = multiprocessing.get_context("fork").Process
    writers = [start(target=add_and_fold, args=(tmp_path, n), daemon=True) for n in range(4)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join(PATIENCE_S)
    assert len(Cassette(tmp_path)) == 60
    assert sorted(path.name for path in tmp_path.iterdir()) == ["edition", "other.json"]


def test_variables_that_break_importing_ollama_do_not_break_replay(bench, server, monkeypatch):
    bench.backend(server, "ollama")
    bench.record()
    monkeypatch.setenv("ALL_PROXY", server.url.replace("http", "odd"))
    monkeypatch.setenv("OLLAMA_API_KEY", "“pasted”")
    with bench.recording_process("--record", "none") as process:
        _, err = process.communicate(timeout=PATIENCE_S)
    assert process.returncode == 0, err
