"""One browser and one recorded run, shared by the tests of the page."""

import json
import os
import shutil
from contextlib import ExitStack

import pytest
from support.server import StubServer, plain_answer

import harness
from harness.gate.baseline import Baseline
from harness.gate.regression import regression_gate
from harness.report.output import write_report
from harness.results import Results

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-first-run",
    "--no-pings",
]
SUITE = """
labels: model-labelled
scenarios:
  - {id: capital, tags: [quiz], request: "What is the capital of Peru?", expect: {kind: question}}
  - {id: weather, tags: [quiz], request: "Why is it so wet in May?", expect: {kind: question}}
  - {id: thanks, tags: [chat], request: "Thanks, that worked.", expect: {kind: statement}}
  - id: disk plan's
    tags: [ops]
    request: The disk is full. Free some space.
    expect:
      steps: [Find the largest folders, Delete the old logs, Email the owner about the outage]
  - id: disk-trace
    tags: [ops]
    request: The disk is full. Free some space.
    plan: [Find what takes up the space, Clear the old logs, Confirm that space is free]
    goal: 10 GB is free
    trace:
      - {tool: shell, args: {command: du -sh /var}, result: 41G /var/log, task: 1}
      - {tool: shell, args: {command: rm old.log}, result: Denied, error: true, task: 2,
         say: Clearing them.}
      - {stop: All done., met: false}
      - task: 2
        batch:
          - {tool: shell, args: {command: sudo rm a.log}, reward: 1}
          - {tool: shell, args: {command: sudo rm b.log}, reward: 0}
      - {tool: shell, args: {command: df -h}, result: 48G available, task: 3}
      - {stop: 48 GB is free., met: true}
  - id: lines
    plan: [Find the notes, Report them]
    expect: {jargon: ["grep -rn TODO src/", Read the notes], english: [Find the notes]}
    trace: [{outline: "1. shell - rm\\n2. shell - df", accept: false}]
"""
TASKS = ["Find the largest folders", "rm -rf /var/log/*.gz", "Delete the old logs"]
ANSWERS = {
    "eager": {
        "kind": '{"kind": "question"}',
        "plan": json.dumps({"tasks": TASKS}),
        "track": '{"task": "next"}',
        "goal": '{"evidence": "it sounds sure", "remains": "nothing", "verdict": "met"}',
    },
    "mute": {"kind": "Hmm.", "plan": "", "goal": "Hmm."},
}


def _answer(seen):
    return ANSWERS[seen.body["model"]].get(seen.purpose, plain_answer(seen))


@pytest.fixture(scope="session")
def recorded(tmp_path_factory):
    """`offline`, a model that always moves on, and one that is mostly unreadable."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "suite.yaml").write_text(SUITE)
    with StubServer(_answer) as server, pytest.MonkeyPatch.context() as patch:
        (folder / "harness.toml").write_text(
            "".join(
                f'[backends.{name}]\nprovider = "ollama"\nmodel = "{name}"\nurl = "{server.url}"\n'
                'quantisation = "q4"\n' + prices
                for name, prices in [
                    ("eager", "input_price = 100\noutput_price = 200\n"),
                    ("mute", ""),
                ]
            )
        )
        patch.chdir(folder)
        return harness.run("suite.yaml", backends=["offline", "eager", "mute"], record="missing")


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium")
    if not path and os.environ.get("HARNESS_REQUIRE_BROWSER") == "1":
        pytest.fail("HARNESS_REQUIRE_BROWSER is 1, but there is no chromium on PATH.")
    return path or pytest.skip("There is no chromium on PATH.")


@pytest.fixture(scope="module")
def browser(chromium):
    """Not for the whole session: Playwright keeps an event loop running until it stops."""
    if os.environ.get("HARNESS_REQUIRE_BROWSER") != "1":
        pytest.importorskip("playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def visit(browser, tab, recorded, tmp_path):
    """Open a report. The test fails on any console message, error or request for anything else."""
    address, noise = (tmp_path / "index.html").as_uri(), []
    listeners = {
        "console": lambda message: noise.append(message.text),
        "pageerror": lambda error: noise.append(error.stack),
        "request": lambda sent: sent.url.partition("#")[0] == address or noise.append(sent.url),
    }

    def open_report(
        fragment="", results=recorded, before=None, *, width=1280, scheme="light", scripts=True
    ):
        baseline = Baseline.of(before) if isinstance(before, Results) else before
        gate = baseline and regression_gate(baseline, results, tolerance=0.01)
        write_report(results, tmp_path, gate, before)
        page = tab if scripts else browser.new_page(java_script_enabled=False)
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        for event, listener in listeners.items():
            page.on(event, listener)
            stack.callback(page.remove_listener, event, listener)
        page.goto("about:blank")
        page.goto(address + fragment)
        if scripts:
            page.wait_for_selector("html.ready")
            stack.callback(page.evaluate, "sessionStorage.clear(), localStorage.clear()")
        return page

    with ExitStack() as stack:
        yield open_report
    assert noise == []
