"""A replay gives the same results in any number of processes."""

import json
import os
import signal
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from support.command import harness
from support.suite import scenarios, write_suite

from harness.runner import processes
from harness.runner.execute import execute
from harness.runner.options import Options
from harness.runner.processes import process_count
from harness.runner.session import Session
from harness.scoring.registry import BUILT_IN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
SECRET = "Zq8vK2mX" + "w9Lp4Rt7"


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(processes, "_CASES_PER_BATCH", 1)


def test_results_are_the_same_with_repeats_misses_and_a_secret(suite, server, monkeypatch):
    chosen = scenarios()
    chosen["leak"]["request"] += f" Use DB_PASSWORD={SECRET}"
    write_suite(suite, chosen)
    run = ["run", suite, "-b", "offline", "-b", server.spec()]
    assert harness(*run, "--record", "missing").exit_code == 0
    real = Session.run

    def noting_its_process(session, job):
        Path(f"{os.getpid()}.pid").touch()
        return real(session, job)

    def results(count):
        assert harness(*run, "--repeat", 2, "--processes", count, "--out", count).exit_code == 3
        text = Path(f"{count}/results.json").read_text()
        assert SECRET not in text
        data = json.loads(text)
        del data["run"]["started"], data["run"]["duration_s"]
        return json.dumps(data)

    alone = results(1)
    monkeypatch.setattr(Session, "run", noting_its_process)
    assert results(2) == results(3) == alone
    workers = {int(path.stem) for path in Path().glob("*.pid")}
    assert len(workers) > 1
    assert os.getpid() not in workers


def test_only_a_large_replay_of_our_own_code_is_spread(suite, server, monkeypatch):
    def count(wanted=None, **options):
        with Session(Options(paths=[suite], backends=[server.spec()], **options)) as session:
            return process_count(session, wanted)

    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(3))
    assert (count(), count(2), count(repeat=1000)) == (1, 2, 3)
    assert count(2, record="missing") == 1
    assert count(2, own_metrics=[replace(BUILT_IN[0], key="mine")]) == 1


def test_an_interrupted_replay_counts_the_rest_as_missing(suite):
    def interrupt(case):
        raise KeyboardInterrupt

    session = Session(Options(paths=[suite], backends=["offline"]))
    results = execute(session, interrupt, processes=2)
    assert results.run.interrupted
    assert [bool(case.missing) for case in results.cases].count(False) == 1
    assert len(results.cases) == len(session.jobs)


def test_a_worker_that_is_killed_ends_the_run_with_a_cure(suite, monkeypatch):
    parent = os.getpid()

    def die(session, job):
        assert os.getpid() != parent
        os.kill(os.getpid(), signal.SIGKILL)

    monkeypatch.setattr(Session, "run", die)
    done = harness("run", suite, "-b", "offline", "--processes", 2)
    assert (done.exit_code, "--processes 1" in done.stderr) == (2, True)
