import pytest
from support.command import harness
from support.plugin import backend, question

ASKS = """
from harness import Prompt
def test_asks(harness_model):
    assert "kind" in harness_model.complete(Prompt('Give the "kind".', purpose="kind")).text
"""
SWALLOWS = """
import pytest
from harness import Prompt
from harness.planning.model import ask
{decorator}
def test_swallows(harness_model):
    ask(harness_model, Prompt("Hello"), str)
    {ending}
"""


def test_it_records_then_replays_and_prune_leaves_the_recording(project, server):
    project.configure(backend(server))
    project.scenarios(question("mutex"))
    project.pytester.makepyfile(test_own=ASKS)
    project.pytest("test_own.py", "--harness-record=missing").assert_outcomes(passed=1)
    assert len(server.requests) == 1
    assert harness("run", "--record", "missing").exit_code == 0
    assert harness("cassettes", "prune").exit_code == 0
    server.requests.clear()
    project.pytest("test_own.py").assert_outcomes(passed=1)
    assert not server.requests


@pytest.mark.parametrize(
    ("decorator", "ending"),
    [("", "pass"), ("", "pytest.skip()"), ("@pytest.mark.xfail", "assert False")],
)
def test_a_miss_fails_the_test_though_the_library_swallows_it(project, server, decorator, ending):
    project.configure(backend(server))
    project.pytester.makepyfile(test_own=SWALLOWS.format(decorator=decorator, ending=ending))
    result = project.pytest("test_own.py")
    result.assert_outcomes(failed=1)
    assert result.ret == 1
    result.stdout.fnmatch_lines(
        ["No recording for m*", "Record it: pytest test_own.py::test_swallows --harness-record=*"]
    )
    assert not server.requests


def test_it_runs_on_each_model_unless_the_test_names_one(project, server):
    project.configure(backend(server, "a") + backend(server, "b"))
    named = '@pytest.mark.parametrize("harness_model", ["b"], indirect=True)\n'
    project.pytester.makepyfile(
        test_own=f"import pytest{ASKS}{named}def test_named(harness_model): pass"
    )
    assert project.pytest("test_own.py", "--harness-record=missing").ret == 0
    assert project.junit().keys() == {"test_asks[a]", "test_asks[b]", "test_named[b]"}
    assert [seen.body["model"] for seen in server.requests] == ["a", "b"]


def test_with_no_configuration_it_needs_a_backend(project, server):
    project.pytester.makepyfile(test_own=ASKS)
    result = project.pytest()
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["harness_model needs a model*"])
    spec = f"--harness-backend={server.spec('ollama')}"
    project.pytest(spec, "--harness-record=missing").assert_outcomes(passed=1)


OWN_CLIENT = """
import ollama
def test_own_client(harness_model, tmp_path):
    asked = [{"role": "user", "content": f"Repeat {tmp_path}/notes.txt"}]
    reply = ollama.Client(harness_model.base_url).chat(harness_model.name, asked)
    assert reply.message.content == f"{tmp_path}/notes.txt"
"""


def test_any_client_can_use_its_address_in_any_temporary_folder(project, server):
    server.answer = lambda seen: seen.user.removeprefix("Repeat ")
    project.configure(backend(server))
    project.pytester.makepyfile(test_own=OWN_CLIENT)
    project.pytest("test_own.py", "--harness-record=missing").assert_outcomes(passed=1)
    project.pytest("test_own.py", "--basetemp=elsewhere").assert_outcomes(passed=1)
    project.pytester.makepyfile(test_own=OWN_CLIENT.replace("Repeat", "Say"))
    result = project.pytest("test_own.py")
    result.stdout.fnmatch_lines(["No recording for m*the message has changed*", "Record it: *"])
    assert (result.ret, len(server.requests)) == (1, 1)
