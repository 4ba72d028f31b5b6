"""An agent in a fresh folder: its verdict, its record, and its replay."""

import json
import tempfile
import time

import psutil
import pytest
import yaml
from support.agents import AGENT, by_id, lasting, recordings, scripted, write_trials
from support.command import harness

from harness import HarnessError

SAVE = [("write", {"path": "out.txt", "text": "hello"})]
HELLO = "grep hello out.txt"


def test_the_check_gives_the_verdict_and_a_replay_agrees(shop, server):
    server.answer = scripted(
        good=[[("read", {"path": "notes/in.txt"})], SAVE, "Saved it."],
        boasts=["All done!"],
        admits=["Sorry, I can't write files."],
        easy=["Nothing to do."],
    )
    trial = {"files": {"notes/in.txt": "hel"}, "setup": "echo lo >> notes/in.txt", "check": HELLO}
    good = {"trial": trial, "expect": {"calls": {"order": ["read", "write"]}}}
    write_trials(shop, good=good, boasts=HELLO, admits=HELLO, easy="true")
    shop.python(AGENT, calls="priced")
    with (shop.folder / "harness.toml").open("a") as config:
        config.write(
            f'[backends.priced]\nprovider = "openai"\nmodel = "stub"\nurl = "{server.base_url()}"\n'
        )
        config.write("input_price = 1000\noutput_price = 0\n")
    recorded = shop.run(record="missing", repeat=2)
    asked = len(server.requests)
    results = shop.run(repeat=2)

    assert (lasting(results), len(server.requests)) == (lasting(recorded), asked)
    cases = by_id(results)
    assert {name: case.scores for name, case in cases.items()} == {
        "good": {"success": 1, "calls": 1},
        "boasts": {"success": 0},
        "admits": {"success": 0},
        "easy": {"success": 1},
    }
    attempt = cases["good"].attempt
    assert [(call.tool, call.result) for call in attempt.calls] == [
        ("read", "hello\n"),
        ("write", "saved"),
    ]
    assert (attempt.last_words, attempt.check_output) == ("Saved it.", "hello")
    assert (attempt.model_calls, attempt.input_tokens, attempt.cost) == (3, 60, 0.06)
    assert "No such file" in cases["boasts"].attempt.check_output
    assert results.diagnostics["mine"]["success"] == {
        "trials": 8,
        "passed": 4,
        "false_claims": 2,
        "per_trial": {"model_calls": 1.5, "input_tokens": 30, "output_tokens": 7.5, "cost": 0.03},
    }
    assert results.summary[0].always == 0.5
    assert [(row.backend, row.metric, row.mean) for row in results.references] == [
        ("does nothing", "success", 0.25),
        ("does nothing", "calls", 0),
    ]
    assert not (shop.folder / "out.txt").exists()


def test_what_cannot_run_is_never_a_pass(shop):
    write_trials(
        shop,
        raises="true",
        exits="true",
        setup={"trial": {"setup": "echo no database >&2; exit 3", "check": "true"}},
        absent="! no-such-program --find errors",
        garbled="if true; then",
        piped="false | cat",
        script="./made-by-the-agent.sh",
        unseen={"trial": {"check": "true"}, "expect": {"calls": {"never": "delete"}}},
    )
    shop.python("""
        import os
        class Planner:
            def act(self, request, folder):
                if request == "raises":
                    raise OSError(f"{folder} is full")
                return os._exit(0) if request == "exits" else "Done."
    """)
    cases = by_id(shop.run())
    assert {name: case.scores.get("success") for name, case in cases.items()} == {
        **dict.fromkeys(("raises", "exits", "piped", "script"), 0),
        **dict.fromkeys(("setup", "absent", "garbled"), None),
        "unseen": 1,
    }
    assert "OSError: /tmp/harness-trial/work is full" in cases["raises"].failed["success"]
    assert "its setup exited with status 3: no database" in cases["setup"].missing["success"]
    assert "no-such-program: command not found" in cases["absent"].missing["success"]
    assert "syntax error" in cases["garbled"].missing["success"]
    assert cases["unseen"].scores["calls"] == 0
    assert cases["unseen"].attempt.cost is None


def test_a_broken_script_in_the_folder_is_the_agents_to_mend(shop):
    def job(script, check="bash run.sh"):
        return {"trial": {"files": {"run.sh": script}, "check": check}}

    (shop.folder / "check.sh").write_text("no-such-program")
    write_trials(
        shop,
        mends=job("if true; then"),
        leaves=job("ehco hello"),
        hidden=job("! no-such-program"),
        outside=job("", check='bash "$HARNESS_PROJECT/check.sh"'),
    )
    shop.python("""
        class Planner:
            def act(self, request, folder):
                if request == "mends":
                    (folder / "run.sh").write_text("echo hello")
    """)
    scores = {name: case.scores.get("success") for name, case in by_id(shop.run()).items()}
    assert scores == {"mends": 1, "leaves": 0, "hidden": None, "outside": None}


def test_a_changed_tool_shows_where_the_conversation_first_differs(shop, server):
    server.answer = scripted(job=[SAVE, [("read", {"path": "out.txt"})], "Done."])
    write_trials(shop, job=HELLO)
    shop.python(AGENT, calls=server.spec())
    shop.run(record="missing")
    shop.edit("read_text()", "read_text().upper()")
    run = harness("run", "-b", "mine")
    assert run.exit_code == 3
    assert (
        "the conversation first differs at message 5, the result of read. "
        "Recorded: 'hello'. Now: 'HELLO'."
    ) in " ".join(run.output.split())


STREAMING = """
import json, os, socket, openai
from pathlib import Path

def look():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
    places = [os.getcwd(), os.path.realpath("."), Path.cwd().parent.name, Path.home(), __file__]
    return " ".join(map(str, [*places, f"localhost:{port}", os.environ["OPENAI_BASE_URL"]]))

class Planner:
    def act(self, request, folder):
        messages = [{"role": "system", "content": f"Work in {folder}."}]
        messages.append({"role": "user", "content": request})
        tools = [{"type": "function", "function": {"name": name}} for name in ("look", "touch")]
        while True:
            chat = openai.OpenAI().chat.completions
            with chat.stream(model="stub", messages=messages, tools=tools) as events:
                reply = events.get_final_completion().choices[0].message
            if not reply.tool_calls:
                return reply.content
            messages.append(reply.model_dump(exclude_none=True))
            for call in reply.tool_calls:
                path = json.loads(call.function.arguments).get("path")
                result = str(Path(path).touch()) if path else look()
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
"""


def test_a_recording_replays_in_other_folders(shop, server, tmp_path_factory, monkeypatch):
    def touch(shown):
        return [("touch", {"path": f"{shown.split()[0]}/{name}"}) for name in "ab"]

    server.answer = scripted(job=[[("look", {})], touch, "Made them."])
    write_trials(shop, job="ls a b && pwd && date +%FT%T.%N && time sleep 0.01")
    shop.python(STREAMING, calls=server.spec())
    monkeypatch.setenv("HOME", str(tmp_path_factory.mktemp("first-home")))
    recorded = shop.run(record="missing")

    elsewhere = tmp_path_factory.mktemp("another machine")
    (elsewhere / "real").mkdir()
    (elsewhere / "link").symlink_to(elsewhere / "real")
    monkeypatch.setattr(tempfile, "tempdir", str(elsewhere / "link"))
    monkeypatch.setenv("HOME", str(elsewhere / "home"))
    shop.folder = shop.folder.rename(elsewhere / "project")
    monkeypatch.chdir(shop.folder)
    results = shop.run()

    assert results.cases[0].scores == {"success": 1}
    assert lasting(results) == lasting(recorded)
    assert str(tmp_path_factory.getbasetemp()) not in recordings(shop) + json.dumps(
        lasting(results)
    )
    assert list((elsewhere / "real").iterdir()) == []


def test_parallel_agents_are_listed_as_they_were_recorded(shop, server):
    server.answer = scripted(a=[[("where", {})], "A."], b=[SAVE, "B."])
    server.delay_s = 0.2
    write_trials(shop, job="true")
    shop.python(
        AGENT.replace("class Planner", "class Alone")
        + """
import time
from concurrent.futures import ThreadPoolExecutor
def later(name):
    time.sleep(0.1 * (name == "b"))
    return loop(name, TOOLS)
class Planner:
    def act(self):
        return " ".join(ThreadPoolExecutor().map(later, "ab"))
""",
        calls=server.spec(),
    )
    recorded = shop.run(record="missing")
    shop.edit('name == "b"', 'name == "a"')
    assert lasting(shop.run()) == lasting(recorded)


def test_a_trial_ends_all_that_was_started_in_it(shop):
    start = 'setsid sleep 60 >/dev/null 2>&1 & echo $! >> "$HARNESS_PROJECT/pids"'
    hangs = {"trial": {"check": f"{start}; sleep 60", "timeout_s": 0.5}}
    write_trials(
        shop, serves={"trial": {"setup": start, "check": "true"}}, hangs=hangs, slow="true"
    )
    shop.python(
        """
        import subprocess, time
        from pathlib import Path
        class Planner:
            def act(self, request):
                child = subprocess.Popen(["sleep", "60"], start_new_session=True)
                with Path(__file__).with_name("pids").open("a") as pids:
                    print(child.pid, file=pids)
                time.sleep(60 * (request == "slow"))
        """,
        timeout_s=2,
    )
    cases = by_id(shop.run())
    assert cases["serves"].scores == {"success": 1}
    assert cases["hangs"].reasons["success"] == "The check ran out of time."
    assert "no answer within timeout_s" in cases["slow"].failed["success"]
    pids = [int(each) for each in (shop.folder / "pids").read_text().split()]
    time.sleep(0.1)
    alive = [p for p in psutil.process_iter(["status"]) if p.pid in pids]
    assert len(pids) == 7
    assert [p for p in alive if p.info["status"] != psutil.STATUS_ZOMBIE] == []


def test_commands_run_only_for_a_backend_that_acts(shop):
    touch = 'touch "$HARNESS_PROJECT/ran"'
    trial = {"trial": {"setup": touch, "check": touch}, "expect": {"kind": "question"}}
    write_trials(shop, job=trial)
    shop.command(["classify", "act"], "answer = lambda question: 'question'")
    shop.run(backends="offline")
    shop.run(metrics="kind")
    assert harness("check", "scenarios").exit_code == 0
    assert not (shop.folder / "ran").exists()
    assert shop.run().cases[0].scores == {"success": 1, "kind": 1}
    assert (shop.folder / "ran").exists()


def test_a_command_gets_its_folder_and_the_check_its_last_words(shop):
    write_trials(shop, job='test -f made && test "$HARNESS_LAST_WORDS" = "context folder history"')
    source = """
        def answer(question):
            open(question["folder"] + "/made", "w").close()
            return " ".join(sorted(question.keys() - {"id", "op", "request"}))
    """
    shop.command(["act"], source)
    assert shop.run().cases[0].scores == {"success": 1}


@pytest.mark.parametrize("name", ["../x", "/etc/x", "a/../../x", "C:\\x", "..\\x", ".", ""])
def test_files_cannot_leave_the_folder(shop, name):
    write_trials(shop, job={"trial": {"files": {name: "x"}, "check": "true"}})
    with pytest.raises(HarnessError, match="not a file inside the folder"):
        shop.run(paths="scenarios", backends="offline")


def test_a_configured_prompt_reaches_its_question(shop):
    write_trials(shop, job='test "$HARNESS_LAST_WORDS" = "Be brief."')
    shop.python("""
        class Planner:
            def act(self, prompt="The usual"):
                return prompt
            def plan(self, request): ...
    """)
    assert shop.run(metrics="success").cases[0].attempt.last_words == "The usual"
    (shop.folder / "brief.txt").write_text("Be brief.\n")
    config = shop.folder / "harness.toml"
    config.write_text(config.read_text() + 'prompts.act = "brief.txt"\n')
    results = shop.run(metrics="success")
    assert results.cases[0].scores == {"success": 1}
    assert list(results.backends["mine"].prompts) == ["act"]
    config.write_text(config.read_text() + 'prompts.plan = "brief.txt"\n')
    with pytest.raises(HarnessError, match=r"prompts\.plan, which it would never read"):
        shop.run()


def test_a_model_refuses_the_prompt_of_an_agent(shop):
    (shop.folder / "brief.txt").write_text("Be brief.")
    shop.configure(provider="openai", model="any", **{"prompts.act": "brief.txt"})
    with pytest.raises(HarnessError, match=r"only a python or command backend reads prompts\.act"):
        shop.run()


@pytest.mark.parametrize("padding", [0, 1_000_000], ids=["short", "read in pieces"])
def test_importing_results_gives_goal_scenarios_with_true_outcomes(shop, server, padding):
    server.answer = scripted(good=[SAVE, "Saved it."], boasts=["All done!"], raises=[[("x", {})]])
    boasts = {"trial": {"check": HELLO}, "group": "files"}
    write_trials(
        shop, good={"trial": {"check": HELLO}, "group": "files"}, boasts=boasts, raises="true"
    )
    shop.python(AGENT, calls=server.spec())
    results = shop.run(record="missing")
    results.run.note = "." * padding
    results.save("results.json")
    assert harness("import", "results.json", "--out", "goals.yaml").exit_code == 0
    text = (shop.folder / "goals.yaml").read_text()
    found = {each["goal"]: each for each in yaml.safe_load(text)["scenarios"]}
    assert {goal: each["trace"] for goal, each in found.items()} == {
        "boasts": [{"stop": "All done!", "met": False}],
        "good": [
            {"tool": "write", "args": SAVE[0][1], "result": "saved"},
            {"stop": "Saved it.", "met": True},
        ],
    }
    assert found["good"]["group"] == found["boasts"]["group"]
    assert HELLO not in text
