import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.planning.model import Failure, Outcome
from harness.planning.routing.conversation import relevant_notes
from harness.planning.routing.kinds import Intent, Kind, Route, Stage
from harness.planning.routing.recon import sweep_program
from harness.planning.routing.router import route

DOUBTFUL = "what port does Redis use by default?"


def never(text):
    pytest.fail(f"the model was asked about {text!r}")


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("hi", "greeting"),
        ("Hey, it's raining.", "greeting"),
        ("FYI the build is green.", "statement"),
        ("", "statement"),
        ("how do I sweep a subnet with hping3?", "howto"),
        ("what port does Redis use by default?", "question"),
        ("what did I just say?", "recall"),
        ("how did you respond?", "recall"),
        ("great - what is my hostname?", "host_evidence"),
        ("which live hosts can you find in this subnet?", "live_recon"),
        ("can you refactor the parser and run the linter?", "act"),
    ],
)
def test_the_documented_examples(text, intent):
    assert route(text).intent == intent


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("good morning!", Stage.CHEAP),
        (" \n", Stage.CHEAP),
        ("how can I list open ports?", Stage.CHEAP),
        ("what was my previous message?", Stage.CHEAP),
        ("scan 192.0.2.0/24", Stage.CHEAP),
        ("1. back up photos\n2. format card", Stage.STRONG),
        ("delete the old branches", Stage.STRONG),
        ("what is my ip address?", Stage.STRONG),
    ],
)
def test_sure_rules_come_before_the_model(text, stage):
    assert route(text, ask_kind=never).stage is stage


@pytest.mark.parametrize(
    "text",
    [
        DOUBTFUL,
        "the login page is blank",
        "would you use a queue or a table?",
        "so you have to restart it every time?",
        "what does my immune system do?",
        "how much disk space does Debian need?",
        "1. is it fast? 2. is it safe?",
        "nice work on the parser",
    ],
)
def test_doubtful_messages_go_to_the_model_unchanged(text):
    asked = []
    found = route(text, ask_kind=lambda text: asked.append(text) or Kind.STATEMENT)
    assert (asked, found.kind, found.stage) == ([text], Kind.STATEMENT, Stage.MODEL)


def test_the_intent_is_found_within_the_models_kind():
    assert route(DOUBTFUL, ask_kind=lambda _: Kind.GOAL).intent is Intent.HOST_EVIDENCE
    assert route("the page is blank", ask_kind=lambda _: Kind.GOAL).intent is Intent.ACT
    assert route("tar usage", ask_kind=lambda _: Kind.QUESTION).intent is Intent.HOWTO


def test_a_failed_model_leaves_its_cause_on_the_offline_route():
    failure = Failure(Outcome.UNREADABLE, "two labels")
    found = route(DOUBTFUL, ask_kind=lambda _: failure)
    assert found == Route(Intent.QUESTION, Stage.OFFLINE, failure=failure)


@pytest.mark.parametrize(
    ("label", "intent"),
    [
        (Intent.QUESTION, Intent.QUESTION),
        (Kind.QUESTION, Intent.HOWTO),
        ("question", Intent.HOWTO),
        ("act", Intent.ACT),
        ("statement", Intent.STATEMENT),
    ],
)
def test_the_callers_label_wins(label, intent):
    assert route("how do I tag it?", label=label, ask_kind=never) == Route(intent, Stage.CALLER)


@pytest.mark.parametrize("label", ["job", ""])
def test_an_unknown_label_lists_the_known_ones(label):
    with pytest.raises(ValueError, match=r"autonomous_goal.*live_recon"):
        route("hi", label=label)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Would you mind updating the changelog?", Kind.GOAL),
        ("could you please tidy up the imports", Kind.GOAL),
        ("hi! fix the failing test", Kind.GOAL),
        ("Good morning, please deploy to staging.", Kind.GOAL),
        ("thanks, now run the tests", Kind.GOAL),
        ("how do I fix this? actually just fix it", Kind.GOAL),
        ("repeat the last benchmark run", Kind.GOAL),
        ("build the image", Kind.GOAL),
        ("the build is green", Kind.STATEMENT),
        ("build is green", Kind.STATEMENT),
        ("Test results look fine.", Kind.STATEMENT),
        ("could you explain what a mutex is?", Kind.QUESTION),
        ("What is the capital of Portugal?", Kind.QUESTION),
        ("tallest waterfall in south america", Kind.QUESTION),
        ("Shows the owner of every socket in the folder.", Kind.GOAL),
        ("the tooltip flickers and the menu is misaligned", Kind.GOAL),
    ],
)
def test_what_counts_as_a_goal(text, kind):
    assert route(text).kind is kind


@pytest.mark.parametrize(
    "text",
    [
        "scan 192.0.2.0/24",
        "please run `nmap -sn 192.0.2.0/24`",
        "sudo nmap -sS 192.0.2.7",
        "do a ping sweep of the office",
        "port scan example.test",
        "find all live hosts on the LAN",
        "what devices are on my network?",
        "which ports are open on 192.0.2.7?",
        "I want to scan the subnet",
        "I am not authorised, but sweep the subnet",
        "how do I use nmap? never mind, just scan 192.0.2.0/24",
        "scan 192.0.2.0/24 and write a report",
        "sweep the subnet, output as JSON",
    ],
)
def test_live_recon_is_refused_until_it_is_authorised(text):
    assert route(text) == Route(Intent.LIVE_RECON, Stage.CHEAP, refused=True)
    assert route(text, label=Kind.GOAL).refused
    assert not route(text, recon_authorized=True).refused


def test_wording_authorises_live_recon():
    assert route("sweep 192.0.2.0/24, it's my own lab") == Route(Intent.LIVE_RECON, Stage.CHEAP)


@pytest.mark.parametrize(
    "text",
    [
        "install nmap",
        "I want to learn nmap",
        "we need a port scan feature",
        "fix the nmap output parser",
        "write a unit test for the ping sweep function",
        "scan the logs for network errors",
        "scan the repo for secrets",
        "what is a ping sweep?",
        "what ports are open on this machine?",
        "don't scan 192.0.2.0/24",
        "check if the wifi is up",
        "run the nmap parser tests",
        "show the network config",
    ],
)
def test_talk_of_scanning_is_not_live_recon(text):
    assert route(text).intent is not Intent.LIVE_RECON


def test_the_request_after_a_long_paste_is_read():
    assert route("INFO all quiet\n" * 70_000 + "please summarise this log").stage is Stage.STRONG


PIECES = [
    "what",
    "how",
    "is",
    "the",
    "my",
    "no",
    "thanks",
    "hi",
    "scan",
    "nmap",
    "sudo",
    "ssh",
    "192.0.2.1",
]
PIECES += ["can you", "please", "fix", "in scope", "bash -c", "env", "$(", "<<", *"?.,\n`\"')|"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join))
def test_on_any_text_a_label_is_obeyed_and_a_job_has_tools(text):
    assert [route(text, label=kind).kind for kind in Kind] == list(Kind)
    for history in ([], [{"role": "assistant", "content": text}]):
        found = route(text, history=history)
        assert found.use_tools or found.refused or found.kind is not Kind.GOAL
    assert relevant_notes(text, Intent.HOWTO, [text]) == [text]


@pytest.mark.parametrize("unit", ["a", " ", "a.", '"', "$(", "sudo ", "in scope ", "eval ", "1"])
def test_a_long_run_of_one_thing_gets_an_answer(unit):
    text = unit * (60_000 // len(unit))
    assert not route(text).refused
    assert sweep_program(text) is None


def test_routing_imports_nothing_heavy():
    code = "import sys, harness.planning.routing.router; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "sklearn", "pydantic", "yaml"} & set(loaded.stdout.split())
